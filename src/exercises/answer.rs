//! Marks what is typed into a field, or chosen.

use super::written::{written, written_in_full};
use crate::number;

/// The mark for one answer.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
pub struct Mark {
    pub correct: bool,
    pub message: String,
}

impl Mark {
    pub(super) fn wrong(message: &str) -> Self {
        Self { correct: false, message: message.into() }
    }
}

/// An exercise whose answers are numbers.
pub struct Problem {
    pub question: String,
    pub parts: Vec<Part>,
    pub working: Vec<String>,
}

/// How far off an answer may be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Tolerance {
    Share(f64),
    Amount(f64),
}

impl Tolerance {
    fn around(self, value: f64) -> f64 {
        match self {
            Self::Share(share) => share * value.abs(),
            Self::Amount(amount) => amount,
        }
    }

    /// Rounding in the arithmetic never costs a mark, even where it has left a speck in place of zero.
    fn allows(self, given: f64, value: f64) -> bool {
        (given - value).abs() <= self.around(value) + 1e-11 * value.abs() || given == 0.0 && value.abs() < 1e-12
    }
}

/// One number to find.
pub struct Part {
    pub label: &'static str,
    pub unit: String,
    pub answer: f64,
    pub(super) tolerance: Tolerance,
    /// The usual wrong answers, and what to say to each.
    mistakes: Vec<(f64, &'static str)>,
}

impl Part {
    /// Its tolerance allows rounding to three figures.
    pub(super) fn new(label: &'static str, unit: &str, answer: f64, mistakes: &[(f64, &'static str)]) -> Self {
        Self { label, unit: unit.into(), answer, tolerance: Tolerance::Share(0.005), mistakes: mistakes.to_vec() }
    }

    pub(super) fn within(self, tolerance: Tolerance) -> Self {
        Self { tolerance, ..self }
    }

    /// No usual mistake passes for the answer, even when it is rounded, or for another mistake.
    pub(super) fn tells_mistakes_apart(&self) -> bool {
        self.mistakes.iter().enumerate().all(|(index, &(value, _))| {
            (value - self.answer).abs() > self.tolerance.around(self.answer) + 0.005 * value.abs() + 1e-9
                && self.mistakes[..index].iter().all(|earlier| !self.tolerance.allows(value, earlier.0))
        })
    }

    /// The answer as a key prints it, with as many digits as it takes to pass.
    pub fn key(&self) -> String {
        let short = written(self.answer);
        if self.mark(&short).correct { short } else { written_in_full(self.answer) }
    }

    pub fn mark(&self, text: &str) -> Mark {
        let given = match number::read(text, &self.unit) {
            _ if text.trim().is_empty() => return Mark::wrong("Type a number."),
            Ok(given) => given,
            Err(error) => return Mark::wrong(&error.0),
        };
        let is = |value: f64| self.tolerance.allows(given, value);
        if is(self.answer) {
            return Mark { correct: true, message: "Right.".into() };
        }
        Mark::wrong(match self.mistakes.iter().find(|mistake| is(mistake.0)) {
            Some(mistake) => mistake.1,
            None if is(-self.answer) => "That is the right size, with the wrong sign.",
            None if Tolerance::Share(0.03).allows(given, self.answer) => "Close. Keep more digits while you work.",
            None => "That is not it.",
        })
    }
}

/// A question with choices, which go by the letters A to Z.
pub struct Quiz {
    pub question: String,
    pub choices: Vec<Choice>,
}

pub struct Choice {
    pub letter: char,
    pub text: String,
    pub is_right: bool,
    /// What is said to one who chooses it, which may be nothing.
    pub reply: String,
}

impl Choice {
    /// Its letter, its text and any reply.
    pub fn explained(&self) -> String {
        let Self { letter, text, reply, .. } = self;
        if reply.is_empty() {
            format!("{letter}: {text}")
        } else {
            format!("{letter}: {text}. {reply}").replace(".. ", ". ")
        }
    }
}

impl Quiz {
    /// The choice with this letter, or else with this text.
    pub fn find(&self, answer: &str) -> Option<&Choice> {
        let is = |text: &str| text.eq_ignore_ascii_case(answer.trim());
        let lettered = self.choices.iter().find(|choice| is(&choice.letter.to_string()));
        lettered.or_else(|| self.choices.iter().find(|choice| is(&choice.text)))
    }

    pub fn mark(&self, answer: &str) -> Mark {
        let Some(Choice { is_right, reply, .. }) = self.find(answer) else { return Mark::wrong("Choose an answer.") };
        let verdict = if *is_right { "Right." } else { "That is not it." };
        Mark { correct: *is_right, message: [verdict, reply].join(" ").trim_end().into() }
    }
}
