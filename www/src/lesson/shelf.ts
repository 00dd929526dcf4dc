// The lessons that the builder keeps in this browser. Their keys have no colon, so erasing a student's work spares them.

import { recallObject, remember } from "../storage.ts";
import type { Block, Lesson } from "./format.ts";

const INDEX = "lessons";

/** `key` tells a block from the others for as long as it is being built. */
export type Keyed<Kind extends Block = Block> = Kind & { key: string };

export interface Draft extends Lesson {
  blocks: Keyed[];
}

export function shelfKey(id: string): string {
  return `lesson-${id}`;
}

export function readDraft(stored: unknown): Draft | undefined {
  const { id, title, passMark, showsSolutions, blocks } = Object(stored);
  const isWhole = typeof id === "string" && typeof title === "string" && Array.isArray(blocks);
  return isWhole ? { id, title, passMark, showsSolutions, blocks } : undefined;
}

function ids(): string[] {
  const { ids } = recallObject(INDEX);
  return Array.isArray(ids) ? ids : [];
}

/** Stores a lesson with its earlier versions, or with null removes it. */
export function shelve(id: string, stored: string | null): void {
  remember(shelfKey(id), stored);
  const others = ids().filter((other) => other !== id);
  remember(INDEX, JSON.stringify({ ids: stored === null ? others : [id, ...others] }));
}

/** The one that was changed last comes first. */
export function keptLessons(): Draft[] {
  const lessons = ids().flatMap((id) => readDraft(recallObject(shelfKey(id))) ?? []);
  return lessons.filter(({ title, blocks }) => title || blocks.length > 0);
}
