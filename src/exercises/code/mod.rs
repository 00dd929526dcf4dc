//! What the exercises that are answered in code share: reading an answer, running it, and showing what it did.

mod listing;
mod marker;
mod picture;
mod scenario;
mod task;
mod trace;
mod trials;

pub use listing::Listing;
pub use marker::{Marker, Picture, Verdict};
pub use scenario::{Band, Miss, Quantity, Scenario, Stage, Subject, apart};
pub use task::{Attempt, Task};
pub use trace::{Frame, Pace, Trace, Values, values};
