//! A check of a folder in steps, for a caller that has no disk and must read each file for itself.

use std::mem::take;

use super::game::{Game, games};
use super::gitignore::Gitignore;
use super::listing::{is_hidden, split};
use super::plan::{Plan, Planned};
use super::report::{CheckedFile, Report};
use super::skip::Skipped;
use super::source::Source;
use crate::checker::Options;

/// The most bytes of the author's code that a page takes, since wasm has 4 GB of memory at most.
pub const LARGEST_SURVEY: usize = 20_000_000;

/// Judges the files of a folder, each given as its path and its text. Any `.gitignore` among them is honoured.
pub fn check(files: &[(&str, &str)]) -> Report {
    Survey::of(files).finish(&Options::default())
}

/// Give it the ignore files, then the paths, and then the text of each file that it wants.
#[derive(Default)]
pub struct Survey {
    pub gitignore: Gitignore,
    /// The bytes of code that it has taken.
    pub bytes: usize,
    sources: Vec<Source>,
    games: Vec<Game>,
    checked: Vec<CheckedFile>,
    skipped: Vec<Skipped>,
}

/// With `/` between its parts, however it was written.
fn normal(path: &str) -> String {
    path.split(['/', '\\']).filter(|part| !matches!(*part, "" | ".")).collect::<Vec<_>>().join("/")
}

impl Survey {
    /// One that has taken these paths and texts.
    pub fn of(files: &[(&str, &str)]) -> Self {
        let mut survey = Self::default();
        files.iter().for_each(|(path, text)| survey.gitignore.add(&normal(path), text));
        for file in survey.plan(&files.iter().map(|file| file.0).collect::<Vec<_>>()) {
            survey.add(Source::new(&file, files[file.index].1.into()));
        }
        survey
    }

    /// Whether a folder is worth listing, given that the one above it was.
    pub fn enters(&self, folder: &str) -> bool {
        !is_hidden(split(folder).1) && !self.gitignore.names(folder, true)
    }

    /// The files that it wants, out of all that there are. Each keeps its path as it was written.
    pub fn plan(&mut self, paths: &[&str]) -> Vec<Planned> {
        let all = paths.iter().map(|path| normal(path)).enumerate();
        let kept: Vec<_> = all.filter(|(_, path)| !self.gitignore.excludes(path)).collect();
        let plan = Plan::of(&kept.iter().map(|it| it.1.as_str()).collect::<Vec<_>>(), &[], false);
        self.skipped.extend(plan.skipped);
        let as_given = |file: Planned| {
            let index = kept[file.index].0;
            Planned { index, path: paths[index].into(), ..file }
        };
        plan.wanted.into_iter().map(as_given).collect()
    }

    /// Takes what came of reading a file.
    pub fn add(&mut self, read: Result<Option<Source>, Skipped>) {
        match read {
            Ok(source) => {
                self.bytes += source.as_ref().map_or(0, |source| source.code.len());
                self.sources.extend(source);
            }
            Err(skip) => self.skipped.push(skip),
        }
    }

    /// Judges one game, and returns how many files are left to judge.
    pub fn step(&mut self, options: &Options) -> usize {
        self.games.extend(games(take(&mut self.sources)));
        if let Some(game) = self.games.pop() {
            self.checked.extend(game.check(options, &mut self.skipped));
        }
        self.games.iter().map(|game| game.sources.len()).sum()
    }

    /// Judges what is left.
    pub fn finish(&mut self, options: &Options) -> Report {
        while self.step(options) > 0 {}
        Report::new(take(&mut self.checked), take(&mut self.skipped))
    }
}
