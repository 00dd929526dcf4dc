//! Places, and what they hold.

use super::reader::{Cell, Reader, Sharing, Sort, Terms, Value};
use crate::checker::arithmetic::{Arithmetic, Op, Vector};
use crate::checker::builtins::axis;
use crate::checker::engines::{Meaning, Mention, Signal};
use crate::checker::model::*;
use crate::checker::options::InputKind;
use crate::checker::project::FunctionId;
use crate::script::Language;
use crate::script::names::{is_float_type, same};
use crate::script::tree::Span;

const AXES: [&str; 4] = ["x", "y", "z", "w"];
const CHANNELS: [&str; 4] = ["r", "g", "b", "a"];
/// The most variables that one loop carries from pass to pass.
const MOST_CARRIED: usize = 64;

impl<'a> Reader<'a> {
    /// A member of `parent`, which is made if it is new.
    pub fn place(&mut self, parent: PlaceId, name: &'a str, kind: PlaceKind) -> PlaceId {
        self.model.member(parent, name).unwrap_or_else(|| {
            let place = self.new_place(parent, name, kind);
            self.model.add_member(place);
            place
        })
    }

    pub fn new_place(&mut self, parent: PlaceId, name: &'a str, kind: PlaceKind) -> PlaceId {
        let (place, says) = (self.model.places.end(), self.project.lexicon.of(name));
        let own = if says.is_mouse_motion { Some(Signal::Mouse) } else { says.is_key.then_some(Signal::Held) };
        let named_input = own.filter(|_| kind != PlaceKind::Scope).or(self.model.places[parent].named_input);
        let is_named_dt = says.is_dt && self.project.is_measured_dt(name);
        self.model.places.push(Place {
            name,
            parent,
            kind,
            named_input,
            may_be_dt: says.is_dt,
            is_named_dt,
            ..Place::default()
        });
        self.memory.cells.push(Cell {
            is_box: kind != PlaceKind::Scope && self.project.usage.is_box(&self.project.knowledge, name),
            is_colour: says.is_colour,
            ..Cell::default()
        });
        self.memory.cells[parent].members.push(place);
        place
    }

    /// The place that holds a function's variables.
    pub fn scope(&mut self, function: FunctionId) -> PlaceId {
        let place = self.progress[function].scope.unwrap_or_else(|| self.new_place(GLOBAL, "", PlaceKind::Scope));
        *self.progress[function].scope.insert(place)
    }

    fn file_scope(&mut self, file: usize) -> PlaceId {
        let place = self.memory.files[file].unwrap_or_else(|| self.new_place(GLOBAL, "", PlaceKind::Scope));
        *self.memory.files[file].insert(place)
    }

    /// The place of `this` in a class. A class shares it with its bases, and a GDScript file is a class.
    pub fn instance(&mut self, class: &'a str, file: usize) -> PlaceId {
        let project = self.project;
        match project.lineage(class).filter(|class| project.is_class(class)).last() {
            Some(base) => self.place(GLOBAL, base, PlaceKind::Scope),
            None if !class.is_empty() => {
                let kind =
                    if project.scripts[file].language == Language::C { PlaceKind::Scope } else { PlaceKind::Variable };
                self.place(GLOBAL, class, kind)
            }
            None if project.scripts[file].language == Language::GdScript => self.file_scope(file),
            None => GLOBAL,
        }
    }

    /// The variable of this name in the function being read, or in one around it.
    pub fn local(&mut self, name: &str) -> Option<PlaceId> {
        let project = self.project;
        std::iter::successors(self.at.function, |&inner| project.parent(inner)).find_map(|function| {
            let scope = self.scope(function);
            self.model.member(scope, name)
        })
    }

    /// The place that a bare name means, if the code has declared or used one.
    pub fn known(&mut self, name: &str) -> Option<PlaceId> {
        self.local(name)
            .or_else(|| self.language().implies_this().then(|| self.model.member(self.at.this, name))?)
            .or_else(|| self.model.member(GLOBAL, name))
    }

    /// The place that a bare name means.
    pub fn variable(&mut self, name: &'a str) -> PlaceId {
        let place = self
            .known(name)
            .unwrap_or_else(|| self.member(if self.language().implies_this() { self.at.this } else { GLOBAL }, name));
        self.shared(place, Sharing::Everything)
    }

    /// What `place` stands for, if it shares at least so much with another.
    pub fn shared(&self, place: PlaceId, least: Sharing) -> PlaceId {
        self.memory.cells[place].shares.filter(|(_, sharing)| *sharing >= least).map_or(place, |(other, _)| other)
    }

    fn is_colour(&self, place: PlaceId) -> bool {
        let cell = &self.memory.cells[place];
        cell.is_colour || cell.written.is_some_and(|(terms, _)| terms.width == 4)
    }

    /// The member `name` of `object`, which may be one of its components.
    pub fn member(&mut self, object: PlaceId, name: &'a str) -> PlaceId {
        let channel = CHANNELS.iter().position(|it| it.eq_ignore_ascii_case(name)).filter(|_| self.is_colour(object));
        let is_scope =
            self.model.places[object].kind == PlaceKind::Scope || object == self.at.this && self.width(object) == 1;
        if let Some(axis) = axis(name).or(channel).filter(|_| !is_scope) {
            return self.component(self.shared(object, Sharing::Components), axis);
        }
        let (object, mention) =
            (self.shared(object, Sharing::Members), Mention { name, object: (!is_scope).then_some("") });
        match self.project.knowledge.meaning(mention) {
            Some(Meaning::Anchor) if self.memory.cells[object].is_box => object,
            Some(Meaning::Synonym(usual)) if usual.is_empty() || usual == self.model.places[object].name => object,
            Some(Meaning::Synonym(usual)) => self.place(object, usual, PlaceKind::Variable),
            _ => {
                let known = self.namesake(object, name).filter(|&it| self.model.places[it].kind == PlaceKind::Result);
                known.unwrap_or_else(|| self.place(object, name, PlaceKind::Variable))
            }
        }
    }

    /// The member of `object` that has this name in any style, as `position` does for `setPosition`.
    pub fn namesake(&self, object: PlaceId, name: &str) -> Option<PlaceId> {
        let is_it =
            |&place: &PlaceId| self.model.places[place].parent == object && same(self.model.places[place].name, name);
        self.model.member(object, name).or_else(|| self.model.members.get_in(object, name).iter().copied().find(is_it))
    }

    /// The member that an engine or an accessor means by `name`.
    pub fn property(&mut self, object: PlaceId, name: &'a str) -> PlaceId {
        self.namesake(self.shared(object, Sharing::Members), name).unwrap_or_else(|| self.member(object, name))
    }

    pub fn component(&mut self, vector: PlaceId, axis: usize) -> PlaceId {
        let name = if self.is_colour(vector) { CHANNELS[axis] } else { AXES[axis] };
        let place = self.place(vector, name, PlaceKind::Component(axis));
        self.model.places[place].kind = PlaceKind::Component(axis);
        place
    }

    /// Whether `place` was declared in this pass, or is part of something that was.
    pub fn is_local(&self, place: PlaceId) -> bool {
        self.model.path(place).any(|it| self.memory.cells[it].declared_in == Some(self.pass()))
    }

    /// Whether `place` is a local variable of a call that has returned.
    pub fn is_gone(&self, place: PlaceId) -> bool {
        let cells = &self.memory.cells;
        cells[place].declared_in == Some(self.pass()) && cells[self.model.places[place].parent].has_returned
    }

    fn width(&self, place: PlaceId) -> usize {
        let own = &self.model.places[place];
        match own.kind {
            PlaceKind::Scope | PlaceKind::Component(_) => 1,
            _ if own
                .declared
                .is_some_and(|it| is_float_type(it.of_type.name) || matches!(it.of_type.name, "int" | "bool")) =>
            {
                1
            }
            _ if self.memory.vectors.has(self.vector_name(place)) => self.vector_width(place),
            _ => 1,
        }
    }

    fn vector_width(&self, place: PlaceId) -> usize {
        let is_flat = || {
            let declared =
                self.model.places[place].declared.or_else(|| self.model.places[self.model.field(place)?].declared);
            declared.is_some_and(|it| it.of_type.name.contains('2'))
        };
        if self.is_colour(place) { 4 } else { 2 + usize::from(self.project.usage.has_depth && !is_flat()) }
    }

    /// An element has no name of its own, and goes by that of its list.
    fn vector_name(&self, place: PlaceId) -> &'a str {
        let own = &self.model.places[place];
        if own.kind == PlaceKind::Element { self.model.places[own.parent].name } else { own.name }
    }

    /// Notes that `place` is a vector.
    fn widen(&mut self, place: PlaceId) {
        if self.width(place) == 1 && self.model.places[place].kind != PlaceKind::Scope && !self.is_local(place) {
            self.memory.vectors.mark(self.vector_name(place));
        }
        let cell = &self.memory.cells[place];
        if cell.old.is_some_and(|(old, _)| old.width == 1) && self.width(place) > 1 {
            (self.memory.cells[place].old, self.memory.has_widened) = (None, true);
        }
    }

    pub fn load(&mut self, place: PlaceId) -> Terms {
        if let PlaceKind::Component(axis) = self.model.places[place].kind {
            let vector = self.model.places[place].parent;
            self.widen(vector);
            return Vector::single(self.load(vector).part(axis).unwrap_or(ZERO));
        }
        let (terms, writes) = self.memory.cells[place].written.unwrap_or_else(|| (self.old(place), 0));
        let Some(open) = self.memory.open_loop.as_ref().filter(|open| writes <= open.writes) else { return terms };
        if let Some(&(_, looped)) = open.carried.iter().find(|(other, _)| *other == place) {
            return looped;
        } else if open.carried.len() >= MOST_CARRIED {
            return terms;
        }
        let looped = Vector::from_fn(terms.width, &mut |axis| self.add(Node::Looped(terms.parts()[axis])));
        self.memory.open_loop.iter_mut().for_each(|open| open.carried.push((place, looped)));
        looped
    }

    fn old(&mut self, place: PlaceId) -> Terms {
        if let Some((terms, _)) = self.memory.cells[place].old.filter(|(_, pass)| *pass == self.pass()) {
            return terms;
        }
        let width = self.width(place);
        if self.is_of_new_object(place) {
            return Vector::from_fn(width, &mut |_| self.unseen(&[]));
        }
        let terms = Vector::from_fn(width, &mut |axis| {
            let part = if width == 1 { place } else { self.component(place, axis) };
            let node = self.given_input(part).or(self.given_input(place)).map_or(Node::Old(part), Node::Input);
            self.add(node)
        });
        self.memory.cells[place].old = Some((terms, self.pass()));
        terms
    }

    /// Whether `place` is part of an object that has just been made, and so has no past.
    fn is_of_new_object(&self, place: PlaceId) -> bool {
        let is_new = |cell: &Cell| cell.new_object.is_some() && cell.written.map(|it| it.0.first()) == cell.new_object;
        self.model.path(place).skip(1).any(|it| is_new(&self.memory.cells[it]))
    }

    /// What the caller's `inputs` say that `place` is.
    fn given_input(&self, place: PlaceId) -> Option<Signal> {
        let is_it = |name: &str| name.ends_with(self.model.places[place].name) && name == self.model.name(place);
        self.project.options.inputs.iter().find(|(name, _)| is_it(name)).map(|(_, kind)| match kind {
            InputKind::Hold => Signal::Held,
            InputKind::Press => Signal::Press,
            InputKind::Mouse => Signal::Mouse,
        })
    }

    pub fn value_at(&mut self, place: PlaceId) -> Value {
        let (cell, is_integer) = (&self.memory.cells[place], self.integer(place).is_some());
        let (function, sort) = (cell.functions.last().copied(), if is_integer { Sort::Integer } else { cell.sort });
        Value { terms: self.load(place), place: Some(place), function, sort }
    }

    /// What makes `place` hold only integers, if anything does.
    fn integer(&self, place: PlaceId) -> Option<Span> {
        let (own, places) = (&self.model.places[place], &self.model.places);
        let inherited = || self.model.field(place).and_then(|field| places[field].integer);
        let is_box = self.memory.cells[place].is_box || self.memory.cells[own.parent].is_box;
        own.integer.or(places[self.model.whole(place)].integer).or_else(inherited).or(is_box.then(Default::default))
    }

    /// Writes `terms` to `place`. Unless `is_integer`, a place that holds integers cuts them.
    pub fn store(&mut self, place: PlaceId, mut terms: Terms, is_integer: bool) {
        self.model.places[place].integer = self.integer(place);
        let (whole, changed) = match self.model.places[place].kind {
            PlaceKind::Component(axis) => (self.model.places[place].parent, Some(axis)),
            _ => (place, None),
        };
        if terms.width > 1 || changed.is_some() {
            self.widen(whole);
        }
        let (is_local, is_cut) = (self.is_local(whole), self.model.places[place].integer.is_some() && !is_integer);
        let before = if is_local && changed.is_none() { Vector::single(ZERO) } else { self.load(whole) };
        let width = match changed {
            Some(axis) => before.width.max(self.vector_width(whole)).max(axis + 1),
            None if is_local => terms.width,
            None => terms.width.max(self.width(whole)),
        };
        if changed.is_some() {
            terms = Vector::single(terms.first());
        }
        let terms = Vector::from_fn(width, &mut |axis| {
            let (old, mut new) = (before.part(axis).unwrap_or(ZERO), terms.part(axis).unwrap_or(ZERO));
            if changed.is_some_and(|changed| changed != axis) || new == old {
                return old;
            } else if is_cut {
                new = self.apply(Op::Truncate, &[new]);
            }
            if is_local {
                return new;
            }
            let place = if width == 1 { whole } else { self.component(whole, axis) };
            let stored = self.add(Node::Stored(place, new));
            self.model.writes.push(Write { place, stored, guard: self.at.guard });
            stored
        });
        let cell = &mut self.memory.cells[whole];
        if changed.is_some() && cell.new_object == Some(before.first()) {
            cell.new_object = Some(terms.first());
        }
        self.overwrite(whole, terms);
    }

    /// Changes what a whole place holds, in a way that can be taken back.
    pub fn overwrite(&mut self, place: PlaceId, terms: Terms) {
        self.memory.writes += 1;
        let before = self.memory.cells[place].written.replace((terms, self.memory.writes));
        self.memory.journal.push((place, before));
    }

    /// Takes back the writes after the first `mark` of the journal, and returns each place with its last value.
    pub fn take_back(&mut self, mark: usize) -> Vec<(PlaceId, Terms)> {
        let undone = self.memory.journal.split_off(mark);
        let mut results = Vec::new();
        for &(place, _) in &undone {
            results.extend(self.memory.cells[place].written.take().map(|(terms, _)| (place, terms)));
        }
        undone.into_iter().rev().for_each(|(place, before)| self.memory.cells[place].written = before);
        results
    }
}
