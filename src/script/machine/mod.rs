//! Runs [`Code`]: a script whose names have been resolved. Each operation means what it means in the script's language.

mod calls;
pub mod code;
mod conversions;
mod evaluate;
mod heap;
mod library;
mod nans;
mod operators;
mod places;
mod state;
pub mod value;

pub use state::{Host, Machine, Memory};
