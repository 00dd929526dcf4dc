//! A task's starter and solution in every language, written as the difference between them.
//!
//! A line that starts with `@` names the languages of those below it. Each other line starts with `-` if only the
//! starter has it, `+` if only the solution does, or a space. `$drag` is the constant of that name, and `$drag.0` is
//! the same with a decimal point even if it is whole.

use crate::motion::Choice;
use crate::number::exact;
use crate::script::Language;

#[derive(Clone)]
pub struct Listing {
    text: &'static str,
    constants: Vec<(&'static str, f64)>,
}

impl Listing {
    pub fn new(text: &'static str, constants: &[(&'static str, f64)]) -> Self {
        Self { text, constants: constants.to_vec() }
    }

    pub fn starter(&self, language: Language) -> String {
        self.without('+', language)
    }

    pub fn solution(&self, language: Language) -> String {
        self.without('-', language)
    }

    /// `text` with the constants in it.
    pub fn fill(&self, text: &str) -> String {
        self.constants.iter().fold(text.into(), |text, &(name, value)| {
            let digits = exact(value);
            let fraction = if digits.contains('.') { digits.clone() } else { format!("{digits}.0") };
            text.replace(&format!("${name}.0"), &fraction).replace(&format!("${name}"), &digits)
        })
    }

    /// Whether `line` is a comment in one of the starters.
    pub fn has_comment(&self, line: &str) -> bool {
        let line = line.trim();
        Language::ALL.iter().any(|language| line.starts_with(language.line_comment()))
            && self.text.lines().any(|own| own.get(1..).is_some_and(|own| own.trim() == line))
    }

    fn without(&self, sign: char, language: Language) -> String {
        let is_its_heading = |line: &str| line.starts_with('@') && line.split(' ').any(|name| name == language.name());
        let below = self.text.lines().skip_while(|line| !is_its_heading(line)).skip(1);
        let lines = below.take_while(|line| !line.starts_with('@')).filter(|line| !line.starts_with(sign));
        self.fill(&lines.map(|line| line.get(1..).unwrap_or_default()).collect::<Vec<_>>().join("\n"))
    }
}
