//! What code may use with no import: each language's mathematics, and the vectors and helpers of its usual engine.
//!
//! Each is a table, with the meaning that a name has there. `Math.round(2.5)` is 3 and Python's `round(2.5)` is 2.

mod c;
mod common;
mod csharp;
mod gdscript;
mod javascript;
mod lua;
mod python;
mod rust;
mod table;

use super::Language;
pub(super) use common::{modulo, quotient};
pub use table::{Answer, Entry, Meaning, Module, Prelude, Takes};

/// The prelude of `language`.
pub fn of(language: Language) -> &'static Prelude {
    match language {
        Language::JavaScript => &javascript::PRELUDE,
        Language::C => &c::PRELUDE,
        Language::CSharp => &csharp::PRELUDE,
        Language::GdScript => &gdscript::PRELUDE,
        Language::Lua => &lua::PRELUDE,
        Language::Python => &python::PRELUDE,
        Language::Rust => &rust::PRELUDE,
    }
}
