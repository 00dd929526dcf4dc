//! Whole games: which files are judged, with which others, and what is repaired.

mod fixing;
mod games;
mod selection;

use dtlab::checker::Verdict;
use dtlab::project::{Game, Plan, Report, Source, games};

/// A Lua file with one fault, on line 3.
const FAULTY_LUA: &str = "local x = 0\nfunction love.update(dt)\n  x = x + 5\nend\n";

fn sorted_into_games(files: &[(&str, &str)]) -> Vec<Game> {
    let plan = Plan::of(&files.iter().map(|file| file.0).collect::<Vec<_>>(), &[], false);
    games(plan.wanted.iter().map(|file| Source::new(file, files[file.index].1.into()).unwrap().unwrap()).collect())
}

fn paths(report: &Report) -> Vec<&str> {
    let mut paths: Vec<&str> = report.files.iter().map(|file| file.path.as_str()).collect();
    paths.sort();
    paths
}

/// Each line at fault, as `path:line`, in the order of the report.
fn faults(report: &Report) -> Vec<String> {
    let notes = report.files.iter().flat_map(|file| file.findings.iter().map(move |note| (&file.path, note)));
    notes.filter(|it| it.1.verdict == Verdict::Dependent).map(|(path, note)| format!("{path}:{}", note.line)).collect()
}
