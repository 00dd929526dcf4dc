//! The height of a jump depends on the frame rate, until the step is fixed or gravity comes in halves.

use super::frame::*;
use crate::motion::jump::{CLIFF, Jumper, Stepping};
use crate::motion::{State, Vector, exact, xy};

pub const SPEC: Spec = Spec {
    tag: "dt-jump",
    title: "The same jump at three frame rates",
    summary: "A jump at a ledge with a variable step, with a fixed step, and with half-step gravity.",
    params: PARAMS,
    views: VIEWS,
    start: |values| Box::new(Jumps::new(Params::new(values))),
    endless: None,
    pace: 0.2,
    actions: &[Action { name: "jump", label: "Jump", restarts: true }],
};

params! {
    fps: f64 = Param { min: 10.0, ..Param::fps(144.0) }.role(Role::Fast).help("The frame rate of the third jump."),
    ledge: f64 = Param::number("Ledge", 93.0, 50.0, 150.0, 1.0)
        .unit("px").role(Role::Position).help("How high it is above the ground."),
    speed: f64 = Param::number("Jump speed", 600.0, 400.0, 800.0, 10.0)
        .unit("px/s").role(Role::Velocity).more().help("The speed upwards on leaving the ground."),
    gravity: f64 = Param::number("Gravity", 1800.0, 1000.0, 3000.0, 50.0)
        .unit("px/s²").role(Role::Acceleration).more().help("The acceleration downwards."),
}

views! {
    Ledge = ViewSpec::new("ledge", "Who reaches the ledge", &["ledge"]),
    Fixed = ViewSpec::new("fixed", "With a fixed step", &["ledge"]),
    Halves = ViewSpec::new("halves", "With gravity in two halves", &["ledge"]),
}

const STEPPINGS: [Stepping; 3] = [Stepping::Variable, Stepping::Fixed, Stepping::HalfStep];
/// The names of those, and of the reader's rule.
const LOOPS: [&str; 4] = ["Variable step", "Fixed step", "Half-step gravity", Yours::NAME];
/// The first of the reader's runs.
const YOURS: usize = 9;
const SLOW_FPS: f64 = 30.0;
/// At this figure's pace, one tick for each frame of a 60 Hz screen.
const TICK_RATE: f64 = 300.0;
/// The room left of the jumps for the ledge's name, and the side of a jumper, in the picture's pixels.
const GUTTER: f64 = 38.0;
const BODY: f64 = 10.0;

struct Jumps {
    p: Params,
    /// Three frame rates for each of `LOOPS` that there is.
    runs: Vec<Trace<Jumper>>,
    playhead: Playhead,
}

impl Params {
    /// The slowest game sees the landing up to a step and a frame late.
    fn length(&self) -> f64 {
        2.0 * exact::apex(self.speed, self.gravity).0 + 2.0 / self.fps.min(SLOW_FPS)
    }
}

impl Jumps {
    fn new(p: Params) -> Self {
        let (length, mut runs) = (p.length(), Vec::new());
        for stepping in STEPPINGS {
            for fps in [SLOW_FPS, 60.0, p.fps] {
                let mut frame = |jumper: Jumper, dt| jumper.frame(stepping, p.gravity, p.ledge, dt);
                runs.push(Trace::record(fps, length, Jumper::new(p.speed), &mut frame));
            }
        }
        Self { p, runs, playhead: Playhead::new(TICK_RATE, length) }
    }

    fn now(&self, run: usize) -> Jumper {
        self.runs[run].at(self.playhead.time())
    }

    /// The most height to show. A jump of the reader's may raise that by half, and beyond it leaves the picture.
    fn ceiling(&self) -> f64 {
        let usual = exact::apex(self.p.speed, self.p.gravity).1.max(self.p.ledge);
        let yours = self.runs[YOURS..].iter().map(|run| run.at(self.p.length()).apex);
        yours.fold(usual, f64::max).min(1.5 * usual)
    }

    fn outcome(&self, run: usize) -> &'static str {
        match self.now(run) {
            jumper if !jumper.landed => "",
            jumper if jumper.height() > 0.0 => "lands",
            _ => "misses",
        }
    }

    /// The three players of one of `LOOPS`, each at a cliff of their own.
    fn draw_level(&self, scene: &mut Scene, index: usize) {
        let area = scene.stage((250.0 + scene.width / 8.0).min(350.0), Role::Sky);
        let (width, floor) = (area.width() / 3.0, area.bottom - 36.0);
        let size = (width * 0.2).min(area.height() * 0.1);
        let apex = exact::apex(self.p.speed, self.p.gravity).1;
        let headroom = if self.runs.len() > YOURS { 90.0 } else { 72.0 } + size;
        let ceiling = self.ceiling();
        let level = |height: f64| floor - (floor - headroom) * height / ceiling;
        let (stride, ledge) = ((width - size - 12.0) / 2.0, level(self.p.ledge));
        scene.text(Text::new(LOOPS[index], pt(14.0, 18.0), Role::Ink).bold());
        scene.line(&[pt(0.0, level(apex)), pt(area.right, level(apex))], Style::EXACT.alpha(0.5));
        scene.ground(Rect { top: floor, ..area.grown(4.0) });
        for rate in 0..3 {
            let (run, role, left) = (3 * index + rate, Series::RATES[rate].role(), width * rate as f64);
            let (trace, now, start) = (&self.runs[run], self.now(run), left + 8.0 + size / 2.0);
            let feet = |jumper: &Jumper| pt(start + stride * jumper.forward, level(jumper.height()));
            let cliff = Rect {
                left: start + stride * CLIFF + size / 2.0,
                top: ledge,
                right: left + width - 6.0,
                bottom: floor,
            };
            scene.ground(cliff);
            let frames = trace.until(self.playhead.time()).iter().map(feet).collect();
            scene.circles(frames, (size * 2.0 / trace.fps + 0.6).min(3.0), role.fill().alpha(0.7));
            let has_missed = now.landed && now.height() <= 0.0;
            scene.character(feet(&now), size, if has_missed { pt(0.5, -1.0) } else { Point::X }, role);

            let text = |words: &str, y: f64| Text::new(words, pt(left + width / 2.0, y), role).centered();
            scene.text(Text { role: Role::Ink, ..text(&quantity(trace.fps, 1, "fps"), floor + 21.0).bold() });
            scene.result(text(&quantity(now.apex, 1, "px"), 42.0).large());
            if now.landed {
                let short_by = quantity(self.p.ledge - now.apex, 1, "px short");
                scene.result(text(if has_missed { &short_by } else { "made it" }, 60.0));
            }
            if let Some(trace) = self.runs.get(YOURS + rate) {
                // Smaller, so that the other player shows when they jump as one.
                let (yours, column) =
                    (self.now(YOURS + rate), Rect { left, top: 20.0, right: cliff.right - 6.0, ..area });
                let frames = trace.until(self.playhead.time()).iter().map(feet).collect();
                scene.circles(frames, 1.2, Yours::ROLE.fill());
                scene.character(column.clamp(feet(&yours)), size * 0.6, Point::X, Yours::ROLE);
                scene.label(Yours::text(scene, pt(left + width / 2.0, 78.0), yours.apex, 1, "px").small().centered());
            }
        }
        scene.result(Text::new(&quantity(apex, 1, "px"), pt(4.0, level(apex) - 10.0), Role::Exact).small());
    }

    /// One jump as height against time, in a column whose bottom is the ground.
    fn draw_jump(&self, scene: &mut Scene, plot: Plot, run: usize) {
        let (Params { speed, gravity, .. }, trace) = (self.p, &self.runs[run]);
        let (series, launch) = (Series::RATES[run % 3], State::new(Vector::ZERO, xy(0.0, speed)));
        let (role, middle) = (series.role(), plot.area.center().x);
        let parabola: Vec<_> = (0..49)
            .map(|part| {
                let time = exact::apex(speed, gravity).0 * part as f64 / 24.0;
                plot.at(time, exact::accelerated(launch, xy(0.0, -gravity), time).position.y)
            })
            .collect();
        scene.line(&parabola, Style { width: 1.0, ..Style::EXACT });

        let place = |jumper: &Jumper| plot.area.clamp(plot.at(jumper.time, jumper.height()));
        let mut frames: Vec<_> = trace.until(self.playhead.time()).iter().map(place).collect();
        frames.dedup();
        let radius = (plot.area.height() / 3.0 / trace.fps + 0.9).min(2.75);
        scene.line(&frames, role.line(1.0).alpha(0.5));
        scene.markers(&frames, series.marker, radius, role.fill());
        let body = Rect::around(frames[frames.len() - 1] - pt(0.0, BODY / 2.0), Point::splat(BODY));
        scene.rect(body, role.fill().alpha(0.25));
        scene.rect(body, role.line(1.0));

        let text = |words: &str, y: f64| Text::new(words, pt(middle, y), role).small().centered();
        scene.label(text(&quantity(trace.fps, 1, "fps"), plot.area.bottom + 12.0));
        scene.result(text(&quantity(self.now(run).apex, 1, "px"), plot.area.top - 32.0).bold());
        scene.result(text(self.outcome(run), plot.area.top - 17.0));
    }

    fn draw_loop(&self, scene: &mut Scene, panel: Rect, index: usize) {
        let rise = exact::apex(self.p.speed, self.p.gravity).0;
        let room = scene.heading(panel, LOOPS[index], Role::Ink);
        let (top, ground, width) = (room.top + 42.0, room.bottom - 22.0, (room.width() - GUTTER) / 3.0);
        let column = |rate: usize| Plot {
            area: Rect::new(room.left + GUTTER + width * rate as f64, top, width, ground - top),
            x: Axis::new("", -0.2 * rise, 2.25 * rise),
            y: Axis::new("", 0.0, self.ceiling()),
        };
        let ledge = column(0).at(0.0, self.p.ledge).y;
        scene.rect(Rect { bottom: ground, ..room }, Role::Panel.fill());
        scene.rect(Rect { top: ledge, bottom: ledge + 4.0, ..room }, Role::Muted.fill().alpha(0.25));
        scene.segments(&[ledge, ground].map(|y| [pt(room.left, y), pt(room.right, y)]), Role::Muted.line(1.0));
        scene.label(Text::new("ledge", pt(room.left + 4.0, ledge + 13.0), Role::Muted).small());
        for rate in 0..3 {
            self.draw_jump(scene, column(rate), 3 * index + rate);
        }
    }

    fn draw_plots(&self, scene: &mut Scene) {
        let (min_width, height) = if scene.width < 630.0 { (scene.width, 180.0) } else { (190.0, 320.0) };
        // Four panels stand two by two.
        let (count, min_width) =
            if self.runs.len() > YOURS { (4, min_width.max(scene.width / 3.0)) } else { (3, min_width) };
        for (index, panel) in scene.panels(count, min_width, height).into_iter().enumerate() {
            self.draw_loop(scene, panel, index);
        }
        scene.legend(&[("the true parabola", Style::EXACT)]);
    }
}

impl Widget for Jumps {
    fn adopt(&mut self, Yours(rule): &Yours) {
        let p = self.p;
        for rate in 0..3 {
            rule.start(0, None);
            let mut frame = |mut jumper: Jumper, dt| {
                let next = |State { position, velocity }| {
                    let mut values = [position.y, velocity.y, p.gravity];
                    rule.step(0, dt, &mut values);
                    State::new(xy(0.0, values[0]), xy(0.0, values[1]))
                };
                jumper.step_by(&next, p.gravity, p.ledge, dt);
                jumper
            };
            self.runs.push(Trace::record(self.runs[rate].fps, p.length(), Jumper::new(p.speed), &mut frame));
        }
    }

    fn next_frame(&self) -> Option<f64> {
        self.playhead.next_frame()
    }

    fn step(&mut self, _: Keys) {
        self.playhead.step();
    }

    fn draw(&self, scene: &mut Scene, view: Option<usize>) {
        match Shown::new(view) {
            Shown::Ledge => self.draw_level(scene, 0),
            Shown::Fixed => self.draw_level(scene, 1),
            Shown::Halves => self.draw_level(scene, 2),
            Shown::All => self.draw_plots(scene),
        }
    }

    fn report(&self) -> Report {
        let apex = |name, label, run: usize, role| Reading::new(name, label, Some(self.now(run).apex), 1, "px", role);
        let truth = exact::apex(self.p.speed, self.p.gravity).1;
        let mut description = format!("Jumps at a ledge {} pixels high.", short(self.p.ledge, 1));
        for (run, trace) in self.runs.iter().enumerate() {
            let (fps, height) = (short(trace.fps, 1), short(self.now(run).apex, 1));
            let outcome = if self.now(run).landed { self.outcome(run) } else { "is in the air" };
            description += &format!(" {} at {fps} fps reaches {height} and {outcome}.", LOOPS[run / 3]);
        }
        let mut report = Report {
            readings: vec![
                apex("slow", "Apex, 30 fps", 0, Role::Slow),
                apex("middle", "Apex, 60 fps", 1, Role::Time),
                apex("fast", "Apex, third jump", 2, Role::Fast),
                apex("fixed", "Fixed step", 5, Role::Ink),
                apex("halfStep", "Half-step", 8, Role::Ink),
                Reading::new("exact", "True apex", Some(truth), 1, "px", Role::Exact),
            ],
            code: "// variable, or fixed at dt = 1/60\nv += a * dt;\ny += v * dt;\n\
                   // half-step gravity\nv += a * dt / 2;\ny += v * dt;\nv += a * dt / 2;"
                .into(),
            description,
            ..Report::default()
        };
        if self.runs.len() > YOURS {
            report.readings.push(apex("yours", "Yours, third jump", YOURS + 2, Yours::ROLE));
        }
        report
    }

    fn data(&self) -> Data {
        let rows = rows_by_rate(&self.runs, self.playhead.time(), Jumper::height);
        Data::new(
            &["frame rate (fps)", "time (s)", "variable (px)", "fixed (px)", "half-step (px)", "yours (px)"],
            rows,
        )
    }
}
