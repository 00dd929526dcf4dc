// The last part of teach.html: the snippets, the link and the file for a set-up.

import { byId, setText } from "../dom.ts";
import { download } from "../download.ts";
import { isHosted, type Setup } from "./setup.ts";
import { copy, embedAddress, iframeSnippet, scriptSnippet, standalonePage, whenSettled } from "./snippets.ts";
import { problemWith } from "./teach-options.ts";

/** Common web servers refuse a longer address. */
const LONGEST_ADDRESS = 8000;

/** Starts the buttons, and returns a function to call whenever `current()` has changed. */
export function startWays(current: () => Setup): () => void {
  const fill = (id: string, text: (setup: Setup) => string): void => {
    const setup = current();
    byId<HTMLTextAreaElement>(id).value = problemWith(setup) ? "" : text(setup);
  };
  const fillIframe = (): void => fill("iframe", (setup) => (isHosted ? iframeSnippet(setup) : ""));
  const fillIframeSoon = whenSettled(fillIframe);

  for (const button of document.querySelectorAll<HTMLButtonElement>("[data-copies]")) {
    button.addEventListener("click", async () => {
      if (button.dataset.copies === "iframe") fillIframe();
      button.after(byId("copied"));
      setText(byId("copied"), await copy(byId(button.dataset.copies ?? "")));
    });
  }
  byId("download").addEventListener("click", () => {
    const setup = current();
    const name = new Map(setup.attributes).get("name") ?? setup.widget;
    download(`dt-${name}.html`, "text/html", standalonePage(setup));
  });
  document.documentElement.classList.toggle("on-disk", !isHosted);
  byId("only-here").hidden = !/^(localhost|127(\.\d+){3}|\[::1\])$/.test(location.hostname);

  return () => {
    const problem = problemWith(current());
    setText(byId("problem"), problem && "There is nothing to take until the seed above is put right.");
    byId("takings").hidden = problem !== "";
    byId("too-long").hidden = embedAddress(current()).length <= LONGEST_ADDRESS;
    setText(byId("copied"), "");
    fill("link", embedAddress);
    fill("script", scriptSnippet);
    fillIframeSoon();
  };
}
