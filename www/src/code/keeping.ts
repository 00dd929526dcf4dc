// What stands under anything that a reader types in: its other versions, saving, erasing, and a word if it is not kept.

import { button, h, renderer, setText } from "../dom.ts";
import { workKeys } from "../storage.ts";
import { UNDER_ID } from "../work/owner.ts";
import { erase } from "../work/progress.ts";

/** The most characters of a version that are shown in the list. */
const PREVIEW = 600;

/** Says, while `isSaved` is false, that the browser is not keeping the work. */
export function unsavedNotice(save?: () => void): { element: HTMLElement; show(isSaved: boolean): void } {
  const element = h("div");
  const warning = "This browser is not keeping your work. Save it to a file, or copy it, before you leave.";
  const offer = save ? [h("div", { class: "row" }, button("Save to a file", save))] : [];
  const show = renderer(element, (isSaved: boolean) =>
    isSaved ? [] : [h("div", { class: "notice", role: "alert" }, warning, ...offer)],
  );
  return { element, show };
}

function erasureQuestion(student: string): string {
  const ids = student ? `That is the work under the id ${student}, or under none. ` : "";
  const others = !student && workKeys(UNDER_ID).length > 0 ? "Homework under every student’s id goes too. " : "";
  return `Erase all of your dtlab work from this browser, and not only what is on this page? ${ids}${others}This cannot be undone.`;
}

/** The button that erases, and the question that it asks first. They are apart, so a double click erases nothing. */
export function eraser(erased: () => void, student = (): string => ""): [ask: HTMLElement, question: HTMLElement] {
  const close = (): void => {
    question.hidden = true;
    ask.focus();
  };
  const confirm = (): void => {
    close();
    erase(student());
    erased();
  };
  const words = h("span");
  const cancel = button("Cancel", close);
  const question = h(
    "div",
    { class: "notice", hidden: true },
    words,
    h("div", { class: "row" }, cancel, button("Erase everything", confirm, { class: "warning" })),
  );
  const open = (): void => {
    setText(words, erasureQuestion(student()));
    question.hidden = false;
    cancel.focus();
  };
  const ask = button("Erase…", open, { title: "For a shared computer" });
  return [ask, question];
}

export interface Keeper {
  save(): void;
  /** Makes the version at this index of those last shown the current one. */
  bringBack(index: number): void;
  erased(): void;
  /** The id that the work is kept under. */
  student?(): string;
}

export class Keeping {
  readonly element: HTMLElement;
  readonly #summary = h("summary");
  readonly #details: HTMLElement;
  readonly #notice: ReturnType<typeof unsavedNotice>;
  readonly #showVersions: (texts: string[]) => void;

  constructor({ save, bringBack, erased, student }: Keeper) {
    const list = h("div", { class: "versions" });
    const [ask, question] = eraser(erased, student);
    const buttons = h("div", { class: "row" }, button("Save to a file", save), ask);
    this.#notice = unsavedNotice(save);
    this.#details = h("details", { hidden: true }, this.#summary, list, buttons, question);
    this.element = h("div", { class: "keeping" }, this.#details);
    this.#showVersions = renderer(list, (texts: string[]) =>
      texts.map((text, index) =>
        h(
          "div",
          {},
          h("pre", { class: "diff" }, text),
          button("Bring back", () => bringBack(index)),
        ),
      ),
    );
  }

  /** Belongs right under the box, where the reader is looking. */
  get notice(): HTMLElement {
    return this.#notice.element;
  }

  show({ hasWork, isSaved, versions }: { hasWork: boolean; isSaved: boolean; versions: string[] }): void {
    const count = versions.length;
    this.#details.hidden = !hasWork;
    setText(this.#summary, count > 0 ? `Your work, and ${count} other version${count > 1 ? "s" : ""}` : "Your work");
    this.#showVersions(versions.map((text) => (text.length > PREVIEW ? `${text.slice(0, PREVIEW)}…` : text)));
    this.#notice.show(isSaved);
  }
}
