//! The command line. Its comments are the text of `--help`.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use anstream::ColorChoice;
use clap::{Args, Parser, Subcommand, ValueEnum};
use dtlab::checker::{InputKind, Language, Options, Unit};
use dtlab::motion::Choice;
use dtlab::{Error, Result};

/// Finds the lines of a game that play differently at another frame rate.
#[derive(Parser)]
#[command(version, max_term_width = 100)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
    /// When to use colour. "auto" uses it on a terminal, unless NO_COLOR is set
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto", alias = "colour")]
    pub color: Colour,
}

#[derive(Subcommand)]
pub enum Command {
    /// Checks a game, or some of its files
    #[command(after_help = "A comment with `dtlab: ignore` silences its line, or the next if it stands alone.\n\
        The exit status is 0 with no fault, 1 with a fault, and 2 if it could not run.")]
    Check(Check),
    /// Explains a kind of finding, or lists them all
    Explain {
        /// Its name, such as missing-dt
        kind: Option<String>,
    },
}

#[derive(Args)]
pub struct Check {
    /// Files or folders, each judged with the rest of its game in sight. "-" reads a paste from standard input
    #[arg(value_name = "PATH", default_value = ".")]
    pub paths: Vec<PathBuf>,
    /// How to print the findings
    #[arg(long, default_value = "text", ignore_case = true)]
    pub format: Format,
    /// Makes the repairs that are safe, and reports what is left
    #[arg(long)]
    pub fix: bool,
    /// Leaves out what fits this pattern, written as in a .gitignore in the current folder
    #[arg(long, value_name = "PATTERN")]
    pub exclude: Vec<String>,
    /// Also checks libraries, add-ons and generated code
    #[arg(long)]
    pub all: bool,
    /// Also checks what .gitignore and .dtlabignore leave out
    #[arg(long)]
    pub no_ignore: bool,
    /// Also prints remarks on sound code, and everything that was skipped
    #[arg(long, short)]
    pub verbose: bool,
    /// How many threads to use [default: one for each core]
    #[arg(long, short, value_name = "COUNT")]
    pub jobs: Option<NonZeroUsize>,
    /// The unit of dt where the code does not show it: s or ms
    #[arg(long, default_value = "s", value_parser = |text: &str| Unit::named("It", text), help_heading = ABOUT)]
    unit: Unit,
    /// A constant or a starting value, such as speed=300
    #[arg(long, value_name = "NAME=NUMBER", value_parser = value, help_heading = ABOUT)]
    value: Vec<(String, f64)>,
    /// A name that is input, such as jump=press. The kinds are hold, press and mouse
    #[arg(long, value_name = "NAME=KIND", value_parser = input, help_heading = ABOUT)]
    input: Vec<(String, InputKind)>,
    /// The language of standard input [default: inferred]
    #[arg(long, value_parser = |text: &str| Language::named("It", text), help_heading = ABOUT)]
    pub language: Option<Language>,
}

const ABOUT: &str = "About the code";

impl Check {
    pub fn options(&self) -> Options {
        let (values, inputs) = (self.value.clone(), self.input.clone());
        Options { language: self.language, unit: self.unit, values, inputs, ..Options::default() }
    }
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Format {
    /// Each finding with its code, its reason and its repair
    Text,
    /// One line for each finding
    Concise,
    /// Every file, with its verdict and its findings
    Json,
    /// SARIF 2.1.0, for code scanning
    Sarif,
    /// Annotations for GitHub Actions
    Github,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Colour {
    Auto,
    Always,
    Never,
}

impl Colour {
    pub fn choice(self) -> ColorChoice {
        match self {
            Self::Auto => ColorChoice::Auto,
            Self::Always => ColorChoice::Always,
            Self::Never => ColorChoice::Never,
        }
    }
}

fn pair(text: &str) -> Result<(String, &str)> {
    let (name, value) = text.split_once('=').ok_or(Error("It must be a name, then =, and then a value.".into()))?;
    Ok((name.trim().into(), value.trim()))
}

fn value(text: &str) -> Result<(String, f64)> {
    let (name, value) = pair(text)?;
    let number = dtlab::number::read(value, "")?;
    Ok((name, number))
}

fn input(text: &str) -> Result<(String, InputKind)> {
    let (name, kind) = pair(text)?;
    let kind = InputKind::named(&name, kind)?;
    Ok((name, kind))
}
