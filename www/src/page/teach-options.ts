// The choices that teach.html offers for a widget, as form fields and the attributes that they come to.

import type { ViewInfo } from "#figures";
import { h, setText } from "../dom.ts";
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
  const names = given.get(attribute)?.split(" ");
  const boxes = items.map(([name, label]) => tick(label, name, names?.includes(name) ?? true));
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

function viewChoice(given: Given, views: ViewInfo[]): Options {
  const choices = [...views, { name: "", label: "All panels and numbers" }].map(({ name, label }) =>
    h("option", { value: name, selected: name === (given.get("view") ?? "") }, label),
  );
  const view = h("select", {}, ...choices);
  return { fields: [h("label", {}, "View ", view)], attributes: () => (view.value ? [["view", view.value]] : []) };
}

function exerciseChoice(given: Given): Options {
  const choices = dtlab
    .exercises()
    .map(([value, title]) => h("option", { value, selected: value === given.get("name") }, title));
  const name = h("select", {}, ...choices);
  return { fields: [h("label", {}, "Exercise ", name)], attributes: () => [["name", name.value]] };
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
  return { fields: [h("label", {}, "Seed ", seed), problem, h("p", { id: "seed-help" }, help)], attributes };
}

/** The first is the choice of view. */
export function figureOptions(setup: Setup): Options[] {
  const [given, info] = [new Map(setup.attributes), infoOf({ localName: `dt-${setup.widget}` })];
  if (!info) return [];
  return [
    viewChoice(given, info.views),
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

export function exerciseOptions(given: Given): Options[] {
  return [exerciseChoice(given)];
}

export function optionsFor(setup: Setup): Options[] {
  const given = new Map(setup.attributes);
  if (setup.widget !== "exercise") return figureOptions(setup);
  return [...exerciseOptions(given), seedField(given), flag(given, "working", "Withhold the working", "none")];
}
