// <dt-progress>: the score, and buttons to save, load, clear and erase it.

import { exercises } from "#code";
import { button, h, setText } from "../dom.ts";
import { isSaved, watch } from "../storage.ts";
import { LARGEST_FILE, TOO_LARGE } from "../work/file.ts";
import { pageOwner, studentId } from "../work/owner.ts";
import { clear, exercisePrefix, type Loaded, lastAction, loadFile, saveToFile, score, undo } from "../work/progress.ts";
import { eraser, unsavedNotice } from "./keeping.ts";
import { panel } from "./panel.ts";

function account({ count, damaged, doubled }: Loaded): string {
  const titles = new Map(exercises());
  const list = (ids: string[]): string => ids.map((id) => `“${titles.get(id) ?? id}”`).join(", ");
  return [
    `Loaded. Exercises in the file: ${count + damaged.length}.`,
    doubled.length > 0 && `You had another answer to ${list(doubled)}. Both are kept there, under “Your work”.`,
    damaged.length > 0 && `The file’s entry for ${list(damaged)} is damaged, and was left out.`,
  ]
    .filter(Boolean)
    .join(" ");
}

export function progressClass(): CustomElementConstructor {
  return class extends HTMLElement {
    readonly #score = h("b");
    readonly #message = h("p", { class: "feedback", role: "status" });
    readonly #notice = unsavedNotice();
    readonly #file = h("input", { type: "file", accept: ".json,application/json", hidden: true });
    readonly #clear = button("Clear", () => this.#do(clear, "Cleared."));
    readonly #undo = button("Undo", () => this.#do(undo, "Undone."), { hidden: true });
    #connection: AbortController | undefined;

    constructor() {
      super();
      const [ask, question] = eraser(
        () => setText(this.#message, "Erased. This browser holds none of your work."),
        () => studentId(pageOwner().student ?? ""),
      );
      const buttons = [button("Save to a file", () => saveToFile()), button("Load a file", () => this.#file.click())];
      const element = panel(this, "exercise");
      element.ariaLabel = "Your progress";
      element.append(
        h("p", { class: "title" }, this.#score),
        h("div", { class: "row" }, ...buttons, this.#clear, ask, this.#undo),
        question,
        this.#file,
        this.#message,
        this.#notice.element,
      );
      this.#file.addEventListener("change", () => this.#load());
    }

    connectedCallback(): void {
      this.#connection = new AbortController();
      const { signal } = this.#connection;
      watch("", () => this.#show(), signal);
      addEventListener("dt-progress", () => this.#show(), { signal });
      this.#show();
    }

    disconnectedCallback(): void {
      this.#connection?.abort();
    }

    #show(): void {
      const [{ solved, total }, action] = [score(), lastAction()];
      setText(this.#score, `${solved} of ${total} exercises solved`);
      if (!action && this.#undo.matches(":focus")) this.#clear.focus();
      this.#undo.hidden = !action;
      setText(this.#undo, action === "load" ? "Undo Load" : "Undo Clear");
      this.#notice.show(isSaved(exercisePrefix()));
    }

    #do(act: () => void, message: string): void {
      act();
      setText(this.#message, message);
    }

    async #load(): Promise<void> {
      const [file] = this.#file.files ?? [];
      if (!file) return;
      try {
        if (file.size > LARGEST_FILE) throw new Error(TOO_LARGE);
        setText(this.#message, account(loadFile(await file.text())));
      } catch (error) {
        setText(this.#message, `${file.name}: ${(error as Error).message}`);
      }
      this.#file.value = "";
    }
  };
}
