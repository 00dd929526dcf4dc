// What the class has in common: its mistakes, and its identical code.

import { withCode } from "../code/prose.ts";
import { h } from "../dom.ts";
import type { Grade } from "./grading.ts";
import { ANOTHER_NUMBER, cut, grouped, some, squeezed } from "./lists.ts";
import type { Column } from "./marker.ts";
import { folded, inPages, type Open, students } from "./parts.ts";
import { answersTo, type Row } from "./register.ts";

const DOUBT =
  "Nobody got this right. If its key is wrong, mend the lesson and choose it again, and all are marked anew.";

function largestFirst<Item>(groups: Item[][]): Item[][] {
  return groups.sort((a, b) => b.length - a.length);
}

/** Messages that differ only in their numbers name one mistake, but for the factor in "The answer × 2". */
function kindOf(mistake: string): string {
  return mistake.replace(/(?<![×÷] \d*)−?\d[\d.,\u202f]*/g, "#");
}

function bar(rows: Row[], task: number): HTMLElement {
  const count = (...states: Grade["state"][]): number =>
    rows.filter(({ grades }) => states.includes(grades[task]?.state ?? "blank")).length;
  const counts = { right: count("right"), wrong: count("wrong", "failed"), blank: count("blank") };
  const pieces = Object.entries(counts).map(([state, size]) => h("i", { class: state, style: `flex: ${size}` }));
  const words = `${counts.right} right, ${counts.wrong} wrong, ${counts.blank} not answered`;
  return h("p", { class: "tally" }, h("span", { class: "bar" }, ...pieces), words);
}

/** A section for each task, with how the class did and its mistakes, the commonest first. */
export function mistakes(rows: Row[], columns: Column[], open: Open): HTMLElement[] {
  return columns.map(({ task: { name }, title, wording }, task) => {
    const made = rows.flatMap((row) => (row.grades[task]?.mistakes ?? []).map((mistake) => ({ row, mistake })));
    const groups = grouped(made, ({ mistake }) => kindOf(mistake));
    const isUnknown = (group: typeof made): number => Number(group[0]?.mistake.endsWith(ANOTHER_NUMBER));
    groups.sort((a, b) => b.length - a.length || isUnknown(a) - isUnknown(b));
    const list = h("div");
    const more = inPages(list, groups, 4, (group) => {
      const example = group[0]?.mistake ?? "";
      const words = group.every(({ mistake }) => mistake === example) ? example : `Such as: ${example}`;
      const summary = [h("b", { class: "count" }, String(group.length)), h("span", {}, ...withCode(words))];
      return folded(summary, () => [
        students(
          group.map(({ row }) => row),
          task,
          open,
        ),
      ]);
    });
    const asked = wording ? [h("p", { class: "muted" }, ...withCode(cut(wording, 240)))] : [];
    const isDoubtful = wording && made.length >= 5 && !rows.some(({ grades }) => grades[task]?.state === "right");
    const doubt = isDoubtful ? [h("p", { class: "wrong" }, DOUBT)] : [];
    const heading = h("h4", {}, title, " ", title === name ? "" : h("code", {}, name));
    return h("section", {}, heading, ...asked, bar(rows, task), ...doubt, list, more);
  });
}

/** A section for each code exercise in which students wrote the same. */
export function identical(rows: Row[], columns: Column[], open: Open): HTMLElement[] {
  return columns.flatMap(({ task: { name }, title, kind }, task) => {
    const written = kind === "code" ? rows.filter(({ grades }) => grades[task]?.state !== "blank") : [];
    const code = (row: Row | undefined): string => (row && answersTo(row, name)[0]) ?? "";
    const isRight = ({ grades }: Row): boolean => grades[task]?.state === "right";
    const right = (group: Row[]): number => group.filter(isRight).length;
    const groups = largestFirst(grouped(written, (row) => squeezed(code(row))).filter(({ length }) => length > 1));
    if (groups.length === 0) return [];
    // Code that fits only some students' constants says most, and then the same wrong code.
    const rank = (group: Row[]): number => (right(group) === group.length ? 2 : Number(right(group) === 0));
    groups.sort((a, b) => rank(a) - rank(b));
    const list = h("div");
    const more = inPages(list, groups, 5, (group) => {
      const verdicts = [true, false].flatMap((wanted) => {
        const ids = group.filter((row) => isRight(row) === wanted).map(({ id }) => id);
        return ids.length > 0 ? `${wanted ? "Right" : "Wrong"} for ${some(ids)}.` : [];
      });
      const summary = [
        h("b", { class: "count" }, `${group.length}`),
        h("span", {}, `wrote this. ${verdicts.join(" ")}`),
      ];
      return folded(summary, () => [h("pre", {}, cut(code(group[0]))), students(group, task, open)]);
    });
    return h("section", {}, h("h4", {}, title), list, more);
  });
}
