// The marks as CSV. Ids and names are other people's text, and a spreadsheet must neither run nor change them.

import Papa from "papaparse";
import type { Row } from "./register.ts";

/** A spreadsheet where decimals have a point, one where they have a comma, and a platform's importer. */
export type Reader = "commas" | "semicolons" | "gradebook";

/** What a date, a time or a number may have besides digits. */
const NUMERIC_WORDS = /(jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec)[a-z]*|[ap]m|(?<=\d)[et]/gi;

/** A spreadsheet would make a number, a date or a truth of it: 007, 1e5, 3-4, mar1. */
function looksNumeric(text: string): boolean {
  const rest = text.replace(NUMERIC_WORDS, "");
  return /^(true|false)$/i.test(text) || (/\d/.test(rest) && /^[\d .,/:%()$€£+-]+$/.test(rest));
}

function asText(given: string, reader: Reader): string {
  const text = given.replace(/\p{Cc}+/gu, " ").trim();
  if (reader !== "gradebook" && looksNumeric(text)) return `="${text}"`;
  // A spreadsheet that expects the other separator starts a cell after that one too.
  return text.replace(/(^|[,;])(?=[\s"]*[=+\-@＝＋－＠])/g, "$1'");
}

export function writeCsv(rows: Row[], tasks: string[], reader: Reader): string {
  const head = ["Id", "Name", ...tasks, "Total", "Out of", "Percent", "Passed", "Notes", "File"];
  const lines = rows.map(({ id, name, grades, total, percent, hasPassed, notes, submission }) => [
    id,
    name,
    ...grades.map(({ state }) => Number(state === "right")),
    total,
    tasks.length,
    percent,
    hasPassed ? "yes" : "no",
    notes.join(" "),
    submission.path,
  ]);
  const cells = [head, ...lines].map((line) =>
    line.map((cell) => (typeof cell === "string" ? asText(cell, reader) : cell)),
  );
  const text = Papa.unparse(cells, { delimiter: reader === "semicolons" ? ";" : "," });
  // Without the byte order mark, Excel garbles accents.
  return `\ufeff${text}\r\n`;
}
