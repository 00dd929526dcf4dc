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

async function collect(entry: FileSystemEntry, files: FileSystemFileEntry[]): Promise<void> {
  if (entry.isFile) files.push(entry as FileSystemFileEntry);
  if (files.length > MOST_FILES) throw new Error(TOO_MANY);
  if (!entry.isDirectory) return;
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const next = (): Promise<FileSystemEntry[]> => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  for (let some = await next(); some.length > 0; some = await next())
    for (const inner of some) await collect(inner, files);
}

async function dropped(items: (FileSystemEntry | File)[]): Promise<Picked[]> {
  const entries: FileSystemFileEntry[] = [];
  for (const item of items) if (!(item instanceof File)) await collect(item, entries);
  // One that cannot be opened is named as empty, and the rest are still marked.
  const open = (entry: FileSystemFileEntry): Promise<File> =>
    new Promise((resolve) => entry.file(resolve, () => resolve(new File([], entry.name))));
  const inFolders = await Promise.all(entries.map(async (entry) => picked(await open(entry), entry.fullPath.slice(1))));
  return [...items.filter((item) => item instanceof File).map((file) => picked(file)), ...inFolders];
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
  heed("drop", ({ items }) => {
    const each = [...items].map((item) => [item.webkitGetAsEntry(), item.getAsFile()] as const);
    take(
      dropped(each.flatMap(([entry, file]) => (entry?.isDirectory ? entry : (file ?? [])) as File | FileSystemEntry)),
    );
  });
}
