//! p5.js, whose dt is in milliseconds.
//!
//! Checked against where `lib/p5.js` sets `deltaTime`. `npm run test:repairs` runs the engine.

use super::facts::{Meaning::*, *};
use crate::checker::arithmetic::Op;
use crate::script::Language;

#[rustfmt::skip]
pub const ENGINE: Engine = Engine {
    languages: &[Language::JavaScript],
    signs: &["createCanvas(", "createVector(", "p5.", "function setup(", "ellipse("],
    callbacks: &[
        Callback(&["setup", "preload"], Clock::Setup, Given::Unsaid),
        Callback(&["draw"], Clock::Frame, Given::Unsaid),
        Callback(&["keyPressed", "keyReleased", "mousePressed", "mouseClicked", "mouseReleased"],
            Clock::Input, Given::Unsaid),
    ],
    facts: &[
        (&["deltaTime"], Dt(MILLISECONDS)),
        (&["millis"], Now(MILLISECONDS)),
        (&["frameRate"], CapsRate),
        (&["keyIsDown", "keyIsPressed", "mouseIsPressed"], Input(Signal::Held)),
        (&["movedX", "movedY"], Input(Signal::Mouse)),
        (&["random2D", "randomGaussian"], Noise),
        (&[".add"], InPlace(Op::Add, "add({v}.copy().mult({s}))")),
        (&[".sub"], InPlace(Op::Subtract, "sub({v}.copy().mult({s}))")),
        (&["noLoop"], Leaves),
        (&["^translate", "^rotate", "p.translate", "p.rotate", "pg.translate", "pg.rotate", "graphics.translate", "graphics.rotate"], Silent),
    ],
    dt: &[("deltaTime", MILLISECONDS)],
    ..Engine::PLAIN
};
