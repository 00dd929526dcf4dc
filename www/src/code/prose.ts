// The wording of exercises and questions: plain text, with code between backticks.

import { h } from "../dom.ts";

export function withCode(text: string): (Node | string)[] {
  return text.split("`").map((piece, index) => (index % 2 ? h("code", {}, piece) : piece));
}

export function paragraphs(text: string): HTMLElement[] {
  return text.split("\n\n").map((paragraph) => h("p", {}, ...withCode(paragraph)));
}
