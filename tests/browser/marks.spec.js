import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { strToU8, zipSync } from "fflate";
import Papa from "papaparse";
import { init, pose } from "../../pkg/dtlab.mjs";
import { readLesson } from "../../www/src/lesson/format.ts";
import { writeHandIn } from "../../www/src/lesson/hand-in.ts";
import { tasksOf } from "../../www/src/lesson/tasks.ts";
import { built, downloaded, expect, serve, test } from "./fixtures.js";

const LESSON = `---
dtlab-lesson: 1
id: week3
title: Week 3
pass: 50
---
<dt-question name="fall" vary="a: 200 to 4000 by 20; fps: 4, 5, 8" answer="a / fps / 2" unit="px">
  A ball falls at {a} px/s², at {fps} fps. By how much does explicit Euler miss?
</dt-question>

<dt-exercise name="top-speed"></dt-exercise>

<dt-question name="order">
  Which comes first?
  - [ ] The position
  - [x] The velocity
</dt-question>

<dt-exercise name="accumulator-loop"></dt-exercise>
`;
const TASKS = tasksOf(readLesson(LESSON));
const LOOP = "accumulator += dt;\nwhile (accumulator >= h) { x += speed * h; accumulator -= h; }";

test.beforeAll(() => init());

/** Right answers for this student, worked out from their numbers. */
function rightFor(student) {
  const [{ a, fps }, { thrust, drag }] = TASKS.slice(0, 2).map((task) => pose(task, student).values);
  return [String(a / fps / 2), `${thrust}/${drag}`, "B", `${LOOP} // ${student}`];
}

function handIn(student, answers = rightFor(student), more = {}) {
  const entry = ({ name, asked }, index) => [name, { asked, answers: answers[index] ? [answers[index]] : [] }];
  const head = { lesson: "week3", title: "Week 3", student, name: "", saved: "2027-01-04T12:00:00Z" };
  return writeHandIn({ ...head, work: new Map(TASKS.map(entry)), ...more });
}

const bytes = (content) => (typeof content === "string" ? strToU8(content) : content);
const zip = (files, options) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, content]) => [name, bytes(content)])), options);

async function give(page, input, files) {
  const upload = ([name, content]) => ({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });
  await page.locator(input).setInputFiles(Object.entries(files).map(upload));
  await expect(page.locator("body")).not.toHaveAttribute("data-state", "working");
}

async function mark(page, files, lesson = LESSON) {
  await page.goto(built("marks.html"));
  await give(page, "#lesson-file", { "week3.md": lesson });
  await give(page, "#hand-in-files", files);
}

const csv = (page) => downloaded(page, () => page.getByRole("button", { name: "Save the marks" }).click());
const rows = async (page) => Papa.parse(await csv(page), { header: true, skipEmptyLines: true }).data;
const totals = async (page) => Object.fromEntries((await rows(page)).map(({ Id, Total }) => [Id, Number(Total)]));
const problem = (page, path) => page.locator("#problems li", { has: page.getByText(path, { exact: true }) });

test("every answer is marked again, and neither a copy nor an edited file earns a mark", async ({ page }) => {
  const forged = JSON.parse(handIn("s3", ["1", "2", "A", "x += speed * dt * 2;"]));
  for (const entry of [forged, ...Object.values(forged.work)])
    Object.assign(entry, { solved: true, correct: true, seed: 0 });
  await mark(page, {
    "c.json": JSON.stringify(forged),
    "a.json": handIn(" S1 ", rightFor("s1"), { name: "Zoë" }),
    "b.json": handIn("s2", rightFor("s1")),
    "d.json": handIn("s10", []),
  });
  expect((await csv(page)).split("\r\n")).toEqual([
    "\ufeffId,Name,fall,top-speed,order,accumulator-loop,Total,Out of,Percent,Passed,Notes,File",
    "S1,Zoë,1,1,1,1,4,4,100,yes,,a.json",
    's2,,0,0,1,1,2,4,50,yes,"Typed the same numbers as S1, whose questions they fit.",b.json',
    "s3,,0,0,0,0,0,4,0,no,,c.json",
    "s10,,0,0,0,0,0,4,0,no,,d.json",
    "",
  ]);
  await expect(page.locator("#summary")).toHaveText("4 students. The mean is 38%, and 2 reached the pass mark of 50%.");
  await expect(page.locator("#identical summary")).toHaveText(/2\s*wrote this. Right for S1, s2\./);
  await expect(page.locator("#leftovers")).toBeHidden();
});

test("the commonest mistakes lead to each student's answers beside their own numbers", async ({ page }) => {
  const doubled = (id) => handIn(id, [`${2 * rightFor(id)[0]} px`, "", "A", "x += speed * h;"]);
  await mark(page, { "1.json": doubled("ann"), "2.json": doubled("bo"), "3.json": handIn("cy", ["1"]) });
  const [fall, , order, loop] = await page.locator("#mistakes section").all();
  await expect(fall).toContainText("0 right, 3 wrong, 0 not answered");
  await expect(fall.locator("summary")).toHaveText([/2\s*The answer × 2\./, /1\s*Some other number\./]);
  await expect(order.locator("summary")).toHaveText(/2\s*Chose A: The position/);
  await expect(loop.locator("summary")).toHaveText(/2.*in every frame/);
  await fall.getByText("The answer × 2.").click();
  await fall.getByRole("button", { name: "ann" }).click();
  const dialog = page.getByRole("dialog");
  for (const id of ["ann", "bo"]) {
    const { a, fps } = pose(TASKS[0], id).values;
    await expect(dialog.getByRole("heading", { level: 2 })).toHaveText(id);
    await expect(dialog).toContainText(`at ${fps} fps`);
    await expect(dialog.getByRole("row").nth(1)).toContainText(`${a / fps} px`);
    await expect(dialog.getByRole("row").nth(1)).toContainText(`${a / fps / 2} px`);
    await dialog.getByRole("button", { name: "Next" }).click();
  }
  await page.keyboard.press("Escape");
  await page.getByLabel("Find an id or a name").fill(" BO");
  await expect(page.locator("#table tbody tr")).toHaveCount(1);
});

test("the zips of Moodle, Canvas and Blackboard give the marks of the files in them", async ({ page }) => {
  const windows = Buffer.from(`\ufeff${handIn("s4").replaceAll("\n", "\r\n")}`, "utf16le");
  await mark(page, {
    "moodle.zip": zip({
      "Zoë Ng_101_assignsubmission_file/": "",
      "Zoë Ng_101_assignsubmission_file/s1.json": handIn("s1"),
      "Bo Li_102_assignsubmission_file/work.ZIP": zip({
        "w/s2.json": handIn("s2"),
        "__MACOSX/w/._s2.json": "x",
        "w/.DS_Store": "x",
      }),
    }),
    "submissions.zip": zip(
      { "ngcy_LATE_7_99_s3-1.json.txt": `\ufeff${handIn("s3")}`, "sub\\s4.json": windows },
      { level: 0 },
    ),
    "gradebook.zip": zip({
      "Week 3_s5_attempt_2027-01-04-12-00-00.txt": "Name: Di (s5)\nAssignment: Week 3",
      "Week 3_s5_attempt_2027-01-04-12-00-00_s5.json": handIn("s5"),
    }),
  });
  expect(await totals(page)).toEqual({ s1: 4, s2: 4, s3: 4, s4: 4, s5: 4 });
  expect((await rows(page))[0].File).toBe("moodle.zip/Zoë Ng_101_assignsubmission_file/s1.json");
  await expect(page.locator("#leftovers")).toBeHidden();
});

test("a bad entry in a zip, or two of one name, costs no other its mark", async ({ page }) => {
  const packed = Buffer.from(zip({ "bad.json": handIn("s0"), "one~.json": handIn("s1"), "one^.json": handIn("s2") }));
  packed.fill(0xff, 38, 60);
  // Two names in a Windows code page, which read the same.
  const renamed = Buffer.from(
    packed.toString("latin1").replaceAll("one~", "one\x82").replaceAll("one^", "one\x8a"),
    "latin1",
  );
  await mark(page, { "all.zip": renamed, "cut.zip": packed.subarray(0, 500) });
  expect(await totals(page)).toEqual({ s1: 4, s2: 4 });
  await expect(page.locator("#problems li")).toHaveText([
    /all.zip\/bad.json It cannot be unpacked/,
    /cut.zip It is damaged/,
  ]);
});

test("each file that does not count is named, and the teacher can overrule", async ({ page }) => {
  await mark(page, {
    "first.json": handIn("s1"),
    "later.json": handIn("S 1", [], { saved: "2027-01-05T09:00:00Z" }),
    "cut.json": handIn("s2").slice(0, 200),
    "essay.pdf": "%PDF-1.7",
    "empty.json": "",
    "remade.json": handIn("s3", undefined, { lesson: "again" }),
    "week2.json": handIn("s4", [], { lesson: "week2", title: "Week 2", work: new Map() }),
    "forged.md": LESSON.replace("a / fps / 2", "0"),
    "old-copy.json": handIn("s5").replace(TASKS[0].asked.numbers, "0"),
  });
  const reasons = {
    "first.json": /repeats the id S 1, and has 4 right.*counts has 0 right.*later.json/,
    "cut.json": "damaged",
    "essay.pdf": "not a hand-in",
    "empty.json": "It is empty",
    "remade.json": "another lesson",
    "week2.json": "another lesson, “Week 2”",
    "forged.md": "a lesson’s text",
  };
  for (const [path, reason] of Object.entries(reasons)) await expect(problem(page, path)).toContainText(reason);
  await expect(page.getByRole("heading", { name: "7 files do not count" })).toBeVisible();
  expect((await rows(page)).map(({ Id, Total, Notes }) => [Id, Total, Notes])).toEqual([
    ["S 1", "0", "2 files have this id, with 0, 4 right."],
    ["s5", "4", "Their copy of the lesson had other numbers or choices in fall."],
  ]);
  await page.getByRole("button", { name: "Count this one instead" }).dblclick({ delay: 60 });
  await expect(problem(page, "later.json")).toBeVisible();
  await page.getByRole("button", { name: "Mark it anyway" }).click();
  await expect(page.locator("#table tbody tr")).toHaveCount(3);
  expect(await totals(page)).toEqual({ s1: 4, s3: 4, s5: 4 });
});

test("hand-ins may come first, twice or in a folder, and a mended lesson marks them again", async ({ page }, info) => {
  mkdirSync(info.outputPath("class/ann"), { recursive: true });
  writeFileSync(info.outputPath("class/ann/work.json"), handIn("ann"));
  await page.goto(built("marks.html"));
  for (let time = 0; time < 2; time++) {
    await page.locator("#hand-in-folder").setInputFiles(info.outputPath("class"));
    await expect(page.locator("#files")).toHaveText("Found 1 hand-in. To mark it, choose the lesson “Week 3” above.");
  }
  await give(page, "#lesson-file", { "week3.html": "<!doctype html>" });
  await expect(page.locator("#lesson-problem")).toContainText("week3.html: It is a web page");
  await give(page, "#lesson-file", { "week3.md": LESSON.replace("a / fps / 2", "a / rate") });
  await expect(page.locator("#lesson-problem")).toContainText("“fall” cannot be marked. In answer");
  await give(page, "#lesson-file", { "week3.md": LESSON.replace("a / fps / 2", "a / fps") });
  expect(await totals(page)).toEqual({ ann: 3 });

  const dataTransfer = await page.evaluateHandle((text) => {
    const data = new DataTransfer();
    data.items.add(new File([text], "week3.md"));
    return data;
  }, LESSON);
  await page.locator("h1").dispatchEvent("drop", { dataTransfer });
  await expect(page.locator("#summary")).toContainText("The mean is 100%");
  await page.getByRole("button", { name: "Start again" }).click();
  await expect(page.locator("#results")).toBeHidden();
});

test("ids and names stay text in the page and in the CSV", async ({ page }) => {
  const people = {
    "007": "=1+1",
    "1e5": '<img src=x onerror="a">',
    1234567: 'Ng, "Jo";=A1',
    "@me": "a\r\nb",
    mar1: "-2+3",
  };
  const files = Object.entries(people).map(([id, name]) => [
    `${id}.json`,
    handIn(id, ["<b>", "", "<i>", "<u>"], { name }),
  ]);
  await mark(page, Object.fromEntries(files));
  await page.locator("#table").getByRole("button", { name: "1e5" }).click();
  await expect(page.getByRole("dialog")).toContainText("<img src=x");
  await expect(page.locator("img, u")).toHaveCount(0);
  await page.keyboard.press("Escape");
  const cells = async () => Object.fromEntries((await rows(page)).map(({ Id, Name }) => [Id, Name]));
  const kept = {
    '="007"': "'=1+1",
    '="1e5"': people["1e5"],
    '="1234567"': `Ng, "Jo";'=A1`,
    "'@me": "a b",
    '="mar1"': '="-2+3"',
  };
  expect(await cells()).toEqual(kept);
  await page.locator("#reader").selectOption("semicolons");
  expect([(await csv(page)).slice(1, 9), await cells()]).toEqual(["Id;Name;", kept]);
  await page.locator("#reader").selectOption("gradebook");
  expect(await cells()).toMatchObject({ "007": "'=1+1", mar1: "'-2+3" });
});

test("what is past a limit is refused by name before it is unpacked, and the rest is marked", async ({ page }) => {
  const many = (count, content) =>
    Object.fromEntries(Array.from({ length: count }, (_, index) => [`${index}`, content]));
  // Each entry of the list at the zip's end says that it unpacks to 4 MB.
  const bomb = Buffer.from(zip(many(300, new Uint8Array(4000)), { level: 0 }));
  for (let at = bomb.indexOf("PK\x01\x02"); at > 0; at = bomb.indexOf("PK\x01\x02", at + 1))
    bomb.writeUInt32LE(4e6, at + 24);
  await mark(page, {
    "good.json": handIn("s1", [...rightFor("s1").slice(0, 3), "while (true) {}"]),
    "huge.json": " ".repeat(5_000_001),
    "crowd.zip": zip(many(20_001, ""), { level: 0 }),
    "bomb.zip": bomb,
    "a.zip": zip({ "b.zip": zip({ "c.zip": zip({ "d.zip": zip({ "s2.json": handIn("s2") }) }) }) }),
  });
  await expect(page.locator("#problems li")).toHaveText([
    /d.zip It is a zip inside 3/,
    /1 GB/,
    /20 000 files/,
    /over 5 MB/,
  ]);
  expect(await totals(page)).toEqual({ s1: 3 });
});

test("the kept samples of a lesson and a hand-in are still marked", async ({ page }) => {
  const sample = (name) => readFileSync(`tests/cases/lessons/${name}`);
  await mark(page, { "1.json": sample("hand-in-1.json") }, sample("version-1.md"));
  expect(await rows(page)).toMatchObject([{ Id: "s1234567", Name: "Zoë", friction: "0", "Out of": "3" }]);
});

test("the page passes an accessibility check, and fits a phone", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 700 });
  await mark(page, { "a.json": handIn("s1"), "b.json": handIn("s2".repeat(40), rightFor("s1")), "c.json": "x" });
  await page.addScriptTag({ path: "node_modules/axe-core/axe.min.js" });
  const violations = () =>
    page.evaluate(async () => (await axe.run()).violations.map(({ id, nodes }) => [id, nodes[0].html]));
  expect(await violations()).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await page.locator("#table .id").last().press("Enter");
  await expect(page.getByRole("dialog")).toBeVisible();
  expect(await violations()).toEqual([]);
});

test("a lesson built in this browser is found by its hand-ins or its link, and a correction is followed", async ({
  page,
}) => {
  const shelve = (text) =>
    page.evaluate((lesson) => {
      localStorage.setItem("dtlab:1:lessons", '{"ids":["week3"]}');
      localStorage.setItem("dtlab:1:lesson-week3", JSON.stringify(lesson));
      dispatchEvent(new Event("focus"));
    }, readLesson(text));
  await page.goto(built("marks.html"));
  await shelve(LESSON.replace("a / fps / 2", "a / fps"));
  await give(page, "#hand-in-files", { "a.json": handIn("s1") });
  await expect(page.locator("#summary")).toContainText("The mean is 75%");
  await shelve(LESSON);
  await expect(page.locator("#summary")).toContainText("The mean is 100%");
  await page.goto(`${built("marks.html")}?again#week3`);
  await expect(page.locator("#lesson-title")).toHaveText("Week 3");
});

test("an answer that stops a worker costs only its own mark", async ({ page }) => {
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      const entry = message[0] === "grade" && message[1][2].get("order");
      const isFatal = entry?.answers?.[0] === "fatal" && message[1][0].some(({ name }) => name === "order");
      if (isFatal) this.dispatchEvent(new ErrorEvent("error", { message: "Out of memory." }));
      else postMessage.call(this, message);
    };
  });
  await mark(page, { "a.json": handIn("s1", rightFor("s1").with(2, "fatal")), "b.json": handIn("s2") });
  expect(await rows(page)).toMatchObject([
    { Id: "s1", order: "0", Total: "3", Notes: "Mark by hand: order." },
    { Id: "s2", Total: "4" },
  ]);
});

test("a large class is shown a page at a time and saved whole, and marking can be stopped", async ({ page }) => {
  const files = Object.fromEntries(Array.from({ length: 700 }, (_, seat) => [seat, handIn(`s${seat}`, ["", "", "B"])]));
  const upload = { name: "all.zip", mimeType: "application/zip", buffer: Buffer.from(zip(files)) };
  await mark(page, { "one.json": handIn("ann") });
  await page.evaluate(() => addEventListener("change", () => document.querySelector("#stop").click(), { once: true }));
  await page.locator("#hand-in-files").setInputFiles(upload);
  await expect(page.locator("body")).toHaveAttribute("data-state", "waiting");
  await expect(page.locator("#files-problem")).toBeEmpty();
  await page.locator("#hand-in-files").setInputFiles(upload);
  await expect(page.locator("#table tbody tr")).toHaveCount(500);
  expect(await rows(page)).toHaveLength(700);
  await page.getByRole("button", { name: "Show 200 more" }).click();
  await expect(page.getByRole("button", { name: "s500", exact: true })).toBeFocused();
});

for (const way of ["handles, from disk", "entries, from a server"]) {
  test(`a folder of over a hundred files is dropped with its lesson, and read by ${way}`, async ({ page }, info) => {
    mkdirSync(info.outputPath("class/late"), { recursive: true });
    for (let seat = 0; seat < 120; seat++) writeFileSync(info.outputPath(`class/${seat}.json`), handIn(`s${seat}`, []));
    writeFileSync(info.outputPath("class/late/work.zip"), zip({ "ann.json": handIn("ann") }));
    writeFileSync(info.outputPath("week3.md"), LESSON);
    const hasHandles = way.startsWith("handles");
    await page.goto(hasHandles ? built("marks.html") : `${await serve()}/pkg/marks.html`);
    if (!hasHandles) await page.evaluate(() => delete DataTransferItem.prototype.getAsFileSystemHandle);
    const session = await page.context().newCDPSession(page);
    const data = { items: [], files: [info.outputPath("class"), info.outputPath("week3.md")], dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"])
      await session.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
    await expect(page.locator("#files")).toHaveText("Marked 121 students, from 121 files.");
    expect((await rows(page))[0]).toMatchObject({ Id: "ann", Total: "4", File: "class/late/work.zip/ann.json" });
  });
}

test("a lesson that is refused is replaced by no other, whether it was chosen or dropped", async ({ page }) => {
  const ansi = Buffer.from(LESSON.replace("A ball", "A café"), "latin1");
  for (const input of ["#lesson-file", "#hand-in-files"]) {
    await page.goto(built("marks.html"));
    await page.evaluate((lesson) => {
      localStorage.setItem("dtlab:1:lessons", '{"ids":["week3"]}');
      localStorage.setItem("dtlab:1:lesson-week3", JSON.stringify(lesson));
    }, readLesson(LESSON));
    await give(page, input, { "ansi.md": ansi });
    await give(page, "#hand-in-files", { "a.json": handIn("s1") });
    await expect(page.locator("#lesson-problem")).toContainText("ansi.md: Some of its letters cannot be read");
    await expect(page.locator("#results")).toBeHidden();
  }
  await give(page, "#lesson-file", { "week3.md": LESSON });
  expect(await totals(page)).toEqual({ s1: 4 });
  await give(page, "#lesson-file", { "ansi.md": ansi });
  await expect(page.locator("#results")).toBeHidden();
});

test("an id is shown as typed, a garbled one is refused, and leaving asks first", async ({ page }) => {
  const latin = Buffer.from(handIn("Zoë").replace("\\u00eb", "ë"), "latin1");
  await mark(page, { "a.json": handIn("José García"), "latin.json": latin });
  expect(await totals(page)).toEqual({ "José García": 4 });
  await expect(problem(page, "latin.json")).toContainText("letters cannot be read");
  const [dialog] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
  expect(dialog.type()).toBe("beforeunload");
  await dialog.accept();
});

test("copied numbers are noted however they are written, and one that fits by chance names no source", async ({
  page,
}) => {
  const [fall, top] = rightFor("s1");
  const chance = [rightFor("s4")[0], "1"];
  await mark(page, {
    "1.json": handIn("s1"),
    "2.json": handIn("s2", [`${Number(fall).toFixed(4).replace(".", ",")} px`, top]),
    "3.json": handIn("s3", chance),
    "4.json": handIn("s4", chance),
  });
  expect((await rows(page)).map(({ Notes }) => Notes)).toEqual(["", expect.stringContaining("as s1,"), "", ""]);
});

test("mistakes are listed commonest first, and identical code says whom it is right for", async ({ page }) => {
  const lesson = LESSON.replace("accumulator-loop", "friction");
  const tasks = tasksOf(readLesson(lesson));
  const file = (id, fall) => {
    const answers = [[fall], [], [], pose(tasks[3], "s4").key];
    return handIn(id, [], {
      work: new Map(tasks.map(({ name, asked }, at) => [name, { asked, answers: answers[at] }])),
    });
  };
  await mark(
    page,
    { 1: file("s1", "0.013"), 2: file("s2", "0.017"), 4: file("s4", `${2 * rightFor("s4")[0]}`) },
    lesson,
  );
  await expect(page.locator("#mistakes section").first().locator("summary")).toHaveText([/2\s*Some other/, /1\s*The/]);
  await expect(page.locator("#identical summary")).toHaveText(/3\s*wrote this. Right for s4. Wrong for s1, s2\./);
});
