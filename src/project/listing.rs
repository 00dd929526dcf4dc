//! Paths, which have `/` between their parts, and what each folder holds.

use std::collections::BTreeMap;

/// The folder that a path is in, which is empty at the top, and its last part.
pub(super) fn split(path: &str) -> (&str, &str) {
    path.rsplit_once('/').unwrap_or(("", path))
}

/// The folders that lead to a path, from the top one, which is empty.
pub(super) fn folders_of(path: &str) -> impl DoubleEndedIterator<Item = &str> {
    let ends = path.bytes().enumerate().filter(|&(at, byte)| byte == b'/' && at > 0);
    std::iter::once("").chain(ends.map(|(at, _)| &path[..at]))
}

/// Whether `path` is `folder`, or is somewhere inside it.
pub fn is_within(path: &str, folder: &str) -> bool {
    folder.is_empty() || path.strip_prefix(folder).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
}

/// Whether a folder of this name is one that tools keep for themselves, such as `.git`, `.godot` or `.venv`.
pub fn is_hidden(name: &str) -> bool {
    name.starts_with('.') && !matches!(name, "." | "..") || name == "__MACOSX"
}

/// Whether a name fits one of `patterns`, in any letter case. They are parted by spaces, and a `*` at one end stands for any text.
pub(super) fn fits(name: &str, patterns: &str) -> bool {
    let name = name.as_bytes();
    patterns.split_ascii_whitespace().any(|pattern| {
        let (part, wanted) = match pattern.as_bytes() {
            [b'*', end @ ..] => (name.get(name.len().saturating_sub(end.len())..), end),
            [start @ .., b'*'] => (name.get(..start.len()), start),
            whole => (Some(name), whole),
        };
        part.is_some_and(|part| part.eq_ignore_ascii_case(wanted))
    })
}

/// The names of the files and folders in each folder.
pub(super) struct Listing<'a>(BTreeMap<&'a str, Vec<&'a str>>);

impl<'a> Listing<'a> {
    pub fn of(paths: &[&'a str]) -> Self {
        let mut folders: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
        for &path in paths {
            let mut entry = path;
            while !entry.is_empty() {
                let (folder, name) = split(entry);
                let names = folders.entry(folder).or_default();
                names.push(name);
                // A folder that was known is already listed in those above it.
                entry = if names.len() > 1 { "" } else { folder };
            }
        }
        Self(folders)
    }

    pub fn names(&self, folder: &str) -> &[&'a str] {
        self.0.get(folder).map_or(&[], |names| names)
    }

    /// In order of path.
    pub fn folders(&self) -> impl Iterator<Item = (&'a str, &[&'a str])> {
        self.0.iter().map(|(folder, names)| (*folder, &names[..]))
    }
}
