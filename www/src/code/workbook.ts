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

export class Workbook {
  readonly drafts: Drafts;
  readonly #tag: string;
  /** What the page gave the figure in place of the lesson's lines. */
  readonly #given: Source | undefined;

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
    if (edit === "typing") this.drafts.current = typed;
    else this.#replace(typed);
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
    drafts.undo();
    if (isUntouched) drafts.retain((draft) => draft !== left);
    this.#save();
  }

  /** Code that was pasted in before its language was chosen stays. Any other waits until its own is chosen again. */
  choose(language: Language): void {
    const { code, language: before } = this.source;
    if (language === before) return;
    const wasPasted = !this.isUntouched && !readsAs(this.#tag, code, before) && readsAs(this.#tag, code, language);
    if (wasPasted) this.drafts.current.language = language;
    else this.#turnTo(language);
    this.#save();
  }

  #turnTo(language: Language): void {
    const { drafts } = this;
    const left = this.isUntouched ? [] : [drafts.current];
    drafts.current = drafts.others.findLast((draft) => draft.language === language) ?? draftOf(this.lesson(language));
    drafts.offer(left);
  }

  /** The lesson's lines are always to be had, so they are not kept as a version. */
  #replace(draft: Draft): void {
    if (this.isUntouched) this.drafts.current = draft;
    this.drafts.replace(draft);
  }

  /** A reader who has written nothing has nothing stored. */
  #save(): void {
    if (!this.isUntouched || recall(this.drafts.key) !== null) this.drafts.save();
  }
}
