// The code box, as the checker has it.

import { built, expect, test } from "./fixtures.js";

async function emptyBox(mount, language) {
  const check = await mount(`<dt-check code="" language="${language}"></dt-check>`);
  const box = check.getByLabel("Your update code");
  await box.focus();
  return [box, check];
}

for (const [language, code, keyword, comment] of [
  ["javascript", "let a1 = x * 2.5; // v", "let", "// v"],
  ["c", "float a1 = x * 2.5; /* v */", "float", "/* v */"],
  ["csharp", "var a1 = x * 2.5; // v", "var", "// v"],
  ["gdscript", "var a1 = x * 2.5 # v", "var", "# v"],
  ["lua", "local a1 = x * 2.5 -- v", "local", "-- v"],
  ["python", "if x: a1 = 2.5 # v", "if", "# v"],
  ["rust", "let a1 = x * 2.5; // v", "let", "// v"],
]) {
  test(`${language} has its keywords, numbers and comments coloured, and x as a position`, async ({ mount }) => {
    const [box, check] = await emptyBox(mount, language);
    await box.fill(code);
    await expect(check.locator(".coloured")).toHaveText(code);
    for (const [kind, text] of Object.entries({ keyword, muted: comment, exact: "2.5", position: "x" }))
      await expect(check.locator(`.coloured .${kind}`)).toHaveText(text);
    await expect(check.locator(".coloured .velocity")).toHaveCount(0);
  });
}

for (const [language, typed, indented] of [
  ["javascript", "if (a) {\nif (b) {\nx = 1;\n}\n}\ny", "if (a) {\n    if (b) {\n        x = 1;\n    }\n}\ny"],
  ["python", "if a: # why\nx = 1\nelse:\nx = 2", "if a: # why\n    x = 1\nelse:\n    x = 2"],
  ["lua", "if a then\nx = 1\nelse\nx = 2\nend\ny", "if a then\n    x = 1\nelse\n    x = 2\nend\ny"],
]) {
  test(`${language} is indented as it is typed`, async ({ mount }) => {
    const [box] = await emptyBox(mount, language);
    await box.pressSequentially(typed);
    await expect(box).toHaveValue(indented);
  });
}

test("lines move and indent by key, each in a step that Ctrl+Z undoes, and Tab leaves", async ({ mount, page }) => {
  const [box] = await emptyBox(mount, "python");
  await box.fill("if a:\n\tb\nc");
  const steps = [
    ["Control+]", "if a:\n\tb\n\tc"],
    ["Alt+ArrowUp", "if a:\n\tc\n\tb"],
    ["Enter", "if a:\n\tc\n\t\n\tb"],
    ["Backspace", "if a:\n\tc\n\n\tb"],
  ];
  for (const [key, code] of steps) {
    await box.press(key);
    await expect(box).toHaveValue(code);
  }
  const seen = [];
  for (const _ of steps) {
    await box.press("Control+z");
    seen.push(await box.inputValue());
  }
  expect(seen).toContain("if a:\n\tb\nc");
  await page.keyboard.press("Tab");
  await expect(box).not.toBeFocused();
});

test("the coloured copy follows edits and scrolling, and long code shows its own text", async ({ mount }) => {
  const [box, check] = await emptyBox(mount, "javascript");
  const copy = check.locator(".coloured");
  for (const code of ["a\nb\nb\nc", "a\nb\nc", "/* a\nb\nc */ <b>", "", `x = ${"1 + ".repeat(90)}1`]) {
    await box.fill(code);
    expect((await copy.locator("div").allTextContents()).join("\n")).toBe(code);
  }
  await box.press("End");
  const scrolled = await box.evaluate(({ scrollLeft }) => scrollLeft);
  expect(scrolled).toBeGreaterThan(1000);
  await expect.poll(async () => (await box.boundingBox()).x - (await copy.boundingBox()).x).toBe(scrolled);
  await check.evaluate((element) => Object.assign(element, { code: "// Nothing.\n".repeat(5000) }));
  await expect(copy).toBeEmpty();
  await expect(box).not.toHaveCSS("-webkit-text-fill-color", "rgba(0, 0, 0, 0)");
});

test("the language chosen for a listing is remembered", async ({ page }) => {
  await page.goto(built("index.html"));
  await page.getByRole("button", { name: "C++" }).first().click();
  await page.reload();
  await expect(page.locator('pre[data-language="cpp"]').first()).toBeVisible();
  expect(await page.evaluate(() => localStorage["dtlab:1:language"])).toBe("cpp");
});
