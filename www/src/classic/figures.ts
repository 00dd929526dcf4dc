// dtlab-figures.js

import wasm from "packed:figures";
import { initSync } from "#figures";
import * as api from "../figure/api.ts";
import { defineFigures, figureTags } from "../figure/define.ts";
import { unpack } from "./packing.ts";
import { publish } from "./publish.ts";

publish({ ...api }, figureTags(), () => {
  initSync({ module: unpack(wasm) });
  defineFigures();
});
