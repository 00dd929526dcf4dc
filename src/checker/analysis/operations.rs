//! Operations on probes.

use super::samples::{Probe, Trait};
use crate::checker::arithmetic::Op;
use crate::checker::model::{Term, ZERO};

/// An operation on probes. One that is not smooth gives what it does for a short frame in the middle of a motion.
pub fn operate(op: Op, operands: [Probe; 3], term: Term) -> Probe {
    let [a, b, c] = operands;
    let mut result = Probe::apply(op, operands).without(&[Trait::Unseen]);
    let marked = |probe: Probe, mark| {
        let mut probe = probe.with(mark);
        probe.source = term;
        probe
    };
    // A cap that binds only below 30 fps is a guard against stalls.
    let bounded = |step: Probe, bound: Probe| {
        let binds = step.times_dt().zip(bound.known()).is_some_and(|(rate, most)| {
            most > 0.0 && most != 1.0 && rate / 34.0 > most && (rate < 999.0 || most > 1.0)
        });
        if binds { marked(step, Trait::Capped) } else { step }
    };
    match op {
        Op::Less | Op::AtMost | Op::Equal | Op::Not => {
            result.values = [1.0; 5];
            result = result.without(&[
                Trait::Random,
                Trait::Mouse,
                Trait::Clock,
                Trait::Trusted,
                Trait::Rounded,
                Trait::Capped,
            ]);
            result.source = ZERO;
            if op == Op::Not {
                result.without(&[Trait::Once, Trait::Pressed])
            } else if a.has_dt() || b.has_dt() {
                result.with(Trait::Timed)
            } else {
                result
            }
        }
        Op::And => Probe { values: b.values, ..result },
        Op::Sign | Op::Direction => Probe::constant(f64::from(!a.is_zero())),
        Op::Min if a.has_dt() != b.has_dt() => {
            if a.has_dt() {
                bounded(a, b)
            } else {
                bounded(b, a)
            }
        }
        Op::Max if a.has_dt() != b.has_dt() => {
            if a.has_dt() {
                a
            } else {
                b
            }
        }
        Op::Min | Op::Max => {
            if a.known().is_some() && b.known().is_none() {
                b
            } else if b.known().is_none() || a.known().is_none() {
                a
            } else {
                result
            }
        }
        // A number of substeps.
        Op::Ceil if a.times_dt().is_some() => result,
        Op::Clamp if a.has_dt() => bounded(a, c),
        Op::Clamp => {
            if c.has_dt() {
                c
            } else {
                a
            }
        }
        // What eases away from rest is on its way to its goal, and is no step.
        Op::Lerp if a.is_zero() && c.has_dt() => b,
        Op::Remainder | Op::Modulo => a,
        // To round a count of microseconds loses nothing that could be seen.
        _ if op.rounds() && a.times_dt().is_some_and(|rate| rate > 1e5) => a,
        _ if op.rounds() && a.has_dt() && !a.has(Trait::Mouse) => marked(a, Trait::Rounded),
        _ if op.rounds() && a.known().is_none() => a,
        Op::Multiply
            if result.source == ZERO
                && result.has_dt()
                && [a, b].iter().any(|it| it.unit().is_some())
                && result.unit().is_none() =>
        {
            Probe { source: term, ..result }
        }
        Op::Negate => Probe { values: result.values, ..a },
        _ => result,
    }
}
