// The steps of checking a folder: list it, read the files that are wanted, and judge each game in it.

import type { Language, ProjectResult } from "#code";
import { type Entry, type Folder, textOf } from "./folder.ts";
import { type Ask, startSurvey } from "./survey.ts";

export interface Checked {
  result: ProjectResult;
  /** Each file as it was read, by its path. */
  sources: Map<string, { code: string; language: Language }>;
}

export interface Progress {
  step: "listing" | "reading" | "checking";
  /** Files. While it lists them there is no total. */
  done: number;
  total: number;
}

/** Reading a file is mostly waiting, so this many are read at once. */
const READERS = 8;

/** Its text, unless it is too large or cannot be read, which the survey then notes. */
async function read({ path, open }: Entry, place: number, ask: Ask): Promise<string | undefined> {
  const file = await open().catch(() => undefined);
  if (file && !(await ask("admits", place, file.size))) return undefined;
  const code = file && (await textOf(file).catch(() => undefined));
  await (code === undefined ? ask("fail", path) : ask("add", place, code));
  return code;
}

/** Abort `signal` to cancel, and in any case once it has ended, to free the survey. */
export async function checkFolder(
  folder: Folder,
  signal: AbortSignal,
  onProgress: (progress: Progress) => void,
): Promise<Checked> {
  const ask = await startSurvey(signal);
  const entries = await folder.list(ask, signal, (done) => onProgress({ step: "listing", done, total: 0 }));
  const paths = entries.map(({ path }) => path);
  const wanted = await ask("plan", paths);

  const sources: Checked["sources"] = new Map();
  const queue = wanted.entries();
  let done = 0;
  const readOn = async (): Promise<void> => {
    for (const [place, [index, language]] of queue) {
      const entry = entries[index] as Entry;
      const code = await read(entry, place, ask);
      if (code !== undefined) sources.set(entry.path, { code, language });
      onProgress({ step: "reading", done: ++done, total: wanted.length });
    }
  };
  await Promise.all(Array.from({ length: READERS }, readOn));

  for (let left = sources.size; left > 0; left = await ask("step"))
    onProgress({ step: "checking", done: sources.size - left, total: sources.size });
  return { result: await ask("finish"), sources };
}
