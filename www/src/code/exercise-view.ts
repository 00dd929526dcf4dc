// The fields, buttons and feedback of one exercise with one set of numbers.

import type { Exercise, ExerciseInfo, Language } from "#code";
import { button, h } from "../dom.ts";
import type { Attempt } from "../work/answers.ts";
import { Choices } from "./choices.ts";
import { CodeBox } from "./code-box.ts";
import type { Easel } from "./easel.ts";
import { showMark } from "./feedback.ts";
import { type Edit, setField } from "./fields.ts";
import { markFields } from "./marking.ts";
import { paragraphs } from "./prose.ts";

export interface Handlers {
  edited(edit: Edit): void;
  checked(): void;
  /** The reader has chosen in this exercise's own menu. */
  picked(language: Language): void;
}

export interface Surroundings {
  easel: Easel;
  /** It is a teacher's, whose working is no list of steps. */
  isQuestion: boolean;
  showsWorking: boolean;
  /** The language that the page or the reader has asked for, if either has. */
  preferred(): Language | undefined;
  /** What goes right under the fields, and what goes beside Check. */
  notices: HTMLElement[];
  buttons: HTMLElement[];
}

/** What the fields hold. */
export type Typed = Omit<Attempt, "seed">;

export class ExerciseView {
  readonly info: ExerciseInfo;
  readonly elements: HTMLElement[];
  readonly #exercise: Exercise;
  /** The one field of an exercise that is answered in code. */
  readonly code: CodeBox | undefined;
  readonly #fields: (Choices | HTMLInputElement)[];
  readonly #feedback: HTMLElement[];
  #isFilled = false;

  constructor(
    exercise: Exercise,
    { easel, isQuestion, showsWorking, preferred, notices, buttons }: Surroundings,
    handlers: Handlers,
  ) {
    const info = exercise.info();
    const task = exercise.task();
    const code = task && new CodeBox(task, easel, preferred, handlers);
    [this.info, this.#exercise, this.code] = [info, exercise, code];
    const edited = (index: number, edit: Edit): void => {
      showMark(this.#feedback[index] as HTMLElement, undefined);
      handlers.edited(edit);
    };
    const check = (): void => handlers.checked();
    const inputs = info.parts.map((_, index) =>
      h("input", { type: "text", id: `part-${index}`, autocomplete: "off", maxlength: 40 }),
    );
    const choices = info.choices.length > 0 ? new Choices(info.choices, () => edited(0, "typing")) : undefined;
    choices?.element.addEventListener("keydown", ({ key }) => key === "Enter" && check());
    this.#fields = choices ? [choices] : inputs;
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
    const steps = isQuestion
      ? h("div", {}, ...info.working.flatMap(paragraphs))
      : h("ol", {}, ...info.working.map((step) => h("li", {}, step)));
    const offer = code ? "Show a solution" : choices ? "Show the answer" : "Show the working";
    this.elements = [
      ...paragraphs(info.question),
      ...(code?.above ?? (choices ? [choices.element] : rows)),
      ...notices,
      h("div", { class: "row" }, button("Check", check, { class: "action" }), ...buttons, ...(code?.controls ?? [])),
      ...(code?.below ?? (choices ? this.#feedback : [])),
      ...(showsWorking ? [h("details", {}, h("summary", {}, offer), code?.solution ?? steps)] : []),
    ];
  }

  get typed(): Typed {
    return this.code?.typed ?? { answers: this.#fields.map(({ value }) => value) };
  }

  /** Fills in the fields, unless they hold these answers already. Returns whether it did. */
  fill({ answers, language }: Typed): boolean {
    if (this.code) return this.code.fill(answers[0], language);
    const wanted = this.#fields.map((_, index) => answers[index] ?? "");
    if (this.info.choices.length > 0) wanted[0] = this.#exercise.letter(wanted[0] ?? "") ?? "";
    if (JSON.stringify(wanted) === JSON.stringify(this.typed.answers) && this.#isFilled) return false;
    this.#isFilled = true;
    for (const [index, field] of this.#fields.entries()) {
      if (field instanceof HTMLInputElement) setField(field, wanted[index] ?? "");
      else field.value = wanted[index] ?? "";
    }
    for (const feedback of this.#feedback) showMark(feedback, undefined);
    return true;
  }

  focus(): void {
    (this.code ?? this.#fields[0])?.focus();
  }

  /** As `mark`, and it plays what any code does. */
  check(): boolean {
    return this.code?.check() ?? this.mark();
  }

  /**
   * Marks every part, and returns whether all are right. A part left for later gets no cross.
   * Nor does the code of an exercise that `isSolved`, which may have been marked by other rules.
   */
  mark(isSolved = false): boolean {
    if (this.code) return this.code.mark(isSolved);
    const { answers } = this.typed;
    const { correct, marks } = markFields(this.#exercise, answers);
    const isBegun = answers.some((answer) => answer.trim());
    for (const [index, feedback] of this.#feedback.entries())
      showMark(feedback, isBegun && !answers[index]?.trim() ? undefined : marks[index]);
    return correct;
  }
}
