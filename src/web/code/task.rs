//! An exercise that is answered in code, as its box in the page needs it.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::drawing::Drawing;
use super::game::Game;
use crate::exercises::{Arcade, Attempt, Picture, Task};
use crate::motion::Choice;
use crate::script::{Fault, Language};
use crate::web::to_js;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export interface CodeMark extends Mark {
  /** What the code was read as. */
  language: Language;
  /** Another language, in which it is valid though it is not in that one. */
  offer?: Language;
  /** What stopped it from being read or run. The message says this too. */
  faults: { line: number; message: string }[];
  doubts: { line: number; message: string }[];
  hints: string[];
  bugs: [name: string, isMended: boolean][];
}
"#;

#[derive(Serialize)]
struct Remark<'a> {
    line: usize,
    message: &'a str,
}

#[derive(Serialize)]
struct CodeMark<'a> {
    correct: bool,
    message: &'a str,
    language: &'a str,
    offer: Option<&'a str>,
    faults: Vec<Remark<'a>>,
    doubts: Vec<Remark<'a>>,
    hints: &'a [String],
    bugs: &'a [(&'a str, bool)],
}

pub(super) fn named(language: Option<String>) -> Option<Language> {
    Language::named("language", &language?).ok()
}

fn remarks(faults: &[Fault]) -> Vec<Remark<'_>> {
    faults.iter().map(|fault| Remark { line: fault.line, message: &fault.message }).collect()
}

fn drawing(Picture { seconds, draw }: Picture) -> Drawing {
    Drawing::new(seconds, draw)
}

/// Where a method takes a language that may be left out, code with none may be in any.
#[wasm_bindgen]
pub struct CodeTask(pub(super) Task);

#[wasm_bindgen]
impl CodeTask {
    pub fn starter(&self, language: String) -> String {
        self.0.listing.starter(named(Some(language)).unwrap_or_default())
    }

    pub fn solution(&self, language: String) -> String {
        self.0.listing.solution(named(Some(language)).unwrap_or_default())
    }

    /// Whether `code` is valid as far as reading can tell.
    pub fn reads(&self, code: &str, language: String) -> bool {
        self.0.read(code, named(Some(language))).is_ok()
    }

    #[wasm_bindgen(js_name = languageOf, unchecked_return_type = "Language")]
    pub fn language_of(&self, code: &str) -> String {
        self.0.language_of(code).name().into()
    }

    pub fn attempt(&self, code: &str, language: Option<String>) -> CodeAttempt {
        CodeAttempt(self.0.attempt(code, named(language)))
    }

    #[wasm_bindgen(getter, js_name = isGame)]
    pub fn is_game(&self) -> bool {
        self.0.is_game
    }

    pub fn game(&self, code: &str, language: Option<String>) -> Game {
        Game::new(Arcade::of(self.0.read(code, named(language))))
    }

    /// What `code` does, with no mark.
    pub fn preview(&self, code: &str, language: Option<String>) -> Drawing {
        drawing(self.0.preview(code, named(language)))
    }
}

#[wasm_bindgen]
pub struct CodeAttempt(Attempt);

#[wasm_bindgen]
impl CodeAttempt {
    #[wasm_bindgen(unchecked_return_type = "CodeMark")]
    pub fn mark(&self) -> JsValue {
        let Attempt { correct, message, language, offer, fault, doubts, hints, bugs, .. } = &self.0;
        to_js(&CodeMark {
            correct: *correct,
            message,
            language: language.name(),
            offer: offer.map(Choice::name),
            faults: remarks(fault.as_slice()),
            doubts: remarks(doubts),
            hints,
            bugs,
        })
    }

    /// The first scenario that it fails, or else the question's.
    pub fn drawing(&self) -> Drawing {
        drawing(self.0.picture())
    }
}
