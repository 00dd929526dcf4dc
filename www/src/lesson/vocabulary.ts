// The elements that a lesson, a frame or a link may ask for, and the attributes of each.

import type { WidgetInfo } from "#figures";
import { CODE_ATTRIBUTES } from "../pane.ts";

/** By the tag without `dt-`. */
export type Vocabulary = Map<string, string[]>;

const OF_FIGURES = ["controls", "readouts", "paused", "scale"];
const OF_TASKS = ["name", "seed", "student", "lesson", "working"];

export function vocabulary(figures: WidgetInfo[]): Vocabulary {
  return new Map([
    ...figures.map(({ tag, params, takesCode }): [string, string[]] => [
      tag.slice(3),
      ["view", ...params.map(({ name }) => name), ...OF_FIGURES, ...(takesCode ? CODE_ATTRIBUTES : [])],
    ]),
    ["exercise", [...OF_TASKS, "language"]],
    ["question", [...OF_TASKS, "label", "vary", "answer", "unit", "tolerance"]],
    ["check", ["code", "unit", "language"]],
  ]);
}

/** Why an element is not one of ours, or nothing if it is. */
export function strangeness(known: Vocabulary, tag: string, attributes: Record<string, string>): string | undefined {
  const names = known.get(tag.slice(3));
  if (!names) return `There is no element <${tag}>.`;
  const stranger = Object.keys(attributes).find((name) => name !== "id" && !names.includes(name));
  return stranger && `<${tag}> has no setting "${stranger}". It has ${names.join(", ")}.`;
}
