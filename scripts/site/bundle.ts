import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { type BuildOptions, build, type Plugin, transformSync } from "esbuild";
import { palette, type WidgetInfo, widgets } from "#figures";
import { pack } from "../../www/src/classic/packing.ts";
import type { Declaration } from "../../www/src/figure/element.ts";
import { type Module, wasmPath } from "./wasm.ts";

/** A file that starts with this is read as UTF-8, whatever its server or the page around it says. */
export const UTF8_MARK = "\ufeff";

/** For each role: a variable that a host may override as `--dt-name`, and a class that colours text. */
function paletteCss(scope: string): string {
  const variables = palette().map(
    ([name, light, dark]) => `--${name}: var(--dt-${name}, light-dark(${light}, ${dark}));`,
  );
  const classes = palette().map(([name]) => `.${name} { color: var(--${name}); }`);
  return `${scope} { ${variables.join("")} } ${classes.join("")}`;
}

export function minified(css: string): string {
  return transformSync(css, { loader: "css", minify: true }).code;
}

/** A page's style: the palette, and then these sheets from www/styles. */
export function pageStyle(...names: string[]): string {
  // A poster's labels are outlined in the colour behind them.
  const halos = palette().map(([name]) => `.poster text[data-halo="${name}"] { stroke: var(--${name}); }`);
  return minified(
    paletteCss(":root") + halos.join("") + names.map((name) => readFileSync(`www/styles/${name}.css`, "utf8")).join(""),
  );
}

const shadowStyles: Plugin = {
  name: "shadow styles",
  setup(build) {
    build.onLoad({ filter: /\.css$/ }, ({ path }) => {
      const colours = path.endsWith("base.css") ? paletteCss(":host > *") : "";
      return { contents: minified(colours + readFileSync(path, "utf8")), loader: "text" };
    });
  },
};

const packedWasm: Plugin = {
  name: "packed wasm",
  setup(build) {
    build.onResolve({ filter: /^packed:/ }, ({ path }) => ({ path: resolve(wasmPath(path.split(":")[1] as Module)) }));
    build.onLoad({ filter: /\.wasm$/ }, ({ path }) => ({
      contents: JSON.stringify(pack(readFileSync(path))),
      loader: "json",
    }));
  },
};

const workerText: Plugin = {
  name: "worker text",
  setup(build) {
    build.onResolve({ filter: /^worker:code$/ }, ({ path }) => ({ path, namespace: "worker" }));
    build.onLoad({ filter: /./, namespace: "worker" }, async () => ({ contents: await worker(), loader: "text" }));
  },
};

/** The script of the thread that checks a folder. */
export function worker(): Promise<string> {
  return bundle("www/src/code/survey-worker.ts");
}

function declaration({ tag, params, takesCode }: WidgetInfo): Declaration {
  return { tag, names: params.map(({ name }) => name), takesCode };
}

/** One script made of `entry` and all that it imports. */
export async function bundle(entry: string, format: BuildOptions["format"] = "iife"): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [entry],
    format,
    bundle: true,
    minify: true,
    charset: format === "iife" ? "utf8" : "ascii",
    write: false,
    target: "es2022",
    define: {
      FIGURES: JSON.stringify(widgets().map(declaration)),
      ROLES: JSON.stringify(palette().map(([name]) => name)),
    },
    plugins: [shadowStyles, packedWasm, workerText],
  });
  // Packed wasm may spell anything. esbuild has escaped the end of a script, but not the start of a comment.
  return outputFiles.map((file) => file.text.replaceAll("<!--", "<\\x21--")).join("");
}
