//! Whether a finding is so sure that its repair may be written to a file unread.

use super::mender::Mender;
use crate::checker::analysis::{Grounds, Step};
use crate::checker::arithmetic::Op;
use crate::checker::model::{Action, Node, PlaceKind, Site, Term};
use crate::checker::project::Sight;
use crate::script::names::has_word;

impl Mender<'_> {
    /// Notes a guess unless it is sure when `term` runs, and what goes into the amount of its step.
    pub fn weigh_finding(&mut self, term: Term, step: Option<&Step>) {
        let site = self.site(term);
        let is_sure = !site.is_guessed
            && self.has_one_caller(site)
            && self.analysis.grounds(site, step.map(|it| it.place)) <= Grounds::Plain
            && step
                .is_none_or(|step| self.is_in_sight(step.size()) && self.is_simple(step) && !self.may_end_itself(step));
        if !is_sure {
            self.guess();
        }
    }

    /// Whether only the engine runs the code, or else only one call that the engine's callback makes.
    fn has_one_caller(&self, site: &Site) -> bool {
        let project = self.analysis.project;
        let Some(function) = site.function else { return true };
        let (name, is_entry) = (project.functions[function].name, self.schedule.entries[function].is_some());
        match site.calls_deep {
            1 => is_entry && self.analysis.model.calls[function].is_empty(),
            2 => {
                project.sight == Sight::WholeGame
                    && !is_entry
                    && project.usage.called.get(name).len() == 1
                    && !project.usage.passed.has(name)
            }
            _ => false,
        }
    }

    /// Whether a step builds on its own variable and on no copy, by a share that does not change, and by nothing that
    /// is named after the mouse, which needs no dt.
    fn is_simple(&self, step: &Step) -> bool {
        let (model, history) = (self.analysis.model, &self.analysis.history);
        let is_copy = matches!(model.node(step.operands[step.from]), Node::Stored(other, _) if other != step.place);
        let changes = !step.adds() && history.places_in(model, step.size()).iter().any(|&it| history.is_state(it));
        let written = self.site(step.term).operands[step.size_index()];
        let is_mouse =
            !self.analysis.probes.has_dt(step.size()) && written.is_some_and(|it| has_word(self.text(it), &["mouse"]));
        !(is_copy || changes || is_mouse)
    }

    /// Whether a condition around a step measures its variable in some way, from which the step may take it clear.
    fn may_end_itself(&self, step: &Step) -> bool {
        let (model, history, mut is_measured) = (self.analysis.model, &self.analysis.history, false);
        for guard in model.enclosing(self.site(step.term).guard) {
            model.search(model.guards[guard].condition, &mut |term, node| {
                let measures = matches!(node, Node::Apply(Op::Hypot | Op::Abs | Op::Multiply, _) | Node::Unseen(_));
                is_measured |= measures && history.mentions(model, term, step.place);
                !measures
            });
        }
        // A thing that is made each time that a mark is moved on is no motion.
        let guard = self.site(step.term).guard;
        is_measured
            || history.mentions(model, model.guards[guard].condition, step.place)
                && model.sites_of(Action::Spawns).any(|it| it.guard == guard)
    }

    /// Whether no unseen code gives a part of `amount`, which could then have dt in it already.
    fn is_in_sight(&self, amount: Term) -> bool {
        let (model, history, mut is_in_sight) = (self.analysis.model, &self.analysis.history, true);
        // What an event hands over may be the mouse's movement, or a step that is to be taken once.
        let is_on_event =
            |&reset: &Term| !model.clock(model.site(reset).guard).repeats() && model.constant(reset).is_none();
        model.search(amount, &mut |_, node| {
            is_in_sight &= match node {
                Node::Unseen(_) => false,
                Node::Old(place) => {
                    let (own, whole) = (&model.places[place], &model.places[model.whole(place)]);
                    own.kind != PlaceKind::Result
                        && (whole.declared.is_some() || history.start(model, place).is_some())
                        && !model.is_argument(place)
                        && !history.records[place].resets.iter().any(is_on_event)
                }
                _ => true,
            };
            !matches!(node, Node::Stored(place, _) if history.is_state(place))
        });
        is_in_sight
    }
}
