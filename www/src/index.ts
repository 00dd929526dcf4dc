// The module, for bundlers and Node.

import loadCode, { type InitInput } from "#code";
import loadFigures from "#figures";
import { defineCodeElements } from "./code/define.ts";
import { equipWorkers } from "./code/survey.ts";
import { defineFigures } from "./figure/define.ts";

export type {
  BodyOptions,
  CheckOptions,
  CheckResult,
  ExplosionOptions,
  Finding,
  Integrator,
  Language,
  ProjectFile,
  ProjectFinding,
  ProjectOptions,
  ProjectResult,
  SimulatorOptions,
  SpawnOptions,
  State,
  Vector,
  Verdict,
} from "#code";
export type {
  DragRule,
  EulerError,
  EulerErrorOptions,
  ParamInfo,
  TopSpeed,
  TopSpeedOptions,
  ViewInfo,
  WidgetInfo,
} from "#figures";
export * from "./code/api.ts";
export type { CheckElement } from "./code/check.ts";
export type { ExerciseElement, ExerciseResult, QuestionElement } from "./code/exercise.ts";
export type { Item, Marked, Posed, Trial } from "./code/marking.ts";
export * from "./figure/api.ts";
export type { CodeFigureElement, FigureElement } from "./figure/element.ts";

let loading: Promise<void> | undefined;

function besideThisFile(): InitInput {
  const url = new URL("dtlab.wasm", import.meta.url);
  // Node's fetch does not read files, and an import of node:fs would upset bundlers.
  return url.protocol === "file:" ? process.getBuiltinModule("node:fs").readFileSync(url) : url;
}

async function compiled(source: InitInput): Promise<WebAssembly.Module> {
  if (source instanceof WebAssembly.Module) return source;
  const isAddress = typeof source === "string" || source instanceof URL || source instanceof Request;
  const body = isAddress ? await fetch(source) : (source as Response | BufferSource);
  return WebAssembly.compile(body instanceof Response ? await body.arrayBuffer() : body);
}

/** dtlab.wasm is the code module, with the figures module in a custom section, so that there is one file to serve. */
async function start(source: InitInput | Promise<InitInput>): Promise<void> {
  const module = await compiled(await source);
  const [figures] = WebAssembly.Module.customSections(module, "figures") as [ArrayBuffer];
  await Promise.all([loadCode({ module_or_path: module }), loadFigures({ module_or_path: figures })]);
  if (!globalThis.customElements) return;
  equipWorkers(module, new URL("dtlab-worker.js", import.meta.url));
  defineFigures();
  defineCodeElements();
}

/** Loads the wasm, from `source` or else from beside this file, and in a browser defines the elements. */
export function init(source?: InitInput): Promise<void> {
  loading ??= start(source ?? besideThisFile()).catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  return loading;
}
