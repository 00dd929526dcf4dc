// What the elements that are mostly text fields have in common.

import base from "../../styles/base.css";
import css from "../../styles/code.css";
import editor from "../../styles/editor.css";
import { h, styledShadow } from "../dom.ts";
import { keepKeys } from "../shortcuts.ts";

/** Gives `host` its shadow root, and returns the element to fill. What is typed there stays from the page's shortcuts. */
export function panel(host: HTMLElement, kind: string, ...styles: string[]): HTMLElement {
  const element = h("div", { class: `figure ${kind}`, part: "figure", role: "group" });
  keepKeys(element);
  styledShadow(host, base, css, editor, ...styles).append(element);
  return element;
}

/** Calls `listener` whenever progress changes, here or in another tab, until `signal` aborts. */
export function onProgress(listener: () => void, signal: AbortSignal): void {
  for (const type of ["dt-progress", "storage"]) addEventListener(type, listener, { signal });
}
