// Runs every check on a finished build. --no-clippy leaves out the one whose rules grow with each release of Rust.

import { readdirSync } from "node:fs";
import { run, wasmEnv } from "./toolchain.mjs";

run("cargo fmt --check");
// Cargo does not see the modules that a macro declares.
const declared = ["src/checker/rules", "src/checker/engines"].flatMap((folder) =>
  readdirSync(folder).map((name) => `${folder}/${name}`),
);
run(`rustfmt --check --edition 2024 ${declared.join(" ")}`);
if (!process.argv.includes("--no-clippy")) {
  run("cargo clippy --all-targets --features cli --locked -- -D warnings");
  run("cargo clippy --lib --target wasm32-unknown-unknown --all-features --locked -- -D warnings", wasmEnv);
}
run("biome ci --error-on-warnings");
run("tsc");
run("cargo test --features cli --locked");
run("tsx scripts/check-sarif.ts");
run("playwright test");
run("tsx scripts/check-package.ts");
