/** `template` with each `<!-- name -->` replaced that `parts` has. */
export function fill(template: string, parts: Record<string, string>): string {
  return template.replace(/<!-- (\w+) -->/g, (comment, name) => parts[name] ?? comment);
}

/** `value` as JSON in an element of its own, which nothing in it can end. */
export function dataScript(id: string, value: unknown): string {
  return `<script type="application/json" id="${id}">${JSON.stringify(value).replaceAll("<", "\\u003c")}</script>`;
}
