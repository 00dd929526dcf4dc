//! Which files to read, from their paths alone.

use super::authorship::{foreign_folders, foreign_name};
use super::format::Format;
use super::listing::{Listing, folders_of, is_hidden, is_within, split};
use super::roots::Roots;
use super::skip::{Reason, Skipped};
use crate::script::Language;

/// A file that should be read.
#[derive(Clone, Debug)]
pub struct Planned {
    /// Its place among the paths that were given.
    pub index: usize,
    pub path: String,
    pub language: Language,
    /// The folder of its game. Files with the same game and language are judged together.
    pub game: String,
    pub(super) format: Format,
    pub(super) trust: Trust,
}

/// How far the user has vouched for a file.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Trust {
    None,
    /// It was named, perhaps by `*.js`. So it is judged unless it is minified, when no finding in it would be of use.
    Named,
    All,
}

impl Trust {
    pub fn overrides(self, reason: Reason) -> bool {
        self == Self::All || self == Self::Named && reason != Reason::Minified
    }
}

#[derive(Debug, Default)]
pub struct Plan {
    pub wanted: Vec<Planned>,
    /// One entry for each file. A report joins those of one folder.
    pub skipped: Vec<Skipped>,
}

impl Plan {
    /// `paths` are of every file that is not ignored, code or not, with `/` between their parts.
    ///
    /// A file or a folder that the user has `named` is taken to be theirs, and with `takes_all` everything is.
    pub fn of(paths: &[&str], named: &[&str], takes_all: bool) -> Self {
        let listing = Listing::of(paths);
        let (foreign, roots) = (foreign_folders(&listing), Roots::of(&listing));
        let mut plan = Self::default();
        let mut are_placed = Vec::new();
        for (index, &path) in paths.iter().enumerate() {
            let Some(format) = Format::of(path) else { continue };
            let trusted = named.iter().filter(|it| is_within(path, it)).map(|it| it.len()).max().unwrap_or(0);
            let folders = || folders_of(path).filter(|folder| folder.len() > trusted);
            if folders().any(|folder| is_hidden(split(folder).1)) {
                continue;
            }
            let trust = match trusted == path.len() {
                _ if takes_all => Trust::All,
                true => Trust::Named,
                false => Trust::None,
            };
            let in_folder = |folder| {
                let at = foreign.binary_search_by_key(&folder, |it| it.0).ok()?;
                Some(Skipped::new(&format!("{folder}/"), foreign[at].1, ""))
            };
            let by_name = || Some(Skipped::new(path, foreign_name(path)?, ""));
            if let Some(skip) = folders().find_map(in_folder).or_else(by_name).filter(|it| !trust.overrides(it.reason))
            {
                plan.skipped.push(skip);
            } else if let Format::Unread(name) = format {
                plan.skipped.push(Skipped::new(path, Reason::UnreadLanguage, name));
            } else if let Some(language) = format.language() {
                // A cartridge is a whole game.
                let game = if format == Format::Cartridge { Some(path) } else { roots.game_of(path, language) };
                are_placed.push(game.is_some());
                let game = game.unwrap_or("").into();
                plan.wanted.push(Planned { index, path: path.into(), language, game, format, trust });
            }
        }
        plan.adopt_strays(&are_placed);
        plan
    }

    /// Where a language has one game, files outside its folder are part of it: `src/main.py` may import `engine/body.py`.
    fn adopt_strays(&mut self, are_placed: &[bool]) {
        let mut languages: Vec<Language> = Vec::new();
        for file in &self.wanted {
            languages.extend((!languages.contains(&file.language)).then_some(file.language));
        }
        for language in languages {
            let files = self.wanted.iter().zip(are_placed);
            let mut games = files.filter(|(it, is_placed)| it.language == language && **is_placed).map(|it| &it.0.game);
            let Some(only) = games.next().filter(|&first| games.all(|game| game == first)).cloned() else { continue };
            self.wanted.iter_mut().filter(|it| it.language == language).for_each(|it| it.game.clone_from(&only));
        }
    }
}
