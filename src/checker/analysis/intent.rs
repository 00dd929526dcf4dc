//! Whether a step is meant as part of a motion or as a single event, where its conditions do not settle that.
//!
//! Reading can seldom prove that a condition lasts. The step itself is evidence too: nobody adds a speed just once,
//! and nobody means to add to a score in every frame. So the less sure its [`Grounds`] are, the more a step must
//! look like motion to be taken for it.

use super::changes::Change;
use super::facts::Facts;
use super::grounds::Grounds;
use super::holdings::siblings;
use super::idioms::{is_bounded, is_chosen, is_count_when_due, is_idiom, is_mouse_look, is_overdue};
use super::often::{Often, Once};
use super::steps::Step;
use crate::checker::arithmetic::Op;
use crate::checker::model::*;
use crate::checker::vocabulary;
use crate::script::tree::{Expr, Form};

/// An amount is probed as less than this only if the code multiplies it by some small fraction.
const TINY: f64 = 0.04;
/// At 60 fps, a step of this much in each frame crosses a screen in a second or two.
const LEAST_LEAP: f64 = 16.0;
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
    let counts = step.adds() && probes.is_one(step.size());
    let site = model.site(step.term);
    let measures = site.purpose == Purpose::Meter
        || counts && site.function.is_some_and(|it| vocabulary::is_meter(facts.project.owner(it)));
    if vocabulary::is_motion(name) {
        Subject::Motion
    } else if counts && (measures || !record.is_tested && record.resets.iter().any(is_timed))
        || vocabulary::is_frame_rate(name)
        || step.adds() && is_rate_of_frames(facts, step)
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

/// Whether the amount is one over dt, of which a sum is taken only to find the mean frame rate.
fn is_rate_of_frames(facts: &Facts, step: &Step) -> bool {
    matches!(facts.model.node(step.size()), Node::Apply(Op::Divide, [_, dt, _]) if facts.probes.main(dt).unit().is_some())
        && !facts.is_by(step, vocabulary::is_rate)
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
    let is_count = subject != Subject::Motion && often != Often::Throttled && is_count_when_due(facts, step);
    let is_winnings = subject == Subject::Tally && is_chosen(facts, step);
    if is_idiom(facts, step) || is_count || is_winnings || change == Change::Amount && is_mouse_look(facts, step) {
        return EVENT;
    }
    let (look, drains) = (look(facts, step, change, subject), vocabulary::drains(facts.model.places[step.place].name));
    let is_in_callback = facts.model.site(step.term).calls_deep == 1;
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
            Look::Sudden if grounds <= Grounds::State && is_bounded(facts, step) && is_in_callback => Often::Lasting,
            _ => Often::Perhaps,
        };
    }
    let is_held = often == Often::Held;
    // Its function is named for an event, which outweighs the look of any step but a move at some speed.
    let is_handled = facts.model.site(step.term).purpose == Purpose::Event && !is_driven && subject != Subject::Timer;
    // An update that counts to a mark is counting its own calls.
    let counts_calls = step.adds() && facts.probes.is_one(step.size()) && is_bounded(facts, step);
    match (look, grounds) {
        (Look::Sudden, Grounds::Plain) if counts_calls && !is_held && is_in_callback => often,
        (Look::Sudden | Look::Unclear, Grounds::State) if is_in_callback && is_overdue(facts) => often,
        (Look::Sudden, Grounds::State) if is_in_callback && drains && is_bounded(facts, step) => often,
        (Look::Sudden | Look::Unclear, _) if is_in_play(facts, step) || drains && facts.is_only_deed() => often,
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

/// Whether the engine's own callback takes a step under no condition but that the game is being played.
fn is_in_play(facts: &Facts, step: &Step) -> bool {
    facts.model.site(step.term).calls_deep == 1 && holds_in_play(facts, facts.model.guards[facts.guard].holds, 0)
}

fn holds_in_play(facts: &Facts, holds: Term, depth: usize) -> bool {
    let model = facts.model;
    let (flag, value) = match model.node(holds) {
        Node::Apply(Op::And, [a, b, _]) => {
            return depth < 4 && [a, b].iter().all(|&it| holds_in_play(facts, it, depth + 1));
        }
        Node::Apply(Op::Not, [inner, ..]) => (inner, false),
        Node::Apply(Op::Equal, [flag, value @ (ZERO | ONE), _]) => (flag, value == ONE),
        Node::Apply(Op::Equal, [_, state, _]) => (state, true),
        Node::Old(_) => (holds, true),
        _ => return false,
    };
    let is_play = |only: PlaceId| vocabulary::means_play(model.places[only].name, value);
    matches!(facts.history.places_in(model, flag)[..], [only] if is_play(only))
}

/// Whether a step goes on for as long as two things touch: it makes for a goal at some speed, counts those frames up to a
/// mark, or drains something and does nothing to part them.
pub fn outlasts_contact(facts: &Facts, often: &Table<Often>, step: &Step, subject: Subject) -> bool {
    let (record, name) = (&facts.history.records[step.place], facts.model.places[step.place].name);
    let counts = step.adds() && facts.probes.is_one(step.size());
    let mut removes = false;
    facts.model.search(facts.model.guards[facts.guard].holds, &mut |term, _| {
        removes |= facts
            .model
            .site(term)
            .call
            .is_some_and(|it| it.arguments().iter().take(8).any(|it| matches!(it.form, Form::Bool(true))));
        true
    });
    let mut touching = facts.model.enclosing(facts.guard).take_while(|&it| !often[it].lasts());
    matches!(step.op, Some(Op::Lerp | Op::Toward)) && subject == Subject::Motion && facts.is_by_speed(step)
        || vocabulary::drains(name)
            && facts.is_only_deed()
            && touching.all(|it| facts.history.deeds[it] == 1)
            && !removes
        || subject == Subject::Timer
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
        let flows = |place| facts.history.steps_of(place).any(|other| facts.probes.has_dt(other.size()));
        // What moves by dt along one axis is not also moved this far along another in each frame.
        let is_leap = known.is_some_and(|it| it >= LEAST_LEAP)
            && vocabulary::is_position(facts.model.places[facts.model.whole(step.place)].name)
            && !flows(step.place)
            && siblings(facts.model, step.place).any(flows);
        match subject {
            _ if is_leap => Look::Sudden,
            Subject::Motion | Subject::Timer if known.is_some() => Look::Gradual,
            Subject::Motion | Subject::Timer => Look::Moving,
            Subject::Other | Subject::Meter if flows(step.place) => Look::Moving,
            Subject::Other | Subject::Meter if known == Some(1.0) => Look::Unclear,
            Subject::Other | Subject::Meter => Look::Moving,
            Subject::Tally => Look::Sudden,
        }
    }
}
