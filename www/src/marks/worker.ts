// Does the reading and the marking, away from the page. It is sent the wasm, and then one job at a time.

import { initSync } from "#code";
import type { Carried } from "../lesson/carrying.ts";
import type { Task } from "../lesson/tasks.ts";
import { grade, posedFor } from "./grading.ts";
import { type Load, type Picked, search } from "./reading.ts";

export type Reply = { progress: [done: number, total: number] } | { result: unknown } | { error: string };

function reply(message: Reply): void {
  postMessage(message);
}

const JOBS = {
  search: (files: Picked[], load: Load) => search(files, load, (...progress) => reply({ progress })),
  pose: posedFor,
  grade: (tasks: Task[], student: string, work: Map<string, Carried>) =>
    tasks.map((task) => grade(task, student, work.get(task.name))),
};

export type Jobs = typeof JOBS;

addEventListener(
  "message",
  async ({ data }: MessageEvent<{ module: WebAssembly.Module } | [keyof Jobs, unknown[]]>) => {
    if ("module" in data) return void initSync(data);
    try {
      reply({ result: await Reflect.apply(JOBS[data[0]], undefined, data[1]) });
    } catch (error) {
      reply({ error: (error as Error).message });
    }
  },
);
