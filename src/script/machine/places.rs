//! Reading and writing variables, and the parts of vectors and records.

use super::code::{Assignment, Kind, Member, Place};
use super::state::{Machine, Outcome, TOO_MUCH};
use super::value::Value::{self, *};
use super::value::{Name, Slot};
use crate::script::Language::*;

/// The most fields of one record, which are searched in order.
const MOST_FIELDS: usize = 200;

/// A [`Place`] whose object and index have been evaluated.
#[derive(Clone, Copy)]
enum Location {
    Variable(Slot, bool),
    /// Of the vector at that place in the heap.
    Axis(usize, usize),
    /// Of the record there.
    Part(usize, usize),
    /// The record has no such field, or no item so far along.
    NewField(usize, Name),
    NewItem(usize, f64),
}

impl Machine<'_> {
    pub(super) fn assignment(&mut self, assignment: &Assignment, line: usize) -> Outcome {
        let Assignment { place, operator, value, gives_old } = assignment;
        let Some(operator) = *operator else {
            return self.operand(value, line).and_then(|value| self.put(place, value));
        };
        self.line = line;
        let location = self.locate(place)?;
        let (old, change) = (self.get(location)?, self.operand(value, line)?);
        let new = match (old, self.binary(operator, old, change)?) {
            // pygame's `+=` changes the vector itself.
            (Vector(at), Vector(new)) if self.language == Python => {
                self.memory.heap.vectors[at] = self.memory.heap.vectors[new];
                old
            }
            (_, new) => self.set(location, new)?,
        };
        Ok(if *gives_old { old } else { new })
    }

    /// Returns what the place then holds.
    pub(super) fn put(&mut self, place: &Place, value: Value) -> Outcome {
        match place {
            Place::New(slot) => self.declare(*slot, value),
            Place::ByPosition(places) => {
                self.spend(places.len(), TOO_MUCH)?;
                for (place, part) in places.iter().zip(self.unpack(value, places.len())?) {
                    self.put(place, part)?;
                }
                Ok(value)
            }
            Place::ByField(places) => {
                self.spend(places.len(), TOO_MUCH)?;
                for (member, place) in places {
                    let part = self.member(value, member)?;
                    self.put(place, part)?;
                }
                Ok(value)
            }
            _ => self.locate(place).and_then(|location| self.set(location, value)),
        }
    }

    pub(super) fn declare(&mut self, slot: Slot, value: Value) -> Outcome {
        let value = self.convert(value, self.code.variables[slot].kind, false)?;
        self.memory.slots[slot] = self.owned(value)?;
        Ok(value)
    }

    fn unpack(&mut self, value: Value, count: usize) -> Outcome<Vec<Value>> {
        let mut parts = match (value, self.language) {
            (_, Lua) => self.tuple(value).map_or(vec![value], <[Value]>::to_vec),
            (Record(at), language) => {
                let record = &mut self.memory.heap.records[at];
                let parts = if language.types_first() { record.size() } else { record.items.len() };
                (0..parts.min(count + 1)).map(|index| *record.part(index)).collect()
            }
            (Vector(_), C | Python | Rust) => self.numbers(value).into_iter().flatten().map(Fraction).collect(),
            _ => return self.fail(format!("This needs {count} values, and is given {}.", value.noun())),
        };
        if parts.len() != count && !matches!(self.language, JavaScript | Lua) {
            let amount = if parts.len() < count { "fewer" } else { "more" };
            return self.fail(format!("This needs {count} values, and is given {amount}."));
        }
        parts.resize(count, Null);
        Ok(parts)
    }

    pub(super) fn member(&mut self, whole: Value, member: &Member) -> Outcome {
        match (self.find(whole, member), member.entry) {
            (None | Some(Location::NewField(..)), Some(entry)) => {
                self.memory.operands.push(whole);
                self.library(entry, self.memory.operands.len() - 1)
            }
            (Some(location), _) => self.get(location),
            (None, None) => self.lacks(whole, member.name),
        }
    }

    pub(super) fn item(&mut self, whole: Value, index: Value) -> Outcome {
        self.index(whole, index).and_then(|location| self.get(location))
    }

    pub(super) fn lacks<T>(&mut self, whole: Value, name: Name) -> Outcome<T> {
        self.fail(format!("`{}` cannot be used on {}.", self.code.names[name], whole.noun()))
    }

    fn find(&self, whole: Value, member: &Member) -> Option<Location> {
        match whole {
            Vector(at) => {
                // All of p5's vectors have a z.
                let axes = if self.language == JavaScript { 3 } else { self.axes(&[whole]) };
                member.axis.filter(|&axis| axis < axes).map(|axis| Location::Axis(at, axis))
            }
            Record(at) => {
                let record = &self.memory.heap.records[at];
                let part = record.field(member.name).or(member.position.filter(|&it| it < record.size()));
                Some(part.map_or(Location::NewField(at, member.name), |part| Location::Part(at, part)))
            }
            _ => None,
        }
    }

    fn index(&mut self, whole: Value, index: Value) -> Outcome<Location> {
        let (count, position) = match (whole, index) {
            (Record(at), Text(name)) => {
                let part = self.memory.heap.records[at].field(name);
                return Ok(part.map_or(Location::NewField(at, name), |part| Location::Part(at, part)));
            }
            (Record(_) | Vector(_), Fraction(_)) if self.language.has_integers() => {
                return self.fail("An index must be an integer.");
            }
            (Record(at), _) => (self.memory.heap.records[at].items.len(), self.number(index)),
            (Vector(_), _) => (self.axes(&[whole]), self.number(index)),
            _ => (0, None),
        };
        let Some(position) = position else {
            return self.fail(format!("This takes {} as an index into {}.", index.noun(), whole.noun()));
        };
        let is_from_end = position < 0.0 && self.language.is_indented();
        let from_start = position - self.language.first_index() as f64 + if is_from_end { count as f64 } else { 0.0 };
        match (whole, from_start.fract() == 0.0 && (0.0..count as f64).contains(&from_start)) {
            (Record(at), true) => Ok(Location::Part(at, from_start as usize)),
            (Record(at), false) if !self.language.has_integers() => Ok(Location::NewItem(at, from_start)),
            (Vector(at), true) => Ok(Location::Axis(at, from_start as usize)),
            _ => self.fail(format!("This index is out of range: there are {count} items.")),
        }
    }

    fn locate(&mut self, place: &Place) -> Outcome<Location> {
        let line = self.line;
        match place {
            Place::Variable(slot, is_typed) => Ok(Location::Variable(self.target(*slot), *is_typed)),
            Place::Member(object, member) => {
                let whole = self.operand(object, line)?;
                self.find(whole, member).map_or_else(|| self.lacks(whole, member.name), Ok)
            }
            Place::Item([object, index]) => {
                let (whole, index) = (self.evaluate(object)?, self.operand(index, line)?);
                self.index(whole, index)
            }
            _ => self.fail("This operator changes one variable at a time."),
        }
    }

    fn get(&mut self, location: Location) -> Outcome {
        match location {
            Location::Variable(slot, _) => self.read(slot, self.line),
            Location::Axis(at, axis) => Ok(Fraction(self.memory.heap.vectors[at].parts[axis])),
            Location::Part(at, part) => Ok(*self.memory.heap.records[at].part(part)),
            Location::NewField(at, name) if self.language.has_integers() => self.lacks(Record(at), name),
            Location::NewField(..) | Location::NewItem(..) => Ok(Null),
        }
    }

    fn set(&mut self, location: Location, value: Value) -> Outcome {
        if let (Location::Variable(slot, _), Fraction(_)) = (location, value)
            && let Fraction(_) = self.memory.slots[slot]
        {
            self.memory.slots[slot] = value;
            return Ok(value);
        }
        let is_static = matches!(self.language, C | CSharp | Rust);
        let value = match location {
            Location::Variable(slot, true) => match self.code.variables[slot].kind {
                kind @ (Kind::Unsigned | Kind::Struct(_)) => self.convert(value, kind, false)?,
                _ => self.convert_like(value, self.memory.slots[slot])?,
            },
            Location::Part(..) | Location::Axis(..) if is_static => {
                self.get(location).and_then(|old| self.convert_like(value, old))?
            }
            _ => value,
        };
        let (value, number) = (self.owned(value)?, self.number(value));
        let heap = &mut self.memory.heap;
        heap.size += 1;
        match (location, number) {
            (Location::Variable(slot, _), None) if slot < self.code.given && !matches!(value, Truth(_)) => {
                let name = &self.code.variables[slot].name;
                return self.fail(format!("`{name}` must be a number, and is given {}.", value.noun()));
            }
            (Location::Variable(slot, _), _) => self.memory.slots[slot] = value,
            (Location::Axis(at, axis), Some(number)) => heap.vectors[at].parts[axis] = number,
            (Location::Axis(..), None) => return self.fail(format!("A vector holds numbers, not {}.", value.noun())),
            (Location::Part(at, part), _) => *heap.records[at].part(part) = value,
            (Location::NewField(at, name), _) if is_static => return self.lacks(Record(at), name),
            (Location::NewField(at, name), _) if heap.records[at].fields.len() < MOST_FIELDS => {
                heap.records[at].fields.push((name, value));
            }
            (Location::NewItem(at, index), _) if index == heap.records[at].items.len() as f64 => {
                heap.records[at].items.push(value);
            }
            _ => return self.refuse("a list with gaps in it, or an object with hundreds of fields"),
        }
        Ok(value)
    }
}
