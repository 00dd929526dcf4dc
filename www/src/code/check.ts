// <dt-check>: paste code or drop a folder, and see whether it plays the same at every frame rate.

import {
  type CheckOptions,
  type CheckResult,
  Checkup,
  check,
  type Language,
  languages,
  type ProjectResult,
} from "#code";
import projectCss from "../../styles/project.css";
import { CRASH_MESSAGE, crashed, crashes, noteError } from "../crash.ts";
import { button, h, menu, setText } from "../dom.ts";
import { download } from "../download.ts";
import { adoptEarlyProperties } from "../properties.ts";
import { isSaved, recall, watch } from "../storage.ts";
import { borrowedDraft, type Draft, Drafts, draftKey } from "../work/draft.ts";
import { Assumptions } from "./assumptions.ts";
import { CheckView } from "./check-view.ts";
import { Editor, type LineMark } from "./editor.ts";
import { EXAMPLES } from "./examples.ts";
import type { Edit } from "./fields.ts";
import { findingMarks, repairMarks } from "./findings.ts";
import { Keeping } from "./keeping.ts";
import { languageNamed } from "./language.ts";
import { growInPlace, isNear, onNear } from "./near.ts";
import { panel } from "./panel.ts";
import { ProjectPane } from "./project-pane.ts";

export interface CheckElement extends HTMLElement {
  readonly ready: Promise<void>;
  /** The code in the box. Setting it checks it at once, and leaves the reader's stored draft alone. */
  code: string;
  /** The unit of dt, and the language, which is empty while it is inferred. */
  readonly unit: string;
  readonly language: string;
  /** What `check()` returned for it, unless it was refused. */
  readonly result: CheckResult | undefined;
  /** What `checkProject()` would return for the folder that is on show, once it has been checked. */
  readonly project: ProjectResult | undefined;
}

/** Milliseconds from the last key to the check. */
const PAUSE = 120;

const UNITS: [string, string][] = [
  ["s", "dt in seconds"],
  ["ms", "dt in ms"],
];

/** The verdict on some code in words, unless the code is refused. */
function summaryOf(options: CheckOptions): string | undefined {
  try {
    return check(options).summary;
  } catch (error) {
    if (error instanceof WebAssembly.RuntimeError) throw error;
    return undefined;
  }
}

export function checkClass(): CustomElementConstructor {
  return class extends HTMLElement implements CheckElement {
    static observedAttributes = ["code", "unit", "language", "trial", "course"];

    readonly ready = Promise.resolve();
    #result: CheckResult | undefined;
    /** The code is not checked yet, because the reader is screens away. */
    #isWaiting = false;
    #drafts: Drafts | undefined;
    #timer: ReturnType<typeof setTimeout> | undefined;
    #connection: AbortController | undefined;
    readonly #editor = new Editor("Your update code", (edit) => this.#typed(edit));
    readonly #assumptions = new Assumptions(() => this.#typed("typing"));
    readonly #view = new CheckView({
      goTo: (line) => this.#editor.select(line),
      apply: (code, fix) => this.#apply(code, fix),
      course: () => this.getAttribute("course"),
    });
    readonly #keeping = new Keeping({
      save: () => download("dtlab-code.txt", "text/plain", this.code),
      bringBack: (index) => this.#travel((drafts) => drafts.replace(this.#ownAside[index] ?? drafts.current)),
      erased: () => this.#editor.field.focus(),
    });
    readonly #examples = menu("Classic bugs", [
      ["", "Try a classic bug…"],
      ...Object.keys(EXAMPLES).map((name): [string, string] => [name, name]),
    ]);
    readonly #language = menu("Language", [["", "Any language"], ...languages()]);
    readonly #unit = menu("Unit of dt", UNITS);
    readonly #undo = button("Undo", () => this.#travel((drafts) => drafts.undo()));
    readonly #redo = button("Redo", () => this.#travel((drafts) => drafts.redo()));
    readonly #badAttributes = h("div");
    readonly #paste = h("div", { class: "paste" });
    readonly #project = new ProjectPane(this.#paste, {
      course: () => this.getAttribute("course"),
      run: (code, language) => {
        this.#change((drafts) => drafts.borrow({ ...borrowedDraft(code), language }));
        this.#editor.field.focus();
      },
    });

    constructor() {
      super();
      const element = panel(this, "check", projectCss);
      element.ariaLabel = "Frame-rate checker";
      element.append(this.#paste);
      this.#project.takeDrops(element);
      this.#paste.append(
        this.#project.offer,
        h("div", { class: "row" }, this.#examples, this.#language, this.#unit, this.#undo, this.#redo),
        this.#badAttributes,
        this.#editor.element,
        this.#keeping.notice,
        ...this.#view.elements,
        this.#assumptions.element,
        this.#view.details,
        this.#keeping.element,
      );
      this.#examples.addEventListener("change", () => {
        const code = EXAMPLES[this.#examples.value];
        if (code !== undefined) this.#change((drafts) => drafts.borrow(borrowedDraft(code)));
      });
      for (const select of [this.#language, this.#unit]) {
        select.addEventListener("change", () =>
          this.#change((drafts) => Object.assign(drafts.current, { language: this.language, unit: this.unit })),
        );
      }
    }

    connectedCallback(): void {
      this.dataset.lmSuppressShortcuts = "true";
      this.#connection = new AbortController();
      const { signal } = this.#connection;
      for (const start of ["check:", "trial:check:"]) watch(start, () => this.#follow(), signal);
      crashes.addEventListener("crash", () => this.#view.show(this.code, { problem: CRASH_MESSAGE }), {
        signal,
      });
      onNear(this, () => growInPlace(this, () => this.#catchUp()), signal);
      addEventListener("beforeprint", () => this.#catchUp(), { signal });
      this.#view.easel.picture.connect();
      adoptEarlyProperties(this, ["code"]);
      if (this.#drafts) this.#follow();
      else this.#open();
    }

    disconnectedCallback(): void {
      this.#connection?.abort();
      this.#project.cancel();
      this.#view.easel.picture.disconnect();
    }

    attributeChangedCallback(): void {
      if (this.#drafts) this.#open();
    }

    get code(): string {
      return this.#editor.value;
    }

    set code(code: string) {
      this.#project.close();
      this.#change((drafts) => drafts.borrow({ ...this.#fresh(code ?? ""), borrowed: true }));
    }

    get result(): CheckResult | undefined {
      this.#catchUp();
      return this.#result;
    }

    get project(): ProjectResult | undefined {
      return this.#project.result;
    }

    get unit(): string {
      return this.#unit.value;
    }

    get language(): string {
      return this.#language.value;
    }

    get #ownAside(): Draft[] {
      return this.#drafts?.aside.filter(({ borrowed }) => !borrowed) ?? [];
    }

    /** `code` with the settings that the page gives new code. */
    #fresh(code: string): Draft {
      this.#badAttributes.replaceChildren();
      const choice = (attribute: string, choices: [string, string][]): string | undefined => {
        const [given, names] = [this.getAttribute(attribute)?.trim().toLowerCase(), choices.map(([name]) => name)];
        if (!given || names.includes(given)) return given;
        const message = `${attribute} must be one of ${names.join(", ")}, not "${given}".`;
        this.#badAttributes.append(h("p", { class: "notice", role: "alert" }, message));
        return undefined;
      };
      return {
        code,
        language: choice("language", languages()) ?? "",
        unit: choice("unit", UNITS) || "s",
        overrides: {},
      };
    }

    #read(): Drafts {
      const given = this.getAttribute("code");
      const key = (this.hasAttribute("trial") ? "trial:" : "") + draftKey(this.id, given);
      const fresh = this.#fresh(given ?? "");
      const isSetUp = given !== null || fresh.language !== "" || fresh.unit !== "s";
      return new Drafts(key, isSetUp ? fresh : borrowedDraft(Object.values(EXAMPLES)[0] ?? ""));
    }

    #open(): void {
      this.#drafts = this.#read();
      this.#examples.value = "";
      this.#isWaiting = true;
      this.#show(this.#drafts);
      if (isNear(this)) this.#catchUp();
    }

    #catchUp(): void {
      if (this.#isWaiting) this.#check();
    }

    /** Takes up what another tab has stored, or an erasing. */
    #follow(): void {
      if (this.#drafts?.isStale) this.#open();
    }

    #change(change: (drafts: Drafts) => void): void {
      this.#drafts ??= this.#read();
      change(this.#drafts);
      this.#drafts.save();
      this.#show(this.#drafts);
      this.#check();
    }

    /** The unit, the language and the assumed values belong to the code, so other code starts without them, and earlier code has its own again. */
    #typed(edit: Edit): void {
      const drafts = this.#drafts as Drafts;
      const overrides = Object.fromEntries(this.#assumptions.overrides);
      const typed = { code: this.code, language: this.language, unit: this.unit, overrides };
      const earlier = edit === "typing" ? undefined : this.#ownAside.find(({ code }) => code === typed.code);
      const other = earlier ?? (edit === "replacement" ? this.#fresh(typed.code) : undefined);
      if (other || edit === "cut") drafts.replace(other ?? typed);
      else drafts.current = typed;
      drafts.save();
      if (other) this.#show(drafts);
      else this.#showKept(drafts);
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#check(), PAUSE);
    }

    #apply(code: string, fix: string): void {
      // The code may have been edited in the moment before the next check.
      if (this.code !== code) {
        this.#check();
        return;
      }
      this.#change((drafts) => drafts.replace({ ...drafts.current, code: fix }));
      const changes = repairMarks(code, fix);
      this.#markCode(this.result, changes);
      // Each of these scrolls as little as it can, so the last has its way on a screen too small for all three.
      this.#undo.focus();
      this.#view.verdict.scrollIntoView({ block: "nearest" });
      if (changes[0]) this.#editor.reveal(changes[0].line, changes[0].column);
    }

    #travel(change: (drafts: Drafts) => void): void {
      this.#change(change);
      // The button that was pressed may just have gone.
      if (!this.shadowRoot?.querySelector(":focus:enabled:not([hidden])"))
        (this.#undo.disabled ? this.#redo : this.#undo).focus();
    }

    #show(drafts: Drafts): void {
      const { code, language, unit, overrides } = drafts.current;
      this.#editor.value = code;
      this.#language.value = [...this.#language.options].some(({ value }) => value === language) ? language : "";
      this.#unit.value = unit;
      this.#assumptions.reset(overrides);
      this.#showKept(drafts);
    }

    #showKept({ current, past, others, key }: Drafts): void {
      if (!current.borrowed) this.#examples.value = "";
      this.#undo.disabled = past.length === 0;
      this.#redo.hidden = others.length === 0;
      const versions = this.#ownAside.map(({ code }) => code);
      this.#keeping.show({ hasWork: recall(key) !== null, isSaved: isSaved(key), versions });
      this.dispatchEvent(
        new CustomEvent("dt-change", { detail: { name: "code", value: current.code }, bubbles: true, composed: true }),
      );
    }

    #check(): void {
      clearTimeout(this.#timer);
      this.#isWaiting = false;
      const { code, language, unit } = this;
      const options = { code, language: (language || undefined) as Language, unit } as CheckOptions;
      try {
        let checkup = new Checkup(options);
        this.#result = checkup.result();
        const corrections = this.#assumptions.correct(this.#result);
        if (corrections) {
          checkup.free();
          checkup = new Checkup({ ...options, ...corrections });
          this.#result = checkup.result();
        }
        const result = code.trim() ? this.#result : undefined;
        const afterRepair = result?.fix && summaryOf({ ...options, ...corrections, code: result.fix });
        this.#view.show(code, { checkup, result, afterRepair });
      } catch (error) {
        noteError(error);
        this.#result = undefined;
        this.#view.show(code, { problem: crashed ? CRASH_MESSAGE : (error as Error).message });
      }
      this.#markCode(code.trim() ? this.#result : undefined);
    }

    #markCode(result: CheckResult | undefined, changes: LineMark[] = []): void {
      const [inferred, ...named] = this.#language.options;
      const label = !this.language && named.find(({ value }) => value === result?.language)?.text;
      setText(inferred as Element, label ? `Read as ${label}` : "Any language");
      this.#editor.language = languageNamed(this.language || result?.language) ?? this.#editor.language;
      const faults = result ? findingMarks(result) : [];
      // A changed line shows a finding only if that is still a fault or a doubt.
      const marks = [...faults, ...changes, ...faults.filter(({ role }) => role !== "velocity")];
      this.#editor.mark([...new Map(marks.map((mark) => [mark.line, mark])).values()]);
    }
  };
}
