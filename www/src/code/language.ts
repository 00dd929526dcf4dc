// The reader's choice of language, under the names that `check` gives them, and a menu for it.

import { type Language, languages } from "#code";
import { menu } from "../dom.ts";
import { chooseListing, chosenListing, listingName, onChoice } from "../language.ts";

export const DEFAULT_LANGUAGE: Language = "javascript";

/** The language that `name` stands for, in any letter case. */
export function languageNamed(name: string | null | undefined): Language | undefined {
  const wanted = name?.trim().toLowerCase();
  return languages()
    .map(([language]) => language as Language)
    .find((language) => language === wanted || listingName(language) === wanted);
}

/** What the reader has chosen, on this visit or an earlier one. */
export function chosenLanguage(): Language | undefined {
  return languageNamed(chosenListing());
}

export function chooseLanguage(language: Language): void {
  chooseListing(listingName(language));
}

/** Calls `listener` each time that the reader chooses a language anywhere on the page, until `signal` aborts. */
export function onLanguage(listener: (language: Language) => void, signal: AbortSignal): void {
  onChoice(() => listener(chosenLanguage() ?? DEFAULT_LANGUAGE), signal);
}

/** A menu that chooses for the whole page. Its owner listens with `onLanguage`, and keeps its `value` true. */
export function languageMenu(): HTMLSelectElement {
  const select = menu("Language", languages());
  select.value = chosenLanguage() ?? DEFAULT_LANGUAGE;
  select.addEventListener("change", () => chooseLanguage(select.value as Language));
  return select;
}
