//! Something that is made in every frame.

use super::rule::{Fault, Finder, Rule};
use crate::checker::analysis::{Analysis, Grounds, Often};
use crate::checker::engines::Clock;
use crate::checker::model::*;
use crate::checker::report::Kind;
use crate::checker::vocabulary;
use crate::script::Language;

pub const RULE: Rule = Rule {
    kind: Kind::SpawnAFrame,
    explanation: "One is made in every frame that this runs, so the frame rate is the rate of fire. Wait on a timer \
        between them.",
    example: "if (Input.GetKey(KeyCode.Space)) Instantiate(bullet);",
    repaired: None,
    finder: Finder::Search(search),
    mend: None,
};

fn search(analysis: &Analysis, faults: &mut Vec<Fault>) {
    let model = analysis.model;
    for &(action, site) in &model.actions {
        let site = &model.sites[site];
        let only_keys = || analysis.often[site.guard] == Often::Held && analysis.grounds(site, None) <= Grounds::Plain;
        let is_spawn = match action {
            // A system may run only on some condition, or for things that are new, and neither shows in its body.
            Action::Spawns if site.is_guessed || analysis.project.language(site.span) == Language::Rust => only_keys(),
            Action::Spawns => analysis.often[site.guard] == Often::Always || only_keys(),
            Action::Appends(list) if vocabulary::is_particles(model.places[list].name) => {
                analysis.history.records[list].afresh.is_none()
                    && analysis.often[site.guard] <= Often::Held
                    && analysis.grounds(site, None) <= Grounds::State
                    && site.purpose != Purpose::Event
                    && site
                        .function
                        .is_none_or(|it| vocabulary::may_run_each_frame(analysis.project.functions[it].name))
            }
            Action::Appends(list) => !vocabulary::is_bookkeeping(model.places[list].name) && only_keys(),
            _ => false,
        };
        if is_spawn && model.clock(site.guard) == Clock::Frame {
            faults.push(Fault::on(Kind::SpawnAFrame, site));
        }
    }
}
