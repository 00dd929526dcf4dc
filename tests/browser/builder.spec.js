// lesson.html, as a teacher uses it from disk.

import { readLesson } from "../../www/src/lesson/format.ts";
import { built, expect, test } from "./fixtures.js";
import {
  blocks,
  build,
  exported,
  headings,
  lessonOf,
  press,
  SAMPLE,
  save,
  signIn,
  upload,
  violations,
} from "./lessons.js";

const textOf = async (page) => (await save(page, "Save the lesson’s text")).text;
const bodyOf = async (page) => (await textOf(page)).split("---\n\n")[1].trim();
const kinds = async (page) => (await headings(page).locator("b").allTextContents()).join(" ");
const KINDS = "Text Question Figure Question Exercise Exercise";

async function startEmpty(page) {
  await page.goto(built("lesson.html#new"));
  await page.getByRole("button", { name: "An empty lesson" }).click();
}

test("a saved lesson opens and is saved as it was, also from UTF-16 with CRLF", async ({ page }) => {
  await build(page, Buffer.from(`\ufeff${SAMPLE.replaceAll("\n", "\r\n")}`, "utf16le"));
  expect(await kinds(page)).toBe(KINDS);
  for (const heading of await headings(page).all()) await heading.click();
  expect(await textOf(page)).toBe(SAMPLE);
  await page.getByRole("link", { name: "New or open" }).click();
  await upload(page, "<!doctype html>", "week.html");
  await expect(page.locator("#refusal")).toContainText("week.html was not opened. It is a web page");
});

test("version 1 of what the browser keeps opens whole", async ({ page }) => {
  const blocks = [{ kind: "widget", tag: "dt-exercise", attributes: { name: "brakes" }, text: "", key: "b" }];
  const lesson = { id: "a", title: "Kept", passMark: 40, showsSolutions: true, blocks };
  await page.addInitScript((lesson) => {
    localStorage.setItem("dtlab:1:lessons", '{"ids":["a"]}');
    localStorage.setItem("dtlab:1:lesson-a", JSON.stringify({ ...lesson, past: [{ ...lesson, title: "Old" }] }));
  }, lesson);
  await page.goto(built("lesson.html"));
  expect(readLesson(await textOf(page))).toEqual({ ...lesson, blocks: [{ ...blocks[0], key: undefined }] });
  await press(page.locator("#bar"), "Undo");
  await expect(page.getByLabel("Title")).toHaveValue("Old");
});

test("text is typed as it will look, and what is typed stays text", async ({ page }) => {
  await startEmpty(page);
  await press(page, "Add text");
  await page.keyboard.type("Falling");
  await page.getByLabel("Style").selectOption("h2");
  await page.keyboard.press("Enter");
  await page.keyboard.type("2*3*4 costs $5, <b> and ");
  await press(page, "Bold");
  await page.keyboard.type("this:");
  await press(page, "Bold");
  await page.keyboard.type("is ");
  await press(page, "Formula");
  await page.keyboard.type("a_1\n");
  await page.keyboard.type("so.\n");
  await press(page, "List");
  await page.keyboard.type("one\ntwo\n\n# <dt-ship>");
  expect(await bodyOf(page)).toBe(
    "## Falling\n\n2\\*3\\*4 costs \\$5, \\<b> and **this:**&#105;s $a_1$ so.\n\n- one\n- two\n\n\\# \\<dt-ship>",
  );
  await page.reload();
  await expect(page.locator(".text p").first()).toHaveText("2*3*4 costs $5, <b> and this:is a1 so.");
  await expect(page.locator(".text strong")).toHaveText("this:");
});

test("what is pasted keeps its emphasis and nothing else", async ({ page }) => {
  await startEmpty(page);
  await press(page, "Add text");
  await page.locator(".text").evaluate((text) => {
    const clipboardData = new DataTransfer();
    const html = '<style>p{}</style><b style="font-weight:normal"><p onclick="go()">A <i>b </i>c</p><ol><li>d</ol></b>';
    clipboardData.setData("text/html", html);
    text.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  });
  expect(await bodyOf(page)).toBe("A *b* c\n\n1. d");
  await expect(page.locator(".text [onclick], .text style")).toHaveCount(0);
});

test("every chapter starts a lesson that can be handed out, and editing its text changes nothing else", async ({
  page,
}) => {
  test.slow();
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto(built("lesson.html"));
  await page.locator("#start").waitFor();
  const titles = await page.locator("#parts button").allTextContents();
  expect(titles.length).toBeGreaterThan(25);
  const shown = () =>
    page
      .locator(".shown > .text")
      .evaluateAll((all) => all.map(({ innerHTML }) => innerHTML.replace(/&nbsp;|\s+/g, " ")));
  for (const title of titles) {
    await page.getByRole("button", { name: "A chapter of the course" }).click();
    await press(page.getByRole("dialog"), title);
    await expect(page.getByLabel("Title")).toHaveValue(title);
    await expect.soft(page.locator("#problems"), title).toBeEmpty({ timeout: 100 });
    const before = await shown();
    expect(before.join()).not.toMatch(/\{\{|href="#/);
    await page.evaluate(() => {
      for (const text of document.querySelectorAll(".text")) text.dispatchEvent(new Event("input"));
    });
    await page.reload();
    await page.locator("#bench").waitFor();
    expect.soft(await shown(), title).toEqual(before);
    await page.getByRole("link", { name: "New or open" }).click();
  }
});

test("blocks are moved, added between and removed by keyboard, and each step can be undone after a reload", async ({
  page,
}) => {
  await build(page, SAMPLE);
  await blocks(page).nth(2).getByRole("button", { name: "Move up" }).focus();
  for (const key of ["Enter", "Enter", "Enter"]) await page.keyboard.press(key);
  expect(await kinds(page)).toBe("Figure Text Question Question Exercise Exercise");
  for (const key of ["Tab", "Tab", "Enter", "Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  await expect(page.getByRole("combobox", { name: "Exercise" })).toBeFocused();
  expect(await kinds(page)).toBe("Figure Exercise Text Question Question Exercise Exercise");
  await blocks(page).nth(2).getByRole("button", { name: "Remove" }).dblclick();
  await expect(blocks(page)).toHaveCount(6);
  await page.reload();
  await expect(blocks(page)).toHaveCount(6);
  for (let step = 0; step < 4; step++) await page.keyboard.press("Control+z");
  expect(await textOf(page)).toBe(SAMPLE);
  await press(page, "Redo");
  expect(await kinds(page)).toBe("Text Figure Question Question Exercise Exercise");
});

test("starting anew, Back, a second tab, deleting and a student's Erase lose no lesson", async ({ page, context }) => {
  const { url } = await exported(page, SAMPLE);
  const undo = () => press(page.locator("#bar"), "Undo");
  await page.getByRole("link", { name: "New or open" }).click();
  await page.getByRole("button", { name: "The ready-made lab" }).click();
  await expect(page.getByLabel("Title")).toHaveValue(/^Lab/);
  await undo();
  await expect(page.getByLabel("Title")).toHaveValue(/^Week 3/);
  await page.goBack();
  await expect(page.getByLabel("Title")).toHaveValue(/^Lab/);
  await page.goBack();
  await press(page, "Delete Week 3: Euler’s café");
  await press(page, "Undo deleting Week 3: Euler’s café");
  await page.getByRole("link", { name: "Week 3" }).click();

  const other = await context.newPage();
  await other.goto(built("lesson.html"));
  await other.getByLabel("Title").fill("Week 4");
  await expect(page.getByLabel("Title")).toHaveValue("Week 4");
  await press(page, "Add checker");
  await expect(blocks(other)).toHaveCount(7);
  await other.goto(url);
  await signIn(other, "teacher");
  await other.evaluate(() => dtlab.progress.erase());

  await page.reload();
  await expect(blocks(page)).toHaveCount(7);
  await build(page, SAMPLE);
  await expect(blocks(page)).toHaveCount(6);
  await undo();
  await expect(page.getByLabel("Title")).toHaveValue("Week 4");
  await press(page, "make a copy as a new lesson");
  expect(readLesson(await textOf(page)).id).not.toBe("k3x9f2ab7q");
});

test("a question shows its variants that have no answer, and an unfinished one stops the export", async ({ page }) => {
  await startEmpty(page);
  await page.keyboard.type("Rates");
  await press(page, "Add number question");
  await page.keyboard.type("What is 12 / {n}?");
  await expect(page.getByLabel("Name of number 1")).toHaveValue("n");
  await press(page, "Download as HTML");
  await expect(page.locator("#taken")).toContainText("Nothing was saved");
  await expect(page.locator("#problems")).toContainText("Block 1, question: Give the answer");
  await page.getByLabel("Values of number 1").fill("0 to 3");
  await page.getByLabel("Answer", { exact: true }).first().fill("12 / n");
  await expect(page.locator(".variants")).toContainText("There are 4 sets of numbers. In a large class");
  await expect(page.locator(".variants .fault")).toHaveText([/^[^=]*not a finite number with n = 0\.$/]);
  await expect(page.locator("#problems")).toBeEmpty();

  await press(page, "Add choice question");
  await page.keyboard.type("Which?");
  await page.getByLabel("Choice 1", { exact: true }).fill("This");
  await page.getByLabel("Choice 2", { exact: true }).fill("That");
  await page.getByLabel("Reply to choice 2").fill("Yes, that.");
  await page.getByLabel("Choice 2 is right").check();
  await expect(page.locator("#problems")).toContainText("Write each choice, or remove it");
  await press(page, "Remove choice 3");
  await page.getByLabel("Heading").fill("Pick");
  await expect(headings(page).last()).toHaveText("Question q2: Pick");
  await page.getByLabel("Heading").fill("");
  expect((await bodyOf(page)).replace(/ id="q-\w+"/g, "")).toBe(
    '<dt-question name="q1" vary="n: 0 to 3" answer="12 / n">\n  What is 12 / {n}?\n</dt-question>\n\n<dt-question name="q2">\n  Which?\n  - [ ] This\n  - [x] That => Yes, that.\n</dt-question>',
  );
});

test("a figure takes a question's numbers, follows its name, and says when it cannot show them", async ({ page }) => {
  await build(
    page,
    lessonOf('<dt-question name="q" vary="a: 100, 200" answer="a">{a}?</dt-question>\n<dt-euler view="fall">'),
  );
  await headings(page).nth(1).click();
  await page.getByLabel("Take Acceleration from").selectOption("a in q");
  const { a } = await page.locator("dt-question").evaluate((question) => question.values);
  await expect(page.locator("#blocks dt-euler")).toHaveAttribute("acceleration", String(a));
  await page.locator("#blocks dt-euler").getByRole("slider", { name: "Frame rate" }).press("ArrowRight");
  await expect(page.getByLabel("Frame rate, fps")).toHaveValue("5");
  await headings(page).first().click();
  await page.getByText("Its name in the marks").click();
  for (const name of ["", "Fall"]) await page.getByLabel("Name", { exact: true }).fill(name);
  expect(await bodyOf(page)).toContain('<dt-euler readouts="none" paused view="fall" acceleration="{fall.a}" fps="5">');
  await page.getByLabel("Values of number 1").fill("100, 9000");
  await expect(page.locator("#problems")).toContainText(/For some students, Acceleration must be .*9000/);
  await press(blocks(page).first(), "Remove");
  await expect(page.locator("#problems")).toContainText("It takes a from “fall”");
});

test("the worksheet has a sheet for each id, and its key starts a page", async ({ page }) => {
  await build(page, SAMPLE);
  await page.getByLabel("One sheet for each").fill("s1\n s2 \nS 1");
  const { url, text } = await save(page, "Download the worksheet");
  const { values } = await page.evaluate(() =>
    dtlab.pose(
      {
        tag: "dt-question",
        attributes: { name: "fall", vary: "a: 200 to 400 by 20; fps: 4, 5, 10", answer: "1" },
        text: "?",
      },
      "s2",
    ),
  );
  expect(text).not.toContain("<script");
  await page.goto(url);
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("main")).toHaveCount(2);
  await expect(page.locator("main").last()).toContainText(`at ${values.a} px/s² for 1 second, at ${values.fps} fps`);
  await expect(page.locator("main").last().locator("figcaption")).toContainText(`Acceleration: ${values.a} px/s²`);
  await expect(page.locator("main").last()).not.toContainText(/That is semi-implicit|pow\(|\[x\]/);
  await expect(page.locator(".key")).toHaveCSS("break-before", "page");
  await expect(page.locator(".key section").last().locator("li")).toHaveText([
    new RegExp(`^${values.a / values.fps / 2}\\spx`),
    /^A: The velocity/,
    /px\/s/,
    /pow\(/,
  ]);
});

for (const [colorScheme, width] of [
  ["light", 1280],
  ["dark", 360],
]) {
  test(`axe finds nothing in the builder or the student's page, and neither scrolls sideways at ${width} px`, async ({
    page,
  }) => {
    test.slow();
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.setViewportSize({ width, height: 800 });
    const check = async () => {
      expect(await violations(page)).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    };
    const { url } = await exported(page, SAMPLE);
    for (const heading of (await headings(page).all()).slice(0, 5)) {
      await heading.click();
      await check();
    }
    await page.getByRole("link", { name: "New or open" }).click();
    await check();
    await page.goto(url);
    await check();
    await signIn(page, "s1");
    await check();
  });
}
