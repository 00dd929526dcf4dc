// Where the two modules meet. A figure makes this element for its code, and the code module defines it, sooner or later.

import type { Rule } from "#figures";

export const PANE_TAG = "dt-code-pane";
/** The attributes of a figure that are the pane's to read. */
export const CODE_ATTRIBUTES: string[] = ["code", "language", "editable"];

/** What the figure gives its pane. */
export interface PaneOwner {
  /** The figure's element. */
  host: HTMLElement;
  /** Gives the figure a rule, or takes it away, and shows what comes of that. */
  run(rule: Rule | undefined): void;
  /** The pane's `room` has changed. */
  resized(): void;
}

/** What the pane has once it is defined. */
export interface Pane {
  readonly code: string | null;
  readonly language: string | null;
  /** The height that it asks for on the screen. This stays the same while the reader types, so that the picture does. */
  readonly room: number;
  /** Reads the attributes again, after `changed` has been set. */
  open(changed?: string): void;
  borrow(code: string, language: string | null): void;
  /** The running rule again, with variables of its own. */
  copyRule(): Rule | undefined;
}

export type PaneElement = HTMLElement & Partial<Pane> & { owner: PaneOwner };
