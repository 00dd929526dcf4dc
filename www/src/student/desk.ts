// What stands around the lesson: whose work it is, the score, and the hand-in.

import { button, h, renderer, setText } from "../dom.ts";
import type { HandIn } from "../lesson/hand-in.ts";
import { percentage } from "../lesson/tasks.ts";
import { isSaved, recallObject, remember } from "../storage.ts";
import { ownerPrefix } from "../work/owner.ts";
import { checkAll, handInPicker, hasAnswer, loadHandIn, saveHandIn, stateOf } from "./handing-in.ts";
import { about, main, type Shown, type Student } from "./lesson.ts";

/** Where a student's name is kept, with the state of their work when they last saved a hand-in. */
export function deskKey(student: string): string {
  return `${ownerPrefix({ student, lesson: about.id })}about:student`;
}

export function scoreOf(tasks: Shown[]): { solved: number; total: number } {
  return { solved: tasks.filter(({ element }) => element.solved).length, total: tasks.length };
}

/** The first words of a question that has no heading. */
function opening(task: Shown, student: string): string {
  return dtlab
    .pose(task, student)
    .question.replaceAll("`", "")
    .replace(/^(.{30,}?)\s.*/s, "$1…");
}

function goTo(element: HTMLElement): void {
  element.scrollIntoView({ block: "start" });
  (element.shadowRoot?.querySelector<HTMLElement>("input, textarea") ?? element).focus({ preventScroll: true });
}

export class Desk {
  readonly #student: Student;
  readonly #tasks: Shown[];
  readonly #hasPlatform: boolean;
  readonly #score = h("b");
  readonly #pass = h("span", { class: "muted" });
  readonly #shortcut = button("", () => goTo(this.#panel), { class: "shortcut" });
  readonly #message = h("p", { role: "status" });
  readonly #stale = h("p", { role: "alert" });
  readonly #panel = h("section", { id: "hand-in", class: "card", tabindex: -1, "aria-labelledby": "hand-in-title" });
  readonly #showStates: (states: string[]) => void;

  /** With no `leave`, a course platform has named the student and gets the score. */
  constructor(student: Student, tasks: Shown[], leave?: HTMLElement) {
    [this.#student, this.#tasks, this.#hasPlatform] = [student, tasks, !leave];
    const list = h("ol");
    const titles = tasks.map((task) => dtlab.pose(task, student.id).title || opening(task, student.id));
    this.#showStates = renderer(list, (states: string[]) =>
      tasks.map(({ element }, index) =>
        h(
          "li",
          {},
          button(titles[index] ?? "", () => goTo(element)),
          h("span", { class: element.solved ? "velocity" : "muted" }, states[index] ?? ""),
        ),
      ),
    );
    const picker = handInPicker(
      (handIn) => this.load(handIn),
      (message) => setText(this.#message, message),
    );
    const advice = leave
      ? "Nothing is sent from this page. Save your hand-in, and give that file to your teacher. It also lets you go on at another computer."
      : "Your score goes to your course platform as you work. Code stays in this browser, so save a hand-in to take it with you.";
    this.#panel.append(
      h("h2", { id: "hand-in-title" }, leave ? "Hand in" : "Your score"),
      h("p", {}, this.#score, " ", this.#pass),
      list,
      h("p", {}, advice),
      this.#stale,
      h(
        "div",
        { class: "row" },
        button("Save hand-in", () => this.save(), { class: leave && "action" }),
        button("Load a hand-in", () => picker.click()),
        picker,
      ),
      this.#message,
    );
    const who = h("span", {}, h("b", {}, student.id), student.name && ` · ${student.name}`);
    main.before(h("nav", { id: "desk", "aria-label": "Your work" }, h("div", {}, who, leave ?? "", this.#shortcut)));
    main.append(this.#panel);

    for (const type of ["dt-progress", "storage", "pageshow"]) addEventListener(type, () => this.#show());
    addEventListener("dt-save", (event) => {
      event.preventDefault();
      this.save();
    });
    addEventListener("beforeunload", (event) => this.#wouldLoseWork && event.preventDefault());
    this.#note({ name: student.name });
    this.#show();
  }

  get #wouldLoseWork(): boolean {
    return !this.#hasPlatform && !isSaved(deskKey(this.#student.id)) && this.isAhead;
  }

  /** The last hand-in lacks some of the work. */
  get isAhead(): boolean {
    const isBegun = this.#tasks.some(({ element }) => hasAnswer(element.work));
    return isBegun && this.#noted.saved !== stateOf(this.#tasks);
  }

  get #noted(): Record<string, unknown> {
    return recallObject(deskKey(this.#student.id));
  }

  load(handIn: HandIn): void {
    if (dtlab.studentId(handIn.student) !== dtlab.studentId(this.#student.id))
      throw new Error(`It is the work of ${handIn.student}, whose numbers are not those of ${this.#student.id}.`);
    setText(this.#message, loadHandIn(handIn, this.#tasks));
  }

  #note(facts: Record<string, string>): void {
    remember(deskKey(this.#student.id), JSON.stringify({ ...this.#noted, ...facts }));
  }

  save(): void {
    checkAll(this.#tasks);
    const file = saveHandIn(this.#student, this.#tasks);
    this.#note({ saved: stateOf(this.#tasks) });
    this.#show();
    setText(this.#message, `Saved as ${file}, with your downloads.`);
  }

  #show(): void {
    const { solved, total } = scoreOf(this.#tasks);
    const percent = percentage(solved, total);
    setText(this.#score, `${solved} of ${total} solved`);
    const isOpen = this.#tasks.some(({ element }) => !element.solved && hasAnswer(element.work));
    const more = this.#hasPlatform
      ? "An answer counts once you have checked it."
      : "Any answer that you have not checked counts too if it is right, and is checked when you save.";
    const standing = `That is ${percent}%${isOpen ? " so far" : ""}, and the pass mark is ${about.passMark}%.`;
    setText(this.#pass, isOpen ? `${standing} ${more}` : standing);
    setText(this.#shortcut, `${solved} of ${total}${this.#hasPlatform ? " solved" : " · Hand in"}`);
    this.#showStates(
      this.#tasks.map(({ element }) => (element.solved ? "✓ Solved" : hasAnswer(element.work) ? "Begun" : "Not begun")),
    );
    const isStale = !this.#hasPlatform && this.#noted.saved !== undefined && this.isAhead;
    setText(this.#stale, isStale ? "Your answers have changed since you saved your hand-in. Save it again." : "");
    if (isStale && this.#message.textContent.startsWith("Saved")) setText(this.#message, "");
  }
}
