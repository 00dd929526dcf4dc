//! An exercise that is answered in code, and which language an answer is read in.

use std::rc::Rc;

use super::listing::Listing;
use super::marker::{Marker, Picture, Verdict};
use super::scenario::Subject;
use super::trials::Trials;
use crate::motion::Choice;
use crate::script::{Fault, Given, LONGEST, Language, Program, clean, infer_language};

#[derive(Clone)]
pub struct Task {
    /// Names in backticks are code.
    pub question: String,
    pub listing: Listing,
    /// Its code is a game that can be played.
    pub is_game: bool,
    given: &'static [Given<'static>],
    marker: Rc<dyn Marker>,
}

/// An answer with its mark.
pub struct Attempt {
    pub correct: bool,
    pub message: String,
    /// What it was read as.
    pub language: Language,
    /// Another language, in which it is valid though it is not in that one.
    pub offer: Option<Language>,
    /// What stopped it from being read or run. The message says this too.
    pub fault: Option<Fault>,
    /// What may explain a wrong mark. With no fault, the message opens with the first.
    pub doubts: Vec<Fault>,
    /// What to tell one who asks, the gentlest first.
    pub hints: Vec<String>,
    /// In a hunt, the name of each bug and whether it is mended.
    pub bugs: Vec<(&'static str, bool)>,
    picture: Box<dyn Fn() -> Picture>,
}

impl Attempt {
    /// The first scenario that it fails, or else the question's.
    pub fn picture(&self) -> Picture {
        (self.picture)()
    }

    /// It has a loop with no end, which takes too long to meet again in another language.
    fn is_endless(&self) -> bool {
        self.fault.as_ref().is_some_and(Fault::is_endless)
    }
}

/// Whether a slip in one of these languages is apt to make valid code of the other.
fn are_akin(one: Language, other: Language) -> bool {
    one.is_braced() == other.is_braced() && one.is_indented() == other.is_indented()
}

impl Task {
    pub fn new(question: &str, given: &'static [Given], listing: Listing, marker: impl Marker + 'static) -> Self {
        Self { question: listing.fill(question), listing, is_game: false, given, marker: Rc::new(marker) }
    }

    /// One that is marked on the scenarios of `subject`.
    pub fn on(subject: impl Subject + 'static, question: &str, given: &'static [Given], listing: Listing) -> Self {
        Self::new(question, given, listing.clone(), Trials::new(subject, given, listing))
    }

    /// Marks `code` in its `language`, or with none, in the one that it is written in.
    pub fn attempt(&self, code: &str, language: Option<Language>) -> Attempt {
        let Some(language) = language else { return self.attempt_in_any(code) };
        let attempt = self.attempt_in(&self.tidy(code, false), language);
        if attempt.fault.is_none() || attempt.is_endless() {
            return attempt;
        }
        let other = self.attempt_in_any(code);
        if other.fault.is_some() || other.language == language {
            return attempt;
        }
        let (theirs, ours) = (other.language.label(), language.label());
        // Lines with neither semicolons nor braces are JavaScript only because almost anything is.
        let is_bare = other.language == Language::JavaScript && !code.contains([';', '{']);
        if are_akin(language, other.language) || is_bare {
            let message = format!("{} It would be valid as {theirs}.", attempt.message);
            return Attempt { message, offer: Some(other.language), ..attempt };
        }
        let message = format!("This is {theirs}, and the menu says {ours}.");
        Attempt { message, offer: Some(other.language), fault: None, doubts: Vec::new(), ..attempt }
    }

    /// Reads `code` without running it. With no `language`, that is in the likeliest in which it is valid.
    pub fn read(&self, code: &str, language: Option<Language>) -> Result<Program, Fault> {
        let code = self.tidy(code, language.is_none());
        match language {
            Some(language) => Program::new(&code, language, self.given),
            None => Program::in_any_language(&code, self.given),
        }
    }

    /// The language that `code` is likeliest to be in, whether or not it is valid.
    pub fn language_of(&self, code: &str) -> Language {
        let guess = |_| if code.len() > LONGEST { Language::default() } else { infer_language(&clean(code)) };
        self.read(code, None).map_or_else(guess, |program| program.language())
    }

    /// What `code` does, with no mark.
    pub fn preview(&self, code: &str, language: Option<Language>) -> Picture {
        self.marker.preview(self.read(code, language).ok().as_ref())
    }

    /// Blanks the comments of the starters, which are no reason to refuse an answer in another language.
    /// An answer with no language was begun from JavaScript's, and may have more comments like those.
    fn tidy(&self, code: &str, has_no_language: bool) -> String {
        let is_comment =
            |line: &str| self.listing.has_comment(line) || has_no_language && line.trim().starts_with("//");
        code.split('\n').map(|line| if is_comment(line) { "" } else { line }).collect::<Vec<_>>().join("\n")
    }

    /// Some text is valid in several languages, and means what its author meant in only one: `1 / 2`, `a ^ b` or
    /// `x.sqrt()`. So where the likeliest reading is wrong, the others get their turn.
    fn attempt_in_any(&self, code: &str) -> Attempt {
        let (likeliest, code) = (self.language_of(code), self.tidy(code, true));
        let mut best = self.attempt_in(&code, likeliest);
        // Lua allows semicolons, but whoever writes them does not mean Lua's `^`.
        let is_possible = |&other: &Language| other != likeliest && !(other == Language::Lua && code.contains(';'));
        for other in Language::ALL.iter().copied().filter(is_possible) {
            if best.correct || best.is_endless() {
                break;
            }
            let attempt = self.attempt_in(&code, other);
            if attempt.correct || attempt.fault.is_none() && best.fault.is_some() {
                best = attempt;
            } else if attempt.is_endless() {
                break;
            }
        }
        best
    }

    fn attempt_in(&self, code: &str, language: Language) -> Attempt {
        let read = Program::new(code, language, self.given);
        let verdict = read.as_ref().map_or_else(|_| Verdict::default(), |program| self.marker.mark(program));
        let Verdict { correct, message, advice, stop, hints, bugs, picture } = verdict;
        let is_endless = stop.as_ref().is_some_and(Fault::is_endless);
        let fault = read.as_ref().err().cloned().or(stop);
        let (marker, program) = (self.marker.clone(), read.ok().filter(|_| !is_endless));
        let doubts = program.as_ref().filter(|_| !correct).map_or(Vec::new(), |program| program.doubts().to_vec());
        // Advice goes by what the code does, and would blame its author for what the language made of it.
        let message = match (&fault, doubts.first()) {
            (Some(fault), _) => format!("{message} {fault}"),
            (None, Some(doubt)) => format!("{doubt} {message}"),
            (None, None) => format!("{message} {advice}"),
        };
        Attempt {
            correct,
            message: message.trim().into(),
            language,
            offer: None,
            fault,
            doubts,
            hints,
            bugs,
            picture: picture.unwrap_or_else(|| Box::new(move || marker.preview(program.as_ref()))),
        }
    }
}
