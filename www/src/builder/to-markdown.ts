// Text that was edited in place, or pasted from elsewhere, as Markdown. Whatever Markdown cannot say is dropped.

const BLOCKS = "p, div, h1, h2, h3, h4, h5, h6, ul, ol, blockquote, pre, table, hr";

function escaped(text: string): string {
  return text
    .replace(/[ \t\r\n\u00a0]+/g, " ")
    .replace(/[\\*`[\]<$~|]|&(?=#?\w+;)|(?<![\p{L}\d])_|_(?![\p{L}\d])/gu, "\\$&");
}

/** Enough backticks to go around `code`. */
function ticks(code: string, least: number): string {
  return "`".repeat((code.match(/`+/g) ?? []).reduce((most, { length }) => Math.max(most, length + 1), least));
}

/** Marks do not hold beside a space, so spaces stay outside them. */
function wrapped(text: string, wrap: (inner: string) => string): string {
  const inner = text.trim();
  return inner ? text.replace(inner, () => wrap(inner)) : text;
}

function address(element: Element, name: string): string {
  return (element.getAttribute(name) ?? "").replace(
    /[\s()<>\\]/g,
    (letter) => `%${letter.charCodeAt(0).toString(16).padStart(2, "0")}`,
  );
}

function inline(node: Node): string {
  if (!(node instanceof HTMLElement)) return node instanceof Text ? escaped(node.data) : "";
  const { localName, dataset, classList, style, textContent } = node;
  const inner = (): string => run([...node.childNodes]);
  if (dataset.source) return dataset.source;
  if (localName === "style" || localName === "script") return "";
  if (localName === "br") return "\n";
  if (localName === "img") return `![${escaped(node.getAttribute("alt") ?? "")}](${address(node, "src")})`;
  if (localName === "code")
    return wrapped(
      textContent.replace(/\s/g, " "),
      (code) => ticks(code, 1) + code.replace(/^`.*|.*`$/, " $& ") + ticks(code, 1),
    );
  if (classList.contains("term"))
    return wrapped(textContent.replace(/[[\]]/g, ""), (words) => `[${words}]{${classList[1]}}`);
  if (localName === "a" && node.hasAttribute("href"))
    return wrapped(inner(), (words) => `[${words}](${address(node, "href")})`);
  const isPlain = style.fontWeight === "normal";
  const mark = { b: "**", strong: "**", i: "*", em: "*", del: "~~" }[localName];
  return mark && !isPlain ? wrapped(inner(), (words) => mark + words + mark) : inner();
}

/** A mark between punctuation and a letter does not hold, nor a formula before a digit, unless that is an entity. */
function run(nodes: Node[]): string {
  const entity = (letter: string): string => `&#${letter.codePointAt(0)};`;
  return nodes.map(inline).reduce((text, next) => {
    if (/[^\\*]\*\*$/.test(text.slice(-3)) && /^\*\*[^*]/.test(next)) return text.slice(0, -2) + next.slice(2);
    if (/[^\p{L}\d\s\\*]\*+$/u.test(text.slice(-4))) return text + next.replace(/^[\p{L}\d]/u, entity);
    if (/[^\\]\$$/.test(text.slice(-2))) return text + next.replace(/^\d/, entity);
    if (/^\*+[^\p{L}\d*]/u.test(next)) return text.replace(/[\p{L}\d]$/u, entity) + next;
    return text.replace(/!$/, next.startsWith("[") ? "\\!" : "!") + next;
  }, "");
}

function paragraph(nodes: Node[]): string {
  const lines = run(nodes)
    .split("\n")
    .map((line) =>
      line
        .trim()
        .replace(/^[#>+=:-]/, "\\$&")
        .replace(/^(\d+)([.)])(?= |$)/, "$1\\$2"),
    );
  return lines.filter(Boolean).join("\\\n");
}

/** The text of a listing, in which an editor may have ended lines with elements. */
function code(node: Node): string {
  if (node instanceof Text) return node.data.replaceAll("\u00a0", " ");
  return node.nodeName === "BR" ? "\n" : [...node.childNodes].map(code).join("");
}

function table({ rows }: HTMLTableElement): string {
  const line = (cells: string[]): string => `| ${cells.join(" | ")} |`;
  const text = (cell: Element): string =>
    blocksIn(cell)
      .join(" ")
      .replaceAll("\\\n", " ")
      .replace(/(?<!\\)\|/g, "\\|");
  const [head = "", ...body] = [...rows].map(({ cells }) => line([...cells].map(text)));
  const rules = [...(rows[0]?.cells ?? [])].map(
    ({ align }) => ({ left: ":--", center: ":-:", right: "--:" })[align] ?? "---",
  );
  return [head, line(rules), ...body].join("\n");
}

function list(element: HTMLElement): string {
  let number = (element as HTMLOListElement).start;
  const items = [...element.children].map((item) => {
    // An editor may put a list straight into a list.
    if (item.localName !== "li") return block(item as HTMLElement).replace(/^/gm, "   ");
    const mark = element.localName === "ol" ? `${number++}. ` : "- ";
    const text = blocksIn(item)
      .join("\n\n")
      .replace(/\n(?=\n(?:-|1\.) )/g, "");
    return text && mark + text.replace(/\n(?=.)/g, `\n${" ".repeat(mark.length)}`);
  });
  return items.filter(Boolean).join("\n");
}

function block(element: HTMLElement): string {
  const { localName, dataset } = element;
  if (dataset.source) return dataset.source;
  if (localName === "hr") return "---";
  if (localName === "ul" || localName === "ol") return list(element);
  if (element instanceof HTMLTableElement) return table(element);
  if (localName === "pre") {
    const text = code(element).trimEnd();
    return text && `${ticks(text, 3)}${dataset.fence ?? ""}\n${text}\n${ticks(text, 3)}`;
  }
  const text = blocksIn(element).join("\n\n");
  if (/^h\d$/.test(localName)) return text && `${"#".repeat(Number(localName[1]))} ${text.replace(/\\?\n+/g, " ")}`;
  return localName === "blockquote" && text ? text.replace(/^/gm, "> ") : text;
}

function blocksIn(parent: Node): string[] {
  const blocks: string[] = [];
  let nodes: Node[] = [];
  for (const node of parent.childNodes) {
    if (node instanceof HTMLElement && (node.matches(BLOCKS) || node.querySelector(BLOCKS))) {
      blocks.push(paragraph(nodes), block(node));
      nodes = [];
    } else nodes.push(node);
  }
  return [...blocks, paragraph(nodes)].filter(Boolean);
}

export function toMarkdown(parent: Node): string {
  return blocksIn(parent).join("\n\n");
}
