// Finds the hand-ins among files, folders and zips, and says what is wrong with the rest.

import { isMeantAsLesson } from "../lesson/format.ts";
import { HAND_IN_TOO_LARGE, type HandIn, LARGEST_HAND_IN, readHandIn } from "../lesson/hand-in.ts";
import { readText } from "../upload.ts";
import { studentId } from "../work/owner.ts";
import { DEEPEST_ZIP, LARGEST_ZIP, MOST_FILES, MOST_UNPACKED } from "./limits.ts";
import { type Entry, entriesOf, unpack } from "./zip.ts";

export interface Picked {
  /** With the folders and zips that it is in. */
  path: string;
  file: Blob;
}

export interface Submission {
  path: string;
  /** The student's id, as it is compared. */
  id: string;
  handIn: HandIn;
}

export interface Problem {
  path: string;
  message: string;
}

/** What counts towards the limits. */
export interface Load {
  files: number;
  unpacked: number;
}

export interface Found {
  submissions: Submission[];
  problems: Problem[];
  /** Lessons that were picked by themselves. One in a zip or a folder may be a student's forgery. */
  lessons: { path: string; text: string }[];
  load: Load;
}

export type Report = (done: number, total: number) => void;

/** What operating systems leave in folders. */
const LITTER = /(^|\/)(__MACOSX\/|\._[^/]*$|(\.DS_Store|Thumbs\.db|desktop\.ini)$)/i;
/** Blackboard adds one of these for each attempt. */
const RECEIPT = /_\d{4}(-\d\d){5}\.txt$/;
const ZIP = /\.zip$/i;
const OTHER_ARCHIVE = /\.(7z|rar|tar|tgz|gz)$/i;
/** How many loose files are read at once. */
const BATCH = 50;

function sizeProblem(path: string, size: number): string | undefined {
  if (OTHER_ARCHIVE.test(path)) return "Only zips are opened here. Unpack it, and add what it holds.";
  if (ZIP.test(path)) return size > LARGEST_ZIP ? "It is over 500 MB. Unpack it, and add the folder." : undefined;
  if (size === 0) return "It is empty.";
  return size > LARGEST_HAND_IN ? HAND_IN_TOO_LARGE : undefined;
}

class Search {
  readonly found: Found;
  readonly #report: Report;
  readonly #filesBefore: number;
  #done = 0;

  constructor(load: Load, report: Report) {
    this.found = { submissions: [], problems: [], lessons: [], load: { ...load } };
    [this.#report, this.#filesBefore] = [report, load.files];
  }

  /** `depth` is how many zips they were in. */
  async take(files: Picked[], depth: number): Promise<void> {
    const wanted = files.filter(({ path, file }) => this.#admits(path, file.size));
    const loose = wanted.filter(({ path }) => !ZIP.test(path));
    await Promise.all(
      loose.map((picked) => this.#read(picked).catch((error) => this.#refuse(picked.path, error.message))),
    );
    // One at a time, so that only one is in memory.
    for (const picked of wanted.filter(({ path }) => ZIP.test(path)))
      await this.#open(picked, depth + 1).catch((error) => this.#refuse(picked.path, error.message));
    this.#done += files.length;
    this.#report(this.#done, this.found.load.files - this.#filesBefore);
  }

  #refuse(path: string, message: string): void {
    this.found.problems.push({ path, message });
  }

  #admits(path: string, size: number): boolean {
    if (LITTER.test(path)) return false;
    const problem = sizeProblem(path, size);
    if (problem) this.#refuse(path, problem);
    return !problem;
  }

  async #read({ path, file }: Picked): Promise<void> {
    const text = await readText(file);
    const lesson = isMeantAsLesson(text);
    if (lesson && path.includes("/")) throw new Error("It is a lesson’s text, and not a hand-in.");
    if (lesson) this.found.lessons.push({ path, text });
    if (lesson || (RECEIPT.test(path) && !text.includes("dtlab-hand-in"))) return;
    const handIn = readHandIn(text);
    const id = studentId(handIn.student);
    if (!id) throw new Error("It is damaged: it has no usable student id.");
    this.found.submissions.push({ path, id, handIn });
  }

  async #open({ path, file }: Picked, depth: number): Promise<void> {
    if (depth > DEEPEST_ZIP)
      throw new Error(`It is a zip inside ${DEEPEST_ZIP} others. Unpack it, and add what it holds.`);
    const pathOf = ({ name }: Entry): string => `${path}/${name.replaceAll("\\", "/").normalize()}`;
    let zip: Uint8Array;
    let entries: Entry[];
    try {
      zip = new Uint8Array(await file.arrayBuffer());
      entries = entriesOf(zip).filter((entry) => !pathOf(entry).endsWith("/") && !LITTER.test(pathOf(entry)));
    } catch {
      throw new Error("It is damaged, or is no zip. Download it again.");
    }
    if (entries.length === 0) throw new Error("It is a zip with nothing in it.");
    this.#count(entries.map((entry) => (sizeProblem(pathOf(entry), entry.originalSize) ? 0 : entry.originalSize)));
    for (const batch of unpack(
      zip,
      entries.filter((entry) => this.#admits(pathOf(entry), entry.originalSize)),
    )) {
      const files: Picked[] = [];
      for (const [entry, bytes] of batch) {
        if (bytes) files.push({ path: pathOf(entry), file: new Blob([bytes as Uint8Array<ArrayBuffer>]) });
        else this.#refuse(pathOf(entry), "It cannot be unpacked: it is damaged, or has a password.");
      }
      await this.take(files, depth);
    }
  }

  /** Throws, before anything is unpacked, if entries of these sizes would pass a limit. */
  #count(sizes: number[]): void {
    const { load } = this.found;
    const [files, unpacked] = [load.files + sizes.length, sizes.reduce((sum, size) => sum + size, load.unpacked)];
    if (files > MOST_FILES) throw new Error("With it there would be over 20 000 files, so it was not opened.");
    if (unpacked > MOST_UNPACKED) throw new Error("With it over 1 GB would be unpacked, so it was not opened.");
    this.found.load = { files, unpacked };
  }
}

/** `load` is that of the files that the page has already. */
export async function search(files: Picked[], load: Load, report: Report): Promise<Found> {
  const search = new Search(load, report);
  search.found.load.files += files.length;
  for (let at = 0; at < files.length; at += BATCH) await search.take(files.slice(at, at + BATCH), 0);
  return search.found;
}
