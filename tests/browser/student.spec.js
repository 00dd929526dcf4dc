// The page that a student gets, from disk, in a frame and on a platform.

import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { readHandIn } from "../../www/src/lesson/hand-in.ts";
import { expect, readout, serve, test } from "./fixtures.js";
import {
  answer,
  build,
  exported,
  lessonOf,
  press,
  SAMPLE,
  save,
  signIn,
  signOut,
  task,
  upload,
  valuesOf,
} from "./lessons.js";

const score = (page) => page.locator("#hand-in b");
const field = (page, name) => task(page, name).getByRole("textbox");

async function solveFall(page) {
  const { a, fps } = await valuesOf(page, "fall");
  await answer(page, "fall", a / fps / 2);
  return String(a / fps / 2);
}

test("students who share a computer have their own numbers and work, and one can erase theirs", async ({ page }) => {
  await page.goto((await exported(page, SAMPLE)).url);
  await press(page, "Start");
  await expect(page.getByRole("alert")).toHaveText("Type your student id first.");
  await signIn(page, "s1", "Ada");
  const [values, right] = [await valuesOf(page, "fall"), await solveFall(page)];
  await expect(page.locator("dt-euler")).toHaveAttribute("acceleration", String(values.a));
  await expect(page.getByText(/Show (the working|a solution)/)).toHaveCount(0);
  await page.reload();
  await expect(score(page)).toHaveText("1 of 3 solved");

  await signOut(page);
  await signIn(page, "s2");
  expect(await valuesOf(page, "fall")).not.toEqual(values);
  await expect(field(page, "fall")).toHaveValue("");
  await solveFall(page);
  await signOut(page, "Erase my work");
  expect(await page.evaluate(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }]))).not.toContain("s2:");
  await signIn(page, " S1 ");
  await expect(page.locator("#desk")).toContainText("Ada");
  await expect(field(page, "fall")).toHaveValue(right);
});

test("a hand-in carries the work to another computer, and another's or another lesson's is refused", async ({
  page,
  browser,
}) => {
  const { url } = await exported(page, SAMPLE);
  await page.goto(url);
  await signIn(page, "s1", "Zoë");
  const right = await solveFall(page);
  await field(page, "friction").fill("// half done");
  const { text, path } = await save(page, "Save hand-in");
  expect(path).toMatch(/s1-week-3-euler-s-café\.json$/);
  expect(readHandIn(text)).toMatchObject({ lesson: "k3x9f2ab7q", student: "s1", name: "Zoë" });
  expect(text).not.toMatch(/solved|correct/);
  await field(page, "top-speed").fill("1");
  await expect(page.locator("#hand-in [role=alert]")).toContainText("Save it again");
  await task(page, "top-speed").getByText("Your work").click();
  expect(
    readHandIn((await save(page, "Save to a file", task(page, "top-speed"))).text).work.get("top-speed").answers,
  ).toEqual(["1"]);

  const home = await browser.newPage();
  await home.goto(url);
  await upload(home, text.replace("k3x9", "aaaa"), "old.json");
  await expect(home.getByRole("alert")).toContainText("old.json was not loaded. It is for another lesson");
  await upload(home, text, "mine.json");
  await expect(score(home)).toHaveText("1 of 3 solved");
  await expect(field(home, "friction")).toHaveValue("// half done");
  await upload(home, text.replace('"s1"', '"s2"'), "theirs.json");
  await expect(home.locator("#hand-in")).toContainText("It is the work of s2");
  await upload(home, text.replace(`"${right}"`, '"1"'), "earlier.json");
  await expect(home.locator("#hand-in")).toContainText("Both are kept");
  await expect(field(home, "fall")).toHaveValue(right);
  await home.close();
});

test("an older hand-in displaces no newer answer, and one that was never checked counts", async ({ page }) => {
  await page.goto((await exported(page, SAMPLE)).url);
  await signIn(page, "s1");
  for (const name of ["fall", "top-speed"]) await field(page, name).fill("1");
  const { text } = await save(page, "Save hand-in");
  const [{ a, fps }, { thrust, drag }] = [await valuesOf(page, "fall"), await valuesOf(page, "top-speed")];
  await field(page, "fall").fill(`${a / fps / 2}`);
  await field(page, "top-speed").fill("2");
  await expect(page.locator("#hand-in")).toContainText("0% so far");
  await upload(page, text, "older.json");
  await expect(page.locator("#hand-in")).toContainText("Both are kept");
  await expect(field(page, "fall")).toHaveValue(`${a / fps / 2}`);
  await expect(field(page, "top-speed")).toHaveValue("2");
  await field(page, "top-speed").fill(`${thrust / drag}`);
  await save(page, "Save hand-in");
  await expect(score(page)).toHaveText("2 of 3 solved");

  await answer(page, "fall", 1);
  await expect(task(page, "fall").getByText("✓ Solved earlier")).toBeVisible();
  await expect(task(page, "fall").getByText(`Your earlier right answer, ${a / fps / 2}, is the one`)).toBeVisible();
});

test("signing out ends the student's visit in every tab, and nobody else's", async ({ page, context }) => {
  const { url } = await exported(page, SAMPLE);
  const [second, away, friend] = [await context.newPage(), await context.newPage(), await context.newPage()];
  for (const tab of [page, second, away, friend]) {
    await tab.goto(url);
    await signIn(tab, tab === friend ? "s2" : "s1");
  }
  await away.goto("about:blank");
  await signOut(page);
  await away.goBack();
  for (const tab of [second, away]) await expect(tab.getByLabel("Student id")).toBeVisible();
  await expect(friend.locator("#desk")).toContainText("s2");
});

test("a lesson handed out again keeps the work, and takes back a tick that no longer holds", async ({ page }) => {
  await page.goto((await exported(page, SAMPLE)).url);
  await signIn(page, "s1");
  const right = await solveFall(page);
  for (const [from, to, solved] of [
    ["A ball", "A stone", 1],
    ["a / fps / 2", "a / fps", 0],
  ]) {
    await page.goto((await exported(page, SAMPLE.replace(from, to))).url);
    await expect(field(page, "fall")).toHaveValue(right);
    await expect(score(page)).toHaveText(`${solved} of 3 solved`);
  }
});

test("a page holds only the code that it needs, and the solutions only if the teacher says so", async ({ page }) => {
  const cases = [
    ["Just words.", []],
    ["<dt-drag></dt-drag>", ["figures"]],
    ["<dt-drag editable></dt-drag>", ["figures", "code"]],
    ['<dt-exercise name="top-speed"></dt-exercise>', ["code"]],
  ];
  for (const [body, libraries] of cases) {
    const { url, text } = await exported(page, lessonOf(body, "solutions: yes"));
    expect([...text.matchAll(/<script id="library-(\w+)/g)].map(([, name]) => name)).toEqual(libraries);
    expect(text).not.toMatch(/LMSCommit|dtlab-lesson/);
    await page.goto(url);
    if (libraries[0] === "code") await signIn(page, "s1");
    await expect(page.locator("main > *").first()).toContainText(/Just words|Thrust|Show the working/);
  }
});

test("a title, a lesson, an id and a name stay text", async ({ page }) => {
  const markup = "</title></script><!-- lesson --><img src=x onerror=go()>$&";
  const lesson = lessonOf(`${markup}\n\n<dt-question name="q" label="${markup}" answer="1">${markup}</dt-question>`);
  await page.goto(
    (
      await exported(
        page,
        lesson.replace("Test", () => markup),
      )
    ).url,
  );
  await signIn(page, markup, markup);
  await expect(page).toHaveTitle(markup);
  await expect(page.locator("h1")).toHaveText(markup);
  await expect(page.locator("main > p")).toHaveText(markup);
  await expect(page.locator("img")).toHaveCount(0);
});

test("in a sandboxed frame it works with no storage, and posts each result and its height", async ({ page }) => {
  const { text } = await exported(page, SAMPLE);
  const host = `<script>heard = []; onmessage = ({ data }) => heard.push(data)</script>
    <iframe sandbox="allow-scripts allow-downloads" src="/lesson.html" width="900" height="800"></iframe>`;
  await page.goto(`${await serve({ "/host.html": host, "/lesson.html": text })}/host.html`);
  const frame = page.frameLocator("iframe");
  await signIn(frame, "S1");
  const right = await solveFall(frame);
  await expect
    .poll(() => page.evaluate(() => heard.filter(({ context }) => context === "dtlab")))
    .toEqual([
      {
        context: "dtlab",
        action: "result",
        lesson: "k3x9f2ab7q",
        student: "S1",
        name: "fall",
        seed: 0,
        answer: right,
        correct: true,
        solved: 1,
        total: 3,
      },
    ]);
  expect(await page.evaluate(() => heard.findLast(({ context }) => context === "h5p").scrollHeight)).toBeGreaterThan(
    800,
  );
  expect(readHandIn((await save(page, "Save hand-in", frame)).text).work.get("fall").answers).toEqual([right]);
});

async function scormOf(page, text) {
  const files = unzipSync(readFileSync((await exported(page, text, "Download as SCORM 1.2")).path));
  const origin = await serve({
    "/platform.html": '<!doctype html><script src="/node_modules/scorm-again/dist/scorm12.js"></script><body>',
    "/lesson.html": strFromU8(files["index.html"]),
  });
  return { origin, manifest: strFromU8(files["imsmanifest.xml"]) };
}

async function launch(page, origin, cmi) {
  await page.goto(`${origin}/platform.html`);
  await page.evaluate((cmi) => {
    window.API = new Scorm12API({ logLevel: 5 });
    window.API.loadFromJSON({ cmi });
    document.body.innerHTML = '<iframe width="1000" height="800" src="/lesson.html"></iframe>';
  }, cmi);
  await page.frameLocator("iframe").locator("#desk").waitFor();
  return page.frameLocator("iframe");
}

const recorded = (page) => page.evaluate(() => window.API.renderCMIToJSONObject().cmi);

test("as SCORM it has the platform's student, is scored on its own tasks by its pass mark, and resumes", async ({
  page,
  browser,
}) => {
  const { origin, manifest } = await scormOf(page, SAMPLE.replace("Week 3", "<A & B>"));
  const read = (text) =>
    [...new DOMParser().parseFromString(text, "text/xml").querySelector("item").children].map(
      ({ textContent }) => textContent,
    );
  expect(await page.evaluate(read, manifest)).toEqual(["<A & B>: Euler’s café", "50"]);
  const core = { student_id: "s1", student_name: "Lovelace, Ada" };
  const lesson = await launch(page, origin, { core });
  await expect(lesson.locator("#desk")).toContainText("s1 · Lovelace, Ada");
  const right = await solveFall(lesson);
  expect((await recorded(page)).core).toMatchObject({ score: { raw: "33" }, lesson_status: "incomplete" });
  await answer(
    lesson,
    "friction",
    await task(lesson, "friction").evaluate(
      () => dtlab.pose({ tag: "dt-exercise", attributes: { name: "friction" } }, "s1").key[0],
    ),
  );
  const cmi = await recorded(page);
  expect(cmi.core).toMatchObject({ score: { raw: "67" }, lesson_status: "passed" });
  expect(cmi.suspend_data).toBe(`{"v":1,"e":{"fall":[0,1,"${right}"],"friction":[0,1]}}`);

  await expect(score(await launch(page, origin, { core: { student_id: "s2" } }))).toHaveText("0 of 3 solved");
  const home = await browser.newPage();
  const resumed = await launch(home, origin, { core, suspend_data: cmi.suspend_data });
  await expect(score(resumed)).toHaveText("2 of 3 solved");
  await expect(field(resumed, "fall")).toHaveValue(right);
  await home.goto(`${origin}/lesson.html`);
  await expect(home.locator("#platform")).toContainText("not opened by your course platform");
  await signIn(home, "s1");
  await home.close();
});

test("a choice that a platform keeps holds when the package is replaced by one in another order", async ({ page }) => {
  const lessonWith = (choices) => lessonOf(`<dt-question name="q">\nWhich?\n${choices.join("\n")}\n</dt-question>`);
  const [choices, core] = [["- [ ] jump", "- [x] fuel"], { student_id: "s1" }];
  const first = await launch(page, (await scormOf(page, lessonWith(choices))).origin, { core });
  await task(first, "q").evaluate((question) => question.submit("B"));
  const { suspend_data } = await recorded(page);
  const { origin } = await scormOf(page, lessonWith(choices.toReversed()));
  await expect(
    (await launch(page, origin, { core, suspend_data })).getByRole("radio", { name: "A fuel" }),
  ).toBeChecked();
});

test("a long lesson keeps to 4,096 characters of suspend data, and one that cannot is refused", async ({ page }) => {
  const questions = (count, name) =>
    lessonOf(
      Array.from({ length: count }, (_, at) => `<dt-question name="${name}${at}" answer="1">One?</dt-question>`).join(
        "\n",
      ),
    );
  const lesson = await launch(page, (await scormOf(page, questions(100, "q"))).origin, { core: { student_id: "s1" } });
  await lesson
    .locator("dt-question")
    .evaluateAll((all) => Promise.all(all.map((question) => question.submit(`1.${"0".repeat(38)}`))));
  const { suspend_data, core } = await recorded(page);
  expect(core.score.raw).toBe("100");
  expect(suspend_data.length).toBeLessThanOrEqual(4096);
  expect(Object.values(JSON.parse(suspend_data).e).map(([, solved]) => solved)).toEqual(Array(100).fill(1));
  await build(page, questions(100, "a-very-long-name-for-one-question-"));
  await press(page, "Download as SCORM 1.2");
  await expect(page.locator("#taken")).toContainText("too little room");
});

/** For each question of the lab, the figure after it and the reading that measures its answer. */
const MEASURED = { race: "perFrame", eulers: "explicit", drag: "actual", "long-frame": "uncappedJump", jump: "slow" };

test("in the ready-made lab, what each student measures is the answer to their question", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto((await exported(page, readFileSync("www/ready-made/lab.md", "utf8"))).url);
  for (let student = 1; student <= 8; student++) {
    await signIn(page, `s${student}`);
    for (const [name, reading] of Object.entries(MEASURED)) {
      const figure = page.locator(`main > [name="${name}"] + *`);
      await figure.evaluate((figure) => figure.advance(60));
      const result = await task(page, name).evaluate(
        (question, measured) => question.submit(measured),
        (await readout(figure))[reading],
      );
      expect.soft(result, name).toMatchObject({ correct: true });
    }
    await signOut(page);
  }
  await signIn(page, "s1");
  for (const [tag, readings] of [
    ["dt-timer", { zeroed: 75, subtracted: 90 }],
    ["dt-pixels", { rightMiddle: 60, leftMiddle: 120 }],
  ]) {
    await page.locator(tag).evaluate((figure) => figure.advance(60));
    for (const [name, value] of Object.entries(readings))
      expect((await readout(page.locator(tag)))[name]).toBeCloseTo(value);
  }
});

test("the ready-made homework can be solved from its own text", async ({ page }) => {
  await page.goto((await exported(page, readFileSync("www/ready-made/homework.md", "utf8"))).url);
  await signIn(page, "s7");
  const [{ step, fps }, { a, limit }, { speed, stall, cap }] = await Promise.all(
    ["stride", "accuracy", "stall"].map((name) => valuesOf(page, name)),
  );
  let lowest = 1;
  while (
    -(await page.evaluate((options) => dtlab.eulerError(options), { acceleration: a, fps: lowest, seconds: 1 }))
      .explicitError >
    limit - 1e-9
  )
    lowest++;
  await answer(page, "stride", step / (1 / fps));
  await answer(page, "accuracy", lowest);
  await answer(page, "stall", speed * stall - speed * cap);
  await task(page, "what-takes-dt").evaluate((question) => question.submit("C"));
  await expect(score(page)).toHaveText("4 of 7 solved");
});
