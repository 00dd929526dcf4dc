import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { readAsking } from "../../www/src/lesson/asking.ts";
import { carry, differences } from "../../www/src/lesson/carrying.ts";
import { readLesson, writeLesson } from "../../www/src/lesson/format.ts";
import { readHandIn, writeHandIn } from "../../www/src/lesson/hand-in.ts";
import { hash } from "../../www/src/lesson/hash.ts";
import { tasksOf } from "../../www/src/lesson/tasks.ts";

const LESSON = readFileSync("tests/cases/lessons/version-1.md", "utf8");
const HAND_IN = readFileSync("tests/cases/lessons/hand-in-1.json", "utf8");
function after(from, to) {
  const tasks = tasksOf(readLesson(LESSON.replace(from, to)));
  return differences(carry(readHandIn(HAND_IN).work, tasks), tasks);
}
const NONE = { changed: [], reworded: [], renamed: [], added: [] };

test("version 1 of a lesson opens whole, and is written back as it was", () => {
  const lesson = readLesson(LESSON);
  expect(lesson).toMatchObject({
    id: "k3x9f2ab7q",
    title: "Week 3: Euler’s café",
    passMark: 50,
    showsSolutions: false,
  });
  expect(lesson.blocks.map(({ kind, tag }) => tag ?? kind).join(" ")).toBe(
    "text dt-question dt-euler poll dt-exercise dt-exercise",
  );
  expect(writeLesson(lesson)).toBe(LESSON);
  expect(tasksOf(lesson).map(({ name }) => name)).toEqual(["fall", "top-speed", "friction"]);
});

test("version 1 of a hand-in opens whole, and is written back as it was", () => {
  const handIn = readHandIn(HAND_IN);
  expect(handIn).toMatchObject({ lesson: "k3x9f2ab7q", student: "s1234567", name: "Zoë" });
  expect(handIn.work.get("friction")).toMatchObject({ answers: ["// “mine”\nv *= 0.9;"], language: "c" });
  expect(writeHandIn(handIn)).toBe(HAND_IN);
  // From the published test vectors of FNV-1a.
  expect(hash("foobar")).toBe("bf9cf968");
});

test("files as editors save them read as the clean ones do", () => {
  const curled = (text) => text.replace(/"([^"\n]*)"/g, "“$1”");
  for (const change of [(text) => `\ufeff${text}`, (text) => text.replaceAll("\n", "\r\n"), curled]) {
    expect(readLesson(change(LESSON))).toEqual(readLesson(LESSON));
    expect(readHandIn(change(HAND_IN))).toEqual(readHandIn(HAND_IN));
  }
  const changes = [
    (text) =>
      text.replace(/dt-(question|e\w+)|\w+=|^(id|title|pass|dtlab-lesson):|k3x\w+/gm, (word) => word.toUpperCase()),
    (text) => text.replaceAll('"', "'"),
    (text) => text.replaceAll("---", "—").replace("50", "50 %"),
    (text) => text.replaceAll("></dt-exercise>", " />").replace(" answer", "\n    answer"),
    (text) => `\n\n${text.normalize("NFD").trimEnd()}`,
  ];
  for (const change of changes) expect(readLesson(change(LESSON))).toEqual(readLesson(LESSON));
});

test("any text in a title, an attribute or a question comes back as it went in", () => {
  const letters = [..."a \"'“”‘’<>&=/\\:{}#é😀", "&amp;", "</dt-question>"];
  let state = 1;
  const pick = () => {
    state = (state * 48271) % 2147483647;
    return letters[state % letters.length];
  };
  const text = () => `${pick()}x${Array.from({ length: 8 }, pick).join("")}x${pick()}`.replace(/ +/g, " ").trim();
  for (let round = 0; round < 300; round++) {
    const attributes = { name: text(), answer: `${text()}\n\n${text()}` };
    const blocks = [{ kind: "widget", tag: "dt-question", attributes, text: `${text()}\n\n    ${text()}` }];
    const lesson = { id: "a", title: text(), passMark: 62.5, showsSolutions: true, blocks };
    expect(readLesson(writeLesson(lesson))).toEqual(lesson);
  }
});

test("mending words, a title or an answer orphans nothing, and other numbers are named", () => {
  expect(after("A ball falls", "A stone drops")).toEqual({ ...NONE, reworded: ["fall"] });
  expect(after("a / fps / 2", "a / (2 * fps)")).toEqual(NONE);
  expect(after("a: 200 to", "A :  200 to")).toEqual(NONE);
  expect(readLesson(LESSON.replace("Week 3", "Week three")).id).toBe("k3x9f2ab7q");
  expect(after("to 400", "to 500")).toEqual({ ...NONE, changed: ["fall"] });
  expect(after("1 second", "2 seconds")).toEqual({ ...NONE, changed: ["fall"] });
  expect(after('seed="0"', 'seed="4"')).toEqual({ ...NONE, changed: ["top-speed"] });
  expect(after("friction", "brakes")).toEqual({ ...NONE, added: ["brakes"] });
  expect(after('name="fall"', 'name="drop"')).toEqual({ ...NONE, renamed: ["drop"] });
});

test("an answer follows its choice when that is moved or reworded, and never lands on another", () => {
  const tasks = (text) =>
    tasksOf({
      blocks: [
        { kind: "widget", tag: "dt-question", attributes: { name: "q" }, text: text.replaceAll("|", "\n- [x] ") },
      ],
    });
  const work = new Map([["q", { asked: tasks("Which?|x|X|fals")[0].asked, answers: ["C"] }]]);
  for (const [text, answers] of [
    ["Which?|fals|X|x", ["A"]],
    ["Which?|X|fals", ["B"]],
    ["Which one?|x|X|falls => So.", ["C"]],
    ["Which?|x|X", []],
    ["Which?|X|x|rises", []],
    ["Why?|a|b|c", []],
    ["How many?", []],
  ])
    expect(carry(work, tasks(text)).get("q").answers, text).toEqual(answers);
});

test("an arrow in code is part of a choice, and the next starts its reply", () => {
  expect(readAsking("Which?\n- [X] `t => t` => So a => b.").choices).toEqual([
    { isRight: true, label: "`t => t`", reply: "So a => b." },
  ]);
});

test("a file that cannot be used is refused with its cause", () => {
  const lessons = [
    ["dtlab-lesson: 1", "dtlab-lesson: 2", "later version"],
    ["dtlab-lesson: 1", "", "not a lesson"],
    ["pass: 50", "pass: 0.5", "percentage"],
    ["pass: 50", "pas: 50", 'no setting "pas"'],
    ["</dt-question>", "", "Line 17: <dt-question> lacks"],
    ["café", "caf\ufffd", "UTF-8"],
    ["Falling", "x".repeat(1e6), "over 1 MB"],
    ["## Falling", "<dt-ship></dt-ship>\n".repeat(500), "500 blocks"],
    ["friction", "FALL", 'Two exercises or questions are named "fall"'],
  ];
  for (const [from, to, cause] of lessons) expect(() => tasksOf(readLesson(LESSON.replace(from, to)))).toThrow(cause);
  const handIns = [
    ['"version": 1', '"version": 2', "later version"],
    ["dtlab-hand-in", "dtlab-progress", "progress file"],
    ["s1234567", " ", "student id"],
    ["s1234567", "Jos\ufffd", "UTF-8"],
    ['"750"', "750", "not text"],
    ["750", "7".repeat(200_001), "characters long"],
    [/\}\s*$/, "", "damaged"],
  ];
  for (const [from, to, cause] of handIns) expect(() => readHandIn(HAND_IN.replace(from, to))).toThrow(cause);
});
