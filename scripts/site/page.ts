// What every page is made of. Each is one file, so that it works from disk.

import { readFileSync, writeFileSync } from "node:fs";
import { fill } from "../../www/src/fill.ts";
import { bundle, minified, pageStyle, UTF8_MARK } from "./bundle.ts";

const ICON =
  "%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'%3E%3Cpath d='M14 2 9 15 1 7z' fill='%237743c9'/%3E%3C/svg%3E";

type Parts = Record<string, string>;

/** The script that starts at www/src/`entry`.ts. */
export async function script(entry: string): Promise<string> {
  return `<script>${await bundle(`www/src/${entry}.ts`)}</script>`;
}

/** A script that joins a page to a course platform, with the style of its banner. */
export async function platformParts(entry: string): Promise<string> {
  return `<style>${minified(readFileSync("www/styles/platform.css", "utf8"))}</style>${await script(entry)}`;
}

function library(name: string): string {
  return `<script id="library-${name}">${readFileSync(`pkg/dtlab-${name}.js`, "utf8").slice(UTF8_MARK.length)}</script>`;
}

/** What ends a page's head. `styles` are sheets in www/styles. */
export async function head(styles: string[]): Promise<string> {
  const style = `<style>${pageStyle("theme", "page", ...styles)}</style>`;
  return `<link rel="icon" href="data:image/svg+xml,${ICON}">${style}${await script("page/preferences")}`;
}

/** The parts that any template may ask for. */
export async function common(entry: string, styles: string[]): Promise<Parts> {
  return {
    head: await head(styles),
    figures: library("figures"),
    code: library("code"),
    script: await script(entry),
  };
}

const MASTHEAD = `<div class="masthead"><a class="brand" href="index.html"><span class="time">dt</span>lab</a>
<button type="button" id="theme" aria-label="Switch between light and dark" title="Light or dark"></button></div>`;

/** Writes a page for teachers from www/`name`.html. Its script imports page/theme.ts, for the masthead's button. */
export async function writeToolPage(name: string, entry: string, styles: string[], more: Parts = {}): Promise<void> {
  const parts = { ...(await common(entry, ["tool", ...styles])), masthead: MASTHEAD, ...more };
  writeFileSync(`pkg/${name}.html`, UTF8_MARK + fill(readFileSync(`www/${name}.html`, "utf8"), parts));
}
