//! How things move in games: integrators, drag, the fixed timestep and impulses.
//!
//! [`motion`] is the mathematics, and is all that most programs need. [`widgets`] holds the figures
//! of the course, which draw themselves as a [`scene`].
//!
//! ```
//! use dtlab::motion::{Settings, Simulator, xy};
//!
//! let mut ship = Simulator::new(Settings { velocity: xy(800.0, 0.0), ..Settings::default() })?;
//! // A two-second stall is capped at 0.05 s, so the ship moves 40 px and not 1,600.
//! assert_eq!(ship.frame(2.0)?.position, xy(40.0, 0.0));
//! # Ok::<(), dtlab::Error>(())
//! ```

pub mod checker;
mod error;
pub mod exercises;
pub mod motion;
pub mod number;
pub mod project;
pub mod rules;
pub mod scene;
pub mod script;
#[cfg(all(target_arch = "wasm32", any(feature = "figures-wasm", feature = "code-wasm")))]
mod web;
pub mod widgets;

pub use error::{Error, Result};
