//! The same ship on another computer: it takes the same orders, in frames of its own.

use super::ship::{Ship, wrap_angle};
use super::{State, Vector};

/// A ship that follows a pilot's orders at its own frame rate.
#[derive(Clone, Copy, Debug)]
pub struct Ghost {
    /// Its frame rate.
    pub fps: f64,
    /// As its last frame left it, in the field.
    pub ship: Ship,
    /// How much of the present frame has passed, and what the orders in that time will change.
    waited: f64,
    change: Ship,
}

const NO_CHANGE: Ship = Ship { state: State::new(Vector::ZERO, Vector::ZERO), heading: 0.0 };

impl Ghost {
    /// As `ship` is, with a frame about to begin.
    pub fn new(fps: f64, ship: Ship) -> Self {
        Self { fps, ship, waited: 0.0, change: NO_CHANGE }
    }

    /// Lets `seconds` pass, and tells `moved` how far it went in each frame that ends.
    ///
    /// `fly` gives a ship after one whole frame under the present orders, and is told whether that frame ends now.
    /// A frame gets the mean of what each of the orders within it would do, so that no tap of a key falls between two.
    pub fn follow(&mut self, mut seconds: f64, fly: &dyn Fn(Ship, bool) -> Ship, moved: &mut dyn FnMut(Vector)) {
        // The allowances keep rounding from losing a frame that ends exactly now, or from starting the next.
        while seconds > 1e-12 {
            let left = 1.0 / self.fps - self.waited;
            let (ends, part) = (seconds >= left - 1e-12, seconds.min(left));
            let (share, Self { ship, change, .. }) = (part * self.fps, &mut *self);
            let next = fly(*ship, ends);
            change.state.position += (next.state.position - ship.state.position) * share;
            change.state.velocity += (next.state.velocity - ship.state.velocity) * share;
            change.heading += wrap_angle(next.heading - ship.heading) * share;
            if ends {
                ship.state.position += change.state.position;
                ship.state.velocity += change.state.velocity;
                ship.heading += change.heading;
                ship.wrap();
                moved(change.state.position);
                *self = Self::new(self.fps, self.ship);
            } else {
                self.waited += part;
            }
            seconds -= part;
        }
    }
}
