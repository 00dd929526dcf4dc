// An element as a lesson holds it. Editors change quotes and letter case, so neither matters.

export interface Tagged {
  /** In lower case, as are the names of the attributes. */
  tag: string;
  attributes: Record<string, string>;
  /** What stands between its tags. */
  text: string;
}

const VALUE = /"([^"]*)"|[“”„]([^"“”]*)["“”]|'([^']*)'|[‘’‚]([^'‘’]*)['‘’]|((?:[^\s"“”'‘’<>/]|\/(?!>))+)/y;
const NAME = /\s*([a-z][\w:-]*)(\s*=\s*)?/iy;
const END = /\s*(\/?)>/y;
const NAMED: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", nbsp: "\u00a0" };

/** A line that starts like this is meant as an element. */
export const OPENING: RegExp = /^[^\S\n]{0,3}<(dt-[a-z-]+)/i;

export function escaped(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;").replaceAll('"', "&quot;");
}

function unescaped(text: string): string {
  return text.replace(/&(?:#(\d{1,6})|#x([\da-f]{1,5})|(amp|lt|gt|quot|apos|nbsp));/gi, (_, decimal, hex, name) =>
    name ? (NAMED[name.toLowerCase()] as string) : String.fromCodePoint(Number(decimal ?? `0x${hex}`)),
  );
}

function dedented(text: string): string {
  const indents = (text.match(/(?<=\n)[^\S\n]*(?=\S)/g) ?? []).map(({ length }) => length);
  const shared = indents.reduce((least, length) => Math.min(least, length), indents[0] ?? 0);
  return text.replace(new RegExp(`\\n[^\\S\\n]{0,${shared}}`, "g"), "\n").trim();
}

/** The element that `source` starts with and its length, or nothing if it is not whole. Only a question needs an end tag. */
export function readTag(source: string): (Tagged & { length: number }) | undefined {
  const opening = OPENING.exec(source);
  if (!opening) return undefined;
  const tag = (opening[1] as string).toLowerCase();
  let length = opening[0].length;
  const take = (pattern: RegExp): RegExpExecArray | null => {
    pattern.lastIndex = length;
    const match = pattern.exec(source);
    if (match) length = pattern.lastIndex;
    return match;
  };
  const attributes: Record<string, string> = {};
  for (let name = take(NAME); name; name = take(NAME)) {
    const value = name[2] ? take(VALUE) : undefined;
    if (value === null) return undefined;
    attributes[(name[1] as string).toLowerCase()] = unescaped(value?.slice(1).join("") ?? "");
  }
  const end = take(END);
  if (!end) return undefined;
  const within = tag === "dt-question" ? "((?:(?!</?dt-)[^])*)" : "\\s*";
  const closing = end[1] ? undefined : take(new RegExp(`${within}</${tag}\\s*>`, "iy"));
  if (closing === null && tag === "dt-question") return undefined;
  return { tag, attributes, text: unescaped(dedented(closing?.[1] ?? "")), length };
}

/** The start tag, on one line. It is HTML too. */
export function startTag({ tag, attributes }: Omit<Tagged, "text">): string {
  const written = Object.entries(attributes).map(([name, value]) =>
    value === "" ? ` ${name}` : ` ${name}="${escaped(value).replace(/[\n“”]/g, (one) => `&#${one.charCodeAt(0)};`)}"`,
  );
  return `<${tag}${written.join("")}>`;
}

export function writeTag(element: Tagged): string {
  const body = element.text.trim().replace(/&(?=#?\w+;)|<(?=\/?dt-)/gi, escaped);
  return `${startTag(element)}${body && `\n${body.replace(/^(?=.)/gm, "  ")}\n`}</${element.tag}>`;
}
