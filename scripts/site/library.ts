// The classic scripts, dtlab.mjs and their types.

import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { type ParamInfo, widgets } from "#figures";
import { propertyName } from "../../www/src/names.ts";
import { fail, run } from "../toolchain.mjs";
import { bundle, UTF8_MARK, worker } from "./bundle.ts";

/** Has Chromium compile a script as it arrives, off the main thread. That pays only where much of it runs at once. */
const COMPILE_EARLY = "//# allFunctionsCalledOnLoad\n";

/** Each classic script's name, its entry and its first line. */
const CLASSIC = [
  ["dtlab", "all", ""],
  ["dtlab-figures", "figures", COMPILE_EARLY],
  ["dtlab-code", "code", ""],
];

/** The most bytes of dtlab-figures.js, gzipped: 180 KB for eighteen figures, and 5 KB for each further one. */
function budget(figures: number): number {
  return 180_000 + 5000 * (figures - 18);
}

export function checkWeight(): void {
  const [weight, most] = [
    gzipSync(readFileSync("pkg/dtlab-figures.js"), { level: 9 }).length,
    budget(widgets().length),
  ];
  const account = `dtlab-figures.js is ${weight} bytes gzipped, and its budget is ${most}.`;
  if (weight > most) fail(account);
  console.log(account);
}

function propertyType(param: ParamInfo): string {
  if (param.choices) return param.choices.map((choice) => `"${choice}"`).join(" | ");
  return param.optional ? "number | null" : param.kind;
}

/** Gives each tag an element type with a property for each parameter. */
function elementTypes(): string {
  const tags = widgets().map(({ tag, params, takesCode }) => {
    const properties = params.map(
      (param) =>
        `      /** ${param.label}. ${param.help} */\n      ${propertyName(param.name)}: ${propertyType(param)};`,
    );
    return `    "${tag}": ${takesCode ? "Code" : ""}FigureElement & {\n${properties.join("\n")}\n    };`;
  });
  tags.push(
    '    "dt-check": import("./code/check.ts").CheckElement;',
    '    "dt-exercise": import("./code/exercise.ts").ExerciseElement;',
    '    "dt-question": import("./code/exercise.ts").QuestionElement;',
  );
  return `import type { CodeFigureElement, FigureElement } from "./figure/element.ts";\ndeclare global {\n  interface HTMLElementTagNameMap {\n${tags.join("\n")}\n  }\n}\n`;
}

export async function buildLibrary(): Promise<void> {
  for (const [name, entry, hint] of CLASSIC)
    writeFileSync(`pkg/${name}.js`, UTF8_MARK + hint + (await bundle(`www/src/classic/${entry}.ts`)));
  writeFileSync("pkg/dtlab-worker.js", UTF8_MARK + (await worker()));
  writeFileSync("pkg/dtlab.mjs", await bundle("www/src/index.ts", "esm"));
  run("tsc -p www/tsconfig.json");
  appendFileSync("pkg/types/index.d.ts", elementTypes());
}
