// The fields, buttons and feedback of one exercise with one set of numbers.

import type { Exercise, ExerciseInfo, Mark } from "#code";
import { button, h } from "../dom.ts";
import { Choices } from "./choices.ts";
import type { Easel } from "./easel.ts";
import { Editor } from "./editor.ts";
import { type Edit, setField } from "./fields.ts";
import { markFields } from "./marking.ts";
import { paragraphs, withCode } from "./prose.ts";

export interface Handlers {
  edited(answers: string[], edit: Edit): void;
  checked(): void;
}

export interface Surroundings {
  easel: Easel;
  /** It is a teacher's, whose working is no list of steps. */
  isQuestion: boolean;
  showsWorking: boolean;
  /** What goes right under the fields, and what goes beside Check. */
  notices: HTMLElement[];
  buttons: HTMLElement[];
}

function showMark(element: HTMLElement, mark: Mark | undefined): void {
  element.replaceChildren(...(mark ? withCode(`${mark.correct ? "✓" : "✗"} ${mark.message}`) : []));
  element.className = `feedback ${mark?.correct ? "velocity" : "warning"}`;
}

export class ExerciseView {
  readonly info: ExerciseInfo;
  readonly elements: HTMLElement[];
  readonly #exercise: Exercise;
  readonly #easel: Easel;
  readonly #editor: Editor | undefined;
  readonly #fields: (Editor | Choices | HTMLInputElement)[];
  readonly #feedback: HTMLElement[];
  #isFilled = false;

  constructor(
    exercise: Exercise,
    { easel, isQuestion, showsWorking, notices, buttons }: Surroundings,
    handlers: Handlers,
  ) {
    const info = exercise.info();
    [this.info, this.#exercise, this.#easel] = [info, exercise, easel];
    const edited = (index: number, edit: Edit): void => {
      showMark(this.#feedback[index] as HTMLElement, undefined);
      handlers.edited(this.answers, edit);
    };
    const check = (): void => handlers.checked();
    const inputs = info.parts.map((_, index) =>
      h("input", { type: "text", id: `part-${index}`, autocomplete: "off", maxlength: 40 }),
    );
    this.#editor = info.starter === undefined ? undefined : new Editor("Your code", (edit) => edited(0, edit));
    const choices = info.choices.length > 0 ? new Choices(info.choices, () => edited(0, "typing")) : undefined;
    choices?.element.addEventListener("keydown", ({ key }) => key === "Enter" && check());
    const box = this.#editor ?? choices;
    this.#fields = box ? [box] : inputs;
    this.#feedback = this.#fields.map(() => h("p", { role: "status" }));

    const rows = info.parts.map(([label, unit], index) => {
      const [input, feedback] = [inputs[index] as HTMLElement, this.#feedback[index] as HTMLElement];
      input.addEventListener("input", (event) =>
        edited(index, (event as InputEvent).inputType === "insertFromPaste" ? "replacement" : "typing"),
      );
      input.addEventListener("keydown", ({ key }) => key === "Enter" && check());
      return h(
        "div",
        { class: "part" },
        h("label", { for: input.id }, label),
        input,
        h("span", { class: "unit" }, unit),
        feedback,
      );
    });
    this.#editor?.field.addEventListener(
      "keydown",
      ({ key, ctrlKey, metaKey }) => key === "Enter" && (ctrlKey || metaKey) && check(),
    );
    const steps = this.#editor
      ? h("pre", { class: "diff" }, ...info.working)
      : isQuestion
        ? h("div", {}, ...info.working.flatMap(paragraphs))
        : h("ol", {}, ...info.working.map((step) => h("li", {}, step)));
    const offer = this.#editor ? "Show a solution" : choices ? "Show the answer" : "Show the working";
    this.elements = [
      ...paragraphs(info.question),
      ...(box ? [box.element] : rows),
      ...notices,
      h("div", { class: "row" }, button("Check", check, { class: "action" }), ...buttons),
      ...(box ? this.#feedback : []),
      ...(this.#editor ? [easel.picture.element] : []),
      ...(showsWorking ? [h("details", {}, h("summary", {}, offer), steps)] : []),
    ];
  }

  get answers(): string[] {
    return this.#fields.map(({ value }) => value);
  }

  /** Fills in the fields, unless they hold these answers already. Returns whether it did. */
  fill(answers: string[]): boolean {
    const wanted = this.#fields.map((_, index) => answers[index] ?? this.info.starter ?? "");
    if (this.info.choices.length > 0) wanted[0] = this.#exercise.letter(wanted[0] ?? "") ?? "";
    if (JSON.stringify(wanted) === JSON.stringify(this.answers) && this.#isFilled) return false;
    this.#isFilled = true;
    for (const [index, field] of this.#fields.entries()) {
      if (field instanceof HTMLInputElement) setField(field, wanted[index] ?? "");
      else field.value = wanted[index] ?? "";
    }
    for (const feedback of this.#feedback) showMark(feedback, undefined);
    this.#draw();
    return true;
  }

  focus(): void {
    (this.#editor?.field ?? (this.#fields[0] as HTMLInputElement)).focus();
  }

  #draw(): void {
    const editor = this.#editor;
    if (editor)
      this.#easel.showSoon(
        () => this.#exercise.drawing(editor.value),
        "What the code does at 30, 60 and 144 fps, beside the target.",
      );
  }

  /** As `mark`, and it plays what the code does. */
  check(): boolean {
    const correct = this.mark();
    this.#draw();
    if (this.#editor) this.#easel.play();
    return correct;
  }

  /** Marks every part, and returns whether all are right. A part left for later gets no cross. */
  mark(): boolean {
    const { answers } = this;
    const { correct, marks } = markFields(this.#exercise, answers);
    const isBegun = answers.some((answer) => answer.trim());
    for (const [index, feedback] of this.#feedback.entries())
      showMark(feedback, isBegun && !answers[index]?.trim() ? undefined : marks[index]);
    return correct;
  }
}
