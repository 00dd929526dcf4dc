//! The figures of the course, one to a file, and the frame that plays them.

mod frame;

mod accumulator;
mod aim;
mod bodies;
mod clock;
mod convergence;
mod drag;
mod euler;
mod explosion;
mod game_loop;
mod impulse;
mod interpolation;
mod jump;
mod long_frame;
mod noise;
mod orbit;
mod pixels;
mod race;
mod replay;
mod ship;
mod smoothing;
mod spring;
mod timer;
mod tunnel;
mod vectors;

pub use frame::{Action, Data, Key, Kind, Param, Player, Reading, Report, Rule, Spec, Table, ViewSpec};

/// Every figure, in the order of the course.
pub const REGISTRY: &[&Spec] = &[
    &ship::SPEC,
    &race::SPEC,
    &game_loop::SPEC,
    &vectors::SPEC,
    &euler::SPEC,
    &convergence::SPEC,
    &spring::SPEC,
    &jump::SPEC,
    &long_frame::SPEC,
    &drag::SPEC,
    &smoothing::SPEC,
    &timer::SPEC,
    &aim::SPEC,
    &pixels::SPEC,
    &tunnel::SPEC,
    &noise::SPEC,
    &clock::SPEC,
    &orbit::SPEC,
    &accumulator::SPEC,
    &interpolation::SPEC,
    &replay::SPEC,
    &bodies::SPEC,
    &impulse::SPEC,
    &explosion::SPEC,
];

/// The tags of the figures that run a reader's [`Rule`].
pub const TAKE_CODE: &[&str] = &[
    ship::SPEC.tag,
    race::SPEC.tag,
    euler::SPEC.tag,
    convergence::SPEC.tag,
    spring::SPEC.tag,
    jump::SPEC.tag,
    drag::SPEC.tag,
    smoothing::SPEC.tag,
    orbit::SPEC.tag,
];
