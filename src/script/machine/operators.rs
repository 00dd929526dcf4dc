//! Operators, as each language means them.

use glam::{DVec2, DVec3};

use super::code::Raised;
use super::state::{Machine, Outcome, TOO_MUCH};
use super::value::Value::{self, *};
use super::value::{self, Shape};
use crate::motion::Choice;
use crate::script::Language::*;
use crate::script::preludes::{modulo, quotient};
use crate::script::tree::Binary::{self, *};
use crate::script::tree::Unary;

fn compared<T: PartialOrd>(operator: Binary, a: T, b: T) -> Option<bool> {
    Some(match operator {
        Less => a < b,
        AtMost => a <= b,
        Greater => a > b,
        AtLeast => a >= b,
        Equal => a == b,
        Unequal => a != b,
        _ => return None,
    })
}

/// The lowest 32 bits, as JavaScript takes them from any number.
fn low_bits(number: f64) -> i32 {
    libm::fmod(number.trunc(), 4_294_967_296.0) as i64 as i32
}

impl Machine<'_> {
    /// Whether `value` passes as a condition.
    pub(super) fn holds(&mut self, value: Value) -> Outcome<bool> {
        Ok(match (value, self.language) {
            (Truth(truth), _) => truth,
            (_, CSharp | Rust) => {
                return self.fail(format!("A condition must be true or false, and this is {}.", value.noun()));
            }
            (Null, _) => false,
            (_, Lua) => true,
            (Integer(number) | Unsigned(number), _) => number != 0,
            (Text(name), JavaScript | GdScript | Python) => !self.code.names[name].is_empty(),
            (Fraction(number), language) => number != 0.0 && !(language == JavaScript && number.is_nan()),
            (Vector(at), GdScript | Python) => self.memory.heap.vectors[at].parts != DVec3::ZERO,
            (Record(at), GdScript | Python) => self.memory.heap.records[at].size() > 0,
            _ => true,
        })
    }

    pub(super) fn unary(&mut self, operator: Unary, value: Value) -> Outcome {
        match (operator, value) {
            (Unary::Not, _) => self.holds(value).map(|truth| Truth(!truth)),
            (Unary::Negate, Fraction(number)) => Ok(Fraction(-number)),
            (Unary::Negate, _) => {
                self.binary(Multiply, value, if let Vector(_) = value { Fraction(-1.0) } else { Integer(-1) })
            }
            (Unary::Complement, Fraction(_)) => self.binary(BitXor, value, Fraction(-1.0)),
            (Unary::Complement, _) => self.binary(BitXor, value, Integer(-1)),
            (Unary::Count, Record(at)) => Ok(self.whole(self.memory.heap.records[at].items.len())),
            _ => self.fail(format!("This needs a table, not {}.", value.noun())),
        }
    }

    pub(super) fn binary(&mut self, operator: Binary, left: Value, right: Value) -> Outcome {
        match (left, right) {
            (Fraction(a), Fraction(b)) => self.of_fractions(operator, a, b),
            _ => self.of_others(operator, left, right),
        }
    }

    fn of_fractions(&mut self, operator: Binary, a: f64, b: f64) -> Outcome {
        let result = match operator {
            Add => a + b,
            Subtract => a - b,
            Multiply => a * b,
            Divide | FloorDivide | Remainder if b == 0.0 && self.language == Python => return self.divided_by_zero(),
            Divide => a / b,
            Power => libm::pow(a, b),
            FloorDivide if self.language == Python => quotient(a, b),
            FloorDivide => (a / b).floor(),
            Remainder => match self.language {
                Lua | Python => modulo(a, b),
                C | GdScript => return self.fail("`%` works only on integers. For other numbers, write `fmod(a, b)`."),
                _ => libm::fmod(a, b),
            },
            _ => {
                return compared(operator, a, b).map_or_else(|| self.of_bits(operator, a, b), |truth| Ok(Truth(truth)));
            }
        };
        if result.is_nan() {
            let why = if operator == Power { "a negative number has no such power" } else { "it divides zero by zero" };
            return Ok(Fraction(self.nan(&[a, b], why)));
        }
        Ok(Fraction(result))
    }

    fn divided_by_zero(&mut self) -> Outcome {
        self.raise(
            Raised::ZeroDivision,
            format!("This divides by zero, which stops {} with an error.", self.language.label()),
        )
    }

    /// An operator on bits, in a language that may have only fractions to apply it to.
    fn of_bits(&mut self, operator: Binary, a: f64, b: f64) -> Outcome {
        let [a, b] = match self.language {
            JavaScript if matches!(operator, ShiftLeft | ShiftRight) => [low_bits(a), low_bits(b) & 31].map(i64::from),
            JavaScript => [a, b].map(low_bits).map(i64::from),
            Lua if a.fract() == 0.0 && b.fract() == 0.0 => [a as i64, b as i64],
            _ if operator == BitXor && self.language != Lua => return self.fail(self.language.caret_advice()),
            _ => return self.fail("This operator works on the bits of integers, and one side is no integer."),
        };
        let Some(bits) = integer(operator, a, b) else { return self.refuse("a shift so far") };
        Ok(Fraction(if self.language == JavaScript { f64::from(bits as i32) } else { bits as f64 }))
    }

    fn of_integers(&mut self, operator: Binary, a: i64, b: i64) -> Outcome {
        let (is_python, as_fractions) = (self.language == Python, (a as f64, b as f64));
        let result = match operator {
            _ if !self.language.has_integers() => None,
            Divide | FloorDivide | Remainder if b == 0 => return self.divided_by_zero(),
            Divide if is_python => None,
            FloorDivide => Some(quotient(as_fractions.0, as_fractions.1) as i64),
            Remainder if is_python => Some(modulo(as_fractions.0, as_fractions.1) as i64),
            // Godot takes the power in doubles, and drops its fraction.
            Power if b < 0 && self.language == GdScript => {
                return self.integer_of(libm::pow(as_fractions.0, as_fractions.1).trunc());
            }
            _ => integer(operator, a, b),
        };
        match result {
            Some(result) => self.checked(result),
            None if self.language == GdScript && matches!(operator, Add | Subtract | Multiply | Power) => {
                self.refuse("an integer past 64 bits")
            }
            // A comparison, or Python's integers of any size.
            None => self.of_fractions(operator, as_fractions.0, as_fractions.1),
        }
    }

    /// One side is unsigned, and so is an integer that comes of it. Below zero Rust stops, and C and C# wrap around.
    fn of_unsigned(&mut self, operator: Binary, left: Value, right: Value) -> Outcome {
        let result = self.binary(operator, left.signed(), right.signed())?;
        let has_negative = [left, right].iter().any(|side| matches!(side, Integer(..0)));
        let is_signed =
            matches!((operator, left), (ShiftLeft | ShiftRight, Integer(_))) || has_negative && self.language == CSharp;
        match result {
            _ if is_signed => Ok(result),
            // C makes the negative side unsigned first, which only these operators undo.
            _ if has_negative && !matches!(operator, Add | Subtract | BitAnd) => self.below_zero(),
            Integer(..0) => self.below_zero(),
            Integer(number) => Ok(Unsigned(number)),
            _ => Ok(result),
        }
    }

    fn below_zero(&mut self) -> Outcome {
        let cast = if self.language == Rust { "`as i32`" } else { "`(int)`" };
        self.fail(format!(
            "This takes an unsigned integer below zero, where it has no values. First convert it with {cast}."
        ))
    }

    /// `number`, if an `int` can hold it. What happens past that depends on types that the machine does not follow.
    pub(super) fn checked(&mut self, number: i64) -> Outcome {
        if matches!(self.language, C | CSharp | Rust) && i32::try_from(number).is_err() {
            return self.fail("This is too large for an integer of 32 bits. Write one of its numbers with a `.0`.");
        }
        Ok(Integer(number))
    }

    fn of_others(&mut self, operator: Binary, left: Value, right: Value) -> Outcome {
        let (counts, is_on_bits) = (self.language.counts_booleans(), matches!(operator, BitAnd | BitOr | BitXor));
        match (left, right) {
            (Integer(a), Integer(b)) => self.of_integers(operator, a, b),
            (Unsigned(_), _) | (_, Unsigned(_)) => self.of_unsigned(operator, left, right),
            (Integer(_), Fraction(_))
            | (Fraction(_), Integer(_))
            | (Vector(_), Integer(_))
            | (Integer(_), Vector(_))
                if self.language == Rust && !is_on_bits =>
            {
                self.fail("Rust does not mix integers with other numbers. Write `2.0` for `2`, or `n as f32`.")
            }
            (Integer(a), Fraction(b)) => self.of_fractions(operator, a as f64, b),
            (Fraction(a), Integer(b)) => self.of_fractions(operator, a, b as f64),
            _ if matches!(operator, Equal | Unequal) => Ok(Truth(self.are_equal(left, right)? == (operator == Equal))),
            (Truth(a), Truth(b)) if is_on_bits && !counts => {
                Ok(Truth(integer(operator, a.into(), b.into()) == Some(1)))
            }
            (Truth(a), _) if counts => self.binary(operator, Integer(a.into()), right),
            (_, Truth(b)) if counts => self.binary(operator, left, Integer(b.into())),
            (Vector(_), _) | (_, Vector(_)) if self.language != JavaScript => self.of_vectors(operator, left, right),
            _ => self.mismatch(operator, left, right),
        }
    }

    fn of_vectors(&mut self, operator: Binary, left: Value, right: Value) -> Outcome {
        let (a, b) = match (self.vector(left), self.vector(right), self.number(left), self.number(right)) {
            (Some(a), Some(b), ..) if operator == Multiply && self.language == Python && !self.code.has_arrays => {
                return Ok(Fraction(a.dot(b)));
            }
            (Some(a), Some(b), ..) => (a, b),
            (Some(a), _, _, Some(b)) if operator == Power && self.code.has_arrays => (a, DVec3::splat(b)),
            (Some(a), _, _, Some(b)) if matches!(operator, Multiply | Divide) => (a, DVec3::splat(b)),
            (_, Some(b), Some(a), _) if operator == Multiply => (DVec3::splat(a), b),
            _ => return self.mismatch(operator, left, right),
        };
        if !(matches!(operator, Add | Subtract | Multiply | Divide) || operator == Power && self.code.has_arrays) {
            return self.mismatch(operator, left, right);
        }
        if operator == Divide && self.code.has_arrays && b.truncate().cmpeq(DVec2::ZERO).any() {
            return self.fail("This divides an array by zero, which makes a NaN or an infinity.");
        }
        if matches!((left, right), (Vector(_), Vector(_))) && self.axes(&[left]) != self.axes(&[right]) {
            return self.fail("This mixes a vector of two parts with one of three.");
        }
        let (mut parts, axes) = (DVec3::ZERO, self.axes(&[left, right]));
        for axis in 0..axes {
            let part = self.of_fractions(operator, a[axis], b[axis])?;
            parts[axis] = self.number(part).unwrap_or_default();
        }
        Ok(self.memory.heap.vector(value::Vector { parts, axes }))
    }

    pub(super) fn are_equal(&mut self, left: Value, right: Value) -> Outcome<bool> {
        let by_content = !matches!(self.language, JavaScript | Lua);
        for side in [left, right] {
            if let Record(at) = side {
                self.spend(self.memory.heap.records[at].size(), TOO_MUCH)?;
            }
        }
        Ok(match (left, right) {
            (Null, Null) => true,
            (Null, _) | (_, Null) => false,
            (Truth(a), Truth(b)) => a == b,
            (Text(a), Text(b)) => a == b,
            // JavaScript would read the text as a number.
            (Text(_) | Template, _) | (_, Text(_) | Template) if self.language == JavaScript => {
                return self.refuse("operators on text");
            }
            (Record(a), Record(b)) if !by_content => a == b,
            (Vector(a), Vector(b)) if self.language == JavaScript => a == b,
            _ => match (self.number(left).zip(self.number(right)), self.numbers(left).zip(self.numbers(right))) {
                (Some((a, b)), _) => a == b,
                (_, Some((a, b))) => a == b,
                _ if matches!(self.language, JavaScript | Lua | Python) && left.noun() != right.noun() => false,
                _ => return self.mismatch(Equal, left, right),
            },
        })
    }

    fn mismatch<T>(&mut self, operator: Binary, left: Value, right: Value) -> Outcome<T> {
        let verb = match operator {
            Add => "add",
            Subtract => "subtract",
            Multiply => "multiply",
            Divide | FloorDivide | Remainder => "divide",
            _ if compared(operator, 0, 0).is_some() => "compare",
            _ => "combine",
        };
        let advice = match (left, right) {
            (Null, _) | (_, Null) => " One side has been given no value.",
            (Routine(..) | Library(_) | Given(..), _) | (_, Routine(..) | Library(_) | Given(..)) => {
                " To call a function, put parentheses after it."
            }
            (Text(_) | Template, _) | (_, Text(_) | Template) => return self.refuse("operators on text"),
            (Record(at), _) if self.language.is_indented() && self.memory.heap.records[at].shape == Shape::Shared => {
                return self.refuse("operators on lists");
            }
            _ => "",
        };
        self.fail(format!("This cannot {verb} {} and {}.{advice}", left.noun(), right.noun()))
    }
}

/// The result, if it is an integer of 64 bits.
fn integer(operator: Binary, a: i64, b: i64) -> Option<i64> {
    match operator {
        Add => a.checked_add(b),
        Subtract => a.checked_sub(b),
        Multiply => a.checked_mul(b),
        Divide => a.checked_div(b),
        Remainder => a.checked_rem(b),
        Power => a.checked_pow(b.try_into().ok()?),
        BitAnd => Some(a & b),
        BitOr => Some(a | b),
        BitXor => Some(a ^ b),
        ShiftLeft => a.checked_mul(2_i64.checked_pow(b.try_into().ok()?)?),
        ShiftRight => a.checked_shr(b.try_into().ok()?),
        _ => None,
    }
}
