// marks.html: takes a lesson and hand-ins in any order, and marks whenever it has both.

import wasm from "packed:code";
import "../page/theme.ts";
import { unpack } from "../classic/packing.ts";
import { withCode } from "../code/prose.ts";
import { byId, setText } from "../dom.ts";
import { LARGEST_LESSON, type Lesson, readLesson, writeLesson } from "../lesson/format.ts";
import { counted } from "../lesson/names.ts";
import { keptLessons } from "../lesson/shelf.ts";
import { readText } from "../upload.ts";
import { MOST_FILES, TOO_MANY } from "./limits.ts";
import { cut } from "./lists.ts";
import { Marker } from "./marker.ts";
import { onChosen, onDrop } from "./picking.ts";
import { Pile } from "./pile.ts";
import { Pool } from "./pool.ts";
import type { Picked, Report } from "./reading.ts";
import { Results } from "./results.ts";

type Step = (pool: Pool, signal: AbortSignal) => Promise<void>;

const BUILDER = "the builder in this browser";

const starting = WebAssembly.compile(unpack(wasm)).then((module) => new Pool(byId("worker").textContent ?? "", module));
const results = new Results(() => queue(async () => byId("left-count").focus({ preventScroll: true })));
let pile = new Pile();
let marker: Marker | undefined;
/** The lesson that was last taken from the builder, unless a file has been chosen since. */
let built: { id: string; text: string } | undefined;
/** A lesson has been chosen. If it was refused, none is taken in its place. */
let isChosen = false;
/** Steps run in the order in which they were asked for, until the hand-ins are removed. */
let [steps, waiting, removal] = [Promise.resolve(), 0, new AbortController()];

function complain(id: "lesson-problem" | "files-problem", message: string): void {
  byId(id).replaceChildren(...withCode(cut(message, 1000)));
}

function progress(doing: string): Report {
  const bar = byId<HTMLProgressElement>("bar");
  bar.removeAttribute("value");
  setText(byId("doing"), `${doing}…`);
  let shown = 0;
  return (done, total) => {
    // Painting every frame would take time from the workers.
    if (performance.now() - shown < 100) return;
    shown = performance.now();
    [bar.max, bar.value] = [total, done];
    setText(byId("doing"), `${doing} ${done} of ${total}`);
  };
}

function account(students: number): string {
  const [commonest, { length }] = [pile.byLesson()[0], pile.submissions];
  if (!commonest) return pile.isEmpty ? "" : "No hand-ins were found.";
  const title = cut(commonest[0].handIn.title, 200);
  if (!marker)
    return `Found ${counted(length, "hand-in")}. To mark ${length === 1 ? "it" : "them"}, choose the lesson “${title}” above.`;
  const files = counted(length + pile.problems.length, "file");
  return students > 0
    ? `Marked ${counted(students, "student")}, from ${files}.`
    : "None of the hand-ins is for this lesson.";
}

/** Does `step`, and if no other is waiting, marks what is new and shows the result. */
function queue(step: Step): void {
  const { signal } = removal;
  waiting++;
  document.body.dataset.state = "working";
  byId("results").inert = true;
  steps = steps.then(async () => {
    const pool = await starting;
    const heed = (error: Error): void => void (signal.aborted || complain("files-problem", error.message));
    progress("Reading");
    await step(pool, signal).catch(heed);
    if (waiting === 1) await marker?.mark(pile.for(marker.lesson.id), signal, progress("Marking")).catch(heed);
    if (--waiting > 0) return;
    const students = results.show(pile, marker);
    setText(byId("files"), account(students));
    byId("remove").hidden = pile.isEmpty;
    byId("results").inert = false;
    document.body.dataset.state = marker && !pile.isEmpty ? "done" : "waiting";
  });
}

/** A lesson that cannot be used leaves none, since marks by another would pass for its own. */
async function useLesson(pool: Pool, source: string, read: () => Lesson | Promise<Lesson>): Promise<void> {
  [marker, isChosen] = [undefined, true];
  if (source !== BUILDER) built = undefined;
  try {
    marker = await Marker.of(pool, await read());
  } catch (error) {
    for (const id of ["lesson-title", "lesson-facts"]) setText(byId(id), "");
    return complain("lesson-problem", `${source === BUILDER ? "The lesson" : source}: ${(error as Error).message}`);
  }
  const { lesson, tasks } = marker;
  complain("lesson-problem", "");
  pile.admitted.clear();
  setText(byId("lesson-title"), cut(lesson.title, 200) || "Untitled");
  setText(byId("lesson-facts"), `${counted(tasks.length, "mark")}, and ${lesson.passMark}% to pass. From ${source}.`);
}

/** Takes the builder's lesson with this id, if this browser has it. */
async function useKept(pool: Pool, id: string | undefined): Promise<void> {
  const kept = keptLessons().find((lesson) => lesson.id === id);
  if (!kept) return;
  const text = writeLesson(kept);
  built = { id: kept.id, text };
  await useLesson(pool, BUILDER, () => readLesson(text));
}

/** Lists the builder's lessons, and follows a correction that was made to this one in another tab. */
function offerKept(): void {
  const [menu, all] = [byId("kept"), keptLessons()];
  const options = all.map(({ id, title }) => new Option(cut(title, 60) || "Untitled", id));
  menu.replaceChildren(new Option("Or one that you built in this browser…", ""), ...options);
  menu.hidden = all.length === 0;
  const latest = all.find(({ id }) => id === built?.id);
  if (latest && writeLesson(latest) !== built?.text) queue((pool) => useKept(pool, latest.id));
}

async function addFiles(pool: Pool, files: Picked[], signal: AbortSignal): Promise<void> {
  complain("files-problem", "");
  byId("progress").scrollIntoView({ block: "nearest" });
  if (pile.load.files + files.length > MOST_FILES) throw new Error(TOO_MANY);
  const found = await pool.run("search", [files, pile.load], { signal, report: progress("Reading") });
  pile.add(found);
  if (!isChosen) await useKept(pool, found.submissions[0] && pile.byLesson()[0]?.[0].handIn.lesson);
  // A lesson among other files may be a student's forgery, so it replaces none that the teacher has.
  const [only, ...others] = found.lessons;
  if (only && others.length === 0 && (!marker || files.length === 1))
    return useLesson(pool, only.path, () => readLesson(only.text));
  signal.throwIfAborted();
  const problems = found.lessons.map(({ path }) => ({
    path,
    message: "It is a lesson’s text. To mark with it, choose it above.",
  }));
  pile.add({ ...found, submissions: [], problems });
}

function removeFiles(): void {
  removal.abort();
  [removal, pile] = [new AbortController(), new Pile()];
  complain("files-problem", "");
  queue(async () => byId("choose-files").focus());
}

for (const opener of document.querySelectorAll<HTMLElement>("[data-opens]"))
  opener.addEventListener("click", () => byId(opener.dataset.opens ?? "").click());
onChosen(byId("lesson-file"), ([picked]) => {
  const { path, file } = picked as Picked;
  // Enough is read for any lesson that is not too long, in any encoding.
  queue((pool) => useLesson(pool, path, async () => readLesson(await readText(file.slice(0, 4 * LARGEST_LESSON)))));
});
for (const id of ["hand-in-files", "hand-in-folder"])
  onChosen(byId(id), (files) => queue((pool, signal) => addFiles(pool, files, signal)));
onDrop((files) => queue(async (pool, signal) => addFiles(pool, await files, signal)));
for (const id of ["remove", "stop"]) byId(id).addEventListener("click", removeFiles);
byId("kept").addEventListener("change", ({ target }) => {
  const { value } = target as HTMLSelectElement;
  queue((pool) => useKept(pool, value));
});
for (const type of ["pageshow", "focus"]) addEventListener(type, offerKept);
addEventListener("beforeunload", (event) => pile.submissions.length > 0 && event.preventDefault());
if (location.hash) queue((pool) => useKept(pool, location.hash.slice(1)));
// Safari lets the keyboard scroll only what can take the focus.
for (const scroller of document.querySelectorAll<HTMLElement>("#leftovers .scroller, #answers")) scroller.tabIndex = 0;
starting.catch(() => document.documentElement.classList.add("still"));
