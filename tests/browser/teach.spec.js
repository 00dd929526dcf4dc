// What a teacher sets up in teach.html is what students get.

import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { built, downloaded, expect, serve, test } from "./fixtures.js";

const pick = (page, widget) => page.locator(`#gallery [value="${widget}"]`).click();
const link = (page) => page.getByLabel("Link", { exact: true });
const download = (page) => downloaded(page, () => page.getByRole("button", { name: "Download" }).click());

async function iframeOf(page) {
  await page.getByRole("button", { name: "Copy the iframe" }).click();
  return page.getByLabel("Iframe snippet").inputValue();
}

test("every iframe shows all its controls at every width, where the host never resizes it", async ({
  page,
  browser,
}) => {
  test.slow();
  await page.emulateMedia({ reducedMotion: "reduce" });
  const pages = {};
  const origin = await serve(pages);
  const phone = await browser.newPage({ hasTouch: true, reducedMotion: "reduce" });
  await page.goto(`${origin}/pkg/teach.html`);
  const widgets = await page.locator("#gallery button").evaluateAll((cards) => cards.map(({ value }) => value));
  expect(widgets).toHaveLength(await page.evaluate(() => dtlab.widgets().length + 2));
  for (const widget of widgets) {
    await pick(page, widget);
    pages["/host.html"] = await iframeOf(page);
    await phone.goto(`${origin}/host.html`);
    const hidden = await phone.locator("iframe").evaluate((frame) => {
      const element = frame.contentDocument.querySelector("main > :last-child");
      const widths = [...Array.from({ length: 77 }, (_, step) => 288 + 7 * step), 824];
      return widths.filter((width) => {
        frame.width = width;
        element.parentNode.append(element);
        const controls = [...element.shadowRoot.querySelectorAll("button, input, select, summary")];
        return controls.some(
          (control) => control.checkVisibility() && control.getBoundingClientRect().bottom > frame.height,
        );
      });
    });
    expect.soft(hidden, widget).toEqual([]);
  }
  await phone.close();
});

test("a new set-up starts on the first view, and a stored one keeps what it had", async ({ page }) => {
  await page.addInitScript(() => localStorage.setItem("dtlab:1:teach:drag", '{"attributes":{"drag":"0.8"}}'));
  await page.goto(`${await serve()}/pkg/teach.html#drag`);
  const view = page.getByRole("combobox", { name: "View" });
  await expect(view.locator("option").last()).toHaveText("All panels and numbers");
  await expect(view).toHaveValue("");
  await expect(link(page)).toHaveValue(/widget=drag&drag=0.8&v=1$/);
  await pick(page, "euler");
  await expect(page.locator("dt-euler")).toHaveAttribute("view", "fall");
  await view.selectOption("paths");
  await page.reload();
  await expect(page.getByLabel("Script snippet")).toHaveValue(/<dt-euler view="paths">/);
  await page.goto(await link(page).inputValue());
  await expect(page.locator("dt-euler")).toHaveAttribute("view", "paths");
});

test("a view in a frame that follows its height is as tall as on a page of its own", async ({ page }) => {
  const follow =
    'onmessage = ({ data }) => data.scrollHeight && (document.querySelector("iframe").height = data.scrollHeight)';
  const address = "/pkg/embed.html?widget=ship&view=ghosts";
  const origin = await serve({
    "/host.html": `<script>${follow}</script><iframe src="${address}" width="900" height="150"></iframe>`,
  });
  await page.goto(origin + address);
  const { height } = await page.locator("dt-ship").boundingBox();
  await page.goto(`${origin}/host.html`);
  await expect(page.locator("iframe")).toHaveAttribute("height", String(Math.ceil(height) + 24));
});

test("an iframe that was never scrolled to is ready to print, light on white", async ({ page }) => {
  const pages = {};
  const origin = await serve(pages);
  await page.goto(`${origin}/pkg/teach.html#euler`);
  await page.getByLabel("Theme").selectOption("Dark");
  pages["/host.html"] = `<div style="height: 20000px"></div>${await iframeOf(page)}`;
  await page.goto(`${origin}/host.html`);
  await page.emulateMedia({ media: "print" });
  const frame = page.frameLocator("iframe");
  await expect(frame.locator("dt-euler")).toBeAttached();
  await page.frames()[1].evaluate(() => dispatchEvent(new Event("beforeprint")));
  await expect(frame.locator(".printed")).toContainText("Explicit");
  await expect(frame.locator("body")).toHaveCSS("background-color", "rgb(255, 255, 255)");
});

test("the checker is handed on with its latest code, unit and language, all as text", async ({ page }, info) => {
  await page.goto(`${await serve()}/pkg/teach.html#check`);
  const code = page.getByLabel("Your update code");
  await page.getByLabel("Classic bugs").selectOption("dt twice");
  const given = async () => new URL(await link(page).inputValue()).searchParams.get("code");
  const bug = await code.inputValue();
  expect(await given()).toBe(bug);
  await page.getByLabel("Unit of dt").selectOption("ms");
  await page.reload();
  await expect(code).toHaveValue(bug);
  await expect(page.getByLabel("Unit of dt")).toHaveValue("ms");

  const text = 'x += v * dt; // "</script><b>&amp;\n\ny += 1;';
  await code.fill(text);
  await page.getByLabel("Unit of dt").selectOption("ms");
  await page.getByLabel("Language", { exact: true }).selectOption("rust");
  await page.reload();
  writeFileSync(info.outputPath("check.html"), await download(page));
  for (const address of [await link(page).inputValue(), pathToFileURL(info.outputPath("check.html")).href]) {
    await page.goto(address);
    await expect(code).toHaveValue(text);
    await expect(page.getByLabel("Unit of dt")).toHaveValue("ms");
    await expect(page.getByLabel("Language", { exact: true })).toHaveValue("rust");
  }
});

test("code that version 0.1.0 kept still opens, and code too long for an address is warned of", async ({ page }) => {
  await page.addInitScript(() => localStorage.setItem("dtlab:1:check:teach", '{"code":"old += dt;"}'));
  await page.goto(`${await serve()}/pkg/teach.html#check`);
  await expect(page.getByLabel("Your update code")).toHaveValue("old += dt;");
  await expect(page.getByText("refuse as too long")).toBeHidden();
  await page.getByLabel("Your update code").fill(`// ${"x".repeat(8000)}`);
  await expect(page.getByText("refuse as too long")).toBeVisible();
});

test("an address that only this computer can reach is warned of", async ({ page }) => {
  await page.goto(`${await serve()}/pkg/teach.html`);
  await expect(page.getByText("works only on this computer")).toBeVisible();
});

test("a bad seed is named at its field, and gives nothing to take away", async ({ page }) => {
  await page.goto(`${await serve()}/pkg/teach.html#exercise`);
  const seed = page.getByLabel("Seed");
  for (const text of ["<b>7", "-1", "1.5", "4294967296"]) {
    await seed.fill(text);
    await expect(page.getByRole("alert")).toHaveText(
      `The seed must be a whole number from 0 to 4294967295, or empty, not "${text}".`,
    );
    await expect(page.locator(".ways :is(button, textarea):visible")).toHaveCount(0);
  }
  await seed.fill("4294967295");
  await expect(link(page)).toHaveValue(/seed=4294967295/);
  await expect(page.getByRole("alert")).toBeEmpty();
});

test("an exercise has its own title, and trying it leaves the teacher's course alone", async ({ page }) => {
  const origin = await serve();
  await page.goto(`${origin}/pkg/teach.html#exercise`);
  await page.getByRole("combobox", { name: "Exercise" }).selectOption("falloff");
  await page.getByLabel("Seed").fill("");
  const exercise = page.locator("dt-exercise");
  const title = await exercise.locator(".title b").textContent();
  await exercise.getByRole("textbox").fill("250");
  await exercise.getByRole("button", { name: "Check" }).click();
  await expect(exercise.getByText("Solved")).toBeVisible();
  expect(await page.evaluate(() => dtlab.progress.score().solved)).toBe(0);
  expect(await iframeOf(page)).toContain(`title="${title}"`);
  await page.goto(await link(page).inputValue());
  await expect(page).toHaveTitle(`${title} · dtlab`);
  await expect(exercise.getByRole("textbox")).toHaveValue("");
});

test("a set-up survives Back, Forward and a reload, until the defaults are restored", async ({ page }) => {
  await page.goto(built("teach.html"));
  const snippet = page.getByLabel("Script snippet");
  await pick(page, "drag");
  await page.getByRole("slider", { name: "Drag" }).press("ArrowRight");
  await page.locator("#options").getByLabel("Thrust", { exact: true }).uncheck();
  await page.getByLabel("Start paused").check();
  await page.getByLabel("Theme").selectOption("Dark");
  const drag = await snippet.inputValue();
  expect(drag).toMatch(/<dt-drag drag=".*view="ships" controls=".*paused.*dark/);
  await pick(page, "exercise");
  await page.getByLabel("Seed").fill("12");
  await page.getByRole("link", { name: "dtlab" }).click();
  await page.goBack();
  await expect(snippet).toHaveValue(/seed="12"/);
  await page.goBack();
  await expect(snippet).toHaveValue(drag);
  await page.reload();
  await expect(snippet).toHaveValue(drag);
  await page.getByRole("button", { name: "More", exact: true }).click();
  await expect(page.locator("dt-drag").getByRole("slider", { name: "Thrust", includeHidden: true })).toBeAttached();
  await page.getByRole("button", { name: "Restore the defaults" }).click();
  await expect(snippet).toHaveValue(/<dt-drag view="ships" style/);
  await page.goForward();
  await expect(page.getByLabel("Seed")).toHaveValue("12");
});

for (const [theme, colorScheme, paper] of [
  ["Dark", "light", "rgb(21, 24, 30)"],
  ["Light", "dark", "rgb(255, 255, 255)"],
]) {
  test(`the theme ${theme} goes into every way, whatever the reader prefers`, async ({ page }) => {
    const pages = {};
    const origin = await serve(pages);
    await page.emulateMedia({ colorScheme });
    await page.goto(`${origin}/pkg/teach.html#euler`);
    await page.getByLabel("Theme").selectOption(theme);
    await expect(page.locator("dt-euler .figure")).toHaveCSS("background-color", paper);
    pages["/iframe.html"] = await iframeOf(page);
    pages["/script.html"] =
      `<meta name="color-scheme" content="light dark">${await page.getByLabel("Script snippet").inputValue()}`;
    pages["/file.html"] = await download(page);
    for (const address of [await link(page).inputValue(), ...Object.keys(pages).map((path) => origin + path)]) {
      await page.goto(address);
      const scope = address.endsWith("iframe.html") ? page.frameLocator("iframe") : page;
      await expect(scope.locator("dt-euler .figure")).toHaveCSS("background-color", paper);
    }
  });
}

test("Restore the defaults can be undone, after a double click and a reload", async ({ page }) => {
  await page.goto(`${built("teach.html")}#drag`);
  await page.getByLabel("Drag, exact value").fill("1.35");
  await page.getByLabel("Drag, exact value").press("Enter");
  await page.getByRole("button", { name: "Restore the defaults" }).dblclick();
  await expect(page.getByLabel("Script snippet")).not.toHaveValue(/1\.35/);
  await page.reload();
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(page.getByLabel("Script snippet")).toHaveValue(/drag="1\.35"/);
});

test("a figure with own code gets both modules in every way, and a size widens its frame", async ({ page }) => {
  await page.goto(`${await serve()}/pkg/teach.html#drag`);
  await expect(page.getByLabel("Script snippet")).toHaveValue(/dtlab-figures\.js/);
  expect((await download(page)).match(/<script id="library-\w+/g)).toHaveLength(1);
  await page.getByLabel("Code to run").pressSequentially("v += thrust * dt\n\nv -= v * drag * dt");
  await page.getByLabel("Students can write").check();
  await expect(page.locator("#options").getByLabel("Your speed")).toBeChecked();
  await page.getByLabel("Size").selectOption("2");
  await expect(page.locator("#preview dt-drag")).toHaveAttribute("editable");
  await page.reload();
  await expect(page.getByLabel("Script snippet")).toHaveValue(
    /\/dtlab\.js[\s\S]* scale="2" editable="" code="v \+= thrust/,
  );
  expect(await iframeOf(page)).toMatch(/allow="fullscreen" allowfullscreen="" style="[^"]*max-width: 1624px/);
  const file = test.info().outputPath("own.html");
  writeFileSync(file, await download(page));
  for (const address of [await link(page).inputValue(), pathToFileURL(file).href]) {
    await page.goto(address);
    await expect(page.locator("dt-drag textarea")).toHaveValue("v += thrust * dt\n\nv -= v * drag * dt");
    expect(await page.locator("dt-drag").evaluate((figure) => [figure.scale, "yours" in figure.readout])).toEqual([
      2,
      true,
    ]);
  }
});

test("an exercise takes a student, and a language if it is answered with code", async ({ page }) => {
  await page.goto(`${await serve()}/pkg/teach.html#exercise`);
  const language = page.locator("#options").getByLabel("Language");
  await expect(language).toBeHidden();
  await page.getByRole("combobox", { name: "Exercise" }).selectOption("friction");
  await language.selectOption("lua");
  await page.getByLabel("Student id").fill("s1");
  await expect(link(page)).toHaveValue(/name=friction&language=lua&seed=0&student=s1&v=1$/);
  await page.getByRole("combobox", { name: "Exercise" }).selectOption("falloff");
  await expect(link(page)).toHaveValue(/name=falloff&seed=0&student=s1&v=1$/);
});

test("a frame can hold a question, and loads only the code module for it", async ({ page }) => {
  const query = new URLSearchParams({
    widget: "question",
    name: "q",
    vary: "n: 21",
    answer: "2 * n",
    text: "Twice <b>{n}?",
  });
  await page.goto(built(`embed.html?${query}`));
  await expect(page.getByText("Twice <b>21?")).toBeVisible();
  expect(await page.locator("dt-question").evaluate((question) => question.submit(42))).toMatchObject({
    correct: true,
  });
  expect(await page.evaluate(() => "widgets" in dtlab)).toBe(false);
  await expect(page.locator("main > [role=alert]")).toHaveCount(0);
});
