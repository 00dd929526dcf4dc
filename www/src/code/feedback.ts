import type { Mark } from "#code";
import { withCode } from "./prose.ts";

/** Writes a mark with its tick or cross, or with none, takes the last away. */
export function showMark(element: HTMLElement, mark: Mark | undefined): void {
  element.replaceChildren(...(mark ? withCode(`${mark.correct ? "✓" : "✗"} ${mark.message}`) : []));
  element.className = `feedback ${mark?.correct ? "velocity" : "warning"}`;
}
