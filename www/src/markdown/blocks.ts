// The one renderer, for the course and for lessons. Only our own elements, with their own attributes, become HTML.

import { type Block, isFigure, type Poll, type Widget, writeBlock } from "../lesson/format.ts";
import { escaped, startTag } from "../lesson/tags.ts";
import { strangeness, type Vocabulary } from "../lesson/vocabulary.ts";
import { guess, question } from "./polls.ts";
import { type ProseOptions, prose } from "./prose.ts";

export interface RenderOptions extends ProseOptions {
  known: Vocabulary;
}

export function renderBlocks(blocks: Block[], options: RenderOptions): string {
  const { block: paragraphs, inline } = prose(options);
  let polls = 0;
  /** The verdict of a guess, which waits for the figure after it. */
  let verdict = "";

  const poll = ({ isGuess, text }: Poll, next: Block | undefined): string => {
    const id = `question-${++polls}`;
    if (!isGuess) return question(id, text, inline);
    if (!isFigure(next)) throw new Error("A guess needs a figure right after it.");
    const [asking, after] = guess(id, text, inline);
    verdict = after;
    return asking;
  };
  const element = ({ tag, attributes, text }: Widget): string => {
    const [problem, after] = [strangeness(options.known, tag, attributes), verdict];
    verdict = "";
    if (problem) throw new Error(problem);
    const start = startTag({ tag, attributes: after ? { ...attributes, paused: "" } : attributes });
    return `${start}${escaped(text)}</${tag}>\n${after}`;
  };

  const rendered = blocks.map((block, index) => {
    try {
      if (block.kind === "text") return paragraphs(block.text);
      return block.kind === "poll" ? poll(block, blocks[index + 1]) : element(block);
    } catch (error) {
      options.fault((error as Error).message);
      return `<p>${escaped(writeBlock(block))}</p>\n`;
    }
  });
  return rendered.join("");
}
