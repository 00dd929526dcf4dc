// What is wrong with a lesson's blocks, found by setting them for a class that is made up.

import type { FigureElement } from "../figure/element.ts";
import { readAsking } from "../lesson/asking.ts";
import { type Block, isFigure, type Widget } from "../lesson/format.ts";
import { isTask, nameOf } from "../lesson/tasks.ts";
import { referenceIn, takesValues, withValues } from "../lesson/values.ts";
import { renderBlocks } from "../markdown/blocks.ts";
import { create, infoOf } from "../page/setup.ts";
import { rendering } from "./kit.ts";

const CLASS = Array.from({ length: 120 }, (_, index) => `s${1_000_001 + index}`);

type Values = Record<string, number>;
type Item = Parameters<typeof dtlab.pose>[0];

/** What each block has been found to have, by its text, since most of a lesson stays as it is. */
function remembered<Asked, Found>(find: (asked: Asked) => Found): (asked: Asked) => Found {
  const known = new Map<string, Found>();
  return (asked) => {
    const key = JSON.stringify(asked);
    if (known.size > 2000) known.clear();
    if (!known.has(key)) known.set(key, find(asked));
    return known.get(key) as Found;
  };
}

/** Its result, or the message of what it throws. */
function attempt<Result>(act: () => Result): Result | string {
  try {
    return act();
  } catch (error) {
    return (error as Error).message;
  }
}

export const trialOf = remembered((question: Item) => attempt(() => dtlab.tryQuestion(question)));

const posedFor = remembered(([task, student]: [Item, string]) => attempt(() => dtlab.pose(task, student)));

const classValues = remembered((task: Item): Values[] => {
  const values = attempt(() => CLASS.map((student) => dtlab.pose(task, student).values));
  return typeof values === "string" ? [] : values;
});

const renderFaults = remembered((blocks: Block[]): string[] => {
  const faults: string[] = [];
  renderBlocks(
    blocks,
    rendering((fault) => faults.push(fault)),
  );
  return faults;
});

/** Why a figure refuses a parameter's text, or one of the numbers that it takes from `task`, in its own words. */
const refusal = remembered(({ tag, name, text, task }: { tag: string; name: string; text: string; task?: Item }) => {
  const figure = create({ widget: tag.slice(3), attributes: [] }) as FigureElement;
  const drawn = task ? classValues(task).map((values) => withValues({ text }, () => values).text ?? "") : [text];
  const refused = [...new Set(drawn)].map((text) => figure.adjust(name, text)).find(Boolean);
  return refused && task ? `For some students, ${refused}` : refused;
});

function unfinished({ attributes, text }: Widget): string | undefined {
  const { prompt, choices } = readAsking(text);
  if (!prompt) return "Write what it asks.";
  if (choices.some(({ label }) => !label)) return "Write each choice, or remove it.";
  if (choices.length > 0 && !choices.some(({ isRight }) => isRight)) return "Tick the choice that is right.";
  return choices.length === 0 && !attributes.answer?.trim() ? "Give the answer, as a number or a formula." : undefined;
}

export class Review {
  readonly blocks: Block[];
  /** Whose numbers the preview has. */
  readonly student: string;
  readonly tasks: (Widget & Item)[];
  readonly #problems = new Map<Block, string | undefined>();

  constructor(blocks: Block[], student: string) {
    [this.blocks, this.student, this.tasks] = [blocks, student, blocks.filter(isTask)];
  }

  task(name: string): (Widget & Item) | undefined {
    return this.tasks.find((task) => nameOf(task) === name);
  }

  /** The names of the numbers that each task draws. */
  get offered(): [task: string, values: string[]][] {
    return this.tasks.map((task) => [nameOf(task), Object.keys(classValues(task)[0] ?? {})]);
  }

  /** A block's attributes with the student's numbers in them. Throws if one cannot be had. */
  attributesOf({ attributes }: Widget): Record<string, string> {
    return withValues(attributes, (name) => {
      const task = this.task(name);
      const posed = task && posedFor([task, this.student]);
      return typeof posed === "object" ? posed.values : undefined;
    });
  }

  /** What stops the lesson being handed out. */
  problemOf(block: Block): string | undefined {
    if (!this.#problems.has(block)) this.#problems.set(block, this.#find(block));
    return this.#problems.get(block);
  }

  #find(block: Block): string | undefined {
    const next = block.kind === "poll" && block.isGuess ? this.blocks[this.blocks.indexOf(block) + 1] : undefined;
    const [fault] = renderFaults(next && isFigure(next) ? [block, next] : [block]);
    if (fault || block.kind !== "widget") return fault;
    if (isTask(block)) return this.#problemOfTask(block);
    return isFigure(block) ? this.#problemOfFigure(block) : undefined;
  }

  #problemOfTask(task: Widget & Item): string | undefined {
    if (!nameOf(task)) return "Give it a name, which heads its column of marks.";
    if (this.task(nameOf(task)) !== task) return `An earlier block is also named “${nameOf(task)}”.`;
    const trial = task.tag === "dt-question" ? (unfinished(task) ?? trialOf(task)) : undefined;
    const posed = typeof trial === "string" ? trial : posedFor([task, this.student]);
    return typeof posed === "string" ? posed : undefined;
  }

  #problemOfFigure(figure: Widget): string | undefined {
    const missing = takesValues(figure.attributes) && attempt(() => this.attributesOf(figure));
    if (typeof missing === "string") return missing;
    const refusals = (infoOf({ localName: figure.tag })?.params ?? []).map(({ name }) => {
      const text = figure.attributes[name];
      return text && refusal({ tag: figure.tag, name, text, task: this.task(referenceIn(text)?.task ?? "") });
    });
    return refusals.find(Boolean);
  }
}
