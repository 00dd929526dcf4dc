//! What the code of each figure reads and changes.

use crate::motion::Choice;
use crate::motion::ship::{DRAG, FIELD, THRUST};
use crate::script::Given::{self, Flag, Function, Number};
use crate::script::Language;
use crate::{Error, Result};

/// Blocks of code, each under a line that names its kind and its languages.
const STARTERS: &str = include_str!("starters.txt");

/// The kind of code that some figures take.
pub struct Kind {
    name: &'static str,
    tags: &'static [&'static str],
    /// In the order of the figure's values.
    pub(super) given: &'static [Given<'static>],
    /// How many of those, from the first, the figure takes back.
    pub(super) changed: usize,
    /// For a ship, usual values for the names that follow its keys.
    pub(super) in_flight: &'static [f64],
    /// Tells the reader the names. Words in backticks are code.
    pub legend: &'static str,
}

/// A ship, its keys and its thrust, and then these.
macro_rules! flown {
    ($($more:expr),*) => {
        &[
            Number("x"), Number("y"), Number("vx"), Number("vy"), Number("heading"),
            Number("turn"), Flag("thrusting"), Number("thrust"), $($more),*
        ]
    };
}

const KINDS: &[Kind] = &[
    Kind {
        name: "step",
        tags: &["dt-euler", "dt-spring", "dt-convergence"],
        given: &[Number("x"), Number("v"), Number("a"), Function("accel", 2)],
        changed: 2,
        in_flight: &[],
        legend: "Change `x` and `v`. You have `dt`, the acceleration `a` as the step begins, and `accel(x, v)`.",
    },
    Kind {
        name: "race",
        tags: &["dt-race"],
        given: &[Number("x"), Number("speed")],
        changed: 1,
        in_flight: &[],
        legend: "Change `x`. You have `dt` and `speed`.",
    },
    Kind {
        name: "jump",
        tags: &["dt-jump"],
        given: &[Number("y"), Number("vy"), Number("gravity")],
        changed: 2,
        in_flight: &[],
        legend: "Change `y` and `vy`, which point down. You have `dt` and `gravity`.",
    },
    Kind {
        name: "drag",
        tags: &["dt-drag"],
        given: &[Number("v"), Number("thrust"), Number("drag")],
        changed: 1,
        in_flight: &[],
        legend: "Change `v`. You have `dt`, `drag` and `thrust`, which is 0 while coasting.",
    },
    Kind {
        name: "smoothing",
        tags: &["dt-smoothing"],
        given: &[Number("x"), Number("target"), Number("rate")],
        changed: 1,
        in_flight: &[],
        legend: "Change `x`. You have `dt`, `target` and `rate`.",
    },
    Kind {
        name: "ship",
        tags: &["dt-ship"],
        given: flown![Number("drag")],
        changed: 5,
        in_flight: &[THRUST, DRAG],
        legend: "Change `x`, `y`, `vx`, `vy` and `heading`. You have `dt`, `turn`, `thrusting`, `thrust` and `drag`.",
    },
    Kind {
        name: "orbit",
        tags: &["dt-orbit"],
        given: flown![Number("planetX"), Number("planetY"), Number("strength")],
        changed: 5,
        in_flight: &[THRUST, FIELD.x / 2.0, FIELD.y / 2.0, 4.5e6],
        legend: "Change `x`, `y`, `vx`, `vy` and `heading`. \
                 You have `dt`, `turn`, `thrusting`, `thrust`, `planetX`, `planetY` and `strength`.",
    },
];

impl Kind {
    pub const ALL: &[Self] = KINDS;

    /// That of the figure with this tag.
    pub fn of(tag: &str) -> Result<&'static Self> {
        KINDS.iter().find(|kind| kind.tags.contains(&tag)).ok_or_else(|| Error(format!("{tag} takes no code.")))
    }

    /// The lines that the lesson begins with.
    pub fn starter(&self, language: Language) -> &'static str {
        let blocks = STARTERS.split("=== ").filter_map(|block| block.split_once('\n'));
        let mut wanted = blocks.filter(|(names, _)| {
            [self.name, language.name()].iter().all(|name| names.split_whitespace().any(|word| word == *name))
        });
        wanted.next().expect("a starter in each language").1.trim_end()
    }

    /// The code is an integrator, and the figure hands over a force.
    pub(super) fn integrates(&self) -> bool {
        self.name == "step"
    }
}
