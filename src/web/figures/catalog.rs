//! The registry and the palette, as plain data.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::scene::Role;
use crate::web::to_js;
use crate::widgets::{Action, Kind, Param, REGISTRY, Spec, TAKE_CODE, ViewSpec};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export interface ParamInfo {
  /** The attribute. */
  name: string;
  kind: "number" | "boolean" | "choice";
  /** Null is `none`. */
  default: number | boolean | string | null;
  label: string; help: string;
  /** The colour of its concept. */
  role: string;
  /** Its control stands behind "More". */
  more: boolean;
  min?: number; max?: number; step?: number; unit?: string;
  /** The values at which its slider stops, if they are uneven. */
  stops?: number[];
  whole?: boolean;
  /** It may also be `none`. */
  optional?: boolean;
  choices?: string[]; labels?: string[];
}
export interface ViewInfo {
  /** The value of the attribute `view`. */
  name: string;
  label: string;
  /** The parameters in its row of controls, and whether the figure's own buttons are there too. */
  controls: string[]; actions: boolean;
  /** It is dark in either theme. */
  night: boolean;
  /** The figure's code stands under the row. */
  code: boolean;
}
export interface WidgetInfo {
  tag: string; title: string; summary: string; params: ParamInfo[]; views: ViewInfo[];
  /** It runs for ever. Otherwise a run comes to an end. */
  endless: boolean;
  /** It has the attributes `code`, `language` and `editable`. */
  takesCode: boolean;
  actions: { name: string; label: string }[];
}
"#;

#[derive(Serialize)]
struct WidgetInfo {
    tag: &'static str,
    title: &'static str,
    summary: &'static str,
    params: Vec<ParamInfo>,
    views: &'static [ViewSpec],
    endless: bool,
    #[serde(rename = "takesCode")]
    takes_code: bool,
    actions: &'static [Action],
}

#[derive(Serialize)]
struct ParamInfo {
    name: String,
    kind: &'static str,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    default: JsValue,
    label: &'static str,
    help: &'static str,
    role: Role,
    more: bool,
    min: Option<f64>,
    max: Option<f64>,
    step: Option<f64>,
    unit: Option<&'static str>,
    stops: Option<&'static [f64]>,
    whole: Option<bool>,
    optional: Option<bool>,
    choices: Option<Vec<&'static str>>,
    labels: Option<Vec<&'static str>>,
}

/// A parameter's value as the type that JavaScript would expect.
pub(super) fn typed(param: &Param, value: f64) -> JsValue {
    match param.kind {
        Kind::Number if param.optional && value == 0.0 => JsValue::NULL,
        Kind::Number => value.into(),
        Kind::Boolean => (value != 0.0).into(),
        Kind::Choice(_) => param.write(value).into(),
    }
}

fn describe(param: &Param) -> ParamInfo {
    let number = Some(param).filter(|param| param.kind == Kind::Number);
    let (kind, names) = match param.kind {
        Kind::Number => ("number", None),
        Kind::Boolean => ("boolean", None),
        Kind::Choice(names) => ("choice", Some(names)),
    };
    ParamInfo {
        name: param.name(),
        kind,
        default: typed(param, param.default),
        label: param.label,
        help: param.help,
        role: param.role,
        more: param.more,
        min: number.map(|param| param.min),
        max: number.map(|param| param.max),
        step: number.map(|param| param.step),
        unit: Some(param.unit).filter(|unit| !unit.is_empty()),
        stops: Some(param.stops).filter(|stops| !stops.is_empty()),
        whole: number.map(|param| param.whole),
        optional: number.map(|param| param.optional),
        choices: names.map(|names| names.iter().map(|name| name.0).collect()),
        labels: names.map(|names| names.iter().map(|name| name.1).collect()),
    }
}

fn info(spec: &Spec) -> WidgetInfo {
    WidgetInfo {
        tag: spec.tag,
        title: spec.title,
        summary: spec.summary,
        params: spec.params.iter().map(describe).collect(),
        views: spec.views,
        endless: spec.endless.is_some(),
        takes_code: TAKE_CODE.contains(&spec.tag),
        actions: spec.actions,
    }
}

/// Every figure, with its parameters.
#[wasm_bindgen(unchecked_return_type = "WidgetInfo[]")]
pub fn widgets() -> Vec<JsValue> {
    (0..REGISTRY.len()).map(widget).collect()
}

/// The figure at this place in [`widgets`].
#[wasm_bindgen(unchecked_return_type = "WidgetInfo")]
pub fn widget(index: usize) -> JsValue {
    to_js(&info(REGISTRY[index]))
}

/// For each colour role in the painter's order: its name, its light colour and its dark colour.
#[wasm_bindgen(unchecked_return_type = "[string, string, string][]")]
pub fn palette() -> JsValue {
    to_js(&Role::PALETTE)
}
