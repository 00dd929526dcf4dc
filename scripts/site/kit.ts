// What the builder carries besides its own code: the makings of its exports, and the lessons to start from.

import { readFileSync } from "node:fs";
import type { Kit } from "../../www/src/builder/kit.ts";
import { dataScript, fill } from "../../www/src/fill.ts";
import { type Block, writeBlock } from "../../www/src/lesson/format.ts";
import { slug } from "../../www/src/markdown/prose.ts";
import { pageStyle } from "./bundle.ts";
import { chapters, OWN_ATTRIBUTES } from "./chapters.ts";
import { head, platformParts, script } from "./page.ts";

/** A chapter by itself has nothing for its links into the rest of the course to lead to. */
function alone(blocks: Block[]): string {
  const own = blocks.map((block) => {
    if (block.kind !== "widget") return block;
    const attributes = Object.entries(block.attributes).filter(([name]) => !["id", ...OWN_ATTRIBUTES].includes(name));
    return { ...block, attributes: Object.fromEntries(attributes) };
  });
  const text = own.map(writeBlock).join("\n\n").replace(/^#.*/, "");
  const headings = (text.match(/^#+ .*/gm) ?? []).map(slug);
  return text.replace(/\[([^\]]+)\]\(#([^)]+)\)/g, (link, words, id) => (headings.includes(id) ? link : words));
}

/** The chapters that have something to try, under the names of their parts. */
function parts(): Kit["parts"] {
  const found: Kit["parts"] = [];
  for (const blocks of chapters()) {
    const [, level, title = ""] = /^(#+) (.*)/.exec(blocks[0]?.text ?? "") ?? [];
    const isWanted = blocks.some((block) => block.kind === "widget" && block.tag !== "dt-progress");
    if (level === "##") found.push({ title, chapters: [] });
    else if (level && isWanted) found.at(-1)?.chapters.push({ title, text: alone(blocks) });
  }
  return found;
}

export async function kit(): Promise<string> {
  const read = (path: string): string => readFileSync(`www/${path}`, "utf8");
  const made: Kit = {
    page: fill(read("student.html"), { head: await head(["tool", "prose", "questions", "lesson", "student"]) }),
    scripts: { page: await script("student/page"), scorm: await platformParts("student/scorm") },
    worksheetStyle: pageStyle("theme", "page", "prose", "lesson", "worksheet"),
    parts: parts(),
    ready: { homework: read("ready-made/homework.md"), lab: read("ready-made/lab.md") },
  };
  return dataScript("kit", made);
}
