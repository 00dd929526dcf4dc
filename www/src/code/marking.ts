// Poses and marks an exercise or a question from its attributes alone, with no page.

import { Exercise, type ExerciseInfo, type Mark, poseQuestion, questionTrial, readNumber } from "#code";
import { inOrder } from "../lesson/vary.ts";
import { type Attempt, LARGEST_SEED } from "../work/answers.ts";
import { studentId } from "../work/owner.ts";
import { languageNamed } from "./language.ts";

/** An element as it is written. */
export interface Item {
  tag: "dt-exercise" | "dt-question";
  attributes: Record<string, string>;
  /** What is between a question's tags. */
  text?: string;
}

export type Values = Record<string, number>;
export type Posed = Omit<ExerciseInfo, "values"> & { values: Values };

export interface Marked {
  correct: boolean;
  /** One for each field. */
  marks: Mark[];
}

export interface Trial {
  /** How many sets of numbers there are, how many were tried, and how many of those leave no answer. */
  variants: number;
  tried: number;
  failed: number;
  /** The first of those. */
  faults: { values: Values; message: string }[];
}

export function readSeed(text: string): number {
  let seed = Number.NaN;
  try {
    seed = readNumber(text);
  } catch {
    // The next line gives the message.
  }
  if (Number.isInteger(seed) && seed >= 0 && seed <= LARGEST_SEED) return seed;
  throw new Error(`seed must be a whole number from 0 to ${LARGEST_SEED}, not "${text}".`);
}

function sourceOf({ attributes, text = "" }: Item): Record<string, string> {
  return { ...attributes, vary: inOrder(attributes.vary ?? ""), text };
}

/** `id` is as `studentId` gives it. */
export function exerciseOf(item: Item, seed: number, id: string): Exercise {
  return item.tag === "dt-question"
    ? poseQuestion(sourceOf(item), seed, id)
    : new Exercise(item.attributes.name ?? "", seed, id);
}

/** What `read` finds in the exercise that a student was set. One who was set no numbers may have drawn `ownSeed`. */
function using<Found>(item: Item, student: string, ownSeed: number, read: (exercise: Exercise) => Found): Found {
  const [{ seed }, id] = [item.attributes, studentId(student)];
  const exercise = exerciseOf(item, seed === undefined ? (id ? 0 : ownSeed) : readSeed(seed), id);
  try {
    return read(exercise);
  } finally {
    exercise.free();
  }
}

/** The item with this student's numbers, and its key. It throws if the teacher has made a mistake in it. */
export function pose(item: Item, student = item.attributes.student ?? "", seed = 0): Posed {
  const info = using(item, student, seed, (exercise) => exercise.info(languageNamed(item.attributes.language)));
  return { ...info, values: Object.fromEntries(info.values) };
}

export function markFields(exercise: Exercise, answers: string[], language?: string): Marked {
  const marks = exercise.info().key.map((_, index) => exercise.mark(index, answers[index] ?? "", language));
  return { correct: marks.every(({ correct }) => correct), marks };
}

/** Marks a student's stored answers as Check does. Code that was stored with no language may be in any. */
export function mark(item: Item, student: string, { answers, language, seed = 0 }: Partial<Attempt>): Marked {
  return using(item, student, seed, (exercise) => markFields(exercise, answers ?? [], languageNamed(language)));
}

/** Tries a question with every set of its numbers, or with 2,000 of them. */
export function tryQuestion(item: Item): Trial {
  const trial = questionTrial(sourceOf(item));
  return { ...trial, faults: trial.faults.map((fault) => ({ ...fault, values: Object.fromEntries(fault.values) })) };
}
