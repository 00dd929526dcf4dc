// Joins a page to a SCORM 1.2 platform, and tells the student whenever their marks are not reaching it.

import { button, h, setText } from "../dom.ts";
import { Platform } from "./platform.ts";
import { noteUnsent, Session, type Syllabus } from "./session.ts";

/** Milliseconds until a report that failed is tried again. */
const RETRY = 5000;

const NO_PLATFORM = "This page was not opened by your course platform, so no marks are being recorded.";
const CUT_OFF =
  "This page has lost touch with your course platform. Your work is kept in this browser, and your marks are sent when you next open the course from the platform on this computer.";
const NOT_SENT =
  "Your latest work has not reached your course platform. It is tried again while you stay, and when you next open the course on this computer.";
const NO_CREDIT = "Your course platform has opened this for review or practice, so no marks are being recorded.";

const message = h("p", { role: "alert" });
const banner = h("aside", { id: "platform", "aria-label": "Course platform", hidden: true }, message);
banner.append(button("Close", () => say("")));
document.body.prepend(banner);

function say(text: string): void {
  setText(message, text);
  banner.hidden = text === "";
}

/** Calls `listener` once for each batch of changes, and not for typing, which is sent with the next or on leaving. */
function onProgress(listener: () => void): void {
  let isDue = false;
  const changed = (event: Event): void => {
    if (isDue || (event as CustomEvent).detail.typed) return;
    isDue = true;
    queueMicrotask(() => {
      isDue = false;
      listener();
    });
  };
  for (const type of ["dt-progress", "dt-result"]) addEventListener(type, changed);
}

function record(platform: Platform, syllabus: Syllabus): void {
  const session = new Session(platform, syllabus);
  let retry: ReturnType<typeof setTimeout> | undefined;
  let wasFailing = false;
  const report = (): void => {
    clearTimeout(retry);
    const hasArrived = session.report();
    if (!hasArrived) retry = setTimeout(report, RETRY);
    if (hasArrived === wasFailing) say(hasArrived ? "" : NOT_SENT);
    wasFailing = !hasArrived;
  };
  if (!session.isRecorded || !session.isForCredit) say(NO_CREDIT);
  report();
  addEventListener("online", report);
  // A banner that was closed stays so through the retries, and returns when more work goes unsent.
  onProgress(() => {
    report();
    if (wasFailing) say(NOT_SENT);
  });
  addEventListener("pagehide", ({ persisted }) => {
    session.report();
    // A page that Back can return to keeps its session.
    if (!persisted) session.finish();
  });
}

/** Call it before any exercise reads its work, which is kept under the student that the platform names. */
export function findPlatform(): Platform | undefined {
  const platform = Platform.find();
  if (platform) document.documentElement.dataset.dtlabStudent = platform.student;
  return platform;
}

export function join(platform: Platform | undefined, syllabus: Syllabus): void {
  if (platform?.isOpen) record(platform, syllabus);
  else say(platform ? CUT_OFF : NO_PLATFORM);
  if (platform?.isOpen === false) addEventListener("dt-progress", () => noteUnsent(syllabus));
}
