// The builder's first screen: what a lesson can start from, and those that this browser keeps.

import { button, byId, h, setText } from "../dom.ts";
import {
  type Block,
  LARGEST_LESSON,
  LESSON_TOO_LARGE,
  type Lesson,
  NOT_THE_TEXT,
  newLessonId,
  readBlocks,
  readLesson,
  USUAL_PASS_MARK,
} from "../lesson/format.ts";
import { counted } from "../lesson/names.ts";
import { type Draft, keptLessons, shelfKey, shelve } from "../lesson/shelf.ts";
import { isTask } from "../lesson/tasks.ts";
import { recall } from "../storage.ts";
import { readText } from "../upload.ts";
import { kit } from "./kit.ts";
import { pick } from "./pick.ts";
import { withStrangersAsText } from "./strangers.ts";

/** `remarks` are what the teacher should know of a file that they opened. */
export type Begin = (lesson: Lesson, remarks?: string[]) => void;

/** Lessons that were deleted on this visit, as they were stored. */
const deleted = new Map<string, { lesson: Draft; stored: string | null }>();

function fresh(title: string, blocks: Block[]): Lesson {
  return { id: newLessonId(), title, passMark: USUAL_PASS_MARK, showsSolutions: false, blocks };
}

async function openFile(file: File, begin: Begin): Promise<void> {
  try {
    if (/\.(html?|zip)$/i.test(file.name)) throw new Error(NOT_THE_TEXT);
    // UTF-16 takes two bytes a letter.
    if (file.size > 2 * LARGEST_LESSON) throw new Error(LESSON_TOO_LARGE);
    const lesson = readLesson(await readText(file));
    const { blocks, reasons } = withStrangersAsText(lesson.blocks);
    begin({ ...lesson, blocks }, reasons);
  } catch (error) {
    setText(byId("refusal"), `${file.name} was not opened. ${(error as Error).message}`);
  }
}

function keptItem(lesson: Draft): HTMLElement {
  const { id, title, blocks } = lesson;
  const name = title || "No title";
  const link = h("a", { href: `#${id}` }, name);
  const about = h("span", { class: "muted" });
  const toggle = button("", () => {}, { class: "quiet" });
  const show = (): void => {
    const isGone = deleted.has(id);
    link.inert = isGone;
    setText(
      about,
      isGone ? "Deleted" : `${counted(blocks.length, "block")}, ${counted(blocks.filter(isTask).length, "mark")}`,
    );
    Object.assign(toggle, {
      textContent: isGone ? "Undo" : "Delete",
      ariaLabel: `${isGone ? "Undo deleting" : "Delete"} ${name}`,
    });
  };
  toggle.addEventListener("click", ({ detail }) => {
    if (detail > 1) return;
    const stored = deleted.get(id)?.stored ?? null;
    if (!deleted.delete(id)) deleted.set(id, { lesson, stored: recall(shelfKey(id)) });
    shelve(id, stored);
    show();
  });
  show();
  return h("li", {}, link, about, toggle);
}

export function showKept(): void {
  const kept = keptLessons();
  for (const { id } of kept) deleted.delete(id);
  const lessons = [...kept, ...[...deleted.values()].map(({ lesson }) => lesson)];
  byId("kept").hidden = lessons.length === 0;
  byId("kept")
    .querySelector("ul")
    ?.replaceChildren(...lessons.map(keptItem));
  setText(byId("refusal"), "");
}

export function startChoices(begin: Begin): void {
  for (const choice of document.querySelectorAll<HTMLElement>("[data-ready]"))
    choice.addEventListener("click", () =>
      begin({ ...readLesson(kit.ready[choice.dataset.ready ?? ""] ?? ""), id: newLessonId() }),
    );
  byId("from-nothing").addEventListener("click", () => begin(fresh("", [])));

  const parts = kit.parts.map(({ title, chapters }) =>
    h(
      "section",
      {},
      h("h3", {}, title),
      h("div", { class: "row" }, ...chapters.map(({ title }) => h("button", { type: "button", value: title }, title))),
    ),
  );
  byId("parts").append(...parts);
  byId("from-chapter").addEventListener("click", async () => {
    const picked = await pick("chapters");
    const chapter = kit.parts.flatMap(({ chapters }) => chapters).find(({ title }) => title === picked);
    if (chapter) begin(fresh(chapter.title, readBlocks(chapter.text)));
  });

  const picker = byId<HTMLInputElement>("file");
  byId("from-file").addEventListener("click", () => picker.click());
  picker.addEventListener("change", async () => {
    if (picker.files?.[0]) await openFile(picker.files[0], begin);
    picker.value = "";
  });
  byId("start").addEventListener("dragover", (event) => event.preventDefault());
  byId("start").addEventListener("drop", (event) => {
    event.preventDefault();
    if (event.dataTransfer?.files[0]) openFile(event.dataTransfer.files[0], begin);
  });
}
