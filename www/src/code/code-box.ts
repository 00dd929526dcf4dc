// The answer to an exercise in code: its editor, its language, its mark and its picture.

import { type CodeMark, type CodeTask, type Drawing, type Language, languages } from "#code";
import { button, h, menu, setText } from "../dom.ts";
import type { Attempt } from "../work/answers.ts";
import type { Easel } from "./easel.ts";
import { Editor } from "./editor.ts";
import { showMark } from "./feedback.ts";
import type { Edit } from "./fields.ts";
import { DEFAULT_LANGUAGE, languageNamed } from "./language.ts";
import { Playing } from "./playing.ts";

const DESCRIPTION = "What the code does at several frame rates, beside the target.";

interface Handlers {
  edited(edit: Edit): void;
  checked(): void;
  picked(language: Language): void;
}

export function labelOf(language: Language): string {
  return new Map(languages()).get(language) ?? language;
}

/** Throws if an attribute names a language that is not one of the menu's. */
export function checkLanguage(text: string | null): void {
  if (!text?.trim() || languageNamed(text)) return;
  throw new Error(`language must be one of ${[...new Map(languages()).keys()].join(", ")}, not "${text}".`);
}

export class CodeBox {
  /** What goes above the row of buttons, at its end, and below it. */
  readonly above: HTMLElement[];
  readonly controls: HTMLElement[];
  readonly below: HTMLElement[];
  readonly solution = h("pre", { class: "diff" });
  /** Its game, if it is the bug hunt. */
  readonly playing: Playing | undefined;
  readonly #menu = menu("Language", languages());
  readonly #feedback = h("p", { role: "status" });
  readonly #offer = h("div", { class: "row", hidden: true });
  readonly #editor: Editor;
  readonly #task: CodeTask;
  readonly #easel: Easel;
  readonly #preferred: () => Language | undefined;
  readonly #handlers: Handlers;
  /** The language that the code is held to. With none it may be in any, and the menu shows the likeliest. */
  #firm: Language | undefined;
  #isFilled = false;

  constructor(task: CodeTask, easel: Easel, preferred: () => Language | undefined, handlers: Handlers) {
    [this.#task, this.#easel, this.#preferred, this.#handlers] = [task, easel, preferred, handlers];
    this.#editor = new Editor("Your code", (edit) => {
      if (edit === "replacement" && !preferred()) this.#firm = undefined;
      this.#showMark(undefined);
      this.playing?.outdate();
      handlers.edited(edit);
    });
    this.#editor.field.addEventListener(
      "keydown",
      ({ key, ctrlKey, metaKey }) => key === "Enter" && (ctrlKey || metaKey) && handlers.checked(),
    );
    this.#menu.className = "language";
    this.#menu.addEventListener("change", () => handlers.picked(this.#menu.value as Language));
    const playing = task.isGame ? new Playing(easel, () => task.game(this.#editor.value, this.#firm)) : undefined;
    this.playing = playing;
    this.above = playing ? [playing.element, this.#editor.element] : [this.#editor.element];
    this.controls = playing ? [button("Hint", () => this.#hint()), this.#menu] : [this.#menu];
    this.below = [this.#feedback, this.#offer, ...(playing?.hunting.elements ?? [easel.picture.element])];
  }

  /** The one that the menu shows. */
  get language(): Language {
    return this.#editor.language;
  }

  get typed(): Omit<Attempt, "seed"> {
    return { answers: [this.#editor.value], ...(this.#firm && { language: this.#firm }) };
  }

  get holdsStarter(): boolean {
    return this.#editor.value === this.#task.starter(this.language);
  }

  languageOf({ answers: [code = ""], language }: Attempt): Language {
    return languageNamed(language) ?? this.#task.languageOf(code);
  }

  /** Whether the code looks to have been written in `language`, whatever the menu has said. */
  isMeantAs(language: Language): boolean {
    const [task, code] = [this.#task, this.#editor.value];
    if (task.reads(code, this.language)) return task.languageOf(code) === language && task.reads(code, language);
    return task.languageOf(code) === language || task.reads(code, language);
  }

  focus(): void {
    this.#editor.field.focus();
  }

  /** Shows `code`, or with none the starter, unless it is there already. Returns whether it did. */
  fill(code: string | undefined, language: string | undefined): boolean {
    if (!this.put(code, language)) return false;
    const [text, firm] = [this.#editor.value, this.#firm];
    if (this.playing) this.playing.show(() => this.#attempt(() => {}));
    else this.#easel.showSoon(() => this.#task.preview(text, firm), DESCRIPTION);
    return true;
  }

  /** As `fill`, but with no picture, for code that is about to be checked. */
  put(code: string | undefined, language: string | undefined): boolean {
    const firm = code === undefined ? this.#preferred() : languageNamed(language);
    const text = code ?? this.#task.starter(firm ?? DEFAULT_LANGUAGE);
    if (this.#isFilled && text === this.#editor.value && firm === this.#firm) {
      this.#menu.value = this.language;
      return false;
    }
    [this.#isFilled, this.#firm, this.#editor.value] = [true, firm, text];
    this.#showLanguage(firm ?? (code === undefined ? DEFAULT_LANGUAGE : this.#task.languageOf(code)));
    this.#showMark(undefined);
    return true;
  }

  /** Marks the code, and plays the first scenario that it fails. */
  check(): boolean {
    const shown = this.language;
    const correct = this.#attempt((mark, draw) => {
      const note = mark.language === shown ? "" : ` It was read as ${labelOf(mark.language)}.`;
      this.#showLanguage(mark.language);
      if (mark.correct) this.#firm = mark.language;
      this.#showMark({ ...mark, message: mark.message + note });
      if (!this.playing) this.#easel.show(draw(), DESCRIPTION);
    });
    if (this.playing) this.playing.replay();
    else this.#easel.play();
    return correct;
  }

  /** Marks code that was stored. If the exercise `isSolved`, only a tick is shown. */
  mark(isSolved: boolean): boolean {
    return this.#attempt((mark) => this.#showMark(mark.correct || !isSolved ? mark : undefined));
  }

  #attempt(show: (mark: CodeMark, draw: () => Drawing) => void): boolean {
    const attempt = this.#task.attempt(this.#editor.value, this.#firm);
    const mark = attempt.mark();
    show(mark, () => attempt.drawing());
    attempt.free();
    this.playing?.hunting.tally(mark);
    return mark.correct;
  }

  /** A hint is no answer, so nothing is stored. Code that has none to give gets its mark instead. */
  #hint(): void {
    this.#attempt((mark) => {
      if (mark.hints.length > 0) this.playing?.hunting.hint(mark.hints);
      else this.#handlers.checked();
    });
  }

  #showLanguage(language: Language): void {
    this.#editor.language = language;
    this.#menu.value = language;
    setText(this.solution, this.#task.solution(language));
  }

  #showMark(mark: CodeMark | undefined): void {
    const { faults = [], doubts = [], message = "", offer } = mark ?? {};
    showMark(this.#feedback, mark);
    this.#editor.report(faults, doubts, message);
    this.#offer.hidden = !offer;
    if (offer) this.#offer.replaceChildren(button(`Check it as ${labelOf(offer)}`, () => this.#checkAs(offer)));
  }

  #checkAs(language: Language): void {
    this.#firm = language;
    this.#showLanguage(language);
    this.#handlers.checked();
    this.focus();
  }
}
