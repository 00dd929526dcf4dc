// The forms of a teacher's own question, and of one that earns no mark.

import { button, h, renderer } from "../dom.ts";
import { type Asking, readAsking, writeAsking } from "../lesson/asking.ts";
import type { Poll, Widget } from "../lesson/format.ts";
import { counted } from "../lesson/names.ts";
import { prose } from "../markdown/prose.ts";
import { newQuestion } from "./blanks.ts";
import { type Bench, type Form, folded, growingList, labelled, textBox, tickBox } from "./fields.ts";
import { rendering } from "./kit.ts";
import { trialOf } from "./review.ts";

/** With fewer sets of numbers than this, many in a class have a neighbour's. */
const FEW_VARIANTS = 100;
const FAULTS_SHOWN = 5;
/** A message with these words goes on to give the values. */
const NOT_FINITE = "is not a finite number with";

const EXAMPLE = {
  text: "A ball falls from rest at {a} px/s² for one second, at {fps} fps. By how much does explicit Euler miss?",
  vary: "a: 200 to 800 by 10; fps: 4, 5, 8, 10",
  answer: "a / fps / 2",
  unit: "px",
};

let groups = 0;

function choiceFields({ choices }: Asking, changed: () => void): HTMLElement {
  const name = `right_${++groups}`;
  return growingList(choices, {
    legend: "Choices. Tick the right one.",
    noun: "choice",
    blank: () => ({ isRight: false, label: "", reply: "" }),
    changed,
    fields(choice, number) {
      const right = h("input", {
        type: "radio",
        name,
        checked: choice.isRight,
        "aria-label": `Choice ${number} is right`,
      });
      right.addEventListener("input", () => {
        for (const other of choices) other.isRight = other === choice;
        changed();
      });
      const box = (field: "label" | "reply", label: string, placeholder: string): HTMLElement => {
        const set = (text: string): void => {
          choice[field] = text;
          changed();
        };
        return textBox(choice[field], set, { "aria-label": label, placeholder, rows: 1 });
      };
      return [
        right,
        box("label", `Choice ${number}`, "A choice"),
        box("reply", `Reply to choice ${number}`, "What to reply, if anything"),
      ];
    },
  }).element;
}

function wordingField(
  asking: Asking,
  changed: () => void,
  placeholder?: string,
): HTMLInputElement | HTMLTextAreaElement {
  const set = (text: string): void => {
    asking.prompt = text;
    changed();
  };
  return textBox(asking.prompt, set, { rows: 3, placeholder });
}

/** The numbers that vary. One that `wording` names gets a row by itself. */
function varyFields(bench: Bench<Widget>, wording: HTMLElement & { value: string }): HTMLElement {
  const written = (bench.block.attributes.vary ?? "").split(/[;\n]/).filter((part) => part.trim());
  const numbers = written.map((part) => {
    const [name = "", ...values] = part.split(":");
    return { name: name.trim(), values: values.join(":").trim() };
  });
  const changed = (): void => {
    const given = numbers.filter(({ name, values }) => name.trim() || values.trim());
    // A semicolon or a new line within a row would start another.
    const vary = given
      .map(({ name, values }) => `${name.trim()}: ${values.trim().replace(/\s*[;\n]\s*/g, ", ")}`)
      .join("; ");
    bench.set({ vary: vary || undefined });
  };
  const list = growingList(numbers, {
    legend: "Numbers that differ between students",
    noun: "number",
    blank: () => ({ name: "", values: "" }),
    changed,
    fields: (number, place) =>
      (["name", "values"] as const).map((field) => {
        const set = (text: string): void => {
          number[field] = text;
          changed();
        };
        const [label, placeholder] =
          field === "name" ? ["Name", "a"] : ["Values", place % 2 ? "200 to 400 by 20" : "4, 5, 10"];
        return textBox(number[field], set, {
          isCode: true,
          placeholder,
          rows: field === "values" ? 1 : undefined,
          "aria-label": `${label} of number ${place}`,
        });
      }),
  });
  wording.addEventListener("input", () => {
    const named = new Set([...wording.value.matchAll(/\{\s*([a-z]\w*)\s*\}/gi)].map(([, name = ""]) => name));
    const kept = numbers.filter(({ name, values }) => values || named.has(name));
    const added = [...named].filter((name) => !kept.some((number) => number.name === name));
    if (added.length === 0 && kept.length === numbers.length) return;
    numbers.splice(0, numbers.length, ...kept, ...added.map((name) => ({ name, values: "" })));
    list.draw();
    changed();
  });
  return list.element;
}

function spelt(values: Record<string, number>): string {
  return Object.entries(values)
    .map(([name, value]) => `${name} = ${value}`)
    .join(", ");
}

/** How many sets of numbers there are, those that have no answer, and the answer for the student in the preview. */
function account({ block, review }: Bench<Widget>): [kind: string, text: string][] {
  const task = review.tasks.find((task) => task === block);
  const trial = task && trialOf(task);
  if (!task || !trial || typeof trial === "string") return [];
  const { variants, tried, failed, faults } = trial;
  const lines: [string, string][] = [];
  if (!review.problemOf(task)) {
    const { key, values } = dtlab.pose(task, review.student);
    lines.push([
      "",
      `${[spelt(values), `the answer is ${key.join(", ")}`].filter(Boolean).join(", so ").replace(/^the/, "The")}.`,
    ]);
  }
  if (variants > 1) {
    const advice = variants - failed < FEW_VARIANTS ? " In a large class, many will have the same." : "";
    lines.push([
      "muted",
      `There are ${variants.toLocaleString("en").replaceAll(",", "\u202f")} sets of numbers.${advice}`,
    ]);
  } else if (task.attributes.answer) lines.push(["muted", "Every student has the same answer."]);
  if (failed > 0) {
    lines.push(["warning", `Of ${counted(tried, "set")} tried, ${failed} cannot be set. No student is given those:`]);
    for (const { values, message } of faults.slice(0, FAULTS_SHOWN))
      lines.push(["warning fault", message.includes(NOT_FINITE) ? message : `${spelt(values)}: ${message}`]);
  }
  return lines;
}

export function questionForm(bench: Bench<Widget>): Form {
  const asking = readAsking(bench.block.text);
  const hasChoices = asking.choices.length > 0;
  const changed = (): void => bench.edit({ text: writeAsking(asking) }, "text");
  const field = (name: string, label: string, placeholder: string, help?: string): HTMLElement => {
    const set = (text: string): void => bench.set({ [name]: text.trim() || undefined });
    return labelled(
      label,
      textBox(bench.block.attributes[name] ?? "", set, { placeholder, isCode: name === "answer" }),
      help,
    );
  };
  const wording = wordingField(asking, changed, hasChoices ? undefined : "A ball falls from rest at {a} px/s² …");
  const { text, ...numbers } = EXAMPLE;
  const example = button(
    "Fill in an example",
    () => bench.replace({ ...bench.block, text, attributes: { ...bench.block.attributes, ...numbers } }),
    { class: "quiet" },
  );
  const numeric = (): HTMLElement[] => [
    field("answer", "Answer", EXAMPLE.answer, "A formula, with + - * / ^ and sqrt, exp, floor, min…"),
    h("div", { class: "pair" }, field("unit", "Unit", "none"), field("tolerance", "Tolerance", "1%")),
  ];
  const variants = h("div", { class: "variants" });
  const show = renderer(variants, (lines: [string, string][]) =>
    lines.map(([kind, text]) => h("p", { class: kind }, text)),
  );
  return {
    fields: [
      labelled("Question", wording, "Write {a} for a number that differs, and `backticks` around code."),
      example,
      varyFields(bench, wording),
      ...(hasChoices ? [choiceFields(asking, changed)] : numeric()),
      variants,
      field("label", "Heading", "none"),
      folded(
        "Its name in the marks",
        field("name", "Name", "", "Numbers are drawn from it, so a page with a new name starts this question afresh."),
      ),
    ],
    follow() {
      example.hidden = hasChoices || bench.block.text !== "";
      show(account(bench));
    },
  };
}

/** A line of Markdown as the plain text of a question. */
function plain(markdown: string): string {
  const holder = h("template");
  holder.innerHTML = prose(rendering()).inline(markdown);
  for (const code of holder.content.querySelectorAll("code")) code.replaceWith(`\`${code.textContent}\``);
  return holder.content.textContent;
}

export function pollForm(bench: Bench<Poll>): Form {
  const asking = readAsking(bench.block.text);
  const changed = (): void => bench.edit({ text: writeAsking(asking) }, "text");
  const count = (): void => {
    const choices = asking.choices.map(({ isRight, label, reply }) => ({
      isRight,
      label: plain(label),
      reply: plain(reply),
    }));
    bench.replace(newQuestion(bench.review, writeAsking({ prompt: plain(asking.prompt), choices })));
  };
  return {
    fields: [
      labelled("Question", wordingField(asking, changed)),
      choiceFields(asking, changed),
      tickBox("The figure after it runs before the reply", bench.block.isGuess, (isGuess) => bench.edit({ isGuess })),
      button("Make it count for a mark", count),
    ],
  };
}
