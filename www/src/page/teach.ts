// teach.html: pick a widget, set it up, and take it away. The address names the widget, so Back returns to the last.

import type { CheckElement } from "../code/check.ts";
import { byId, setText } from "../dom.ts";
import type { FigureElement } from "../figure/element.ts";
import { attributeNames, create, infoOf, type Setup, setupOf, titleOf } from "./setup.ts";
import { type Options, optionsFor, problemWith } from "./teach-options.ts";
import { adoptOldDraft, asTheme, bringBack, canBringBack, storedSetup, storeSetup, undoably } from "./teach-store.ts";
import { startWays } from "./teach-ways.ts";
import "./theme.ts";

const asStudent = byId<HTMLInputElement>("as-student");
const theme = byId<HTMLSelectElement>("widget-theme");
const cards = document.querySelectorAll<HTMLButtonElement>("#gallery button");
const showWays = startWays(currentSetup);

/** A teacher needs every control in order to set the ones that students will not get. */
const FOR_STUDENTS = ["controls", "readouts", "paused"];

let element: HTMLElement;
let options: Options[] = [];
/** The names of the readings that the options were made for. */
let readings = "";

function isParameter(widget: string, name: string): boolean {
  return infoOf({ localName: `dt-${widget}` })?.params.some((param) => param.name === name) ?? false;
}

/** What is set in the widget itself: a figure's parameters, or the checker's code. */
function ownAttributes(): Setup["attributes"] {
  const { widget, attributes } = setupOf(element);
  if (widget !== "check") return attributes.filter(([name]) => isParameter(widget, name));
  const { code, unit, language } = element as CheckElement;
  const settings = Object.entries({ unit: unit === "s" ? "" : unit, language }).filter(([, value]) => value);
  return [["code", code], ...settings];
}

function currentSetup(): Setup {
  return {
    widget: element.localName.slice(3),
    attributes: [...ownAttributes(), ...options.flatMap((option) => option.attributes())],
    theme: asTheme(theme.value),
  };
}

function readingNames(): string {
  return Object.keys((element as FigureElement).readout ?? {}).join();
}

function showOptions(setup: Setup): void {
  [options, readings] = [optionsFor(setup), readingNames()];
  byId("options").replaceChildren(...options.flatMap(({ fields }) => fields));
}

/** Remakes only the fields that offer something else now, since the teacher may be typing in another. */
function followReadings(): void {
  const words = ({ fields }: Options): string => fields.map(({ textContent }) => textContent).join();
  options = optionsFor(currentSetup()).map((fresh, index) => {
    const old = options[index] as Options;
    if (words(old) === words(fresh)) return old;
    old.fields[0]?.before(...fresh.fields);
    for (const field of old.fields) field.remove();
    return fresh;
  });
  readings = readingNames();
}

function preview(setup: Setup): void {
  const wanted = new Map(setup.attributes);
  if (problemWith(setup)) wanted.delete("seed");
  const names = setup.widget === "check" ? [] : (attributeNames().get(setup.widget) ?? []);
  for (const name of names.filter((name) => !isParameter(setup.widget, name))) {
    const value = asStudent.checked || !FOR_STUDENTS.includes(name) ? wanted.get(name) : undefined;
    if (value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
  byId("preview").style.colorScheme = setup.theme ?? "";
  setText(byId("picked"), titleOf(setup));
  showWays();
}

function changed(): void {
  preview(currentSetup());
  if (readingNames() !== readings) {
    followReadings();
    preview(currentSetup());
  }
  storeSetup(currentSetup());
}

/** The checker opens its own draft, but keeps none of an example that was chosen and never typed in. */
function restoreExample(checker: CheckElement, given: Map<string, string>): void {
  const [code, unit = "s", language = ""] = ["code", "unit", "language"].map((name) => given.get(name));
  if (code === undefined || (code === checker.code && unit === checker.unit && language === checker.language)) return;
  checker.setAttribute("unit", unit);
  checker.setAttribute("language", language);
  checker.code = code;
}

function open(setup: Setup): void {
  const { widget, attributes } = setup;
  element = create({ widget, attributes: attributes.filter(([name]) => isParameter(widget, name)) });
  element.id = "teach";
  element.toggleAttribute("trial");
  if (widget === "check") element.setAttribute("course", "index.html");
  byId("preview").replaceChildren(element);
  if (widget === "check") restoreExample(element as CheckElement, new Map(attributes));
  theme.value = setup.theme ?? "";
  showOptions(setup);
  // Which exercise it is has to be chosen before there is anything to try.
  byId("preview")[widget === "exercise" ? "before" : "after"](byId("options"));
  byId("undo").hidden = !canBringBack(widget);
  byId("bench").dataset.kind = infoOf(element) ? "figure" : widget;
  for (const card of cards) card.ariaPressed = String(card.value === widget);
  // Listening begins only now, so that a half-restored set-up is never stored.
  element.addEventListener("dt-change", changed);
  preview(currentSetup());
  readings = readingNames();
}

function followAddress(): void {
  const named = location.hash.slice(1);
  open(storedSetup([...cards].some(({ value }) => value === named) ? named : "ship", asTheme(theme.value)));
}

dtlab.ready.then(
  () => {
    for (const card of cards) {
      card.addEventListener("click", () => {
        if (card.ariaPressed !== "true") {
          history.pushState(null, "", `#${card.value}`);
          followAddress();
        }
        byId("set-up").focus({ preventScroll: true });
        byId("set-up").scrollIntoView();
      });
    }
    for (const field of [byId("options"), asStudent, theme]) field.addEventListener("input", changed);
    byId("defaults").addEventListener("click", () => {
      const setup = currentSetup();
      undoably(setup.widget, () => {
        open({ ...setup, attributes: setup.attributes.filter(([name]) => name === "view") });
        changed();
      });
      byId("undo").hidden = !canBringBack(setup.widget);
    });
    byId("undo").addEventListener("click", () => {
      bringBack(currentSetup().widget);
      followAddress();
      byId("defaults").focus();
    });
    adoptOldDraft();
    addEventListener("popstate", followAddress);
    followAddress();
  },
  () => document.documentElement.classList.add("still"),
);
