//! A jump at a ledge, in three kinds of game loop. The ground is at y = 0.

use super::{Accumulator, FIXED_STEP, Forces, Integrator, State, Vector, xy};

/// Rounding must not decide a jump that is exactly as high as the ledge.
const TOUCHING: f64 = 1e-9;

/// How far [`Jumper::forward`] goes before it meets the cliff under the ledge.
pub const CLIFF: f64 = 0.8;

/// How a game spends a frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stepping {
    /// One semi-implicit step as long as the frame. The jump falls short by about ½·speed·dt.
    Variable,
    /// Semi-implicit steps of 1/60 s. The jump falls short by the same amount at every frame rate.
    Fixed,
    /// Half the gravity, the move, and the other half: velocity Verlet. Every step ends on the true parabola.
    HalfStep,
}

/// A body that jumps at a ledge while it runs forward. The cliff under the ledge stops only the running.
#[derive(Clone, Copy, Debug)]
pub struct Jumper {
    /// Seconds in the air.
    pub time: f64,
    /// The greatest height at the end of any step so far, in px.
    pub apex: f64,
    /// True once it has come down on the ledge or the ground.
    pub landed: bool,
    /// How far it has run, as a share of what it covers in the time that a true jump takes to rise.
    pub forward: f64,
    launch: f64,
    state: State,
    accumulator: Accumulator,
}

impl Jumper {
    /// Leaving the ground at `speed`.
    pub fn new(speed: f64) -> Self {
        let state = State::new(Vector::ZERO, xy(0.0, -speed));
        Self {
            time: 0.0,
            apex: 0.0,
            landed: false,
            forward: 0.0,
            launch: speed,
            state,
            accumulator: Accumulator::default(),
        }
    }

    /// How far it is above the ground, in px.
    pub fn height(&self) -> f64 {
        -self.state.position.y
    }

    /// The jumper one frame of `dt` later. `ledge` is a height.
    pub fn frame(mut self, stepping: Stepping, gravity: f64, ledge: f64, dt: f64) -> Self {
        match stepping {
            Stepping::Variable => self.step(Integrator::SemiImplicit, gravity, ledge, dt),
            Stepping::HalfStep => self.step(Integrator::Verlet, gravity, ledge, dt),
            Stepping::Fixed => {
                self.accumulator.add(dt);
                while self.accumulator.take(FIXED_STEP) {
                    self.step(Integrator::SemiImplicit, gravity, ledge, FIXED_STEP);
                }
            }
        }
        self
    }

    fn step(&mut self, integrator: Integrator, gravity: f64, ledge: f64, dt: f64) {
        let forces = Forces::constant(xy(0.0, gravity), 0.0);
        self.step_by(&|state| integrator.step(state, &forces, dt), gravity, ledge, dt);
    }

    /// One step of `dt`, in which `next` moves the body. It is not called once that has landed.
    pub fn step_by(&mut self, next: &dyn Fn(State) -> State, gravity: f64, ledge: f64, dt: f64) {
        if self.landed {
            return;
        }
        let floor = if self.height() >= ledge - TOUCHING { ledge } else { 0.0 };
        self.state = next(self.state);
        self.time += dt;
        self.apex = self.apex.max(self.height());
        self.forward += dt * gravity / self.launch;
        if self.apex < ledge - TOUCHING {
            self.forward = self.forward.min(CLIFF);
        }
        // A body that is still on the ground on its way up has not landed. Its code may be saving up time for a step.
        let margin = if self.state.velocity.y < 0.0 { -TOUCHING } else { TOUCHING };
        if self.height() <= floor + margin {
            (self.state, self.landed) = (State::new(xy(0.0, -floor), Vector::ZERO), true);
        }
    }
}
