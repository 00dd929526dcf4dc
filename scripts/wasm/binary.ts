// As much of wasm's binary format as the build reads and writes.

const CODE_SECTION = 10;
const DATA_SECTION = 11;
const FUNCTION_NAMES = 1;

/** A number as wasm writes it: seven bits a byte, lowest first. */
function encoded(count: number): number[] {
  return count < 128 ? [count] : [(count % 128) + 128, ...encoded(count >>> 7)];
}

/** The number at the start of `bytes`, and what follows it. */
function decoded(bytes: Buffer): [number, Buffer] {
  const size = bytes.findIndex((byte) => byte < 128) + 1;
  return [bytes.subarray(0, size).reduceRight((sum, byte) => sum * 128 + (byte % 128), 0), bytes.subarray(size)];
}

function sized(...parts: Uint8Array[]): Buffer {
  const content = Buffer.concat(parts);
  return Buffer.concat([Buffer.from(encoded(content.length)), content]);
}

/** The content of what `sized` wrote at the start of `bytes`, and what follows it. */
function unsized(bytes: Buffer): [Buffer, Buffer] {
  const [size, rest] = decoded(bytes);
  return [rest.subarray(0, size), rest.subarray(size)];
}

/** How many entries a section has, and their bytes. */
function section(wasm: Buffer, id: number): [number, Buffer] {
  let rest = wasm.subarray(8);
  while (rest.readUInt8() !== id) rest = unsized(rest.subarray(1))[1];
  return decoded(unsized(rest.subarray(1))[0]);
}

/** The read-only data, which the linker puts first, as a view into `wasm`, and its address in memory. */
export function constants(wasm: Buffer): [data: Buffer, address: number] {
  // A segment is a flag, `i32.const`, the address, `end` and the data.
  const [address, rest] = decoded(section(wasm, DATA_SECTION)[1].subarray(2));
  return [unsized(rest.subarray(1))[0], address];
}

export function withCustomSection(wasm: Buffer, name: string, ...content: Uint8Array[]): Buffer {
  return Buffer.concat([wasm, Buffer.of(0), sized(sized(Buffer.from(name)), ...content)]);
}

/** The code of each function that the module defines. */
export function functionBodies(wasm: Buffer): Buffer[] {
  let [count, rest] = section(wasm, CODE_SECTION);
  return Array.from({ length: count }, () => {
    const [body, after] = unsized(rest);
    rest = after;
    return body;
  });
}

/** Gives a name to each function that the module defines. It must have none yet. */
export function withFunctionNames(wasm: Buffer<ArrayBuffer>, names: string[]): Buffer {
  const first = WebAssembly.Module.imports(new WebAssembly.Module(wasm)).filter(
    ({ kind }) => kind === "function",
  ).length;
  const entries = names.flatMap((name, index) => [Buffer.from(encoded(first + index)), sized(Buffer.from(name))]);
  return withCustomSection(
    wasm,
    "name",
    Buffer.of(FUNCTION_NAMES),
    sized(Buffer.from(encoded(names.length)), ...entries),
  );
}
