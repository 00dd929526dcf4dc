// What the code module gives to programs.

import { clear, erase, load, save, score, set, undo } from "../work/progress.ts";

export { check, checkProject, exercises, findingKinds, Simulator, World } from "#code";
export { studentId } from "../work/owner.ts";
export { mark, pose, tryQuestion } from "./marking.ts";

/** A student's work on the exercises, as kept in this browser. */
export const progress = { save, load, set, clear, undo, erase, score };
