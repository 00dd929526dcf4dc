// A presenter's clicker is a keyboard with four keys: forward, back, start the show, and blank the screen.

import type { Player } from "#figures";
import { usedBy } from "./keyboard.ts";

/** Acts on a key pressed on a full `screen`, unless the figure or a control has a use for it. Returns whether it did. */
export function obeyClicker(event: KeyboardEvent, screen: HTMLElement, player: Player): boolean {
  const { key, code, target } = event;
  // The presenter has left the focus on a slider as often as not, and the page keys are the clicker's all the same.
  const isTaken = event.defaultPrevented || (!/^(Page|F5)/.test(key) && usedBy(target as Element, code));
  if (isTaken || event.ctrlKey || event.metaKey || event.altKey) return false;
  if (/^Arrow(Up|Down)/.test(key) && screen.scrollHeight > screen.clientHeight) return false;
  const [forward, back] = [/Down|Right|^ $/.test(key), /Up|Left/.test(key)];
  const blanks = /^[b.]$/i.test(key);
  // F5 would reload the page.
  if (!forward && !back && !blanks && key !== "F5") return false;
  event.preventDefault();
  if (event.repeat) return false;
  if (blanks || screen.classList.contains("blank")) screen.classList.toggle("blank");
  else if (back) {
    player.reset();
    player.pause();
  } else if (forward && player.running()) player.pause();
  else player.play();
  return true;
}
