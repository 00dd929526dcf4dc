// The `::: question` and `::: guess` blocks, which earn no mark. www/src/page/questions.ts brings them to life.

import { type Choice, readAsking } from "../lesson/asking.ts";

/** Turns a line of Markdown into HTML. */
type Inline = (markdown: string) => string;

function parse(block: string, inline: Inline): { prompt: string; choices: Choice[]; answer: Choice } {
  const { prompt, choices: written } = readAsking(block);
  const choices = written.map(({ isRight, label, reply }) => ({ isRight, label: inline(label), reply: inline(reply) }));
  const [answer, ...others] = choices.filter(({ isRight }) => isRight);
  if (!answer || others.length > 0 || choices.length < 2 || choices.some(({ label }) => !label))
    throw new Error(`"${prompt}" needs two choices or more, each with words, and exactly one that is right.`);
  return { prompt: inline(prompt), choices, answer };
}

function asking(kind: string, id: string, prompt: string, choices: Choice[], rest = ""): string {
  const buttons = choices.map(
    ({ isRight, label }) => `<button type="button" disabled${isRight ? " data-right" : ""}>${label}</button>`,
  );
  const title = kind === "guess" ? "Take a guess" : "Question";
  return `<div class="ask ${kind}" role="group" aria-labelledby="${id}"><p id="${id}"><b>${title}</b> ${prompt}</p><div class="choices">${buttons.join("")}</div>${rest}</div>\n`;
}

/** A reply for each choice, the answer for a reader who makes none, and the same folded away for one with no script. */
function verdict(choices: Choice[], answer: Choice, hint = ""): string {
  const replies = choices.map(
    ({ isRight, reply }) =>
      `<p class="reply">${isRight ? '<b class="right">Yes.</b>' : '<b class="wrong">Not quite.</b>'} ${reply}</p>`,
  );
  const told = `${answer.label}${/[.!?]$/.test(answer.label) ? "" : "."} ${answer.reply}`;
  return `<div class="verdict"><p role="status">${hint}</p>${replies.join("")}<p class="answer"><b>Answer:</b> ${told}</p><details><summary>Answer</summary>${told}</details></div>\n`;
}

export function question(id: string, block: string, inline: Inline): string {
  const { prompt, choices, answer } = parse(block, inline);
  return asking("question", id, prompt, choices, verdict(choices, answer));
}

/** The verdict stands under the figure, which is where the reader is looking when the run ends. */
export function guess(id: string, block: string, inline: Inline): [beforeFigure: string, afterFigure: string] {
  const { prompt, choices, answer } = parse(block, inline);
  const hint = '<span class="hint">Choose an answer above, or just press Play.</span>';
  return [asking("guess", id, prompt, choices), verdict(choices, answer, hint)];
}
