//! A weight that passes 1 in a long frame.

use super::rule::{Finder, Rule};
use crate::checker::analysis::{Analysis, Case, Change, Trait};
use crate::checker::arithmetic::Op;
use crate::checker::model::*;
use crate::checker::report::Kind;

pub const RULE: Rule = Rule {
    kind: Kind::Overshoots,
    explanation: "The share that this takes is a rate times dt, which passes 1 in a long enough frame, and then it \
        overshoots. `1 - exp(-rate * dt)` never does.",
    example: "v -= v * 25 * dt;",
    repaired: None,
    finder: Finder::Step(blame),
    mend: None,
};

/// Overshooting only in frames longer than this rate's is not worth a remark.
const LOWEST_RATE: f64 = 5.0;

fn blame(analysis: &Analysis, case: &Case) -> Option<Term> {
    breaks_below(analysis, case).map(|_| case.step.term)
}

/// The frame rate under which a step overshoots, if the code's own constants say.
pub fn breaks_below(analysis: &Analysis, case: &Case) -> Option<f64> {
    if !case.is_each_frame() || case.change != Change::Share || case.effect.order() != 1.0 {
        return None;
    }
    let (mut is_straight, model) = (true, analysis.model);
    model.search(case.step.size(), &mut |term, node| {
        let is_goal = matches!(node, Node::Apply(Op::Subtract, _)) && case.step.adds();
        is_straight &= match node {
            Node::Old(place) => place == case.step.place || !analysis.probes.main(term).has(Trait::Assumed),
            Node::Apply(Op::Exp | Op::Power | Op::Clamp | Op::Min | Op::Max, _) | Node::Unseen(_) => false,
            _ => true,
        };
        !is_goal && !matches!(node, Node::Stored(place, _) if place == case.step.place)
    });
    let rate = (analysis.share_closed(case)? * 6000.0).round() / 100.0;
    (is_straight && rate >= LOWEST_RATE).then_some(rate)
}
