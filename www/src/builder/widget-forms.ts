// The forms of a figure, an exercise and the checker. What teach.html also offers comes from there.

import type { ParamInfo } from "#figures";
import { h, renderer } from "../dom.ts";
import type { Widget } from "../lesson/format.ts";
import { referenceIn, takesValues } from "../lesson/values.ts";
import { infoOf } from "../page/setup.ts";
import { exerciseOptions, figureOptions, type Options, ownCodeOptions } from "../page/teach-options.ts";
import { type Bench, choice, type Form, folded, labelled, textBox } from "./fields.ts";

/** Fields that set the attributes which `options` come to. */
function fieldsOf(bench: Bench<Widget>, options: Options[]): HTMLElement[] {
  return options.map(({ fields, attributes }) => {
    const holder = h("div", { class: "options" }, ...fields);
    let before = attributes();
    holder.addEventListener("input", () => {
      const gone = before.map(([name]) => [name, undefined]);
      before = attributes();
      bench.set(Object.fromEntries([...gone, ...before]));
    });
    return holder;
  });
}

/** A parameter's own value, or a number that a question or an exercise draws. */
function parameterForm(bench: Bench<Widget>, param: ParamInfo): Form {
  const { name, kind, choices } = param;
  const usual = String(param.default ?? "none");
  const given = (): string => bench.block.attributes[name] ?? "";
  const set = (text: string): void =>
    bench.set({ [name]: text.trim() === usual ? undefined : text.trim() || undefined });
  const label = param.unit ? `${param.label}, ${param.unit}` : param.label;
  if (kind !== "number") {
    const options = choices?.map((choice): [string, string] => [choice, choice]) ?? [
      ["true", "On"],
      ["false", "Off"],
    ];
    const select = choice(options, usual, set);
    const follow = (): void => {
      select.value = name in bench.block.attributes ? given().trim().toLowerCase() || "true" : usual;
    };
    return { fields: [h("div", { class: "parameter" }, labelled(label, select))], follow };
  }

  const box = textBox(given(), set, { placeholder: usual });
  const source = choice([], "", (reference) => {
    // A figure that shows its results would answer the question that it takes them from.
    const isFirst = reference && !takesValues(bench.block.attributes);
    if (isFirst)
      bench.replace({
        ...bench.block,
        attributes: { readouts: "none", paused: "", ...bench.block.attributes, [name]: reference },
      });
    else set(reference);
  });
  source.ariaLabel = `Take ${param.label} from`;
  const offer = renderer(source, (references: string[]) => [
    h("option", { value: "" }, "The same for all"),
    ...references.map((value) => h("option", { value }, `${referenceIn(value)?.value} in ${referenceIn(value)?.task}`)),
  ]);
  const follow = (): void => {
    const taken = referenceIn(given()) ? [given()] : [];
    const offered = bench.review.offered.flatMap(([task, values]) => values.map((value) => `{${task}.${value}}`));
    offer([...new Set([...offered, ...taken])]);
    Object.assign(source, { value: taken[0] ?? "", hidden: source.length === 1 });
    box.disabled = taken.length > 0;
    box.placeholder = taken.length > 0 ? "Their own" : usual;
    if (document.activeElement !== box) box.value = taken.length > 0 ? "" : given();
  };
  return { fields: [h("div", { class: "parameter" }, labelled(label, box), source)], follow };
}

export function figureForm(bench: Bench<Widget>): Form {
  const { tag, attributes } = bench.block;
  const fixed = Object.entries(attributes).filter(([, text]) => !referenceIn(text));
  const [view, ...rest] = fieldsOf(bench, figureOptions({ widget: tag.slice(3), attributes: fixed }));
  const info = infoOf({ localName: tag });
  const parameters = (info?.params ?? []).map((param) => parameterForm(bench, param));
  return {
    fields: [
      view ?? "",
      ...parameters.flatMap(({ fields }) => fields),
      h("small", {}, "While this is open, the figure’s own controls set these too."),
      folded("What students see and can change", ...rest),
      info?.takesCode ? folded("Their own code", ...fieldsOf(bench, ownCodeOptions(new Map(fixed)))) : "",
    ],
    follow() {
      for (const parameter of parameters) parameter.follow?.();
    },
  };
}

export function exerciseForm(bench: Bench<Widget>): Form {
  const options = exerciseOptions(new Map(Object.entries(bench.block.attributes)));
  return { fields: [...fieldsOf(bench, options), h("small", {}, "Each student’s id draws their numbers.")] };
}

export function checkerForm(bench: Bench<Widget>): Form {
  const code = textBox(bench.block.attributes.code ?? "", (code) => bench.set({ code: code || undefined }), {
    rows: 5,
    isCode: true,
  });
  return {
    fields: [
      labelled(
        "Code to start from",
        code,
        "Students paste code and see what the frame rate does to it. It earns no mark.",
      ),
    ],
  };
}
