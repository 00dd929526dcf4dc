// What the code box does for the reader with whole lines: indenting them, and moving them. Tab is never taken.

import type { Language } from "#code";

/** Text that takes the place of a range, and what is selected then, if not its end. */
export interface Change {
  from: number;
  to: number;
  text: string;
  selection?: [number, number];
}

/** A line that starts a block, and one that steps out of the block above it. */
const BRACES = { opens: /[{([]\s*(\/\/.*)?$/, closes: /^\s*[})\]]/ };
const COLONS = { opens: /^[^#]*[:{([]\s*(#.*)?$/, closes: /^\s*(else|elif)\b/ };
const WORDS = {
  opens: /^(?!\s*--).*(\b(then|do|else|repeat)|\bfunction\b[^)]*\)|[{(])\s*(--.*)?$/,
  closes: /^\s*(end|else|elseif|until)\b/,
};
const BLOCKS: Partial<Record<Language, typeof BRACES>> = { python: COLONS, gdscript: COLONS, lua: WORDS };

const indentOf = (line: string): string => /^[ \t]*/.exec(line)?.[0] ?? "";

/** Some code and what is selected in it. */
export class Lines {
  readonly #code: string;
  readonly #selection: [number, number];
  readonly #blocks: typeof BRACES;
  /** One step of indentation, as the code has it already. */
  readonly #step: string;
  /** Where the first selected line starts, and where the last one ends. */
  readonly #from: number;
  readonly #to: number;

  constructor(code: string, start: number, end: number, language: Language) {
    [this.#code, this.#selection, this.#blocks] = [code, [start, end], BLOCKS[language] ?? BRACES];
    this.#step = /^(\t| {2,4})(?=\S)/m.exec(code)?.[0] ?? "    ";
    this.#from = this.#lineStart(start);
    this.#to = this.#lineEnd(end > start && code[end - 1] === "\n" ? end - 1 : end);
  }

  /** Enter: the next line is indented as this one asks, and a line such as `else:` steps out first. */
  newLine(): Change {
    const [start, end] = this.#selection;
    const typed = this.#code.slice(this.#from, start);
    const line = this.#blocks.closes.test(typed) ? this.#steppedOut(typed) : typed;
    const [indent, opens] = [indentOf(line), this.#blocks.opens.test(line)];
    const from = line === typed ? start : this.#from;
    const text = `${line === typed ? "" : line}\n${indent}${opens ? this.#step : ""}`;
    const caret = from + text.length;
    const isBetweenBrackets = opens && /[})\]]/.test(this.#code[end] ?? "");
    return { from, to: end, text: isBetweenBrackets ? `${text}\n${indent}` : text, selection: [caret, caret] };
  }

  /** A `}` that starts a line steps out at once. */
  closeBrace(): Change | undefined {
    const indent = this.#indentAtCaret;
    return indent ? { from: this.#from, to: this.#selection[1], text: `${this.#steppedOut(indent)}}` } : undefined;
  }

  /** Backspace in a line's indentation takes away a whole step. */
  backspace(): Change | undefined {
    const [caret] = this.#selection;
    return this.#indentAtCaret?.endsWith(this.#step)
      ? { from: caret - this.#step.length, to: caret, text: "" }
      : undefined;
  }

  /** Moves the selected lines a step to the right or the left. */
  shift(direction: 1 | -1): Change {
    const [from, to, [start, end]] = [this.#from, this.#to, this.#selection];
    const lines = this.#code.slice(from, to).split("\n");
    const shifted = lines.map((line) => (direction > 0 ? this.#step + line : this.#outdented(line)));
    const text = shifted.join("\n");
    const first = (shifted[0]?.length ?? 0) - (lines[0]?.length ?? 0);
    const selection = [start + first, end + text.length - (to - from)].map((at) => Math.max(at, from));
    return { from, to, text, selection: selection as [number, number] };
  }

  /** Swaps the selected lines with the one below or above. */
  move(direction: 1 | -1): Change | undefined {
    const [code, from, to] = [this.#code, this.#from, this.#to];
    if (direction > 0 ? to === code.length : from === 0) return undefined;
    const [start, end] = direction > 0 ? [to + 1, this.#lineEnd(to + 1)] : [this.#lineStart(from - 1), from - 1];
    const pair = [code.slice(from, to), code.slice(start, end)];
    return {
      from: Math.min(from, start),
      to: Math.max(to, end),
      text: (direction > 0 ? pair.reverse() : pair).join("\n"),
      selection: this.#selection.map((at) => at + direction * (end - start + 1)) as [number, number],
    };
  }

  /** What stands before the caret, if that is only indentation and nothing is selected. */
  get #indentAtCaret(): string | undefined {
    const [start, end] = this.#selection;
    const before = this.#code.slice(this.#from, start);
    return start === end && before === indentOf(before) ? before : undefined;
  }

  /** The current line a step further out, unless the reader has moved it from where Enter left it. */
  #steppedOut(line: string): string {
    const written = this.#code.slice(0, this.#from).trimEnd();
    const above = written.slice(written.lastIndexOf("\n") + 1);
    const given = indentOf(above) + (this.#blocks.opens.test(above) ? this.#step : "");
    // A block that is all on the line above, as in `if a: b`, has nothing to step out of.
    const isWhole = !this.#blocks.opens.test(above) && /^\s*(if|elif|elseif)\b/.test(above) && this.#blocks !== BRACES;
    return indentOf(line) === given && !isWhole ? this.#outdented(line) : line;
  }

  #outdented(line: string): string {
    return line.slice(Math.min(indentOf(line).length, line[0] === "\t" ? 1 : this.#step.length));
  }

  #lineStart(at: number): number {
    return at === 0 ? 0 : this.#code.lastIndexOf("\n", at - 1) + 1;
  }

  #lineEnd(at: number): number {
    return `${this.#code}\n`.indexOf("\n", at);
  }
}

/** What takes the place of some typing. A phone's keyboard names no keys, so this goes by what it is about to do. */
export function changeForInput({ inputType, data }: InputEvent, lines: () => Lines): Change | undefined {
  if (inputType === "insertLineBreak") return lines().newLine();
  return inputType === "insertText" && data === "}" ? lines().closeBrace() : undefined;
}

/** Backspace outdents, Ctrl+] and Ctrl+[ indent, and Alt with an arrow moves lines. */
export function changeForKey(event: KeyboardEvent, lines: () => Lines): Change | undefined {
  const { key, altKey, shiftKey } = event;
  const isCommand = event.ctrlKey || event.metaKey;
  // Some phones delete even when told not to, so this waits for a real key.
  if (key === "Backspace" && !isCommand && !altKey) return lines().backspace();
  // Many keyboards type a bracket with Ctrl and Alt together.
  if (shiftKey || isCommand === altKey) return undefined;
  if (isCommand && (key === "]" || key === "[")) return lines().shift(key === "]" ? 1 : -1);
  if (altKey && (key === "ArrowDown" || key === "ArrowUp")) return lines().move(key === "ArrowDown" ? 1 : -1);
  return undefined;
}
