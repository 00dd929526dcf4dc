// The course in a SCORM package.

import { USUAL_PASS_MARK } from "../lesson/format.ts";
import { findPlatform, join } from "../scorm/joining.ts";
import type { Syllabus } from "../scorm/session.ts";
import type { Works } from "../scorm/suspended.ts";
import type {} from "./setup.ts";

function course(): Syllabus {
  const names = dtlab.exercises().map(([name]) => name);
  const work = (): Works => {
    const all: Works = JSON.parse(dtlab.progress.save()).exercises;
    return Object.fromEntries(names.flatMap((name) => (all[name] ? [[name, all[name]]] : [])));
  };
  return { names, passMark: USUAL_PASS_MARK, record: "scorm:attempt", work, setWork: dtlab.progress.set };
}

const platform = findPlatform();

// The code module comes after this script. If it cannot start, the page itself says why.
addEventListener("DOMContentLoaded", () =>
  dtlab.ready.then(
    () => join(platform, course()),
    () => {},
  ),
);
