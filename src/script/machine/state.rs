//! What the machine remembers, its limits, and how it stops.

use super::code::{Code, Raised};
use super::heap::Heap;
use super::nans::{self, Nans};
use super::value::{Slot, Value};
use crate::script::{Fault, Language};

/// The steps that code may take at once, and those that each frame adds to that allowance. A step is one node.
const MOST_STEPS: usize = 2_000_000;
const STEPS_A_FRAME: usize = 10_000;
/// The most values that code may keep from frame to frame.
const MOST_KEPT: usize = 1_000_000;

pub(super) const TOO_MUCH: &str = "The code does far too much work in each frame.";

/// Answers a call of the given function with that number. A call may leave out all but the first of its operands.
pub type Host<'h> = &'h mut dyn FnMut(usize, &[f64]) -> f64;

/// All that lasts from one frame to the next.
#[derive(Clone, Default)]
pub struct Memory {
    pub slots: Vec<Value>,
    pub heap: Heap,
    /// The operands of the calls that are under way.
    pub(super) operands: Vec<Value>,
    pub(super) calls: Vec<Calls>,
    steps_left: usize,
    /// The steps that this frame has taken.
    pub steps: usize,
    pub nans: Nans,
}

/// The calls of one routine.
#[derive(Clone, Copy, Default)]
pub(super) struct Calls {
    pub begun: u32,
    /// Which of those has its variables in the slots.
    pub current: u32,
    pub is_running: bool,
}

impl Memory {
    pub fn new(code: &Code) -> Self {
        let (slots, calls) = (vec![Value::Unset; code.variables.len()], vec![Calls::default(); code.routines.len()]);
        Self { slots, calls, steps_left: MOST_STEPS, ..Self::default() }
    }

    pub fn begin_frame(&mut self) -> Result<(), Fault> {
        self.steps_left = MOST_STEPS.min(self.steps_left + STEPS_A_FRAME);
        self.steps = 0;
        self.operands.clear();
        match self.heap.clear(&mut self.slots) {
            0..=MOST_KEPT => Ok(()),
            _ => Err(Fault::endless(1, "The code keeps more than a million values, which is the limit.")),
        }
    }
}

/// Why a node gave no value. What was returned, or went wrong, is in the machine.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Stop {
    Break,
    Continue,
    Return,
    Fault,
    /// A fault that `try` can catch.
    Raised(Raised),
}

pub(super) type Outcome<T = Value> = Result<T, Stop>;

pub struct Machine<'m> {
    pub(super) code: &'m Code,
    pub(super) language: Language,
    pub(super) memory: &'m mut Memory,
    pub(super) host: Host<'m>,
    /// That of the node whose operands have just been evaluated.
    pub(super) line: usize,
    /// The depths of the routines that are running, added up.
    pub(super) depth: usize,
    pub(super) returned: Value,
    pub(super) fault: Option<Fault>,
}

impl<'m> Machine<'m> {
    pub fn new(code: &'m Code, memory: &'m mut Memory, host: Host<'m>) -> Self {
        Self { code, language: code.language, memory, host, line: 1, depth: 0, returned: Value::Null, fault: None }
    }

    #[cold]
    pub(super) fn fail<T>(&mut self, message: impl Into<String>) -> Outcome<T> {
        self.fault = Some(Fault::new(self.line, message));
        Err(Stop::Fault)
    }

    pub(super) fn raise<T>(&mut self, raised: Raised, message: String) -> Outcome<T> {
        self.fail(message).map_err(|_| Stop::Raised(raised))
    }

    pub(super) fn refuse<T>(&mut self, what: &str) -> Outcome<T> {
        self.fail(Fault::not_run(self.line, what).message)
    }

    /// Takes `steps` from the allowance, or fails with `message`.
    pub(super) fn spend(&mut self, steps: usize, message: &str) -> Outcome<()> {
        let Some(left) = self.memory.steps_left.checked_sub(steps) else {
            self.fault = Some(Fault::endless(self.line, message));
            return Err(Stop::Fault);
        };
        self.memory.steps_left = left;
        self.memory.steps += steps;
        Ok(())
    }

    /// The variable that `slot` refers to, which is most often itself.
    pub(super) fn target(&self, slot: Slot) -> Slot {
        if let Value::Alias(target) = self.memory.slots[slot] { target } else { slot }
    }

    /// A count or an index, as the language holds one.
    pub(super) fn whole(&self, number: usize) -> Value {
        match self.language {
            Language::Rust => Value::Unsigned(number as i64),
            language if language.has_integers() => Value::Integer(number as i64),
            _ => Value::Fraction(number as f64),
        }
    }

    /// `value` as a number, if the language takes it for one.
    pub(super) fn number(&self, value: Value) -> Option<f64> {
        let counts = matches!(value, Value::Truth(_)) && self.language.counts_booleans();
        (counts || matches!(value, Value::Fraction(_) | Value::Integer(_) | Value::Unsigned(_)))
            .then(|| value.to_number())
    }

    /// The NaN that comes of `operands`: the oldest among them, or else a new one, which `what` explains.
    /// Arithmetic need not keep a NaN's spare bits, so every result that is NaN comes from here.
    #[cold]
    pub(super) fn nan(&mut self, operands: &[f64], what: &str) -> f64 {
        nans::oldest(operands.iter().copied()).unwrap_or_else(|| {
            let why = match operands.iter().any(|operand| operand.is_infinite()) {
                true => "it meets an infinity. Something has been divided by zero, or has grown without limit",
                false => what,
            };
            self.memory.nans.made_by(Fault::new(self.line, format!("This makes a NaN (not a number), because {why}.")))
        })
    }
}
