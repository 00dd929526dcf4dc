// A lesson, and the grades of the hand-ins that have been marked against it.

import type { Posed } from "../code/marking.ts";
import { readAsking } from "../lesson/asking.ts";
import { asAsked, type Carried, carry } from "../lesson/carrying.ts";
import type { Lesson } from "../lesson/format.ts";
import { type Task, tasksOf } from "../lesson/tasks.ts";
import type { Grade } from "./grading.ts";
import type { Pool } from "./pool.ts";
import type { Report, Submission } from "./reading.ts";

export interface Column {
  task: Task;
  /** Its heading, or else its name. */
  title: string;
  kind: "numbers" | "choice" | "code";
  /** Its wording, with the teacher's braces where students have numbers. */
  wording: string;
}

export class Marker {
  readonly lesson: Lesson;
  readonly columns: Column[];
  readonly tasks: Task[];
  readonly grades: WeakMap<Submission, Grade[]> = new WeakMap();
  readonly #work = new WeakMap<Submission, Map<string, Carried>>();
  readonly #pool: Pool;

  private constructor(pool: Pool, lesson: Lesson, columns: Column[]) {
    [this.#pool, this.lesson, this.columns, this.tasks] = [pool, lesson, columns, columns.map(({ task }) => task)];
  }

  /** Throws if the lesson has nothing to mark, or a task that cannot be posed. */
  static async of(pool: Pool, lesson: Lesson): Promise<Marker> {
    const columns: Column[] = [];
    for (const task of tasksOf(lesson)) {
      const { title, starter, choices } = await pool.run("pose", [task, ""]).catch((error: Error) => {
        throw new Error(`“${task.name}” cannot be marked. ${error.message}`);
      });
      const kind = starter !== undefined ? "code" : choices.length > 0 ? "choice" : "numbers";
      columns.push({ task, title: title || task.name, kind, wording: readAsking(task.text).prompt });
    }
    if (columns.length === 0) throw new Error("It has no exercises or questions to mark.");
    return new Marker(pool, lesson, columns);
  }

  /** Marks those that have not been marked yet. */
  async mark(submissions: Submission[], signal: AbortSignal, report: Report): Promise<void> {
    const due = submissions.filter((submission) => !this.grades.has(submission));
    const queue = due.values();
    let done = 0;
    const lane = async (): Promise<void> => {
      for (const submission of queue) {
        this.grades.set(submission, await this.#grade(this.tasks, submission, signal));
        report(++done, due.length);
      }
    };
    await Promise.all(Array.from({ length: this.#pool.size }, lane));
  }

  /** The student's answers, as answers to this copy of the lesson. */
  workOf(submission: Submission): Map<string, Carried> {
    const { handIn } = submission;
    const work = this.#work.get(submission) ?? carry(handIn.work, this.tasks, handIn.lesson !== this.lesson.id);
    this.#work.set(submission, work);
    return work;
  }

  /** The task with this student's numbers, and its key. */
  pose(task: Task, submission: Submission): Promise<Posed> {
    const entry = this.workOf(submission).get(task.name);
    return this.#pool.run("pose", [asAsked(task, entry), submission.id, entry?.language]);
  }

  /** An answer that stops the marking costs only its own mark. */
  async #grade(tasks: Task[], submission: Submission, signal: AbortSignal): Promise<Grade[]> {
    try {
      return await this.#pool.run("grade", [tasks, submission.id, this.workOf(submission)], { signal });
    } catch (error) {
      signal.throwIfAborted();
      const message = `It could not be marked. ${(error as Error).message}`;
      if (tasks.length === 1) return [{ state: "failed", marks: [{ correct: false, message }], mistakes: [message] }];
      const grades: Grade[] = [];
      for (const task of tasks) grades.push(...(await this.#grade([task], submission, signal)));
      return grades;
    }
  }
}
