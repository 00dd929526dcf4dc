// The list of a lesson's blocks, of which one is open.

import { byId, h } from "../dom.ts";
import { type Block, isFigure, MOST_BLOCKS, type Widget } from "../lesson/format.ts";
import type { Draft, Keyed } from "../lesson/shelf.ts";
import { isTask, nameOf } from "../lesson/tasks.ts";
import { withTaskRenamed } from "../lesson/values.ts";
import { addButtons, captionOf } from "./blanks.ts";
import { keyed } from "./editing.ts";
import { Review } from "./review.ts";
import { type Owner, Row } from "./row.ts";

export interface Desk {
  change(make: (blocks: Keyed[]) => Keyed[], field?: string): void;
  say(news: string): void;
}

/** Lets `change` alter the page, without moving `still` on the screen. */
function keepingStill(still: Element, change: () => void): void {
  const { top } = still.getBoundingClientRect();
  change();
  scrollBy({ top: still.getBoundingClientRect().top - top, behavior: "instant" });
}

export class Rows implements Owner {
  readonly #list = byId("blocks");
  readonly #desk: Desk;
  readonly #rows = new Map<string, Row>();
  /** The buttons that add a block under a row. */
  readonly #between: HTMLElement;
  #review = new Review([], "");
  #showsSolutions = false;
  #open: Row | undefined;
  /** The last name that no other task had, of one that is being renamed. */
  #names = new Map<string, string>();

  constructor(desk: Desk) {
    this.#desk = desk;
    const adder = (isLast: boolean): HTMLElement =>
      addButtons(
        () => this.#review,
        (block) => this.#add(block, isLast),
      );
    this.#between = h("li", { class: "between" }, adder(false));
    this.#between.addEventListener("keydown", ({ key }) => {
      if (key !== "Escape") return;
      this.#between.previousElementSibling?.querySelector("button")?.focus();
      this.#between.remove();
    });
    byId("add").append(adder(true));
  }

  show({ blocks, showsSolutions }: Draft, review: Review): void {
    [this.#review, this.#showsSolutions] = [review, showsSolutions];
    const keys = new Set(blocks.map(({ key }) => key));
    for (const [key, row] of this.#rows) {
      if (keys.has(key)) continue;
      row.element.remove();
      this.#rows.delete(key);
    }
    this.#between.remove();
    for (const [index, block] of blocks.entries()) {
      const row = this.#rows.get(block.key) ?? new Row(block, review, this);
      this.#rows.set(block.key, row);
      const there = this.#list.children[index] ?? null;
      if (there !== row.element) this.#list.insertBefore(row.element, there);
      row.show(block, review, showsSolutions);
    }
  }

  /** Opens a block and goes to it. */
  visit(key: string): void {
    const row = this.#rows.get(key);
    if (row && row !== this.#open) this.open(row, row.element);
    row?.focus();
  }

  /** Brings a block into view. */
  reveal(key: string): void {
    this.#rows.get(key)?.element.scrollIntoView({ block: "nearest" });
  }

  open(row: Row | undefined, still: Element): void {
    keepingStill(still, () => {
      this.#between.remove();
      this.#open?.setOpen(false);
      this.#open = row;
      row?.setOpen(true);
      row?.show(row.block, this.#review, this.#showsSolutions);
    });
  }

  update(block: Keyed, field: string): void {
    const follow = this.#renaming(block);
    this.#desk.change((blocks) => blocks.map((other) => (other.key === block.key ? block : follow(other))), field);
  }

  replace({ block }: Row, blocks: Block[]): void {
    const isSame = blocks.length === 1 && blocks[0]?.kind === block.kind;
    const made = blocks.map((other) => (isSame ? { ...other, key: block.key } : keyed(other)));
    this.#desk.change((all) => all.flatMap((other) => (other.key === block.key ? made : [other])));
    if (!isSame && made[0]) this.visit(made[0].key);
  }

  move(row: Row, by: number): void {
    const [from, pressed] = [this.#review.blocks.indexOf(row.block), document.activeElement as HTMLElement];
    if (!this.#review.blocks[from + by]) return;
    // The button stays under the pointer, to be pressed again.
    keepingStill(row.element, () =>
      this.#desk.change((blocks) => blocks.toSpliced(from, 1).toSpliced(from + by, 0, row.block)),
    );
    pressed.focus({ preventScroll: true });
    this.#desk.say(`Moved to place ${from + by + 1} of ${this.#review.blocks.length}.`);
  }

  remove({ element, block }: Row): void {
    this.#between.remove();
    const neighbour = element.nextElementSibling ?? element.previousElementSibling ?? byId("add");
    this.#desk.change((blocks) => blocks.filter(({ key }) => key !== block.key));
    neighbour.querySelector("button")?.focus({ preventScroll: true });
    this.#desk.say(`${captionOf(block)[0]} removed. Undo brings it back.`);
  }

  offerToAdd({ element }: Row): void {
    if (element.nextElementSibling === this.#between) this.#between.remove();
    else element.after(this.#between);
    if (this.#between.isConnected) this.#between.querySelector("button")?.focus();
  }

  #add(block: Block, isLast: boolean): void {
    const { length } = this.#review.blocks;
    if (length >= MOST_BLOCKS) {
      this.#desk.say(`A lesson may have ${MOST_BLOCKS} blocks.`);
      return;
    }
    const [made, between] = [keyed(block), [...this.#list.children].indexOf(this.#between)];
    this.#desk.change((blocks) => blocks.toSpliced(isLast || between < 0 ? length : between, 0, made));
    this.visit(made.key);
  }

  /** Figures that take a question's numbers follow it to its new name. */
  #renaming(block: Keyed): (other: Keyed) => Keyed {
    const before = this.#review.tasks.find((task) => (task as Widget as Keyed).key === block.key);
    if (!before || !isTask(block) || block.tag !== "dt-question") return (other) => other;
    const [from, to] = [this.#names.get(block.key) ?? nameOf(before), nameOf(block)];
    const isFree = /^[^{}]+$/.test(to) && this.#review.tasks.every((task) => task === before || nameOf(task) !== to);
    if (isFree) this.#names.delete(block.key);
    else this.#names.set(block.key, from);
    if (!isFree || from === to) return (other) => other;
    return (other) =>
      other.kind === "widget" && isFigure(other)
        ? { ...other, attributes: withTaskRenamed(other.attributes, from, to) }
        : other;
  }
}
