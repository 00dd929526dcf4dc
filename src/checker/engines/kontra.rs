//! Kontra.js.
//!
//! Checked against `src/gameLoop.js`: `update` is called from an accumulator, 60 times a second by default.

use super::facts::{Meaning::*, *};
use crate::script::Language;

#[rustfmt::skip]
pub const ENGINE: Engine = Engine {
    languages: &[Language::JavaScript],
    signs: &["kontra.", "'kontra'", "\"kontra\"", "= kontra;", "= kontra\n"],
    callbacks: &[
        Callback(&["update"], Clock::Tick, Given::Dt(0, SECONDS)),
        Callback(&["render"], Clock::Frame, Given::Unsaid),
    ],
    facts: &[
        (&["^keyPressed", "kontra.keyPressed", "^pointerPressed"], Input(Signal::Held)),
    ],
    ..Engine::PLAIN
};
