//! How often the code under each guard happens.

use super::crossings::is_crossing;
use super::endings::Region;
use super::facts::Facts;
use super::history::History;
use super::often::{Often, Once};
use super::probes::Probes;
use super::samples::Trait;
use crate::checker::arithmetic::Op;
use crate::checker::engines::{Clock, Signal};
use crate::checker::model::*;
use crate::checker::project::Project;
use crate::checker::vocabulary;

/// The most parts of one condition that are looked at.
const MOST_PARTS: usize = 60;
/// The most conditions around some code that it may be found to end.
const MOST_ENDED: usize = 6;

pub fn of_guards(project: &Project, model: &Model, history: &History, probes: &Probes) -> Table<Often> {
    let mut regions = model.guards.each_with(Region::default());
    model.writes.iter().for_each(|write| regions[write.guard].add_write(*write));
    for step in history.steps.iter().filter(|step| model.site(step.term).guard != model.site(step.stored).guard) {
        let guard = model.site(step.term).guard;
        regions[guard].add_write(Write { place: step.place, stored: step.stored, guard });
    }
    for (calls, _) in model.calls.iter().zip(&project.functions).filter(|(_, it)| vocabulary::is_update(it.name)) {
        for &call in calls {
            let mut guards = model.enclosing(model.sites[call].guard);
            guards.find(|&it| model.guards[it].condition != ONE).inspect(|&it| regions[it].has_updates = true);
        }
    }
    let has_motion = motion_within(model, probes);
    for &(action, site) in &model.actions {
        // What an update always takes away is one of its own things, and not the object that it is called for.
        let Site { guard, update_guard, .. } = model.sites[site];
        if action != Action::Leaves || guard != update_guard {
            regions[guard].add_action(action);
        }
        // A list that a loop fills is filled by the code around that.
        if let Action::Appends(_) = action {
            let mut outer =
                model.enclosing(guard).skip_while(|&it| model.guards[it].is_loop || model.guards[it].condition == ONE);
            outer.next().filter(|&it| it != guard).inspect(|&it| regions[it].add_action(action));
        }
    }
    let mut all: Table<Often> = Table::default();
    for (id, guard) in model.guards.entries() {
        let Some(parent) = guard.parent else {
            all.push(Often::Always);
            continue;
        };
        let (region, facts) = (&regions[id], Facts { project, model, history, probes, guard: id });
        let mut often = most(all[parent], if guard.condition == ONE { Often::Always } else { Often::Lasting });
        if matches!(model.clock(id), Clock::Setup | Clock::Event) {
            all.push(often);
            continue;
        } else if guard.is_loop {
            often = most(often, of_loop(&facts, guard.condition));
        } else if often.lasts() {
            often = most(
                often,
                combine(model, &all, guard.condition, true, &mut 0, &mut |test, holds| {
                    of_test(&facts, &all, test, holds, 0)
                }),
            );
            // Whatever its test seems to say, nobody moves something by dt for just one frame.
            if has_motion[id] && often == Often::Once(Once::Ended) {
                often = most(all[parent], Often::Lasting);
            }
            let leaves = region.leaves() && guard.condition != ONE && !has_motion[id];
            if leaves && !is_dispatch(model, guard.condition) {
                often = most(often, Often::Once(Once::Ended));
            }
        }
        // What this region does may end its own condition, or any around it.
        for outer in model.enclosing(id).take(MOST_ENDED).filter(|_| !region.is_empty() && !has_motion[id]) {
            if often.lasts() && !model.guards[outer].is_loop {
                let condition = model.guards[outer].condition;
                often = most(
                    often,
                    combine(model, &all, condition, true, &mut 0, &mut |test, holds| region.ends(&facts, test, holds)),
                );
            }
        }
        if often.lasts() && often != Often::Throttled && !guard.is_loop && is_crossing(model, id) {
            often = Often::Once(Once::Ended);
        }
        // The code around it may clear its flag afterwards.
        if often.lasts() && !guard.is_loop && !has_motion[id] && !region.is_empty() {
            often = most(
                often,
                combine(model, &Table::default(), guard.condition, true, &mut 0, &mut |test, holds| {
                    regions[parent].clears(&facts, test, holds)
                }),
            );
        }
        all.push(often);
    }
    all
}

/// For each guard: something moves by dt under it, at any depth, so its author means it to last.
fn motion_within(model: &Model, probes: &Probes) -> Table<bool> {
    model.gathered(probes.has_motion.clone(), |outer, inner| outer || inner)
}

/// Whether `condition` only chooses between the methods that a call may mean, and so is none of the author's.
fn is_dispatch(model: &Model, condition: Term) -> bool {
    let mut is_blank = true;
    model.search(condition, &mut |_, node| {
        is_blank &= matches!(node, Node::Apply(Op::And | Op::Not, _) | Node::Unseen([ZERO, ..]));
        is_blank
    });
    is_blank
}

/// The rarer of the two, since both must hold.
fn most(one: Often, other: Often) -> Often {
    if other > one { other } else { one }
}

/// How often `condition` is `holds`, from how often `judge` says each test in it is, and how often the
/// `guards` so far hold.
fn combine(
    model: &Model,
    guards: &Table<Often>,
    condition: Term,
    holds: bool,
    parts: &mut usize,
    judge: &mut dyn FnMut(Term, bool) -> Often,
) -> Often {
    *parts += 1;
    if *parts > MOST_PARTS {
        return Often::Always;
    }
    let mut inner = |term, holds| combine(model, guards, term, holds, parts, judge);
    let (a, b, needs_both) = match model.node(condition) {
        Node::Constant(value) => return if (value != 0.0) == holds { Often::Always } else { Often::Once(Once::Never) },
        Node::Apply(Op::Not, [a, ..]) => return inner(a, !holds),
        Node::Apply(Op::Equal, [a, b @ (ZERO | ONE), _]) if is_truth(model, a) => return inner(a, holds == (b == ONE)),
        Node::Looped(a) => return inner(a, holds),
        Node::Stored(_, value) if is_truth(model, value) => {
            let written = inner(value, holds);
            return most(written, judge(condition, holds));
        }
        Node::Apply(op @ (Op::And | Op::Or), [a, b, _]) => (inner(b, holds), inner(a, holds), (op == Op::And) == holds),
        Node::Apply(Op::Select, [test, then, otherwise]) => {
            // A flag that is raised in a branch is as rare as that branch.
            let branch = guards.get(model.site(condition).guard).copied().filter(|it| !it.lasts());
            let then = most(branch.unwrap_or_else(|| inner(test, true)), inner(then, holds));
            (then, inner(otherwise, holds), false)
        }
        _ => return judge(condition, holds),
    };
    if (a > b) == needs_both { a } else { b }
}

fn is_truth(model: &Model, term: Term) -> bool {
    match model.node(model.bare(term)) {
        Node::Input(_) | Node::Apply(Op::Not | Op::And | Op::Or, _) => true,
        Node::Apply(Op::Select, [_, then, _]) => {
            matches!(model.node(model.bare(then)), Node::Apply(Op::Select, _)) || is_truth(model, then)
        }
        Node::Apply(op, _) => op.compares(),
        _ => matches!(model.bare(term), ZERO | ONE),
    }
}

/// The first input that a test reads, and whether it reads what something was in the frame before.
fn inputs_of(facts: &Facts, test: Term) -> (Option<Signal>, bool) {
    let Facts { model, history, .. } = *facts;
    let (mut signal, mut is_edge) = (None, false);
    model.search(test, &mut |_, node| {
        match node {
            Node::Input(Signal::Press) => signal = Some(Signal::Press),
            Node::Input(own) => signal = signal.or(Some(own)),
            Node::Old(place) => {
                let is_queued = model.places[place].parent != GLOBAL
                    && model.is_named(model.places[place].parent, vocabulary::is_event);
                let is_key = model.places[place].named_input == Some(Signal::Held);
                signal = signal.or(is_queued.then_some(Signal::Queued)).or(is_key.then_some(Signal::Held));
                is_edge |= is_previous(facts, place);
            }
            Node::Stored(place, _) => return !history.is_state(place),
            _ => {}
        }
        !matches!(node, Node::Apply(Op::Select, _))
    });
    (signal, is_edge)
}

/// Whether a test is for one value of a count that goes on by itself, as `n == 10` and `n % 10 == 0` are.
fn is_moment(facts: &Facts, test: Term) -> bool {
    let Node::Apply(Op::Equal, [count, value, _]) = facts.model.node(test) else { return false };
    let is_periodic = matches!(facts.model.node(count), Node::Apply(Op::Remainder | Op::Modulo, _));
    (value != ZERO || is_periodic) && facts.counts_on(count)
}

/// How often one test is `holds`, whatever the code under it does.
fn of_test(facts: &Facts, guards: &Table<Often>, test: Term, holds: bool, depth: usize) -> Often {
    let Facts { model, history, probes, .. } = *facts;
    let (signal, is_edge) = inputs_of(facts, test);
    let sides = match model.node(test) {
        Node::Apply(op, [a, b, _]) if op.compares() => Some((op, a, b)),
        _ => None,
    };
    let is_order = sides.is_some_and(|(op, ..)| op != Op::Equal);
    let has = |wanted| sides.is_some_and(|(_, a, b)| [a, b].iter().any(|&side| probes.main(side).has(wanted)));
    // `hit != null` and `count > 0` hold when what they test does.
    let is_on = match sides {
        Some((Op::Equal, _, ZERO)) | Some((Op::AtMost, _, ZERO)) => !holds,
        _ => holds,
    };
    match (signal, model.node(test)) {
        (Some(Signal::Press | Signal::Queued), _) if is_on => Often::Once(Once::Press),
        (Some(Signal::Mouse), _) if is_on => Often::Once(Once::Ended),
        (Some(Signal::Contact), _) if is_on => Often::Once(Once::Contact),
        _ if has(Trait::Random) && (holds || probes.main(test).has(Trait::Timed)) => Often::Once(Once::Chance),
        _ if holds && (is_moment(facts, test) || has(Trait::FrameCount) && !is_order) => Often::Once(Once::Ended),
        _ if is_edge
            && !is_order
            && (signal.is_some() || sides.is_none_or(|(_, _, other)| !holds && other != ZERO)) =>
        {
            Often::Once(if signal.is_some() { Once::Press } else { Once::Ended })
        }
        // A flag that every frame clears may be raised as often, by code that is out of sight.
        (_, Node::Old(place))
            if history.records[place]
                .afresh
                .and_then(|it| model.constant(it))
                .is_some_and(|it| (it != 0.0) != holds) =>
        {
            Often::Once(Once::Ended)
        }
        (_, Node::Old(place)) if depth < 2 && history.records[place].afresh.is_some() => {
            // A flag that every frame clears, or sets from a press, is true for one frame.
            combine(model, guards, history.records[place].afresh.unwrap_or(ONE), holds, &mut 0, &mut |test, holds| {
                of_test(facts, guards, test, holds, depth + 1)
            })
        }
        (Some(Signal::Held), _) if is_on => Often::Held,
        _ => Often::Always,
    }
}

/// Whether `place` is the copy of something that is kept to see whether that has changed.
fn is_previous(facts: &Facts, place: PlaceId) -> bool {
    let Facts { model, history, .. } = *facts;
    // A flag such as `wasFired`, which is only set and cleared, is no copy.
    let is_flag = |resets: &[Term]| !resets.is_empty() && resets.iter().all(|&it| model.constant(it).is_some());
    let is_copy = |it: PlaceId| {
        vocabulary::is_previous(model.places[it].name) && !history.is_state(it) && !is_flag(&history.records[it].resets)
    };
    // Whatever its name, it is given the very thing that is tested beside it.
    let is_late_copy = || {
        let (project, test) = (facts.project, model.site(model.guards[facts.guard].condition).span);
        let mut given =
            project.usage.assigned.get(model.places[place].name).iter().take(4).map(|&it| project.usage.values[it]);
        given.any(|it| it.height > 1 && test.bytes().len() < 200 && project.text(test).contains(project.text(it.span)))
    };
    model.path(place).any(is_copy)
        || history.records[place]
            .afresh
            .is_some_and(|it| matches!(model.node(model.bare(it)), Node::Input(Signal::Held)))
            && is_late_copy()
}

/// A loop that pays out time makes a pass for each tick. One that runs until it is done has done its work once.
fn of_loop(facts: &Facts, condition: Term) -> Often {
    let Node::Apply(op, [a, b, _]) = facts.model.node(condition) else {
        return of_test(facts, &Table::default(), condition, true, 0);
    };
    let places = facts.history.places_in(facts.model, condition);
    let catches_up = |&place: &PlaceId| {
        let is_paced = |it: Term| facts.probes.main(it).has(Trait::Clock);
        (is_paced(a) || is_paced(b) || facts.model.formulas[condition].is_timed)
            && vocabulary::is_timer(facts.model.places[place].name)
            && facts.history.steps_of(place).any(|step| step.op == Some(Op::Add) && facts.is_inside(step.term))
    };
    if op.compares() && (facts.probes.has_dt(a) || facts.probes.has_dt(b))
        || places.iter().any(catches_up)
        || places.iter().any(|&place| facts.timer_unit(place).is_some())
    {
        Often::Ticks
    } else if places.iter().any(|&place| facts.history.steps_of(place).any(|step| facts.is_inside(step.term))) {
        Often::Once(Once::Ended)
    } else {
        let often = combine(facts.model, &Table::default(), condition, true, &mut 0, &mut |test, holds| {
            of_test(facts, &Table::default(), test, holds, 0)
        });
        if often == Often::Once(Once::Press) { often } else { Often::Always }
    }
}
