declare module "*.css" {
  const text: string;
  export default text;
}

/** A wasm module, as `pack` writes it. */
declare module "packed:*" {
  const text: string;
  export default text;
}

/** The text of dtlab-worker.js. */
declare module "worker:code" {
  const text: string;
  export default text;
}
