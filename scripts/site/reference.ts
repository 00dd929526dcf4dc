// docs/widgets.md, from the registry.

import { type ParamInfo, Player, type WidgetInfo, widgets } from "#figures";

function allowed(param: ParamInfo): string {
  if (param.choices) return param.choices.map((choice) => `\`${choice}\``).join(", ");
  if (param.kind === "boolean") return "`true`, `false`";
  return [
    `${param.min} to ${param.max} ${param.unit ?? ""}`.trim(),
    param.whole && "whole",
    param.optional && "or `none`",
  ]
    .filter(Boolean)
    .join(", ");
}

function entry({ tag, title, summary, params, views, takesCode }: WidgetInfo): string {
  const rows = params.map(
    (param) => `| \`${param.name}\` | ${param.default ?? "none"} | ${allowed(param)} | ${param.label}. ${param.help} |`,
  );
  const readings = new Player(tag).report().readings.map(({ name, label }) => `\`${name}\` (${label})`);
  const table = ["| Attribute | Default | Allowed | Meaning |", "| --- | --- | --- | --- |", ...rows].join("\n");
  const shown = views.map(({ name, label }) => `\`${name}\` (${label})`);
  return [
    `## \`${tag}\`: ${title}`,
    summary,
    table,
    `Views: ${shown.join(", ")}.`,
    `Readout: ${readings.join(", ")}.`,
    ...(takesCode ? ["It runs [your own code](own-code.md), with `code`, `language` and `editable`."] : []),
  ].join("\n\n");
}

export function reference(): string {
  const head =
    "# Widgets\n\n`npm run build` writes this page from the registry. [API](api.md) has what all widgets share.";
  return `${[head, ...widgets().map(entry)].join("\n\n")}\n`;
}
