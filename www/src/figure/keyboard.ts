// Keys and touch buttons that are held down.

import type { Player as Figure } from "#figures";
import { h, renderer } from "../dom.ts";
import { PANE_TAG } from "../pane.ts";
import { keepKeys } from "../shortcuts.ts";

/** What is played: a figure, or the bug hunt's game. */
type Player = Pick<Figure, "keys" | "hold" | "paused">;

/** Keys go by physical position, so W, A, S and D keep their places on any layout. The style sheet draws their arrows. */
const KEYS: Record<string, { codes: string[]; face: string }> = {
  left: { codes: ["ArrowLeft", "KeyA"], face: "" },
  right: { codes: ["ArrowRight", "KeyD"], face: "" },
  thrust: { codes: ["ArrowUp", "KeyW"], face: "Thrust" },
  brake: { codes: ["ArrowDown", "KeyS"], face: "Brake" },
  hop: { codes: ["ArrowUp", "KeyW", "Space"], face: "Jump" },
  jump: { codes: ["Space"], face: "Jump (Space)" },
};

/** What the reader types in. */
const FIELDS = `[type=text], textarea, ${PANE_TAG}`;

/** Whether a control has its own use for the key with this code. */
export function usedBy(target: Element, code: string): boolean {
  if (target.matches(`${FIELDS}, select`)) return true;
  if (target.matches("[type=range]")) return /^(Arrow|Page|Home|End)/.test(code);
  if (target.matches(".grip")) return /^Arrow|Enter/.test(code);
  return target.matches("button, summary, input, a") && /Space|Enter/.test(code);
}

/** Gives the focus to something that is no control, for as long as it stays there. */
export function focusOn(element: HTMLElement): void {
  element.addEventListener("blur", () => element.matches(":focus") || element.removeAttribute("tabindex"), {
    once: true,
  });
  Object.assign(element, { tabIndex: -1 }).focus({ preventScroll: true });
}

export class Keyboard {
  readonly element: HTMLElement;
  /** The key that each finger or physical key is holding. */
  readonly #held = new Map<string | number, string>();
  readonly #player: Player;
  readonly #picture: HTMLElement;
  readonly #started: () => void;
  #names: string[] = [];
  /** The focus came by a click or a tap, so the reader has not chosen to work that control by keyboard. */
  #pointed = false;

  readonly #showButtons: (keys: [string, string][]) => void;

  /** Takes keys while the focus is anywhere in `scope`, and puts its buttons in `pad`. `started` is called when one has ended a pause. */
  constructor(scope: HTMLElement, picture: HTMLElement, pad: HTMLElement, player: Player, started: () => void) {
    this.element = pad;
    this.#showButtons = renderer(pad, (keys: [string, string][]) => {
      if (keys.length === 0) return [];
      const idle = h("span", { class: "hint idle" }, "Click the picture to use the keys");
      const active = h("span", { class: "hint active" }, "Esc hands the keys back");
      return [...keys.map(([name, label]) => this.#touchButton(name, label)), idle, active];
    });
    this.#player = player;
    this.#picture = picture;
    this.#started = started;
    scope.addEventListener("keydown", (event) => this.#keyDown(event));
    scope.addEventListener("keyup", ({ code }) => this.#hold(code, undefined));
    keepKeys(scope, ({ target, code }) => this.#takes(target as Element, code) || usedBy(target as Element, code));
    scope.addEventListener("pointerdown", ({ target }) => {
      this.#pointed = true;
      if ((target as Element).matches(":focus")) this.#showHint(target as Element);
    });
    scope.addEventListener("focusin", ({ target }) => this.#showHint(target as Element));
    // A Tab that brings the focus in is pressed outside, and only its release is seen here.
    scope.addEventListener("keyup", ({ key, target }) => {
      if (key !== "Tab") return;
      this.#pointed = false;
      this.#showHint(target as Element);
    });
    // This also fires when the window loses the focus, after which no keyup would come.
    scope.addEventListener("focusout", ({ relatedTarget }) => {
      if (!scope.contains(relatedTarget as Node | null)) this.releaseKeys();
    });
  }

  /** Shows a button for each key that the figure answers to, and returns whether there are any. */
  update(): boolean {
    const keys = this.#player.keys();
    this.#names = keys.map(([name]) => name);
    this.#showButtons(keys);
    return keys.length > 0;
  }

  releaseKeys(): void {
    for (const source of this.#held.keys()) if (typeof source === "string") this.#hold(source, undefined);
  }

  /** Whether a key goes to the figure, and not to the control that has the focus or to the page. */
  #takes(focused: Element, code: string): boolean {
    // In flight, a slip onto the brake of a ship that has none must not scroll the page away.
    const flies = this.#names.includes("thrust");
    const names = flies ? [...this.#names, "brake"] : this.#names;
    const isOurs = names.some((name) => KEYS[name]?.codes.includes(code));
    if (!usedBy(focused, code)) return isOurs || (flies && code === "Space");
    return isOurs && this.#pointed && !focused.matches(`${FIELDS}, .grip`);
  }

  #showHint(focused: Element): void {
    const listens = this.#names.every((name) => KEYS[name]?.codes.every((code) => this.#takes(focused, code)));
    this.element.classList.toggle("listening", listens);
  }

  #keyDown(event: KeyboardEvent): void {
    const focused = event.target as Element;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (!this.#takes(focused, event.code)) return;
    event.preventDefault();
    if (usedBy(focused, event.code)) this.#picture.focus({ preventScroll: true });
    this.#hold(
      event.code,
      this.#names.find((name) => KEYS[name]?.codes.includes(event.code)),
    );
  }

  #hold(source: string | number, name: string | undefined): void {
    const key = name ?? this.#held.get(source);
    if (!key) return;
    if (name) this.#held.set(source, name);
    else this.#held.delete(source);
    const down = [...this.#held.values()].includes(key);
    const wasPaused = this.#player.paused();
    this.#player.hold(key, down);
    this.element.querySelector(`[name=${key}]`)?.classList.toggle("down", down);
    if (wasPaused && !this.#player.paused()) this.#started();
  }

  #touchButton(name: string, label: string): HTMLElement {
    // The keyboard has the keys themselves, so these are not tab stops.
    const element = h(
      "button",
      { type: "button", name, part: "button", tabindex: -1, "aria-label": label },
      KEYS[name]?.face ?? label,
    );
    element.addEventListener("pointerdown", (event) => {
      this.#hold(event.pointerId, name);
      element.setPointerCapture(event.pointerId);
    });
    for (const type of ["pointerup", "pointercancel", "lostpointercapture"] as const) {
      element.addEventListener(type, (event) => this.#hold(event.pointerId, undefined));
    }
    element.addEventListener("contextmenu", (event) => event.preventDefault());
    return element;
  }
}
