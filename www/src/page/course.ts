// The course page's own behaviour.

import type { ExerciseElement } from "../code/exercise.ts";
import type { FigureElement } from "../figure/element.ts";
import { followPlace, markProgress } from "./contents.ts";
import { startLanguages } from "./listings.ts";
import { startGuesses, startQuestions } from "./questions.ts";
import { startSharing } from "./share.ts";
import "./theme.ts";

const root = document.documentElement;

type Playable = FigureElement | ExerciseElement;

/** One button pauses whatever is playing, and when nothing is, plays again what it paused. */
function startPauseButton(elements: Playable[]): void {
  const button = document.querySelector("#pause") as HTMLElement;
  const stopped = new Set<Playable>();
  const playing = (): Playable[] => elements.filter(({ playing }) => playing);
  const mark = (): void => {
    button.ariaPressed = String(stopped.size > 0 && playing().length === 0);
  };
  button.addEventListener("click", () => {
    const pausing = playing();
    for (const element of pausing) {
      stopped.add(element);
      if ("showStill" in element) element.showStill();
      else element.pause();
    }
    if (pausing.length === 0) {
      for (const element of stopped) element.play();
      stopped.clear();
    }
    mark();
  });
  // The reader may start a figure with any of these. A figure keeps its keys, so they are caught on the way down.
  for (const type of ["click", "keyup", "pointerup"]) addEventListener(type, () => setTimeout(mark), { capture: true });
}

/** Scripts run but the wasm does not, so the posters come out of their `noscript`. */
function showPosters(): void {
  root.classList.add("still");
  for (const poster of document.querySelectorAll("main noscript")) poster.outerHTML = poster.textContent;
}

startLanguages();
startQuestions();
followPlace();

dtlab.ready.then(() => {
  const figures = [...document.querySelectorAll<FigureElement>("main > [id^=figure-]")];
  startPauseButton([...figures, ...document.querySelectorAll<ExerciseElement>("dt-exercise")]);
  startSharing(figures);
  startGuesses();
  // The exercises come with the code module, at the end of the page.
  for (const type of ["DOMContentLoaded", "dt-progress", "storage"]) addEventListener(type, markProgress);
}, showPosters);
