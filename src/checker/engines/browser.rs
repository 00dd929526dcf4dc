//! The browser with no engine, and the vector libraries that are used with it.
//!
//! `npm run test:repairs` runs the animation loop. Checked against the source of `scaleAndAdd` and `lerp` in gl-vec3,
//! which is gl-matrix's `vec3`, and copies of its `mat4.rotate`: each writes to its first argument.

use super::facts::{Meaning::*, *};
use crate::checker::arithmetic::Op;
use crate::script::Language;

#[rustfmt::skip]
pub const ENGINE: Engine = Engine {
    languages: &[Language::JavaScript],
    registrations: &[
        Callback(&["requestAnimationFrame", "requestAnimFrame", "webkitRequestAnimationFrame"],
            Clock::Frame, Given::Timestamp),
        Callback(&["tick", "enterframe"], Clock::Frame, Given::Unsaid),
        Callback(&["keydown", "keyup", "keypress", "click", "mousedown", "mouseup", "pointerdown", "touchstart"],
            Clock::Input, Given::Unsaid),
        Callback(&["load", "DOMContentLoaded"], Clock::Setup, Given::Unsaid),
    ],
    facts: &[
        (&["performance.now", "Date.now", ".getTime", "^Date"], Now(MILLISECONDS)),
        (&[".frameCount"], FrameCount),
        (&[".movementX", ".movementY"], Input(Signal::Mouse)),
        (&["setInterval", "setTimeout"], Repeats(1, MILLISECONDS)),
        (&["clearInterval", "cancelAnimationFrame", ".splice"], Leaves),
        (&[
            "vec2.add", "vec3.add", "mat4.translate", "mat4.rotate", "mat4.rotateX", "mat4.rotateY", "mat4.rotateZ",
            "quat.rotateX", "quat.rotateY", "quat.rotateZ", "vec2.scaleAndAdd", "vec3.scaleAndAdd",
        ], IntoFirst(Op::Add)),
        (&["vec2.sub", "vec3.sub", "vec2.subtract", "vec3.subtract"], IntoFirst(Op::Subtract)),
        (&["vec2.scale", "vec3.scale"], IntoFirst(Op::Multiply)),
        (&["vec2.lerp", "vec3.lerp", "quat.slerp"], IntoFirst(Op::Lerp)),
        (&["console", "ctx", "context", "gl", "document"], Silent),
    ],
    ..Engine::PLAIN
};
