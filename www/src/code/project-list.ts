// A checked folder's files, worst first. One at a time opens, to show its findings on their lines.

import type { Language, ProjectFile, ProjectResult } from "#code";
import { button, h } from "../dom.ts";
import { Editor } from "./editor.ts";
import { findingList, findingMarks, SIGNS, VERDICT_ROLES } from "./findings.ts";
import type { Checked } from "./folder-check.ts";

export interface ProjectActions {
  /** The address of the course that findings link to, if there is one. */
  course(): string | null;
  /** Puts a file into the box for pastes, where it is run and plotted. */
  run(code: string, language: Language): void;
}

/** How many rows of a list are shown at first, and added at a time. */
const ROWS = 12;
const MORE_ROWS = 200;

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** A list that builds only the rows that it shows, since a folder may have thousands. */
function paged<Item>(items: Item[], row: (item: Item) => HTMLElement): HTMLElement {
  const list = h("ul", { class: "files" });
  const show = (count: number): HTMLElement[] => {
    const rows = items.slice(list.childElementCount, list.childElementCount + count).map(row);
    list.append(...rows);
    const left = items.length - list.childElementCount;
    more.hidden = left === 0;
    more.textContent = `Show ${Math.min(left, MORE_ROWS)} more`;
    return rows;
  };
  const more = button("", () => {
    const [first] = show(MORE_ROWS);
    const target = first?.querySelector("button") ?? Object.assign(first ?? list, { tabIndex: -1 });
    target.focus();
  });
  // A button for the last row or two would take more room than they do.
  show(items.length <= ROWS + 2 ? items.length : ROWS);
  return h("div", {}, list, more);
}

/** The name stands out, and the folders before it do not. */
function pathOf(path: string): HTMLElement {
  const cut = path.lastIndexOf("/", path.length - 2) + 1;
  const folders = (path.slice(0, cut).match(/[^/]*\//g) ?? []).flatMap((folder) => [folder, h("wbr")]);
  return h("span", { class: "path" }, h("b", {}, path.slice(cut)), " ", h("span", { class: "muted" }, ...folders));
}

function tally({ verdict, findings }: ProjectFile): string {
  const count = findings.filter((finding) => finding.verdict === verdict).length;
  const noun = verdict === "dependent" ? "fault" : verdict === "unknown" ? "doubt" : "remark";
  return count > 0 ? counted(count, noun) : "";
}

function skippedRow({ path, message, files }: ProjectResult["skipped"][number]): HTMLElement {
  const why = files > 1 ? `${counted(files, "file")}: ${message}` : message;
  return h("li", {}, h("div", {}, pathOf(path), h("span", { class: "muted" }, why)));
}

export class ProjectList {
  readonly elements: HTMLElement[];
  readonly #editor = new Editor("", () => {});
  readonly #sources: Checked["sources"];
  readonly #actions: ProjectActions;
  /** The row that is open, and what it shows. */
  #open: [row: HTMLElement, view: HTMLElement] | undefined;

  constructor({ result: { files, skipped, summary }, sources }: Checked, actions: ProjectActions) {
    this.#sources = sources;
    this.#actions = actions;
    const row = (file: ProjectFile): HTMLElement => this.#row(file);
    const fold = (title: string, list: HTMLElement, open = false): HTMLElement =>
      h("details", { open }, h("summary", {}, title), list);
    const doubtful = summary.faulty + summary.undecided;
    // A file of the author's that was not judged may hold a fault, so that is not folded away.
    const isLoss = ({ reason }: { reason: string }): boolean => /unread|too-large/.test(reason);
    this.elements = [
      ...(doubtful > 0 ? [paged(files.slice(0, doubtful), row)] : []),
      ...(summary.sound > 0 ? [fold(counted(summary.sound, "sound file"), paged(files.slice(doubtful), row))] : []),
      ...(summary.skipped > 0
        ? [fold(counted(summary.skipped, "skipped file"), paged(skipped, skippedRow), skipped.some(isLoss))]
        : []),
    ];
  }

  #row(file: ProjectFile): HTMLElement {
    const role = VERDICT_ROLES[file.verdict];
    const sign = SIGNS.find(([verdict]) => verdict === file.verdict)?.[1] ?? "✓";
    const row = button("", () => this.#toggle(row, file), { "aria-expanded": "false", part: "file" });
    row.append(h("i", { class: role, "data-sign": sign, "aria-hidden": "true" }), pathOf(file.path));
    row.append(" ", h("span", { class: role }, tally(file)));
    return h("li", {}, row);
  }

  #toggle(row: HTMLElement, file: ProjectFile): void {
    const [last, lastView] = this.#open ?? [];
    const top = row.getBoundingClientRect().top;
    last?.setAttribute("aria-expanded", "false");
    lastView?.remove();
    this.#open = undefined;
    if (row === last) return;
    // Closing a file further up must not pull this row from under the pointer.
    scrollBy({ top: row.getBoundingClientRect().top - top, behavior: "instant" });
    const view = this.#view(file);
    this.#open = [row, view];
    row.setAttribute("aria-expanded", "true");
    row.after(view);
    const lineCount = this.#editor.field.value.split("\n").length;
    const marks = findingMarks(file).filter(({ line }) => line <= lineCount);
    this.#editor.mark(marks);
    if (marks[0]) this.#editor.reveal(marks[0].line);
  }

  #view(file: ProjectFile): HTMLElement {
    const { code, language } = this.#sources.get(file.path) ?? { code: "", language: "c" };
    const editor = this.#editor;
    editor.value = "";
    editor.language = language;
    editor.value = code;
    Object.assign(editor.field, { readOnly: true, ariaLabel: file.path });
    const findings = findingList(file, (line) => editor.select(line), this.#actions.course());
    const run = button("Run it by itself", () => this.#actions.run(code, language));
    const why = h("span", { class: "muted" }, "To plot it and try repairs. Undo brings your own code back.");
    return h("div", { class: "file" }, editor.element, findings, h("div", { class: "row" }, run, why));
  }
}
