// Keeps some code running in a figure: the latest if that works, and otherwise the last that did.

import { type CodeFault, FigureCode, type Language } from "#code";
import type { Rule } from "#figures";
import { crashed } from "../crash.ts";
import type { PaneOwner } from "../pane.ts";

export interface Source {
  code: string;
  language: Language;
}

/** Reads `code` for a figure, and returns its language, unless it cannot be read. With none given, that is inferred. */
export function readsAs(tag: string, code: string, language?: Language): Language | undefined {
  const read = new FigureCode(tag, code, language);
  const found = read.language();
  read.free();
  return found;
}

/** Code as a figure calls it. `rested` is called after each spell of calls, once the figure has finished with them. */
function ruleOf(code: FigureCode, rested: (() => void) | undefined): Rule {
  let isBusy = false;
  const rest = (): void => {
    isBusy = false;
    rested?.();
  };
  return {
    start: (body, like) => code.start(body, like),
    step(body, dt, values) {
      if (!isBusy) queueMicrotask(rest);
      isBusy = true;
      code.step(body, dt, values);
    },
  };
}

export class Runner {
  /** What is wrong with the latest code, and what is doubtful in it. */
  fault: CodeFault | undefined;
  doubts: CodeFault[] = [];
  readonly #owner: PaneOwner;
  readonly #failed: () => void;
  /** The latest code, and then what to fall back on. */
  #sources: Source[] = [];
  #good: Source | undefined;
  #running: { source: Source; code: FigureCode } | undefined;
  /** The latest code can be read, and failed as it ran. Other parameters may suit it. */
  #hasStumbled = false;

  /** `failed` is called when code fails after it has been taken. */
  constructor(owner: PaneOwner, failed: () => void) {
    [this.#owner, this.#failed] = [owner, failed];
  }

  /** The latest code has a fault, and other code runs in its place. */
  get isStandingIn(): boolean {
    return Boolean(this.fault && this.#running);
  }

  /** `lesson` is the last resort. */
  run(source: Source, lesson?: Source): void {
    const [latest] = this.#sources;
    if (latest?.code === source.code && latest.language === source.language) return;
    if (!this.fault) this.#good = latest;
    this.#sources = [source, this.#good, lesson].filter((each) => each !== undefined);
    this.#runFrom(0);
  }

  stop(): void {
    [this.#sources, this.#good, this.fault, this.doubts, this.#hasStumbled] = [[], undefined, undefined, [], false];
    this.#runFrom(0);
  }

  /** Gives code that failed as it ran another try, and returns whether there was any. */
  retry(): boolean {
    if (!this.#hasStumbled) return false;
    this.#runFrom(0);
    return true;
  }

  copyRule(): Rule | undefined {
    return this.#running && ruleOf(this.#read(this.#running.source), undefined);
  }

  #read({ code, language }: Source): FigureCode {
    return new FigureCode(this.#owner.host.localName, code, language);
  }

  /** Runs the first of the sources from `first` on that works. One that is running already carries on. */
  #runFrom(first: number): void {
    for (const source of this.#sources.slice(first)) {
      if (source === this.#running?.source && !this.#running.code.fault()) return;
      const code = this.#read(source);
      const isReadable = !code.fault();
      if (isReadable) this.#take({ source, code });
      const fault = code.fault();
      if (source === this.#sources[0])
        [this.fault, this.doubts, this.#hasStumbled] = [fault, code.doubts(), isReadable && Boolean(fault)];
      if (!isReadable) code.free();
      if (!fault) return;
    }
    if (this.#running) this.#take(undefined);
  }

  #take(next: { source: Source; code: FigureCode } | undefined): void {
    const last = this.#running;
    this.#running = next;
    this.#owner.run(next && ruleOf(next.code, () => next === this.#running && this.#review(next.source, next.code)));
    last?.code.free();
  }

  /** A fault may come long after the start: when a key is pressed, say, or a slider moved. */
  #review(source: Source, code: FigureCode): void {
    if (crashed) return;
    code.rest();
    const fault = code.fault();
    if (!fault) return;
    const index = this.#sources.indexOf(source);
    if (index === 0) [this.fault, this.#hasStumbled] = [fault, true];
    this.#runFrom(index + 1);
    this.#failed();
  }
}
