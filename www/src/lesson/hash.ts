/** A short name for `text`, by 32-bit FNV-1a. Stored files hold these, so it never changes. */
export function hash(text: string): string {
  const mixed = new TextEncoder().encode(text).reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193), 0x811c9dc5);
  return (mixed >>> 0).toString(16).padStart(8, "0");
}
