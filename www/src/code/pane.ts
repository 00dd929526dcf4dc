// What stands under a figure that has `code` or `editable`: the editor, and anything to be said of the code.

import { figureLegend, type Language, languages } from "#code";
import type { Rule } from "#figures";
import { button, h, renderer, setText } from "../dom.ts";
import { download } from "../download.ts";
import { CODE_ATTRIBUTES, type Pane, type PaneOwner } from "../pane.ts";
import { isOn } from "../properties.ts";
import { isSaved, recall, watch } from "../storage.ts";
import { draftKey } from "../work/draft.ts";
import { labelOf } from "./code-box.ts";
import { Editor } from "./editor.ts";
import { Keeping } from "./keeping.ts";
import { chosenLanguage, DEFAULT_LANGUAGE, languageMenu, languageNamed, onLanguage } from "./language.ts";
import { growInPlace } from "./near.ts";
import { panel } from "./panel.ts";
import { withCode } from "./prose.ts";
import { Runner, readsAs, type Source } from "./runner.ts";
import { Workbook } from "./workbook.ts";

/** Milliseconds from the last key to a message. Code is broken half of the time that it is being typed. */
const PAUSE = 500;
/** In pixels: a line of the editor, the most of them that the picture makes room for, and all else in the pane. */
const [LINE, MOST_LINES, REST] = [20, 10, 122];

export function paneClass(): CustomElementConstructor {
  return class extends HTMLElement implements Pane {
    /** The figure sets this, perhaps before the element is defined. */
    declare owner: PaneOwner;
    room = 0;
    /** What the attributes give, for a figure that is not editable. */
    #given: Source | undefined;
    #workbook: Workbook | undefined;
    #runner: Runner | undefined;
    #connection: AbortController | undefined;
    #timer: ReturnType<typeof setTimeout> | undefined;
    #note = "";
    readonly #editor = new Editor("Your code", (edit) => {
      this.#workbook?.type(this.#editor.value, edit);
      this.#show(PAUSE);
      this.#tell("code");
    });
    readonly #menu = languageMenu();
    readonly #legend = h("p", { class: "legend", id: "legend" });
    readonly #undo = button("Undo", () => this.#change((workbook) => workbook.undo()));
    readonly #again = button("Start again", () => this.#change((workbook) => workbook.startAgain()), {
      title: "Go back to the lesson’s code. Undo brings yours back.",
    });
    readonly #remark = h("p", { class: "remark unit" });
    readonly #keeping = new Keeping({
      save: () => download("dtlab-code.txt", "text/plain", this.#editor.value),
      bringBack: (index) =>
        this.#change((workbook) => workbook.bringBack(workbook.aside[index] ?? workbook.drafts.current)),
      erased: () => this.#editor.field.focus(),
    });
    readonly #editing = h("div", { hidden: true });
    readonly #alerts = h("div");
    readonly #showAlerts = renderer(this.#alerts, (messages: string[]) =>
      messages.map((message) => h("p", { class: "notice", role: "alert" }, ...withCode(message))),
    );
    readonly #panel = panel(this, "pane");

    constructor() {
      super();
      const { field, element } = this.#editor;
      field.setAttribute("aria-describedby", `${field.getAttribute("aria-describedby")} ${this.#legend.id}`);
      this.#menu.addEventListener("change", () => this.#choose(this.#menu.value as Language));
      this.#editing.append(
        h("div", { class: "row" }, h("b", {}, "Yours"), this.#menu, this.#undo, this.#again),
        element,
        this.#remark,
        this.#keeping.notice,
        this.#legend,
        this.#keeping.element,
      );
      this.#panel.append(this.#alerts, this.#editing);
    }

    connectedCallback(): void {
      // Until then a script may not have given the figure its id.
      const isFirst = !this.#connection;
      this.#connection = new AbortController();
      const { signal } = this.#connection;
      const follow = (): void => void (this.#workbook?.drafts.isStale && this.open());
      for (const start of ["figure:", "trial:figure:"]) watch(start, follow, signal);
      // A page's own code is in one language, so only this figure's menu turns it to another.
      onLanguage((language) => this.owner.host.hasAttribute("code") || this.#choose(language), signal);
      const changes = new MutationObserver((records) => {
        const isParameter = records.some(({ attributeName }) => !CODE_ATTRIBUTES.includes(attributeName ?? ""));
        if (isParameter && this.#runner?.retry()) this.#report();
      });
      changes.observe(this.owner.host, { attributes: true });
      signal.addEventListener("abort", () => changes.disconnect());
      if (isFirst) growInPlace(this.owner.host, () => this.open());
      else follow();
    }

    disconnectedCallback(): void {
      this.#connection?.abort();
    }

    get code(): string | null {
      return this.#source?.code ?? null;
    }

    get language(): string | null {
      return this.#source?.language ?? null;
    }

    get #source(): Source | undefined {
      return this.#workbook?.source ?? this.#given;
    }

    open(changed?: string): void {
      const { host } = this.owner;
      const [tag, before, room] = [host.localName, this.#workbook, this.room];
      const code = host.getAttribute("code")?.replace(/\r\n?/g, "\n");
      const isEditable = isOn(host.getAttribute("editable"));
      // A framework that writes the reader's value back has not given a new one.
      if (before && isEditable && changed === "code" && code === this.code) return;
      if (before && changed === "language" && host.getAttribute("language") === this.language) return;
      const language =
        languageNamed(host.getAttribute("language")) ??
        (code?.trim() ? readsAs(tag, code) : chosenLanguage()) ??
        DEFAULT_LANGUAGE;
      const kind = `${host.hasAttribute("trial") ? "trial:" : ""}figure:${tag}`;
      const key = draftKey(host.id, code ?? null, kind);
      this.#given = code?.trim() ? { code, language } : undefined;
      this.#workbook = isEditable ? new Workbook(key, tag, language, code) : undefined;
      // A script that sets either once more means it to be shown, also in place of the reader's.
      if (key === before?.drafts.key && changed === "language") this.#workbook?.choose(language);
      if (key === before?.drafts.key && changed === "code") this.#workbook?.borrow(this.#workbook.lesson(language));

      const lines = this.#workbook?.lesson(language).code.split("\n").length;
      this.room = lines ? REST + LINE * Math.min(Math.max(lines + 1, 4), MOST_LINES) : 0;
      this.#editing.hidden = !isEditable;
      this.#panel.ariaLabel = isEditable ? "Your own code" : null;
      this.#legend.replaceChildren(...withCode(figureLegend(tag)));
      this.#runner ??= new Runner(this.owner, () => this.#report());
      // It held what the figure says when there is no code module.
      this.replaceChildren();
      this.#show();
      if (this.room !== room) this.owner.resized();
    }

    borrow(code: string, language: string | null): void {
      const read = languageNamed(language) ?? readsAs(this.owner.host.localName, code) ?? DEFAULT_LANGUAGE;
      this.#workbook?.borrow({ code: code.replace(/\r\n?/g, "\n"), language: read });
      this.#show();
    }

    copyRule(): Rule | undefined {
      return this.#runner?.copyRule();
    }

    #choose(language: Language): void {
      if (!this.#workbook || language === this.language) return;
      const left = labelOf(this.#workbook.source.language);
      const isPutAside = this.#workbook.choose(language);
      this.#show(0, isPutAside ? `Your ${left} is kept. Choose it again to go back to it.` : "");
      this.#tell("language");
    }

    #change(change: (workbook: Workbook) => void): void {
      change(this.#workbook as Workbook);
      this.#show();
      this.#tell("code");
      // The button that was pressed may just have gone. The editor would bring up a phone's keyboard.
      if (!this.shadowRoot?.querySelector(":focus:enabled"))
        [this.#undo, this.#again, this.#menu].find(({ disabled }) => !disabled)?.focus();
    }

    #tell(name: "code" | "language"): void {
      const detail = { name, value: this[name] };
      this.owner.host.dispatchEvent(new CustomEvent("dt-change", { detail, bubbles: true, composed: true }));
    }

    /** Runs the code and shows it. A new fault waits for `pause` before it is told. `note` stays until the next change. */
    #show(pause = 0, note = ""): void {
      this.#note = note;
      const [source, workbook, runner] = [this.#source, this.#workbook, this.#runner as Runner];
      if (source && workbook) this.#showWork(source, workbook);
      if (source) runner.run(source, workbook?.lesson(source.language));
      else runner.stop();
      clearTimeout(this.#timer);
      if (pause > 0 && runner.fault) this.#timer = setTimeout(() => this.#report(), pause);
      else this.#report();
    }

    #showWork({ code, language }: Source, workbook: Workbook): void {
      const { key } = workbook.drafts;
      this.#editor.language = this.#menu.value = language;
      if (code !== this.#editor.value) this.#editor.value = code;
      this.#undo.disabled = !workbook.canUndo;
      this.#again.disabled = workbook.isUntouched;
      const versions = workbook.aside.map(({ code }) => code);
      this.#keeping.show({ hasWork: recall(key) !== null, isSaved: isSaved(key), versions });
    }

    #report(): void {
      const { fault, doubts, isStandingIn } = this.#runner as Runner;
      const drafts = this.#workbook?.drafts;
      const named = this.owner.host.getAttribute("language");
      const names = languages().map(([name]) => name);
      const alerts =
        named?.trim() && !languageNamed(named) ? [`language must be one of ${names.join(", ")}, not "${named}".`] : [];
      if (fault && !drafts)
        alerts.push(`${fault.line > 0 ? `Line ${fault.line} of the code` : "The code"}: ${fault.message}`);
      this.#showAlerts(alerts);
      if (!drafts) return;
      this.#editor.report(fault ? [fault] : [], doubts);
      const remarks = [
        this.#note,
        isStandingIn ? "Until that is mended, the figure runs the last code that worked." : "",
        drafts.current.borrowed && drafts.past.length > 0 ? "This code is not yours. Undo brings yours back." : "",
      ];
      setText(this.#remark, remarks.filter(Boolean).join(" "));
    }
  };
}
