//! C and C++, with the vectors and helpers of raylib, SFML and GLM. Where C and C++ differ, as in `abs`, it is C++.

use std::f64::consts::{E, PI};

use super::common::*;
use super::table::Answer::*;
use super::table::Meaning::*;
use super::table::Takes::{N, V};
use super::table::{Module, Prelude};

#[rustfmt::skip]
pub const PRELUDE: Prelude = Prelude {
    modules: &[
        Module { paths: &["std", ""], entries: &[
            (&["sqrt", "sqrtf"], &[SQRT]), (&["cbrt", "cbrtf"], &[CBRT]), (&["pow", "powf"], &[POW]),
            (&["hypot", "hypotf"], &[HYPOT]), (&["exp", "expf"], &[EXP]), (&["expm1", "expm1f"], &[Of1(libm::expm1)]),
            (&["log", "logf"], &[LOG]), (&["log2", "log2f"], &[LOG2]), (&["log10", "log10f"], &[LOG10]),
            (&["sin", "sinf"], &[SIN]), (&["cos", "cosf"], &[COS]), (&["tan", "tanf"], &[TAN]),
            (&["tanh", "tanhf"], &[TANH]), (&["asin", "asinf"], &[ASIN]), (&["acos", "acosf"], &[ACOS]),
            (&["atan", "atanf"], &[ATAN]), (&["atan2", "atan2f"], &[ATAN2]),
            (&["floor", "floorf"], &[FLOOR]), (&["ceil", "ceilf"], &[CEIL]), (&["trunc", "truncf"], &[TRUNCATE]),
            (&["round", "roundf"], &[ROUND]), (&["lround", "lroundf"], &[Whole(&ROUND)]),
            (&["abs"], &[Alike(&ABS)]), (&["fabs", "fabsf"], &[ABS]), (&["copysign", "copysignf"], &[COPY_SIGN]),
            (&["fmod", "fmodf"], &[REMAINDER]),
            (&["fmin", "fminf"], &[MIN_OF_NUMBERS]), (&["fmax", "fmaxf"], &[MAX_OF_NUMBERS]),
            (&["min"], &[Alike(&MIN)]), (&["max"], &[Alike(&MAX)]), (&["clamp"], &[Alike(&CLAMP)]), (&["lerp"], &[LERP]),
            (&["isnan"], &[IS_NAN]), (&["isfinite"], &[IS_FINITE]), (&["isinf"], &[IS_INFINITE]), (&["printf"], &[Print]),
            (&["pair", "make_pair"], &[Alike(&Of(&[N, N], |_, [a, b, ..]| Pair(a, b)))]),
        ] },
        Module { paths: &["sf"], entries: &[(&["Vector2f"], &[ZERO, XY])] },
        Module { paths: &["glm"], entries: &[
            (&["vec2"], &[ZERO, SPLAT, XY]), (&["length"], &[LENGTH]), (&["distance"], &[DISTANCE]), (&["dot"], &[DOT]),
            (&["normalize"], &[UNIT]), (&["mix"], &[LERP, VECTOR_LERP]), (&["clamp"], &[Alike(&CLAMP)]),
        ] },
        Module { paths: &[""], entries: &[
            (&["M_PI"], &[Constant(PI)]), (&["M_E"], &[Constant(E)]), (&["INFINITY"], &[Constant(f64::INFINITY)]),
            (&["NAN"], &[Constant(f64::NAN)]), (&["M_PI_2"], &[Constant(PI / 2.0)]),
            (&["FLT_EPSILON"], &[Constant(f32::EPSILON as f64)]), (&["DBL_EPSILON"], &[Constant(f64::EPSILON)]),
            (&["FLT_MAX"], &[Constant(f32::MAX as f64)]), (&["EPSILON"], &[Constant(1e-6)]),
            (&["DEG2RAD"], &[Constant(PI / 180.0)]), (&["RAD2DEG"], &[Constant(180.0 / PI)]),
            (&["float", "double"], &[FRACTION]), (&["int"], &[INTEGER]),
            (&["Clamp"], &[CLAMP]), (&["Lerp"], &[LERP]), (&["Vector2"], &[XY]), (&["Vector2Zero"], &[ZERO]),
            (&["Vector2Add"], &[ADD]), (&["Vector2Subtract"], &[SUBTRACT]), (&["Vector2Scale"], &[SCALE]),
            (&["Vector2Negate"], &[Of(&[V], |[v, _], _| Vector(-v))]),
            (&["Vector2Length"], &[LENGTH]), (&["Vector2LengthSqr"], &[LENGTH_SQUARED]),
            (&["Vector2Distance"], &[DISTANCE]), (&["Vector2DistanceSqr"], &[DISTANCE_SQUARED]),
            (&["Vector2DotProduct"], &[DOT]), (&["Vector2Normalize"], &[UNIT_OR_ZERO]), (&["Vector2Rotate"], &[ROTATED]),
            (&["Vector2Lerp"], &[VECTOR_LERP]), (&["Vector2MoveTowards"], &[VECTOR_TOWARD]),
            (&["Vector2ClampValue"],
                &[Of(&[V, N, N], |[v, _], [least, most, ..]| Vector(v.normalize_or_zero() * clamp(v.length(), least, most)))]),
        ] },
        BARE,
    ],
    methods: &[
        (&["length"], &[LENGTH]), (&["lengthSquared"], &[LENGTH_SQUARED]), (&["normalized"], &[UNIT]), (&["dot"], &[DOT]),
    ],
    properties: &[],
    dt: &["dt", "delta", "deltaTime", "DeltaTime", "GetFrameTime()"],
};
