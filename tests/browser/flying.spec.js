import { stopClock } from "./clock.js";
import { advance, built, expect, frames, pixels, readout, test } from "./fixtures.js";

const TALL = '<div style="height: 3000px"></div>';

test("the ship shows the top speed that it reaches", async ({ page, mount }) => {
  const ship = await mount('<dt-ship fps="20" drag="5" paused></dt-ship>');
  await stopClock(page);
  await ship.locator("canvas").click();
  await page.keyboard.down("ArrowUp");
  await advance(ship, 20);
  await expect(ship.locator(".readings")).toContainText("Speed48.0 px/sTop speed48.0 px/sThrust / drag64.0 px/s");
  await ship.evaluate((element) => Object.assign(element, { drag: 0, speedLimit: 500 }));
  await advance(ship, 20);
  await expect(ship.locator(".readings")).toContainText("Speed500.0 px/sTop speed500.0 px/sThrust / dragno drag");
});

test("after a click on a slider the keys fly, and Down neither scrolls nor slides", async ({ page, mount }) => {
  const ship = await mount(`<dt-ship></dt-ship>${TALL}`);
  const slider = ship.getByRole("slider", { name: "Drag" });
  for (const key of ["ArrowDown", "ArrowUp"]) {
    await slider.click();
    await expect(ship.getByText("Esc hands")).toBeVisible();
    await page.keyboard.press(key);
    await expect(ship).toHaveAttribute("drag", "2.5");
  }
  await expect.poll(async () => (await readout(ship)).y).toBeLessThan(350);
  for (const key of ["ArrowDown", "Space"]) await page.keyboard.press(key);
  await frames(page, 15);
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("a slider that is reached by Tab keeps its arrows, and the hint does not claim them", async ({ page, mount }) => {
  const ship = await mount("<dt-ship></dt-ship>");
  await ship.getByLabel("Thrust, exact value").click();
  await expect(ship.getByText("Click the picture")).toBeVisible();
  await page.keyboard.press("Tab");
  await expect(ship.getByText("Click the picture")).toBeVisible();
  await page.keyboard.press("ArrowUp");
  await expect(ship).toHaveAttribute("drag", "0.45");
});

test("Reset leaves the ship with the reader", async ({ page, mount }) => {
  const ship = await mount("<dt-ship autopilot></dt-ship>");
  await ship.locator("canvas").click();
  await page.keyboard.press("ArrowLeft");
  await advance(ship, 0.1);
  await ship.getByRole("button", { name: "Reset" }).click();
  await advance(ship, 3);
  expect(await readout(ship)).toMatchObject({ speed: 0, heading: -90 });
});

test("after a click on Blast, Space jumps", async ({ page, mount }) => {
  const yard = await mount('<dt-explosion magnitude="1000" blast-x="100" blast-y="0" paused></dt-explosion>');
  await stopClock(page);
  await yard.getByRole("button", { name: "Blast", exact: true }).click();
  await advance(yard, 1);
  const { impulse } = await readout(yard);
  await page.keyboard.press("Space");
  await advance(yard, 0.1);
  expect(await readout(yard)).toMatchObject({ impulse, height: expect.closeTo(30 - 24.5 * (7 / 60), 6) });
});

test("a paused picture says so, and a flight key starts it", async ({ page, mount }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const ship = await mount("<dt-ship></dt-ship>");
  // The word is the only thing in the picture that is written in grey.
  expect((await pixels(ship, "muted")).count).toBeGreaterThan(30);
  await ship.locator("canvas").click();
  await page.keyboard.down("ArrowUp");
  await expect.poll(async () => (await readout(ship)).speed).toBeGreaterThan(20);
  expect((await pixels(ship, "muted")).count).toBeLessThan(10);
});

test("a key that stays down can be stepped through", async ({ page, mount }) => {
  const ship = await mount('<dt-ship drag="0"></dt-ship>');
  const step = ship.getByRole("button", { name: "Step" });
  await ship.locator("canvas").click();
  await page.keyboard.down("ArrowUp");
  await step.click();
  const { speed } = await readout(ship);
  await page.keyboard.down("ArrowUp");
  await frames(page);
  await step.click();
  expect((await readout(ship)).speed).toBeCloseTo(speed + 320 / 60, 9);
});

test("with no controls, a paused figure still has Play", async ({ mount }) => {
  const euler = await mount('<dt-euler controls="none" paused></dt-euler>');
  await expect(euler.getByRole("button")).toHaveText(["Play"]);
  await euler.getByRole("button").press("Enter");
  await expect.poll(async () => (await readout(euler)).time).toBe(1);
});

test("Pause all shows the paths of figures not yet reached, and stops one that was played since", async ({ page }) => {
  await page.goto(built("index.html"));
  const [all, ship] = [page.getByRole("button", { name: "Pause all" }), page.locator("#figure-ship")];
  await all.click();
  await expect(all).toHaveAttribute("aria-pressed", "true");
  expect((await readout(page.locator("#figure-euler-paths"))).semiImplicit).toBe(200);
  await ship.getByRole("button", { name: "Play" }).click();
  await expect(all).toHaveAttribute("aria-pressed", "false");
  await all.click();
  await expect(ship).toHaveJSProperty("playing", false);
  await all.click();
  await expect(page.locator("#figure-orbit")).toHaveJSProperty("playing", true);
});

test("Pause all holds the bug hunt's game where it is, and lets it carry on", async ({ page }) => {
  await page.goto(built("index.html"));
  const [all, hunt] = [page.getByRole("button", { name: "Pause all" }), page.locator("dt-exercise[name=bug-hunt]")];
  const picture = () => hunt.locator("canvas").evaluate((canvas) => canvas.toDataURL());
  await all.click();
  await hunt.getByRole("button", { name: "Watch" }).click();
  await expect(all).toHaveAttribute("aria-pressed", "false");
  await all.click();
  await expect(all).toHaveAttribute("aria-pressed", "true");
  const held = await picture();
  await frames(page, 10);
  expect((await picture()) === held).toBe(true);
  await all.click();
  await expect.poll(async () => (await picture()) === held).toBe(false);
});
