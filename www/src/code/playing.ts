// The bug hunt's game: its picture, and the keys that play it.

import { type Drawing, Game } from "#code";
import { crashed } from "../crash.ts";
import { button, h } from "../dom.ts";
import { Keyboard } from "../figure/keyboard.ts";
import { animate } from "../figure/loop.ts";
import type { Easel } from "./easel.ts";
import { Hunting } from "./hunting.ts";
import { withCode } from "./prose.ts";

const DESCRIPTION = "The game at 30, 60 and 144 fps. The left and right arrows run, and the up arrow or Space jumps.";
/** A game that nobody touches for so many seconds waits for the next key. */
const PATIENCE = 8;

export class Playing {
  readonly element: HTMLElement;
  readonly hunting = new Hunting();
  readonly #notice = h("p", { class: "warning", "aria-live": "polite" });
  readonly #easel: Easel;
  readonly #make: () => Game;
  #game: Game | undefined;
  /** The code has changed since the game was made. */
  #isStale = true;
  #state: "playing" | "paused" | "waiting" = "waiting";
  #idle = 0;
  readonly #down = new Set<string>();

  /** `make` gives a game of the code as it is then. */
  constructor(easel: Easel, make: () => Game) {
    [this.#easel, this.#make] = [easel, make];
    const [{ canvas, element }, pad] = [easel.picture, h("div", { class: "pad" })];
    this.element = h("div", { class: "game" }, element, pad, this.#notice);
    const player = { keys: () => Game.keys(), hold: this.#hold, paused: () => false };
    new Keyboard(this.element, canvas, pad, player, () => {}).update();
    pad.querySelector(".hint")?.before(button("Watch", () => this.#watch(), { title: "The game plays itself" }));
  }

  get isPlaying(): boolean {
    return this.#state === "playing";
  }

  /** Holds the game where it is, until `resume` or the next key. */
  pause(): void {
    if (this.isPlaying) this.#state = "paused";
  }

  resume(): void {
    if (this.#state === "paused") this.#play();
  }

  /** Stops the game, which takes up the new code when it is next played. */
  outdate(): void {
    [this.#isStale, this.#state] = [true, "waiting"];
  }

  /** Shows a still of the code as it is, and has its bugs counted, at once or when the page has time. */
  show(count: () => void): void {
    this.outdate();
    this.hunting.forget();
    const draw = (): Drawing => {
      count();
      return this.#load().drawing();
    };
    this.#easel.showSoon(draw, DESCRIPTION, true);
  }

  /** Lets the code as it is now play itself, unless the reader wants nothing to move unasked. */
  replay(): void {
    this.outdate();
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) this.#current();
    else this.#watch();
  }

  #watch(): void {
    this.#current().demonstrate();
    this.#play();
  }

  #load(): Game {
    this.#game?.free();
    [this.#game, this.#isStale] = [this.#make(), false];
    this.#notice.replaceChildren();
    return this.#game;
  }

  #current(): Game {
    if (this.#isStale) this.#easel.show(this.#load().drawing(), DESCRIPTION, true);
    return this.#game as Game;
  }

  readonly #hold = (key: string, isDown: boolean): void => {
    this.#down[isDown ? "add" : "delete"](key);
    if (crashed || (!isDown && this.#isStale)) return;
    this.#current().hold(key, isDown);
    if (isDown) this.#play();
  };

  #play(): void {
    [this.#idle, this.#state] = [0, "playing"];
    animate(this.#frame);
  }

  readonly #frame = (seconds: number): boolean => {
    if (this.isPlaying && !this.#advance(seconds)) this.#state = "waiting";
    return this.isPlaying;
  };

  /** Returns whether there is more to play. */
  #advance(seconds: number): boolean {
    if (crashed || !this.#game || !this.element.isConnected) return false;
    const goesOn = this.#game.advance(seconds);
    this.#easel.picture.paint();
    if (!goesOn) this.#notice.replaceChildren(...withCode(this.#game.fault() ?? ""));
    this.#idle = this.#down.size > 0 ? 0 : this.#idle + seconds;
    return goesOn && this.#idle < PATIENCE;
  }
}
