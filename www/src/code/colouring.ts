// A coloured copy of the code, which lies under the clear text of the code box. It is coloured as the listings are.

import { languages, type TokenStream, tokenizeText } from "prism-code-editor/prism";
import "prism-code-editor/prism/languages/cpp";
import "prism-code-editor/prism/languages/csharp";
import "prism-code-editor/prism/languages/gdscript";
import "prism-code-editor/prism/languages/javascript";
import "prism-code-editor/prism/languages/lua";
import "prism-code-editor/prism/languages/python";
import "prism-code-editor/prism/languages/rust";
import type { Language } from "#code";
import { h } from "../dom.ts";
import { listingName } from "../language.ts";
import { termRole } from "../terms.ts";
import { commonEnds } from "./fields.ts";

/** Longer code is left plain, since all of it is read again at each key. */
const LONGEST_CODE = 30_000;
/** So is code with a longer line, on which a grammar's patterns can take the square of its length. */
const LONGEST_LINE = 1000;

/** The class of each kind of token that has one. */
const CLASSES = new Map([
  ["comment", "muted"],
  ["keyword", "keyword"],
  ["builtin-type", "keyword"],
  ...["number", "boolean", "char", "string", "template-string", "triple-quoted-string"].map(
    (kind) => [kind, "exact"] as const,
  ),
]);

type Piece = [text: string, className: string];

function* pieces(tokens: TokenStream | string, className = ""): Generator<Piece> {
  if (typeof tokens !== "string") {
    for (const token of tokens)
      yield* typeof token === "string"
        ? pieces(token, className)
        : pieces(token.content, className || CLASSES.get(token.type));
  } else if (className) yield [tokens, className];
  else for (const word of tokens.split(/(\w+)/)) yield [word, termRole(word) ?? ""];
}

function colouredLines(code: string, language: Language): Piece[][] {
  const lines: Piece[][] = [[]];
  for (const [text, className] of pieces(tokenizeText(code, languages[listingName(language)] ?? {}))) {
    for (const [index, part] of text.split("\n").entries()) {
      if (index > 0) lines.push([]);
      const line = lines.at(-1) as Piece[];
      const last = line.at(-1);
      if (last?.[1] === className) last[0] += part;
      else if (part) line.push([part, className]);
    }
  }
  return lines;
}

function lineElement(line: Piece[]): HTMLElement {
  return h("div", {}, ...line.map(([text, className]) => (className ? h("span", { class: className }, text) : text)));
}

export class Colouring {
  readonly element = h("div", { class: "coloured", inert: true });
  /** What each line on show is made of. */
  #shown: string[] = [];

  /** Only the lines that have changed are made anew. Code that is left plain leaves the element empty. */
  show(code: string, language: Language): void {
    const isPlain = code.length > LONGEST_CODE || code.split("\n").some(({ length }) => length > LONGEST_LINE);
    const lines = isPlain ? [] : colouredLines(code, language);
    const [before, after] = [this.#shown, lines.map((line) => JSON.stringify(line))];
    const [start, end] = commonEnds(before, after);
    const elements = [...this.element.children];
    for (const stale of elements.slice(start, before.length - end)) stale.remove();
    const next = elements[before.length - end] ?? null;
    for (const line of lines.slice(start, after.length - end)) this.element.insertBefore(lineElement(line), next);
    this.#shown = after;
  }
}
