// A lesson that is edited after students have answered it.

import Papa from "papaparse";
import { built, expect, test } from "./fixtures.js";
import { answer, blocks, build, exported, lessonOf, press, save, signIn, task, upload, valuesOf } from "./lessons.js";

const [JUMP, FUEL, SCORE] = ["- [ ] jump", "- [x] fuel", "- [ ] score"];
const lessonWith = (choices = [JUMP, FUEL, SCORE], vary = "a: 1 to 900; b: 1 to 70", [first, second] = ["q1", "q2"]) =>
  lessonOf(`<dt-question name="${first}" vary="${vary}" answer="a * b" tolerance="0">{a} by {b}?</dt-question>

<dt-question name="${second}">\nWhich takes dt?\n${choices.join("\n")}\n</dt-question>`);
const score = (page) => page.locator("#hand-in b");

async function solved(page) {
  const { url } = await exported(page, lessonWith());
  await page.goto(url);
  await signIn(page, "s1");
  const { a, b } = await valuesOf(page, "q1");
  await answer(page, "q1", a * b);
  await page.getByRole("radio", { name: "fuel" }).check();
  await press(task(page, "q2"), "Check");
  return { ...(await save(page, "Save hand-in")), url };
}

async function marked(page, lesson, path) {
  if (!page.url().includes("marks.html")) await page.goto(built("marks.html"));
  await page
    .locator("#lesson-file")
    .setInputFiles({ name: "l.md", mimeType: "text/plain", buffer: Buffer.from(lesson) });
  await page.locator("#hand-in-files").setInputFiles(path);
  await expect(page.locator("body")).toHaveAttribute("data-state", "done");
  return Papa.parse((await save(page, "Save the marks")).text, { header: true }).data[0];
}

test("a harmless edit costs no mark, and one that may is said beside the mean", async ({ page }) => {
  const { path } = await solved(page);
  for (const [lesson, notice] of [
    [lessonWith([FUEL, JUMP, SCORE]), ""],
    [lessonWith([FUEL, SCORE]), ""],
    [lessonWith(undefined, "b: 1 to 70; a: 1 to 900"), ""],
    [lessonWith([SCORE, JUMP, FUEL], undefined, ["q2", "q1"]), /1 student had “q2”, “q1” under another name/],
    [lessonWith([JUMP, "- [x] the fuel", SCORE]), /other words in “q2”/],
  ]) {
    expect(await marked(page, lesson, path)).toMatchObject({ Total: "2", Notes: "" });
    await expect(page.locator("#edits")).toHaveText(notice);
  }
  expect(await marked(page, lessonWith([JUMP, "- [x] score"], "a: 1; b: 0"), path)).toMatchObject({ Total: "0" });
  await expect(page.locator("#edits .wrong")).toContainText("1 student had other numbers or choices in “q1”, “q2”");
  await expect(page.locator("#mistakes summary").last()).toHaveText(/1\s*Chose what is no longer a choice/);
});

test("a kept tick follows its choice into a new copy, which signs the old copy out", async ({ page, context }) => {
  const { url } = await solved(page);
  const other = await context.newPage();
  await other.goto((await exported(other, lessonWith([FUEL, JUMP, SCORE]))).url);
  await signIn(other, "s1");
  await expect(other.getByRole("radio", { name: "A fuel" })).toBeChecked();
  await expect(score(other)).toHaveText("2 of 2 solved");
  const { path } = await save(other, "Save hand-in");
  expect(await marked(other, lessonWith(), path)).toMatchObject({ Total: "2" });
  await expect(page.getByLabel("Student id")).toBeVisible();
  await page.goto(url);
  await signIn(page, "s1");
  await expect(page.getByRole("radio", { name: "B fuel" })).toBeChecked();
  await page.goto((await exported(page, lessonWith([JUMP, "- [x] score"]))).url);
  await expect(score(page)).toHaveText("1 of 2 solved");
  await expect(page.getByRole("radio", { checked: true })).toHaveCount(0);
});

test("a new question inherits nothing from one that had its name, however alike they are", async ({ page }) => {
  const { path, text } = await solved(page);
  await build(page, lessonWith());
  await press(blocks(page).last(), "Remove");
  await press(page, "Add choice question");
  await page.keyboard.type("Which is burnt?");
  for (const [at, words] of ["jump", "fuel", "score"].entries())
    await page.getByLabel(`Choice ${at + 1}`, { exact: true }).fill(words);
  await page.getByLabel("Choice 2 is right").check();
  const [html, lesson] = [await save(page, "Download as HTML"), await save(page, "Save the lesson’s text")];
  await page.goto(html.url);
  await expect(score(page)).toHaveText("1 of 2 solved");
  await upload(page, text, "old.json");
  await expect(page.locator("#hand-in")).toContainText("Loaded 1 answer. Left out 1");
  await expect(score(page)).toHaveText("1 of 2 solved");
  expect(await marked(page, lesson.text, path)).toMatchObject({ q1: "1", q2: "0" });
  await expect(page.locator("#edits .wrong")).toContainText("1 student did not have “q2”");
});
