// The exercises and questions of a lesson, which earn one mark each.

import { readAsking } from "./asking.ts";
import type { Block, Lesson, Widget } from "./format.ts";
import { hash } from "./hash.ts";
import { inOrder } from "./vary.ts";

const MOST_CHOICES = 26;

/** What a student was asked, by which an answer is understood after an edit. The key is not in it. */
export interface Asked {
  /** As it is written. The numbers are drawn from it. */
  name: string;
  /** The builder gives each new question one, so that it never passes for an earlier one of its name. It may be empty. */
  id: string;
  /** Hashes: of what draws or states its numbers, of its words, and of each choice in order. */
  numbers: string;
  wording: string;
  choices: string[];
}

export interface Task extends Widget {
  tag: "dt-exercise" | "dt-question";
  /** Its `name` in lower case, which no other in the lesson has. Work goes by it, so the order is free. */
  name: string;
  asked: Asked;
  /** The places of its right choices. */
  right: number[];
}

export function isTask(block: Block): block is Widget & Pick<Task, "tag"> {
  return block.kind === "widget" && (block.tag === "dt-exercise" || block.tag === "dt-question");
}

export function nameOf({ attributes }: Widget): string {
  return (attributes.name ?? "").trim().toLowerCase();
}

export function readAsked(stored: unknown): Asked {
  const { name, id, numbers, wording, choices } = Object(stored);
  const text = (value: unknown): string => (typeof value === "string" ? value : "");
  return {
    name: text(name),
    id: text(id),
    numbers: text(numbers),
    wording: text(wording),
    choices: Array.isArray(choices) ? choices.slice(0, MOST_CHOICES).map(text) : [],
  };
}

export function taskOf(block: Widget & Pick<Task, "tag">): Task {
  const { name = "", id = "", vary = "", seed = "" } = block.attributes;
  const { prompt, choices } = readAsking(block.text);
  const isQuestion = block.tag === "dt-question";
  const numbers = [block.tag, inOrder(vary), seed, ...(prompt.match(/\d+(?:[.,]\d+)?/g) ?? [])].join("|");
  const ofWords = (words: string): string => hash(words.replace(/\s+/g, " "));
  const asked = {
    name: name.trim(),
    id: isQuestion ? id.trim().toLowerCase() : "",
    numbers: hash(numbers.replace(/\s/g, "").toLowerCase()),
    wording: ofWords(isQuestion ? prompt : nameOf(block)),
    choices: choices.map(({ label }) => ofWords(label)),
  };
  return { ...block, name: nameOf(block), asked, right: choices.flatMap(({ isRight }, at) => (isRight ? at : [])) };
}

/** In the lesson's order. Throws if one has no name, or two have the same. */
export function tasksOf({ blocks }: Pick<Lesson, "blocks">): Task[] {
  const tasks = blocks.filter(isTask).map(taskOf);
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
