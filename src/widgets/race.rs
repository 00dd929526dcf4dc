//! Movement counted in frames follows the frame rate. Movement counted in seconds does not.

use super::frame::*;
use crate::motion::{Forces, Integrator, State, Vector, xy};

pub const SPEC: Spec = Spec {
    tag: "dt-race",
    title: "A race between frame rates",
    summary: "Ships that move a fixed distance each frame, and ships that move speed × dt, at three frame rates.",
    params: PARAMS,
    views: VIEWS,
    start: |values| Box::new(Race::new(Params::new(values))),
    endless: None,
    pace: 0.5,
    actions: &[],
};

params! {
    fps: f64 = Param::low_fps(144.0).role(Role::Fast).help("The frame rate of the third lane of each race."),
    speed: f64 = Param::number("Speed", 300.0, 60.0, 900.0, 30.0)
        .unit("px/s").role(Role::Velocity).help("The speed that is meant. A sixtieth of it is the distance a frame."),
}

views! {
    Frames = ViewSpec::new("frames", "The same distance in every frame", &["fps"]).night(),
    Seconds = ViewSpec::new("seconds", "Speed × dt in every frame", &["fps"]).night(),
}

/// The frame rate at which the distance a frame was chosen.
const TUNED_FPS: f64 = 60.0;
const LENGTH: f64 = 2.0;
const SHIP_SCALE: f64 = 0.4;
/// The first of the reader's lanes.
const YOURS: usize = 6;

struct Race {
    p: Params,
    /// Three lanes that move by the frame, three that move by dt, and any three that the reader's rule moves.
    lanes: Vec<Trace<State>>,
    playhead: Playhead,
}

impl Race {
    fn new(p: Params) -> Self {
        let (start, forces) = (State::new(Vector::ZERO, xy(p.speed, 0.0)), Forces::default());
        let mut lanes = Vec::new();
        for uses_dt in [false, true] {
            for fps in [30.0, TUNED_FPS, p.fps] {
                // To move the same distance every frame is to take every frame for a sixtieth of a second.
                lanes.push(Trace::record(fps, LENGTH, start, &mut |state, dt| {
                    Integrator::SemiImplicit.step(state, &forces, if uses_dt { dt } else { 1.0 / TUNED_FPS })
                }));
            }
        }
        Self { p, lanes, playhead: Playhead::new(TUNED_FPS, LENGTH) }
    }

    fn distance(&self, lane: usize) -> f64 {
        self.lanes[lane].at(self.playhead.time()).position.x
    }

    fn has_yours(&self) -> bool {
        self.lanes.len() > YOURS
    }

    /// What the three lanes from `first` on add to their position.
    fn rule(&self, first: usize) -> String {
        match first {
            0 => quantity(self.p.speed / TUNED_FPS, 2, "px a frame"),
            YOURS => Yours::NAME.into(),
            _ => quantity(self.p.speed, 2, "px/s × dt"),
        }
    }

    /// Draws one ship and a dot for each of its frames, and returns where its nose is. One that leaves the track stays in sight.
    fn draw_ship(&self, scene: &mut Scene, lane: &Lane, index: usize, size: f64) -> Point {
        let role = if index < YOURS { Series::RATES[index % 3].role() } else { Yours::ROLE };
        let states = self.lanes[index].until(self.playhead.time());
        let nose = lane.track.grown(14.0).clamp(lane.at(self.distance(index)));
        let stride = lane.at(self.lanes[index].states[1].position.x).x - lane.at(0.0).x;
        let dots = states[..states.len() - 1].iter().map(|state| lane.at(state.position.x)).collect();
        scene.dots(dots, (0.9 + stride.abs() * 0.25).min(4.0), role.fill());
        if self.next_frame().is_some() {
            scene.racing_flame(nose, size);
        }
        scene.racing_ship(nose, size, role);
        nose
    }

    fn draw_space(&self, scene: &mut Scene, first: usize) {
        let area = scene.stage(340.0, Role::Space);
        let (time, height) = (self.playhead.time(), (area.height() - 44.0) / 3.0);
        let size = (height / if self.has_yours() { 150.0 } else { 110.0 }).min(area.width() / 560.0);
        let furthest = self.lanes[first + 2].at(LENGTH).position.x.max(self.p.speed * LENGTH);
        let track = Rect { left: 8.0 + 72.0 * size, right: area.right - 20.0, ..area };
        let axis = Axis::new("", 0.0, furthest);
        let due = Lane::new(track, axis).at(self.p.speed * time).with_y(area.bottom - 14.0);
        scene.stars(area, Point::ZERO);
        scene.text(Text::new(&self.rule(first), pt(14.0, 18.0), Role::Ink).bold());
        for rate in 0..3 {
            let (trace, role) = (&self.lanes[first + rate], Series::RATES[rate].role());
            let top = 30.0 + height * rate as f64;
            let mut lane = Lane::new(Rect { top: top + 18.0, bottom: top + height, ..track }, axis);
            scene.line(&[due.with_y(top + 22.0), due.with_y(top + height - 8.0)], Style::EXACT);
            if self.has_yours() {
                let middle = lane.track.center().y;
                let nose =
                    self.draw_ship(scene, &Lane::new(Rect { top: middle, ..lane.track }, axis), YOURS + rate, size);
                // The name goes on the side with more room.
                let side = if nose.x < area.center().x + 20.0 { 8.0 } else { -8.0 - 72.0 * size };
                scene.patched_label(
                    Yours::text(scene, nose + pt(side, 0.0), self.distance(YOURS + rate), 0, "px").towards(side),
                );
                lane.track.bottom = middle;
            }
            self.draw_ship(scene, &lane, first + rate, size);
            let sum = format!(
                "{} frames × {} px = {} px",
                short((trace.until(time).len() - 1) as f64, 0),
                short(trace.states[1].position.x, 3),
                short(self.distance(first + rate), 0)
            );
            scene.label(Text::new(&quantity(trace.fps, 1, "fps"), pt(14.0, top + 12.0), role).bold());
            scene.result(Text::new(&sum, pt(76.0, top + 12.0), role));
        }
        let words = format!("should be here after {} s", fixed(time, 1));
        scene.label(
            Text::new(&words, due.with_x(due.x.max(84.0).min(area.right - 84.0)), Role::Exact).small().centered(),
        );
    }

    /// Draws the three lanes from `first` on, which share a rule.
    fn draw_heat(&self, scene: &mut Scene, first: usize) {
        let (time, goal) = (self.playhead.time(), self.p.speed * LENGTH);
        let furthest = goal * (self.p.fps / TUNED_FPS).max(1.0);
        let axis = Axis::new("position (px)", -furthest * 28.0 / scene.width, furthest * 1.03);
        let row = scene.row(24.0);
        scene.heading(row, &self.rule(first), Role::Ink);

        let names: Vec<_> = (0..3).map(|rate| quantity(self.lanes[rate].fps, 2, "fps")).collect();
        let titles = [0, 1, 2].map(|rate| (names[rate].as_str(), Series::RATES[rate].role()));
        for (rate, lane) in scene.lanes(&titles, 24.0, axis).iter().enumerate() {
            let (role, distance) = (titles[rate].1, self.distance(first + rate));
            let due = lane.span(0.0, self.p.speed * time).corners();
            scene.line(&due[1..3], Style::EXACT);
            self.draw_ship(scene, lane, first + rate, SHIP_SCALE);
            scene.result(lane.note(&quantity(distance, 0, "px"), role));
        }
    }
}

impl Widget for Race {
    fn adopt(&mut self, yours: &Yours) {
        for rate in 0..3 {
            self.lanes.push(yours.trace(self.lanes[rate].fps, LENGTH, &mut [0.0, self.p.speed]));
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
            Shown::Frames => self.draw_space(scene, 0),
            Shown::Seconds => self.draw_space(scene, 3),
            Shown::All => {
                for heat in 0..self.lanes.len() / 3 {
                    self.draw_heat(scene, 3 * heat);
                }
                scene.legend(&[("where the ship should be", Style::EXACT)]);
            }
        }
    }

    fn report(&self) -> Report {
        let (time, fps) = (self.playhead.time(), short(self.p.fps, 2));
        let gone = |lane| fixed(self.distance(lane), 0);
        let heat = |first| format!("{}, {} and {}", gone(first), gone(first + 1), gone(first + 2));
        let mut report = Report {
            readings: vec![
                Reading::new("time", "Time", Some(time), 2, "s", Role::Time),
                Reading::new("exact", "Should be at", Some(self.p.speed * time), 0, "px", Role::Exact),
                Reading::new("perFrame", "Lane 3, by frame", Some(self.distance(2)), 0, "px", Role::Fast),
                Reading::new("perSecond", "Lane 3, by dt", Some(self.distance(5)), 0, "px", Role::Fast),
            ],
            code: format!(
                "// by the frame\nx += {};\n// by the second\nx += {} * dt;",
                short(self.p.speed / TUNED_FPS, 4),
                short(self.p.speed, 4)
            ),
            description: format!(
                "At 30, 60 and {fps} frames a second, ships that move by the frame have gone {} pixels. \
                 Ships that move by dt have gone {}.",
                heat(0),
                heat(3)
            ),
            ..Report::default()
        };
        if self.has_yours() {
            report.description += &format!(" Yours have gone {}.", heat(YOURS));
            report.readings.push(Reading::new("yours", "Lane 3, yours", Some(self.distance(8)), 0, "px", Yours::ROLE));
        }
        report
    }

    fn data(&self) -> Data {
        let rows = rows_by_rate(&self.lanes, self.playhead.time(), |state| state.position.x);
        Data::new(&["frame rate (fps)", "time (s)", "by the frame (px)", "by dt (px)", "yours (px)"], rows)
    }
}
