// A figure in the lecture room: enlarged where it stands, or filling the screen.

import { button, h } from "../dom.ts";
import { focusOn } from "./keyboard.ts";
import { animate } from "./loop.ts";

/** On a full screen a figure is laid out for at least this much room. At 1920 × 1080 a 12 px label is then 27 px. */
const [WIDTH, HEIGHT] = [840, 480];
/** A figure is not enlarged so far that it has less width than this to lay itself out in. */
const NARROWEST = 320;

export class Hall {
  readonly figure = h("div", { class: "figure", part: "figure", role: "group" });
  /** Holds the figure, and keeps its room in the page while it fills the screen. */
  readonly element = h("div", { class: "place" }, this.figure);
  /** One for a view's row, and one in words. */
  readonly buttons = [this.#button(""), this.#button("Full screen")] as const;
  /** Lets the host grow with its scale. */
  readonly sheet = new CSSStyleSheet();
  /** What holds the figure while it fills the screen. */
  screen: HTMLElement | undefined;
  #scale = 1;
  #opener: HTMLElement | undefined;
  readonly #resized: () => void;
  readonly #moved: (isFull: boolean) => void;
  // Changing a size inside the callback would set it off again.
  readonly #resizes = new ResizeObserver(() => animate(this.#fitOnce));

  /** `resized` is called when the picture may have other room, and `moved` as it comes to fill the screen or leaves it. */
  constructor(resized: () => void, moved: (isFull: boolean) => void) {
    [this.#resized, this.#moved] = [resized, moved];
  }

  get scale(): number {
    return this.#scale;
  }

  set scale(scale: number) {
    this.#scale = scale;
    this.sheet.replaceSync(`:host{max-width:${800 * scale}px}`);
    this.#resizes.observe(this.figure);
    this.#resize();
  }

  /** Brings the enlargement up to date. A figure that has none is spared the measuring. */
  fit(): void {
    if (this.screen || this.#scale > 1) this.#resize();
  }

  /** Puts the figure back in the page. Taking an element out of the document ends its full screen. */
  leave(): void {
    if (!this.screen) return;
    this.#resizes.unobserve(this.screen);
    this.#moveTo(undefined, this.figure);
    this.#opener?.focus();
  }

  /** A modal dialog covers the window whatever the page's styles, and is all that there is where full screen is refused. */
  #enter(opener: HTMLElement): void {
    this.#opener = opener;
    const screen = h("div", { class: "hall", tabindex: -1 });
    const dialog = h("dialog", { "aria-label": this.figure.ariaLabel ?? "" }, screen);
    dialog.onclose = () => this.leave();
    screen.onfullscreenchange = () => screen.matches(":fullscreen") || this.leave();
    screen.onclick = () => screen.classList.remove("blank");
    screen.onfocus = () => focusOn(this.figure);
    // The deck behind it must not turn its slides.
    screen.onkeydown = screen.onkeyup = (event) => event.stopPropagation();
    this.#moveTo(screen, dialog);
    screen.append(this.figure);
    dialog.showModal();
    focusOn(this.figure);
    screen.requestFullscreen?.().catch(() => {});
    this.#resizes.observe(screen);
    this.#resize();
  }

  #moveTo(screen: HTMLElement | undefined, content: HTMLElement): void {
    this.screen = screen;
    this.element.style.height = screen ? `${this.element.offsetHeight}px` : "";
    this.element.replaceChildren(content);
    this.#moved(Boolean(screen));
    for (const each of this.buttons) each.ariaPressed = String(Boolean(screen));
    this.#resizes.observe(this.figure);
    this.#resize();
  }

  /** It is a transform, since browsers differ over where a pointer is under `zoom`. That takes no room, so a margin does. */
  #resize(): void {
    const { screen, element, figure } = this;
    const wanted = screen
      ? Math.min(screen.offsetWidth / WIDTH, screen.offsetHeight / HEIGHT)
      : Math.min(this.#scale, element.clientWidth / NARROWEST);
    const scale = Math.max(wanted, 1);
    element.style.setProperty("--scale", String(scale));
    figure.classList.toggle("enlarged", scale > 1);
    this.#resized();
    figure.style.setProperty("--growth", `${figure.offsetHeight * (scale - 1)}px`);
  }

  readonly #fitOnce = (): boolean => {
    this.fit();
    return false;
  };

  #button(words: string): HTMLButtonElement {
    const toggle = (): void => {
      if (this.screen) this.leave();
      else this.#enter(element);
    };
    const element = button(words, toggle, {
      class: "fill",
      part: "button fill",
      title: "Full screen",
      "aria-pressed": "false",
    });
    return element;
  }
}
