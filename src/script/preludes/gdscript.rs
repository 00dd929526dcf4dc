//! GDScript as in Godot 4, with the names that Godot 3 had for the same things.

use std::f64::consts::TAU;

use super::common::*;
use super::table::Answer::*;
use super::table::Meaning::*;
use super::table::Takes::{N, V};
use super::table::{Module, Prelude};

/// What Godot takes for no difference.
const NEARLY_NOTHING: f64 = 1e-5;

#[rustfmt::skip]
pub const PRELUDE: Prelude = Prelude {
    modules: &[
        Module { paths: &[""], entries: &[
            (&["INF"], &[Constant(f64::INFINITY)]), (&["NAN"], &[Constant(f64::NAN)]),
            (&["float"], &[FRACTION]), (&["int"], &[INTEGER]),
            (&["asin"], &[ASIN]), (&["acos"], &[ACOS]), (&["atan"], &[ATAN]), (&["tanh"], &[TANH]),
            (&["deg_to_rad", "deg2rad"], &[RADIANS]), (&["rad_to_deg", "rad2deg"], &[DEGREES]),
            (&["floor"], &[Alike(&FLOOR)]), (&["floorf"], &[FLOOR]), (&["floori"], &[Whole(&FLOOR)]),
            (&["ceil"], &[Alike(&CEIL)]), (&["ceilf"], &[CEIL]), (&["ceili"], &[Whole(&CEIL)]),
            (&["round"], &[Alike(&ROUND)]), (&["roundf"], &[ROUND]), (&["roundi"], &[Whole(&ROUND)]),
            (&["absf"], &[ABS]), (&["absi"], &[Whole(&ABS)]), (&["signf"], &[SIGN]),
            (&["minf"], &[MIN]), (&["mini"], &[Whole(&MIN)]), (&["maxf"], &[MAX]), (&["maxi"], &[Whole(&MAX)]),
            (&["clampf"], &[CLAMP]), (&["clampi"], &[Whole(&CLAMP)]),
            (&["fmod"], &[REMAINDER]), (&["fposmod"], &[MODULO]), (&["posmod"], &[Whole(&MODULO)]),
            (&["wrap", "wrapf"], &[Of3(|x, least, most| least + modulo(x - least, most - least))]),
            (&["snapped", "snappedf", "stepify"], &[Of2(|x, step| if step == 0.0 { x } else { (x / step + 0.5).floor() * step })]),
            (&["lerp", "lerpf"], &[LERP, VECTOR_LERP]), (&["inverse_lerp"], &[Of3(|a, b, x| (x - a) / (b - a))]),
            (&["lerp_angle"], &[Of3(|from, to, share| {
                let turn = libm::fmod(to - from, TAU);
                from + (libm::fmod(2.0 * turn, TAU) - turn) * share
            })]),
            (&["move_toward"], &[TOWARD]), (&["is_nan"], &[IS_NAN]), (&["is_inf"], &[IS_INFINITE]), (&["is_finite"], &[IS_FINITE]),
            (&["is_zero_approx"], &[Of(&[N], |_, [x, ..]| Truth(x.abs() < NEARLY_NOTHING))]),
            (&["is_equal_approx"], &[Of(&[N, N], |_, [a, b, ..]| Truth((a - b).abs() < NEARLY_NOTHING * a.abs().max(1.0)))]),
            (&["Vector2"], &[ZERO, XY, COPY]), (&["Vector3"], &[Spatial(&ZERO), XYZ, COPY]), (&["len"], &[Count]), (&["print"], &[Print]),
        ] },
        Module { paths: &["Vector2"], entries: &[
            (&["ZERO"], &[Direction(0.0, 0.0)]), (&["ONE"], &[Direction(1.0, 1.0)]),
            (&["RIGHT"], &[Direction(1.0, 0.0)]), (&["LEFT"], &[Direction(-1.0, 0.0)]),
            (&["UP"], &[Direction(0.0, -1.0)]), (&["DOWN"], &[Direction(0.0, 1.0)]), (&["from_angle"], &[FROM_ANGLE]),
        ] },
        Module { paths: &["Vector3"], entries: &[(&["ZERO"], &[Direction(0.0, 0.0)])] },
        BARE,
    ],
    methods: &[
        (&["length"], &[LENGTH]), (&["length_squared"], &[LENGTH_SQUARED]), (&["normalized"], &[UNIT_OR_ZERO]),
        (&["limit_length", "clamped"], &[LIMITED]), (&["distance_to"], &[DISTANCE]),
        (&["distance_squared_to"], &[DISTANCE_SQUARED]), (&["dot"], &[DOT]), (&["cross"], &[CROSS]),
        (&["direction_to"], &[DIRECTION_TO]),
        (&["angle"], &[ANGLE]), (&["rotated"], &[ROTATED]), (&["abs"], &[Of(&[V], |[v, _], _| Vector(v.abs()))]),
        (&["angle_to_point"], &[Of(&[V, V], |[from, to], _| Number(libm::atan2(to.y - from.y, to.x - from.x)))]),
        (&["lerp", "linear_interpolate"], &[VECTOR_LERP]), (&["move_toward"], &[VECTOR_TOWARD]),
        (&["is_zero_approx"], &[Of(&[V], |[v, _], _| Truth(v.abs().max_element() < NEARLY_NOTHING))]),
        (&["size"], &[Count]), (&["append", "push_back"], &[Push]),
    ],
    properties: &[],
    dt: &["dt", "delta", "get_process_delta_time()"],
};
