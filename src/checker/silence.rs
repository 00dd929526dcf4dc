//! The comment `dtlab: ignore`, by which an author silences the findings on a line.

use crate::script::Language;
use crate::script::tree::Script;

/// The lines that are silenced, in order: that of each such comment, or the next if it stands alone.
pub fn silenced_lines(script: &Script) -> Vec<usize> {
    let lines = script.source.split('\n').zip(1..).filter(|(line, _)| line.contains(':'));
    lines
        .filter_map(|(line, number)| {
            let (code, comment) = line.split_at(comment_start(line, script.language)?);
            let words = comment.to_ascii_lowercase().replace([' ', '\t'], "");
            words.contains("dtlab:ignore").then(|| number + usize::from(code.trim().is_empty()))
        })
        .collect()
}

fn comment_start(line: &str, language: Language) -> Option<usize> {
    let (mut quote, mut is_escaped) = (None, false);
    for (at, letter) in line.char_indices() {
        let rest = &line[at..];
        match quote {
            Some(_) if is_escaped || letter == '\\' => is_escaped = !is_escaped,
            Some(open) if letter == open => quote = None,
            Some(_) => {}
            None if rest.starts_with(language.line_comment()) || language.is_braced() && rest.starts_with("/*") => {
                return Some(at);
            }
            None if matches!(letter, '"' | '`') || letter == '\'' && language != Language::Rust => quote = Some(letter),
            None => {}
        }
    }
    None
}
