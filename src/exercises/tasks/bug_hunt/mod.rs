//! The bug hunt: a small game with five of the course's bugs in it.

mod arcade;
mod checks;
mod game;
mod hunt;
mod picture;

pub use arcade::{Arcade, Key};
pub use hunt::pose;
