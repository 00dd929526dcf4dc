//! Lua 5.4 with what LuaJIT keeps from 5.1, as LÖVE runs it, and Roblox's vectors.

use std::f64::consts::PI;

use super::common::*;
use super::table::Answer::*;
use super::table::Meaning::*;
use super::table::Takes::N;
use super::table::{Module, Prelude};

#[rustfmt::skip]
pub const PRELUDE: Prelude = Prelude {
    modules: &[
        Module { paths: &["math", ""], entries: &[
            (&["pi"], &[Constant(PI)]), (&["huge"], &[Constant(f64::INFINITY)]),
            (&["sqrt"], &[SQRT]), (&["pow"], &[POW]), (&["exp"], &[EXP]), (&["log"], &[LOG, LOG_IN_BASE]), (&["log10"], &[LOG10]),
            (&["sin"], &[SIN]), (&["cos"], &[COS]), (&["tan"], &[TAN]), (&["tanh"], &[TANH]),
            (&["asin"], &[ASIN]), (&["acos"], &[ACOS]), (&["atan"], &[ATAN, ATAN2]), (&["atan2"], &[ATAN2]),
            (&["rad"], &[RADIANS]), (&["deg"], &[DEGREES]), (&["floor"], &[FLOOR]), (&["ceil"], &[CEIL]),
            (&["abs"], &[ABS]), (&["fmod"], &[REMAINDER]), (&["min"], &[MIN]), (&["max"], &[MAX]),
            (&["modf"], &[Of(&[N], |_, [x, ..]| Pair(x.trunc(), x.fract()))]),
            (&["clamp"], &[CLAMP]), (&["sign"], &[SIGN]), (&["round"], &[ROUND]),
        ] },
        Module { paths: &["table"], entries: &[(&["insert"], &[Push])] },
        Module { paths: &["Vector2"], entries: &[(&["new"], &[ZERO, XY]), (&["zero"], &[Direction(0.0, 0.0)])] },
        Module { paths: &[""], entries: &[(&["print"], &[Print])] },
        BARE,
    ],
    methods: &[(&["Dot"], &[DOT]), (&["Lerp"], &[VECTOR_LERP])],
    properties: &[(&["Magnitude"], &[LENGTH]), (&["Unit"], &[UNIT])],
    dt: &["dt", "delta", "deltaTime", "love.timer.getDelta()"],
};
