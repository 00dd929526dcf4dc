// The command on one core, and checkProject, from a small game up to ten times a large one.
// GAMES may name a folder of real games, one in each of its folders, to time the command on those too.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import type { ProjectResult } from "#code";
import { fail, run } from "../scripts/toolchain.mjs";
import type {} from "../www/src/page/setup.ts";
import { type GameFile, madeUpGame } from "./game.ts";
import { figure, report, script, withPage } from "./rig.ts";

/** The lines of the author's own code in the largest of some hundreds of public games. */
const LARGE = 50_000;
const LINES_A_SECOND = 500_000;
/** How much more a line may cost at ten times the size, for caches that no longer hold the game. */
const MOST_GROWTH = 1.5;

interface Measure {
  seconds: number;
  lines: number;
  /** The most memory that it held, where the system tells. */
  megabytes: number;
  result: ProjectResult;
}

async function measure(folder: string): Promise<Measure> {
  const start = performance.now();
  const child = spawn(resolve("target/release/dtlab"), ["check", "--jobs", "1", "--format", "json"], { cwd: folder });
  const [chunks, status] = [[] as Buffer[], `/proc/${child.pid}/status`];
  let megabytes = Number.NaN;
  // The peak is reached well before the end, and can be read only while the command runs.
  const asking = setInterval(() => {
    try {
      megabytes = Number(/VmHWM:\s*(\d+)/.exec(readFileSync(status, "utf8"))?.[1]) / 1000 || megabytes;
    } catch {}
  }, 5);
  child.stdout.on("data", (chunk) => chunks.push(chunk));
  child.stderr.resume();
  await once(child, "close");
  const seconds = (performance.now() - start) / 1000;
  clearInterval(asking);
  const result: ProjectResult = JSON.parse(Buffer.concat(chunks).toString());
  const paths = result.files.map(({ path }) => join(folder, path)).filter(existsSync);
  const lines = paths.reduce((sum, path) => sum + readFileSync(path, "latin1").split("\n").length - 1, 0);
  return { seconds, lines, megabytes, result };
}

async function fastest(folder: string): Promise<Measure> {
  const runs = [await measure(folder), await measure(folder), await measure(folder)];
  return runs.reduce((best, next) => (next.seconds < best.seconds ? next : best));
}

async function onMadeUp(lines: number): Promise<Measure> {
  const [{ files, faulty }, folder] = [madeUpGame(lines), mkdtempSync(join(tmpdir(), "dtlab-"))];
  for (const { path, code } of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), code);
  }
  const measured = await fastest(folder).finally(() => rmSync(folder, { recursive: true }));
  const found = measured.result.summary.faulty;
  if (found !== faulty) fail(`A game of ${lines} lines has ${faulty} faulty files, and the command found ${found}.`);
  return measured;
}

function reportSpeed(what: string, { seconds, lines, megabytes }: Omit<Measure, "result">): void {
  const memory = Number.isNaN(megabytes) ? "" : `, ${figure(megabytes)} MB`;
  const result = `${figure(seconds)} s, ${figure(lines / seconds)} lines a second${memory}`;
  report(what, result, `${LINES_A_SECOND} lines a second`, lines / seconds >= LINES_A_SECOND);
}

async function command(): Promise<void> {
  run("cargo build --release --features cli --locked --quiet");
  const [large, huge] = [await onMadeUp(LARGE), await onMadeUp(10 * LARGE)];
  reportSpeed(`dtlab check, ${LARGE} lines`, large);
  reportSpeed(`dtlab check, ${10 * LARGE} lines`, huge);
  const [time, memory] = [huge.seconds / large.seconds, huge.megabytes / large.megabytes];
  const growth = `${figure(time)} times the time, ${figure(memory)} times the memory`;
  report("ten times the lines", growth, `${10 * MOST_GROWTH}`, !(time > 10 * MOST_GROWTH || memory > 10 * MOST_GROWTH));

  const { GAMES } = process.env;
  if (!GAMES) return;
  const games = readdirSync(GAMES, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  const total = { seconds: 0, lines: 0, megabytes: Number.NaN };
  for (const { name } of games) {
    const { seconds, lines } = await fastest(join(GAMES, name));
    Object.assign(total, { seconds: total.seconds + seconds, lines: total.lines + lines });
  }
  reportSpeed(`${games.length} real games, ${total.lines} lines`, total);
  const empty = mkdtempSync(join(tmpdir(), "dtlab-"));
  const startUp = (await fastest(empty).finally(() => rmSync(empty, { recursive: true }))).seconds;
  const rest = figure(total.lines / (total.seconds - games.length * startUp));
  report("of which each start, on an empty folder", `${figure(1000 * startUp)} ms; ${rest} lines a second without it`);
}

/** Runs in the page. Milliseconds for the first call. */
function calling(files: GameFile[]): number {
  const start = performance.now();
  dtlab.checkProject({ files });
  return performance.now() - start;
}

/** Runs in the page. Milliseconds from a drop to the list, and the longest wait between two frames meanwhile. */
async function dropping(files: GameFile[]): Promise<number[]> {
  const [element, dataTransfer] = [document.querySelector("dt-check") as HTMLElement, new DataTransfer()];
  for (const { path, code } of files) dataTransfer.items.add(new File([code], path.split("/").at(-1) ?? ""));
  await new Promise(requestAnimationFrame);
  const start = performance.now();
  element.shadowRoot?.firstElementChild?.dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
  let [last, longest] = [start, 0];
  while (!element.shadowRoot?.querySelector(".files, .project .notice")) {
    await new Promise(requestAnimationFrame);
    [last, longest] = [performance.now(), Math.max(longest, performance.now() - last)];
  }
  return [last - start, longest];
}

export async function projects(): Promise<void> {
  await command();
  const html = `${script("pkg/dtlab.js")}<dt-check></dt-check>`;
  for (const lines of [LARGE / 10, LARGE]) {
    const { files } = madeUpGame(lines);
    const call = await withPage(html, (page) => page.evaluate(calling, files));
    report(`checkProject, ${lines} lines`, `${figure(call)} ms, ${figure((1000 * lines) / call)} lines a second`);
    const [whole = 0, longest = 0] = await withPage(html, (page) => page.evaluate(dropping, files));
    const result = `${figure(whole)} ms, and at most ${figure(longest)} ms between frames`;
    report(`dt-check, ${files.length} dropped files`, result, "100 ms between frames", longest <= 100);
  }
}
