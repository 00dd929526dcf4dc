import { expect, pixels, serve, test } from "./fixtures.js";

const BRAKES = {
  javascript: "if (braking) vx *= Math.exp(-3 * dt);\nx += vx * dt;",
  c: "float drag = 0;\nif (braking) drag = 3;\nvx -= drag * vx * dt;\nx += vx * dt;",
  csharp: "if (braking) vx *= (float)Math.Exp(-3 * Time.deltaTime);\nx += vx * dt;",
  gdscript: "var drag := 3.0 if braking else 0.0\nvx -= drag * vx * delta\nx += vx * delta",
  lua: "if braking then vx = vx * 2.71828 ^ (-3 * dt) end\nx = x + vx * dt",
  python: "if braking:\n    vx *= math.exp(-3 * dt)\nx += vx * dt",
  rust: "if braking { vx *= (-3.0 * dt).exp(); }\nx += vx * dt;",
};

const box = (exercise) => exercise.getByLabel("Your code");
const menu = (exercise) => exercise.getByLabel("Language");
const feedback = (exercise) => exercise.locator(".feedback");
const check = (exercise) => exercise.getByRole("button", { name: "Check", exact: true }).click();
const submit = (exercise, code) => exercise.evaluate((element, code) => element.submit(code), code);

/** A page with storage, and its exercises. */
async function visit(page, html, stored = {}) {
  const address = await serve({ "/host.html": `<!doctype html><script src="/pkg/dtlab.js"></script>${html}` });
  await page.addInitScript((stored) => {
    for (const [name, work] of Object.entries(stored))
      localStorage[`dtlab:1:exercise:${name}`] ??= JSON.stringify(work);
  }, stored);
  await page.goto(`${address}/host.html`);
  return page.locator("dt-exercise").all();
}

test("with no language set, an answer in any of the seven is marked as what it is", async ({ mount }) => {
  const exercise = await mount('<dt-exercise name="brakes"></dt-exercise>');
  for (const [language, code] of Object.entries(BRAKES)) {
    expect(await submit(exercise, code)).toEqual({ name: "brakes", seed: 0, answer: code, language, correct: true });
    expect((await submit(exercise, code.replace("3", "4"))).correct).toBe(false);
  }
  await box(exercise).fill(BRAKES.python);
  await check(exercise);
  await expect(feedback(exercise)).toContainText(/✓.*read as Python/);
  await expect(menu(exercise)).toHaveValue("python");
});

test("the attribute and the property choose the starter, the solution and how code is read", async ({ mount }) => {
  const exercise = await mount('<dt-exercise name="friction" language=" Lua"></dt-exercise>');
  const power = "vx = vx * 0.95 ^ (60 * dt)\nx = x + vx * dt";
  await expect(box(exercise)).toHaveValue(/^vx = vx \* 0.95\n/);
  await expect(exercise.locator("pre.diff").first()).toHaveText(power);
  expect((await submit(exercise, power)).correct).toBe(true);
  expect(await exercise.evaluate((element) => Object.assign(element, { language: "javascript" }).language)).toBe(
    "javascript",
  );
  await expect(menu(exercise)).toHaveValue("lua");
  expect((await submit(exercise, power)).correct).toBe(false);
  expect((await exercise.locator(".exercise").innerText()).match(/Line 1: \^ works on bits/g)).toHaveLength(1);
  await exercise.evaluate((element) => element.setAttribute("language", "cobol"));
  await expect(exercise.getByRole("alert").last()).toContainText('not "cobol"');
});

test("a fault is marked on its line, and valid code under the wrong menu is offered its own", async ({ mount }) => {
  const exercise = await mount('<dt-exercise name="brakes" language="javascript"></dt-exercise>');
  await submit(exercise, "x += vx * dt;\nif (braking) {\n  vx = 0;");
  await expect(feedback(exercise)).toContainText("closing brace");
  await expect(exercise.locator(".marks i")).toHaveAttribute("data-line", "2");
  await box(exercise).fill(BRAKES.python);
  await expect(exercise.locator(".marks i")).toHaveCount(0);
  await check(exercise);
  await expect(feedback(exercise)).toContainText("This is Python, and the menu says JavaScript.");
  await exercise.getByRole("button", { name: "Check it as Python" }).click();
  await expect(feedback(exercise)).toContainText("✓");
  expect(await exercise.evaluate((element) => element.work)).toEqual({
    seed: 0,
    answers: [BRAKES.python],
    language: "python",
    solved: true,
  });
});

test("one menu chooses for the page, and typed code keeps its language and is never lost", async ({ page }) => {
  const [brakes, jump] = await visit(
    page,
    '<dt-exercise name="brakes"></dt-exercise><dt-exercise name="jump"></dt-exercise>',
  );
  await menu(brakes).selectOption("csharp");
  await box(brakes).fill(BRAKES.csharp);
  await menu(jump).selectOption("python");
  await expect(box(jump)).toHaveValue(/^if jump:/);
  await page.reload();
  await expect(box(jump)).toHaveValue(/^if jump:/);
  await expect(box(brakes)).toHaveValue(BRAKES.csharp);
  await expect(menu(brakes)).toHaveValue("csharp");

  await menu(brakes).selectOption("lua");
  await expect(box(brakes)).toHaveValue(/^-- Brake here/);
  await expect(brakes.getByText("Your C# is kept")).toBeVisible();
  await box(brakes).fill(BRAKES.rust);
  await menu(brakes).selectOption("rust");
  await expect(box(brakes)).toHaveValue(BRAKES.rust);
  await expect(brakes.getByText("now read as Rust")).toBeVisible();
  await menu(brakes).selectOption("csharp");
  await expect(box(brakes)).toHaveValue(BRAKES.csharp);
  await brakes.getByRole("button", { name: "Undo" }).click();
  await expect(box(brakes)).toHaveValue(BRAKES.rust);
  await expect(menu(brakes)).toHaveValue("rust");
});

test("answers from the first release open whole, and what was solved shows no cross", async ({ page }) => {
  const answers = {
    brakes: `// Brake here.\n// mine\n${BRAKES.python}`,
    friction: "float k = 0.95\nvx *= math.pow(k, 60 * dt) -- any style went\nx += vx * dt;",
    gravity: "vx += (planetX - x) * 0.5625 * dt;\nvy += (planetY - y) * 0.5625 * dt;\nx += vx * dt;\ny += vy * dt;",
  };
  const names = Object.keys(answers);
  const html = names.map((name) => `<dt-exercise name="${name}" language="lua"></dt-exercise>`).join("");
  const stored = Object.fromEntries(names.map((name) => [name, { seed: 0, answers: [answers[name]], solved: true }]));
  const exercises = await visit(page, html, stored);
  for (const [index, exercise] of exercises.entries()) {
    await expect(box(exercise)).toHaveValue(answers[names[index]]);
    await expect(exercise.getByText("✓ Solved")).toBeVisible();
    await expect(feedback(exercise)).toHaveText(index === 0 ? /✓/ : "");
    await expect(exercise.locator(".marks i")).toHaveCount(0);
  }
  await expect(menu(exercises[0])).toHaveValue("python");
  expect(JSON.parse(await page.evaluate(() => dtlab.progress.save())).exercises).toEqual(stored);
});

test("a student's constant is in the question, the starter and the mark, also with no page", async ({
  page,
  mount,
}) => {
  const exercise = await mount('<dt-exercise name="friction" student="S 1234567"></dt-exercise>');
  const { keep } = await exercise.evaluate((element) => element.values);
  await expect(box(exercise)).toHaveValue(`vx *= ${keep};\nx += vx * dt;`);
  const marks = await page.evaluate(() => {
    const item = { tag: "dt-exercise", attributes: { name: "friction", language: "lua" } };
    const answers = dtlab.pose(item, "s1234567").key;
    const works = [["s1234567", "lua"], ["s1234567"], ["s1234567", "c"], ["s7654321", "lua"]];
    return works.map(([student, language]) => dtlab.mark(item, student, { answers, language }).correct);
  });
  expect(marks).toEqual([true, true, false, false]);
});

test("a second-order step has its slope measured", async ({ mount }) => {
  const exercise = await mount('<dt-exercise name="second-order" language="python"></dt-exercise>');
  await check(exercise);
  await expect(feedback(exercise)).toContainText("a slope of 1.0");
  await box(exercise).fill("v += accel(x) * dt / 2\nx += v * dt\nv += accel(x) * dt / 2");
  await check(exercise);
  await expect(feedback(exercise)).toContainText("✓ Right: a slope of 2.0 on the spring");
});

test("the bug hunt counts what is left, gives hints when asked, and is solved", async ({ mount }) => {
  const exercise = await mount('<dt-exercise name="bug-hunt"></dt-exercise>');
  const hint = () => exercise.getByRole("button", { name: "Hint" }).click();
  await expect(exercise.getByRole("listitem")).toHaveCount(5);
  await check(exercise);
  await expect(feedback(exercise)).toHaveText("✗ 5 bugs are left.");
  await hint();
  await expect(exercise.locator(".hints p")).toHaveText([/At 30 fps, the barrel rolls at 90 px\/s/]);
  for (let press = 0; press < 3; press++) await hint();
  await expect(exercise.locator(".hints p")).toHaveCount(3);
  await box(exercise).fill((await box(exercise).inputValue()).replace("barrel -= 3", "barrel -= 180 * dt"));
  await check(exercise);
  await expect(feedback(exercise)).toHaveText("✗ 4 bugs are left.");
  await expect(exercise.getByRole("listitem").first()).toHaveText("✓ a missing dt");
  await expect(exercise.locator(".hints p")).toHaveCount(0);
  expect((await submit(exercise, await exercise.locator("pre.diff").first().textContent())).correct).toBe(true);
});

test.describe("the game", () => {
  test.use({ hasTouch: true });
  const place = async (exercise) => (await pixels(exercise, "time")).right;

  test("is played by keys and by touch, and takes up the code as it is typed", async ({ page, mount }) => {
    const exercise = await mount('<dt-exercise name="bug-hunt"></dt-exercise>');
    await box(exercise).fill("x = 100;\nif (right) x = 500;\nif (jump) score += 1;\nx += 300 * score;");
    await exercise.locator("canvas").focus();
    const { width } = await exercise.locator("canvas").boundingBox();
    const isAt = (x) => expect.poll(async () => Math.abs(((await place(exercise)) / width) * 560 - x)).toBeLessThan(20);
    await page.keyboard.down("ArrowRight");
    await isAt(500);
    await page.keyboard.up("ArrowRight");
    await isAt(100);
    await exercise.getByRole("button", { name: "Jump" }).tap();
    await isAt(400);
    await box(exercise).fill("x = ;");
    await exercise.getByRole("button", { name: "Jump" }).tap();
    await expect(exercise.locator(".game > .warning")).toContainText("Line 1");
  });
});

test("a slip that is made twice on a line is told once", async ({ mount }) => {
  const exercise = await mount('<dt-exercise name="brakes" language="javascript"></dt-exercise>');
  await submit(exercise, "x += (vx ^ 2) + (vx ^ 2);");
  expect((await exercise.locator(".exercise").innerText()).match(/works on bits/g)).toHaveLength(1);
  await expect(exercise.locator(".marks i")).toHaveCount(1);
});

test("on a laptop, the bug hunt's game, its code and its mark are on one screen", async ({ mount, page }) => {
  const exercise = await mount('<dt-exercise name="bug-hunt"></dt-exercise>');
  await check(exercise);
  for (const height of [660, 720, 900]) {
    await page.setViewportSize({ width: 1366, height });
    const [game, mark] = [await exercise.locator("canvas").boundingBox(), await feedback(exercise).boundingBox()];
    expect(mark.y + mark.height - game.y).toBeLessThanOrEqual(height);
  }
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test("the bug hunt's code has the width of its card, and its buttons hold their labels", async ({ mount }) => {
    const exercise = await mount(
      '<dt-exercise name="bug-hunt"></dt-exercise><meta name="viewport" content="width=device-width">',
    );
    const [card, code] = [await exercise.boundingBox(), await box(exercise).boundingBox()];
    expect(card.width).toBeLessThanOrEqual(360);
    expect(card.width - code.width).toBeLessThan(30);
    const margin = await exercise.getByRole("button", { name: "Jump" }).evaluate((button) => {
      const range = document.createRange();
      range.selectNodeContents(button);
      return (button.clientWidth - range.getBoundingClientRect().width) / 2;
    });
    expect(margin).toBeGreaterThan(8);
  });
});
