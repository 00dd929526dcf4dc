//! From text to tokens.

use lexical_parse_float::FromLexical;

use crate::script::Language::{self, *};
use crate::script::names::plain;
use crate::script::tree::Span;

/// Stands in for a byte that was removed from the paste. It takes up no column.
pub const BLANK: char = '\0';

/// The most bytes of a template in which others are looked for, so that cost stays in proportion to the code.
const LONGEST_TEMPLATE: usize = 2000;

#[derive(Clone, Copy, PartialEq)]
pub enum Class {
    Name,
    Number,
    Text,
    Mark,
    End,
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub class: Class,
    pub text: &'a str,
    pub span: Span,
    /// Its column, if it is the first on its line.
    pub indent: Option<usize>,
    /// For an opening bracket, how many tokens ahead it closes. Otherwise 0.
    pub closes_in: usize,
}

/// Longer marks come before those that they start with. `>>` is two, since it also closes two types.
const MARKS: &[&str] = &[
    "===", "!==", "**=", "//=", "..=", "...", "<<=", "??=", "||=", "&&=", "==", "!=", "~=", "<=", ">=", "&&", "||",
    "+=", "-=", "*=", "/=", "%=", "|=", "&=", "^=", "++", "--", "->", "=>", "::", ":=", "**", "//", "..", "?.", "??",
    "<<",
];

fn in_name(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_' || letter == '$'
}

fn name_length(rest: &str) -> usize {
    let ascii = rest.bytes().take_while(|&byte| byte.is_ascii_alphanumeric() || byte == b'_').count();
    rest[ascii..].find(|letter| !in_name(letter)).map_or(rest.len(), |others| ascii + others)
}

/// The tokens of `source`, and then one of class `End`.
pub fn tokens(source: &str, language: Language, file: usize) -> Vec<Token<'_>> {
    let mut tokens: Vec<Token> = Vec::with_capacity(source.len() / 4);
    let (mut at, mut line, mut indent) = (0, 1, Some(0));
    while let Some(first) = source[at..].chars().next() {
        let rest = &source[at..];
        let (class, length) = match first {
            // Most of any code is these. An `r` may start a raw string.
            ' ' => (None, rest.bytes().take_while(|&byte| byte == b' ').count()),
            '\n' | '\t' => (None, 1),
            '(' | ')' | '{' | '}' | ']' | ',' | ';' => (Some(Class::Mark), 1),
            _ if first.is_ascii_alphabetic() && !matches!(first, 'r' | 'R') => (Some(Class::Name), name_length(rest)),
            _ => skipped(rest, first, language).map(|length| (None, length)).unwrap_or_else(|| {
                let (class, length) = token(rest, first, language, tokens.last(), at, indent.is_some());
                (Some(class), length)
            }),
        };
        let written = &rest[..length];
        if let Some(class) = class {
            let text = match written {
                "−" | "–" => "-",
                "×" => "*",
                text => text,
            };
            let span = Span::new(file, at..at + length, line);
            tokens.push(Token { class, text, span, indent: indent.take(), closes_in: 0 });
        } else if first == '\n' {
            indent = Some(0);
        } else if first.is_whitespace() {
            indent = indent.map(|column| {
                column
                    + if first == '\t' {
                        4
                    } else if first == ' ' {
                        length
                    } else {
                        1
                    }
            });
        }
        // Only space, comments and text hold a line's end. Godot's `$"…"` is a name with text in it.
        if class.is_none_or(|class| class == Class::Text) && first != ' ' || matches!(first, '$' | '%') {
            line += written.bytes().filter(|&byte| byte == b'\n').count();
        }
        at += length;
    }
    let span = Span::new(file, at..at, line);
    tokens.push(Token { class: Class::End, text: "", span, indent: Some(0), closes_in: 0 });
    pair_brackets(&mut tokens);
    tokens
}

fn token(
    rest: &str,
    first: char,
    language: Language,
    last: Option<&Token>,
    at: usize,
    starts_line: bool,
) -> (Class, usize) {
    let touches_name = last.is_some_and(|last| last.span.end() == at && last.class == Class::Name);
    let follows_value = || {
        last.is_some_and(|last| match last.class {
            Class::Mark => matches!(last.text, ")" | "]" | "}" | "++" | "--" | "<"),
            _ => !matches!(
                last.text,
                "return" | "if" | "elif" | "else" | "in" | "not" | "and" | "or" | "await" | "typeof"
            ),
        })
    };
    // Rust's `pair.0.1`, which may have a line for each part.
    let follows_field =
        language == Rust && last.is_some_and(|last| last.class == Class::Number || starts_line && follows_value());
    let starts_fraction =
        first == '.' && !touches_name && !follows_field && rest[1..].starts_with(|next: char| next.is_ascii_digit());
    if first.is_ascii_digit()
        || starts_fraction && !last.is_some_and(|last| matches!(last.text, ")" | "]") && last.span.end() == at)
    {
        (Class::Number, number_length(rest, last.is_some_and(|last| last.text == ".")))
    } else if let Some(length) = text_length(rest, language) {
        (Class::Text, length)
    } else if first == '/' && language == JavaScript && !follows_value() {
        (Class::Text, regex_length(rest))
    } else if language == GdScript && (first == '$' || first == '%' && (!follows_value() || starts_line)) {
        (Class::Name, node_path_length(rest))
    } else if let Some(name) = escaped_name(rest, language) {
        (Class::Name, rest.len() - name.len() + name_length(name))
    } else if in_name(first) {
        (Class::Name, name_length(rest))
    } else {
        let long = rest.as_bytes().get(1).filter(|next| next.is_ascii_punctuation());
        let mark =
            long.and_then(|_| MARKS.iter().find(|mark| mark.as_bytes()[0] == first as u8 && rest.starts_with(**mark)));
        (Class::Mark, mark.map_or(first.len_utf8(), |mark| mark.len()))
    }
}

/// What follows the mark that makes a keyword a name, as in C#'s `@event` and Rust's `r#box`.
fn escaped_name(rest: &str, language: Language) -> Option<&str> {
    let mark = match language {
        CSharp => "@",
        Rust => "r#",
        _ => return None,
    };
    rest.strip_prefix(mark).filter(|name| name.starts_with(in_name))
}

fn pair_brackets(tokens: &mut [Token]) {
    let mut open: Vec<usize> = Vec::new();
    for at in 0..tokens.len() {
        let opener = match tokens[at].text {
            "(" | "[" | "{" => {
                open.push(at);
                continue;
            }
            ")" => "(",
            "]" => "[",
            "}" => "{",
            _ => continue,
        };
        // A bracket or two that were never closed do not spoil those around them.
        if let Some(unclosed) = open.iter().rev().take(3).position(|&start| tokens[start].text == opener) {
            let start = open[open.len() - 1 - unclosed];
            open.truncate(open.len() - 1 - unclosed);
            tokens[start].closes_in = at - start;
        }
    }
}

/// The length up to the end of the first `close` after `from`, or of all the rest.
pub fn through(rest: &str, from: usize, close: &str) -> usize {
    rest[from..].find(close).map_or(rest.len(), |at| from + at + close.len())
}

pub fn line_length(rest: &str) -> usize {
    rest.find('\n').unwrap_or(rest.len())
}

pub fn is_space(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, BLANK | '\u{feff}' | '\u{200b}')
}

/// The length of the space, comment or directive that `rest` starts with.
fn skipped(rest: &str, first: char, language: Language) -> Option<usize> {
    Some(match first {
        _ if is_space(first) => first.len_utf8(),
        '\\' if rest[1..].trim_start_matches(' ').starts_with('\n') => through(rest, 0, "\n"),
        '-' if language == Lua && rest.starts_with("--[[") => through(rest, 4, "]]"),
        '-' if language == Lua && rest.starts_with("--[=") => through(rest, 4, "=]"),
        '/' if language.is_braced() && rest.starts_with("/*") => through(rest, 2, "*/"),
        '#' if language.types_first() && !rest.starts_with("#define") => line_length(rest),
        '/' | '#' | '-' if rest.starts_with(language.line_comment()) => line_length(rest),
        _ => return None,
    })
}

/// Takes in suffixes such as `f` and `_f32`. In `pair.0.x` and `2.0.sqrt()` it stops before the dot.
fn number_length(rest: &str, is_field: bool) -> usize {
    let bytes = rest.as_bytes();
    let (mut length, mut has_point) = (0, is_field);
    while let Some(&byte) = bytes.get(length) {
        let next = bytes.get(length + 1).copied().unwrap_or(b' ');
        let starts_member = next.is_ascii_alphabetic() && bytes.get(length + 2).is_some_and(u8::is_ascii_alphabetic);
        match byte {
            b'.' if length == 0 || !has_point && next != b'.' && !starts_member => has_point = true,
            b'\'' if next.is_ascii_digit() => {}
            b'+' | b'-' if bytes[length - 1] | 32 == b'e' && !rest.starts_with("0x") => {}
            _ if byte.is_ascii_alphanumeric() || byte == b'_' => {}
            _ => break,
        }
        length += 1;
    }
    length
}

/// Godot's `$Body/Sprite` and `$"../Body"`.
fn node_path_length(rest: &str) -> usize {
    let path = &rest[1..];
    let bare = || path.find(|letter| !in_name(letter) && !matches!(letter, '/' | '%')).unwrap_or(path.len());
    1 + text_length(path, GdScript).unwrap_or_else(bare)
}

/// The length of the string that `rest` starts with.
pub fn text_length(rest: &str, language: Language) -> Option<usize> {
    let starts = |opening: &str| rest.starts_with(opening);
    Some(match rest.chars().next()? {
        '"' | '\'' if starts("\"\"\"") || starts("'''") => through(rest, 3, &rest[..3]),
        '`' => template_length(rest),
        '[' if language == Lua && starts("[[") => through(rest, 2, "]]"),
        '[' if language == Lua && starts("[=[") => through(rest, 3, "]=]"),
        'r' if language == Rust && starts("r#\"") => through(rest, 3, "\"#"),
        'R' if language == C && starts("R\"(") => through(rest, 3, ")\""),
        '@' if language == CSharp && (starts("@\"") || starts("@$\"")) => verbatim_length(rest),
        '$' if language == CSharp && starts("$\"") => interpolated_length(rest),
        // A lifetime or a label.
        '\'' if language == Rust && !starts("'\\") && rest.chars().nth(2) != Some('\'') => return None,
        // In GDScript it may have several lines. A quote with a word right after it opens a string and closes none.
        '"' if language == GdScript => {
            let is_closed = rest[1..].split_once('"').is_some_and(|(_, after)| !after.starts_with(in_name));
            quoted_length(rest, &['"'], is_closed)
        }
        '"' => quoted_length(rest, &['"'], language == Rust),
        '\'' => quoted_length(rest, &['\''], false),
        '“' | '”' => quoted_length(rest, &['"', '“', '”'], false),
        '‘' | '’' => quoted_length(rest, &['\'', '‘', '’'], false),
        _ => return None,
    })
}

/// Up to the first of `closers` that is not escaped. A string of one line that is not closed ends with that line.
fn quoted_length(rest: &str, closers: &[char], has_lines: bool) -> usize {
    let mut escaped = false;
    for (at, letter) in rest.char_indices().skip(1) {
        match letter {
            '\n' if !has_lines && !escaped => return at,
            _ if !escaped && closers.contains(&letter) => return at + letter.len_utf8(),
            _ => escaped = !escaped && letter == '\\',
        }
    }
    rest.len()
}

/// C#'s `@"…"`, in which two quotes stand for one.
fn verbatim_length(rest: &str) -> usize {
    let mut length = through(rest, through(rest, 0, "\""), "\"");
    while rest[length..].starts_with('"') {
        length = through(rest, length + 1, "\"");
    }
    length
}

/// JavaScript's template, in whose `${…}` there may be others.
fn template_length(rest: &str) -> usize {
    let (mut open, mut last) = (Vec::new(), 0);
    for (at, byte) in rest.bytes().enumerate().take(LONGEST_TEMPLATE) {
        let is_text = open.last() == Some(&b'`');
        match byte {
            _ if last == b'\\' => {}
            b'`' if is_text && open.len() == 1 => return at + 1,
            b'`' | b'}' if is_text == (byte == b'`') => drop(open.pop()),
            b'`' => open.push(byte),
            b'{' if !is_text || last == b'$' => open.push(byte),
            _ => {}
        }
        last = if last == b'\\' { 0 } else { byte };
    }
    // It is very long, or a brace in a string within it has hidden its end.
    quoted_length(rest, &['`'], true)
}

/// JavaScript's `/…/g`, in whose square brackets a slash ends nothing.
fn regex_length(rest: &str) -> usize {
    let (mut in_class, mut escaped) = (false, false);
    for (at, byte) in rest.bytes().enumerate().skip(1) {
        match byte {
            b'\n' => return at,
            b'/' if !escaped && !in_class => {
                return at + 1 + rest[at + 1..].bytes().take_while(u8::is_ascii_lowercase).count();
            }
            b'[' | b']' if !escaped => in_class = byte == b'[',
            _ => {}
        }
        escaped = !escaped && byte == b'\\';
    }
    rest.len()
}

/// C#'s `$"…"`, in whose braces there may be other strings.
fn interpolated_length(rest: &str) -> usize {
    let (mut open, mut escaped) = (0, false);
    for (at, byte) in rest.bytes().enumerate().skip(2) {
        match byte {
            b'\n' => return at,
            b'"' if open <= 0 && !escaped => return at + 1,
            _ => open += i32::from(byte == b'{') - i32::from(byte == b'}'),
        }
        escaped = !escaped && byte == b'\\';
    }
    rest.len()
}

/// The value of a number token, and whether it is written as an integer.
pub fn number(text: &str) -> Option<(f64, bool)> {
    if let Ok(whole) = text.parse::<u32>() {
        return Some((whole.into(), true));
    }
    let text = plain(text).replace('\'', "");
    for (prefix, base) in [("0x", 16), ("0b", 2), ("0o", 8)] {
        if let Some(digits) = text.strip_prefix(prefix) {
            let digits = digits.chars().map_while(|digit| digit.to_digit(base));
            return Some((digits.fold(0.0, |sum, digit| sum * f64::from(base) + f64::from(digit)), true));
        }
    }
    let end = text.find(|letter: char| letter.is_ascii_alphabetic() && letter != 'e').unwrap_or(text.len());
    let (digits, suffix) = text.split_at(end);
    Some((
        f64::from_lexical(digits.as_bytes()).ok()?,
        !digits.contains(['.', 'e']) && !suffix.starts_with(['f', 'd', 'm']),
    ))
}

/// Without the quotes or other marks at its ends.
pub fn unquoted(text: &str) -> &str {
    text.trim_matches(|mark: char| !mark.is_alphanumeric())
}
