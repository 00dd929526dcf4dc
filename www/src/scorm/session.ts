// One student's visit: it resumes from the platform, and keeps the platform's record up to date.

import { percentage } from "../lesson/tasks.ts";
import { recallObject, remember, workKeys } from "../storage.ts";
import type { Platform } from "./platform.ts";
import { resume, suspend, type Works } from "./suspended.ts";

/** What a package is scored on: the course's exercises, or a lesson's. */
export interface Syllabus {
  names: string[];
  /** The manifest's mastery score, for platforms that do not hand it back. */
  passMark: number;
  /** The key that says which attempt the work in this browser belongs to, and whether the platform lacks some of it. */
  record: string;
  /** The work in this browser that has been begun, by name. */
  work(): Works;
  setWork(works: Works): void;
}

function clock(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000);
  const parts = [Math.min(Math.floor(seconds / 3600), 9999), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(part).padStart(2, "0")).join(":");
}

/** Notes that the work in this browser is to be sent at the next launch. */
export function noteUnsent({ record }: Syllabus): void {
  if (workKeys().length > 0) remember(record, JSON.stringify({ ...recallObject(record), unsent: true }));
}

export class Session {
  /** It is no review or preview. */
  readonly isRecorded: boolean;
  readonly isForCredit: boolean;
  readonly #platform: Platform;
  readonly #syllabus: Syllabus;
  readonly #mastery: number | undefined;
  /** What the platform has been told. Clearing or erasing one's work takes nothing solved out of it. */
  #told: Works;
  #score: number;
  #status: string;
  /** A platform may report success for a commit that leaves out what an earlier one failed to send. */
  #hasFailed = false;

  constructor(platform: Platform, syllabus: Syllabus) {
    const mastery = Number.parseFloat(platform.get("cmi.student_data.mastery_score"));
    this.#platform = platform;
    this.#syllabus = syllabus;
    this.isRecorded = !["browse", "review"].includes(platform.get("cmi.core.lesson_mode"));
    this.isForCredit = platform.get("cmi.core.credit") !== "no-credit";
    this.#mastery = Number.isNaN(mastery) ? undefined : mastery;
    this.#told = resume(platform.get("cmi.suspend_data"));
    // Open edX keeps a share, and gives back 7 as 7.000000000000001.
    this.#score = Math.round(Number(platform.get("cmi.core.score.raw"))) || 0;
    this.#status = platform.get("cmi.core.lesson_status");
    this.#resume();
  }

  /** Sends the work, and returns whether the platform took it. */
  report(): boolean {
    if (!this.isRecorded) return true;
    const works = this.#syllabus.work();
    for (const [name, told] of Object.entries(this.#told))
      if (told.solved) works[name] = { ...(works[name] ?? told), solved: true };
    this.#told = works;
    const isTaken = this.#platform.commit({
      ...(this.isForCredit && this.#grade()),
      "cmi.core.session_time": clock(performance.now()),
      "cmi.core.exit": "suspend",
      "cmi.core.lesson_location": this.#platform.attempt,
      "cmi.suspend_data": suspend(works),
    });
    // Some platforms send later, and say yes to everything.
    const hasArrived = isTaken && navigator.onLine;
    this.#hasFailed ||= !hasArrived;
    if (workKeys().length > 0)
      remember(this.#syllabus.record, JSON.stringify({ attempt: this.#platform.attempt, unsent: this.#hasFailed }));
    return hasArrived;
  }

  /**
   * A platform that has a mastery score fails the student who finishes below it, and Moodle then lets them
   * only review. So such a session is committed and left open.
   */
  finish(): void {
    const wouldFail = this.isRecorded && this.isForCredit && this.#score < (this.#mastery ?? 0);
    if (!wouldFail) this.#platform.finish();
  }

  /** The score goes before the status, since Open edX publishes it when the status is set. Neither ever goes down. */
  #grade(): Record<string, string> {
    const { names, passMark } = this.#syllabus;
    const solved = names.filter((name) => this.#told[name]?.solved).length;
    this.#score = Math.max(this.#score, percentage(solved, names.length));
    if (this.#score >= (this.#mastery ?? passMark)) this.#status = "passed";
    else if (this.#platform.isOpenEdx && this.#score > 0) this.#status = "completed";
    else if (!["passed", "completed"].includes(this.#status)) this.#status = "incomplete";
    return {
      "cmi.core.score.min": "0",
      "cmi.core.score.max": "100",
      "cmi.core.score.raw": String(this.#score),
      "cmi.core.lesson_status": this.#status,
    };
  }

  /** The platform says what is solved, so that a new attempt starts afresh. The browser adds what never reached it. */
  #resume(): void {
    const { attempt, unsent } = recallObject(this.#syllabus.record);
    const countsHere = unsent === true || attempt === this.#platform.attempt || !this.isRecorded;
    const local = this.#syllabus.work();
    const works = this.#syllabus.names.flatMap((name) => {
      const [mine, theirs] = [local[name], this.#told[name]];
      const isAhead = countsHere && mine?.solved === true && !theirs?.solved;
      const hasNews = theirs && unsent !== true && (theirs.answers.length > 0 || theirs.seed !== mine?.seed);
      const shown = hasNews && !isAhead ? theirs : (mine ?? theirs);
      return shown ? [[name, { ...shown, solved: isAhead || theirs?.solved === true }]] : [];
    });
    this.#syllabus.setWork(Object.fromEntries(works));
  }
}
