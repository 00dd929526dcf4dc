// Code listings.

import hljs from "highlight.js/lib/core";
import c from "highlight.js/lib/languages/c";
import cpp from "highlight.js/lib/languages/cpp";
import csharp from "highlight.js/lib/languages/csharp";
import javascript from "highlight.js/lib/languages/javascript";
import lua from "highlight.js/lib/languages/lua";
import plaintext from "highlight.js/lib/languages/plaintext";
import python from "highlight.js/lib/languages/python";
import rust from "highlight.js/lib/languages/rust";
import { TERM, termRole } from "../terms.ts";
import { LANGUAGES } from "./languages.ts";

for (const [name, grammar] of Object.entries({ c, cpp, csharp, javascript, lua, plaintext, python, rust }))
  hljs.registerLanguage(name, grammar);
hljs.registerLanguage("gdscript", () => ({
  keywords: "func var const if elif else while for return",
  contains: [hljs.HASH_COMMENT_MODE, hljs.C_NUMBER_MODE],
}));

/** Highlights code, and colours the names of position, velocity, acceleration and dt outside comments. */
export function highlight(code: string, language: string): string {
  const pattern = new RegExp(`<span class="hljs-(?:comment|string)">.*?</span>|<[^>]*>|${TERM.source}`, "gs");
  const html = hljs.highlight(code, {
    language: hljs.getLanguage(language) ? language : "plaintext",
  }).value;
  return `<code>${html.replace(pattern, (word) => (termRole(word) ? `<span class="${termRole(word)}">${word}</span>` : word))}</code>`;
}

/** A run of fences marked `tab`, as one listing with a choice of language. */
export function tabbedListing(fences: string): string {
  const tabs = [...fences.matchAll(/```(\w+) tab\n([^`]*)\n```/g)];
  const buttons = tabs.map(([, name = ""]) => {
    if (!LANGUAGES.has(name)) throw new Error(`A tab is one of ${[...LANGUAGES.keys()].join(", ")}, not "${name}".`);
    return `<button type="button" value="${name}">${LANGUAGES.get(name)}</button>`;
  });
  const listings = tabs.map(
    ([, name = "", code = ""]) => `<pre tabindex="0" data-language="${name}">${highlight(code, name)}</pre>`,
  );
  return `<div class="listing"><div role="group" aria-label="Language">${buttons.join("")}</div>${listings.join("")}</div>\n`;
}
