//! PlayCanvas.
//!
//! Checked against "Script Lifecycle" and "Moving Bodies" in its manual, and the reference for a script's `update`: dt is
//! in seconds, a force belongs in each frame, and an impulse on a press.

use super::facts::{Meaning::*, *};
use crate::script::Language;

#[rustfmt::skip]
pub const ENGINE: Engine = Engine {
    languages: &[Language::JavaScript],
    signs: &["pc.createScript", "pc.Vec3", "playcanvas"],
    callbacks: &[
        Callback(&["initialize"], Clock::Setup, Given::Unsaid),
        Callback(&["update", "postUpdate"], Clock::Frame, Given::Dt(0, SECONDS)),
    ],
    registrations: &[
        Callback(&["update"], Clock::Frame, Given::Dt(0, SECONDS)),
    ],
    facts: &[
        (&[".translate", ".translateLocal"], Moves("position", Amount::Leading, Times::One)),
        (&[".isPressed"], Input(Signal::Held)),
        (&[".applyForce"], Moves("linearVelocity", Amount::Spatial, Times::Dt)),
        (&[".applyImpulse"], Moves("linearVelocity", Amount::Spatial, Times::One)),
        (&[".rotate", ".rotateLocal"], Moves("rotation", Amount::Leading, Times::One)),
    ],
    ..Engine::PLAIN
};
