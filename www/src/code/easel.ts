// Shows a drawing from the wasm, and plays it once through if it moves.

import type { Drawing } from "#code";
import { crashed } from "../crash.ts";
import { animate } from "../figure/loop.ts";
import { Picture } from "../figure/picture.ts";
import { growInPlace, isNear, isReturn } from "./near.ts";

export class Easel {
  #drawing: Drawing | undefined;
  #colors: string[] = [];
  #time = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  readonly picture: Picture = new Picture({
    height: (width) => this.#drawing?.height(width) ?? 1,
    setColors: (colors) => {
      this.#colors = colors;
    },
    paint: (context, width, scale) => this.#drawing?.paint(context, width, scale, this.#colors, this.#time),
  });

  /** Shows the end of `drawing`. One that `takesKeys` can have the focus. */
  show(drawing: Drawing | undefined, description: string, takesKeys = false): void {
    clearTimeout(this.#timer);
    this.#drawing?.free();
    this.#drawing = drawing;
    this.#time = drawing?.seconds ?? 0;
    Object.assign(this.picture.canvas, { role: takesKeys ? "application" : "img", ariaLabel: description });
    if (takesKeys) this.picture.canvas.tabIndex = 0;
    else this.picture.canvas.removeAttribute("tabindex");
    this.picture.element.hidden = !drawing;
    this.picture.layOut();
    this.picture.refresh();
  }

  /**
   * As `show`, but screens away it has a task of its own, so that many do not freeze the page.
   * It does not wait for the reader, since the page would then be of another height at each visit.
   */
  showSoon(draw: () => Drawing | undefined, description: string, takesKeys = false): void {
    const { element } = this.picture;
    const show = (): void => this.show(draw(), description, takesKeys);
    clearTimeout(this.#timer);
    if (isReturn() || isNear(element)) show();
    else this.#timer = setTimeout(() => crashed || growInPlace(element, show));
  }

  play(): void {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    this.#time = 0;
    animate(this.#frame);
  }

  readonly #frame = (seconds: number): boolean => {
    const length = this.#drawing?.seconds ?? 0;
    // Every drawing takes two seconds to play.
    this.#time = Math.min(this.#time + (seconds * length) / 2, length);
    this.picture.paint();
    return this.#time < length;
  };
}
