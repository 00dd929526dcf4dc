//! The cases in tests/cases/languages, whose numbers `npm run test:languages` has had from real compilers.

use std::fs;

use dtlab::motion::Choice;
use dtlab::script::{Fault, Given, Language, Program};

pub const GIVEN: [Given; 3] = [Given::Number("x"), Given::Number("v"), Given::Flag("on")];

/// x after two frames.
pub fn result(language: Language, code: &str) -> Result<f64, Fault> {
    let (mut run, mut values) = (Program::new(code, language, &GIVEN)?.start(), [3.0, -1.5, 1.0]);
    run.frame(0.25, &mut values)?;
    run.frame(0.25, &mut values)?;
    Ok(values[0])
}

/// Each case's language, heading and code.
pub fn cases() -> Vec<(Language, String, String)> {
    let mut cases = Vec::new();
    for &language in Language::ALL {
        for folder in ["languages", "languages/generated"] {
            let text = fs::read_to_string(format!("tests/cases/{folder}/{}.txt", language.name())).unwrap_or_default();
            let split = text.split("## ").skip(1).map(|case| case.split_once('\n').unwrap());
            cases.extend(split.map(|(heading, code)| (language, heading.into(), code.into())));
        }
    }
    cases
}

#[test]
fn code_gives_the_number_or_the_error_that_its_language_does() {
    let (cases, mut misses) = (cases(), Vec::new());
    for (language, heading, code) in &cases {
        for code in [code.clone(), code.replace('\n', "\r\n")] {
            let found = result(*language, &code);
            let is_right = match (&heading.splitn(3, ' ').collect::<Vec<_>>()[..], &found) {
                (["fault" | "refused", line, words], Err(fault)) => {
                    fault.line.to_string() == *line && fault.message.contains(words)
                }
                ([wanted] | ["stated", wanted], Ok(x)) => {
                    (x - wanted.parse::<f64>().unwrap()).abs() <= 1e-6 * x.abs().max(1.0)
                }
                _ => false,
            };
            if !is_right {
                misses.push(format!("{language:?}: wanted {heading}, found {found:?}\n{code}"));
                break;
            }
        }
    }
    assert!(cases.len() > 150 && misses.is_empty(), "{}", misses.join("\n"));
}

#[test]
fn javascript_needs_no_semicolon_before_a_line_that_starts_with_a_word() {
    for (_, heading, code) in cases().iter().filter(|it| it.0 == Language::JavaScript && it.1.parse::<f64>().is_ok()) {
        let lines: Vec<&str> = code.lines().collect();
        let bare = lines.iter().enumerate().map(|(index, line)| {
            let is_apart = lines.get(index + 1).is_none_or(|next| next.trim_start().starts_with(char::is_alphabetic));
            line.strip_suffix(';').filter(|_| is_apart).unwrap_or(line)
        });
        let bare = bare.collect::<Vec<_>>().join("\n");
        let [found, wanted] = [&bare, code].map(|it| result(Language::JavaScript, it).map_err(|fault| fault.message));
        assert_eq!(found, wanted, "{heading}\n{bare}");
    }
}
