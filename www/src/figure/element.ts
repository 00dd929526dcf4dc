// The public face of a figure: attributes, properties, methods and events.

import { readScale, type WidgetInfo } from "#figures";
import base from "../../styles/base.css";
import css from "../../styles/figure.css";
import hallCss from "../../styles/hall.css";
import padCss from "../../styles/pad.css";
import viewCss from "../../styles/view.css";
import { styledShadow } from "../dom.ts";
import { CODE_ATTRIBUTES } from "../pane.ts";
import { adoptEarlyProperties, isOn, reflect } from "../properties.ts";
import { Figure } from "./figure.ts";

export interface FigureElement extends HTMLElement {
  readonly ready: Promise<void>;
  /** The figure's numbers, unrounded. One that is not known yet is null. */
  readonly readout: Record<string, number | null>;
  /** It is neither paused nor at the end of its run. */
  readonly playing: boolean;
  /** These four stand for the attributes. */
  view: string | null;
  controls: string | null;
  readouts: string | null;
  paused: boolean;
  /** How many times its usual size it is drawn, from 1 to 4. */
  scale: number;
  /** Sets a parameter as the reader would, so that Restore values takes it back. Returns the reason if it is refused. */
  adjust(attribute: string, text: string): string | undefined;
  play(): void;
  pause(): void;
  /** Pauses, and if the run has not begun, goes to the frame that shows the figure's point. */
  showStill(): void;
  /** Pauses, and simulates one frame. */
  step(): void;
  /** Goes back to the start, and keeps the parameters. */
  reset(): void;
  /** Runs this much simulated time at once, up to an hour. */
  advance(seconds: number): void;
  toSVG(): string;
  toCSV(): string;
}

/** A figure that runs the reader's own code. That needs the code module. */
export interface CodeFigureElement extends FigureElement {
  /** Setting either sets the attribute. Reading gives what is in the editor, if there is one. */
  code: string | null;
  language: string | null;
  editable: boolean;
  /** Shows code in the editor, as a link does. The reader's own is kept, and Undo brings it back. */
  borrowCode(code: string, language?: string | null): void;
}

/** The names in a `controls` or `readouts` attribute, or undefined for all of them. */
function listed(attribute: string, text: string | null, known: string[]): string[] | undefined {
  const words = (text ?? "all").toLowerCase().match(/[^\s,]+/g) ?? [];
  if (words.join() === "all") return undefined;
  if (words.join() === "none") return [];
  return words.map((word) => {
    const name = known.find((name) => name.toLowerCase() === word);
    if (!name) throw new Error(`${attribute} must be none, all or some of ${known.join(", ")}, not "${text}".`);
    return name;
  });
}

/** What a property that stands for a switch writes into its attribute. */
const asSwitch = (value: unknown): string | null => (value || value === "" ? "" : null);

/** As much of a figure as it takes to define its element. `names` are those of its parameters. */
export interface Declaration {
  tag: string;
  names: string[];
  takesCode: boolean;
}

type Maker = (declaration: Declaration, describe: () => WidgetInfo) => CustomElementConstructor;

function attributesOf({ names, takesCode }: Declaration): string[] {
  return [...names, "view", "controls", "readouts", "paused", "scale", ...(takesCode ? CODE_ATTRIBUTES : [])];
}

/** Gives what makes each figure's class. They share one base, which can exist only in a browser. */
export function figureClasses(): Maker {
  class Element extends HTMLElement {
    static {
      reflect(Element.prototype, ["view", "controls", "readouts"]);
      reflect(Element.prototype, ["scale"], (element) => element.#figure.hall.scale);
      reflect(Element.prototype, ["paused"], (element) => element.hasAttribute("paused"), asSwitch);
    }

    static readonly classOf: Maker = (declaration, describe) => {
      class Tagged extends Element {
        static observedAttributes = attributesOf(declaration);

        constructor() {
          super(declaration, describe());
        }
      }
      reflect(
        Tagged.prototype,
        declaration.names,
        (element, name) => element.#figure.setting(name).value,
        (value) => String(value ?? "none"),
      );
      if (declaration.takesCode) {
        reflect(
          Tagged.prototype,
          ["code", "language"],
          (element, name) => element.#figure.pane?.[name as "code" | "language"] ?? element.getAttribute(name),
        );
        reflect(Tagged.prototype, ["editable"], (element) => isOn(element.getAttribute("editable")), asSwitch);
      }
      return Tagged;
    };

    readonly ready = Promise.resolve();
    readonly #declaration: Declaration;
    readonly #info: WidgetInfo;
    readonly #figure: Figure;
    #started = false;
    #reflecting = false;

    constructor(declaration: Declaration, info: WidgetInfo) {
      super();
      [this.#declaration, this.#info] = [declaration, info];
      this.#figure = new Figure(
        info,
        (name) => this.#readerChanged(name),
        () => this.dispatchEvent(new Event("dt-end", { bubbles: true, composed: true })),
      );
      const { sheet, element } = this.#figure.hall;
      const root = styledShadow(this, base, padCss, css, viewCss, hallCss);
      root.adoptedStyleSheets.push(sheet);
      root.append(element);
    }

    connectedCallback(): void {
      adoptEarlyProperties(this, attributesOf(this.#declaration));
      // Which readings there are can depend on an attribute that came later.
      const readouts = this.getAttribute("readouts");
      if (!this.#started && readouts !== null) this.attributeChangedCallback("readouts", null, readouts);
      if (!this.#started && !this.hasAttribute("paused") && matchMedia("(prefers-reduced-motion: reduce)").matches) {
        this.showStill();
      }
      this.#started = true;
      this.dataset.lmSuppressShortcuts = "true";
      this.#figure.connect();
    }

    disconnectedCallback(): void {
      this.#figure.disconnect();
    }

    attributeChangedCallback(name: string, before: string | null, text: string | null): void {
      // A framework that writes the reader's value back has not given a new one.
      if (this.#reflecting || (text === before && this.#declaration.names.includes(name))) return;
      if (CODE_ATTRIBUTES.includes(name)) {
        this.#figure.showCode(this, name);
        return;
      }
      this.#figure.attempt(name, () => {
        try {
          this.#apply(name, text);
        } catch (error) {
          // A teacher who mistyped `readouts` meant to hide something, so that falls back to hiding all.
          this.#apply(name, name === "readouts" ? "none" : null);
          throw error;
        }
      });
    }

    get readout(): Record<string, number | null> {
      return Object.fromEntries(this.#figure.player.readout().map(([name, value]) => [name, value ?? null]));
    }

    get playing(): boolean {
      return this.#figure.player.running();
    }

    adjust(attribute: string, text: string): string | undefined {
      return this.#figure.change(attribute, text);
    }

    borrowCode(code: string, language: string | null = null): void {
      this.#figure.pane?.borrow?.(code, language);
    }

    play(): void {
      this.#figure.player.play();
      this.#figure.begin();
      this.#figure.update();
    }

    pause(): void {
      this.#figure.player.pause();
      this.#figure.update();
    }

    showStill(): void {
      if (this.#figure.player.time() === 0) this.#figure.player.showTellingFrame();
      this.pause();
    }

    step(): void {
      this.#figure.player.step();
      this.#figure.update();
    }

    reset(): void {
      this.#figure.player.reset();
      this.#figure.update();
    }

    advance(seconds: number): void {
      this.#figure.player.advance(seconds);
      this.#figure.update();
    }

    toSVG(): string {
      return this.#figure.player.svg(this.#figure.picture.width);
    }

    toCSV(): string {
      return this.#figure.player.csv();
    }

    #apply(name: string, text: string | null): void {
      const figure = this.#figure;
      if (name === "view") figure.showView(text);
      else if (name === "controls") figure.showControls(listed(name, text, this.#declaration.names));
      else if (name === "readouts") figure.showOnly(listed(name, text, this.#readingNames));
      else if (name === "scale") figure.hall.scale = readScale(text ?? "1");
      else if (name !== "paused") figure.give(name, text);
      else if (isOn(text)) figure.player.pause();
      else figure.player.play();
    }

    /** The reader's rule may come later than the attribute that names its reading. */
    get #readingNames(): string[] {
      return Object.keys({ ...this.readout, ...(this.#info.takesCode && !this.#info.endless && { yours: null }) });
    }

    #readerChanged(name: string): void {
      const { text, value } = this.#figure.setting(name);
      this.#reflecting = true;
      this.setAttribute(name, text);
      this.#reflecting = false;
      this.dispatchEvent(new CustomEvent("dt-change", { detail: { name, value }, bubbles: true, composed: true }));
    }
  }
  return Element.classOf;
}
