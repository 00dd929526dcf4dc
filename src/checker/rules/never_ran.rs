//! A change with no dt, of which reading cannot tell how often it happens.

use super::rule::{Finder, Rule};
use crate::checker::analysis::{Analysis, Case, Change, Often};
use crate::checker::model::*;
use crate::checker::report::Kind;

pub const RULE: Rule = Rule {
    kind: Kind::NeverRan,
    explanation: "This has no dt, which is a fault if it happens in frame after frame. Whether it does rests on code \
        that is not in sight.",
    example: "if (cannon.isLoaded()) {\n  x -= recoil;\n  cannon.discharge();\n}",
    repaired: None,
    finder: Finder::Step(blame),
    mend: None,
};

fn blame(_: &Analysis, case: &Case) -> Option<Term> {
    let is_step = matches!(case.change, Change::Amount | Change::Share);
    (case.lacks_dt() && is_step && case.often == Often::Perhaps).then_some(case.step.term)
}
