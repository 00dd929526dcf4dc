//! The list of preludes in the docs is written from the preludes.

use std::fs;

use dtlab::motion::Choice;
use dtlab::script::Language;
use dtlab::script::preludes::{self, Entry};

const PAGE: &str = "docs/languages.md";
const HEADING: &str = "## Preludes\n";

fn names(entries: &[Entry]) -> String {
    entries.iter().flat_map(|entry| entry.0).map(|name| format!("`{name}`")).collect::<Vec<_>>().join(" ")
}

fn table(language: Language) -> String {
    let prelude = preludes::of(language);
    let place = |path: &&str| match (*path, language) {
        ("", _) => "bare".into(),
        (_, Language::C | Language::Rust) => format!("`{}::`", path.replace('.', "::")),
        _ => format!("`{path}.`"),
    };
    let modules =
        prelude.modules.iter().map(|it| (it.paths.iter().map(place).collect::<Vec<_>>().join(", "), names(it.entries)));
    let dt = prelude.dt.iter().map(|name| format!("`{name}`")).collect::<Vec<_>>().join(" ");
    let others = [("Methods", names(prelude.methods)), ("Properties", names(prelude.properties)), ("dt", dt)];
    let rows = modules.chain(others.map(|(title, names)| (title.into(), names))).filter(|row| !row.1.is_empty());
    let rows: String = rows.map(|(title, names)| format!("| {title} | {names} |\n")).collect();
    format!("\n### {}\n\n| Where | Names |\n| --- | --- |\n{rows}", language.label())
}

#[test]
fn the_docs_list_every_prelude() {
    let page = fs::read_to_string(PAGE).unwrap();
    let tables: String = Language::ALL.iter().map(|&language| table(language)).collect();
    let wanted = format!("{}{HEADING}{tables}", page.split(HEADING).next().unwrap());
    if std::env::var("UPDATE_DOCS").is_ok() {
        fs::write(PAGE, &wanted).unwrap();
    }
    assert!(fs::read_to_string(PAGE).unwrap() == wanted, "Run this test with UPDATE_DOCS=1.");
}
