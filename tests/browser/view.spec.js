import { advance, built, expect, frames, readout, test } from "./fixtures.js";

const SCREENS = [
  [1366, 650, false],
  [390, 720, true],
  [844, 340, true],
];

for (const [width, height, isMobile] of SCREENS) {
  test.describe(`at ${width} × ${height}`, () => {
    test.use({ viewport: { width, height }, isMobile, hasTouch: isMobile, reducedMotion: "reduce" });

    test("every figure of the course has a view, and fits on the screen with its controls", async ({ page }) => {
      await page.goto(built("index.html"));
      await frames(page, 10);
      // A phone on its side has room for a picture or for an editor.
      if (height < 400)
        await page.locator("[editable]").evaluateAll((all) => all.map((each) => each.removeAttribute("editable")));
      const misfits = await page
        .locator("main > [id^=figure-]")
        .evaluateAll(
          (all, most) =>
            all
              .filter(({ view, offsetHeight }) => !view || offsetHeight > most)
              .map(({ id, offsetHeight }) => `${id}: ${offsetHeight}`),
          isMobile ? height : 600,
        );
      expect(misfits).toEqual([]);
    });
  });
}

test("a view has one row of controls, and the rest in a drawer", async ({ mount }) => {
  const drag = await mount('<dt-drag view="Ships" paused></dt-drag>');
  await expect(drag.getByRole("slider")).toHaveCount(1);
  await expect(drag.getByRole("button")).toHaveCount(3);
  await drag.getByRole("button", { name: "More" }).press("Enter");
  await drag.getByLabel("Thrust, exact value").fill("160");
  await drag.getByLabel("Thrust, exact value").press("Enter");
  await expect(drag.locator(".readings")).toContainText("400.00 px/s");
  await drag.getByRole("button", { name: "Restore values" }).click();
  expect((await readout(drag)).ideal).toBe(800);
  await expect(drag.locator(".drawer")).toBeFocused();
});

test("the view can change in mid-run, and a bad one is named and gives all the panels", async ({ mount }) => {
  const euler = await mount('<dt-euler view="fall" paused></dt-euler>');
  await advance(euler, 0.5);
  await euler.evaluate((element) => Object.assign(element, { view: "paths" }));
  await expect(euler.locator(".code")).toBeVisible();
  expect((await readout(euler)).time).toBe(0.5);
  await euler.evaluate((element) => Object.assign(element, { view: "<b>" }));
  await expect(euler.getByRole("alert")).toContainText('view must be one of fall, paths, not "<b>"');
  await expect(euler.getByRole("table").first()).toBeVisible();
});

test("with a view, controls and readouts still withhold what a teacher names", async ({ mount }) => {
  const drag = await mount('<dt-drag view="ships" controls="fps" readouts="none"></dt-drag>');
  await drag.getByRole("button", { name: "More" }).click();
  await expect(drag.getByRole("slider")).toHaveCount(1);
  const picture = () => drag.evaluate((element) => element.toSVG());
  expect(await picture()).not.toContain("795");
  await drag.getByRole("button", { name: "Reveal" }).click();
  expect(await picture()).toContain("795");
});

test("the ghosts drift apart, and fly with the reader once the code has its dt", async ({ mount }) => {
  const ship = await mount('<dt-ship view="ghosts" times-dt="false" autopilot paused></dt-ship>');
  const apart = () =>
    ship.evaluate((element) => {
      const svg = new DOMParser().parseFromString(element.toSVG(), "image/svg+xml");
      const hulls = [...svg.querySelectorAll('path[opacity="0.18"]')];
      const places = hulls.map((hull) => Number.parseFloat(hull.getAttribute("d").slice(1)));
      return Math.max(...places) - Math.min(...places);
    });
  await advance(ship, 3);
  expect(await apart()).toBeGreaterThan(300);
  await ship.getByRole("button", { name: "Multiply by dt" }).click();
  await expect(ship).toHaveAttribute("times-dt", "true");
  await advance(ship, 60);
  expect(await apart()).toBeLessThan(15);
});

test("a run that plays to its end fires dt-end", async ({ page, mount }) => {
  await mount('<dt-euler view="fall" seconds="0.25" paused></dt-euler>');
  const time = await page.evaluate(
    () =>
      new Promise((resolve) => {
        addEventListener("dt-end", ({ target }) => resolve(target.readout.time));
        document.querySelector("dt-euler").play();
      }),
  );
  expect(time).toBe(0.25);
});

test.describe("on a sharp screen", () => {
  test.use({ deviceScaleFactor: 3 });

  test("a picture is sharp while it is near, and coarse when it is screens away", async ({ page, mount }) => {
    await mount('<dt-euler view="fall"></dt-euler><p style="height: 5000px"></p><dt-euler view="fall"></dt-euler>');
    const scales = () =>
      page.locator("canvas").evaluateAll((all) => all.map(({ width, clientWidth }) => width / clientWidth));
    expect(await scales()).toEqual([3, 1]);
    await page.evaluate(() => scrollTo(0, 6000));
    await expect.poll(scales).toEqual([1, 3]);
  });
});
