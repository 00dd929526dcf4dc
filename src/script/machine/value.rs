//! What a variable can hold.

use glam::DVec3;

use crate::script::Language;
use crate::script::preludes::Entry;

/// A variable's place in memory.
pub type Slot = usize;
/// The name of a field, or some text, by its place in [`Code::names`](super::code::Code::names).
pub type Name = usize;

#[derive(Clone, Copy, Default)]
pub enum Value {
    /// Its declaration has not run.
    #[default]
    Unset,
    Null,
    Truth(bool),
    /// JavaScript and Lua have none.
    Integer(i64),
    /// An integer of a type that has no negative ones, such as `usize`.
    Unsigned(i64),
    Fraction(f64),
    Text(Name),
    /// Text with escapes or values in it. Its letters are not worked out, so it can be kept but not compared.
    Template,
    /// This and the next are places in the heap.
    Vector(usize),
    Record(usize),
    /// One of the script's functions, and which call of the function around it made this.
    Routine(u32, u32),
    Library(&'static Entry),
    /// A function of the program that runs the script, and how many numbers it takes.
    Given(u32, u32),
    /// A reference to another variable.
    Alias(Slot),
}

impl Value {
    /// NaN if it is no number or flag.
    pub fn to_number(self) -> f64 {
        match self {
            Self::Fraction(number) => number,
            Self::Integer(number) | Self::Unsigned(number) => number as f64,
            Self::Truth(truth) => f64::from(truth),
            _ => f64::NAN,
        }
    }

    /// The same number, as a plain integer if it is unsigned.
    pub fn signed(self) -> Self {
        if let Self::Unsigned(number) = self { Self::Integer(number) } else { self }
    }

    /// What it is, for a message.
    pub fn noun(self) -> &'static str {
        match self {
            Self::Unset | Self::Null => "nothing",
            Self::Truth(_) => "a boolean",
            Self::Integer(_) | Self::Unsigned(_) => "an integer",
            Self::Fraction(_) => "a number",
            Self::Text(_) | Self::Template => "text",
            Self::Vector(_) => "a vector",
            Self::Record(_) => "a group of values",
            Self::Routine(..) | Self::Library(_) | Self::Given(..) => "a function",
            Self::Alias(_) => "a reference",
        }
    }
}

#[derive(Clone, Copy)]
pub struct Vector {
    pub parts: DVec3,
    /// 2 or 3. With 2, its z is 0.
    pub axes: usize,
}

/// Which part of a vector the field `name` is.
pub fn axis(name: &str, language: Language) -> Option<usize> {
    let has_capitals = matches!(language, Language::CSharp | Language::Lua);
    ["x", "y", "z"].iter().position(|axis| name == *axis || has_capitals && name.eq_ignore_ascii_case(axis))
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Shape {
    /// An array, an object or a table. Giving it a second name shares it.
    #[default]
    Shared,
    /// Giving it a second name copies it, as with a struct.
    Copied,
    /// The same. In Lua, it is the several values that a call gives.
    Tuple,
}

/// Values in order, values by name, or both.
#[derive(Clone, Default)]
pub struct Record {
    pub shape: Shape,
    pub items: Vec<Value>,
    pub fields: Vec<(Name, Value)>,
}

impl Record {
    pub fn size(&self) -> usize {
        self.items.len() + self.fields.len()
    }

    pub fn field(&self, name: Name) -> Option<usize> {
        self.fields.iter().position(|field| field.0 == name).map(|index| self.items.len() + index)
    }

    /// The items, and after them the fields.
    pub fn part(&mut self, index: usize) -> &mut Value {
        match index.checked_sub(self.items.len()) {
            Some(field) => &mut self.fields[field].1,
            None => &mut self.items[index],
        }
    }
}
