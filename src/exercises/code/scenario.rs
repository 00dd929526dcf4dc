//! What a task that is marked on scenarios must say: the scenarios, what is right in them, and how they look.

use super::trace::{Frame, Pace, Trace, Values};
use crate::motion::{Vector, xy};
use crate::number::short;
use crate::scene::{Rect, Role, Scene, View};
use crate::script::Program;

/// A run that is this far off has run away, and its later numbers tell nothing more.
const FAR_OFF: f64 = 1000.0;

#[derive(Clone)]
pub struct Scenario {
    /// How it differs from the question, to open a sentence with: "With a gravity of 1200". The first has none.
    pub setting: String,
    pub start: Values,
    pub seconds: f64,
    /// At most three.
    pub paces: &'static [Pace],
    /// Sets the inputs of a frame.
    pub drive: fn(&mut Frame),
}

impl Scenario {
    pub fn new(setting: &str, start: Values, seconds: f64, paces: &'static [Pace]) -> Self {
        Self { setting: setting.into(), start, seconds, paces, drive: |_| {} }
    }

    pub fn driven(self, drive: fn(&mut Frame)) -> Self {
        Self { drive, ..self }
    }

    pub fn run(&self, program: &Program, pace: Pace) -> Trace {
        Trace::new(program, self.start, pace, self.seconds, self.drive)
    }
}

/// Where the picture shows the bodies.
#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    /// They move along x, and each has a lane.
    Lanes,
    /// They share a field of this colour. The first two given names are x and y.
    Field(Role),
}

pub trait Subject {
    fn scenarios(&self) -> Vec<Scenario>;

    /// Whether a whole run is right. Code that takes fixed steps may be up to `lag` seconds behind the clock.
    fn judge(&self, trace: &Trace, lag: f64) -> Result<(), Miss>;

    /// The usual wrong answers in JavaScript, each with what to say to code that behaves as it does.
    fn mistakes(&self) -> &'static [(&'static str, &'static str)];

    /// What is plotted while nothing is amiss.
    fn plotted(&self) -> Quantity;

    fn stage(&self) -> Stage;

    /// Two corners of what must be in sight, besides the target's path.
    fn bounds(&self, start: &Values) -> [Vector; 2] {
        [self.position(start); 2]
    }

    fn position(&self, values: &Values) -> Vector {
        xy(values[0], if self.stage() == Stage::Lanes { 0.0 } else { values[1] })
    }

    /// Draws what is behind the bodies, when the target has been through `frames`.
    fn scenery(&self, _scene: &mut Scene, _area: Rect, _view: View, _start: &Values, _frames: &[Frame]) {}

    fn body(&self, scene: &mut Scene, view: View, frame: &Frame, role: Role);
}

#[derive(Clone, Copy)]
pub struct Quantity {
    /// As it stands in a sentence. Between backticks is code.
    pub name: &'static str,
    pub unit: &'static str,
    pub read: fn(&Values) -> f64,
}

impl Quantity {
    pub const X: Self = Self { name: "`x`", unit: "px", read: |values| values[0] };
    pub const Y: Self = Self { name: "`y`", unit: "px", read: |values| values[1] };

    /// Finds the frame in which it is furthest outside its `band`, which is asked for each frame in turn.
    pub fn within(self, trace: &Trace, mut band: impl FnMut(&Frame) -> Band) -> Result<(), Miss> {
        let mut worst: Option<(f64, &Frame, f64)> = None;
        for frame in &trace.frames {
            let (Band { low, wanted, high }, value) = (band(frame), (self.read)(&frame.after));
            let excess = (low - value).max(value - high);
            if excess > worst.map_or(0.0, |worst| worst.0) {
                worst = Some((excess, frame, wanted));
            }
            if excess > FAR_OFF {
                break;
            }
        }
        let Some((_, frame, wanted)) = worst else { return Ok(()) };
        let ([is, should], time) = (apart((self.read)(&frame.after), wanted, self.unit), short(frame.time, 2));
        Err(self.miss(frame, wanted, format!("{} is {is} after {time} s, and should be {should}.", self.name)))
    }

    pub fn miss(self, frame: &Frame, wanted: f64, words: String) -> Miss {
        Miss { quantity: self, time: frame.time, value: (self.read)(&frame.after), wanted, words }
    }
}

/// The values that are allowed, and the one that is right.
#[derive(Clone, Copy)]
pub struct Band {
    pub low: f64,
    pub wanted: f64,
    pub high: f64,
}

impl Band {
    pub const ANY: Self = Self { low: f64::NEG_INFINITY, wanted: 0.0, high: f64::INFINITY };

    pub fn around(wanted: f64, margin: f64) -> Self {
        Self { low: wanted - margin, wanted, high: wanted + margin }
    }

    /// Wide enough for `value` too, with `margin` around it.
    pub fn or(self, value: f64, margin: f64) -> Self {
        Self { low: self.low.min(value - margin), high: self.high.max(value + margin), ..self }
    }
}

/// Where a run went wrong.
#[derive(Clone)]
pub struct Miss {
    pub quantity: Quantity,
    pub time: f64,
    pub value: f64,
    pub wanted: f64,
    /// The rest of a sentence that has named the scenario.
    pub words: String,
}

/// Two amounts, with enough decimals to tell them apart.
pub fn apart(one: f64, other: f64, unit: &str) -> [String; 2] {
    let decimals = (1.0 - libm::log10((one - other).abs()).floor()).clamp(0.0, 3.0) as usize;
    [one, other].map(|value| match short(value, decimals.max(usize::from(value.abs() < 100.0))) {
        digits if digits.ends_with(|last: char| last.is_ascii_digit()) => format!("{digits} {unit}"),
        // A value that has run away is told in words.
        words => words,
    })
}
