// Runs code as two frames in the real compiler or interpreter of its language.

import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { apt, packageFolder, pip } from "../repairs/install.ts";
import { root } from "../toolchain.mjs";

export type Values = Record<string, number | boolean>;
export type Result = Record<string, number> | undefined;
export const [DT, FRAMES] = [0.25, 2];

type Fraction = "float" | "double";

interface Real {
  /**
   * A program that runs each of `codes` and prints `=` and then its `numbers`, on one line for each.
   * It has `accel(x, v)`, and its given numbers are of the type `fraction`.
   */
  program(codes: string[], given: Values, numbers: string[], fraction: Fraction): string;
  file: string;
  command: string;
  /** For code that is run as it is written, where that asks more. */
  strictCommand?: string;
}

const PYGAME = ["pygame-ce", "2.5.9"] as const;
const folder = join(root, "target", "languages");

const written = (value: number | boolean): string => (typeof value === "number" ? value.toFixed(6) : String(value));
const each = (given: Values, line: (name: string, text: string, isFlag: boolean) => string): string =>
  Object.entries(given)
    .map(([name, value]) => line(name, written(value), typeof value === "boolean"))
    .join("");
/** The one liberty that dtlab takes: every fraction is a double. */
const doubled = (code: string, language: string): string => {
  const typed = code.replace(/\bfloat\b/g, "double");
  if (language === "c") return typed.replace(/(\.\d+|pow|fmod|round|fmax|hypot)f\b/g, "$1");
  if (language === "csharp") return typed.replace(/(\d)f\b/g, "$1d");
  return language === "rust" ? code.replaceAll("f32", "f64") : code;
};
/** The body of the frame. Godot 3.2 has `limit_length` under an older name. */
const inGodot3 = (code: string): string =>
  code.replace(/^func _process.*\n/, "").replaceAll(".limit_length(", ".clamped(");

export const REAL: Record<string, Real> = {
  javascript: {
    file: "case.cjs",
    command: "node case.cjs",
    program: (codes, given, numbers) => `
      const vm = require("node:vm");
      globalThis.navigator ??= { language: "en" };
      const p5 = () => require("p5/node").default;
      for (const code of ${JSON.stringify(codes)}) {
        const bare = Object.fromEntries(Object.getOwnPropertyNames(Math).map((name) => [name, Math[name]]));
        const game = vm.createContext({ ...bare, ...${JSON.stringify(given)}, dt: ${DT}, console: { log() {} } });
        game.accel = (x, v) => -4 * x - v;
        if (code.includes("createVector")) Object.assign(game, { p5: p5(), createVector: (x, y) => new (p5().Vector)(x, y) });
        const name = /(?:function|const) (update|frame)\\b/.exec(code)?.[1];
        const frame = vm.runInContext(name ? code + "\\n;" + name : "() => {" + code + "\\n}", game);
        for (let n = 0; n < ${FRAMES}; n++) frame(${DT});
        console.log("=", ...${JSON.stringify(numbers)}.map((name) => +game[name]));
      }`,
  },
  python: {
    file: "case.py",
    command: `PYTHONPATH="${packageFolder(...PYGAME)}" python3 case.py`,
    program: (codes, given, numbers) => `
import math, pygame
for code in ${JSON.stringify(codes)}:
    game = {**vars(math), "math": math, "pygame": pygame, "dt": ${DT}, "accel": lambda x, v: -4 * x - v}
    game.update(${each(given, (name, text) => `${name}=${text.replace("true", "True")},`)})
    exec(code, game)
    if "update" in game: game["update"](${DT})
    for _ in range(${FRAMES - 1}): game["update"](${DT}) if "update" in game else exec(code, game)
    print("=", *[float(game[name]) for name in ${JSON.stringify(numbers)}])`,
  },
  lua: {
    file: "case.lua",
    command: "lua5.4 case.lua",
    program: (codes, given, numbers) =>
      `math.pow = function(a, b) return a ^ b end\nfunction accel(x, v) return -4 * x - v end\n${codes
        .map(
          (code) => `do
            local game = setmetatable({ ${each(given, (name, text) => `${name} = ${text}, `)} dt = ${DT}, love = {} }, { __index = _G })
            local top = assert(load([==[${code}]==], "case", "t", game))
            top()
            if game.love.update then game.love.update(${DT}) end
            for n = 2, ${FRAMES} do (game.love.update or top)(${DT}) end
            print("=", ${numbers.map((name) => `game.${name}`).join(", ")})
          end`,
        )
        .join("\n")}`,
  },
  c: {
    file: "case.c",
    // Only GNU C has functions inside functions.
    command: "(g++ -std=c++20 -x c++ -w case.c -o case || gcc -w -Werror=implicit case.c -o case -lm) && ./case",
    strictCommand: "g++ -x c++ -w case.c -o case && gcc -std=c11 -w -Werror=implicit case.c -o case -lm && ./case",
    program: (codes, given, numbers, fraction) => `
      #include <math.h>
      #include <stdbool.h>
      #include <stdio.h>
      #ifdef __cplusplus
      #include <algorithm>
      #include <cmath>
      #endif
      ${each(given, (name, _, isFlag) => `${isFlag ? "bool" : fraction} ${name};`)} ${fraction} dt = ${DT};
      ${fraction} accel(${fraction} x, ${fraction} v) { return -4 * x - v; }
      ${codes.map((code, index) => `void frame${index}() {\n${code}\n}`).join("\n")}
      void run(void (*frame)()) {
        ${each(given, (name, text) => `${name} = ${text};`)}
        for (int n = 0; n < ${FRAMES}; n++) frame();
        printf("=${" %.17g".repeat(numbers.length)}\\n", ${numbers.join(", ")});
      }
      int main() { ${codes.map((_, index) => `run(frame${index});`).join("")} }`,
  },
  csharp: {
    file: "case.cs",
    // Mono's own instruction for Math.Round takes halves away from zero, where the library takes them to even.
    command: "mcs -warn:0 -langversion:latest -r:System.Numerics case.cs && mono -O=-intrins case.exe",
    program: (codes, given, numbers, fraction) => `
      using System;
      using System.Numerics;
      using Mathf = System.Math;
      static class Time { public const double deltaTime = ${DT}; }
      static class Game {
        ${each(given, (name, _, isFlag) => `static ${isFlag ? "bool" : fraction} ${name};`)} static ${fraction} dt = ${DT}f;
        static ${fraction} accel(${fraction} x, ${fraction} v) => -4 * x - v;
        ${codes.map((code, index) => `static void Frame${index}() {\n${code}\n}`).join("\n")}
        static void Run(Action frame) {
          ${each(given, (name, text, isFlag) => `${name} = ${isFlag ? "" : `(${fraction})`}${text};`)}
          for (int n = 0; n < ${FRAMES}; n++) frame();
          Console.WriteLine(FormattableString.Invariant($"= ${numbers.map((name) => `{${name}:R}`).join(" ")}"));
        }
        static void Main() { ${codes.map((_, index) => `Run(Frame${index});`).join("")} }
      }`,
  },
  gdscript: {
    file: "case.gd",
    command: "godot3-server -s case.gd",
    program: (codes, given, numbers) =>
      `extends SceneTree\n${each(given, (name, text) => `var ${name} := ${text}\n`)}var dt = ${DT}\nvar delta = ${DT}\nfunc accel(x, v): return -4 * x - v\n${codes
        .map((code, index) => `func frame${index}():\n${inGodot3(code).replace(/^/gm, "\t")}\n`)
        .join(
          "",
        )}func _init():\n\tquit()\n\tfor index in ${codes.length}:\n${each(given, (name, text) => `\t\t${name} = ${text}\n`)}` +
      `\t\tfor n in ${FRAMES}: call("frame%d" % index)\n\t\tprint("=${" %.12f".repeat(numbers.length)}" % [${numbers.join(", ")}])\n`,
  },
  rust: {
    file: "case.rs",
    command: "rustc --edition 2021 -A warnings case.rs && ./case",
    program: (codes, given, numbers, fraction) =>
      `type F = ${fraction === "float" ? "f32" : "f64"};
      fn accel(x: F, v: F) -> F { -4.0 * x - v }
      fn main() { ${codes
        .map(
          (code) => `{
            ${each(given, (name, text, isFlag) => `let mut ${name}: ${isFlag ? "bool" : "F"} = ${text};`)} let dt: F = ${DT};
            for _ in 0..${FRAMES} {\n${code}\n}
            println!("= ${numbers.map((name) => `{${name}:e}`).join(" ")}");
          }`,
        )
        .join("\n")} }`,
  },
};

export function install(): void {
  apt("g++", "g++ --version");
  apt("lua5.4", "lua5.4 -v");
  apt("mono-mcs", "mcs --version");
  apt("godot3-server", "command -v godot3-server");
  pip(...PYGAME);
  mkdirSync(folder, { recursive: true });
}

/**
 * The numbers at the end of each of `codes`, or undefined for one that its language refuses or stops.
 * Strictly, the code is run as it is written, among numbers of single precision as an engine's are.
 */
export function really(language: string, codes: string[], given: Values, isStrict = false): Result[] {
  if (codes.length === 0) return [];
  const { file, command, strictCommand = command, program } = REAL[language] as Real;
  const numbers = Object.keys(given).filter((name) => typeof given[name] === "number");
  const texts = isStrict ? codes : codes.map((code) => doubled(code, language));
  writeFileSync(join(folder, file), program(texts, given, numbers, isStrict ? "float" : "double"));
  const { status, stdout, stderr } = spawnSync(isStrict ? strictCommand : command, {
    cwd: folder,
    shell: true,
    encoding: "utf8",
    timeout: 120_000,
  });
  const lines = stdout.split("\n").filter((line) => line.startsWith("="));
  if (status === 0 && lines.length === codes.length && !stderr.includes("SCRIPT ERROR")) {
    const read = (line: string): number[] =>
      line
        .trim()
        .split(/\s+/)
        .slice(1)
        .map((text) => Number(text.replace(/inf(inity)?/i, "Infinity")));
    return lines.map((line) => Object.fromEntries(read(line).map((value, index) => [numbers[index], value])));
  }
  if (codes.length === 1) return [undefined];
  const half = codes.length >> 1;
  return [codes.slice(0, half), codes.slice(half)].flatMap((part) => really(language, part, given, isStrict));
}
