//! Ways of writing a step that needs no dt, even under conditions that seem to last.

use super::facts::Facts;
use super::samples::Trait;
use super::steps::Step;
use crate::checker::arithmetic::Op;
use crate::checker::engines::Signal;
use crate::checker::model::*;
use crate::checker::vocabulary;
use crate::script::names::{has_word, is_any};

/// Whether a step is one of those that need no dt whatever they change.
pub fn is_idiom(facts: &Facts, step: &Step) -> bool {
    [
        is_push_out,
        is_difference,
        is_correction,
        is_link,
        is_last_step,
        is_jump,
        is_wrap,
        is_snap,
        is_aim,
        is_deadline,
        is_from_event,
        is_on_remainder,
        is_on_pose,
    ]
    .iter()
    .any(|test| test(facts, step))
}

/// Whether a step parts two things by as much as they overlap, or as a ray has found between them.
fn is_push_out(facts: &Facts, step: &Step) -> bool {
    let Facts { model, history, .. } = *facts;
    let is_reach = |place: &Place| place.name == "distance" && model.places[place.parent].kind == PlaceKind::Result;
    let is_by_ray = || history.places_in(model, step.size()).into_iter().any(|it| is_reach(&model.places[it]));
    let (mut is_by_overlap, mut is_soft) = (facts.is_by(step, vocabulary::is_overlap), false);
    model.search_values(step.size(), &mut |term, node| {
        is_soft |= model.constant(term).is_some_and(|share| 0.0 < share && share < 0.5);
        is_by_overlap |= model.site(term).operands.iter().flatten().any(|it| vocabulary::is_overlap(it.last_name()));
        matches!(node, Node::Apply(Op::Multiply | Op::Divide | Op::Negate, _))
    });
    // A function that deals with collisions moves things only to part them, unless it does so by a speed or a set amount.
    let is_resolution = || {
        let function = facts.function_of(step);
        has_word(function, &["collision", "collisions"])
            && !vocabulary::may_run_each_frame(function)
            && vocabulary::is_position(model.places[model.whole(step.place)].name)
            && facts.probes.main(step.size()).known().is_none()
            && !facts.is_by(step, vocabulary::is_rate)
    };
    step.adds() && !facts.probes.has_dt(step.size()) && !is_soft && (is_by_overlap || is_by_ray() || is_resolution())
}

/// Whether a bone is turned after the animation, which poses it afresh in every frame.
fn is_on_pose(facts: &Facts, step: &Step) -> bool {
    let model = facts.model;
    facts.function_of(step) == "LateUpdate"
        && step.adds()
        && !facts.probes.has_dt(step.size())
        && model.places[model.whole(step.place)].name == "rotation"
        && model.is_named(step.place, |name| has_word(name, &["bone", "bones", "spine"]))
}

/// Whether a variable keeps just its remainder or its whole part, and is given the rest afresh:
/// `index = row + index % columns`, or `x = floor(x) + 0.5`.
fn is_on_remainder(facts: &Facts, step: &Step) -> bool {
    let is_rounded = matches!(facts.model.node(step.operands[step.from]), Node::Apply(Op::Floor | Op::Truncate, _));
    let mut is_cut = false;
    facts.model.search_values(step.operands[step.from], &mut |_, node| {
        is_cut |= matches!(node, Node::Apply(Op::Remainder | Op::Modulo, _));
        matches!(node, Node::Apply(Op::Select | Op::Add, _))
    });
    let is_rest = facts.probes.main(step.size()).known().map_or(is_cut, |size| is_rounded && size == 0.5);
    is_rest && step.adds() && !facts.is_by(step, vocabulary::is_rate)
}

/// Whether the amount comes with some event, as `hitEvent.damage` does.
fn is_from_event(facts: &Facts, step: &Step) -> bool {
    let Node::Old(place) = facts.model.node(facts.model.bare(step.size())) else { return false };
    step.adds()
        && facts.model.is_named(facts.model.places[place].parent, vocabulary::is_event)
        && (facts.model.is_argument(place) || facts.model.is_element(step.size()))
        && !facts.is_by_speed(step)
}

/// Whether an amount is chosen by what has happened, as the points that were won in this frame are.
pub fn is_chosen(facts: &Facts, step: &Step) -> bool {
    matches!(facts.model.node(facts.model.bare(step.size())), Node::Apply(Op::Select, _))
        && !facts.is_by(step, vocabulary::is_rate)
}

/// Whether the nearest condition tests the very variable that is stepped, as that of a count towards a goal does.
pub fn is_bounded(facts: &Facts, step: &Step) -> bool {
    facts.history.mentions(facts.model, facts.model.guards[facts.guard].condition, step.place)
}

/// Whether a constant is added to a time that started as a reading of the clock, as a frame limiter does.
fn is_deadline(facts: &Facts, step: &Step) -> bool {
    let start = facts.history.start(facts.model, step.place);
    step.adds()
        && start.is_some_and(|it| facts.probes.main(it).has(Trait::Clock))
        && !facts.probes.has_dt(step.size())
        && vocabulary::is_timer(facts.model.places[step.place].name)
}

/// Whether a view is turned by what is named as the mouse's movement, and by no key or stick.
pub fn is_mouse_look(facts: &Facts, step: &Step) -> bool {
    let (model, mut is_held) = (facts.model, false);
    model.search_values(step.size(), &mut |_, node| {
        is_held |= node == Node::Input(Signal::Held);
        true
    });
    // A sensitivity alone is a plain amount for each frame.
    let has_factor = matches!(model.node(step.size()), Node::Apply(..))
        || !facts.is_by(step, |name| has_word(name, &["sensitivity", "sens"]));
    vocabulary::is_turn(model.places[model.whole(step.place)].name)
        && facts.is_by(step, vocabulary::is_mouse_look)
        && has_factor
        && !is_held
        && !facts.probes.has_dt(step.size())
}

/// Whether a step counts by one when some time has come, as an animation goes on to its next picture.
pub fn is_count_when_due(facts: &Facts, step: &Step) -> bool {
    step.adds() && facts.probes.is_one(step.size()) && is_due(facts) && !facts.is_only_deed()
}

/// Whether a step is all that happens when some time has come, so that it goes on in every frame from then on.
pub fn is_overdue(facts: &Facts) -> bool {
    facts.is_only_deed() && is_due(facts)
}

/// Whether the nearest condition is that a timer or a clock is past some mark.
fn is_due(facts: &Facts) -> bool {
    let Facts { model, history, probes, .. } = *facts;
    let Some([lesser, greater]) = nearest_order(facts) else { return false };
    let gathers = |place: PlaceId| {
        history.steps_of(place).any(|it| {
            it.op == Some(Op::Add)
                && probes.has_dt(it.size())
                && model.whole(place) == place
                && vocabulary::is_timer(model.places[place].name)
        })
    };
    lesser != ZERO
        && (model.formulas[greater].is_timed && probes.main(greater).has(Trait::Clock)
            || history.carried[greater].places().any(gathers))
}

/// Whether what is added is only the change in something since the last time.
fn is_difference(facts: &Facts, step: &Step) -> bool {
    let is_named = facts.is_by(step, vocabulary::is_previous) && !facts.is_by_speed(step);
    step.adds()
        && !facts.probes.has_dt(step.size())
        && (is_named || is_since_noted(facts, step) || replaces_last(facts, step))
}

/// Whether the amount is counted from a mark that is then moved up: `x += total - paid; paid = total`. It may be
/// converted or scaled on its way, as that of a drag is.
fn is_since_noted(facts: &Facts, step: &Step) -> bool {
    let Facts { model, history, guard, .. } = *facts;
    let follows = |&reset: &Term| {
        reset > step.term
            && model.constant(reset).is_none()
            && model.enclosing(guard).any(|it| it == model.site(reset).guard)
    };
    let mut is_noted = false;
    model.search_values(step.size(), &mut |term, node| {
        if let Node::Apply(Op::Subtract, [a, b, _]) = node {
            let is_mark = |mark: Term, now: Term| {
                let Node::Old(place) = model.node(model.bare(mark)) else { return false };
                let is_whole = mark == b && term == model.bare(step.size());
                let is_copy =
                    |reset: Term| model.bare(reset) == model.bare(now) && !history.mentions(model, now, step.place);
                !history.is_state(place)
                    && history.records[place].resets.iter().any(|it| follows(it) && (is_whole || is_copy(*it)))
            };
            is_noted |= is_mark(b, a) || is_mark(a, b);
        }
        !matches!(node, Node::Apply(Op::Add | Op::Subtract | Op::Direction | Op::Sign, _))
    });
    is_noted
}

/// Whether a step swaps the last frame's offset for a new one: `x -= applied; x += shift; applied = shift`.
fn replaces_last(facts: &Facts, step: &Step) -> bool {
    let Facts { model, history, .. } = *facts;
    let keeps = |copy: Term, value: Term| {
        let Node::Old(place) = model.node(copy) else { return false };
        !history.is_state(place) && history.records[place].resets.iter().any(|&it| model.bare(it) == model.bare(value))
    };
    let is_undoing = |other: &Step| {
        other.adds() && other.op != step.op && (keeps(step.size(), other.size()) || keeps(other.size(), step.size()))
    };
    history.steps_of(step.place).any(is_undoing)
}

/// Whether a step brings its variable back into range: by a whole turn, or in a function that is named for that.
fn is_wrap(facts: &Facts, step: &Step) -> bool {
    let size = facts.probes.main(step.size());
    let is_turn = size.known().is_some_and(|it| it.abs() == 360.0 || (it.abs() - std::f64::consts::TAU).abs() < 0.01);
    let is_named = facts.model.site(step.term).purpose == Purpose::Bound && !facts.is_by(step, vocabulary::is_rate);
    step.adds() && !size.has_dt() && (is_turn && !facts.is_by_speed(step) || is_named && is_bounded(facts, step))
}

/// How far a step goes: its amount, without any direction that this is multiplied by.
fn reach(facts: &Facts, step: &Step) -> Term {
    let (model, amount) = (facts.model, facts.model.bare(step.size()));
    let Node::Apply(Op::Multiply, factors) = model.node(amount) else { return amount };
    let is_direction = |&index: &usize| {
        matches!(model.node(model.bare(factors[index])), Node::Apply(Op::Direction | Op::Sign, _))
            || model.site(amount).operands[index].is_some_and(|it| vocabulary::is_direction(it.last_name()))
    };
    let is_moved = vocabulary::is_position(model.places[model.whole(step.place)].name);
    (0..2).find(|it| is_moved && is_direction(it)).map_or(amount, |index| model.bare(factors[1 - index]))
}

/// Whether a step goes just the distance that is left, when that is less than a whole step with dt would go.
fn is_last_step(facts: &Facts, step: &Step) -> bool {
    let Facts { model, probes, .. } = *facts;
    let is_near = |[near, stride]: [Term; 2]| probes.has_dt(stride) && !probes.has_dt(near);
    step.adds()
        && matches!(model.node(reach(facts, step)), Node::Apply(Op::Hypot | Op::Abs, _))
        && nearest_order(facts).is_some_and(is_near)
}

/// The lesser and the greater side of the nearest condition, if it compares two things.
fn nearest_order(facts: &Facts) -> Option<[Term; 2]> {
    let (mut test, mut holds) = (facts.model.guards[facts.guard].condition, true);
    while let Node::Apply(Op::Not, [inner, ..]) = facts.model.node(test) {
        (test, holds) = (inner, !holds);
    }
    let Node::Apply(Op::Less | Op::AtMost, [a, b, _]) = facts.model.node(test) else { return None };
    Some(if holds { [a, b] } else { [b, a] })
}

/// Whether a step takes back just the excess that its condition found: `if (a > b) x -= a - b`.
fn is_correction(facts: &Facts, step: &Step) -> bool {
    let model = facts.model;
    let Node::Apply(Op::Subtract, [a, b, _]) = model.node(reach(facts, step)) else { return false };
    let mut is_tested = false;
    model.search(model.guards[facts.guard].condition, &mut |_, node| {
        is_tested |= matches!(node, Node::Apply(Op::Less | Op::AtMost, sides) if sides[..2].contains(&a) && sides[..2].contains(&b));
        matches!(node, Node::Apply(Op::And | Op::Not, _))
    });
    step.adds() && is_tested
}

/// Whether a link of a chain is put at its length from the next: `position += direction * (distance - length)`.
fn is_link(facts: &Facts, step: &Step) -> bool {
    let (model, reach) = (facts.model, reach(facts, step));
    let Node::Apply(Op::Subtract, [distance, ..]) = model.node(reach) else { return false };
    step.adds()
        && reach != model.bare(step.size())
        && matches!(model.node(model.bare(distance)), Node::Apply(Op::Hypot | Op::Abs, _))
}

/// Whether a position is moved by the whole gap between two others, which closes that gap at once.
fn is_snap(facts: &Facts, step: &Step) -> bool {
    let model = facts.model;
    let Node::Apply(Op::Subtract, sides) = model.node(model.bare(step.size())) else { return false };
    let is_point = |&side: &Term| {
        matches!(model.node(model.bare(side)), Node::Old(_) | Node::Unseen(_) | Node::Apply(Op::Select | Op::Lerp, _))
    };
    step.adds()
        && vocabulary::is_position(model.places[model.whole(step.place)].name)
        && sides[..2].iter().all(is_point)
        && !facts.is_by(step, vocabulary::is_rate)
}

/// Whether something is turned by the whole of an angle that a call has measured, and so faces its goal at once.
fn is_aim(facts: &Facts, step: &Step) -> bool {
    let (model, amount) = (facts.model, facts.model.bare(step.size()));
    let is_measured = model.site(amount).call.is_some_and(|it| {
        has_word(it.last_name(), &["angle"]) && (it.object().is_some() || !it.arguments().is_empty())
    });
    step.adds()
        && is_measured
        && vocabulary::is_turn(model.places[model.whole(step.place)].name)
        && !facts.probes.has_dt(amount)
        && !model.is_result(amount)
}

/// Whether a step is a jump from the ground, which leaves the ground.
fn is_jump(facts: &Facts, step: &Step) -> bool {
    let Facts { model, history, probes, guard, .. } = *facts;
    let place = &model.places[step.place];
    let is_upright = place.kind == PlaceKind::Component(1) && vocabulary::is_speed(model.places[place.parent].name)
        || is_any(place.name, &["vy", "velY", "yVel", "ySpeed", "speedY"]);
    let is_lift = is_upright
        && probes.main(step.size()).known().is_some()
        && history.steps_of(step.place).any(|it| probes.has_dt(it.size()));
    let is_grounded = |guard: GuardId| {
        let tested = history.places_in(model, model.guards[guard].condition);
        tested.iter().any(|&it| vocabulary::is_ground(model.places[it].name))
    };
    step.adds()
        && !probes.has_dt(step.size())
        && (facts.is_by(step, vocabulary::is_impulse) || is_lift)
        && !facts.is_by(step, vocabulary::is_gravity)
        && model.enclosing(guard).take(3).any(is_grounded)
}
