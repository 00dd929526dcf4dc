use js_sys::{Array, Object};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::drawing::Drawing;
use super::plot;
use crate::Result;
use crate::checker::{self, Options, Report};
use crate::motion::Choice;
use crate::project::Note;
use crate::web::options::Given;
use crate::web::to_js;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export type Language = "c" | "csharp" | "gdscript" | "javascript" | "lua" | "python" | "rust";
export type Verdict = "independent" | "converges" | "unknown" | "dependent";
export type InputKind = "hold" | "press" | "mouse";
export interface CheckOptions {
  code: string;
  /** Inferred if it is left out. */
  language?: Language;
  /** Starting values and constants. */
  values?: Record<string, number | Vector>;
  inputs?: Record<string, InputKind>;
  /** The unit of dt. */
  unit?: "s" | "ms";
  seconds?: number;
}
export interface Finding {
  line: number; kind: string; title: string; message: string;
  /** The verdict that it calls for. A remark on sound code has "independent". */
  verdict: Verdict;
  /** Other lines on which the amount is worked out. */
  related: number[];
  /** Whether it has a repair, and whether that rests on a guess about a unit, a type or a caller. */
  repair?: "safe" | "unsafe";
}
export interface CheckResult {
  verdict: Verdict;
  /** The verdict in words. */
  summary: string;
  language: Language;
  variables: {
    name: string; verdict: Verdict; final: Record<"30" | "60" | "144" | "240", number>;
    /** Where it ends at 60 fps with uneven frames, and with one long frame. */
    jitter: number; stall: number;
  }[];
  findings: Finding[];
  fix?: string;
  breaksBelow?: number;
  assumed: Record<string, number>;
  /** Undefined names that were taken for input. */
  inputs: Record<string, InputKind>;
  ignored: number[];
}
"#;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct CheckResult<'a> {
    verdict: &'a str,
    summary: &'a str,
    language: &'a str,
    variables: Vec<Variable<'a>>,
    findings: Vec<Note>,
    fix: Option<&'a str>,
    breaks_below: Option<f64>,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    assumed: JsValue,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    inputs: JsValue,
    ignored: Vec<f64>,
}

#[derive(Serialize)]
struct Variable<'a> {
    name: &'a str,
    verdict: &'a str,
    #[serde(rename = "final", with = "serde_wasm_bindgen::preserve")]
    last: JsValue,
    jitter: f64,
    stall: f64,
}

/// An object with these keys as its own, even one called `__proto__`.
fn object(entries: Vec<(JsValue, JsValue)>) -> JsValue {
    let pairs: Array = entries.iter().map(|(key, value)| Array::of2(key, value)).collect();
    Object::from_entries(&pairs).map_or(JsValue::UNDEFINED, JsValue::from)
}

fn read_options(options: JsValue) -> Result<(String, Options)> {
    let [code, language, values, inputs, unit, seconds] =
        Given::new("options", options).fields(["code", "language", "values", "inputs", "unit", "seconds"])?;
    let about = about_code(&values, &inputs, &unit)?;
    let (language, seconds) = (language.optional(Given::choice)?, seconds.number_or(about.seconds)?);
    Ok((code.text()?, Options { language, seconds, ..about }))
}

/// The options that a paste and a project share.
pub(super) fn about_code(values: &Given, inputs: &Given, unit: &Given) -> Result<Options> {
    let usual = Options::default();
    let mut options = Options { unit: unit.optional(Given::choice)?.unwrap_or(usual.unit), ..usual };
    let path = |name: &str| String::from(name.trim().trim_start_matches("this.").trim_start_matches("self."));
    for (name, value) in values.optional(Given::entries)?.unwrap_or_default() {
        if value.is_array() {
            let mut size = 2;
            let vector = value.vector(&mut size)?;
            for (axis, suffix) in [".x", ".y", ".z"][..size].iter().enumerate() {
                options.values.push((path(&name) + suffix, vector[axis]));
            }
        } else {
            options.values.push((path(&name), value.number()?));
        }
    }
    for (name, kind) in inputs.optional(Given::entries)?.unwrap_or_default() {
        options.inputs.push((path(&name), kind.choice()?));
    }
    Ok(options)
}

/// A finished check, which `dt-check` keeps in order to plot its variables.
#[wasm_bindgen]
pub struct Checkup(Report);

#[wasm_bindgen]
impl Checkup {
    #[wasm_bindgen(constructor)]
    pub fn new(#[wasm_bindgen(unchecked_param_type = "CheckOptions")] options: JsValue) -> Result<Checkup> {
        let (code, options) = read_options(options)?;
        checker::check(&code, &options).map(Self)
    }

    #[wasm_bindgen(unchecked_return_type = "CheckResult")]
    pub fn result(&self) -> JsValue {
        let report = &self.0;
        let variables: Vec<_> = report
            .variables
            .iter()
            .map(|variable| Variable {
                name: &variable.name,
                verdict: variable.verdict.name(),
                last: object(
                    (0..checker::RATES.len())
                        .map(|path| (checker::RATES[path].into(), variable.last(path).into()))
                        .collect(),
                ),
                jitter: variable.last(4),
                stall: variable.last(5),
            })
            .collect();
        to_js(&CheckResult {
            verdict: report.verdict.name(),
            summary: report.verdict.label(),
            language: report.language.name(),
            variables,
            findings: report.findings.iter().map(Note::of).collect(),
            fix: report.fix.as_deref(),
            breaks_below: report.breaks_below,
            assumed: object(report.assumed.iter().map(|(name, value)| (name.into(), (*value).into())).collect()),
            inputs: object(report.inputs.iter().map(|(name, kind)| (name.into(), kind.name().into())).collect()),
            ignored: report.ignored.iter().map(|&line| line as f64).collect(),
        })
    }

    pub fn plot(&self, variable: usize) -> Option<Drawing> {
        let variable = self.0.variables.get(variable)?.clone();
        Some(Drawing::new(0.0, Box::new(move |scene, _| plot::draw(scene, &variable))))
    }
}

/// Runs pasted update code at several frame rates, and says whether it plays the same at each.
#[wasm_bindgen(unchecked_return_type = "CheckResult")]
pub fn check(#[wasm_bindgen(unchecked_param_type = "CheckOptions")] options: JsValue) -> Result<JsValue> {
    Ok(Checkup::new(options)?.result())
}

/// The name and title of each kind of finding.
#[wasm_bindgen(js_name = findingKinds, unchecked_return_type = "[name: string, title: string][]")]
pub fn finding_kinds() -> JsValue {
    to_js(&checker::Kind::NAMES)
}

/// The name and label of each language.
#[wasm_bindgen(unchecked_return_type = "[name: Language, label: string][]")]
pub fn languages() -> JsValue {
    to_js(&checker::Language::NAMES)
}
