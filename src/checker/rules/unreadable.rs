//! Code that is not in sight, or could not be parsed, and may be doing the moving.

use super::rule::{Fault, Finder, Rule};
use crate::checker::analysis::{Analysis, Case, Change, Subject, Trait};
use crate::checker::engines::Clock;
use crate::checker::model::*;
use crate::checker::report::Kind;
use crate::checker::vocabulary;

pub const RULE: Rule = Rule {
    kind: Kind::Unreadable,
    explanation: "This may change something that moves, and what it does is not in sight or could not be read.",
    example: "v = applyFriction(v);",
    repaired: None,
    finder: Finder::Both(blame, search),
    mend: None,
};

fn blame(analysis: &Analysis, case: &Case) -> Option<Term> {
    let names = analysis.history.places_in(analysis.model, case.step.size());
    let is_speed = names.iter().any(|&place| analysis.model.is_named(place, vocabulary::is_speed));
    // What has just had its step is only being wrapped or bounded.
    let before = case.step.operands[case.step.from];
    let is_stepped = analysis.model.formulas[before].is_timed && matches!(analysis.model.node(before), Node::Apply(..));
    let is_part_of_result = |place| {
        analysis.model.path(place).any(|it| analysis.model.places[it].kind == PlaceKind::Result)
            && !analysis.model.is_named(place, vocabulary::is_rate)
    };
    let is_answer = matches!(analysis.model.node(analysis.model.bare(case.step.size())), Node::Old(place) if is_part_of_result(place) && analysis.history.records[place].resets.is_empty());
    let is_unseen = case.change == Change::Unseen && case.subject == Subject::Motion && !is_stepped
        || is_answer && case.change == Change::Amount
        || case.size.has(Trait::Unseen) && (case.step.scales() || case.change == Change::Amount && !is_speed);
    (case.lacks_dt() && is_unseen).then_some(case.step.term)
}

fn search(analysis: &Analysis, faults: &mut Vec<Fault>) {
    let model = analysis.model;
    let mut has_moving_part = model.places.each_with(false);
    analysis
        .history
        .steps
        .iter()
        .flat_map(|step| model.path(step.place))
        .for_each(|place| has_moving_part[place] = true);
    for &(action, index) in &model.actions {
        let site = &model.sites[index];
        let is_each_frame = model.clock(site.guard) == Clock::Frame && analysis.often[site.guard].lasts();
        let matters = match action {
            Action::Unreadable => {
                let text = analysis.project.text(site.span);
                // Wherever it stands, it may hold a function for the frame.
                (model.clock(site.guard).repeats() || text.contains("function")) && may_write(text)
            }
            Action::Calls { given, exposed: Some(_), .. } => is_each_frame && analysis.probes.has_dt(given),
            Action::Calls { object, given, .. } => {
                let has_amount = site.call.is_some_and(|call| {
                    call.arguments().iter().any(|it| it.literal().is_some_and(|number| number != 0.0))
                });
                let moves = site.call.is_some_and(|call| vocabulary::is_manoeuvre(call.last_name()));
                is_each_frame && moves && has_amount && has_moving_part[object] && !analysis.probes.has_dt(given)
            }
            _ => false,
        };
        if matters {
            faults.push(Fault::on(Kind::Unreadable, site));
        }
    }
}

/// Whether text that could not be parsed has an assignment with arithmetic in it.
fn may_write(text: &str) -> bool {
    let is_markup = text.contains("/>") || text.contains("</");
    text.contains("++")
        || text.contains("+=")
        || !is_markup && text.contains('=') && text.contains(['+', '-', '*', '/'])
}
