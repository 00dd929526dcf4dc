// The reader's one choice of programming language, which listings, figures and exercises all follow.

import type { Language } from "#code";
import { recall, remember } from "./storage.ts";

const EVENT = "dt-language";
const CHOICE = Symbol.for(EVENT);

/** A page may have several of dtlab's scripts, and no storage, so the choice is held where they all find it. */
function held(): { name: string | null } {
  const page = globalThis as { [CHOICE]?: { name: string | null } };
  page[CHOICE] ??= { name: recall("language") };
  return page[CHOICE];
}

/** The name that a language has in listings and in storage. */
export function listingName(language: Language): string {
  return language === "c" ? "cpp" : language;
}

/** The listing name of the reader's language, if they have chosen one. */
export function chosenListing(): string | null {
  return held().name;
}

export function chooseListing(name: string): void {
  held().name = name;
  remember("language", name);
  dispatchEvent(new Event(EVENT));
}

/** Calls `listener` each time that the reader chooses, also if they choose the same again. */
export function onChoice(listener: () => void, signal?: AbortSignal): void {
  addEventListener(EVENT, listener, { signal });
}
