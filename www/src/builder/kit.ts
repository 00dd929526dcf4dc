// What the build puts into lesson.html for the builder to use.

import type { RenderOptions } from "../markdown/blocks.ts";
import { attributeNames } from "../page/setup.ts";

export interface Kit {
  /** The template of the student's page, and what goes at its end in each kind of export. */
  page: string;
  scripts: Record<"page" | "scorm", string>;
  worksheetStyle: string;
  /** The course's chapters, as Markdown. */
  parts: { title: string; chapters: { title: string; text: string }[] }[];
  ready: Record<string, string>;
}

/** The build fills it in. */
declare const ROLES: string[];

export const kit: Kit = JSON.parse(document.querySelector("#kit")?.textContent ?? "");

export function rendering(fault: (message: string) => void = () => {}): RenderOptions {
  return { known: attributeNames(), roles: ROLES, anchors: "h-", fault };
}
