import type { Page } from "@playwright/test";
import type { FigureElement, WidgetInfo } from "../www/src/index.ts";
import { SHIPS } from "./loading.ts";
import { figure, median, report, script, withPage, workIn } from "./rig.ts";

type Activity = "watch" | "play" | "slide";

/** Runs in the page. On each animation frame it keeps the figure playing, or moves its first slider. */
async function during([activity, count]: [Activity, number]): Promise<void> {
  const element = document.querySelector<FigureElement>("[data-lm-suppress-shortcuts]");
  const slider = element?.shadowRoot?.querySelector<HTMLInputElement>("[type=range]");
  for (let frame = 0; frame < count; frame++) {
    if (activity === "play" && !element?.playing) element?.play();
    if (activity === "slide" && slider) {
      slider.stepUp(frame % 2 ? 1 : -1);
      slider.dispatchEvent(new Event("input"));
    }
    await new Promise(requestAnimationFrame);
  }
}

/** Milliseconds of main-thread work for each animation frame: script, style, layout and paint. */
async function costOf(page: Page, activity: Activity, count: number): Promise<number> {
  await page.evaluate(during, [activity, 30] as [Activity, number]);
  return (await workIn(page, () => page.evaluate(during, [activity, count] as [Activity, number]))) / count;
}

/** Runs in the page. The longest that a change or a frame takes, as each control goes to each of its ends and stays at the slower. */
async function longestTask({ tag, params }: WidgetInfo): Promise<number> {
  const element = document.querySelector(tag) as FigureElement;
  const timed = async (act: () => void): Promise<number> => {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    act();
    // A message arrives once the frame has been rendered.
    const { port1, port2 } = new MessageChannel();
    await new Promise((resolve) => Object.assign(port1, { onmessage: resolve }) && port2.postMessage(0));
    return performance.now() - start;
  };
  element.advance(10);
  let longest = 0;
  for (const { name, choices, kind, min, max } of params) {
    const times: [number, string][] = [];
    for (const value of (choices ?? (kind === "boolean" ? [false, true] : [min, max])).map(String)) {
      times.push([await timed(() => element.setAttribute(name, value)), value]);
    }
    const [time = 0, slowest = ""] = times.toSorted((a, b) => b[0] - a[0])[0] ?? [];
    element.setAttribute(name, slowest);
    longest = Math.max(longest, time);
  }
  element.reset();
  for (let frame = 0; frame < 20; frame++) longest = Math.max(longest, await timed(() => element.advance(1 / 60)));
  return longest;
}

/** Runs in the page. How many animation frames are asked for in half a second. */
async function framesAskedFor(): Promise<number> {
  const wait = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, 500));
  await wait();
  const original = requestAnimationFrame;
  let count = 0;
  window.requestAnimationFrame = (callback) => ++count && original(callback);
  await wait();
  return count;
}

export async function frames(): Promise<void> {
  const costs = { dtlab: [] as number[], p5: [] as number[], canvas: [] as number[] };
  for (let round = 0; round < 9; round++) {
    for (const name of ["dtlab", "p5", "canvas"] as const)
      costs[name].push(await withPage(SHIPS[name], (page) => costOf(page, "watch", 180)));
  }
  const [ship, p5, floor] = [median(costs.dtlab), median(costs.p5), median(costs.canvas)];
  const result = `${figure(ship)} ms, ${figure(ship / floor)} of bare canvas (${figure(floor)}; p5.js ${figure(p5)})`;
  report("A frame of the ship", result, "1.3 of bare canvas", ship <= 1.3 * floor);

  const library = script("pkg/dtlab-figures.js");
  for (const info of await withPage(library, (page) => page.evaluate<WidgetInfo[]>("dtlab.widgets()"))) {
    const measured: number[][] = [];
    for (const view of [...info.views.map(({ name }) => name), ""]) {
      const measure = async (page: Page): Promise<number[]> => {
        const frame = await costOf(page, "play", 60);
        await page.locator(info.tag).evaluate((element: FigureElement) => {
          element.pause();
          element.advance(30);
        });
        return [frame, await costOf(page, "slide", 30), await page.evaluate(longestTask, info)];
      };
      measured.push(await withPage(`${library}<${info.tag} view="${view}"></${info.tag}>`, measure));
    }
    const [frame = 0, slide = 0, longest = 0] = [0, 1, 2].map((index) =>
      Math.max(...measured.map((costs) => costs[index] ?? 0)),
    );
    const result = `frame ${figure(frame)} ms, slider ${figure(slide)} ms, worst ${figure(longest)} ms`;
    report(`${info.tag}, slowest view`, result, "8 ms a slider move; 50 ms", slide <= 8 && longest <= 50);
  }

  const idle = `${library}<dt-euler paused></dt-euler><p style="height: 3000px"></p><dt-ship></dt-ship>`;
  const asked = await withPage(idle, (page) => page.evaluate(framesAskedFor));
  report("Nothing visible and playing", `${asked} animation frames`, "none", asked === 0);
}
