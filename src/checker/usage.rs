//! What the whole text says about each name, from one walk over it.

use super::accumulator::is_accumulator;
use super::builtins::{constant, declared_width, vector_width};
use super::engines::{Knowledge, Meaning, Mention};
use super::index::Index;
use crate::script::names::is_any;
use crate::script::tree::{Act, Binary, Binding, Expr, Form, Statement, each_statement};

/// A name is the same here whatever it is a member of.
#[derive(Default)]
pub struct Usage<'a> {
    /// Something other than zero is assigned to it.
    pub assigned: Index,
    /// What is assigned to the names in `assigned`.
    pub values: Vec<&'a Expr<'a>>,
    pub called: Index,
    /// Its components are named.
    pub vectors: Index,
    /// It is a rectangle of integers.
    pub boxes: Index,
    /// It is divided by a thousand, as a time in milliseconds is.
    pub milliseconds: Index,
    /// It must be a whole number: it picks from a list, or is tested with `==` or `%`. So is a vector whose
    /// component is.
    pub exact: Index,
    /// It is handed to a call or to another variable, which may need its type.
    pub passed: Index,
    /// dt is read from it as a member.
    pub timed_members: Index,
    /// It is the `class_name` of a file in GDScript.
    pub named_scripts: Index,
    /// It is drawn on, as a canvas's context is.
    pub surfaces: Index,
    pub has_depth: bool,
    /// The game has an accumulator of its own, which updates it in fixed steps.
    pub has_own_tick: bool,
    /// How many calls may hand the engine a function to run.
    pub registrations: usize,
}

impl<'a> Usage<'a> {
    /// Notes how a block uses names, and returns whether it ends a frame outside any loop.
    pub fn note_block(&mut self, knowledge: &Knowledge, block: &'a [Statement<'a>]) -> bool {
        each_statement(block, &mut |statement| {
            statement.each_expr(&mut |expr| expr.walk(&mut |part| self.note(knowledge, part)));
            self.has_own_tick |= is_accumulator(statement);
            if let Act::Declare(names, binding, value) = &statement.act {
                for (index, declared) in names.iter().enumerate() {
                    match value {
                        Some(tuple) if *binding == Binding::ByPosition => {
                            self.note_item(knowledge, declared.name, tuple, index)
                        }
                        _ => self.note_value(knowledge, declared.name, declared.of_type.name, value.as_ref()),
                    }
                }
            }
        });
        block
            .iter()
            .any(|it| matches!(&it.act, Act::Evaluate(call) if knowledge.meaning_of(call) == Some(Meaning::EndsFrame)))
    }

    pub fn note_class_name(&mut self, source: &str) {
        let rest = source.split_once("class_name ").map_or("", |(_, rest)| rest);
        rest.split([' ', ',', '\r', '\n'])
            .take(1)
            .filter(|it| !it.is_empty())
            .for_each(|it| self.named_scripts.mark(it));
    }

    fn note(&mut self, knowledge: &Knowledge, expr: &'a Expr<'a>) {
        self.has_depth = self.has_depth
            || vector_width(expr.last_name()) == Some(3)
            || matches!(expr.form, Form::Member(_, "z" | "Z"));
        match &expr.form {
            Form::Member(object, "x" | "y" | "z" | "X" | "Y" | "Z") => self.vectors.mark(object.last_name()),
            Form::Member(object, "deltaTime" | "deltaMS" | "elapsedMS") => self.timed_members.mark(object.last_name()),
            Form::Index(_, whole) => self.note_exact(whole),
            Form::Binary(Binary::Remainder, whole, _) => self.exact.mark(whole.last_name()),
            Form::Binary(Binary::Equal | Binary::Unequal, left, right) if !matches!(right.form, Form::Null) => {
                [left, right].into_iter().for_each(|side| self.note_exact(side));
            }
            Form::Assign(target, None, value) => match &target.form {
                Form::List(_, targets) => targets
                    .iter()
                    .enumerate()
                    .for_each(|(index, target)| self.note_item(knowledge, target.last_name(), value, index)),
                _ => self.note_value(knowledge, target.last_name(), "", Some(value)),
            },
            Form::Assign(target, _, value) => {
                self.note_value(knowledge, target.last_name(), "", Some(expr));
                self.note_passed(value);
            }
            Form::Named(name, value) => self.note_value(knowledge, name, "", Some(value)),
            Form::Call(callee, arguments) => {
                self.has_depth |= arguments.len() > 2
                    && matches!(knowledge.meaning_of(expr), Some(Meaning::Moves(..) | Meaning::Rotation(_)));
                self.called.add(callee.last_name(), 0);
                if let Form::Member(surface, "restore" | "beginPath" | "drawImage" | "fillRect") = &callee.form {
                    self.surfaces.mark(surface.last_name());
                }
                self.registrations += usize::from(knowledge.registrars.has(callee.last_name()));
                arguments.iter().for_each(|argument| self.note_passed(argument));
            }
            Form::Binary(operator @ (Binary::Divide | Binary::Multiply), left, right) => {
                let factor = right.literal().map(|it| if *operator == Binary::Divide { 1.0 / it } else { it });
                let scaled = if let Form::Binary(Binary::Multiply, _, last) = &left.form { last } else { left };
                if factor.is_some_and(|factor| {
                    factor == 0.001 || (0.0588..0.0626).contains(&factor) && *operator == Binary::Divide
                }) {
                    self.milliseconds.mark(scaled.last_name());
                }
            }
            _ => {}
        }
    }

    fn note_exact(&mut self, value: &Expr) {
        match &value.form {
            Form::Binary(..) | Form::Unary(..) => value.each_part(&mut |part| self.note_exact(part)),
            _ => self.exact.mark(value.last_name()),
        }
        if let Form::Member(vector, "x" | "y" | "z" | "X" | "Y" | "Z") = &value.form {
            self.exact.mark(vector.last_name());
        }
    }

    fn note_passed(&mut self, value: &Expr) {
        match &value.form {
            Form::Name(name) | Form::Member(_, name) => self.passed.mark(name),
            Form::Binary(..) | Form::Unary(..) => value.each_part(&mut |part| self.note_passed(part)),
            _ => {}
        }
    }

    /// Notes that `name` is given the part of `tuple` at `index`.
    fn note_item(&mut self, knowledge: &Knowledge, name: &str, tuple: &'a Expr<'a>, index: usize) {
        match &tuple.form {
            Form::List(_, items) => self.note_value(knowledge, name, "", items.get(index)),
            _ => self.note_assigned(name, tuple),
        }
    }

    fn note_assigned(&mut self, name: &str, value: &'a Expr<'a>) {
        if value.literal() != Some(0.0) && !matches!(value.form, Form::Null) {
            self.assigned.add(name, self.values.len());
            self.values.push(value);
            self.note_passed(value);
        }
    }

    fn note_value(&mut self, knowledge: &Knowledge, name: &str, type_name: &str, value: Option<&'a Expr<'a>>) {
        value.inspect(|value| self.note_assigned(name, value));
        if declared_width(type_name).is_some() || value.is_some_and(|it| self.is_vector(it)) {
            self.vectors.mark(name);
        }
        let is_box = |mention| knowledge.meaning(mention) == Some(Meaning::IntegerBox);
        let is_copy = |value: &Expr| {
            matches!(value.last_name(), "copy" | "inflate")
                && value.object().is_some_and(|it| self.is_box(knowledge, it.last_name()))
        };
        let value = value.map(|it| if let Form::Choice(_, then, _) = &it.form { then } else { it });
        if value.is_some_and(|value| is_box(Mention::of(value)) || is_copy(value))
            || !type_name.is_empty() && is_box(Mention::bare(type_name))
        {
            self.boxes.mark(name);
        }
    }

    /// Whether `value` is plainly a vector: one that is written out, or arithmetic on one.
    fn is_vector(&self, value: &Expr) -> bool {
        match &value.form {
            Form::Call(callee, _) => vector_width(callee.last_name()).is_some(),
            Form::Member(object, name) => {
                vector_width(object.last_name()).is_some() && constant(object.last_name(), name).is_some()
            }
            Form::Binary(Binary::Add | Binary::Subtract | Binary::Multiply, left, right)
            | Form::Assign(left, _, right) => self.is_vector(left) || self.is_vector(right),
            _ => false,
        }
    }

    /// Whether members of `name` hold only integers.
    pub fn is_box(&self, knowledge: &Knowledge, name: &str) -> bool {
        let has_boxes = || knowledge.meaning(Mention::bare("get_rect")) == Some(Meaning::IntegerBox);
        !name.is_empty() && self.boxes.has(name) || is_any(name, &["rect"]) && has_boxes() && !self.assigned.has(name)
    }
}
