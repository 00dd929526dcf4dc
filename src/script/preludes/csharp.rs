//! C#, with Unity's `Mathf` and vectors. Those of MonoGame, Godot and System.Numerics mostly have other names, and
//! are here too. Where a name is shared, as `Vector2.Lerp` is, it has Unity's meaning.

use std::f64::consts::{E, PI, TAU};

use glam::DVec3;

use super::common::*;
use super::table::Answer::*;
use super::table::Meaning::*;
use super::table::Takes::{N, V};
use super::table::{Module, Prelude};

/// Unity takes a vector this short to have no direction.
fn normalized(v: DVec3) -> DVec3 {
    if v.length() > 1e-5 { v / v.length() } else { DVec3::ZERO }
}

#[rustfmt::skip]
pub const PRELUDE: Prelude = Prelude {
    modules: &[
        Module { paths: &["Math", "MathF", "Mathf", "System.Math", "System.MathF", "UnityEngine.Mathf", ""], entries: &[
            (&["PI"], &[Constant(PI)]), (&["Sqrt"], &[SQRT]), (&["Pow"], &[POW]), (&["Exp"], &[EXP]),
            (&["Log"], &[LOG, LOG_IN_BASE]), (&["Log10"], &[LOG10]),
            (&["Sin"], &[SIN]), (&["Cos"], &[COS]), (&["Tan"], &[TAN]),
            (&["Asin"], &[ASIN]), (&["Acos"], &[ACOS]), (&["Atan"], &[ATAN]), (&["Atan2"], &[ATAN2]),
            (&["Floor"], &[FLOOR]), (&["Round"], &[ROUND_TO_EVEN, ROUND_TO_PLACES]),
            (&["Abs"], &[Alike(&ABS)]), (&["Clamp"], &[Alike(&CLAMP)]),
        ] },
        Module { paths: &["Math", "MathF", "System.Math", "System.MathF", ""], entries: &[
            (&["E"], &[Constant(E)]), (&["Tau"], &[Constant(TAU)]), (&["Cbrt"], &[CBRT]), (&["Log2"], &[LOG2]),
            (&["Tanh"], &[TANH]), (&["Ceiling"], &[CEIL]), (&["Truncate"], &[TRUNCATE]), (&["Sign"], &[Whole(&SIGN)]),
            (&["CopySign"], &[COPY_SIGN]), (&["Min"], &[Alike(&MIN_OR_NAN)]), (&["Max"], &[Alike(&MAX_OR_NAN)]),
        ] },
        Module { paths: &["Mathf", "UnityEngine.Mathf", ""], entries: &[
            (&["Pi"], &[Constant(PI)]), (&["Deg2Rad"], &[Constant(PI / 180.0)]), (&["Rad2Deg"], &[Constant(180.0 / PI)]),
            (&["Epsilon"], &[Constant(1.4e-45)]), (&["Infinity"], &[Constant(f64::INFINITY)]),
            (&["Ceil"], &[CEIL]), (&["CeilToInt"], &[Whole(&CEIL)]), (&["FloorToInt"], &[Whole(&FLOOR)]),
            (&["RoundToInt"], &[Whole(&ROUND_TO_EVEN)]), (&["Sign"], &[Of1(|x| if x >= 0.0 { 1.0 } else { -1.0 })]),
            (&["Min"], &[Alike(&Fold(|a, b| if a < b { a } else { b }))]),
            (&["Max"], &[Alike(&Fold(|a, b| if a > b { a } else { b }))]),
            (&["Clamp01"], &[Of1(|x| clamp(x, 0.0, 1.0))]), (&["Lerp"], &[LERP_CLAMPED]), (&["LerpUnclamped"], &[LERP]),
            (&["InverseLerp"], &[Of3(|a, b, x| if a == b { 0.0 } else { clamp((x - a) / (b - a), 0.0, 1.0) })]),
            (&["MoveTowards", "MoveToward"], &[TOWARD]), (&["Repeat"], &[Of2(|x, by| clamp(x - (x / by).floor() * by, 0.0, by))]),
            (&["Approximately"], &[Of(&[N, N], |_, [a, b, ..]| Truth((b - a).abs() <= 1e-6 * a.abs().max(b.abs())))]),
        ] },
        Module { paths: &["MathHelper"], entries: &[
            (&["Pi"], &[Constant(PI)]), (&["TwoPi"], &[Constant(TAU)]), (&["Clamp"], &[Alike(&CLAMP)]), (&["Lerp"], &[LERP]),
            (&["Min"], &[Alike(&MIN)]), (&["Max"], &[Alike(&MAX)]), (&["ToRadians"], &[RADIANS]), (&["ToDegrees"], &[DEGREES]),
        ] },
        Module { paths: &["float", "double"], entries: &[
            (&["Epsilon"], &[Constant(5e-324)]), (&["MaxValue"], &[Constant(f64::MAX)]), (&["MinValue"], &[Constant(f64::MIN)]),
            (&["PositiveInfinity"], &[Constant(f64::INFINITY)]), (&["NegativeInfinity"], &[Constant(f64::NEG_INFINITY)]),
            (&["IsNaN"], &[IS_NAN]), (&["IsFinite"], &[IS_FINITE]), (&["IsInfinity"], &[IS_INFINITE]),
        ] },
        Module { paths: &["Vector2"], entries: &[(&["one", "One"], &[Direction(1.0, 1.0)]), (&["Normalize"], &[UNIT])] },
        Module { paths: &["Vector2", "Vector3"], entries: &[
            (&["zero", "Zero"], &[Direction(0.0, 0.0)]),
            (&["right", "UnitX"], &[Direction(1.0, 0.0)]), (&["left"], &[Direction(-1.0, 0.0)]),
            (&["up", "UnitY"], &[Direction(0.0, 1.0)]), (&["down"], &[Direction(0.0, -1.0)]),
            (&["Distance"], &[DISTANCE]), (&["DistanceSquared"], &[DISTANCE_SQUARED]), (&["Dot"], &[DOT]),
            (&["ClampMagnitude"], &[LIMITED]), (&["MoveTowards"], &[VECTOR_TOWARD]), (&["LerpUnclamped"], &[VECTOR_LERP]),
            (&["Lerp"], &[Of(&[V, V, N], |[a, b], [share, ..]| Vector(a + (b - a) * clamp(share, 0.0, 1.0)))]),
            (&["Normalize"], &[Of(&[V], |[v, _], _| Vector(normalized(v)))]),
        ] },
        Module { paths: &["Convert"], entries: &[(&["ToInt32"], &[Whole(&ROUND_TO_EVEN)]), (&["ToSingle", "ToDouble"], &[FRACTION])] },
        Module { paths: &["Debug", "Console"], entries: &[(&["Log", "WriteLine"], &[Print])] },
        Module { paths: &[""], entries: &[(&["Vector2"], &[ZERO, SPLAT, XY]), (&["Vector3"], &[Spatial(&ZERO), Spatial(&XY), XYZ])] },
        BARE,
    ],
    methods: &[
        (&["Length"], &[LENGTH]), (&["LengthSquared", "SqrMagnitude"], &[LENGTH_SQUARED]),
        (&["Normalize"], &[Of(&[V], |[v, _], _| Changed(normalized(v)))]), (&["Add"], &[Push]),
        (&["Normalized"], &[UNIT_OR_ZERO]), (&["LimitLength"], &[LIMITED]), (&["DistanceTo"], &[DISTANCE]), (&["Dot"], &[DOT]),
        (&["DirectionTo"], &[DIRECTION_TO]),
    ],
    properties: &[
        (&["magnitude"], &[LENGTH]), (&["sqrMagnitude"], &[LENGTH_SQUARED]),
        (&["normalized"], &[Of(&[V], |[v, _], _| Vector(normalized(v)))]), (&["Length", "Count"], &[Count]),
    ],
    dt: &["dt", "delta", "deltaTime", "Time.deltaTime", "Time.fixedDeltaTime", "gameTime.ElapsedGameTime.TotalSeconds"],
};
