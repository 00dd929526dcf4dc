//! One text that has been read for one figure, with a run of it for each body there.

use super::Kind;
use crate::motion::FIXED_STEP;
use crate::script::{Fault, Language, Program, Run};

/// The most bodies that a figure moves at once.
const BODIES: usize = 4;
/// The operations of a frame that are not counted, which is more than an ordinary frame takes.
const FREE: u64 = 400;
/// The most operations beyond those between two calls of [`Code::rest`]: about a tenth of a second.
const MOST: u64 = 10_000_000;

pub struct Code {
    kind: &'static Kind,
    program: Program,
    bodies: [Run; BODIES],
    /// The result of a step depends on `a`, which then counts as working out the acceleration.
    reads_a: bool,
    spent: u64,
    fault: Option<Fault>,
}

impl Code {
    /// With no `language`, it is inferred. A ship's code is tried at once with each key, and refused if it fails.
    pub fn new(kind: &'static Kind, text: &str, language: Option<Language>) -> Result<Self, Fault> {
        let program = match language {
            Some(language) => Program::new(text, language, kind.given)?,
            None => Program::in_any_language(text, kind.given)?,
        };
        for keys in [[0.0, 0.0], [-1.0, 0.0], [1.0, 1.0]].iter().filter(|_| !kind.in_flight.is_empty()) {
            let mut values = [&[700.0, 340.0, 20.0, -150.0, -1.5], &keys[..], kind.in_flight].concat();
            program.start().frame(FIXED_STEP, &mut values)?;
        }
        let with_a = |a: f64| {
            let mut values = [1.0, 1.0, a];
            program.start().frame_with(0.1, &mut values, &mut |_, _| -1.0).map(|()| [values[0], values[1]])
        };
        let reads_a = kind.integrates() && with_a(-1.0) != with_a(-2.0);
        let bodies = std::array::from_fn(|_| program.start());
        Ok(Self { kind, program, bodies, reads_a, spent: 0, fault: None })
    }

    pub fn program(&self) -> &Program {
        &self.program
    }

    /// What has stopped it.
    pub fn fault(&self) -> Option<&Fault> {
        self.fault.as_ref()
    }

    /// Gives `body` a copy of the lasting variables that `like` has, or new ones.
    pub fn start(&mut self, body: usize, like: Option<usize>) {
        self.bodies[body] = like.map_or_else(|| self.program.start(), |like| self.bodies[like].clone());
    }

    /// Runs one frame for `body`. From the first fault on, it leaves `values` alone.
    pub fn step(&mut self, body: usize, dt: f64, values: &mut [f64]) {
        if self.fault.is_none() {
            self.fault = self.try_step(body, dt, values).err();
        }
    }

    /// Says that the page has had its turn. A figure runs thousands of frames at once, so what is limited is their sum.
    pub fn rest(&mut self) {
        self.spent = 0;
    }

    fn try_step(&mut self, body: usize, dt: f64, values: &mut [f64]) -> Result<(), Fault> {
        let run = &mut self.bodies[body];
        if self.kind.integrates()
            && let [x, v, evaluations, pull, stiffness, damping] = values
        {
            let accel = |x: f64, v: f64| *pull - *stiffness * x - *damping * v;
            let (mut given, mut calls) = ([*x, *v, accel(*x, *v)], f64::from(self.reads_a));
            run.frame_with(dt, &mut given, &mut |_, at| {
                calls += 1.0;
                accel(at[0], at.get(1).copied().unwrap_or(*v))
            })?;
            (*x, *v, *evaluations) = (given[0], given[1], calls.max(1.0));
        } else {
            let (mut given, changed) = (values.to_vec(), self.kind.changed);
            run.frame(dt, &mut given)?;
            values[..changed].copy_from_slice(&given[..changed]);
        }
        self.spent += run.spent().saturating_sub(FREE);
        if self.spent > MOST {
            let message = "This takes too long to run in every frame of the figure. Let its loops go round less often.";
            return Err(Fault::endless(0, message));
        }
        Ok(())
    }
}
