//! The ship near a planet. It follows its predicted path exactly, but only while it takes the prediction's own step.

use super::frame::*;
use crate::motion::orbit::{Companion, MOON_DISTANCE, Orbit, START_DISTANCE, STEPS_AHEAD, launch};
use crate::motion::ship::{FIELD, Helm, separation};
use crate::motion::{Accumulator, Choice, FIXED_STEP, Integrator, State, Vector, xy};
use crate::scene::ship::ARROW_SECONDS;

pub const SPEC: Spec = Spec {
    tag: "dt-orbit",
    title: "The orbit",
    summary: "The ship near a planet, with the path that it will take if it coasts.",
    params: PARAMS,
    views: VIEWS,
    start: |values| Box::new(Flight::new(Params::new(values))),
    endless: Some(5.5),
    pace: 1.0,
    actions: &[],
};

params! {
    integrator: Integrator = Param::choice::<Integrator>("Integrator", Integrator::SemiImplicit as usize)
        .help("How both the ship and the prediction are stepped."),
    fps: f64 = Param::low_fps(60.0).whole(),
    fixed_step: bool = Param::boolean("Fixed step", true).role(Role::Time)
        .help("The ship takes steps of 1/60 s, as the prediction does, and not one step a frame."),
    companion: Companion = Param::choice::<Companion>("Companion", Companion::None as usize).more()
        .help("A second planet or a moon."),
    strength: f64 = Param::number("Strength", 4.5e6, 0.0, 9e6, 1e5)
        .unit("px³/s²").role(Role::Acceleration).more().help("The planet pulls with strength / distance²."),
    speed: f64 = Param::number("Launch speed", 150.0, 0.0, 300.0, 5.0)
        .unit("px/s").role(Role::Velocity).more().help("The ship’s speed at the start, 200 px from the planet."),
    thrust: f64 = Param::thrust().more(),
}

views! {
    Planet = ViewSpec::new("planet", "The ship in orbit", &["speed", "integrator"]).night(),
    Prediction = ViewSpec::new("prediction", "The path ahead, put to the test", &["fps", "fixed-step"]).night(),
}

/// How far a prediction looks ahead, and how long a crash is announced, in seconds.
const AHEAD: f64 = STEPS_AHEAD as f64 * FIXED_STEP;
const NOTICE: f64 = 2.5;
/// Where the planet is.
const CENTER: Vector = xy(FIELD.x / 2.0, FIELD.y / 2.0);

/// The end of one prediction, kept to see whether the ship gets there.
#[derive(Clone, Copy)]
struct Mark {
    position: Vector,
    due: f64,
}

struct Flight {
    p: Params,
    orbit: Orbit,
    /// It flies the ship, as body 0, in place of the integrator.
    yours: Option<Yours>,
    helm: Helm,
    accumulator: Accumulator,
    time: f64,
    mark: Option<Mark>,
    /// The last mark to fall due, and the way from it to where the ship was then.
    miss: Option<(Vector, Vector)>,
    crashed_at: Option<f64>,
    trail: History<(f64, State), 1200>,
}

impl Flight {
    fn new(p: Params) -> Self {
        let Params { integrator, strength, companion, .. } = p;
        let orbit = Orbit { ship: launch(p.speed), integrator, strength, companion, moon_angle: 0.8 };
        let (helm, accumulator, time, mark, miss, crashed_at, trail) = Default::default();
        let mut flight = Self { p, orbit, yours: None, helm, accumulator, time, mark, miss, crashed_at, trail };
        flight.record();
        flight
    }

    /// `orbit` one step later.
    fn stepped(&self, mut orbit: Orbit, body: usize, helm: Helm, dt: f64) -> Orbit {
        let given = [self.p.thrust, CENTER.x, CENTER.y, self.p.strength];
        match &self.yours {
            Some(yours) => orbit.step_by(&|ship| yours.fly(body, ship, helm, &given, dt), dt),
            None => orbit.step(helm, self.p.thrust, dt),
        }
        orbit
    }

    fn predict(&self) -> Vec<Orbit> {
        if let Some(Yours(rule)) = &self.yours {
            rule.start(Yours::TRIAL, Some(0));
        }
        self.orbit.predict_by(&|copy| *copy = self.stepped(*copy, Yours::TRIAL, Helm::default(), FIXED_STEP))
    }

    fn fly(&mut self, dt: f64) {
        self.orbit = self.stepped(self.orbit, 0, self.helm, dt);
        if self.orbit.touching() || self.orbit.ship.is_lost() {
            (self.orbit.ship, self.crashed_at) = (launch(self.p.speed), Some(self.time));
            (self.mark, self.miss, self.trail) = Default::default();
        }
    }

    /// Extends the trail, judges a mark that has fallen due, and sets the next. The engine voids a mark.
    fn record(&mut self) {
        let (state, half_frame) = (self.orbit.ship.state, 0.5 / self.p.fps);
        if self.trail.last().is_none_or(|(time, _)| self.time + half_frame - time > FIXED_STEP) {
            self.trail.push((self.time, state));
        }
        if let Some(mark) = self.mark.take_if(|mark| self.time + half_frame > mark.due) {
            self.miss = Some((mark.position, separation(mark.position, state.position)));
        }
        if self.helm.thrust {
            (self.mark, self.miss) = (None, None);
        } else if self.mark.is_none() {
            // A path that ends in a crash has no end to reach, so its mark is nowhere.
            let end = self.predict().get(STEPS_AHEAD).map_or(Vector::NAN, |end| end.ship.state.position);
            self.mark = Some(Mark { position: end, due: self.time + AHEAD });
        }
    }

    fn last_miss(&self) -> Option<(Vector, Vector)> {
        self.miss.filter(|(mark, _)| mark.is_finite())
    }

    /// Takes a stage in space. The camera stays on the planet, and draws back to hold the trail and the `path` ahead.
    fn space(&self, scene: &mut Scene, path: &[Orbit]) -> (Rect, View) {
        let area = scene.stage(scene.width + 90.0, Role::Space);
        let least = if self.p.companion == Companion::None { Vector::splat(START_DISTANCE + 20.0) } else { FIELD };
        let states = self.trail.iter().map(|(_, state)| state).chain(path.iter().map(|copy| &copy.ship.state));
        let reach = states.fold(least, |reach, state| reach.max((state.position - CENTER).abs()));
        let reach = (reach + 50.0).min(CENTER);
        let view = View::fit(area, CENTER - reach, CENTER + reach);
        scene.stars(area, Point::ZERO);
        if reach.x == CENTER.x {
            // The ship wraps round at these edges.
            scene.rect(Rect::between(view.origin, view.at(FIELD)), Role::Grid.line(1.0));
        }
        (area, view)
    }

    /// The planets, the circle that the ship starts on, and the way that it has come.
    fn draw_world(&self, scene: &mut Scene, view: View) {
        let guide = Role::Muted.line(1.0).alpha(0.4);
        scene.circle(view.at(CENTER), START_DISTANCE * view.scale, guide);
        if self.p.companion == Companion::Moon {
            scene.circle(view.at(CENTER), MOON_DISTANCE * view.scale, guide);
        }
        for ((planet, radius), role) in self.orbit.planets().into_iter().zip([Role::Grass, Role::Stone]) {
            scene.planet(view.at(planet.position), radius * view.scale, role);
        }
        let mut trail = Vec::new();
        for (_, state) in self.trail.iter() {
            let at = view.at(state.position);
            // The line breaks where the ship wrapped round an edge.
            if trail.last().is_some_and(|last: &Point| last.distance(at) > CENTER.y * view.scale) {
                trail.push(Point::NAN);
            }
            trail.push(at);
        }
        scene.line(&trail, self.role().line(2.0).alpha(0.7));
    }

    fn draw_prediction(&self, scene: &mut Scene, view: View, path: &[Orbit]) {
        let end = path[path.len() - 1];
        if self.p.companion == Companion::Moon {
            let (moon, radius) = end.planets()[1];
            scene.circle(view.at(moon.position), radius * view.scale, Role::Position.line(1.5).dash(Dash::Dotted));
        }
        // The dots keep to every sixth step of the clock, so that they stand still as the ship eats them.
        let passed = (self.time / FIXED_STEP + 1e-6) as usize % 6;
        let dots = path.iter().skip(6 - passed).step_by(6).map(|copy| view.at(copy.ship.state.position));
        scene.circles(dots.collect(), 1.0 + 1.5 * view.scale.min(1.0), Role::Position.fill());
        if end.touching() {
            let (at, arm) = (view.at(end.ship.state.position), pt(5.0, 5.0));
            scene.segments(&[[at - arm, at + arm], [at - arm.perp(), at + arm.perp()]], Role::Warning.line(2.0));
        }
        if let Some(Mark { position, due }) = self.mark {
            let (at, countdown) = (view.at(position), format!("in {} s", fixed(due - self.time, 1)));
            ring(scene, at);
            scene.label(Text::new(&countdown, at, Role::Position).aside(view.at(CENTER) - at, 12.0));
        }
    }

    /// The ship's distance, its speed, and the way that it is pulled.
    fn draw_measures(&self, scene: &mut Scene, view: View) {
        let state = self.orbit.ship.state;
        let (at, center, distance) = (view.at(state.position), view.at(CENTER), state.position.distance(CENTER));
        let pull = self.orbit.planets()[0].0.pull(state.position);
        let (outwards, tip) = (at - center, view.at(state.position + state.velocity * ARROW_SECONDS));
        scene.line(&[center, at], Role::Position.line(1.0).dash(Dash::Dashed));
        scene.arrow(at, view.at(state.position + pull * 0.6), Role::Acceleration.line(2.5));
        scene.result(
            Text::new(&quantity(distance, 0, "px"), center.midpoint(at), Role::Position).aside(outwards.perp(), 8.0),
        );
        scene.result(Text::new(&quantity(state.speed(), 0, "px/s"), tip, Role::Velocity).aside(tip - at, 6.0));
    }

    /// Beside the reader's ship, where the integrator would take it from here.
    fn draw_rival(&self, scene: &mut Scene, view: View) {
        let Rival { label, series, .. } = RIVALS[self.p.integrator as usize];
        let path: Vec<_> = self.orbit.predict().iter().map(|copy| view.at(copy.ship.state.position)).collect();
        let end = path[path.len() - 1];
        scene.dots(path, 1.2, series.role().fill());
        scene.label(Text::new(label, end, series.role()).small().aside(end - view.at(CENTER), 6.0));
    }

    fn role(&self) -> Role {
        if self.yours.is_some() { Yours::ROLE } else { Series::of(self.p.integrator).role() }
    }

    fn draw_verdict(&self, scene: &mut Scene, area: Rect, view: View, predicts: bool) {
        let corner = area.top_left() + pt(14.0, 18.0);
        if self.crashed_at.is_some_and(|time| self.time - time < NOTICE) {
            scene.label(Text::new("Crashed: back to the start", corner, Role::Warning).bold());
        } else if let Some((mark, miss)) = self.last_miss().filter(|_| predicts && scene.shows_results) {
            let (account, role) = match miss.length() {
                0.0 => ("Hit the last mark exactly".into(), Role::Position),
                gap if gap < 0.005 => ("Missed the last mark by a hair".into(), Role::Warning),
                gap => (format!("Missed the last mark by {} px", fixed(gap, 2)), Role::Warning),
            };
            let (wanted, reached) = (view.at(mark), view.at(mark + miss));
            let draw_gap = |scene: &mut Scene, wanted, reached| {
                ring(scene, wanted);
                scene.circle(reached, 3.0, role.fill());
                scene.line(&[wanted, reached], role.line(1.25));
            };
            let side = Rect::new(if wanted.x < area.center().x { 0.0 } else { area.right - 120.0 }, 24.0, 120.0, 92.0);
            match Inset::on_gap(wanted, reached, side, &[]) {
                Some(inset) => scene.inset(inset, |scene| draw_gap(scene, inset.at(wanted), inset.at(reached))),
                None => draw_gap(scene, wanted, reached),
            }
            scene.label(Text::new(&account, corner, role).bold());
        }
    }
}

fn ring(scene: &mut Scene, at: Point) {
    scene.circle(at, 6.0, Role::Position.line(1.5));
}

impl Widget for Flight {
    fn adopt(&mut self, yours: &Yours) {
        yours.0.start(0, None);
        (self.yours, self.mark) = (Some(yours.clone()), None);
        self.record();
    }

    fn keys(&self) -> &'static [Key] {
        Key::FLIGHT
    }

    fn next_frame(&self) -> Option<f64> {
        Some(1.0 / self.p.fps)
    }

    fn step(&mut self, keys: Keys) {
        let frame = 1.0 / self.p.fps;
        self.helm = keys.helm();
        self.time += frame;
        if self.p.fixed_step {
            for _ in 0..self.accumulator.steps_due(frame, FIXED_STEP) {
                self.fly(FIXED_STEP);
            }
        } else {
            self.fly(frame);
        }
        self.record();
    }

    fn draw(&self, scene: &mut Scene, view: Option<usize>) {
        let (shown, ship, path) = (Shown::new(view), self.orbit.ship, self.predict());
        let (area, view) = if shown == Shown::All { scene.field() } else { self.space(scene, &path) };
        // This comes first so that its inset never hides the ship.
        self.draw_verdict(scene, area, view, shown != Shown::Planet);
        scene.clipped(area, |scene| {
            self.draw_world(scene, view);
            if shown == Shown::Planet {
                self.draw_measures(scene, view);
            } else {
                self.draw_prediction(scene, view, &path);
            }
            scene.flying_ship(view, ship.state.position, ship, self.helm.thrust, view.scale, self.role());
            if self.yours.is_some() {
                self.draw_rival(scene, view);
                Yours::name_ship(scene, view.at(ship.state.position), view.scale);
            }
        });
        if shown == Shown::All {
            scene.legend(&[
                ("predicted", Role::Position.line(2.5).dash(Dash::Dotted)),
                ("flown", self.role().line(2.0)),
            ]);
        }
    }

    fn report(&self) -> Report {
        let state = self.orbit.ship.state;
        let (distance, miss) = (state.position.distance(CENTER), self.last_miss().map(|(_, miss)| miss.length()));
        let game = if self.p.fixed_step {
            "for (left += dt; left >= h; left -= h)\n    step(world, h);"
        } else {
            "step(world, dt);"
        };
        Report {
            readings: vec![
                Reading::new("speed", "Speed", Some(state.speed()), 1, "px/s", Role::Velocity),
                Reading::new("distance", "Distance", Some(distance), 1, "px", Role::Position),
                Reading::new("miss", "Off the mark", miss, 2, "px", Role::Ink),
            ],
            code: format!(
                "{game}\n// predict, with h = 1/60\ncopy = clone(world);\nfor (i = 0; i < 240; i++)\n    step(copy, h);"
            ),
            description: format!(
                "A ship {} pixels from a planet, at {} pixels a second, stepped by {}. Dots show its next 4 seconds.",
                fixed(distance, 0),
                fixed(state.speed(), 0),
                if self.yours.is_some() { "your code" } else { self.p.integrator.label() }
            ),
            ..Report::default()
        }
    }

    fn data(&self) -> Data {
        let row = |&(time, state): &(f64, State)| vec![time, state.position.x, state.position.y, state.speed()];
        Data::new(&["time (s)", "x (px)", "y (px)", "speed (px/s)"], self.trail.iter().map(row).collect())
    }
}
