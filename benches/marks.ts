// marks.html, from the moment that it is given a platform's zip until the table is on screen.

import { init, pose } from "dtlab";
import { strToU8, zipSync } from "fflate";
import { readLesson } from "../www/src/lesson/format.ts";
import { writeHandIn } from "../www/src/lesson/hand-in.ts";
import { tasksOf } from "../www/src/lesson/tasks.ts";
import { figure, report, withPage } from "./rig.ts";

const EXERCISES = ["euler-steps", "top-speed", "friction", "speed-limit", "gravity"];
const LESSON = `---\ndtlab-lesson: 1\nid: bench\ntitle: Bench\n---
<dt-question name="fall" vary="a: 200 to 400 by 20; fps: 4, 5, 10" answer="a / fps / 2">{a} at {fps}?</dt-question>
${EXERCISES.map((name) => `<dt-exercise name="${name}"></dt-exercise>`).join("\n")}`;

/** No two code answers are the same, and one answer in three is wrong. */
function submissions(count: number): Buffer {
  const tasks = tasksOf(readLesson(LESSON));
  const files = Array.from({ length: count }, (_, seat) => {
    const student = `s${1_234_000 + seat}`;
    const work = tasks.map((task, index) => {
      const [{ key, starter }, isWrong] = [pose(task, student), (seat + index) % 3 === 0];
      const code = `${key[0]}\nx += ${isWrong ? 200 + seat : `0 * ${seat}`} * dt;`;
      const answers = starter === undefined ? key.map((right) => (isWrong ? `-${seat + 1}` : right)) : [code];
      return [task.name, { asked: task.asked, answers }] as const;
    });
    const head = { lesson: "bench", title: "Bench", student, name: `Student ${seat}`, saved: "2027-01-04T12:00:00Z" };
    return [
      `Student ${seat}_assignsubmission_file/${student}.json`,
      strToU8(writeHandIn({ ...head, work: new Map(work) })),
    ];
  });
  return Buffer.from(zipSync(Object.fromEntries(files)));
}

/** Runs in the page. Resolves to the seconds from the choice of a file to the painted table, and the longest pause. */
function watch(): void {
  const timing = new Promise((resolve) => {
    const wait = (start: number, last: number, pause: number): void => {
      const [now, isDone] = [performance.now(), document.body.dataset.state === "done"];
      if (isDone)
        requestAnimationFrame(() =>
          resolve([(performance.now() - start) / 1000, Math.max(pause, performance.now() - last)]),
        );
      else requestAnimationFrame(() => wait(start, now, Math.max(pause, now - last)));
    };
    addEventListener("change", ({ timeStamp }) => wait(timeStamp, timeStamp, 0));
  });
  Object.assign(window, { timing });
}

function time(count: number): Promise<[seconds: number, pause: number]> {
  const buffer = submissions(count);
  return withPage("pkg/marks.html", async (page) => {
    await page.setInputFiles("#lesson-file", { name: "bench.md", mimeType: "text/plain", buffer: Buffer.from(LESSON) });
    await page.getByText("From bench.md").waitFor();
    await page.evaluate(watch);
    await page.setInputFiles("#hand-in-files", { name: "all.zip", mimeType: "application/zip", buffer });
    const timing = await page.evaluate<[number, number]>("timing");
    const summary = (await page.textContent("#summary")) ?? "";
    if (!summary.startsWith(`${count} students. The mean is 67%`)) throw new Error(`The marks are wrong: ${summary}`);
    return timing;
  });
}

export async function marks(): Promise<void> {
  await init();
  const words = ([seconds, pause]: number[]): string =>
    `${figure(seconds ?? 0)} s, with at most ${figure(pause ?? 0)} ms between frames`;
  const few = await time(500);
  report("500 hand-ins, 3 code answers each", words(few), "under 10 s", few[0] < 10);
  const many = await time(5000);
  report("5,000 hand-ins", `${words(many)}; ${figure(many[0] / few[0])}×`, "at most 10×", many[0] <= 10 * few[0]);
}
