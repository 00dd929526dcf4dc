//! Questions about steps and places, asked from under one guard.

use super::history::History;
use super::probes::Probes;
use super::steps::Step;
use crate::checker::arithmetic::Op;
use crate::checker::model::*;
use crate::checker::project::Project;
use crate::checker::vocabulary;
use crate::script::tree::{Expr, Form, Function};

/// What is known while one guard is judged.
#[derive(Clone, Copy)]
pub struct Facts<'a> {
    pub project: &'a Project<'a>,
    pub model: &'a Model<'a>,
    pub history: &'a History,
    pub probes: &'a Probes,
    pub guard: GuardId,
}

impl Facts<'_> {
    /// Whether a step is in a function that is called, and that neither its name nor a dt shows to be part of an update.
    pub fn is_in_helper(&self, step: &Step) -> bool {
        let site = self.model.site(step.term);
        let is_helper = |function: &Function| {
            !function.name.is_empty()
                && !vocabulary::may_run_each_frame(function.name)
                && !vocabulary::runs_each_frame(function.name)
                && !function.has_parameter(&vocabulary::is_dt)
        };
        site.calls_deep > 1
            && !self.model.passes[self.model.guards[site.guard].pass].is_passing
            && site.function.is_some_and(|id| is_helper(self.project.functions[id]))
    }

    /// The name of the function that a step is written in, or nothing.
    pub fn function_of(&self, step: &Step) -> &str {
        self.model.site(step.term).function.map_or("", |it| self.project.functions[it].name)
    }

    /// Whether just one thing is done under the guard, and one under those around it that the frame does not do anyway.
    pub fn is_only_deed(&self) -> bool {
        let mut guards = self.model.enclosing(self.guard).filter(|&it| self.model.guards[it].condition != ONE);
        self.history.deeds[self.guard] == 1 && guards.nth(1).is_none_or(|outer| self.history.deeds[outer] == 1)
    }

    pub fn is_inside(&self, term: Term) -> bool {
        self.model.enclosing(self.model.site(term).guard).any(|guard| guard == self.guard)
    }

    /// If `place` adds up dt, or counts it down, how many of its unit make a second.
    pub fn timer_unit(&self, place: PlaceId) -> Option<f64> {
        self.history.steps_of(place).filter(|step| step.adds()).find_map(|step| self.probes.main(step.size()).unit())
    }

    /// Whether `term` holds a count that goes on by itself, and so has any one value only for a moment.
    pub fn counts_on(&self, term: Term) -> bool {
        let is_free = |step: &Step| {
            step.adds() && self.model.enclosing(self.guard).any(|guard| guard == self.model.site(step.term).guard)
        };
        self.history.carried[term].places().any(|place| self.history.steps_of(place).any(is_free))
    }

    /// Whether a step reverses what it changes: `v = -v`, `v *= -0.8`, or half a turn.
    pub fn reverses(&self, step: &Step) -> bool {
        let size = self.probes.main(step.size());
        let is_half_turn = size.known().is_some_and(|size| size.abs() == 180.0 || size.abs() == std::f64::consts::PI);
        match step.op {
            Some(Op::Negate | Op::Not) => true,
            Some(Op::Subtract) if step.from == 1 => !self.has_more_steps(step),
            _ => step.scales() && size.values[0] < 0.0 || step.adds() && is_half_turn && !self.is_by_speed(step),
        }
    }

    /// Whether the amount of a step is the size of something, as when a position wraps round.
    pub fn wraps(&self, step: &Step) -> bool {
        let (model, size) = (self.model, self.probes.main(step.size()));
        let parts = self.history.places_in(model, step.size());
        let is_measured = |name: &str| {
            self.project.constant(name).is_some_and(|it| it.object().is_some_and(|it| it.last_name() == "size"))
        };
        let is_length = |name: &str| vocabulary::is_extent(name) || is_measured(name);
        let is_extent = parts.iter().any(|&part| model.path(part).any(|it| is_length(model.places[it].name)))
            || self.is_written_with(step, vocabulary::is_extent);
        step.adds()
            && !size.has_dt()
            && is_extent
            && !self.is_by_speed(step)
            && !self.history.mentions(model, step.size(), step.place)
    }

    /// Whether the amount of a step is made from something whose name passes `test`.
    pub fn is_by(&self, step: &Step, test: fn(&str) -> bool) -> bool {
        let model = self.model;
        self.history.places_in(model, step.size()).iter().any(|&it| test(model.places[model.whole(it)].name))
            || self.is_written_with(step, test)
    }

    /// Whether the amount of a step is written with such a name. A local variable's is in no formula.
    fn is_written_with(&self, step: &Step, test: fn(&str) -> bool) -> bool {
        let written = self.model.site(step.term).operands[step.size_index()];
        written.is_some_and(|amount| amount.has(&|it| matches!(it.form, Form::Name(name) if test(name))))
    }

    pub fn is_by_speed(&self, step: &Step) -> bool {
        self.is_by(step, vocabulary::is_speed)
    }

    /// Whether the amount of a step is written with a speed that is no parameter of its function.
    pub fn is_by_own_speed(&self, step: &Step) -> bool {
        let (site, project) = (self.model.site(step.term), self.project);
        let is_given =
            |name: &str| site.function.is_some_and(|id| project.functions[id].has_parameter(&|it| it == name));
        let is_own = |it: &Expr| matches!(it.form, Form::Name(name) if vocabulary::is_speed(name) && !is_given(name));
        site.operands[step.size_index()].is_some_and(|amount| amount.has(&is_own))
    }

    /// Whether the result of a step is worked on further before it is stored, as `goal - x` is.
    fn has_more_steps(&self, step: &Step) -> bool {
        self.model.node(step.stored).operands() != [step.term]
    }
}
