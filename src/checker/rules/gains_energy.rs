//! A spring that is stepped by explicit Euler.

use super::rule::{Fault, Finder, Rule};
use crate::checker::analysis::Analysis;
use crate::checker::arithmetic::Op;
use crate::checker::engines::Clock;
use crate::checker::model::*;
use crate::checker::report::Kind;

pub const RULE: Rule = Rule {
    kind: Kind::GainsEnergy,
    explanation: "Each of these two is stepped with the old value of the other, so the swing grows in every frame, \
        and faster at a lower frame rate. Change the velocity first, and move with the new one.",
    example: "const a = -40 * x;\nx += v * dt;\nv += a * dt;",
    repaired: None,
    finder: Finder::Search(search),
    mend: None,
};

fn search(analysis: &Analysis, faults: &mut Vec<Fault>) {
    let model = analysis.model;
    let history = &analysis.history;
    // The old value of another variable that a step's amount is made from.
    let old_in = |size| {
        let mut found = None;
        model.search(size, &mut |_, node| {
            found = found.or(if let Node::Old(place) = node {
                Some(place).filter(|&it| history.is_state(it))
            } else {
                None
            });
            matches!(node, Node::Apply(Op::Add | Op::Subtract | Op::Multiply | Op::Divide | Op::Negate, _))
        });
        found
    };
    for step in
        history.steps.iter().filter(|step| step.adds() && model.clock(analysis.guard_of(step.term)) == Clock::Frame)
    {
        let Some(other) = old_in(step.size()).filter(|&other| other != step.place) else { continue };
        let is_alone = |place: PlaceId| history.records[place].steps.len() == 1;
        let answers =
            history.steps_of(other).any(|back| back.term < step.term && old_in(back.size()) == Some(step.place));
        if answers && is_alone(other) && is_alone(step.place) && analysis.probes.has_dt(step.size()) {
            faults.push(Fault::at(model, Kind::GainsEnergy, step.term));
        }
    }
}
