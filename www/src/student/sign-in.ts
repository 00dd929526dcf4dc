// A student says who they are. The tab remembers it through a reload, and the next visit asks again.

import { button, h, setText } from "../dom.ts";
import { type HandIn, LONGEST_ID } from "../lesson/hand-in.ts";
import { isSaved, recall, recallObject, remember } from "../storage.ts";
import { ownerPrefix } from "../work/owner.ts";
import { Desk, deskKey, scoreOf } from "./desk.ts";
import { handInPicker } from "./handing-in.ts";
import { isForAnotherCopy } from "./kept.ts";
import { about, main, ownerOf, type Shown, type Student, showLesson } from "./lesson.ts";

const VISIT = `dtlab:1:visit:${about.id}`;

/** In a sandbox merely naming the storage throws. */
function withVisit<Value>(use: (storage: Storage) => Value): Value | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

function keptName(id: string): string | undefined {
  const { name } = recallObject(deskKey(id));
  return typeof name === "string" ? name : undefined;
}

/** What is stored there changes whenever the student signs out, which ends their visits in every tab and lesson. */
function leftKey(student: string): string {
  return `${ownerPrefix({ student })}about:left`;
}

function signOut(): void {
  withVisit((storage) => storage.removeItem(VISIT));
  scrollTo(0, 0);
  location.reload();
}

/** Asks what is to become of the work. */
function askToLeave({ id }: Student, desk: Desk): void {
  const erase = (): void => {
    dtlab.progress.erase(id);
    signOut();
  };
  const keep = (): void => {
    remember(leftKey(id), String(Date.now()));
    signOut();
  };
  const fate = isSaved(deskKey(id))
    ? `Your work stays in this browser, for anyone who types ${id}. On a shared computer you can erase it, with your other dtlab work here. That cannot be undone.`
    : "This browser keeps nothing, so signing out ends your work here.";
  const unsaved = h("p", { class: "warning" }, "You have not saved a hand-in with your latest answers. ");
  const save = (): void => {
    desk.save();
    unsaved.remove();
  };
  unsaved.append(button("Save it now", save, { class: "quiet" }));
  const dialog: HTMLDialogElement = h(
    "dialog",
    { class: "card", "aria-labelledby": "leaving" },
    h("h2", { id: "leaving" }, "Sign out"),
    h("p", {}, fate),
    desk.isAhead ? unsaved : "",
    h(
      "div",
      { class: "row" },
      isSaved(deskKey(id)) ? button("Keep my work", keep, { class: "action" }) : "",
      button("Erase my work", erase, { class: "warning" }),
      button("Cancel", () => dialog.close()),
    ),
  );
  dialog.addEventListener("close", () => dialog.remove());
  document.body.appendChild(dialog).showModal();
}

function postResults({ id }: Student, tasks: Shown[]): void {
  addEventListener("dt-result", (event) => {
    const result = { ...(event as CustomEvent).detail, student: id, ...scoreOf(tasks) };
    parent.postMessage({ context: "dtlab", action: "result", lesson: about.id, ...result }, "*");
  });
}

function begin(id: string, name: string): Desk {
  const student = { id, name: name || (keptName(id) ?? "") };
  const left = recall(leftKey(id));
  withVisit((storage) => storage.setItem(VISIT, JSON.stringify({ id, left })));
  const tasks = showLesson(id);
  if (parent !== window) postResults(student, tasks);
  const desk: Desk = new Desk(
    student,
    tasks,
    button("Sign out", () => askToLeave(student, desk), { class: "quiet" }),
  );
  // An erase or a sign-out elsewhere takes their name off this screen too. So does a copy with other choices taking over.
  const isOver = (): boolean =>
    keptName(id) === undefined ||
    recall(leftKey(id)) !== left ||
    tasks.some((task) => isForAnotherCopy(ownerOf(task, id), task));
  const visit = new AbortController();
  // Changes come in bursts, and a reload that interrupts another can crash Chromium's tab.
  const leaveOnce = (): void => {
    if (!isOver()) return;
    visit.abort();
    signOut();
  };
  for (const type of ["dt-progress", "storage", "pageshow"])
    addEventListener(type, leaveOnce, { signal: visit.signal });
  return desk;
}

function ask(): void {
  const field = { type: "text", autocomplete: "off", spellcheck: "false", maxlength: LONGEST_ID };
  const id = h("input", { ...field, autocapitalize: "none", "aria-describedby": "id-help" });
  const name = h("input", field);
  const problem = h("p", { role: "alert" });
  const resume = (handIn: HandIn): void => {
    begin(handIn.student, handIn.name).load(handIn);
    document.querySelector<HTMLElement>("#hand-in")?.focus();
  };
  const picker = handInPicker(resume, (message) => setText(problem, message));
  const form = h(
    "div",
    { class: "card" },
    h("label", {}, "Student id", id),
    h(
      "p",
      { id: "id-help", class: "muted" },
      "Check it with care. Your numbers are drawn from it, and your mark goes to it.",
    ),
    h("label", {}, "Name", name),
    h(
      "div",
      { class: "row" },
      button("Start", start, { class: "action" }),
      button("Load a hand-in", () => picker.click()),
      picker,
    ),
    problem,
  );
  function start(): void {
    if (dtlab.studentId(id.value) === "") {
      setText(problem, "Type your student id first.");
      id.focus();
      return;
    }
    begin(id.value.trim(), name.value.trim());
    main.tabIndex = -1;
    main.focus({ preventScroll: true });
  }
  // A sandboxed frame may not submit a form.
  for (const input of [id, name])
    input.addEventListener("keydown", ({ key, isComposing }) => key === "Enter" && !isComposing && start());
  main.replaceChildren(form);
  if (parent === window) id.focus();
}

export function signIn(): void {
  const { id, left } = withVisit((storage) => JSON.parse(storage.getItem(VISIT) ?? "{}")) ?? {};
  // Once their work has been erased, or they have signed out elsewhere, the tab forgets them too.
  if (id && keptName(id) !== undefined && recall(leftKey(id)) === left) begin(id, "");
  else ask();
}
