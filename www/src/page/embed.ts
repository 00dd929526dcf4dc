// embed.html: one widget, set up by the query, that tells the page around it how tall it is.

import { h } from "../dom.ts";
import { fitFrame } from "./frame.ts";
import { attributeNames, create, isHosted, LATER_LINK, LINK_VERSION, modulesOf, titleOf } from "./setup.ts";

const query = new Map(
  [...new URLSearchParams(location.search)].map(([name, value]) => [name.trim().toLowerCase(), value]),
);

function take(name: string): string | undefined {
  const value = query.get(name)?.trim().toLowerCase();
  query.delete(name);
  return value;
}

const [given = "", version = LINK_VERSION, theme] = [take("widget"), take("v"), take("theme")];
const widget = given.replace(/^dt-/, "");
/** A question's wording, which an element has between its tags. */
const text = widget === "question" ? (query.get("text") ?? "") : "";
if (widget === "question") query.delete("text");
const main = document.querySelector("main") as HTMLElement;

function say(message: string): void {
  main.append(h("p", { role: "alert" }, message));
}

function show(): void {
  const known = attributeNames();
  const names = known.get(widget);
  if (version !== LINK_VERSION) say(LATER_LINK);
  if (!names) {
    say(`widget must be one of ${[...known.keys()].join(", ")}, not "${given}".`);
    return;
  }
  const setup = { widget, attributes: [...query].filter(([name]) => names.includes(name)) };
  const title = titleOf(setup);
  const element = create(setup);
  // A sandboxed frame has no origin, and may not be allowed to open a tab.
  if (widget === "check" && !(isHosted && origin === "null")) element.setAttribute("course", "index.html");
  element.append(text);
  main.append(element);
  document.title = `${title} · dtlab`;
  main.prepend(h("h1", {}, title));
  for (const name of query.keys()) {
    if (!names.includes(name)) say(`${widget} has no setting "${name}". It has ${names.join(", ")}.`);
  }
}

fitFrame();
// Where full screen is refused a figure fills the window, and a frame it fills already.
main.classList.toggle("confined", parent !== window && !document.fullscreenEnabled);
if (theme) document.documentElement.dataset.theme = theme;

function load(module: string): Promise<void> {
  const src = `dtlab-${module}.js`;
  return new Promise((resolve) => {
    const library = document.head.appendChild(h("script", { src }));
    library.addEventListener("load", () => resolve());
    library.addEventListener("error", () => say(`${src} could not be loaded. Reload to try again.`));
  });
}

Promise.all(modulesOf({ widget, attributes: [...query] }).map(load)).then(() =>
  dtlab.ready.then(show, () =>
    say("This cannot be shown, because the browser or the page does not allow WebAssembly."),
  ),
);
