// The lesson that an exported page holds, and showing it to one student.

import type { ExerciseElement } from "../code/exercise.ts";
import type { Lesson } from "../lesson/format.ts";
import { type Asked, type Task, taskOf } from "../lesson/tasks.ts";
import { withValues } from "../lesson/values.ts";
import { startLanguages } from "../page/listings.ts";
import { startGuesses, startQuestions } from "../page/questions.ts";
import "../page/theme.ts";
import type { Owner } from "../work/owner.ts";
import { followChoices } from "./kept.ts";

export interface About extends Pick<Lesson, "id" | "title" | "passMark"> {
  /** The name and `asked` of each task, in order. */
  tasks: [name: string, asked: Asked][];
}

export interface Student {
  id: string;
  name: string;
}

/** A task on the page. */
export interface Shown extends Task {
  element: ExerciseElement;
}

export const about: About = JSON.parse(document.querySelector("#about")?.textContent ?? "");
export const main = document.querySelector("main") as HTMLElement;

/** Calls `start` once the page's libraries are running, if it has any. */
export function whenReady(start: () => void): void {
  const ready = Object.hasOwn(window, "dtlab") ? dtlab.ready : Promise.resolve();
  ready.then(start, () => document.documentElement.classList.add("still"));
}

function attributesOf(element: Element): Record<string, string> {
  return Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value]));
}

/** A question with an id keeps its work apart from that on any earlier one of its name. */
export function ownerOf({ asked }: Task, student: string): Record<keyof Owner, string> {
  return { student, lesson: asked.id ? `${about.id}/${asked.id}` : about.id };
}

/** Puts the lesson on the page, with the numbers and the work of `student`. */
export function showLesson(student: string): Shown[] {
  const { content } = document.querySelector("#lesson") as HTMLTemplateElement;
  const tasks = [...content.querySelectorAll<ExerciseElement>("dt-exercise, dt-question")].map(
    (element, index): Shown => {
      const [tag, text, attributes] = [element.localName as Task["tag"], element.textContent, attributesOf(element)];
      const [name, asked] = about.tasks[index] as About["tasks"][0];
      const task = { ...taskOf({ kind: "widget", tag, attributes, text }), name, asked, element };
      const owner = ownerOf(task, student);
      followChoices(owner, task);
      for (const [name, value] of Object.entries(owner)) element.setAttribute(name, value);
      return task;
    },
  );
  const valuesOf = (name: string): Record<string, number> | undefined => {
    const task = tasks.find((task) => task.name === name);
    return task && dtlab.pose(task, student).values;
  };
  for (const element of content.children) {
    if (!/^dt-(?!exercise|question)/.test(element.localName)) continue;
    for (const [name, text] of Object.entries(withValues(attributesOf(element), valuesOf)))
      element.setAttribute(name, text);
  }
  // The code in a checker or in a figure is kept under its id.
  for (const [index, box] of content.querySelectorAll("dt-check, [editable]").entries())
    box.id = encodeURIComponent(`${about.id}-${index}-${student && dtlab.studentId(student)}`);
  // Following a link in a platform's frame would end the visit.
  for (const link of content.querySelectorAll<HTMLAnchorElement>('a:not([href^="#"])')) link.target = "_blank";

  main.replaceChildren(content);
  startLanguages();
  startQuestions();
  startGuesses();
  // The teacher may have handed the lesson out again with other numbers, or another key.
  for (const task of tasks) {
    const { work } = task.element;
    const hasAnswer = work.answers.some((answer) => answer.trim());
    if (work.solved && hasAnswer && !dtlab.mark(task, student, work).correct)
      task.element.work = { ...work, solved: false };
  }
  return tasks;
}
