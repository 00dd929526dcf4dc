//! What every kind of task does with code that has been read.

use crate::scene::Scene;
use crate::script::{Fault, Program};

pub trait Marker {
    fn mark(&self, program: &Program) -> Verdict;

    /// What the code does, with no word on whether that is right. With no code, it shows only what is wanted.
    fn preview(&self, program: Option<&Program>) -> Picture;
}

#[derive(Default)]
pub struct Verdict {
    pub correct: bool,
    pub message: String,
    /// What may be the cause, to follow the message unless there is a doubt about the code.
    pub advice: String,
    /// Why the code stopped, if it did.
    pub stop: Option<Fault>,
    /// What to tell one who asks, the gentlest first.
    pub hints: Vec<String>,
    /// In a hunt, the name of each bug and whether it is mended.
    pub bugs: Vec<(&'static str, bool)>,
    /// Makes a picture of what the message is about, where that is not the preview.
    pub picture: Option<Box<dyn Fn() -> Picture>>,
}

/// Draws a picture as it is some seconds in.
type Draw = Box<dyn Fn(&mut Scene, f64)>;

pub struct Picture {
    /// How long it moves for.
    pub seconds: f64,
    pub draw: Draw,
}
