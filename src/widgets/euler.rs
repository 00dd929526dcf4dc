//! The same fall, stepped with the old velocity and with the new one. Both miss, on opposite sides.

use super::frame::*;
use crate::motion::{Choice, Forces, Integrator, State, Vector, euler_error, exact, xy};

pub const SPEC: Spec = Spec {
    tag: "dt-euler",
    title: "Explicit and semi-implicit Euler",
    summary: "Both Euler methods against the exact parabola, with the hand trace and the error.",
    params: PARAMS,
    views: VIEWS,
    start: |values| Box::new(Fall::new(Params::new(values))),
    endless: None,
    pace: 0.5,
    actions: &[],
};

params! {
    fps: f64 = Param::low_fps(4.0),
    acceleration: f64 = Param::number("Acceleration", 320.0, -2000.0, 2000.0, 10.0)
        .unit("px/s²").role(Role::Acceleration).help("Positive is down the screen."),
    velocity: f64 = Param::number("Launch velocity", 0.0, -1000.0, 1000.0, 10.0)
        .unit("px/s").role(Role::Velocity).more().help("Negative throws it upwards."),
    seconds: f64 = Param::duration(1.0, 0.1, 10.0, 0.1).more().help("The run stops at the step nearest to this."),
}

views! {
    Fall = ViewSpec::new("fall", "Three balls roll off a cliff", &["fps"]),
    Paths = ViewSpec::new("paths", "Each method against the exact parabola", &["fps"]).with_code(),
}

const METHODS: [Integrator; 2] = [Integrator::Explicit, Integrator::SemiImplicit];
const USUAL_RATES: [f64; 3] = [30.0, 60.0, 144.0];
/// The least width of a plot.
const NARROWEST: f64 = 280.0;
const TRACE_ROWS: usize = 6;

/// Where things stand after one step.
#[derive(Clone, Copy)]
struct Row {
    time: f64,
    velocity: f64,
    stepped: [f64; 2],
    exact: f64,
}

struct Fall {
    p: Params,
    /// The whole run, worked out first so that the axes can hold still while it plays.
    rows: Vec<Row>,
    /// The reader's rule at the figure's frame rate, and then at the usual ones.
    yours: Vec<Trace<State>>,
    shown: usize,
}

impl Params {
    fn truth(&self, time: f64) -> f64 {
        exact::accelerated(self.launch(), xy(0.0, self.acceleration), time).position.y
    }

    /// The reader's frame rate, and then the usual ones.
    fn rates(&self) -> Vec<f64> {
        let mut rates = USUAL_RATES.to_vec();
        rates.retain(|&fps| fps != self.fps);
        rates.insert(0, self.fps);
        rates
    }

    fn launch(&self) -> State {
        State::new(Vector::ZERO, xy(0.0, self.velocity))
    }
}

impl Fall {
    fn new(p: Params) -> Self {
        let forces = Forces::constant(xy(0.0, p.acceleration), 0.0);
        let mut states = [p.launch(); 2];
        let mut rows = Vec::new();
        for step in 0..=(p.seconds * p.fps).round() as u32 {
            let time = f64::from(step) / p.fps;
            let stepped = states.map(|state| state.position.y);
            rows.push(Row { time, velocity: states[0].velocity.y, stepped, exact: p.truth(time) });
            states = [0, 1].map(|side| METHODS[side].step(states[side], &forces, 1.0 / p.fps));
        }
        Self { p, rows, yours: Vec::new(), shown: 0 }
    }

    /// Where the reader's rule has the ball after `step`.
    fn yours(&self, step: usize) -> Option<f64> {
        self.yours.first().map(|run| run.states[step].position.x)
    }

    /// Draws the reader's steps, and returns where they end. Those that leave the plot stop at its edge.
    fn draw_yours(&self, scene: &mut Scene, plot: &Plot) -> Point {
        let run = &self.yours[0];
        let place = |step: usize| plot.at(run.time(step), run.states[step].position.x);
        let points: Vec<_> = (0..self.shown + 1).map(place).collect();
        let (area, spacing) = (plot.area.grown(6.0), plot.area.width() / self.rows.len() as f64);
        scene.clipped(area, |scene| scene.steps(&points, spacing, Yours::SERIES));
        area.clamp(points[self.shown])
    }

    /// How long the run is, and the positions that a picture of it must hold.
    fn extent(&self) -> (f64, Vec<f64>) {
        let last = self.rows[self.rows.len() - 1];
        let length = if last.time > 0.0 { last.time } else { self.p.seconds };
        let mut heights = vec![self.p.truth(length / 2.0), self.p.truth(length)];
        heights.extend(self.rows.iter().flat_map(|row| [row.stepped[0], row.stepped[1], row.exact]));
        (length, heights)
    }

    /// The balls roll sideways at a steady speed, which every method gets right, so across the picture is time.
    fn draw_cliff(&self, scene: &mut Scene) {
        let area = scene.stage(400.0, Role::Sky);
        let (radius, cliff) = if area.width() < 500.0 { (9.0, 34.0) } else { (12.0, 96.0) };
        let (length, heights) = self.extent();
        let flight =
            Rect { left: cliff, top: 56.0, right: area.right - cliff / 2.0 - 104.0, bottom: area.bottom - 36.0 };
        let plot = Plot { area: flight, x: Axis::new("", 0.0, length), y: Axis::covering("", &heights).reversed() };
        scene.clouds(Rect { left: area.width() * 0.45, bottom: area.height() * 0.2, ..area });
        scene.ground(Rect { left: -4.0, right: cliff - 2.0, top: plot.at(0.0, 0.0).y + radius, ..area });
        scene.ground(Rect { left: cliff - 2.0, top: area.bottom - 18.0, ..area.grown(4.0) });
        scene.line(&plot.curve(&|time| self.p.truth(time)), Style::EXACT);

        let rows = &self.rows[..=self.shown];
        let balls = [("Explicit", Role::Explicit), ("Semi-implicit", Role::SemiImplicit), ("Exact", Role::Exact)];
        let fallen = |row: &Row, ball: usize| [row.stepped[0], row.stepped[1], row.exact][ball];
        let paths =
            [0, 1, 2].map(|ball| rows.iter().map(|row| plot.at(row.time, fallen(row, ball))).collect::<Vec<_>>());
        let size = (flight.width() / self.rows.len() as f64 * 0.3).min(radius);
        for (path, (_, role)) in paths.iter().zip(balls).take(2) {
            scene.line(path, role.line(2.0).alpha(0.7));
            if size > 1.5 {
                scene.circles(path.clone(), size, role.fill().alpha(0.25));
            }
        }
        // The exact ball is always between the others, and their names keep clear of its own.
        let middle = paths[2][self.shown];
        for ball in [2, 0, 1] {
            let ((name, role), at) = (balls[ball], paths[ball][self.shown]);
            let side = [-1.0, 1.0, 0.0][ball] * self.p.acceleration.signum();
            let y = middle.y + side * (at.y - middle.y).abs().max(36.0);
            let corner = pt(at.x + radius + 8.0, y);
            scene.ball(at, radius, role);
            scene.label(Text::new(name, corner - pt(0.0, 9.0), role));
            if self.shown > 0 {
                scene.result(
                    Text::new(&quantity(fallen(&rows[self.shown], ball), 2, "px"), corner + pt(0.0, 8.0), role).bold(),
                );
            }
        }
        if let Some(fallen) = self.yours(self.shown) {
            let at = self.draw_yours(scene, &plot);
            scene.circle(at, radius + 3.0, Yours::ROLE.line(2.0));
            // The rivals' names stand on the right, so this one is on the left, or over the ball until there is room.
            let mut name = Yours::text(scene, at - pt(radius + 9.0, 0.0), fallen, 2, "px").right();
            if name.bounds().left < area.left + 2.0 {
                name.at = at + pt(radius, -radius - 14.0);
            }
            scene.label(name);
        }
    }

    fn draw_side(&self, scene: &mut Scene, panel: Rect, side: usize) {
        let (series, now, (length, heights)) = (Series::of(METHODS[side]), self.rows[self.shown], self.extent());
        let panel = scene.heading(panel, METHODS[side].label(), series.role());
        let time = Axis::new("time (s)", 0.0, length * 1.08);
        let plot = scene.plot(panel, time, Axis::covering("position (px)", &heights).reversed());

        let truth = |time: f64| plot.at(time, self.p.truth(time));
        let parabola: Vec<_> = (0..61).map(|part| truth(length * part as f64 / 60.0)).collect();
        let points: Vec<_> = self.rows[..=self.shown].iter().map(|row| plot.at(row.time, row.stepped[side])).collect();
        let (end, true_end) = (points[self.shown], truth(now.time));
        let draw_ends = |scene: &mut Scene, end: Point, true_end: Point| {
            scene.measure(end + pt(11.0, 0.0), true_end + pt(11.0, 0.0), Role::Ink);
            scene.circle(true_end, 3.5, Role::Exact.line(1.5));
            scene.markers(&[end], series.marker, 4.0, series.role().fill());
        };
        scene.line(&parabola, Style::EXACT);
        scene.steps(&points, plot.area.width() / self.rows.len() as f64, series);
        draw_ends(scene, end, true_end);
        if self.yours(0).is_some() {
            let at = self.draw_yours(scene, &plot);
            let away = if at.y < true_end.y { pt(24.0, -26.0) } else { pt(-12.0, 4.0) };
            scene.label(Text::new(Yours::NAME, at + away, Yours::ROLE).bold().right());
        }

        if let Some(inset) = Inset::on_gap(end, true_end, plot.area, &parabola).filter(|_| self.next_frame().is_none())
        {
            scene.inset(inset, |scene| {
                let near = [4.0, 3.0, 2.0, 1.0, 0.0].map(|back| truth(now.time * (1.0 - back / 20.0 / inset.zoom)));
                scene.line(&inset.all(&near), Style::EXACT);
                scene.line(&inset.all(&points), series.style);
                draw_ends(scene, inset.at(end), inset.at(true_end));
            });
        }
        // The name goes on the side of the parabola that the steps leave free.
        let below = (side == 0) == (self.p.acceleration >= 0.0);
        let normal = (parabola[43] - parabola[41]).normalize().perp() * if below { 12.0 } else { -12.0 };
        let name = Text::new("exact", parabola[42] + normal, Role::Exact);
        // The reader's steps may take that side, and then it goes on the line itself.
        scene.label(if self.yours.is_empty() {
            name.towards(normal.x)
        } else {
            Text { at: parabola[42], ..name }.centered()
        });
        if self.shown > 0 {
            let gap = format!("off by {} px", signed(now.stepped[side] - now.exact, 2));
            scene.result(Text::new(&gap, pt(panel.right - 6.0, panel.top - 13.0), series.role()).right().bold());
        }
    }

    /// The first steps and the latest, as one would work them by hand.
    fn trace(&self) -> Table {
        let cells = |step: usize| {
            let Row { time, velocity, stepped, exact } = self.rows[step];
            let known = |value| if step <= self.shown { short(value, 2) } else { String::new() };
            let mut cells = vec![short(time, 3), known(velocity), known(stepped[0]), known(stepped[1]), known(exact)];
            if let Some(yours) = self.yours(step) {
                cells.push(known(yours));
            }
            cells
        };
        let mut rows: Vec<_> = (0..self.rows.len().min(TRACE_ROWS)).map(cells).collect();
        if self.shown >= TRACE_ROWS {
            rows[TRACE_ROWS - 2].fill("⋮".into());
            rows[TRACE_ROWS - 1] = cells(self.shown);
        }
        let columns = [
            ("time", Role::Time),
            ("velocity", Role::Velocity),
            ("explicit", Role::Explicit),
            ("semi-implicit", Role::SemiImplicit),
            ("exact", Role::Exact),
            ("yours", Yours::ROLE),
        ];
        Table::new("Step by step (s, px/s, px)", &columns, rows)
    }

    /// Each run ends on a whole step, so each has its own time.
    fn errors(&self) -> Table {
        let mut rows = Vec::new();
        for (index, &fps) in self.p.rates().iter().enumerate() {
            if let Ok(run) = euler_error(self.p.acceleration, self.p.velocity, fps, self.p.seconds) {
                let (explicit, semi_implicit) = (signed(run.explicit_error, 2), signed(run.semi_implicit_error, 2));
                let mut row = vec![short(fps, 3), short(run.time, 3), explicit, semi_implicit];
                if let Some(yours) = self.yours.get(index) {
                    row.push(signed(yours.at(run.time).position.x - self.p.truth(run.time), 2));
                }
                rows.push(row);
            }
        }
        let columns = [
            ("fps", Role::Time),
            ("time", Role::Time),
            ("explicit", Role::Explicit),
            ("semi-implicit", Role::SemiImplicit),
            ("yours", Yours::ROLE),
        ];
        Table::new("Error at the last step (s, px)", &columns, rows)
    }
}

impl Widget for Fall {
    fn adopt(&mut self, yours: &Yours) {
        let Params { acceleration, velocity, seconds, .. } = self.p;
        for fps in self.p.rates() {
            let values = &mut [0.0, velocity, 1.0, acceleration, 0.0, 0.0];
            self.yours.push(yours.trace(fps, (seconds * fps).round() / fps, values));
        }
    }

    fn next_frame(&self) -> Option<f64> {
        (self.shown + 1 < self.rows.len()).then(|| 1.0 / self.p.fps)
    }

    fn step(&mut self, _: Keys) {
        self.shown += 1;
    }

    fn draw(&self, scene: &mut Scene, view: Option<usize>) {
        let is_stacked = scene.width < 2.0 * NARROWEST + 24.0;
        let height = match Shown::new(view) {
            Shown::Fall => return self.draw_cliff(scene),
            Shown::Paths if is_stacked => (scene.room / 2.0 - 6.0).floor(),
            Shown::Paths => scene.room.min(320.0),
            Shown::All if is_stacked => 235.0,
            Shown::All => 320.0,
        };
        for (side, panel) in scene.panels(2, NARROWEST, height).into_iter().enumerate() {
            self.draw_side(scene, panel, side);
        }
    }

    fn report(&self) -> Report {
        let Row { time, stepped: [explicit, semi_implicit], exact, .. } = self.rows[self.shown];
        let mut report = Report {
            readings: vec![
                Reading::new("time", "Time", Some(time), 3, "s", Role::Time),
                Reading::new("explicit", "Explicit", Some(explicit), 2, "px", Role::Explicit),
                Reading::new("exact", "Exact", Some(exact), 2, "px", Role::Exact),
                Reading::new("semiImplicit", "Semi-implicit", Some(semi_implicit), 2, "px", Role::SemiImplicit),
            ],
            tables: vec![self.trace(), self.errors()],
            code: format!(
                "// explicit     // semi-implicit\nx += v * dt;    v += a * dt;\nv += a * dt;    x += v * dt;\n// a = {}, dt = 1/{}",
                digits(self.p.acceleration),
                digits(self.p.fps)
            ),
            warning: if self.rows.len() == 1 {
                "The run is under half a step long, so no step is taken.".into()
            } else {
                String::new()
            },
            description: format!(
                "After {} {}, explicit Euler is at {} pixels and semi-implicit Euler at {}. The exact answer is {}.",
                self.shown,
                if self.shown == 1 { "step" } else { "steps" },
                short(explicit, 2),
                short(semi_implicit, 2),
                short(exact, 2)
            ),
        };
        if let Some(position) = self.yours(self.shown) {
            report.add_yours(Yours::NAME, position, 2, "px");
        }
        report
    }

    fn data(&self) -> Data {
        let row = |step: usize| {
            let Row { time, velocity, stepped, exact } = self.rows[step];
            let mut row = vec![time, velocity, stepped[0], stepped[1], exact];
            if let Some(yours) = self.yours(step) {
                row.push(yours);
            }
            row
        };
        let columns =
            ["time (s)", "velocity (px/s)", "explicit (px)", "semi-implicit (px)", "exact (px)", "yours (px)"];
        Data::new(&columns, (0..self.shown + 1).map(row).collect())
    }
}
