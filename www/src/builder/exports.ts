// The last part of the builder: what stands in the way of handing the lesson out, and the four files.

import { button, byId, h, renderer, setText } from "../dom.ts";
import { download } from "../download.ts";
import { isFigure, type Lesson, readLesson, writeLesson } from "../lesson/format.ts";
import { counted, fileName } from "../lesson/names.ts";
import type { Draft } from "../lesson/shelf.ts";
import { tasksOf } from "../lesson/tasks.ts";
import { scormPackage } from "../scorm/package.ts";
import { canSuspend } from "../scorm/suspended.ts";
import { studentId } from "../work/owner.ts";
import { captionOf } from "./blanks.ts";
import type { Review } from "./review.ts";
import { studentPage } from "./student-page.ts";
import { MOST_SHEETS, worksheet } from "./worksheet.ts";

/** `place` is the key of a block, or the id of a field. */
export interface Problem {
  place: string;
  where: string;
  message: string;
}

type File = [ending: string, type: string, contents: BlobPart];

function scorm(lesson: Lesson): File {
  const tasks = tasksOf(lesson);
  if (tasks.length === 0) throw new Error("A platform needs something to score, so add an exercise or a question.");
  if (!canSuspend(tasks.map(({ name }) => [name, 0])))
    throw new Error(
      "SCORM 1.2 has too little room to say which of so many are solved. Split the lesson, or shorten their names.",
    );
  return ["-scorm.zip", "application/zip", scormPackage(lesson, studentPage(lesson, "scorm"))];
}

function sheets(lesson: Lesson): File {
  const listed = byId<HTMLTextAreaElement>("sheets")
    .value.split(/[\n,;\t]/)
    .map((id) => id.trim())
    .filter(studentId);
  const ids = [...Map.groupBy(listed, studentId).values()].map(([first]) => first as string);
  if (ids.length > MOST_SHEETS)
    throw new Error(`A worksheet may have ${MOST_SHEETS} sheets, and there are ${ids.length} ids.`);
  return ["-worksheet.html", "text/html", worksheet(lesson, ids)];
}

const MAKERS: Record<string, (lesson: Lesson) => File> = {
  page: (lesson) => [".html", "text/html", studentPage(lesson, "page")],
  scorm,
  worksheet: sheets,
};

/** Starts the buttons, and returns a function to call whenever the lesson has changed. */
export function startExports(
  visit: (place: string) => void,
): (draft: Draft, review: Review, others: Problem[]) => void {
  let current: { draft: Draft; problems: Problem[] };
  let savedText = "";
  const taken = byId("taken");

  const take = (kind: string): string => {
    const text = writeLesson(current.draft);
    const make = MAKERS[kind];
    if (make && current.problems.length > 0) {
      byId("problems").querySelector("button")?.focus();
      throw new Error("Nothing was saved. Mend what is listed above first.");
    }
    // Students get just what the marks page will read.
    const [ending, type, contents] = make?.(readLesson(text)) ?? [".md", "text/markdown", text];
    const name = fileName(current.draft.title, ending);
    download(name, type, contents);
    if (!make) savedText = text;
    return `Saved as ${name}.${kind === "page" && savedText !== text ? " Save the lesson’s text too, since you will mark with it." : ""}`;
  };
  for (const way of byId("exports").querySelectorAll<HTMLButtonElement>(".ways button")) {
    way.addEventListener("click", () => {
      way.after(taken);
      try {
        Object.assign(taken, { className: "", textContent: take(way.value) });
      } catch (error) {
        Object.assign(taken, { className: "warning", textContent: (error as Error).message });
      }
    });
  }

  const showProblems = renderer(byId("problems"), (problems: Problem[]) => {
    const items = problems.map(({ place, where, message }) =>
      h(
        "li",
        {},
        button(where, () => visit(place), { class: "quiet" }),
        ` ${message}`,
      ),
    );
    return items.length > 0 ? [h("b", {}, "To mend before students get it"), h("ul", {}, ...items)] : [];
  });
  return (draft, review, others) => {
    const ofBlocks = draft.blocks.flatMap((block, index) => {
      const message = review.problemOf(block);
      return message
        ? [{ place: block.key, where: `Block ${index + 1}, ${captionOf(block)[0].toLowerCase()}:`, message }]
        : [];
    });
    current = { draft, problems: [...others, ...ofBlocks] };
    showProblems(current.problems);
    const solutions = draft.showsSolutions ? "Students may see the solutions." : "Solutions are withheld.";
    setText(
      byId("summary"),
      `${counted(draft.blocks.filter(isFigure).length, "figure")}, and ${counted(review.tasks.length, "mark")} to earn. ${solutions}`,
    );
    setText(taken, "");
    byId<HTMLAnchorElement>("to-marks").href = `marks.html#${draft.id}`;
  };
}
