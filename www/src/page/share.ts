// The menu under each figure of the course, and links that restore a figure's settings.

import { button, h, setText } from "../dom.ts";
import { download } from "../download.ts";
import type { CodeFigureElement, FigureElement } from "../figure/element.ts";
import { infoOf, isHosted, LATER_LINK, LINK_VERSION, type Setup, setupOf } from "./setup.ts";
import { copy, iframeSnippet, scriptFile, scriptSnippet, whenSettled } from "./snippets.ts";

/** What a link to each figure means by a setting that it leaves out. */
const originals = new Map<Element, Map<string, string>>();

/** Every parameter's value, as text. */
function settings(figure: Element): Map<string, string> {
  const params = infoOf(figure)?.params ?? [];
  return new Map(
    params.map((param) => [
      param.name,
      figure.getAttribute(param.name)?.replace(/^$/, "true") ?? String(param.default ?? "none"),
    ]),
  );
}

function isEditable(figure: Element): figure is CodeFigureElement {
  return (figure as CodeFigureElement).editable === true;
}

/** Shows the code in a link. Once the reader has changed it or gone back to their own, a reload must not show it again. */
function followCode(figure: CodeFigureElement, given: URLSearchParams): void {
  const [code, address] = [given.get("code"), location.href];
  if (code === null) return;
  figure.borrowCode(code, given.get("language"));
  const forget = (event: Event): void => {
    if (!["code", "language"].includes((event as CustomEvent).detail.name)) return;
    figure.removeEventListener("dt-change", forget);
    for (const name of ["code", "language"]) given.delete(name);
    if (location.href === address) history.replaceState(history.state, "", `#${figure.id}?${given}`);
  };
  figure.addEventListener("dt-change", forget);
}

/** `#figure-drag?v=1&fps=30`. It is in the fragment, so that it works from disk and reaches no server. */
function linkTo(figure: Element, withCode = false): string {
  const changed = [...settings(figure)].filter(([name, value]) => originals.get(figure)?.get(name) !== value);
  if (withCode && isEditable(figure)) changed.push(["language", figure.language ?? ""], ["code", figure.code ?? ""]);
  return new URL(`#${figure.id}?${new URLSearchParams([["v", LINK_VERSION], ...changed])}`, location.href).href;
}

function followLink(): void {
  const [id = "", query] = location.hash.slice(1).split("?");
  const figure = document.getElementById(id);
  const original = figure && originals.get(figure);
  if (!figure || !original || query === undefined) return;
  const given = new URLSearchParams(query);
  if ((given.get("v") ?? LINK_VERSION) === LINK_VERSION) {
    for (const [name, value] of original) {
      const refusal = (figure as FigureElement).adjust(name, given.get(name) ?? value);
      if (refusal) figure.before(h("p", { role: "alert" }, `In this link, ${refusal}`));
    }
    if (isEditable(figure)) followCode(figure, given);
  } else {
    figure.before(h("p", { role: "alert" }, LATER_LINK));
  }
  figure.scrollIntoView();
}

/** A figure in the course is paused only to wait for a guess, which does not go with it. */
function sharedSetup(figure: Element): Setup {
  const { widget, attributes } = setupOf(figure);
  return { widget, attributes: attributes.filter(([name]) => name !== "paused") };
}

function fillMenu(figure: FigureElement, menu: Element): void {
  const name = figure.localName;
  const field = h("textarea", { readonly: true, hidden: true, rows: 3, "aria-label": "Text to copy" });
  const status = h("p", { role: "status" });
  let offered: (() => string) | undefined;
  const offer = async (text: () => string, note = ""): Promise<void> => {
    offered = text;
    Object.assign(field, { value: text(), hidden: false });
    status.textContent = `${await copy(field)} ${note}`;
  };
  const follow = (): void => {
    const text = offered?.();
    if (text === undefined || text === field.value) return;
    field.value = text;
    setText(status, "This has changed with the figure, so copy it again.");
  };
  const followSoon = whenSettled(follow);
  new MutationObserver(followSoon).observe(figure, { attributes: true });
  figure.addEventListener("dt-change", followSoon);
  const embed = (): Promise<void> =>
    isHosted && !("dtlabStudent" in document.documentElement.dataset)
      ? offer(() => iframeSnippet(sharedSetup(figure)))
      : offer(
          () => scriptSnippet(sharedSetup(figure)),
          `An iframe needs a hosted address, so this uses ${scriptFile(sharedSetup(figure))}, which goes beside your page.`,
        );
  menu.append(
    button("Link to this set-up", () => offer(() => linkTo(figure))),
    isEditable(figure) ? button("Link with my code", () => offer(() => linkTo(figure, true))) : "",
    button("Embed", embed),
    button("Save as SVG", () => download(`${name}.svg`, "image/svg+xml", figure.toSVG())),
    // The mark at the start tells a spreadsheet how the ² is encoded.
    button("Save data as CSV", () => download(`${name}.csv`, "text/csv", `\ufeff${figure.toCSV()}`)),
    field,
    status,
  );
}

export function startSharing(figures: FigureElement[]): void {
  for (const figure of figures) {
    // Links outlive lessons, so one whose values have changed says what they were.
    originals.set(figure, new Map([...settings(figure), ...new URLSearchParams(figure.dataset.linkBase)]));
    const menu = figure.querySelector("[slot=menu]");
    menu?.addEventListener("toggle", () => fillMenu(figure, menu), { once: true });
  }
  addEventListener("hashchange", followLink);
  // Until then the exercises above a figure have not taken their height.
  addEventListener("DOMContentLoaded", followLink);
}
