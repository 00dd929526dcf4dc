// The ways to hand a set-up on: an address, an iframe, a script tag and a file.

import { byId, h } from "../dom.ts";
import { frameHeight, widestFrame } from "./measure.ts";
import { create, isHosted, LINK_VERSION, modulesOf, type Setup, titleOf } from "./setup.ts";

const PAPER = { light: "#fff", dark: "#15181e" };

export function embedAddress({ widget, attributes, theme }: Setup): string {
  const query = new URLSearchParams([["widget", widget], ...attributes]);
  if (theme) query.set("theme", theme);
  query.set("v", LINK_VERSION);
  return new URL(`embed.html?${query}`, location.href).href;
}

/**
 * Course platforms strip scripts, and some strip frames too, so a plain link goes with it.
 * The frame is not lazy, since one that has not been scrolled to would print blank.
 */
export function iframeSnippet(setup: Setup): string {
  const [src, title] = [embedAddress(setup), titleOf(setup)];
  // Platforms' filters keep one of these or the other.
  const fullScreen = { allow: "fullscreen", allowfullscreen: true };
  const frame = h("iframe", { src, title, width: "100%", height: frameHeight(setup), ...fullScreen });
  Object.assign(frame.style, { border: "0", maxWidth: `${widestFrame(setup)}px` });
  return `${frame.outerHTML}\n${h("p", {}, h("a", { href: src }, `Open “${title}” on its own page`)).outerHTML}`;
}

/** The one script that has all that a set-up needs. */
export function scriptFile(setup: Setup): string {
  const [module, ...more] = modulesOf(setup);
  return more.length > 0 ? "dtlab.js" : `dtlab-${module}.js`;
}

/** The scripts that these set-ups need, from those in this page. */
export function libraries(setups: Setup[]): string {
  return [...new Set(setups.flatMap(modulesOf))].map((module) => byId(`library-${module}`).outerHTML).join("");
}

export function scriptSnippet(setup: Setup): string {
  const file = scriptFile(setup);
  const src = isHosted ? new URL(file, location.href).href : file;
  const [element, { theme }] = [create(setup), setup];
  // The page around it may be of the other theme, so it brings a margin of its own paper.
  if (theme) element.setAttribute("style", `color-scheme: ${theme}; background: ${PAPER[theme]}; padding: 12px`);
  // A blank line would end the element in Markdown.
  return `${h("script", { src }).outerHTML}\n${element.outerHTML.replaceAll("\n", "&#10;")}`;
}

/** A whole page, with the code that its widget needs. The byte order mark outranks a server's encoding. */
export function standalonePage(setup: Setup): string {
  const style = [
    `:root { color-scheme: ${setup.theme ?? "light dark"}; background: light-dark(${PAPER.light}, ${PAPER.dark}) }`,
    `main { box-sizing: border-box; max-width: ${widestFrame(setup)}px; margin: auto; padding: 12px }`,
    "@media print { :root { color-scheme: light } }",
  ];
  const head = h(
    "head",
    {},
    h("meta", { charset: "utf-8" }),
    h("meta", { name: "viewport", content: "width=device-width, initial-scale=1" }),
    h("title", {}, titleOf(setup)),
    h("style", {}, style.join(" ")),
  );
  const body = `${libraries([setup])}<main>${create(setup).outerHTML}</main>`;
  return `\ufeff<!doctype html>\n<html lang="en">${head.outerHTML}<body>${body}</body></html>`;
}

/** Returns a function that calls `update` once changes have stopped. An iframe takes too long to measure at each one. */
export function whenSettled(update: () => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(update, 200);
  };
}

/** Selects the text in `field` and copies it. Returns what to tell the reader. */
export async function copy(field: HTMLTextAreaElement): Promise<string> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return "Copied.";
  } catch {
    return "It is selected: copy it with Ctrl+C, or ⌘C.";
  }
}
