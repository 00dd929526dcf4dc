//! Meanings that several languages share, and the names that all of them have.

use std::f64::consts::{PI, TAU};

use glam::{DVec3, dvec3};

use super::table::Answer::*;
use super::table::Meaning::{self, *};
use super::table::Module;
use super::table::Takes::{N, V};

/// So that a formula from the course can be typed as it stands, in any language.
#[rustfmt::skip]
pub const BARE: Module = Module { paths: &[""], entries: &[
    (&["PI", "pi"], &[Constant(PI)]), (&["TAU"], &[Constant(TAU)]),
    (&["sqrt"], &[SQRT]), (&["pow"], &[POW]), (&["exp"], &[EXP]), (&["hypot"], &[HYPOT]), (&["cbrt"], &[CBRT]),
    (&["log", "ln"], &[LOG]), (&["log2"], &[LOG2]), (&["log10"], &[LOG10]),
    (&["sin"], &[SIN]), (&["cos"], &[COS]), (&["tan"], &[TAN]), (&["atan2"], &[ATAN2]),
    (&["floor"], &[FLOOR]), (&["ceil"], &[CEIL]), (&["round"], &[ROUND]),
    (&["abs"], &[Alike(&ABS)]), (&["sign"], &[Alike(&SIGN)]),
    (&["min"], &[Alike(&MIN)]), (&["max"], &[Alike(&MAX)]), (&["clamp"], &[Alike(&CLAMP)]), (&["lerp"], &[LERP]),
] };

pub const SQRT: Meaning = Of1(f64::sqrt);
pub const POW: Meaning = Of2(libm::pow);
pub const EXP: Meaning = Of1(libm::exp);
pub const LOG: Meaning = Of1(libm::log);
pub const LOG_IN_BASE: Meaning = Of2(|x, base| libm::log(x) / libm::log(base));
pub const LOG2: Meaning = Of1(libm::log2);
pub const LOG10: Meaning = Of1(libm::log10);
pub const CBRT: Meaning = Of1(libm::cbrt);
pub const HYPOT: Meaning = Fold(libm::hypot);
pub const SIN: Meaning = Of1(libm::sin);
pub const COS: Meaning = Of1(libm::cos);
pub const TAN: Meaning = Of1(libm::tan);
pub const ASIN: Meaning = Of1(libm::asin);
pub const ACOS: Meaning = Of1(libm::acos);
pub const ATAN: Meaning = Of1(libm::atan);
pub const ATAN2: Meaning = Of2(libm::atan2);
pub const TANH: Meaning = Of1(libm::tanh);
pub const RADIANS: Meaning = Of1(f64::to_radians);
pub const DEGREES: Meaning = Of1(f64::to_degrees);
pub const FLOOR: Meaning = Of1(f64::floor);
pub const CEIL: Meaning = Of1(f64::ceil);
pub const TRUNCATE: Meaning = Of1(f64::trunc);
/// Halves go away from zero.
pub const ROUND: Meaning = Of1(f64::round);
pub const ROUND_TO_EVEN: Meaning = Of1(f64::round_ties_even);
pub const ROUND_TO_PLACES: Meaning = Of2(|x, places| {
    let scale = libm::pow(10.0, places);
    (x * scale).round_ties_even() / scale
});
pub const FRACTION: Meaning = Convert(|x| x);
pub const INTEGER: Meaning = Whole(&Convert(f64::trunc));
pub const ABS: Meaning = Of1(f64::abs);
pub const SIGN: Meaning = Of1(sign);
pub const COPY_SIGN: Meaning = Of2(f64::copysign);
pub const REMAINDER: Meaning = Of2(libm::fmod);
pub const MODULO: Meaning = Of2(modulo);
/// The first, unless a later one is less. So it is NaN only if the first is.
pub const MIN: Meaning = Fold(|a, b| if b < a { b } else { a });
pub const MAX: Meaning = Fold(|a, b| if b > a { b } else { a });
/// NaN if any is.
pub const MIN_OR_NAN: Meaning = Fold(|a, b| if b < a || b.is_nan() { b } else { a });
pub const MAX_OR_NAN: Meaning = Fold(|a, b| if b > a || b.is_nan() { b } else { a });
/// NaN only if all are.
pub const MIN_OF_NUMBERS: Meaning = Fold(f64::min);
pub const MAX_OF_NUMBERS: Meaning = Fold(f64::max);
pub const CLAMP: Meaning = Of3(clamp);
pub const LERP: Meaning = Of3(|from, to, share| from + (to - from) * share);
pub const LERP_CLAMPED: Meaning = Of3(|from, to, share| from + (to - from) * clamp(share, 0.0, 1.0));
pub const TOWARD: Meaning =
    Of3(|from, to, most| if (to - from).abs() <= most { to } else { from + sign(to - from) * most });
pub const IS_NAN: Meaning = Of(&[N], |_, [x, ..]| Truth(x.is_nan()));
pub const IS_FINITE: Meaning = Of(&[N], |_, [x, ..]| Truth(x.is_finite()));
pub const IS_INFINITE: Meaning = Of(&[N], |_, [x, ..]| Truth(x.is_infinite()));

pub const ZERO: Meaning = Of(&[], |_, _| Vector(DVec3::ZERO));
pub const SPLAT: Meaning = Of(&[N], |_, [both, ..]| Vector(dvec3(both, both, 0.0)));
pub const XY: Meaning = Of(&[N, N], |_, [x, y, ..]| Vector(dvec3(x, y, 0.0)));
pub const XYZ: Meaning = Spatial(&Of(&[N, N, N], |_, [x, y, z, ..]| Vector(dvec3(x, y, z))));
pub const COPY: Meaning = Of(&[V], |[v, _], _| Vector(v));
pub const FROM_ANGLE: Meaning = Of(&[N], |_, [angle, ..]| Vector(rotated(DVec3::X, angle)));
pub const ADD: Meaning = Of(&[V, V], |[a, b], _| Vector(a + b));
pub const SUBTRACT: Meaning = Of(&[V, V], |[a, b], _| Vector(a - b));
pub const SCALE: Meaning = Of(&[V, N], |[v, _], [by, ..]| Vector(v * by));
pub const LENGTH: Meaning = Of(&[V], |[v, _], _| Number(v.length()));
pub const LENGTH_SQUARED: Meaning = Of(&[V], |[v, _], _| Number(v.length_squared()));
pub const DISTANCE: Meaning = Of(&[V, V], |[a, b], _| Number(a.distance(b)));
pub const DISTANCE_SQUARED: Meaning = Of(&[V, V], |[a, b], _| Number(a.distance_squared(b)));
pub const DOT: Meaning = Of(&[V, V], |[a, b], _| Number(a.dot(b)));
pub const CROSS: Meaning = Of(&[V, V], |[a, b], _| Number(a.cross(b).z));
pub const ANGLE: Meaning = Of(&[V], |[v, _], _| Number(libm::atan2(v.y, v.x)));
pub const ROTATED: Meaning = Of(&[V, N], |[v, _], [angle, ..]| Vector(rotated(v, angle)));
/// NaN for a vector of no length.
pub const UNIT: Meaning = Of(&[V], |[v, _], _| Vector(v / v.length()));
pub const UNIT_OR_ZERO: Meaning = Of(&[V], |[v, _], _| Vector(v.normalize_or_zero()));
pub const DIRECTION_TO: Meaning = Of(&[V, V], |[from, to], _| Vector((to - from).normalize_or_zero()));
pub const LIMITED: Meaning = Of(&[V, N], |[v, _], [most, ..]| Vector(held(v, 0.0, most)));
pub const HELD: Meaning = Of(&[V, N, N], |[v, _], [least, most, ..]| Vector(held(v, least, most)));
pub const VECTOR_LERP: Meaning = Of(&[V, V, N], |[a, b], [share, ..]| Vector(a + (b - a) * share));
pub const VECTOR_TOWARD: Meaning = Of(&[V, V, N], |[a, b], [most, ..]| Vector(a.move_towards(b, most)));

pub fn sign(x: f64) -> f64 {
    if x == 0.0 { 0.0 } else { x.signum() }
}

pub fn clamp(x: f64, least: f64, most: f64) -> f64 {
    match x {
        _ if x < least => least,
        _ if x > most => most,
        _ => x,
    }
}

/// The remainder that has the sign of the divisor.
pub fn modulo(a: f64, b: f64) -> f64 {
    let rest = libm::fmod(a, b);
    if rest != 0.0 && (rest < 0.0) != (b < 0.0) { rest + b } else { rest }
}

/// Python's `a // b`. It agrees with [`modulo`], so `1 // 0.1` is 9.
pub fn quotient(a: f64, b: f64) -> f64 {
    ((a - modulo(a, b)) / b).round()
}

/// `v` with its length held between two bounds.
pub fn held(v: DVec3, least: f64, most: f64) -> DVec3 {
    let (length, wanted) = (v.length(), clamp(v.length(), least, most));
    if length == wanted { v } else { v / length * wanted }
}

pub fn rotated(v: DVec3, angle: f64) -> DVec3 {
    let (sin, cos) = libm::sincos(angle);
    dvec3(v.x * cos - v.y * sin, v.x * sin + v.y * cos, v.z)
}
