//! Rust, with the vectors of glam, which Bevy and macroquad use.

use std::f64::consts::{E, FRAC_PI_2, LN_2, PI, SQRT_2, TAU};

use super::common::*;
use super::table::Answer::*;
use super::table::Meaning::*;
use super::table::Takes::{N, V};
use super::table::{Entry, Module, Prelude};

/// These may be called on a value, through its type, or bare.
#[rustfmt::skip]
const METHODS: &[Entry] = &[
    (&["sqrt"], &[SQRT]), (&["cbrt"], &[CBRT]), (&["powf", "powi"], &[POW]), (&["pow"], &[Alike(&POW)]), (&["hypot"], &[HYPOT]),
    (&["exp"], &[EXP]), (&["exp_m1"], &[Of1(libm::expm1)]),
    (&["ln"], &[LOG]), (&["log"], &[LOG_IN_BASE, LOG]), (&["log2"], &[LOG2]), (&["log10"], &[LOG10]),
    (&["sin"], &[SIN]), (&["cos"], &[COS]), (&["tan"], &[TAN]), (&["tanh"], &[TANH]),
    (&["sin_cos"], &[Of(&[N], |_, [x, ..]| Pair(libm::sin(x), libm::cos(x)))]),
    (&["asin"], &[ASIN]), (&["acos"], &[ACOS]), (&["atan"], &[ATAN]), (&["atan2"], &[ATAN2]),
    (&["to_radians"], &[RADIANS]), (&["to_degrees"], &[DEGREES]),
    (&["floor"], &[FLOOR]), (&["ceil"], &[CEIL]), (&["round"], &[ROUND]), (&["trunc"], &[TRUNCATE]), (&["fract"], &[Of1(f64::fract)]),
    (&["abs"], &[Alike(&ABS), Of(&[V], |[v, _], _| Vector(v.abs()))]), (&["signum"], &[Of1(f64::signum)]),
    (&["copysign"], &[COPY_SIGN]), (&["recip"], &[Of1(f64::recip)]), (&["mul_add"], &[Of3(libm::fma)]),
    (&["rem_euclid"], &[Alike(&Of2(|a, b| modulo(a, b.abs())))]),
    (&["div_euclid"], &[Alike(&Of2(|a, b| quotient(a, b.abs()) * b.signum()))]),
    (&["min"], &[Alike(&MIN_OF_NUMBERS)]), (&["max"], &[Alike(&MAX_OF_NUMBERS)]), (&["clamp"], &[Alike(&CLAMP)]),
    (&["is_nan"], &[IS_NAN]), (&["is_finite"], &[IS_FINITE]), (&["is_infinite"], &[IS_INFINITE]),
    (&["lerp"], &[LERP, VECTOR_LERP]), (&["length"], &[LENGTH]), (&["length_squared"], &[LENGTH_SQUARED]),
    (&["distance"], &[DISTANCE]), (&["distance_squared"], &[DISTANCE_SQUARED]), (&["dot"], &[DOT]), (&["perp_dot"], &[CROSS]),
    (&["normalize"], &[UNIT]), (&["normalize_or_zero"], &[UNIT_OR_ZERO]), (&["to_angle"], &[ANGLE]),
    (&["try_normalize"], &[Of(&[V], |[v, _], _| v.try_normalize().map_or(Nothing, Vector))]),
    (&["normalize_or"], &[Of(&[V, V], |[v, otherwise], _| Vector(v.normalize_or(otherwise)))]),
    (&["clamp_length_max"], &[LIMITED]), (&["clamp_length"], &[HELD]), (&["move_towards"], &[VECTOR_TOWARD]),
    (&["len"], &[Count]), (&["push"], &[Push]), (&["iter", "clone", "into"], &[Same]),
];

#[rustfmt::skip]
pub const PRELUDE: Prelude = Prelude {
    modules: &[
        Module { paths: &["f32", "f64", "i32", "Vec2", ""], entries: METHODS },
        Module { paths: &["std.f32.consts", "std.f64.consts", "f32.consts", "f64.consts", "consts", ""], entries: &[
            (&["PI"], &[Constant(PI)]), (&["TAU"], &[Constant(TAU)]), (&["FRAC_PI_2"], &[Constant(FRAC_PI_2)]),
            (&["E"], &[Constant(E)]), (&["SQRT_2"], &[Constant(SQRT_2)]), (&["LN_2"], &[Constant(LN_2)]),
        ] },
        Module { paths: &["f32", "std.f32"], entries: &[
            (&["EPSILON"], &[Constant(f32::EPSILON as f64)]), (&["MAX"], &[Constant(f32::MAX as f64)]),
        ] },
        Module { paths: &["f64", "std.f64"], entries: &[(&["EPSILON"], &[Constant(f64::EPSILON)]), (&["MAX"], &[Constant(f64::MAX)])] },
        Module { paths: &["f32", "f64", "std.f32", "std.f64"], entries: &[
            (&["INFINITY"], &[Constant(f64::INFINITY)]), (&["MIN"], &[Constant(f64::MIN)]), (&["NEG_INFINITY"], &[Constant(f64::NEG_INFINITY)]), (&["from"], &[FRACTION]),
        ] },
        Module { paths: &["Vec2"], entries: &[
            (&["new"], &[XY]), (&["splat"], &[SPLAT]), (&["from_angle"], &[FROM_ANGLE]), (&["ONE"], &[Direction(1.0, 1.0)]),
        ] },
        Module { paths: &["Vec3"], entries: &[(&["new"], &[XYZ])] },
        Module { paths: &["Vec2", "Vec3"], entries: &[
            (&["ZERO"], &[Direction(0.0, 0.0)]), (&["X"], &[Direction(1.0, 0.0)]), (&["Y"], &[Direction(0.0, 1.0)]),
        ] },
        Module { paths: &[""], entries: &[(&["vec2"], &[XY]), (&["vec3"], &[XYZ])] },
        BARE,
    ],
    methods: METHODS,
    properties: &[],
    dt: &["dt", "delta", "time.delta_secs()", "time.delta_seconds()", "get_frame_time()"],
};
