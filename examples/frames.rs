//! Runs code on the machine, for `npm run test:languages` to compare with real compilers.
//!
//! Reads `{ language, given: { name: number or flag }, dt, frames, codes }` as JSON, and prints for each code its
//! values at the end, or its fault. With `has_accel`, the code also has `accel(x, v)`, which is −4x − v.
//!
//! Given a language as its argument, it prints the starters and solutions of the exercises and figures instead.

use std::error::Error;
use std::io;

use dtlab::exercises::{Exercise, exercise, names};
use dtlab::motion::Choice;
use dtlab::rules::Kind;
use dtlab::script::{Fault, Given, Language, Program};
use serde::Deserialize;
use serde_json::{Map, Value, json};

#[derive(Deserialize)]
struct Job {
    language: String,
    given: Map<String, Value>,
    has_accel: bool,
    dt: f64,
    frames: usize,
    codes: Vec<String>,
}

fn run(job: &Job, language: Language, code: &str) -> Result<Value, Fault> {
    let given: Vec<_> = job
        .given
        .iter()
        .map(|(name, it)| if it.is_boolean() { Given::Flag(name) } else { Given::Number(name) })
        .chain(job.has_accel.then_some(Given::Function("accel", 2)))
        .collect();
    let mut values: Vec<_> = job.given.values().map(|it| it.as_f64().unwrap_or(f64::from(*it == true))).collect();
    let mut run = Program::new(code, language, &given)?.start();
    (0..job.frames).try_for_each(|_| run.frame_with(job.dt, &mut values, &mut |_, at| -4.0 * at[0] - at[1]))?;
    Ok(job.given.keys().cloned().zip(values).collect())
}

fn listings(language: Language) -> dtlab::Result<Vec<String>> {
    let mut codes: Vec<String> = Kind::ALL.iter().map(|kind| kind.starter(language).into()).collect();
    for (name, _) in names() {
        if let Exercise::Code(task) = exercise(name, 0.into())?.exercise {
            codes.extend([task.listing.starter(language), task.listing.solution(language)]);
        }
    }
    Ok(codes)
}

fn main() -> Result<(), Box<dyn Error>> {
    if let Some(language) = std::env::args().nth(1) {
        println!("{}", json!(listings(Language::named("language", &language)?)?));
        return Ok(());
    }
    let job: Job = serde_json::from_reader(io::stdin().lock())?;
    let language = Language::named("language", &job.language)?;
    let results =
        job.codes.iter().map(|code| run(&job, language, code).unwrap_or_else(|fault| json!(fault.to_string())));
    println!("{}", results.collect::<Value>());
    Ok(())
}
