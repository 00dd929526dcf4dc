// The choices that teach.html offers for a widget, as form fields and the attributes that they come to.

import { h, setText } from "../dom.ts";
import { LANGUAGES } from "../markdown/languages.ts";
import { LARGEST_SEED } from "../work/answers.ts";
import { readingsOf } from "./measure.ts";
import { infoOf, type Setup } from "./setup.ts";

export interface Options {
  fields: HTMLElement[];
  attributes(): Setup["attributes"];
}

/** The attributes that the fields start from. */
type Given = Map<string, string>;

function tick(label: string, value: string, checked: boolean): HTMLLabelElement {
  return h("label", {}, h("input", { type: "checkbox", value, checked }), label);
}

function ticked(within: HTMLElement): string[] {
  return [...within.querySelectorAll<HTMLInputElement>(":checked")].map(({ value }) => value);
}

/** A set of boxes for an attribute that lists names. With all of them ticked it is left out. */
function list(given: Given, attribute: string, legend: string, items: [name: string, label: string][]): Options {
  const written = given.get(attribute)?.trim().toLowerCase() ?? "all";
  const names = written === "all" ? undefined : written.split(/[\s,]+/);
  const boxes = items.map(([name, label]) => tick(label, name, names?.includes(name.toLowerCase()) ?? true));
  const set = h("fieldset", {}, h("legend", {}, legend), ...boxes);
  return {
    fields: [set],
    attributes: () => (ticked(set).length === items.length ? [] : [[attribute, ticked(set).join(" ") || "none"]]),
  };
}

function flag(given: Given, attribute: string, label: string, value: string): Options {
  const box = tick(label, attribute, given.has(attribute));
  return { fields: [box], attributes: () => ticked(box).map((name) => [name, value]) };
}

/** A menu for an attribute, which is left out when its value is empty. A value that is not on offer stays. */
function menuFor(given: Given, attribute: string, label: string, offered: [value: string, label: string][]): Options {
  const chosen = given.get(attribute)?.trim().toLowerCase() ?? "";
  const all = chosen && !offered.some(([value]) => value === chosen) ? [...offered, [chosen, chosen]] : offered;
  const menu = h(
    "select",
    {},
    ...all.map(([value, text]) => h("option", { value, selected: value === chosen }, text ?? "")),
  );
  return {
    fields: [h("label", {}, `${label} `, menu)],
    attributes: () => (menu.value ? [[attribute, menu.value]] : []),
  };
}

function languageChoice(given: Given, withNone: string): Options {
  const languages = [...LANGUAGES].map(([name, label]): [string, string] =>
    name === "cpp" ? ["c", "C or C++"] : [name, label],
  );
  return menuFor(given, "language", "Language", [["", withNone], ...languages]);
}

function textFor(given: Given, attribute: string, label: string, help: string, rows?: number): Options {
  const typing = {
    autocomplete: "off",
    spellcheck: "false",
    autocapitalize: "none",
    "aria-describedby": `${attribute}-help`,
  };
  const box = rows
    ? h("textarea", { ...typing, rows, class: "code" })
    : h("input", { ...typing, type: "text", maxlength: 100 });
  [box.value, box.id] = [given.get(attribute) ?? "", `${attribute}-field`];
  return {
    fields: [h("label", { for: box.id }, label), box, h("p", { id: `${attribute}-help`, class: "muted" }, help)],
    attributes: () => (box.value.trim() ? [[attribute, box.value]] : []),
  };
}

/** For the figures that run a rule of one's own beside theirs. */
export function ownCodeOptions(given: Given): Options[] {
  return [
    flag(given, "editable", "Students can write their own rule, in an editor under the picture", ""),
    textFor(
      given,
      "code",
      "Code to run, or to start from",
      "Without it, the editor starts from the course’s lines. What you type in that editor is only a trial.",
      3,
    ),
    languageChoice(given, "Automatic"),
  ];
}

/** What is wrong with a set-up, or nothing. Only the seed can be typed wrongly. */
export function problemWith({ attributes }: Pick<Setup, "attributes">): string {
  const seed = new Map(attributes).get("seed") ?? "0";
  return /^\d+$/.test(seed) && Number(seed) <= LARGEST_SEED
    ? ""
    : `The seed must be a whole number from 0 to ${LARGEST_SEED}, or empty, not "${seed}".`;
}

function seedField(given: Given): Options {
  const seed = h("input", {
    type: "text",
    inputmode: "numeric",
    size: 10,
    autocomplete: "off",
    value: given.get("seed"),
    "aria-describedby": "seed-problem seed-help",
  });
  const problem = h("p", { id: "seed-problem", role: "alert" });
  const help =
    "A seed gives the whole class the same numbers, and 0 gives the lesson's. With none, students can draw new ones.";
  const attributes = (): Setup["attributes"] => (seed.value.trim() ? [["seed", seed.value.trim()]] : []);
  const judge = (): void => {
    setText(problem, problemWith({ attributes: attributes() }));
    seed.ariaInvalid = String(problem.textContent !== "");
  };
  seed.addEventListener("input", judge);
  judge();
  return {
    fields: [h("label", {}, "Seed ", seed), problem, h("p", { id: "seed-help", class: "muted" }, help)],
    attributes,
  };
}

/** The first is the choice of view. */
export function figureOptions(setup: Setup): Options[] {
  const [given, info] = [new Map(setup.attributes), infoOf({ localName: `dt-${setup.widget}` })];
  if (!info) return [];
  return [
    menuFor(given, "view", "View", [
      ...info.views.map(({ name, label }): [string, string] => [name, label]),
      ["", "All panels and numbers"],
    ]),
    list(
      given,
      "controls",
      "Controls that students get (with none, the buttons go too)",
      info.params.map(({ name, label }) => [name, label]),
    ),
    list(given, "readouts", "Numbers that they see before pressing Reveal", readingsOf(setup)),
    flag(given, "paused", "Start paused", ""),
  ];
}

/** Only an exercise that is answered with code has a language. */
export function exerciseOptions(given: Given): Options[] {
  const [name, language] = [
    menuFor(given, "name", "Exercise", dtlab.exercises()),
    languageChoice(given, "The student’s choice"),
  ];
  const [label, menu] = [language.fields[0] as HTMLElement, name.fields[0] as HTMLElement];
  const follow = (): void => {
    const known = dtlab.exercises().some(([known]) => known === name.attributes()[0]?.[1]);
    label.hidden =
      !known ||
      dtlab.pose({ tag: "dt-exercise", attributes: Object.fromEntries(name.attributes()) }).starter === undefined;
  };
  menu.addEventListener("input", follow);
  follow();
  return [
    { fields: [menu, label], attributes: () => [...name.attributes(), ...(label.hidden ? [] : language.attributes())] },
  ];
}

const SIZES: [string, string][] = [
  ["", "For a page"],
  ["1.5", "× 1.5, for a slide"],
  ["2", "× 2, for a lecture room"],
  ["3", "× 3"],
];

export function optionsFor(setup: Setup): Options[] {
  const [given, info] = [new Map(setup.attributes), infoOf({ localName: `dt-${setup.widget}` })];
  if (info)
    return [
      ...figureOptions(setup),
      menuFor(given, "scale", "Size", SIZES),
      ...(info.takesCode ? ownCodeOptions(given) : []),
    ];
  if (setup.widget !== "exercise") return [];
  return [
    ...exerciseOptions(given),
    seedField(given),
    textFor(
      given,
      "student",
      "Student id",
      "An id draws that student’s own numbers. In a lesson, each student types theirs.",
    ),
    flag(given, "working", "Withhold the working", "none"),
  ];
}
