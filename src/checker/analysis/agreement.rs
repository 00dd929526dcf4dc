//! A line is read once for each call of its function, and those readings may disagree.
//!
//! In a whole game many calls are followed by a guess, so a lone reading that finds no dt, or that finds an event to
//! happen in every frame, is more often a wrong guess than a fault.

use super::cases::Case;
use super::changes::Change;
use super::facts::Facts;
use super::intent::Subject;
use super::often::Often;
use crate::checker::engines::Clock;
use crate::checker::index::sorted;
use crate::checker::vocabulary;

/// The most cases of one step that are compared with each other.
const MOST_READINGS: usize = 64;

/// Corrects each case that lacks dt, if other readings of its step speak against that.
pub fn reconcile(facts: &Facts, cases: &mut [Case]) {
    let key = |case: &Case| {
        let span = facts.model.site(case.step.term).span;
        [span.file, span.start, span.end]
    };
    let order = sorted((0..cases.len()).collect(), &|&index| key(&cases[index]));
    let mut corrections = Vec::new();
    for same in order.chunk_by(|&one, &other| key(&cases[one]) == key(&cases[other])) {
        let readings = || same.iter().take(MOST_READINGS).map(|&index| &cases[index]);
        for &index in same.iter().filter(|&&index| cases[index].lacks_dt()) {
            let (case, site) = (&cases[index], facts.model.site(cases[index].step.term));
            let is_mixed = readings().any(|it| it.step.term == case.step.term && it.effect.has_dt());
            let is_event = readings().any(|it| !it.is_each_frame() && it.clock != Clock::Unplaced);
            if facts.model.passes[facts.model.guards[site.guard].pass].is_guessed
                && readings().any(|it| it.clock == Clock::Tick || it.often == Often::Ticks)
            {
                corrections.push((index, Often::Ticks));
            } else if is_mixed || site.is_guessed && is_event && !is_steady(facts, case) {
                corrections.push((index, Often::Perhaps));
            }
        }
    }
    corrections.into_iter().for_each(|(index, often)| cases[index].often = often);
}

/// Whether a step makes sense only if it is taken again and again.
fn is_steady(facts: &Facts, case: &Case) -> bool {
    let function = facts.model.site(case.step.term).function.map_or("", |it| facts.project.functions[it].name);
    case.change == Change::Share
        || case.subject == Subject::Timer
        || case.subject == Subject::Motion && vocabulary::runs_each_frame(function)
        || facts.is_by(case.step, vocabulary::is_rate)
}
