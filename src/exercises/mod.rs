//! Exercises that mark themselves: problems with numbers for answers, tasks answered in code, and a teacher's questions.

mod answer;
mod code;
mod draw;
mod problems;
mod question;
mod tasks;
mod written;

pub use answer::{Choice, Mark, Part, Problem, Quiz};
pub use code::{Attempt, Picture, Task};
pub use draw::Variant;
pub use question::{Fault, Question, Source, Trial};
pub use tasks::{Arcade, Key};

use crate::Result;
use crate::motion::choice::find;

pub enum Exercise {
    Number(Problem),
    Choice(Quiz),
    Code(Task),
}

/// An exercise or a question with one set of numbers.
pub struct Posed {
    pub name: String,
    pub title: String,
    /// The numbers that were drawn, by name.
    pub values: Vec<(String, f64)>,
    pub exercise: Exercise,
}

/// The name and title of every exercise.
pub fn names() -> Vec<(&'static str, &'static str)> {
    let mut names: Vec<_> = problems::PROBLEMS.iter().map(|problem| (problem.0, problem.1)).collect();
    names.append(&mut tasks::TASKS.iter().map(|task| (task.0, task.1)).collect());
    names
}

/// The built-in exercise of this name, with the numbers of `variant`.
pub fn exercise(name: &str, variant: Variant) -> Result<Posed> {
    let names = names();
    let index = find("name", &names, name)?;
    let (name, title) = names[index];
    let mut draw = draw::Draw::new(name, variant);
    let exercise = match problems::PROBLEMS.get(index) {
        Some(problem) => Exercise::Number(problems::deal(problem.2, &mut draw)),
        None => Exercise::Code(tasks::TASKS[index - problems::PROBLEMS.len()].2(&mut draw)),
    };
    Ok(Posed { name: name.into(), title: title.into(), values: draw.values, exercise })
}
