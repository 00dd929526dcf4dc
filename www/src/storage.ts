// The browser's storage, where it can be had. In a sandbox merely naming it throws, and it may be full.

import { ownerPrefix, UNDER_ID } from "./work/owner.ts";

/** The format's version is in every key. */
const PREFIX = "dtlab:1:";

/** What could not be stored, which then lasts until the page is closed. */
const unsaved = new Map<string, string | null>();
const changes = new EventTarget();
/** A tab that holds unsaved work listens here, since no storage event would tell it of an erase in another. */
let erasures: BroadcastChannel | undefined;

/** A course platform adds the student to keys of work, since computers are shared. */
function workPrefix(): string {
  const student = document.documentElement.dataset.dtlabStudent;
  return student === undefined ? PREFIX : `${PREFIX}student:${student}:`;
}

/** Keys of work have a colon in them, and preferences have none. */
function fullKey(key: string): string {
  return (key.includes(":") ? workPrefix() : PREFIX) + key;
}

/** Stands for `text` in a key. */
export function shortHash(text: string): number {
  return [...text].reduce((hash, letter) => (Math.imul(hash, 31) + letter.charCodeAt(0)) >>> 0, 0);
}

export function recall(key: string): string | null {
  if (unsaved.has(key)) return unsaved.get(key) ?? null;
  try {
    return localStorage.getItem(fullKey(key));
  } catch {
    return null;
  }
}

/** Stores `value`, or with null removes it. */
export function remember(key: string, value: string | null): void {
  try {
    if (value === null) localStorage.removeItem(fullKey(key));
    else localStorage.setItem(fullKey(key), value);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
    if (globalThis.document) erasures ??= Object.assign(new BroadcastChannel(PREFIX), { onmessage: heedErasure });
  }
  changes.dispatchEvent(new CustomEvent("change", { detail: fullKey(key) }));
}

/** The object stored at `key`, or an empty one if there is none or it is corrupt. */
export function recallObject(key: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(recall(key) ?? "{}"));
  } catch {
    return {};
  }
}

/** The keys of this reader's work that start with `start`. Other students' are left out. */
export function workKeys(start = ""): string[] {
  const keys = new Set(unsaved.keys());
  try {
    const prefix = workPrefix();
    for (const key of Object.keys(localStorage)) if (key.startsWith(prefix)) keys.add(key.slice(prefix.length));
  } catch {
    // There is only what is held in memory.
  }
  return [...keys].filter((key) => key.startsWith(start) && key.includes(":") && !key.startsWith("student:")).sort();
}

/** Work under one id goes with the work under none, which may be the same student's. */
function forgetWork(owner: string): void {
  for (const key of workKeys()) if (key.startsWith(owner) || !key.startsWith(UNDER_ID)) remember(key, null);
}

function heedErasure({ data }: MessageEvent): void {
  if (data.reader === workPrefix()) forgetWork(data.owner);
}

/** Removes all of this reader's work, in every tab. With a `student`, work under other ids stays. */
export function eraseWork(student?: string): void {
  const owner = ownerPrefix({ student });
  forgetWork(owner);
  const channel = erasures ?? new BroadcastChannel(PREFIX);
  channel.postMessage({ reader: workPrefix(), owner });
  if (channel !== erasures) channel.close();
}

/** Whether all that was given to keys that start with `start` has really been stored. */
export function isSaved(start: string): boolean {
  return ![...unsaved].some(([key, value]) => key.startsWith(start) && value !== null);
}

/**
 * Calls `listener` when work under keys that start with `start` may have changed, until `signal` aborts.
 * It is told whether this page made the change.
 */
export function watch(start: string, listener: (isLocal: boolean) => void, signal: AbortSignal): void {
  const changed = (key: string | null, isLocal: boolean): void => {
    if (key === null || key.startsWith(fullKey(start))) listener(isLocal);
  };
  changes.addEventListener("change", (event) => changed((event as CustomEvent<string>).detail, true), { signal });
  addEventListener("storage", ({ key }) => changed(key, false), { signal });
  // A page that Back returns to has heard nothing while it was away.
  addEventListener("pageshow", ({ persisted }) => persisted && changed(null, false), { signal });
}
