//! Calls: of the project's functions, of the built-in ones, of the engine's, and of code that is not in sight.

use super::branches::Flow;
use super::reader::{Reader, Sharing, Sort, Value};
use crate::checker::arithmetic::{Arithmetic, Op, Vector};
use crate::checker::builtins::Builtin;
use crate::checker::engines::{Meaning, Mention, Signal};
use crate::checker::model::*;
use crate::checker::vocabulary;
use crate::script::Language;
use crate::script::names::{ends_with_word, is_any, is_capitalised, is_integer_type, same, words};
use crate::script::tree::{Expr, Form};

/// Methods that call their argument on each element at once.
#[rustfmt::skip]
const VISITS: &[&str] = &[
    "forEach", "map", "filter", "some", "every", "each", "iterate", "retain", "retain_mut", "RemoveAll", "Select",
    "Where", "Sum", "reduce", "fold", "forEachAlive", "traverse",
];
/// Methods and functions that give the elements of their object or argument.
const VIEWS: &[&str] = &[
    "iter",
    "iter_mut",
    "pairs",
    "ipairs",
    "enumerate",
    "values",
    "values_mut",
    "reversed",
    "list",
    "sprites",
    "as_mut",
    "ToArray",
    "ToList",
];

/// A call whose object and arguments have been read.
pub struct Call<'a> {
    pub expr: &'a Expr<'a>,
    pub name: &'a str,
    pub object: Option<Value>,
    pub written: &'a [Expr<'a>],
    pub arguments: Vec<Value>,
    /// Its result is not used.
    pub is_statement: bool,
}

impl<'a> Reader<'a> {
    pub fn call(&mut self, expr: &'a Expr<'a>, is_statement: bool) -> Value {
        let Form::Call(callee, written) = &expr.form else { return Value::NOTHING };
        // `f.call(this, a)` and `Base.f(self, a)` are calls of `f` on this object.
        let passes_this = written.first().is_some_and(Expr::is_this)
            && callee.object().is_some_and(|it| {
                is_capitalised(it.last_name()) && self.language().shares_vectors() || callee.last_name() == "call"
            });
        let is_indirect = matches!(callee.last_name(), "call" | "Invoke" | "bind");
        let callee = callee.object().filter(|_| is_indirect).unwrap_or(callee);
        if expr.last_name() == "bind" {
            return self.evaluate(callee);
        }
        if let ("getattr", [object, Expr { form: Form::Text(name), .. }, ..]) = (callee.last_name(), &written[..]) {
            return self.member_expression(expr, object, name);
        }
        let object =
            callee.object().filter(|_| !matches!(callee.form, Form::Call(..))).map(|object| self.evaluate(object));
        let direct =
            if matches!(callee.form, Form::Name(_) | Form::Member(..)) { None } else { Some(self.evaluate(callee)) };
        let arguments = written.iter().map(|argument| self.evaluate(argument)).collect();
        let mut call = Call { expr, name: callee.last_name(), object, written, arguments, is_statement };
        self.locate(expr.span, [None; 3], Some(expr));

        let (skipped, meaning) = (usize::from(passes_this), self.project.knowledge.meaning_of(expr));
        let functions = match direct {
            Some(Value { place: Some(place), .. }) => self.memory.cells[place].functions.clone(),
            Some(value) => value.function.into_iter().collect(),
            None if meaning == Some(Meaning::EndsFrame) => Vec::new(),
            None => self.candidates(callee, object, written.len() - skipped),
        };
        let count = functions.len();
        functions.iter().for_each(|&id| self.model.calls[id].push(self.site));
        let is_timed = functions.first().is_some_and(|&it| !is_statement && self.gives_share_of_dt(it));
        let gives_new = functions.iter().all(|&it| self.progress[it].gives_new);
        let functions = self.unspent(functions);
        // An author's own lerp or clamp is judged where it is called, unless it brings in dt itself.
        let is_helper = matches!(
            self.project.lexicon.of(call.name).builtin,
            Some(Builtin::Each(Op::Lerp | Op::Clamp, _) | Builtin::MoveToward)
        ) && written.len() == 3
            && !is_timed;
        if let Some(instance) = self.construct(callee, written, &call.arguments) {
            instance
        } else if !functions.is_empty() && !is_helper {
            let is_own = passes_this || callee.object().is_none_or(|it| self.names_base(it));
            let (site, receiver) =
                (self.site, if is_own { Some(self.at.this) } else { object.and_then(|it| it.place) });
            let is_known = is_own
                || callee.object().is_some_and(|it| it.last_name() == self.project.functions[functions[0]].owner)
                || receiver.is_some_and(|it| self.model.places[self.shared(it, Sharing::Members)].class.is_some());
            let outer = self.at.is_guessed;
            self.at.is_guessed |= !is_known || count > 1;
            let result =
                self.call_any(&functions, receiver, (&written[skipped..], &call.arguments[skipped..]), count > 1);
            (self.site, self.at.is_guessed) = (site, outer);
            let gives_dt = written.is_empty() && !is_statement && vocabulary::is_surely_dt(call.name);
            let result = if gives_dt { self.marked_as_dt(functions[0], call.name, result) } else { result };
            self.by_custom(&call, meaning).unwrap_or(result)
        } else if count > 0 && !is_helper {
            // Its writes have been judged, and here it is a call out of sight.
            if is_timed {
                call.arguments.push(Value::single(self.add(Node::Dt)));
            }
            let result = self.unseen_call(&call);
            let result = if gives_new { Value { place: None, sort: Sort::Record, ..result } } else { result };
            self.by_custom(&call, meaning).unwrap_or(result)
        } else {
            self.call_outside(&call)
        }
    }

    /// Whether a call on `object` is one of this object's own inherited methods, as `Base::update()` is.
    fn names_base(&self, object: &Expr) -> bool {
        let name = object.last_name();
        matches!(name, "super" | "base" | "Super")
            || self.language() == Language::C
                && !name.is_empty()
                && self.project.lineage(self.own_class()).any(|it| it == name)
    }

    /// What the name of a call says, which the body of an author's own `wasPressed` or `destroy` seldom shows.
    fn by_custom(&mut self, call: &Call<'a>, meaning: Option<Meaning>) -> Option<Value> {
        match meaning {
            Some(meaning @ (Meaning::Leaves | Meaning::Restarts)) if call.is_statement => self.effect(meaning, call),
            Some(Meaning::Input(signal)) => Some(Value::single(self.add(Node::Input(signal)))),
            _ => self.project.lexicon.of(call.name).signal.map(|signal| Value::single(self.add(Node::Input(signal)))),
        }
    }

    fn call_outside(&mut self, call: &Call<'a>) -> Value {
        let knowledge = &self.project.knowledge;
        // A module may go by a shorter name: `lg = love.graphics`.
        let is_silent = |expr: &Expr| {
            let original = self.project.constant(expr.last_name()).filter(|it| matches!(it.form, Form::Member(..)));
            std::iter::once(expr).chain(original).any(|it| knowledge.meaning_of(it) == Some(Meaning::Silent))
        };

        let held = call
            .object
            .and_then(|it| it.place)
            .map_or("", |it| self.model.places[self.shared(it, Sharing::Members)].name);
        let is_surface = |it: &Expr| {
            is_silent(it)
                || is_any(call.name, &["translate", "rotate", "scale"])
                    && [it.last_name(), held].into_iter().any(|name| self.project.is_surface(name))
        };
        if call.is_statement && (is_silent(call.expr) || call.expr.object().is_some_and(is_surface)) {
            self.act(Action::Calls { object: GLOBAL, given: ZERO, exposed: None });
            return Value::NOTHING;
        }
        // A lerp that also takes dt is the author's own, and knows what to do with it.
        if same(call.name, "lerp")
            && call.arguments.len() == 4
            && call.written[3].has(&|it| vocabulary::is_dt(it.last_name()))
        {
            return self.unseen_call(call);
        }
        // What is put off for no time at all still happens before the next frame.
        if let ("setTimeout", [Expr { form: Form::Function(_), .. }, wait @ ..]) = (call.name, call.written)
            && wait.iter().all(|it| it.literal() == Some(0.0))
            && let Some(later) = call.arguments[0].function.filter(|_| self.clock().repeats())
        {
            return self.enter(later, None, &[]);
        }
        let known = knowledge.meaning_of(call.expr).and_then(|meaning| self.effect(meaning, call));
        known
            .or_else(|| self.builtin(call))
            .or_else(|| self.on_list(call))
            .or_else(|| self.accessor(call))
            .or_else(|| self.manoeuvre(call))
            .unwrap_or_else(|| self.unseen_call(call))
    }

    /// The operands of a call that may be written `f(a, b)`, `Module.f(a, b)` or `a.f(b)`, and how each is written.
    pub fn operands(&mut self, call: &Call<'a>, fewest: usize) -> Vec<Vector<Term>> {
        let module = call.expr.object().is_none_or(|it| {
            self.project.lexicon.of(it.last_name()).is_module && !matches!(it.form, Form::Call(..)) || it.is_this()
        });
        let is_method = !module && (call.arguments.len() < fewest || fewest < 2 && self.language() == Language::Rust);
        let object = call.object.filter(|_| is_method);
        let mut written = call.expr.object().filter(|_| is_method).into_iter().chain(call.written);
        self.locate(call.expr.span, [written.next(), written.next(), written.next()], Some(call.expr));
        object.iter().chain(&call.arguments).map(|value| value.terms).collect()
    }

    fn builtin(&mut self, call: &Call<'a>) -> Option<Value> {
        let builtin = self.project.lexicon.builtin(call.expr.object().map_or("", Expr::last_name), call.name);
        let builtin = builtin.or(is_integer_type(call.name).then_some(Builtin::Each(Op::Truncate, 1)))?;
        let mut operands = self.operands(call, builtin.arity());
        // `max{0, x}` and `max([0, x])` take a list.
        if let (Builtin::Fold(_), [list], [Expr { form: Form::List(..), .. }]) = (builtin, &operands[..], call.written)
        {
            operands = list.parts().iter().map(|&part| Vector::single(part)).collect();
        }
        let terms = builtin.call(self, &operands)?;
        let is_whole = matches!(builtin, Builtin::Each(op, _) if op.rounds()) && self.language() != Language::C;
        let value = Value {
            sort: if is_whole && call.name.to_ascii_lowercase().contains("int") { Sort::Integer } else { Sort::Plain },
            ..Value::of(terms)
        };
        // A method such as three.js's `lerp` changes its object.
        let is_script = self.language() == Language::JavaScript;
        let changes_object =
            if builtin == Builtin::Normalize { call.is_statement || is_script } else { call.is_statement && is_script }
                && !call.expr.object().is_some_and(|it| self.project.lexicon.of(it.last_name()).is_module);
        if let Some(place) = call.object.and_then(|it| it.place).filter(|_| changes_object) {
            self.put(self.shared(place, Sharing::Components), value);
            return Some(Value { place: Some(place), ..value });
        }
        Some(value)
    }

    /// A call that goes through a list, picks from it, adds to it or takes from it.
    fn on_list(&mut self, call: &Call<'a>) -> Option<Value> {
        let is_function = call.expr.object().is_none_or(|it| matches!(it.last_name(), "table" | "Object" | "_"));
        let list = if is_function { *call.arguments.first()? } else { call.object? };
        if is_any(call.name, VIEWS) {
            // In `new List<Knot>()` the argument is only a type.
            return Some(list).filter(|it| it.sort != Sort::Text);
        }
        if let Some(visitor) = call.arguments.iter().find_map(|it| it.function).filter(|_| is_any(call.name, VISITS)) {
            let place = list.place.unwrap_or_else(|| self.unseen_place());
            let element = self.element_of(place);
            let sort = if self.language().shares_vectors() { Sort::Plain } else { Sort::Reference };
            let element = Value { sort, ..self.value_at(element) };
            let arguments =
                if is_any(call.name, &["reduce", "fold"]) { vec![Value::NOTHING, element] } else { vec![element] };
            let sieve = is_any(call.name, &["filter", "retain", "retain_mut"]).then_some(visitor);
            let outer = std::mem::replace(&mut self.sieve, sieve);
            let visit = |reader: &mut Self| Flow { value: reader.enter(visitor, None, &arguments), ..Flow::ONWARD };
            let result = self.for_any_of(list.terms.first(), &visit).value;
            self.sieve = outer;
            return Some(if is_any(call.name, &["filter", "Where"]) { list } else { result });
        }
        let place = self.shared(list.place?, Sharing::Members);
        if let ("at", [index], false) = (call.name, &call.arguments[..], is_function) {
            let element = self.element_of(place);
            self.model.places[element].picked_by = Some(index.terms.first());
            return Some(self.value_at(element));
        }
        if is_any(
            call.name,
            &["add", "push", "append", "insert", "push_back", "emplace_back", "unshift", "push_front", "Enqueue"],
        ) && call.written.last().is_some_and(|it| !matches!(it.form, Form::Text(_)))
        {
            if !self.is_local(place) {
                self.act(Action::Appends(place));
            }
        } else if is_any(
            call.name,
            &["shift", "pop", "popleft", "pop_front", "pop_back", "Dequeue", "RemoveAt", "clear"],
        ) {
            self.act(Action::Drops(place));
        } else {
            return None;
        }
        Some(Value::single(self.unseen(&[])))
    }

    /// A place that outlasts the pass, for something that has no name.
    pub fn unseen_place(&mut self) -> PlaceId {
        self.new_place(GLOBAL, "", PlaceKind::Result)
    }

    /// The property that `getX` or `set_x` is about. A first argument that is text names a part of it.
    fn accessed(&mut self, call: &Call<'a>) -> Option<PlaceId> {
        let name = call.name.get(3..)?.trim_start_matches('_');
        let object = self.shared(call.object.map_or(Some(self.at.this), |object| object.place)?, Sharing::Members);
        let is_new = self.namesake(object, name).is_none();
        let place = self.property(object, name);
        if is_new && self.model.places[place].kind == PlaceKind::Variable {
            self.model.places[place].kind = PlaceKind::Result;
        }
        Some(if let Some(Form::Text(key)) = call.written.first().map(|it| &it.form) {
            self.place(place, key, PlaceKind::Result)
        } else {
            place
        })
    }

    /// `getX()` reads a property and `setX(…)` writes it.
    fn accessor(&mut self, call: &Call<'a>) -> Option<Value> {
        let mut words = words(call.name);
        let (verb, _) = (words.next().filter(|verb| call.name.starts_with(verb))?, words.next()?);
        let keys = usize::from(
            matches!(call.written.first().map(|it| &it.form), Some(Form::Text(_)))
                && (call.written.len() > 1 || same(verb, "get")),
        );
        if same(verb, "set") && !call.arguments.is_empty() {
            let place = self.accessed(call)?;
            let is_pair =
                call.arguments.len() > 1 && (vocabulary::is_motion(call.name) || vocabulary::is_colour(call.name));
            let value = if is_pair { self.as_vector(call, keys) } else { *call.arguments.last()? };
            self.put(place, Value { place: None, ..value });
            if same(call.name, "SetActive") && value.terms.first() == ZERO {
                self.act(Action::Leaves);
            }
            return Some(call.object.unwrap_or(Value::NOTHING));
        }
        let is_plain = same(verb, "get")
            && call.arguments.len() == keys
            && self.project.lexicon.of(call.name).signal.is_none()
            && !self.project.is_undefined_dt_member(call.name)
            && !vocabulary::makes_object(call.name);
        let place = if is_plain { self.accessed(call)? } else { return None };
        Some(self.value_at(place))
    }

    /// The arguments from `first` on, as a vector or as its components.
    pub fn as_vector(&mut self, call: &Call<'a>, first: usize) -> Value {
        let numbers = self.numbers(call, first);
        match numbers[..] {
            [] => Value::NOTHING,
            [only, ..] if numbers.len() == 1 || call.arguments[only].terms.width > 1 => call.arguments[only],
            _ => Value::of(Vector::from_fn(numbers.len(), &mut |axis| call.arguments[numbers[axis]].terms.first())),
        }
    }

    /// The places of the arguments from `first` up to one that is plainly no number, such as `true` or `Space.World`.
    pub fn numbers(&self, call: &Call<'a>, first: usize) -> Vec<usize> {
        let is_number = |index: &usize| match &call.written[*index].form {
            Form::Bool(_) | Form::Text(_) | Form::Null | Form::Named(..) => false,
            Form::Name(name) if *index > first && index + 1 == call.written.len() => {
                !ends_with_word(name, &["space"]) && !is_any(name, &["relativeTo", "forceMode"])
            }
            Form::Member(object, _) => {
                !["Space", "ForceMode", "ForceMode2D", "ETeleportType"].contains(&object.last_name())
            }
            _ => true,
        };
        (first..call.written.len().min(first + 4)).take_while(is_number).collect()
    }

    fn unseen_call(&mut self, call: &Call<'a>) -> Value {
        if self.project.is_undefined_dt_member(call.name) && call.arguments.is_empty() {
            return Value::of(self.time(Node::Dt, self.project.unit_of(call.name)));
        }
        if let (Some(left), [right], true) = (call.object, &call.arguments[..], same(call.name, "equals")) {
            return Value::single(self.apply(Op::Equal, &[left.terms.first(), right.terms.first()]));
        }
        // Whatever is asked of a queue of events or of a collision is so only while there is one.
        if let Some(brief) = call.object.map(|it| it.terms.first()).filter(|_| !call.is_statement)
            && matches!(self.model.node(brief), Node::Input(Signal::Queued | Signal::Contact))
            && self.language() == Language::Rust
        {
            let is_lack = is_any(call.name, &["is_empty", "is_none"]);
            return Value::single(if is_lack { self.apply(Op::Not, &[brief]) } else { brief });
        }
        let object = call.object.map_or(Some(self.at.this), |it| it.place).map(|it| self.shared(it, Sharing::Members));
        let mut inputs: Vec<Term> = call.arguments.iter().flat_map(|it| it.terms.parts()).copied().collect();
        if call.is_statement {
            let given = self.unseen(&inputs);
            let exposed = call.arguments.iter().find(|it| it.sort == Sort::Reference).and_then(|it| it.place);
            self.act(Action::Calls { object: object.unwrap_or(GLOBAL), given, exposed });
        }
        let is_method = call.object.is_some_and(|it| {
            it.place.is_none() || it.terms.width > 1 && !inputs.is_empty() || self.is_timed(it.terms)
        });
        let subject = if is_method { call.object } else { call.arguments.first().copied() };
        if let Some(subject) = subject.filter(|_| !call.is_statement && vocabulary::is_bound(call.name)) {
            return Value::of(subject.terms);
        }
        if let Some(signal) = self.project.lexicon.of(call.name).signal {
            let hit = self.place(object.unwrap_or(GLOBAL), call.name, PlaceKind::Result);
            return Value {
                place: (signal == Signal::Contact).then_some(hit),
                ..Value::single(self.add(Node::Input(signal)))
            };
        }
        inputs.extend(call.object.iter().filter(|_| is_method).flat_map(|it| it.terms.parts()));
        let is_type = is_capitalised(call.name)
            && !self.language().types_first()
            && self.project.knowledge.meaning(Mention::bare(call.name)).is_none();
        let is_computed = call.expr.object().is_some_and(|it| self.project.lexicon.of(it.last_name()).is_module);
        let is_made = vocabulary::makes_object(call.name) || self.project.text(call.expr.span).starts_with("new ");
        let is_new = is_made || is_type || is_computed;
        let place =
            object.filter(|_| !is_new && !is_method).map(|object| self.place(object, call.name, PlaceKind::Result));
        let sort = if is_made { Sort::Record } else { Sort::Plain };
        let Some(place) = place else { return Value { sort, ..Value::single(self.unseen(&inputs)) } };
        let result = self.value_at(place);
        if inputs.is_empty() {
            return result;
        }
        self.model.places[place].picked_by = Some(self.unseen(&inputs));
        inputs.push(result.terms.first());
        Value { terms: Vector::single(self.unseen(&inputs)), ..result }
    }
}
