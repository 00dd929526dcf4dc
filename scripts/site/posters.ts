// What stands inside each element of the course, for readers with no JavaScript or no wasm.

import { Exercise } from "#code";
import { Player, type WidgetInfo, widgets } from "#figures";
import { escaped } from "../../www/src/lesson/tags.ts";
import { highlight } from "../../www/src/markdown/listings.ts";
import { relativePath } from "./paths.ts";

/** The column of a small phone, where the text is then 12 px high. A wider screen enlarges it. */
const WIDTH = 328;
const THUMBNAIL_WIDTH = 560;

/** The parser waits for a script with a `src`, which lets the page draw and take input between one figure and the next. */
const BREATHER = '<script src="data:text/javascript,"></script>';

/** A figure's telling frame as SVG, and the code that it shows beside that, if any. */
function poster(info: WidgetInfo, attributes: Map<string, string>, width: number): { svg: string; code: string } {
  const player = new Player(info.tag);
  for (const [name, value] of attributes)
    if (name === "view" || info.params.some((param) => param.name === name)) player.set(name, value);
  player.showTellingFrame();
  const view = info.views.find(({ name }) => name === attributes.get("view"));
  // The page's style sheet has the colours, by class.
  const svg = player
    .svg(width)
    .replace(/ color="#\w+"| xmlns="[^"]+"|\n/g, "")
    .replace(/(?<= d=")[^"]+/g, relativePath);
  return {
    svg: view?.night ? svg.replace("<svg", '<svg class="night"') : svg,
    code: !view || view.code ? player.report().code : "",
  };
}

/** A figure's first view, without the words, which would be too small to read. A ship flies itself for it. */
export function thumbnail(info: WidgetInfo): string {
  const attributes = new Map([["autopilot", "true"]]);
  if (info.views[0]) attributes.set("view", info.views[0].name);
  return poster(info, attributes, THUMBNAIL_WIDTH)
    .svg.replace(/<(text|title|desc)\b.*?<\/\1>/g, "")
    .replace("<svg", '<svg preserveAspectRatio="xMidYMid slice"');
}

function exerciseText(name: string): string {
  const { title, question, parts, starter } = new Exercise(name, 0).info();
  const asked = parts.length > 1 ? ` Find: ${parts.map(([label]) => label.toLowerCase()).join(", ")}.` : "";
  const text = escaped(question).replace(/`(.*?)`/g, "<code>$1</code>");
  return `<p><b>Exercise: ${title}.</b> ${text}${asked}</p>${starter ? `<pre><code>${escaped(starter)}</code></pre>` : ""}`;
}

/** Gives each figure in `html` an id, a poster and a menu, and each exercise its question. */
export function withPosters(html: string): string {
  return html.replace(/<(dt-[\w-]+)([^>]*)><\/\1>/g, (element, tag: string, rest: string) => {
    const given = new Map(
      [...rest.matchAll(/([\w-]+)(?:="([^"]*)")?/g)].map(([, name = "", value = ""]) => [name, value]),
    );
    if (tag === "dt-exercise") return `<${tag}${rest}>${exerciseText(given.get("name") ?? "")}</${tag}>`;
    if (tag === "dt-check")
      return `<${tag}${rest}><p><i>The checker stands here, once its script has started.</i></p></${tag}>`;
    const info = widgets().find((widget) => widget.tag === tag);
    if (!info) return element;
    // Links hold these ids. One that has been published must stay with its subject.
    const id = given.has("id") ? "" : ` id="figure-${tag.slice(3)}-${given.get("view")}"`;
    const { svg, code } = poster(info, given, WIDTH);
    const menu = '<details slot="menu"><summary>Share</summary></details>';
    // Where scripts run, this stays one piece of text and costs no elements.
    const still = `<noscript><div class="poster">${svg}${code && `<pre>${highlight(code, "c")}</pre>`}</div></noscript>`;
    return `<${tag}${id}${rest}>${still}${menu}${BREATHER}</${tag}>`;
  });
}
