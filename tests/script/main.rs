//! The parser and the machine, apart from the checker.

mod languages;
mod machine;
mod parser;
mod reference;
