//! A force that is added in every frame, in an engine that gathers forces until its next fixed step.

use super::rule::{Finder, Rule};
use crate::checker::analysis::{Analysis, Case};
use crate::checker::engines::{Meaning, Times};
use crate::checker::model::*;
use crate::checker::report::Kind;

pub const RULE: Rule = Rule {
    kind: Kind::ForceAFrame,
    explanation: "The engine adds up forces until its next fixed step, so more frames push harder. Move this to the \
        fixed update: `FixedUpdate` in Unity, or `_physics_process` in Godot. It needs no dt there.",
    example: "void Update() { body.AddForce(thrust); }",
    repaired: None,
    finder: Finder::Step(blame),
    mend: None,
};

fn blame(analysis: &Analysis, case: &Case) -> Option<Term> {
    let meaning = analysis.project.knowledge.meaning_of(analysis.model.site(case.step.term).call?);
    (case.lacks_dt() && matches!(meaning, Some(Meaning::Moves(_, _, Times::Tick)))).then_some(case.step.term)
}
