//! Counts the bugs that are left.

use super::arcade::Arcade;
use super::checks::{BUGS, FEATURES, Finding};
use super::game::GIVEN;
use crate::exercises::code::*;
use crate::exercises::draw::Draw;
use crate::script::{Fault, Language, Program};

const QUESTION: &str = "Catch the coins, and jump the barrel. The code below is the whole game, and all three computers \
    run it with the same keys. It was tuned at 60 fps, and has five bugs that show at other rates.\n\n\
    Make all three play as the one at 60 fps does now, and also at odd rates and with uneven frames. Everything that \
    the game does must stay. `jump` is true for one frame at each press, and all the other names keep their values \
    from frame to frame.";

pub fn pose(_: &mut Draw) -> Task {
    let listing = Listing::new(include_str!("game.txt"), &[]);
    let mut task = Task::new(QUESTION, GIVEN, listing.clone(), Hunt(listing));
    task.is_game = true;
    task
}

struct Hunt(Listing);

impl Marker for Hunt {
    fn mark(&self, program: &Program) -> Verdict {
        let original = Program::new(&self.0.starter(Language::JavaScript), Language::JavaScript, GIVEN);
        let original = original.expect("the starter is valid");
        let find = |checks: &[_]| -> Result<Vec<Finding>, Fault> {
            checks.iter().filter_map(|check| Finding::of(check, program, &original).transpose()).collect()
        };
        let (bugs, broken) = match find(BUGS).and_then(|bugs| Ok((bugs, find(FEATURES)?))) {
            Ok(found) => found,
            Err(stop) => return Verdict { stop: Some(stop), ..Verdict::default() },
        };
        let count = match bugs.len() {
            0 if broken.is_empty() => "No bugs are left. All three play alike, and as the game was meant to.".into(),
            0 => "The game no longer plays as it did.".into(),
            1 => "1 bug is left.".into(),
            count => format!("{count} bugs are left."),
        };
        // A bug is the student's to find. What they have changed at 60 fps is no secret.
        let changed = bugs.iter().chain(&broken).find(|finding| finding.is_changed);
        // At other rates, a feature may be broken only by a bug that is left.
        let changed = changed.or(broken.first().filter(|_| bugs.is_empty()));
        let next = changed.or(bugs.first());
        Verdict {
            correct: next.is_none(),
            bugs: BUGS.iter().map(|bug| (bug.name, bugs.iter().all(|found| found.name != bug.name))).collect(),
            message: changed.map_or(count.clone(), |finding| format!("{count} {}", finding.words)),
            hints: next.map_or(Vec::new(), |finding| {
                let symptom = changed.is_none().then(|| finding.words.clone());
                symptom.into_iter().chain(finding.advice.iter().map(|advice| advice.to_string())).collect()
            }),
            ..Verdict::default()
        }
    }

    fn preview(&self, program: Option<&Program>) -> Picture {
        let arcade = Arcade::still(program);
        Picture { seconds: 0.0, draw: Box::new(move |scene, _| arcade.draw(scene)) }
    }
}
