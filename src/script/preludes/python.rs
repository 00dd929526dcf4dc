//! Python, with pygame's vectors. A function that would give NaN raises an error here, and the machine sees to that.

use std::f64::consts::{E, PI, TAU};

use glam::dvec3;

use super::common::*;
use super::table::Answer::*;
use super::table::Meaning::*;
use super::table::Takes::{N, V};
use super::table::{Module, Prelude};

/// What looks like a half may be just under or over one: 2.675 is under, so it goes to 2.67.
fn rounded(x: f64, places: f64) -> f64 {
    let scale = libm::pow(10.0, places);
    let (scaled, lost) = (x * scale, libm::fma(x, scale, -(x * scale)));
    (if scaled.fract().abs() == 0.5 { scaled + sign(lost) / 4.0 } else { scaled }).round_ties_even() / scale
}

#[rustfmt::skip]
pub const PRELUDE: Prelude = Prelude {
    modules: &[
        Module { paths: &[""], entries: &[
            (&["float"], &[FRACTION]), (&["int"], &[INTEGER]), (&["round"], &[Whole(&ROUND_TO_EVEN), Of2(rounded)]),
            (&["pow"], &[Alike(&POW)]),
            (&["sum"], &[Alike(&Fold(|a, b| a + b))]), (&["len"], &[Count]), (&["print"], &[Print]),
            (&["divmod"], &[Alike(&Of(&[N, N], |_, [a, b, ..]| Pair(quotient(a, b), modulo(a, b))))]),
        ] },
        Module { paths: &["math", "m", ""], entries: &[
            (&["pi"], &[Constant(PI)]), (&["tau"], &[Constant(TAU)]), (&["e"], &[Constant(E)]), (&["inf"], &[Constant(f64::INFINITY)]),
            (&["sqrt"], &[SQRT]), (&["cbrt"], &[CBRT]), (&["pow"], &[POW]), (&["hypot"], &[HYPOT]), (&["dist"], &[DISTANCE]),
            (&["exp"], &[EXP]), (&["expm1"], &[Of1(libm::expm1)]),
            (&["log"], &[LOG, LOG_IN_BASE]), (&["log2"], &[LOG2]), (&["log10"], &[LOG10]),
            (&["sin"], &[SIN]), (&["cos"], &[COS]), (&["tan"], &[TAN]), (&["tanh"], &[TANH]),
            (&["asin"], &[ASIN]), (&["acos"], &[ACOS]), (&["atan"], &[ATAN]), (&["atan2"], &[ATAN2]),
            (&["radians"], &[RADIANS]), (&["degrees"], &[DEGREES]),
            (&["floor"], &[Whole(&FLOOR)]), (&["ceil"], &[Whole(&CEIL)]), (&["trunc"], &[Whole(&TRUNCATE)]),
            (&["fabs"], &[ABS]), (&["copysign"], &[COPY_SIGN]), (&["fmod"], &[REMAINDER]),
            (&["isnan"], &[IS_NAN]), (&["isfinite"], &[IS_FINITE]), (&["isinf"], &[IS_INFINITE]),
            (&["isclose"], &[Of(&[N, N], |_, [a, b, ..]| Truth((a - b).abs() <= 1e-9 * a.abs().max(b.abs())))]),
        ] },
        Module { paths: &["np", "numpy"], entries: &[
            (&["pi"], &[Constant(PI)]), (&["sqrt"], &[SQRT]), (&["power"], &[POW]), (&["exp"], &[EXP]), (&["log"], &[LOG]),
            (&["hypot"], &[HYPOT]), (&["sin"], &[SIN]), (&["cos"], &[COS]), (&["arctan2"], &[ATAN2]), (&["floor"], &[FLOOR]),
            (&["abs"], &[Alike(&ABS)]), (&["sign"], &[Alike(&SIGN)]), (&["clip"], &[Alike(&CLAMP)]),
            (&["array"], &[COPY]), (&["dot"], &[DOT]), (&["sum"], &[Fold(|a, b| a + b)]),
        ] },
        Module { paths: &["np.linalg", "numpy.linalg"], entries: &[(&["norm"], &[LENGTH])] },
        Module { paths: &["pygame", "pygame.math", "pg", "pg.math", ""], entries: &[(&["Vector2"], &[ZERO, SPLAT, XY, COPY])] },
        Module { paths: &["pygame.math", "pg.math"], entries: &[(&["clamp"], &[Alike(&CLAMP)]), (&["lerp"], &[LERP_CLAMPED])] },
        BARE,
    ],
    methods: &[
        (&["length", "magnitude"], &[LENGTH]), (&["length_squared", "magnitude_squared"], &[LENGTH_SQUARED]),
        (&["normalize"], &[UNIT]), (&["normalize_ip"], &[Of(&[V], |[v, _], _| Changed(v / v.length()))]),
        (&["scale_to_length"], &[Of(&[V, N], |[v, _], [length, ..]| Changed(v * (length / v.length())))]),
        (&["clamp_magnitude"], &[LIMITED, HELD]),
        (&["clamp_magnitude_ip"], &[Of(&[V, N], |[v, _], [most, ..]| Changed(held(v, 0.0, most))),
            Of(&[V, N, N], |[v, _], [least, most, ..]| Changed(held(v, least, most)))]),
        (&["distance_to"], &[DISTANCE]), (&["distance_squared_to"], &[DISTANCE_SQUARED]),
        (&["dot"], &[DOT]), (&["cross"], &[CROSS]), (&["lerp"], &[VECTOR_LERP]), (&["move_towards"], &[VECTOR_TOWARD]),
        (&["rotate"], &[Of(&[V, N], |[v, _], [degrees, ..]| Vector(rotated(v, degrees.to_radians())))]),
        (&["rotate_rad"], &[ROTATED]), (&["copy"], &[COPY]),
        (&["update"], &[Of(&[V, N, N], |_, [x, y, ..]| Changed(dvec3(x, y, 0.0)))]), (&["append"], &[Push]),
    ],
    properties: &[(&["xy"], &[COPY])],
    dt: &["dt", "delta", "delta_time"],
};
