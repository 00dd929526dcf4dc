// The course's own Markdown, in www/lessons.

import { readdirSync, readFileSync } from "node:fs";
import { palette, widgets } from "#figures";
import { type Block, readBlocks } from "../../www/src/lesson/format.ts";
import { vocabulary } from "../../www/src/lesson/vocabulary.ts";
import { renderBlocks } from "../../www/src/markdown/blocks.ts";
import { withFacts } from "./facts.ts";

/** What only the course may give an element. */
export const OWN_ATTRIBUTES = ["data-link-base", "course"];

/** The blocks of each file, in order of name, with the facts filled in. */
export function chapters(): Block[][] {
  const names = readdirSync("www/lessons").sort();
  return names.map((name) =>
    readBlocks(withFacts(readFileSync(`www/lessons/${name}`, "utf8").replaceAll("\r\n", "\n"))),
  );
}

export function renderCourse(): string {
  const known = [...vocabulary(widgets()), ["progress", []] as const];
  return renderBlocks(chapters().flat(), {
    known: new Map(known.map(([widget, names]) => [widget, [...names, ...OWN_ATTRIBUTES]])),
    roles: palette().map(([name]) => name),
    fault(message) {
      throw new Error(message);
    },
  });
}
