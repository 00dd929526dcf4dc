//! The rules of `.gitignore` files, for where there is no disk to walk.

use std::collections::BTreeMap;

use fast_glob::glob_match;

use super::listing::{folders_of, split};

struct Rule {
    /// A glob for the path from the folder of its file, or else for the last part alone.
    glob: String,
    is_anchored: bool,
    is_for_folders: bool,
    /// It starts with `!`, and takes back an earlier rule.
    is_negated: bool,
}

impl Rule {
    fn of(line: &str) -> Option<Self> {
        let line = if line.ends_with("\\ ") { line } else { line.trim_end() };
        let (is_negated, line) = line.strip_prefix('!').map_or((false, line), |rest| (true, rest));
        let (is_for_folders, line) = line.strip_suffix('/').map_or((false, line), |rest| (true, rest));
        let glob = line.strip_prefix('/').unwrap_or(line).replace('{', "\\{");
        let is_rule = !line.is_empty() && (is_negated || !line.starts_with('#'));
        is_rule.then(|| Self { glob, is_anchored: line.contains('/'), is_for_folders, is_negated })
    }

    fn fits(&self, path: &str, is_folder: bool) -> bool {
        (is_folder || !self.is_for_folders)
            && glob_match(&self.glob, if self.is_anchored { path } else { split(path).1 })
    }
}

/// The rules of each folder.
#[derive(Default)]
pub struct Gitignore(BTreeMap<String, [Vec<Rule>; 2]>);

impl Gitignore {
    /// The files that hold rules. Where they disagree, the later one holds.
    pub const NAMES: [&str; 2] = [".gitignore", ".dtlabignore"];

    /// Takes in the file at `path`, if it is one of [`Self::NAMES`].
    pub fn add(&mut self, path: &str, text: &str) {
        let (folder, name) = split(path);
        if let Some(rank) = Self::NAMES.iter().position(|&it| it == name) {
            let rules = text.trim_start_matches('\u{feff}').lines().filter_map(Rule::of);
            self.0.entry(folder.into()).or_default()[rank] = rules.collect();
        }
    }

    /// Whether a file is ignored, or a folder above it is.
    pub fn excludes(&self, path: &str) -> bool {
        folders_of(path).skip(1).any(|folder| self.names(folder, true)) || self.names(path, false)
    }

    /// Whether a rule names this very path. The last that fits holds, in the nearest folder that has one.
    pub(super) fn names(&self, path: &str, is_folder: bool) -> bool {
        let ruling = |rank: usize| {
            folders_of(path).rev().find_map(|folder| {
                let inner = path[folder.len()..].trim_start_matches('/');
                self.0.get(folder)?[rank].iter().rfind(|rule| rule.fits(inner, is_folder))
            })
        };
        ruling(1).or_else(|| ruling(0)).is_some_and(|rule| !rule.is_negated)
    }
}
