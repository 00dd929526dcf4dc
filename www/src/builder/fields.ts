// What the forms of the blocks are made of.

import { button, h } from "../dom.ts";
import type { Block } from "../lesson/format.ts";
import type { Review } from "./review.ts";

/** What a form has of its block and the lesson around it. */
export interface Bench<Kind extends Block> {
  /** As it is now. */
  readonly block: Kind;
  readonly review: Review;
  /** Changes to one `field` that follow each other are undone together. */
  edit(change: Partial<Kind>, field?: string): void;
  /** Sets attributes, and takes away those that are undefined. */
  set(attributes: Record<string, string | undefined>): void;
  /** Puts these in the block's place. */
  replace(...blocks: Block[]): void;
}

export interface Form {
  fields: (Node | string)[];
  /** Is called after every change to the lesson. */
  follow?(): void;
}

interface Extras {
  placeholder?: string;
  rows?: number;
  /** It holds code, a formula or a name. */
  isCode?: boolean;
  "aria-label"?: string;
}

export type TextBox = HTMLInputElement | HTMLTextAreaElement;

export function textBox(value: string, onInput: (text: string) => void, { isCode, ...extras }: Extras = {}): TextBox {
  const code = isCode && { class: "code", spellcheck: "false", autocapitalize: "none" };
  const attributes = { autocomplete: "off", ...code, ...extras };
  const box = extras.rows ? h("textarea", attributes) : h("input", { type: "text", ...attributes });
  box.value = value;
  box.addEventListener("input", () => onInput(box.value));
  return box;
}

export function choice(
  options: [value: string, label: string][],
  value: string,
  onInput: (value: string) => void,
): HTMLSelectElement {
  const select = h(
    "select",
    {},
    ...options.map(([option, label]) => h("option", { value: option, selected: option === value }, label)),
  );
  select.addEventListener("input", () => onInput(select.value));
  return select;
}

let described = 0;

/** The label stands beside its control, since one around it would be read out with the control's text. */
export function labelled(label: string, control: HTMLElement, help?: string): HTMLElement {
  control.id = `field_${++described}`;
  if (help) control.setAttribute("aria-describedby", `${control.id}_help`);
  const note = help ? h("small", { id: `${control.id}_help` }, help) : "";
  return h("div", { class: "field" }, h("label", { for: control.id }, label), control, note);
}

export function tickBox(label: string, checked: boolean, onInput: (checked: boolean) => void): HTMLElement {
  const box = h("input", { type: "checkbox", checked });
  box.addEventListener("input", () => onInput(box.checked));
  return h("label", {}, box, label);
}

export function iconButton(icon: string, label: string, onClick: () => void): HTMLButtonElement {
  return button(icon, onClick, { class: "icon", "aria-label": label, title: label });
}

export function folded(summary: string, ...fields: (Node | string)[]): HTMLDetailsElement {
  return h("details", {}, h("summary", {}, summary), ...fields);
}

interface Listing<Item> {
  legend: string;
  /** What one is called, as in "Add a choice". */
  noun: string;
  blank(): Item;
  fields(item: Item, number: number): HTMLElement[];
  changed(): void;
}

/** Fields for each of `items`, to which the teacher can add. It changes the array in place. */
export function growingList<Item>(items: Item[], listing: Listing<Item>): { element: HTMLElement; draw(): void } {
  const list = h("div");
  const change = (alter: () => void): void => {
    alter();
    draw();
    listing.changed();
  };
  const add = button(
    `Add a ${listing.noun}`,
    () => {
      change(() => items.push(listing.blank()));
      list.lastElementChild?.querySelector<HTMLElement>("[type=text], textarea")?.focus();
    },
    { class: "quiet" },
  );
  function draw(): void {
    const rows = items.map((item, index) => {
      const remove = iconButton("✕", `Remove ${listing.noun} ${index + 1}`, () => {
        change(() => items.splice(index, 1));
        add.focus();
      });
      return h("div", { class: `item ${listing.noun}` }, ...listing.fields(item, index + 1), remove);
    });
    list.replaceChildren(...rows);
  }
  draw();
  return { element: h("fieldset", {}, h("legend", {}, listing.legend), list, add), draw };
}
