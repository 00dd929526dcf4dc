//! A question's text: paragraphs with `{values}` in them, and then any choices.

use super::formula::{Formula, Value};
use crate::exercises::Choice;
use crate::exercises::written::written;
use crate::{Error, Result};

enum Piece {
    Words(String),
    /// One of the numbers that vary, by its place among them.
    Given(usize),
    Worked(Formula),
}

struct Template(Vec<Piece>);

impl Template {
    /// Between backticks is code, where braces are only braces unless they hold just a name that varies.
    fn read(text: &str, names: &[&str]) -> Result<Self> {
        let (mut pieces, mut words, mut rest, mut is_code) = (Vec::new(), String::new(), text, false);
        while let Some((before, after)) = rest.split_once('{') {
            is_code ^= before.matches('`').count() % 2 == 1;
            words += before;
            let braced = after.split_once('}');
            let given = braced.and_then(|(inner, _)| names.iter().position(|&name| name == inner.trim()));
            let piece = match (braced, given) {
                (_, Some(index)) => Piece::Given(index),
                _ if is_code => {
                    words.push('{');
                    rest = after;
                    continue;
                }
                (Some((inner, _)), _) => Piece::Worked(Formula::read(&format!("{{{inner}}}"), inner, names)?),
                (None, _) => return Err(Error("The text has a { with no }. Put code between backticks.".into())),
            };
            pieces.extend([Piece::Words(std::mem::take(&mut words)), piece]);
            rest = braced.map_or("", |(_, rest)| rest);
        }
        pieces.push(Piece::Words(words + rest));
        Ok(Self(pieces))
    }

    fn fill(&self, values: &[Value]) -> Result<String> {
        let fill = |piece: &Piece| match piece {
            Piece::Words(words) => Ok(words.clone()),
            Piece::Given(index) => Ok(values[*index].text.clone()),
            Piece::Worked(formula) => formula.value(values).map(written),
        };
        self.0.iter().map(fill).collect()
    }
}

struct Offer {
    is_right: bool,
    text: Template,
    reply: Template,
}

pub struct Wording {
    question: Template,
    offers: Vec<Offer>,
}

/// Whether a line such as `- [x] 720 px` marks its choice as right, and the rest of it.
fn choice_line(line: &str) -> Option<(bool, &str)> {
    let (mark, rest) = line.strip_prefix(['-', '*', '–'])?.trim_start().strip_prefix('[')?.split_once(']')?;
    matches!(mark.trim(), "" | "x" | "X").then(|| (!mark.trim().is_empty(), rest.trim_start()))
}

impl Wording {
    /// Lines are joined, and a blank one ends a paragraph. Lines after a choice belong to it.
    pub fn read(text: &str, names: &[&str]) -> Result<Self> {
        let (mut question, mut choices) = (String::new(), Vec::<(bool, String)>::new());
        let mut joint = "";
        for line in text.lines().map(str::trim) {
            match (choice_line(line), choices.last_mut()) {
                (Some((is_right, rest)), _) => choices.push((is_right, rest.into())),
                (None, Some((_, choice))) => choice.extend([" ", line]),
                _ if line.is_empty() => joint = "\n\n",
                _ => {
                    question.extend([if question.is_empty() { "" } else { joint }, line]);
                    joint = " ";
                }
            }
        }
        let refusal = match choices.len() {
            _ if question.is_empty() => "A question needs some text, between its tags.",
            1 => "Give at least two choices, each on a line of its own.",
            27.. => "A question has at most 26 choices.",
            2.. if !choices.iter().any(|choice| choice.0) => "Mark the right choice with [x].",
            _ => "",
        };
        if !refusal.is_empty() {
            return Err(Error(refusal.into()));
        }
        let offer = |(is_right, line): (bool, String)| {
            let (text, reply) = split_reply(&line);
            if text.is_empty() {
                return Err(Error("One of the choices has no text.".into()));
            }
            Ok(Offer { is_right, text: Template::read(text, names)?, reply: Template::read(reply, names)? })
        };
        let offers = choices.into_iter().map(offer).collect::<Result<_>>()?;
        Ok(Self { question: Template::read(&question, names)?, offers })
    }

    pub fn has_choices(&self) -> bool {
        !self.offers.is_empty()
    }

    pub fn question(&self, values: &[Value]) -> Result<String> {
        self.question.fill(values)
    }

    pub fn choices(&self, values: &[Value]) -> Result<Vec<Choice>> {
        let mut choices: Vec<Choice> = Vec::new();
        for (offer, letter) in self.offers.iter().zip('A'..) {
            let text = offer.text.fill(values)?;
            if let Some(twin) = choices.iter().find(|other| other.text == text) {
                return Err(Error(format!("Choices {} and {letter} are both \"{text}\".", twin.letter)));
            }
            choices.push(Choice { letter, text, is_right: offer.is_right, reply: offer.reply.fill(values)? });
        }
        Ok(choices)
    }
}

/// A choice and what follows its `=>`. An arrow in code is part of the code.
fn split_reply(line: &str) -> (&str, &str) {
    let arrow = line.match_indices("=>").find(|(at, _)| line[..*at].matches('`').count().is_multiple_of(2));
    arrow.map_or((line.trim(), ""), |(at, _)| (line[..at].trim(), line[at + 2..].trim()))
}
