//! A share that is kept, or a share of a gap that is closed, in every frame.

use super::rule::{Fault, Finder, Rule};
use crate::checker::analysis::{Analysis, Case, Change};
use crate::checker::model::*;
use crate::checker::repair::Mender;
use crate::checker::report::Kind;

pub const RULE: Rule = Rule {
    kind: Kind::Share,
    explanation: "The same share is taken in every frame, however short, so more frames take more. A share takes dt \
        in its exponent.",
    example: "v *= 0.9;",
    repaired: Some("v *= Math.pow(0.9, 60 * dt);"),
    finder: Finder::Step(blame),
    mend: Some(mend),
};

fn blame(_: &Analysis, case: &Case) -> Option<Term> {
    (case.lacks_dt() && case.change == Change::Share).then_some(case.step.term)
}

fn mend(mender: &mut Mender, fault: &Fault) -> Option<()> {
    mender.compound(&fault.step?)
}
