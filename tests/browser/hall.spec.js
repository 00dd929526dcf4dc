import { advance, built, expect, frames, readout, serve, test } from "./fixtures.js";

test.use({ viewport: { width: 1920, height: 1080 }, hasTouch: true });

const fill = (figure) => figure.getByRole("button", { name: "Full screen" });
const isFull = (page) => page.evaluate(() => document.fullscreenElement !== null);
const playing = (figure) => figure.evaluate((element) => element.playing);
const widthOf = async (figure) => (await figure.locator("canvas").boundingBox()).width;

/** The size on screen of a 12 px label, or any smaller one, how sharp the picture is, and how far the figure overflows the screen. */
const measure = (figure) =>
  figure.evaluate((element) => {
    const [canvas, hall] = ["canvas", ".hall"].map((name) => element.shadowRoot.querySelector(name));
    const { width } = canvas.getBoundingClientRect();
    const sizes = [...element.toSVG().matchAll(/font-size="([\d.]+)/g)].map(([, size]) => Number(size));
    const box = element.shadowRoot.querySelector(".figure").getBoundingClientRect();
    return {
      label: (Math.min(12, ...sizes) * width) / canvas.clientWidth,
      blur: Math.abs(canvas.width - width),
      across: Math.max(-box.left, box.right - innerWidth, 0),
      above: Math.max(-box.top, 0),
      down: hall && hall.scrollHeight - hall.clientHeight,
    };
  });

test("every figure and view fills the screen with labels of 24 px or more, and a view does not scroll", async ({
  page,
  mount,
}) => {
  test.slow();
  await mount();
  const faults = [];
  for (const { tag, views } of await page.evaluate(() => dtlab.widgets())) {
    await page.locator("main").evaluate((main, tag) => (main.innerHTML = `<${tag} paused></${tag}>`), tag);
    const figure = page.locator(tag);
    await fill(figure).click();
    for (const view of [null, ...views.map(({ name }) => name)]) {
      await figure.evaluate((element, view) => Object.assign(element, { view }).showStill(), view);
      await frames(page);
      const found = await measure(figure);
      const fits = found.across === 0 && found.above === 0 && (!view || found.down === 0);
      if (!(found.label >= 24 && found.label < 40 && found.blur < 2 && fits)) faults.push({ tag, view, ...found });
    }
  }
  expect(faults).toEqual([]);
});

test("a clicker plays, pauses, rewinds and blanks, even from a slider, and Esc comes back", async ({ page, mount }) => {
  const euler = await mount('<dt-euler view="fall" seconds="10" paused></dt-euler><p>After</p>');
  const before = await page.locator("main > p").boundingBox();
  await fill(euler).click();
  await expect.poll(() => isFull(page)).toBe(true);
  expect(await page.locator("main > p").boundingBox()).toEqual(before);
  for (const [forward, back] of [
    ["ArrowRight", "ArrowLeft"],
    ["ArrowDown", "ArrowUp"],
    ["Space", "PageUp"],
    ["F5", "PageUp"],
  ]) {
    await page.keyboard.press(forward);
    expect(await playing(euler)).toBe(true);
    await advance(euler, 0.5);
    await page.keyboard.press(back);
    expect([await playing(euler), (await readout(euler)).time]).toEqual([false, 0]);
  }
  const slider = euler.getByRole("slider");
  const value = await slider.inputValue();
  for (const expected of [true, false]) {
    await slider.press("PageDown");
    expect(await playing(euler)).toBe(expected);
  }
  await expect(slider).toHaveValue(value);
  await slider.press("ArrowRight");
  await expect(slider).not.toHaveValue(value);
  await page.keyboard.press("b");
  await expect(euler.locator(".figure")).toHaveCSS("opacity", "0");
  await page.keyboard.press("PageDown");
  await expect(euler.locator(".figure")).toHaveCSS("opacity", "1");
  expect(await playing(euler)).toBe(false);

  await page.keyboard.press("Escape");
  await expect.poll(() => isFull(page)).toBe(false);
  await expect(fill(euler)).toBeFocused();
  await expect.poll(() => widthOf(euler)).toBe(800);
  expect(await page.locator("main > p").boundingBox()).toEqual(before);
  await page.keyboard.press("PageDown");
  expect(await playing(euler)).toBe(false);
});

test("a ship keeps its keys, also after a click beside it, and the browser's own way out works", async ({
  page,
  mount,
}) => {
  const ship = await mount('<dt-ship view="ghosts" paused></dt-ship>');
  await fill(ship).click();
  await expect.poll(() => isFull(page)).toBe(true);
  await page.mouse.click(5, 500);
  await page.keyboard.down("ArrowUp");
  await advance(ship, 0.5);
  expect((await readout(ship)).speed).toBeGreaterThan(50);
  await page.evaluate(() => document.exitFullscreen());
  await expect.poll(() => widthOf(ship)).toBe(800);
  await expect(ship.locator(".down")).toHaveCount(0);
});

for (const way of ["full screen", "scale"]) {
  test(`a handle follows the mouse and a finger at ${way}`, async ({ page, mount }) => {
    const vectors = await mount(`<dt-vectors paused ${way === "scale" ? 'scale="2"' : ""}></dt-vectors>`);
    if (way !== "scale") await fill(vectors).click();
    const grip = vectors.getByRole("button", { name: "starting velocity" });
    await grip.hover();
    const centre = async () => grip.boundingBox().then(({ x, y, width }) => ({ x: x + width / 2, y: y + width / 2 }));
    const start = await centre();
    await page.mouse.down();
    await page.mouse.move(start.x - 100, start.y);
    await page.mouse.up();
    expect(Math.abs((await centre()).x - (start.x - 100))).toBeLessThan(8);
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", await centre());
    await touch("touchMove", start);
    await touch("touchEnd");
    await expect.poll(async () => Math.abs((await centre()).x - start.x)).toBeLessThan(8);
  });
}

test("with no Fullscreen API a figure fills the window, and its button brings it back", async ({ page, mount }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await mount('<div style="width: 560px; scale: 0.9; overflow: hidden"><dt-euler view="fall"></dt-euler></div>');
  await page.evaluate(() => delete Element.prototype.requestFullscreen);
  const euler = page.locator("dt-euler");
  await fill(euler).tap();
  expect(await euler.locator(".hall").boundingBox()).toEqual({ x: 0, y: 0, width: 844, height: 390 });
  expect(await measure(euler)).toMatchObject({ across: 0, above: 0, down: 0 });
  await fill(euler).tap();
  expect(await widthOf(euler)).toBeCloseTo(504, 1);
});

test("a figure that is taken out of the page while it fills the screen leaves the page usable", async ({
  page,
  mount,
}) => {
  const euler = await mount('<dt-euler view="fall"></dt-euler><input>');
  await fill(euler).click();
  await expect.poll(() => isFull(page)).toBe(true);
  await euler.evaluate((element) => element.parentNode.append(element));
  await page.locator("main > input").click();
  expect([await isFull(page), await widthOf(page.locator("dt-euler"))]).toEqual([false, 800]);
});

test("embed.html offers full screen only in a frame that allows it", async ({ page }) => {
  const frame = (allow) =>
    `<iframe src="/pkg/embed.html?widget=euler&view=fall" allow="${allow}" width="824" height="520"></iframe>`;
  await page.goto(`${await serve({ "/host.html": frame("fullscreen") + frame("fullscreen 'none'") })}/host.html`);
  const [allowed, refused] = [0, 1].map((index) => page.frameLocator("iframe").nth(index).locator("dt-euler"));
  await expect(refused.locator("canvas")).toBeVisible();
  await expect(fill(refused)).toHaveCount(0);
  await fill(allowed).click();
  await expect.poll(async () => (await measure(allowed)).label).toBeGreaterThanOrEqual(24);
});

test("scale enlarges a figure where it stands, and a bad one is refused", async ({ page, mount }) => {
  const euler = await mount('<dt-euler view="fall" style="--dt-screen: 2000px"></dt-euler>');
  const { height } = await euler.boundingBox();
  await euler.evaluate((element) => element.setAttribute("scale", " 1,5 "));
  expect(await euler.evaluate(({ scale }) => scale)).toBe(1.5);
  expect(await euler.boundingBox()).toMatchObject({ width: 1200, height: expect.closeTo(1.5 * height, -0.5) });
  await page.setViewportSize({ width: 336, height: 700 });
  await expect.poll(async () => (await measure(euler)).label).toBe(12);
  await page.setViewportSize({ width: 1920, height: 1080 });
  await expect.poll(async () => (await measure(euler)).label).toBe(18);
  for (const scale of ["<b>", 0, 5, ""]) {
    await euler.evaluate((element, scale) => Object.assign(element, { scale }), scale);
    await expect(euler.getByRole("alert")).toContainText(`scale must be a number from 1 to 4, not "${scale}"`);
    expect([await euler.evaluate(({ scale }) => scale), await widthOf(euler)]).toEqual([1, 800]);
  }
});

test("embed.html takes scale", async ({ page }) => {
  await page.goto(built("embed.html?widget=euler&view=fall&scale=2"));
  expect(await measure(page.locator("dt-euler"))).toMatchObject({ label: 24, across: 0 });
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(1080);
});

test("in a reveal.js deck a scaled figure fits its slide, and on a full screen the clicker turns no slides", async ({
  page,
}) => {
  await page.goto(`${await serve()}/examples/slides.html`);
  await page.locator(".reveal.ready").waitFor();
  await page.evaluate(() => Reveal.slide(2));
  const euler = page.locator("dt-euler");
  await expect.poll(async () => (await measure(euler)).label).toBeGreaterThanOrEqual(24);
  const { y, height } = await euler.boundingBox();
  expect(y + height).toBeLessThan(1080);
  await fill(euler).click();
  await page.keyboard.press("PageUp");
  expect([await page.evaluate(() => Reveal.getIndices().h), (await readout(euler)).time]).toEqual([2, 0]);
  await page.keyboard.press("Escape");
  await expect.poll(() => isFull(page)).toBe(false);
  await page.keyboard.press("PageUp");
  expect(await page.evaluate(() => [Reveal.getIndices().h, Reveal.isOverview()])).toEqual([1, false]);
});

test("a view with no controls has no button for full screen, and on a phone that button is in the drawer", async ({
  page,
  mount,
}) => {
  await page.setViewportSize({ width: 360, height: 720 });
  const bare = await mount('<dt-drag view="ships" controls="none"></dt-drag><dt-euler view="fall"></dt-euler>');
  await expect(bare.getByRole("button")).toHaveCount(0);
  const euler = page.locator("dt-euler");
  await expect(fill(euler)).toHaveCount(0);
  await euler.getByRole("button", { name: "More" }).tap();
  await expect(fill(euler)).toHaveText("Full screen");
});

test("the drawer shuts for a full screen, and is open again afterwards", async ({ mount }) => {
  const figure = await mount('<dt-euler view="fall" paused></dt-euler>');
  const drawer = figure.locator(".drawer");
  await figure.getByRole("button", { name: "More" }).click();
  await fill(drawer).click();
  await expect(drawer).toBeHidden();
  await expect.poll(async () => (await measure(figure)).down).toBe(0);
  await fill(figure).click();
  await expect(fill(drawer)).toBeFocused();
});
