//! The reader's ship with a slower and a faster ghost, in open space, under a camera that keeps them in sight.

use crate::motion::ghost::Ghost;
use crate::motion::ship::Ship;
use crate::motion::{Smoothing, Vector};
use crate::widgets::frame::*;

const RATES: [f64; 2] = [30.0, 144.0];
/// Where the names of the slower ghost, the faster one and the reader's ship stand.
const SIDES: [Point; 3] = [pt(-1.2, 1.0), pt(1.2, 1.0), pt(0.0, -1.6)];
/// How long the trails are, in seconds.
const TRAIL: f64 = 2.0;
/// The camera lets a ghost go once it is this far off, and follows at this rate.
const FURTHEST: f64 = 900.0;
const CAMERA_RATE: f64 = 10.0;

pub struct Formation {
    ghosts: [Ghost; 2],
    /// Where each ghost and then the reader's ship has been. Out here nothing wraps.
    trails: [History<Vector, 480>; 3],
    /// The middle of the ships, from the reader's, and how far they reach from it.
    middle: Vector,
    reach: Vector,
}

fn end(trail: &[Vector]) -> Vector {
    trail[trail.len() - 1]
}

impl Formation {
    /// All three at `position`, and as the reader's `ship` is.
    pub fn new(position: Vector, ship: Ship) -> Self {
        let mut trails: [History<_, _>; 3] = Default::default();
        trails.iter_mut().for_each(|trail| trail.push(position));
        let ghosts = RATES.map(|fps| Ghost::new(fps, ship));
        Self { ghosts, trails, middle: Vector::ZERO, reach: Vector::ZERO }
    }

    /// Brings the ghosts back to the reader's ship. The camera carries on from where it is.
    pub fn regroup(&mut self, ship: Ship) {
        *self = Self { middle: self.middle, reach: self.reach, ..Self::new(self.pilot(), ship) };
    }

    /// True once a ghost's numbers have blown up.
    pub fn is_lost(&self) -> bool {
        self.ghosts.iter().any(|ghost| ghost.ship.is_lost())
    }

    fn pilot(&self) -> Vector {
        end(&self.trails[2])
    }

    /// The reader's ship has `moved`, in a frame of `seconds`.
    ///
    /// `fly` is as for [`Ghost::follow`], and is also told which ghost it is, counting from 1, and its frame rate.
    pub fn follow(&mut self, moved: Vector, seconds: f64, fly: &dyn Fn(usize, f64, Ship, bool) -> Ship) {
        let pilot = self.pilot() + moved;
        self.trails[2].push(pilot);
        let (mut low, mut high) = (Vector::ZERO, Vector::ZERO);
        for (index, fps) in RATES.into_iter().enumerate() {
            let trail = &mut self.trails[index];
            let fly = |ship, ends| fly(index + 1, fps, ship, ends);
            self.ghosts[index].follow(seconds, &fly, &mut |moved| trail.push(end(trail) + moved));
            let offset = (end(trail) - pilot).clamp_length_max(FURTHEST);
            (low, high) = (low.min(offset), high.max(offset));
        }
        let share = Smoothing::Exponential(CAMERA_RATE).share(seconds);
        self.middle = self.middle.lerp((low + high) / 2.0, share);
        self.reach = self.reach.lerp((high - low) / 2.0, share);
    }

    /// With `is_yours`, the reader's rule flies all three, and each has a heading of its own.
    pub fn draw(&self, scene: &mut Scene, ship: Ship, thrusting: bool, fps: f64, is_yours: bool) -> Rect {
        let area = scene.stage(420.0, Role::Space);
        // The keys stand along the bottom.
        let open = Rect { top: area.top + 50.0, bottom: area.bottom - 84.0, ..area.grown(-36.0) };
        let fit = pt(open.width(), open.height()) / 2.0 / self.reach.truncate().max(Point::ONE);
        let scale = (fit.min_element() * 0.78).clamp(0.08, 0.6);
        let camera = (self.pilot() + self.middle).truncate();
        let view = View { origin: open.center() - camera * scale, scale };
        scene.stars(area, camera);

        let rates = [(RATES[0], Role::Slow), (RATES[1], Role::Fast), (fps, Role::Time)];
        for (trail, (fps, role)) in self.trails.iter().zip(rates) {
            let recent = &trail[trail.len().saturating_sub((TRAIL * fps) as usize)..];
            scene.trail(&recent.iter().map(|&place| view.at(place)).collect::<Vec<_>>(), 2.0, role);
        }
        let size = if scene.width < 500.0 { 0.6 } else { 0.75 };
        let places = [end(&self.trails[0]), end(&self.trails[1]), self.pilot()];
        let ships = places.map(|place| open.grown(14.0).clamp(view.at(place)));
        for (index, (at, (_, role))) in ships.into_iter().zip(rates).enumerate() {
            let ship = if is_yours && index < 2 { self.ghosts[index].ship } else { ship };
            if thrusting {
                scene.flame(at, ship.heading, size);
            }
            if index == 2 {
                scene.ship(at, ship.heading, size, role);
            } else {
                scene.ship_outline(at, ship.heading, size, role.fill().alpha(0.18));
                scene.ship_outline(at, ship.heading, size, role.line(1.5));
            }
        }
        let owner = if is_yours { "Yours, " } else { "you, " };
        for (index, (at, (fps, role))) in ships.into_iter().zip(rates).enumerate().rev() {
            let mut name = format!("{}{}", if index == 2 { owner } else { "" }, quantity(fps, 1, "fps"));
            if index < 2 && at != view.at(places[index]) && scene.shows_results {
                name += &format!(", {} px off", fixed((places[index].distance(self.pilot()) / 10.0).round() * 10.0, 0));
            }
            // A name stands on its own side, unless a ship that is near, but not flying with it, pushes it away.
            let pushes = ships.map(|other| (at - other) * libm::exp(-at.distance(other) / 50.0) / 5.0);
            let side = SIDES[index] + pushes[0] + pushes[1] + pushes[2];
            scene.label(Text::new(&name, at, role).bold().aside(side, 42.0 * size));
        }
        area
    }
}
