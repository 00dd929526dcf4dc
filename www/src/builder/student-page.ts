// The lesson as the page that students get.

import { dataScript, fill } from "../fill.ts";
import type { Lesson } from "../lesson/format.ts";
import { escaped } from "../lesson/tags.ts";
import { forStudents, isTask, tasksOf } from "../lesson/tasks.ts";
import { renderBlocks } from "../markdown/blocks.ts";
import { setupFrom } from "../page/setup.ts";
import { libraries } from "../page/snippets.ts";
import type { About } from "../student/lesson.ts";
import { type Kit, kit, rendering } from "./kit.ts";

export function studentPage(lesson: Lesson, kind: keyof Kit["scripts"]): string {
  const { id, title, passMark, showsSolutions, blocks } = lesson;
  const about: About = { id, title, passMark, tasks: tasksOf(lesson).map(({ name, asked }) => [name, asked]) };
  const given = blocks.map((block) => (isTask(block) ? forStudents(block, showsSolutions) : block));
  const page = fill(kit.page, {
    title: escaped(title),
    heading: `<h1>${escaped(title)}</h1>`,
    lesson: renderBlocks(given, rendering()),
    about: dataScript("about", about),
    libraries: libraries(blocks.flatMap((block) => (block.kind === "widget" ? [setupFrom(block)] : []))),
    script: kit.scripts[kind],
  });
  // The byte order mark outranks a server's encoding.
  return `\ufeff${page}`;
}
