// A lesson in a SCORM package. Opened outside a platform, it is the lesson as one HTML file.

import { findPlatform, join } from "../scorm/joining.ts";
import type { Syllabus } from "../scorm/session.ts";
import { Desk } from "./desk.ts";
import { hasAnswer } from "./handing-in.ts";
import { about, type Shown, showLesson, whenReady } from "./lesson.ts";
import { signIn } from "./sign-in.ts";

function syllabus(tasks: Shown[]): Syllabus {
  return {
    names: tasks.map(({ name }) => name),
    passMark: about.passMark,
    record: `scorm:attempt:${about.id}`,
    work() {
      const works = tasks.map(({ name, element }) => [name, element.work] as const);
      return Object.fromEntries(works.filter(([, work]) => work.solved || hasAnswer(work)));
    },
    setWork(works) {
      for (const { name, element } of tasks) {
        const [work, mine] = [works[name], element.work];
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
