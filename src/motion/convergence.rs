//! How quickly an integrator's error shrinks with its step.

use super::{Forces, Integrator, Spring, State, exact};

/// The furthest that `integrator` strays from the true spring in the steps that end within `seconds`, in px.
///
/// The error at one moment would mislead. After a whole period the spring is at a turning point, where
/// running early or late hardly shows, and some methods would seem to be of a higher order than they are.
pub fn largest_error(integrator: Integrator, start: State, spring: Spring, fps: f64, seconds: f64) -> f64 {
    let forces = Forces { spring, ..Forces::default() };
    let mut states = vec![start];
    for step in 0..(seconds * fps + 1e-9) as usize {
        states.push(integrator.step(states[step], &forces, 1.0 / fps));
    }
    largest_error_of(&states, spring, fps)
}

/// The same for the `states` of any run at `fps`, of which the first is its start.
pub fn largest_error_of(states: &[State], spring: Spring, fps: f64) -> f64 {
    let mut largest = 0.0_f64;
    for (step, state) in states.iter().enumerate() {
        let truth = exact::spring(states[0], spring, 1.0, step as f64 / fps);
        largest = largest.max(state.position.distance(truth.position));
    }
    largest
}

/// The order that two errors show, the second from steps half as long: the slope on a log-log plot.
///
/// If error = c·dtⁿ, then halving dt divides the error by 2ⁿ.
pub fn order(error: f64, error_at_half: f64) -> f64 {
    libm::log10(error / error_at_half) / std::f64::consts::LOG10_2
}
