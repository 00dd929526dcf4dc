// Where a figure's parts stand: all in sight, or for a view, one row of controls and a drawer for the rest.

import type { ViewInfo } from "#figures";
import { button, h } from "../dom.ts";
import type { Controls } from "./controls.ts";
import type { ReportView } from "./report.ts";
import type { Transport } from "./transport.ts";

/** The gaps between a view's parts, and a little room around it. */
const AIR = 32;

export interface Parts {
  /** What holds them all. */
  figure: HTMLElement;
  stage: HTMLElement;
  pad: HTMLElement;
  transport: Transport;
  controls: Controls;
  report: ReportView;
  /** Holds the reader's code. */
  yours: HTMLElement;
  /** Reveal, and messages about attributes. */
  notices: HTMLElement[];
  /** The button for full screen that stands in a view's row. */
  fill: HTMLElement;
  foot: HTMLElement;
  /** What is only for paper and for screen readers. */
  unseen: HTMLElement[];
}

export class Layout {
  readonly #parts: Parts;
  readonly #drawer = h("div", { class: "drawer", id: "drawer", hidden: true });
  readonly #bar = h("div", { class: "bar" });
  readonly #more: HTMLButtonElement;
  readonly #opened: () => void;
  #view: ViewInfo | undefined;
  #isFull = false;
  #wasOpen = false;

  /** `opened` is called when the drawer has opened. */
  constructor(parts: Parts, opened: () => void) {
    const toggle = (): void => {
      this.#setOpen(Boolean(this.#drawer.hidden));
      if (this.#isFull) this.#drawer.scrollIntoView({ block: "nearest" });
    };
    [this.#parts, this.#opened] = [parts, opened];
    this.#more = button("", toggle, {
      class: "more",
      "aria-label": "More",
      title: "More controls, numbers and code",
      "aria-expanded": "false",
      "aria-controls": "drawer",
    });
  }

  /** A full screen is for the picture, so the drawer shuts. Back in the page, it is as it was. */
  setFull(isFull: boolean): void {
    if (isFull) this.#wasOpen = !this.#drawer.hidden;
    this.#isFull = isFull;
    this.#setOpen(!isFull && this.#wasOpen);
  }

  #setOpen(isOpen: boolean): void {
    if (isOpen !== this.#drawer.hidden) return;
    this.#drawer.hidden = !isOpen;
    this.#more.ariaExpanded = String(isOpen);
    if (!isOpen) return;
    this.#parts.controls.makeRest();
    this.#opened();
  }

  /** The readings and tables are in sight. */
  get showsNumbers(): boolean {
    return !this.#view || !this.#drawer.hidden;
  }

  get showsCode(): boolean {
    return this.showsNumbers || Boolean(this.#view?.code);
  }

  /** How much of the screen a view needs for all but its picture. */
  get heightBelow(): number {
    const { code, warning } = this.#parts.report;
    return this.#bar.offsetHeight + (this.#view?.code ? code.offsetHeight : 0) + warning.offsetHeight + AIR;
  }

  /** `only` names the only controls to show. Whatever can change in height stands below the sliders, so that none moves under a finger. */
  arrange(view: ViewInfo | undefined, only: string[] | undefined): void {
    const { figure, stage, pad, transport, controls, report, yours, notices, fill, foot, unseen } = this.#parts;
    const { actions, play, others } = transport;
    const { readings, code, tables, warning } = report;
    this.#view = view;
    controls.arrange(only, view?.controls);
    transport.showButtons(only?.length !== 0);
    figure.classList.toggle("view", Boolean(view));
    stage.classList.toggle("night", Boolean(view?.night));
    if (!view) {
      const buttons = h("div", { class: "transport" }, ...actions, play, ...others);
      const desk = h("div", { class: "desk" }, h("div", {}, buttons, controls.element), code);
      figure.replaceChildren(stage, ...unseen, pad, yours, readings, desk, ...notices, warning, tables, foot);
      return;
    }
    const [main, lesser] = view.actions ? [actions, []] : [[], actions];
    // A switch that comes first is the view's main action.
    const toggles = controls.element.querySelectorAll(".toggle:first-child");
    this.#bar.replaceChildren(
      play,
      h("div", { class: "main" }, ...toggles, ...main, controls.element),
      fill,
      this.#more,
    );
    const buttons = h("div", { class: "transport" }, ...lesser, ...others);
    const desk = h("div", { class: "desk" }, h("div", {}, buttons, controls.rest), view.code ? "" : code);
    if (!this.#drawer.hidden) controls.makeRest();
    this.#more.hidden = only?.length === 0;
    this.#drawer.replaceChildren(desk, readings, tables, foot);
    const screen = h("div", { class: "screen" }, stage, pad);
    figure.replaceChildren(
      screen,
      ...unseen,
      this.#bar,
      view.code ? code : "",
      yours,
      ...notices,
      warning,
      this.#drawer,
    );
  }
}
