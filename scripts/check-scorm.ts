// Imports the course and a lesson into a real SCORM host, wagtail-lms, on loopback. A student scores, and resumes.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, existsSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium, expect, type FrameLocator, type Page } from "@playwright/test";
import { chromiumPath } from "./browser.ts";
import { root, run } from "./toolchain.mjs";

const venv = join(root, "target", "wagtail");
const python = join(venv, "bin", "python");
if (!existsSync(join(venv, "bin", "wagtail")))
  run(`python3 -m venv "${venv}" && "${python}" -m pip install -q wagtail-lms==0.11.1`);

const site = join(mkdtempSync(join(tmpdir(), "dtlab-")), "site");
const manage = (...words: string[]): string =>
  execFileSync(python, ["manage.py", ...words], { cwd: site, encoding: "utf8" }).trim();
const ask = (code: string): string => manage("shell", "-v0", "-c", `from wagtail_lms.models import *\n${code}`);

mkdirSync(site);
execFileSync(join(venv, "bin", "wagtail"), ["start", "school", site]);
appendFileSync(join(site, "school/settings/base.py"), '\nINSTALLED_APPS += ["wagtail_lms"]\n');
appendFileSync(join(site, "school/urls.py"), '\nurlpatterns.insert(0, path("lms/", include("wagtail_lms.urls")))\n');
manage("migrate");
ask(`from django.contrib.auth.models import User
for name in ["teacher", "one", "two"]: User.objects.create_superuser(name, password=name)`);

const probe = createServer().listen(0, "127.0.0.1");
await once(probe, "listening");
const address = `127.0.0.1:${(probe.address() as AddressInfo).port}`;
probe.close();
// One request at a time, since the host's SQLite database refuses writes that overlap.
const server = spawn(python, ["manage.py", "runserver", "--noreload", "--nothreading", address], {
  cwd: site,
  stdio: "ignore",
});
const browser = await chromium.launch({ executablePath: chromiumPath() });

async function logIn(page: Page, name: string): Promise<Page> {
  await page.context().clearCookies();
  await expect(() => page.goto(`http://${address}/admin/login/`)).toPass({ timeout: 30_000 });
  await page.locator("[name=username]").fill(name);
  await page.locator("[name=password]").fill(name);
  await page.locator("[type=submit]").click();
  await page.waitForURL("**/admin/");
  return page;
}

async function solve(course: FrameLocator, label: string, answer: string): Promise<void> {
  await course.getByRole("textbox", { name: label, exact: true }).fill(answer);
  await course.getByRole("textbox", { name: label, exact: true }).press("Enter");
}

interface Hosted {
  launch(page: Page, student: string): Promise<FrameLocator>;
  /** Waits until the host's database holds this for the student "one". */
  isRecorded(score: number, status: string): Promise<void>;
}

/** Uploads a package as a teacher does, and puts it into a course. */
async function host(title: string, zip: string): Promise<Hosted> {
  const admin = await logIn(await browser.newPage(), "teacher");
  await admin.goto(`http://${address}/admin/scormpackage/new/`);
  await admin.locator("[name=title]").fill(title);
  await admin.locator("[type=file]").setInputFiles(zip);
  await admin.locator("main [type=submit]").first().click();
  await admin.waitForURL("**/scormpackage/");
  await admin.close();
  const lesson = ask(`from wagtail.models import Site
course = Site.objects.get().root_page.add_child(instance=CoursePage(title="${title}"))
package = SCORMPackage.objects.get(title="${title}")
print(course.add_child(instance=SCORMLessonPage(title="Lesson", scorm_package=package)).id)`);
  const record = (): string =>
    ask(`a = SCORMAttempt.objects.get(user__username="one", scorm_package__title="${title}")
print(a.score_raw, a.completion_status)`);
  return {
    async launch(page, student) {
      await (await logIn(page, student)).goto(`http://${address}/lms/scorm-lesson/${lesson}/play/`);
      return page.frameLocator("iframe");
    },
    isRecorded: (score, status) => expect.poll(record, { timeout: 30_000 }).toBe(`${score}.0 ${status}`),
  };
}

async function checkCourse(): Promise<void> {
  const { launch, isRecorded } = await host("dtlab", "pkg/dtlab-scorm.zip");
  const [shared, home] = [await browser.newPage(), await browser.newPage()];
  const course = await launch(shared, "one");
  await solve(course, "Top speed", "750");
  const total = Number(await course.locator("body").evaluate("dtlab.progress.score().total"));
  await isRecorded(Math.round(100 / total), "incomplete");
  const frame = shared.frames().at(-1);
  await frame?.goto(frame.url());
  await solve(course, "Impulse", "250");
  await expect(course.locator("dt-progress b")).toContainText("2 of");

  await expect((await launch(shared, "two")).locator("dt-progress b")).toContainText("0 of");
  await launch(shared, "one");
  await isRecorded(Math.round(200 / total), "incomplete");

  const resumed = await launch(home, "one");
  await expect(resumed.locator("dt-progress b")).toContainText("2 of");
  assert.equal(await resumed.getByLabel("Top speed", { exact: true }).inputValue(), "750");
  await resumed
    .locator("body")
    .evaluate("dtlab.progress.set(Object.fromEntries(dtlab.exercises().map(([name]) => [name, { solved: true }])))");
  await isRecorded(100, "passed");
  // A page that is left open takes time from the next check, and may hold the server's one connection.
  await Promise.all([shared.close(), home.close()]);
  console.log("In wagtail-lms the course scores, outlives a reload, keeps students apart, resumes and passes.");
}

/** The kept sample has three tasks, and a pass mark of 50. */
async function checkLesson(): Promise<void> {
  const [builder, zip] = [await browser.newPage(), join(site, "lesson.zip")];
  await builder.goto(pathToFileURL("pkg/lesson.html").href);
  await builder.locator("#start").waitFor();
  await builder.locator("[type=file]").setInputFiles("tests/cases/lessons/version-1.md");
  const saving = builder.waitForEvent("download");
  await builder.getByRole("button", { name: "Download as SCORM 1.2" }).click();
  await (await saving).saveAs(zip);
  await builder.close();
  const { launch, isRecorded } = await host("Week 3", zip);

  const valuesIn = (lesson: FrameLocator): Promise<Record<string, number>> =>
    lesson.locator("dt-question").evaluate((question) => Reflect.get(question, "values"));
  const [shared, home] = [await browser.newPage(), await browser.newPage()];
  const lesson = await launch(shared, "one");
  const { a = 0, fps = 0 } = await valuesIn(lesson);
  await solve(lesson, "Answer", String(a / fps / 2));
  await isRecorded(33, "incomplete");
  const frame = shared.frames().at(-1);
  await frame?.goto(frame.url());
  await expect(lesson.locator("#desk")).toContainText("1 of 3");

  const other = await launch(shared, "two");
  await expect(other.locator("#desk")).toContainText("0 of 3");
  assert.notDeepEqual(await valuesIn(other), { a, fps });

  const resumed = await launch(home, "one");
  await expect(resumed.locator("#desk")).toContainText("1 of 3");
  await expect(resumed.getByRole("textbox", { name: "Answer" })).toHaveValue(String(a / fps / 2));
  const { thrust, drag } = await resumed.locator("[name=top-speed]").evaluate((task) => Reflect.get(task, "values"));
  await solve(resumed, "Top speed", String(thrust / drag));
  await isRecorded(67, "passed");
  console.log("So does a teacher's lesson, on its own tasks and pass mark, with each student's own numbers.");
}

try {
  await checkCourse();
  await checkLesson();
} finally {
  await browser.close();
  server.kill();
  rmSync(join(site, ".."), { recursive: true, force: true });
}
