// The text of a question with choices: what is asked, and then a line `- [x] words => reply` for each.

export interface Choice {
  isRight: boolean;
  label: string;
  reply: string;
}

export interface Asking {
  prompt: string;
  choices: Choice[];
}

const MARK = /^[^\S\n]*[-*–] *\[([ x]?)\]/im;

/** An arrow starts the reply, unless it is between backticks. */
const CODE_OR_ARROW = /`[^`]*`|=>/g;

export function readAsking(text: string): Asking {
  const [prompt = "", ...rest] = text.split(MARK);
  const choices: Choice[] = [];
  for (let at = 0; at < rest.length; at += 2) {
    const line = (rest[at + 1] as string).replace(/\s*\n\s*/g, " ");
    const arrow = [...line.matchAll(CODE_OR_ARROW)].find(([found]) => found === "=>")?.index ?? line.length;
    const [label, reply] = [line.slice(0, arrow).trim(), line.slice(arrow + 2).trim()];
    choices.push({ isRight: rest[at]?.toLowerCase() === "x", label, reply });
  }
  return { prompt: prompt.trim(), choices };
}

export function writeAsking({ prompt, choices }: Asking): string {
  const lines = choices.map(({ isRight, label, reply }) => {
    const words = label.trim().replace(CODE_OR_ARROW, (found) => (found === "=>" ? "⇒" : found));
    return `- [${isRight ? "x" : " "}] ${words}${reply.trim() && ` => ${reply.trim()}`}`
      .replace(/\s*\n\s*/g, " ")
      .trim();
  });
  return [prompt.trim(), ...lines].join("\n").trim();
}
