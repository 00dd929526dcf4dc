// The course, the teacher's page, the page for iframes and the SCORM package.

import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { strToU8, zipSync } from "fflate";
import { widgets } from "#figures";
import { bundle, minified, pageStyle, UTF8_MARK } from "./bundle.ts";
import { renderCourse } from "./chapters.ts";
import { outline } from "./outline.ts";
import { common, fill, script, writeToolPage } from "./page.ts";
import { thumbnail, withPosters } from "./posters.ts";

async function buildCourse(): Promise<void> {
  const template = withPosters(fill(readFileSync("www/course.html", "utf8"), outline(renderCourse())));
  const parts = await common("page/course", ["course", "prose", "questions", "contents"]);
  const page = (extra: Record<string, string>): string =>
    UTF8_MARK + fill(template, { ...parts, teachers: "", platform: "", ...extra });

  writeFileSync(
    "pkg/index.html",
    page({ teachers: 'Teachers can <a href="teach.html">use any figure in their own material</a>.' }),
  );
  const platform = `<style>${minified(readFileSync("www/styles/platform.css", "utf8"))}</style>${await script("page/scorm")}`;
  const files = {
    "imsmanifest.xml": readFileSync("www/imsmanifest.xml"),
    "index.html": strToU8(page({ platform })),
  };
  writeFileSync("pkg/dtlab-scorm.zip", zipSync(files, { level: 9 }));
}

async function buildTeach(): Promise<void> {
  const card = (widget: string, title: string, picture = ""): string =>
    `<button type="button" value="${widget}"><span class="poster" aria-hidden="true">${picture}</span>${title}</button>`;
  const cards = widgets().map((info) => card(info.tag.slice(3), info.title, thumbnail(info)));
  const gallery = [
    ...cards,
    card("exercise", "An exercise that marks itself"),
    card("check", "The frame-rate checker"),
  ].join("");
  await writeToolPage("teach", "page/teach", ["teach"], { gallery });
}

/** Its scripts and style are files of their own, so that many frames share them and a strict policy allows them. */
async function buildEmbed(): Promise<void> {
  copyFileSync("www/embed.html", "pkg/embed.html");
  writeFileSync("pkg/embed.css", pageStyle("theme", "embed"));
  writeFileSync("pkg/embed.js", UTF8_MARK + (await bundle("www/src/page/embed.ts")));
}

export async function buildPages(): Promise<void> {
  await Promise.all([buildCourse(), buildTeach(), buildEmbed()]);
}
