// The files that the teacher has added, and their decisions about them.

import { byText, type Group, grouped } from "./lists.ts";
import type { Found, Load, Problem, Submission } from "./reading.ts";

export class Pile {
  load: Load = { files: 0, unpacked: 0 };
  /** Other lessons whose hand-ins are to be marked all the same. */
  readonly admitted: Set<string> = new Set();
  /** Where a student has several files, the one that the teacher has said counts. */
  readonly chosen: Map<string, Submission> = new Map();
  readonly #submissions = new Map<string, Submission[]>();
  readonly #problems = new Map<string, Problem>();

  get submissions(): Submission[] {
    return [...this.#submissions.values()].flat();
  }

  get problems(): Problem[] {
    return [...this.#problems.values()].sort((a, b) => byText(a.path, b.path));
  }

  get isEmpty(): boolean {
    return this.#submissions.size + this.#problems.size === 0;
  }

  /** Adding a file a second time changes nothing, and adding a mended one takes its problem away. */
  add({ submissions, problems, load }: Found): void {
    const contents = ({ handIn }: Submission): string => JSON.stringify([handIn, [...handIn.work]]);
    this.load = load;
    for (const submission of submissions) {
      const key = JSON.stringify([submission.path, submission.id, submission.handIn.saved]);
      const namesakes = this.#submissions.get(key) ?? [];
      if (!namesakes.some((other) => contents(other) === contents(submission))) namesakes.push(submission);
      this.#submissions.set(key, namesakes);
      this.#problems.delete(submission.path);
    }
    for (const problem of problems) this.#problems.set(problem.path, problem);
  }

  /** Those that are marked with this lesson. */
  for(lesson: string): Submission[] {
    return this.submissions.filter(({ handIn }) => handIn.lesson === lesson || this.admitted.has(handIn.lesson));
  }

  /** The hand-ins for each lesson, those for the commonest first. */
  byLesson(): Group<Submission>[] {
    return grouped(this.submissions, ({ handIn }) => handIn.lesson).sort((a, b) => b.length - a.length);
  }
}
