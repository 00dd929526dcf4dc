//! dt on something that happens once.

use super::rule::{Fault, Finder, Rule};
use crate::checker::analysis::{Analysis, Case, Change, Often, Once, Subject, Trait};
use crate::checker::engines::Clock;
use crate::checker::model::*;
use crate::checker::repair::Mender;
use crate::checker::report::Kind;
use crate::checker::vocabulary;

pub const RULE: Rule = Rule {
    kind: Kind::DtOnImpulse,
    explanation: "This happens once, and not in every frame, so dt makes it weaker at a higher frame rate. Give the \
        change itself, with no dt.",
    example: "if (input.justPressed()) vy -= 36000 * dt;",
    repaired: Some("if (input.justPressed()) vy -= 600;"),
    finder: Finder::Step(blame),
    mend: Some(mend),
};

fn blame(analysis: &Analysis, case: &Case) -> Option<Term> {
    let Analysis { model, often, .. } = analysis;
    let source = case.source();
    let guard = analysis.guard_of(source);
    if case.change != Change::Amount
        || case.subject == Subject::Timer
        || case.size.has(Trait::Mouse)
        || case.size.has(Trait::Trusted)
        || model.clock(guard) == Clock::Tick
        || case.clock == Clock::Tick
    {
        return None;
    }
    // The engine's own dt is no fault of the author's.
    let is_written = case.size.source != ZERO && model.site(source).operands[0].is_some();
    let is_pressed = case.often == Often::Once(Once::Press) || case.clock == Clock::Input;
    // A press that sets a speed is no impulse on the position that the speed moves.
    let is_steered = often[analysis.guard_of(case.step.term)].lasts()
        && !analysis.model.is_named(case.step.place, vocabulary::is_speed)
        && analysis.probes.at(case.step.size()).iter().any(|it| it.has_dt() && !it.has(Trait::Once));
    let is_given_once = matches!(often[guard], Often::Once(_)) || model.clock(guard) == Clock::Input;
    (is_written && is_pressed && !is_steered && case.effect.order() == 1.0
        || is_given_once && case.effect.order() > 1.5)
        .then_some(source)
}

fn mend(mender: &mut Mender, fault: &Fault) -> Option<()> {
    mender.remove_dt(fault.term)
}
