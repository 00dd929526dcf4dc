// Photographs a figure into shots/, as a sheet to look over. Start with `build` to compile the figures first.
//
//   npm run shots -- euler view=fall             its telling frame on a laptop, a phone, and a phone on its side
//   npm run shots -- euler view=fall fps=60 @0.5 with attributes, half a second in
//   npm run shots -- euler view=fall ends        its picture at both ends of every control

import { readFileSync, writeFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import type { FigureElement } from "../www/src/index.ts";
import { chromiumPath } from "./browser.ts";
import { buildModule, wasmPath } from "./site/wasm.ts";

const [name = "ship", ...words] = process.argv.slice(2).filter((word) => word !== "build");
if (process.argv.includes("build")) await buildModule("figures");
const { initSync, widgets } = await import("#figures");
initSync({ module: readFileSync(wasmPath("figures")) });
const widget = widgets().find(({ tag }) => tag === `dt-${name}`);
if (!widget) throw new Error(`There is no figure <dt-${name}>. Give its name without "dt-".`);
const { bundle, UTF8_MARK } = await import("./site/bundle.ts");
writeFileSync("pkg/dtlab-figures.js", UTF8_MARK + (await bundle("www/src/classic/figures.ts")));

const seconds = words.find((word) => word.startsWith("@"))?.slice(1);
const given = words.filter((word) => word.includes("=")).map((word) => word.replace(/=(.*)/, '="$1"'));
const ends = words.includes("ends");

const figure = (width: number, screen: number, theme: string, attribute = ""): string =>
  `<div style="width:${width}px;--dt-screen:${screen}px;padding:12px;color-scheme:${theme};background:light-dark(#fff,#15181e);color:#d0d">` +
  `${attribute}<dt-${name} ${attribute} ${given.join(" ")} ${ends ? 'controls="none"' : ""}></dt-${name}></div>`;

const extremes = widget.params.flatMap((param) => {
  const values = param.choices ?? (param.kind === "boolean" ? [!param.default] : [param.min, param.max]);
  return values.filter((value) => value !== param.default).map((value) => `${param.name}=${value}`);
});
const figures = ends
  ? extremes.map((attribute, index) => figure(358, 720, index % 2 ? "dark" : "light", attribute))
  : [
      `<div>${figure(800, 650, "light")}${figure(800, 340, "dark")}</div>`,
      figure(358, 720, "dark"),
      figure(288, 568, "light"),
    ];

const browser = await chromium.launch({ executablePath: chromiumPath() });
const page = await browser.newPage({ viewport: { width: 1528, height: 500 }, reducedMotion: "reduce" });
page.on("pageerror", console.error);
await page.addScriptTag({ path: "pkg/dtlab-figures.js" });
await page.setContent(`<!doctype html><body style="display:flex;flex-wrap:wrap;margin:0">${figures.join("")}`);
await page.locator(`dt-${name}`).evaluateAll((elements: FigureElement[], seconds) => {
  for (const element of seconds ? elements : []) {
    element.reset();
    element.advance(Number(seconds));
  }
}, seconds);
const path = `shots/${[name, ...words].join("_")}.png`;
await page.screenshot({ path, fullPage: true });
await browser.close();
console.log(path);
