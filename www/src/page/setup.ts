// A widget as someone has set it up. Values are only ever text.

import type { WidgetInfo } from "#figures";
import type * as code from "../code/api.ts";
import { h } from "../dom.ts";
import type * as figures from "../figure/api.ts";
import type { Tagged } from "../lesson/tags.ts";
import { type Vocabulary, vocabulary } from "../lesson/vocabulary.ts";
import { isOn } from "../properties.ts";

declare global {
  const dtlab: typeof figures & typeof code & { ready: Promise<void> };
}

export interface Setup {
  /** The tag without `dt-`. */
  widget: string;
  attributes: [name: string, value: string][];
  /** Without one, it follows the reader. */
  theme?: "light" | "dark";
}

/** The version of the format of links. One without a version is of this one. */
export const LINK_VERSION = "1";
export const LATER_LINK = "This link was made by a later version of dtlab.";

export const isHosted: boolean = location.protocol.startsWith("http");

let registry: WidgetInfo[] | undefined;

/** Every figure, or none in a page that has loaded only the code module. */
function allFigures(): WidgetInfo[] {
  registry ??= dtlab.widgets?.() ?? [];
  return registry;
}

/** The wasm modules that a set-up needs, each of which has a script of its own. */
export function modulesOf({ widget, attributes }: Setup): ("figures" | "code")[] {
  if (["exercise", "question", "check"].includes(widget)) return ["code"];
  const given = new Map(attributes);
  return given.get("code")?.trim() || isOn(given.get("editable") ?? null) ? ["figures", "code"] : ["figures"];
}

export function infoOf(figure: Pick<Element, "localName">): WidgetInfo | undefined {
  return allFigures().find(({ tag }) => tag === figure.localName);
}

/** The attributes that each widget takes. */
export function attributeNames(): Vocabulary {
  return vocabulary(allFigures());
}

export function create({ widget, attributes }: Setup): HTMLElement {
  return h(`dt-${widget}` as "div", Object.fromEntries(attributes));
}

export function setupFrom({ tag, attributes }: Pick<Tagged, "tag" | "attributes">): Setup {
  return { widget: tag.slice(3), attributes: Object.entries(attributes) };
}

/** How `element` is set up now, leaving out what is at its default. */
export function setupOf(element: Element): Setup {
  const widget = element.localName.slice(3);
  const params = infoOf(element)?.params ?? [];
  const attributes: Setup["attributes"] = [];
  for (const name of attributeNames().get(widget) ?? []) {
    const [value, param] = [element.getAttribute(name), params.find((param) => param.name === name)];
    if (value !== null && (!param || value !== String(param.default ?? "none"))) attributes.push([name, value]);
  }
  return { widget, attributes };
}

export function titleOf({ widget, attributes }: Setup): string {
  if (widget === "check") return "Frame-rate checker";
  if (widget === "question") return new Map(attributes).get("label") || "Question";
  if (widget !== "exercise") return infoOf({ localName: `dt-${widget}` })?.title ?? widget;
  const name = new Map(attributes).get("name")?.trim().toLowerCase();
  return dtlab.exercises().find(([known]) => known === name)?.[1] ?? "Exercise";
}
