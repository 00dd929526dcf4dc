//! The ship near a planet. The whole game is one small value, so predicting is copying it and stepping the copy.

use std::f64::consts::FRAC_PI_2;

use super::choice::choice;
use super::ship::{FIELD, Helm, Ship, direction};
use super::{FIXED_STEP, Forces, Integrator, Planet, State, xy};

/// How far from the planet's centre the ship starts, in px.
pub const START_DISTANCE: f64 = 200.0;
/// How far from it the moon circles, in px.
pub const MOON_DISTANCE: f64 = 310.0;
/// How many fixed steps a prediction looks ahead.
pub const STEPS_AHEAD: usize = 240;
/// For touching, the hull counts as a circle of this radius, in px.
const HULL_RADIUS: f64 = 18.0;

choice! {
    /// What pulls on the ship besides the planet.
    pub enum Companion {
        /// Nothing.
        None = ("none", "None"),
        /// A planet that stands still, with a tenth of the strength.
        Planet = ("planet", "Second planet"),
        /// A moon that circles the planet against the ship, with a thirtieth of the strength.
        Moon = ("moon", "Moon"),
    }
}

/// The ship, and all that decides where it goes.
#[derive(Clone, Copy, Debug)]
pub struct Orbit {
    /// The ship. It feels no drag.
    pub ship: Ship,
    /// How it is stepped.
    pub integrator: Integrator,
    /// The planet's strength, in px³/s². A circle needs speed² · distance.
    pub strength: f64,
    /// A second planet or a moon.
    pub companion: Companion,
    /// How far round the moon has gone, in radians. A prediction that left it behind would be wrong.
    pub moon_angle: f64,
}

/// A ship to the right of the planet, going up the screen at `speed`.
pub fn launch(speed: f64) -> Ship {
    Ship { state: State::new(FIELD / 2.0 + xy(START_DISTANCE, 0.0), xy(0.0, -speed)), heading: -FRAC_PI_2 }
}

impl Orbit {
    /// The planet in the middle and then its companion, each with its radius.
    pub fn planets(&self) -> Vec<(Planet, f64)> {
        let at = |offset, share: f64| Planet { position: FIELD / 2.0 + offset, strength: self.strength * share };
        let mut planets = vec![(at(xy(0.0, 0.0), 1.0), 40.0)];
        match self.companion {
            Companion::None => {}
            Companion::Planet => planets.push((at(xy(-400.0, -150.0), 0.1), 25.0)),
            Companion::Moon => planets.push((at(direction(self.moon_angle) * MOON_DISTANCE, 1.0 / 30.0), 14.0)),
        }
        planets
    }

    /// One step: the ship under its engine and the planets as they stand, and then the moon.
    pub fn step(&mut self, helm: Helm, thrust: f64, dt: f64) {
        let mut forces = Forces::constant(self.ship.steer(helm, thrust, dt), 0.0);
        forces.planets = self.planets().iter().map(|&(planet, _)| planet).collect();
        self.ship.state = self.integrator.step(self.ship.state, &forces, dt);
        self.finish_step(dt);
    }

    /// One step in which `fly` moves the ship. That knows only the planet in the middle, so a companion pulls first.
    pub fn step_by(&mut self, fly: &dyn Fn(Ship) -> Ship, dt: f64) {
        if let Some((companion, _)) = self.planets().get(1) {
            self.ship.state.velocity += companion.pull(self.ship.state.position) * dt;
        }
        self.ship = fly(self.ship);
        self.finish_step(dt);
    }

    fn finish_step(&mut self, dt: f64) {
        self.ship.wrap();
        let moon_speed = (self.strength / MOON_DISTANCE).sqrt();
        self.moon_angle += moon_speed / MOON_DISTANCE * dt;
    }

    /// True if the ship is touching a planet or the moon.
    pub fn touching(&self) -> bool {
        let position = self.ship.state.position;
        self.planets().iter().any(|(planet, radius)| planet.position.distance(position) < radius + HULL_RADIUS)
    }

    /// A coasting copy now and after each of the next [`STEPS_AHEAD`] fixed steps, or until it touches.
    pub fn predict(&self) -> Vec<Self> {
        self.predict_by(&|copy| copy.step(Helm::default(), 0.0, FIXED_STEP))
    }

    /// The same, where `coast` takes each step.
    pub fn predict_by(&self, coast: &dyn Fn(&mut Self)) -> Vec<Self> {
        let (mut copy, mut path) = (*self, vec![*self]);
        while path.len() <= STEPS_AHEAD && !copy.touching() {
            coast(&mut copy);
            path.push(copy);
        }
        path
    }
}
