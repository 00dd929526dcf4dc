// The two wasm modules, with their JavaScript bindings in target/bindings.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { fail, root, wasmEnv } from "../toolchain.mjs";
import { functionBodies, withCustomSection, withFunctionNames } from "../wasm/binary.ts";
import { places } from "../wasm/order.ts";
import { DEBUG, PANICS, withoutPanics } from "../wasm/panics.ts";

export const MODULES = ["figures", "code"] as const;
export type Module = (typeof MODULES)[number];

const TARGET = "wasm32-unknown-unknown";
// Functions that are left apart compress better.
const OPTIMISER =
  "node node_modules/binaryen/bin/wasm-opt --skip-pass=local-cse --one-caller-inline-max-function-size=0 --low-memory-unused --enable-simd --enable-bulk-memory --enable-nontrapping-float-to-int";

const SETTINGS: Record<Module, { flags: string; silenced: RegExp[] }> = {
  // The data lies after the stack, and an address under 1 MB is a byte shorter. No figure recurses.
  figures: { flags: "-C link-arg=-zstack-size=524288", silenced: [PANICS, DEBUG] },
  code: { flags: "", silenced: [PANICS] },
};

export function wasmPath(name: Module): string {
  return `target/bindings/${name}_bg.wasm`;
}

async function run(command: string): Promise<void> {
  const [status] = await once(spawn(command, { cwd: root, env: wasmEnv, shell: true, stdio: "inherit" }), "exit");
  if (status !== 0) fail(`This failed: ${command}`);
}

function rewrite(path: string, change: (content: Buffer<ArrayBuffer>) => Buffer): void {
  writeFileSync(path, change(readFileSync(path)));
}

/** The optimiser can order functions only by name, so each is named for its place. */
function namedInOrder(wasm: Buffer<ArrayBuffer>): Buffer {
  const names = places(functionBodies(wasm)).map((place) => String(place).padStart(6, "0"));
  return withFunctionNames(wasm, names);
}

/** The name of each import ends in a hash, which does not compress. It becomes a number, padded so that nothing moves. */
function numberImports(name: Module): void {
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(readFileSync(wasmPath(name))));
  const numbered = (source: string, { name }: { name: string }, index: number): string =>
    /_[0-9a-f]{16}$/.test(name) ? source.replaceAll(name, String(index).padStart(name.length, "_")) : source;
  for (const path of [wasmPath(name), `target/bindings/${name}.js`])
    rewrite(path, (content) => Buffer.from(imports.reduce(numbered, content.toString("latin1")), "latin1"));
}

export async function buildModule(name: Module): Promise<void> {
  const [built, path] = [`target/wasm/${TARGET}/${name}-wasm/dtlab.wasm`, wasmPath(name)];
  const { flags, silenced } = SETTINGS[name];
  const optimise = (passes: string): Promise<void> => run(`${OPTIMISER} ${path} -o ${path} ${passes}`);
  console.log(`Building the ${name} module.`);
  await run(
    `cargo rustc --quiet --lib --crate-type cdylib --target ${TARGET} --profile ${name}-wasm --features ${name}-wasm -- ${flags}`,
  );
  await run(
    `wasm-bindgen --target web --omit-default-module-path --out-dir target/bindings --out-name ${name} ${built}`,
  );
  rewrite(path, (wasm) => withoutPanics(wasm, silenced));
  await optimise("--flatten --rereloop -Oz --strip-producers");
  rewrite(path, namedInOrder);
  await optimise("-Oz --reorder-functions-by-name --strip-target-features");
  numberImports(name);
}

/** dtlab.wasm: the code module, with the figures module as a custom section. */
export function combined(): Buffer {
  return withCustomSection(readFileSync(wasmPath("code")), "figures", readFileSync(wasmPath("figures")));
}
