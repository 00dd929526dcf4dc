// What can be learnt of a set-up only by laying it out.

import type { FigureElement } from "../figure/element.ts";
import { create, type Setup } from "./setup.ts";

const NARROWEST_FRAME = 288;
const WIDEST_WIDGET = 800;
const WIDTH_STEP = 24;
/** The padding of embed.html, on two sides. */
const PADDING = 24;
/** Room for a touch screen's larger buttons, another font, and the widths between those that are tried. */
const SLACK = 40;
/** A student's screen may be taller than the teacher's, and a view grows with it. */
const TALL_SCREEN = "4000px";

/** The most that a widget grows to, with the padding around it. */
export function widestFrame({ attributes }: Setup): number {
  return Math.round(WIDEST_WIDGET * (Number(new Map(attributes).get("scale")) || 1)) + PADDING;
}

/** A copy that nobody sees, and that shows none of the reader's work. */
function unseenCopy(setup: Setup): HTMLElement {
  const copy = create(setup);
  copy.toggleAttribute("trial");
  Object.assign(copy.style, { position: "fixed", top: "0", visibility: "hidden" });
  copy.style.setProperty("--dt-screen", TALL_SCREEN);
  return copy;
}

/** A height that holds the widget at every width, since many hosts never resize a frame. */
export function frameHeight(setup: Setup): number {
  const [copy, widest] = [unseenCopy(setup), widestFrame(setup)];
  let tallest = 0;
  for (let width = NARROWEST_FRAME; width < widest + WIDTH_STEP; width += WIDTH_STEP) {
    copy.style.width = `${Math.min(width, widest) - PADDING}px`;
    // A picture fits itself at once to the width at which it is connected.
    tallest = Math.max(tallest, document.body.appendChild(copy).offsetHeight);
    copy.remove();
  }
  return tallest + PADDING + SLACK;
}

/** The numbers that a figure shows. Which they are can depend on its parameters. */
export function readingsOf({ widget, attributes }: Setup): [name: string, label: string][] {
  const copy = unseenCopy({
    widget,
    attributes: attributes.filter(([name]) => !["readouts", "view", "scale"].includes(name)),
  });
  const labels = document.body.appendChild(copy).shadowRoot?.querySelectorAll("dt");
  copy.remove();
  return Object.keys((copy as FigureElement).readout).map((name, index) => [
    name,
    labels?.[index]?.textContent ?? name,
  ]);
}
