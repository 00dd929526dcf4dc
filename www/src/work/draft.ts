// What a reader has put into the checker or a figure's editor, and where it is kept.

import { recall, recallObject, remember, shortHash } from "../storage.ts";
import { type Kind, Versions } from "./versions.ts";

export interface Draft {
  code: string;
  /** Empty if it is to be inferred. */
  language: string;
  unit: string;
  /** What the reader has said of assumed names: a number as typed, or a kind of input. */
  overrides: Record<string, string>;
  /** It is an example, or a script put it there, and the reader has not typed in it. Such a draft is never stored. */
  borrowed?: true;
}

const DRAFTS: Kind<Draft> = {
  read(stored) {
    const { code, language, unit, overrides } = Object(stored);
    if (typeof code !== "string") return undefined;
    const texts = Object.entries(Object(overrides)).map(([name, text]) => [name, String(text)]);
    return {
      code,
      language: String(language ?? ""),
      unit: unit === "ms" ? unit : "s",
      overrides: Object.fromEntries(texts),
    };
  },
  text: ({ code }) => (code.trim() ? code : ""),
};

export function borrowedDraft(code: string): Draft {
  return { code, language: "", unit: "s", overrides: {}, borrowed: true };
}

/** Work that began from a teacher's code is kept apart from the reader's own, and from other teachers'. */
export function draftKey(id: string, given: string | null, kind = "check"): string {
  return given === null ? `${kind}:${id}` : `${kind}:${id}:${shortHash(given)}`;
}

/** One box's drafts. They run ahead of what is stored while a borrowed one is on show. */
export class Drafts extends Versions<Draft> {
  readonly key: string;
  /** What was stored when these were last read or written. */
  #seen: string | null;

  constructor(key: string, blank: Draft) {
    super(DRAFTS, recallObject(key), blank);
    this.key = key;
    this.#seen = recall(key);
  }

  /** Something else has written to the key since. */
  get isStale(): boolean {
    return recall(this.key) !== this.#seen;
  }

  /** Shows code that is not the reader's, in place of any other such code. */
  borrow(draft: Draft): void {
    this.replace(draft);
    this.retain(({ borrowed }) => !borrowed);
  }

  save(): void {
    if (this.current.borrowed) return;
    if (this.isStale) {
      const theirs = new Drafts(this.key, this.current);
      this.offer([...theirs.aside.reverse(), theirs.current]);
    }
    this.#seen = JSON.stringify(this, (_, value) =>
      Array.isArray(value) ? value.filter(({ borrowed }: Draft) => !borrowed) : value,
    );
    remember(this.key, this.#seen);
  }
}
