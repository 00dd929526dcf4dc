//! Reads what JavaScript callers pass. serde never sees unknown keys and cannot name a bad one, so
//! options are read by hand.

use std::borrow::Cow;

use js_sys::{Array, Number, Object, Reflect};
use wasm_bindgen::prelude::*;

use crate::motion::{Choice, Vector, step_count};
use crate::{Error, Result, number};

/// A value from a caller, with the name to use if it is wrong.
pub struct Given {
    name: Cow<'static, str>,
    value: JsValue,
}

impl Given {
    pub fn new(name: &'static str, value: JsValue) -> Self {
        Self { name: name.into(), value }
    }

    /// Checks that this is an object with no keys but `known`, and returns the value of each.
    pub fn fields<const N: usize>(&self, known: [&str; N]) -> Result<[Given; N]> {
        let values = self.values_of(&known)?;
        Ok(values.try_into().unwrap_or_else(|_| unreachable!("one value for each key")))
    }

    fn values_of(&self, known: &[&str]) -> Result<Vec<Given>> {
        let prefix = if self.name == "options" { String::new() } else { format!("{}.", self.name) };
        let unknown = self.keys()?.into_iter().find(|key| !known.contains(&key.as_str()));
        if let Some(key) = unknown {
            return Err(Error(format!("There is no option \"{prefix}{key}\". The options are {}.", known.join(", "))));
        }
        let mut values = Vec::new();
        for key in known {
            values.push(self.get(key, format!("{prefix}{key}"))?);
        }
        Ok(values)
    }

    /// Every key of an object whose keys are the caller's to choose, and its value.
    pub fn entries(&self) -> Result<Vec<(String, Given)>> {
        let mut entries = Vec::new();
        for key in self.keys()? {
            let value = self.get(&key, format!("{}.{key}", self.name))?;
            entries.push((key, value));
        }
        Ok(entries)
    }

    /// Every item of an array.
    pub fn items(&self) -> Result<Vec<Given>> {
        let array = self.value.dyn_ref::<Array>().ok_or_else(|| self.refused("an array"))?;
        let item = |(index, value)| Given { name: format!("{}[{index}]", self.name).into(), value };
        Ok(array.iter().enumerate().map(item).collect())
    }

    pub fn is_array(&self) -> bool {
        Array::is_array(&self.value)
    }

    fn keys(&self) -> Result<Vec<String>> {
        if !self.value.is_object() || Array::is_array(&self.value) {
            return Err(self.refused("an object"));
        }
        Ok(Object::keys(self.value.unchecked_ref::<Object>()).iter().filter_map(|key| key.as_string()).collect())
    }

    fn get(&self, key: &str, name: String) -> Result<Given> {
        let value = Reflect::get(&self.value, &key.into()).map_err(|_| Error(format!("{name} could not be read.")))?;
        Ok(Given { name: name.into(), value })
    }

    /// `None` if the value was left out, and otherwise what `read` makes of it.
    pub fn optional<T>(&self, read: impl FnOnce(&Self) -> Result<T>) -> Result<Option<T>> {
        if self.value.is_undefined() { Ok(None) } else { read(self).map(Some) }
    }

    pub fn number(&self) -> Result<f64> {
        self.value.as_f64().ok_or_else(|| self.refused("a number"))
    }

    pub fn number_or(&self, default: f64) -> Result<f64> {
        Ok(self.optional(Self::number)?.unwrap_or(default))
    }

    pub fn number_or_null(&self) -> Result<Option<f64>> {
        if self.value.is_null() {
            Ok(None)
        } else {
            self.value.as_f64().map(Some).ok_or_else(|| self.refused("a number or null"))
        }
    }

    pub fn text(&self) -> Result<String> {
        self.value.as_string().ok_or_else(|| self.refused("a string"))
    }

    pub fn choice<T: Choice>(&self) -> Result<T> {
        T::named(&self.name, &self.text()?)
    }

    /// Two or three numbers. `dimensions` grows to 3 if there are three.
    pub fn vector(&self, dimensions: &mut usize) -> Result<Vector> {
        let array = self.value.dyn_ref::<Array>().filter(|array| matches!(array.length(), 2 | 3));
        let array = array.ok_or_else(|| self.refused("an array of two or three numbers"))?;
        let mut vector = Vector::ZERO;
        for axis in 0..array.length().min(3) {
            let part = array.get(axis);
            vector[axis as usize] = part
                .as_f64()
                .map_or_else(|| Self { name: format!("{}[{axis}]", self.name).into(), value: part }.number(), Ok)?;
            *dimensions = (*dimensions).max(axis as usize + 1);
        }
        Ok(vector)
    }

    pub fn vector_or_zero(&self, dimensions: &mut usize) -> Result<Vector> {
        Ok(self.optional(|given| given.vector(dimensions))?.unwrap_or_default())
    }

    fn refused(&self, allowed: &str) -> Error {
        let value = &self.value;
        let given = match (value.as_f64(), value.as_string(), value.dyn_ref::<Array>()) {
            (Some(number), ..) => number::exact(number),
            (_, Some(text), _) => format!("\"{text}\""),
            (.., Some(array)) => format!("an array of {}", array.length()),
            _ if value.is_undefined() => "missing".into(),
            _ if value.is_null() => "null".into(),
            _ => format!("of type {}", value.js_typeof().as_string().unwrap_or_default()),
        };
        Error::must_be(&self.name, allowed, &given)
    }
}

/// Reading a number through [`Given`] takes as long as stepping a hundred bodies, so it gets only the bad ones.
pub fn quick_number(name: &'static str, value: &JsValue) -> Result<f64> {
    if Number::is_finite(value) { Ok(value.unchecked_into_f64()) } else { Given::new(name, value.clone()).number() }
}

/// A number of steps, which is 1 if left out.
pub fn quick_count(count: &JsValue) -> Result<u32> {
    if count.is_undefined() { Ok(1) } else { step_count("count", quick_number("count", count)?) }
}
