//! MonoGame and XNA. `Update` is on a fixed tick unless `IsFixedTimeStep` is turned off.
//!
//! Checked against `MonoGame.Framework/Game.cs`: the tick is a sixtieth of a second, on by default, and catches up.

use super::facts::{Meaning::*, *};
use crate::script::Language;

#[rustfmt::skip]
pub const ENGINE: Engine = Engine {
    languages: &[Language::CSharp],
    signs: &["Microsoft.Xna", "GameTime", "SpriteBatch"],
    callbacks: &[
        Callback(&["Initialize", "LoadContent"], Clock::Setup, Given::Unsaid),
        Callback(&["Update"], Clock::FrameOrTick, Given::Unsaid),
        Callback(&["Draw"], Clock::Frame, Given::Unsaid),
    ],
    facts: &[
        (&["ElapsedGameTime", "GetElapsedSeconds"], Dt(SECONDS)),
        (&["ElapsedGameTime.Milliseconds"], WholeDt(MILLISECONDS, "TotalMilliseconds")),
        (&["GameTime"], DtType(".ElapsedGameTime.TotalSeconds")),
        (&["TotalGameTime"], Now(SECONDS)),
        (&["IsKeyDown", "IsButtonDown"], Input(Signal::Held)),
        (&[".Offset"], Moves("", Amount::Leading, Times::One)),
        (&["^Exit"], Leaves),
    ],
    ..Engine::PLAIN
};
