//! A reader's code as the frame of a game: numbers in, and numbers out.

use std::rc::Rc;

use super::compile::{Given, compile};
use super::machine::code::Code;
use super::machine::value::Value;
use super::machine::{Host, Machine, Memory};
use super::syntax::{clean, infer_language, parse_strictly};
use super::{Fault, Language};
use crate::motion::Choice;

/// The longest code, in bytes.
pub const LONGEST: usize = 100_000;

/// Code that has been read, and found valid as far as reading can tell. Cloning it is cheap.
///
/// The text is the body of one frame. If it defines a function that an engine would call in each frame, such as
/// `update`, that function is the frame, and the rest runs once. `docs/languages.md` lists those names.
#[derive(Clone)]
pub struct Program(Rc<Compiled>);

struct Compiled {
    code: Code,
    /// For each given value, whether it is a flag.
    flags: Vec<bool>,
    doubts: Vec<Fault>,
}

impl Program {
    /// The code may use the `given` names, dt, and its language's prelude.
    pub fn new(text: &str, language: Language, given: &[Given]) -> Result<Self, Fault> {
        if text.len() > LONGEST {
            return Err(Fault::new(1, format!("The code is {} bytes long, and the limit is {LONGEST}.", text.len())));
        }
        let source = clean(text);
        let (code, doubts) = compile(&parse_strictly(&source, language)?, given)?;
        let flags = given.iter().filter(|it| !matches!(it, Given::Function(..))).map(|it| matches!(it, Given::Flag(_)));
        Ok(Self(Rc::new(Compiled { code, flags: flags.collect(), doubts })))
    }

    /// Reads it in the likeliest language in which it is valid. If there is none, the fault is that of the likeliest.
    pub fn in_any_language(text: &str, given: &[Given]) -> Result<Self, Fault> {
        let likeliest = if text.len() > LONGEST { Language::default() } else { infer_language(&clean(text)) };
        Self::new(text, likeliest, given)
            .or_else(|fault| Language::ALL.iter().find_map(|&other| Self::new(text, other, given).ok()).ok_or(fault))
    }

    pub fn language(&self) -> Language {
        self.0.code.language
    }

    /// What is valid, but is unlikely to be what its author meant: `1 / 2` in C, or a given name declared again.
    pub fn doubts(&self) -> &[Fault] {
        &self.0.doubts
    }

    pub fn start(&self) -> Run {
        Run { program: self.clone(), memory: Memory::new(&self.0.code), has_begun: false }
    }
}

/// A program with its own lasting variables. A clone goes its own way.
#[derive(Clone)]
pub struct Run {
    program: Program,
    memory: Memory,
    has_begun: bool,
}

impl Run {
    /// Runs one frame. `values` has one for each given number and flag, in order, where a flag is 0 or 1.
    ///
    /// A value that would become NaN is a fault, and a fault leaves `values` as they were.
    pub fn frame(&mut self, dt: f64, values: &mut [f64]) -> Result<(), Fault> {
        self.frame_with(dt, values, &mut |_, _| 0.0)
    }

    /// The same, where `host` answers for the given functions, which are counted among themselves.
    pub fn frame_with(&mut self, dt: f64, values: &mut [f64], host: Host) -> Result<(), Fault> {
        let (Compiled { code, flags, .. }, memory) = (&*self.program.0, &mut self.memory);
        memory.begin_frame()?;
        for ((slot, &value), &is_flag) in memory.slots.iter_mut().zip(&*values).zip(flags) {
            *slot = if is_flag { Value::Truth(value != 0.0) } else { Value::Fraction(value) };
        }
        code.dt.iter().for_each(|&slot| memory.slots[slot] = Value::Fraction(dt));
        let mut machine = Machine::new(code, memory, host);
        if !std::mem::replace(&mut self.has_begun, true) {
            machine.run(&code.start)?;
        }
        machine.run(&code.frame)?;

        let results = memory.slots[..code.given].iter().map(|value| value.to_number());
        if let Some(slot) = results.clone().position(f64::is_nan) {
            let unplaced = || Fault::new(1, format!("`{}` has become NaN (not a number).", code.variables[slot].name));
            return Err(memory.nans.first_behind(results).cloned().unwrap_or_else(unplaced));
        }
        values.iter_mut().zip(results).for_each(|(value, result)| *value = result);
        Ok(())
    }

    /// About how many operations the last frame took. One takes some ten nanoseconds.
    pub fn spent(&self) -> u64 {
        self.memory.steps as u64
    }
}
