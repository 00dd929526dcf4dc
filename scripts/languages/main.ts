// Compares the machine with real compilers and interpreters: on the stored cases, on the starters and solutions, on
// the exercises' answers, and on random expressions. Name languages to run only those. `seed=N` draws other
// expressions, and `update` stores the real numbers, which CI then holds the machine to.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { fail } from "../toolchain.mjs";
import { statements } from "./expressions.ts";
import { DT, FRAMES, install, REAL, type Result, really, type Values } from "./real.ts";

const GIVEN = { x: 3, v: -1.5, on: true };
/** Every name that an exercise gives. */
const EXERCISE = {
  ...{ x: 385, y: 40, vx: 420, vy: -330, ax: 400, ay: 300, gravity: 1800, copy: 0, width: 400, radius: 30 },
  ...{ planetX: 500, planetY: 350, strength: 4.5e6, speed: 300, h: 0.07, accumulator: 0.01 },
  ...{ mass: 20, blastX: 350, blastY: 10, magnitude: 1e4, jump: true, braking: true, blast: true },
};
/** And those of the bug hunt, the integrators and the figures. */
const LISTED = {
  ...EXERCISE,
  ...{ barrel: 200, cloud: 150, timer: 1, coinX: 380, coinY: -60, score: 2, left: true, right: true, v: -1.5, a: 6 },
  ...{ thrust: 900, drag: 0.6, target: 500, rate: 3, heading: 0.7, turn: 1, thrusting: true },
};
const [EXPRESSIONS, KEPT] = [400, 40];

const words = process.argv.slice(2);
const seed = Number(words.find((word) => word.startsWith("seed="))?.slice(5) ?? 1);
const named = Object.keys(REAL).filter((language) => words.includes(language));
let misses = 0;

function miss(code: string, wanted: unknown, found: unknown): void {
  misses++;
  console.log(`${code.trimEnd()}\n  really ${JSON.stringify(wanted)}, and here ${JSON.stringify(found)}`);
}

/** Godot's vectors and some of its functions have single precision. */
const isNear = (a = Number.NaN, b = Number.NaN): boolean =>
  a === b || Math.abs(a - b) <= 1e-5 * Math.max(1, Math.min(Math.abs(a), Math.abs(b)));

/** The stored cases say what the real thing does, but for those marked `stated` or `refused`. */
function checkStored(language: string): number {
  const path = `tests/cases/languages/${language}.txt`;
  let count = 0;
  const text = readFileSync(path, "utf8").replace(
    /## (fault .*|[-\d.e]+)\n((?:(?!## ).*\n)+)/g,
    (whole, heading, code) => {
      const x = really(language, [code], GIVEN)[0]?.x;
      count++;
      if (heading.startsWith("fault") ? x === undefined : isNear(x, Number(heading))) return whole;
      if (words.includes("update") && x !== undefined && !heading.startsWith("fault")) return `## ${x}\n${code}`;
      miss(code, x ?? "an error", heading);
      return whole;
    },
  );
  writeFileSync(path, text);
  return count;
}

/** What examples/frames.rs prints. */
const frames = <T>(words: string[], input = ""): T =>
  JSON.parse(execFileSync("cargo", ["run", "--quiet", "--example", "frames", ...words], { input, encoding: "utf8" }));

/**
 * Returns what the real thing gave. Code that it cannot run, for want of an engine or as a mistake, is not compared.
 * The course's own listings must run, and just as they are written.
 */
function compare(language: string, codes: string[], given: Values, areListings = false): Result[] {
  const job = { language, given, has_accel: areListings, dt: DT, frames: FRAMES, codes };
  const ours = frames<(Record<string, number | null> | string)[]>([], JSON.stringify(job));
  const theirs = really(language, codes, given, areListings);
  for (const [index, wanted] of theirs.entries()) {
    const found = ours[index] ?? "";
    const agrees = ([name, value]: [string, number]): boolean =>
      typeof found !== "string" && (found[name] === null ? !Number.isFinite(value) : isNear(value, found[name]));
    const isRefusedNaN = typeof found === "string" && Object.values(wanted ?? {}).some(Number.isNaN);
    if (wanted && !isRefusedNaN && !Object.entries(wanted).every(agrees)) miss(codes[index] ?? "", wanted, found);
    if (!wanted && areListings) miss(codes[index] ?? "", "an error", found);
  }
  return theirs;
}

const ran = (results: Result[]): string => `${results.filter(Boolean).length} of ${results.length}`;

install();
const answers: { language: string; code: string }[] = JSON.parse(
  readFileSync("tests/cases/answers.json", "utf8"),
).cases;
for (const language of named.length > 0 ? named : Object.keys(REAL)) {
  const stored = checkStored(language);
  const listed = compare(language, frames([language]), LISTED, true);
  // An endless loop would not end in the real thing either.
  const own = answers
    .filter((it) => it.language === language && !/while[^}]*\{[^}-]*\}$/.test(it.code))
    .map((it) => it.code);
  const answered = compare(language, own, EXERCISE);
  const codes = statements(language, EXPRESSIONS, seed);
  const results = compare(language, codes, GIVEN);
  console.log(
    `${language}: ${stored} stored cases, ${ran(listed)} listings, ${ran(answered)} answers and ${ran(results)} expressions compared.`,
  );
  if (!words.includes("update")) continue;
  const kept = codes.flatMap((code, index) =>
    Number.isFinite(results[index]?.x) ? [`## ${results[index]?.x}\n${code}`] : [],
  );
  writeFileSync(`tests/cases/languages/generated/${language}.txt`, kept.slice(0, KEPT).join(""));
}
if (misses > 0) fail(`${misses} differ.`);
