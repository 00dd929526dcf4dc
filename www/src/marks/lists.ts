// How the marks page sorts, groups and shortens what students wrote.

/** As a person would sort them, with s9 before s10. */
export const byText: (one: string, other: string) => number = new Intl.Collator(undefined, { numeric: true }).compare;

export type Group<Item> = [Item, ...Item[]];

export function grouped<Item>(items: Item[], keyOf: (item: Item) => string): Group<Item>[] {
  return [...Map.groupBy(items, keyOf).values()] as Group<Item>[];
}

/** The first few, and how many more there are. */
export function some(texts: string[], most = 3): string {
  return texts.slice(0, most).join(", ") + (texts.length > most ? ` and ${texts.length - most} more` : "");
}

/** The name of every wrong number that is no known mistake. */
export const ANOTHER_NUMBER = "Some other number.";

/** Code without its layout, by which two answers are the same. */
export function squeezed(code: string): string {
  return code.replace(/\s+/g, "");
}

/** Other people's text, at a length that is quick to search and to lay out. */
export function cut(text: string, most = 5000): string {
  return text.length > most ? `${text.slice(0, most)}…` : text;
}
