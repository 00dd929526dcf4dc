// `cmi.suspend_data`: the format's version, and for each exercise its seed, 1 if solved, and any typed numbers.

import type { Work } from "../work/answers.ts";

export type Works = Record<string, Work>;

type Entry = [name: string, [seed: number, solved: number, ...answers: string[]]];

const LONGEST = 4096;
/** The field is short, so only what looks like a typed number goes in. Code stays in the browser. */
const NUMBER = /^[\p{L}\p{N}\p{Zs}.,/+*^=~≈×−⁻·-]{0,40}$/u;

function written(entries: Entry[]): string {
  return JSON.stringify({ v: 1, e: Object.fromEntries(entries) });
}

/** Whether there is room to say, of all these together, that they are solved. */
export function canSuspend(seeds: [name: string, seed: number][]): boolean {
  return written(seeds.map(([name, seed]) => [name, [seed, 1]])).length <= LONGEST;
}

/** What is solved always goes in. Typed numbers follow while there is room, those that are right first. */
export function suspend(works: Works): string {
  const entries = Object.entries(works).map(([name, { seed, solved }]): Entry => [name, [seed, Number(solved)]]);
  let room = LONGEST - written(entries).length;
  for (const [name, entry] of entries.toSorted(([, one], [, other]) => other[1] - one[1])) {
    const { answers } = works[name] as Work;
    const length = JSON.stringify(answers).length - 1;
    if (length > room || answers.length > 4 || !answers.every((answer) => NUMBER.test(answer))) continue;
    entry.push(...answers);
    room -= length;
  }
  return written(entries);
}

export function resume(text: string): Works {
  try {
    const entries: Entry[] = Object.entries(JSON.parse(text).e);
    return Object.fromEntries(
      entries.map(([name, [seed, solved, ...answers]]) => [name, { seed, answers, solved: solved === 1 }]),
    );
  } catch {
    return {};
  }
}
