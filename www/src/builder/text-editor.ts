// A block of text, which is typed into as it will look. Its Markdown is there for those who ask.

import { button, h } from "../dom.ts";
import { asText, readBlocks, type Text } from "../lesson/format.ts";
import { prose } from "../markdown/prose.ts";
import { type Bench, choice, type Form, labelled, textBox, tickBox } from "./fields.ts";
import { rendering } from "./kit.ts";
import { withStrangersAsText } from "./strangers.ts";
import { toMarkdown } from "./to-markdown.ts";

const STYLES: [tag: string, label: string][] = [
  ["p", "Paragraph"],
  ["h2", "Heading"],
  ["h3", "Smaller heading"],
  ["blockquote", "Rule to remember"],
  ["pre", "Code listing"],
];

function editable(markdown: string): string {
  return prose({ ...rendering(), anchors: "", isEditable: true })
    .block(asText(markdown))
    .trim();
}

/** People leave the scheme off a site's name. A file's name stays as it is. */
function completed(address: string): string {
  const [first = ""] = address.split("/");
  return /^[\w-]+(\.[\w-]+)+$/.test(first) && !/\.(html?|pdf|zip)$/i.test(first) ? `https://${address}` : address;
}

/** A formula, or a listing in tabs, which is edited by its source. */
function atom(source: string): HTMLElement {
  const holder = h("template");
  holder.innerHTML = editable(source);
  const found = holder.content.querySelector<HTMLElement>("[data-source]");
  return found ?? h("span", { contenteditable: "false", "data-source": source }, source);
}

export class TextEditor {
  readonly element = h("div", {
    class: "text",
    role: "textbox",
    "aria-multiline": "true",
    "aria-label": "Text",
    contenteditable: "true",
  });
  readonly #bench: Bench<Text>;
  readonly #style = choice(STYLES, "p", (tag) => this.#command("formatBlock", tag));
  /** The field for the link or the formula that was last picked. */
  readonly #detail = h("div");
  /** The Markdown that is on show. */
  #shown: string | undefined;
  /** Where the caret was when the focus left for a tool. */
  #caret: Range | undefined;

  constructor(bench: Bench<Text>) {
    this.#bench = bench;
    this.element.addEventListener("input", (event) => {
      this.#noteCaret();
      // A rule to remember is one paragraph.
      if ((event as InputEvent).inputType === "insertParagraph" && this.#around("blockquote")?.textContent === "")
        queueMicrotask(() => this.#command("formatBlock", "p"));
      this.#store();
    });
    this.element.addEventListener("focus", () => {
      document.execCommand("defaultParagraphSeparator", false, "p");
      this.#endInParagraph();
    });
    this.element.addEventListener("paste", (event) => this.#paste(event));
    // What is dropped would come with its own markup.
    this.element.addEventListener("drop", (event) => event.preventDefault());
    for (const type of ["keyup", "pointerup", "blur"]) this.element.addEventListener(type, () => this.#noteCaret());
    this.element.addEventListener("click", ({ target }) => {
      const picked = (target as Element).closest<HTMLElement>("[data-source], a");
      if (picked) this.#pick(picked);
      else this.#detail.replaceChildren();
    });
  }

  show(): void {
    const { text } = this.#bench.block;
    if (text !== this.#shown) {
      this.element.innerHTML = editable(text) || "<p><br></p>";
      this.#caret = undefined;
      this.#detail.replaceChildren();
    }
    this.#shown = text;
    this.element.classList.toggle("empty", text === "");
  }

  form(): Form {
    const tool = (label: string, act: () => void): HTMLElement => {
      const element = button(label, act);
      // The text keeps its selection.
      element.addEventListener("mousedown", (event) => event.preventDefault());
      return element;
    };
    this.#style.ariaLabel = "Style";
    const tools = h(
      "div",
      { class: "row tools" },
      this.#style,
      tool("Bold", () => this.#command("bold")),
      tool("Italic", () => this.#command("italic")),
      tool("Code", () => this.#toggleCode()),
      tool("List", () => this.#command("insertUnorderedList")),
      tool("Steps", () => this.#command("insertOrderedList")),
      tool("Link", () => this.#addLink()),
      tool("Formula", () => this.#addFormula()),
    );
    const source = textBox(this.#bench.block.text, (text) => this.#bench.edit({ text }, "source"), {
      rows: 8,
      isCode: true,
      "aria-label": "Markdown",
    });
    source.hidden = true;
    source.addEventListener("change", () => this.#split());
    const asMarkdown = tickBox("Show its Markdown", false, (isOn) => {
      source.hidden = !isOn;
    });
    const follow = (): void => {
      if (source.value !== this.#bench.block.text) source.value = this.#bench.block.text;
    };
    return { fields: [tools, this.#detail, asMarkdown, source], follow };
  }

  /** Elements that were written into the Markdown become blocks of their own. One that is not whole stays text. */
  #split(): void {
    try {
      const { blocks } = withStrangersAsText(readBlocks(this.#bench.block.text));
      if (blocks.some(({ kind }) => kind !== "text")) setTimeout(() => this.#bench.replace(...blocks));
    } catch {
      // The preview shows it as text.
    }
  }

  #store(): void {
    this.#shown = toMarkdown(this.element);
    this.#bench.edit({ text: this.#shown }, "text");
  }

  #noteCaret(): void {
    const selection = getSelection();
    if (!selection?.rangeCount || !this.element.contains(selection.anchorNode)) return;
    this.#caret = selection.getRangeAt(0).cloneRange();
    this.#style.value = STYLES.findLast(([tag]) => this.#around(tag))?.[0] ?? "p";
  }

  /** The element of this kind that the caret is in. */
  #around(selector: string): HTMLElement | undefined {
    const node = this.#caret?.commonAncestorContainer;
    const found = (node instanceof Element ? node : node?.parentElement)?.closest<HTMLElement>(selector);
    return found && this.element.contains(found) ? found : undefined;
  }

  /** Gives the focus back to the text, and returns what is selected there. */
  #return(): Range {
    if (document.activeElement === this.element) this.#noteCaret();
    const caret = this.#caret ?? new Range();
    if (!this.#caret) {
      caret.selectNodeContents(this.element.lastElementChild ?? this.element);
      caret.collapse();
    }
    this.element.focus();
    getSelection()?.setBaseAndExtent(caret.startContainer, caret.startOffset, caret.endContainer, caret.endOffset);
    this.#caret = caret;
    return caret;
  }

  /** The browser's own commands keep its undo and its caret right. */
  #command(name: string, value?: string): void {
    this.#return();
    document.execCommand(name, false, value);
    this.#endInParagraph();
    this.#noteCaret();
  }

  /** Puts `element` in place of the selection. */
  #insert(element: HTMLElement, caret: Range): void {
    caret.deleteContents();
    caret.insertNode(element);
    this.#goPast(element);
    this.#store();
  }

  /** The caret needs a space after `element` to go on from. */
  #goPast(element: HTMLElement): void {
    if (!element.nextSibling?.textContent) element.after("\u00a0");
    const next = element.nextSibling;
    getSelection()?.collapse(next, Number(/^\s$/.test(next?.textContent ?? "")));
    this.#noteCaret();
  }

  /** There is no other way out of a listing, a table or a formula at the end. */
  #endInParagraph(): void {
    if (this.element.lastElementChild?.matches("pre, table, blockquote, hr, [data-source]"))
      this.element.append(h("p", {}, h("br")));
  }

  /** At the end of some code it goes on in plain text, as Bold does. */
  #toggleCode(): void {
    const caret = this.#return();
    const [code, words] = [this.#around(":not(pre) > code"), String(caret)];
    if (!code) {
      const made = h("code", {}, words || "code");
      this.#insert(made, caret);
      if (!words) getSelection()?.selectAllChildren(made);
      return;
    }
    const rest = caret.cloneRange();
    rest.setEndAfter(code);
    if (String(rest) === "") this.#goPast(code);
    else {
      const plain = document.createTextNode(code.textContent);
      code.replaceWith(plain);
      getSelection()?.collapse(plain, plain.length);
    }
    this.#store();
  }

  #addLink(): void {
    const caret = this.#return();
    const link = this.#around("a") ?? h("a", { href: "https://example.org" }, String(caret) || "link");
    if (!link.isConnected) this.#insert(link, caret);
    this.#pick(link).select();
  }

  #addFormula(): void {
    const caret = this.#return();
    const formula = atom(`$${String(caret).trim() || "x^2"}$`);
    this.#insert(formula, caret);
    this.#pick(formula).select();
  }

  #pick(picked: HTMLElement): HTMLInputElement | HTMLTextAreaElement {
    const source = picked.dataset.source;
    const dollars = /^\$*/.exec(source ?? "")?.[0] ?? "";
    const change = (text: string): void => {
      if (source === undefined) picked.setAttribute("href", completed(text.trim()));
      else {
        picked.dataset.source =
          text.trim() && dollars + text.trim().replace(/\s*\n\s*/g, dollars ? " " : "$&") + dollars;
        picked.replaceChildren(...atom(picked.dataset.source).childNodes);
      }
      if (picked.getAttribute("href") === "") picked.removeAttribute("href");
      this.#store();
    };
    const value = source?.slice(dollars.length, source.length - dollars.length) ?? picked.getAttribute("href") ?? "";
    const isListing = source !== undefined && !dollars;
    const box = textBox(value, change, { isCode: true, rows: isListing ? 8 : undefined });
    box.addEventListener("keydown", (event) => {
      if ((event as KeyboardEvent).key !== "Enter" || isListing) return;
      event.preventDefault();
      this.#return();
    });
    const label =
      source === undefined ? "The link’s address" : isListing ? "The listing, in each language" : "The formula, in TeX";
    this.#detail.replaceChildren(labelled(label, box, dollars && "Such as \\frac{1}{2} a t^2"));
    return box;
  }

  /** Pasted markup goes through Markdown, which keeps its emphasis and its lists and nothing that could run. */
  #paste(event: ClipboardEvent): void {
    event.preventDefault();
    this.#noteCaret();
    const [html, text] = ["text/html", "text/plain"].map((type) => event.clipboardData?.getData(type) ?? "");
    const markdown =
      html && !this.#around("pre, code") && toMarkdown(new DOMParser().parseFromString(html, "text/html").body);
    if (markdown)
      document.execCommand("insertHTML", false, editable(markdown).replace(/^<p>((?:(?!<p>).)*)<\/p>$/s, "$1"));
    else document.execCommand("insertText", false, text);
  }
}
