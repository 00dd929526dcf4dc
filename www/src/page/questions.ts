// Questions, which reply at once, and guesses, which let their figure run first.

import { h } from "../dom.ts";
import type { FigureElement } from "../figure/element.ts";
import { infoOf } from "./setup.ts";

/** Milliseconds that a figure with no end runs before the verdict. Each that follows a guess has its outcome by 5 s. */
const ENDLESS_RUN = 5200;
/** Pixels left between what is scrolled to and the edge of the screen. */
const MARGIN = 8;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

class Question {
  readonly #buttons: HTMLButtonElement[];
  readonly #verdict: Element;
  #chosen = -1;

  constructor(asking: Element, verdict: Element, onChoice: () => void) {
    this.#buttons = [...asking.querySelectorAll("button")];
    this.#verdict = verdict;
    for (const [index, button] of this.#buttons.entries()) {
      Object.assign(button, { disabled: false, ariaPressed: "false" });
      button.addEventListener("click", () => {
        this.#chosen = index;
        for (const other of this.#buttons) other.ariaPressed = String(other === button);
        onChoice();
      });
    }
  }

  get hasChoice(): boolean {
    return this.#chosen >= 0;
  }

  say(...words: Node[]): void {
    this.#verdict.querySelector("[role=status]")?.replaceChildren(...words);
  }

  /** Replies to the choice, or gives the answer if there has been none. */
  judge(): void {
    this.#buttons[this.#chosen]?.classList.add("judged");
    const reply = this.#verdict.querySelectorAll(".reply")[this.#chosen] ?? this.#verdict.querySelector(".answer");
    this.say(...(reply?.cloneNode(true).childNodes ?? []));
  }
}

/** Where the page begins to be seen, under the buttons that lie across the top of a phone. */
function topEdge(): number {
  return Number.parseFloat(getComputedStyle(document.body).paddingTop);
}

/** How far the page must scroll to show the end of `element`. */
function distanceTo(element: Element): number {
  return Math.max(element.getBoundingClientRect().bottom + MARGIN - innerHeight, 0);
}

function scroll(top: number): void {
  scrollBy({ top, behavior: reducedMotion.matches ? "instant" : "smooth" });
}

function startGuess(asking: Element): void {
  const figure = asking.nextElementSibling as FigureElement;
  const verdict = figure.nextElementSibling as Element;
  let state: "held" | "running" | "judged" = "held";
  /** A figure that the reader has handled is left as they have it. */
  let isHandled = false;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const given = (infoOf(figure)?.params ?? []).map(
    (param) => [param.name, figure.getAttribute(param.name) ?? String(param.default ?? "none")] as const,
  );
  const changed = new Set<string>();

  const judge = (): void => {
    if (state === "judged") return;
    state = "judged";
    question.judge();
    // A reader who has guessed and is still watching is shown the verdict, also on a screen that the figure fills.
    const { top, bottom } = figure.getBoundingClientRect();
    if (question.hasChoice && top >= 0 && bottom <= innerHeight) scroll(distanceTo(verdict));
  };
  const awaitEnd = (): void => {
    state = "running";
    question.say(h("span", { class: "hint" }, "Let’s see…"));
    clearTimeout(timer);
    if (infoOf(figure)?.endless) timer = setTimeout(judge, ENDLESS_RUN);
  };
  const run = (isStill: boolean): void => {
    awaitEnd();
    if (isStill) {
      figure.showStill();
      judge();
    } else figure.play();
  };

  const staysStill = (): boolean => reducedMotion.matches || document.querySelector("#pause")?.ariaPressed === "true";

  const question = new Question(asking, verdict, () => {
    // The replies are about the values that the page gave the figure.
    state = "running";
    for (const [name, text] of given) if (changed.has(name)) figure.adjust(name, text);
    changed.clear();
    figure.reset();
    // If the screen cannot hold both, the figure comes before its verdict.
    scroll(Math.min(distanceTo(verdict), figure.getBoundingClientRect().top - topEdge() - MARGIN));
    run(reducedMotion.matches);
  });

  figure.addEventListener("dt-end", judge);
  // At time zero a control would seem to do nothing, so using one starts the run.
  figure.addEventListener("dt-change", (event) => {
    changed.add((event as CustomEvent<{ name: string }>).detail.name);
    if (state === "held") run(staysStill());
  });
  // The reader may start the figure with any of these. It keeps its keys, so they are caught on the way down.
  const noticeStart = (): void => {
    isHandled = true;
    setTimeout(() => state === "held" && figure.playing && awaitEnd());
  };
  for (const type of ["click", "keyup", "pointerup"]) figure.addEventListener(type, noticeStart, { capture: true });

  const passing = new IntersectionObserver(() => {
    const hasPassed = asking.getBoundingClientRect().bottom <= topEdge() && figure.getBoundingClientRect().bottom > 0;
    if (state === "held" && !isHandled && hasPassed) run(staysStill());
  });
  for (const element of [asking, figure]) passing.observe(element);
}

export function startQuestions(within: ParentNode = document): void {
  for (const asking of within.querySelectorAll(".ask.question")) {
    const question: Question = new Question(asking, asking.querySelector(".verdict") as Element, () =>
      question.judge(),
    );
  }
}

/** The figures must be ready. */
export function startGuesses(): void {
  for (const asking of document.querySelectorAll(".ask.guess")) startGuess(asking);
}
