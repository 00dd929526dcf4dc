//! Whether a step is meant as part of a motion or as a single event, where its conditions do not settle that.
//!
//! Reading can seldom prove that a condition lasts. The step itself is evidence too: nobody adds a speed just once,
//! and nobody means to add to a score in every frame. So the less sure its [`Grounds`] are, the more a step must
//! look like motion to be taken for it.

use super::changes::Change;
use super::facts::Facts;
use super::grounds::Grounds;
use super::often::{Often, Once};
use super::samples::Trait;
use super::steps::Step;
use crate::checker::arithmetic::Op;
use crate::checker::engines::Signal;
use crate::checker::model::*;
use crate::checker::vocabulary;
use crate::script::tree::Expr;

/// An amount is probed as less than this only if the code multiplies it by some small fraction.
const TINY: f64 = 0.04;
/// A tally that is more calls than this from the engine's callback is the bookkeeping of a list or the like.
const DEEPEST_TALLY: u8 = 3;
/// Kept for a second at 60 fps, a factor outside this range multiplies by over 100, or leaves nothing.
const GENTLE_FACTORS: std::ops::Range<f64> = 0.6..1.08;

/// What a variable is for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Subject {
    /// A position, a speed, a colour or the like.
    Motion,
    /// It counts, and is named as a time.
    Timer,
    /// A score, a number of lives or the like.
    Tally,
    /// It counts frames in order to measure their rate.
    Meter,
    /// Its name says nothing.
    Other,
}

/// What a step looks like by itself.
#[derive(Clone, Copy, PartialEq)]
enum Look {
    Gradual,
    /// It moves something, by an amount that says nothing.
    Moving,
    Unclear,
    Sudden,
}

pub fn subject(facts: &Facts, step: &Step) -> Subject {
    let Facts { model, history, probes, .. } = *facts;
    let (name, record) = (model.places[model.whole(step.place)].name, &history.records[step.place]);
    let is_timed = |&reset: &Term| {
        let condition = model.guards[model.site(reset).guard].condition;
        model.formulas[condition].is_timed && !history.mentions(model, condition, step.place)
    };
    let counts = step.adds() && probes.main(step.size()).known() == Some(1.0);
    let measures = model.site(step.term).purpose == Purpose::Meter;
    if vocabulary::is_motion(name) {
        Subject::Motion
    } else if counts && (measures || !record.is_tested && record.resets.iter().any(is_timed))
        || vocabulary::is_frame_rate(name)
    {
        Subject::Meter
    } else if vocabulary::is_timer(name) {
        Subject::Timer
    } else if vocabulary::is_tally(name) {
        Subject::Tally
    } else if model.whole(step.place) != step.place {
        Subject::Motion
    } else {
        Subject::Other
    }
}

/// How often a step is meant to happen, if its conditions say `often`, which lasts.
pub fn meant(
    facts: &Facts,
    step: &Step,
    change: Change,
    subject: Subject,
    (often, grounds): (Often, Grounds),
) -> Often {
    const EVENT: Often = Often::Once(Once::Ended);
    let is_push_out = step.adds() && facts.is_by(step, vocabulary::is_overlap) && !facts.probes.has_dt(step.size());
    if is_push_out
        || is_difference(facts, step)
        || is_correction(facts, step)
        || is_jump(facts, step)
        || is_wrap(facts, step)
        || is_snap(facts, step)
        || is_deadline(facts, step)
        || change == Change::Amount && is_mouse_look(facts, step)
        || subject == Subject::Tally
            && !facts.is_by(step, vocabulary::is_rate)
            && matches!(facts.model.node(facts.model.bare(step.size())), Node::Apply(Op::Select, _))
        || subject != Subject::Motion && often != Often::Throttled && is_count_when_due(facts, step)
    {
        return EVENT;
    }
    let (look, drains) = (look(facts, step, change, subject), vocabulary::drains(facts.model.places[step.place].name));
    let is_driven = facts.probes.has_dt(step.size()) || step.adds() && facts.is_by_speed(step);
    if look == Look::Sudden && subject == Subject::Tally && facts.model.site(step.term).calls_deep > DEEPEST_TALLY {
        return EVENT;
    } else if let Some(often) = in_helper(facts, step, look, drains).filter(|_| often != Often::Held) {
        return often;
    } else if often == Often::Always {
        return often;
    } else if often == Often::Perhaps {
        // An unseen call may end the condition.
        return match look {
            Look::Gradual
                if subject != Subject::Timer
                    && (is_driven || subject == Subject::Motion && step.adds() || grounds < Grounds::Circumstance) =>
            {
                Often::Lasting
            }
            Look::Sudden if !drains => EVENT,
            _ => Often::Perhaps,
        };
    }
    let is_held = often == Often::Held;
    // Its function is named for an event, which outweighs the look of any step but a move at some speed.
    let is_handled = facts.model.site(step.term).purpose == Purpose::Event && !is_driven && subject != Subject::Timer;
    // An update that counts up to a mark is counting its own calls.
    let counts_up =
        step.op == Some(Op::Add) && facts.probes.main(step.size()).known() == Some(1.0) && is_bounded(facts, step);
    let site = facts.model.site(step.term);
    match (look, grounds) {
        (Look::Sudden, Grounds::Plain) if counts_up && !is_held && site.calls_deep == 1 => often,
        (_, Grounds::Circumstance) if is_handled && is_held => Often::Perhaps,
        (_, Grounds::Circumstance) if is_handled && !drains => EVENT,
        (Look::Gradual | Look::Moving, Grounds::State) if is_handled && !is_held => Often::Perhaps,
        (_, Grounds::Certain)
        | (Look::Gradual, _)
        | (Look::Moving, Grounds::Plain | Grounds::State)
        | (Look::Unclear, Grounds::Plain) => often,
        (Look::Sudden, Grounds::Plain) if drains || subject == Subject::Motion => often,
        (Look::Sudden, Grounds::State) if is_held && drains => often,
        (Look::Unclear | Look::Sudden, Grounds::Circumstance) if !is_bounded(facts, step) => EVENT,
        // A count of frames is set back somewhere, and a tally need not be.
        (Look::Sudden, _) if !drains && facts.history.records[step.place].resets.is_empty() => EVENT,
        _ => Often::Perhaps,
    }
}

/// What to make of a step that does not look like motion, in a function that is no update. Most such steps are geometry
/// or bookkeeping, on values that reading has not seen to be made afresh.
fn in_helper(facts: &Facts, step: &Step, look: Look, drains: bool) -> Option<Often> {
    let Facts { model, history, .. } = *facts;
    let is_only_move = vocabulary::is_motion(model.places[model.whole(step.place)].name)
        && history.records[step.place].steps.len() <= 2;
    match look {
        _ if !facts.is_in_helper(step) => None,
        Look::Sudden if !drains => Some(Often::Once(Once::Ended)),
        Look::Unclear | Look::Moving if !is_only_move && history.records[step.place].resets.is_empty() => {
            Some(Often::Perhaps)
        }
        _ => None,
    }
}

/// Whether a constant is added to a time that started as a reading of the clock, as a frame limiter does.
fn is_deadline(facts: &Facts, step: &Step) -> bool {
    let start = facts.history.start(facts.model, step.place);
    step.adds()
        && start.is_some_and(|it| facts.probes.main(it).has(Trait::Clock))
        && !facts.probes.has_dt(step.size())
        && vocabulary::is_timer(facts.model.places[step.place].name)
}

/// Whether a view is turned by what is named as the mouse's movement, and by no key or stick.
fn is_mouse_look(facts: &Facts, step: &Step) -> bool {
    let (model, mut is_held) = (facts.model, false);
    model.search_values(step.size(), &mut |_, node| {
        is_held |= node == Node::Input(Signal::Held);
        true
    });
    vocabulary::is_turn(model.places[model.whole(step.place)].name)
        && facts.is_by(step, vocabulary::is_mouse_look)
        && !is_held
        && !facts.probes.has_dt(step.size())
}

/// Whether a step counts by one when some time has come, as an animation goes on to its next picture.
fn is_count_when_due(facts: &Facts, step: &Step) -> bool {
    let Facts { model, history, probes, guard, .. } = *facts;
    let (mut test, mut holds) = (model.guards[guard].condition, true);
    while let Node::Apply(Op::Not, [inner, ..]) = model.node(test) {
        (test, holds) = (inner, !holds);
    }
    let Node::Apply(Op::Less | Op::AtMost, sides) = model.node(test) else { return false };
    let greater = sides[usize::from(holds)];
    let gathers = |place: PlaceId| {
        history.steps_of(place).any(|it| {
            it.op == Some(Op::Add)
                && probes.has_dt(it.size())
                && model.whole(place) == place
                && vocabulary::is_timer(model.places[place].name)
        })
    };
    let is_due = sides[usize::from(!holds)] != ZERO
        && (model.formulas[greater].is_timed && probes.main(greater).has(Trait::Clock)
            || history.carried[greater].places().any(gathers));
    step.adds() && probes.main(step.size()).known() == Some(1.0) && is_due
}

/// Whether a step counts the frames for which two things have touched, up to a mark at which it starts again.
pub fn times_contact(facts: &Facts, step: &Step, subject: Subject) -> bool {
    let (record, name) = (&facts.history.records[step.place], facts.model.places[step.place].name);
    let counts = step.adds() && facts.probes.main(step.size()).known() == Some(1.0);
    subject == Subject::Timer
        && counts
        && !vocabulary::is_tally(name)
        && is_bounded(facts, step)
        && !record.resets.is_empty()
}

fn look(facts: &Facts, step: &Step, change: Change, subject: Subject) -> Look {
    let size = facts.probes.main(step.size());
    let known = size.known().map(f64::abs);
    let is_impulse = |call: &Expr| call.has(&|it| vocabulary::is_impulse(it.last_name()));
    if size.has_dt() || matches!(step.op, Some(Op::Lerp | Op::Toward)) {
        Look::Gradual
    } else if step.scales() {
        match known.map(|it| if step.op == Some(Op::Divide) { it.recip() } else { it }) {
            Some(factor) if GENTLE_FACTORS.contains(&factor) => Look::Gradual,
            Some(factor) if factor > 1.0 => Look::Sudden,
            None if facts.is_by(step, vocabulary::is_rate) => Look::Gradual,
            _ if subject == Subject::Motion => Look::Moving,
            _ => Look::Unclear,
        }
    } else if facts.model.site(step.term).call.is_some_and(is_impulse) {
        Look::Sudden
    } else if facts.is_by(step, vocabulary::is_rate)
        || change == Change::Share
        || size.values[0].abs() < if known.is_some() { 1.0 } else { TINY }
    {
        Look::Gradual
    } else {
        let has_flow = || facts.history.steps_of(step.place).any(|other| facts.probes.has_dt(other.size()));
        match subject {
            Subject::Motion | Subject::Timer if known.is_some() => Look::Gradual,
            Subject::Motion | Subject::Timer => Look::Moving,
            Subject::Other | Subject::Meter if has_flow() => Look::Moving,
            Subject::Other | Subject::Meter if known == Some(1.0) => Look::Unclear,
            Subject::Other | Subject::Meter => Look::Moving,
            Subject::Tally => Look::Sudden,
        }
    }
}

/// Whether the nearest condition tests the very variable that is stepped, as that of a count towards a goal does.
fn is_bounded(facts: &Facts, step: &Step) -> bool {
    facts.history.mentions(facts.model, facts.model.guards[facts.guard].condition, step.place)
}

/// Whether what is added is only the change in something since the last time.
fn is_difference(facts: &Facts, step: &Step) -> bool {
    let is_named = facts.is_by(step, vocabulary::is_previous) && !facts.is_by_speed(step);
    step.adds() && !facts.probes.has_dt(step.size()) && (is_named || replaces_last(facts, step))
}

/// Whether a step swaps the last frame's offset for a new one: `x -= applied; x += shift; applied = shift`.
fn replaces_last(facts: &Facts, step: &Step) -> bool {
    let Facts { model, history, .. } = *facts;
    let keeps = |copy: Term, value: Term| {
        let Node::Old(place) = model.node(copy) else { return false };
        !history.is_state(place) && history.records[place].resets.iter().any(|&it| model.bare(it) == model.bare(value))
    };
    let is_undoing = |other: &Step| {
        other.adds() && other.op != step.op && (keeps(step.size(), other.size()) || keeps(other.size(), step.size()))
    };
    history.steps_of(step.place).any(is_undoing)
}

/// Whether a step brings its variable back into range: by a whole turn, or in a function that is named for that.
fn is_wrap(facts: &Facts, step: &Step) -> bool {
    let size = facts.probes.main(step.size());
    let is_turn = size.known().is_some_and(|it| it.abs() == 360.0 || (it.abs() - std::f64::consts::TAU).abs() < 0.01);
    let is_named = facts.model.site(step.term).purpose == Purpose::Bound && !facts.is_by(step, vocabulary::is_rate);
    step.adds() && !size.has_dt() && (is_turn || is_named && is_bounded(facts, step))
}

/// Whether a step takes back just the excess that its condition found: `if (a > b) x -= a - b`.
fn is_correction(facts: &Facts, step: &Step) -> bool {
    let model = facts.model;
    let Node::Apply(Op::Subtract, [a, b, _]) = model.node(model.bare(step.size())) else { return false };
    let mut is_tested = false;
    model.search(model.guards[facts.guard].condition, &mut |_, node| {
        is_tested |= matches!(node, Node::Apply(Op::Less | Op::AtMost, sides) if sides[..2].contains(&a) && sides[..2].contains(&b));
        matches!(node, Node::Apply(Op::And | Op::Not, _))
    });
    step.adds() && is_tested
}

/// Whether a position is moved by the whole gap between two others, which closes that gap at once.
fn is_snap(facts: &Facts, step: &Step) -> bool {
    let model = facts.model;
    let Node::Apply(Op::Subtract, sides) = model.node(model.bare(step.size())) else { return false };
    let is_point = |&side: &Term| matches!(model.node(model.bare(side)), Node::Old(_) | Node::Unseen(_));
    step.adds()
        && vocabulary::is_position(model.places[model.whole(step.place)].name)
        && sides[..2].iter().all(is_point)
        && !facts.is_by(step, vocabulary::is_rate)
}

/// Whether a step is a jump from the ground, which leaves the ground.
fn is_jump(facts: &Facts, step: &Step) -> bool {
    let Facts { model, history, probes, guard, .. } = *facts;
    let is_grounded = |guard: GuardId| {
        let tested = history.places_in(model, model.guards[guard].condition);
        tested.iter().any(|&it| vocabulary::is_ground(model.places[it].name))
    };
    step.adds()
        && !probes.has_dt(step.size())
        && facts.is_by(step, vocabulary::is_impulse)
        && !facts.is_by(step, vocabulary::is_gravity)
        && model.enclosing(guard).take(3).any(is_grounded)
}
