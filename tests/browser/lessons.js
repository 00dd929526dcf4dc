// What the tests of lessons do again and again.

import { mkdirSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { built, expect, test } from "./fixtures.js";

export const SAMPLE = readFileSync("tests/cases/lessons/version-1.md", "utf8");

export const lessonOf = (body, settings = "") =>
  `---\ndtlab-lesson: 1\nid: test\ntitle: Test\n${settings}\n---\n\n${body}\n`;
export const press = (within, name) => within.getByRole("button", { name, exact: true }).click();
export const blocks = (page) => page.locator("#blocks > .block");
export const headings = (page) => blocks(page).locator(".heading");

export const upload = (page, contents, name) =>
  page.locator("[type=file][accept]").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(contents) });

/** Opens a lesson's text in the builder. */
export async function build(page, text) {
  await page.goto(built("lesson.html#new"));
  await page.locator("#start").waitFor();
  await upload(page, text, "lesson.md");
  await page.locator("#bench").waitFor();
}

let files = 0;

/** Presses a button that saves a file, and keeps the file on disk. */
export async function save(page, name, within = page) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(within, name)]);
  const folder = test.info().outputPath(String(++files));
  mkdirSync(folder, { recursive: true });
  const path = `${folder}/${download.suggestedFilename()}`;
  await download.saveAs(path);
  return { path, url: pathToFileURL(path).href, text: readFileSync(path, "utf8") };
}

export async function exported(page, text, way = "Download as HTML") {
  await build(page, text);
  return save(page, way);
}

export async function signIn(page, id, name = "") {
  await page.getByLabel("Student id").fill(id);
  await page.getByLabel("Name", { exact: true }).fill(name);
  await press(page, "Start");
  await expect(page.locator("#desk")).toContainText(id.trim());
}

export async function signOut(page, way = "Keep my work") {
  await press(page, "Sign out");
  await press(page, way);
  await page.getByLabel("Student id").waitFor();
}

export const task = (page, name) => page.locator(`main > [name="${name}"]`);
export const valuesOf = (page, name) => task(page, name).evaluate((element) => element.values);

export async function answer(page, name, text) {
  await task(page, name).getByRole("textbox").fill(String(text));
  await press(task(page, name), "Check");
}

export async function violations(page) {
  await page.addScriptTag({ path: "node_modules/axe-core/axe.min.js" });
  const { violations } = await page.evaluate(() => axe.run({ resultTypes: ["violations"] }));
  return violations.map(({ id, nodes }) => `${id}: ${nodes.length} × ${nodes[0].target} ${nodes[0].failureSummary}`);
}
