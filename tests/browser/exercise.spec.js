import { built, downloaded, expect, pixels, serve, test } from "./fixtures.js";

const HOST = {
  "/host.html": `<!doctype html><script src="/pkg/dtlab.js"></script>
    <dt-exercise name="top-speed"></dt-exercise><dt-exercise name="falloff"></dt-exercise><dt-exercise name="brakes"></dt-exercise><dt-progress></dt-progress>`,
};

async function answer(page, label, text) {
  await page.getByRole("textbox", { name: label, exact: true }).fill(text);
  await page.keyboard.press("Enter");
}

const score = (page) => page.locator("dt-progress b");

test("an answer is marked, a usual mistake is named, and dt-result says all", async ({ page, mount }) => {
  const exercise = await mount('<dt-exercise name="top-speed"></dt-exercise>');
  await page.evaluate(() => addEventListener("dt-result", ({ detail }) => Object.assign(window, { detail })));
  await answer(page, "Top speed", "270");
  await expect(exercise.getByRole("status")).toContainText("thrust × drag");
  await answer(page, "Top speed", "750,0 px/s");
  expect(await page.evaluate(() => window.detail)).toEqual({
    name: "top-speed",
    seed: 0,
    answer: "750,0 px/s",
    correct: true,
  });
  await exercise.getByText("Show the working").click();
  await expect(exercise.getByRole("list")).toContainText("450 / 0.6 = 750");

  await exercise.getByRole("button", { name: "New numbers" }).click();
  await expect(exercise.getByRole("textbox")).toHaveValue("");
  const [thrust, drag] = (await exercise.getByText("A ship has").textContent()).match(/\d[\d.]*/g);
  expect([thrust, drag]).not.toEqual(["450", "0.6"]);
  await answer(page, "Top speed", `${thrust}/${drag}`);
  expect(await page.evaluate(() => window.detail.correct && window.detail.seed > 0)).toBe(true);
});

test("a teacher's seed gives everyone the same numbers, and the working can be withheld", async ({ page, mount }) => {
  await mount(
    '<dt-exercise name="falloff" seed="12" working="none"></dt-exercise><dt-exercise name="Falloff" seed="12"></dt-exercise><dt-exercise name="fall"></dt-exercise>',
  );
  const questions = await page.getByText("A blast has").allTextContents();
  expect(questions).toEqual([questions[0], questions[0]]);
  await expect(page.getByText("Show the working")).toHaveCount(1);
  await expect(page.getByRole("alert")).toContainText(/name must be one of euler-steps, .* not "fall"/);
});

test("code moves the ship beside the target, and starting again can be undone", async ({ page, mount }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const exercise = await mount('<dt-exercise name="brakes"></dt-exercise>');
  const before = await exercise.locator("canvas").screenshot();
  await exercise.getByLabel("Your code").fill("if (braking) vx -= vx * 3 * dt;\nx += vx * dt;");
  await exercise.getByRole("button", { name: "Check" }).click();
  await expect(exercise.getByRole("status")).toContainText("Right");
  expect((await pixels(exercise, "exact")).count).toBeGreaterThan(20);
  expect((await exercise.locator("canvas").screenshot()).equals(before)).toBe(false);
  await exercise.getByRole("button", { name: "Start again" }).click();
  await expect(exercise.getByLabel("Your code")).toHaveValue(/Brake here/);
  await exercise.getByRole("button", { name: "Undo" }).click();
  await expect(exercise.getByLabel("Your code")).toHaveValue(/if \(braking\)/);
});

test("every exercise is in the course, and its table of contents shows progress", async ({ page }) => {
  await page.goto(built("index.html"));
  const placed = await page
    .locator("dt-exercise")
    .evaluateAll((all) => all.map((element) => element.getAttribute("name")));
  expect(placed.sort()).toEqual((await page.evaluate(() => dtlab.exercises().map(([name]) => name))).sort());
  await answer(page, "Top speed", "750");
  await page.getByRole("button", { name: "Contents" }).click();
  await expect(page.locator('nav a[href="#drag"]').getByRole("img")).toHaveAccessibleName("1 of 2 exercises solved");
});

test("two tabs keep each other's work, and drafts survive a reload", async ({ page, context }) => {
  const [address, other] = [`${await serve(HOST)}/host.html`, await context.newPage()];
  for (const tab of [page, other]) await tab.goto(address);
  await answer(page, "Top speed", "750");
  await answer(other, "Impulse", "250");
  await page.getByLabel("Your code").fill("// half done");
  await expect(score(page)).toHaveText("2 of 17 exercises solved");
  await other.reload();
  await expect(score(other)).toHaveText("2 of 17 exercises solved");
  await expect(other.getByLabel("Your code")).toHaveValue("// half done");
});

test("progress is saved, cleared and loaded, and a bad file changes nothing", async ({ page }) => {
  await page.goto(`${await serve(HOST)}/host.html`);
  const load = (text) =>
    page
      .locator("[type=file]")
      .setInputFiles({ name: "a.json", mimeType: "application/json", buffer: Buffer.from(text) });
  await answer(page, "Top speed", "750");
  const file = await downloaded(page, () => page.getByRole("button", { name: "Save to a file" }).click());
  // Version 1 of the format, which every later release must still load.
  expect(JSON.parse(file)).toEqual({
    format: "dtlab-progress",
    version: 1,
    exercises: { "top-speed": { seed: 0, answers: ["750"], solved: true } },
  });
  await page.getByRole("button", { name: "Clear" }).click();
  await expect(score(page)).toContainText("0 of");
  await page.locator("dt-progress").getByRole("button", { name: "Undo" }).click();
  await expect(score(page)).toContainText("1 of");
  await page.getByRole("button", { name: "Clear" }).click();
  await answer(page, "Impulse", "250");
  for (const bad of [file.slice(0, 40), file.replace('"version": 1', '"version": 2')]) {
    await load(bad);
    await expect(page.locator("dt-progress").getByRole("status")).toContainText("Nothing was changed");
  }
  await load(`\ufeff${file.replaceAll("\n", "\r\n")}`);
  await expect(score(page)).toContainText("2 of");
  await expect(page.getByLabel("Top speed", { exact: true })).toHaveValue("750");
});

const STORAGES = {
  "in version 1 of the format": () =>
    localStorage.setItem("dtlab:1:exercise:falloff", '{"seed":0,"answers":["250"],"solved":true}'),
  corrupt: () => {
    localStorage.setItem("dtlab:1:exercise:top-speed", "{oops");
    localStorage.setItem("dtlab:1:exercise:brakes", '{"seed":-1,"answers":7}');
  },
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  },
  missing: () => Object.defineProperty(window, "localStorage", { value: undefined }),
};

for (const [state, prepare] of Object.entries(STORAGES)) {
  test(`exercises work when storage is ${state}`, async ({ page }) => {
    await page.addInitScript(prepare);
    await page.goto(`${await serve(HOST)}/host.html`);
    await answer(page, "Top speed", "750");
    await expect(score(page)).toContainText(state.startsWith("in version") ? "2 of" : "1 of");
    await expect(page.getByText("not keeping your work")).toHaveCount(["full", "missing"].includes(state) ? 2 : 0);
  });
}
