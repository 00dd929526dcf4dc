import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { expect, serve, test } from "./fixtures.js";

const files = () => unzipSync(readFileSync("pkg/dtlab-scorm.zip"));

/** Opens the package two frames under a real runtime, which holds `cmi`. */
async function launch(page, origin, cmi, prepare = () => {}) {
  await page.goto(`${origin}/platform.html`);
  await page.evaluate((cmi) => {
    window.API = new Scorm12API({ logLevel: 5 });
    window.API.loadFromJSON({ cmi });
    window.calls = [];
    for (const name of ["LMSSetValue", "LMSCommit", "LMSFinish"]) {
      const real = window.API[name].bind(window.API);
      window.API[name] = (...values) => window.calls[window.calls.push([name, real(...values), ...values]) - 1][1];
    }
  }, cmi);
  await page.evaluate(prepare);
  await page.evaluate(() => {
    document.body.innerHTML = '<iframe width="1000" height="800" src="/player.html"></iframe>';
  });
  const course = page.frameLocator("iframe").frameLocator("iframe");
  await course.locator("dt-progress b").waitFor();
  return course;
}

const platform = () =>
  serve({
    "/platform.html": '<!doctype html><script src="/node_modules/scorm-again/dist/scorm12.js"></script><body>',
    "/player.html": '<iframe width="950" height="750" src="/course.html"></iframe>',
    "/elsewhere.html": "<p>Further reading",
    "/course.html": strFromU8(files()["index.html"]),
  });

const sent = (page) =>
  page.evaluate(() =>
    Object.fromEntries(window.calls.filter(([name]) => name === "LMSSetValue").map((call) => call.slice(2))),
  );

test("the manifest is at the root, and names one SCO that is there", async ({ page }) => {
  const found = await page.evaluate((text) => {
    const manifest = new DOMParser().parseFromString(text, "text/xml");
    const resource = manifest.querySelector("resource");
    const isLinked =
      manifest.querySelector("item").getAttribute("identifierref") === resource.getAttribute("identifier");
    return [
      manifest.documentElement.namespaceURI,
      resource.getAttributeNS("http://www.adlnet.org/xsd/adlcp_rootv1p2", "scormtype"),
      isLinked,
      resource.getAttribute("href"),
      manifest.querySelector("item > masteryscore").textContent,
    ];
  }, strFromU8(files()["imsmanifest.xml"]));
  expect(found).toEqual(["http://www.imsproject.org/xsd/imscp_rootv1p1p2", "sco", true, "index.html", "70"]);
});

test("it commits the score after an answer, resumes on another computer, and keeps students apart", async ({
  page,
  browser,
}) => {
  const origin = await platform();
  const course = await launch(page, origin, { core: { student_id: "one" } });
  await course.locator("[name=brakes] textarea").fill(`// ${"secret ".repeat(900)}`);
  await course.getByLabel("Top speed", { exact: true }).fill("750");
  await page.keyboard.press("Enter");
  expect((await page.evaluate(() => window.calls.at(-1))).slice(0, 2)).toEqual(["LMSCommit", "true"]);
  await page.evaluate(() => document.querySelector("iframe").remove());
  const calls = await page.evaluate(() => window.calls);
  expect(calls.filter(([, result]) => result !== "true")).toEqual([]);
  expect(calls.at(-1)[0]).toBe("LMSFinish");
  const values = await sent(page);
  expect(values).toMatchObject({
    "cmi.core.score.raw": "6",
    "cmi.core.lesson_status": "incomplete",
    "cmi.core.exit": "suspend",
    "cmi.core.session_time": expect.stringMatching(/^\d{2,4}:\d\d:\d\d$/),
    // Version 1 of the format, which every later release must still resume from.
    "cmi.suspend_data": '{"v":1,"e":{"top-speed":[0,1,"750"],"brakes":[0,0]}}',
  });

  const next = await launch(page, origin, { core: { student_id: "two" } });
  await expect(next.locator("dt-progress b")).toContainText("0 of");
  await expect(next.locator("[name=brakes] textarea")).not.toHaveValue(/secret/);
  const elsewhere = await browser.newPage();
  const resumed = await launch(elsewhere, origin, {
    core: { student_id: "one" },
    suspend_data: values["cmi.suspend_data"],
  });
  await expect(resumed.locator("dt-progress b")).toContainText("1 of");
  await expect(resumed.getByLabel("Top speed", { exact: true })).toHaveValue("750");
  await elsewhere.close();
});

test("solving everything passes it, and the longest answers fit in 4,096 characters", async ({ page }) => {
  const course = await launch(page, await platform(), { core: { student_id: "one" } });
  await course.locator("body").evaluate(() => {
    const work = { seed: 2 ** 32 - 1, solved: true, answers: Array(4).fill("1".repeat(40)) };
    const exercises = Object.fromEntries(dtlab.exercises().map(([name]) => [name, work]));
    dtlab.progress.load(JSON.stringify({ format: "dtlab-progress", version: 1, exercises }));
  });
  await course.getByRole("button", { name: "Check" }).first().click();
  const values = await sent(page);
  expect(values).toMatchObject({ "cmi.core.score.raw": "100", "cmi.core.lesson_status": "passed" });
  expect(values["cmi.suspend_data"].length).toBeLessThanOrEqual(4096);
});

const ONE = { core: { student_id: "one", credit: "credit", lesson_mode: "normal" } };
const courseFrame = (page) => page.frames().at(-1);

async function solve(course, label = "Top speed", text = "750") {
  await course.getByLabel(label, { exact: true }).fill(text);
  await course.getByLabel(label, { exact: true }).press("Enter");
}

/** Loads a file in which the first `count` exercises are solved. */
const loadSolved = (course, count) =>
  course.locator("body").evaluate((_, count) => {
    const solved = dtlab.exercises().slice(0, count);
    const exercises = Object.fromEntries(solved.map(([name]) => [name, { seed: 0, answers: [], solved: true }]));
    dtlab.progress.load(JSON.stringify({ format: "dtlab-progress", version: 1, exercises }));
  }, count);

test("one who passed with 11 of the first release's 15 exercises keeps their pass and their score", async ({
  page,
}) => {
  const names = `euler-steps top-speed coasting orbit-strength accumulator-steps impulse-speed falloff
    jump friction brakes speed-limit`.split(/\s+/);
  const course = await launch(page, await platform(), {
    core: { ...ONE.core, lesson_status: "passed", score: { raw: "73" } },
    student_data: { mastery_score: "70" },
    suspend_data: JSON.stringify({ v: 1, e: Object.fromEntries(names.map((name) => [name, [0, 1]])) }),
  });
  await expect(course.locator("dt-progress b")).toContainText("11 of 17");
  await solve(course);
  expect(await sent(page)).toMatchObject({ "cmi.core.score.raw": "73", "cmi.core.lesson_status": "passed" });
});

const RETURNS = {
  "a reload": (frame) => frame.goto(frame.url()),
  Back: async (frame) => {
    await frame.goto(new URL("/elsewhere.html", frame.url()).href);
    await frame.evaluate(() => history.back());
    await frame.waitForURL("**/course.html");
  },
};

for (const [way, comeBack] of Object.entries(RETURNS)) {
  test(`after ${way} of a finished session, work stays the student's and is sent at their next launch`, async ({
    page,
  }) => {
    const origin = await platform();
    const course = await launch(page, origin, ONE);
    await comeBack(courseFrame(page));
    await solve(course);
    await expect(course.locator("#platform")).toContainText("on this computer");

    const next = await launch(page, origin, { core: { student_id: "two" } });
    await expect(next.getByLabel("Top speed", { exact: true })).toHaveValue("");
    await launch(page, origin, ONE);
    expect((await sent(page))["cmi.core.score.raw"]).toBe("6");
    expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => !key.includes("student")))).toEqual([]);
  });
}

test("below a mastery score the session is left open, so a reloaded course goes on scoring", async ({ page }) => {
  const course = await launch(page, await platform(), { ...ONE, student_data: { mastery_score: "70" } });
  await RETURNS["a reload"](courseFrame(page));
  await solve(course);
  await page.evaluate(() => document.querySelector("iframe").remove());
  expect(
    await page.evaluate(() => window.calls.filter(([name, result]) => name === "LMSFinish" || result !== "true")),
  ).toEqual([]);
  expect(await sent(page)).toMatchObject({ "cmi.core.score.raw": "6", "cmi.core.lesson_status": "incomplete" });
});

test("a commit that fails is told, tried again, and made good at the next launch", async ({ page }) => {
  const origin = await platform();
  const goDown = () => {
    const { LMSCommit } = window.API;
    window.isDown = true;
    window.API.LMSCommit = () => (window.isDown ? "false" : LMSCommit(""));
  };
  const course = await launch(page, origin, ONE, goDown);
  await solve(course);
  await expect(course.locator("#platform")).toContainText("has not reached");
  await expect(course.locator("#platform")).toBeInViewport();

  const again = await launch(page, origin, ONE, goDown);
  await expect(again.locator("dt-progress b")).toContainText("1 of");
  await page.evaluate(() => Object.assign(window, { isDown: false }) && 0);
  await expect(again.locator("#platform")).toBeHidden({ timeout: 10_000 });
  expect((await sent(page))["cmi.core.score.raw"]).toBe("6");
});

test("an attempt gets what its platform dropped without a word, and a new attempt starts afresh", async ({ page }) => {
  const origin = await platform();
  const course = await launch(page, origin, ONE);
  const { "cmi.core.lesson_location": lesson_location, "cmi.suspend_data": suspend_data } = await sent(page);
  await solve(course);
  await launch(page, origin, { core: { ...ONE.core, lesson_location }, suspend_data });
  expect((await sent(page))["cmi.core.score.raw"]).toBe("6");
  await launch(page, origin, ONE);
  expect((await sent(page))["cmi.core.score.raw"]).toBe("0");
});

test("a new attempt leaves right answers in their boxes, to be checked again", async ({ page }) => {
  const origin = await platform();
  await solve(await launch(page, origin, ONE));
  const again = await launch(page, origin, ONE);
  await expect.poll(async () => (await sent(page))["cmi.suspend_data"]).toContain('[0,0,"750"]');
  await again.getByLabel("Top speed", { exact: true }).press("Enter");
  expect((await sent(page))["cmi.core.score.raw"]).toBe("6");
});

test("a platform that gives no id still keeps students apart, and each finds their own code", async ({ page }) => {
  const [origin, core] = [await platform(), { ...ONE.core, student_id: "" }];
  const code = (await launch(page, origin, { core })).locator("[name=brakes] textarea");
  await code.fill("// secret;");
  const lesson_location = (await sent(page))["cmi.core.lesson_location"];
  await launch(page, origin, { core });
  await expect(code).not.toHaveValue(/secret/);
  await launch(page, origin, { core: { ...core, lesson_location } });
  await expect(code).toHaveValue(/secret/);
});

test("a closed banner stays so through the retries, and returns when more work goes unsent", async ({ page }) => {
  const course = await launch(page, await platform(), ONE, () => {
    window.API.LMSCommit = () => "false";
  });
  const banner = course.locator("#platform");
  await banner.getByRole("button", { name: "Close" }).click();
  await banner.evaluate(() => dispatchEvent(new Event("online")));
  await expect(banner).toBeHidden();
  await solve(course);
  await expect(banner).toBeVisible();
});

test("a review records nothing, and an attempt without credit no score or status", async ({ page }) => {
  const [origin, suspend_data] = [await platform(), '{"v":1,"e":{"falloff":[0,1,"250"],"brakes":[0,1]}}'];
  const core = { ...ONE.core, lesson_status: "passed", lesson_mode: "review" };
  const review = await launch(page, origin, { core, suspend_data });
  await expect(review.locator("#platform")).toContainText("no marks");
  await expect(review.locator("[name=falloff]").getByRole("status")).toContainText("Right");
  await expect(review.locator("dt-exercise[name=brakes]")).toContainText("starting code, not your answer");
  await solve(review);
  await page.evaluate(() => document.querySelector("iframe").remove());
  expect(await page.evaluate(() => window.calls.map(([name]) => name))).toEqual(["LMSFinish"]);

  await solve(await launch(page, origin, { core: { ...ONE.core, credit: "no-credit" } }));
  expect(Object.keys(await sent(page)).filter((name) => /score|status/.test(name))).toEqual([]);
  expect((await sent(page))["cmi.suspend_data"]).toContain("750");
});

test("a loaded file is committed, the pass mark passes, and clearing takes nothing back", async ({ page }) => {
  const course = await launch(page, await platform(), ONE);
  const total = await course.locator("body").evaluate(() => dtlab.exercises().length);
  const [enough, share] = [Math.ceil(0.7 * total), (count) => String(Math.round((100 * count) / total))];
  await loadSolved(course, enough - 1);
  expect(await sent(page)).toMatchObject({
    "cmi.core.score.raw": share(enough - 1),
    "cmi.core.lesson_status": "incomplete",
  });
  await loadSolved(course, enough);
  const passed = await sent(page);
  expect(passed).toMatchObject({ "cmi.core.score.raw": share(enough), "cmi.core.lesson_status": "passed" });
  await course.locator("dt-progress").getByRole("button", { name: "Clear" }).click();
  expect({ ...(await sent(page)), "cmi.core.session_time": 0 }).toEqual({ ...passed, "cmi.core.session_time": 0 });
});

test("Open edX gets a status that publishes the first mark", async ({ page }) => {
  await solve(await launch(page, await platform(), ONE, () => Object.assign(window, { ScormXBlock() {} }) && 0));
  expect(await sent(page)).toMatchObject({ "cmi.core.score.raw": "6", "cmi.core.lesson_status": "completed" });
});
