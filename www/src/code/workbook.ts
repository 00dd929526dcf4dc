// A reader's code for one figure, in whichever languages they have written it.

import { figureStarter, type Language } from "#code";
import { recall } from "../storage.ts";
import { type Draft, Drafts } from "../work/draft.ts";
import type { Edit } from "./fields.ts";
import { DEFAULT_LANGUAGE, languageNamed } from "./language.ts";
import { readsAs, type Source } from "./runner.ts";

function draftOf({ code, language }: Source): Draft {
  return { code, language, unit: "s", overrides: {} };
}

/** Keys that are less than so many milliseconds apart are undone together. */
const BURST = 1000;
/** The most edits that Undo goes back through. */
const MOST_EDITS = 100;

export class Workbook {
  readonly drafts: Drafts;
  readonly #tag: string;
  /** What the page gave the figure in place of the lesson's lines. */
  readonly #given: Source | undefined;
  /** How things stood before each edit since the code was last put in the box. These are not stored. */
  #edits: Pick<Drafts, "current" | "past">[] = [];
  /** When the code in the box was typed, if it was. */
  #typedAt: number | undefined;

  /** It opens at what the reader has written, and otherwise at the lesson's lines in `language`. */
  constructor(key: string, tag: string, language: Language, given?: string) {
    this.#tag = tag;
    this.#given = given === undefined ? undefined : { code: given, language };
    this.drafts = new Drafts(key, draftOf(this.lesson(language)));
    if (this.isUntouched && this.source.language !== language) this.#turnTo(language);
  }

  get source(): Source {
    const { code, language } = this.drafts.current;
    return { code, language: languageNamed(language) ?? DEFAULT_LANGUAGE };
  }

  get isUntouched(): boolean {
    const { code, language } = this.source;
    return code === this.lesson(language).code;
  }

  get canUndo(): boolean {
    return this.#edits.length > 0 || this.drafts.past.length > 0;
  }

  /** The reader's other versions, the likeliest to be wanted first. */
  get aside(): Draft[] {
    return this.drafts.aside.filter(({ borrowed }) => !borrowed);
  }

  /** The page's code cannot be translated, so in a language in which it means nothing the figure's own lines stand in. */
  lesson(language: Language): Source {
    const given = this.#given;
    const fits = given && (given.language === language || readsAs(this.#tag, given.code, language));
    return { code: fits ? given.code : figureStarter(this.#tag, language), language };
  }

  type(code: string, edit: Edit): void {
    const typed = draftOf({ code, language: this.source.language });
    const [{ current, past }, now] = [this.drafts, Date.now()];
    const goesOn = edit === "typing" && now - (this.#typedAt ?? 0) < BURST;
    const edits = goesOn ? this.#edits : [...this.#edits, { current, past: [...past] }].slice(-MOST_EDITS);
    if (edit === "typing") this.drafts.current = typed;
    else this.#replace(typed);
    [this.#edits, this.#typedAt] = [edits, now];
    this.drafts.save();
  }

  /** Shows code that is not the reader's. Nothing is stored unless they go on to change it. */
  borrow(source: Source): void {
    const { code, language } = this.source;
    if (source.code !== code || source.language !== language) this.#replace({ ...draftOf(source), borrowed: true });
  }

  startAgain(): void {
    this.bringBack(draftOf(this.lesson(this.source.language)));
  }

  bringBack(draft: Draft): void {
    this.#replace(draft);
    this.#save();
  }

  undo(): void {
    const { drafts, isUntouched } = this;
    const left = drafts.current;
    const before = this.#edits.pop();
    if (before) Object.assign(drafts, before);
    else drafts.undo();
    // The latest text is kept, but not each step on the way back, which would crowd out other versions.
    if (before) drafts.offer(this.#typedAt === undefined ? [] : [left]);
    this.#typedAt = undefined;
    if (isUntouched) drafts.retain((draft) => draft !== left);
    this.#save();
  }

  /**
   * Code that was pasted in before its language was chosen stays. Any other waits until its own is chosen again.
   * Returns whether the reader's code was put aside.
   */
  choose(language: Language): boolean {
    const { code, language: before } = this.source;
    if (language === before) return false;
    const wasPasted = !this.isUntouched && !readsAs(this.#tag, code, before) && readsAs(this.#tag, code, language);
    const isPutAside = !this.isUntouched && !wasPasted && code.trim() !== "";
    this.#forgetEdits();
    if (wasPasted) this.drafts.current.language = language;
    else this.#turnTo(language);
    this.#save();
    return isPutAside;
  }

  #forgetEdits(): void {
    [this.#edits, this.#typedAt] = [[], undefined];
  }

  #turnTo(language: Language): void {
    const { drafts } = this;
    const left = this.isUntouched ? [] : [drafts.current];
    drafts.current = drafts.others.findLast((draft) => draft.language === language) ?? draftOf(this.lesson(language));
    drafts.offer(left);
  }

  /** The lesson's lines are always to be had, so they are not kept as a version. */
  #replace(draft: Draft): void {
    this.#forgetEdits();
    if (this.isUntouched) this.drafts.current = draft;
    this.drafts.replace(draft);
  }

  /** A reader who has written nothing has nothing stored. */
  #save(): void {
    if (!this.isUntouched || recall(this.drafts.key) !== null) this.drafts.save();
  }
}
