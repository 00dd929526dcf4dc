//! The names that the game's code is given, and how a game begins.

use crate::exercises::code::{Values, values};
use crate::script::Given::{self, Flag, Number};

#[rustfmt::skip]
pub const GIVEN: &[Given] = &[
    Number("x"), Number("y"), Number("vx"), Number("vy"), Number("barrel"), Number("cloud"), Number("timer"),
    Number("coinX"), Number("coinY"), Number("score"), Flag("left"), Flag("right"), Flag("jump"),
];
pub const X: usize = 0;
pub const Y: usize = 1;
pub const VX: usize = 2;
pub const VY: usize = 3;
pub const BARREL: usize = 4;
pub const CLOUD: usize = 5;
pub const COIN_X: usize = 7;
pub const COIN_Y: usize = 8;
pub const SCORE: usize = 9;
pub const LEFT: usize = 10;
pub const RIGHT: usize = 11;
pub const JUMP: usize = 12;

/// How wide the world is. The ground is at y = 0, and a coin that is not above it is gone.
pub const WIDTH: f64 = 560.0;

/// A game at its start, but for `changes`.
pub fn start(changes: &[(usize, f64)]) -> Values {
    let mut start = values(&[60.0, 0.0, 0.0, 0.0, 540.0, 150.0]);
    changes.iter().for_each(|&(index, value)| start[index] = value);
    start
}
