//! What a step does to its variable.

use super::facts::Facts;
use super::holdings::siblings;
use super::steps::Step;
use crate::checker::arithmetic::Op;
use crate::checker::model::*;
use crate::script::names::same;
use crate::script::tree::Expr;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    /// It adds an amount, or moves towards a goal by one.
    Amount,
    /// It keeps a share, or closes a share of a gap.
    Share,
    Reversal,
    Rounding,
    /// Code that is not in sight gives the new value.
    Unseen,
}

/// What a step does, or `None` if it only keeps a value in bounds or puts it somewhere.
pub fn change(facts: &Facts, step: &Step) -> Option<Change> {
    let Some(op) = step.op else { return Some(Change::Unseen) };
    if op.rounds() {
        return Some(Change::Rounding);
    } else if facts.reverses(step) {
        return Some(Change::Reversal);
    }
    match op {
        // A goal that only takes a part from the variable, such as its height, does not ease it.
        Op::Lerp
            if step.from == 1
                && matches!(facts.model.node(step.operands[1]), Node::Stored(other, _) if other != step.place) =>
        {
            None
        }
        // Nor does the end of a journey that a timer measures.
        Op::Lerp
            if step.from == 1
                && facts.history.carried[step.size()].places().any(|it| facts.timer_unit(it).is_some()) =>
        {
            None
        }
        Op::Lerp => Some(Change::Share),
        Op::Multiply | Op::Divide => (!sets_length(facts, step)).then_some(Change::Share),
        Op::Toward => (!stops_at_once(facts, step)).then_some(Change::Amount),
        _ if !step.adds()
            || is_taken_back(facts, step)
            || is_whole_turn(facts, step)
            || keeps_one_part(facts, step) =>
        {
            None
        }
        _ => match slope(facts, step.size(), step.place, 0) {
            Some(slope) if facts.probes.is_bank[step.place] && slope != 0.0 => None,
            // `x += goal - x` goes all the way.
            Some(slope) if op.apply(1.0, slope, 0.0).abs() < 1e-9 => None,
            Some(slope) if slope != 0.0 => Some(Change::Share),
            _ => Some(Change::Amount),
        },
    }
}

/// Whether a factor only gives a vector some length, as in `v * (most / length(v))` and `v / length(v) * most`.
fn sets_length(facts: &Facts, step: &Step) -> bool {
    let Facts { model, history, probes, .. } = *facts;
    let is_by_own = |it: &Step| it.scales() && history.mentions(model, it.size(), it.place);
    let is_cap = match model.node(model.bare(step.size())) {
        Node::Apply(Op::Divide, [most, length, _]) => {
            matches!(model.node(model.bare(length)), Node::Apply(Op::Hypot | Op::Sqrt, _))
                && !probes.main(most).varies()
                && !history.mentions(model, most, step.place)
        }
        _ => false,
    };
    is_cap && step.op == Some(Op::Multiply)
        || !probes.main(step.size()).varies()
            && history.steps_of(step.place).any(|it| it.stored == step.stored && is_by_own(it))
}

/// How fast `term` grows with `place` at 60 fps, if it does so in a straight line.
pub fn slope(facts: &Facts, term: Term, place: PlaceId, depth: usize) -> Option<f64> {
    let of = |term: Term| {
        if depth < 7 && facts.history.carried[term].route(facts.model, place).is_some() {
            slope(facts, term, place, depth + 1)
        } else {
            Some(0.0)
        }
    };
    let value = |term| facts.probes.main(term).values[2];
    let is_own = |term| matches!(facts.model.node(term), Node::Stored(other, _) if other == place);
    let is_free = |term| !facts.history.mentions(facts.model, term, place);
    match facts.model.node(term) {
        Node::Old(other) | Node::Stored(other, _) if other == place => Some(1.0),
        Node::Apply(Op::Select, [_, then, _]) if is_own(then) => Some(1.0),
        Node::Stored(_, inner) | Node::Looped(inner) => of(inner),
        Node::Apply(op, [a, b, _]) => match (op, of(a)?, of(b)?) {
            (Op::Add | Op::Subtract | Op::Negate, a, b) => Some(op.apply(a, b, 0.0)),
            (Op::Multiply | Op::Divide, slope, 0.0) if slope == 0.0 || is_free(b) => {
                Some(op.apply(slope, value(b), 0.0)).filter(|it| it.is_finite())
            }
            (Op::Multiply, 0.0, slope) if is_free(a) => Some(slope * value(a)),
            (_, slope, _) if op.rounds() => Some(slope),
            _ => None,
        },
        _ => Some(0.0),
    }
}

/// Whether a move towards zero is as large as any value that the variable is given, so that it stops dead.
fn stops_at_once(facts: &Facts, step: &Step) -> bool {
    let (size, resets) = (facts.probes.main(step.size()), &facts.history.records[step.place].resets);
    let is_covered = |&reset: &Term| {
        facts.probes.main(reset).values[0].abs() <= size.values[0].abs() * 1.000_001
            && (size.known().is_some()
                || facts
                    .history
                    .places_in(facts.model, step.size())
                    .iter()
                    .all(|&it| facts.history.mentions(facts.model, reset, it)))
    };
    step.operands[1] == ZERO
        && !size.has_dt()
        && !resets.is_empty()
        && (resets.iter().all(is_covered) || size.known().is_none() && resets.iter().any(is_covered))
}

/// Whether a sum of vectors keeps one component and replaces the rest: `v = ahead * speed + Vector3(0, v.y, 0)`.
fn keeps_one_part(facts: &Facts, step: &Step) -> bool {
    let Facts { model, history, .. } = *facts;
    let is_sparse = |kept: &Expr| {
        kept.arguments().iter().any(|it| it.literal() == Some(0.0)) || kept.has(&|it| same(it.last_name(), "up"))
    };
    let is_replaced = |part: PlaceId| {
        history.records[part].resets.iter().any(|&it| model.site(it).span == model.site(step.stored).span)
    };
    model.site(step.term).operands[step.from].is_some_and(is_sparse) && siblings(model, step.place).any(is_replaced)
}

/// Whether the amount is undone by a remainder, as in `(x + width) % width`.
fn is_whole_turn(facts: &Facts, step: &Step) -> bool {
    let size = |step: &Step| facts.probes.main(step.size()).values;
    let wraps = |other: &Step| matches!(other.op, Some(Op::Remainder | Op::Modulo)) && other.stored == step.stored;
    facts.history.steps_of(step.place).any(|other| wraps(other) && size(other) == size(step))
}

/// Whether the same amount is added and taken away under one guard, or this step takes back one from around it.
fn is_taken_back(facts: &Facts, step: &Step) -> bool {
    let Facts { model, history, probes, guard, .. } = *facts;
    let signed = |step: &Step| probes.main(step.size()).values[2] * if step.op == Some(Op::Add) { 1.0 } else { -1.0 };
    // Amounts that come from two keys are only equal while both are down.
    let mut has_input = false;
    model.search(step.size(), &mut |_, node| {
        has_input |= matches!(node, Node::Input(_));
        true
    });
    history
        .steps_of(step.place)
        .filter(|other| {
            other.adds()
                && other.stored != step.stored
                && signed(other) == -signed(step)
                && (!has_input || other.size() == step.size())
        })
        .any(|other| {
            let outer = model.site(other.term).guard;
            outer == guard
                || other.term < step.term
                    && model.guards[guard].parent == Some(outer)
                    && history.mentions(model, model.guards[guard].condition, step.place)
        })
}
