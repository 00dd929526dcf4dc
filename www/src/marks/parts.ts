// Pieces that the page's sections share.

import { button, h, setText } from "../dom.ts";
import type { Grade } from "./grading.ts";
import type { Row } from "./register.ts";

/** Shows a student's answers, scrolled to a task if one is given. */
export type Open = (row: Row, task?: number) => void;

export const STATES: Record<Grade["state"], [sign: string, words: string]> = {
  right: ["✓", "Right"],
  wrong: ["✗", "Wrong"],
  blank: ["·", "Not answered"],
  failed: ["?", "Could not be marked"],
};

/** Fills `list` with so many items, and returns a button that adds the next so many, for as long as there are any. */
export function inPages<Item>(
  list: HTMLElement,
  items: Item[],
  size: number,
  render: (item: Item) => Node,
): HTMLElement {
  let shown = 0;
  const add = (): void => {
    list.append(...items.slice(shown, shown + size).map(render));
    shown += size;
    const left = items.length - shown;
    setText(more, left > size ? `Show ${size} more, of ${left}` : `Show ${left} more`);
    more.hidden = left <= 0;
  };
  const more = button(
    "",
    () => {
      const last = list.lastElementChild;
      add();
      // The button may have gone, and the reader wants what it brought.
      const first = last?.nextElementSibling;
      (first?.matches("button")
        ? (first as HTMLElement)
        : first?.querySelector<HTMLElement>("button, summary")
      )?.focus();
    },
    { class: "quiet more" },
  );
  list.replaceChildren();
  add();
  return more;
}

/** Their ids, each of which opens that student's answers. */
export function students(rows: Row[], task: number, open: Open): HTMLElement {
  const list = h("span");
  const more = inPages(list, rows, 40, (row) => button(row.id, () => open(row, task), { class: "quiet id" }));
  return h("div", { class: "students" }, list, more);
}

/** What is inside is made only when it is opened. */
export function folded(summary: (Node | string)[], inside: () => Node[]): HTMLElement {
  const details = h("details", {}, h("summary", {}, ...summary));
  details.addEventListener("toggle", () => details.append(...inside()), { once: true });
  return details;
}

export function savedAt(saved: string): string {
  return saved ? `saved ${TIMES.format(new Date(saved))}` : "with no date";
}

const TIMES = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
