// Answers that were given to one copy of a lesson, carried over to a copy that its teacher has edited since.

import type { Entry } from "./hand-in.ts";
import type { Asked, Task } from "./tasks.ts";

/** An entry whose choice has the letter that it has now. */
export interface Carried extends Entry {
  /** With `changed`, the student had other numbers or choices, so the mark may be unfair. */
  edit?: "changed" | "reworded";
  /** What they chose is no longer a choice, and `answers` is empty. */
  isGone: boolean;
}

export function letterOf(index: number): string {
  return String.fromCharCode("A".charCodeAt(0) + index);
}

/** The place of the choice with this letter. It is negative if that is no letter. */
export function placeOf(letter = ""): number {
  return /^[a-z]$/i.test(letter.trim()) ? Number.parseInt(letter, 36) - 10 : -1;
}

function shareChoices(then: Asked, now: Asked): boolean {
  return then.choices.some((choice) => now.choices.includes(choice));
}

/** Where a choice is now, or -1. One that was reworded is known by its place, if the question is otherwise the same. */
function placeNow(then: Asked, now: Asked, place: number): number {
  const moved = now.choices.indexOf(then.choices[place] ?? "");
  if (moved >= 0) return moved;
  const keepsPlace = (choice: string, at: number): boolean => [-1, at].includes(then.choices.indexOf(choice));
  const isAligned = then.choices.length === now.choices.length && now.choices.every(keepsPlace);
  const isRelated = then.wording === now.wording || shareChoices(then, now);
  return isAligned && isRelated && place < now.choices.length ? place : -1;
}

/** What `answers` are in the question as it is now. A choice that has gone gives none. */
export function answersNow(then: Asked, now: Asked, answers: string[]): string[] {
  if (then.choices.join() === now.choices.join()) return answers;
  const place = placeNow(then, now, placeOf(answers[0]));
  return place < 0 ? [] : [letterOf(place)];
}

function carriedTo({ asked: now, right }: Task, entry: Entry): Carried {
  const then = entry.asked;
  const answers = answersNow(then, now, entry.answers);
  const isGone = answers.length === 0 && entry.answers.some((answer) => answer.trim());
  const offered = then.choices.map((_, place) => placeNow(then, now, place));
  const lackedKey = right.length > 0 && !right.some((place) => offered.includes(place));
  const isReworded =
    then.wording !== now.wording || offered.some((place, at) => place >= 0 && now.choices[place] !== then.choices[at]);
  const isChanged = then.numbers !== now.numbers || isGone || lackedKey;
  return { ...entry, answers, isGone, edit: isChanged ? "changed" : isReworded ? "reworded" : undefined };
}

function readAlike(then: Asked, now: Asked): boolean {
  const hasChoices = then.choices.length + now.choices.length > 0;
  return then.wording === now.wording && then.numbers === now.numbers && (!hasChoices || shareChoices(then, now));
}

/**
 * Each task's entry, by the task's name now. A task that the student was not asked has none.
 * The ids of questions say nothing in a lesson that `isRemade`.
 */
export function carry(work: Map<string, Entry>, tasks: Task[], isRemade = false): Map<string, Carried> {
  const [left, found] = [new Map(work), new Map<string, Carried>()];
  const pair = (names: (task: Task) => string[], fits: (then: Asked, now: Asked) => boolean): void => {
    for (const task of tasks.filter(({ name }) => !found.has(name))) {
      const name = names(task).find((name) => {
        const then = left.get(name)?.asked;
        return then && (isRemade || then.id === task.asked.id) && fits(then, task.asked);
      });
      if (name === undefined) continue;
      found.set(task.name, carriedTo(task, left.get(name) as Entry));
      left.delete(name);
    }
  };
  const [own, any] = [({ name }: Task): string[] => [name], (): string[] => [...left.keys()]];
  // The surest pairs go first: those that are as they were, then the renamed, and then the edited.
  pair(own, readAlike);
  pair(any, (then, now) => (now.id !== "" && then.id === now.id) || readAlike(then, now));
  pair(own, () => true);
  return found;
}

/** The name that a task had in the student's copy, if that was another. */
export function formerName(task: Task, entry: Entry | undefined): string | undefined {
  return task.tag === "dt-question" && entry?.asked.name !== task.asked.name ? entry?.asked.name : undefined;
}

/** A question under the name that it had, since the student's numbers were drawn from that. */
export function asAsked(task: Task, entry: Entry | undefined): Task {
  const name = formerName(task, entry);
  return name ? { ...task, attributes: { ...task.attributes, name } } : task;
}

/** How the student's copy of the lesson differed from this one, by the names that tasks have now. */
export interface Differences {
  changed: string[];
  reworded: string[];
  renamed: string[];
  /** They were not asked these. */
  added: string[];
}

export function differences(carried: Map<string, Carried>, tasks: Task[]): Differences {
  const where = (test: (entry: Carried | undefined, task: Task) => unknown): string[] =>
    tasks.filter((task) => test(carried.get(task.name), task)).map(({ name }) => name);
  return {
    changed: where((entry) => entry?.edit === "changed"),
    reworded: where((entry) => entry?.edit === "reworded"),
    renamed: where((entry, task) => formerName(task, entry)),
    added: where((entry) => !entry),
  };
}
