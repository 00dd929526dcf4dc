//! Imports run one way, so that each wasm module holds only its own part.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

/// What each part of `src` may name, besides itself, `error` and `number`.
const ALLOWED: &[(&str, &[&str])] = &[
    ("error", &[]),
    ("number", &[]),
    ("motion", &[]),
    ("scene", &["motion"]),
    ("widgets", &["scene", "motion"]),
    ("script", &[]),
    ("checker", &["script"]),
    ("project", &["checker", "script"]),
    ("bin", &[]),
    ("exercises", &["script", "scene", "motion"]),
    ("rules", &["script", "motion"]),
    ("web/figures", &["web", "widgets", "scene", "motion"]),
    ("web/code", &["web", "exercises", "rules", "project", "checker", "script", "scene", "motion"]),
    ("web", &["scene", "motion"]),
];

/// What any part may take from `motion`: named choices and seeded random numbers, which are no physics.
const TOOLS: &[&str] = &["crate::motion::choice::choice;", "crate::motion::Choice;", "crate::motion::Random;"];

fn sources(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] }).collect()
}

fn code(path: &Path) -> String {
    fs::read_to_string(path).unwrap().lines().filter(|line| !line.trim_start().starts_with("//")).collect()
}

/// The names that follow `start` in a path, where `start{a, b::c}` gives `a` and `b`.
fn named_after(code: &str, start: &str) -> BTreeSet<String> {
    let first_word = |text: &str| text.trim().chars().take_while(|&c| c.is_alphanumeric() || c == '_').collect();
    let names = code.split(start).skip(1).flat_map(|rest| match rest.strip_prefix('{') {
        Some(list) => list[..list.find(';').unwrap()].split(',').map(first_word).collect(),
        None => vec![first_word(rest)],
    });
    names.collect()
}

#[test]
fn each_part_imports_only_from_those_below_it() {
    for path in sources(Path::new("src")).into_iter().filter(|path| !path.ends_with("lib.rs")) {
        let inner = path.strip_prefix("src").unwrap().with_extension("");
        let (own, allowed) = ALLOWED.iter().find(|(part, _)| inner.starts_with(part)).expect("a known part");
        let code = TOOLS.iter().fold(code(&path), |code, tool| code.replace(tool, ""));
        for name in named_after(&code, "crate::").iter().filter(|name| ALLOWED.iter().any(|(part, _)| part == name)) {
            let is_allowed = [*own, "error", "number"].iter().chain(*allowed).any(|part| part == name);
            assert!(is_allowed, "{} imports from {name}", path.display());
        }
        assert!(own.starts_with("web") || !code.contains("wasm_bindgen"), "{} names the browser", path.display());
    }
}

/// The build of the figures module makes `Debug` trap, which no native test would show.
#[test]
fn no_figure_formats_with_debug() {
    let folders = ["src/motion", "src/number", "src/scene", "src/widgets", "src/web/figures"];
    let files = ["src/error.rs", "src/number.rs", "src/web/canvas.rs", "src/web/options.rs"].map(PathBuf::from);
    for path in folders.iter().flat_map(|folder| sources(Path::new(folder))).chain(files) {
        assert!([":?}", ":#?}"].iter().all(|mark| !code(&path).contains(mark)), "{} uses Debug", path.display());
    }
}

/// For each file beside `mod.rs`, the others that it imports from: by their names, or by what `mod.rs` takes from them.
fn siblings(index: &Path) -> BTreeMap<String, BTreeSet<String>> {
    let entries = fs::read_dir(index.parent().unwrap()).unwrap().map(|entry| entry.unwrap().path());
    let files = entries.filter(|path| path.is_file() && path != index);
    let files: BTreeMap<String, String> =
        files.map(|path| (path.file_stem().unwrap().to_string_lossy().into(), code(&path))).collect();
    let index = code(index);
    let imports = |code: &String| {
        let used = named_after(code, "super::");
        let is_used = |other: &&String| {
            used.contains(*other) || !named_after(&index, &format!("use {other}::")).is_disjoint(&used)
        };
        files.keys().filter(is_used).cloned().collect()
    };
    files.iter().map(|(name, code)| (name.clone(), imports(code))).collect()
}

#[test]
fn no_files_in_a_folder_import_each_other_in_a_circle() {
    let mut circles = Vec::new();
    for index in sources(Path::new("src")).into_iter().filter(|path| path.ends_with("mod.rs")) {
        // Files that import nothing are taken away, until only circles and what leads to them are left.
        let mut left = siblings(&index);
        while let Some(leaf) = left.iter().find(|(_, uses)| uses.iter().all(|name| !left.contains_key(name))) {
            left.remove(&leaf.0.clone());
        }
        if !left.is_empty() {
            circles.push(format!("{}: {left:?}", index.display()));
        }
    }
    assert!(circles.is_empty(), "{}", circles.join("\n"));
}
