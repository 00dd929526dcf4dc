// Holds the command's SARIF against the published 2.1.0 schema, and applies its fixes as a consumer would.

import assert from "node:assert/strict";
import { execSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { Ajv } from "ajv";
import formats from "ajv-formats";
import { root, run } from "./toolchain.mjs";

interface Metadata {
  target_directory: string;
  packages: { name: string; manifest_path: string }[];
}

const FILES = {
  "main.lua":
    "local x, v = 0, 9\nfunction love.update(dt)\n  local a = 2 * 3\n  x = x + a\n  v = applyFriction(v)\n  y = y + v * dt\nend\n",
  "50% é #[1].py":
    'import pygame\nclock = pygame.time.Clock()\nx = 0\nwhile True:\n    dt = clock.tick() / 1000\n    s = "🚀"; x += 5\n',
  "film.ts": "\0",
};

run("cargo build --features cli --locked --quiet");
const metadata: Metadata = JSON.parse(
  execSync("cargo metadata --format-version 1 --locked", { cwd: root, encoding: "utf8", maxBuffer: 1e8 }),
);
const carrier = metadata.packages.find(({ name }) => name === "serde-sarif")?.manifest_path ?? "";
const ajv = new Ajv({ allErrors: true, strict: false, unicodeRegExp: false });
formats.default(ajv);
const validate = ajv.compile(JSON.parse(readFileSync(join(dirname(carrier), "src/schema.json"), "utf8")));

/** The first run of the log, once the whole has passed the schema. */
function sarif(cwd: string, ...paths: string[]): ReturnType<typeof JSON.parse> {
  const command = join(metadata.target_directory, "debug/dtlab");
  const log = JSON.parse(
    spawnSync(command, ["check", "--format", "sarif", ...paths], { cwd, encoding: "utf8" }).stdout,
  );
  const [first] = log.runs;
  assert(validate(log), ajv.errorsText(validate.errors));
  return first;
}

const game = mkdtempSync(join(tmpdir(), "dtlab-"));
try {
  assert.deepEqual(sarif(game).results, []);
  for (const [path, text] of Object.entries(FILES)) writeFileSync(join(game, path), text);
  const { results, tool, invocations } = sarif(game);
  assert.deepEqual(new Set(results.map(({ level }: { level: string }) => level)), new Set(["error", "warning"]));
  assert.equal(invocations[0].toolExecutionNotifications.length, 1);
  for (const { ruleId, ruleIndex } of results) assert.equal(tool.driver.rules[ruleIndex].id, ruleId);

  const [{ artifactLocation, replacements }] = results[0].fixes[0].artifactChanges;
  const [{ deletedRegion, insertedContent }] = replacements;
  const lines = readFileSync(join(game, decodeURIComponent(artifactLocation.uri)), "utf8").split("\n");
  const line = [...(lines[deletedRegion.startLine - 1] ?? "")];
  line.splice(deletedRegion.startColumn - 1, deletedRegion.endColumn - deletedRegion.startColumn, insertedContent.text);
  assert.equal(line.join(""), '    s = "🚀"; x += 300 * dt');

  const { uri } = sarif(root, game).results[0].locations[0].physicalLocation.artifactLocation;
  assert.equal(fileURLToPath(uri), join(game, "50% é #[1].py"));
  console.log("The command's SARIF passes the schema.");
} finally {
  rmSync(game, { recursive: true, force: true });
}
