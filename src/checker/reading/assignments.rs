//! Declarations and assignments.

use std::sync::LazyLock;

use super::reader::{Reader, Sharing, Sort, Value};
use crate::checker::arithmetic::{Arithmetic, Op, Vector};
use crate::checker::builtins::{Builtin, declared_width};
use crate::checker::engines::{Clock, Meaning};
use crate::checker::model::*;
use crate::checker::vocabulary;
use crate::script::Language;
use crate::script::names::{is_float_type, is_integer_type};
use crate::script::tree::{Binary, Declared, Expr, Form, Span};

/// The most fields that are copied from a new object, and the most functions that one variable may hold.
const MOST_FIELDS: usize = 40;
const MOST_FUNCTIONS: usize = 8;

static UNTYPED: LazyLock<Declared> = LazyLock::new(Declared::default);

impl<'a> Reader<'a> {
    /// Declares a variable. In Rust, one that `is_pattern` is a reference to what it is taken from.
    pub fn declare(
        &mut self,
        declared: &'a Declared<'a>,
        value: Option<Value>,
        expr: Option<&'a Expr<'a>>,
        is_pattern: bool,
    ) {
        let value = value.map(|value| self.as_dt_if_named(declared.name, value));
        value.inspect(|&value| self.note_amount(value));
        let is_reference = declared.of_type.is_reference || value.is_some_and(|it| it.sort == Sort::Reference);
        let is_kept = |it: Value| it.place.is_some() && !matches!(self.model.node(it.terms.first()), Node::Input(_));
        let sharing = match self.language() {
            Language::Rust if is_pattern && value.is_some_and(is_kept) => Sharing::Everything,
            _ if is_reference => Sharing::Everything,
            language if language.shares_vectors() => Sharing::Components,
            _ => Sharing::Members,
        };
        // Rust copies whatever is not a reference.
        let is_moved = self.language() == Language::Rust && !is_pattern && !declared.is_constant;
        let is_copy = !is_reference && (is_moved || self.holds_copy(declared));
        let value = value.map(|it| Value { place: it.place.filter(|_| !is_copy || it.sort == Sort::Record), ..it });
        let is_local = (self.at.function.is_some() || self.clock() != Clock::Setup) && !declared.is_static;
        let place = if is_local {
            self.bind(declared, value.unwrap_or(Value::NOTHING), sharing)
        } else {
            let place = self.place(self.at.this, declared.name, PlaceKind::Variable);
            self.describe(place, declared);
            place
        };
        if declared.of_type.name == "auto"
            && self.language() == Language::GdScript
            && expr.is_some_and(|it| matches!(it.form, Form::Number { is_integer: true, .. }))
        {
            self.model.places[place].integer = expr.map(|expr| expr.span);
        }
        if let Some(value) = value.filter(|_| !is_local && self.clock() == Clock::Setup) {
            self.put(place, value);
        }
    }

    /// Whether a variable has its own copy of what it is given. In C all but pointers and references do, and in C# structs.
    fn holds_copy(&self, declared: &Declared) -> bool {
        let of_type = declared.of_type;
        !of_type.is_reference
            && match self.language() {
                Language::C => !vocabulary::may_hold_anything(of_type.name),
                Language::CSharp => matches!(of_type.name, "Rect" | "Rectangle" | "Bounds" | "Matrix4x4"),
                _ => false,
            }
    }

    /// Notes what the type of a variable says about it.
    fn describe(&mut self, place: PlaceId, declared: &'a Declared<'a>) {
        let of_type = declared.of_type;
        self.model.places[place].declared = Some(declared);
        self.model.places[place].integer =
            (is_integer_type(of_type.name) && self.language().integers_divide()).then_some(of_type.span);
        if self.project.lexicon.of(of_type.name).is_text {
            self.memory.cells[place].sort = Sort::Text;
        } else if let Some(width) = declared_width(of_type.name) {
            self.memory.cells[place].is_colour |= width == 4;
            self.memory.vectors.mark(declared.name);
        } else if self.project.is_class(of_type.name) {
            self.model.places[place].class = Some(self.instance(of_type.name, of_type.span.file()));
        }
    }

    /// Gives a local variable or a parameter its first value.
    pub fn bind(&mut self, declared: &'a Declared<'a>, value: Value, sharing: Sharing) -> PlaceId {
        self.bind_as(declared.name, declared, value, sharing)
    }

    /// The same for one that has no declaration.
    pub fn bind_undeclared(&mut self, name: &'a str, value: Value) {
        self.bind_as(name, &UNTYPED, value, Sharing::Components);
    }

    fn bind_as(&mut self, name: &'a str, declared: &'a Declared<'a>, value: Value, sharing: Sharing) -> PlaceId {
        let scope = self.at.function.map_or(GLOBAL, |function| self.scope(function));
        let place = self.place(scope, name, PlaceKind::Variable);
        self.describe(place, declared);
        self.memory.cells[place].declared_in =
            (self.clock() != Clock::Setup || name.starts_with('#')).then_some(self.pass());
        self.memory.cells[place].functions.clear();
        let is_number = is_float_type(declared.of_type.name) && !matches!(value.sort, Sort::Record | Sort::Reference);
        let value = if is_number { Value { terms: Vector::single(value.terms.first()), ..value } } else { value };
        self.point(place, value, sharing);
        self.put(place, value);
        self.note_alias(place, value);
        place
    }

    /// Notes that a local variable holds `value` from here to the end of its block.
    fn note_alias(&mut self, local: PlaceId, value: Value) {
        if value.terms.width == 1 && self.clock().repeats() {
            let scope = self
                .at
                .block
                .starting_at(self.model.sites[self.site].span.end().clamp(self.at.block.start(), self.at.block.end()));
            self.model.aliases.push(Alias {
                name: self.model.places[local].name,
                declared: self.model.places[local].declared.unwrap_or(&UNTYPED),
                term: value.terms.first(),
                scope,
                made: self.model.formulas.end(),
            });
        }
    }

    /// Notes that this line hands on `value`, which may be on its way into a step.
    pub fn note_amount(&mut self, value: Value) {
        if self.clock().repeats() {
            let (file, line, made) = (self.at.block.file(), self.at.line, self.model.formulas.end());
            let terms = value.terms.parts().iter().filter(|&&term| term > ONE);
            self.model.handovers.extend(terms.map(|&term| Handover { term, file, line, made }));
        }
    }

    /// Makes a local variable stand for the place that `value` is kept in, if it is kept in one.
    fn point(&mut self, local: PlaceId, value: Value, sharing: Sharing) {
        let source = value.place.filter(|&source| source != local && value.sort != Sort::Record);
        self.memory.cells[local].shares = source.map(|source| match self.memory.cells[source].shares {
            Some((origin, own)) if own < sharing => (if own == Sharing::Members { source } else { origin }, sharing),
            Some((origin, _)) => (origin, sharing),
            None => (source, sharing),
        });
    }

    /// Makes `name` in this function another name for `outer`.
    pub fn share(&mut self, name: &'a str, outer: PlaceId) {
        if let Some(function) = self.at.function {
            let scope = self.scope(function);
            let place = self.place(scope, name, PlaceKind::Variable);
            self.memory.cells[place].shares = Some((outer, Sharing::Everything)).filter(|_| outer != place);
        }
    }

    /// What an unseen call gives to a variable named `dt` is dt.
    fn as_dt_if_named(&mut self, name: &str, value: Value) -> Value {
        if self.is_timed(value.terms) || value.terms.width > 1 || !self.project.lexicon.of(name).is_dt {
            return value;
        }
        // `delta = game.frame_time` has two names that say so.
        let mut is_measured = value.place.is_some_and(|it| self.project.is_undefined_dt(self.model.places[it].name));
        self.model.search(value.terms.first(), &mut |_, node| {
            let is_unseen = matches!(node, Node::Old(place) if self.model.places[place].kind == PlaceKind::Result)
                || matches!(node, Node::Unseen(_));
            is_measured |= is_unseen && vocabulary::is_surely_dt(name);
            true
        });
        if is_measured { Value::of(self.time(Node::Dt, self.project.unit_of(name))) } else { value }
    }

    /// Writes a value, with the fields of a new object and whatever function it is.
    pub fn put(&mut self, place: PlaceId, value: Value) {
        let cell = &mut self.memory.cells[place];
        if let Some(function) =
            value.function.filter(|it| !cell.functions.contains(it) && cell.functions.len() < MOST_FUNCTIONS)
        {
            cell.functions.push(function);
        }
        // What has held text is taken to hold it still, until it is given a number.
        cell.sort = match value.sort {
            Sort::Rotation | Sort::Text => value.sort,
            Sort::Plain | Sort::Record if cell.sort == Sort::Text => Sort::Text,
            _ => Sort::Plain,
        };
        self.store(place, value.terms, value.sort == Sort::Integer);
        let cell = &mut self.memory.cells[place];
        cell.new_object = cell.written.map(|it| it.0.first()).filter(|_| value.sort == Sort::Record);
        let Some(source) = value.place else { return };
        self.model.places[place].class = self.model.places[source].class.or(self.model.places[place].class);
        if value.sort == Sort::Record {
            for field in self.memory.cells[source].members.clone().into_iter().take(MOST_FIELDS) {
                let Place { name, kind, .. } = self.model.places[field];
                let is_record = !self.memory.cells[field].members.is_empty() && self.model.path(field).count() < 5;
                let value = self.value_at(field);
                let target =
                    if kind == PlaceKind::Element { self.place(place, name, kind) } else { self.member(place, name) };
                self.put(target, Value { sort: if is_record { Sort::Record } else { value.sort }, ..value });
            }
        }
    }

    pub fn assignment(
        &mut self,
        target: &'a Expr<'a>,
        operator: Option<Binary>,
        expr: &'a Expr<'a>,
        span: Span,
    ) -> Value {
        // The target is read twice, so one that has an assignment inside it would double the work at each level.
        if operator.is_some() && target.has(&|it| matches!(it.form, Form::Assign(..))) {
            self.act(Action::Unreadable);
            return self.evaluate(target);
        }
        let operator = operator.filter(|it| !(matches!(it, Binary::Add | Binary::Subtract) && self.is_listener(expr)));
        let value = match operator {
            Some(operator) => self.operation(operator, target, expr, span),
            None => self.evaluate(expr),
        };
        if operator == Some(Binary::Add) && value.sort == Sort::Text {
            self.act(Action::AppendsText);
        }
        match self.project.knowledge.meaning_of(target) {
            Some(Meaning::CapsRate) => self.model.cap = self.project.number(expr).or(self.model.cap),
            Some(Meaning::Restarts) => self.restart(target),
            _ => {}
        }
        let is_disabled = target.last_name() == "enabled" && target.object().is_none_or(Expr::is_this);
        if let Form::Bool(value) = expr.form
            && (is_disabled && !value || vocabulary::marks_for_removal(target.last_name(), value))
        {
            self.act(Action::Leaves);
        }
        self.assign(target, value, span);
        value
    }

    /// Whether `expr` names a function, so that `+=` and `-=` subscribe it to an event and do no arithmetic.
    fn is_listener(&self, expr: &Expr) -> bool {
        let (project, name) = (self.project, expr.last_name());
        matches!(expr.form, Form::Name(_) | Form::Member(..))
            && matches!(self.language(), Language::CSharp | Language::Python)
            && expr.object().is_none_or(Expr::is_this)
            && !project.usage.assigned.has(name)
            && project
                .functions_named(name)
                .any(|it| !project.functions[it].is_getter && project.functions[it].span.file() == expr.span.file())
    }

    fn restart(&mut self, target: &'a Expr<'a>) {
        if let Some(object) = target.object().and_then(|object| self.evaluate(object).place) {
            self.act(Action::Restarts(object));
        }
    }

    pub fn assign(&mut self, target: &'a Expr<'a>, value: Value, span: Span) {
        if let Form::List(_, targets) = &target.form {
            for (index, target) in targets.iter().enumerate() {
                let item = self.item(value, index, target.last_name());
                self.assign(target, item, span);
            }
            return;
        }
        // A list's length is never worked out from dt, so this is a vector's.
        if let Form::Member(vector, "length" | "magnitude") = &target.form
            && self.is_timed(value.terms)
        {
            let heading = self.evaluate(vector).terms;
            let heading = Builtin::Normalize.call(self, &[heading]).unwrap_or(heading);
            let scaled = self.each(Op::Multiply, &[heading, value.terms]);
            self.assign(vector, Value::of(scaled), span);
        }
        let value = self.as_dt_if_named(target.last_name(), value);
        self.locate_plainly(span);
        let place = match target.form {
            Form::Name(name) if self.is_new_in_python(name) => {
                self.bind_undeclared(name, value);
                return;
            }
            // In Rust only `*name` writes to what a variable refers to.
            Form::Name(name)
                if self.language() == Language::Rust && !self.project.text(target.span).starts_with('*') =>
            {
                self.local(name).unwrap_or_else(|| self.variable(name))
            }
            Form::Name(name) if self.local(name).is_some() => self.variable(name),
            Form::Name(name) => self.backing(self.at.this, name, true).unwrap_or_else(|| self.variable(name)),
            _ => {
                let Some(place) = self.target(target) else { return };
                place
            }
        };
        self.locate(span, [Some(target), None, None], None);
        self.note_amount(value);
        let is_element = value.place.is_some_and(|it| self.model.places[it].kind == PlaceKind::Element);
        if matches!(target.form, Form::Name(_))
            && (self.is_local(place) || is_element && self.language().shares_vectors())
        {
            let sharing = if self.language().shares_vectors() { Sharing::Components } else { Sharing::Members };
            let is_copy = self.model.places[place].declared.is_some_and(|it| self.holds_copy(it));
            self.point(place, Value { place: value.place.filter(|_| !is_copy), ..value }, sharing);
            self.note_alias(place, value);
        } else if value.terms.width == 1
            && self.clock().repeats()
            && let Form::Name(name) = target.form
        {
            let scope = span.with_bytes(
                if self.has_start(place) { 0 } else { span.end() }..self.project.scripts[span.file()].source.len() + 1,
            );
            self.model.aliases.push(Alias {
                name,
                declared: self.model.places[place].declared.unwrap_or(&UNTYPED),
                term: value.terms.first(),
                scope,
                made: self.model.formulas.end(),
            });
        }
        let property =
            if let PlaceKind::Component(_) = self.model.places[place].kind { target.object() } else { Some(target) };
        if property.is_some_and(|property| self.project.knowledge.meaning_of(property) == Some(Meaning::Rate)) {
            value.terms.parts().iter().for_each(|&term| self.act(Action::SetsRate(term)));
        }
        // In Godot, a transform that is copied from another brings its position and rotation.
        let Place { name, parent, .. } = self.model.places[place];
        if name == "transform" && self.language() == Language::GdScript && value.place.is_some_and(|it| it != place) {
            for part in ["position", "rotation"] {
                let (part, new) = (self.member(parent, part), Value::single(self.unseen(&[])));
                self.put(part, new);
            }
        }
        self.put(place, value);
    }

    /// Whether the setup gives `place` a value.
    fn has_start(&self, place: PlaceId) -> bool {
        self.model.places[place].parent == GLOBAL
            && self.model.passes[0].results.iter().take(200).any(|&(other, _)| other == place)
    }

    /// In a Python function, assigning to a name that it has not read makes a local variable.
    fn is_new_in_python(&mut self, name: &str) -> bool {
        let Some(function) = self.at.function.filter(|_| self.language() == Language::Python) else { return false };
        let scope = self.scope(function);
        self.model.member(scope, name).is_none()
    }

    /// The part of a tuple at `index`, which is given the name `name`.
    pub fn item(&mut self, tuple: Value, index: usize, name: &'a str) -> Value {
        // A query's row in Rust is no vector, though `.0` looks like a component.
        match tuple.place {
            Some(place)
                if tuple.terms.width == 1
                    || self.language() == Language::Rust
                        && matches!(self.model.node(tuple.terms.first()), Node::Old(_)) =>
            {
                let place = self.place(self.shared(place, Sharing::Members), name, PlaceKind::Variable);
                self.value_at(place)
            }
            _ => Value::of(Vector::single(tuple.terms.part(index).unwrap_or_else(|| self.unseen(&[])))),
        }
    }
}
