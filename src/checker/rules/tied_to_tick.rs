//! A constant step on a fixed tick.

use super::rule::{Finder, Rule};
use crate::checker::analysis::{Analysis, Case, Change, Subject};
use crate::checker::engines::Clock;
use crate::checker::model::*;
use crate::checker::report::Kind;

pub const RULE: Rule = Rule {
    kind: Kind::TiedToTick,
    explanation: "This is a constant for each fixed tick. That is the same at every frame rate, but changes if the \
        tick rate ever does.",
    example: "function fixedUpdate() { x += 2; }",
    repaired: None,
    finder: Finder::Step(blame),
    mend: None,
};

fn blame(analysis: &Analysis, case: &Case) -> Option<Term> {
    let is_constant = matches!(case.change, Change::Amount | Change::Share) && case.effect.order() <= 0.0;
    let is_written =
        analysis.model.site(case.step.term).operands[case.step.size_index()].is_some_and(|it| it.literal().is_some());
    (case.clock == Clock::Tick
        && case.often.lasts()
        && is_constant
        && is_written
        && matches!(case.subject, Subject::Motion | Subject::Other))
    .then_some(case.step.term)
}
