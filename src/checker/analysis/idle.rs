//! Steps that cannot affect a game, or may not, because the game does not use what they belong to.

use super::cases::Case;
use super::facts::Facts;
use super::often::{Often, Once};
use super::unused::used;
use crate::checker::engines::Clock;
use crate::checker::model::*;
use crate::checker::project::Sight;
use crate::script::Language;

/// Code that uses fewer things of a kind than this may be a sketch, whose author asks about just what it does not use.
const FEWEST_USED: usize = 3;

/// Clears each step of a variable that nothing reads, and doubts each in a class of which no object is made.
pub fn excuse(facts: &Facts, cases: &mut [Case]) {
    let Facts { project, model, .. } = *facts;
    if !cases.iter().any(|it| it.lacks_dt() && variable(facts, it).or(class(facts, it)).is_some()) {
        return;
    }
    let name = |case: &Case| model.places[model.whole(case.step.place)].name;
    let file = |case: &Case| model.site(case.step.term).span.file();
    let classes = || project.scripts.iter().flat_map(|it| &it.classes).map(|it| it.name);
    let used = used(project, cases.iter().map(name).chain(classes()));
    let makes_most = classes().filter(|it| used.has(it)).count() >= FEWEST_USED.max(classes().count() / 2);
    // For each file, a few of the variables that it steps and that are read.
    let mut read = vec![Vec::new(); project.scripts.len()];
    for case in cases.iter() {
        let names = &mut read[file(case)];
        if names.len() < FEWEST_USED && !names.contains(&name(case)) && used.has(name(case)) {
            names.push(name(case));
        }
    }
    for case in cases.iter_mut().filter(|it| it.lacks_dt()) {
        if read[file(case)].len() == FEWEST_USED && variable(facts, case).is_some_and(|it| !used.has(it)) {
            case.often = Often::Once(Once::Never);
        } else if makes_most && class(facts, case).is_some_and(|it| !used.has(it)) {
            case.clock = Clock::PerhapsFrame;
        }
    }
}

/// The name of what a step writes, if only the game's own code could read that. A template or a setter could too.
fn variable<'a>(facts: &Facts<'a>, case: &Case) -> Option<&'a str> {
    let model = facts.model;
    let whole = model.whole(case.step.place);
    let place = &model.places[whole];
    let is_own = match facts.project.language(model.site(case.step.term).span) {
        Language::Lua | Language::Python => place.parent == GLOBAL,
        Language::C | Language::CSharp => {
            // A struct may be handed over whole.
            place.declared.is_some() && (place.parent == GLOBAL || model.places[place.parent].kind == PlaceKind::Scope)
        }
        _ => false,
    };
    is_own.then_some(place.name)
}

/// The class that a step is written in, if only the game's own code could make an object of it, and by that name.
fn class<'a>(facts: &Facts<'a>, case: &Case) -> Option<&'a str> {
    let (project, site) = (facts.project, facts.model.site(case.step.term));
    let class = project.owner(site.function?);
    let is_made_by_name = matches!(project.language(site.span), Language::JavaScript | Language::Python);
    (project.sight == Sight::WholeGame && is_made_by_name && project.is_class(class)).then_some(class)
}
