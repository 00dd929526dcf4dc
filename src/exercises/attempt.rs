//! Marks code by how it behaves at several frame rates.

use super::sandbox::{Sandbox, read};
use super::{Mark, Task};
use crate::motion::{Vector, xy};
use crate::number::short;
use crate::script::{Fault, Language, infer_language};

pub const RATES: [f64; 3] = [30.0, 60.0, 144.0];

/// How things stand at the start of a run, or after one of its frames.
#[derive(Clone, Copy)]
pub struct Sample {
    pub position: Vector,
    /// Where a second ship is drawn, in a task that has one.
    pub copy: Option<f64>,
    pub watched: [f64; 3],
}

/// One run for each of [`RATES`].
type Runs = Vec<Vec<Sample>>;

/// The runs of an answer to a task, and of its solution.
pub struct Attempt {
    /// Why the code could not be run, if it could not.
    refusal: Option<String>,
    /// It has a `^`, in a language where that is no power.
    misuses_caret: bool,
    pub(super) task: &'static Task,
    /// Empty if the code could not be run.
    pub(super) runs: Runs,
    pub(super) target: Runs,
}

impl Attempt {
    /// Finding a hint runs each of the usual mistakes, which a picture has no need of.
    pub fn mark(&self) -> Mark {
        let mut mark = self.refusal.as_deref().map_or_else(|| self.task.mark(&self.runs, &self.target), Mark::wrong);
        if self.misuses_caret && !mark.correct {
            mark.message += " For a power, write pow(a, b).";
        }
        mark
    }
}

impl Task {
    pub fn attempt(&'static self, code: &str) -> Attempt {
        let target = self.run(self.solution).unwrap_or_default();
        // The starter's comments are no reason to refuse an answer in Lua or Python.
        let lines: Vec<&str> =
            code.lines().map(|line| if line.trim_start().starts_with("//") { "" } else { line }).collect();
        let code = lines.join("\n");
        let misuses_caret = code.contains('^') && infer_language(&code) != Language::Lua;
        match self.run(&code) {
            Ok(runs) => Attempt { refusal: None, misuses_caret, task: self, runs, target },
            Err(error) => {
                Attempt { refusal: Some(error.to_string()), misuses_caret, task: self, runs: Vec::new(), target }
            }
        }
    }

    fn run(&self, code: &str) -> Result<Runs, Fault> {
        let has_copy = self.variables.iter().any(|variable| variable.0 == "copy");
        let sample = |game: &Sandbox| Sample {
            position: xy(game.get("x"), game.get("y")),
            copy: has_copy.then(|| game.get("copy")),
            watched: [0, 1, 2].map(|index| self.watched.get(index).map_or(0.0, |watched| (watched.read)(game))),
        };
        let program = read(code, self.variables)?;
        let mut runs = Vec::new();
        for fps in RATES {
            let mut game = Sandbox::new(&program, self.variables);
            let mut run = vec![sample(&game)];
            for frame in 0..(self.seconds * fps).round() as u32 {
                (self.drive)(&mut game, f64::from(frame) / fps, 1.0 / fps);
                game.frame(1.0 / fps)?;
                run.push(sample(&game));
            }
            runs.push(run);
        }
        Ok(runs)
    }

    /// Where two sets of runs differ most for what is allowed: how many tolerances, the run, the frame and the quantity.
    fn worst(&self, ours: &Runs, theirs: &Runs) -> (f64, [usize; 3]) {
        let mut worst = (0.0, [0; 3]);
        for (rate, (ours, theirs)) in ours.iter().zip(theirs).enumerate() {
            for (frame, (ours, theirs)) in ours.iter().zip(theirs).enumerate() {
                for (index, watched) in self.watched.iter().enumerate() {
                    // Far from the start, as a blown-up run is, being alike is a matter of proportion.
                    let allowed = watched.tolerance.max(1e-3 * theirs.watched[index].abs());
                    let miss = (ours.watched[index] - theirs.watched[index]).abs() / allowed;
                    if miss > worst.0 || miss.is_nan() && worst.0.is_finite() {
                        worst = (if miss.is_nan() { f64::INFINITY } else { miss }, [rate, frame, index]);
                    }
                }
            }
        }
        worst
    }

    fn mark(&self, runs: &Runs, target: &Runs) -> Mark {
        let (miss, [rate, frame, index]) = self.worst(runs, target);
        if miss <= 1.0 {
            return Mark { correct: true, message: "Right: it follows the target at 30, 60 and 144 fps.".into() };
        }
        let (mut nearest, mut hint) = (1.0, None);
        for (code, advice) in self.mistakes {
            let distance = self.run(code).map_or(f64::INFINITY, |theirs| self.worst(runs, &theirs).0);
            if distance < nearest {
                (nearest, hint) = (distance, Some(advice));
            }
        }
        let [ours, wanted] = [runs, target].map(|runs| runs[rate][frame].watched[index]);
        let (title, time, fps) = (self.watched[index].title, short(frame as f64 / RATES[rate], 2), RATES[rate]);
        Mark::wrong(&match hint {
            Some(hint) => hint.to_string(),
            None if !ours.is_finite() => {
                format!("After {time} s, {title} stops being a number. Is something divided by zero?")
            }
            None => format!(
                "After {time} s at {fps} fps, {title} is {} and should be {}.",
                short(ours, 1),
                short(wanted, 1)
            ),
        })
    }
}
