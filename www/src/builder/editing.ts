// One lesson as it is being built. Every change is stored at once, with the versions that Undo goes back through.

import { type Block, type Lesson, newLessonId, writeLesson } from "../lesson/format.ts";
import { type Draft, type Keyed, readDraft, shelfKey, shelve } from "../lesson/shelf.ts";
import { isSaved, recall, recallObject } from "../storage.ts";
import { type Kind, Versions } from "../work/versions.ts";

/** The most characters of earlier versions that are stored. The browser's room is shared with the reader's own work. */
const STORED_HISTORY = 80_000;
/** Milliseconds of quiet after which typing is another step to undo. */
const PAUSE = 2000;

const DRAFTS: Kind<Draft> = { read: readDraft, text: (draft) => JSON.stringify(draft) };

export function keyed<Kind extends Block>(block: Kind): Keyed<Kind> {
  return { ...block, key: newLessonId() };
}

/** The latest of `drafts` that there is room to store, and at least one. */
function latest(drafts: Draft[]): Draft[] {
  let room = STORED_HISTORY;
  const first = drafts.findLastIndex((draft) => {
    room -= DRAFTS.text(draft).length;
    return room < 0;
  });
  return drafts.slice(Math.min(first + 1, drafts.length - 1));
}

export class Editing {
  readonly key: string;
  #versions: Versions<Draft>;
  /** What was stored when this was last read or written. */
  #seen: string | null;
  #typing = { field: "", at: 0 };

  /** Opens what is kept under the lesson's id. If that differs from `lesson`, it is a step back. */
  static of(lesson: Lesson): Editing {
    const draft = { ...lesson, blocks: lesson.blocks.map(keyed) };
    const editing = new Editing(draft);
    editing.change((kept) => (writeLesson(kept) === writeLesson(draft) ? kept : draft));
    return editing;
  }

  constructor(draft: Draft) {
    this.key = shelfKey(draft.id);
    this.#seen = recall(this.key);
    this.#versions = new Versions(DRAFTS, recallObject(this.key), draft);
  }

  get draft(): Draft {
    return this.#versions.current;
  }

  get canUndo(): boolean {
    return this.#versions.past.length > 0;
  }

  get canRedo(): boolean {
    return this.#versions.others.length > 0;
  }

  get isKept(): boolean {
    return isSaved(this.key);
  }

  /** Takes up what another tab has stored since. */
  catchUp(): void {
    if (recall(this.key) === this.#seen) return;
    this.#seen = recall(this.key);
    this.#versions = new Versions(DRAFTS, recallObject(this.key), this.draft);
    this.#typing.field = "";
  }

  /** Changes that follow each other in one `field` are one step. */
  change(make: (draft: Draft) => Draft, field = ""): void {
    this.#step((versions) => {
      const isSameStep = field !== "" && field === this.#typing.field && Date.now() - this.#typing.at < PAUSE;
      if (isSameStep) versions.current = make(versions.current);
      else versions.replace(make(versions.current));
    }, field);
  }

  undo(): void {
    this.#step((versions) => versions.undo());
  }

  redo(): void {
    this.#step((versions) => versions.redo());
  }

  #step(take: (versions: Versions<Draft>) => void, field = ""): void {
    this.catchUp();
    take(this.#versions);
    this.#typing = { field, at: Date.now() };
    const { current, past, others } = this.#versions;
    this.#seen = JSON.stringify({ ...current, past: latest(past), others: latest(others) });
    shelve(current.id, this.#seen);
  }
}
