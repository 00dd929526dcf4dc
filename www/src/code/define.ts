import { Checkup, Drawing, Exercise, FigureCode } from "#code";
import { watchForTraps } from "../crash.ts";
import { define } from "../dom.ts";
import { PANE_TAG } from "../pane.ts";
import { checkClass } from "./check.ts";
import { exerciseClass } from "./exercise.ts";
import { paneClass } from "./pane.ts";
import { progressClass } from "./progress-element.ts";

export const CODE_ELEMENTS = {
  "dt-check": checkClass,
  "dt-exercise": (): CustomElementConstructor => exerciseClass("dt-exercise"),
  "dt-question": (): CustomElementConstructor => exerciseClass("dt-question"),
  "dt-progress": progressClass,
};

export function defineCodeElements(): void {
  for (const { prototype } of [Drawing, Exercise, Checkup, FigureCode]) watchForTraps(prototype);
  for (const [tag, make] of Object.entries(CODE_ELEMENTS)) define(tag, make);
  define(PANE_TAG, paneClass);
}
