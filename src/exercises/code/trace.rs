//! Runs code frame by frame, and keeps what it did.

use crate::motion::Random;
use crate::number::quantity;
use crate::scene::Series;
use crate::script::{Fault, Program};

/// The given names' values, in the order that the task gives them.
pub type Values = [f64; 13];

pub fn values(first: &[f64]) -> Values {
    std::array::from_fn(|index| first.get(index).copied().unwrap_or_default())
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pace {
    Fps(f64),
    Uneven,
}

impl Pace {
    /// The course's three computers.
    pub const USUAL: &[Self] = &[Self::Fps(30.0), Self::Fps(60.0), Self::Fps(144.0)];
    /// What nobody tunes their code to.
    pub const ODD: &[Self] = &[Self::Fps(47.0), Self::Uneven];
    /// Here every sound integrator comes close to the truth, so a constant that is a little off shows.
    pub const FINE: Self = Self::Fps(480.0);

    /// The shortest and the longest of uneven frames. No sensible cap on dt is under the longest.
    const UNEVEN: [f64; 2] = [1.0 / 200.0, 1.0 / 30.0];

    pub fn longest(self) -> f64 {
        if let Self::Fps(fps) = self { 1.0 / fps } else { Self::UNEVEN[1] }
    }

    /// The lengths of its frames, for ever.
    fn frames(self) -> impl Iterator<Item = f64> {
        let mut random = Random::new(47);
        std::iter::repeat_with(move || match self {
            Self::Fps(fps) => 1.0 / fps,
            Self::Uneven => random.between(Self::UNEVEN[0], Self::UNEVEN[1]),
        })
    }

    pub fn name(self) -> String {
        if let Self::Fps(fps) = self { quantity(fps, 0, "fps") } else { "uneven frames".into() }
    }

    /// To open a sentence with, or to follow `setting`, which does.
    pub fn after(self, setting: &str) -> String {
        let name = self.name();
        match (setting, self) {
            ("", Self::Uneven) => format!("With {name}"),
            ("", _) => format!("At {name}"),
            (_, Self::Uneven) => format!("{setting}, and {name}"),
            _ => format!("{setting}, at {name}"),
        }
    }

    pub fn series(self) -> Series {
        Series::RATES[match self {
            Self::Fps(..50.0) => 0,
            Self::Fps(..100.0) => 1,
            Self::Fps(_) => 2,
            Self::Uneven => 3,
        }]
    }
}

#[derive(Clone, Copy)]
pub struct Frame {
    /// When it ends.
    pub time: f64,
    pub dt: f64,
    pub before: Values,
    pub after: Values,
}

impl Frame {
    /// Whether `moment` falls in it. A moment between two frames is the later one's.
    pub fn holds(&self, moment: f64) -> bool {
        (self.time - self.dt..self.time).contains(&(moment + 1e-9))
    }
}

#[derive(Clone)]
pub struct Trace {
    pub pace: Pace,
    pub start: Values,
    pub frames: Vec<Frame>,
    /// What ended it early.
    pub stop: Option<Fault>,
}

impl Trace {
    /// Runs the frames that end within `seconds`. `drive` sets the inputs in each one's `before`.
    pub fn new(program: &Program, start: Values, pace: Pace, seconds: f64, drive: fn(&mut Frame)) -> Self {
        let mut trace = Self { pace, start, frames: Vec::new(), stop: None };
        let (mut run, mut frame) = (program.start(), Frame { time: 0.0, dt: 0.0, before: start, after: start });
        for dt in pace.frames() {
            frame = Frame { time: frame.time + dt, dt, before: frame.after, ..frame };
            if frame.time > seconds + 1e-9 {
                break;
            }
            drive(&mut frame);
            frame.after = frame.before;
            if let Err(fault) = run.frame(dt, &mut frame.after) {
                trace.stop = Some(fault);
                break;
            }
            trace.frames.push(frame);
        }
        trace
    }

    /// The frames that have ended by `time`.
    pub fn until(&self, time: f64) -> &[Frame] {
        &self.frames[..self.frames.partition_point(|frame| frame.time <= time + 1e-6)]
    }

    /// The last of those, or else one that stands for the start.
    pub fn at(&self, time: f64) -> Frame {
        let start = Frame { time: 0.0, dt: 0.0, before: self.start, after: self.start };
        self.until(time).last().copied().unwrap_or(start)
    }

    /// The longest that a value waited between two changes. In short frames, that is the length of a fixed step.
    /// A wait of much over a thirtieth of a second is a rest, and no step.
    pub fn longest_step(&self) -> f64 {
        let mut longest = 0.0_f64;
        for index in 0..self.start.len() {
            let changes = self.frames.iter().filter(|frame| frame.after[index] != frame.before[index]);
            let times: Vec<f64> = changes.map(|frame| frame.time).collect();
            let waits = times.windows(2).map(|pair| pair[1] - pair[0]);
            longest = waits.filter(|&wait| wait < 0.04).fold(longest, f64::max);
        }
        longest
    }
}
