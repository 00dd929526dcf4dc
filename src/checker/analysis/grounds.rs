//! What the conditions around some code test, and so how sure it is that they hold in frame after frame.

use super::facts::Facts;
use crate::checker::arithmetic::Op;
use crate::checker::engines::Signal;
use crate::checker::model::*;
use crate::checker::vocabulary;

/// From the surest to the least sure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grounds {
    /// Nothing that could fail to last.
    Certain,
    /// Held keys, or the very variable that is stepped.
    Plain,
    /// Flags, modes and timers, which last unless code out of sight ends them.
    State,
    /// How other things stand, or what unseen code answers. Most events are found by such tests.
    Circumstance,
}

/// The most parts of conditions that are looked at.
const MOST_PARTS: usize = 80;

/// The grounds of code at `site` that steps `own`. Conditions that are plainly meant to last are left out:
/// those that decide whether an object is updated at all, and those under which something moves by dt.
pub fn grounds(facts: &Facts, site: &Site, own: Option<PlaceId>) -> Grounds {
    let model = facts.model;
    let guards = model.enclosing(site.guard).take_while(|&it| it != site.update_guard && !facts.probes.has_motion[it]);
    let mut waiting: Vec<(Term, bool)> =
        guards.map(|it| (model.guards[it].condition, !model.guards[it].is_loop)).collect();
    let mut least_sure = Grounds::Certain;
    for _ in 0..MOST_PARTS {
        let Some((term, holds)) = waiting.pop() else { break };
        match model.node(term) {
            Node::Constant(_) => {}
            Node::Apply(Op::Not, [inner, ..]) => waiting.push((inner, !holds)),
            Node::Apply(Op::And | Op::Or, [a, b, _]) => waiting.extend([(a, holds), (b, holds)]),
            Node::Apply(Op::Select, [test, then, otherwise]) => {
                waiting.extend([(test, holds == (then != ZERO)), (then, holds), (otherwise, holds)])
            }
            Node::Looped(inner) => waiting.push((inner, holds)),
            Node::Stored(place, inner) if !facts.history.is_state(place) => waiting.push((inner, holds)),
            // That something has not happened is the usual state of things, and so is that a loop goes on.
            _ if !holds => least_sure = least_sure.max(of_test(facts, term, own).min(Grounds::State)),
            _ => least_sure = least_sure.max(of_test(facts, term, own)),
        }
    }
    least_sure
}

fn of_test(facts: &Facts, test: Term, own: Option<PlaceId>) -> Grounds {
    let Facts { model, history, .. } = *facts;
    let (mut places, mut is_key, mut is_event) = (Vec::new(), false, false);
    model.search_values(test, &mut |_, node| {
        match node {
            Node::Input(Signal::Held | Signal::Press) => is_key = true,
            Node::Input(Signal::Queued) | Node::Random => is_event = true,
            Node::Old(place) | Node::Stored(place, _) => {
                places.push(place);
                return !history.is_state(place);
            }
            _ => {}
        }
        true
    });
    let any = |test: &dyn Fn(PlaceId) -> bool| places.iter().any(|&it| test(it));
    match model.node(test) {
        _ if is_event => Grounds::Circumstance,
        _ if is_key || any(&|it| Some(it) == own || model.places[it].named_input == Some(Signal::Held)) => {
            Grounds::Plain
        }
        Node::Input(_) | Node::Unseen([ZERO, ..]) => Grounds::State,
        Node::Apply(Op::Less | Op::AtMost, _) if any(&|it| facts.timer_unit(it).is_some()) => Grounds::State,
        Node::Apply(Op::Less, [ZERO, ..]) if any(&|it| vocabulary::is_length(model.places[it].name)) => Grounds::State,
        Node::Apply(Op::Equal, _) | Node::Old(_) | Node::Stored(..) if !any(&|it| is_asked(model, it)) => {
            Grounds::State
        }
        _ => Grounds::Circumstance,
    }
}

/// Whether `place` is the answer to a question about the world, and no mode that the game is in.
fn is_asked(model: &Model, place: PlaceId) -> bool {
    model.places[place].kind == PlaceKind::Result || vocabulary::is_length(model.places[place].name)
}
