// The table of students by question.

import { button, byId, h, setText } from "../dom.ts";
import { percentage } from "../lesson/tasks.ts";
import { studentId } from "../work/owner.ts";
import { byText } from "./lists.ts";
import type { Column } from "./marker.ts";
import { inPages, type Open, STATES } from "./parts.ts";
import type { Row } from "./register.ts";

/** The most cells that are added to the page at once, which a browser lays out in a moment. */
const MOST_CELLS = 4000;

const ORDERS = {
  Id: (a: Row, b: Row): number => byText(a.id, b.id),
  Name: (a: Row, b: Row): number => byText(a.name, b.name),
  Mark: (a: Row, b: Row): number => a.total - b.total,
};

/** Text as it is searched, where José is jose. */
function searchable(text: string): string {
  return studentId(text.slice(0, 100).normalize("NFKD").replace(/\p{M}/gu, "").slice(0, 80));
}

export class Table {
  /** The rows that match the search, in the table's order. */
  listed: Row[] = [];
  readonly #table = byId<HTMLTableElement>("table");
  readonly #search = byId<HTMLInputElement>("search");
  readonly #onlyNoted = byId<HTMLInputElement>("only-noted");
  readonly #open: Open;
  #rows: Row[] = [];
  #columns: Column[] = [];
  #order: keyof typeof ORDERS = "Id";
  #direction = 1;

  constructor(open: Open) {
    this.#open = open;
    for (const control of [this.#search, this.#onlyNoted]) control.addEventListener("input", () => this.#list());
    this.#table.addEventListener("click", ({ target }) => {
      const cell = (target as Element).closest<HTMLTableCellElement>("tbody :is(th, td)");
      const row = cell && this.listed[(cell.parentElement as HTMLTableRowElement).sectionRowIndex];
      if (row && getSelection()?.isCollapsed !== false)
        this.#open(row, cell.dataset.task ? Number(cell.dataset.task) : undefined);
    });
  }

  show(rows: Row[], columns: Column[]): void {
    [this.#rows, this.#columns] = [rows, columns];
    const noted = rows.filter(({ notes }) => notes.length > 0).length;
    setText(byId("noted"), String(noted));
    (this.#onlyNoted.parentElement as HTMLElement).hidden = noted === 0;
    this.#onlyNoted.checked &&= noted > 0;
    const tasks = columns.map(({ task, title }, index) => {
      const share = percentage(rows.filter(({ grades }) => grades[index]?.state === "right").length, rows.length);
      return h(
        "th",
        { scope: "col", class: "task", title: `${title} (${task.name})` },
        h("span", {}, title),
        h("small", {}, `${share}%`),
      );
    });
    const heads = [this.#sorter("Id"), this.#sorter("Name"), this.#sorter("Mark"), ...tasks];
    this.#table.tHead?.replaceChildren(h("tr", {}, ...heads));
    this.#table.classList.toggle("nameless", !rows.some(({ name }) => name));
    this.#list();
  }

  #sorter(order: keyof typeof ORDERS): HTMLElement {
    const sort = (): void => {
      [this.#order, this.#direction] = [order, this.#order === order ? -this.#direction : 1];
      this.#list();
    };
    return h("th", { scope: "col", "data-order": order }, button(order, sort));
  }

  #list(): void {
    const wanted = searchable(this.#search.value);
    const matches = ({ id, name, notes }: Row): boolean =>
      (notes.length > 0 || !this.#onlyNoted.checked) &&
      (!wanted || [id, name].some((text) => searchable(text).includes(wanted)));
    this.listed = this.#rows.filter(matches).sort((a, b) => this.#direction * ORDERS[this.#order](a, b));
    for (const head of this.#table.querySelectorAll("thead th"))
      head.ariaSort =
        head.getAttribute("data-order") !== this.#order ? null : this.#direction > 0 ? "ascending" : "descending";
    const size = Math.max(10, Math.min(500, 10 * Math.floor(MOST_CELLS / (this.#columns.length + 3) / 10)));
    const more = inPages(this.#table.tBodies[0] as HTMLElement, this.listed, size, (row) => this.#line(row));
    byId("rest").replaceChildren(this.listed.length > 0 ? more : "No student matches.");
  }

  #line({ id, name, grades, total, percent, hasPassed, notes }: Row): HTMLElement {
    const flag = notes.length > 0 ? [h("span", { class: "flag", title: notes.join(" ") }, "note")] : [];
    return h(
      "tr",
      {},
      h("th", { scope: "row" }, h("button", { type: "button", class: "quiet id" }, id), ...flag),
      h("td", {}, name),
      h(
        "td",
        { class: hasPassed ? "mark" : "mark below" },
        h("b", {}, `${total}/${grades.length}`),
        " ",
        h("span", {}, `${percent}%`),
      ),
      ...grades.map(({ state }, task) =>
        h("td", { class: state, "data-task": task, "aria-label": STATES[state][1] }, STATES[state][0]),
      ),
    );
  }
}
