// Listings with a tab for each language, which follow the reader's one choice.

import { chooseListing, chosenListing, onChoice } from "../language.ts";

export function startLanguages(): void {
  const buttons = document.querySelectorAll<HTMLButtonElement>(".listing button");
  const names = [...buttons].map(({ value }) => value);
  const follow = (): void => {
    const shown = [chosenListing(), "javascript", names[0]].find((name) => name && names.includes(name));
    document.documentElement.dataset.language = shown ?? "";
    for (const button of buttons) button.ariaPressed = String(button.value === shown);
  };
  for (const button of buttons) button.addEventListener("click", () => chooseListing(button.value));
  onChoice(follow);
  follow();
}
