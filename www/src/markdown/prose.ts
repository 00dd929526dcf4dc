// Markdown, with `$TeX$`, `$$TeX$$`, `[coloured words]{role}` and listings in tabs. HTML in it stays text.

import { Marked, type TokenizerAndRendererExtension } from "marked";
import temml from "temml";
import { escaped } from "../lesson/tags.ts";
import { highlight, tabbedListing } from "./listings.ts";

export interface ProseOptions {
  /** The names of the colours. */
  roles: string[];
  /** Is told of what cannot be rendered, which then stays text. */
  fault(message: string): void;
  /** Starts the id of each heading, so that none can take an id of the page's own. */
  anchors?: string;
  /** For editing in place. What cannot be read back from the page carries its Markdown in `data-source`. */
  isEditable?: boolean;
}

export interface Prose {
  block(markdown: string): string;
  inline(markdown: string): string;
}

const MACROS = {
  "\\pos": "\\class{position}{#1}",
  "\\vel": "\\class{velocity}{#1}",
  "\\acc": "\\class{acceleration}{#1}",
  "\\dt": "\\class{time}{\\mathit{dt}}",
};

const LINK = /^(https?|mailto):/;
const IMAGE = /^(https?:|data:image\/(png|jpeg|gif|webp)[;,])/;

/** The browser's own parser says what kind of address it is, since it skips spaces and ignores case. */
function isAddress(kind: RegExp, address: string): boolean {
  const base = "https://lesson.invalid/";
  return URL.canParse(address, base) && kind.test(new URL(address, base).href);
}

/** A number stays on one line with its unit, and a vector with its brackets. */
function joined(markdown: string): string {
  return markdown
    .replace(/(\d) (?=(?:px|fps|ms|s|m|kg|Hz)\b)/g, "$1\u00a0")
    .replace(/(?:^| )\([\d−., ]+\)/g, (vector) => vector.replaceAll(", ", ",\u00a0"));
}

export function slug(heading: string): string {
  const words = heading.toLowerCase().replaceAll("’", "");
  return (words.match(/[\p{L}\p{Nd}]+/gu) ?? []).join("-");
}

function extensions({ roles, fault, isEditable }: ProseOptions): TokenizerAndRendererExtension[] {
  const math = (tex: string, displayMode: boolean): string =>
    temml.renderToString(tex, {
      displayMode,
      macros: { ...MACROS },
      trust: (asked) => asked.command === "\\class" && roles.includes(asked.class),
      throwOnError: true,
    });
  const coloured = (words: string, role: string): string => {
    if (!roles.includes(role)) throw new Error(`It names no colour. There are ${roles.join(", ")}.`);
    return `<span class="term ${role}">${escaped(words)}</span>`;
  };
  const syntax = (name: string, level: "block" | "inline", pattern: RegExp, html: (...groups: string[]) => string) => {
    const [atStart, tag] = [new RegExp(`^${pattern.source}`), level === "block" ? "div" : "span"];
    const extension: TokenizerAndRendererExtension = {
      name,
      level,
      // A block may end a paragraph only at the start of a line, and it is enough to look that far.
      start: (source) =>
        level === "inline" ? pattern.exec(source)?.index : /\n(?=\n|\$\$|```\w+ tab\n)/.exec(source)?.index,
      tokenizer(source) {
        const match = atStart.exec(source);
        return match ? { type: name, raw: match[0], groups: match.slice(1) } : undefined;
      },
      renderer({ raw, groups }) {
        let rendered = `<${tag}>${escaped(raw)}</${tag}>`;
        try {
          rendered = html(...groups);
        } catch (error) {
          fault(`${raw.trim().split("\n")[0]} cannot be shown. ${(error as Error).message.split("\n")[0]}`);
        }
        if (!isEditable || name === "term") return rendered;
        return `<${tag} contenteditable="false" data-source="${escaped(raw.trim())}">${rendered}</${tag}>`;
      },
    };
    return extension;
  };
  return [
    syntax("formula", "block", /\$\$([^$]+)\$\$/, (tex) => `<div class="formula">${math(tex, true)}</div>\n`),
    syntax("tabs", "block", /((?:```\w+ tab\n[^`]*```(?:\n|$))+)/, tabbedListing),
    // "$5 or $6" is no formula.
    syntax("math", "inline", /\$(?!\s)([^$]*[^$\s\\])\$(?!\d)/, (tex) => math(tex, false)),
    syntax("term", "inline", /\[([^[\]]+)\]\{([\w-]+)\}/, coloured),
  ];
}

export function prose(options: ProseOptions): Prose {
  const { anchors = "", isEditable } = options;
  const marked = new Marked({
    extensions: extensions(options),
    tokenizer: { html: () => undefined, tag: () => undefined },
    renderer: {
      heading({ tokens, depth, text }) {
        const [id, html] = [anchors + slug(text), this.parser.parseInline(tokens)];
        if (isEditable) return `<h${depth}>${html}</h${depth}>\n`;
        return `<h${depth} id="${id}"><a href="#${id}">${html}</a></h${depth}>\n`;
      },
      link({ href, tokens, raw }) {
        if (!isAddress(LINK, href)) return escaped(raw);
        return `<a href="${escaped(href.replace(/^#/, `#${anchors}`))}">${this.parser.parseInline(tokens)}</a>`;
      },
      image: ({ href, text, raw }) =>
        isAddress(IMAGE, href) ? `<img src="${escaped(href)}" alt="${escaped(text)}">` : escaped(raw),
      // The empty corner of a table is no heading.
      tablecell: ({ header, text }) => header && text === "" && "<td></td>",
      code: ({ text, lang }) =>
        `<pre ${isEditable ? `data-fence="${escaped(lang ?? "")}"` : 'tabindex="0"'}>${highlight(text, lang || "c")}</pre>\n`,
      codespan: ({ text }) => highlight(text, "plaintext"),
    },
  });
  return {
    block: (markdown) => marked.parse(joined(markdown), { async: false }),
    inline: (markdown) => marked.parseInline(joined(markdown), { async: false }),
  };
}
