//! Frames counted as if they were time.

use super::rule::{Fault, Finder, Rule};
use crate::checker::analysis::{Analysis, Case, Change, Grounds, Often, Step, Subject};
use crate::checker::arithmetic::Op;
use crate::checker::engines::Clock;
use crate::checker::model::*;
use crate::checker::repair::Mender;
use crate::checker::report::Kind;
use crate::checker::vocabulary;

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
    let is_time = case.subject == Subject::Timer
        || case.subject != Subject::Motion && analysis.history.records[case.step.place].is_tested;
    let counts = is_time && case.step.adds() && case.size.known().is_some_and(|size| size.abs() == 1.0);
    let blinks = case.change == Change::Reversal
        && case.is_each_frame()
        && matches!(case.often, Often::Always | Often::Held)
        && case.step.op == Some(Op::Not);
    (blinks || case.lacks_dt() && case.change == Change::Amount && counts).then_some(case.step.term)
}

/// The engine's own count of frames, a list that is kept a number of frames long, and text that is typed out.
fn search(analysis: &Analysis, faults: &mut Vec<Fault>) {
    let model = analysis.model;
    let is_each_frame =
        |guard| matches!(model.clock(guard), Clock::Frame | Clock::PerhapsFrame) && analysis.often[guard].lasts();
    for (term, formula) in model.formulas.entries() {
        let Node::Apply(op, operands) = formula.node else { continue };
        let counts = match op {
            Op::Multiply => operands.iter().any(|&it| model.node(it) == Node::FrameCount),
            // What a length is divided by is the number of pictures in an animation.
            Op::Remainder | Op::Modulo | Op::Divide => model.node(operands[0]) == Node::FrameCount,
            Op::Less | Op::AtMost => waits_for_frames(analysis, operands),
            _ => false,
        };
        let site = model.site(term);
        if !(counts || matches!(op, Op::Remainder | Op::Modulo) && is_counted_elsewhere(analysis, operands[0], site)) {
            continue;
        }
        let is_placed =
            !matches!(model.clock(site.guard), Clock::PerhapsFrame | Clock::Unplaced) || analysis.project.has_tick();
        if is_placed && is_each_frame(site.guard) || !is_placed && analysis.often[site.guard].lasts() {
            faults.push(Fault {
                clock: (!is_placed).then_some(Clock::Frame),
                ..Fault::at(model, Kind::CountsFrames, term)
            });
        }
    }
    let mut grows = model.places.each_with(false);
    for &(action, site) in &model.actions {
        let guard = model.sites[site].guard;
        match action {
            Action::Appends(list) => {
                let is_trail = || {
                    vocabulary::is_trail(model.places[list].name)
                        && analysis.grounds(&model.sites[site], None) <= Grounds::State
                };
                grows[list] |= is_each_frame(guard) && (analysis.often[guard] == Often::Always || is_trail());
            }
            // A coroutine types out a letter a frame.
            Action::AppendsText
                if model.passes[model.guards[guard].pass].is_passing
                    && is_each_frame(guard)
                    && analysis.often[guard] == Often::Always =>
            {
                faults.push(Fault::on(Kind::CountsFrames, &model.sites[site]));
            }
            Action::Drops(list)
                if grows[list]
                    && !vocabulary::is_frame_rate(model.places[list].name)
                    && tests_length(analysis, guard, list) =>
            {
                faults.push(Fault::on(Kind::CountsFrames, &model.sites[site]));
            }
            _ => {}
        }
    }
}

/// Whether the sides of a comparison set the engine's count of frames against a length of more than a few, perhaps from a mark.
fn waits_for_frames(analysis: &Analysis, sides: [Term; 3]) -> bool {
    let model = analysis.model;
    let is_count = |term| model.node(term) == Node::FrameCount;
    let parts = || {
        sides[..2].iter().flat_map(|&side| match model.node(side) {
            Node::Apply(Op::Add | Op::Subtract, [a, b, _]) => [a, b],
            _ => [side; 2],
        })
    };
    let is_mark = |part: Term| {
        let Node::Old(place) = model.node(part) else { return false };
        analysis.history.records[place].resets.iter().any(|&it| match model.node(model.bare(it)) {
            Node::Apply(Op::Truncate, [inner, ..]) => is_count(inner),
            node => node == Node::FrameCount,
        })
    };
    let is_few = |part: Term| model.constant(part).is_some_and(|it| (1.0..=10.0).contains(&it));
    parts().any(is_count) && !parts().any(is_few) && parts().any(|it| it != ZERO && !is_count(it) && !is_mark(it))
}

/// Whether the condition of `guard` reads `list` or its length, and asks more than whether it is empty.
fn tests_length(analysis: &Analysis, guard: GuardId, list: PlaceId) -> bool {
    let model = analysis.model;
    let is_length = |place: &Place| place.parent == list && vocabulary::is_length(place.name);
    let (condition, mut asks_if_empty) = (model.guards[guard].condition, false);
    model.search(condition, &mut |_, node| {
        asks_if_empty |= matches!(node, Node::Apply(Op::Equal, [_, ZERO, _]) | Node::Apply(Op::Less, [ZERO, ..]));
        matches!(node, Node::Apply(Op::Not, _))
    });
    let tested = analysis.history.places_in(model, condition);
    !asks_if_empty && tested.into_iter().any(|it| it == list || is_length(&model.places[it]))
}

/// Whether `count` is a count of frames that is kept in some other file than that of `site`.
fn is_counted_elsewhere(analysis: &Analysis, count: Term, site: &Site) -> bool {
    let Analysis { model, history, probes, often, .. } = analysis;
    let is_count = |step: &Step| {
        let own = model.site(step.term);
        own.span.file() != site.span.file()
            && step.adds()
            && probes.is_one(step.size())
            && model.clock(own.guard) == Clock::Frame
            && often[own.guard] <= Often::Lasting
            && !vocabulary::is_tally(model.places[step.place].name)
    };
    let is_named = site.operands[0].is_some_and(|it| vocabulary::is_frame_count(it.last_name()));
    match history.places_in(model, count)[..] {
        [only] if history.is_state(only) => history.steps_of(only).all(is_count),
        [only] => is_named && history.records[only].resets.is_empty() && !analysis.project.has_tick(),
        _ => false,
    }
}

fn mend(mender: &mut Mender, fault: &Fault) -> Option<()> {
    mender.scale(&fault.step?)
}
