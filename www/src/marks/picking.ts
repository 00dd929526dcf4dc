// Files as a teacher brings them: chosen, or dropped on the page, by themselves or in folders.

import { MOST_FILES, TOO_MANY } from "./limits.ts";
import type { Picked } from "./reading.ts";

function picked(file: File, path = file.webkitRelativePath || file.name): Picked {
  return { path: path.normalize(), file };
}

/** The input is emptied, so that choosing the same file again is noticed. */
export function onChosen(input: HTMLInputElement, take: (files: Picked[]) => void): void {
  input.addEventListener("change", () => {
    const files = [...(input.files ?? [])].map((file) => picked(file));
    input.value = "";
    if (files.length > 0) take(files);
  });
}

/** A file in a dropped folder, which is opened only once all have been counted. */
type Listed = [path: string, open: () => Promise<File>];

async function* inHandle(handle: FileSystemHandle, path = handle.name): AsyncGenerator<Listed> {
  if (handle instanceof FileSystemFileHandle) yield [path, () => handle.getFile()];
  else
    for await (const inner of (handle as FileSystemDirectoryHandle).values())
      yield* inHandle(inner, `${path}/${inner.name}`);
}

async function* inEntry(entry: FileSystemEntry): AsyncGenerator<Listed> {
  if (entry.isFile) {
    yield [
      entry.fullPath.slice(1),
      () => new Promise((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject)),
    ];
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const next = (): Promise<FileSystemEntry[]> => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  for (let some = await next(); some.length > 0; some = await next()) for (const inner of some) yield* inEntry(inner);
}

/** Chromium cannot list an entry on a page that is open from disk, and other browsers have no handles. */
async function listing(
  item: DataTransferItem & { getAsFileSystemHandle?(): Promise<FileSystemHandle> },
): Promise<AsyncIterable<Listed> | Listed[]> {
  const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
  if (!entry?.isDirectory) return file ? [[file.name, async () => file]] : [];
  const handle = await item.getAsFileSystemHandle?.();
  return handle ? inHandle(handle) : inEntry(entry);
}

async function dropped(items: DataTransferItem[]): Promise<Picked[]> {
  const all: Listed[] = [];
  for (const files of await Promise.all(items.map(listing)))
    for await (const file of files) if (all.push(file) > MOST_FILES) throw new Error(TOO_MANY);
  // One that cannot be opened is named as empty, and the rest are still marked.
  return Promise.all(all.map(async ([path, open]) => picked(await open().catch(() => new File([], path)), path)));
}

/** The whole page takes a drop, since one that missed would open the file in its place. */
export function onDrop(take: (files: Promise<Picked[]>) => void): void {
  const heed = (type: "dragover" | "dragleave" | "drop", act?: (data: DataTransfer) => void): void =>
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      document.body.classList.toggle("dragging", type === "dragover");
      act?.(event.dataTransfer);
    });
  heed("dragover");
  heed("dragleave");
  heed("drop", ({ items }) => take(dropped([...items])));
}
