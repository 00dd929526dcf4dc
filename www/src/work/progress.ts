// All of a student's work together. An exercise's id is its name, or `NAME@SEED` under a teacher's seed.
// A question's starts with `question:`.

import { exercises } from "#code";
import { download } from "../download.ts";
import { eraseWork, recallObject, remember, workKeys } from "../storage.ts";
import { Answers, announce, BLANK, changeAnswers, QUESTION, readAnswers, type Work } from "./answers.ts";
import { readFile, writeFile } from "./file.ts";
import { type Owner, ownerPrefix, pageOwner } from "./owner.ts";

const MOST_UNDONE = 10;

/** A Clear or a Load, and the work that it changed as that was before and after. */
interface Step {
  action: "clear" | "load";
  before: Record<string, Work>;
  after: Record<string, Work>;
}

export interface Loaded {
  count: number;
  damaged: string[];
  /** The exercises that had one answer here and another in the file. */
  doubled: string[];
}

/** What the key of each of this owner's exercises starts with. */
export function exercisePrefix(owner: Owner = pageOwner()): string {
  return `${ownerPrefix(owner)}exercise:`;
}

function undoKey(): string {
  return `${ownerPrefix(pageOwner())}undo:progress`;
}

let known: string[] | undefined;

/** Asked once, so that work can still be saved after the wasm has stopped. */
function names(): string[] {
  known ??= exercises().map(([name]) => name);
  return known;
}

function isSame(one: Work, other: Work | undefined): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** The work on every exercise that has been begun, by id. */
function begun(prefix = exercisePrefix()): Map<string, Answers> {
  const all = workKeys(prefix).map((key) => [key.slice(prefix.length), readAnswers(key)] as const);
  return new Map(all.filter(([, answers]) => !isSame(answers.work, BLANK)));
}

function steps(): Step[] {
  const { steps } = recallObject(undoKey());
  return Array.isArray(steps) ? steps.map(Object) : [];
}

function keepSteps(steps: Step[]): void {
  remember(undoKey(), steps.length > 0 ? JSON.stringify({ steps: steps.slice(-MOST_UNDONE) }) : null);
}

/** Changes these exercises in one step that `undo` takes back. A step that changes nothing is none. */
function change(action: Step["action"], ids: string[], make: (answers: Answers, id: string) => void): void {
  const step: Step = { action, before: {}, after: {} };
  for (const id of ids) {
    const before = readAnswers(exercisePrefix() + id).work;
    changeAnswers(exercisePrefix() + id, (answers) => make(answers, id));
    const after = readAnswers(exercisePrefix() + id).work;
    if (!isSame(before, after)) [step.before[id], step.after[id]] = [before, after];
  }
  if (Object.keys(step.before).length > 0) keepSteps([...steps(), step]);
}

/** The work on every exercise that has been begun, as the text of a file. */
export function save(): string {
  return writeFile(begun());
}

/** Downloads the work that is kept under `prefix`. */
export function saveToFile(prefix = exercisePrefix()): void {
  download("dtlab-progress.json", "application/json", writeFile(begun(prefix)));
}

/** Adds a saved file's work to what is here. No answer is lost, and nothing that was solved. */
export function loadFile(text: string): Loaded {
  const { work, damaged } = readFile(
    text,
    (id) => id.startsWith(QUESTION) || names().includes(id.replace(/@\d+$/, "")),
  );
  const doubled: string[] = [];
  change("load", [...work.keys()], (answers, id) => {
    const [here, theirs] = [answers.current, work.get(id) as Answers];
    answers.merge(theirs);
    if (!theirs.isCurrent(here) && [here, theirs.current].every(({ answers }) => answers.join("").trim()))
      doubled.push(id);
  });
  return { count: work.size, damaged, doubled };
}

/** As `loadFile`. It returns how many exercises were loaded. */
export function load(text: string): number {
  return loadFile(text).count;
}

/** Puts this work in place of what is here, by id. An answer that it displaces can be brought back. */
export function set(work: Record<string, Work>): void {
  for (const [id, entry] of Object.entries(work))
    changeAnswers(exercisePrefix() + id, (answers) => answers.set(new Answers(Object(entry)).work));
}

export function clear(): void {
  change("clear", [...begun().keys()], (answers) => answers.set(BLANK));
}

/** What `undo` would take back. */
export function lastAction(): Step["action"] | undefined {
  return steps().at(-1)?.action;
}

/** Takes back the last Clear or Load. What has been typed or solved since stays. */
export function undo(): void {
  const left = steps();
  const step = left.pop();
  for (const [id, work] of Object.entries(step?.before ?? {})) {
    const before = new Answers(Object(work));
    changeAnswers(exercisePrefix() + id, (answers) => {
      if (isSame(answers.work, step?.after?.[id])) answers.set(before.work);
      else answers.merge(before);
    });
  }
  keepSteps(left);
}

/**
 * Removes all of this reader's work from the browser for good, with the checker's and all that could be undone.
 * With a `student`, work under other ids stays.
 */
export function erase(student?: string): void {
  eraseWork(student);
  announce();
}

/** How many of the course's exercises are solved, and how many there are. */
export function score(): { solved: number; total: number } {
  return {
    solved: names().filter((name) => readAnswers(exercisePrefix() + name).solved).length,
    total: names().length,
  };
}
