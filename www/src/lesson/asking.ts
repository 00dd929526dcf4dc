// The text of a question with choices: what is asked, and then a line `- [x] words => reply` for each.

export interface Choice {
  isRight: boolean;
  label: string;
  reply: string;
}

export interface Asking {
  prompt: string;
  choices: Choice[];
}

const MARK = /^[^\S\n]*[-*–] *\[([ x]?)\]/im;

export function readAsking(text: string): Asking {
  const [prompt = "", ...rest] = text.split(MARK);
  const choices: Choice[] = [];
  for (let at = 0; at < rest.length; at += 2) {
    const [label = "", ...reply] = (rest[at + 1] as string).replace(/\s*\n\s*/g, " ").split("=>");
    choices.push({ isRight: rest[at]?.toLowerCase() === "x", label: label.trim(), reply: reply.join("=>").trim() });
  }
  return { prompt: prompt.trim(), choices };
}

export function writeAsking({ prompt, choices }: Asking): string {
  const lines = choices.map(({ isRight, label, reply }) =>
    `- [${isRight ? "x" : " "}] ${label.trim()}${reply.trim() && ` => ${reply.trim()}`}`.trim(),
  );
  return [prompt.trim(), ...lines].join("\n").trim();
}
