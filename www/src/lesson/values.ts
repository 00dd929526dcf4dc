// A figure takes a number from a question or an exercise: `acceleration="{fall.a}"`.

type Attributes = Record<string, string>;

/** The task and the number that an attribute's text names, if it names any. */
export function referenceIn(text: string): { task: string; value: string } | undefined {
  const [, task, value] = /^\s*\{\s*([^{}]+)\.([^{}.\s]+)\s*\}\s*$/.exec(text) ?? [];
  return task && value ? { task: task.trim().toLowerCase(), value } : undefined;
}

export function takesValues(attributes: Attributes): boolean {
  return Object.entries(attributes).some(([name, text]) => name !== "code" && referenceIn(text));
}

/** `attributes` with each such name replaced by its number. Throws if there is none. */
export function withValues(
  attributes: Attributes,
  valuesOf: (task: string) => Record<string, number> | undefined,
): Attributes {
  const entries = Object.entries(attributes).map(([name, text]) => {
    const wanted = name === "code" ? undefined : referenceIn(text);
    if (!wanted) return [name, text];
    const values = Object.entries(valuesOf(wanted.task) ?? {});
    const found =
      values.find(([value]) => value === wanted.value) ??
      values.find(([value]) => value.toLowerCase() === wanted.value.toLowerCase());
    if (!found)
      throw new Error(`It takes ${wanted.value} from “${wanted.task}”, which has no such number or has gone.`);
    return [name, String(found[1])];
  });
  return Object.fromEntries(entries);
}

export function withTaskRenamed(attributes: Attributes, from: string, to: string): Attributes {
  const entries = Object.entries(attributes).map(([name, text]) => {
    const wanted = referenceIn(text);
    return [name, wanted?.task === from ? `{${to}.${wanted.value}}` : text];
  });
  return Object.fromEntries(entries);
}
