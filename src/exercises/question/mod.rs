//! A teacher's own question: some wording, the numbers that vary in it, and a formula or choices for its answer.

mod formula;
mod vary;
mod wording;

use formula::{Formula, Value};
use vary::Varied;
use wording::Wording;

use super::answer::Tolerance;
use super::draw::{Draw, Variant};
use super::written::written;
use super::{Exercise, Part, Posed, Problem, Quiz};
use crate::{Error, Result, number};

/// The most bytes in a question's text, or in one of its attributes.
const LONGEST: usize = 20_000;
/// A trial takes every variant if there are no more than this, and otherwise this many.
const MOST_TRIED: u32 = 2000;
const MOST_FAULTS: usize = 20;

/// A question as its teacher wrote it. What was left out is empty.
#[derive(Clone, Debug, Default, serde::Deserialize)]
#[serde(default)]
pub struct Source {
    pub name: String,
    pub label: String,
    pub text: String,
    pub vary: String,
    pub answer: String,
    pub unit: String,
    pub tolerance: String,
}

pub struct Question {
    name: String,
    title: String,
    varied: Vec<Varied>,
    wording: Wording,
    /// A question with choices has none.
    answer: Option<Formula>,
    unit: String,
    tolerance: Tolerance,
}

/// What came of trying a question's variants.
#[derive(Debug, serde::Serialize)]
pub struct Trial {
    /// How many sets of numbers there are.
    pub variants: f64,
    pub tried: u32,
    pub failed: u32,
    /// The first of those that failed.
    pub faults: Vec<Fault>,
}

/// A set of numbers with which a question cannot be asked.
#[derive(Debug, serde::Serialize)]
pub struct Fault {
    pub values: Vec<(String, f64)>,
    pub message: String,
}

impl Question {
    /// The error tells the teacher what to change.
    pub fn read(source: &Source) -> Result<Self> {
        let Source { name, label, text, vary, answer, unit, tolerance } = source;
        if [name, label, text, vary, answer, unit, tolerance].iter().any(|text| text.len() > LONGEST) {
            return Err(Error(format!("A question’s text and each of its attributes hold at most {LONGEST} bytes.")));
        }
        let varied = vary::read(vary)?;
        let names: Vec<&str> = varied.iter().map(|varied| varied.name.as_str()).collect();
        let wording = Wording::read(text, &names)?;
        let answer = match (answer.trim().is_empty(), wording.has_choices()) {
            (true, true) => None,
            (false, false) => Some(Formula::read("answer", answer, &names)?),
            (true, false) => return Err(Error("A question needs an answer, which is a formula, or choices.".into())),
            (false, true) => {
                return Err(Error("A question with choices takes no answer. Its right one has [x].".into()));
            }
        };
        let (name, title, unit) = (name.trim().into(), label.trim().into(), unit.trim().to_string());
        Ok(Self { name, title, varied, wording, answer, tolerance: read_tolerance(tolerance, &unit)?, unit })
    }

    /// Seed 0 gives the first of each number's values. A set that leaves no answer is passed over.
    pub fn pose(&self, variant: Variant) -> Result<Posed> {
        let pose = |draw: &mut Draw| {
            let values = self.values(|count| draw.index(count));
            self.with(&values).map(|exercise| (exercise, named(&values)))
        };
        let (exercise, values) = Draw::new(&self.name.to_ascii_lowercase(), variant).until(pose, Result::is_ok)?;
        Ok(Posed { name: self.name.clone(), title: self.title.clone(), values, exercise })
    }

    pub fn trial(&self) -> Trial {
        let variants: f64 = self.varied.iter().map(|varied| varied.count() as f64).product();
        let tried = variants.min(MOST_TRIED.into()) as u32;
        let mut trial = Trial { variants, tried, failed: 0, faults: Vec::new() };
        let mut draw = Draw::new("", 1.into());
        for turn in 0..tried {
            let mut rest = u64::from(turn);
            let values = self.values(|count| {
                // A sample favours the ends of each range, which is where formulas break.
                let digit = rest % count;
                rest /= count;
                match draw.index(8) {
                    _ if f64::from(tried) == variants => digit,
                    0 => 0,
                    1 => count - 1,
                    _ => draw.index(count),
                }
            });
            let Err(Error(message)) = self.with(&values) else { continue };
            let values = named(&values);
            trial.failed += 1;
            if trial.faults.len() < MOST_FAULTS && trial.faults.iter().all(|fault| fault.values != values) {
                trial.faults.push(Fault { values, message });
            }
        }
        trial
    }

    /// One value of each number, at the place that `choose` gives among so many.
    fn values(&self, mut choose: impl FnMut(u64) -> u64) -> Vec<Value<'_>> {
        self.varied.iter().map(|varied| varied.value(choose(varied.count()))).collect()
    }

    fn with(&self, values: &[Value]) -> Result<Exercise> {
        let question = self.wording.question(values)?;
        let Some(formula) = &self.answer else {
            return Ok(Exercise::Choice(Quiz { question, choices: self.wording.choices(values)? }));
        };
        let answer = formula.value(values)?;
        let mut steps = vec![formula.text().into(), formula.filled(values), written(answer)];
        steps.dedup();
        Ok(Exercise::Number(Problem {
            question,
            parts: vec![Part::new("Answer", &self.unit, answer, &[]).within(self.tolerance)],
            working: vec![[&steps.join(" = "), self.unit.as_str()].join(" ").trim_end().into()],
        }))
    }
}

fn named(values: &[Value]) -> Vec<(String, f64)> {
    values.iter().map(|value| (value.name.into(), value.number)).collect()
}

fn read_tolerance(text: &str, unit: &str) -> Result<Tolerance> {
    let size = text.trim().trim_start_matches("+/-").trim_start_matches("+-").trim_start_matches('±');
    let refusal = |why: &str| {
        let Error(message) =
            Error::must_be("tolerance", "a share such as 2%, or an amount such as 0.5", &format!("\"{text}\""));
        Error([&message, why].join(" ").trim_end().into())
    };
    let read = |size, unit| number::read(size, unit).map_err(|error| refusal(&error.0));
    let tolerance = match size.strip_suffix(['%', '％']) {
        _ if text.trim().is_empty() => Tolerance::Share(0.01),
        Some(percent) => Tolerance::Share(read(percent, "")? / 100.0),
        None => Tolerance::Amount(read(size, unit)?),
    };
    match tolerance {
        Tolerance::Share(size) | Tolerance::Amount(size) if size < 0.0 => Err(refusal("It cannot be negative.")),
        Tolerance::Share(1.0..) => Err(refusal("At 100% or more, 0 would always pass.")),
        _ => Ok(tolerance),
    }
}
