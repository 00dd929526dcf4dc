// Saving a student's work as a hand-in, and loading one to go on from.

import { h } from "../dom.ts";
import { download } from "../download.ts";
import { carry, differences } from "../lesson/carrying.ts";
import { HAND_IN_TOO_LARGE, type HandIn, LARGEST_HAND_IN, readHandIn, writeHandIn } from "../lesson/hand-in.ts";
import { hash } from "../lesson/hash.ts";
import { counted, fileName } from "../lesson/names.ts";
import { readText } from "../upload.ts";
import { about, type Shown, type Student } from "./lesson.ts";

function workOn(tasks: Shown[]): HandIn["work"] {
  return new Map(
    tasks.map(({ name, asked, element: { work } }) => [
      name,
      { asked, answers: work.answers, language: work.language },
    ]),
  );
}

export function hasAnswer({ answers }: { answers: string[] }): boolean {
  return answers.some((answer) => answer.trim());
}

/** It changes whenever the hand-in's answers would. */
export function stateOf(tasks: Shown[]): string {
  return hash(JSON.stringify([...workOn(tasks)]));
}

/** Downloads the hand-in, and returns the name of its file. */
export function saveHandIn({ id, name }: Student, tasks: Shown[]): string {
  const file = fileName(`${id} ${about.title}`, ".json");
  const head = { lesson: about.id, title: about.title, student: id, name, saved: new Date().toISOString() };
  download(file, "application/json", writeHandIn({ ...head, work: workOn(tasks) }));
  return file;
}

/** Asks for a file, and gives `use` the hand-in in it. `refuse` is told what is wrong with it, or what `use` throws. */
export function handInPicker(use: (handIn: HandIn) => void, refuse: (message: string) => void): HTMLInputElement {
  const picker = h("input", { type: "file", accept: ".json,application/json", hidden: true });
  picker.addEventListener("change", async () => {
    const [file] = picker.files ?? [];
    if (!file) return;
    try {
      if (file.size > LARGEST_HAND_IN) throw new Error(HAND_IN_TOO_LARGE);
      const handIn = readHandIn(await readText(file));
      if (handIn.lesson !== about.id) throw new Error(`It is for another lesson, “${handIn.title}”.`);
      use(handIn);
    } catch (error) {
      refuse(`${file.name} was not loaded. ${(error as Error).message}`);
    }
    picker.value = "";
  });
  return picker;
}

/** Checks each answer that is not solved, since one that is right earns its mark all the same. */
export function checkAll(tasks: Shown[]): void {
  for (const { element } of tasks) {
    // An element that cannot check says so itself, and its work must still be saved.
    if (!element.solved && hasAnswer(element.work)) element.submit().catch(() => {});
  }
}

/** An answer that is here stays in front, unless only the file's is right. Returns what to tell the student. */
export function loadHandIn(handIn: HandIn, tasks: Shown[]): string {
  let [loaded, doubled] = [0, 0];
  const carried = carry(handIn.work, tasks);
  const { changed, renamed } = differences(carried, tasks);
  checkAll(tasks);
  for (const task of tasks) {
    const [entry, mine] = [carried.get(task.name), task.element.work];
    if (!entry || !hasAnswer(entry)) continue;
    const solved = dtlab.mark(task, handIn.student, entry).correct;
    task.element.addWork({ seed: mine.seed, answers: entry.answers, language: entry.language, solved });
    if (!solved && renamed.includes(task.name) && !changed.includes(task.name)) changed.push(task.name);
    loaded++;
    if (hasAnswer(mine) && mine.answers.join("\n") !== entry.answers.join("\n")) doubled++;
  }
  const dropped = [...handIn.work.values()].filter(hasAnswer).length - loaded;
  return [
    `Loaded ${counted(loaded, "answer")}.`,
    dropped > 0 && `Left out ${dropped}, for a question or a choice that the lesson no longer has.`,
    doubled > 0 && `For ${doubled} you had another here. Both are kept, under “Your work” there.`,
    changed.length > 0 && `Your teacher has since changed ${changed.join(", ")}, so look at that again.`,
  ]
    .filter(Boolean)
    .join(" ");
}
