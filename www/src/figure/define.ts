import { Player, widget } from "#figures";
import { watchForTraps } from "../crash.ts";
import { define } from "../dom.ts";
import { type Declaration, figureClasses } from "./element.ts";

/** In the registry's order. The build fills it in, so that the wasm describes only the figures that a page has. */
declare const FIGURES: Declaration[];

export const figureTags = (): string[] => FIGURES.map(({ tag }) => tag);

export function defineFigures(): void {
  watchForTraps(Player.prototype);
  const figureClass = figureClasses();
  for (const [index, figure] of FIGURES.entries()) define(figure.tag, () => figureClass(figure, () => widget(index)));
}
