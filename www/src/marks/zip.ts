// Opens a zip so that one bad entry costs no other.

import { strFromU8, type UnzipFileInfo, unzipSync } from "fflate";

export interface Entry extends UnzipFileInfo {
  index: number;
}

/** The most entries and bytes that are unpacked at once. */
const BATCH = { entries: 500, bytes: 50_000_000 };
/** Finding a bad entry takes several passes over the zip, so one that is bad throughout is given up. */
const MOST_BAD = 100;

function unzip(zip: Uint8Array, wants: (entry: Entry) => boolean): Record<string, Uint8Array> {
  let index = 0;
  // macOS writes names in UTF-8 without saying so.
  return unzipSync(zip, { filter: (info) => wants({ ...info, index: index++ }), filenameDecoder: strFromU8 });
}

/** What is in a zip, with nothing unpacked. It throws if the zip cannot be read. */
export function entriesOf(zip: Uint8Array): Entry[] {
  const entries: Entry[] = [];
  unzip(zip, (entry) => entries.push(entry) < 0);
  return entries;
}

/** Entries come back by name, so two of one name never share a batch. */
function batchesOf(entries: Entry[]): Entry[][] {
  const batches: { entries: Entry[]; bytes: number }[] = [];
  const earliest = new Map<string, number>();
  let open = 0;
  for (const entry of entries) {
    const place = Math.max(open, earliest.get(entry.name) ?? 0);
    const batch = batches[place] ?? { entries: [], bytes: 0 };
    batches[place] = batch;
    batch.entries.push(entry);
    batch.bytes += entry.originalSize;
    earliest.set(entry.name, place + 1);
    if (batch.entries.length >= BATCH.entries || batch.bytes >= BATCH.bytes) open = place + 1;
  }
  return batches.map(({ entries }) => entries);
}

/** Yields the entries some at a time, each with its bytes if it could be unpacked. */
export function* unpack(zip: Uint8Array, entries: Entry[]): Generator<[Entry, Uint8Array | undefined][]> {
  let bad = 0;
  const open = (batch: Entry[]): [Entry, Uint8Array | undefined][] => {
    // Packing adds little to anything, so an entry that is much larger packed has a false size.
    const honest = batch.filter(({ size, originalSize }) => size <= 1.1 * originalSize + 1000);
    const wanted = new Set(honest.map(({ index }) => index));
    try {
      const files = bad < MOST_BAD ? unzip(zip, ({ index }) => wanted.has(index)) : {};
      return batch.map((entry) => [entry, files[entry.name]]);
    } catch {
      const half = batch.length >> 1;
      if (half > 0) return [...open(batch.slice(0, half)), ...open(batch.slice(half))];
      bad++;
      return batch.map((entry) => [entry, undefined]);
    }
  };
  for (const batch of batchesOf(entries)) yield open(batch);
}
