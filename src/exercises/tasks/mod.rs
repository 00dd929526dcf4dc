//! The exercises that are answered in code, one in each file.

mod accumulator_loop;
mod brakes;
mod bug_hunt;
mod explosion;
mod friction;
mod gravity;
mod jump;
mod second_order;
mod slowing;
mod smooth_wrap;
mod speed_limit;

pub use bug_hunt::{Arcade, Key};

use super::code::Task;
use super::draw::Draw;

type Pose = fn(&mut Draw) -> Task;

/// Each name and title, and how to pose it.
pub const TASKS: &[(&str, &str, Pose)] = &[
    ("jump", "Mend a jump", jump::pose),
    ("friction", "Mend friction", friction::pose),
    ("brakes", "Brakes", brakes::pose),
    ("speed-limit", "A speed limit", speed_limit::pose),
    ("smooth-wrap", "A smooth wrap", smooth_wrap::pose),
    ("gravity", "Add gravity", gravity::pose),
    ("accumulator-loop", "Write the loop", accumulator_loop::pose),
    ("explosion", "Write an explosion", explosion::pose),
    ("second-order", "A second-order step", second_order::pose),
    ("bug-hunt", "The bug hunt", bug_hunt::pose),
];
