// The exercises and questions of a lesson, which earn one mark each.

import { readAsking } from "./asking.ts";
import type { Block, Lesson, Widget } from "./format.ts";
import { hash } from "./hash.ts";

export interface Task extends Widget {
  tag: "dt-exercise" | "dt-question";
  /** Its `name` in lower case, which no other in the lesson has. Work and hand-ins go by it, so the order is free. */
  name: string;
  /** A fingerprint of the numbers and the choices that students are given. The wording and the key are not in it. */
  asked: string;
}

export function isTask(block: Block): block is Widget & Pick<Task, "tag"> {
  return block.kind === "widget" && (block.tag === "dt-exercise" || block.tag === "dt-question");
}

export function nameOf({ attributes }: Widget): string {
  return (attributes.name ?? "").trim().toLowerCase();
}

/** A hash of what draws or states its numbers, and then one for each choice, since an answer is a choice's letter. */
function asked({ tag, attributes: { vary = "", seed = "" }, text }: Widget): string {
  const { prompt, choices } = readAsking(text);
  const numbers = [tag, vary, seed, ...(prompt.match(/\d+(?:[.,]\d+)?/g) ?? [])].join("|");
  const parts = [numbers, ...choices.map(({ label }) => label)];
  return parts.map((part) => hash(part.replace(/\s/g, "").toLowerCase())).join(" ");
}

/** Whether an answer to a task that was `then` still means the same. A choice may be reworded, but not moved. */
export function asksTheSame(task: Task, then: string): boolean {
  const [now, before] = [task.asked.split(" "), then.split(" ")];
  const isInPlace = (part: string, index: number): boolean => part === before[index] || !before.includes(part);
  return now[0] === before[0] && now.length === before.length && now.every(isInPlace);
}

/** In the lesson's order. Throws if one has no name, or two have the same. */
export function tasksOf({ blocks }: Pick<Lesson, "blocks">): Task[] {
  const tasks = blocks.filter(isTask).map((block) => ({ ...block, name: nameOf(block), asked: asked(block) }));
  for (const [index, { name }] of tasks.entries()) {
    if (!name) throw new Error(`Exercise or question ${index + 1} has no name.`);
    if (tasks.findIndex((task) => task.name === name) < index)
      throw new Error(`Two exercises or questions are named "${name}".`);
  }
  return tasks;
}

/** The task as students get it. Its own `working` outranks the lesson's setting. */
export function forStudents(task: Widget, showsSolutions: boolean): Widget {
  return showsSolutions ? task : { ...task, attributes: { working: "none", ...task.attributes } };
}

/** The score, as the whole percentage that is held against the pass mark. */
export function percentage(solved: number, total: number): number {
  return total === 0 ? 0 : Math.round((100 * solved) / total);
}
