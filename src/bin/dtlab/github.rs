//! Workflow commands, which GitHub Actions shows beside the lines of a pull request.

use dtlab::motion::Choice;
use dtlab::project::{Note, Report};

use super::terminal::printable;
use super::text::{notes, severity};

/// A line of a message.
fn escaped(text: &str) -> String {
    printable(text).replace('%', "%25")
}

fn property(text: &str) -> String {
    escaped(text).replace(':', "%3A").replace(',', "%2C")
}

pub fn annotations(report: &Report) -> String {
    let annotation = |(path, note): (&str, &Note)| {
        // The log shows only the message, so that has the place too.
        let mut lines = vec![escaped(&format!("{path}:{}: {}", note.line, note.message))];
        for change in note.changes.iter().flatten() {
            lines.extend(
                [("-", &change.before), ("+", &change.after)]
                    .map(|(sign, code)| format!("{sign} {}", escaped(code.trim()))),
            );
        }
        let (level, title) = (severity(note.verdict), property(&format!("{} ({})", note.title, note.kind.name())));
        format!("::{level} file={},line={},title={title}::{}\n", property(path), note.line, lines.join("%0A"))
    };
    notes(report, false).map(annotation).collect()
}
