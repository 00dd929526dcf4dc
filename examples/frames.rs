//! Runs code on the machine, for `npm run test:languages` to compare with real compilers.
//!
//! Reads `{ language, given: { name: number or flag }, dt, frames, codes }` as JSON, and prints for each code its
//! values at the end, or its fault.

use std::error::Error;
use std::io;

use dtlab::motion::Choice;
use dtlab::script::{Fault, Given, Language, Program};
use serde::Deserialize;
use serde_json::{Map, Value, json};

#[derive(Deserialize)]
struct Job {
    language: String,
    given: Map<String, Value>,
    dt: f64,
    frames: usize,
    codes: Vec<String>,
}

fn run(job: &Job, language: Language, code: &str) -> Result<Value, Fault> {
    let given: Vec<_> = job
        .given
        .iter()
        .map(|(name, it)| if it.is_boolean() { Given::Flag(name) } else { Given::Number(name) })
        .collect();
    let mut values: Vec<_> = job.given.values().map(|it| it.as_f64().unwrap_or(f64::from(*it == true))).collect();
    let mut run = Program::new(code, language, &given)?.start();
    (0..job.frames).try_for_each(|_| run.frame(job.dt, &mut values))?;
    Ok(job.given.keys().cloned().zip(values).collect())
}

fn main() -> Result<(), Box<dyn Error>> {
    let job: Job = serde_json::from_reader(io::stdin().lock())?;
    let language = Language::named("language", &job.language)?;
    let results =
        job.codes.iter().map(|code| run(&job, language, code).unwrap_or_else(|fault| json!(fault.to_string())));
    println!("{}", results.collect::<Value>());
    Ok(())
}
