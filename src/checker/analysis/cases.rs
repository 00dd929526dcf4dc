//! Each step with all that a rule needs to judge it: how often it happens, its order in dt, and what it writes.

use super::changes::{Change, change};
use super::facts::Facts;
use super::grounds::grounds;
use super::history::History;
use super::intent::{Subject, meant, outlasts_contact, subject};
use super::often::{Often, Once};
use super::probes::Probes;
use super::samples::{Probe, Trait};
use super::steps::Step;
use crate::checker::arithmetic::Op;
use crate::checker::engines::Clock;
use crate::checker::model::*;
use crate::checker::project::Project;
use crate::checker::vocabulary;

#[derive(Clone, Copy)]
pub struct Case<'a> {
    pub step: &'a Step,
    pub change: Change,
    pub subject: Subject,
    pub clock: Clock,
    pub often: Often,
    /// The amount, factor or weight.
    pub size: Probe,
    /// How far the variable moves.
    pub effect: Probe,
}

impl Case<'_> {
    /// Whether it happens once in each of many frames in a row.
    pub fn is_each_frame(&self) -> bool {
        self.clock.repeats() && self.clock != Clock::Tick && self.often.lasts()
    }

    /// Where dt first comes into it, or else the step itself.
    pub fn source(&self) -> Term {
        if self.size.source == ZERO { self.step.term } else { self.size.source }
    }

    /// Whether it has no dt at all, and happens in each frame.
    pub fn lacks_dt(&self) -> bool {
        self.is_each_frame()
            && self.effect.order() <= 0.0
            && !self.size.has(Trait::Trusted)
            && self.subject != Subject::Meter
    }
}

/// A variable's value and its goal while a step is probed.
const VALUE: f64 = 0.61;
const GOAL: f64 = 3.7;

pub fn all<'a>(
    project: &Project,
    model: &Model,
    history: &'a History,
    probes: &Probes,
    often: &Table<Often>,
) -> Vec<Case<'a>> {
    let (mut cases, clocks) = (Vec::new(), clocks(project, model, history, probes, often));
    for chain in history.steps.chunk_by(|one, other| one.stored == other.stored && one.place == other.place) {
        let first = cases.len();
        for step in chain {
            let guard = model.site(step.term).guard;
            let facts = Facts { project, model, history, probes, guard };
            let Some(change) = change(&facts, step) else { continue };
            let (subject, grounds) = (subject(&facts, step), grounds(&facts, model.site(step.term), Some(step.place)));
            // It changes its variable only when it is also stored.
            let kept = often[model.site(step.stored).guard];
            let usual = if is_from_snapshot(model, history, often, step) || often[guard].lasts() && !kept.lasts() {
                Often::Once(Once::Ended)
            } else if often[guard].lasts() {
                // A doubt about whether an object is updated is none about what its update does.
                let is_doubted = often[model.site(step.term).update_guard] == Often::Perhaps;
                meant(&facts, step, change, subject, (if is_doubted { Often::Lasting } else { often[guard] }, grounds))
            } else if often[guard] == Often::Once(Once::Contact) && outlasts_contact(&facts, often, step, subject) {
                Often::Lasting
            } else {
                often[guard]
            };
            let clock = match clocks[model.guards[guard].pass] {
                // An amount that is handed in is its caller's affair.
                Clock::PerhapsFrame if subject == Subject::Tally || is_handed_in(model, step) => Clock::Unplaced,
                clock => clock,
            };
            let sizes = if change == Change::Unseen { probes.at(step.term) } else { probes.at(step.size()) };
            // A timer that is given something named as a time is given dt.
            let is_given_time = subject == Subject::Timer
                && matches!(model.node(model.bare(step.size())), Node::Old(place) if vocabulary::is_passing_time(model.places[place].name));
            for &size in sizes {
                let size = if is_given_time && size.known().is_none() { size.with(Trait::Trusted) } else { size };
                let once = Often::Once(if size.has(Trait::Pressed) { Once::Press } else { Once::Ended });
                let often = if size.has(Trait::Once) && usual.lasts() { once } else { usual };
                let effect = if step.adds() || step.op == Some(Op::Toward) || change == Change::Unseen {
                    size
                } else {
                    applied(step, Probe::constant(VALUE), size).map(&|value, _| value - VALUE)
                };
                let is_snap = match step.op {
                    Some(Op::Lerp) => size.known() == Some(1.0),
                    _ => step.scales() && size.is_zero(),
                };
                if !(effect.is_zero() || is_snap) || change == Change::Rounding {
                    cases.push(Case { step, change, subject, clock, often, size, effect });
                }
            }
        }
        // What is added to the answer of unseen code is an offset from it, which need not be where the variable was.
        if chain.iter().position(|it| it.op.is_none()).is_some_and(|unseen| chain[..unseen].iter().any(Step::adds)) {
            let facts = Facts { project, model, history, probes, guard: 0 };
            for case in cases[first..].iter_mut().filter(|it| it.often.lasts() && !facts.is_by_speed(it.step)) {
                case.often = Often::Perhaps;
            }
        }
        if chain.len() > 1 {
            let own = cases.split_off(first);
            cases.extend(jointly(model, probes, chain, own));
        }
    }
    cases
}

/// Whether a step adds just an argument that no call in sight gives.
fn is_handed_in(model: &Model, step: &Step) -> bool {
    step.adds()
        && matches!(model.node(step.size()), Node::Old(place) if model.places[model.places[model.whole(place)].parent].name == ARGUMENTS)
}

/// Whether a step builds only on a copy of its variable that is taken now and then, as when a drag or a glide begins.
fn is_from_snapshot(model: &Model, history: &History, often: &Table<Often>, step: &Step) -> bool {
    let has_past = |term: Term| history.carried[term].has_past(model, step.place);
    let (mut is_copied, mut is_direct) = (false, false);
    model.search_values(step.operands[step.from], &mut |term, node| match node {
        _ if !has_past(term) => false,
        Node::Apply(Op::Select, [_, _, otherwise])
            if history.carried[otherwise].route(model, step.place).is_none()
                && (!often[model.site(term).guard].lasts() || is_kept_over(model, term)) =>
        {
            is_copied = true;
            false
        }
        _ => {
            is_direct |= matches!(node, Node::Old(_));
            true
        }
    });
    is_copied && !is_direct
}

/// Whether a choice is between what some variable is given in this frame and what it held before.
fn is_kept_over(model: &Model, choice: Term) -> bool {
    let (mut given, mut held) = (Vec::new(), Vec::new());
    model.search_values(choice, &mut |_, node| {
        match node {
            Node::Stored(place, _) => given.push(place),
            Node::Old(place) => held.push(place),
            _ => {}
        }
        matches!(node, Node::Apply(Op::Select, _))
    });
    given.iter().any(|place| held.contains(place))
}

/// The clock of each pass. A function that nothing calls runs in every frame if it moves something by a speed or
/// while a key is held, and the engine has no fixed tick that it could be on. One that eases something perhaps does.
fn clocks(project: &Project, model: &Model, history: &History, probes: &Probes, often: &Table<Often>) -> Table<Clock> {
    let mut clocks: Table<Clock> = model.passes.iter().map(|pass| pass.clock).collect();
    if project.has_tick() {
        return clocks;
    }
    for step in &history.steps {
        let site = model.site(step.term);
        let (facts, clock) =
            (Facts { project, model, history, probes, guard: site.guard }, &mut clocks[model.guards[site.guard].pass]);
        let name = facts.function_of(step);
        if !matches!(clock, Clock::PerhapsFrame | Clock::Unplaced)
            || !often[site.guard].lasts()
            || vocabulary::is_handler(name)
            || vocabulary::is_impulse(name)
            || subject(&facts, step) != Subject::Motion
        {
            continue;
        }
        let is_handed = history.places_in(model, step.size()).iter().all(|&it| model.is_argument(it));
        let is_set = probes.main(step.size()).known().is_some() && *clock == Clock::PerhapsFrame;
        let is_own = !is_handed || facts.is_by_own_speed(step);
        let is_driven =
            step.adds() && (is_set || facts.is_by_speed(step) && is_own) || often[site.guard] == Often::Held;
        if is_driven || vocabulary::updates(name) {
            *clock = Clock::Frame;
        } else if matches!(step.op, Some(Op::Lerp | Op::Toward)) {
            *clock = Clock::PerhapsFrame;
        }
    }
    clocks
}

/// The result of a step on `value`.
fn applied(step: &Step, value: Probe, size: Probe) -> Probe {
    let mut operands = [Probe::constant(GOAL); 3];
    (operands[step.from], operands[step.size_index()]) = (value, size);
    step.op.map_or(value, |op| Probe::apply(op, operands))
}

/// The steps to one write may be sound together and not alone, as in `x = goal + (x - goal) * kept`.
fn jointly<'a>(model: &Model, probes: &Probes, chain: &[Step], mut cases: Vec<Case<'a>>) -> Vec<Case<'a>> {
    // An unseen call with many arguments is several steps, of which one has its dt.
    let site = |case: &Case| model.formulas[case.step.term].site;
    if let Some(timed) = cases.iter().find(|it| it.change == Change::Unseen && it.size.has_dt()).map(site) {
        cases.retain(|it| it.change != Change::Unseen || site(it) != timed || it.size.has_dt());
    }
    // To scale, round and scale back is to snap to a grid.
    let undoes = |one: &Step, other: &Step| {
        one.scales()
            && other.scales()
            && one.op != other.op
            && probes.main(one.size()).values == probes.main(other.size()).values
    };
    if let Some(snap) = chain.windows(3).find(|it| it[1].op.is_some_and(Op::rounds) && undoes(&it[0], &it[2])) {
        cases.retain(|it| it.step.term != snap[0].term && it.step.term != snap[2].term);
    }
    let start = Probe::assumed(chain[0].place);
    let is_smooth = |step: &&Step| step.adds() || step.scales() || matches!(step.op, Some(Op::Subtract | Op::Negate));
    let is_line = chain.windows(2).all(|pair| model.site(pair[0].term).guard == model.site(pair[1].term).guard);
    let end =
        chain.iter().rev().filter(is_smooth).fold(start, |value, step| applied(step, value, probes.main(step.size())));
    let effect = end.map(&|value, _| value - start.values[0]);
    let is_lacking =
        |case: &Case| case.effect.order() <= 0.0 && matches!(case.change, Change::Amount | Change::Reversal);
    if is_line && (effect.is_zero() || effect.has_dt()) && chain.iter().filter(is_smooth).count() > 1 {
        cases.retain(|case| case.effect.order() > 0.0 || !is_smooth(&case.step));
    } else if cases.iter().any(|case| case.change == Change::Share && case.step.scales() && case.effect.order() <= 0.0)
    {
        // `x * 0.9 + goal * 0.1` is one fault, and not two.
        let line = cases.iter().find(|case| case.step.scales()).map(|case| model.site(case.step.term).line);
        cases.retain(|case| !is_lacking(case) || Some(model.site(case.step.term).line) != line);
    }
    cases
}
