//! What is wrong with some code, and where.

use std::fmt;

/// Why code cannot be read or run. Words in backticks are code.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// Counted from 1.
    pub line: usize,
    pub message: String,
    pub cause: Cause,
}

/// What a caller may need to know of a fault, besides its words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The code used up its allowance of work or memory, as a loop with no end does.
    Endless,
    /// A name means nothing, and may be a slip for the `nearest`.
    Unknown {
        name: String,
        nearest: Option<String>,
    },
    Other,
}

impl Fault {
    pub(super) fn new(line: usize, message: impl Into<String>) -> Self {
        Self { line, message: message.into(), cause: Cause::Other }
    }

    pub(crate) fn endless(line: usize, message: &str) -> Self {
        Self { cause: Cause::Endless, ..Self::new(line, message) }
    }

    pub fn is_endless(&self) -> bool {
        self.cause == Cause::Endless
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
