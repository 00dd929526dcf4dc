//! Evaluates every formula at small values of dt, with both sides of every choice.
//!
//! A formula has a short list of probes, one for each kind of value that it can have.

use std::ops::Range;

use super::history::History;
use super::often::{Often, Once};
use super::operations::operate;
use super::samples::{DTS, Probe, RANDOMS, Trait};
use crate::checker::arithmetic::Op;
use crate::checker::engines::Signal;
use crate::checker::index::Index;
use crate::checker::model::*;
use crate::checker::project::Project;
use crate::checker::vocabulary;
use crate::script::tree::Expr;

const MOST_KINDS: usize = 5;
/// A value may pass through this many variables, from one pass to another, and still be followed.
const ROUNDS: usize = 4;
/// The time at which formulas are probed.
const NOW: f64 = 7.3;

/// A place whose old value is read.
#[derive(Clone, Copy)]
struct Read {
    place: PlaceId,
    whole: PlaceId,
    /// What the setup leaves in it.
    start: Option<Term>,
}

#[derive(Default)]
pub struct Probes {
    all: Table<Probe>,
    /// For each formula, its part of `all`.
    ranges: Table<Range<Id>>,
    /// For each place, the part of `all` that it may hold as a pass begins.
    held: Table<Range<Id>>,
    /// For each formula: its probes have changed since places were last summarised.
    has_changed: Table<bool>,
    read: Vec<Read>,
    /// The places that keep dt, when they were last summarised.
    keepers: Vec<PlaceId>,
    /// For each place, the value that the caller gives it.
    pub given: Table<Option<f64>>,
    /// For each place: it gathers dt and pays it out in whole steps.
    pub is_bank: Table<bool>,
    /// For each guard: a step by dt is directly under it, so its author means it to last.
    pub has_motion: Table<bool>,
}

/// Adds `probe` unless there is one like it.
pub fn add(kinds: &mut Vec<Probe>, probe: Probe) {
    if kinds.len() < MOST_KINDS && !kinds.iter().any(|other| other.is_like(&probe)) {
        kinds.push(probe);
    }
}

/// What is named as dt is dt, unless the code gives it as a constant. Its unit is then unknown.
pub fn take_as_dt(kinds: &mut Vec<Probe>) {
    if kinds.iter().any(Probe::has_dt) {
        kinds.retain(Probe::has_dt);
    } else if kinds.iter().any(|probe| probe.known().is_none()) {
        *kinds = vec![Probe::of(DTS).with(Trait::Trusted)];
    }
}

impl Probes {
    pub fn of(project: &Project, model: &Model, history: &History) -> Self {
        let values = &project.options.values;
        let given = |place: PlaceId| {
            let is_it = |name: &str| name.ends_with(model.places[place].name) && (name == model.name(place));
            values.iter().find(|(name, _)| is_it(name)).map(|(_, value)| *value)
        };
        let places = model.places.ids();
        let mut probes = Self {
            all: Table::with_capacity(3 * model.formulas.len() / 2),
            ranges: Table::with_capacity(model.formulas.len()),
            held: model.places.each_with(0..0),
            is_bank: model.places.each_with(false),
            given: places.map(given).collect(),
            ..Self::default()
        };
        let mut is_read = model.places.each_with(false);
        for formula in &model.formulas {
            if let Node::Old(place) = formula.node
                && !std::mem::replace(&mut is_read[place], true)
            {
                probes.read.push(Read { place, whole: model.whole(place), start: history.start(model, place) });
            }
        }
        for (place, record) in history.records.entries() {
            if is_read[place] || history.is_state(place) {
                let first = if record.afresh.is_some() { Probe::constant(0.0) } else { Probe::assumed(place) };
                probes.hold(model, history, place, &mut [first]);
            }
        }
        probes.evaluate(model, history, &Table::default(), &Table::default());
        for _ in 1..ROUNDS {
            let is_new = probes.summarise(model, history);
            if !is_new.contains(&true) {
                probes.has_changed = model.formulas.each_with(false);
                break;
            }
            probes.evaluate(model, history, &Table::default(), &is_new);
        }
        probes.has_motion = model.guards.each_with(false);
        for step in &history.steps {
            let size = probes.main(step.size());
            let keeps_time = size.has(Trait::Clock) && model.whole(step.place) == step.place;
            probes.has_motion[model.site(step.term).guard] |=
                size.has_dt() && !size.has(Trait::Mouse) && !keeps_time && !probes.is_bank[step.place];
        }
        probes
    }

    pub fn refine(&mut self, model: &Model, history: &History, often: &Table<Often>) {
        let is_new = self.summarise(model, history);
        self.evaluate(model, history, often, &is_new);
    }

    pub fn at(&self, term: Term) -> &[Probe] {
        self.all.part(&self.ranges[term])
    }

    /// The first of its probes that is not zero.
    pub fn main(&self, term: Term) -> Probe {
        self.at(term).iter().copied().find(|probe| !probe.is_zero()).unwrap_or(Probe::constant(0.0))
    }

    pub fn has_dt(&self, term: Term) -> bool {
        self.at(term).iter().any(Probe::has_dt)
    }

    pub fn is_one(&self, term: Term) -> bool {
        self.main(term).known() == Some(1.0)
    }

    /// Notes what `place` may hold, and returns whether that is new.
    fn hold(&mut self, model: &Model, history: &History, place: PlaceId, kinds: &mut [Probe]) -> bool {
        if model.places[place].kind == PlaceKind::Result
            && history.records[place].resets.is_empty()
            && !history.is_state(place)
        {
            kinds[0] = kinds[0].with(Trait::Unseen);
        }
        let is_new = self.all.part(&self.held[place]) != kinds;
        if is_new {
            self.held[place] = self.keep(kinds);
        }
        is_new
    }

    fn keep(&mut self, kinds: &[Probe]) -> Range<Id> {
        let start = self.all.end();
        self.all.extend_from_slice(kinds);
        start..self.all.end()
    }

    /// Works out what each place may hold, if what is written to it has changed. Returns for each whether that is new.
    fn summarise(&mut self, model: &Model, history: &History) -> Table<bool> {
        let (keepers, mut dt_names) = (self.dt_keepers(model, history), Index::default());
        keepers.iter().for_each(|&place| dt_names.add(model.places[place].name, place));
        let (mut is_new, has_changed) = (model.places.each_with(false), std::mem::take(&mut self.has_changed));
        // A constant is new only in the first round.
        let is_first = has_changed[ZERO];
        let mut changed_names: Index = Index::default();
        if keepers != self.keepers {
            keepers.iter().chain(&self.keepers).for_each(|&place| changed_names.mark(model.places[place].name));
        }
        let mut is_rewritten = model.places.each_with(false);
        for write in model.writes.iter().filter(|write| has_changed[write.stored]) {
            is_rewritten[model.whole(write.place)] = true;
        }
        for index in 0..self.read.len() {
            let Read { place, whole, start } = self.read[index];
            let is_stale = is_first
                || is_rewritten[whole]
                || start.is_some_and(|term| has_changed[term])
                || history.steps_of(place).flat_map(|step| step.operands).any(|term| has_changed[term])
                || changed_names.has(model.places[place].name);
            if !is_stale {
                continue;
            }
            let mut kinds = self.holdings(model, history, (place, start), &dt_names);
            let is_bank = self.is_bank[place] || self.banks(model, history, place);
            is_new[place] = self.hold(model, history, place, &mut kinds) || is_bank != self.is_bank[place];
            self.is_bank[place] = is_bank;
        }
        self.keepers = keepers;
        is_new
    }

    /// Probes each formula that reads a place that `is_new`, or a formula that has been probed again.
    fn evaluate(&mut self, model: &Model, history: &History, often: &Table<Often>, is_new: &Table<bool>) {
        let (mut kinds, mut has_changed) = (Vec::new(), model.formulas.each_with(false));
        for (term, formula) in model.formulas.entries() {
            let is_stale = match formula.node {
                _ if term >= self.ranges.end() => true,
                Node::Old(place) | Node::Stored(place, _) if is_new[place] => true,
                Node::Apply(Op::Select, _) if often.get(model.site(term).guard).is_some_and(|it| !it.lasts()) => true,
                Node::Apply(op, _) if op.rounds() => true,
                node => node.operands().iter().any(|&it| has_changed[it]),
            };
            if !is_stale {
                continue;
            }
            kinds.clear();
            let shared = self.probe(model, history, often, term, &mut kinds);
            let probes = shared.as_ref().map_or(&kinds[..], |range| self.all.part(range));
            if term == self.ranges.end() || self.at(term) != probes {
                let range = shared.unwrap_or_else(|| self.keep(&kinds));
                if term == self.ranges.end() {
                    self.ranges.push(range)
                } else {
                    self.ranges[term] = range
                }
                has_changed[term] = true;
            }
        }
        self.has_changed = has_changed;
    }

    /// Adds the probes of `term` to `kinds`, or returns the part of `all` that already has them.
    fn probe(
        &self,
        model: &Model,
        history: &History,
        often: &Table<Often>,
        term: Term,
        kinds: &mut Vec<Probe>,
    ) -> Option<Range<Id>> {
        match model.node(term) {
            Node::Constant(value) => kinds.push(Probe::constant(value)),
            Node::Dt => kinds.push(Probe::of(DTS)),
            Node::Now => kinds.push(Probe::of(DTS.map(|dt| NOW + dt)).with(Trait::Clock)),
            Node::FrameCount => kinds.push(Probe::assumed(term).with(Trait::FrameCount)),
            Node::Random => kinds.push(Probe::of(RANDOMS).with(Trait::Random)),
            Node::Input(Signal::Mouse) => kinds.push(Probe::mouse()),
            Node::Input(Signal::Held) => kinds.push(Probe::constant(1.0)),
            Node::Input(Signal::Contact) => kinds.push(Probe::constant(1.0).with(Trait::Once)),
            Node::Input(_) => kinds.push(Probe::constant(1.0).with(Trait::Once).with(Trait::Pressed)),
            Node::Old(place) => return Some(self.held[place].clone()),
            Node::Stored(place, value)
                if history.is_state(place) && history.carried[value].route(model, place).is_some() =>
            {
                return Some(self.held[place].clone());
            }
            Node::Stored(place, value) if model.places[place].is_named_dt => {
                kinds.extend(self.at(value));
                take_as_dt(kinds);
            }
            Node::Stored(_, value) | Node::Looped(value) => return Some(self.ranges[value].clone()),
            Node::Unseen(inputs) => {
                let timed = inputs.iter().flat_map(|&input| self.at(input)).filter(|probe| probe.has_dt());
                timed.for_each(|probe| {
                    add(kinds, probe.with(Trait::Trusted).with(Trait::Assumed).without(&[Trait::Random]))
                });
                if kinds.is_empty() {
                    let is_called = inputs.iter().any(|&it| model.is_result(it));
                    kinds.push(if is_called { Probe::assumed(term).with(Trait::Unseen) } else { Probe::assumed(term) });
                }
            }
            Node::Apply(Op::Select, operands) => {
                self.choose(model, history, often.get(model.site(term).guard).copied(), operands, kinds)
            }
            // Two keys, or two elements of a list, differ though one value stands for both.
            Node::Apply(Op::Subtract, [a, b, _]) if is_one_of_many(model, a) && is_one_of_many(model, b) => {
                kinds.extend(self.at(a))
            }
            Node::Apply(Op::Or, [a, b, _]) => self.either(ZERO, [a, b], kinds),
            Node::Apply(op, [a, b, c]) => {
                let is_banked = op.rounds() && history.carried[a].places().any(|place| self.is_bank[place]);
                for (&a, &b) in self.at(a).iter().flat_map(|a| self.at(b).iter().map(move |b| (a, b))) {
                    for &c in self.at(c) {
                        let mut probe =
                            if is_banked { a.map(&|value, dt| value * dt) } else { operate(op, [a, b, c], term) };
                        if op == Op::Multiply && probe.source == ZERO && is_speed_by_dt(model, term, [a, b]) {
                            probe.source = term;
                        }
                        add(kinds, probe);
                    }
                }
            }
        }
        None
    }

    /// Both sides of a choice, but for a constant that stands in for dt or a last short step to a goal.
    fn either(&self, condition: Term, sides: [Term; 2], kinds: &mut Vec<Probe>) {
        let probes = || sides.iter().flat_map(|&side| self.at(side));
        let is_timed = self.main(condition).has(Trait::Timed);
        let needs_dt = probes().any(|probe| probe.unit().is_some() || is_timed && probe.has_dt());
        probes().filter(|probe| !needs_dt || probe.has_dt() || probe.is_zero()).for_each(|&probe| add(kinds, probe));
    }

    fn choose(
        &self,
        model: &Model,
        history: &History,
        often: Option<Often>,
        [condition, then, otherwise]: [Term; 3],
        kinds: &mut Vec<Probe>,
    ) {
        // A variable keeps what it is given here into later frames.
        let stays = history.carried[then]
            .places()
            .any(|place| history.carried[otherwise].has_past(model, place) && history.records[place].afresh.is_none());
        match often {
            Some(Often::Once(cause))
                if !stays && (cause != Once::Ended || !matches!(model.node(then), Node::Stored(..))) =>
            {
                self.at(otherwise).iter().for_each(|&probe| add(kinds, probe));
                let marked = |probe: &Probe| {
                    if cause == Once::Press { probe.with(Trait::Pressed) } else { *probe }.with(Trait::Once)
                };
                self.at(then).iter().for_each(|probe| add(kinds, marked(probe)));
            }
            // `if (v != 0) v *= dt` leaves nothing without dt.
            _ if self.has_dt(then) && !stays && is_zero_unless(model, condition, otherwise) => {
                kinds.extend(self.at(then))
            }
            _ => self.either(condition, [then, otherwise], kinds),
        }
        if stays {
            kinds.iter_mut().for_each(|probe| *probe = probe.without(&[Trait::Random, Trait::Unseen]));
        }
    }
}

/// Whether a product is of dt and of something named as a speed. That is no change of dt's unit, even if it is 1, 60 or 1000.
fn is_speed_by_dt(model: &Model, product: Term, factors: [Probe; 2]) -> bool {
    let is_speed = |factor: &&Expr| factor.height < 4 && factor.has(&|it| vocabulary::is_drive(it.last_name()));
    factors.iter().any(|it| it.map(&|value, _| value.abs()).unit().is_some())
        && model.site(product).operands.iter().flatten().any(is_speed)
}

/// Whether `condition` compares the size of `value` with zero.
fn is_zero_unless(model: &Model, condition: Term, value: Term) -> bool {
    let (mut has_zero, mut has_value) = (false, false);
    model.search(condition, &mut |term, node| {
        has_zero |= matches!(node, Node::Apply(Op::Less, [ZERO, ..]) | Node::Apply(Op::Equal, [_, ZERO, _]));
        has_value |= term == value;
        true
    });
    has_zero && has_value
}

fn is_one_of_many(model: &Model, term: Term) -> bool {
    match model.node(model.bare(term)) {
        Node::Old(_) => model.is_element(term),
        Node::Apply(op, _) => op.compares() || op == Op::Not,
        node => node == Node::Input(Signal::Held),
    }
}
