//! Runs an answer frame by frame, on variables that a task drives.

use crate::script::{Fault, Given, Program, Run};

/// The variables that are true or false.
const FLAGS: &[&str] = &["jump", "braking", "blast"];

/// `code`, which may use `variables` and `dt`, and no other undefined name.
pub fn read(code: &str, variables: &[(&str, f64)]) -> Result<Program, Fault> {
    let given = variables.iter().map(|it| if FLAGS.contains(&it.0) { Given::Flag(it.0) } else { Given::Number(it.0) });
    Program::in_any_language(code, &given.collect::<Vec<_>>())
}

pub struct Sandbox<'a> {
    variables: &'a [(&'a str, f64)],
    values: Vec<f64>,
    run: Run,
}

impl<'a> Sandbox<'a> {
    /// A game at its start.
    pub fn new(program: &Program, variables: &'a [(&'a str, f64)]) -> Self {
        Self { variables, values: variables.iter().map(|variable| variable.1).collect(), run: program.start() }
    }

    fn place(&self, name: &str) -> Option<usize> {
        self.variables.iter().position(|variable| variable.0 == name)
    }

    /// The value of a variable, or zero if there is none of that name.
    pub fn get(&self, name: &str) -> f64 {
        self.place(name).map_or(0.0, |place| self.values[place])
    }

    pub fn set(&mut self, name: &str, value: f64) {
        if let Some(place) = self.place(name) {
            self.values[place] = value;
        }
    }

    pub fn frame(&mut self, dt: f64) -> Result<(), Fault> {
        self.run.frame(dt, &mut self.values)
    }
}
