//! What becomes of a value that is cast, or is put where a type has been declared.

use glam::DVec3;

use super::code::Kind;
use super::state::{Machine, Outcome, TOO_MUCH};
use super::value::Value::{self, *};
use super::value::{self, Shape};
use crate::script::Language::*;

/// How deep structs and tuples may be inside one another.
const MOST_NESTED: usize = 8;

fn widened(value: Value) -> Value {
    if let Integer(number) = value.signed() { Fraction(number as f64) } else { value }
}

impl Machine<'_> {
    /// `value` as a `kind`. A cast may lose more than a plain assignment may.
    pub(super) fn convert(&mut self, value: Value, kind: Kind, is_cast: bool) -> Outcome {
        let is_lax = is_cast || matches!(self.language, C | GdScript);
        match (kind, value) {
            (Kind::Any, _) | (Kind::Fraction, Fraction(_)) | (Kind::Truth, Truth(_)) => Ok(value),
            (Kind::Integer, Integer(_)) => Ok(value),
            (Kind::Unsigned, Integer(number @ 0..)) => Ok(Unsigned(number)),
            // Rust infers that a variable which is given an unsigned integer has been one all along.
            (Kind::Integer, Unsigned(_)) if self.language == Rust && !is_cast => Ok(value),
            (_, Unsigned(number)) => self.convert(Integer(number), kind, is_cast),
            (Kind::Vector(axes), Vector(at)) => self.resized(at, axes),
            (_, Alias(_)) => Ok(value),
            (_, Record(at)) => self.convert_record(at, kind),
            (Kind::Widened, Truth(truth)) if self.language == C => Ok(Fraction(truth.into())),
            (Kind::Widened, _) => Ok(widened(value)),
            (Kind::Unsigned, Integer(_)) => self.refuse("a negative number in an unsigned type"),
            (Kind::Fraction, Integer(number)) if self.language == Rust && !is_cast => {
                self.fail(format!("Rust does not take an integer here. Write `{number}.0`, or use `as f32`."))
            }
            (Kind::Fraction, Integer(number)) => Ok(Fraction(number as f64)),
            // Rust's casts make 0 of a NaN, and stop at the end of the type.
            (Kind::Integer, Fraction(number)) if is_lax && self.language == Rust => self.checked(number as i64),
            (Kind::Unsigned, Fraction(number)) if is_lax && self.language == Rust => {
                self.checked(number.max(0.0) as i64).and_then(|whole| self.convert(whole, kind, true))
            }
            (Kind::Integer | Kind::Unsigned, Fraction(number)) if is_lax => {
                self.integer_of(number.trunc()).and_then(|whole| self.convert(whole, kind, true))
            }
            (Kind::Integer | Kind::Unsigned, Fraction(_)) => {
                let cast = if self.language == Rust { "`as i32`" } else { "`(int)`" };
                self.fail(format!(
                    "This variable holds integers, and is given a fraction. Change its type, or use {cast}."
                ))
            }
            (Kind::Integer | Kind::Unsigned | Kind::Fraction, Truth(truth)) if is_lax => {
                self.convert(Integer(truth.into()), kind, true)
            }
            (Kind::Truth, Integer(_) | Fraction(_)) if is_lax => self.holds(value).map(Truth),
            _ => self.misfit(value, kind),
        }
    }

    /// Unity turns a `Vector3` into a `Vector2` by dropping its z, and the reverse. No other engine does.
    fn resized(&mut self, at: usize, axes: usize) -> Outcome {
        let old = self.memory.heap.vectors[at];
        match self.language {
            _ if old.axes == axes => Ok(Vector(at)),
            CSharp => Ok(self.memory.heap.vector(value::Vector { parts: old.parts.with_z(0.0), axes })),
            _ => self.fail(format!("This needs a vector of {axes} parts, and is given one of {}.", old.axes)),
        }
    }

    /// A number that has been rounded, as the language holds it.
    pub(super) fn integer_of(&mut self, number: f64) -> Outcome {
        match number {
            _ if !self.language.has_integers() => Ok(Fraction(number)),
            _ if self.language == Python && number.is_finite() && number.abs() > 9e18 => Ok(Fraction(number)),
            _ if number.is_finite() => self.checked(number as i64),
            _ => self.fail("An infinity or a NaN cannot become an integer. Is something divided by zero?"),
        }
    }

    fn misfit(&mut self, value: Value, kind: Kind) -> Outcome {
        let wanted = match kind {
            Kind::Truth => "a boolean",
            Kind::Vector(_) => "a vector",
            Kind::Struct(_) => "a struct",
            _ => "a number",
        };
        self.fail(format!("This needs {wanted}, and is given {}.", value.noun()))
    }

    /// Braces that give the parts of a vector or a struct, or the items of an array of `kind`.
    fn convert_record(&mut self, at: usize, kind: Kind) -> Outcome {
        let mut record = self.memory.heap.records[at].clone();
        self.spend(record.size(), TOO_MUCH)?;
        let names = &self.code.names;
        match kind {
            Kind::Vector(axes) if self.is_flat(at) && record.size() <= axes => {
                let mut parts = DVec3::ZERO;
                for index in 0..record.size() {
                    let name = index.checked_sub(record.items.len()).map(|field| &names[record.fields[field].0]);
                    let axis =
                        name.map_or(Some(index), |name| value::axis(name, self.language)).filter(|&axis| axis < axes);
                    let Some((axis, part)) = axis.zip(self.number(*record.part(index))) else {
                        return self.misfit(Record(at), kind);
                    };
                    parts[axis] = part;
                }
                return Ok(self.memory.heap.vector(value::Vector { parts, axes }));
            }
            Kind::Widened => {
                self.memory.heap.records[at].items.iter_mut().for_each(|item| *item = widened(*item));
                return Ok(Record(at));
            }
            Kind::Struct(index) => {
                let mut fields = Vec::new();
                for (position, &(name, kind)) in self.code.structs[index].iter().enumerate() {
                    // Tuples fit one another by position, whatever their names.
                    let count = if self.language == CSharp && record.shape != Shape::Shared {
                        record.size()
                    } else {
                        record.items.len()
                    };
                    let part = Some(position).filter(|_| position < count).or(record.field(name));
                    let part = match part {
                        Some(part) => *record.part(part),
                        None if matches!(kind, Kind::Vector(_) | Kind::Struct(_)) => {
                            self.store(value::Record::default())?
                        }
                        None => Integer(0),
                    };
                    fields.push((name, self.convert(part, kind, self.language == C)?));
                }
                return self.store(value::Record { shape: Shape::Copied, items: Vec::new(), fields });
            }
            _ if record.shape == Shape::Tuple || !self.language.types_first() => {
                return self.misfit(Record(at), kind);
            }
            _ => {}
        }
        for index in 0..record.items.len() {
            if matches!(record.items[index], Record(inner) if !self.is_flat(inner)) {
                return self.misfit(Record(at), kind);
            }
            self.memory.heap.records[at].items[index] = self.convert(record.items[index], kind, false)?;
        }
        Ok(Record(at))
    }

    fn is_flat(&self, at: usize) -> bool {
        !self.memory.heap.records[at].items.iter().any(|item| matches!(item, Record(_) | Vector(_)))
    }

    /// `new`, in the type of `old`.
    pub(super) fn convert_like(&mut self, new: Value, old: Value) -> Outcome {
        let kind = match (old, new) {
            (Integer(_) | Unsigned(_) | Fraction(_), Record(_)) => return self.misfit(new, Kind::Fraction),
            (Fraction(_), _) => Kind::Fraction,
            (Integer(_), _) => Kind::Integer,
            (Unsigned(_), _) => Kind::Unsigned,
            (Truth(_), _) => Kind::Truth,
            (Vector(_), _) => Kind::Vector(self.axes(&[old])),
            _ => Kind::Any,
        };
        self.convert(new, kind, false)
    }

    /// What a second name for `value` holds.
    pub(super) fn owned(&mut self, value: Value) -> Outcome {
        if matches!(value, Vector(_) | Record(_)) { self.copy(value, 0) } else { Ok(value) }
    }

    fn copy(&mut self, value: Value, depth: usize) -> Outcome {
        let heap = &mut self.memory.heap;
        match value {
            _ if self.language.shares_vectors() => Ok(value),
            Vector(at) => Ok(heap.vector(heap.vectors[at])),
            Record(at) if heap.records[at].shape != Shape::Shared => {
                let record = heap.records[at].clone();
                if depth > MOST_NESTED {
                    self.refuse("values so deep inside one another")
                } else {
                    self.store_at(record, depth + 1)
                }
            }
            _ => Ok(value),
        }
    }

    /// Puts `record` in the heap, as the owner of its parts.
    pub(super) fn store(&mut self, record: value::Record) -> Outcome {
        self.store_at(record, 0)
    }

    fn store_at(&mut self, mut record: value::Record, depth: usize) -> Outcome {
        self.spend(4 + record.size(), TOO_MUCH)?;
        for index in 0..record.size() {
            *record.part(index) = self.copy(*record.part(index), depth)?;
        }
        Ok(self.memory.heap.record(record))
    }

    /// `value` as a vector. pygame takes any pair for one.
    pub(super) fn vector(&self, value: Value) -> Option<DVec3> {
        match value {
            Vector(at) => Some(self.memory.heap.vectors[at].parts),
            Record(at) if self.language == Python => match self.memory.heap.records[at].items[..] {
                [x, y] => Some(DVec3::new(self.number(x)?, self.number(y)?, 0.0)),
                _ => None,
            },
            _ => None,
        }
    }

    /// How many axes a vector has that is made from `values`.
    pub(super) fn axes(&self, values: &[Value]) -> usize {
        let of = |value: &Value| if let Vector(at) = *value { self.memory.heap.vectors[at].axes } else { 2 };
        values.iter().map(of).fold(2, usize::max)
    }

    /// The parts of a vector, or the items of a list of numbers.
    pub(super) fn numbers(&self, value: Value) -> Option<Vec<f64>> {
        match value {
            Vector(at) => {
                let vector = self.memory.heap.vectors[at];
                Some(vector.parts.to_array()[..vector.axes].to_vec())
            }
            Record(at) if self.memory.heap.records[at].fields.is_empty() => {
                self.memory.heap.records[at].items.iter().map(|&item| self.number(item)).collect()
            }
            _ => None,
        }
    }
}
