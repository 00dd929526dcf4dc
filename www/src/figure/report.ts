// The numbers, code, tables and words around a picture.

import type { Reading, Report, Table } from "#figures";
import { h, renderer, setText } from "../dom.ts";
import { TERM, termRole } from "../terms.ts";

function colouredCode(code: string): (Node | string)[] {
  return code.split(new RegExp(`(//.*|${TERM.source})`)).map((piece) => {
    const role = piece.startsWith("//") ? "muted" : termRole(piece);
    return role ? h("span", { class: role }, piece) : piece;
  });
}

export function table({ title, columns, rows }: Table): HTMLElement {
  const head = h("tr", {}, ...columns.map(([name, role]) => h("th", { class: role, scope: "col" }, name)));
  const body = rows.map((row) => h("tr", {}, ...row.map((cell) => h("td", {}, cell))));
  return h("table", {}, h("caption", {}, title), h("thead", {}, head), h("tbody", {}, ...body));
}

export class ReportView {
  readonly readings = h("dl", { class: "readings", part: "readings" });
  readonly code = h("pre", { class: "code", part: "code" });
  readonly tables = h("div", { class: "tables", part: "tables" });
  readonly warning = h("p", { class: "notice", role: "status" });
  readonly description = h("p", { id: "description", class: "unseen" });

  readonly #showCode = renderer(this.code, colouredCode);
  readonly #showTables = renderer(this.tables, (tables: Table[]) => tables.map(table));
  readonly #showLabels = renderer(this.readings, (labels: Pick<Reading, "label" | "role">[]) =>
    labels.map(({ label, role }) => h("div", {}, h("dt", {}, label), h("dd", { class: role }))),
  );

  /** Numbers and code that are out of sight can be left as they are. */
  show(report: Report, withNumbers = true, withCode = true): void {
    if (withCode) this.#showCode(report.code);
    setText(this.warning, report.warning);
    setText(this.description, report.description);
    if (!withNumbers) return;
    this.#showLabels(report.readings.map(({ label, role }) => ({ label, role })));
    for (const [index, value] of this.readings.querySelectorAll("dd").entries()) {
      setText(value, report.readings[index]?.text ?? "");
    }
    this.#showTables(report.tables);
  }
}
