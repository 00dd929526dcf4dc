import { h } from "./dom.ts";

export function download(name: string, type: string, contents: BlobPart): void {
  const href = URL.createObjectURL(new Blob([contents], { type }));
  h("a", { href, download: name }).click();
  // Some browsers have not yet begun to read it when the click returns.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
