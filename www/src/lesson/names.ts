/** A name that any system takes for a file. */
export function fileName(words: string, ending: string): string {
  const stem = (words.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["lesson"]).join("-");
  return [...stem].slice(0, 60).join("") + ending;
}

/** `count` and its noun, as in "1 question" and "3 questions". */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
