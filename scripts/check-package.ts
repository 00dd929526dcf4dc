// Uses the package from outside the checkout, as its users will: in Node, in TypeScript and in a Vite app.
// With --git it also installs the last commit from a git URL, for npm and for Cargo, which takes minutes.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { build, createServer, type PreviewServer, preview, type ViteDevServer } from "vite";
import { chromiumPath } from "./browser.ts";
import { root } from "./toolchain.mjs";

const scratch = mkdtempSync(join(tmpdir(), "dtlab-"));
const repository = pathToFileURL(root).href.replace(/\/$/, "");
const browser = await chromium.launch({ executablePath: chromiumPath() });

function shell(command: string, cwd: string): string {
  return execSync(command, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] }).trim();
}

function project(name: string, files: Record<string, string>): string {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(scratch, name, path)), { recursive: true });
    writeFileSync(join(scratch, name, path), text);
  }
  return join(scratch, name);
}

/** The top speed that the first `dt-drag` at this address shows. */
async function topSpeedAt(address: string): Promise<unknown> {
  const page = await browser.newPage();
  await page.goto(address);
  await page.locator("dt-drag canvas").first().waitFor({ state: "attached" });
  return page.evaluate("document.querySelector('dt-drag').readout.ideal");
}

async function checkNpm(name: string, source: string): Promise<void> {
  const app = project(name, {
    "package.json": '{ "type": "module", "private": true }',
    "node.js": 'import { init, check } from "dtlab"; await init(); console.log(check({ code: "x += 5" }).verdict);',
    "index.html": '<!doctype html><dt-drag></dt-drag><script type="module" src="main.ts"></script>',
    "main.ts": `import { checkProject, init, type ProjectResult, Simulator, type State } from "dtlab";
      await init();
      const state: State = new Simulator({ velocity: [1, 0] }).step(0.5);
      document.querySelector("dt-drag")!.drag = state.time;
      const { summary }: ProjectResult = checkProject({ files: [{ path: "main.lua", code: "" }] });
      document.title = String(summary.sound);
      // @ts-expect-error: there is no such rule.
      document.createElement("dt-drag").rule = "havok";`,
  });
  shell(`npm install --no-audit --no-fund "${source}"`, app);
  assert.equal(shell("node node.js", app), "dependent");
  shell(`"${join(root, "node_modules/.bin/tsc")}" --strict --noEmit --target esnext --module nodenext main.ts`, app);
  assert.equal(await topSpeedAt(pathToFileURL(join(app, "node_modules/dtlab/pkg/index.html")).href), 800);

  const listening = { host: "127.0.0.1", port: 0 };
  const config = { root: app, logLevel: "warn", server: listening, preview: listening } as const;
  await build(config);
  const servers: (PreviewServer | ViteDevServer)[] = [
    await preview(config),
    await (await createServer(config)).listen(),
  ];
  for (const server of servers) {
    assert.equal(await topSpeedAt(server.resolvedUrls?.local[0] ?? ""), 640);
    await server.close();
  }
  console.log(`From ${name}, the package works in Node, TypeScript and Vite, and its course opens.`);
}

function checkCrate(): void {
  const crate = project("crate", {
    "Cargo.toml": `[package]\nname = "user"\nedition = "2024"\n[dependencies]\ndtlab = { git = "${repository}" }\n`,
    "src/main.rs": 'fn main() { print!("{}", dtlab::motion::euler_error(320.0, 0.0, 4.0, 1.0).unwrap().exact); }',
  });
  assert.equal(shell("cargo run --quiet", crate), "160");
  assert.doesNotMatch(shell("cargo tree --quiet", crate), /clap|rayon|ignore/);
  console.log("The crate works as a git dependency, without the command's libraries.");
}

function checkCommand(): void {
  const game = project("game", { "main.lua": "local x = 0\nfunction love.update(dt)\n  x = x + 5\nend\n" });
  shell(`cargo install --quiet --git "${repository}" --features cli --root "${join(scratch, "installed")}"`, scratch);
  assert.match(shell(`"${join(scratch, "installed/bin/dtlab")}" check --fix`, game), /Made 1 repair/);
  console.log("The command installs from git.");
}

try {
  const packed = shell(`npm pack --silent --ignore-scripts --pack-destination "${scratch}"`, root).split("\n").at(-1);
  await checkNpm("tarball", join(scratch, packed ?? ""));
  if (process.argv.includes("--git")) {
    await checkNpm("git", `git+${repository}`);
    checkCrate();
    checkCommand();
  }
} finally {
  await browser.close();
  rmSync(scratch, { recursive: true, force: true });
}
