// The work on one exercise. Each has a key of its own, so that two open tabs keep each other's.

import { recall, recallObject, remember } from "../storage.ts";
import { type Kind, Versions } from "./versions.ts";

/** What the id of a teacher's question starts with. */
export const QUESTION = "question:";
export const LARGEST_SEED = 2 ** 32 - 1;

export interface Attempt {
  seed: number;
  /** What is in each field, or the code. */
  answers: string[];
  /** What the code is written in. */
  language?: string;
}

export interface Work extends Attempt {
  /** It has been answered rightly, now or with earlier numbers. */
  solved: boolean;
}

export const BLANK: Work = { seed: 0, answers: [], solved: false };

const ATTEMPTS: Kind<Attempt> = {
  read(stored) {
    const { seed, answers, language } = Object(stored);
    const isSeed = Number.isInteger(seed) && seed >= 0 && seed <= LARGEST_SEED;
    const areTexts = Array.isArray(answers) && answers.every((answer) => typeof answer === "string");
    return isSeed && areTexts ? { seed, answers, ...(typeof language === "string" && { language }) } : undefined;
  },
  text: ({ seed, answers }) => (isBegun({ seed, answers }) ? JSON.stringify([seed, answers]) : ""),
};

export function isBegun({ answers }: Attempt): boolean {
  return answers.some((answer) => answer.trim());
}

export function isAttempt(stored: unknown): boolean {
  return ATTEMPTS.read(stored) !== undefined;
}

export class Answers extends Versions<Attempt> {
  solved: boolean;
  /** The last answer that was right. It is the one to hand in, whatever has been tried since. */
  right: Attempt | undefined;

  constructor(stored: Record<string, unknown>) {
    super(ATTEMPTS, stored, { seed: 0, answers: [] });
    this.solved = stored.solved === true;
    this.right = "right" in stored ? ATTEMPTS.read(stored.right) : this.#presumedRight;
  }

  get #presumedRight(): Attempt | undefined {
    return this.solved && isBegun(this.current) ? this.current : undefined;
  }

  get work(): Work {
    return { ...this.current, solved: this.solved };
  }

  /** Takes `work` as it is. The answer that was here can be brought back. */
  set({ solved, ...attempt }: Work): void {
    this.replace(attempt);
    this.solved = solved;
    this.right = solved ? (this.#presumedRight ?? this.right) : undefined;
  }

  /** Adds work from elsewhere. An answer that is here stays in front, unless only the other is solved. */
  merge(other: Answers): void {
    const isBetter = !isBegun(this.current) || (other.solved && !this.solved && isBegun(other.current));
    if (isBetter) this.replace(other.current);
    this.offer([...other.aside.reverse(), other.current]);
    this.solved ||= other.solved;
    this.right ??= other.right;
  }

  /** Changes the answers of every version. If that leaves none of the right one, it is no longer solved. */
  rewrite(change: (answers: string[]) => string[]): void {
    const changed = (attempt: Attempt): Attempt => ({ ...attempt, answers: change(attempt.answers) });
    [this.current, this.past, this.others] = [changed(this.current), this.past.map(changed), this.others.map(changed)];
    this.retain(isBegun);
    this.right &&= changed(this.right);
    if (this.right && !isBegun(this.right)) [this.solved, this.right] = [false, undefined];
  }

  override toJSON(): Work & { right?: Attempt | null } {
    const goesWithoutSaying = JSON.stringify(this.right) === JSON.stringify(this.#presumedRight);
    return { ...super.toJSON(), solved: this.solved, ...(!goesWithoutSaying && { right: this.right ?? null }) };
  }
}

export function readAnswers(key: string): Answers {
  return new Answers(recallObject(key));
}

/** Tells the page that its work has changed. */
export function announce(typed = false): void {
  dispatchEvent(new CustomEvent("dt-progress", { detail: { typed } }));
}

/** Lets `change` alter what is stored at `key`, and fires `dt-progress` on the window if it did. */
export function changeAnswers(key: string, change: (answers: Answers) => void, typed = false): void {
  const answers = readAnswers(key);
  change(answers);
  const text = JSON.stringify(answers);
  const stored = text === JSON.stringify(BLANK) ? null : text;
  if (stored === recall(key)) return;
  remember(key, stored);
  announce(typed);
}
