// A question's choices, as one field whose value is the chosen letter.

import { h } from "../dom.ts";
import { letterOf } from "../lesson/carrying.ts";
import { withCode } from "./prose.ts";

export class Choices {
  readonly element: HTMLElement;
  readonly #radios: HTMLInputElement[] = [];

  constructor(texts: string[], chosen: () => void) {
    const labels = texts.map((text, index) => {
      const radio = h("input", { type: "radio", name: "choice", value: letterOf(index) });
      this.#radios.push(radio);
      return h("label", {}, radio, h("b", {}, radio.value), " ", h("span", {}, ...withCode(text)));
    });
    this.element = h("div", { class: "choices", role: "radiogroup", "aria-label": "Choices" }, ...labels);
    this.element.addEventListener("change", chosen);
  }

  get value(): string {
    return this.#radios.find(({ checked }) => checked)?.value ?? "";
  }

  set value(letter: string) {
    for (const radio of this.#radios) radio.checked = radio.value === letter;
  }

  focus(): void {
    (this.#radios.find(({ checked }) => checked) ?? this.#radios[0])?.focus();
  }
}
