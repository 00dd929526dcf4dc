use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::task::{CodeTask, named};
use crate::Result;
use crate::exercises::{self, Choice, Mark, Part, Posed, Variant};
use crate::web::to_js;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export interface ExerciseInfo {
  name: string; title: string; question: string;
  /** The numbers to find. A code exercise has none, and nor has a question with choices. */
  parts: [label: string, unit: string][];
  /** They go by the letters A to Z. */
  choices: string[];
  /** The code to start from, in a code exercise. */
  starter?: string;
  working: string[];
  /** A right answer for each field. */
  key: string[];
  /** The numbers that were drawn. */
  values: [name: string, value: number][];
}
export interface Mark { correct: boolean; message: string }
"#;

#[derive(Default, Serialize)]
struct ExerciseInfo<'a> {
    name: &'a str,
    title: &'a str,
    question: &'a str,
    parts: Vec<(&'a str, &'a str)>,
    choices: Vec<&'a str>,
    starter: Option<String>,
    working: Vec<String>,
    key: Vec<String>,
    values: &'a [(String, f64)],
}

#[wasm_bindgen]
pub struct Exercise(pub(super) Posed);

#[wasm_bindgen]
impl Exercise {
    #[wasm_bindgen(constructor)]
    pub fn new(name: &str, seed: u32, student: Option<String>) -> Result<Exercise> {
        exercises::exercise(name, Variant { seed, student: &student.unwrap_or_default() }).map(Self)
    }

    /// Any code in it is in `language`, or else in JavaScript.
    #[wasm_bindgen(unchecked_return_type = "ExerciseInfo")]
    pub fn info(&self, language: Option<String>) -> JsValue {
        let language = named(language).unwrap_or_default();
        let Posed { name, title, values, exercise } = &self.0;
        let shared = ExerciseInfo { name, title, values, ..ExerciseInfo::default() };
        to_js(&match exercise {
            exercises::Exercise::Number(problem) => ExerciseInfo {
                question: &problem.question,
                parts: problem.parts.iter().map(|part| (part.label, part.unit.as_str())).collect(),
                working: problem.working.clone(),
                key: problem.parts.iter().map(Part::key).collect(),
                ..shared
            },
            exercises::Exercise::Choice(quiz) => {
                let right = || quiz.choices.iter().filter(|choice| choice.is_right);
                ExerciseInfo {
                    question: &quiz.question,
                    choices: quiz.choices.iter().map(|choice| choice.text.as_str()).collect(),
                    working: right().map(Choice::explained).collect(),
                    key: right().take(1).map(|choice| choice.letter.into()).collect(),
                    ..shared
                }
            }
            exercises::Exercise::Code(task) => ExerciseInfo {
                question: &task.question,
                starter: Some(task.listing.starter(language)),
                working: vec![task.listing.solution(language)],
                key: vec![task.listing.solution(language)],
                ..shared
            },
        })
    }

    /// Marks the answer to one part, the choice, or the code. Code with no `language` may be in any.
    #[wasm_bindgen(unchecked_return_type = "Mark")]
    pub fn mark(&self, part: usize, answer: &str, language: Option<String>) -> JsValue {
        let mark: Option<Mark> = match &self.0.exercise {
            exercises::Exercise::Number(problem) => problem.parts.get(part).map(|part| part.mark(answer)),
            exercises::Exercise::Choice(quiz) => Some(quiz.mark(answer)),
            exercises::Exercise::Code(task) => {
                let attempt = task.attempt(answer, named(language));
                Some(Mark { correct: attempt.correct, message: attempt.message })
            }
        };
        to_js(&mark)
    }

    /// The letter of the choice that has this letter or text.
    pub fn letter(&self, answer: &str) -> Option<char> {
        let exercises::Exercise::Choice(quiz) = &self.0.exercise else { return None };
        quiz.find(answer).map(|choice| choice.letter)
    }

    /// What there is to ask of an exercise that is answered in code.
    pub fn task(&self) -> Option<CodeTask> {
        let exercises::Exercise::Code(task) = &self.0.exercise else { return None };
        Some(CodeTask(task.clone()))
    }
}

/// The name and title of every exercise.
#[wasm_bindgen(unchecked_return_type = "[name: string, title: string][]")]
pub fn exercises() -> JsValue {
    to_js(&exercises::names())
}
