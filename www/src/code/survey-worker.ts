// dtlab-worker.js: one `Survey` on a thread of its own. It is sent the code module, and then calls.

import { initSync, Survey } from "#code";

export interface Call {
  method: string;
  values: unknown[];
}
/** There is one for each message, in order. */
export type Reply = { value: unknown } | { error: string; isTrap: boolean };

let survey: Survey;

function answer(message: WebAssembly.Module | Call): unknown {
  if ("method" in message) return Reflect.get(survey, message.method).apply(survey, message.values);
  initSync({ module: message });
  survey = new Survey();
  return undefined;
}

function reply(message: WebAssembly.Module | Call): Reply {
  try {
    return { value: answer(message) };
  } catch (error) {
    const isTrap = error instanceof WebAssembly.RuntimeError || error instanceof RangeError;
    return { error: (error as Error).message, isTrap };
  }
}

addEventListener("message", ({ data }) => postMessage(reply(data)));
addEventListener("messageerror", () => postMessage({ error: "The code module did not arrive.", isTrap: true }));
