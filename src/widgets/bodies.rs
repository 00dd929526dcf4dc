//! A world of entities. One system moves all that have a body, on a fixed step, and the rest stay put.
//!
//! This figure alone is in metres with y up, as 3D engines are.

use super::frame::*;
use crate::Result;
use crate::motion::{Accumulator, Body, FIXED_STEP, Forces, Integrator, Random, State, Vector, World, xy};

pub const SPEC: Spec = Spec {
    tag: "dt-bodies",
    title: "A world of bodies",
    summary: "One physics system steps every entity that has a body, from one up to 100\u{202f}000.",
    params: PARAMS,
    views: VIEWS,
    start: |values| Box::new(Run::new(Params::new(values))),
    endless: None,
    pace: 1.0,
    actions: &[],
};

params! {
    bodies: usize = Param::stops("Bodies", 1000.0, &[1.0, 3.0, 10.0, 30.0, 100.0, 300.0, 1e3, 3e3, 1e4, 3e4, 1e5])
        .whole().role(Role::Position).help("How many entities have a body."),
    fps: f64 = Param::low_fps(60.0).whole(),
}

views! {
    Throw = ViewSpec::new("throw", "With a body and without", &["bodies"]),
    Graph = ViewSpec::new("graph", "In metres", &["bodies", "fps"]).with_code(),
}

/// The first body. Its parabola comes back down to y = 0 just as the run ends.
const FIRST: State = State::new(Vector::new(0.0, 0.0, -5.0), xy(1.0, 1.0));
const GRAVITY: Vector = xy(0.0, -0.5);
const LENGTH: f64 = 4.0;
/// The most that another body's velocity differs from the first one's, in m/s.
const SCATTER: f64 = 0.35;
/// Entities 1 to `STILL` have no body.
const STILL: usize = 5;
/// More bodies than this are drawn as dots.
const MOST_BALLS: usize = 300;
/// In bodies × steps.
const MOST_CATCH_UP: f64 = 7.5e6;

struct Run {
    p: Params,
    world: World,
    /// The first body's path. The world keeps no history, and stepping one body alone gives the same bits.
    trail: Trace<State>,
    accumulator: Accumulator,
    frames: u32,
    steps: u32,
}

/// The first body, the entities with none, and the rest of the bodies.
fn populate(bodies: usize) -> Result<World> {
    let (mut world, mut random) = (World::default(), Random::new(1));
    let first = Body { velocity: FIRST.velocity, acceleration: GRAVITY, ..Body::default() };
    world.spawn(FIRST.position, Some(first))?;
    for post in 0..STILL {
        world.spawn(FIRST.position + xy(post as f64 + 0.5, -0.5), None)?;
    }
    // Halfway between two random points, so that the cloud thins out towards its edge.
    let scattered = |_| FIRST.velocity + random.in_disc().midpoint(random.in_disc()) * SCATTER;
    world.spawn_many(FIRST.position, first, &(1..bodies).map(scattered).collect::<Vec<_>>())?;
    Ok(world)
}

impl Run {
    fn new(p: Params) -> Self {
        let world = populate(p.bodies).expect("a few finite numbers");
        let forces = Forces::constant(GRAVITY, 0.0);
        let trail = Trace::record(1.0 / FIXED_STEP, LENGTH, FIRST, &mut |state, dt| {
            Integrator::SemiImplicit.step(state, &forces, dt)
        });
        Self { p, world, trail, accumulator: Accumulator::default(), frames: 0, steps: 0 }
    }

    /// Goes round the game loop `frames` times, and takes the steps that fall due.
    fn play(&mut self, frames: u32) {
        let due = (0..frames).map(|_| self.accumulator.steps_due(1.0 / self.p.fps, FIXED_STEP)).sum();
        self.world.step(FIXED_STEP, due).expect("a few hundred short steps");
        self.frames += frames;
        self.steps += due;
    }

    fn position(&self, id: usize) -> Vector {
        self.world.position(id).unwrap_or_default()
    }

    /// Every entity, with the world's origin at `origin` and `metre` pixels to the metre.
    fn draw_world(&self, scene: &mut Scene, origin: Point, metre: f64) {
        let at = |position: Vector| origin + pt(position.x, -position.y) * metre;
        let others: Vec<_> = self.world.positions().skip(1 + STILL).map(at).collect();
        let size = metre / (self.p.bodies as f64).sqrt();
        if self.p.bodies <= MOST_BALLS {
            for ball in others {
                scene.ball(ball, (size / 2.0).min(metre / 14.0), Role::Position);
            }
        } else {
            scene.dots(others, size.round().max(1.0), Role::Position.fill().alpha(0.6));
        }
        let trail: Vec<_> = self.trail.states[..=self.steps as usize].iter().map(|state| at(state.position)).collect();
        scene.line(&trail, Role::Ink.line(1.5));
        let side = 8.0 + metre / 6.0;
        for id in 1..=STILL {
            scene.wooden_crate(Rect::around(at(self.position(id)), Point::splat(side)));
        }
        let first = at(self.position(0));
        scene.circle(first, side / 3.0 + 2.0, scene.backdrop.fill());
        scene.ball(first, side / 3.0, Role::Ink);
        scene.label(Text::new(
            "no body: they stay put",
            at(self.position(1)) + pt(-side / 2.0, side / 2.0 + 12.0),
            Role::Muted,
        ));
        scene.patched_label(Text::new("first body", first + pt(side / 2.0, -side / 2.0 - 4.0), Role::Ink).bold());
    }

    fn draw_sky(&self, scene: &mut Scene) {
        let area = scene.stage(scene.width * 0.4 + 110.0, Role::Sky);
        let metre = (area.width() / 5.8).min(area.height() / 3.2);
        scene.clouds(Rect { bottom: area.height() / 3.0, ..area });
        self.draw_world(scene, area.center() + pt(-2.55, 0.2) * metre, metre);
    }

    /// A metre is as long across as it is up. Ticks and titles take 45 px by 62 px of the panel.
    fn draw_plot(&self, scene: &mut Scene, tallest: f64) {
        let (across, (low, high)) = (scene.width - 45.0, (-1.5, 1.9));
        let metre = (across / 5.8).min((tallest - 62.0) / (high - low)).min(110.0);
        let panel = scene.row(metre * (high - low) + 62.0);
        let plot = scene.plot(panel, Axis::new("x (m)", -0.3, across / metre - 0.3), Axis::new("y (m)", low, high));
        scene.clipped(plot.area, |scene| self.draw_world(scene, plot.at(0.0, 0.0), metre));
    }
}

/// `(4.00, −0.02, −5)`
fn triple(vector: Vector) -> String {
    // Its spaces do not break, so that on a phone it keeps to one line.
    format!("({},\u{a0}{},\u{a0}{})", fixed(vector.x, 2), fixed(vector.y, 2), short(vector.z, 2))
}

impl Widget for Run {
    fn next_frame(&self) -> Option<f64> {
        (f64::from(self.frames) < LENGTH * self.p.fps).then(|| 1.0 / self.p.fps)
    }

    fn step(&mut self, _: Keys) {
        self.play(1);
    }

    /// Catches up in one call, which for a large world is quicker than a call for each frame.
    fn tune(&mut self, values: &[f64]) -> bool {
        let p = Params::new(values);
        let frames = f64::from(self.frames) * p.fps / self.p.fps;
        *self = Self::new(p);
        // Catching up a very large world in one go would freeze the page, so that one starts again.
        if p.bodies as f64 * frames / p.fps / FIXED_STEP <= MOST_CATCH_UP {
            self.play(frames as u32);
        }
        true
    }

    fn world(&self) -> Option<&World> {
        Some(&self.world)
    }

    fn draw(&self, scene: &mut Scene, view: Option<usize>) {
        match Shown::new(view) {
            Shown::Throw => self.draw_sky(scene),
            Shown::Graph => self.draw_plot(scene, scene.room),
            Shown::All => self.draw_plot(scene, f64::INFINITY),
        }
    }

    fn report(&self) -> Report {
        let (first, bodies) = (self.position(0), self.p.bodies as f64);
        let row = |id: usize| {
            let velocity = self.world.velocity(id).map_or("no body".into(), triple);
            vec![fixed(id as f64, 0), triple(self.position(id)), velocity]
        };
        Report {
            readings: vec![
                Reading::new("x", "First body, x", Some(first.x), 3, "m", Role::Position),
                Reading::new("y", "First body, y", Some(first.y), 3, "m", Role::Position),
                Reading::new("steps", "Steps", Some(self.steps.into()), 0, "", Role::Time),
            ],
            tables: vec![Table {
                title: format!("Three of the {} entities", fixed(self.world.entities() as f64, 0)),
                columns: vec![
                    ("Id", Role::Muted),
                    ("Position (m)", Role::Position),
                    ("Velocity (m/s)", Role::Velocity),
                ],
                rows: vec![row(0), row(1), row(self.world.entities() - 1)],
            }],
            code: "// for each body, with h = 1/60\nvelocity += acceleration * h;\nposition += velocity * h;".into(),
            description: format!(
                "Thrown bodies: {}. The first follows a parabola, and is now at {} metres. {STILL} entities with no body stay put.",
                fixed(bodies, 0),
                triple(first)
            ),
            ..Report::default()
        }
    }

    fn data(&self) -> Data {
        let mut rows = Vec::new();
        for (id, position) in self.world.positions().enumerate() {
            let moves = self.world.velocity(id).is_some();
            rows.push(vec![id as f64, moves.into(), position.x, position.y, position.z]);
        }
        Data::new(&["entity", "has a body", "x (m)", "y (m)", "z (m)"], rows)
    }
}
