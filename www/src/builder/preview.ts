// A block as a student will see it.

import { h } from "../dom.ts";
import { isFigure, type Poll, type Widget } from "../lesson/format.ts";
import { hash } from "../lesson/hash.ts";
import { forStudents, isTask } from "../lesson/tasks.ts";
import { renderBlocks } from "../markdown/blocks.ts";
import { startQuestions } from "../page/questions.ts";
import { create, setupFrom } from "../page/setup.ts";
import { rendering } from "./kit.ts";
import type { Review } from "./review.ts";

/** What is tried in it is kept apart from any real work, and from what was tried before the block changed. */
function attributesOf(block: Widget, review: Review, showsSolutions: boolean): Record<string, string> {
  const trial = hash(JSON.stringify(block));
  if (isFigure(block)) return { ...review.attributesOf(block), trial: "" };
  if (!isTask(block)) return { ...block.attributes, id: `preview_${trial}`, trial: "" };
  return { ...forStudents(block, showsSolutions).attributes, student: review.student, lesson: trial, trial: "" };
}

export class Preview {
  readonly element = h("div");
  #shown = "";

  /** Forgets what the teacher has done to it. */
  reset(): void {
    this.#shown = "";
    this.element.replaceChildren();
  }

  show(
    block: (Widget | Poll) & { key: string },
    review: Review,
    showsSolutions: boolean,
    problem: string | undefined,
  ): void {
    // A figure goes on showing while a number is half typed into its form.
    if (problem && isFigure(block) && this.element.firstElementChild?.localName === (block as Widget).tag) return;
    const attributes = block.kind === "widget" && !problem ? attributesOf(block, review, showsSolutions) : {};
    const state = JSON.stringify([problem !== undefined, attributes, block.text]);
    if (state === this.#shown) return;
    this.#shown = state;
    if (problem)
      this.element.replaceChildren(
        h("p", { class: "unfinished" }, block.text.split(/^- \[/m)[0]?.trim() || "It will be shown here."),
      );
    else if (block.kind === "poll") this.#showPoll(block);
    else this.#showWidget(block, attributes);
  }

  /** A guess replies at once here, since its figure is in a block of its own. */
  #showPoll(poll: Poll & { key: string }): void {
    const html = renderBlocks([{ ...poll, isGuess: false }], rendering());
    this.element.innerHTML = html.replaceAll('"question-1"', `"question_${poll.key.replace(/\W/g, "")}"`);
    if (poll.isGuess) this.element.querySelector("b")?.replaceChildren("Take a guess");
    startQuestions(this.element);
  }

  /** A figure is changed in place, since the teacher may be dragging one of its controls. */
  #showWidget(block: Widget, attributes: Record<string, string>): void {
    const old = this.element.firstElementChild;
    if (old?.localName !== block.tag || !isFigure(block)) {
      const element = create(setupFrom({ ...block, attributes }));
      element.append(block.text);
      this.element.replaceChildren(element);
      return;
    }
    for (const name of old.getAttributeNames())
      if (!(name in attributes) && !name.startsWith("data-")) old.removeAttribute(name);
    for (const [name, text] of Object.entries(attributes))
      if (old.getAttribute(name) !== text) old.setAttribute(name, text);
  }
}
