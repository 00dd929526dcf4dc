// lesson.html. The address names the lesson, so Back returns to the one before, and each tab can have its own.

import { byId, setText } from "../dom.ts";
import { type Lesson, newLessonId, readPassMark, writeLesson } from "../lesson/format.ts";
import { type Draft, keptLessons, readDraft, shelfKey } from "../lesson/shelf.ts";
import { recallObject, watch } from "../storage.ts";
import { Editing } from "./editing.ts";
import { type Problem, startExports } from "./exports.ts";
import { Review } from "./review.ts";
import { Rows } from "./rows.ts";
import { showKept, startChoices } from "./start.ts";
import "../page/theme.ts";

const MOST_REMARKS = 5;

const title = byId<HTMLTextAreaElement>("title");
const [pass, solutions, student] = ["pass", "solutions", "student"].map((id) => byId<HTMLInputElement>(id)) as [
  HTMLInputElement,
  HTMLInputElement,
  HTMLInputElement,
];

/** The lesson that is open, or was last. */
let editing: Editing | undefined;

const say = (news: string): void => setText(byId("news"), news);
const rows = new Rows({
  say,
  change: (make, field) => change((draft) => ({ ...draft, blocks: make(draft.blocks) }), field),
});
const showExports = startExports((place) =>
  place === "title" || place === "pass" ? byId(place).focus() : rows.visit(place),
);

/** The lesson that was open when this one was begun. Undo goes back to it, once there is nothing else to undo. */
function earlier(): Draft | undefined {
  return keptLessons().find(({ id }) => id === history.state?.earlier && id !== editing?.draft.id);
}

function passProblem(): string {
  try {
    readPassMark(pass.value);
    return "";
  } catch (error) {
    return (error as Error).message;
  }
}

function show(): void {
  if (!editing) return;
  const { draft } = editing;
  const review = new Review(draft.blocks, student.value.trim() || student.defaultValue);
  if (title.value !== draft.title) title.value = draft.title;
  solutions.checked = draft.showsSolutions;
  if (!passProblem() && readPassMark(pass.value) !== draft.passMark) pass.value = String(draft.passMark);
  rows.show(draft, review);
  const problems: Problem[] = [
    { place: "title", where: "Title:", message: draft.title.trim() ? "" : "Give it one." },
    { place: "pass", where: "Pass mark:", message: passProblem() },
  ];
  showExports(
    draft,
    review,
    problems.filter(({ message }) => message),
  );
  setText(byId("pass-problem"), pass.value.trim() && passProblem());
  byId("undo").ariaDisabled = String(!editing.canUndo && !earlier());
  byId("redo").ariaDisabled = String(!editing.canRedo);
  byId("unkept").hidden = editing.isKept;
  document.title = `${draft.title || "Make a lesson"} · dtlab`;
}

function change(make: (draft: Draft) => Draft, field?: string): void {
  editing?.change(make, field);
  say("");
  show();
}

function followAddress(): void {
  const named = location.hash.slice(1);
  const kept = named ? readDraft(recallObject(shelfKey(named))) : keptLessons()[0];
  if (kept && kept.id !== editing?.draft.id) editing = new Editing(kept);
  if (kept) pass.value = String(kept.passMark);
  if (!named) history.replaceState(null, "", `#${kept?.id ?? "new"}`);
  [byId("start").hidden, byId("bench").hidden] = [kept !== undefined, !kept];
  document.body.classList.toggle("building", kept !== undefined);
  editing?.catchUp();
  say("");
  setText(byId("remarks"), "");
  if (kept) show();
  else showKept();
}

function begin(lesson: Lesson, remarks: string[] = []): void {
  const [before, kept] = [editing?.draft ?? keptLessons()[0], readDraft(recallObject(shelfKey(lesson.id)))];
  editing = Editing.of(lesson);
  history.pushState({ earlier: before?.id }, "", `#${lesson.id}`);
  followAddress();
  scrollTo(0, 0);
  // On a phone the keyboard would cover a lesson that has its title already.
  (lesson.title ? byId("bench") : title).focus({ preventScroll: true });
  setText(byId("remarks"), remarks.slice(0, MOST_REMARKS).join("\n"));
  if (kept && writeLesson(kept) !== writeLesson(lesson)) say("This browser had another version. Undo goes back to it.");
  else if (!kept && earlier()) say("Your last lesson is kept. Undo goes back to it.");
}

function travel(way: "undo" | "redo"): void {
  if (!editing || byId(way).ariaDisabled === "true") return;
  if (way === "undo" && !editing.canUndo) {
    location.hash = earlier()?.id ?? "new";
    return;
  }
  const before = editing.draft.blocks.map((block) => JSON.stringify(block));
  editing[way]();
  pass.value = String(editing.draft.passMark);
  show();
  say(way === "undo" ? "Undone." : "Redone.");
  const changed = editing.draft.blocks.find((block, index) => JSON.stringify(block) !== before[index]);
  if (changed) rows.reveal(changed.key);
}

function start(): void {
  startChoices(begin);
  title.addEventListener("input", () =>
    change((draft) => ({ ...draft, title: title.value.replaceAll("\n", " ") }), "title"),
  );
  title.addEventListener("keydown", (event) => event.key === "Enter" && event.preventDefault());
  pass.addEventListener("input", () =>
    passProblem() ? show() : change((draft) => ({ ...draft, passMark: readPassMark(pass.value) }), "pass"),
  );
  solutions.addEventListener("input", () => change((draft) => ({ ...draft, showsSolutions: solutions.checked })));
  student.addEventListener("input", show);
  for (const way of ["undo", "redo"] as const) byId(way).addEventListener("click", () => travel(way));
  byId("copy").addEventListener(
    "click",
    () => editing && begin({ ...editing.draft, id: newLessonId(), title: `${editing.draft.title} (copy)` }),
  );
  byId("to-exports").addEventListener("click", () => {
    byId("exports").scrollIntoView();
    byId("exports-title").focus({ preventScroll: true });
  });
  // A field has an undo of its own.
  addEventListener("keydown", (event) => {
    const isInField = event
      .composedPath()
      .some((node) => node instanceof HTMLElement && node.matches("[type=text], textarea, [contenteditable]"));
    if (!(event.ctrlKey || event.metaKey) || !/^[zy]$/i.test(event.key) || isInField || byId("bench").hidden) return;
    event.preventDefault();
    travel(event.shiftKey || event.key === "y" ? "redo" : "undo");
  });
  addEventListener("beforeunload", (event) => editing?.isKept === false && event.preventDefault());
  addEventListener("hashchange", () => {
    followAddress();
    // What had the focus has been hidden.
    byId(byId("bench").hidden ? "start" : "bench").focus({ preventScroll: true });
  });
  const followOtherTab = (isLocal: boolean): void => {
    if (isLocal) return;
    editing?.catchUp();
    if (byId("bench").hidden) showKept();
    else show();
  };
  watch(shelfKey(""), followOtherTab, new AbortController().signal);
  followAddress();
}

dtlab.ready.then(start, () => document.documentElement.classList.add("still"));
