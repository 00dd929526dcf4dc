use wasm_bindgen::prelude::*;

use crate::{Result, number};

/// Reads a number as a person types it, or throws an error that says what was unclear.
#[wasm_bindgen(js_name = readNumber)]
pub fn read_number(text: &str, unit: Option<String>) -> Result<f64> {
    number::read(text, &unit.unwrap_or_default())
}

/// A number for reading, to at most this many decimals.
#[wasm_bindgen(js_name = writeNumber)]
pub fn write_number(value: f64, decimals: usize) -> String {
    number::short(value, decimals)
}
