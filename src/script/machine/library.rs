//! Calls of a prelude's functions.

use glam::DVec3;

use super::code::{Kind, Raised};
use super::state::{Machine, Outcome, TOO_MUCH};
use super::value::{Record, Shape, Value, Vector};
use crate::script::Language::*;
use crate::script::preludes::{Answer, Entry, Meaning, Takes};

/// "a", "a and b", "a, b and c".
fn listed(words: &[&str]) -> String {
    match words {
        [] => "nothing".into(),
        [only] => (*only).into(),
        [most @ .., last] => format!("{} and {last}", most.join(", ")),
    }
}

fn wanted(meaning: &Meaning) -> String {
    match meaning {
        Meaning::Of1(_) | Meaning::Convert(_) => "a number".into(),
        Meaning::Of2(_) => "two numbers".into(),
        Meaning::Of3(_) => "three numbers".into(),
        Meaning::Fold(_) => "two numbers or more".into(),
        Meaning::Of(takes, _) => {
            listed(&takes.iter().map(|&it| if it == Takes::N { "a number" } else { "a vector" }).collect::<Vec<_>>())
        }
        Meaning::Whole(inner) | Meaning::Alike(inner) | Meaning::Spatial(inner) => wanted(inner),
        Meaning::Map => "a list and a function".into(),
        Meaning::Push => "a list and a value".into(),
        _ => "a list".into(),
    }
}

impl Machine<'_> {
    /// Calls `entry` on the operands from `first` on, and takes them away.
    pub(super) fn library(&mut self, entry: &Entry, first: usize) -> Outcome {
        let (names, meanings) = entry;
        for meaning in *meanings {
            if let Some(value) = self.apply(meaning, names[0], first)? {
                self.memory.operands.truncate(first);
                return Ok(value);
            }
        }
        let given: Vec<_> = self.memory.operands[first..].iter().take(8).map(|operand| operand.noun()).collect();
        let takes: Vec<_> = meanings.iter().map(wanted).collect();
        self.fail(format!("`{}` takes {}, and is given {}.", names[0], takes.join(", or "), listed(&given)))
    }

    /// The result, if `meaning` fits the operands.
    fn apply(&mut self, meaning: &Meaning, name: &str, first: usize) -> Outcome<Option<Value>> {
        let operands = &self.memory.operands[first..];
        let mut answer = match (*meaning, operands) {
            (Meaning::Print, _) => return Ok(Some(Value::Null)),
            (Meaning::Map, &[Value::Record(list), function]) => return self.map(list, function).map(Some),
            (Meaning::Same, &[only]) => return Ok(Some(only)),
            (Meaning::Count, &[Value::Record(at)]) => {
                return Ok(Some(self.whole(self.memory.heap.records[at].size())));
            }
            (Meaning::Push, &[Value::Record(at), item]) => {
                let item = self.owned(item)?;
                self.memory.heap.size += 1;
                self.memory.heap.records[at].items.push(item);
                return Ok(Some(Value::Null));
            }
            _ => self.answer(meaning, operands),
        };
        let items = match operands {
            &[Value::Record(at)] => &self.memory.heap.records[at].items[..],
            _ => operands,
        };
        let is_whole = match meaning {
            Meaning::Alike(_) => items.iter().all(|item| matches!(item.signed(), Value::Integer(_))),
            _ => matches!(meaning, Meaning::Whole(_)),
        };
        let is_unsigned = matches!((meaning, items), (Meaning::Alike(_), [Value::Unsigned(_), ..]));
        let axes = if let Meaning::Spatial(_) = meaning { 3 } else { self.axes(operands) };
        self.spend(items.len(), TOO_MUCH)?;
        let number = |machine: &mut Self, number: f64| {
            let number = if number.is_finite() { number } else { machine.no_answer(name, number, first)? };
            // Python's `pow(2, -1)` is no integer.
            if is_whole && (number.fract() == 0.0 || matches!(meaning, Meaning::Whole(_))) {
                let whole = machine.integer_of(number)?;
                if is_unsigned { machine.convert(whole, Kind::Unsigned, false) } else { Ok(whole) }
            } else {
                Ok(Value::Fraction(number))
            }
        };
        if let Some(Answer::Vector(vector) | Answer::Changed(vector)) = &mut answer
            && vector.is_nan()
        {
            *vector =
                DVec3::select(vector.is_nan_mask(), DVec3::splat(self.no_answer(name, f64::NAN, first)?), *vector);
        }
        Ok(Some(match (answer, self.memory.operands.get(first).copied()) {
            (None, _) => return Ok(None),
            (Some(Answer::Number(result)), _) => number(self, result)?,
            (Some(Answer::Nothing), _) => Value::Null,
            (Some(Answer::Truth(truth)), _) => Value::Truth(truth),
            (Some(Answer::Pair(a, b)), _) => {
                let items = vec![number(self, a)?, number(self, b)?];
                self.store(Record { shape: Shape::Tuple, items, fields: Vec::new() })?
            }
            (Some(Answer::Changed(vector)), Some(Value::Vector(at))) => {
                self.memory.heap.vectors[at] = Vector { parts: vector, axes };
                // Only p5's methods can be chained.
                if self.language == JavaScript { Value::Vector(at) } else { Value::Null }
            }
            (Some(Answer::Vector(parts) | Answer::Changed(parts)), _) => {
                self.memory.heap.vector(Vector { parts, axes })
            }
        }))
    }

    /// A list of what `function` gives for each item and its index.
    fn map(&mut self, list: usize, function: Value) -> Outcome {
        let mut items = self.memory.heap.records[list].items.clone();
        for (index, item) in items.iter_mut().enumerate() {
            let (first, index) = (self.memory.operands.len(), self.whole(index));
            self.memory.operands.push(*item);
            self.memory.operands.extend(matches!(function, Value::Routine(..)).then_some(index));
            *item = self.invoke(function, first)?;
        }
        self.store(Record { items, ..Record::default() })
    }

    fn answer(&self, meaning: &Meaning, operands: &[Value]) -> Option<Answer> {
        let number = |value: &Value| self.number(*value);
        Some(Answer::Number(match (*meaning, operands) {
            (Meaning::Convert(function), [Value::Truth(truth)]) => function(f64::from(*truth)),
            (Meaning::Of1(function) | Meaning::Convert(function), [a]) => function(number(a)?),
            (Meaning::Of2(function), [a, b]) => function(number(a)?, number(b)?),
            (Meaning::Of3(function), [a, b, c]) => function(number(a)?, number(b)?, number(c)?),
            (Meaning::Fold(function), [list]) if self.language == Python => {
                self.numbers(*list)?.into_iter().reduce(function)?
            }
            (Meaning::Fold(function), [first, rest @ ..]) if !rest.is_empty() => {
                rest.iter().try_fold(number(first)?, |result, next| Some(function(result, number(next)?)))?
            }
            (Meaning::Of(takes, function), _) if takes.len() == operands.len() => {
                let (mut vectors, mut numbers, mut counts) = ([DVec3::ZERO; 2], [0.0; 5], [0; 2]);
                for (&kind, operand) in takes.iter().zip(operands) {
                    match kind {
                        Takes::N => numbers[counts[0]] = number(operand)?,
                        Takes::V => vectors[counts[1]] = self.vector(*operand)?,
                    }
                    counts[kind as usize] += 1;
                }
                return Some(function(vectors, numbers));
            }
            (Meaning::Whole(inner) | Meaning::Alike(inner) | Meaning::Spatial(inner), _) => {
                return self.answer(inner, operands);
            }
            _ => return None,
        }))
    }

    /// The function `name` gave `result`, which is a NaN or an infinity. Returns what stands for it.
    fn no_answer(&mut self, name: &str, result: f64, first: usize) -> Outcome<f64> {
        let parts =
            |operand: &Value| self.numbers(*operand).unwrap_or_else(|| self.number(*operand).into_iter().collect());
        let operands: Vec<f64> = self.memory.operands[first..].iter().flat_map(parts).collect();
        let why = match self.memory.operands.get(first) {
            Some(Value::Vector(_)) => format!("`{name}` is given a vector of no length"),
            _ => format!("`{name}` has no answer for what it is given"),
        };
        if self.language == Python && operands.iter().all(|operand| operand.is_finite()) {
            return self.raise(Raised::Value, format!("This stops Python with an error, because {why}."));
        }
        Ok(if result.is_nan() { self.nan(&operands, &why) } else { result })
    }
}
