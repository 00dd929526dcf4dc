// dtlab-code.js

import wasm from "packed:code";
import { initSync } from "#code";
import * as api from "../code/api.ts";
import { CODE_ELEMENTS, defineCodeElements } from "../code/define.ts";
import { equipWorkers } from "../code/survey.ts";
import { unpack } from "./packing.ts";
import { publish } from "./publish.ts";

publish({ ...api }, Object.keys(CODE_ELEMENTS), () => {
  const module = new WebAssembly.Module(unpack(wasm));
  initSync({ module });
  const address = (document.currentScript as HTMLScriptElement | null)?.src;
  equipWorkers(module, address ? address.replace(/[^/]*([?#].*)?$/, "dtlab-worker.js") : undefined);
  defineCodeElements();
});
