//! The finished thing: a ship that turns, thrusts and slides, at any frame rate.

mod ghosts;

use std::f64::consts::FRAC_PI_2;

use self::ghosts::Formation;
use super::frame::*;
use crate::motion::ship::{BRAKES, Engine, FIELD, Helm, Ship, direction, top_speed};
use crate::motion::{FIXED_STEP, Vector, capped, exact};
use crate::scene::ship::{ARROW_SECONDS, REACH};

pub const SPEC: Spec = Spec {
    tag: "dt-ship",
    title: "The ship",
    summary: "A ship to fly with keys or touch, at any frame rate, thrust and drag.",
    params: PARAMS,
    views: VIEWS,
    start: |values| Box::new(Flight::new(Params::new(values))),
    endless: Some(3.2),
    pace: 1.0,
    actions: &[Action { name: "stall", label: "Long frame", restarts: false }],
};

params! {
    fps: f64 = Param::fps(60.0),
    thrust: f64 = Param::thrust(),
    drag: f64 = Param::drag(),
    cap: Option<f64> = Param::cap().optional().more(),
    stall: f64 = Param::stall().more(),
    speed_limit: Option<f64> = Param::stops("Speed limit", 0.0, &[50.0, 100.0, 200.0, 300.0, 400.0, 500.0, 750.0, 1000.0, 2000.0])
        .unit("px/s").role(Role::Velocity).optional().more().help("A hard limit on the length of the velocity."),
    brakes: bool = Param::boolean("Brakes", false).more().help("Down or S adds damping while it is held."),
    smooth_wrap: bool = Param::boolean("Smooth wrap", false).more().help("Draws the ship again across the edge."),
    autopilot: bool = Param::boolean("Autopilot", false).more().help("Flies until the reader presses a key."),
    times_dt: bool = Param::boolean("Multiply by dt", true).more()
        .help("Without it, every frame moves the ship as far as one at 60 fps does."),
    time_scale: f64 = Param::number("Time scale", 1.0, 0.0, 2.0, 0.05)
        .unit("×").role(Role::Time).more().help("Multiplies dt. Below 1 is slow motion, and 0 is a pause."),
}

views! {
    Ghosts = ViewSpec::new("ghosts", "With ghosts at other frame rates", &["times-dt", "fps", "drag"]).night(),
    Field = ViewSpec::new("field", "In a field that wraps", &["drag", "speed-limit"]).night().without_actions(),
    Clocks = ViewSpec::new("clocks", "Slow motion and pause", &["time-scale"]).night().without_actions(),
}

/// How long the trail is, and how long the account of a long frame stays up, in seconds.
const TRAIL: f64 = 1.5;
const ACCOUNT: f64 = 6.0;
/// A ship that has the field to itself leaves a longer trail.
const FIELD_TRAIL: f64 = 4.0;

/// What a long frame did.
struct Stall {
    at: f64,
    dt: f64,
    jump: f64,
}

struct Flight {
    p: Params,
    ship: Ship,
    helm: Helm,
    /// Seconds on the game's clock, and on the real one.
    time: f64,
    real_time: f64,
    formation: Formation,
    /// It flies the ship, as body 0, and the ghosts.
    yours: Option<Yours>,
    automatic: bool,
    stalling: bool,
    last_stall: Option<Stall>,
    log: History<(f64, Ship), 1200>,
}

impl Flight {
    fn new(p: Params) -> Self {
        let (ship, helm, mut log) = (Ship::default(), Helm::default(), History::default());
        log.push((0.0, ship));
        let formation = Formation::new(Vector::ZERO, ship);
        Self {
            p,
            ship,
            helm,
            time: 0.0,
            real_time: 0.0,
            formation,
            yours: None,
            automatic: p.autopilot,
            stalling: false,
            last_stall: None,
            log,
        }
    }

    fn frame_length(&self) -> f64 {
        if self.stalling { self.p.stall } else { 1.0 / self.p.fps }
    }

    /// What the code takes for dt in a frame of `seconds`.
    fn dt(&self, seconds: f64) -> f64 {
        self.p.time_scale * if self.p.times_dt { capped(seconds, self.p.cap) } else { FIXED_STEP }
    }

    /// What `speed` comes to on the screen. Code that counts in frames goes faster with more of them.
    fn seen(&self, speed: f64) -> f64 {
        if self.p.times_dt { speed } else { speed * self.p.fps * FIXED_STEP }
    }

    /// The speed that holding thrust leads to. That is not known of the reader's rule.
    fn top_speed(&self) -> Option<f64> {
        let Params { thrust, drag, speed_limit, fps, .. } = self.p;
        self.yours.is_none().then(|| self.seen(top_speed(thrust, drag, speed_limit, self.dt(1.0 / fps))))
    }

    /// Starts the ghosts again from the reader's ship.
    fn regroup(&mut self) {
        self.formation.regroup(self.ship);
        if let Some(Yours(rule)) = &self.yours {
            for body in 0..3 {
                rule.start(body, None);
            }
        }
    }

    /// The ship in the whole of its field, with one dot for each frame, so that the trail shows the frame rate.
    fn draw_flight(&self, scene: &mut Scene, view: View, role: Role, size: f64, trail: f64) {
        let recent = &self.log[self.log.partition_point(|(time, _)| self.time - time >= trail)..];
        scene.trail(
            &recent.iter().map(|(_, ship)| view.at(ship.state.position)).collect::<Vec<_>>(),
            2.0,
            Role::Position,
        );
        let arrow = self.ship.state.velocity * ARROW_SECONDS;
        let copies = self.ship.copies(REACH * size / view.scale + arrow.length());
        for position in copies.take(if self.p.smooth_wrap { 9 } else { 1 }) {
            scene.flying_ship(view, position, self.ship, self.helm.thrust, size, role);
        }
        if self.yours.is_some() {
            Yours::name_ship(scene, view.at(self.ship.state.position), size);
        }
    }

    fn draw_field(&self, scene: &mut Scene) -> Rect {
        // On a phone the keys get a strip of their own under the field.
        let tall = scene.width * FIELD.y / FIELD.x;
        let area = scene.stage(tall + 70.0, Role::Space);
        let view = View::fit(Rect { bottom: area.bottom.min(area.top + tall), ..area }, Vector::ZERO, FIELD);
        let field = Rect::between(view.at(Vector::ZERO), view.at(FIELD));
        scene.stars(field, Point::ZERO);
        scene.rect(field.grown(1.0), Role::Muted.line(1.0).alpha(0.35).dash(Dash::Dashed));
        // The ship is drawn larger than life, or it would be a speck.
        let size = (1.4 * view.scale).clamp(0.6, 1.0);
        scene.clipped(field, |scene| self.draw_flight(scene, view, Role::Time, size, FIELD_TRAIL));
        field
    }

    /// The speed as a number and a bar. The bar is full at the speed that holding thrust leads to, if there is one.
    fn draw_speed(&self, scene: &mut Scene, field: Rect) {
        let (corner, speed, top) = (field.top_left(), self.seen(self.ship.state.speed()), self.top_speed());
        scene.result(Text::new(&format!("{} px/s", fixed(speed, 0)), corner + pt(14.0, 20.0), Role::Velocity).large());
        if let Some(top) = top.filter(|&top| top > 0.0 && top.is_finite() && scene.shows_results) {
            let bar = Rect::new(corner.x + 14.0, corner.y + 36.0, field.width() * 0.4, 6.0);
            scene.rounded(bar, 3.0, Role::Velocity.fill().alpha(0.2));
            let right = bar.left + bar.width() * (speed / top).min(1.0);
            scene.rounded(Rect { right, ..bar }, 3.0, Role::Velocity.fill());
            let words = format!("top speed {}", fixed(top, 0));
            scene.result(Text::new(&words, bar.center().with_x(bar.right + 8.0), Role::Velocity).small());
        }
    }

    /// A hand that goes round once in four of these `seconds`.
    fn draw_clock(scene: &mut Scene, at: Point, name: &str, seconds: f64, role: Role) {
        scene.circle(at, 9.0, role.line(1.5));
        scene.line(&[at, at + direction((seconds - 1.0) * FRAC_PI_2).truncate() * 6.5], role.line(2.0));
        scene.label(Text::new(&format!("{name} {} s", fixed(seconds, 1)), at + pt(16.0, 0.0), role).bold());
    }

    fn draw_news(&self, scene: &mut Scene, corner: Point) {
        match &self.last_stall {
            _ if self.stalling => {
                scene.label(
                    Text::new(&format!("Stalled for {} s…", short(self.p.stall, 2)), corner, Role::Warning).bold(),
                );
            }
            Some(stall) if self.real_time - stall.at < ACCOUNT => {
                let account = format!("One step of {} s moved it {} px", short(stall.dt, 3), fixed(stall.jump, 0));
                scene.result(Text::new(&account, corner, Role::Time).bold());
            }
            _ if self.automatic => scene.label(Text::new("Autopilot", corner, Role::Muted)),
            _ => {}
        }
    }
}

impl Widget for Flight {
    fn tune(&mut self, values: &[f64]) -> bool {
        let before = std::mem::replace(&mut self.p, Params::new(values));
        self.automatic = self.p.autopilot && (self.automatic || !before.autopilot);
        if before.times_dt != self.p.times_dt {
            self.regroup();
        }
        true
    }

    fn adopt(&mut self, yours: &Yours) {
        self.yours = Some(yours.clone());
        self.regroup();
    }

    fn is_steered(&self) -> bool {
        !self.automatic
    }

    /// A reader who has taken over from the autopilot stays in charge.
    fn restart(&mut self) -> bool {
        *self = Self { automatic: self.automatic, ..Self::new(self.p) };
        true
    }

    fn keys(&self) -> &'static [Key] {
        if self.p.brakes { &[Key::Left, Key::Right, Key::Brake, Key::Thrust] } else { Key::FLIGHT }
    }

    fn press(&mut self, _: &str) {
        self.stalling = true;
    }

    fn next_frame(&self) -> Option<f64> {
        Some(self.frame_length())
    }

    fn step(&mut self, keys: Keys) {
        let (p, seconds) = (self.p, self.frame_length());
        // Turning always has its dt, so that the ghosts point the same way and differ only in how they move.
        let (dt, game_seconds) = (self.dt(seconds), capped(seconds, p.cap) * p.time_scale);
        if self.automatic && keys.helm() != Helm::default() {
            self.automatic = false;
            self.regroup();
        }
        self.helm = if self.automatic { self.ship.autopilot(self.time, game_seconds) } else { keys.helm() };
        let (before, helm, yours) = (self.ship, self.helm, &self.yours);
        let acceleration = self.ship.steer(helm, p.thrust, game_seconds);
        let engine = Engine { acceleration, drag: p.drag, brake: helm.brake, speed_limit: p.speed_limit };
        let heading = self.ship.heading;
        let fly = |mut body: usize, ship: Ship, dt: f64, ends: bool| {
            let Some(yours) = yours else { return Ship { state: engine.step(ship.state, dt), heading } };
            if !ends {
                yours.0.start(Yours::TRIAL, Some(std::mem::replace(&mut body, Yours::TRIAL)));
            }
            let mut next = yours.fly(body, ship, helm, &[p.thrust, p.drag], dt);
            next.state.velocity = engine.restrain(next.state.velocity, dt);
            next
        };
        self.ship = fly(0, before, dt, true);
        // A long frame stalls the ghosts' computers too.
        let ghost_seconds = if self.stalling { dt } else { seconds * p.time_scale };
        let moved = self.ship.state.position - before.state.position;
        self.formation.follow(moved, ghost_seconds, &|body, fps, ship, ends| {
            fly(body, ship, if p.times_dt { 1.0 / fps } else { FIXED_STEP }, ends)
        });
        if self.ship.is_lost() || (self.yours.is_some() && self.formation.is_lost()) {
            (self.ship, self.formation) = (Ship::default(), Formation::new(Vector::ZERO, Ship::default()));
        }
        self.ship.wrap();
        self.time += game_seconds;
        self.real_time += seconds;
        if dt > 0.0 {
            self.log.push((self.time, self.ship));
        }
        if std::mem::take(&mut self.stalling) {
            self.last_stall = Some(Stall { at: self.real_time, dt, jump: moved.length() });
        }
    }

    fn draw(&self, scene: &mut Scene, view: Option<usize>) {
        let corner = match Shown::new(view) {
            Shown::Ghosts => {
                self.formation.draw(scene, self.ship, self.helm.thrust, self.p.fps, self.yours.is_some()).top_left()
            }
            Shown::Field => {
                let field = self.draw_field(scene);
                self.draw_speed(scene, field);
                field.top_left() + pt(0.0, 40.0)
            }
            Shown::Clocks => {
                let corner = self.draw_field(scene).top_left();
                Self::draw_clock(scene, corner + pt(23.0, 20.0), "game", self.time, Role::Time);
                Self::draw_clock(scene, corner + pt(23.0, 46.0), "menus", self.real_time, Role::Ink);
                corner + pt(0.0, 54.0)
            }
            Shown::All => {
                let (area, view) = scene.field();
                self.draw_flight(scene, view, Role::Ink, view.scale.max(0.55), TRAIL);
                area.top_left()
            }
        };
        self.draw_news(scene, corner + pt(14.0, 18.0));
    }

    fn report(&self) -> Report {
        let (p, Ship { state, heading }) = (self.p, self.ship);
        let mut code = match p.cap {
            _ if !p.times_dt => "dt = 1.0 / 60;  // whatever it really is\n".into(),
            Some(cap) => format!("dt = min(dt, {});\n", short(cap, 4)),
            None => String::new(),
        };
        if p.time_scale != 1.0 {
            code += &format!("dt *= {};\n", short(p.time_scale, 4));
        }
        code += &format!("v += facing * thrust * dt;\nv -= v * {} * dt;\n", short(p.drag, 4));
        if p.brakes {
            code += &format!("if (braking) v *= exp(-{} * dt);\n", digits(BRAKES));
        }
        if let Some(limit) = p.speed_limit {
            code += &format!("v = limit_length(v, {});\n", digits(limit));
        }
        let dt = self.dt(1.0 / p.fps);
        let (ideal, actual) = (exact::top_speed(p.thrust, p.drag), self.top_speed());
        Report {
            readings: vec![
                Reading::new("speed", "Speed", Some(self.seen(state.speed())), 1, "px/s", Role::Velocity),
                Reading::new("actual", "Top speed", actual, 1, "px/s", Role::Velocity).if_infinite(if p.drag == 0.0 {
                    "no top speed"
                } else {
                    "never settles"
                }),
                Reading::new("ideal", "Thrust / drag", Some(ideal), 1, "px/s", Role::Exact).if_infinite("no drag"),
                Reading::new("heading", "Heading", Some(heading.to_degrees()), 0, "°", Role::Ink),
                Reading::new("x", "x", Some(state.position.x), 0, "px", Role::Position),
                Reading::new("y", "y", Some(state.position.y), 0, "px", Role::Position),
            ],
            code: if self.yours.is_some() { String::new() } else { code + "x += v * dt;" },
            warning: match p.speed_limit {
                _ if p.drag * dt < 2.0 || self.yours.is_some() => cap_warning(p.fps, p.cap.filter(|_| p.times_dt)),
                None => "Drag × dt has reached 2, so the speed blows up. The ship starts again when it does.".into(),
                Some(_) => "Drag × dt has reached 2, so only the limit keeps the speed from blowing up.".into(),
            },
            description: format!(
                "{} at x {}, y {}, heading {} degrees, at {} pixels a second.",
                if self.yours.is_some() { "Your code has the ship" } else { "A ship" },
                fixed(state.position.x, 0),
                fixed(state.position.y, 0),
                fixed(heading.to_degrees(), 0),
                fixed(self.seen(state.speed()), 0)
            ),
            ..Report::default()
        }
    }

    fn data(&self) -> Data {
        let row = |&(time, Ship { state, heading }): &(f64, Ship)| {
            vec![time, state.position.x, state.position.y, state.speed(), heading.to_degrees()]
        };
        Data::new(&["time (s)", "x (px)", "y (px)", "speed (px/s)", "heading (°)"], self.log.iter().map(row).collect())
    }
}
