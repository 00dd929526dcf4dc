// A `Survey` that runs in a worker, so that the page stays live and a check can be cancelled at any moment.

import workerText from "worker:code";
import { Survey } from "#code";
import { noteError } from "../crash.ts";
import type { Call, Reply } from "./survey-worker.ts";

type Method = Exclude<keyof Survey & string, "free">;
/** Calls a method of the survey. Once its signal has aborted, every call rejects. */
export type Ask = <Name extends Method>(
  method: Name,
  ...values: Parameters<Survey[Name]>
) => Promise<ReturnType<Survey[Name]>>;

const STOPPED =
  "The check stopped because of an internal error, or for lack of memory. Try a smaller folder, or the dtlab command.";
/** Milliseconds of work on the page's own thread, between pauses. */
const SLICE = 12;

let equipment: { module: WebAssembly.Module; address?: string | URL } | undefined;

/** `address` is that of dtlab-worker.js, for a page whose policy forbids a worker from a blob. */
export function equipWorkers(module: WebAssembly.Module, address?: string | URL): void {
  equipment = { module, address };
}

/** Returns a function to await in long loops, which lets the page draw and take input when it is time to. */
export function pacer(signal: AbortSignal): () => Promise<void> {
  let due = performance.now() + SLICE;
  return async () => {
    if (performance.now() > due) {
      // A timer would be slowed to one a second in a tab that is out of sight.
      const { port1, port2 } = new MessageChannel();
      await new Promise((resume) => {
        port1.onmessage = resume;
        port2.postMessage(null);
      });
      port1.close();
      due = performance.now() + SLICE;
    }
    signal.throwIfAborted();
  };
}

async function inWorker(address: string | URL, module: WebAssembly.Module, signal: AbortSignal): Promise<Ask> {
  signal.throwIfAborted();
  const worker = new Worker(address);
  const waiting: ((reply: Reply) => void)[] = [];
  let hasEnded = false;
  const ended: Reply = { error: STOPPED, isTrap: true };
  const end = (): void => {
    hasEnded = true;
    worker.terminate();
    for (const settle of waiting.splice(0)) settle(ended);
  };
  signal.addEventListener("abort", end);
  worker.addEventListener("error", end);
  worker.addEventListener("message", ({ data }) => waiting.shift()?.(data));
  const send = async (message: WebAssembly.Module | Call): Promise<unknown> => {
    if (!hasEnded) worker.postMessage(message);
    const reply = hasEnded ? ended : await new Promise<Reply>((settle) => waiting.push(settle));
    signal.throwIfAborted();
    if ("error" in reply) throw new Error(reply.isTrap ? STOPPED : reply.error);
    return reply.value;
  };
  await send(module);
  return ((method, ...values) => send({ method, values })) as Ask;
}

/** The page pauses while one game is judged, and draws between calls. */
function inPage(signal: AbortSignal): Ask {
  signal.throwIfAborted();
  const [survey, pace] = [new Survey(), pacer(signal)];
  signal.addEventListener("abort", () => survey.free());
  return async (method, ...values) => {
    await pace();
    try {
      return Reflect.apply(survey[method], survey, values);
    } catch (error) {
      noteError(error);
      throw error;
    }
  };
}

/** A new survey, which lasts until `signal` aborts. It runs on the page's own thread only if no worker is allowed. */
export async function startSurvey(signal: AbortSignal): Promise<Ask> {
  const blob = URL.createObjectURL(new Blob([workerText], { type: "text/javascript" }));
  signal.addEventListener("abort", () => URL.revokeObjectURL(blob));
  for (const address of [blob, equipment?.address]) {
    const ask = address && equipment && (await inWorker(address, equipment.module, signal).catch(() => undefined));
    if (ask) return ask;
  }
  return inPage(signal);
}
