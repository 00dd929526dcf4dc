// One row for each student, from the file of theirs that counts.

import { differences } from "../lesson/hand-in.ts";
import { counted } from "../lesson/names.ts";
import { percentage } from "../lesson/tasks.ts";
import type { Grade } from "./grading.ts";
import { byText, type Group, grouped, some, squeezed } from "./lists.ts";
import type { Marker } from "./marker.ts";
import type { Pile } from "./pile.ts";
import type { Submission } from "./reading.ts";

export interface Scored {
  submission: Submission;
  /** One for each task. */
  grades: Grade[];
  total: number;
}

export interface Row extends Scored {
  id: string;
  name: string;
  percent: number;
  hasPassed: boolean;
  /** Every file with this id, the latest first. */
  files: Scored[];
  /** What the teacher should know before trusting the mark. */
  notes: string[];
}

export function answersTo({ submission }: Scored, task: string): string[] {
  return submission.handIn.work.get(task)?.answers ?? [];
}

function latestFirst({ submission: one }: Scored, { submission: other }: Scored): number {
  const time = ({ handIn }: Submission): number => Date.parse(handIn.saved) || 0;
  return time(other) - time(one) || byText(other.path, one.path);
}

function notesOn({ submission, grades }: Scored, files: Scored[], { lesson, tasks }: Marker): string[] {
  const { changed, added } = differences(submission.handIn, tasks);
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

/** Notes each student whose typed numbers are all another's, and are right more often for that one than for them. */
function noteBorrowedNumbers(rows: Row[], { columns }: Marker): void {
  const places = columns.flatMap(({ kind }, index) => (kind === "numbers" ? index : []));
  const typed = (row: Row): string[] =>
    places.flatMap((index) => answersTo(row, columns[index]?.task.name ?? "")).map(squeezed);
  const right = ({ grades }: Row): number => places.filter((index) => grades[index]?.state === "right").length;
  for (const group of grouped(rows, (row) => JSON.stringify(typed(row)))) {
    const best = group.reduce((best, row) => (right(row) > right(best) ? row : best));
    // One number in common may well be chance.
    if (typed(best).filter(Boolean).length < 2) continue;
    for (const row of group.filter((row) => right(row) < right(best)))
      row.notes.push(`Typed the same numbers as ${best.id}, whose questions they fit.`);
  }
}

/** In order of id. Of several files with one id the latest counts, unless the teacher has chosen another. */
export function register(pile: Pile, marker: Marker): Row[] {
  const scored = pile.for(marker.lesson.id).map((submission) => {
    const grades = marker.grades.get(submission) ?? [];
    return { submission, grades, total: grades.filter(({ state }) => state === "right").length };
  });
  const rowOf = (files: Group<Scored>): Row => {
    files.sort(latestFirst);
    const counts = files.find(({ submission }) => submission === pile.chosen.get(submission.id)) ?? files[0];
    const [{ id, handIn }, percent] = [counts.submission, percentage(counts.total, marker.tasks.length)];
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
