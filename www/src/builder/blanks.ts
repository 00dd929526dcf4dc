// The blocks that can be added, and the buttons that add them.

import { button, h } from "../dom.ts";
import { type Block, isFigure, newLessonId, type Widget } from "../lesson/format.ts";
import { setupFrom, titleOf } from "../page/setup.ts";
import { pick } from "./pick.ts";
import type { Review } from "./review.ts";

function widget(tag: string, attributes: Record<string, string>, text = ""): Widget {
  return { kind: "widget", tag, attributes, text };
}

export function newQuestion(review: Review, text: string): Widget {
  let number = review.tasks.filter(({ tag }) => tag === "dt-question").length + 1;
  while (review.task(`q${number}`)) number++;
  return widget("dt-question", { name: `q${number}`, id: `q-${newLessonId().slice(0, 6)}` }, text);
}

async function newFigure(): Promise<Widget | undefined> {
  const name = await pick("figures");
  const view = dtlab.widgets().find(({ tag }) => tag === `dt-${name}`)?.views[0]?.name;
  return name ? widget(`dt-${name}`, view ? { view } : {}) : undefined;
}

function newExercise(review: Review): Widget {
  const names = dtlab.exercises().map(([name]) => name);
  return widget("dt-exercise", { name: names.find((name) => !review.task(name)) ?? names[0] ?? "" });
}

const BLANKS: [label: string, make: (review: Review) => Block | Promise<Block | undefined>][] = [
  ["Text", () => ({ kind: "text", text: "" })],
  ["Figure", newFigure],
  ["Exercise", newExercise],
  ["Number question", (review) => newQuestion(review, "")],
  ["Choice question", (review) => newQuestion(review, "- [x]\n- [ ]\n- [ ]")],
  ["Checker", () => widget("dt-check", {})],
];

export function addButtons(review: () => Review, add: (block: Block) => void): HTMLElement {
  const buttons = BLANKS.map(([label, make]) => {
    const act = async (): Promise<void> => {
      const block = await make(review());
      if (block) add(block);
    };
    const element = button(label, () => {}, { "aria-label": `Add ${label.toLowerCase()}` });
    // The second click of a double one may land on another button, once the page has grown.
    element.addEventListener("click", ({ detail }) => detail < 2 && act());
    return element;
  });
  return h("div", { class: "row adding", role: "group", "aria-label": "Add a block" }, h("b", {}, "Add"), ...buttons);
}

/** What a block is, and which one, for its heading. */
export function captionOf(block: Block): [kind: string, which: string] {
  if (block.kind === "text") return ["Text", ""];
  if (block.kind === "poll") return [block.isGuess ? "Guess" : "Question", "no mark"];
  const { tag, attributes } = block;
  if (tag === "dt-question") return ["Question", [attributes.name, attributes.label].filter(Boolean).join(": ")];
  if (tag === "dt-check") return ["Checker", ""];
  return [isFigure(block) ? "Figure" : "Exercise", titleOf(setupFrom(block))];
}
