// One block in the builder: its heading and tools, its form while it is open, and its preview.

import { button, h, setText } from "../dom.ts";
import { type Block, isFigure, type Poll, type Text, type Widget } from "../lesson/format.ts";
import type { Keyed } from "../lesson/shelf.ts";
import { referenceIn } from "../lesson/values.ts";
import { setupOf } from "../page/setup.ts";
import { captionOf } from "./blanks.ts";
import { type Bench, type Form, iconButton } from "./fields.ts";
import { Preview } from "./preview.ts";
import { pollForm, questionForm } from "./question-form.ts";
import type { Review } from "./review.ts";
import { TextEditor } from "./text-editor.ts";
import { checkerForm, exerciseForm, figureForm } from "./widget-forms.ts";

/** What a row asks of the list. */
export interface Owner {
  open(row: Row | undefined, still: Element): void;
  update(block: Keyed, field: string): void;
  replace(row: Row, blocks: Block[]): void;
  move(row: Row, by: number): void;
  remove(row: Row): void;
  offerToAdd(row: Row): void;
}

const CONTROLS = "input, select, textarea, button";

export class Row implements Bench<Block> {
  readonly element = h("li", { class: "block" });
  readonly heading = button("", () => this.#owner.open(this.#form ? undefined : this, this.heading), {
    class: "heading",
    "aria-expanded": "false",
  });
  block: Keyed;
  review: Review;
  readonly #owner: Owner;
  readonly #fields = h("div", { class: "fields" });
  readonly #problem = h("p", { class: "warning problem", "aria-live": "polite" });
  readonly #caption = [h("b"), h("span")] as const;
  readonly #movers: HTMLElement[];
  readonly #view: TextEditor | Preview;
  #form: Form | undefined;

  constructor(block: Keyed, review: Review, owner: Owner) {
    [this.block, this.review, this.#owner] = [block, review, owner];
    this.#view = block.kind === "text" ? new TextEditor(this as Bench<Block> as Bench<Text>) : new Preview();
    this.#movers = [
      iconButton("↑", "Move up", () => owner.move(this, -1)),
      iconButton("↓", "Move down", () => owner.move(this, 1)),
    ];
    const remove = iconButton("✕", "Remove", () => {});
    // The second click of a double one would land on the next block's button.
    remove.addEventListener("click", ({ detail }) => detail < 2 && owner.remove(this));
    const add = iconButton("+", "Add a block below", () => owner.offerToAdd(this));
    this.heading.append(this.#caption[0], " ", this.#caption[1]);
    const head = h("div", { class: "head", role: "group" }, this.heading, ...this.#movers, add, remove);
    this.element.append(
      h("div", { class: "form" }, head, this.#fields, this.#problem),
      h("div", { class: "shown" }, this.#view.element),
    );
    if (block.kind === "text")
      this.#view.element.addEventListener("focus", () => this.#form || owner.open(this, this.#view.element));
    this.element.addEventListener("dt-change", (event) => this.#takeFromFigure(event as CustomEvent<{ name: string }>));
  }

  edit(change: Partial<Block>, field = ""): void {
    this.block = { ...this.block, ...change } as Keyed;
    this.#owner.update(this.block, field && `${this.block.key} ${field}`);
  }

  set(changes: Record<string, string | undefined>): void {
    const all = Object.entries({ ...(this.block as Widget).attributes, ...changes });
    const attributes = Object.fromEntries(all.filter((entry): entry is [string, string] => entry[1] !== undefined));
    this.edit({ attributes }, Object.keys(changes).join());
  }

  replace(...blocks: Block[]): void {
    this.#owner.replace(this, blocks);
  }

  setOpen(isOpen: boolean): void {
    this.#form = isOpen ? this.#makeForm() : undefined;
    this.#fields.replaceChildren(...(this.#form?.fields ?? []));
    this.element.classList.toggle("open", isOpen);
    this.heading.ariaExpanded = String(isOpen);
    // What was only tried while it was closed is no part of the lesson.
    if (isOpen && isFigure(this.block)) (this.#view as Preview).reset();
  }

  /** Goes to where the teacher will want to type or choose. */
  focus(): void {
    const first = this.block.kind === "text" ? this.#view.element : this.#fields.querySelector<HTMLElement>(CONTROLS);
    (first ?? this.heading).focus({ preventScroll: true });
    this.element.scrollIntoView({ block: "nearest" });
  }

  show(block: Keyed, review: Review, showsSolutions: boolean): void {
    const isForeign = JSON.stringify(block) !== JSON.stringify(this.block);
    [this.block, this.review] = [block, review];
    const [problem, place, caption] = [review.problemOf(block), review.blocks.indexOf(block), captionOf(block)];
    for (const [index, part] of this.#caption.entries()) setText(part, caption[index] ?? "");
    (this.heading.parentElement as HTMLElement).ariaLabel = `Block ${place + 1}: ${caption.join(" ").trim()}`;
    for (const [index, mover] of this.#movers.entries())
      mover.ariaDisabled = String(place === index * (review.blocks.length - 1));
    setText(this.#problem, problem ?? "");
    if (this.#view instanceof TextEditor) this.#view.show();
    else this.#view.show(block as Keyed<Widget | Poll>, review, showsSolutions, problem);
    if (isForeign && this.#form && block.kind !== "text") this.#remakeForm();
    this.#form?.follow?.();
  }

  /** The focus stays at its place in the form, and what was unfolded stays so. */
  #remakeForm(): void {
    const controls = (): HTMLElement[] => [...this.#fields.querySelectorAll<HTMLElement>(CONTROLS)];
    const folds = (): HTMLDetailsElement[] => [...this.#fields.querySelectorAll("details")];
    const [place, wasUnfolded] = [
      controls().indexOf(document.activeElement as HTMLElement),
      folds().map(({ open }) => open),
    ];
    this.#form = this.#makeForm();
    this.#fields.replaceChildren(...this.#form.fields);
    for (const [index, fold] of folds().entries()) fold.open = wasUnfolded[index] ?? false;
    this.#form.follow?.();
    if (place >= 0)
      (controls()[place]?.checkVisibility() ? controls()[place] : controls()[0])?.focus({ preventScroll: true });
  }

  #makeForm(): Form {
    if (this.#view instanceof TextEditor) return this.#view.form();
    if (this.block.kind === "poll") return pollForm(this as Bench<Poll>);
    const forms: Record<string, typeof figureForm> = {
      "dt-question": questionForm,
      "dt-exercise": exerciseForm,
      "dt-check": checkerForm,
    };
    return (forms[(this.block as Widget).tag] ?? figureForm)(this as Bench<Widget>);
  }

  /** What is typed into a figure's own editor is only tried. */
  #takeFromFigure({ target, detail }: CustomEvent<{ name: string }>): void {
    if (detail.name === "code" || detail.name === "language") return;
    if (!this.#form || !isFigure(this.block) || referenceIn((this.block as Widget).attributes[detail.name] ?? ""))
      return;
    this.set({ [detail.name]: new Map(setupOf(target as Element).attributes).get(detail.name) });
  }
}
