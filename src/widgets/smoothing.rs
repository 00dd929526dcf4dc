//! Three ways to close a share of a gap each frame. Only 1 − exp(−rate × dt) is the same at every frame rate.

use super::frame::*;
use crate::motion::Smoothing;

pub const SPEC: Spec = Spec {
    tag: "dt-smoothing",
    title: "Smoothing",
    summary: "Chasers close a share of the gap each frame, by three rules and at three frame rates.",
    params: PARAMS,
    views: VIEWS,
    start: |values| Box::new(Run::new(Params::new(values))),
    endless: None,
    pace: 0.15,
    actions: &[],
};

params! {
    // At an even rate a frame ends just as the run does.
    fps: f64 = Param::stops("Slow computer", 10.0, &[2.0, 4.0, 6.0, 8.0, 10.0, 12.0, 16.0, 20.0, 24.0, 30.0, 40.0, 50.0])
        .unit("fps").role(Role::Slow).help("The frame rate of the slowest camera. The others run at 60 and 144."),
    share: f64 = Param::number("Share", 0.1, 0.01, 1.0, 0.01)
        .help("The part of the gap that the first rule closes in every frame."),
    rate: f64 = Param::number("Rate", 6.0, 1.0, 30.0, 0.5).unit("/s").help("How fast the other two rules close the gap."),
}

views! {
    Cameras = ViewSpec::new("cameras", "Cameras close a fixed share of the gap", &["fps"]),
    Overshoot = ViewSpec::new("overshoot", "A share of rate × dt", &["rate"]),
    Exact = ViewSpec::new("exact", "Cameras that agree", &["rate", "fps"]),
}

const TARGET: f64 = 400.0;
const LENGTH: f64 = 0.5;
const FASTEST: f64 = 144.0;
/// The width of each chaser's track, which stands to the right of its plot.
const TRACK: f64 = 14.0;

/// For each rule: its title, a short name, and the name of its reading.
const RULES: [(&str, &str, &str); 4] = [
    ("A fixed share a frame", "fixed", "fixedApart"),
    ("rate × dt", "rate × dt", "dtApart"),
    ("1 − exp(−rate × dt)", "exp", "expApart"),
    (Yours::NAME, "yours", "yours"),
];
const YOURS: usize = 3;

struct Run {
    p: Params,
    /// For each of `RULES` that there is, the position of the chaser at each frame rate.
    chasers: Vec<[Trace<f64>; 3]>,
    clock: Playhead,
}

impl Run {
    fn new(p: Params) -> Self {
        let rules = [Smoothing::PerFrame(p.share), Smoothing::TimesDt(p.rate), Smoothing::Exponential(p.rate)];
        let mut run = Self { p, chasers: Vec::new(), clock: Playhead::new(FASTEST, LENGTH) };
        for rule in rules {
            run.add(&|fps| Trace::record(fps, LENGTH, 0.0, &mut |x, dt| rule.step(x, TARGET, dt)));
        }
        run
    }

    /// Adds a rule, from its chaser at any frame rate.
    fn add(&mut self, chaser: &dyn Fn(f64) -> Trace<f64>) {
        self.chasers.push([self.p.fps, 60.0, FASTEST].map(chaser));
    }

    fn name(&self, rate: usize) -> String {
        quantity(self.chasers[0][rate].fps, 2, "fps")
    }

    /// How far apart a rule's chasers finish. Before the end, their latest frames are from different moments.
    fn apart(&self, rule: usize) -> Option<f64> {
        let [a, b, c] = self.chasers[rule].each_ref().map(|chaser| chaser.at(LENGTH));
        self.next_frame().is_none().then(|| a.max(b).max(c) - a.min(b).min(c))
    }

    /// Each chaser is a camera, which pans across a level to the player. A dot marks its middle in each frame.
    fn draw_cameras(&self, scene: &mut Scene, rule: usize) {
        let area = scene.stage(370.0, Role::Sky);
        let height = (area.height() - 28.0) / 3.0;
        let lens = pt((area.width() * 0.24).min(height * 1.4), height - 32.0);
        let track = Rect { left: lens.x / 2.0 + 14.0, right: area.right - lens.x / 2.0 - 14.0, ..area };
        let title = match rule {
            0 => format!("{}% of the gap a frame", short(100.0 * self.p.share, 1)),
            _ => format!("Half of the gap every {} s", short(Smoothing::half_life(self.p.rate), 3)),
        };
        scene.text(Text::new(&title, pt(14.0, 18.0), Role::Ink).bold());
        for (rate, chaser) in self.chasers[rule].iter().enumerate() {
            let (role, top) = (Series::RATES[rate].role(), 28.0 + height * rate as f64);
            let lane =
                Lane::new(Rect { top: top + 24.0, bottom: top + 24.0 + lens.y, ..track }, Axis::new("", 0.0, TARGET));
            let (floor, now) = (lane.track.bottom - 6.0, chaser.at(self.clock.time()));
            let (camera, size) = (Rect::around(lane.at(now), lens), lens.min_element() * 0.45);
            scene.rounded(camera, 6.0, role.fill().alpha(0.1));
            scene.ground(Rect { top: floor, bottom: top + height, ..area.grown(4.0) });
            for place in [0.08, 0.55] {
                let foot = lane.at(place * TARGET).with_y(floor);
                scene.wooden_crate(Rect::between(foot, foot + pt(0.8, -0.8) * size));
            }
            let frames = chaser.until(self.clock.time()).iter().map(|&x| lane.at(x) - pt(0.0, lens.y * 0.25));
            scene.circles(frames.collect(), 2.0, role.fill().alpha(0.6));
            scene.character(lane.at(TARGET).with_y(floor), size, Point::NEG_X, Role::Position);
            scene.rounded(camera, 6.0, role.line(2.0));
            scene.label(Text::new(&quantity(chaser.fps, 2, "fps camera"), pt(14.0, top + 13.0), role).bold());
            scene.result(Text::new(&quantity(TARGET - now, 0, "px to go"), pt(132.0, top + 13.0), role));
            if let Some(yours) = self.chasers.get(YOURS) {
                let now = yours[rate].at(self.clock.time());
                let camera = Rect::around(lane.track.grown(lens.x / 4.0).clamp(lane.at(now)), lens - 10.0);
                scene.rounded(camera, 4.0, Yours::SERIES.style);
                let at = camera.center().with_y(camera.top + 10.0);
                let unit = if lens.x < 120.0 { "px" } else { "px to go" };
                scene.label(Yours::text(scene, at, TARGET - now, 0, unit).small().centered());
            }
        }
    }

    /// A graph for each of `rules`, and a key to their lines.
    fn draw_plots(&self, scene: &mut Scene, rules: &[usize], min_width: f64, height: f64) {
        // The first step of rate × dt overshoots the most, unless it blows up, and then it leaves the plot.
        let highest = self.chasers[1][0].states[1].min(2.0 * TARGET);
        for (panel, &rule) in scene.panels(rules.len(), min_width, height).into_iter().zip(rules) {
            self.draw_rule(scene, panel, rule, Axis::new("position (px)", 0.0, highest.max(TARGET) * 1.12));
        }
        let names: Vec<_> = (0..3).map(|rate| self.name(rate)).collect();
        scene.legend(&[0, 1, 2].map(|rate| (names[rate].as_str(), Series::RATES[rate].style)));
    }

    fn draw_rule(&self, scene: &mut Scene, panel: Rect, rule: usize, position: Axis) {
        let room = scene.heading(panel, RULES[rule].0, Role::Ink);
        let room = Rect { top: room.top - 4.0, right: room.right - 3.0 * TRACK - 2.0, ..room };
        let plot = scene.plot(room, Axis::new("time (s)", 0.0, LENGTH), position);
        let tracks = Rect { left: plot.area.right + 8.0, right: panel.right, ..plot.area };
        let goal = plot.at(0.0, TARGET);
        scene.rect(tracks, Role::Panel.fill());
        scene.line(&[goal, goal.with_x(tracks.right)], Role::Ink.line(1.0));

        scene.clipped(Rect { right: tracks.right, ..plot.area }.grown(5.0), |scene| {
            for (rate, chaser) in self.chasers[rule].iter().enumerate().rev() {
                let (series, drawn) = (Series::RATES[rate], chaser.until(self.clock.time()));
                let points: Vec<_> = (0..drawn.len()).map(|frame| plot.at(chaser.time(frame), drawn[frame])).collect();
                // Only the slowest camera has its frames marked: more markers would hide the lines.
                let spacing = if rate == 0 { plot.area.width() / LENGTH / chaser.fps } else { 0.0 };
                scene.steps(&points, spacing, series);
                let at = pt(tracks.left + (rate as f64 + 0.5) * TRACK, points[points.len() - 1].y);
                scene.line(&[at.with_y(plot.at(0.0, 0.0).y), at], series.role().line(2.0).alpha(0.3));
                scene.markers(&[at], series.marker, 4.5, series.role().fill());
                // The lines of the first rule run apart, so they can be named where there is room.
                if let Some(&halfway) =
                    points.get(chaser.states.len() / 2).filter(|_| rule == 0 && panel.height() > 200.0)
                {
                    let name = |offset| Text::new(&self.name(rate), halfway + offset, series.role());
                    scene.label(if rate == 2 { name(pt(-2.0, -15.0)).right() } else { name(pt(2.0, 15.0)) });
                }
            }
        });
        scene.label(Text::new("target", pt(plot.area.right - 2.0, goal.y - 11.0), Role::Ink).small().right());
        if let Some(apart) = self.apart(rule) {
            let verdict = if apart < 1e-6 { "all agree".into() } else { quantity(apart, 1, "px apart") };
            scene.result(Text::new(&verdict, pt(panel.right, panel.top + 9.0), Role::Muted).right());
        }
    }
}

impl Widget for Run {
    fn adopt(&mut self, Yours(rule): &Yours) {
        let rate = self.p.rate;
        self.add(&|fps| {
            rule.start(0, None);
            Trace::record(fps, LENGTH, 0.0, &mut |x, dt| {
                let mut values = [x, TARGET, rate];
                rule.step(0, dt, &mut values);
                values[0]
            })
        });
    }

    fn next_frame(&self) -> Option<f64> {
        self.clock.next_frame()
    }

    fn step(&mut self, _: Keys) {
        self.clock.step();
    }

    fn draw(&self, scene: &mut Scene, view: Option<usize>) {
        let (count, height) = (self.chasers.len(), scene.room.min(340.0) - 44.0);
        let all = &[0, 1, 2, YOURS][..count];
        match Shown::new(view) {
            Shown::Cameras => self.draw_cameras(scene, 0),
            Shown::Overshoot if count == YOURS => self.draw_plots(scene, &[1], scene.width, height),
            Shown::Overshoot if scene.width >= 472.0 => self.draw_plots(scene, &[1, YOURS], 224.0, height),
            Shown::Overshoot => self.draw_plots(scene, &[1, YOURS], scene.width, (scene.room / 2.0 - 29.0).floor()),
            Shown::Exact => self.draw_cameras(scene, 2),
            // Four panels stand two by two.
            Shown::All if scene.width >= 720.0 => {
                self.draw_plots(scene, all, if count == YOURS { 224.0 } else { scene.width / 3.0 }, 300.0)
            }
            Shown::All => self.draw_plots(scene, all, scene.width, 174.0),
        }
    }

    fn report(&self) -> Report {
        let Params { fps, share, rate } = self.p;
        let mut report = Report {
            code: format!(
                "// one of these three\nk = {0};\nk = {1} * dt;\nk = 1 - exp(-{1} * dt);\n// and then\nx += (target - x) * k;",
                short(share, 6),
                short(rate, 6)
            ),
            description: format!(
                "Chasers at {}, 60 and 144 frames a second set off for a target 400 pixels away.",
                short(fps, 2)
            ),
            ..Report::default()
        };
        let (mut columns, mut rows) = (vec![("Frame rate", Role::Muted)], Vec::new());
        for (index, &(title, name, reading)) in RULES[..self.chasers.len()].iter().enumerate() {
            let apart = self.apart(index);
            report.readings.push(Reading::new(reading, &format!("Apart, {name}"), apart, 1, "px", Role::Position));
            if let Some(apart) = apart {
                report.description += &format!(" {title}: they end {} pixels apart.", short(apart, 1));
            }
            columns.push((name, Role::Ink));
        }
        for rate in 0..3 {
            let mut row = vec![self.name(rate)];
            for chasers in &self.chasers {
                row.push(fixed(TARGET - chasers[rate].at(self.clock.time()), 1));
            }
            rows.push(row);
        }
        report.tables.push(Table { title: "The gap that is left (px)".into(), columns, rows });
        report.warning = match rate / fps {
            2.0 => "Rate × dt has reached 2: the slowest camera jumps back and forth over the target for ever.",
            2.0.. => "Rate × dt is over 2: the slowest camera misses by more with every frame, and blows up.",
            closed if closed > 1.0 => {
                "Rate × dt is over 1: the slowest camera closes more than the gap, and overshoots."
            }
            _ if (fps * LENGTH).fract() != 0.0 => "The run ends between two frames of the slowest camera, so it lags.",
            _ => "",
        }
        .into();
        report
    }

    fn data(&self) -> Data {
        let columns =
            ["frame rate (fps)", "time (s)", "fixed share (px)", "rate × dt (px)", "exponential (px)", "yours (px)"];
        Data::new(&columns, rows_by_rate(self.chasers.as_flattened(), self.clock.time(), |&x| x))
    }
}
