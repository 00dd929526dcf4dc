//! Frames counted as if they were time.

use super::rule::{Fault, Finder, Rule};
use crate::checker::analysis::{Analysis, Case, Change, Often, Subject};
use crate::checker::engines::Clock;
use crate::checker::model::*;
use crate::checker::repair::Mender;
use crate::checker::report::Kind;
use crate::checker::arithmetic::Op;

pub const RULE: Rule = Rule {
    kind: Kind::CountsFrames,
    explanation: "This counts frames and uses the count as time, so it runs faster at a higher frame rate. Count \
        seconds.",
    example: "frames += 1;\nif (frames >= 45) frames = 0;",
    repaired: Some("frames += 60 * dt;\nif (frames >= 45) frames = 0;"),
    finder: Finder::Both(blame, search),
    mend: Some(mend),
};

fn blame(analysis: &Analysis, case: &Case) -> Option<Term> {
    let is_time = case.subject == Subject::Timer || case.subject != Subject::Motion && analysis.history.records[case.step.place].is_tested;
    let counts = is_time && case.step.adds() && case.size.known().is_some_and(|size| size.abs() == 1.0);
    let blinks = case.change == Change::Reversal
        && case.is_each_frame()
        && matches!(case.often, Often::Always | Often::Held)
        && case.step.op == Some(Op::Not);
    (blinks || case.lacks_dt() && case.change == Change::Amount && counts)
        .then_some(case.step.term)
}

/// The engine's own count of frames, a list that is kept a number of frames long, and text that is typed out.
fn search(analysis: &Analysis, faults: &mut Vec<Fault>) {
    let model = analysis.model;
    let is_each_frame =
        |guard| matches!(model.clock(guard), Clock::Frame | Clock::PerhapsFrame) && analysis.often[guard].lasts();
    for (term, formula) in model.formulas.iter().enumerate() {
        let Node::Apply(Op::Remainder | Op::Modulo | Op::Multiply | Op::Divide, operands) = formula.node else {
            continue;
        };
        if operands.iter().any(|&it| model.node(it) == Node::FrameCount) && is_each_frame(analysis.guard_of(term)) {
            faults.push(Fault::at(model, Kind::CountsFrames, term));
        }
    }
    let mut grows = vec![false; model.places.len()];
    for &(action, site) in &model.actions {
        let guard = model.sites[site].guard;
        match action {
            Action::Appends(list) => grows[list] |= is_each_frame(guard) && analysis.often[guard] == Often::Always,
            // A coroutine types out a letter a frame.
            Action::AppendsText if model.passes[model.guards[guard].pass].is_passing && is_each_frame(guard) && analysis.often[guard] == Often::Always => {
                faults.push(Fault::on(Kind::CountsFrames, &model.sites[site]));
            }
            Action::Drops(list)
                if grows[list]
                    && analysis
                        .history
                        .places_in(model, model.guards[guard].condition)
                        .iter()
                        .any(|&it| it == list || model.places[it].parent == list) =>
            {
                faults.push(Fault::on(Kind::CountsFrames, &model.sites[site]));
            }
            _ => {}
        }
    }
}

fn mend(mender: &mut Mender, fault: &Fault) -> Option<()> {
    mender.scale(&fault.step?)
}
