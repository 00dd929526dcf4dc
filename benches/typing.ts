// From a key in a figure's editor to the picture.

import type { Page } from "@playwright/test";
import type { CodeFigureElement } from "../www/src/index.ts";
import type {} from "../www/src/page/setup.ts";
import { figure, median, report, script, withPage, workIn } from "./rig.ts";

const KEYS = 20;

/** Runs in the page. For each key, the milliseconds from its event until the next frame has been rendered, less the wait for that frame. */
function timeKeys(): void {
  let start = 0;
  addEventListener("beforeinput", () => (start = performance.now()), { capture: true });
  addEventListener("input", () => {
    const typing = performance.now() - start;
    const time = new Promise(requestAnimationFrame).then(async () => {
      const frame = performance.now();
      // A message arrives once the frame has been rendered.
      const { port1, port2 } = new MessageChannel();
      await new Promise((resolve) => Object.assign(port1, { onmessage: resolve }) && port2.postMessage(0));
      return typing + performance.now() - frame;
    });
    Object.assign(window, { time });
  });
}

/** The median time of a key, and the mean work. Each changes a number in the last line, so each gives other code that runs. */
async function costOfKey(page: Page): Promise<[time: number, work: number]> {
  const field = page.getByRole("textbox", { name: "Your code" });
  await page.locator("[editable]").evaluate((element: CodeFigureElement) => element.advance(30));
  await field.fill(`${(await field.inputValue()).slice(0, -1)} * 1.0`);
  await page.evaluate(timeKeys);
  const times: number[] = [];
  const work = await workIn(page, async () => {
    for (let key = 0; key < KEYS; key++) {
      await page.keyboard.press(key % 2 ? "Backspace" : "1");
      times.push(await page.evaluate("time"));
    }
  });
  return [median(times), work / KEYS];
}

export async function typing(): Promise<void> {
  const library = script("pkg/dtlab.js");
  const widgets = await withPage(library, (page) => page.evaluate(() => dtlab.widgets()));
  for (const { tag, views } of widgets.filter(({ takesCode }) => takesCode)) {
    const limit = tag === "dt-convergence" ? 50 : 16;
    const costs: number[][] = [];
    for (const view of [...views.map(({ name }) => name), ""])
      costs.push(await withPage(`${library}<${tag} view="${view}" editable paused></${tag}>`, costOfKey));
    const [time = 0, work = 0] = [0, 1].map((part) => Math.max(...costs.map((cost) => cost[part] ?? 0)));
    const result = `${figure(time)} ms in its slowest view (main-thread work: ${figure(work)} ms)`;
    report(`a key in ${tag}`, result, `${limit} ms`, time <= limit);
  }
}
