// Properties that stand for attributes, as frameworks expect.

import { propertyName } from "./names.ts";

/** Gives each attribute a property. `read` gives its value, and `write` its text, or null to remove it. */
export function reflect<Host extends HTMLElement>(
  prototype: Host,
  attributes: string[],
  read: (element: Host, attribute: string) => unknown = (element, attribute) => element.getAttribute(attribute),
  write: (value: unknown) => string | null = (value) => (value === null ? null : String(value)),
): void {
  for (const attribute of attributes) {
    Object.defineProperty(prototype, propertyName(attribute), {
      get(this: Host): unknown {
        return read(this, attribute);
      },
      set(this: Host, value: unknown): void {
        const text = value === undefined ? null : write(value);
        if (text === null) this.removeAttribute(attribute);
        else this.setAttribute(attribute, text);
      },
    });
  }
}

/** Whether an attribute with this text is switched on. A framework may write "false" where it means to leave one out. */
export function isOn(text: string | null): boolean {
  return text !== null && !/^\s*(false|off|no|0)\s*$/i.test(text);
}

/** A property that was set before the element was defined hides the real one, so it is set again. */
export function adoptEarlyProperties(element: HTMLElement, attributes: string[]): void {
  for (const name of attributes.map(propertyName).filter((name) => Object.hasOwn(element, name))) {
    const value = Reflect.get(element, name);
    Reflect.deleteProperty(element, name);
    Reflect.set(element, name, value);
  }
}
