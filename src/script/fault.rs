//! What is wrong with some code, and where.

use std::fmt;

/// Why code cannot be read or run. Words in backticks are code.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// Counted from 1.
    pub line: usize,
    pub message: String,
}

impl Fault {
    pub(super) fn new(line: usize, message: impl Into<String>) -> Self {
        Self { line, message: message.into() }
    }

    /// For what the language has, and the machine lacks.
    pub(super) fn not_run(line: usize, what: &str) -> Self {
        Self::new(line, format!("dtlab does not run {what}. Write this in a plainer way."))
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "Line {}: {}", self.line, self.message)
    }
}

impl std::error::Error for Fault {}
