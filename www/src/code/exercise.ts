// <dt-exercise> and <dt-question>: their attributes, their stored work and their event.

import type { Language } from "#code";
import choices from "../../styles/choices.css";
import hunt from "../../styles/hunt.css";
import pad from "../../styles/pad.css";
import { CRASH_MESSAGE, crashed, crashes, noteError } from "../crash.ts";
import { button, h, setText } from "../dom.ts";
import { adoptEarlyProperties, reflect } from "../properties.ts";
import { isSaved, recall, shortHash, watch } from "../storage.ts";
import {
  Answers,
  type Attempt,
  announce,
  changeAnswers,
  isBegun,
  QUESTION,
  readAnswers,
  type Work,
} from "../work/answers.ts";
import { studentId } from "../work/owner.ts";
import { exercisePrefix, saveToFile } from "../work/progress.ts";
import { checkLanguage, labelOf } from "./code-box.ts";
import { Easel } from "./easel.ts";
import { ExerciseView } from "./exercise-view.ts";
import type { Edit } from "./fields.ts";
import { Keeping } from "./keeping.ts";
import { chooseLanguage, chosenLanguage, languageNamed, onLanguage } from "./language.ts";
import { exerciseOf, type Item, readSeed, type Values } from "./marking.ts";
import { panel } from "./panel.ts";

export interface ExerciseElement extends HTMLElement {
  readonly ready: Promise<void>;
  readonly solved: boolean;
  /** The numbers that were drawn. */
  readonly values: Values;
  /** What to hand in: the last right answer, or else what is in the fields. */
  work: Work;
  name: string | null;
  seed: string | number | null;
  student: string | null;
  lesson: string | null;
  working: string | null;
  /** What code is asked for in: the reader's latest choice, or else the attribute's, or else what the menu shows. */
  get language(): Language | null;
  set language(language: string | null);
  /** The bug hunt's game is running. */
  readonly playing: boolean;
  /** Holds that game where it is. */
  pause(): void;
  /** Lets it carry on, if it was paused. */
  play(): void;
  /** Adds work from elsewhere. What is in the fields stays there, unless only the other is solved. */
  addWork(work: Work): void;
  /** Fills in the fields if it is given an answer, and does what pressing Check does. */
  submit(answer?: string | number | (string | number)[]): Promise<ExerciseResult>;
}

export interface QuestionElement extends ExerciseElement {
  label: string | null;
  vary: string | null;
  answer: string | null;
  unit: string | null;
  tolerance: string | null;
}

/** The detail of `dt-result`. An exercise with several fields has an answer for each. */
export interface ExerciseResult {
  name: string;
  seed: number;
  /** The id that the numbers were drawn from, if there is one. */
  student?: string;
  answer: string | string[];
  /** What the code was read as, if the answer is code. */
  language?: Language;
  correct: boolean;
}

const SHARED = ["name", "seed", "student", "lesson", "working"];
const ATTRIBUTES = {
  "dt-exercise": SHARED,
  "dt-question": [...SHARED, "label", "vary", "answer", "unit", "tolerance"],
};

/** A seed whose numbers differ from those of `seed`, if any do. */
function anotherSeed(item: Item, seed: number): number | undefined {
  const numbers = (seed: number): string => JSON.stringify(exerciseOf(item, seed, "").info().values);
  const asked = numbers(seed);
  const others = Array.from({ length: asked === "[]" ? 0 : 40 }, () => 1 + Math.floor(Math.random() * 999_999));
  return others.find((other) => numbers(other) !== asked);
}

/** Two teachers may give a question one name, so outside a lesson what it asks is part of its id. */
function questionId({ attributes: { name = "", lesson, vary, answer }, text }: Item): string {
  const asked = lesson?.trim() ? "" : `:${shortHash([vary, answer || text?.replace(/\s+/g, "")].join())}`;
  return QUESTION + name.trim() + asked;
}

export function exerciseClass(tag: Item["tag"]): CustomElementConstructor {
  const [attributes, isQuestion] = [ATTRIBUTES[tag], tag === "dt-question"];
  class Element extends HTMLElement {
    static observedAttributes = [...attributes, "trial", "language"];

    readonly ready = Promise.resolve();
    readonly #panel = panel(this, "exercise", choices, pad, hunt);
    /** A question's text may be parsed after its tag, or changed later. */
    readonly #wording = new MutationObserver(() => this.attributeChangedCallback());
    readonly #easel = new Easel();
    readonly #status = h("span", { class: "velocity" });
    readonly #remark = h("p", { class: "muted remark" });
    readonly #restart = button("", () => this.#startAgain());
    readonly #undo = button("Undo", () => this.#travel((answers) => answers.undo()));
    readonly #keeping = new Keeping({
      save: () => this.#save(),
      bringBack: (index) => this.#travel((answers) => answers.replace(answers.aside[index] ?? answers.current)),
      erased: () => this.#view?.focus(),
      student: () => this.#student,
    });
    #connection: AbortController | undefined;
    #view: ExerciseView | undefined;
    /** Where its work is stored, and that work as it was last shown. */
    #key = "";
    #shown: Attempt = { seed: 0, answers: [] };
    /** A teacher's seed, which the student cannot change. */
    #setSeed: number | undefined;
    #student = "";
    #prefix = "";
    /** The reader's choice of language since the attribute was set. */
    #choice: Language | undefined;

    connectedCallback(): void {
      this.dataset.lmSuppressShortcuts = "true";
      adoptEarlyProperties(this, [...attributes, "language"]);
      if (isQuestion) this.#wording.observe(this, { childList: true, characterData: true, subtree: true });
      this.#build();
      this.#easel.picture.connect();
    }

    disconnectedCallback(): void {
      this.#wording.disconnect();
      this.#connection?.abort();
      this.#connection = undefined;
      this.#easel.picture.disconnect();
    }

    attributeChangedCallback(name?: string): void {
      if (name === "language") this.#choice = undefined;
      if (!this.#connection) return;
      const prefix = this.#prefix;
      this.#build();
      if (this.#prefix !== prefix) announce();
    }

    get solved(): boolean {
      return this.work.solved;
    }

    get language(): Language | null {
      return this.#preferred ?? this.#view?.code?.language ?? null;
    }

    set language(language: string | null) {
      if (language === null || language === undefined) this.removeAttribute("language");
      else this.setAttribute("language", language);
    }

    get values(): Values {
      this.#catchUp();
      return Object.fromEntries(this.#view?.info.values ?? []);
    }

    get work(): Work {
      this.#catchUp();
      const { right, current, solved } = readAnswers(this.#key);
      return { ...(right ?? current), solved };
    }

    set work(work: Work) {
      this.#catchUp();
      if (this.#view)
        changeAnswers(this.#key, (answers) => answers.set(new Answers({ seed: 0, ...Object(work) }).work));
    }

    get playing(): boolean {
      return this.#view?.code?.playing?.isPlaying ?? false;
    }

    pause(): void {
      this.#view?.code?.playing?.pause();
    }

    play(): void {
      this.#view?.code?.playing?.resume();
    }

    addWork(work: Work): void {
      this.#catchUp();
      if (this.#view) changeAnswers(this.#key, (answers) => answers.merge(new Answers({ seed: 0, ...Object(work) })));
    }

    async submit(answer?: string | number | (string | number)[]): Promise<ExerciseResult> {
      this.#catchUp();
      const view = this.#view;
      if (crashed) throw new Error(CRASH_MESSAGE);
      if (!view || !this.#connection)
        throw new Error(this.#panel.querySelector("p.notice")?.textContent ?? `This ${tag} is not in a page.`);
      if (answer === undefined || answer === null) return this.#check(view);
      const answers = [answer].flat().map(String);
      if (view.code) view.code.put(answers[0], this.#preferred);
      else view.fill({ answers });
      return this.#check(view, "replacement");
    }

    get #item(): Item {
      const given = attributes.filter((name) => this.hasAttribute(name)).map((name) => [name, this.getAttribute(name)]);
      return { tag, attributes: Object.fromEntries(given), text: this.textContent ?? "" };
    }

    get #preferred(): Language | undefined {
      return this.#choice ?? languageNamed(this.getAttribute("language")) ?? chosenLanguage();
    }

    get #seed(): number {
      return this.#setSeed ?? this.#shown.seed;
    }

    /** Takes in a change of the text that has not been reported yet. */
    #catchUp(): void {
      if (this.#wording.takeRecords().length > 0) this.attributeChangedCallback();
    }

    #build(isAsked = false): void {
      this.#connection?.abort();
      this.#connection = new AbortController();
      const { signal } = this.#connection;
      const alerts: HTMLElement[] = [];
      const attempt = <Value>(read: () => Value): Value | undefined => {
        try {
          return read();
        } catch (error) {
          noteError(error);
          alerts.push(h("p", { class: "notice", role: "alert" }, crashed ? CRASH_MESSAGE : (error as Error).message));
          return undefined;
        }
      };
      const item = this.#item;
      const { seed, student = "", lesson } = item.attributes;
      const teachersSeed = seed === undefined ? undefined : attempt(() => readSeed(seed));
      if (!isQuestion) attempt(() => checkLanguage(this.getAttribute("language")));
      this.#key = "";
      this.#view = attempt(() => {
        this.#student = studentId(student);
        this.#setSeed = teachersSeed ?? (this.#student ? 0 : undefined);
        this.#prefix = (this.hasAttribute("trial") ? "trial:" : "") + exercisePrefix({ student, lesson });
        const id = isQuestion ? questionId(item) : exerciseOf(item, 0, "").info().name;
        // Work on a teacher's numbers is kept apart from work on the course's.
        this.#key = this.#prefix + (teachersSeed === undefined ? id : `${id}@${teachersSeed}`);
        this.#shown = readAnswers(this.#key).current;
        return this.#makeView(item);
      });
      this.#status.textContent = "";
      this.#panel.replaceChildren(...alerts);
      if (!this.#view) return;
      const [{ title }, kind] = [this.#view.info, isQuestion ? "Question" : "Exercise"];
      const heading = h("p", { class: "title" }, h("span", { class: "time" }, kind), h("b", {}, title), this.#status);
      this.#restart.textContent = this.#newSeed() === undefined ? "Start again" : "New numbers";
      this.#panel.ariaLabel = title ? `${kind}: ${title}` : kind;
      this.#panel.prepend(heading, ...this.#view.elements, this.#keeping.element);
      watch(this.#key, (isLocal) => this.#follow(isLocal), signal);
      onLanguage((language) => {
        this.#choice = language;
        if (this.#view?.code) this.#follow(false);
      }, signal);
      crashes.addEventListener("crash", () => this.#sayStopped(), { signal });
      this.#follow(isAsked);
      if (crashed) this.#sayStopped();
    }

    #makeView(item: Item): ExerciseView {
      const surroundings = {
        easel: this.#easel,
        isQuestion,
        // Anything but a plain yes withholds the working, so that a typing mistake gives nothing away.
        showsWorking: /^\s*(|true|yes|on|show|all)\s*$/i.test(this.getAttribute("working") ?? ""),
        preferred: () => this.#preferred,
        notices: [this.#remark, this.#keeping.notice],
        buttons: [this.#restart, this.#undo],
      };
      return new ExerciseView(exerciseOf(item, this.#seed, this.#student), surroundings, {
        edited: (edit) => this.#store({ edit, typed: true }),
        picked: (language) => this.#pick(language),
        checked: () => this.#check(this.#view as ExerciseView),
      });
    }

    /** What is typed is still kept, so the fields stay. */
    #sayStopped(): void {
      this.#keeping.notice.before(h("p", { class: "notice", role: "alert" }, CRASH_MESSAGE));
      for (const control of this.#panel.querySelectorAll<HTMLButtonElement>(":scope > .row button"))
        control.disabled = true;
    }

    /**
     * Shows the stored work. Solved work is shown with its marks, and so is what the reader asked for here by
     * loading or undoing. A draft from an earlier visit, or one that is being typed in another tab, gets none.
     */
    #follow(isAsked: boolean): void {
      const [view, stored] = [this.#view, readAnswers(this.#key)];
      if (!view) return;
      const isUnsolvedAgain = this.#status.textContent !== "" && !stored.solved;
      if (((this.#setSeed ?? stored.current.seed) !== this.#seed || isUnsolvedAgain) && !crashed) {
        // Marking an answer that has just been set to unsolved, as in a new attempt, would solve it again.
        this.#build(isAsked && !isUnsolvedAgain);
        return;
      }
      this.#shown = stored.current;
      this.#showKept(stored);
      if (crashed || !view.fill(stored.current) || !isBegun(stored.current)) return;
      if ((isAsked || stored.solved) && view.mark(stored.solved) && !stored.solved) this.#store({ correct: true });
    }

    #showKept(stored: Answers): void {
      const showsStarter = stored.solved && this.#view?.code !== undefined && !isBegun(stored.current);
      const earlier = this.hasAttribute("lesson") && stored.right && !stored.isCurrent(stored.right) && stored.right;
      const which = earlier && !this.#view?.code ? `, ${earlier.answers.join("; ")},` : "";
      const remark = earlier
        ? `Your earlier right answer${which} is the one that counts and is handed in.`
        : "You have solved this. The box holds the starting code, not your answer.";
      setText(this.#status, earlier ? "✓ Solved earlier" : stored.solved ? "✓ Solved" : "");
      setText(this.#remark, earlier || showsStarter ? remark : "");
      this.#undo.hidden = stored.past.length === 0;
      this.#keeping.show({
        hasWork: recall(this.#key) !== null,
        isSaved: isSaved(this.#key),
        versions: stored.aside.map(({ answers }) => answers.join(";  ")),
      });
    }

    /** Work that this element has not shown is never written over, since another tab may have stored it. */
    #store({ edit = "typing" as Edit, typed = false, correct = false }): void {
      const attempt = { seed: this.#shown.seed, ...(this.#view as ExerciseView).typed };
      const change = (stored: Answers): void => {
        if (edit !== "typing" || !stored.isCurrent(this.#shown)) stored.replace(attempt);
        else stored.current = attempt;
        if (correct) [stored.solved, stored.right] = [true, attempt];
      };
      changeAnswers(this.#key, change, typed);
    }

    #check(view: ExerciseView, edit: Edit = "typing"): ExerciseResult {
      const correct = view.check();
      const [{ info, code }, { answers }] = [view, view.typed];
      const isUntouched = code?.holdsStarter && !isBegun(this.#shown);
      const detail: ExerciseResult = {
        name: info.name,
        seed: this.#seed,
        ...(this.#student && { student: this.#student }),
        answer: answers.length === 1 ? answers.join() : answers,
        ...(code && { language: code.language }),
        correct,
      };
      if (!isUntouched) this.#store({ edit, correct });
      this.dispatchEvent(new CustomEvent("dt-result", { detail, bubbles: true, composed: true }));
      return detail;
    }

    /** Code that was meant as `language` all along stays in the box. Any other makes way, and comes back with its own. */
    #pick(language: Language): void {
      const code = this.#view?.code;
      if (!code || crashed) return;
      const [left, isTyped] = [code.language, isBegun(this.#shown) && !code.holdsStarter];
      const stays = isTyped && code.isMeantAs(language);
      chooseLanguage(language);
      changeAnswers(this.#key, (stored) => {
        const earlier = stored.aside.find((version) => code.languageOf(version) === language);
        const blank = { seed: stored.current.seed, answers: [] };
        stored.replace(stays ? { ...stored.current, language } : (earlier ?? blank));
      });
      if (stays) setText(this.#remark, `Your code is now read as ${labelOf(language)}.`);
      else if (isTyped) setText(this.#remark, `Your ${labelOf(left)} is kept. Choose it again to go back to it.`);
    }

    /** A page that has a file of its own, such as a hand-in, saves that instead. */
    #save(): void {
      const event = new Event("dt-save", { bubbles: true, composed: true, cancelable: true });
      if (this.dispatchEvent(event)) saveToFile(this.#prefix);
    }

    /** The button that was pressed may go, so the focus moves to what it brought back. */
    #travel(change: (answers: Answers) => void): void {
      changeAnswers(this.#key, change);
      this.#view?.focus();
    }

    /** Other numbers, if the student may have them. */
    #newSeed(): number | undefined {
      const keepsSeed = this.#view?.code !== undefined || this.#setSeed !== undefined;
      return keepsSeed || crashed ? undefined : anotherSeed(this.#item, this.#seed);
    }

    #startAgain(): void {
      const seed = this.#newSeed() ?? this.#shown.seed;
      changeAnswers(this.#key, (answers) => answers.replace({ seed, answers: [] }));
      this.#restart.focus();
    }
  }
  reflect(Element.prototype, attributes);
  return Element;
}
