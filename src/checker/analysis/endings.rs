//! Whether code ends the condition that it runs under, and so happens once.

use super::facts::Facts;
use super::holdings::siblings;
use super::often::{Often, Once};
use super::samples::Trait;
use super::steps::{Route, Step};
use crate::checker::arithmetic::Op;
use crate::checker::engines::{MILLISECONDS, SECONDS};
use crate::checker::model::*;
use crate::checker::schedule::SHORTEST_WAIT;
use crate::checker::vocabulary;

/// The most writes and actions of one region that are looked at.
const MOST_DEEDS: usize = 40;
/// A known step of at least this much is a jump to somewhere else, beside a motion that has dt.
const LEAST_JUMP: f64 = 50.0;

/// What the code directly under one guard does.
#[derive(Clone, Default)]
pub struct Region {
    writes: Vec<Write>,
    actions: Vec<Action>,
    /// It calls the update of some object.
    pub has_updates: bool,
}

impl Region {
    pub fn add_write(&mut self, write: Write) {
        self.writes.extend((self.writes.len() < MOST_DEEDS).then_some(write));
    }

    pub fn add_action(&mut self, action: Action) {
        self.actions.extend((self.actions.len() < MOST_DEEDS).then_some(action));
    }

    pub fn is_empty(&self) -> bool {
        self.writes.is_empty() && self.actions.is_empty()
    }

    pub fn leaves(&self) -> bool {
        self.actions.iter().any(|action| matches!(action, Action::Leaves | Action::Waits))
    }

    /// How often a flag can be `holds`, or a timer past a mark, given that this region runs before it is next tested.
    pub fn clears(&self, facts: &Facts, test: Term, holds: bool) -> Often {
        let model = facts.model;
        let last = |place| self.writes.iter().rfind(|it| it.place == place).and_then(|it| model.constant(it.stored));
        let is_cleared = match model.node(test) {
            Node::Old(place) => last(place).is_some_and(|value| (value != 0.0) != holds),
            Node::Apply(Op::Less | Op::AtMost, [mark, timer, _]) if holds && mark != ZERO => {
                let mut places = facts.history.carried[timer].places();
                places.any(|it| last(it) == Some(0.0) && facts.timer_unit(it).is_some())
            }
            _ => false,
        };
        if is_cleared { ENDED } else { Often::Always }
    }

    /// How often `test` can be `holds`, given that this region then runs.
    pub fn ends(&self, facts: &Facts, test: Term, holds: bool) -> Often {
        let Facts { model, history, .. } = *facts;
        let places = history.places_in(model, test);
        let pickers = places.iter().flat_map(|&place| model.path(place)).filter_map(|it| model.places[it].picked_by);
        let pickers: Vec<PlaceId> = pickers.take(6).flat_map(|index| history.places_in(model, index)).collect();
        let test = Test { term: test, holds, places, pickers };
        // An update may restart the timer that paces it, but does not end the state of the game in which it is called.
        let is_paced = model.formulas[test.term].is_timed
            || test
                .places
                .iter()
                .any(|&it| vocabulary::is_timer(model.places[it].name) || facts.timer_unit(it).is_some());
        // Nor is the game's state a mere event, if whole objects are updated under it.
        let tested_at = model.site(test.term).calls_deep;
        let is_reset = |write: &Write| {
            model.site(write.stored).calls_deep <= tested_at
                && test.places.contains(&write.place)
                && model.constant(write.stored).is_some()
        };
        if self.has_updates && !is_paced && test.sides(model).is_some() && !self.writes.iter().any(is_reset) {
            return Often::Always;
        }
        let counts = |write: &&Write| {
            let site = model.site(write.stored);
            is_paced || site.update_guard != site.guard || site.calls_deep <= tested_at
        };
        // Things are made until there are enough, or until they reach far enough.
        let fills_up = |write: &Write| {
            let is_tested = |side: Term| history.carried[side].route(model, write.place).is_some();
            test.sides(model).is_some_and(|sides| sides.into_iter().any(is_tested))
                && !is_paced
                && history.steps_of(write.place).any(|it| {
                    it.stored == write.stored && it.op == Some(Op::Add) && !facts.is_by(it, vocabulary::is_rate)
                })
        };
        if self.actions.contains(&Action::Spawns) && self.writes.iter().any(fills_up) {
            return ENDED;
        }
        let by_writes = self.writes.iter().filter(counts).map(|write| test.after_write(facts, write));
        let by_actions = self.actions.iter().map(|action| test.after_action(facts, *action));
        by_writes.chain(by_actions).fold(Often::Always, |rarest, often| if often > rarest { often } else { rarest })
    }
}

/// How many of its unit make a second, if `term` reads a clock.
fn clock_unit(model: &Model, term: Term) -> Option<f64> {
    let (mut unit, mut has_clock) = (SECONDS, false);
    model.search(term, &mut |_, node| {
        match node {
            Node::Now => has_clock = true,
            Node::Apply(Op::Multiply, [now, factor, _]) if model.node(now) == Node::Now => {
                unit *= model.constant(factor).unwrap_or(1.0)
            }
            Node::Apply(Op::Divide, [_, divisor, _]) if model.constant(divisor) == Some(MILLISECONDS) => {
                unit /= MILLISECONDS
            }
            _ => {}
        }
        true
    });
    has_clock.then_some(unit)
}

/// Whether `value` is `wanted`, or a choice that may give it, as a state does that answers with the next.
fn may_be(model: &Model, value: Term, wanted: Term, depth: usize) -> bool {
    let within = |side| depth < 4 && may_be(model, side, wanted, depth + 1);
    match model.node(model.bare(value)) {
        Node::Apply(Op::Select, [_, a, b]) | Node::Apply(Op::Or, [a, b, _]) => within(a) || within(b),
        Node::Apply(Op::And, [_, then, _]) => within(then),
        node => {
            model.bare(value) == model.bare(wanted)
                || matches!(node, Node::Constant(it) if Some(it) == model.constant(wanted))
        }
    }
}

/// One test in a condition.
struct Test {
    term: Term,
    holds: bool,
    places: Vec<PlaceId>,
    /// The places that choose which element of a list it tests.
    pickers: Vec<PlaceId>,
}

const ENDED: Often = Often::Once(Once::Ended);

impl Test {
    /// The two sides of a test for which is the greater.
    fn sides(&self, model: &Model) -> Option<[Term; 2]> {
        if let Node::Apply(Op::Less | Op::AtMost, [a, b, _]) = model.node(self.term) { Some([a, b]) } else { None }
    }

    /// Whether it reads `place`, a part of it, or something that follows from it, as an edge does from a position.
    fn reads(&self, model: &Model, place: PlaceId) -> bool {
        let owner = model.places[place].parent;
        let is_view = |it: PlaceId| {
            model.places[it].kind == PlaceKind::Result && model.places[it].parent == owner
                || it == owner
                    && model.places[place].integer.is_some()
                    && vocabulary::is_motion(model.places[place].name)
        };
        let has_views = model.places[owner].kind != PlaceKind::Scope;
        self.places.iter().any(|&read| {
            read == model.whole(place) || model.path(read).any(|it| it == place || has_views && is_view(it))
        })
    }

    /// Whether `step` is in a branch that this test chooses, one way or the other.
    fn guards(&self, model: &Model, step: &Step) -> bool {
        let mut found = false;
        for guard in model.enclosing(model.site(step.term).guard).take(3) {
            model.search(model.guards[guard].condition, &mut |term, node| {
                found |= term == self.term;
                matches!(node, Node::Apply(Op::And | Op::Not, _))
            });
        }
        found
    }

    fn after_write(&self, facts: &Facts, write: &Write) -> Often {
        let Facts { model, history, .. } = *facts;
        let (place, is_read) = (write.place, self.reads(model, write.place));
        let mut steps = history
            .steps_of(place)
            .filter(|step| step.stored == write.stored && model.site(step.term).guard == facts.guard)
            .peekable();
        let is_step = steps.peek().is_some() || history.carried[write.stored].has_past(model, place);
        if self.pickers.contains(&place)
            && !facts.probes.has_dt(write.stored)
            && steps
                .clone()
                .all(|step| facts.probes.main(step.size()).known().is_some_and(|it| it.abs() <= 1.0) || !step.adds())
            && model.places[place].kind == PlaceKind::Variable
        {
            return ENDED;
        }
        let ends = match (is_read, is_step) {
            (true, false) => self.is_undone_by(facts, write),
            (true, true) => steps.any(|step| self.is_left_by(facts, step)),
            (false, true) => steps.any(|step| facts.reverses(step) || self.sides(model).is_some() && facts.wraps(step)),
            (false, false) => {
                self.sides(model).is_some()
                    && !facts.probes.main(write.stored).has(Trait::Assumed)
                    && !facts.probes.main(write.stored).is_zero()
                    && self.is_steered_by(facts, place)
            }
        };
        match ends {
            true if self.period(facts, write).is_some_and(|seconds| 0.0 < seconds && seconds < SHORTEST_WAIT) => {
                Often::Throttled
            }
            true => ENDED,
            false => Often::Always,
        }
    }

    /// Whether giving a new value to something that it reads makes it fail.
    fn is_undone_by(&self, facts: &Facts, write: &Write) -> bool {
        let (model, constant) = (facts.model, facts.model.constant(write.stored));
        let is_time = [Trait::Clock, Trait::FrameCount].iter().any(|&it| facts.probes.main(write.stored).has(it));
        match model.node(self.term) {
            Node::Old(place) | Node::Stored(place, _) if place == write.place => {
                let is_made = matches!(model.node(model.bare(write.stored)), Node::Unseen(_));
                constant.map_or((is_made || is_time) && !self.holds, |value| (value != 0.0) != self.holds)
            }
            Node::Old(place) if model.places[place].kind == PlaceKind::Result && constant.is_none() => false,
            Node::Apply(Op::Equal, [_, b, _]) if self.holds => !may_be(model, write.stored, b, 0),
            Node::Apply(Op::Equal, [_, b, _]) if model.bare(b) == model.bare(write.stored) => true,
            _ if constant.is_some()
                || matches!(model.node(write.stored), Node::Apply(Op::Select, _))
                    && facts.history.is_state(write.place) =>
            {
                true
            }
            // What is merely worked out again, when some test has failed, does not make it pass.
            _ if !self.holds && !facts.history.is_state(write.place) && !is_time => false,
            _ => {
                facts.history.records[write.place].afresh.is_none()
                    && !facts.history.mentions(model, model.bare(write.stored), write.place)
            }
        }
    }

    /// Whether a step of something that it reads takes that out of its reach.
    fn is_left_by(&self, facts: &Facts, step: &Step) -> bool {
        let Facts { model, history, probes, .. } = *facts;
        let size = probes.main(step.size());
        let Some(sides) = self.sides(model) else {
            let is_its_value = |side: &Term| history.carried[*side].route(model, step.place).is_some();
            let is_equal =
                matches!(model.node(self.term), Node::Apply(Op::Equal, sides) if sides.iter().any(is_its_value));
            return facts.reverses(step) || self.holds && is_equal && !facts.is_by_speed(step);
        };
        let is_direct = sides.iter().any(|&side| history.carried[side].route(model, step.place) == Some(Route::Direct));
        // The next level is further off, by some multiple of its number.
        let is_level = vocabulary::is_tally(model.places[step.place].name)
            && sides.iter().all(|&side| model.constant(side).is_none())
            && sides.iter().any(|&side| history.carried[side].route(model, step.place) == Some(Route::Scaled));
        if facts.reverses(step)
            || is_level && probes.is_one(step.size())
            || is_direct && vocabulary::is_threshold(model.places[step.place].name) && !size.has_dt()
            || is_direct && matches!(step.op, Some(Op::Remainder | Op::Modulo))
        {
            return true;
        } else if !step.adds() || size.has_dt() {
            return false;
        }
        // A goal that has been reached is moved on, by more than the distance that counts as reaching it.
        let [near, reach] = if self.holds { sides } else { [sides[1], sides[0]] };
        if let Node::Apply(Op::Hypot, _) = model.node(model.bare(near))
            && probes.main(reach).known().zip(size.known()).is_some_and(|(reach, size)| size.abs() > 2.0 * reach)
        {
            return true;
        }
        let parts = history.places_in(model, step.size());
        // One is taken from a count as a step, and from a sum of fractions as a carry.
        let gathers = |other: &Step| {
            let amount = probes.main(other.size());
            other.adds()
                && other.op != step.op
                && !facts.is_inside(other.term)
                && (amount.has_dt()
                    || amount.known().map_or(facts.is_by(other, vocabulary::is_rate), |it| it.fract() != 0.0))
        };
        let is_count = size.known() == Some(1.0) && !(history.steps_of(step.place).any(gathers));
        let is_friction = vocabulary::is_speed(model.places[model.whole(step.place)].name);
        let is_bound = |side: &Term| {
            let ratio = size.values[0] / probes.main(*side).values[0];
            [1.0, 2.0].iter().any(|times| (ratio.abs() - times).abs() < 1e-9) && !is_count && !is_friction
        };
        let mut others = history
            .steps_of(step.place)
            .filter(|other| other.adds() && !facts.is_inside(other.term) && !self.guards(model, other));
        let is_jump = |other: &Step| {
            size.known()
                .is_some_and(|it| it.abs() >= LEAST_JUMP && it.abs() > 4.0 * probes.main(other.size()).values[2].abs())
        };
        // A reflection takes away a multiple of the very thing that is tested.
        let reflects = sides.contains(&ZERO)
            && parts.contains(&step.place)
            && parts.len() > 2
            && !matches!(model.node(model.bare(step.size())), Node::Apply(Op::Min, _));
        let is_deadline = sides.iter().any(|&side| probes.main(side).has(Trait::Clock));
        // A position that moves by dt, and is pulled back by some named length when it has passed a mark.
        let is_past =
            history.mentions(model, sides[usize::from((step.op == Some(Op::Subtract)) == self.holds)], step.place);
        let is_recycled = is_past
            && !parts.is_empty()
            && matches!(model.places[step.place].kind, PlaceKind::Component(_))
            && !vocabulary::is_speed(model.places[model.whole(step.place)].name)
            && model.guards[facts.guard].condition == self.term
            && others.clone().any(|other| probes.has_dt(other.size()));
        let is_timer = model.whole(step.place) == step.place && facts.timer_unit(step.place).is_some()
            || vocabulary::is_timer(model.places[model.whole(step.place)].name)
                && others.clone().any(|other| {
                    other.op != step.op
                        && probes.has_dt(other.size())
                        && model.site(other.term).function == model.site(step.term).function
                });
        // The same, by a number that is too large to be a speed.
        let is_thrown_back = is_past
            && matches!(model.places[step.place].kind, PlaceKind::Component(_))
            && !is_friction
            && size.known().is_some_and(|it| it.abs() >= 2.0 * LEAST_JUMP);
        // Most of what has gathered is taken off, as when an animation starts again.
        let takes_most = |side: &Term| {
            probes.main(*side).known().zip(size.known()).is_some_and(|(bound, size)| bound > 1.0 && size > bound / 2.0)
        };
        let is_motion = vocabulary::is_motion(model.places[step.place].name);
        is_deadline
            || is_past
                && !is_motion
                && sides.iter().any(takes_most)
                && others.clone().any(|it| probes.has_dt(it.size()))
            || is_timer
            || is_thrown_back && !facts.is_by_speed(step)
            || facts.wraps(step)
            || !facts.is_by(step, vocabulary::is_rate)
                && (is_recycled || sides.iter().any(is_bound) || others.any(is_jump))
            || reflects && vocabulary::is_speed(model.places[model.whole(step.place)].name)
    }

    /// Whether `place` is the speed or direction of something that it reads and that this region does not move.
    fn is_steered_by(&self, facts: &Facts, place: PlaceId) -> bool {
        let Facts { model, history, .. } = *facts;
        self.places.iter().take(4).any(|&read| {
            siblings(model, read).chain([read]).flat_map(|it| history.steps_of(it)).all(|it| !facts.is_inside(it.term))
                && history.steps_of(read).take(4).any(|step| history.places_in(model, step.size()).contains(&place))
        })
    }

    /// If it waits for some time to pass, which `write` starts afresh, how many seconds that is.
    fn period(&self, facts: &Facts, write: &Write) -> Option<f64> {
        let sides = self.sides(facts.model)?;
        let [a, b] = sides.map(|side| facts.probes.main(side));
        let (bound, other) = a.known().map(|it| (it, b)).or(b.known().map(|it| (it, a)))?;
        // A wait may be named as dt, which hides its clock from the probes.
        if other.has(Trait::Trusted) && other.has_dt() {
            return Some(bound / clock_unit(facts.model, self.term)?);
        } else if other.has(Trait::Clock) {
            return Some(bound / other.unit().or_else(|| clock_unit(facts.model, self.term)).unwrap_or(SECONDS));
        }
        // A timer that is scaled in its test has some other unit there.
        if sides.iter().any(|&side| facts.history.carried[side].route(facts.model, write.place) == Some(Route::Scaled))
        {
            return None;
        }
        let length = if bound == 0.0 { facts.probes.main(write.stored).known()? } else { bound };
        Some(length / facts.timer_unit(write.place)?)
    }

    fn after_action(&self, facts: &Facts, action: Action) -> Often {
        let model = facts.model;
        let asks = |object: PlaceId| {
            self.places.iter().any(|&read| {
                model.path(read).skip(1).any(|it| it == object) && model.places[object].kind != PlaceKind::Scope
            })
        };
        match action {
            Action::Appends(list) if self.places.contains(&list) => ENDED,
            Action::Restarts(object) | Action::Appends(object) | Action::Drops(object) if asks(object) => ENDED,
            Action::Calls { object, .. } if object != GLOBAL && asks(object) => Often::Perhaps,
            Action::Calls { .. }
                if self
                    .places
                    .iter()
                    .any(|&it| model.places[it].kind == PlaceKind::Result && !facts.history.is_state(it)) =>
            {
                Often::Perhaps
            }
            _ => Often::Always,
        }
    }
}
