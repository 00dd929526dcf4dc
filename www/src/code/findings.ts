// A check's result in words: findings, variables, the repair and what was ignored. All of it goes in as text.

import { type CheckResult, type Finding, type ProjectFinding, type Verdict, writeNumber } from "#code";
import { button, h } from "../dom.ts";
import { table } from "../figure/report.ts";
import { chapterLink } from "./chapters.ts";
import type { LineMark } from "./editor.ts";

export const VERDICT_ROLES: Record<Verdict, string> = {
  independent: "velocity",
  converges: "velocity",
  unknown: "implicit",
  dependent: "warning",
};
/** The sign in the gutter for each verdict, the gravest first. */
export const SIGNS: [Verdict, string][] = [
  ["dependent", "!"],
  ["unknown", "?"],
  ["converges", "~"],
];
/** The most lines of any list. */
const MOST = 40;

/** Each finding links to its chapter, if there is a `course`. In a project, it is followed by its repair. */
export function findingList(
  { findings, path }: { findings: (Finding | ProjectFinding)[]; path?: string },
  goTo: (line: number) => void,
  course: string | null,
): HTMLElement {
  const items = findings.slice(0, MOST).map((finding) => {
    const { line, kind, title, message, verdict } = finding;
    const role = verdict === "independent" ? "muted" : VERDICT_ROLES[verdict];
    const link = course !== null && chapterLink(kind, course);
    return h(
      "li",
      {},
      button(`Line ${line}`, () => goTo(line), { class: `link ${role}` }),
      h("b", {}, ` ${title}. `),
      message,
      ...(link ? [" ", link] : []),
      ...("changes" in finding ? repairOf(finding, path) : []),
    );
  });
  if (findings.length > MOST) items.push(h("li", {}, `And ${findings.length - MOST} more.`));
  return h("ul", { class: "findings" }, ...items);
}

function repairOf({ changes = [], repair }: ProjectFinding, ownPath: string | undefined): HTMLElement[] {
  const rows = changes.flatMap(({ path, line, before, after }, index) => [
    ...(path === (changes[index - 1]?.path ?? ownPath) ? [] : [h("b", {}, path)]),
    ...changedLine(line, before, after),
  ]);
  const caution = h("p", { class: "muted" }, "Check this repair before you make it, since it rests on a guess.");
  return [h("pre", { class: "diff" }, ...rows), ...(repair === "safe" ? [] : [caution])];
}

function changedLine(line: number, before: string, after: string): HTMLElement[] {
  const number = String(line).padStart(3);
  return [h("del", {}, `${number} − ${before.trim()}`), h("ins", {}, `${number} + ${after.trim()}`)];
}

/** A mark for each line that has findings, which shows the gravest of them. Remarks on sound code get none. */
export function findingMarks({ findings }: { findings: Finding[] }): LineMark[] {
  const marks = new Map<number, LineMark>();
  for (const [verdict, sign] of SIGNS) {
    for (const { line, title } of findings.filter((finding) => finding.verdict === verdict))
      if (!marks.has(line)) marks.set(line, { line, role: VERDICT_ROLES[verdict], sign, title });
  }
  return [...marks.values()];
}

/** A mark for each line that a repair has changed, with the column at which the change begins. */
export function repairMarks(before: string, after: string): (LineMark & { column: number })[] {
  const lines = before.split("\n");
  return after.split("\n").flatMap((text, index) => {
    if (text === lines[index]) return [];
    const column = [...text].findIndex((character, at) => character !== lines[index]?.[at]);
    return [{ line: index + 1, column, role: "velocity", sign: "+", title: "Changed" }];
  });
}

export function variableTable({ variables }: CheckResult): HTMLElement {
  const rows = variables
    .slice(0, MOST)
    .map(({ name, verdict, final }) => [
      name,
      verdict,
      ...Object.values(final).map((value) => writeNumber(value, Math.abs(value) < 100 ? 2 : 0)),
    ]);
  const columns = ["variable", "verdict", "30", "60", "144", "240"].map((name): [string, string] => [name, "ink"]);
  return table({ title: "After one second, at each frame rate", columns, rows });
}

/** The lines that differ. A repair changes lines, and neither adds nor removes any. */
export function diff(before: string, after: string): HTMLElement {
  const mended = after.split("\n");
  const rows = before
    .split("\n")
    .flatMap((line, index) => (line === mended[index] ? [] : changedLine(index + 1, line, mended[index] ?? "")));
  return h("pre", { class: "diff" }, ...rows);
}

export function ignoredList({ ignored }: CheckResult, code: string): HTMLElement {
  const lines = code.split("\n");
  const listing = ignored.map((line) => `${String(line).padStart(3)}  ${lines[line - 1]?.trim()}`).join("\n");
  const summary = `${ignored.length} ${ignored.length === 1 ? "line was" : "lines were"} ignored, as having no bearing on motion`;
  return h(
    "details",
    { hidden: ignored.length === 0 },
    h("summary", {}, summary),
    h("pre", { class: "diff" }, listing),
  );
}
