//! For each place: how it starts, what is written to it, and the steps by which it builds on its past.

use super::steps::{self, Carried, Step};
use crate::checker::engines::{Clock, Signal};
use crate::checker::index::Index;
use crate::checker::model::*;

/// The most writes or steps of one place that are compared with each other.
const MOST_COMPARED: usize = 48;

#[derive(Clone, Default)]
pub struct Record {
    /// What the setup leaves in it.
    pub start: Option<Term>,
    /// Values that replace it after the setup, as their [`Node::Stored`].
    pub resets: Vec<Term>,
    /// Indices into [`History::steps`].
    pub steps: Vec<usize>,
    /// What a pass that repeats always leaves in it, if that has no past.
    pub afresh: Option<Term>,
    /// A condition tests it.
    pub is_tested: bool,
}

pub struct History {
    /// For each formula.
    pub carried: Table<Carried>,
    /// For each place.
    pub records: Table<Record>,
    pub steps: Vec<Step>,
    /// For each guard, how many writes and actions are under it at any depth.
    pub deeds: Table<u32>,
}

impl History {
    pub fn of(model: &Model) -> Self {
        let (mut changes, mut records) = (model.places.each_with(false), model.places.each_with(Record::default()));
        let later = || model.passes.iter().filter(|pass| pass.clock != Clock::Setup);
        later()
            .flat_map(|pass| &pass.results)
            .for_each(|&(place, _)| (changes[place], changes[model.whole(place)]) = (true, true));
        let carried = steps::carried(model, &changes);
        model.captured.iter().for_each(|&(place, term)| records[place].start = Some(term));
        for pass in &model.passes {
            for &(place, result) in &pass.results {
                match pass.clock {
                    Clock::Setup => records[place].start = Some(result),
                    Clock::Frame | Clock::Tick | Clock::FrameOrTick
                        if !pass.is_passing && !carried[result].has_past(model, place) =>
                    {
                        records[place].afresh = Some(result);
                    }
                    _ => {}
                }
            }
        }
        let (mut steps, mut seen) = (Vec::new(), model.formulas.each_with(GLOBAL));
        for &(place, result) in later().flat_map(|pass| &pass.results) {
            // What is replaced in every frame has no past to build on, whatever else adds to it.
            if records[place].afresh.is_none() {
                let first = steps.len();
                steps::find(model, &carried, (place, result), &mut seen, &mut steps);
                records[place].steps.extend(first..steps.len());
            }
        }
        for write in model.writes.iter().filter(|write| model.clock(write.guard) != Clock::Setup) {
            let record = &mut records[write.place];
            let is_reset = !carried[write.stored].has_past(model, write.place) || record.afresh.is_some();
            if is_reset && record.resets.len() < MOST_COMPARED && matches!(model.node(write.stored), Node::Stored(..)) {
                record.resets.push(write.stored);
            }
        }
        share_inputs(model, &mut records);
        let mut history = Self { carried, records, steps, deeds: deeds(model) };
        for guard in model.guards.iter().filter(|guard| guard.condition > ONE) {
            history
                .places_in(model, guard.condition)
                .into_iter()
                .for_each(|place| history.records[place].is_tested = true);
        }
        history
    }

    pub fn steps_of(&self, place: PlaceId) -> impl Iterator<Item = &Step> + Clone {
        self.records[place].steps.iter().take(MOST_COMPARED).map(|&index| &self.steps[index])
    }

    /// Whether it carries a value from one frame to the next.
    pub fn is_state(&self, place: PlaceId) -> bool {
        !self.records[place].steps.is_empty()
    }

    /// What the setup leaves in `place`, or in the field of its class.
    pub fn start(&self, model: &Model, place: PlaceId) -> Option<Term> {
        self.records[place].start.or_else(|| self.records[model.field(place)?].start)
    }

    /// The places that `term` is worked out from, as far back as those that are state.
    pub fn places_in(&self, model: &Model, term: Term) -> Vec<PlaceId> {
        let mut places = Vec::new();
        model.search_values(term, &mut |_, node| {
            let (Node::Old(place) | Node::Stored(place, _)) = node else { return true };
            places.push(place);
            !self.is_state(place)
        });
        places
    }

    pub fn mentions(&self, model: &Model, term: Term, place: PlaceId) -> bool {
        self.places_in(model, term).into_iter().any(|other| model.whole(other) == model.whole(place))
    }
}

fn deeds(model: &Model) -> Table<u32> {
    let mut deeds = model.guards.each_with(0);
    let actions = model.actions.iter().map(|&(_, site)| model.sites[site].guard);
    model.writes.iter().map(|write| write.guard).chain(actions).for_each(|guard| deeds[guard] += 1);
    model.gathered(deeds, |outer, inner| outer + inner)
}

/// One script may keep a press or the mouse's movement in a field, which others read by another name for its object.
fn share_inputs(model: &Model, records: &mut Table<Record>) {
    let mut keepers = Index::<PlaceId>::default();
    for (place, afresh) in records.entries().filter_map(|(place, it)| Some((place, it.afresh?))) {
        let mut is_brief = false;
        model.search_values(afresh, &mut |_, node| {
            is_brief |= matches!(node, Node::Input(Signal::Press | Signal::Mouse));
            !matches!(node, Node::Old(_))
        });
        if is_brief && model.places[model.whole(place)].kind == PlaceKind::Variable {
            keepers.add(model.places[model.whole(place)].name, place);
        }
    }
    for place in records.ids().filter(|_| !keepers.is_empty()) {
        let (whole, record) = (&model.places[model.whole(place)], &records[place]);
        let is_unwritten = record.resets.is_empty() && record.steps.is_empty() && whole.parent != GLOBAL;
        if let Some(&keeper) = keepers
            .get(whole.name)
            .first()
            .filter(|_| is_unwritten && model.places[whole.parent].kind != PlaceKind::Scope)
        {
            (records[place].afresh, records[place].resets) = (records[keeper].afresh, records[keeper].resets.clone());
        }
    }
}
