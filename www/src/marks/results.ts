// All that the page shows of a pile of files, once they are marked.

import { byId, h, setText } from "../dom.ts";
import { download } from "../download.ts";
import { type Differences, differences } from "../lesson/carrying.ts";
import { counted, fileName } from "../lesson/names.ts";
import { type Reader, writeCsv } from "./csv.ts";
import { leftoverItem, leftovers } from "./leftovers.ts";
import { some } from "./lists.ts";
import type { Marker } from "./marker.ts";
import { inPages, type Open } from "./parts.ts";
import { identical, mistakes } from "./patterns.ts";
import type { Pile } from "./pile.ts";
import { type Row, register } from "./register.ts";
import { StudentDialog } from "./student.ts";
import { Table } from "./table.ts";

function summary(rows: Row[], { lesson }: Marker): string {
  const mean = Math.round(
    rows.reduce((sum, { total, grades }) => sum + (100 * total) / grades.length, 0) / rows.length,
  );
  const passed = rows.filter(({ hasPassed }) => hasPassed).length;
  return `${counted(rows.length, "student")}. The mean is ${mean}%, and ${passed} reached the pass mark of ${lesson.passMark}%.`;
}

/** What an edit to the lesson means for the marks, and whether it may have made them unfair. */
const EDITS: [kind: keyof Differences, isGrave: boolean, words: (tasks: string) => string][] = [
  ["changed", true, (tasks) => `had other numbers or choices in ${tasks}, and may lose marks by it`],
  ["added", true, (tasks) => `did not have ${tasks}, and can earn nothing there`],
  ["reworded", false, (tasks) => `had other words in ${tasks}. Their answers count as answers to the new words`],
  ["renamed", false, (tasks) => `had ${tasks} under another name. They are marked with the numbers that they had`],
];

function edits(rows: Row[], { tasks }: Marker): HTMLElement[] {
  const all = rows.map(({ work }) => differences(work, tasks));
  return EDITS.flatMap(([kind, isGrave, words]) => {
    const lists = all.map((found) => found[kind]).filter(({ length }) => length > 0);
    if (lists.length === 0) return [];
    const names = [...new Set(lists.flat())].map((name) => `“${name}”`);
    const text = `${counted(lists.length, "student")} ${words(some(names, 6))}.`;
    const advice = " To mark what they were asked, choose the lesson’s text as it was handed out.";
    return h("p", { class: isGrave ? "wrong" : "muted" }, text, isGrave ? advice : "");
  });
}

export class Results {
  readonly #dialog = new StudentDialog();
  readonly #open: Open = (row, task) => this.#marker && this.#dialog.show(this.#marker, this.#table.listed, row, task);
  readonly #table: Table = new Table(this.#open);
  readonly #reader = byId<HTMLSelectElement>("reader");
  readonly #decided: () => void;
  #marker: Marker | undefined;
  #rows: Row[] = [];

  /** `decided` is called when the teacher has changed which files count. */
  constructor(decided: () => void) {
    this.#decided = decided;
    this.#reader.value = (0.5).toLocaleString().includes(",") ? "semicolons" : "commas";
    byId("save").addEventListener("click", () => this.#save());
  }

  /** Returns how many students have a mark. */
  show(pile: Pile, marker: Marker | undefined): number {
    const rows = marker ? register(pile, marker) : [];
    [this.#marker, this.#rows] = [marker, rows];
    this.#dialog.close();

    const left = leftovers(pile, marker, rows);
    byId("leftovers").hidden = left.length === 0;
    setText(byId("left-count"), `${counted(left.length, "file")} ${left.length === 1 ? "does" : "do"} not count`);
    const more = inPages(byId("problems"), left, 200, (leftover) => leftoverItem(leftover, this.#decided));
    byId("more-problems").replaceChildren(more);

    const columns = (rows.length > 0 && marker?.columns) || [];
    const same = identical(rows, columns, this.#open);
    byId("results").hidden = rows.length === 0;
    byId("waiting").hidden = rows.length > 0;
    setText(byId("summary"), marker && rows.length > 0 ? summary(rows, marker) : "");
    byId("edits").replaceChildren(...(marker ? edits(rows, marker) : []));
    this.#table.show(rows, columns);
    byId("mistakes").replaceChildren(...mistakes(rows, columns, this.#open));
    byId("code").hidden = !columns.some(({ kind }) => kind === "code");
    byId("identical").replaceChildren(...(same.length > 0 ? same : ["No two students wrote the same code."]));
    return rows.length;
  }

  #save(): void {
    const { lesson, tasks } = this.#marker as Marker;
    const text = writeCsv(
      this.#rows,
      tasks.map(({ name }) => name),
      this.#reader.value as Reader,
    );
    download(fileName(lesson.title, "-marks.csv"), "text/csv", text);
  }
}
