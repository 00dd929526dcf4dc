//! The operations on single numbers that all others are built from, and vectors of such numbers.

use crate::script::Language;
use crate::script::tree::Binary;

/// An operation on up to three numbers. Truth is 1 and falsehood 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Op {
    Add,
    Subtract,
    Multiply,
    Divide,
    /// Has the sign of what is divided, as in C.
    Remainder,
    /// Has the sign of the divisor, as in Python.
    Modulo,
    Power,
    Negate,
    Abs,
    Sign,
    Exp,
    Log,
    Sqrt,
    Sin,
    Cos,
    Atan2,
    Hypot,
    /// A vector's component over its length, or 0 if it has no length.
    Direction,
    Floor,
    Ceil,
    Round,
    Truncate,
    Min,
    Max,
    Clamp,
    /// From the first to the second, by the share that the third gives.
    Lerp,
    /// From the first towards the second, by at most the third.
    Toward,
    Less,
    AtMost,
    Equal,
    Not,
    And,
    Or,
    /// The second if the first holds, and otherwise the third.
    Select,
    BitAnd,
    BitOr,
    BitXor,
}

impl Op {
    pub fn apply(self, a: f64, b: f64, c: f64) -> f64 {
        match self {
            Self::Add => a + b,
            Self::Subtract => a - b,
            Self::Multiply => a * b,
            Self::Divide => a / b,
            Self::Remainder => libm::fmod(a, b),
            Self::Modulo => a - b * (a / b).floor(),
            Self::Power => libm::pow(a, b),
            Self::Negate => -a,
            Self::Abs => a.abs(),
            Self::Sign => f64::from(a > 0.0) - f64::from(a < 0.0),
            Self::Exp => libm::exp(a),
            Self::Log => libm::log(a),
            Self::Sqrt => a.sqrt(),
            Self::Sin => libm::sin(a),
            Self::Cos => libm::cos(a),
            Self::Atan2 => libm::atan2(a, b),
            Self::Hypot => (a * a + b * b).sqrt(),
            Self::Direction if b == 0.0 => 0.0,
            Self::Direction => a / b,
            Self::Floor => a.floor(),
            Self::Ceil => a.ceil(),
            Self::Round => a.round(),
            Self::Truncate => a.trunc(),
            Self::Min => a.min(b),
            Self::Max => a.max(b),
            Self::Clamp => a.max(b).min(c),
            Self::Lerp => a + (b - a) * c,
            Self::Toward => a + (b - a).max(-c).min(c),
            Self::Less => f64::from(a < b),
            Self::AtMost => f64::from(a <= b),
            Self::Equal => f64::from(a == b),
            Self::Not => f64::from(a == 0.0),
            Self::And if a == 0.0 => 0.0,
            Self::Or if a != 0.0 => a,
            Self::And | Self::Or => b,
            Self::Select if a != 0.0 => b,
            Self::Select => c,
            Self::BitAnd => (a as i64 & b as i64) as f64,
            Self::BitOr => (a as i64 | b as i64) as f64,
            Self::BitXor => (a as i64 ^ b as i64) as f64,
        }
    }

    pub fn rounds(self) -> bool {
        matches!(self, Self::Floor | Self::Ceil | Self::Round | Self::Truncate)
    }

    pub fn compares(self) -> bool {
        matches!(self, Self::Less | Self::AtMost | Self::Equal)
    }
}

/// The most components of a vector or a colour.
pub const WIDEST: usize = 4;

/// A number, which has a width of 1, or a vector.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Vector<N> {
    parts: [N; WIDEST],
    pub width: usize,
}

impl<N: Copy> Vector<N> {
    pub const fn single(number: N) -> Self {
        Self { parts: [number; WIDEST], width: 1 }
    }

    /// Its components are `part(0)` and onwards.
    pub fn from_fn(width: usize, part: &mut dyn FnMut(usize) -> N) -> Self {
        let mut vector = Self { width: width.clamp(1, WIDEST), ..Self::single(part(0)) };
        (1..vector.width).for_each(|axis| vector.parts[axis] = part(axis));
        vector
    }

    pub fn first(&self) -> N {
        self.parts[0]
    }

    /// One component. A single number stands for every component, and a vector may have none so far along.
    pub fn part(&self, axis: usize) -> Option<N> {
        (self.width == 1 || axis < self.width).then(|| self.parts[axis.min(self.width - 1)])
    }

    pub fn parts(&self) -> &[N] {
        &self.parts[..self.width]
    }
}

/// Something that can compute: with numbers, or with formulas for them.
pub trait Arithmetic: Sized {
    type Number: Copy;

    fn constant(&mut self, value: f64) -> Self::Number;

    /// `op` on as many operands as it takes.
    fn apply(&mut self, op: Op, operands: &[Self::Number]) -> Self::Number;

    /// `op` on each component in turn.
    fn each(&mut self, op: Op, operands: &[Vector<Self::Number>]) -> Vector<Self::Number> {
        let zero = self.constant(0.0);
        let width = operands.iter().map(|operand| operand.width).max().unwrap_or(1);
        Vector::from_fn(width, &mut |axis| {
            let parts = [0, 1, 2].map(|index| operands.get(index).and_then(|it| it.part(axis)).unwrap_or(zero));
            self.apply(op, &parts[..operands.len().min(3)])
        })
    }

    fn number(&mut self, value: f64) -> Vector<Self::Number> {
        Vector::single(self.constant(value))
    }

    fn length(&mut self, vector: Vector<Self::Number>) -> Vector<Self::Number> {
        let start = if vector.width == 1 { self.apply(Op::Abs, &[vector.first()]) } else { vector.first() };
        Vector::single(vector.parts()[1..].iter().fold(start, |sum, &part| self.apply(Op::Hypot, &[sum, part])))
    }

    fn direction(&mut self, vector: Vector<Self::Number>) -> Vector<Self::Number> {
        let length = self.length(vector);
        self.each(Op::Direction, &[vector, length])
    }

    /// A binary operator as `language` means it. `are_integers` says that both operands are.
    fn binary(
        &mut self,
        operator: Binary,
        operands: [Vector<Self::Number>; 2],
        language: Language,
        are_integers: bool,
    ) -> Vector<Self::Number> {
        let [left, right] = operands;
        let (op, then) = match operator {
            Binary::Add | Binary::Until | Binary::Through => (Op::Add, None),
            Binary::Subtract => (Op::Subtract, None),
            Binary::Multiply => (Op::Multiply, None),
            Binary::Divide => (Op::Divide, (are_integers && language.integers_divide()).then_some(Op::Truncate)),
            Binary::FloorDivide => (Op::Divide, Some(Op::Floor)),
            Binary::Remainder if matches!(language, Language::Python | Language::Lua) => (Op::Modulo, None),
            Binary::Remainder => (Op::Remainder, None),
            Binary::Power => (Op::Power, None),
            Binary::Less => (Op::Less, None),
            Binary::AtMost => (Op::AtMost, None),
            Binary::Greater => return self.each(Op::Less, &[right, left]),
            Binary::AtLeast => return self.each(Op::AtMost, &[right, left]),
            Binary::Equal | Binary::Unequal | Binary::In => {
                let equal = self.each(Op::Equal, &operands);
                let all = equal.parts()[1..].iter().fold(equal.first(), |all, &part| self.apply(Op::And, &[all, part]));
                return Vector::single(if operator == Binary::Unequal { self.apply(Op::Not, &[all]) } else { all });
            }
            Binary::And => (Op::And, None),
            Binary::Or | Binary::OrElse => (Op::Or, None),
            Binary::BitAnd => (Op::BitAnd, None),
            Binary::BitOr => (Op::BitOr, None),
            Binary::BitXor => (Op::BitXor, None),
            Binary::ShiftLeft | Binary::ShiftRight => {
                let two = self.number(2.0);
                let scale = self.each(Op::Power, &[two, right]);
                let shifted =
                    self.each(if operator == Binary::ShiftLeft { Op::Multiply } else { Op::Divide }, &[left, scale]);
                return self.each(Op::Floor, &[shifted]);
            }
        };
        let result = self.each(op, &operands);
        then.map_or(result, |op| self.each(op, &[result]))
    }
}
