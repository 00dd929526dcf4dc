//! The mathematical functions, constants and vector helpers that the checker knows, as formulas.
//!
//! It must recognise them in any library, so names match whatever their letter case, underscores and language.

use std::f64::consts::{E, PI, TAU};
use std::sync::LazyLock;

use super::arithmetic::{Arithmetic, Op, Vector};
use super::index::Index;
use crate::script::names::{is_any, is_capitalised};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Builtin {
    /// An operation on each component, and how many operands it takes.
    Each(Op, usize),
    /// An operation on any number of operands, two at a time.
    Fold(Op),
    /// Its operand times a constant.
    Times(f64),
    Vector,
    Tan,
    Atan,
    Clamp01,
    /// Python's quotient and remainder together.
    DivMod,
    MulAdd,
    MoveToward,
    Length,
    LengthSquared,
    Normalize,
    LimitLength,
    Distance,
    DistanceSquared,
    DirectionTo,
    Dot,
    Angle,
    FromAngle,
}

use Builtin::*;

#[rustfmt::skip]
const FUNCTIONS: &[(&[&str], Builtin)] = &[
    (&["abs", "fabs", "fabsf", "absf", "absi"], Each(Op::Abs, 1)),
    (&["sign", "signf", "signum", "sgn"], Each(Op::Sign, 1)),
    (&["exp", "expf"], Each(Op::Exp, 1)),
    (&["log", "logf", "ln"], Each(Op::Log, 1)),
    (&["sqrt", "sqrtf"], Each(Op::Sqrt, 1)),
    (&["sin", "sinf"], Each(Op::Sin, 1)),
    (&["cos", "cosf"], Each(Op::Cos, 1)),
    (&["tan", "tanf"], Tan),
    (&["atan", "atanf", "atan2", "atan2f"], Atan),
    (&["pow", "powf", "powi"], Each(Op::Power, 2)),
    (&["floor", "floorf", "floori", "FloorToInt", "flr"], Each(Op::Floor, 1)),
    (&["ceil", "ceilf", "ceili", "ceiling", "CeilToInt"], Each(Op::Ceil, 1)),
    (&["round", "roundf", "roundi", "lround", "RoundToInt"], Each(Op::Round, 1)),
    (&["trunc", "truncf", "truncate", "int", "parseInt", "ToInt32"], Each(Op::Truncate, 1)),
    (&["fmod", "fmodf"], Each(Op::Remainder, 2)),
    (&["fposmod", "posmod", "rem_euclid", "Repeat"], Each(Op::Modulo, 2)),
    (&["min", "fmin", "fminf", "minf", "mini"], Fold(Op::Min)),
    (&["max", "fmax", "fmaxf", "maxf", "maxi"], Fold(Op::Max)),
    (&["hypot", "hypotf"], Fold(Op::Hypot)),
    (&["clamp", "clampf", "clampi", "constrain"], Each(Op::Clamp, 3)),
    (&["divmod"], DivMod),
    (&["mul_add", "fma", "fmaf"], MulAdd),
    (&["Clamp01", "saturate"], Clamp01),
    (&["lerp", "lerpf", "lerp_angle", "LerpUnclamped", "slerp", "mix", "linear_interpolate", "interpolate_with",
        "lerpColor", "Vector2Lerp", "Vector3Lerp"], Each(Op::Lerp, 3)),
    (&["move_toward", "MoveTowards", "MoveTowardsAngle", "rotate_toward", "RotateTowards", "approach",
        "Vector2MoveTowards"], MoveToward),
    (&["float", "double", "Number", "parseFloat", "tonumber"], Times(1.0)),
    (&["radians", "rad", "deg_to_rad", "deg2rad", "to_radians"], Times(PI / 180.0)),
    (&["degrees", "deg", "rad_to_deg", "rad2deg", "to_degrees"], Times(180.0 / PI)),
    (&["length", "magnitude", "mag", "Vector2Length", "Vector3Length"], Length),
    (&["length_squared", "sqrMagnitude", "magnitude_squared", "lengthSq", "magSq"], LengthSquared),
    (&["normalize", "normalized", "normalize_or_zero", "GetSafeNormal", "Vector2Normalize", "Vector3Normalize"],
        Normalize),
    (&["limit_length", "ClampMagnitude", "clamp_length_max", "clamped", "limit", "GetClampedToMaxSize"], LimitLength),
    (&["distance", "distance_to", "dist", "Vector2Distance", "Vector3Distance"], Distance),
    (&["distance_squared", "distance_squared_to"], DistanceSquared),
    (&["direction_to"], DirectionTo),
    (&["dot"], Dot),
    (&["angle"], Angle),
    (&["from_angle"], FromAngle),
    (&["Vector2Add", "Vector3Add", "plus"], Each(Op::Add, 2)),
    (&["Vector2Subtract", "Vector3Subtract", "minus"], Each(Op::Subtract, 2)),
    (&["Vector2Scale", "Vector3Scale", "Vector2Multiply", "times"], Each(Op::Multiply, 2)),
];

#[rustfmt::skip]
const CONSTANTS: &[(&[&str], f64)] = &[
    (&["PI", "M_PI"], PI), (&["TAU", "TWO_PI"], TAU), (&["E", "M_E"], E),
    (&["Deg2Rad"], PI / 180.0), (&["Rad2Deg"], 180.0 / PI),
    (&["Infinity", "INF", "huge", "PositiveInfinity"], f64::INFINITY), (&["EPSILON", "FLT_EPSILON"], f64::EPSILON),
];

#[rustfmt::skip]
const DIRECTIONS: &[(&[&str], [f64; 3])] = &[
    (&["zero", "ZeroVector"], [0.0, 0.0, 0.0]), (&["one"], [1.0, 1.0, 1.0]),
    (&["right", "X", "UnitX"], [1.0, 0.0, 0.0]), (&["left", "NEG_X"], [-1.0, 0.0, 0.0]),
    (&["up", "Y", "UnitY"], [0.0, 1.0, 0.0]), (&["down", "NEG_Y"], [0.0, -1.0, 0.0]),
    (&["forward", "Z", "UnitZ"], [0.0, 0.0, 1.0]), (&["back", "NEG_Z"], [0.0, 0.0, -1.0]),
];

#[rustfmt::skip]
const VECTOR_TYPES: &[(&[&str], usize)] = &[
    (&["Vector2", "Vector2f", "Vector2i", "Vector2Int", "Vector2D", "Vec2", "Vec2f", "b2Vec2", "FVector2D", "float2",
        "createVector", "Vector", "vec", "Point", "Point2D"], 2),
    (&["Vector3", "Vector3f", "Vector3i", "Vector3Int", "Vec3", "Vec3f", "FVector", "FRotator", "float3"], 3),
    (&["Vector4", "Vec4", "Color", "Color32", "FLinearColor"], 4),
];

/// What functions are found in, as `sqrt` is in `Math.sqrt`.
const MODULES: &[&str] = &[
    "Math",
    "math",
    "Mathf",
    "MathF",
    "vec2",
    "vec3",
    "MathHelper",
    "MathUtils",
    "Matrix",
    "matrix",
    "Matrix4x4",
    "FMath",
    "std",
    "glm",
    "np",
    "numpy",
    "f32",
    "f64",
    "Number",
    "float",
    "double",
    "consts",
    "pygame",
    "sf",
    "THREE",
    "lume",
    "Quaternion",
    "Convert",
];

/// The usual names of a frame's length, with no object before them.
pub const DT_NAMES: &[&str] = &["dt", "delta", "deltaTime"];

/// The row of `table` that each name is in.
fn rows<T>(table: &[(&[&str], T)]) -> Index {
    let mut rows = Index::default();
    for (row, (names, _)) in table.iter().enumerate() {
        names.iter().for_each(|name| rows.add(name, row));
    }
    rows
}

/// How many components a vector of this type has.
pub fn vector_width(type_name: &str) -> Option<usize> {
    static ROWS: LazyLock<Index> = LazyLock::new(|| rows(VECTOR_TYPES));
    (type_name.len() > 2).then(|| ROWS.get(type_name))?.first().map(|&row| VECTOR_TYPES[row].1)
}

/// The same for a type that something is declared with. In lower case, `vector` is then C++'s list.
pub fn declared_width(type_name: &str) -> Option<usize> {
    vector_width(type_name).filter(|_| type_name != "vector")
}

pub fn is_module(name: &str) -> bool {
    MODULES.contains(&name) || is_capitalised(name) && vector_width(name).is_some()
}

/// Which component `name` is: `x`, `Y`, or a tuple's `0`.
pub fn axis(name: &str) -> Option<usize> {
    [["x", "X", "0"], ["y", "Y", "1"], ["z", "Z", "2"]].iter().position(|names| names.contains(&name))
}

/// A constant such as `Math.PI` or `Vector2.zero`. `module` is nothing for a bare name.
pub fn constant(module: &str, name: &str) -> Option<Vector<f64>> {
    if let Some(width) = vector_width(module) {
        let (_, parts) = DIRECTIONS.iter().find(|(names, _)| is_any(name, names))?;
        return Some(Vector::from_fn(width.min(3), &mut |axis| parts[axis]));
    }
    let is_known = |names: &[&str]| {
        if module.is_empty() {
            name != "E" && names.contains(&name) || name == "pi" && names[0] == "PI"
        } else {
            is_module(module) && is_any(name, names)
        }
    };
    CONSTANTS.iter().find(|(names, _)| is_known(names)).map(|entry| Vector::single(entry.1))
}

impl Builtin {
    /// The function that `module.name` is. `module` is nothing for a bare name or a method.
    pub fn named(module: &str, name: &str) -> Option<Self> {
        if vector_width(name).is_some()
            || vector_width(module).is_some() && is_any(name, &["new", "default", "splat", "fromValues"])
        {
            return Some(Self::Vector);
        }
        static ROWS: LazyLock<Index> = LazyLock::new(|| rows(FUNCTIONS));
        ROWS.get(name).first().map(|&row| FUNCTIONS[row].1)
    }

    /// The fewest operands that it takes, counting the object of a method.
    pub fn arity(self) -> usize {
        match self {
            Each(_, count) => count,
            Self::Vector => 0,
            Fold(_) | DivMod | LimitLength | Distance | DistanceSquared | DirectionTo | Dot => 2,
            MulAdd | MoveToward => 3,
            _ => 1,
        }
    }

    /// Its result, or `None` if there are too few operands.
    pub fn call<A: Arithmetic>(self, on: &mut A, operands: &[Vector<A::Number>]) -> Option<Vector<A::Number>> {
        operands.get(..self.arity())?;
        let (zero, one) = (on.number(0.0), on.number(1.0));
        let [a, b, c] = [0, 1, 2].map(|index| operands.get(index).copied().unwrap_or(zero));
        Some(match self {
            Each(op, count) => on.each(op, &operands[..count]),
            Fold(op) => operands[1..].iter().fold(a, |result, &next| on.each(op, &[result, next])),
            Times(factor) => {
                let factor = on.number(factor);
                on.each(Op::Multiply, &[a, factor])
            }
            Self::Vector if operands.len() == 1 => a,
            Self::Vector => {
                Vector::from_fn(operands.len().max(2), &mut |axis| operands.get(axis).unwrap_or(&zero).first())
            }
            Tan => {
                let sides = [on.each(Op::Sin, &[a]), on.each(Op::Cos, &[a])];
                on.each(Op::Divide, &sides)
            }
            Atan => on.each(Op::Atan2, &[a, if operands.len() > 1 { b } else { one }]),
            DivMod => {
                let quotient = on.apply(Op::Divide, &[a.first(), b.first()]);
                Vector::from_fn(2, &mut |part| {
                    if part == 0 {
                        on.apply(Op::Floor, &[quotient])
                    } else {
                        on.apply(Op::Modulo, &[a.first(), b.first()])
                    }
                })
            }
            MulAdd => {
                let product = on.each(Op::Multiply, &[a, b]);
                on.each(Op::Add, &[product, c])
            }
            Clamp01 => on.each(Op::Clamp, &[a, zero, one]),
            MoveToward if a.width.max(b.width) == 1 => on.each(Op::Toward, &[a, b, c]),
            MoveToward => {
                let gap = on.each(Op::Subtract, &[b, a]);
                let reach = shared_out(on, c, gap);
                on.each(Op::Toward, &[a, b, reach])
            }
            Length => on.length(a),
            LengthSquared => Dot.call(on, &[a, a])?,
            Normalize => on.direction(a),
            LimitLength => {
                let most = shared_out(on, b, a);
                let least = on.each(Op::Negate, &[most]);
                on.each(Op::Clamp, &[a, least, most])
            }
            Distance | DistanceSquared | DirectionTo => {
                let ends = if let [x, y, other_x, other_y] = *operands {
                    [Self::Vector.call(on, &[other_x, other_y])?, Self::Vector.call(on, &[x, y])?]
                } else {
                    [b, a]
                };
                let gap = on.each(Op::Subtract, &ends);
                match self {
                    Distance => on.length(gap),
                    DistanceSquared => Dot.call(on, &[gap, gap])?,
                    _ => on.direction(gap),
                }
            }
            Dot => {
                let terms = on.each(Op::Multiply, &[a, b]);
                Vector::single(
                    terms.parts()[1..].iter().fold(terms.first(), |sum, &term| on.apply(Op::Add, &[sum, term])),
                )
            }
            Angle => Vector::single(on.apply(Op::Atan2, &[a.part(1)?, a.first()])),
            FromAngle => Vector::from_fn(2, &mut |axis| on.apply([Op::Cos, Op::Sin][axis], &[a.first()])),
        })
    }
}

/// How much of `length` falls on each axis, along `vector`.
fn shared_out<A: Arithmetic>(on: &mut A, length: Vector<A::Number>, vector: Vector<A::Number>) -> Vector<A::Number> {
    let direction = on.direction(vector);
    let shares = on.each(Op::Abs, &[direction]);
    on.each(Op::Multiply, &[length, shares])
}
