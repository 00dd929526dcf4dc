// Marks one student's answer to one task, and names what is wrong with it for the teacher.

import { type Mark, readNumber } from "#code";
import { mark, type Posed, pose } from "../code/marking.ts";
import { readAsking } from "../lesson/asking.ts";
import { asAsked, type Carried, placeOf } from "../lesson/carrying.ts";
import type { Task } from "../lesson/tasks.ts";
import { ANOTHER_NUMBER, cut, squeezed } from "./lists.ts";

export interface Grade {
  /** An answer is `failed` if marking it came to no end, and earns no mark. */
  state: "right" | "wrong" | "blank" | "failed";
  /** One for each field, if it is wrong. */
  marks: Mark[];
  /** What went wrong, in words that are alike for students who made the same mistake. */
  mistakes: string[];
  /** The number in each field, the same however it was written. */
  numbers?: string[];
}

/** What a student is told when the exercise does not know their mistake. */
const UNEXPLAINED = "That is not it.";
const GONE = "Chose what is no longer a choice.";
const FACTORS = [2, 10, 60, 100, 1000];

/** Says so if the number is the answer times or over a usual factor, or one of the student's own numbers. */
function factorMistake(typed: string, { key, parts, values }: Posed, part: number): string {
  const ratio = readNumber(typed, parts[part]?.[1]) / readNumber(key[part] ?? "");
  const is = (factor: number): boolean => Math.abs(ratio / factor - 1) < 0.005;
  for (const [name, factor] of [...FACTORS.map((factor) => [factor, factor] as const), ...Object.entries(values)]) {
    if (is(factor)) return `The answer × ${name}.`;
    if (is(1 / factor)) return `The answer ÷ ${name}.`;
  }
  return ANOTHER_NUMBER;
}

function mistakesIn(task: Task, posed: Posed, answers: string[], marks: Mark[]): string[] {
  if (posed.choices.length > 0) {
    const letter = (answers[0] ?? "").trim().toUpperCase();
    const choice = readAsking(task.text).choices[placeOf(letter)];
    return [choice ? `Chose ${letter}: ${choice.label}` : "None of the choices."];
  }
  return marks.flatMap(({ correct, message }, part) => {
    if (correct) return [];
    const typed = answers[part] ?? "";
    const words = !typed.trim() ? "Left blank." : message === UNEXPLAINED ? factorMistake(typed, posed, part) : message;
    return posed.parts.length > 1 ? `${posed.parts[part]?.[0]}: ${words}` : words;
  });
}

function numberIn(typed: string, unit: string): string {
  try {
    return readNumber(typed, unit).toPrecision(12);
  } catch {
    return squeezed(typed);
  }
}

export function grade(now: Task, student: string, entry?: Carried): Grade {
  const [task, { answers = [], language, isGone }] = [asAsked(now, entry), entry ?? ({} as Partial<Carried>)];
  const plain = (state: Grade["state"]): Grade => ({ state, marks: [], mistakes: [] });
  if (isGone) return { state: "wrong", marks: [{ correct: false, message: GONE }], mistakes: [GONE] };
  if (!answers.some((answer) => answer.trim())) return plain("blank");
  const { correct, marks } = mark(task, student, { answers, language });
  const posed = posedFor(task, student, language);
  const numbers = posed.parts.map(([, unit], part) => numberIn(answers[part] ?? "", unit));
  if (correct) return { ...plain("right"), numbers };
  if (posed.starter !== undefined && squeezed(posed.starter) === squeezed(answers[0] ?? "")) return plain("blank");
  const mistakes = mistakesIn(task, posed, answers, marks).map((words) => cut(words, 600));
  return { state: "wrong", marks, mistakes, numbers };
}

/** The task as the student saw it. */
export function posedFor(task: Task, student: string, language?: string): Posed {
  return pose({ ...task, attributes: { ...task.attributes, ...(language && { language }) } }, student);
}
