// Every student can use the course.

import { built, expect, frames, pixels, serve, test } from "./fixtures.js";

const FIGURES = "main > [id^=figure-]";

for (const [name, colorScheme] of ["index.html", "teach.html", "embed.html?widget=orbit"].flatMap((name) => [
  [name, "light"],
  [name, "dark"],
])) {
  test(`axe finds nothing in ${name}, ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.goto(built(name));
    await page
      .locator("details")
      .evaluateAll((all) => all.slice(0, 12).map((details) => details.setAttribute("open", "")));
    await page.evaluate(() => document.querySelector("#contents")?.showPopover());
    await page.addScriptTag({ path: "node_modules/axe-core/axe.min.js" });
    const { violations } = await page.evaluate(() => axe.run({ resultTypes: ["violations"] }));
    expect(
      violations.map(({ id, nodes }) => `${id}: ${nodes.length} × ${nodes[0].target} ${nodes[0].failureSummary}`),
    ).toEqual([]);
  });
}

test("Tab goes through the whole course with a visible focus and no trap", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto(built("index.html"));
  await page.evaluate(() => {
    Object.assign(window, { unmarked: [], visited: new Set() });
    addEventListener("keyup", (event) => {
      const [target] = event.composedPath();
      window.visited.add(event.target);
      if (getComputedStyle(target.closest(".editor") ?? target).outlineStyle === "none")
        window.unmarked.push(target.outerHTML.slice(0, 80));
    });
  });
  for (
    let presses = 0;
    presses < 2000 && !(await page.evaluate(() => Boolean(document.activeElement.closest("footer"))));
    presses++
  )
    await page.keyboard.press("Tab");
  await expect(page.locator("footer a").first()).toBeFocused();
  expect(await page.evaluate(() => window.unmarked)).toEqual([]);
  expect(
    await page
      .locator(`${FIGURES}, dt-exercise, dt-check`)
      .evaluateAll((all) => all.filter((element) => !window.visited.has(element)).length),
  ).toBe(0);
});

test("the data table has the CSV's rows, and results are announced once they settle", async ({ page, mount }) => {
  const euler = await mount("<dt-euler></dt-euler>");
  const announcer = euler.locator("[aria-live]");
  await announcer.evaluate((element) => {
    window.announced = [];
    new MutationObserver(() => window.announced.push(element.textContent)).observe(element, { childList: true });
  });
  await euler.getByText("Data").click();
  await euler.getByRole("slider", { name: "Frame rate" }).press("ArrowRight");
  await expect(announcer).toContainText("explicit Euler is at 128 pixels");
  expect(await page.evaluate(() => window.announced)).toHaveLength(1);
  await expect(euler.getByRole("img")).toHaveAccessibleDescription(/After 5 steps/);
  const rows = await euler
    .locator(".data tbody tr")
    .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => Number(cell.textContent))));
  const csv = (await euler.evaluate((element) => element.toCSV())).trim().split("\r\n").slice(-6);
  expect(rows).toEqual(csv.map((line) => line.split(",").map((cell) => expect.closeTo(Number(cell), 4))));
});

test("one button pauses everything, and plays it again", async ({ page }) => {
  await page.goto(built("index.html"));
  const playing = () => page.locator(FIGURES).evaluateAll((all) => all.filter(({ playing }) => playing).length);
  const before = await playing();
  await page.getByRole("button", { name: "Pause all figures" }).click();
  expect([before > 15, await playing()]).toEqual([true, 0]);
  await page.getByRole("button", { name: "Pause all figures" }).click();
  expect(await playing()).toBe(before);
});

test("forced colours leave the pictures readable, and 200% zoom adds no sideways scrolling", async ({ browser }) => {
  const page = await browser.newPage({
    forcedColors: "active",
    viewport: { width: 640, height: 450 },
    deviceScaleFactor: 2,
  });
  await page.goto(built("index.html"));
  const euler = page.locator("#figure-euler");
  await euler.scrollIntoViewIfNeeded();
  await frames(page);
  await euler.evaluate((element) => element.advance(1));
  const explicit = await pixels(euler, "explicit");
  expect(explicit.count).toBeGreaterThan(500);
  expect(explicit.count).toBeLessThan(
    await euler.locator("canvas").evaluate(({ width, height }) => (width * height) / 10),
  );
  expect(await euler.locator("canvas").evaluate((canvas) => canvas.width / canvas.clientWidth)).toBe(2);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
  await page.close();
});

for (const missing of ["JavaScript", "wasm"]) {
  test(`with no ${missing} the course is an illustrated article, and says why once`, async ({ browser }) => {
    const page = await browser.newPage({ javaScriptEnabled: missing !== "JavaScript" });
    await page.goto(`${await serve({}, { "content-security-policy": "script-src 'unsafe-inline'" })}/pkg/index.html`);
    await expect(page.locator(".poster > svg:visible")).toHaveCount(await page.locator(FIGURES).count());
    await expect(page.getByText("WebAssembly").filter({ visible: true })).toHaveCount(1);
    await expect(page.getByText("What is its ideal top speed?")).toBeVisible();
    await page.close();
  });
}

test("every figure prints, light on white, also those never scrolled to", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await page.goto(built("index.html"));
  await page.emulateMedia({ media: "print" });
  await frames(page);
  await expect(page.locator(".printed > svg:visible")).toHaveCount(await page.locator(FIGURES).count());
  await expect(page.locator("#figure-euler .printed")).toContainText("200");
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(255, 255, 255)");
});

test("no page asks another host for anything, or sets a cookie", async ({ page, context }) => {
  const [origin, requests] = [await serve(), []];
  context.on("request", (request) => requests.push(request.url()));
  for (const name of ["index.html", "teach.html", "embed.html?widget=check"]) {
    await page.goto(`${origin}/pkg/${name}`);
    await page.keyboard.press("End");
    await frames(page, 20);
  }
  expect(requests.filter((url) => !url.startsWith(origin))).toEqual([]);
  expect(await context.cookies()).toEqual([]);
});
