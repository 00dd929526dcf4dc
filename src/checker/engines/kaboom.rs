//! Kaboom and KAPLAY, whose `move` takes pixels a second.
//!
//! Checked against the source of its `pos` component, in which `move` is `moveBy` times `dt()`, and against the reference
//! for `onKeyDown` and `onFixedUpdate`.

use super::facts::{Meaning::*, *};
use crate::script::Language;

#[rustfmt::skip]
pub const ENGINE: Engine = Engine {
    languages: &[Language::JavaScript],
    signs: &["kaboom", "kaplay"],
    registrations: &[
        Callback(&["onUpdate", "onDraw", "onKeyDown", "onMouseDown"], Clock::Frame, Given::Unsaid),
        Callback(&["onFixedUpdate"], Clock::Tick, Given::Unsaid),
        Callback(&["onKeyPress", "onClick"], Clock::Input, Given::Unsaid),
    ],
    facts: &[
        (&["^dt", "k.dt"], Dt(SECONDS)),
        (&[".move"], Moves("pos", Amount::Leading, Times::Dt)),
        (&[".moveBy"], Moves("pos", Amount::Leading, Times::One)),
    ],
    dt: &[("dt()", SECONDS)],
    ..Engine::PLAIN
};
