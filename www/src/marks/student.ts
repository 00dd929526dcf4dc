// One student's answers, beside the numbers that they were given.

import type { Posed } from "../code/marking.ts";
import { paragraphs, withCode } from "../code/prose.ts";
import { byId, h, setText } from "../dom.ts";
import { letterOf } from "../lesson/carrying.ts";
import type { Grade } from "./grading.ts";
import { cut } from "./lists.ts";
import type { Marker } from "./marker.ts";
import { folded, STATES, savedAt } from "./parts.ts";
import { answersTo, type Row } from "./register.ts";

/** What they typed or chose in each field, and what was right. */
function fields({ parts, choices, key }: Posed, answers: string[], { state, marks }: Grade): HTMLElement {
  const worded = (answer: string): string => {
    const choice = choices.find((_, index) => letterOf(index) === answer);
    return choice === undefined ? cut(answer, 200) : `${answer}: ${choice}`;
  };
  const isSeveral = parts.length > 1;
  const lines = key.map((right, index) => {
    const [[label, unit] = ["", ""], answer = "", mark] = [parts[index], answers[index], marks[index]];
    const isRight = state === "right" || mark?.correct;
    const remark =
      mark && !isRight && (answer.trim() || choices.length > 0) ? [h("small", {}, ...withCode(mark.message))] : [];
    return h(
      "tr",
      {},
      ...(isSeveral ? [h("th", { scope: "row" }, label)] : []),
      h("td", { class: isRight ? "right" : "wrong" }, ...withCode(worded(answer)), ...remark),
      h("td", {}, ...withCode(`${worded(right)} ${unit}`)),
    );
  });
  const head = h(
    "tr",
    {},
    ...(isSeveral ? [h("td")] : []),
    h("th", { scope: "col" }, "Their answer"),
    h("th", { scope: "col" }, "The key"),
  );
  return h("table", { class: isSeveral && "several" }, head, ...lines);
}

function code({ key }: Posed, [answer = ""]: string[], { state, marks }: Grade): HTMLElement[] {
  return [
    ...(state === "blank" ? [] : [h("pre", {}, cut(answer, 20_000))]),
    ...marks.map(({ message }) => h("p", { class: "wrong" }, ...withCode(cut(message)))),
    folded(["A solution"], () => [h("pre", {}, key[0] ?? "")]),
  ];
}

async function answer(marker: Marker, row: Row, index: number): Promise<HTMLElement> {
  const [{ task, title, kind }, grade] = [marker.columns[index] as Marker["columns"][0], row.grades[index] as Grade];
  const heading = h("h3", {}, title, h("span", { class: grade.state }, STATES[grade.state].join(" ")));
  const body = (posed: Posed): HTMLElement[] => [
    ...paragraphs(posed.question),
    ...[(kind === "code" ? code : fields)(posed, answersTo(row, task.name), grade)].flat(),
  ];
  const without = (error: Error): HTMLElement[] => [
    h("pre", {}, cut(answersTo(row, task.name).join("\n"))),
    h("p", { class: "wrong" }, error.message),
  ];
  return h("section", {}, heading, ...(await marker.pose(task, row.submission).then(body, without)));
}

export class StudentDialog {
  readonly #dialog = byId<HTMLDialogElement>("student");
  readonly #steps = [byId<HTMLButtonElement>("previous"), byId<HTMLButtonElement>("next")];
  /** Counts the showings, so that one which is overtaken gives up. */
  #turn = 0;

  constructor() {
    byId("close").addEventListener("click", () => this.#dialog.close());
    // The second click of a double click lands on the backdrop that the first one brought.
    this.#dialog.addEventListener(
      "click",
      ({ target, detail }) => target === this.#dialog && detail < 2 && this.#dialog.close(),
    );
  }

  close(): void {
    this.#turn++;
    this.#dialog.close();
  }

  /** Previous and Next go through `rows`, and stay at `task`. */
  async show(marker: Marker, rows: Row[], row: Row, task?: number): Promise<void> {
    const [turn, wasOpen] = [++this.#turn, this.#dialog.open];
    const sections: HTMLElement[] = [];
    for (const index of marker.columns.keys()) if (turn === this.#turn) sections.push(await answer(marker, row, index));
    if (turn !== this.#turn || (wasOpen && !this.#dialog.open)) return;
    const { id, name, total, percent, hasPassed, notes, submission } = row;
    setText(byId("student-id"), name ? `${id} · ${name}` : id);
    byId("answers").replaceChildren(
      h(
        "p",
        {},
        h(
          "b",
          {},
          `${total} of ${sections.length} right: ${percent}%, ${hasPassed ? "a pass" : "below the pass mark"}.`,
        ),
      ),
      h("p", { class: "muted" }, `${submission.path}, ${savedAt(submission.handIn.saved)}`),
      ...notes.map((note) => h("p", { class: "note" }, note)),
      ...sections,
    );
    for (const [side, step] of this.#steps.entries()) {
      const neighbour = rows.includes(row) ? rows[rows.indexOf(row) + 2 * side - 1] : undefined;
      // A disabled button would drop the focus.
      step.ariaDisabled = String(!neighbour);
      step.onclick = () => neighbour && this.show(marker, rows, neighbour, task);
    }
    if (!this.#dialog.open) this.#dialog.showModal();
    byId("answers").scrollTop = task === undefined ? 0 : (sections[task]?.offsetTop ?? 0);
  }
}
