// Marking code, and typing it.

import type { ExerciseElement } from "../www/src/index.ts";
import type {} from "../www/src/page/setup.ts";
import { figure, report, script, withPage } from "./rig.ts";
import { BEST } from "./timing.ts";

const LIMIT = 50;

/** Runs in the page. For each exercise in code, milliseconds to mark its solution, its starter and an endless loop. */
function marks(): [string, number[]][] {
  return dtlab.exercises().flatMap(([name]) => {
    const item = { tag: "dt-exercise", attributes: { name } } as const;
    const { starter, key } = dtlab.pose(item);
    const time = (code = ""): number => best(() => dtlab.mark(item, "", { answers: [code], language: "javascript" }));
    return starter === undefined ? [] : [[name, [key[0], starter, "while (true) {}"].map(time)]];
  });
}

/** Runs in the page. Milliseconds for the first Check, with its picture and storage, and for a key. */
async function using(name: string): Promise<number[]> {
  const exercise = document.querySelector("dt-exercise") as ExerciseElement;
  // Nobody presses Check as the page appears, while the browser is still busy with loading it.
  await new Promise((resolve) => setTimeout(resolve, 1000));
  const start = performance.now();
  await exercise.submit(dtlab.pose({ tag: "dt-exercise", attributes: { name } }).key);
  const first = performance.now() - start;
  exercise.shadowRoot?.querySelector("textarea")?.focus();
  let count = 0;
  return [first, best(() => document.execCommand(count++ % 2 ? "delete" : "insertText", false, " "))];
}

export async function marking(): Promise<void> {
  const html = BEST + script("pkg/dtlab.js");
  for (const [name, times] of await withPage(html, (page) => page.evaluate(marks))) {
    const element = `<dt-exercise name="${name}"></dt-exercise>`;
    const [first = 0, key = 0] = await withPage(html + element, (page) => page.evaluate(using, name));
    const [right, wrong, endless] = times.map((time) => figure(time));
    report(
      `mark ${name}`,
      `${right} ms if right, ${wrong} if wrong, ${endless} if endless; the first Check ${figure(first)}; a key ${figure(key)}`,
      `${LIMIT} ms`,
      Math.max(first, ...times) <= LIMIT,
    );
  }
}
