// Marks one student's answer to one task, and names what is wrong with it for the teacher.

import { type Mark, readNumber } from "#code";
import { mark, type Posed, pose } from "../code/marking.ts";
import { readAsking } from "../lesson/asking.ts";
import type { Entry } from "../lesson/hand-in.ts";
import type { Task } from "../lesson/tasks.ts";
import { ANOTHER_NUMBER, cut, squeezed } from "./lists.ts";

export interface Grade {
  /** An answer is `failed` if marking it came to no end, and earns no mark. */
  state: "right" | "wrong" | "blank" | "failed";
  /** One for each field, if it is wrong. */
  marks: Mark[];
  /** What went wrong, in words that are alike for students who made the same mistake. */
  mistakes: string[];
}

/** What a student is told when the exercise does not know their mistake. */
const UNEXPLAINED = "That is not it.";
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
    const choice = letter.length === 1 && readAsking(task.text).choices[Number.parseInt(letter, 36) - 10];
    return [choice ? `Chose ${letter}: ${choice.label}` : "None of the choices."];
  }
  return marks.flatMap(({ correct, message }, part) => {
    if (correct) return [];
    const typed = answers[part] ?? "";
    const words = !typed.trim() ? "Left blank." : message === UNEXPLAINED ? factorMistake(typed, posed, part) : message;
    return posed.parts.length > 1 ? `${posed.parts[part]?.[0]}: ${words}` : words;
  });
}

export function grade(task: Task, student: string, { answers = [], language }: Partial<Entry> = {}): Grade {
  const plain = (state: Grade["state"]): Grade => ({ state, marks: [], mistakes: [] });
  if (!answers.some((answer) => answer.trim())) return plain("blank");
  const { correct, marks } = mark(task, student, { answers, language });
  if (correct) return plain("right");
  const posed = posedFor(task, student, language);
  if (posed.starter !== undefined && squeezed(posed.starter) === squeezed(answers[0] ?? "")) return plain("blank");
  return { state: "wrong", marks, mistakes: mistakesIn(task, posed, answers, marks).map((words) => cut(words, 600)) };
}

/** The task as the student saw it. */
export function posedFor(task: Task, student: string, language?: string): Posed {
  return pose({ ...task, attributes: { ...task.attributes, ...(language && { language }) } }, student);
}
