// The files that do not count, each with its reason and what the teacher can do about it.

import { h } from "../dom.ts";
import { differences } from "../lesson/carrying.ts";
import { counted } from "../lesson/names.ts";
import { cut } from "./lists.ts";
import type { Marker } from "./marker.ts";
import { savedAt } from "./parts.ts";
import type { Pile } from "./pile.ts";
import type { Row } from "./register.ts";

export interface Leftover {
  path: string;
  message: string;
  detail?: string;
  offer?: [label: string, act: () => void];
}

function repeats(rows: Row[], pile: Pile): Leftover[] {
  return rows.flatMap(({ id, files, submission: counts, total: countedTotal }) =>
    files
      .filter(({ submission }) => submission !== counts)
      .map(({ submission, total }): Leftover => {
        const [here, there] = [submission, counts].map(({ handIn }) => savedAt(handIn.saved));
        return {
          path: submission.path,
          message: `It repeats the id ${id}, and has ${total} right, ${here}.`,
          detail: `The one that counts has ${countedTotal} right, ${there}: ${cut(counts.path, 400)}`,
          offer: ["Count this one instead", () => pile.chosen.set(submission.id, submission)],
        };
      }),
  );
}

/** A teacher who made the lesson again has another lesson that asks the same, and may mark its hand-ins. */
function strangers(pile: Pile, marker: Marker): Leftover[] {
  const { lesson, tasks } = marker;
  return pile.byLesson().flatMap((group) => {
    const { handIn } = group[0];
    if (handIn.lesson === lesson.id || pile.admitted.has(handIn.lesson)) return [];
    const { changed, added } = differences(marker.workOf(group[0]), tasks);
    const isAlike = changed.length + added.length === 0 && handIn.work.size === tasks.length;
    const label = group.length > 1 ? `Mark all ${counted(group.length, "such file")} anyway` : "Mark it anyway";
    const offer: Leftover["offer"] = isAlike ? [label, () => pile.admitted.add(handIn.lesson)] : undefined;
    const which = handIn.title === lesson.title ? "of the same title" : `“${cut(handIn.title, 200)}”`;
    const message = `It is for another lesson, ${which}${isAlike ? ", which asks the same" : ""}.`;
    return group.map(({ path }, index) => ({ path, message, offer: index === 0 ? offer : undefined }));
  });
}

export function leftovers(pile: Pile, marker: Marker | undefined, rows: Row[]): Leftover[] {
  return [...(marker ? strangers(pile, marker) : []), ...pile.problems, ...repeats(rows, pile)];
}

export function leftoverItem({ path, message, detail = "", offer }: Leftover, changed: () => void): HTMLElement {
  const take = h("button", { type: "button" }, offer?.[0] ?? "");
  take.addEventListener("click", (event) => {
    // The second click of a double click would land on the button that undoes the first.
    if (event.detail > 1) return;
    offer?.[1]();
    changed();
  });
  return h(
    "li",
    {},
    h("div", {}, h("b", {}, cut(path, 400)), " ", message, " ", h("small", {}, detail)),
    ...(offer ? [take] : []),
  );
}
