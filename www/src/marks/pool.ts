// Workers that take jobs in turn. One that fails or overruns is replaced, since its memory cannot be trusted.

import type { Report } from "./reading.ts";
import type { Jobs, Reply } from "./worker.ts";

/** Milliseconds without news from a job, after which it is given up. */
const PATIENCE = { search: 120_000, pose: 20_000, grade: 20_000 };

export class Pool {
  /** How many jobs are worth running at once. */
  readonly size: number = Math.min(navigator.hardwareConcurrency || 2, 6);
  readonly #script: string;
  readonly #module: WebAssembly.Module;
  readonly #idle: Worker[] = [];

  constructor(script: string, module: WebAssembly.Module) {
    this.#script = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    this.#module = module;
  }

  run<Name extends keyof Jobs>(
    name: Name,
    given: Parameters<Jobs[Name]>,
    { signal, report }: { signal?: AbortSignal; report?: Report } = {},
  ): Promise<Awaited<ReturnType<Jobs[Name]>>> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const worker = this.#idle.pop() ?? this.#start();
      let timer: ReturnType<typeof setTimeout>;
      const end = (): void => {
        clearTimeout(timer);
        signal?.removeEventListener("abort", stop);
      };
      const fail = (error: Error): void => {
        end();
        worker.terminate();
        reject(error);
      };
      const stop = (): void => fail(signal?.reason);
      const wait = (): void => {
        clearTimeout(timer);
        timer = setTimeout(() => fail(new Error("It took too long.")), PATIENCE[name]);
      };
      worker.onerror = (event) => {
        event.preventDefault();
        fail(new Error(event.message || "The browser would not run it."));
      };
      worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        if ("error" in data) return fail(new Error(data.error));
        if ("progress" in data) {
          wait();
          return report?.(...data.progress);
        }
        end();
        this.#idle.push(worker);
        resolve(data.result as Awaited<ReturnType<Jobs[Name]>>);
      };
      signal?.addEventListener("abort", stop);
      wait();
      worker.postMessage([name, given]);
    });
  }

  #start(): Worker {
    const worker = new Worker(this.#script);
    worker.postMessage({ module: this.#module });
    return worker;
  }
}
