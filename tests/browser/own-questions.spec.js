import { downloaded, expect, serve, test } from "./fixtures.js";

const FALL = (more = "") =>
  `<dt-question name="fall" vary="a: 200 to 400 by 20; fps: 4, 5, 10" answer="a / fps / 2" unit="px" ${more}>
    A ball falls from rest at {a} px/s² for one second, at {fps} fps. By how much does explicit Euler miss?
  </dt-question>`;

/** With the script first, each tag is parsed before its text. */
async function open(page, html) {
  const host = `<!doctype html><html lang="en"><title>Host</title><script src="/pkg/dtlab.js"></script>${html}`;
  await page.goto(`${await serve({ "/host.html": host })}/host.html`);
  return page.locator("body > *").first();
}

const submit = (element, answer) => element.evaluate((element, answer) => element.submit(answer), answer);
const get = (element, name) => element.evaluate((element, name) => element[name], name);
const set = (element, properties) => element.evaluate((element, all) => void Object.assign(element, all), properties);

test("a question shows its numbers, marks an answer, and gives new numbers", async ({ page }) => {
  const question = await open(page, FALL());
  await expect(question.getByRole("group").first()).toContainText("at 200 px/s² for one second, at 4 fps");
  await question.getByLabel("Answer").fill("25,1 px");
  await page.keyboard.press("Enter");
  await expect(question.getByRole("status")).toHaveText("✓ Right.");
  await question.getByText("Show the working").click();
  await expect(question.getByText("a / fps / 2 = 200 / 4 / 2 = 25 px")).toBeVisible();
  await question.getByRole("button", { name: "New numbers" }).click();
  const { a, fps } = await get(question, "values");
  expect([a, fps]).not.toEqual([200, 4]);
  expect(await submit(question, a / fps / 2)).toMatchObject({ name: "fall", answer: `${a / fps / 2}`, correct: true });
  await page.reload();
  expect([await get(question, "values"), await get(question, "solved")]).toEqual([{ a, fps }, true]);
});

test("choices work by keyboard, and a teacher's text stays text", async ({ page }) => {
  const question = await open(
    page,
    `<dt-question name="far" vary="fps: 144" label="&lt;i>Far">How far does \`x += 5\` go? &lt;img src=x>
      - [ ] 300 px => That is at 60 fps.
      - [x] {5 * fps} px
    </dt-question>`,
  );
  await question.getByRole("radio", { name: "A 300 px" }).check();
  await page.keyboard.press("Enter");
  await expect(question.getByRole("status")).toHaveText("✗ That is not it. That is at 60 fps.");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(question.getByRole("status")).toHaveText("✓ Right.");
  await expect(question.locator("img, i")).toHaveCount(0);
  await expect(question.getByRole("button", { name: "Start again" })).toBeVisible();
  await page.reload();
  await expect(question.getByRole("radio", { name: "B 720 px" })).toBeChecked();
  expect(await submit(question, "300 px")).toEqual({ name: "far", seed: 0, answer: "A", correct: false });
});

test("a teacher's mistake is shown in place, and goes when it is mended", async ({ page }) => {
  const question = await open(page, '<dt-question vary="a: 3" answer="2 * b">Twice {a}?</dt-question>');
  await expect(question.getByRole("alert")).toContainText("In answer");
  await expect(submit(question, "6")).rejects.toThrow("In answer");
  await set(question, { answer: "3 * a", textContent: "Thrice {a}?" });
  expect((await submit(question, "9")).correct).toBe(true);
  await expect(question.getByText("Thrice 3?")).toBeVisible();
});

test("submit does what Check does, and the draft that it replaces can be brought back", async ({ page }) => {
  const steps = await open(
    page,
    '<dt-exercise name="euler-steps"></dt-exercise><dt-exercise name="brakes"></dt-exercise>',
  );
  await page.evaluate(() => addEventListener("dt-result", ({ detail }) => Object.assign(window, { detail })));
  await steps.getByLabel("Velocity").fill("40");
  const answer = ["120", "48", "24", "36"];
  expect(await submit(steps, answer)).toEqual({ name: "euler-steps", seed: 0, answer, correct: true });
  expect(await page.evaluate(() => window.detail.answer)).toEqual(answer);
  await steps.getByRole("button", { name: "Undo" }).click();
  await expect(steps.getByLabel("Velocity")).toHaveValue("40");
  expect((await submit(steps, undefined)).answer).toEqual(["40", "", "", ""]);
  const brakes = page.locator("[name=brakes]");
  expect((await submit(brakes, "x += vx * dt;")).correct).toBe(false);
  expect((await submit(brakes, "if (braking) vx *= exp(-3 * dt);\nx += vx * dt;")).correct).toBe(true);
});

test("work is kept by student and lesson, and an id ignores case and spaces", async ({ page }) => {
  const exercise = await open(page, '<dt-exercise name="top-speed" student="s1234567" lesson="week 1"></dt-exercise>');
  const { thrust, drag } = await get(exercise, "values");
  expect(await submit(exercise, `${thrust}/${drag}`)).toMatchObject({ student: "s1234567", correct: true });
  await expect(exercise.getByRole("button", { name: "New numbers" })).toHaveCount(0);
  await set(exercise, { student: "s1234568" });
  await expect(exercise.getByRole("textbox")).toHaveValue("");
  expect((await submit(exercise, `${thrust}/${drag}`)).correct).toBe(false);
  await set(exercise, { student: " Ｓ1234 567\u200b\u00a0" });
  expect([await get(exercise, "values"), await get(exercise, "solved")]).toEqual([{ thrust, drag }, true]);
  await set(exercise, { lesson: "week 2" });
  expect([await get(exercise, "values"), await get(exercise, "solved")]).toEqual([{ thrust, drag }, false]);
});

test("the work to hand in is the right answer, whatever is tried afterwards, and is marked the same", async ({
  page,
}) => {
  const question = await open(page, FALL('student="Ann" lesson="1"'));
  const { a, fps } = await get(question, "values");
  await submit(question, a / fps / 2);
  await question.getByLabel("Answer").fill("1");
  await question.getByRole("button", { name: "Start again" }).click();
  await page.reload();
  const work = await get(question, "work");
  expect(work).toEqual({ seed: 0, answers: [`${a / fps / 2}`], solved: true });
  const marks = await question.evaluate((element, work) => {
    const attributes = { name: "fall", vary: element.vary, answer: element.answer, unit: "px" };
    const item = { tag: "dt-question", attributes, text: element.textContent };
    return [dtlab.mark(item, "ANN ", work).correct, dtlab.mark(item, "Bo", work).correct, dtlab.tryQuestion(item)];
  }, work);
  expect(marks).toEqual([true, false, { variants: 33, tried: 33, failed: 0, faults: [] }]);
  await set(question, { lesson: "2", work });
  await expect(question.getByRole("status")).toHaveText("✓ Right.");
});

test("a saved file holds this student's seeded work and nobody else's, and loads again", async ({ page }) => {
  const html = `<dt-exercise name="falloff" seed="4" student="bo"></dt-exercise>${FALL('student="ann"')}<dt-progress></dt-progress>`;
  const exercise = await open(page, html);
  await submit(exercise, "11");
  await set(exercise, { student: "ann" });
  await submit(exercise, "22");
  await submit(page.locator("dt-question"), "33");
  const save = page.locator("dt-progress").getByRole("button", { name: "Save to a file" });
  const file = await downloaded(page, () => save.click());
  expect(Object.values(JSON.parse(file).exercises).flatMap(({ answers }) => answers)).toEqual(["22", "33"]);
  await page.evaluate(() => dtlab.progress.erase());
  expect(await page.evaluate((file) => [localStorage.length, dtlab.progress.load(file)], file)).toEqual([0, 2]);
  await expect(page.getByLabel("Answer")).toHaveValue("33");
});

test("a student's Erase takes their work in every lesson, and leaves other students'", async ({ page }) => {
  const question = await open(page, FALL());
  for (const [student, lesson] of [
    ["", "1"],
    ["ann:b", "1"],
    ["ann", "2"],
    ["ann", "1"],
  ]) {
    await set(question, { student, lesson });
    await submit(question, "7");
  }
  await question.getByText("Your work", { exact: true }).click();
  await question.getByRole("button", { name: "Erase…" }).click();
  await expect(question.getByText("under the id ann")).toBeVisible();
  await question.getByRole("button", { name: "Erase everything" }).click();
  await expect(question.getByLabel("Answer")).toHaveValue("");
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([
    "dtlab:1:id:ann%3Ab:lesson:1:exercise:question:fall",
  ]);
});
