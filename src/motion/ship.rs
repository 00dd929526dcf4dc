//! The ship of the course: it turns on the spot and thrusts where it points.

use std::f64::consts::{FRAC_PI_2, PI, TAU};

use super::{DragRule, Forces, Integrator, State, Vector, xy};

/// The size of the field, in px.
pub const FIELD: Vector = xy(1000.0, 700.0);
/// How fast the ship turns, in rad/s.
pub const TURN_RATE: f64 = 3.2;
/// The usual thrust, in px/s².
pub const THRUST: f64 = 320.0;
/// The usual drag, per second.
pub const DRAG: f64 = 0.4;
/// The rate at which the brakes take speed away, per second, on top of drag.
pub const BRAKES: f64 = 3.0;

/// What the pilot is doing during one step.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Helm {
    /// −1 for left, 1 for right.
    pub turn: f64,
    /// The engine is on.
    pub thrust: bool,
    /// The brakes are on.
    pub brake: bool,
}

/// All that acts on the ship's velocity during one step.
#[derive(Clone, Copy, Debug)]
pub struct Engine {
    /// From the thrust, along the heading.
    pub acceleration: Vector,
    /// The rate at which speed is lost.
    pub drag: f64,
    /// The brakes are on.
    pub brake: bool,
    /// A hard limit on the length of the velocity.
    pub speed_limit: Option<f64>,
}

impl Engine {
    /// Changes the velocity, and then moves by the new one.
    pub fn step(self, state: State, dt: f64) -> State {
        let forces = Forces::constant(self.acceleration, self.drag);
        let velocity = self.restrain(Integrator::SemiImplicit.step(state, &forces, dt).velocity, dt);
        State::new(state.position + velocity * dt, velocity)
    }

    /// What the brakes and the speed limit leave of `velocity`.
    pub fn restrain(self, mut velocity: Vector, dt: f64) -> Vector {
        if self.brake {
            velocity *= libm::exp(-BRAKES * dt);
        }
        if let Some(limit) = self.speed_limit {
            velocity = velocity.clamp_length_max(limit);
        }
        velocity
    }
}

/// A body with a heading.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ship {
    /// Its position and velocity.
    pub state: State,
    /// Where the nose points, in radians from −π to π. Zero is to the right, and −π/2 is up.
    pub heading: f64,
}

impl Default for Ship {
    /// At rest in the middle of the field, pointing up.
    fn default() -> Self {
        Self { state: State::new(FIELD / 2.0, Vector::ZERO), heading: -FRAC_PI_2 }
    }
}

impl Ship {
    /// Turns, and returns the engine's acceleration. Turning never changes the velocity.
    pub fn steer(&mut self, helm: Helm, thrust: f64, dt: f64) -> Vector {
        self.heading = wrap_angle(self.heading + helm.turn * TURN_RATE * dt);
        if helm.thrust { direction(self.heading) * thrust } else { Vector::ZERO }
    }

    /// One step of the lesson's ship: turn, change the velocity, then move by the new velocity.
    pub fn fly(&mut self, helm: Helm, thrust: f64, drag: f64, speed_limit: Option<f64>, dt: f64) {
        let engine = Engine { acceleration: self.steer(helm, thrust, dt), drag, brake: helm.brake, speed_limit };
        self.state = engine.step(self.state, dt);
    }

    /// Brings the ship back into the field, however far outside it is, and its heading to within half a turn.
    pub fn wrap(&mut self) {
        let Vector { x, y, .. } = self.state.position;
        self.state.position = xy(x.rem_euclid(FIELD.x), y.rem_euclid(FIELD.y));
        self.heading = wrap_angle(self.heading);
    }

    /// True once its numbers are too large to mean anything.
    pub fn is_lost(&self) -> bool {
        !(self.state.speed() + self.state.position.length() + self.heading.abs()).le(&1e9)
    }

    /// Where to draw the ship so that what sticks out of one edge, up to `reach`, shows at the other.
    pub fn copies(&self, reach: f64) -> impl Iterator<Item = Vector> {
        let position = self.state.position;
        let shifts = [0.0, -1.0, 1.0].into_iter().flat_map(|x| [0.0, -1.0, 1.0].map(|y| xy(x, y)));
        shifts
            .map(move |shift| position + shift * FIELD)
            .filter(move |copy| copy.cmpgt(Vector::splat(-reach)).all() && copy.cmplt(FIELD + reach).all())
    }

    /// What a pilot would do to fly a figure of eight, `time` seconds in.
    pub fn autopilot(&self, time: f64, dt: f64) -> Helm {
        let target = FIELD / 2.0 + xy(380.0 * libm::sin(0.5 * time), -210.0 * libm::sin(time));
        let wanted = (target - self.state.position) * 1.6 - self.state.velocity;
        let off = wrap_angle(libm::atan2(wanted.y, wanted.x) - self.heading);
        Helm {
            turn: if off.abs() > TURN_RATE * dt { off.signum() } else { 0.0 },
            thrust: off.abs() < 0.7 && libm::sin(7.0 * time) * 40.0 + 50.0 < wanted.length(),
            brake: false,
        }
    }
}

/// The speed at which [`Ship::fly`] settles under full thrust from rest. Infinite if it never settles.
///
/// Past drag·dt = 1 the ship settles flying backwards. From 2 on, its velocity swings ever wider, and a
/// limit steadies the speed only if a step from the limit reaches the limit again.
pub fn top_speed(thrust: f64, drag: f64, speed_limit: Option<f64>, dt: f64) -> f64 {
    let free = DragRule::Lesson.limit(thrust, drag, dt).abs();
    let swings = |limit: f64| drag * dt >= 2.0 && ((thrust * dt - limit) * (1.0 - drag * dt)).abs() < limit;
    speed_limit.filter(|&limit| !swings(limit)).map_or(free, |limit| free.min(limit))
}

/// The unit vector at `angle`.
pub fn direction(angle: f64) -> Vector {
    xy(libm::cos(angle), libm::sin(angle))
}

/// The shortest way from one place to another, which may lead across an edge.
pub fn separation(from: Vector, to: Vector) -> Vector {
    let Vector { x, y, .. } = to - from;
    xy(x - (x / FIELD.x).round() * FIELD.x, y - (y / FIELD.y).round() * FIELD.y)
}

/// The same angle, from −π to π.
pub fn wrap_angle(angle: f64) -> f64 {
    if angle.abs() <= PI { angle } else { (angle + PI).rem_euclid(TAU) - PI }
}
