// The course, the teachers' pages, the page for iframes and the SCORM package.

import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { widgets } from "#figures";
import { fill } from "../../www/src/fill.ts";
import { USUAL_PASS_MARK } from "../../www/src/lesson/format.ts";
import { scormPackage } from "../../www/src/scorm/package.ts";
import { bundle, pageStyle, UTF8_MARK } from "./bundle.ts";
import { renderCourse } from "./chapters.ts";
import { kit } from "./kit.ts";
import { buildMarks } from "./marks.ts";
import { outline } from "./outline.ts";
import { common, platformParts, writeToolPage } from "./page.ts";
import { thumbnail, withPosters } from "./posters.ts";

async function buildCourse(): Promise<void> {
  const template = withPosters(fill(readFileSync("www/course.html", "utf8"), outline(renderCourse())));
  const parts = await common("page/course", ["course", "prose", "questions", "contents"]);
  const page = (extra: Record<string, string>): string =>
    UTF8_MARK + fill(template, { ...parts, teachers: "", platform: "", ...extra });

  writeFileSync(
    "pkg/index.html",
    page({
      teachers:
        'Teachers can <a href="teach.html">use any figure in their own material</a>, or <a href="lesson.html">set homework</a>.',
    }),
  );
  const platform = await platformParts("page/scorm");
  const about = { id: "course", title: "How things move in games", passMark: USUAL_PASS_MARK };
  writeFileSync("pkg/dtlab-scorm.zip", scormPackage(about, page({ platform })));
}

function card(widget: string, title: string, picture = ""): string {
  return `<button type="button" value="${widget}"><span class="poster" aria-hidden="true">${picture}</span>${title}</button>`;
}

async function buildTools(): Promise<void> {
  const figures = widgets()
    .map((info) => card(info.tag.slice(3), info.title, thumbnail(info)))
    .join("");
  const others = card("exercise", "An exercise that marks itself") + card("check", "The frame-rate checker");
  await writeToolPage("teach", "page/teach", ["gallery", "teach"], { gallery: figures + others });
  const styles = ["gallery", "prose", "questions", "lesson", "builder"];
  await writeToolPage("lesson", "builder/main", styles, { gallery: figures, kit: await kit() });
}

/** Its scripts and style are files of their own, so that many frames share them and a strict policy allows them. */
async function buildEmbed(): Promise<void> {
  copyFileSync("www/embed.html", "pkg/embed.html");
  writeFileSync("pkg/embed.css", pageStyle("theme", "embed"));
  writeFileSync("pkg/embed.js", UTF8_MARK + (await bundle("www/src/page/embed.ts")));
}

export async function buildPages(): Promise<void> {
  await Promise.all([buildCourse(), buildTools(), buildEmbed(), buildMarks()]);
}
