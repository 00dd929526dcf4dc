//! The reader's code as the rule of a figure: the names that it has there, the lines that it starts from, and its runs.
//!
//! The figures are in the other wasm module, and hand over plain lists of numbers, as their `Rule` describes.

mod code;
mod kinds;

pub use code::Code;
pub use kinds::Kind;
