import { readFileSync } from "node:fs";
import { built, expect, pixels, serve, test } from "./fixtures.js";

const HOST = { "/host.html": '<!doctype html><script src="/pkg/dtlab.js"></script><dt-check></dt-check>' };

test("every checker case holds in the browser, with its language and without", async ({ page, mount }) => {
  await mount();
  const check = (options) => page.evaluate((options) => dtlab.check(options), options);
  for (const { name, options, expect: wanted } of JSON.parse(readFileSync("tests/cases/checker.json", "utf8")).cases) {
    for (const language of [options.language, undefined]) {
      const result = await check({ ...options, language });
      expect(result.verdict, name).toBe(wanted.verdict);
      if (wanted.line)
        expect(
          result.findings.map(({ line }) => line),
          name,
        ).toContain(wanted.line);
      if (wanted.breaksBelow) expect(Math.abs(result.breaksBelow - wanted.breaksBelow), name).toBeLessThanOrEqual(1);
      if (wanted.repaired)
        expect((await check({ ...options, code: result.fix })).verdict, name).toMatch(/converges|independent/);
      for (const [variable, finals] of Object.entries(wanted.final ?? {})) {
        const close = Object.entries(finals).map(([fps, value]) => [fps, expect.closeTo(value, 6)]);
        expect(result.variables.find(({ name }) => name === variable).final, name).toEqual(Object.fromEntries(close));
      }
    }
  }
});

test("a repair of each family that can be run keeps its author's speed at any frame rate", async ({ page, mount }) => {
  await mount();
  const { cases } = JSON.parse(readFileSync("tests/cases/checker-faults.json", "utf8"));
  for (const { name, code, language, run } of cases.filter(({ run }) => run)) {
    const { fix } = await page.evaluate((options) => dtlab.check(options), { code, language });
    const frames = `for (let frame = 0; frame < 1000 / ms - 0.5; frame++) ${run.call};`;
    const play = new Function("ms", `${fix}\n${frames}\nreturn ${run.watch};`);
    for (const fps of [30, 60, 144]) expect(play(1000 / fps) / run.want, `${name} at ${fps}`).toBeCloseTo(1, 2);
  }
  expect(await page.evaluate(() => dtlab.findingKinds()[0])).toEqual(["missing-dt", "dt is missing"]);
});

test("no depth of nesting overflows the wasm's stack", async ({ page, mount }) => {
  await mount();
  const outcomes = await page.evaluate(() => {
    const shapes = [
      ["(", ")"],
      ["[", "]"],
      ["-", ""],
      ["f(", ")"],
      ["{", "}"],
      ["if (a) ", ""],
      ["a ? b : ", ""],
      ["() => ", ""],
      ["a.b(", ")"],
      ["x = ", ""],
      ["1 + ", ""],
      ["function f() {", "}"],
    ];
    const codes = shapes.flatMap(([open, close]) =>
      [20, 45, 95, 190, 5000].map((depth) => `x += ${open.repeat(depth)}dt${close.repeat(depth)}`),
    );
    codes.push(
      Array.from({ length: 900 }, (_, level) => `function f${level}() { return 1 + f${level + 1}(); }`).join("\n"),
    );
    const outcome = (code) => {
      try {
        return dtlab.check({ code }).verdict;
      } catch (error) {
        return error instanceof WebAssembly.RuntimeError || error instanceof RangeError ? "trap" : "refused";
      }
    };
    return [...codes.map(outcome), outcome("x += 5 * dt")];
  });
  expect(outcomes).not.toContain("trap");
  expect(outcomes).toContain("refused");
  expect(outcomes.at(-1)).toBe("independent");
});

test("typing marks the line and plots the paths, and Apply can be undone", async ({ mount }) => {
  const check = await mount("<dt-check></dt-check>");
  const code = check.getByLabel("Your update code");
  await code.fill("let x = 0;\nx += 5;\nsound.play('<img src=x onerror=alert(1)>');");
  await expect(check.getByRole("listitem")).toContainText("x is 150 at 30 fps and 720 at 144");
  await expect(check.locator(".marks i")).toHaveAttribute("data-line", "2");
  expect((await pixels(check, "slow")).count).toBeGreaterThan(300);
  await check.getByText("1 line was ignored").click();
  await expect(check.locator("details pre")).toContainText("<img src=x");
  await expect(check.locator("img")).toHaveCount(0);

  await expect(check.locator("ins")).toContainText("x += 300 * dt;");
  await check.getByRole("button", { name: "Apply" }).click();
  await expect(check.getByRole("status")).toHaveText("Plays the same at every frame rate");
  await check.getByRole("button", { name: "Undo" }).click();
  await expect(code).toHaveValue(/x \+= 5;/);
});

test("a finding has a sign in the gutter and its title on its line, clear of the code", async ({ mount }) => {
  const check = await mount("<dt-check></dt-check>");
  await check.getByLabel("Your update code").fill("let x = 0;\nx += 5;");
  const mark = check.locator('.marks [data-line="2"]');
  await expect(mark.locator("b")).toHaveAttribute("data-sign", "!");
  await expect(mark).toHaveText(await check.evaluate((element) => element.result.findings[0].title));
  const [title, code] = [await mark.locator("em").boundingBox(), await mark.locator("span").boundingBox()];
  expect(title.x).toBeGreaterThan(code.x + code.width);
});

for (const [width, height] of [
  [390, 720],
  [844, 340],
]) {
  test(`at ${width} × ${height}, Apply shows the changed line and the verdict that it promised`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await page.goto(built("index.html#the-checker"));
    const check = page.locator("dt-check");
    const filler = "// Nothing moves here.\n".repeat(60);
    await check.getByLabel("Your update code").fill(`${filler}x += 5;\n${filler}`);
    await expect(check.locator("ins")).toContainText("61 +");
    const promise = await check.getByText("With this change: ").textContent();
    await check.getByRole("button", { name: "Apply" }).click();
    await expect(check.locator(".verdict")).toHaveText(promise.replace("With this change: ", ""));
    await expect(check.locator('.marks [data-line="61"]')).toHaveText("Changed");
    for (const part of [".verdict", '.marks [data-line="61"]'])
      await expect(check.locator(part)).toBeInViewport({ ratio: 0.95 });
  });
}

test("an assumed value can be changed, and an assumed name made an input", async ({ mount }) => {
  const check = await mount("<dt-check></dt-check>");
  const result = () => check.evaluate((element) => element.result);
  await check.getByLabel("Your update code").fill("x += push * dt;");
  await check.getByRole("textbox", { name: "push" }).fill("0,5");
  await expect.poll(async () => (await result()).variables[0].final[60]).toBeCloseTo(0.5, 9);
  await check.getByLabel("What push is").selectOption("mouse");
  await expect.poll(async () => (await result()).findings[0]?.kind).toBe("dt-on-mouse");
});

test("each classic bug is found, and choosing one does not lose a paste", async ({ mount }) => {
  const check = await mount("<dt-check></dt-check>");
  await check.getByLabel("Your update code").fill("mine += dt");
  for (const name of (await check.getByLabel("Classic bugs").locator("option").allTextContents()).slice(1)) {
    await check.getByLabel("Classic bugs").selectOption(name);
    expect(await check.evaluate((element) => element.result.verdict), name).toBe(
      name.startsWith("No bug") ? "converges" : "dependent",
    );
  }
  await check.getByRole("button", { name: "Undo" }).click();
  await expect(check.getByLabel("Your update code")).toHaveValue("mine += dt");
});

test("a draft survives a reload, even one that is refused", async ({ page }) => {
  await page.goto(`${await serve(HOST)}/host.html`);
  const long = `x += 1; // ${"a".repeat(100_000)}`;
  await page.getByLabel("Your update code").fill(long);
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("the limit is 100000");
  expect(await page.getByLabel("Your update code").inputValue()).toBe(long);
});

test("the ship's listing is sound in every language, and the choice holds across the page", async ({ page }) => {
  await page.goto(built("index.html"));
  const verdicts = await page
    .locator("#the-ship ~ .listing")
    .first()
    .locator("pre")
    .evaluateAll((listings) => listings.map((pre) => dtlab.check({ code: pre.textContent }).verdict));
  expect(verdicts).toEqual(Array(7).fill("converges"));
  await page.getByRole("button", { name: "GDScript" }).first().click();
  const shown = await page.locator(".listing pre:visible").evaluateAll((all) => all.map((pre) => pre.dataset.language));
  expect(shown).toEqual(Array(await page.locator(".listing").count()).fill("gdscript"));
});

test("the checker finds no fault in the whole loop, in any language", async ({ page }) => {
  await page.goto(built("index.html"));
  const verdicts = await page
    .locator("#the-whole-loop + p + .listing pre")
    .evaluateAll((listings) => listings.map((pre) => dtlab.check({ code: pre.textContent }).verdict));
  expect(verdicts).toHaveLength(7);
  expect(verdicts).not.toContain("dependent");
});

test("a draft is safe from examples, a teacher's code, a script, undoing and another tab", async ({
  page,
  context,
}) => {
  const origin = await serve(HOST);
  const [code, other] = [page.getByLabel("Your update code"), await context.newPage()];
  for (const tab of [page, other]) await tab.goto(`${origin}/host.html`);
  await code.fill("mine += 3;");
  await expect(other.getByLabel("Your update code")).toHaveValue("mine += 3;");
  await other.goto(`${origin}/pkg/embed.html?widget=check&code=theirs%2B%2B`);
  await expect(other.getByLabel("Your update code")).toHaveValue("theirs++");
  await other.getByLabel("Your update code").fill("theirs--");
  await page.getByLabel("Classic bugs").selectOption("dt twice");
  await page.getByRole("button", { name: "Apply" }).click();
  await page.locator("dt-check").evaluate((check) => Object.assign(check, { code: "script++" }));
  await page.reload();
  await expect(code).toHaveValue("mine += 3;");

  await page.getByRole("button", { name: "Apply" }).click();
  await code.fill("newer += dt;");
  await page.getByRole("button", { name: "Undo" }).click();
  await page.getByRole("button", { name: "Redo" }).click();
  await expect(code).toHaveValue("newer += dt;");
});
