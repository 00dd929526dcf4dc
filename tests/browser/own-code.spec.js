// The reader's code in the figures.

import { advance, built, downloaded, expect, readout, serve, test } from "./fixtures.js";

const scripts = (...names) => names.map((name) => `<script src="/pkg/${name}.js"></script>`).join("");
const EULER = '<dt-euler view="fall" editable paused></dt-euler>';
const SWAPPED = "v += a * dt;\nx += v * dt;";

const set = (figure, properties) => figure.evaluate((element, given) => void Object.assign(element, given), properties);
const box = (figure) => figure.getByRole("textbox", { name: "Your code" });
const yours = async (figure) => (await readout(figure)).yours;

/** A page with storage, and its first figure at the end of its run. */
async function open(page, body = EULER, address = undefined) {
  await page.goto(address ?? `${await serve({ "/host.html": `<!doctype html>${scripts("dtlab")}${body}` })}/host.html`);
  const figure = page.locator("[editable], [code]").first();
  await advance(figure, 100);
  return figure;
}

for (const order of [
  ["dtlab-figures", "dtlab-code"],
  ["dtlab-code", "dtlab-figures"],
]) {
  test(`code runs with ${order.join(" before ")}, and its properties may be set early`, async ({ page }) => {
    const body = `<dt-spring language="Python" readouts="yours" code="v += a * dt&#10;x += v * dt"></dt-spring>
      <dt-race></dt-race><script>document.querySelector("dt-race").code = "x = x + speed * dt -- Lua"</script>`;
    await page.goto(`${await serve({ "/host.html": scripts(order[0]) + body + scripts(order[1]) })}/host.html`);
    const [spring, race] = [page.locator("dt-spring"), page.locator("dt-race")];
    for (const figure of [spring, race]) await advance(figure, 10);
    expect(await yours(spring)).toBeCloseTo((await readout(spring)).semiImplicit, 9);
    expect(await yours(race)).toBeCloseTo(600, 9);
    expect(await race.evaluate(({ language, editable }) => [language, editable])).toEqual(["lua", false]);
    await expect(page.getByRole("textbox", { name: "Your code" })).toHaveCount(0);
    await expect(page.getByRole("alert")).toHaveCount(0);
    await set(race, { code: null });
    expect(await readout(race)).not.toHaveProperty("yours");
  });
}

test("with only the figures script, the figure runs and says what to load, until that comes", async ({ page }) => {
  await page.goto(`${await serve({ "/host.html": scripts("dtlab-figures") + EULER })}/host.html`);
  const figure = page.locator("dt-euler");
  await advance(figure, 1);
  await expect(figure.getByText("dtlab-code.js")).toBeVisible();
  expect(await readout(figure)).toEqual({ time: 1, explicit: 120, exact: 160, semiImplicit: 200 });
  await page.addScriptTag({ url: "/pkg/dtlab-code.js" });
  await expect(figure.getByText("dtlab-code.js")).toHaveCount(0);
  expect(await yours(figure)).toBe(120);
});

test("the picture follows the keys, and a fault shows on its line while the last good code runs", async ({ page }) => {
  const figure = await open(page);
  await box(figure).press("Control+Home");
  await box(figure).press("Alt+ArrowDown");
  expect(await yours(figure)).toBe(200);
  expect(await figure.evaluate((element) => element.toSVG() + element.toCSV())).toMatch(/Yours 200 px.*yours \(px\)/s);
  for (const code of ["x += 1;\nx += vv;", "x += 1;\nwhile (x > 2) {}", "x += 1;\nx = Math.sqrt(1.5 - x);"]) {
    await box(figure).fill(code);
    expect(await yours(figure)).toBe(200);
    await expect(figure.locator('.marks [data-line="2"]')).toBeVisible();
    await expect(box(figure)).toHaveAttribute("aria-invalid", "true");
    await expect(box(figure)).toHaveAccessibleDescription(/^Line 2 ?: /);
  }
  await box(figure).fill("x += 1;");
  expect(await yours(figure)).toBe(4);
  await expect(figure.locator(".marks i, .remarks p")).toHaveCount(0);
});

test("a fault that a slider brings out goes when the slider does", async ({ page }) => {
  const figure = await open(page);
  await box(figure).fill("\nx += Math.sqrt(a) * 0 + 1;");
  await set(figure, { acceleration: -320 });
  await expect(figure.getByRole("button", { name: "Line 2" })).toBeVisible();
  expect(await yours(figure)).toBe(-120);
  await set(figure, { acceleration: 10 });
  await expect(figure.locator(".remarks p")).toHaveCount(0);
  expect(await yours(figure)).toBe(4);
});

test("a page's faulty code or language is named, as text", async ({ mount }) => {
  const figure = await mount('<dt-race language="cobol" code="x += 1;&#10;x += <b>"></dt-race>');
  await expect(figure.getByRole("alert")).toHaveText([/language must be one of .*"cobol"/, /^Line 2 of the code/]);
  expect(await readout(figure)).not.toHaveProperty("yours");
});

test("code is kept, shared with a second tab, put back, undone and erased", async ({ page, context }) => {
  let figure = await open(page);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  const other = await open(await context.newPage(), "", page.url());
  await box(figure).fill(SWAPPED);
  await expect(box(other)).toHaveValue(SWAPPED);
  expect(await yours(other)).toBe(200);
  await figure.getByRole("button", { name: "Start again" }).dblclick();
  figure = await open(page, "", page.url());
  expect(await yours(figure)).toBe(120);
  await figure.getByRole("button", { name: "Undo" }).click();
  await expect(box(figure)).toHaveValue(SWAPPED);
  await expect(figure).not.toHaveAttribute("code");
  await figure.getByText("Your work").click();
  await figure.getByRole("button", { name: "Erase…" }).click();
  await figure.getByRole("button", { name: "Erase everything" }).click();
  for (const each of [figure, other]) await expect.poll(() => yours(each)).toBe(120);
  await box(figure).press("Control+z");
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test("one menu sets the language of the page, and each language keeps its code", async ({ page }) => {
  let figure = await open(page, `${EULER}<dt-race editable></dt-race><dt-jump editable code="y -= 1;"></dt-jump>`);
  await box(figure).fill(SWAPPED);
  await figure.getByLabel("Language").selectOption("lua");
  await expect(box(page.locator("dt-race"))).toHaveValue("x = x + 5");
  await expect(box(page.locator("dt-jump"))).toHaveValue("y -= 1;");
  await expect(box(figure)).toHaveValue("x = x + v * dt\nv = v + a * dt");
  await box(figure).fill("x = 7");
  figure = await open(page, "", page.url());
  await expect(page.locator("dt-race").getByLabel("Language")).toHaveValue("lua");
  for (const [language, code] of [
    ["javascript", SWAPPED],
    ["rust", "x += v * dt;\nv += a * dt;"],
    ["lua", "x = 7"],
  ]) {
    await page.locator("dt-race").getByLabel("Language").selectOption(language);
    await expect(box(figure)).toHaveValue(code);
  }
  await box(figure).fill("if x < 2:\n    x += 1");
  await figure.getByLabel("Language").selectOption("python");
  expect(await yours(figure)).toBe(2);
});

test("a script's code is shown in place of the reader's, which is kept", async ({ page }) => {
  const figure = await open(page, '<dt-euler editable code="x = 1;"></dt-euler>');
  await box(figure).fill("x = 2;");
  await set(figure, { code: "x = 3;" });
  expect(await yours(figure)).toBe(3);
  await set(figure, { code: "x = 1;" });
  expect(await figure.evaluate(({ code }) => code)).toBe("x = 2;");
  await set(figure, { code: "x = 1;" });
  expect(await yours(figure)).toBe(1);
  await figure.getByRole("button", { name: "Undo" }).click();
  expect(await yours(figure)).toBe(2);
});

test("typing does not fly the ship, and a key held on the way to the editor is let go", async ({ page, mount }) => {
  const ship = await mount('<dt-ship view="ghosts" drag="0" editable paused></dt-ship>');
  await box(ship).click();
  await page.keyboard.press("Control+End");
  await page.keyboard.type(" // was d");
  await page.keyboard.press("ArrowUp");
  await expect(box(ship)).toHaveValue(/; \/\/ was d$/);
  expect(await ship.evaluate(({ playing, readout }) => [playing, readout.speed])).toEqual([false, 0]);
  await ship.locator("canvas").click();
  await page.keyboard.down("ArrowUp");
  await expect.poll(async () => (await readout(ship)).speed).toBeGreaterThan(0);
  await box(ship).click();
  await page.keyboard.up("ArrowUp");
  await advance(ship, 0.1);
  const { speed } = await readout(ship);
  await advance(ship, 1);
  expect((await readout(ship)).speed).toBe(speed);
});

test("a ship whose code fails in flight flies on with the last good code", async ({ mount }) => {
  const ship = await mount("<dt-ship editable paused></dt-ship>");
  await box(ship).fill("y += 60 * dt;");
  await box(ship).fill("x += 60 * dt;\nwhile (x > 800) {}");
  await advance(ship, 6);
  await expect(ship.getByRole("button", { name: "Line 2" })).toBeVisible();
  await advance(ship, 1);
  expect((await readout(ship)).y).toBeCloseTo(410, 6);
});

test("a figure is printed with Yours", async ({ page, mount }) => {
  const figure = await mount(EULER);
  await page.emulateMedia({ media: "print" });
  await expect(figure.locator(".printed > svg")).toContainText("Yours 120 px");
  await expect(box(figure)).toBeVisible();
});

test("in the course, code goes into a link only on request, and a link's code replaces nobody's", async ({ page }) => {
  const address = `${await serve()}/pkg/index.html`;
  await page.goto(address);
  const figure = page.locator("#figure-euler-yours");
  await box(figure).fill(SWAPPED);
  await figure.getByRole("button", { name: "More" }).click();
  await figure.locator("[slot=menu] summary").click();
  const link = async (name) => {
    await figure.getByRole("button", { name }).click();
    return figure.getByLabel("Text to copy").inputValue();
  };
  expect(await link("Link to this set-up")).toBe(`${address}#figure-euler-yours?v=1`);
  expect(await link("Embed")).not.toContain("code=");
  const shared = await link("Link with my code");
  expect(await downloaded(page, () => figure.getByText("Save as SVG").click())).toContain("Yours");

  await box(figure).fill("x = 1;");
  for (const [target, code] of [
    [shared, SWAPPED],
    [address, "x = 1;"],
    [shared, SWAPPED],
  ]) {
    await page.goto("about:blank");
    await page.goto(target);
    await expect(box(figure)).toHaveValue(code);
  }
  await box(figure).fill("x = 2;");
  await page.reload();
  await expect(box(figure)).toHaveValue("x = 2;");
  await figure.getByRole("button", { name: "Undo" }).click();
  await expect(box(figure)).toHaveValue("x = 1;");
});

test("a listing's tab and a figure's menu are one choice", async ({ page }) => {
  await page.goto(built("index.html"));
  const menu = page.locator("#figure-race-yours").getByLabel("Language");
  await page.getByRole("button", { name: "C++" }).first().click();
  await expect(menu).toHaveValue("c");
  await menu.selectOption("python");
  await expect(page.locator('pre[data-language="python"]').first()).toBeVisible();
});

test("Undo takes back typing, a burst at a time, and the last of it is kept", async ({ page }) => {
  const figure = await open(page);
  const [undo, lesson] = [figure.getByRole("button", { name: "Undo" }), await box(figure).inputValue()];
  await page.clock.setFixedTime(1e6);
  await box(figure).fill("x = 1");
  await page.clock.setFixedTime(2e6);
  await box(figure).pressSequentially("23");
  expect(await yours(figure)).toBe(123);
  await undo.click();
  expect(await yours(figure)).toBe(1);
  await undo.click();
  await expect(box(figure)).toHaveValue(lesson);
  await expect(undo).toBeDisabled();
  await expect(figure.locator(".versions")).toContainText("x = 123");
});

test("a figure says that code is kept when its language is left", async ({ page }) => {
  const figure = await open(page);
  await box(figure).fill(SWAPPED);
  await figure.getByLabel("Language").selectOption("lua");
  await expect(figure.getByText("Your JavaScript is kept.")).toBeVisible();
  await figure.getByLabel("Language").selectOption("javascript");
  await expect(figure.getByText(/Your \w+ is kept\./)).toHaveCount(0);
});
