//! A speed that is multiplied by the length of the fixed tick, and then again by the engine.

use super::rule::{Fault, Finder, Rule};
use crate::checker::analysis::Analysis;
use crate::checker::engines::Clock;
use crate::checker::report::Kind;

pub const RULE: Rule = Rule {
    kind: Kind::DtTwiceOnTick,
    explanation: "The engine multiplies this speed by dt itself, so the dt here is one too many. On a fixed tick that \
        is the same at every frame rate, but the motion is as many times too slow as there are ticks in a \
        second, and changes if the tick rate does. Take out this dt, and make the speed that much smaller.",
    example: "func _physics_process(delta):\n\tvelocity = direction * speed * delta\n\tmove_and_slide()",
    repaired: None,
    finder: Finder::Search(search),
    mend: None,
};

fn search(analysis: &Analysis, faults: &mut Vec<Fault>) {
    let model = analysis.model;
    let on_tick = analysis.rates_with_dt().filter(|&term| model.clock(analysis.guard_of(term)) == Clock::Tick);
    faults.extend(on_tick.map(|term| Fault::at(model, Kind::DtTwiceOnTick, term)));
}
