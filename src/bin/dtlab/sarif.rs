//! The report as SARIF 2.1.0, which code scanning services and editors read.

use std::path::Path;

use dtlab::checker::Kind;
use dtlab::motion::Choice;
use dtlab::project::{Change, Note, Report, Skipped};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};

use super::text::{notes, severity, trimmed};

const SCHEMA: &str = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_').remove(b'~');

pub fn log(report: &Report) -> Value {
    let failures = report.skipped.iter().filter(|skip| skip.is_failure());
    json!({
        "$schema": SCHEMA,
        "version": "2.1.0",
        "runs": [{
            "tool": { "driver": {
                "name": "dtlab",
                "semanticVersion": env!("CARGO_PKG_VERSION"),
                "rules": Kind::ALL.iter().map(rule).collect::<Value>(),
            } },
            "invocations": [{
                "executionSuccessful": true,
                "toolExecutionNotifications": failures.map(notification).collect::<Value>(),
            }],
            "columnKind": "unicodeCodePoints",
            "results": notes(report, true).map(result).collect::<Value>(),
        }],
    })
}

/// SARIF takes braces for placeholders, and square brackets for links.
fn message(text: &str) -> Value {
    json!({ "text": text.replace('{', "{{").replace('}', "}}").replace('[', "\\[").replace(']', "\\]") })
}

fn rule(kind: &Kind) -> Value {
    let rule = kind.rule();
    let repaired = rule.repaired.map(|code| format!("\n\nRepaired:\n\n```\n{code}\n```")).unwrap_or_default();
    let mut help = message(rule.explanation);
    help["markdown"] = format!("{}\n\n```\n{}\n```{repaired}", rule.explanation, rule.example).into();
    json!({
        "id": kind.name(),
        "shortDescription": message(kind.label()),
        "fullDescription": message(rule.explanation),
        "help": help,
        "defaultConfiguration": { "level": severity(kind.verdict()) },
    })
}

fn artifact(path: &str) -> Value {
    let uri = utf8_percent_encode(path, ESCAPED).to_string();
    let uri = match Path::new(path).is_absolute() {
        true if path.starts_with('/') => format!("file://{uri}"),
        // The colon is that of a drive.
        true => format!("file:///{}", uri.replacen("%3A", ":", 1)),
        false => uri,
    };
    json!({ "uri": uri })
}

fn notification(skip: &Skipped) -> Value {
    json!({
        "level": "warning",
        "message": message(&format!("Skipped: {}.", skip.message)),
        "locations": [{ "physicalLocation": { "artifactLocation": artifact(&skip.path) } }],
    })
}

fn result((path, note): (&str, &Note)) -> Value {
    let at = |region: Value| json!({ "physicalLocation": { "artifactLocation": artifact(path), "region": region } });
    let code = note.code.as_deref().unwrap_or_default();
    let bytes = trimmed(code);
    let [start, end] = [bytes.start, bytes.end].map(|at| code[..at].chars().count() + 1);
    let region =
        json!({ "startLine": note.line, "startColumn": start, "endColumn": end, "snippet": { "text": code[bytes] } });
    let mut result = json!({
        "ruleId": note.kind.name(),
        "ruleIndex": note.kind.index(),
        "level": severity(note.verdict),
        "message": message(&note.message),
        "locations": [at(region)],
        "relatedLocations": note.related.iter().map(|line| at(json!({ "startLine": line }))).collect::<Value>(),
    });
    if let Some(changes) = note.changes.as_ref().filter(|changes| !changes.is_empty()) {
        let description = if note.is_safe() { "A safe repair." } else { "A repair that rests on a guess." };
        let files: Value = changes.chunk_by(|one, other| one.path == other.path).map(artifact_change).collect();
        result["fixes"] = json!([{ "description": message(description), "artifactChanges": files }]);
    }
    result
}

fn artifact_change(changes: &[Change]) -> Value {
    let replacement = |Change { line, before, after, .. }: &Change| {
        let region = json!({ "startLine": line, "startColumn": 1, "endColumn": before.chars().count() + 1 });
        json!({ "deletedRegion": region, "insertedContent": { "text": after } })
    };
    json!({ "artifactLocation": artifact(&changes[0].path), "replacements": changes.iter().map(replacement).collect::<Value>() })
}
