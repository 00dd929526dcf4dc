// Wasm as the text of a script, with one character for each byte. Gzipped, that is 3% over the bytes, and base64 27%.

/** These take more than one byte of a script. Some need an escape, and the rest are beyond ASCII. */
const COSTLY = "\0\x07\b\n\v\f\r\x1b'\\";

/** The commonest bytes get the cheapest characters. The text starts with the character for each of the 256. */
export function pack(bytes: Uint8Array): string {
  const all = Array.from({ length: 256 }, (_, byte) => byte);
  const counts = all.map(() => 0);
  for (const byte of bytes) counts[byte] = (counts[byte] ?? 0) + 1;
  const commonest = all.toSorted((a, b) => (counts[b] ?? 0) - (counts[a] ?? 0));
  const cheapest = [...[...String.fromCharCode(...all)].filter((letter) => !COSTLY.includes(letter)), ...COSTLY];
  const alphabet = all.map((byte) => cheapest[commonest.indexOf(byte)]);
  return alphabet.join("") + Array.from(bytes, (byte) => alphabet[byte]).join("");
}

export function unpack(text: string): Uint8Array<ArrayBuffer> {
  const [meanings, bytes] = [new Uint8Array(256), new Uint8Array(text.length - 256)];
  for (let byte = 0; byte < 256; byte++) meanings[text.charCodeAt(byte)] = byte;
  for (let index = 0; index < bytes.length; index++) bytes[index] = meanings[text.charCodeAt(256 + index)] as number;
  return bytes;
}
