use wasm_bindgen::prelude::*;

use super::exercise::Exercise;
use crate::exercises::{Question, Source, Variant};
use crate::web::to_js;
use crate::{Error, Result};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export interface QuestionTrial {
  variants: number; tried: number; failed: number;
  faults: { values: [name: string, value: number][]; message: string }[];
}
"#;

/// `source` has the question's attributes and its `text`.
fn read(source: JsValue) -> Result<Question> {
    let source: Source =
        serde_wasm_bindgen::from_value(source).map_err(|_| Error("A question’s attributes must be strings.".into()))?;
    Question::read(&source)
}

#[wasm_bindgen(js_name = poseQuestion)]
pub fn pose_question(source: JsValue, seed: u32, student: &str) -> Result<Exercise> {
    read(source)?.pose(Variant { seed, student }).map(Exercise)
}

#[wasm_bindgen(js_name = questionTrial, unchecked_return_type = "QuestionTrial")]
pub fn question_trial(source: JsValue) -> Result<JsValue> {
    Ok(to_js(&read(source)?.trial()))
}
