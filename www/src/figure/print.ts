// On paper a figure is an SVG in the light theme, whatever its canvas holds, with the numbers of the same moment.

import { Player, type Rule, type WidgetInfo } from "#figures";
import { h } from "../dom.ts";
import { ReportView } from "./report.ts";

const PAPER_WIDTH = 680;

/**
 * A figure is printed at its telling frame, unless the reader has stopped it at another.
 * One that is paused with its results hidden is a question, so it is printed as it stands.
 */
export function printable(
  info: WidgetInfo,
  player: Player,
  only: string[] | undefined,
  settings: string[],
  rule?: Rule,
): Element[] {
  let subject = player;
  if (player.running() || (player.time() === 0 && !only)) {
    subject = new Player(info.tag);
    for (const [index, { text }] of player.settings().entries()) subject.set(info.params[index]?.name ?? "", text);
    subject.set("view", player.view());
    subject.showOnly(only);
    subject.setRule(rule);
    subject.showTellingFrame();
  }
  const picture = new DOMParser().parseFromString(subject.svg(PAPER_WIDTH), "image/svg+xml").documentElement;
  const report = new ReportView();
  report.show(subject.report());
  if (subject !== player) subject.free();
  const setUp = h("p", { class: "settings" }, ...settings.map((setting) => h("span", {}, setting)));
  // A view has its numbers in the picture.
  return player.view()
    ? [picture, setUp, report.warning]
    : [picture, setUp, report.readings, report.warning, report.tables];
}

/** Calls `listener` with true before printing and false after, until `signal` aborts. */
export function onPrint(listener: (printing: boolean) => void, signal: AbortSignal): void {
  addEventListener("beforeprint", () => listener(true), { signal });
  const print = matchMedia("print");
  print.addEventListener("change", () => listener(print.matches), { signal });
  if (print.matches) listener(true);
}
