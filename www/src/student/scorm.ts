// A lesson in a SCORM package. Opened outside a platform, it is the lesson as one HTML file.

import { letterOf, placeOf } from "../lesson/carrying.ts";
import { findPlatform, join } from "../scorm/joining.ts";
import type { Syllabus } from "../scorm/session.ts";
import type { Work } from "../work/answers.ts";
import { Desk } from "./desk.ts";
import { hasAnswer } from "./handing-in.ts";
import { about, type Shown, showLesson, whenReady } from "./lesson.ts";
import { signIn } from "./sign-in.ts";

/** The platform keeps a choice by its hash, which holds when the package is replaced by one with another order. */
function forPlatform({ asked: { choices }, element: { work } }: Shown): Work {
  const choice = choices[placeOf(work.answers[0])];
  return choice ? { ...work, answers: [choice] } : work;
}

function fromPlatform({ asked: { choices } }: Shown, work: Work): Work {
  const place = choices.indexOf(work.answers[0] ?? "");
  return choices.length === 0 ? work : { ...work, answers: place < 0 ? [] : [letterOf(place)] };
}

function syllabus(tasks: Shown[]): Syllabus {
  return {
    names: tasks.map(({ name }) => name),
    passMark: about.passMark,
    record: `scorm:attempt:${about.id}`,
    work() {
      const works = tasks.map((task) => [task.name, forPlatform(task)] as const);
      return Object.fromEntries(works.filter(([, work]) => work.solved || hasAnswer(work)));
    },
    setWork(works) {
      for (const task of tasks) {
        const [{ element }, given] = [task, works[task.name]];
        const [work, mine] = [given && fromPlatform(task, given), element.work];
        if (work && (work.solved !== mine.solved || work.answers.join("\n") !== mine.answers.join("\n")))
          element.work = work;
      }
    },
  };
}

const platform = findPlatform();

whenReady(() => {
  const tasks = platform ? showLesson(platform.student) : [];
  join(platform, syllabus(tasks));
  if (platform) new Desk({ id: platform.student, name: platform.get("cmi.core.student_name") }, tasks);
  else signIn();
});
