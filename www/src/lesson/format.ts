// A lesson's text: a few settings between lines of dashes, and then Markdown with elements on lines of their own.

import { hash } from "./hash.ts";
import { OPENING, readTag, type Tagged, writeTag } from "./tags.ts";

const FORMAT = "dtlab-lesson";
const VERSION = 1;
export const LARGEST_LESSON = 1_000_000;
export const MOST_BLOCKS = 500;
export const LESSON_TOO_LARGE = "It is over 1 MB, which is more than a lesson may be.";
export const NOT_THE_TEXT = "It is a web page, and not the lesson’s text, which ends in .md. The builder saves that.";
export const USUAL_PASS_MARK = 70;

export interface Text {
  kind: "text";
  text: string;
}

/** A `::: question` or `::: guess`, which earns no mark. */
export interface Poll {
  kind: "poll";
  isGuess: boolean;
  text: string;
}

export interface Widget extends Tagged {
  kind: "widget";
}

export type Block = Text | Poll | Widget;

export interface Lesson {
  /** Made once, and kept through every edit. Students' work and hand-ins belong to it. */
  id: string;
  title: string;
  /** A percentage. */
  passMark: number;
  /** Students may see the working and the solutions. */
  showsSolutions: boolean;
  blocks: Block[];
}

const HEAD = /^\s*(?:-{3,}|[–—][-–—]*)[^\S\n]*\n([\s\S]*?)\n(?:-{3,}|[–—][-–—]*)[^\S\n]*(?:\n|$)/;
const POLL = /^::: *(question|guess)\s*$/i;
const SETTINGS = [FORMAT, "id", "title", "pass", "solutions"];

export function isFigure(block: Block | undefined): boolean {
  return block?.kind === "widget" && !["dt-exercise", "dt-question", "dt-check", "dt-progress"].includes(block.tag);
}

export function newLessonId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(10)), (byte) => (byte % 36).toString(36)).join("");
}

function unquoted(text: string): string {
  return /^["“'‘](.*)["”'’]$/.exec(text)?.[1] ?? text;
}

function readSettings(head: string): Map<string, string> {
  const lines = head.split("\n").filter((line) => line.trim());
  return new Map(
    lines.map((line) => {
      const [name = "", ...value] = line.split(":");
      return [name.trim().toLowerCase(), unquoted(value.join(":").trim())];
    }),
  );
}

/** A pass mark as it is typed: `70`, `70 %` or `62,5`. */
export function readPassMark(text: string): number {
  const mark = /^\d+([.,]\d+)?\s*%?$/.test(text.trim()) ? Number.parseFloat(text.replace(",", ".")) : Number.NaN;
  // Less than 1 may be meant as a share.
  if (mark === 0 || (mark >= 1 && mark <= 100)) return mark;
  throw new Error(`The pass mark must be a percentage from 0 to 100, such as 70, not "${text}".`);
}

function readYesOrNo(name: string, text: string): boolean {
  if (/^(yes|true|no|false)$/i.test(text)) return /^[yt]/i.test(text);
  throw new Error(`"${name}" must be yes or no, not "${text}".`);
}

/** The fence of the listing that is open after `line`, given the one that was open before it. */
function fenceAfter(line: string, fence: string): string {
  const marker = /^ {0,3}(`{3,}(?=[^`]*$)|~{3,})/.exec(line)?.[1] ?? "";
  if (!fence) return marker;
  return marker.startsWith(fence) && line.trim() === marker ? "" : fence;
}

/** Cuts Markdown with LF line ends into blocks. It throws at an element that is not whole, which could give an answer away. */
export function readBlocks(source: string, linesBefore = 0): Block[] {
  const blocks: Block[] = [];
  let [at, textStart, fence] = [0, 0, ""];
  const add = (block: Block | undefined, length: number): void => {
    const text = source.slice(textStart, at).replace(/^\s*\n/, "");
    if (text.trim()) blocks.push({ kind: "text", text: text.trimEnd() });
    if (block) blocks.push(block);
    if (blocks.length > MOST_BLOCKS) throw new Error(`A lesson may have ${MOST_BLOCKS} blocks, and this has more.`);
    at += length;
    textStart = at;
  };
  const broken = (what: string): Error =>
    new Error(`Line ${linesBefore + source.slice(0, at).split("\n").length}: ${what}`);

  while (at < source.length) {
    const line = source.slice(at, source.indexOf("\n", at) + 1 || undefined);
    fence = fenceAfter(line, fence);
    if (!fence && OPENING.test(line)) {
      const found = readTag(source.slice(at));
      if (!found) throw broken(`${OPENING.exec(line)?.[0].trim()}> lacks a quotation mark, its > or its end tag.`);
      const { length, ...element } = found;
      add({ kind: "widget", ...element }, length);
    } else if (!fence && POLL.test(line)) {
      const poll = /^.*\n([\s\S]*?)\n:::[^\S\n]*(?:\n|$)/.exec(source.slice(at));
      if (!poll) throw broken(`"${line.trim()}" has no ":::" to end it.`);
      add({ kind: "poll", isGuess: /guess/i.test(line), text: (poll[1] as string).trim() }, poll[0].length);
    } else at += line.length;
  }
  add(undefined, 0);
  return blocks;
}

/** It starts as a lesson does, whether or not it can be read. */
export function isMeantAsLesson(text: string): boolean {
  const [, lines = ""] = HEAD.exec(text.slice(0, 10_000).replace(/\r\n?/g, "\n")) ?? [];
  return readSettings(lines).has(FORMAT);
}

/** Throws an error that says what is wrong, to follow the file's name. */
export function readLesson(text: string): Lesson {
  if (/^\s*<!doctype html/i.test(text)) throw new Error(NOT_THE_TEXT);
  if (text.length > LARGEST_LESSON) throw new Error(LESSON_TOO_LARGE);
  const source = text.replace(/\r\n?/g, "\n").normalize();
  const [head = "", lines = ""] = HEAD.exec(source) ?? [];
  const settings = readSettings(lines);
  const version = settings.get(FORMAT);
  if (version === undefined)
    throw new Error(`It is not a lesson’s text, which has "${FORMAT}: ${VERSION}" between lines of --- at its top.`);
  if (Number(version) > VERSION) throw new Error("It is from a later version of dtlab.");
  if (Number(version) !== VERSION) throw new Error(`"${FORMAT}" must be ${VERSION}, not "${version}".`);
  if (source.includes("\ufffd")) throw new Error("Some of its letters cannot be read. Save it again as UTF-8.");
  const stranger = [...settings.keys()].find((name) => !SETTINGS.includes(name));
  if (stranger !== undefined) throw new Error(`A lesson has no setting "${stranger}". It has ${SETTINGS.join(", ")}.`);

  const title = settings.get("title") ?? "";
  // One that was written by hand goes by its title until the builder saves it.
  const id = settings.get("id")?.toLowerCase() || hash(title.toLowerCase());
  if (!/^[\w-]{1,40}$/.test(id)) throw new Error(`"id" must be up to 40 letters, digits and hyphens, not "${id}".`);
  return {
    id,
    title,
    passMark: readPassMark(settings.get("pass") || String(USUAL_PASS_MARK)),
    showsSolutions: readYesOrNo("solutions", settings.get("solutions") || "no"),
    blocks: readBlocks(source.slice(head.length), head.split("\n").length - 1),
  };
}

/** Markdown that reads back as text and leaves the next block alone, whatever was typed into it. */
export function asText(markdown: string): string {
  let fence = "";
  const lines = markdown.split("\n").map((line) => {
    fence = fenceAfter(line, fence);
    return !fence && (OPENING.test(line) || POLL.test(line)) ? `\\${line.trim()}` : line;
  });
  return [...lines, ...(fence ? [fence] : [])].join("\n");
}

export function writeBlock(block: Block): string {
  if (block.kind === "widget") return writeTag(block);
  return block.kind === "text" ? asText(block.text) : `::: ${block.isGuess ? "guess" : "question"}\n${block.text}\n:::`;
}

export function writeLesson({ id, title, passMark, showsSolutions, blocks }: Lesson): string {
  const line = title.replace(/\s+/g, " ").trim();
  const values = [VERSION, id, unquoted(line) === line ? line : `"${line}"`, passMark, showsSolutions ? "yes" : "no"];
  const head = ["---", ...SETTINGS.map((name, index) => `${name}: ${values[index]}`), "---"].join("\n");
  return `${[head, ...blocks.map(writeBlock).filter((text) => text.trim())].join("\n\n")}\n`;
}
