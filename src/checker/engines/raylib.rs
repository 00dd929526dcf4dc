//! raylib.
//!
//! Checked against the timing functions in `raylib.h`: `GetFrameTime` and `GetTime` give seconds.

use super::facts::{Meaning::*, *};
use crate::script::Language;

#[rustfmt::skip]
pub const ENGINE: Engine = Engine {
    languages: &[Language::C, Language::CSharp],
    signs: &["raylib", "Raylib", "GetFrameTime", "WindowShouldClose", "IsKeyDown(KEY", "IsKeyPressed(KEY",
        "BeginDrawing", "DrawTexture"],
    facts: &[
        (&["GetFrameTime"], Dt(SECONDS)),
        (&["^GetTime"], Now(SECONDS)),
        (&["GetFPS", "GetMonitorRefreshRate"], FrameRate),
        (&["IsKeyDown", "IsMouseButtonDown", "IsGamepadButtonDown", "GetGamepadAxisMovement"], Input(Signal::Held)),
        (&[
            "IsKeyPressed", "IsKeyReleased", "IsMouseButtonPressed", "IsMouseButtonReleased",
            "IsGamepadButtonPressed", "GetKeyPressed", "GetCharPressed",
        ], Input(Signal::Press)),
        (&["GetMouseDelta", "GetMouseWheelMove"], Input(Signal::Mouse)),
        (&["Vector2Reflect", "Vector3Reflect"], Scaled(-1.0)),
        (&["GetRandomValue"], Random),
        (&["WindowShouldClose", "EndDrawing"], EndsFrame),
        (&["SetTargetFPS"], CapsRate),
    ],
    dt: &[("GetFrameTime()", SECONDS), ("Raylib.GetFrameTime()", SECONDS)],
    ..Engine::PLAIN
};
