//! Members, elements, and new lists and objects.

use super::reader::{Reader, Sharing, Sort, Value};
use crate::checker::arithmetic::{Arithmetic, Vector, WIDEST};
use crate::checker::builtins::{self, Builtin, vector_width};
use crate::checker::engines::{Meaning, Mention, Signal};
use crate::checker::model::*;
use crate::script::Language;
use crate::script::tree::{Expr, Form, Span};

impl<'a> Reader<'a> {
    pub fn member_expression(&mut self, expr: &'a Expr<'a>, object: &'a Expr<'a>, name: &'a str) -> Value {
        let (lexicon, module) = (&self.project.lexicon, object.last_name());
        if lexicon.of(module).is_module
            && let Some(constant) = builtins::constant(module, name)
            && self.local(module).is_none()
        {
            return Value::of(Vector::from_fn(constant.width, &mut |axis| self.constant(constant.parts()[axis])));
        }
        let whole = self.evaluate(object);
        self.locate(expr.span, [Some(expr), None, None], None);
        self.read_member(whole, object, name)
    }

    /// What `object.name` gives, or a pattern that takes that field. `whole` is the value of `object`.
    pub fn read_member(&mut self, whole: Value, object: &'a Expr<'a>, name: &'a str) -> Value {
        let is_own = object.is_this() && self.project.usage.assigned.has(name);
        let mention = Mention { name, object: (!object.is_this()).then(|| object.last_name()) };
        let meaning = self.project.knowledge.meaning(mention).filter(|_| !is_own);
        if let Some(value) = meaning.and_then(|meaning| self.reading_of(meaning, whole)) {
            return value;
        }
        if let Some(value) = whole.place.and_then(|place| self.getter(place, name, object.is_this())) {
            return value;
        }
        if self.project.is_undefined_dt_member(name) {
            return Value::of(self.time(Node::Dt, self.project.unit_of(name)));
        }
        let is_property =
            matches!(name, "normalized" | "magnitude" | "sqrMagnitude") && self.language() == Language::CSharp;
        if let Some(terms) =
            is_property.then(|| Builtin::named("", name)).flatten().and_then(|it| it.call(self, &[whole.terms]))
        {
            return Value::of(terms);
        }
        if self.project.lexicon.of(name).signal == Some(Signal::Press) && !is_own {
            return Value::single(self.add(Node::Input(Signal::Press)));
        }
        if name == "bounds" && !self.project.usage.assigned.has(name) {
            return Value::single(self.unseen(whole.terms.parts()));
        }
        // The angles of a rotation that has just been worked out are that rotation.
        if meaning == Some(Meaning::Synonym("rotation")) && whole.place.is_none() && name != "forward" {
            return whole;
        }
        let value = self.member_of(whole, name);
        Value {
            function: value.function.or_else(|| object.is_this().then(|| self.project.functions_named(name).next())?),
            ..value
        }
    }

    pub fn member_of(&mut self, whole: Value, name: &'a str) -> Value {
        let is_input =
            matches!(self.model.node(whole.terms.first()), Node::Input(Signal::Held | Signal::Press | Signal::Mouse));
        match (whole.place, builtins::axis(name)) {
            _ if is_input => Value::single(whole.terms.first()),
            (Some(place), _) => {
                let member = self.member(place, name);
                self.value_at(member)
            }
            (None, Some(axis)) => Value::single(whole.terms.part(axis).unwrap_or(ZERO)),
            (None, None) if self.model.node(whole.terms.first()) == Node::Input(Signal::Contact) => whole,
            (None, None) => Value::single(self.unseen(whole.terms.parts())),
        }
    }

    /// The place that an assignment to `expr` writes.
    pub fn target(&mut self, expr: &'a Expr<'a>) -> Option<PlaceId> {
        match &expr.form {
            Form::Member(written, name) => {
                let object = self.evaluate(written).place?;
                if let Some(Meaning::Aims(property)) = self.project.knowledge.meaning_of(expr) {
                    return Some(self.member(object, property));
                }
                Some(self.backing(object, name, written.is_this()).unwrap_or_else(|| self.member(object, name)))
            }
            Form::Index(object, index) => {
                let (list, key) = (self.evaluate(object), self.evaluate(index));
                // `new Vector3[n]` makes a list.
                if self.language() == Language::CSharp && vector_width(object.last_name()).is_some() {
                    let new = Value::single(self.unseen(&[]));
                    return Some(self.temporary(new));
                }
                let is_vector = list.terms.width > 1 && !matches!(self.model.node(list.terms.first()), Node::Old(_));
                let list = list.place.unwrap_or_else(|| self.temporary(list));
                Some(match index.form {
                    Form::Text(name) => self.member(list, name),
                    // A constant's name picks one and the same element every time.
                    Form::Name(name) if name.len() > 2 && !name.contains(char::is_lowercase) && !is_vector => {
                        self.place(self.shared(list, Sharing::Members), name, PlaceKind::Variable)
                    }
                    Form::Number { value, .. }
                        if value < 2.0
                            && self.language() == Language::Python
                            && !matches!(object.form, Form::Call(..)) =>
                    {
                        self.component(self.shared(list, Sharing::Components), value as usize)
                    }
                    Form::Number { value, .. } if is_vector && value <= 3.0 => {
                        let first = f64::from(self.language() == Language::Lua);
                        self.component(self.shared(list, Sharing::Components), (value - first) as usize)
                    }
                    Form::Number { .. } => self.place(
                        self.shared(list, Sharing::Members),
                        self.project.text(index.span),
                        PlaceKind::Element,
                    ),
                    _ => {
                        let mut element = self.element_of(list);
                        // What a loop takes from a dictionary is its keys, which are not its values.
                        if key.place.is_some_and(|it| self.shared(it, Sharing::Members) == element) {
                            element = self.element_of(element);
                        }
                        self.model.places[element].picked_by = Some(key.terms.first());
                        element
                    }
                })
            }
            _ => self.evaluate(expr).place,
        }
    }

    /// Where a property that has code keeps its value, which is where an assignment to it is taken to go.
    pub fn backing(&mut self, object: PlaceId, name: &str, is_own: bool) -> Option<PlaceId> {
        self.getter(object, name, is_own)?.place.filter(|&it| !self.is_local(it))
    }

    pub fn element_of(&mut self, list: PlaceId) -> PlaceId {
        self.place(self.shared(list, Sharing::Members), "[]", PlaceKind::Element)
    }

    /// The value of `place`, which `expr` has picked from a list. What is picked from input is input.
    pub fn element(&mut self, expr: &'a Expr<'a>, place: PlaceId) -> Value {
        let list = self.model.places[place].parent;
        let Form::Index(object, _) = &expr.form else { return Value::NOTHING };
        let whole = if let Form::Name(name) = object.form { self.variable(name) } else { list };
        let whole = self.memory.cells[whole].written.map_or(ZERO, |(terms, _)| self.model.bare(terms.first()));
        match self.model.node(whole) {
            Node::Input(_) => Value::single(whole),
            _ => self.value_at(place),
        }
    }

    /// A place for a value that has none.
    pub fn temporary(&mut self, value: Value) -> PlaceId {
        let place = self.new_place(GLOBAL, "", PlaceKind::Variable);
        self.memory.cells[place].declared_in = Some(self.pass());
        self.overwrite(place, value.terms);
        place
    }

    /// A short list of numbers is a vector. Anything else is a new object.
    pub fn list(&mut self, type_name: &'a str, items: &'a [Expr<'a>], span: Span) -> Value {
        let values: Vec<Value> = items.iter().map(|item| self.evaluate(item)).collect();
        self.locate_plainly(span);
        let is_number = |(item, value): (&Expr, &Value)| {
            let is_component = if let Form::Named(name, _) = item.form {
                vector_width(type_name).is_some() && builtins::axis(name).is_some()
            } else {
                true
            };
            is_component && value.terms.width == 1 && value.function.is_none() && value.sort != Sort::Record
        };
        if (2..=WIDEST).contains(&items.len()) && items.iter().zip(&values).all(is_number) {
            return Value::of(Vector::from_fn(items.len(), &mut |index| values[index].terms.first()));
        }
        let start = if items.is_empty() || items[0].literal() == Some(0.0) { ZERO } else { self.unseen(&[]) };
        let record = self.temporary(Value::single(start));
        for (item, value) in items.iter().zip(values) {
            let field =
                if let Form::Named(name, _) = item.form { self.member(record, name) } else { self.element_of(record) };
            self.put(field, value);
        }
        Value { sort: Sort::Record, ..self.value_at(record) }
    }
}
