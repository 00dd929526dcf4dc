// The lesson for paper: a sheet for each set of numbers, and then the key on pages of its own. It runs no script.

import { paragraphs, withCode } from "../code/prose.ts";
import { h } from "../dom.ts";
import type { FigureElement } from "../figure/element.ts";
import { isFigure, type Lesson } from "../lesson/format.ts";
import { isTask } from "../lesson/tasks.ts";
import { takesValues } from "../lesson/values.ts";
import { renderBlocks } from "../markdown/blocks.ts";
import { create, infoOf, setupFrom } from "../page/setup.ts";
import { isOn } from "../properties.ts";
import { kit, rendering } from "./kit.ts";
import { Review } from "./review.ts";

export const MOST_SHEETS = 300;
const PAPER_WIDTH = "640px";

type Posed = ReturnType<typeof dtlab.pose>;

/** A figure that hides its results stands at its start, and any other at the frame that shows its point. */
function picture(tag: string, attributes: Record<string, string>): HTMLElement {
  const paper = { ...attributes, scale: "1", editable: "false", paused: "" };
  const figure = create(setupFrom({ tag, attributes: paper })) as FigureElement;
  Object.assign(figure.style, { position: "fixed", top: "0", visibility: "hidden", width: PAPER_WIDTH });
  figure.style.setProperty("--dt-screen", "480px");
  document.body.append(figure);
  if (!(attributes.readouts && "paused" in attributes)) figure.showStill();
  const svg = new DOMParser().parseFromString(figure.toSVG(), "image/svg+xml").documentElement;
  figure.remove();
  const given = (infoOf(figure)?.params ?? []).filter(({ name }) => name in attributes);
  const settings = given.map(({ name, kind, label, unit = "" }) => {
    const text = attributes[name] ?? "";
    return `${label}: ${kind === "boolean" ? (isOn(text) ? "on" : "off") : text} ${unit}`.trim();
  });
  const code = attributes.code ? h("pre", {}, h("code", {}, attributes.code)) : "";
  return h("figure", {}, svg, code, h("figcaption", {}, settings.join(" · ")));
}

function asked(number: number, { title, question, parts, choices, starter }: Posed): HTMLElement {
  const blanks = parts.map(([label, unit]) => h("p", { class: "blank" }, h("span", {}, label), h("i"), unit));
  return h(
    "section",
    { class: "task" },
    h("h2", {}, `Question ${number}`, title && `: ${title}`),
    ...paragraphs(question),
    ...(choices.length > 0
      ? [h("ol", { type: "A" }, ...choices.map((choice) => h("li", {}, ...withCode(choice))))]
      : []),
    ...(starter ? [h("pre", {}, h("code", {}, starter))] : []),
    ...(choices.length > 0 ? [] : [h("div", { class: starter === undefined ? "room" : "room for-code" }), ...blanks]),
  );
}

function answered(number: number, { parts, choices, starter, key, working }: Posed): HTMLElement {
  if (starter !== undefined) return h("li", { value: number }, h("pre", {}, h("code", {}, key.join("\n"))));
  const answers = key.map((answer, index) => {
    const [label = "", unit = ""] = parts[index] ?? [];
    if (choices.length > 0) return `${answer}: ${choices[Number.parseInt(answer, 36) - 10]}`;
    return `${parts.length > 1 ? `${label}: ` : ""}${answer} ${unit}`.trim();
  });
  const steps = choices.length > 0 ? [] : working.map((step) => h("p", { class: "muted" }, ...withCode(step)));
  return h("li", { value: number }, h("b", {}, ...withCode(answers.join("; "))), ...steps);
}

/** A question that earns no mark, and its answer, from how the course shows it. */
function polled(number: number, poll: Element): [question: HTMLElement, answer: HTMLElement] {
  const afterLabel = (parent: Node | null | undefined): Node[] => [...(parent?.childNodes ?? [])].slice(1);
  const verdict = poll.querySelector(".verdict") ?? poll.nextElementSibling?.nextElementSibling;
  const buttons = [...poll.querySelectorAll("button")];
  const letter = String.fromCharCode(65 + buttons.findIndex((button) => button.hasAttribute("data-right")));
  const choices = h("ol", { type: "A" }, ...buttons.map(({ childNodes }) => h("li", {}, ...childNodes)));
  return [
    h(
      "section",
      { class: "task" },
      h("h2", {}, `Question ${number}`),
      h("p", {}, ...afterLabel(poll.firstChild)),
      choices,
    ),
    h("li", { value: number }, h("b", {}, `${letter}:`), ...afterLabel(verdict?.querySelector(".answer"))),
  ];
}

/** `html` is the lesson as it is rendered for the screen. */
function sheetAndKey(
  { title, blocks }: Lesson,
  html: string,
  student: string,
  draw: typeof picture,
): [HTMLElement, HTMLElement] {
  const [review, holder] = [new Review(blocks, student), h("template")];
  holder.innerHTML = html;
  const widgets = blocks.filter((block) => block.kind === "widget");
  const answers: HTMLElement[] = [];
  for (const element of [...holder.content.children]) {
    const number = answers.length + 1;
    const block = element.localName.startsWith("dt-") ? widgets.shift() : undefined;
    if (element.matches(".ask")) {
      const [question, answer] = polled(number, element);
      element.replaceWith(question);
      answers.push(answer);
    } else if (block && isTask(block)) {
      const posed = dtlab.pose(block, student);
      element.replaceWith(asked(number, posed));
      answers.push(answered(number, posed));
    } else if (block && isFigure(block)) {
      // There is no Reveal on paper, so what would answer a question is left off.
      const isQuestion = takesValues(block.attributes) || element.nextElementSibling?.matches(".verdict");
      const hidden = isQuestion && { readouts: "none", paused: "" };
      element.replaceWith(draw(block.tag, { ...review.attributesOf(block), ...hidden }));
    } else if (block || element.matches(".verdict")) element.remove();
  }
  for (const heading of holder.content.querySelectorAll("[id]:not(svg *)")) heading.removeAttribute("id");
  const who = h(
    "p",
    { class: "blank who" },
    h("span", {}, "Name"),
    h("i"),
    h("span", {}, student ? `Sheet ${student}` : "Id"),
    student ? "" : h("i"),
  );
  return [
    h("main", {}, who, h("h1", {}, title), holder.content),
    h(
      "section",
      {},
      h("h2", {}, student ? `Key to sheet ${student}: ${title}` : `Key: ${title}`),
      h("ol", {}, ...answers),
    ),
  ];
}

/** With no `students` there is one sheet, with the numbers that no id has drawn. */
export function worksheet(lesson: Lesson, students: string[]): string {
  const html = renderBlocks(lesson.blocks, rendering());
  const drawn = new Map<string, HTMLElement>();
  const draw: typeof picture = (tag, attributes) => {
    const key = JSON.stringify([tag, attributes]);
    if (!drawn.has(key)) drawn.set(key, picture(tag, attributes));
    return drawn.get(key)?.cloneNode(true) as HTMLElement;
  };
  const pairs = (students.length > 0 ? students : [""]).map((student) => sheetAndKey(lesson, html, student, draw));
  const head = h(
    "head",
    {},
    h("meta", { charset: "utf-8" }),
    h("meta", { name: "viewport", content: "width=device-width, initial-scale=1" }),
    h("title", {}, lesson.title),
    h("style", {}, kit.worksheetStyle),
  );
  const note = h(
    "p",
    { class: "note" },
    "Print this on one side of the paper. The key is at its end, on pages of its own, so do not give students the file.",
  );
  const body = [note, ...pairs.map(([sheet]) => sheet), h("aside", { class: "key" }, ...pairs.map(([, key]) => key))];
  const pages = body.map(({ outerHTML }) => outerHTML).join("\n");
  return `\ufeff<!doctype html>\n<html lang="en" data-theme="light" data-language="javascript">${head.outerHTML}<body>${pages}</body></html>`;
}
