// What the build does to the wasm to make it small.

import { readFileSync } from "node:fs";
import { places } from "../../scripts/wasm/order.ts";
import { pack, unpack } from "../../www/src/classic/packing.ts";
import { expect, test } from "./fixtures.js";

test("every byte survives packing, and the commonest takes one byte of the script", () => {
  const bytes = Uint8Array.from({ length: 1000 }, (_, index) => (index < 256 ? index : 200));
  expect(unpack(pack(bytes))).toEqual(bytes);
  expect(Buffer.byteLength(pack(bytes).at(-1))).toBe(1);
});

test("like functions are put side by side", () => {
  const bodies = ["draws the ship", "reads a number", "draws the shore", "", "reads a name"];
  expect(places(bodies.map((body) => Buffer.from(body)))).toEqual([0, 2, 1, 4, 3]);
});

test("the wasm names no source file of the machine that built it", () => {
  expect(readFileSync("pkg/dtlab.wasm", "latin1").match(/[\w/.-]*src\/[\w/]+\.rs\0/g)).toBeNull();
});
