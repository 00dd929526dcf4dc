// A code box with colours, line numbers and marked lines. It is a plain textarea over a coloured copy of its text,
// so Tab leaves it, and undo, screen readers and a phone's keyboard work as they do anywhere.

import type { Language } from "#code";
import { button, h, renderer, setText } from "../dom.ts";
import { LONGEST_TEXT } from "../work/versions.ts";
import { Colouring } from "./colouring.ts";
import { commonEnds, type Edit, setField } from "./fields.ts";
import { type Change, changeForInput, changeForKey, Lines } from "./indenting.ts";
import { DEFAULT_LANGUAGE } from "./language.ts";
import { withCode } from "./prose.ts";

/** How many characters are shown of a text that is too long. */
const EXCERPT = 2000;
/** As a share of the font's size, near enough for any monospaced font. */
const CHARACTER_WIDTH = 0.6;
/** An edit that takes out more characters than this, which is about a line, is a cut. */
const LONGEST_SLIP = 40;

export interface LineMark {
  line: number;
  /** Its colour. */
  role: string;
  /** One character for the gutter. */
  sign: string;
  title: string;
}

/** Something to say of the code. Lines count from 1, and 0 is the code as a whole. */
export interface Remark {
  line: number;
  message: string;
}

/** Tells apart the ids of boxes that share a root. */
let boxes = 0;

/** What has gone is what lies between the ends that are the same, since text can go with none `selected`. */
function editOf(before: string, after: string, selected: number): Edit {
  if (selected > before.length / 2) return "replacement";
  const [start, end] = commonEnds(before, after);
  return before.length - start - end > LONGEST_SLIP ? "cut" : "typing";
}

export class Editor {
  readonly field: HTMLTextAreaElement;
  readonly #numbers = h("pre", { class: "numbers", "aria-hidden": "true" });
  readonly #marks = h("div", { class: "marks", "aria-hidden": "true" });
  readonly #box = h("div", { class: "editor", part: "code" });
  readonly #notice = h("p", { class: "notice", role: "status" });
  readonly #remarks = h("div", { class: "remarks", id: `remarks-${boxes++}`, "aria-live": "polite" });
  readonly #colouring = new Colouring();
  readonly element: HTMLElement;
  #language = DEFAULT_LANGUAGE;
  /** The whole text, also where the box shows only its start. */
  #value = "";
  /** The box is making a change of its own, which a browser may report in several parts. */
  #isHelping = false;
  readonly #onInput: (edit: Edit) => void;

  constructor(label: string, onInput: (edit: Edit) => void) {
    this.#onInput = onInput;
    this.field = h("textarea", {
      "aria-label": label,
      "aria-describedby": this.#remarks.id,
      wrap: "off",
      spellcheck: "false",
      autocapitalize: "off",
      autocomplete: "off",
      autocorrect: "off",
    });
    const text = h("div", { class: "text" }, this.#colouring.element, this.field);
    this.#box.append(h("div", {}, this.#numbers, text, this.#marks));
    this.element = h("div", {}, this.#box, this.#notice, this.#remarks);
    const lines = (): Lines =>
      new Lines(this.field.value, this.field.selectionStart, this.field.selectionEnd, this.#language);
    const selection = (): number => this.field.selectionEnd - this.field.selectionStart;
    let selected = 0;
    this.field.addEventListener("beforeinput", (event) => {
      if (this.#isHelping) return;
      selected = selection();
      const length = this.#value.length - selected + (event.data?.length ?? 0);
      if (this.#holds(length)) this.#make(changeForInput(event, lines), event);
      else event.preventDefault();
    });
    this.field.addEventListener("keydown", (event) => this.#make(changeForKey(event, lines), event));
    this.field.addEventListener("scroll", () => this.#align());
    this.field.addEventListener("input", () => {
      // Ctrl+Z leaves selected the text that it brings back.
      if (!this.#isHelping) this.#typed(editOf(this.#value, this.field.value, Math.max(selected, selection())));
      selected = 0;
    });
  }

  get value(): string {
    return this.#value;
  }

  set value(code: string) {
    const isTooLong = code.length > LONGEST_TEXT;
    const shown = isTooLong ? code.slice(0, EXCERPT) : code;
    setField(this.field, shown);
    this.#value = isTooLong ? code : this.field.value;
    this.field.readOnly = isTooLong;
    setText(this.#notice, isTooLong ? `This is over ${LONGEST_TEXT} characters long, so only its start is shown.` : "");
    this.#fit();
  }

  get language(): Language {
    return this.#language;
  }

  /** Sets how the code is coloured and indented. */
  set language(language: Language) {
    if (language === this.#language) return;
    this.#language = language;
    this.#fit();
  }

  /**
   * Marks the lines of what is wrong and of what is doubtful, in place of any other marks.
   * It says each under the box, unless that is part of what is `said` elsewhere.
   */
  report(faults: Remark[], doubts: Remark[] = [], said = ""): void {
    const remarks = [
      ...faults.map(({ line, message }) => ({ line, message, role: "warning", sign: "!" })),
      ...doubts.map(({ line, message }) => ({ line, message, role: "acceleration", sign: "?" })),
    ];
    const count = this.field.value.split("\n").length;
    const marks = remarks.filter(({ line }) => line > 0).map((mark) => ({ ...mark, line: Math.min(mark.line, count) }));
    this.mark([...new Map(marks.reverse().map((mark) => [mark.line, { ...mark, title: "" }])).values()]);
    this.field.ariaInvalid = faults.length > 0 ? "true" : null;
    this.#showRemarks(remarks.filter(({ message }) => !said.includes(message)));
  }

  readonly #showRemarks = renderer(this.#remarks, (remarks: (Remark & { role: string })[]) =>
    remarks.map(({ line, message, role }) => {
      const place = line > 0 ? [button(`Line ${line}`, () => this.select(line), { class: "link" }), ": "] : [];
      return h("p", { class: role }, ...place, ...withCode(message));
    }),
  );

  mark(marks: LineMark[]): void {
    const lines = this.field.value.split("\n");
    const bands = marks.map(({ line, role, sign, title }) => {
      // An unseen copy of the line keeps the title clear of the code.
      const parts = [h("b", { "data-sign": sign }), h("span", { "data-code": lines[line - 1] }), h("em", {}, title)];
      const band = h("i", { class: role, "data-line": line }, ...parts);
      band.style.setProperty("--line", String(line - 1));
      return band;
    });
    this.#marks.replaceChildren(...bands);
  }

  /** Scrolls a marked line to the middle of the box, and into sight. If it is too long, it is shown from near `column`. */
  reveal(line: number, column = 0): void {
    const band = this.#marks.querySelector<HTMLElement>(`[data-line="${line}"]`);
    if (!band) return;
    this.#box.scrollTop = band.offsetTop - this.#box.clientHeight / 2;
    const text = this.value.split("\n")[line - 1] ?? "";
    const character = CHARACTER_WIDTH * Number.parseFloat(getComputedStyle(this.field).fontSize);
    const widthOf = (text: string): number => text.replaceAll("\t", "    ").length * character;
    const overhang = widthOf(`${text}  `) - this.field.clientWidth;
    this.field.scrollLeft = Math.min(overhang, widthOf(text.slice(0, column)) - this.field.clientWidth / 4);
    band.scrollIntoView({ block: "nearest" });
  }

  select(line: number): void {
    const lines = this.value.split("\n");
    const end = lines.slice(0, line).join("\n").length;
    this.field.focus({ preventScroll: true });
    this.field.setSelectionRange(end - (lines[line - 1]?.length ?? 0), end);
    this.reveal(line);
  }

  #typed(edit: Edit): void {
    this.value = this.field.value;
    this.#onInput(edit);
  }

  /** Whether the box holds so many characters. If not, it says so. */
  #holds(length: number): boolean {
    if (length <= LONGEST_TEXT) return true;
    setText(this.#notice, `That would make ${length} characters, and this box holds ${LONGEST_TEXT}.`);
    return false;
  }

  /** Makes a change in place of what `event` would do. Only `execCommand` leaves the browser a step to undo. */
  #make(change: Change | undefined, event: Event): void {
    if (!change || !event.cancelable || this.field.readOnly) return;
    event.preventDefault();
    const { from, to, text, selection } = change;
    if (this.#value.slice(from, to) === text || !this.#holds(this.#value.length - (to - from) + text.length)) return;
    // Enter over a selection takes text out, and moving lines does not.
    const selected = event.type === "keydown" ? undefined : this.field.selectionEnd - this.field.selectionStart;
    this.field.setSelectionRange(from, to);
    this.#isHelping = true;
    document.execCommand(text ? "insertText" : "delete", false, text);
    this.#isHelping = false;
    if (selection) this.field.setSelectionRange(...selection);
    this.#typed(selected ? editOf(this.#value, this.field.value, selected) : "typing");
  }

  #align(): void {
    this.#colouring.element.style.translate = `${-this.field.scrollLeft}px`;
  }

  #fit(): void {
    this.#colouring.show(this.field.value, this.#language);
    const count = this.field.value.split("\n").length;
    this.field.rows = Math.max(count + 1, 4);
    setText(this.#numbers, Array.from({ length: count }, (_, index) => index + 1).join("\n"));
  }
}
