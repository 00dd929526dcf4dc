// The whole job, from disk: a teacher builds a lesson, three students answer it, and the marks come out right.

import { writeFileSync } from "node:fs";
import Papa from "papaparse";
import { built, expect, test } from "./fixtures.js";
import { answer, press, save, signIn, signOut, task, valuesOf } from "./lessons.js";

async function buildLesson(page) {
  await page.goto(built("lesson.html"));
  await page.getByRole("button", { name: "An empty lesson" }).click();
  await page.getByLabel("Title").fill("Week 3");
  await page.getByLabel("Pass mark").fill("60");
  await press(page, "Add text");
  await page.keyboard.type("Work it out, and then measure it.");

  const form = page.locator(".open > .form");
  await press(page, "Add number question");
  await page.keyboard.type("A ball falls at {a} px/s² for a second, at {fps} fps. By how much does Euler miss?");
  await form.getByLabel("Values of number 1").fill("200 to 900 by 10");
  await form.getByLabel("Values of number 2").fill("4, 5, 10");
  await form.getByLabel("Answer").fill("a / fps / 2");
  await form.getByLabel("Unit").fill("px");

  await press(page, "Add figure");
  await press(page.getByRole("dialog"), "Explicit and semi-implicit Euler");
  await form.getByLabel("Take Acceleration from").selectOption("a in q1");
  await form.getByLabel("Take Frame rate from").selectOption("fps in q1");

  for (const name of ["top-speed", "friction"]) {
    await press(page, "Add exercise");
    await form.getByRole("combobox", { name: "Exercise" }).selectOption(name);
  }
  return [await save(page, "Download as HTML"), await save(page, "Save the lesson’s text")];
}

/** The right answers for whoever is signed in, from what their page asks. */
async function workOut(page) {
  const [{ a, fps }, { thrust, drag }] = [await valuesOf(page, "q1"), await valuesOf(page, "top-speed")];
  const [, share] = /\*= ([\d.]+)/.exec(await task(page, "friction").getByRole("textbox").inputValue());
  return { q1: a / fps / 2, "top-speed": thrust / drag, friction: `vx *= Math.pow(${share}, 60 * dt);\nx += vx * dt;` };
}

async function handIn(page, answers) {
  for (const [name, text] of Object.entries(answers)) await answer(page, name, text);
  const file = await save(page, "Save hand-in");
  await signOut(page);
  return file;
}

test("a lesson is built, answered by three students and marked, and neither copying nor editing a file earns a mark", async ({
  page,
  browser,
}) => {
  test.slow();
  const [lesson, text] = await buildLesson(page);

  const lab = await browser.newPage();
  await lab.goto(lesson.url);
  await signIn(lab, "s1000001", "Ada");
  const adas = await workOut(lab);
  const { explicit, exact } = await lab.locator("dt-euler").evaluate((figure) => {
    figure.advance(5);
    return figure.readout;
  });
  expect(exact - explicit).toBeCloseTo(adas.q1);
  const honest = await handIn(lab, adas);

  await signIn(lab, " S1000002", "=Bo");
  const copied = await handIn(lab, adas);

  await signIn(lab, "s1000003", "Zoë");
  const edited = await handIn(lab, { q1: String((await workOut(lab)).q1).replace(".", ","), "top-speed": 1 });
  const file = JSON.parse(edited.text);
  for (const entry of Object.values(file.work)) Object.assign(entry, { solved: true, correct: true });
  const forged = JSON.stringify({ ...file, score: 100 }, null, 2).replaceAll("\n", "\r\n");
  writeFileSync(edited.path, Buffer.from(`\ufeff${forged}`, "utf16le"));
  await lab.close();

  // The teacher marks on a computer that has never seen the lesson, and has mended a typo since.
  const office = await browser.newPage();
  writeFileSync(text.path, text.text.replace("A ball falls", "A stone falls"));
  await office.goto(built("marks.html"));
  await office.locator("#lesson-file").setInputFiles(text.path);
  await office.locator("#hand-in-files").setInputFiles([honest.path, copied.path, edited.path]);
  await expect(office.locator("body")).toHaveAttribute("data-state", "done");
  await expect(office.locator("#problems li")).toHaveCount(0);
  const { data } = Papa.parse((await save(office, "Save the marks")).text, { skipEmptyLines: true });
  expect(data.map((row) => row.slice(0, 9))).toEqual([
    ["Id", "Name", "q1", "top-speed", "friction", "Total", "Out of", "Percent", "Passed"],
    ["s1000001", "Ada", "1", "1", "1", "3", "3", "100", "yes"],
    ["S1000002", "'=Bo", "0", "0", "0", "0", "3", "0", "no"],
    ["s1000003", "Zoë", "1", "0", "0", "1", "3", "33", "no"],
  ]);
  expect(data.map((row) => row[9])).toEqual(["Notes", "", expect.stringContaining("s1000001"), ""]);
  await office.close();
});
