import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { built, expect, serve, test } from "./fixtures.js";

const STRICT = { "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" };
const HOST = '<!doctype html><script src="/pkg/dtlab.js"></script><dt-check></dt-check>';
const MAIN = "local rock = { y = 0 }\nfunction love.update(dt)\n  nudge(rock)\n  score = score + 1\nend\n";
const ROCK = "-- Déjà vu\r\nfunction nudge(rock)\r\n  rock.y = rock.y + 5\r\n  rock.x = rock.x + 2\r\nend\r\n";
const GAME = {
  ".gitignore": "old/\n",
  ".cache/main.lua": MAIN,
  "main.lua": MAIN,
  "menu <b>.lua": "function title() print('<img src=x>') end\n",
  "old/main.lua": MAIN,
  "things/rock.lua": Buffer.from(`\ufeff${ROCK}`, "utf16le"),
  "vendor/timer.lua": MAIN,
};
const SUMMARY = "1 sound, 2 faulty, 0 undecided, 1 skipped";

/** Writes a folder for this test. Its name is one that is skipped inside a game. */
function folder(files = GAME, name = "vendor") {
  const root = test.info().outputPath(name);
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  return root;
}

/** Drags files from the desktop, as the browser itself sees it. */
async function drop(page, checker, ...files) {
  await checker.locator(".verdict:visible").scrollIntoViewIfNeeded();
  const { x, y } = await checker.locator(".verdict:visible").boundingBox();
  const session = await page.context().newCDPSession(page);
  const drag = (type) =>
    session.send("Input.dispatchDragEvent", {
      type,
      x: x + 20,
      y: y + 5,
      data: { items: [], files, dragOperationsMask: 1 },
    });
  await drag("dragEnter");
  await drag("dragOver");
  await expect(checker.getByText("Drop a folder or files")).toBeVisible();
  await drag("dragOver");
  await drag("drop");
}

async function choose(page, checker, name, files) {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    checker.getByRole("button", { name }).click(),
  ]);
  await chooser.setFiles(files);
}

/** Counts the workers that have answered. */
const countWorkers = (page) =>
  page.addInitScript(() => {
    window.answered = new Set();
    window.Worker = class extends Worker {
      constructor(address) {
        super(address);
        this.addEventListener("message", () =>
          answered.add(
            String(address)
              .replace(/^blob:.*/, "blob")
              .split("/")
              .pop(),
          ),
        );
      }
    };
  });

test("checkProject judges files together, and gives findings in the form of check's", async ({ page, mount }) => {
  await mount();
  const files = [
    { path: "main.lua", code: MAIN },
    { path: "rock.lua", code: ROCK },
    { path: "logo.png", code: "" },
  ];
  const result = await page.evaluate((files) => dtlab.checkProject({ files }), files);
  expect(result.files.map(({ path, findings }) => [path, findings.map(({ line }) => line)])).toEqual([
    ["rock.lua", [3, 4]],
    ["main.lua", [4]],
  ]);
  expect(result.summary).toEqual({ sound: 0, faulty: 2, undecided: 0, skipped: 0 });
  const { findings } = await page.evaluate((code) => dtlab.check({ code }), MAIN);
  const { message, ...pasted } = findings.find(({ line }) => line === 4);
  expect(result.files[1].findings[0]).toMatchObject(pasted);
  expect(message).toContain(result.files[1].findings[0].message);
});

test("checkProject names what is wrong with its options", async ({ page, mount }) => {
  await mount();
  const file = { path: "a.lua", code: "" };
  for (const [options, words] of [
    [{}, "files must be an array, not missing."],
    [{ files: [file, { path: "b.lua", code: 1 }] }, "files[1].code must be a string, not 1."],
    [{ files: [{ path: "a.lua", text: "" }] }, 'There is no option "files[0].text".'],
    [{ files: [file, file] }, 'files has "a.lua" twice.'],
  ])
    await expect(page.evaluate((options) => dtlab.checkProject(options), options)).rejects.toThrow(words);
  const tooMuch = page.evaluate(() =>
    dtlab.checkProject({ files: Array.from({ length: 11 }, (_, n) => ({ path: `${n}.lua`, code: " ".repeat(2e6) })) }),
  );
  await expect(tooMuch).rejects.toThrow("over 20 MB");
});

test("a chosen folder is listed worst first, a file opens on its findings, and the draft is kept", async ({ page }) => {
  await page.goto(`${await serve({ "/host.html": HOST })}/host.html`);
  const checker = page.locator("dt-check");
  const box = checker.getByRole("textbox", { name: "Your update code" });
  await box.fill("mine += 1;");
  const requests = [];
  page.on("request", (request) => request.url().startsWith("blob:") || requests.push(request.url()));
  await choose(page, checker, "Choose a folder", folder());

  await expect(checker.getByRole("status").first()).toHaveText("2 files play differently at other frame rates");
  await expect(checker.getByText(SUMMARY)).toBeVisible();
  await expect(checker.locator(".files > li:visible")).toHaveText(["rock.lua things/ 2 faults", "main.lua 1 fault"]);
  expect(await checker.evaluate(({ project }) => project.skipped.map(({ path }) => path))).toEqual(["vendor/"]);

  await checker.getByRole("button", { name: "rock.lua" }).press("Enter");
  const file = checker.getByRole("textbox", { name: "things/rock.lua" });
  await expect(file).toHaveValue(ROCK.replaceAll("\r", ""));
  await expect(file).not.toBeEditable();
  expect(await checker.locator(".file .marks i").evaluateAll((all) => all.map((it) => it.dataset.line))).toEqual([
    "3",
    "4",
  ]);
  await checker.getByRole("button", { name: "main.lua" }).click();
  await expect(checker.locator(".file ins")).toHaveText("4 + score = score + 60 * dt");
  await checker.getByText("1 sound file").click();
  await expect(checker.getByRole("button", { name: "menu <b>.lua" })).toBeVisible();

  await checker.getByRole("button", { name: "Run it by itself" }).click();
  await expect(box).toHaveValue(MAIN);
  await checker.getByRole("button", { name: "Undo" }).click();
  await expect(box).toHaveValue("mine += 1;");
  await checker.getByRole("button", { name: "Back to vendor" }).click();
  await expect(checker.getByText(SUMMARY)).toBeVisible();
  expect(requests).toEqual([]);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain("rock.y = rock");
  await page.reload();
  await expect(box).toHaveValue("mine += 1;");
});

const MODULE = { "/start.js": 'import { init } from "/pkg/dtlab.mjs"; init();' };
const PLACES = {
  "on a server": ["blob", async () => `${await serve({ "/host.html": HOST })}/host.html`],
  "from disk": ["blob", async () => `${built("embed.html")}?widget=check`],
  "in a sandbox": [
    "blob",
    async () =>
      `${await serve({ "/host.html": '<iframe sandbox="allow-scripts" width="700" height="650" src="/pkg/embed.html?widget=check"></iframe>' })}/host.html`,
  ],
  "under a strict policy": ["dtlab-worker.js", async () => `${await serve({ "/host.html": HOST }, STRICT)}/host.html`],
  "as a module under a strict policy": [
    "dtlab-worker.js",
    async () =>
      `${await serve({ "/host.html": '<script type="module" src="/start.js"></script><dt-check></dt-check>', ...MODULE }, STRICT)}/host.html`,
  ],
  "where no worker is allowed": [
    undefined,
    async () => `${await serve({ "/host.html": HOST }, { "content-security-policy": "worker-src 'none'" })}/host.html`,
  ],
};
for (const [place, [worker, address]] of Object.entries(PLACES)) {
  test(`a dropped folder is checked ${place}`, async ({ page }) => {
    await countWorkers(page);
    await page.goto(await address());
    const frame = page.frames().at(-1);
    await drop(page, frame.locator("dt-check"), folder());
    await expect(frame.getByText(SUMMARY)).toBeVisible();
    await expect(frame.getByText("Drop a folder or files")).toBeHidden();
    expect(await frame.evaluate(() => [...answered])).toEqual(worker ? [worker] : []);
  });
}

test("loose files are checked together, and what cannot be judged is named", async ({ page }) => {
  await page.goto(`${built("embed.html")}?widget=check`);
  const checker = page.locator("dt-check");
  const files = {
    "main.lua": MAIN,
    "rock.lua": Buffer.from(ROCK, "latin1"),
    "map.lua": " ".repeat(2e6 + 1),
    "a.png": "",
  };
  const paths = Object.keys(files).map((name) => join(folder(files), name));
  await drop(page, checker, ...paths);
  await expect(checker.getByText("0 sound, 2 faulty, 0 undecided, 1 skipped")).toBeVisible();
  await expect(checker.getByText("too large: 2000001 bytes")).toBeVisible();
  await checker.getByRole("button", { name: "Back to your code" }).click();
  await choose(page, checker, "Choose some files", paths[3]);
  await expect(checker.getByText("There is no code here that can be checked")).toBeVisible();
});

test("a check shows its progress, can be cancelled, and gives way to a later one", async ({ page }) => {
  // The worker is never told to judge, until the test lets it.
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      if (message.method !== "step" || window.mayJudge) postMessage.call(this, message);
    };
  });
  await page.goto(`${await serve({ "/host.html": HOST })}/host.html`);
  const checker = page.locator("dt-check");
  await choose(page, checker, "Choose a folder", folder());
  await expect(checker.getByText("Judging 3 files")).toBeVisible();
  await expect(checker.getByRole("progressbar")).toHaveAttribute("value", "0.4");
  await page.keyboard.press("Enter");
  await expect(checker.getByRole("button", { name: "Choose a folder" })).toBeFocused();
  await expect.poll(() => page.workers().length).toBe(0);

  await choose(page, checker, "Choose a folder", folder());
  await expect(checker.getByText("Judging 3 files")).toBeVisible();
  await page.evaluate("mayJudge = true");
  await drop(page, checker, folder({ "main.lua": "" }, "other"));
  await expect(checker.getByText("No fault in 1 file")).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(0);
});
