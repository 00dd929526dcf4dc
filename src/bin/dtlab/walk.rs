//! From the paths on the command line to the files of the projects that they are in.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::{env, fs};

use dtlab::project::{Gitignore, Reason, Sign, Skipped, is_hidden, is_within, sign_of};
use dtlab::{Error, Result};
use ignore::WalkBuilder;
use ignore::gitignore::{Gitignore as Patterns, GitignoreBuilder};

use super::arguments::Check;
use super::disk::cause;

/// A folder that is read as a whole, so that the part which was asked about is judged with its callers in sight.
pub struct Tree {
    /// The parts that were asked about, from the root, each with how it is printed.
    named: Vec<(String, String)>,
    /// The root as it is printed.
    shown: String,
    /// Every file that is not ignored: its path from the root, and on the disk.
    pub files: Vec<(String, PathBuf)>,
    /// Folders that could not be listed.
    pub skipped: Vec<Skipped>,
}

/// With `/` between its parts on every system.
fn slashed(path: &Path) -> String {
    path.to_string_lossy().trim_start_matches(r"\\?\").replace(MAIN_SEPARATOR, "/")
}

fn inner(path: &Path, root: &Path) -> String {
    slashed(path.strip_prefix(root).unwrap_or(path))
}

fn joined(folder: &str, rest: &str) -> String {
    let slash = if folder.is_empty() || folder.ends_with('/') || rest.is_empty() { "" } else { "/" };
    format!("{folder}{slash}{rest}")
}

fn real(path: &Path) -> Result<PathBuf> {
    fs::canonicalize(path).map_err(|error| Error(format!("{}: {}.", path.display(), cause(&error))))
}

/// The projects that hold the paths. Where one is inside another, the outer one stands for both.
pub fn trees(arguments: &Check) -> Result<Vec<Tree>> {
    let here = real(Path::new("."))?;
    let excluded = patterns(&here, &arguments.exclude)?;
    let mut asked = Vec::new();
    for given in &arguments.paths {
        let path = real(given)?;
        let shown = slashed(path.strip_prefix(&here).unwrap_or(given));
        asked.push((root_of(&path), path, shown));
    }
    asked.sort();
    let mut roots: Vec<(PathBuf, Vec<(PathBuf, String)>)> = Vec::new();
    for (root, path, shown) in asked {
        match roots.last_mut().filter(|last| root.starts_with(&last.0)) {
            Some((_, named)) => named.push((path, shown)),
            None => roots.push((root, vec![(path, shown)])),
        }
    }
    let tree = |(root, named): (PathBuf, Vec<(PathBuf, String)>)| {
        let starts: Vec<&Path> = [&root].into_iter().chain(named.iter().map(|it| &it.0)).map(|it| &**it).collect();
        // A file that is in no project is read alone.
        let base = if root.is_dir() { &root } else { root.parent().unwrap_or(&root) };
        let (files, skipped) = list(base, &starts, !arguments.no_ignore, &excluded);
        let named = named.iter().map(|(path, shown)| (inner(path, base), shown.clone())).collect();
        Tree { named, shown: inner(base, &here), files, skipped }
    };
    Ok(roots.into_iter().map(tree).collect())
}

fn patterns(here: &Path, lines: &[String]) -> Result<Patterns> {
    let refuse = |error: ignore::Error| Error(format!("--exclude: {error}."));
    let mut patterns = GitignoreBuilder::new(here);
    for line in lines {
        patterns.add_line(None, line.trim_start_matches("./")).map_err(refuse)?;
    }
    patterns.build().map_err(refuse)
}

/// The nearest folder at or above `path` that is the top of a project or of a repository. Failing that it is the
/// nearest with an entry such as `main.py`, and then `path` itself.
fn root_of(path: &Path) -> PathBuf {
    // What is in the home folder, or the temporary one, has nothing to do with its neighbours.
    let shared = [env::home_dir(), Some(env::temp_dir())].map(|folder| folder.and_then(|it| it.canonicalize().ok()));
    let is_own = |folder: &&Path| folder.parent().is_some() && !shared.iter().flatten().any(|it| it == folder);
    let mut entry = None;
    for folder in path.ancestors().take_while(is_own) {
        let names = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.file_name());
        let signs = names.map(|name| if name == ".git" { Some(Sign::Manifest) } else { sign_of(name.to_str()?) });
        match signs.max().flatten() {
            Some(Sign::Manifest) => return folder.into(),
            Some(Sign::Entry) => entry = entry.or(Some(folder)),
            None => {}
        }
    }
    entry.unwrap_or(path).into()
}

fn list(root: &Path, starts: &[&Path], ignores: bool, excluded: &Patterns) -> (Vec<(String, PathBuf)>, Vec<Skipped>) {
    let (mut files, mut skipped) = (BTreeMap::new(), BTreeMap::new());
    // Outside a repository the rules of folders further up are somebody else's. So are the user's own global ones.
    let is_in_repository = root.ancestors().any(|folder| folder.join(".git").exists());
    // A path that is named is walked by itself only if the walk from the root, which is the first, has ignored it.
    let mut reached = BTreeSet::new();
    for &start in starts {
        if reached.contains(start) {
            continue;
        }
        let mut walk = WalkBuilder::new(start);
        walk.standard_filters(false).git_ignore(ignores).git_exclude(ignores);
        walk.parents(is_in_repository).require_git(is_in_repository);
        if ignores {
            walk.add_custom_ignore_filename(Gitignore::NAMES[1]);
        }
        let excluded = excluded.clone();
        walk.filter_entry(move |entry| {
            let is_folder = entry.file_type().is_some_and(|kind| kind.is_dir());
            let is_tools = is_folder && is_hidden(&entry.file_name().to_string_lossy());
            !is_tools && !excluded.matched(entry.path(), is_folder).is_ignore()
        });
        for entry in walk.build() {
            match entry {
                Ok(entry) if entry.file_type().is_some_and(|kind| kind.is_dir()) => {
                    reached.insert(entry.into_path());
                }
                // What a link within the project leads to is found under its own name.
                Ok(entry)
                    if entry.path_is_symlink() && entry.path().canonicalize().is_ok_and(|it| it.starts_with(root)) => {}
                Ok(entry) => drop(files.insert(inner(entry.path(), root), entry.into_path())),
                Err(error) => {
                    let (Some(path), Some(error)) = (path_of(&error), error.io_error()) else { continue };
                    let path = inner(path, root) + "/";
                    skipped.insert(path.clone(), Skipped::new(&path, Reason::Unreadable, &cause(error)));
                }
            }
        }
    }
    (files.into_iter().collect(), skipped.into_values().collect())
}

fn path_of(error: &ignore::Error) -> Option<&Path> {
    match error {
        ignore::Error::WithPath { path, .. } => Some(path),
        ignore::Error::WithDepth { err, .. } => path_of(err),
        _ => None,
    }
}

impl Tree {
    pub fn named(&self) -> Vec<&str> {
        self.named.iter().map(|it| it.0.as_str()).collect()
    }

    /// Whether a path from the root is among those that were asked about.
    pub fn is_asked(&self, path: &str) -> bool {
        self.named.iter().any(|(named, _)| is_within(path, named))
    }

    /// A path from the root as it is printed: from the current folder if it is in there, and otherwise as it was given.
    pub fn show(&self, path: &str) -> String {
        match self.named.iter().find(|(named, _)| is_within(path, named)) {
            Some((named, shown)) => joined(shown, path[named.len()..].trim_start_matches('/')),
            None => joined(&self.shown, path),
        }
    }
}
