//! Numbers of any size, written so that a student can type them back.

use crate::number::{exact, short};

/// A number that was worked out, to six figures or to its last whole one.
pub fn written(value: f64) -> String {
    to_figures(value, 6)
}

/// A number that a student is given, which must be the one that the answer comes from.
pub fn written_in_full(value: f64) -> String {
    to_figures(value, 12)
}

fn to_figures(value: f64, figures: i32) -> String {
    let power = if value == 0.0 { 0 } else { libm::log10(value.abs()).floor() as i32 };
    if (-6..12).contains(&power) {
        return short(value, (figures - 1 - power).clamp(0, 15) as usize);
    }
    let factor = value / libm::pow(10.0, power.into());
    [short(factor, figures as usize - 1), exact(power.into())].join("e")
}
