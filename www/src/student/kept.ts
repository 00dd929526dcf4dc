// A browser keeps a choice as its letter, with a record of the choices that the letters then stood for.

import { answersNow } from "../lesson/carrying.ts";
import { readAsked, type Task } from "../lesson/tasks.ts";
import { recall, recallObject, remember, workKeys } from "../storage.ts";
import { changeAnswers, QUESTION } from "../work/answers.ts";
import { type Owner, ownerPrefix } from "../work/owner.ts";

function recordKey(owner: Owner, { asked }: Task): string {
  return `${ownerPrefix(owner)}asked:${asked.name}`;
}

/** Whether the kept letters are those of another copy of the lesson. */
export function isForAnotherCopy(owner: Owner, task: Task): boolean {
  const record = recall(recordKey(owner, task));
  return (
    record !== null && readAsked(recallObject(recordKey(owner, task))).choices.join() !== task.asked.choices.join()
  );
}

/** Moves every kept tick to where its choice is in this copy. Call it before the question reads its work. */
export function followChoices(owner: Owner, task: Task): void {
  if (task.tag !== "dt-question") return;
  const then = readAsked(recallObject(recordKey(owner, task)));
  const own = `${ownerPrefix(owner)}exercise:${QUESTION}${task.asked.name}`;
  const keys = isForAnotherCopy(owner, task) ? workKeys(own).filter((key) => key.replace(/@\d+$/, "") === own) : [];
  for (const key of keys)
    changeAnswers(key, (kept) => kept.rewrite((answers) => answersNow(then, task.asked, answers)));
  remember(recordKey(owner, task), JSON.stringify(task.asked));
}
