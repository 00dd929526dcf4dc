// A panic's message is shown nowhere, so it may as well trap at once, and what it would have said can go.

import binaryen from "binaryen";
import { constants } from "./binary.ts";

/** The standard library's functions that panic and never return. */
export const PANICS = /^(core|alloc)\b.*::(panic\w*|\w+_fail(ed)?|capacity_overflow|handle_error)(::h\w+)?$/;
/** What `{:?}` calls. The optimiser cannot tell that only panics did, since they called it through a pointer. */
export const DEBUG = /::fmt::Debug\S*::fmt(::h\w+)?$/;

// The functions are found by name.
binaryen.setDebugInfo(true);

/** Zeroes each `core::panic::Location`, which is a path's address and length, a line and a column, and its path. */
function eraseLocations(data: Buffer, address: number): void {
  const found: Buffer[] = [];
  for (let at = 0; at + 16 <= data.length; at += 4) {
    const [start = 0, length = 0, line = 0, column = 0] = [0, 4, 8, 12].map((field) => data.readUInt32LE(at + field));
    if (start < address || ![length, line, column].every((count) => count > 0 && count < 50_000)) continue;
    const path = data.subarray(start - address, start - address + length + 1);
    if (/^[^\0]*src[\\/][^\0]+\.rs\0$/.test(path.toString())) found.push(path, data.subarray(at, at + 16));
  }
  for (const bytes of found) bytes.fill(0);
}

/** Makes the functions with these names trap. The optimiser then drops what only they called. */
export function withoutPanics(wasm: Buffer, names: RegExp[]): Buffer {
  const module = binaryen.readBinary(wasm);
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const found = module.getFunctionByIndex(index);
    const { name } = binaryen.getFunctionInfo(found);
    // @ts-expect-error: the package has this, but its types leave it out.
    if (names.some((pattern) => pattern.test(name))) binaryen.Function.setBody(found, module.unreachable());
  }
  const silenced = Buffer.from(module.emitBinary());
  eraseLocations(...constants(silenced));
  return silenced;
}
