//! JavaScript, with the vectors and helpers of p5.js.

use std::f64::consts::{E, LN_2, LN_10, PI, SQRT_2, TAU};

use glam::dvec3;

use super::common::*;
use super::table::Answer::*;
use super::table::Meaning::*;
use super::table::Takes::{N, V};
use super::table::{Module, Prelude};

#[rustfmt::skip]
pub const PRELUDE: Prelude = Prelude {
    modules: &[
        Module { paths: &["Math", ""], entries: &[
            (&["PI"], &[Constant(PI)]), (&["E"], &[Constant(E)]), (&["SQRT2"], &[Constant(SQRT_2)]),
            (&["LN2"], &[Constant(LN_2)]), (&["LN10"], &[Constant(LN_10)]),
            (&["sqrt"], &[SQRT]), (&["cbrt"], &[CBRT]), (&["pow"], &[POW]), (&["hypot"], &[HYPOT]),
            (&["exp"], &[EXP]), (&["expm1"], &[Of1(libm::expm1)]),
            (&["log"], &[LOG]), (&["log2"], &[LOG2]), (&["log10"], &[LOG10]),
            (&["sin"], &[SIN]), (&["cos"], &[COS]), (&["tan"], &[TAN]), (&["tanh"], &[TANH]),
            (&["asin"], &[ASIN]), (&["acos"], &[ACOS]), (&["atan"], &[ATAN]), (&["atan2"], &[ATAN2]),
            (&["floor"], &[FLOOR]), (&["ceil"], &[CEIL]), (&["trunc"], &[TRUNCATE]),
            (&["round"], &[Of1(|x| if x - x.floor() >= 0.5 { x.ceil() } else { x.floor() })]),
            (&["abs"], &[ABS]), (&["sign"], &[SIGN]), (&["min"], &[MIN_OR_NAN]), (&["max"], &[MAX_OR_NAN]),
        ] },
        Module { paths: &["Number", ""], entries: &[
            (&["EPSILON"], &[Constant(f64::EPSILON)]), (&["MAX_VALUE"], &[Constant(f64::MAX)]),
            (&["MIN_VALUE"], &[Constant(5e-324)]), (&["POSITIVE_INFINITY"], &[Constant(f64::INFINITY)]),
            (&["NaN"], &[Constant(f64::NAN)]), (&["isNaN"], &[IS_NAN]), (&["isFinite"], &[IS_FINITE]),
            (&["parseInt"], &[TRUNCATE]),
        ] },
        Module { paths: &["console"], entries: &[(&["log"], &[Print])] },
        Module { paths: &["p5.Vector"], entries: &[
            (&["add"], &[ADD]), (&["sub"], &[SUBTRACT]), (&["mult"], &[SCALE]),
            (&["div"], &[Of(&[V, N], |[v, _], [by, ..]| Vector(v / by))]),
            (&["dist"], &[DISTANCE]), (&["dot"], &[DOT]), (&["lerp"], &[VECTOR_LERP]),
            (&["normalize"], &[UNIT_OR_ZERO]), (&["fromAngle"], &[FROM_ANGLE]),
        ] },
        Module { paths: &["p5"], entries: &[(&["Vector"], &[ZERO, XY, XYZ])] },
        Module { paths: &[""], entries: &[
            (&["Infinity"], &[Constant(f64::INFINITY)]), (&["Number"], &[FRACTION]),
            (&["TWO_PI"], &[Constant(TAU)]), (&["createVector"], &[ZERO, XY, XYZ]), (&["constrain"], &[CLAMP]),
            (&["radians"], &[RADIANS]), (&["degrees"], &[DEGREES]), (&["sq"], &[Of1(|x| x * x)]), (&["mag"], &[HYPOT]),
            (&["dist"], &[Of(&[N, N, N, N], |_, [x, y, to_x, to_y, _]| Number(libm::hypot(to_x - x, to_y - y)))]),
        ] },
        BARE,
    ],
    methods: &[
        (&["add"], &[Of(&[V, V], |[a, b], _| Changed(a + b)),
            Of(&[V, N, N], |[v, _], [x, y, ..]| Changed(v + dvec3(x, y, 0.0)))]),
        (&["sub"], &[Of(&[V, V], |[a, b], _| Changed(a - b)),
            Of(&[V, N, N], |[v, _], [x, y, ..]| Changed(v - dvec3(x, y, 0.0)))]),
        (&["mult"], &[Of(&[V, N], |[v, _], [by, ..]| Changed(v * by))]),
        // p5 warns of a division by zero, and leaves the vector alone.
        (&["div"], &[Of(&[V, N], |[v, _], [by, ..]| Changed(if by == 0.0 { v } else { v / by }))]),
        (&["set"], &[Of(&[V, N, N], |_, [x, y, ..]| Changed(dvec3(x, y, 0.0)))]),
        (&["normalize"], &[Of(&[V], |[v, _], _| Changed(v.normalize_or_zero()))]),
        (&["setMag"], &[Of(&[V, N], |[v, _], [length, ..]| Changed(v.normalize_or_zero() * length))]),
        (&["limit"], &[Of(&[V, N], |[v, _], [most, ..]| Changed(held(v, 0.0, most)))]),
        (&["rotate"], &[Of(&[V, N], |[v, _], [angle, ..]| Changed(rotated(v, angle)))]),
        (&["copy"], &[COPY]), (&["mag"], &[LENGTH]), (&["magSq"], &[LENGTH_SQUARED]), (&["heading"], &[ANGLE]),
        (&["dist"], &[DISTANCE]), (&["dot"], &[DOT]), (&["push"], &[Push]), (&["map", "forEach"], &[Map]),
    ],
    properties: &[(&["length"], &[Count])],
    dt: &["dt", "delta", "deltaTime"],
};
