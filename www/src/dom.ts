type Attributes = Record<string, string | number | boolean | undefined>;

/** A new element. An attribute that is false or undefined is left out, and strings stay text. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false) element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...children);
  return element;
}

export function button(label: string, onClick: () => void, attributes: Attributes = {}): HTMLButtonElement {
  const element = h("button", { type: "button", part: "button", ...attributes }, label);
  element.addEventListener("click", onClick);
  return element;
}

export function byId<Type extends HTMLElement>(id: string): Type {
  return document.getElementById(id) as Type;
}

export function menu(label: string, options: [value: string, label: string][]): HTMLSelectElement {
  return h("select", { "aria-label": label }, ...options.map(([value, text]) => h("option", { value }, text)));
}

/** Sets an element's text, and leaves the page alone if it is the same. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** Returns a function that fills `element` from a value, whenever that differs from the last. */
export function renderer<Value>(element: Element, render: (value: Value) => (Node | string)[]): (value: Value) => void {
  let shown: string | undefined;
  return (value) => {
    const key = JSON.stringify(value);
    if (key !== shown) element.replaceChildren(...render(value));
    shown = key;
  };
}

/** Defines a custom element, unless another copy of the library has. */
export function define(tag: string, make: () => CustomElementConstructor): void {
  if (!customElements.get(tag)) customElements.define(tag, make());
}

const sheets = new Map<string, CSSStyleSheet>();

function sheetOf(css: string): CSSStyleSheet {
  const sheet = sheets.get(css) ?? new CSSStyleSheet();
  if (!sheets.has(css)) sheet.replaceSync(css);
  sheets.set(css, sheet);
  return sheet;
}

/** An open shadow root, styled by adopted sheets, which a strict content security policy allows. */
export function styledShadow(host: HTMLElement, ...styles: string[]): ShadowRoot {
  const root = host.attachShadow({ mode: "open" });
  root.adoptedStyleSheets = styles.map(sheetOf);
  return root;
}
