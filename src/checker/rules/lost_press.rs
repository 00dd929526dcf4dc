//! Input of one frame that is read on the fixed tick.

use super::rule::{Fault, Finder, Rule};
use crate::checker::analysis::{Analysis, Trait};
use crate::checker::engines::{Clock, Signal};
use crate::checker::model::*;
use crate::checker::report::Kind;
use crate::script::tree::{Act, Statement};

pub const RULE: Rule = Rule {
    kind: Kind::LostPress,
    explanation: "A press, or a movement of the mouse, lasts one frame, and a frame may have no fixed tick or \
        several. So some are lost and some count twice. Gather input in the frame, and clear it when a \
        tick has used it.",
    example: "void FixedUpdate() { if (Input.GetKeyDown(KeyCode.Space)) vy = 6f; }",
    repaired: None,
    finder: Finder::Search(search),
    mend: None,
};

fn search(analysis: &Analysis, faults: &mut Vec<Fault>) {
    let model = analysis.model;
    let is_brief = |term| matches!(model.node(term), Node::Input(Signal::Press | Signal::Mouse));
    for term in model.passes.iter().filter(|pass| pass.clock == Clock::Tick).flat_map(|pass| pass.terms.clone()) {
        let record =
            if let Node::Old(place) = model.node(term) { Some(&analysis.history.records[place]) } else { None };
        let mut is_handed = false;
        if let Some(afresh) =
            record.and_then(|it| it.afresh).filter(|&it| model.clock(analysis.guard_of(it)) == Clock::Frame)
        {
            model.search(afresh, &mut |term, node| {
                is_handed |= is_brief(term);
                !matches!(node, Node::Stored(place, _) if analysis.history.is_state(place))
            });
        }
        // A flag or a test of the author's own may keep a press until a tick has used it, and a guessed call may be another's.
        let site = model.site(term);
        let is_own = match site.call {
            Some(call) => {
                call.object().is_none() && analysis.project.functions_named(call.last_name()).next().is_some()
            }
            None => site.operands[0].is_some_and(|it| analysis.project.usage.assigned.has(it.last_name())),
        };
        let is_doubtful = is_own || site.is_guessed && site.calls_deep > 1;
        if (is_brief(term) && !is_doubtful || is_handed) && analysis.project.knowledge.tick().loses_presses {
            let site = asker(analysis, term);
            faults.push(Fault { line: site.span.line(), ..Fault::on(Kind::LostPress, site) });
        }
        // Each movement of the mouse replaces the one before, which no tick may have seen.
        let is_set_on_tick = record
            .iter()
            .flat_map(|it| &it.resets)
            .any(|&it| model.clock(analysis.guard_of(it)) == Clock::Tick && model.constant(it).is_none());
        for &reset in record.iter().flat_map(|it| &it.resets) {
            let replaces = matches!(model.node(reset), Node::Stored(place, _) if !analysis.history.carried[reset].has_past(model, place));
            if replaces
                && !is_set_on_tick
                && model.clock(analysis.guard_of(reset)) == Clock::Input
                && analysis.probes.main(reset).has(Trait::Mouse)
            {
                faults.push(Fault::at(model, Kind::LostPress, reset));
            }
        }
    }
}

/// Where input is asked for. A function that only returns it is not at fault, and may be used rightly elsewhere.
fn asker<'a>(analysis: &Analysis<'a>, input: Term) -> &'a Site<'a> {
    let site = analysis.model.site(input);
    let only_returns =
        |&id: &usize| matches!(analysis.project.functions[id].body[..], [Statement { act: Act::Return(_), .. }]);
    site.function.filter(only_returns).and_then(|_| analysis.caller(input)).unwrap_or(site)
}
