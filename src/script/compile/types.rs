//! Declared types, as far as they change a value.

use super::compiler::{Compiler, Made};
use crate::motion::Choice;
use crate::script::Fault;
use crate::script::Language::*;
use crate::script::machine::code::{Kind, Node, Work};
use crate::script::machine::value::{Shape, Value};
use crate::script::preludes::Meaning;
use crate::script::tree::{Act, Binary, Class, Span, Type, Unary};

/// So that structs inside structs cannot go deep.
const MOST_STRUCTS: usize = 20;

#[rustfmt::skip]
const KINDS: &[(&[&str], Kind)] = &[
    (&["float", "double", "f32", "f64"], Kind::Fraction),
    (&["int", "long", "int32_t", "int64_t", "i32", "i64", "isize"], Kind::Integer),
    (&["unsigned", "uint", "size_t", "uint32_t", "u32", "u64", "usize"], Kind::Unsigned),
    (&["bool"], Kind::Truth),
    (&["Vector2", "Vector3", "Vector2f", "vec2", "Vec2", "Vec3"], Kind::Vector),
    (&["", "auto", "var", "void", "new", "(", "Func", "Action", "function", "pair", "tuple", "GameTime"], Kind::Any),
];

/// These are lists, whose items have the type in their angle brackets.
const LISTS: &[&str] = &["List", "array", "vector"];

impl<'a> Compiler<'a> {
    pub(super) fn kind(&self, of_type: Type, span: Span) -> Made<Kind> {
        if !self.language.has_integers() || self.language == Python {
            return Ok(Kind::Any);
        }
        if let Some(index) = self.notes.structs.iter().position(|name| *name == of_type.name) {
            return Ok(Kind::Struct(index));
        }
        let inner = self.script.text(of_type.span).split(['<', ',', '>']).nth(1).unwrap_or_default();
        let name = if LISTS.contains(&of_type.name) { inner.trim() } else { of_type.name };
        match KINDS.iter().find(|(names, _)| names.contains(&name)) {
            Some(&(_, kind)) => Ok(kind),
            None if !self.language.types_first() && !matches!(name, "u8" | "i8" | "u16" | "i16" | "Vector2i") => {
                Ok(Kind::Any)
            }
            None if self.find(name).is_some() => {
                Err(Fault::new(span.line, format!("`{name}` is no type. Is an `=` missing?")))
            }
            None => Err(Fault::new(
                span.line,
                format!("dtlab does not know the type `{name}` in {}.", self.language.label()),
            )),
        }
    }

    pub(super) fn kind_named(&self, name: &str, span: Span) -> Made<Kind> {
        self.kind(Type { name, ..Type::default() }, span)
    }

    /// What a variable of `kind` holds if it is declared with no value.
    pub(super) fn zero(&mut self, kind: Kind, span: Span) -> Node {
        let work = match kind {
            Kind::Any => Work::Nothing,
            Kind::Truth => Work::Constant(Value::Truth(false)),
            Kind::Integer | Kind::Unsigned => Work::Constant(Value::Integer(0)),
            Kind::Fraction => Work::Constant(Value::Fraction(0.0)),
            Kind::Vector | Kind::Struct(_) => Work::Record(Shape::Shared, Vec::new(), Vec::new()),
        };
        self.node(work, span)
    }

    pub(super) fn define_struct(&mut self, class: &Class<'a>) -> Made<()> {
        let mut fields = Vec::new();
        for statement in &class.fields {
            match &statement.act {
                Act::Declare(names, _, None)
                    if matches!(self.language, C | Rust) && self.notes.structs.len() < MOST_STRUCTS =>
                {
                    self.notes.fields.insert(names[0].name);
                    fields.push((self.name(names[0].name), self.kind(names[0].of_type, statement.span)?));
                }
                _ => return Err(Fault::not_run(statement.span.line, "a class, unless it has the function `update`")),
            }
        }
        self.notes.structs.push(class.name);
        self.code.structs.push(fields);
        Ok(())
    }

    /// Whether the type of `node` is plainly a fraction. In C and C#, that makes both sides of a choice one.
    pub(super) fn is_fraction(&self, node: &Node) -> bool {
        match &node.work {
            Work::Constant(value) => matches!(value, Value::Fraction(_)),
            Work::Variable(slot) => self.notes.fractions.contains(slot),
            Work::Cast(kind, _) => *kind == Kind::Fraction,
            Work::Unary(Unary::Negate, operand) => self.is_fraction(operand),
            Work::Binary(Binary::Add | Binary::Subtract | Binary::Multiply | Binary::Divide, sides) => {
                let is_number =
                    |side: &Node| self.is_fraction(side) || matches!(side.work, Work::Constant(Value::Integer(_)));
                // A fraction times a vector is a vector.
                sides.iter().all(is_number)
                    && !sides.iter().all(|side| matches!(side.work, Work::Constant(Value::Integer(_))))
            }
            Work::Call(callee, _) => matches!(
                callee.work,
                Work::Constant(Value::Library((_, [Meaning::Of1(_) | Meaning::Of2(_) | Meaning::Of3(_), ..])))
            ),
            _ => false,
        }
    }
}
