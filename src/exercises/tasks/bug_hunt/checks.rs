//! What is measured of the game. Each check stages one thing, and compares it with the first game's at 60 fps.
//!
//! Nothing here looks at the code, or at a variable that a cure might do without, so any sound cure counts.

use super::game::*;
use crate::exercises::code::{Frame, Pace, Trace, apart};
use crate::script::{Fault, Program};

/// 60 fps is first, so that a change to the game is told from a bug in it.
const PACES: [Pace; 5] = [Pace::Fps(60.0), Pace::Fps(30.0), Pace::Fps(144.0), Pace::Fps(47.0), Pace::Uneven];

pub struct Check {
    /// What a bug is called once it has been mended.
    pub name: &'static str,
    /// What differs from a game's start.
    start: &'static [(usize, f64)],
    seconds: f64,
    drive: fn(&mut Frame),
    measures: &'static [Measure],
    /// Hints, the gentlest first.
    advice: &'static [&'static str],
}

struct Measure {
    read: fn(&Trace) -> f64,
    /// What was seen, with `#` for the amount, and what to say instead of an amount of nothing.
    words: &'static str,
    never: &'static str,
    unit: &'static str,
    /// It may be off by this share, and by so much more for each second of a frame's length.
    share: f64,
    growth: f64,
}

pub struct Finding {
    pub name: &'static str,
    pub words: String,
    /// It differs even at 60 fps.
    pub is_changed: bool,
    pub advice: &'static [&'static str],
}

impl Finding {
    pub fn of(check: &Check, program: &Program, original: &Program) -> Result<Option<Self>, Fault> {
        let run = |program, pace| Trace::new(program, start(check.start), pace, check.seconds, check.drive);
        let meant = run(original, PACES[0]);
        for pace in PACES {
            let mut trace = run(program, pace);
            trace.stop.take().map_or(Ok(()), Err)?;
            for Measure { read, words, never, unit, share, growth } in check.measures {
                let (value, wanted) = (read(&trace), read(&meant));
                if (value - wanted).abs() <= wanted.abs() * (share + growth * pace.longest().max(1.0 / 60.0)) {
                    continue;
                }
                let ([is, was], opening) = (apart(value, wanted, unit), pace.after(""));
                let words = match value {
                    0.0 if words.is_empty() => format!("{opening}, {never}."),
                    0.0 => format!("{opening}, {never}. As it was tuned, {}.", words.replace('#', &was)),
                    _ => format!("{opening}, {}. As it was tuned, that is {was}.", words.replace('#', &is)),
                };
                return Ok(Some(Self { name: check.name, words, is_changed: pace == PACES[0], advice: check.advice }));
            }
        }
        Ok(None)
    }
}

/// How fast a value changes from first to last, leaving out the frames in which it wraps round.
fn speed(trace: &Trace, index: usize) -> f64 {
    let moves = trace.frames.iter().map(|frame| (frame.after[index] - frame.before[index], frame.dt));
    let kept = moves.filter(|(distance, _)| distance.abs() < 250.0);
    let (distance, time) = kept.fold((0.0, 0.0), |sum, (distance, dt)| (sum.0 + distance, sum.1 + dt));
    distance / f64::max(time, 1e-9)
}

fn moved(trace: &Trace, index: usize, from: f64, to: f64) -> f64 {
    trace.at(to).after[index] - trace.at(from).after[index]
}

/// The highest that the player gets between two moments.
fn height(trace: &Trace, from: f64, to: f64) -> f64 {
    let frames = trace.frames.iter().filter(|frame| (from..to).contains(&frame.time));
    frames.map(|frame| -frame.after[Y]).fold(0.0, f64::max)
}

/// The frames in which a coin appears.
fn drops(trace: &Trace) -> Vec<&Frame> {
    trace.frames.iter().filter(|frame| frame.after[COIN_Y] < frame.before[COIN_Y].min(0.0) - 20.0).collect()
}

fn press(frame: &mut Frame, moments: &[f64]) {
    frame.before[JUMP] = moments.iter().any(|&moment| frame.holds(moment)).into();
}

fn hold(frame: &mut Frame, key: usize, from: f64, to: f64) {
    frame.before[key] = (from..to).contains(&(frame.time - frame.dt / 2.0)).into();
}

const fn amount(words: &'static str, never: &'static str, unit: &'static str, read: fn(&Trace) -> f64) -> Measure {
    Measure { read, words, never, unit, share: 0.025, growth: 1.0 }
}

/// For an amount that depends on the integrator and the order of the lines.
const fn rough(measure: Measure) -> Measure {
    Measure { share: 0.05, growth: 4.0, ..measure }
}

/// Something that must be so.
const fn fact(otherwise: &'static str, holds: fn(&Trace) -> f64) -> Measure {
    amount("", otherwise, "", holds)
}

const fn watch(start: &'static [(usize, f64)], seconds: f64, measures: &'static [Measure]) -> Check {
    Check {
        name: "",
        start,
        seconds,
        drive: |_| {},
        measures,
        advice: &["Mend the line, and keep what it did. Undo may help."],
    }
}

#[rustfmt::skip]
pub const BUGS: &[Check] = &[
    Check {
        name: "a missing dt",
        advice: &[
            "Look at the line that moves the barrel. Is its number an amount in a frame, or in a second?",
            "That is the race from “Delta time”. Work out how far it rolls in 60 frames, and make that a speed.",
        ],
        ..watch(&[], 0.8, &[amount("the barrel rolls at #", "the barrel stands still", "px/s", |it| -speed(it, BARREL))])
    },
    Check {
        name: "dt on an impulse",
        // A fixed step can lose a press, though not every one.
        drive: |frame| press(frame, &[0.105, 1.01, 1.93]),
        advice: &[
            "Look at the line that starts the jump. How often does it happen?",
            "That is “Impulses”. What happens once takes no dt, so work out what the line gave at 60 fps. \
             In a fixed step, keep the press until a step has used it.",
        ],
        ..watch(&[], 2.4, &[
            rough(amount("the jump is # high", "the jump key does nothing", "px", |it| height(it, 0.0, 1.0))),
            rough(amount("the jump lasts #", "the jump key does nothing", "s", |it| {
                it.until(1.0).iter().filter(|frame| frame.after[Y] < 0.0).map(|frame| frame.dt).sum()
            })),
            rough(amount("a later jump is # high", "a press of the jump key is lost", "px", |it| {
                height(it, 1.0, 1.9).min(height(it, 1.9, 2.4))
            })),
        ])
    },
    Check {
        name: "a share a frame",
        drive: |frame| {
            hold(frame, RIGHT, 0.0, 0.7);
            hold(frame, LEFT, 1.4, 2.0);
        },
        advice: &[
            "The keys have their dt. What slows the player down?",
            "That is “Smoothing”. A share that is kept in each frame takes dt in the exponent.",
        ],
        ..watch(&[], 2.0, &[
            rough(amount("a short run and its slide cover #", "the right key does nothing", "px", |it| moved(it, X, 0.0, 1.4))),
            Measure { share: 0.1, growth: 7.0, ..amount("the player slides for #", "the player stops dead", "px", |it| moved(it, X, 0.7, 1.4)) },
            Measure { growth: 6.0, ..rough(amount("a short run to the left covers #", "the left key does nothing", "px", |it| -moved(it, X, 1.4, 2.0))) },
        ])
    },
    Check {
        name: "counting frames",
        advice: &[
            "Look at what `timer` counts.",
            "That is “Timers”. Count seconds, and work out how long 72 frames lasted at 60 fps.",
        ],
        ..watch(&[(X, 20.0)], 5.0, &[Measure {
            share: 0.01,
            ..amount("a coin is dropped every #", "hardly a coin is dropped", "s", |it| match drops(it)[..] {
                [first, ref others @ .., last] => (last.time - first.time) / (others.len() + 1) as f64,
                _ => 0.0,
            })
        }, fact("the first coin comes late", |it| drops(it).first().is_some_and(|first| first.time < 1.3).into())])
    },
    Check {
        name: "whole pixels",
        advice: &[
            "The cloud has its dt. How far should it move in one frame at 144 fps, and what becomes of that?",
            "That is “Whole pixels”. Let the position keep its fraction.",
        ],
        ..watch(&[], 0.8, &[amount("the cloud drifts at #", "the cloud stands still", "px/s", |it| speed(it, CLOUD))])
    },
];

fn last(trace: &Trace, index: usize) -> f64 {
    trace.at(f64::INFINITY).after[index]
}

/// What the game must still do. None of these depends on the five bugs.
#[rustfmt::skip]
pub const FEATURES: &[Check] = &[
    watch(&[(X, 535.0), (VX, 300.0), (BARREL, -19.0), (CLOUD, 531.0)], 0.1, &[
        fact("the wall on the right is not where it was", |it| ((last(it, X) - 540.0).abs() < 1.0).into()),
        fact("the barrel does not come round again as it did", |it| (530.0..582.0).contains(&last(it, BARREL)).into()),
        fact("the cloud does not come round again as it did", |it| (25.0..50.0).contains(&last(it, CLOUD)).into()),
    ]),
    watch(&[(X, 25.0), (VX, -300.0), (Y, -2.0), (COIN_X, 300.0), (COIN_Y, -110.0)], 0.45, &[
        fact("the wall on the left is not where it was", |it| ((last(it, X) - 20.0).abs() < 1.0).into()),
        fact("the player does not land on the ground", |it| (last(it, Y).abs() < 0.5).into()),
        Measure { growth: 2.0, ..amount("a coin falls at #", "coins do not fall", "px/s", |it| speed(it, COIN_Y)) },
    ]),
    Check {
        drive: |frame| press(frame, &[0.05]),
        ..watch(&[(Y, -60.0)], 0.15, &[
            fact("the player can jump in mid-air", |it| (height(it, 0.0, 1.0) < 61.0).into()),
        ])
    },
    Check {
        drive: |frame| frame.before[BARREL] = frame.before[X] - 24.0,
        ..watch(&[(SCORE, 3.0)], 0.1, &[fact("the barrel reaches further than it did", |it| (last(it, SCORE) == 3.0).into())])
    },
    Check {
        drive: |frame| [frame.before[Y], frame.before[VY], frame.before[BARREL]] = [-24.0, 0.0, frame.before[X]],
        ..watch(&[(SCORE, 3.0)], 0.1, &[fact("clearing the barrel spills coins", |it| (last(it, SCORE) == 3.0).into())])
    },
    watch(&[(COIN_X, 93.0), (COIN_Y, -25.0)], 0.2, &[
        fact("coins are caught from further away", |it| (last(it, SCORE) == 0.0).into()),
    ]),
    watch(&[(BARREL, 75.0), (SCORE, 3.0)], 0.1, &[fact("the barrel spills no coins", |it| (last(it, SCORE) == 0.0).into())]),
    Check {
        // The coin comes late, since a timer that counts down drops one of its own at the start.
        drive: |frame| if frame.holds(0.08) { frame.before[COIN_X..=COIN_Y].copy_from_slice(&[70.0, -48.0]) },
        ..watch(&[(SCORE, 2.0)], 0.4, &[
            fact("catching a coin does not add 1 to the score", |it| (last(it, SCORE) == 3.0).into()),
        ])
    },
    watch(&[(X, 20.0), (CLOUD, 300.0)], 2.5, &[
        fact("coins do not come out of the cloud", |it| {
            let is_in_cloud = |at: &[f64]| (at[COIN_X] - at[CLOUD]).abs() < 8.0 && (at[COIN_Y] + 108.0).abs() < 8.0;
            drops(it).iter().all(|frame| is_in_cloud(&frame.after)).into()
        }),
        fact("the score changes with no coin caught", |it| it.frames.iter().all(|frame| frame.after[SCORE] == 0.0).into()),
    ]),
];
