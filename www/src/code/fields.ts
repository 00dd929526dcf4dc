// What the code box and the number fields have in common.

/** A `cut` takes out a piece that would be a chore to type again, and a `replacement` most of the text. */
export type Edit = "typing" | "cut" | "replacement";

/** Puts text in a field. The browser would replay its own undo steps on the new text, even after an erase, so they go. */
export function setField(field: HTMLInputElement | HTMLTextAreaElement, text: string): void {
  if (field.value === text) return;
  const hasFocus = field.matches(":focus");
  field.value = text;
  // A field loses those steps when it leaves the page.
  field.parentNode?.insertBefore(field, field.nextSibling);
  if (hasFocus) field.focus({ preventScroll: true });
}

/** How many items at the start, and how many others at the end, are the same in both. */
export function commonEnds(before: string | string[], after: string | string[]): [start: number, end: number] {
  let [start, end] = [0, 0];
  const shorter = Math.min(before.length, after.length);
  while (start < shorter && before[start] === after[start]) start++;
  while (start + end < shorter && before.at(-1 - end) === after.at(-1 - end)) end++;
  return [start, end];
}
