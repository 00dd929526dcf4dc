// One figure: its player, and the parts of the page that show and steer it.

import { Player, type Setting, type WidgetInfo } from "#figures";
import { CRASH_MESSAGE, crashed, crashes } from "../crash.ts";
import { button, h, renderer, setText } from "../dom.ts";
import { PANE_TAG, type PaneElement, type PaneOwner } from "../pane.ts";
import { isOn } from "../properties.ts";
import { obeyClicker } from "./clicker.ts";
import { type Change, Controls } from "./controls.ts";
import { DataTable } from "./data.ts";
import { Hall } from "./hall.ts";
import { Handles } from "./handles.ts";
import { focusOn, Keyboard } from "./keyboard.ts";
import { Layout } from "./layout.ts";
import { animate } from "./loop.ts";
import { Picture } from "./picture.ts";
import { onPrint, printable } from "./print.ts";
import { ReportView } from "./report.ts";
import { Transport } from "./transport.ts";

/** Numbers that change faster than this, in seconds, cannot be read, and each change costs a layout. */
const REPORT_EVERY = 0.16;
/** A figure plays once this many pixels of its picture, or half of it, are on screen. */
const ENOUGH_TO_SEE = 100;
/** A run that ends waits for this many, or three quarters, so that it is not over while the reader is still above it. */
const ENOUGH_TO_BEGIN = 320;
/** Milliseconds of quiet after which results count as settled, and are announced. */
const SETTLE = 600;

const NEEDS_CODE =
  "To run code in this figure, load dtlab.js in place of dtlab-figures.js, or dtlab-code.js beside it.";

export class Figure {
  readonly hall: Hall = new Hall(
    () => this.picture.refresh(),
    (isFull) => this.#layout.setFull(isFull),
  );
  readonly element = this.hall.figure;
  readonly player: Player;
  readonly picture: Picture;
  /** Sets a parameter for the reader. */
  readonly change: Change;
  /** What runs the reader's code, once there is any. */
  pane: PaneElement | undefined;
  readonly #yours = h("div", { class: "yours" });
  readonly #info: WidgetInfo;
  readonly #controls: Controls;
  readonly #keyboard: Keyboard;
  readonly #layout: Layout;
  readonly #ended: () => void;
  readonly #transport: Transport;
  readonly #report = new ReportView();
  readonly #reveal = button("Reveal", () => this.#revealResults(), { class: "action reveal", hidden: true });
  /** Each parameter as the page last set it. The attributes cannot tell, since they follow the reader. */
  readonly #given: Map<string, string>;
  readonly #restore: HTMLButtonElement;
  readonly #alerts = h("div");
  readonly #showAlerts = renderer(this.#alerts, (messages: string[]) =>
    messages.map((message) => h("p", { class: "notice", role: "alert" }, message)),
  );
  readonly #problems = new Map<string, string>();
  readonly #sightings: IntersectionObserver;
  readonly #data = new DataTable(() => this.player.data());
  readonly #announcer = h("p", { class: "unseen", "aria-live": "polite" });
  readonly #paper = h("div", { class: "printed" });
  #connection: AbortController | undefined;
  #settling: ReturnType<typeof setTimeout> | undefined;
  #only: string[] | undefined;
  #onlyControls: string[] | undefined;
  #isArranged = false;
  #visible = false;
  #begun: boolean;
  #sinceReport = 0;

  /** `changed` is called when the reader has changed a parameter, and `ended` when a run has played to its end. */
  constructor(info: WidgetInfo, changed: (name: string) => void, ended: () => void) {
    const player = new Player(info.tag);
    const change: Change = (name, text) => {
      const before = this.setting(name).text;
      try {
        player.enter(name, text);
      } catch (error) {
        return (error as Error).message;
      }
      this.#problems.delete(name);
      this.update();
      if (this.setting(name).text !== before) changed(name);
      return undefined;
    };
    this.change = change;
    this.#given = new Map(player.settings().map(({ text }, index) => [info.params[index]?.name ?? "", text]));
    this.#restore = button("Restore values", () => this.#restoreValues(), {
      class: "restore",
      title: "Go back to the values that this page gave the figure",
    });
    this.#info = info;
    this.#begun = info.endless;
    this.#ended = ended;
    this.player = player;
    this.picture = new Picture({
      height: (width, room) => {
        const height = player.height(width, room);
        this.picture.canvas.classList.toggle("backdrop", player.hasBackdrop());
        return height;
      },
      heightBelow: () => this.#layout.heightBelow + (this.pane?.room ?? 0),
      setColors: (colors) => player.setColors(colors),
      paint: (context, width, scale) => handles.show(player.paint(context, width, scale)),
    });
    const handles = new Handles(this.picture, {
      info: info.params,
      value: (name) => Number(this.setting(name).value),
      change,
      actions: info.actions,
      press: (name) => {
        player.press(name);
        this.update();
      },
    });
    this.#controls = new Controls(info.params, change);
    this.#transport = new Transport(info, player, () => this.update());
    this.#sightings = new IntersectionObserver((entries) => this.#seen(entries), {
      threshold: [0, 0.05, 0.1, 0.2, 0.3, 0.4, 0.51, 0.6, 0.7, 0.76],
    });

    const { description } = this.#report;
    const pad = h("div", { class: "pad" });
    const [fill, fillInWords] = this.hall.buttons;
    const parts = {
      figure: this.element,
      stage: this.picture.element,
      pad,
      transport: this.#transport,
      controls: this.#controls,
      report: this.#report,
      yours: this.#yours,
      notices: [this.#reveal, this.#alerts],
      fill,
      foot: h("div", { class: "foot" }, this.#data.element, h("slot", { name: "menu" }), fillInWords, this.#restore),
      unseen: [this.#paper, description, this.#announcer],
    };
    this.#layout = new Layout(parts, () => this.update());
    this.#keyboard = new Keyboard(this.element, this.picture.canvas, pad, player, () => this.update());
    this.element.addEventListener("keydown", (event) => {
      if (this.hall.screen && obeyClicker(event, this.hall.screen, player)) this.update();
    });
    // The pane keeps its keys to itself, so one that is still down would never be seen to come up.
    this.#yours.addEventListener("focusin", () => this.#keyboard.releaseKeys());
    for (const type of ["pointerdown", "focusin"]) this.element.addEventListener(type, () => this.begin());
    this.picture.canvas.ariaLabel = info.title;
    this.picture.canvas.setAttribute("aria-describedby", description.id);
    this.picture.element.append(handles.element);
    this.element.ariaLabel = info.title;
  }

  connect(): void {
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    crashes.addEventListener("crash", () => this.update(), { signal });
    this.update();
    onPrint((printing) => this.#paper.replaceChildren(...(printing ? this.#printable() : [])), signal);
    this.hall.fit();
    this.picture.connect();
    this.#sightings.observe(this.picture.element);
  }

  disconnect(): void {
    this.#connection?.abort();
    this.#connection = undefined;
    this.#visible = false;
    this.hall.leave();
    clearTimeout(this.#settling);
    this.#sightings.disconnect();
    this.picture.disconnect();
    this.#keyboard.releaseKeys();
  }

  /** Lets it play without waiting to be well in view. */
  begin(): void {
    this.#begun = true;
    this.#wake();
  }

  setting(name: string): Setting {
    return this.player.settings()[this.#info.params.findIndex((param) => param.name === name)] as Setting;
  }

  /** Sets a parameter for the page, which makes it the value to restore. */
  give(name: string, text: string | null): void {
    this.player.set(name, text);
    this.#given.set(name, this.setting(name).text);
  }

  /** Runs `apply`. If it throws, its message stands in the figure until `name` is next set well. */
  attempt(name: string, apply: () => void): void {
    try {
      apply();
      this.#problems.delete(name);
    } catch (error) {
      this.#problems.set(name, (error as Error).message);
    }
    this.update();
  }

  /** Shows just these controls, or all. With an empty list the buttons go too. */
  showControls(names: string[] | undefined): void {
    this.#onlyControls = names;
    for (const each of this.hall.buttons) each.hidden = names?.length === 0;
    this.#isArranged = false;
  }

  /** Shows one view, or with null every panel. */
  showView(name: string | null): void {
    this.player.set("view", name);
    this.#isArranged = false;
  }

  /** Follows an attribute about code, which `host` has just been given. */
  showCode(host: HTMLElement, changed: string): void {
    const isWanted = Boolean(host.getAttribute("code")?.trim()) || isOn(host.getAttribute("editable"));
    this.#yours.hidden = !isWanted;
    if (isWanted && !this.pane) {
      const run: PaneOwner["run"] = (rule) => {
        this.player.setRule(rule);
        this.update();
      };
      const resized = (): void => this.picture.refresh();
      const pane = Object.assign(h(PANE_TAG as "div", { exportparts: "code, button" }), {
        owner: { host, run, resized },
      });
      const explain = (): unknown => pane.matches(":defined") || pane.append(h("p", { class: "notice" }, NEEDS_CODE));
      // The code module may be further down the page.
      if (document.readyState === "complete") explain();
      else addEventListener("load", explain);
      this.pane = this.#yours.appendChild(pane);
    }
    this.pane?.open?.(changed);
  }

  /** Hides every result but these readings behind the Reveal button, or shows all. */
  showOnly(names: string[] | undefined): void {
    this.player.showOnly(names);
    this.#only = names;
    this.#reveal.hidden = !names;
    this.#data.element.hidden = Boolean(names);
    this.update();
  }

  /** The button goes, so the focus moves to what it has revealed. */
  #revealResults(): void {
    this.showOnly(undefined);
    focusOn(this.#layout.showsNumbers ? this.#report.readings : this.picture.element);
  }

  /** The button goes, so the focus moves to the controls: in a view, to the drawer that it was in. */
  #restoreValues(): void {
    for (const [name, text] of this.#given) if (this.setting(name).text !== text) this.change(name, text);
    focusOn(this.#restore.closest(".drawer") ?? this.#controls.element);
  }

  #printable(): Element[] {
    const settings = this.#controls.describe(this.player.settings());
    return printable(this.#info, this.player, this.#only, settings, this.pane?.copyRule?.());
  }

  /** Brings everything on show up to date with the player. */
  update(): void {
    if (!this.#connection) return;
    if (crashed) {
      this.element.classList.add("crashed");
      this.#showAlerts([CRASH_MESSAGE]);
      return;
    }
    const isRearranged = !this.#isArranged && this.element.hasChildNodes();
    if (!this.#isArranged) this.#arrange();
    // The picture goes first, since setting a canvas's font makes the browser work out any styles that have changed.
    this.picture.layOut();
    const takesKeys = this.#keyboard.update();
    this.picture.canvas.role = takesKeys ? "application" : "img";
    if (takesKeys) this.picture.canvas.tabIndex = 0;
    else this.picture.canvas.removeAttribute("tabindex");
    const settings = this.player.settings();
    this.#controls.show(settings);
    this.#restore.disabled = [...this.#given.values()].every((text, index) => text === settings[index]?.text);
    this.#showAlerts([...this.#problems.values()]);
    this.#showReport();
    // Another view may have other colours, and other room.
    if (isRearranged) this.picture.refresh();
    this.#settleSoon();
    this.#wake();
  }

  #arrange(): void {
    this.#isArranged = true;
    this.#layout.arrange(
      this.#info.views.find(({ name }) => name === this.player.view()),
      this.#onlyControls,
    );
  }

  /** Once things are quiet, refreshes the data and any timing, and tells a screen reader whose reader is using this figure. */
  #settleSoon(): void {
    clearTimeout(this.#settling);
    this.#settling = setTimeout(() => {
      if (crashed) return;
      this.#showReport();
      this.#data.update();
      const isUnderWay = this.player.running() && !this.#info.endless;
      if (!isUnderWay && this.element.matches(":focus-within"))
        setText(this.#announcer, this.#report.description.textContent);
    }, SETTLE);
  }

  #showReport(): void {
    this.#sinceReport = 0;
    const [report, timing] = [this.player.report(), this.#layout.showsNumbers && this.player.timing()];
    if (timing) report.readings.push(timing);
    this.#report.show(report, this.#layout.showsNumbers, this.#layout.showsCode);
    this.#transport.update();
  }

  #seen(entries: IntersectionObserverEntry[]): void {
    for (const { intersectionRect, intersectionRatio, isIntersecting } of entries) {
      this.#visible = isIntersecting && (intersectionRect.height >= ENOUGH_TO_SEE || intersectionRatio >= 0.5);
      this.#begun ||=
        intersectionRatio >= 0.75 || intersectionRect.height >= Math.min(ENOUGH_TO_BEGIN, innerHeight / 2);
    }
    if (this.#visible) this.picture.refresh();
    this.#wake();
  }

  #wake(): void {
    if (this.#visible && this.#begun && !crashed && this.player.running()) animate(this.#frame);
  }

  readonly #frame = (seconds: number): boolean => {
    if (crashed) return false;
    if (this.#visible && this.player.frame(seconds) > 0) this.picture.paint();
    const going = this.#visible && this.player.running();
    this.#sinceReport += seconds;
    if (!going || this.#sinceReport >= REPORT_EVERY) this.#showReport();
    if (!going) this.#settleSoon();
    if (this.player.ended()) this.#ended();
    return going;
  };
}
