//! Babylon.js, whose dt is in milliseconds.
//!
//! Checked against `scene.ts` and `abstractMesh.ts`: `deltaTime` is in milliseconds, `getAnimationRatio` is 1 at 60 fps,
//! and `moveWithCollisions` takes a displacement.

use super::facts::{Meaning::*, *};
use crate::checker::arithmetic::Op;
use crate::script::Language;

#[rustfmt::skip]
pub const ENGINE: Engine = Engine {
    languages: &[Language::JavaScript],
    signs: &["BABYLON", "babylonjs"],
    registrations: &[
        Callback(&["runRenderLoop", "registerBeforeRender", "registerAfterRender", "onBeforeRenderObservable.add",
            "onAfterRenderObservable.add"], Clock::Frame, Given::Unsaid),
    ],
    facts: &[
        (&["getDeltaTime", "scene.deltaTime"], Dt(MILLISECONDS)),
        (&["getAnimationRatio"], Dt(SIXTIETHS)),
        (&[".moveWithCollisions"], Moves("position", Amount::At(0), Times::One)),
        (&[".addInPlace"], InPlace(Op::Add, "addInPlace({v}.scale({s}))")),
        (&[".scaleInPlace"], InPlace(Op::Multiply, "")),
    ],
    ..Engine::PLAIN
};
