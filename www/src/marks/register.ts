// One row for each student, from the file of theirs that counts.

import { type Carried, differences } from "../lesson/carrying.ts";
import { counted } from "../lesson/names.ts";
import { percentage } from "../lesson/tasks.ts";
import type { Grade } from "./grading.ts";
import { byText, type Group, grouped, some } from "./lists.ts";
import type { Marker } from "./marker.ts";
import type { Pile } from "./pile.ts";
import type { Submission } from "./reading.ts";

export interface Scored {
  submission: Submission;
  work: Map<string, Carried>;
  /** One for each task. */
  grades: Grade[];
  total: number;
}

export interface Row extends Scored {
  /** As it was typed. Ids are compared by the submission's. */
  id: string;
  name: string;
  percent: number;
  hasPassed: boolean;
  /** Every file with this id, the latest first. */
  files: Scored[];
  /** What the teacher should know before trusting the mark. */
  notes: string[];
}

export function answersTo({ work }: Scored, task: string): string[] {
  return work.get(task)?.answers ?? [];
}

function latestFirst({ submission: one }: Scored, { submission: other }: Scored): number {
  const time = ({ handIn }: Submission): number => Date.parse(handIn.saved) || 0;
  return time(other) - time(one) || byText(other.path, one.path);
}

function notesOn({ submission, work, grades }: Scored, files: Scored[], { lesson, tasks }: Marker): string[] {
  const { changed, added } = differences(work, tasks);
  const failed = tasks.filter((_, index) => grades[index]?.state === "failed").map(({ name }) => name);
  const totals = files.map(({ total }) => String(total));
  return [
    files.length > 1 && `${counted(files.length, "file")} have this id, with ${some(totals)} right.`,
    submission.handIn.lesson !== lesson.id && "It was saved from another lesson.",
    changed.length > 0 && `Their copy of the lesson had other numbers or choices in ${some(changed)}.`,
    added.length > 0 && `Their copy of the lesson did not have ${some(added)}.`,
    failed.length > 0 && `Mark by hand: ${some(failed)}.`,
  ].filter((note) => note !== false);
}

/** Notes each student whose typed numbers are all another's, and fit that one's questions better than chance would. */
function noteBorrowedNumbers(rows: Row[], { columns }: Marker): void {
  const places = columns.flatMap(({ kind }, index) => (kind === "numbers" ? index : []));
  const typed = ({ grades }: Row): string[][] => places.map((index) => grades[index]?.numbers ?? []);
  const right = ({ grades }: Row): number => places.filter((index) => grades[index]?.state === "right").length;
  for (const group of grouped(rows, (row) => JSON.stringify(typed(row)))) {
    const numbers = typed(group[0]);
    // One number in common may well be chance, and so may one question that they fit.
    if (numbers.flat().filter(Boolean).length < 2) continue;
    const most = Math.max(...group.map(right));
    const lead = most === numbers.filter(({ length }) => length > 0).length ? 1 : 2;
    const sources = some(group.filter((row) => right(row) === most).map(({ id }) => id));
    for (const row of group.filter((row) => right(row) <= most - lead))
      row.notes.push(`Typed the same numbers as ${sources}, whose questions they fit.`);
  }
}

/** In order of id. Of several files with one id the latest counts, unless the teacher has chosen another. */
export function register(pile: Pile, marker: Marker): Row[] {
  const scored = pile.for(marker.lesson.id).map((submission) => {
    const grades = marker.grades.get(submission) ?? [];
    const total = grades.filter(({ state }) => state === "right").length;
    return { submission, work: marker.workOf(submission), grades, total };
  });
  const rowOf = (files: Group<Scored>): Row => {
    files.sort(latestFirst);
    const counts = files.find(({ submission }) => submission === pile.chosen.get(submission.id)) ?? files[0];
    const [{ handIn }, percent] = [counts.submission, percentage(counts.total, marker.tasks.length)];
    const id = handIn.student
      .replace(/[\p{Cc}\p{Cf}]/gu, "")
      .normalize()
      .trim();
    const hasPassed = percent >= marker.lesson.passMark;
    return { ...counts, id, name: handIn.name, percent, hasPassed, files, notes: notesOn(counts, files, marker) };
  };
  const rows = grouped(scored, ({ submission }) => submission.id).map(rowOf);
  noteBorrowedNumbers(
    rows.sort((a, b) => byText(a.id, b.id)),
    marker,
  );
  return rows;
}
