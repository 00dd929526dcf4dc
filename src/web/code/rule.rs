//! The reader's code for a figure. The figures module calls it through JavaScript.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::Result;
use crate::motion::Choice;
use crate::rules::{Code, Kind};
use crate::script::{Fault, Language};
use crate::web::to_js;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export interface CodeFault { line: number; message: string }
"#;

#[derive(Serialize)]
struct CodeFault<'a> {
    line: usize,
    message: &'a str,
}

fn plain(fault: &Fault) -> CodeFault<'_> {
    CodeFault { line: fault.line, message: &fault.message }
}

/// The lines that a figure's editor starts from.
#[wasm_bindgen(js_name = figureStarter)]
pub fn figure_starter(tag: &str, language: &str) -> Result<String> {
    Ok(Kind::of(tag)?.starter(Language::named("language", language)?).into())
}

/// What a figure's code reads and changes, in words.
#[wasm_bindgen(js_name = figureLegend)]
pub fn figure_legend(tag: &str) -> Result<String> {
    Ok(Kind::of(tag)?.legend.into())
}

#[wasm_bindgen]
pub struct FigureCode(std::result::Result<Code, Fault>);

#[wasm_bindgen]
impl FigureCode {
    /// With no `language`, it is inferred. Code that cannot be read has a fault from the start.
    #[wasm_bindgen(constructor)]
    pub fn new(tag: &str, text: &str, language: Option<String>) -> Result<FigureCode> {
        let language = language.map(|name| Language::named("language", &name)).transpose()?;
        Ok(Self(Code::new(Kind::of(tag)?, text, language)))
    }

    #[wasm_bindgen(unchecked_return_type = "Language | undefined")]
    pub fn language(&self) -> JsValue {
        to_js(&self.0.as_ref().ok().map(|code| code.program().language().name()))
    }

    #[wasm_bindgen(unchecked_return_type = "CodeFault | undefined")]
    pub fn fault(&self) -> JsValue {
        to_js(&self.0.as_ref().map_or_else(Some, Code::fault).map(plain))
    }

    #[wasm_bindgen(unchecked_return_type = "CodeFault[]")]
    pub fn doubts(&self) -> JsValue {
        to_js(&self.0.iter().flat_map(|code| code.program().doubts()).map(plain).collect::<Vec<_>>())
    }

    pub fn start(&mut self, body: usize, like: Option<usize>) {
        self.0.iter_mut().for_each(|code| code.start(body, like));
    }

    pub fn step(&mut self, body: usize, dt: f64, values: &mut [f64]) {
        self.0.iter_mut().for_each(|code| code.step(body, dt, values));
    }

    pub fn rest(&mut self) {
        self.0.iter_mut().for_each(Code::rest);
    }
}
