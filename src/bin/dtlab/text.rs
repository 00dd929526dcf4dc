//! Findings for people to read, as a compiler prints them.

use std::ops::Range;

use annotate_snippets::renderer::{AnsiColor, Style};
use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use dtlab::Result;
use dtlab::checker::{Kind, Verdict};
use dtlab::motion::Choice;
use dtlab::project::{Change, Note, Reason, Report, Summary};
use rayon::prelude::*;

use super::repair::Repairs;
use super::terminal::{count, printable, wrapped};

/// The width of prose, in characters.
const PROSE: usize = 88;
/// The most skips that are listed unasked, beside the author's own files, which always are.
const MOST_SKIPS: usize = 8;
const BOLD: Style = Style::new().bold();
const RED: Style = AnsiColor::BrightRed.on_default().bold();
const YELLOW: Style = AnsiColor::Yellow.on_default().bold();
const BLUE: Style = AnsiColor::BrightBlue.on_default().bold();
const CYAN: Style = AnsiColor::BrightCyan.on_default().bold();
const GREEN: Style = AnsiColor::BrightGreen.on_default().bold();

/// What SARIF and compilers call a finding with this verdict.
pub fn severity(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Dependent => "error",
        Verdict::Unknown => "warning",
        Verdict::Converges | Verdict::Independent => "note",
    }
}

/// Each finding with its file. Remarks on sound code are left out, unless `has_remarks`.
pub fn notes(report: &Report, has_remarks: bool) -> impl Iterator<Item = (&str, &Note)> {
    let all = report.files.iter().flat_map(|file| file.findings.iter().map(|note| (file.path.as_str(), note)));
    all.filter(move |(_, note)| has_remarks || note.verdict >= Verdict::Unknown)
}

/// The bytes of a line that are not indentation or trailing space.
pub fn trimmed(line: &str) -> Range<usize> {
    let start = line.len() - line.trim_start().len();
    start..line.trim_end().len().max(start)
}

pub fn full(report: &Report, has_remarks: bool) -> String {
    let notes: Vec<_> = notes(report, has_remarks).collect();
    notes.par_iter().map(|&(path, note)| diagnostic(path, note) + "\n\n").collect()
}

fn diagnostic(path: &str, note: &Note) -> String {
    let level = match note.verdict {
        Verdict::Dependent => Level::ERROR,
        Verdict::Unknown => Level::WARNING,
        Verdict::Converges | Verdict::Independent => Level::NOTE,
    };
    let code = printable(note.code.as_deref().unwrap_or_default());
    let line = AnnotationKind::Primary.span(trimmed(&code));
    let snippet = Snippet::source(code).path(printable(path)).line_start(note.line as usize).annotation(line);
    let related: Vec<String> = note.related.iter().map(u32::to_string).collect();
    let lines = if related.len() == 1 { "line" } else { "lines" };
    let related = (!related.is_empty()).then(|| format!("The amount is worked out on {lines} {}.", related.join(", ")));
    let messages = [printable(&note.message)].into_iter().chain(related);
    let group = level.primary_title(note.title).id(note.kind.name()).element(snippet);
    let group = group.elements(messages.map(|message| Level::NOTE.no_name().message(wrapped(&message, PROSE))));
    Renderer::styled().render(&[group]) + &repair(path, note)
}

/// The repair as a diff. The library's own form is none where text is only inserted, as it mostly is here.
fn repair(path: &str, note: &Note) -> String {
    let changes = note.changes.as_deref().unwrap_or_default();
    let Some(last_line) = changes.iter().map(|change| change.line.max(note.line)).max() else { return String::new() };
    let width = last_line.to_string().len();
    let advice = match note.is_safe() {
        true => "this repair is safe, and `--fix` makes it",
        false => "check this repair before you make it, since it rests on a guess",
    };
    let (mut rows, mut file) = (format!("\n{CYAN}help{CYAN:#}: {advice}"), path);
    for Change { path, line, before, after } in changes {
        if std::mem::replace(&mut file, path) != path {
            rows += &format!("\n{:width$}{BLUE}:::{BLUE:#} {}", "", printable(path));
        }
        let [before, after] = [before, after].map(|line| printable(line).replace('\t', "    "));
        let (start, end) = shared_ends(&before, &after);
        for (sign, colour, code) in [('-', RED, &before), ('+', GREEN, &after)] {
            let (head, changed, tail) = (&code[..start], &code[start..code.len() - end], &code[code.len() - end..]);
            rows += &format!(
                "\n{BLUE}{line:width$}{BLUE:#} {colour}{sign}{colour:#} {head}{colour}{changed}{colour:#}{tail}"
            );
        }
    }
    rows
}

/// How many bytes two lines have in common at their start, and how many more at their end.
fn shared_ends(one: &str, other: &str) -> (usize, usize) {
    fn shared(one: impl Iterator<Item = char>, other: impl Iterator<Item = char>) -> usize {
        one.zip(other).take_while(|(one, other)| one == other).map(|(letter, _)| letter.len_utf8()).sum()
    }
    let start = shared(one.chars(), other.chars());
    (start, shared(one[start..].chars().rev(), other[start..].chars().rev()))
}

pub fn concise(report: &Report, has_remarks: bool) -> String {
    let line = |(path, note): (&str, &Note)| {
        let code = note.code.as_deref().unwrap_or_default();
        let column = code[..trimmed(code).start].chars().count() + 1;
        let colour = if note.verdict == Verdict::Dependent { RED } else { YELLOW };
        let (place, kind) = (format!("{}:{}:{column}", printable(path), note.line), note.kind.name());
        let (severity, title, code) = (severity(note.verdict), note.title, printable(code.trim()));
        format!("{BOLD}{place}:{BOLD:#} {colour}{severity}[{kind}]{colour:#}: {title}: {code}\n")
    };
    notes(report, has_remarks).map(line).collect()
}

pub fn fixed(repairs: &Repairs) -> String {
    format!("Made {} in {}.", count(repairs.made, "repair"), count(repairs.files, "file"))
}

/// What was skipped, what was or can be repaired, and last of all how many files there are of each sort.
pub fn ending(report: &Report, repairs: Option<&Repairs>, lists_all: bool) -> String {
    let mut lines = skips(report, lists_all);
    lines.extend(repairs.map(fixed));
    let faults: Vec<&Note> =
        notes(report, false).map(|it| it.1).filter(|it| it.verdict == Verdict::Dependent).collect();
    match (faults.len(), faults.iter().filter(|note| note.is_safe()).count()) {
        (0, _) => {}
        (all, _) if repairs.is_some() => lines.push(format!("{} left.", count(all, "fault"))),
        (all, 0) => lines.push(format!("Found {}.", count(all, "fault"))),
        (all, safe) => lines.push(format!("Found {}. `--fix` can repair {safe}.", count(all, "fault"))),
    }
    let Summary { sound, faulty, undecided, skipped } = report.summary;
    let part = |number: u32, word: &str, colour: Style| {
        let colour = if number == 0 { Style::new() } else { colour };
        format!("{colour}{number} {word}{colour:#}")
    };
    let parts = [
        (sound, "sound", GREEN),
        (faulty, "faulty", RED),
        (undecided, "undecided", YELLOW),
        (skipped, "skipped", BOLD),
    ];
    let parts = parts.map(|(number, word, colour)| part(number, word, colour)).join(", ");
    lines.push(format!("{}: {parts}.", count((sound + faulty + undecided + skipped) as usize, "file")));
    lines.join("\n") + "\n"
}

fn skips(report: &Report, lists_all: bool) -> Vec<String> {
    let (mut lines, mut others, mut unlisted) = (Vec::new(), 0, 0);
    for skip in &report.skipped {
        others += usize::from(!skip.is_failure());
        let colour = if skip.reason >= Reason::UnreadLanguage { YELLOW } else { Style::new() };
        let files = if skip.files > 1 { format!(" ({} files)", skip.files) } else { String::new() };
        if lists_all || others <= MOST_SKIPS {
            lines.push(format!(
                "{colour}Skipped{colour:#} {}{files}: {}",
                printable(&skip.path),
                printable(&skip.message)
            ));
        } else {
            unlisted += skip.files as usize;
        }
    }
    lines.extend((unlisted > 0).then(|| format!("Skipped {}: `--verbose` lists them", count(unlisted, "more file"))));
    lines
}

/// One kind of finding with its example, or else a list of them all.
pub fn explanation(name: Option<&str>) -> Result<String> {
    let Some(name) = name else {
        let line =
            |kind: &Kind| format!("{BOLD}{:19}{BOLD:#}{:9}{}\n", kind.name(), severity(kind.verdict()), kind.label());
        return Ok(Kind::ALL.iter().map(line).collect());
    };
    let kind = Kind::named("The kind", name)?;
    let rule = kind.rule();
    let listing = |title: &str, code: &str| format!("\n{title}:\n\n    {}\n", code.replace('\n', "\n    "));
    Ok(format!(
        "{BOLD}{}: {}{BOLD:#}\n\n{}\n{}{}",
        kind.name(),
        kind.label(),
        wrapped(rule.explanation, PROSE),
        listing("For example", rule.example),
        rule.repaired.map(|code| listing("Repaired", code)).unwrap_or_default(),
    ))
}
