//! Calls of the project's own functions, which are read where they are called.

use std::borrow::Cow;

use super::branches::Flow;
use super::reader::{Position, Reader, Sharing, Sort, Value};
use crate::checker::arithmetic::Vector;
use crate::checker::builtins::{declared_width, vector_width};
use crate::checker::engines::Clock;
use crate::checker::model::*;
use crate::checker::project::FunctionId;
use crate::checker::vocabulary;
use crate::script::Language;
use crate::script::names::{is_capitalised, is_float_type};
use crate::script::tree::{Binary, Declared, Expr, Form, mentions};

/// The most parameters of one function that are looked for among the arguments by name.
const MOST_NAMED: usize = 32;

impl<'a> Reader<'a> {
    /// Reads a call that may run any one of `functions`. Its `arguments` are the values of those that are `written`.
    pub fn call_any(
        &mut self,
        functions: &[FunctionId],
        object: Option<PlaceId>,
        (written, arguments): (&[Expr], &[Value]),
        is_one_of_many: bool,
    ) -> Value {
        let enter = |reader: &mut Self, id, object| {
            let arguments = reader.in_order(id, written, arguments);
            reader.enter(id, object, &arguments)
        };
        if let ([only], false) = (functions, is_one_of_many) {
            return enter(self, *only, object);
        }

        // Each class has fields of its own, which one object cannot stand for.
        let object = object.filter(|&it| it == self.at.this || self.model.places[it].class.is_some());
        let mut which =
            |reader: &mut Self, index: usize| if index + 1 == functions.len() { ONE } else { reader.unseen(&[]) };
        let call = self.site;
        let mut body = |reader: &mut Self, index: usize| {
            reader.site = call;
            Flow { value: enter(reader, functions[index], object), ..Flow::ONWARD }
        };
        self.branches(functions.len(), &mut which, &mut body).value
    }

    /// The arguments in the order of the function's parameters, since those that have names may come in any.
    fn in_order<'v>(&mut self, id: FunctionId, written: &[Expr], arguments: &'v [Value]) -> Cow<'v, [Value]> {
        let Some(first) = written.iter().position(|it| matches!(it.form, Form::Named(..))) else {
            return arguments.into();
        };
        let mut ordered = arguments[..first].to_vec();
        for Declared { name, .. } in self.project.functions[id].parameters.iter().skip(first).take(MOST_NAMED) {
            let given = written.iter().position(|it| matches!(it.form, Form::Named(other, _) if other == *name));
            ordered.push(match given {
                Some(at) => arguments[at],
                None if vocabulary::is_surely_dt(name) => self.unknown_argument(name, id),
                None => Value::single(self.unseen(&[])),
            });
        }
        ordered.into()
    }

    /// Reads a call of `id`, on `object` if it is a method.
    pub fn enter(&mut self, id: FunctionId, object: Option<PlaceId>, arguments: &[Value]) -> Value {
        // The call that starts an animation loop is not part of the setup.
        let starts_loop = !self.clock().repeats()
            && self.schedule.entries[id].is_some_and(|it| it.is_registered && it.clock == Clock::Frame);
        if self.progress[id].is_open || self.is_spent(id) || starts_loop || !self.has_room() {
            let given: Vec<Term> = arguments.iter().map(|argument| argument.terms.first()).collect();
            return Value::single(self.unseen(&given));
        }
        self.read_function(id, object, arguments)
    }

    pub fn read_function(&mut self, id: FunctionId, object: Option<PlaceId>, arguments: &[Value]) -> Value {
        let (function, outer, occasion) = (self.project.functions[id], self.at, self.occasion());
        let progress = &mut self.progress[id];
        progress.is_open = true;
        progress.readings[occasion as usize] += 1;
        let arguments: Vec<Value> =
            arguments.iter().zip(0..).map(|(&value, index)| self.handed(id, index, value)).collect();
        let lexicon = &self.project.lexicon;
        let is_update = lexicon.of_function(function.name).runs_each_frame && function.returns.name != "IEnumerator"
            || function.parameters.iter().any(|it| lexicon.of(it.name).is_dt);
        let is_closure = function.owner.is_empty() && function.parent.is_some() && outer.function.is_some();
        let class = self.class_of(id);
        let this = match object.map(|object| self.shared(object, Sharing::Members)) {
            Some(object)
                if object != class
                    && !(is_update && self.is_local(object))
                    && !function.owner.is_empty()
                    && self.model.places[object].kind != PlaceKind::Scope =>
            {
                self.model.places[object].class.get_or_insert(class);
                object
            }
            _ if is_closure => outer.this,
            _ => class,
        };
        self.at = Position {
            function: Some(id),
            this,
            block: function.span,
            line: function.span.line(),
            guard: outer.guard,
            update_guard: if is_update { outer.guard } else { outer.update_guard },
            calls_deep: outer.calls_deep.saturating_add(1),
            is_guessed: outer.is_guessed,
            purpose: match lexicon.of_function(function.name).purpose {
                Purpose::Event if is_update || outer.calls_deep == 0 => Purpose::Unsaid,
                Purpose::Unsaid if outer.purpose == Purpose::Event && !is_update => Purpose::Event,
                purpose => purpose,
            },
        };
        self.locate_plainly(function.signature);
        let scope = self.scope(id);
        self.memory.cells[scope].has_returned = false;
        // Each call has its variables afresh.
        for variable in self.memory.cells[scope].members.clone() {
            let (pass, is_setup) = (self.pass(), self.clock() == Clock::Setup);
            let (cell, place) = (&mut self.memory.cells[variable], &self.model.places[variable]);
            if !is_setup && place.declared.is_some_and(|it| !it.is_static) {
                cell.declared_in = Some(pass);
            }
        }
        let result = self.place(scope, RESULT, PlaceKind::Variable);
        let cell = &mut self.memory.cells[result];
        (cell.written, cell.shares) = (None, None);
        for (index, declared) in function.parameters.iter().enumerate() {
            let value = arguments.get(index).copied().unwrap_or_else(|| self.unknown_argument(declared.name, id));
            let is_reference = declared.of_type.is_reference || value.sort == Sort::Reference;
            let is_object = self.language().shares_vectors()
                || declared_width(declared.of_type.name).is_none() && value.terms.width == 1;
            let sharing = if is_reference {
                Sharing::Everything
            } else if is_object {
                Sharing::Components
            } else {
                Sharing::Members
            };
            // C copies whatever is not a pointer or a reference.
            let is_copy = self.language() == Language::C && !is_reference && !declared.of_type.name.contains("ptr");
            self.bind(declared, Value { place: value.place.filter(|_| !is_copy), ..value }, sharing);
        }
        self.nested(function.span, Flow::ONWARD, |reader| reader.block(&function.body));
        let value = self.returned(result);
        self.progress[id].gives_new = value.sort == Sort::Record;
        (self.at, self.progress[id].is_open, self.memory.cells[scope].has_returned) = (outer, false, true);
        value
    }

    /// What a function gives, which it has left in `result`.
    fn returned(&mut self, result: PlaceId) -> Value {
        let cell = &self.memory.cells[result];
        let (source, Some(_)) = (cell.shares.map(|(place, _)| place), cell.written) else { return Value::NOTHING };
        let made = Some(source.unwrap_or(result))
            .filter(|&it| self.is_local(it) && self.memory.cells[it].new_object.is_some());
        let value = self.value_at(result);
        if made.is_some() {
            Value { place: made, sort: Sort::Record, ..value }
        } else {
            Value { place: source, ..value }
        }
    }

    /// The argument at `index`, as the function takes it. One that it takes for dt is marked so, at the call.
    fn handed(&mut self, id: FunctionId, index: usize, value: Value) -> Value {
        let function = self.project.functions[id];
        let Some(parameter @ &Declared { name, .. }) = function.parameters.get(index) else { return value };
        self.note_amount(value);
        let lexicon = &self.project.lexicon;
        let is_update = || lexicon.of_function(function.name).runs_each_frame || vocabulary::updates(function.name);
        let is_factor = || mentions(&function.body, &|it| is_product_with(it, name));
        let is_object = || {
            mentions(&function.body, &|it| {
                it.object().is_some_and(|it| matches!(it.form, Form::Name(other) if other == name))
            })
        };
        let is_number = value.terms.width == 1 || is_float_type(parameter.of_type.name);
        let is_dt = self.clock().repeats()
            && if lexicon.of(name).is_dt && !self.is_dt_type(parameter) {
                vocabulary::is_surely_dt(name) || is_number && (is_update() || is_factor())
            } else if lexicon.of(name).is_frame_rate {
                is_factor()
            } else {
                is_update()
                    && (self.is_dt_type(parameter)
                        || function.parameters.len() == 1 && is_number && vocabulary::is_time(name) && !is_object())
            };
        if !is_dt || self.model.is_now(value.terms.first()) && !vocabulary::is_surely_dt(name) && !is_factor() {
            return value;
        }
        // Text shows that the call was meant for some other function of this name.
        let given = if value.sort == Sort::Text { Value::single(self.unseen(&[])) } else { value };
        self.marked_as_dt(id, name, given)
    }

    /// `value` as it is kept under `name` in a function that takes it for dt.
    pub fn marked_as_dt(&mut self, id: FunctionId, name: &'a str, value: Value) -> Value {
        let scope = self.scope(id);
        let place = self.place(scope, name, PlaceKind::Variable);
        self.model.places[place].is_named_dt = true;
        Value { terms: Vector::single(self.add(Node::Stored(place, value.terms.first()))), place: None, ..value }
    }

    /// The place of `this` in a function that is called on no object.
    fn class_of(&mut self, id: FunctionId) -> PlaceId {
        let (function, owner) = (self.project.functions[id], self.project.owner(id));
        let is_constructor = owner.is_empty() && self.project.is_constructor(id);
        self.instance(if is_constructor { function.name } else { owner }, function.span.file())
    }

    /// An argument that no call in sight gives: something that outlasts the call, of which nothing is known.
    pub fn unknown_argument(&mut self, name: &'a str, function: FunctionId) -> Value {
        if vocabulary::is_surely_dt(name) {
            return Value::of(self.time(Node::Dt, self.project.unit_of(name)));
        }
        let scope = self.scope(function);
        let outside = self.place(scope, ARGUMENTS, PlaceKind::Scope);
        let place = self.place(outside, name, PlaceKind::Variable);
        self.value_at(place)
    }

    /// The value of a property that has code, if `name` is one.
    pub fn getter(&mut self, object: PlaceId, name: &str, is_own: bool) -> Option<Value> {
        let project = self.project;
        if !project.getters.has(name) {
            return None;
        }
        let places = &self.model.places;
        let class = places[self.shared(object, Sharing::Members)].class.map(|it| places[it].name);
        let fits = |&id: &FunctionId| {
            let function = project.functions[id];
            // On an object of no known class, a name that is also a plain field is taken for that.
            let is_its = || match class {
                Some(class) => project.lineage(function.owner).any(|it| it == class),
                None => !project.usage.assigned.has(name),
            };
            function.is_getter
                && is_own == project.lineage(self.own_class()).any(|class| class == function.owner)
                && (is_own || is_its())
        };
        let getter = project.functions_named(name).find(fits)?;
        Some(self.enter(getter, Some(object), &[]))
    }

    /// Reads the making of an instance, if `callee` names one of the project's classes.
    pub fn construct(&mut self, callee: &'a Expr<'a>, written: &[Expr], arguments: &[Value]) -> Option<Value> {
        let project = self.project;
        let is_super = matches!(callee.form, Form::Name("super")) && !arguments.is_empty();
        let name = if is_super { project.lineage(self.own_class()).nth(1)? } else { callee.last_name() };
        let is_constructor = |id: &FunctionId| {
            project.functions[*id].owner == name || project.functions[*id].name == name && project.is_constructor(*id)
        };
        let may_be_class = || self.language() == Language::JavaScript || project.has_methods(name);
        if !(project.is_class(name) || is_capitalised(name) && may_be_class()) {
            return None;
        }
        let constructor = ["constructor", "__init__", name].into_iter().find_map(|it| {
            if it == name { project.functions_named(it).find(is_constructor) } else { project.method(name, it) }
        });
        if constructor.is_none() && !project.is_class(name) || vector_width(name).is_some() {
            return None;
        }
        // It may be a vector of the author's own, which is then as large as the step that it is made from.
        let parts = arguments.iter().map(|it| it.terms.first());
        let steps: Vec<Term> = parts.filter(|&it| self.model.formulas[it].is_timed).collect();
        let start = Value::single(self.unseen(&steps));
        let instance = self.temporary(start);
        self.model.places[instance].class = Some(self.instance(name, callee.span.file()));
        if let Some(constructor) = constructor.filter(|_| self.clock() == Clock::Setup) {
            self.call_any(&[constructor], None, (written, arguments), false);
        }
        Some(Value { place: Some(instance), sort: Sort::Record, ..start })
    }
}

/// Whether `expr` multiplies something by the variable `name`.
pub fn is_product_with(expr: &Expr, name: &str) -> bool {
    let is_it = |side: &Expr| matches!(side.form, Form::Name(other) if other == name);
    matches!(&expr.form, Form::Binary(Binary::Multiply, left, right) if is_it(left) || is_it(right))
}
