// How far the bug hunt has come: a place for each bug, and the hints that were asked for.

import type { CodeMark } from "#code";
import { h, renderer } from "../dom.ts";
import { withCode } from "./prose.ts";

export class Hunting {
  readonly #bugs = h("ul", { class: "tally", "aria-label": "Bugs" });
  readonly #hints = h("div", { class: "hints", "aria-live": "polite" });
  readonly elements = [this.#bugs, this.#hints];
  /** The hints for the next bug, and how many of them are on show. */
  #offered = "";
  #given = 0;

  // Those that are mended come first, so that the order gives nothing away.
  readonly #showBugs = renderer(this.#bugs, (bugs: CodeMark["bugs"]) => [
    ...bugs.filter(([, isMended]) => isMended).map(([name]) => h("li", { class: "velocity" }, `✓ ${name}`)),
    ...bugs.filter(([, isMended]) => !isMended).map(() => h("li", { class: "muted" }, "still hiding")),
  ]);

  /** Code that cannot be run leaves things as they were. */
  tally({ bugs, hints }: CodeMark): void {
    if (bugs.length === 0) return;
    this.#showBugs(bugs);
    if (hints.join() !== this.#offered) this.#withdraw();
  }

  /** Shows one more of `hints` than the last time that they were asked for. */
  hint(hints: string[]): void {
    if (hints.join() !== this.#offered) this.#withdraw();
    this.#offered = hints.join();
    const next = hints[this.#given];
    if (next === undefined) return;
    this.#given++;
    const count = h("b", { class: "time" }, `Hint ${this.#given} of ${hints.length}. `);
    this.#hints.append(h("p", {}, count, ...withCode(next)));
  }

  forget(): void {
    this.#showBugs([]);
    this.#withdraw();
  }

  #withdraw(): void {
    [this.#offered, this.#given] = ["", 0];
    this.#hints.replaceChildren();
  }
}
