//! A speed that is multiplied by dt, and then again.

use super::rule::{Fault, Finder, Rule};
use crate::checker::analysis::{Analysis, Case, Often, Trait};
use crate::checker::arithmetic::Op;
use crate::checker::engines::Clock;
use crate::checker::model::*;
use crate::checker::repair::Mender;
use crate::checker::report::Kind;

pub const RULE: Rule = Rule {
    kind: Kind::DtTwice,
    explanation: "This is multiplied by dt here and again where it is used, so it is slower at a higher frame rate. \
        A speed is for a whole second, and takes no dt until it moves something.",
    example: "step = speed * dt;\nx += step * dt;",
    repaired: Some("step = speed / 60;\nx += step * dt;"),
    finder: Finder::Both(blame, search),
    mend: Some(mend),
};

fn blame(analysis: &Analysis, case: &Case) -> Option<Term> {
    let Analysis { model, history, probes, .. } = analysis;
    let (place, guard) = (case.step.place, analysis.guard_of(case.step.term));
    // ½·a·dt² is right beside v·dt, when a is what changes v.
    let is_correction = || {
        history.steps_of(place).filter(|other| other.adds() && analysis.guard_of(other.term) == guard).any(|other| {
            let speeds = history.places_in(model, other.size());
            probes.main(other.size()).order() == 1.0
                && !speeds.contains(&place)
                && speeds.iter().any(|&it| history.is_state(it))
        })
    };
    let is_sum = matches!(model.node(case.step.size()), Node::Apply(Op::Add | Op::Subtract, _))
        && probes.at(case.step.size()).iter().any(|it| it.order() == 1.0);
    let is_twice = !is_sum
        && case.is_each_frame()
        && case.effect.order() > 1.5
        && !case.size.has(Trait::Trusted)
        && !is_correction();
    // A fixed step that uses the frame's dt takes more steps in a longer frame, and longer ones too.
    let is_in_tick = case.often == Often::Ticks
        && case.clock == Clock::Frame
        && case.size.source != ZERO
        && case.effect.order() == 1.0
        && !case.size.has(Trait::Rounded)
        && !case.size.has(Trait::Trusted)
        && !probes.is_bank[place];
    let source = case.source();
    ((is_twice || is_in_tick) && model.clock(analysis.guard_of(source)) != Clock::Tick).then_some(source)
}

/// Speeds that have dt in them and are handed to an engine, which multiplies by dt itself.
fn search(analysis: &Analysis, faults: &mut Vec<Fault>) {
    let model = analysis.model;
    let in_frame = analysis.rates_with_dt().filter(|&term| model.clock(analysis.guard_of(term)) != Clock::Tick);
    faults.extend(in_frame.map(|term| Fault::at(model, Kind::DtTwice, term)));
}

fn mend(mender: &mut Mender, fault: &Fault) -> Option<()> {
    mender.remove_dt(fault.term)
}
