// A hand-in: which lesson, which student, and the answers as typed. It holds no marks, since none could be trusted.

import { LONGEST_TEXT } from "../work/versions.ts";
import { type Asked, readAsked } from "./tasks.ts";

const FORMAT = "dtlab-hand-in";
const VERSION = 1;
export const LARGEST_HAND_IN = 5_000_000;
export const HAND_IN_TOO_LARGE = "It is over 5 MB, so it is not a hand-in.";
/** The most characters in an id, and in a name. */
export const LONGEST_ID = 100;

export interface Entry {
  /** The task's `asked`, as the student's copy of the lesson had it. */
  asked: Asked;
  /** What is in each field, or the code. */
  answers: string[];
  /** The language that the code is in, where there is a choice. */
  language?: string;
}

export interface HandIn {
  /** The lesson's id, and its title, which is only to name it by. */
  lesson: string;
  title: string;
  /** The id and the name, as typed. */
  student: string;
  name: string;
  /** When it was saved, in ISO 8601, by the student's own clock. It may be empty. */
  saved: string;
  /** By the task's name. A task that was not begun has an entry too. */
  work: Map<string, Entry>;
}

/** Every letter beyond ASCII is escaped, so that no editor or platform can change the encoding. */
export function writeHandIn({ work, ...head }: HandIn): string {
  const text = JSON.stringify({ format: FORMAT, version: VERSION, ...head, work: Object.fromEntries(work) }, null, 2);
  return `${text.replace(/[^\0-~]/g, (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`)}\n`;
}

function parsed(text: string): Record<string, unknown> | undefined {
  try {
    return Object(JSON.parse(text));
  } catch {
    return undefined;
  }
}

function readEntry(name: string, stored: unknown): Entry {
  const { asked, answers, language } = Object(stored);
  if (!Array.isArray(answers) || answers.some((answer) => typeof answer !== "string"))
    throw new Error(`It is damaged: the answer to "${name.slice(0, LONGEST_ID)}" is not text.`);
  if (answers.join("").length > LONGEST_TEXT)
    throw new Error(`Its answer to "${name.slice(0, LONGEST_ID)}" is over ${LONGEST_TEXT} characters long.`);
  return { asked: readAsked(asked), answers, ...(typeof language === "string" && { language }) };
}

/** Throws an error that says what is wrong, to follow the file's name. */
export function readHandIn(text: string): HandIn {
  if (text.length > LARGEST_HAND_IN) throw new Error(HAND_IN_TOO_LARGE);
  // A hand-in is written with no curly quotes, so any that stop it being read are an editor's.
  const file = parsed(text.trim()) ?? parsed(text.trim().replace(/[“”„]/g, '"'));
  if (!file) throw new Error(text.includes(FORMAT) ? "It is damaged: it cannot be read." : "It is not a hand-in.");
  if (file.format === "dtlab-progress") throw new Error("It is a progress file of the course, and not a hand-in.");
  if (file.format !== FORMAT) throw new Error("It is not a hand-in.");
  if (text.includes("\ufffd"))
    throw new Error("Some of its letters cannot be read. Save it again from the lesson’s page, or as UTF-8.");
  if (Number(file.version) > VERSION) throw new Error("It is from a later version of dtlab.");
  if (file.version !== VERSION || Object(file.work) !== file.work || Array.isArray(file.work))
    throw new Error("It is damaged: its version or its answers are missing.");

  const words = (name: string): string => (typeof file[name] === "string" ? file[name].trim() : "");
  const [lesson, student] = [words("lesson").toLowerCase(), words("student")];
  if (!lesson) throw new Error("It is damaged: it names no lesson.");
  if (!student || student.length > LONGEST_ID) throw new Error("It is damaged: it has no usable student id.");
  const entries = Object.entries(file.work as object);
  return {
    lesson,
    title: words("title"),
    student,
    name: words("name").slice(0, LONGEST_ID),
    saved: Number.isNaN(Date.parse(words("saved"))) ? "" : words("saved"),
    work: new Map(entries.map(([name, entry]) => [name.toLowerCase(), readEntry(name, entry)])),
  };
}
