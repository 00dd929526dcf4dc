// The course's parts and chapters: how long each part takes, and the two lists that lead to them.

export interface Link {
  id: string;
  html: string;
}

export interface Part extends Link {
  chapters: Link[];
  /** To read it and try its figures and questions, and then to do its exercises. */
  minutes: { reading: number; exercises: number };
}

const WORDS_A_MINUTE = 200;
const MINUTES = { figure: 0.5, question: 0.3, listing: 0.4, checker: 5, exercise: 2.5, hunt: 15 };

function minutesOf(html: string): Part["minutes"] {
  const count = (pattern: RegExp): number => html.match(pattern)?.length ?? 0;
  // A reader sees one language of a listing, and one reply to a question.
  const prose = html.replace(/<(pre|math|details)\b.*?<\/\1>|<p class="(?:reply|answer)">.*?<\/p>|<[^>]*>/gs, " ");
  const reading =
    (prose.match(/\w\S*/g)?.length ?? 0) / WORDS_A_MINUTE +
    MINUTES.figure * count(/<dt-(?!exercise|check|progress)/g) +
    MINUTES.question * count(/class="ask /g) +
    MINUTES.listing * count(/^<(?:pre|div class="listing")/gm) +
    MINUTES.checker * count(/<dt-check/g);
  const rounded = (minutes: number): number => (minutes > 0 ? 5 * Math.max(Math.round(minutes / 5), 1) : 0);
  const hunts = count(/name="bug-hunt"/g);
  const exercises = MINUTES.exercise * (count(/<dt-exercise/g) - hunts) + MINUTES.hunt * hunts;
  return { reading: rounded(reading), exercises: rounded(exercises) };
}

function partOf(html: string): Part {
  const [heading, ...chapters] = [...html.matchAll(/<h[23] id="([^"]+)"><a [^>]+>(.*?)<\/a>/g)].map(
    ([, id = "", html = ""]) => ({ id, html }),
  );
  return { ...(heading as Link), chapters, minutes: minutesOf(html) };
}

function withLength(html: string, { minutes }: Part, index: number): string {
  const more = minutes.exercises > 0 ? `, and ${minutes.exercises} more for the exercises` : "";
  const length = `<p class="length"><b>Part ${index + 1}</b> About ${minutes.reading} minutes${more}</p>`;
  return html.replace("</h2>", `</h2>\n${length}`);
}

function partLink({ id, html, minutes }: Part): string {
  return `<a class="part" href="#${id}"><b>${html}</b> <small>${minutes.reading} min</small></a>`;
}

function partContents(part: Part): string {
  const chapters = part.chapters.map(({ id, html }) => `<li><a href="#${id}">${html}</a></li>`);
  return `<li>${partLink(part)}<ol>${chapters.join("")}</ol></li>`;
}

/** Cuts the rendered lessons into the pieces that www/course.html has places for. */
export function outline(html: string): Record<"opening" | "overview" | "contents" | "lessons", string> {
  const [opening = "", ...texts] = html.split(/(?=<h2 )/);
  const parts = texts.map(partOf);
  return {
    opening,
    overview: parts.map((part) => `<li>${partLink(part)}</li>`).join(""),
    contents: parts.map(partContents).join(""),
    lessons: parts.map((part, index) => withLength(texts[index] ?? "", part, index)).join(""),
  };
}
