//! What can be said about an engine.

use crate::checker::arithmetic::Op;
use crate::script::Language;

/// Names match whatever their letter case and underscores. `Time.deltaTime` matches what ends with those two names,
/// `.move` only a member or a method, and `^move` only a name with no object but `this`.
pub type Names = &'static [&'static str];

/// How many of a unit make a second.
pub const SECONDS: f64 = 1.0;
pub const MILLISECONDS: f64 = 1000.0;
pub const SIXTIETHS: f64 = 60.0;

pub struct Engine {
    pub languages: &'static [Language],
    /// Text in the code that shows that it is for this engine. With none, it applies to all code in its languages.
    pub signs: Names,
    /// It is taken to be the engine of code in its first language that shows signs of no other.
    pub is_usual: bool,
    /// Functions that it calls by name.
    pub callbacks: &'static [Callback],
    /// Calls, and events of calls such as `on`, that are handed a function to run.
    pub registrations: &'static [Callback],
    pub facts: &'static [(Names, Meaning)],
    /// How any code can ask for dt, and its unit: once for each of its languages, or not at all.
    pub dt: &'static [(&'static str, f64)],
    /// Its own class of mathematical functions, or nothing.
    pub math: &'static str,
    pub tick: Tick,
}

impl Engine {
    /// What an engine's file leaves unsaid.
    pub const PLAIN: Self = Self {
        languages: &[],
        signs: &[],
        is_usual: false,
        callbacks: &[],
        registrations: &[],
        facts: &[],
        dt: &[],
        math: "",
        tick: Tick { seconds: 1.0 / 60.0, loses_presses: false },
    };
}

/// An engine's fixed step.
#[derive(Clone, Copy)]
pub struct Tick {
    pub seconds: f64,
    /// A press is seen only by the ticks that fall in its frame, which may be none.
    pub loses_presses: bool,
}

/// When a function runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Clock {
    Setup,
    Frame,
    Tick,
    /// In every frame or on a fixed tick, by a setting that is in another file.
    FrameOrTick,
    /// Nothing in sight calls it, and its name suggests that something does so in every frame.
    PerhapsFrame,
    /// Nothing in sight calls it, and its name says nothing.
    Unplaced,
    /// On input.
    Input,
    /// On a timer or some other event.
    Event,
}

impl Clock {
    pub fn repeats(self) -> bool {
        matches!(self, Self::Frame | Self::Tick | Self::FrameOrTick | Self::PerhapsFrame)
    }
}

/// What a callback is told about time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Given {
    /// Whatever the names and types of its parameters suggest.
    Unsaid,
    /// The parameter at this place is dt, in this unit. One before it is the time.
    Dt(usize, f64),
    /// Its first parameter is the time in milliseconds.
    Timestamp,
    /// It runs within a fixed step, so the engine's dt is the length of that.
    TickLength,
}

pub struct Callback(pub Names, pub Clock, pub Given);

/// How an input behaves over time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signal {
    /// A key that stays down, or a stick.
    Held,
    /// True for one frame.
    Press,
    /// An event taken from a queue, which also lasts one frame and cannot be missed.
    Queued,
    /// A test for a collision.
    Contact,
    /// A distance moved since the last frame.
    Mouse,
}

/// Which arguments of a call are the amount.
#[derive(Clone, Copy, PartialEq)]
pub enum Amount {
    /// A vector, or its components.
    Leading,
    /// Three components, or else the first argument alone.
    Spatial,
    /// Three angles, or else the last number, which may follow an axis.
    Angle,
    At(usize),
    /// The first two multiplied.
    Product,
}

/// What the engine multiplies an amount by.
#[derive(Clone, Copy, PartialEq)]
pub enum Times {
    One,
    Dt,
    /// The length of its next fixed step, however many frames have added to the amount by then.
    Tick,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Meaning {
    /// The frame's length, in a unit.
    Dt(f64),
    /// The same, cut to a whole number, and the name that gives it uncut.
    WholeDt(f64, &'static str),
    /// A type that holds dt, and what follows a name of that type to give seconds.
    DtType(&'static str),
    /// The type of an argument that only a frame is given.
    FrameType,
    /// The length of the fixed tick.
    TickLength,
    Now(f64),
    /// The time since a stopwatch was started. With `true` the call also starts it again.
    Stopwatch(bool),
    FrameCount,
    FrameRate,
    Input(Signal),
    /// A stick, unless its argument names the mouse.
    Axis,
    /// A random number between its arguments, or from 0 to 1.
    Random,
    /// A random number or vector with a mean of zero.
    Noise,
    /// Its object, or else its first argument, times a constant.
    Scaled(f64),
    /// Gives back the point in its second and third arguments, unless something is in the way.
    Sweeps,
    /// A member that stands for another. With no name, it stands for its object.
    Synonym(&'static str),
    /// Adds an amount to a property of its object. With no name, to the object itself.
    Moves(&'static str, Amount, Times),
    /// Moves its object by dt times its first argument, or with none its `velocity`.
    Slides,
    /// Sets a property to its arguments.
    Sets(&'static str),
    /// The same, but for an object of this type it takes effect only at the next fixed step.
    SetsOnTick(&'static str, &'static str),
    /// Gives its object the length in its argument.
    SetsLength,
    /// Sets a property from what it looks at, or from a direction that is assigned to it.
    Aims(&'static str),
    /// Gives back its object, turned but no longer or shorter.
    Turns,
    /// Gives its object a new value, which owes nothing to the old.
    Overwrites,
    /// The same for its first argument.
    Fills,
    /// Gives a copy of its object that is moved by its arguments.
    Moved,
    /// True with the chance in its argument.
    Chance,
    /// Calls the function that its first argument spells.
    CallsByName,
    /// Changes its object by an operation, and how its argument `{v}` is multiplied by a number `{s}` in a call of it.
    InPlace(Op, &'static str),
    /// Writes the result of an operation into its first argument.
    IntoFirst(Op),
    /// A property, or the arguments of a call, that the engine multiplies by dt.
    Rate,
    /// Sets this component of the `velocity` of its object's `body`.
    SetsBodyVelocity(usize),
    /// Eases its first argument to its second by dt, and at the rate in the argument at this place.
    Eases(usize),
    /// A lerp that clamps its weight.
    ClampedLerp,
    /// A rotation. Multiplying by one adds its angles.
    Rotation(Amount),
    /// Advances a simulation by its argument.
    Advances,
    /// A rectangle that holds only integers.
    IntegerBox,
    /// A point of such a rectangle, which moves with it.
    Anchor,
    Spawns,
    /// The object leaves the game, or stops running.
    Leaves,
    /// Gives an entity the component in its argument, and so takes it out of a query for those without one.
    Marks,
    /// Starts a timer or a journey, which ends a wait for it.
    Restarts,
    /// Only a main loop calls it.
    EndsFrame,
    /// Caps the frame rate at its argument, and gives dt in milliseconds.
    CapsRate,
    /// Waits for its argument, in a unit.
    Waits(f64),
    /// What a coroutine yields to go on at this clock.
    Resumes(Clock),
    /// Runs a function again and again, with the period in the argument at this place, in a unit.
    Repeats(usize, f64),
    /// Runs each of its arguments at the clock in the same place.
    Runs(&'static [Clock]),
    /// True once for each fixed step that is owed.
    TickIsDue,
    /// It has no bearing on motion, and nor have its members.
    Silent,
}
