//! A line is read once for each call of its function, and those readings may disagree.
//!
//! In a whole game many calls are followed by a guess, so a lone reading that finds no dt, or that finds an event to
//! happen in every frame, is more often a wrong guess than a fault.

use super::cases::Case;
use super::changes::Change;
use super::facts::Facts;
use super::intent::Subject;
use super::often::{Often, Once};
use crate::checker::engines::Clock;
use crate::checker::index::sorted;
use crate::checker::table::Table;
use crate::checker::vocabulary;
use crate::script::tree::Expr;

/// The most cases of one step that are compared with each other.
const MOST_READINGS: usize = 64;

/// Corrects each case that other readings of its step speak against.
pub fn reconcile(facts: &Facts, often: &Table<Often>, cases: &mut [Case]) {
    let key = |case: &Case| {
        let span = facts.model.site(case.step.term).span;
        [span.file(), span.start(), span.end()]
    };
    let order = sorted((0..cases.len()).collect(), &|&index| key(&cases[index]));
    let mut corrections = Vec::new();
    for same in order.chunk_by(|&one, &other| key(&cases[one]) == key(&cases[other])) {
        let readings: Vec<&Case> = same.iter().take(MOST_READINGS).map(|&index| &cases[index]).collect();
        corrections.extend(
            same.iter().filter_map(|&index| Some((index, correction(facts, often, &cases[index], &readings)?))),
        );
    }
    corrections.into_iter().for_each(|(index, often)| cases[index].often = often);
}

/// How often `case` is taken to happen, if the `readings` of its step make that other than it seems.
fn correction(facts: &Facts, often: &Table<Often>, case: &Case, readings: &[&Case]) -> Option<Often> {
    const EVENT: Often = Often::Once(Once::Ended);
    let (model, site) = (facts.model, facts.model.site(case.step.term));
    let any = |test: &dyn Fn(&Case) -> bool| readings.iter().any(|it| test(it));
    if case.often == Often::Once(Once::Press) {
        // A press may also call the update, which makes no impulse of its steps.
        let is_update = any(&|it| it.is_each_frame() && it.effect.has_dt());
        return (is_update && !any(&|it| it.step.term == case.step.term && it.is_each_frame())).then_some(EVENT);
    } else if !case.lacks_dt() {
        return None;
    }
    let name = |case: &Case| model.places[case.step.place].name;
    let is_mixed = any(&|it| it.step.term == case.step.term && it.effect.has_dt());
    let is_event = any(&|it| !it.is_each_frame() && it.clock != Clock::Unplaced);
    let ends = || any(&|it| ends_itself(facts, often, it)) && !facts.is_by_speed(case.step);
    let has_lost_dt = || is_misread(facts, case) && any(&|it| it.effect.has_dt() && name(it) == name(case));
    if model.passes[model.guards[site.guard].pass].is_guessed
        && any(&|it| it.clock == Clock::Tick || it.often == Often::Ticks)
    {
        Some(Often::Ticks)
    } else if ends() || !is_mixed && has_lost_dt() {
        Some(EVENT)
    } else {
        (is_mixed || site.is_guessed && is_event && !is_steady(facts, case)).then_some(Often::Perhaps)
    }
}

/// Whether a step was seen to end a condition in its own function. It then does so whoever calls that.
fn ends_itself(facts: &Facts, often: &Table<Often>, case: &Case) -> bool {
    let (model, site) = (facts.model, facts.model.site(case.step.term));
    let first = model.enclosing(site.guard).take_while(|&it| !often[it].lasts()).last();
    first.is_some_and(|it| {
        often[it] == Often::Once(Once::Ended) && model.site(model.guards[it].condition).function == site.function
    })
}

/// Whether one reading of a step could lack a dt that another has only by a mistake. Either the step is in an `update`,
/// which so many classes have that a call may reach the wrong one, or no call has a say in its amount.
fn is_misread(facts: &Facts, case: &Case) -> bool {
    let site = facts.model.site(case.step.term);
    let takes_nothing = site.function.is_some_and(|it| facts.project.functions[it].parameters.is_empty());
    let is_of_fields = site.operands[case.step.size_index()].is_some_and(|amount| amount.has(&Expr::is_this));
    case.change != Change::Rounding
        && (takes_nothing || is_of_fields || site.is_guessed && vocabulary::is_update(facts.function_of(case.step)))
}

/// Whether a step makes sense only if it is taken again and again.
fn is_steady(facts: &Facts, case: &Case) -> bool {
    let (site, function) = (facts.model.site(case.step.term), facts.function_of(case.step));
    case.change == Change::Share
        || case.subject == Subject::Timer
        || case.subject == Subject::Motion && vocabulary::runs_each_frame(function)
        || case.change == Change::Amount && site.guard == site.update_guard && function.eq_ignore_ascii_case("update")
        || facts.is_by(case.step, vocabulary::is_rate)
}
