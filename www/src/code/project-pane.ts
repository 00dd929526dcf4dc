// The part of <dt-check> that takes a folder. It stands in for the paste while it is open, and never touches it.

import type { ProjectResult } from "#code";
import { CRASH_MESSAGE, crashed } from "../crash.ts";
import { button, h, setText } from "../dom.ts";
import { chosenFolder, droppedFolder, type Folder } from "./folder.ts";
import { type Checked, checkFolder, type Progress } from "./folder-check.ts";
import { counted, type ProjectActions, ProjectList } from "./project-list.ts";

/** The share of the bar that reading takes. */
const READING = 0.4;
/** The least milliseconds between two changes of the bar and its words. */
const REDRAW = 60;

/** The verdict on a whole folder in words, and its colour. */
function headline({ faulty, undecided, sound }: ProjectResult["summary"]): [words: string, role: string] {
  if (faulty > 0)
    return [`${counted(faulty, "file")} play${faulty > 1 ? "" : "s"} differently at other frame rates`, "warning"];
  if (undecided > 0) return [`No fault found, but cannot tell for ${counted(undecided, "file")}`, "implicit"];
  return sound > 0
    ? [`No fault in ${counted(sound, "file")}`, "velocity"]
    : ["There is no code here that can be checked", "muted"];
}

export class ProjectPane {
  readonly #element = h("div", { class: "project" });
  /** The invitation, which belongs above the box for pastes. */
  readonly offer: HTMLElement;
  result: ProjectResult | undefined;
  readonly #paste: HTMLElement;
  readonly #actions: ProjectActions;
  readonly #folderPicker = this.#picker({ webkitdirectory: true, class: "target", "aria-label": "A game’s folder" });
  readonly #filePicker = this.#picker({ hidden: true, "aria-label": "A game’s files" });
  readonly #name = h("b", { class: "name" });
  readonly #leave = button("", () => this.#back());
  readonly #choose = button("choose a folder", () => this.#folderPicker.click(), { class: "link" });
  /** Leads back to a folder that is checked and out of sight. */
  readonly #return = button("", () => this.#show(), { class: "link", hidden: true });
  readonly #verdict = h("p", { class: "verdict", role: "status" });
  readonly #bar = h("progress", { "aria-label": "Progress of the check" });
  readonly #account = h("p", { class: "muted" });
  readonly #list = h("div");
  #run: AbortController | undefined;
  #drawnAt = 0;

  constructor(paste: HTMLElement, actions: ProjectActions) {
    this.#paste = paste;
    this.#actions = {
      ...actions,
      run: (code, language) => {
        this.close();
        actions.run(code, language);
      },
    };
    const files = button("some files", () => this.#filePicker.click(), {
      class: "link",
      "aria-label": "Choose some files",
    });
    const words = ["To check a whole game, drop its folder here, ", this.#choose, ", or choose ", files, ". "];
    this.offer = h("p", { class: "offer muted" }, ...words, "Nothing leaves this browser. ", this.#return);
    const another = button("Choose a folder…", () => this.#folderPicker.click());
    const top = h("div", { class: "row" }, this.#name, another, this.#leave);
    this.#element.append(top, this.#verdict, this.#bar, this.#account, this.#list);
  }

  /** Makes `panel` take dropped files and folders. Dragged text is left to the box. */
  takeDrops(panel: HTMLElement): void {
    const sign = h("div", { class: "drop", "aria-hidden": "true" }, "Drop a folder or files to check them");
    panel.append(sign, this.#folderPicker, this.#filePicker);
    const hasFiles = ({ dataTransfer }: DragEvent): boolean => dataTransfer?.types.includes("Files") ?? false;
    // From disk and in a sandbox, Chromium lets no script list a folder. It does list one that is left to a picker.
    const isOpaque = origin === "null" || location.protocol === "file:";
    const isForPicker = ({ target }: DragEvent): boolean => isOpaque && target === this.#folderPicker;
    for (const type of ["dragenter", "dragover"] as const) {
      panel.addEventListener(type, (event) => {
        if (!hasFiles(event)) return;
        if (!isForPicker(event)) event.preventDefault();
        panel.classList.add("dragging");
      });
    }
    this.#folderPicker.addEventListener("dragleave", () => panel.classList.remove("dragging"));
    // No pointer moves during a drag, so this ends one that left too fast to be noticed.
    panel.addEventListener("pointermove", () => panel.classList.remove("dragging"));
    panel.addEventListener("drop", (event) => {
      if (!hasFiles(event)) return;
      setTimeout(() => panel.classList.remove("dragging"));
      const { items, files } = event.dataTransfer as DataTransfer;
      const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
      const hasFolder = entries.some(({ isDirectory }) => isDirectory);
      if (isForPicker(event) && hasFolder && entries.length === 1) return;
      event.preventDefault();
      if (isOpaque && hasFolder && entries.length > 1) this.#refuse("Here, drop one folder by itself, or only files.");
      else this.#check(hasFolder ? droppedFolder(entries) : chosenFolder([...files]));
    });
  }

  /** Stops a check that is under way. */
  cancel(): void {
    if (this.#run) this.close();
  }

  /** Shows the paste again. A folder that has been checked is kept. */
  close(): void {
    this.#run?.abort();
    this.#run = undefined;
    this.#element.remove();
    this.#paste.hidden = false;
    this.#return.hidden = !this.result;
    setText(this.#return, `Back to ${this.#name.textContent}`);
  }

  #back(): void {
    this.close();
    (this.result ? this.#return : this.#choose).focus();
  }

  #show(): void {
    this.#paste.hidden = true;
    if (!this.#element.isConnected) this.#paste.after(this.#element);
    this.#leave.focus();
  }

  #picker(attributes: Record<string, string | boolean>): HTMLInputElement {
    const picker = h("input", { type: "file", multiple: true, tabindex: -1, ...attributes });
    picker.addEventListener("change", () => {
      const files = [...(picker.files ?? [])];
      // Choosing the same folder again, after mending it, must be a change too.
      picker.value = "";
      if (files.length > 0) this.#check(chosenFolder(files));
    });
    return picker;
  }

  #start(name: string): void {
    this.#run?.abort();
    this.result = undefined;
    setText(this.#name, name || "Your files");
    this.#list.replaceChildren();
    this.#show();
  }

  #say(words: string, role: string, account: string, isBusy = false): void {
    setText(this.#verdict, words);
    this.#verdict.className = `verdict ${role}`;
    setText(this.#account, account);
    setText(this.#leave, isBusy ? "Cancel" : "Back to your code");
    this.#bar.hidden = !isBusy;
    this.#bar.removeAttribute("value");
  }

  #refuse(problem: string, name = ""): void {
    this.#start(name);
    this.#say("Not checked", "muted", "");
    this.#list.append(h("p", { class: "notice", role: "alert" }, problem));
  }

  async #check(folder: Folder): Promise<void> {
    this.#start(folder.name);
    this.#say("Checking…", "muted", "Looking for files", true);
    const run = new AbortController();
    this.#run = run;
    try {
      this.#finish(await checkFolder(folder, run.signal, (progress) => run.signal.aborted || this.#advance(progress)));
    } catch (error) {
      if (!run.signal.aborted) this.#refuse(crashed ? CRASH_MESSAGE : (error as Error).message, folder.name);
    }
    run.abort();
    if (this.#run === run) this.#run = undefined;
  }

  #advance({ step, done, total }: Progress): void {
    const isFirstGame = step === "checking" && done === 0;
    if (!isFirstGame && performance.now() < this.#drawnAt + REDRAW) return;
    this.#drawnAt = performance.now();
    const words = {
      listing: `Found ${counted(done, "file")}`,
      reading: `Read ${done.toLocaleString("en")} of ${counted(total, "file")}`,
      checking: `Judging ${counted(total - done, "file")}`,
    };
    setText(this.#account, words[step]);
    if (step !== "listing")
      this.#bar.value = step === "reading" ? (READING * done) / total : READING + ((1 - READING) * done) / total;
  }

  #finish(checked: Checked): void {
    this.result = checked.result;
    const counts = Object.entries(checked.result.summary).map(
      ([sort, count]) => `${count.toLocaleString("en")} ${sort}`,
    );
    this.#say(...headline(checked.result.summary), counts.join(", "));
    this.#list.append(...new ProjectList(checked, this.#actions).elements);
    if (checked.result.files.length === 1) this.#list.querySelector<HTMLElement>("[aria-expanded]")?.click();
  }
}
