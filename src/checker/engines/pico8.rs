//! PICO-8, whose `_update` is on a fixed tick.
//!
//! Checked against "GameLoop" in the PICO-8 Wiki: `_update` runs 30 times a second and `_update60` 60, and it is `_draw`
//! that is skipped to catch up.

use super::facts::{Meaning::*, *};
use crate::script::Language;

#[rustfmt::skip]
pub const ENGINE: Engine = Engine {
    languages: &[Language::Lua],
    signs: &["btn(", "btnp(", "cls(", "_update60"],
    callbacks: &[
        Callback(&["_init"], Clock::Setup, Given::Unsaid),
        Callback(&["_update", "_update60"], Clock::Tick, Given::Unsaid),
        Callback(&["_draw"], Clock::Event, Given::Unsaid),
    ],
    facts: &[
        (&["btn"], Input(Signal::Held)),
        (&["btnp"], Input(Signal::Queued)),
        (&["rnd"], Random),
    ],
    tick: Tick { seconds: 1.0 / 30.0, loses_presses: false },
    ..Engine::PLAIN
};
