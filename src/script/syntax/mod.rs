//! From text to a tree.
//!
//! One tolerant grammar serves all seven languages. A statement that it cannot read becomes
//! `Act::Unreadable`, and reading goes on with the next. Every span is in bytes of the text as given.
//! Code that is to be run is read by the same grammar, [strictly](parse_strictly).

mod branches;
mod clean;
mod declarations;
mod expressions;
mod functions;
mod inference;
mod lexer;
mod loops;
mod operands;
mod parser;
mod spelling;
mod statements;
mod strict;
mod types;

pub use clean::clean;
pub use inference::{infer_language, unread_language};
pub use parser::parse;
pub use strict::parse_strictly;
