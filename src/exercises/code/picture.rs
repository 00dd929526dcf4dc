//! Shows one scenario: the student's bodies beside the target, and a plot of what is marked.

use std::rc::Rc;

use super::marker::Picture;
use super::scenario::{Miss, Scenario, Stage, Subject, apart};
use super::trace::{Frame, Pace, Trace};
use crate::motion::{Vector, xy};
use crate::scene::{Axis, Rect, Role, Scene, Style, Text, View, pt};

/// The height of three lanes, and the room at the left of each for its name.
const LANES: f64 = 108.0;
const NAME_WIDTH: f64 = 58.0;

pub struct Showing {
    pub subject: Rc<dyn Subject>,
    pub scenario: Scenario,
    pub target: Trace,
    pub traces: Vec<Trace>,
    pub miss: Option<(Pace, Miss)>,
}

/// Short enough for a lane or a legend.
fn label(pace: Pace) -> String {
    if pace == Pace::Uneven { "uneven".into() } else { pace.name() }
}

impl Showing {
    pub fn into_picture(self) -> Picture {
        let seconds = self.scenario.seconds;
        Picture { seconds, draw: Box::new(move |scene, time| self.draw(scene, time)) }
    }

    fn title(&self) -> String {
        match self.scenario.setting.as_str() {
            "" => "What the code does".into(),
            setting => setting.replace('`', ""),
        }
    }

    fn draw(&self, scene: &mut Scene, time: f64) {
        let row = scene.row(24.0);
        scene.heading(row, &self.title(), Role::Ink);
        // Once it has played through, the bodies stand where the message finds them.
        let ended = self.miss.as_ref().filter(|_| time >= self.scenario.seconds);
        let moment = ended.map_or(time, |(_, miss)| miss.time);
        let panel = if let Stage::Field(backdrop) = self.subject.stage() {
            let panels = scene.panels(2, 270.0, 200.0);
            self.draw_field(scene, Rect { bottom: panels[0].bottom - 6.0, ..panels[0] }, backdrop, [time, moment]);
            panels[1]
        } else {
            let area = scene.row(LANES);
            self.draw_lanes(scene, area, moment);
            scene.row(8.0);
            scene.row(180.0)
        };
        self.draw_plot(scene, panel, time);
        let names: Vec<_> = self.scenario.paces.iter().map(|&pace| (label(pace), pace.series().style)).collect();
        let mut entries: Vec<_> = names.iter().map(|(name, style)| (name.as_str(), *style)).collect();
        entries.push(("target", Style::EXACT));
        // The legend takes as much room whatever it names, so that the page does not jump at Check.
        let foot = scene.height + if scene.width < 400.0 { 44.0 } else { 22.0 };
        scene.legend(&entries);
        scene.row((foot - scene.height).max(0.0));
    }

    /// The corners of all that the target passes through.
    fn bounds(&self) -> [Vector; 2] {
        let [from, to] = self.subject.bounds(&self.scenario.start);
        let path = self.target.frames.iter().map(|frame| self.subject.position(&frame.after));
        path.fold([from.min(to), from.max(to)], |[low, high], at| [low.min(at), high.max(at)])
    }

    fn draw_lanes(&self, scene: &mut Scene, area: Rect, time: f64) {
        let ([low, high], paces) = (self.bounds(), self.scenario.paces);
        let pitch = area.height() / paces.len() as f64;
        for (index, &pace) in paces.iter().enumerate() {
            let lane = Rect::new(NAME_WIDTH, area.top + pitch * index as f64, area.width() - NAME_WIDTH, pitch - 4.0);
            let role = pace.series().role();
            let scale = (lane.width() - 48.0) / (high.x - low.x).max(1.0);
            let view = View { origin: lane.center() - pt((low.x + high.x) / 2.0 * scale, 0.0), scale };
            scene.text(Text::new(&label(pace), pt(0.0, lane.center().y), role).small().bold());
            scene.rounded(lane, 6.0, Role::Panel.fill());
            scene.clipped(lane, |scene| {
                self.subject.scenery(scene, lane, view, &self.scenario.start, self.target.until(time));
                let trace = self.traces.iter().find(|trace| trace.pace == pace);
                let shown = trace.map(|trace| trace.at(time));
                if let Some(frame) = &shown {
                    self.subject.body(scene, view, frame, role);
                }
                let wanted = view.at(self.subject.position(&self.target.at(time).after));
                scene.line(&[wanted.with_y(lane.top), wanted.with_y(lane.bottom)], Style::EXACT);
                if let Some(frame) = &shown {
                    self.point_to(scene, lane, view, frame, role);
                }
            });
        }
    }

    fn draw_field(&self, scene: &mut Scene, area: Rect, backdrop: Role, [time, moment]: [f64; 2]) {
        let [low, high] = self.bounds();
        let view = View::fit(area.grown(-22.0), low, high.max(low + xy(1.0, 1.0)));
        let path = |frames: &[Frame]| {
            let all = [&self.scenario.start].into_iter().chain(frames.iter().map(|frame| &frame.after));
            all.map(|values| view.at(self.subject.position(values))).collect::<Vec<_>>()
        };
        scene.rounded(area, 8.0, backdrop.fill());
        scene.clipped(area, |scene| {
            self.subject.scenery(scene, area, view, &self.scenario.start, self.target.until(moment));
            for trace in &self.traces {
                scene.line(&path(trace.until(time)), Style { width: 1.5, ..trace.pace.series().style });
            }
            scene.line(&path(&self.target.frames), Style::EXACT);
            for trace in &self.traces {
                let (frame, role) = (trace.at(moment), trace.pace.series().role());
                self.subject.body(scene, view, &frame, role);
                self.point_to(scene, area, view, &frame, role);
            }
        });
    }

    /// An arrow at the edge, if the body has gone out of sight.
    fn point_to(&self, scene: &mut Scene, area: Rect, view: View, frame: &Frame, role: Role) {
        let at = view.at(self.subject.position(&frame.after));
        if !area.grown(8.0).contains(at) {
            let tip = area.grown(-5.0).clamp(at);
            scene.arrow(tip - (at - tip).normalize_or_zero() * 20.0, tip, role.line(2.0));
        }
    }

    fn draw_plot(&self, scene: &mut Scene, panel: Rect, time: f64) {
        let quantity = self.miss.as_ref().map_or(self.subject.plotted(), |(_, miss)| miss.quantity);
        let title = format!("{} ({})", quantity.name.replace('`', "").trim_start_matches("the "), quantity.unit);
        // The scale is the target's, with room for a miss unless that would flatten the target.
        let mut range: Vec<_> = self.target.frames.iter().map(|frame| (quantity.read)(&frame.after) * 1.15).collect();
        let reach = 3.0 * range.iter().fold(1.0_f64, |most, value| most.max(value.abs()));
        range.extend(self.miss.iter().map(|(_, miss)| miss.value.clamp(-reach, reach)));
        let plot = scene.plot(panel, Axis::new("time (s)", 0.0, self.scenario.seconds), Axis::covering(&title, &range));
        let curve = |frames: &[Frame]| {
            frames.iter().map(|frame| plot.at(frame.time, (quantity.read)(&frame.after))).collect::<Vec<_>>()
        };
        scene.clipped(plot.area.grown(8.0), |scene| {
            for trace in &self.traces {
                scene.line(&curve(trace.until(time)), trace.pace.series().style);
            }
            // The target goes last, so that its dashes show on a line that follows it.
            scene.line(&curve(&self.target.frames), Style::EXACT);
            let Some((pace, miss)) = self.miss.as_ref().filter(|(_, miss)| miss.time <= time + 1e-6) else { return };
            let [is, should] = [miss.value, miss.wanted].map(|value| plot.area.clamp(plot.at(miss.time, value)));
            let [words, _] = apart(miss.value, miss.wanted, quantity.unit);
            let side = if is.x > plot.area.center().x { -10.0 } else { 10.0 };
            let away = if is.y > should.y { 12.0 } else { -12.0 };
            scene.measure(should, is, Role::Warning);
            scene.circle(is, 4.5, Role::Warning.line(2.0));
            scene.label(Text::new(&words, is + pt(side, away), pace.series().role()).bold().towards(side));
        });
    }
}
