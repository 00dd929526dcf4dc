//! What a check of a project gives, in the form that it has as JSON and in JavaScript.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::Serialize;

use super::skip::{Skipped, by_name};
use crate::checker::{Finding, Kind, Verdict};
use crate::motion::Choice;

/// A finding as programs are given it, for a paste and for a project alike.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Note {
    pub line: u32,
    #[serde(serialize_with = "by_name")]
    pub kind: Kind,
    pub title: &'static str,
    pub message: String,
    #[serde(serialize_with = "by_name")]
    pub verdict: Verdict,
    pub related: Vec<u32>,
    /// `safe` or `unsafe`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub repair: Option<&'static str>,
    /// In a project, the text of its line.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub code: Option<String>,
    /// In a project, the lines that its repair changes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub changes: Option<Vec<Change>>,
}

impl Note {
    pub fn of(finding: &Finding) -> Self {
        Self {
            line: finding.line as u32,
            kind: finding.kind,
            title: finding.kind.label(),
            message: finding.message.clone(),
            verdict: finding.kind.verdict(),
            related: finding.related.iter().map(|&line| line as u32).collect(),
            repair: finding.repair.as_ref().map(|repair| if repair.is_safe { "safe" } else { "unsafe" }),
            code: None,
            changes: None,
        }
    }

    pub fn is_safe(&self) -> bool {
        self.repair == Some("safe")
    }
}

/// One line, before and after a repair.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Change {
    pub path: String,
    pub line: u32,
    pub before: String,
    pub after: String,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct CheckedFile {
    pub path: String,
    #[serde(serialize_with = "by_name")]
    pub verdict: Verdict,
    pub findings: Vec<Note>,
}

/// How many files there are of each sort.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Summary {
    pub sound: u32,
    pub faulty: u32,
    pub undecided: u32,
    pub skipped: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Report {
    /// Worst first: by verdict, then by how many findings call for it, and then by path.
    pub files: Vec<CheckedFile>,
    /// The author's own files first, and then by path.
    pub skipped: Vec<Skipped>,
    pub summary: Summary,
}

impl Report {
    pub fn new(files: Vec<CheckedFile>, skips: Vec<Skipped>) -> Self {
        let mut summary = Summary::default();
        let mut ranked = BTreeMap::new();
        for file in files {
            *match file.verdict {
                Verdict::Dependent => &mut summary.faulty,
                Verdict::Unknown => &mut summary.undecided,
                Verdict::Converges | Verdict::Independent => &mut summary.sound,
            } += 1;
            let count = file.findings.iter().filter(|note| note.verdict == file.verdict).count();
            ranked.insert((Reverse((file.verdict, count)), file.path.clone()), file);
        }
        let mut skipped: BTreeMap<_, Skipped> = BTreeMap::new();
        for skip in skips {
            summary.skipped += skip.files;
            let key = (!skip.is_failure(), skip.path.clone());
            skipped.entry(key).and_modify(|folder| folder.files += skip.files).or_insert(skip);
        }
        Self { files: ranked.into_values().collect(), skipped: skipped.into_values().collect(), summary }
    }
}
