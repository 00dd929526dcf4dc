import { byId } from "../dom.ts";

/** Opens a dialog of buttons, and gives the value of the one that is pressed. It is empty if none is. */
export function pick(id: string): Promise<string> {
  const dialog = byId<HTMLDialogElement>(id);
  dialog.returnValue = "";
  dialog.onclick = ({ target, detail }) => {
    const pressed = (target as Element).closest("button");
    // The second click of a double one was meant for the button that opened it.
    if (pressed && detail < 2) dialog.close(pressed.value);
  };
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue), { once: true }));
}
