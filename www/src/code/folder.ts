// What a reader has chosen or dropped, as a list of paths. No file is read here but those that say what to ignore.

import { type Ask, pacer } from "./survey.ts";

export interface Entry {
  /** From the top of the folder. */
  path: string;
  open(): Promise<File>;
}

export interface Folder {
  /** Empty for loose files. */
  name: string;
  /** Lists it, and hands the survey its ignore files. `onCount` hears how many files have been found so far. */
  list(ask: Ask, signal: AbortSignal, onCount: (count: number) => void): Promise<Entry[]>;
}

/** UTF-8, or UTF-16 if it has a byte order mark, which `file.text()` would not notice. */
export function textOf(file: File): Promise<string> {
  const reader = new FileReader();
  return new Promise((resolve, reject) => {
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file, "utf-8");
  });
}

async function takeRules(entries: Entry[], names: string[], ask: Ask): Promise<void> {
  for (const { path, open } of entries.filter(({ path }) => names.includes(path.slice(path.lastIndexOf("/") + 1)))) {
    const text = await open()
      .then(textOf)
      .catch(() => undefined);
    await (text === undefined ? ask("fail", path) : ask("ignore", path, text));
  }
}

/** Files from a picker, which has listed a folder already. The folder's own name is no part of their paths. */
export function chosenFolder(files: File[]): Folder {
  const name = files[0]?.webkitRelativePath.split("/")[0] ?? "";
  const list: Folder["list"] = async (ask, signal, onCount) => {
    const [entries, pace] = [[] as Entry[], pacer(signal)];
    for (const file of files) {
      entries.push({ path: name ? file.webkitRelativePath.slice(name.length + 1) : file.name, open: async () => file });
      onCount(entries.length);
      await pace();
    }
    await takeRules(entries, await ask("ignoreFiles"), ask);
    return entries;
  };
  return { name, list };
}

async function childrenOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const [reader, children] = [folder.createReader(), [] as FileSystemEntry[]];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return children;
    children.push(...batch);
  }
}

/** Dropped files and folders. What is ignored is never entered, since `Library` or `node_modules` may be most of it. */
export function droppedFolder(dropped: FileSystemEntry[]): Folder {
  const [only] = dropped.length === 1 && dropped[0]?.isDirectory ? (dropped as FileSystemDirectoryEntry[]) : [];
  const list: Folder["list"] = async (ask, _, onCount) => {
    const [entries, names] = [[] as Entry[], await ask("ignoreFiles")];
    const visit = async (children: FileSystemEntry[], prefix: string): Promise<void> => {
      const files = (children.filter(({ isFile }) => isFile) as FileSystemFileEntry[]).map((child) => ({
        path: prefix + child.name,
        open: () => new Promise<File>((resolve, reject) => child.file(resolve, reject)),
      }));
      await takeRules(files, names, ask);
      for (const file of files) entries.push(file);
      onCount(entries.length);
      const folders = new Map(children.filter((it) => it.isDirectory).map((child) => [prefix + child.name, child]));
      for (const path of await ask("entered", [...folders.keys()])) {
        const inside = await childrenOf(folders.get(path) as FileSystemDirectoryEntry).catch(() => undefined);
        await (inside ? visit(inside, `${path}/`) : ask("fail", `${path}/`));
      }
    };
    const refuse = (): never => {
      throw new Error("The browser would not list this folder. Try choosing it instead.");
    };
    await visit(only ? await childrenOf(only).catch(refuse) : dropped, "");
    return entries;
  };
  return { name: only?.name ?? "", list };
}
