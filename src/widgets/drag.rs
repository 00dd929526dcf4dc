//! Thrust against drag: speed levels off near thrust / drag, and each engine's rule levels off a little differently.

use super::frame::*;
use crate::motion::ship::DRAG;
use crate::motion::{Choice, DragRule, State, exact, xy};

pub const SPEC: Spec = Spec {
    tag: "dt-drag",
    title: "Drag and top speed",
    summary: "Speed under thrust and then coasting, with the ideal top speed and the one that each engine’s rule reaches.",
    params: PARAMS,
    views: VIEWS,
    start: |values| Box::new(Run::new(Params::new(values))),
    endless: None,
    pace: 6.0,
    actions: &[],
};

params! {
    fps: f64 = Param::fps(60.0),
    drag: f64 = Param::drag(),
    rule: DragRule = Param::choice::<DragRule>("Rule", DragRule::Lesson as usize).help("Whose step of velocity to use."),
    thrust: f64 = Param::thrust().more(),
}

views! {
    Ships = ViewSpec::new("ships", "Top speed against drag", &["drag"]).night(),
    Graph = ViewSpec::new("graph", "Speed against time, by each engine’s rule", &["fps", "rule"]).with_code(),
}

/// Seconds of thrust, and of the whole run.
const BURN: f64 = 20.0;
const LENGTH: f64 = 30.0;

/// The drag of each of three ships and then of the reader's, as a multiple of the parameter.
const DRAGS: [f64; 4] = [0.5, 1.0, 2.0, 1.0];
const YOURS: usize = 3;

struct Run {
    p: Params,
    /// A flight for each of `DRAGS` that there is. The second is the figure's own.
    flights: Vec<Trace<State>>,
    shown: usize,
}

impl Params {
    /// `step` gets a speed, the thrust and dt, and gives the next speed.
    fn flight(&self, step: &dyn Fn(f64, f64, f64) -> f64) -> Trace<State> {
        let (burn, length) = ((BURN * self.fps).round(), (LENGTH * self.fps).round() / self.fps);
        let mut steps = 0.0;
        Trace::record(self.fps, length, State::default(), &mut |state, dt| {
            steps += 1.0;
            let velocity = xy(step(state.velocity.x, if steps <= burn { self.thrust } else { 0.0 }, dt), 0.0);
            State::new(state.position + velocity * dt, velocity)
        })
    }
}

impl Run {
    fn new(p: Params) -> Self {
        let flight = |factor: &f64| {
            p.flight(&|speed, thrust, dt| p.rule.step(xy(speed, 0.0), xy(thrust, 0.0), p.drag * factor, dt).x)
        };
        Self { p, flights: DRAGS[..YOURS].iter().map(flight).collect(), shown: 0 }
    }

    /// The speed after `step` by the reader's rule.
    fn yours(&self, step: usize) -> Option<f64> {
        self.flights.get(YOURS).map(|flight| flight.states[step].velocity.x)
    }

    fn time(&self, step: usize) -> f64 {
        step as f64 / self.p.fps
    }

    fn burn_steps(&self) -> usize {
        (BURN * self.p.fps).round() as usize
    }

    fn truth(&self, time: f64) -> f64 {
        exact::burn_and_coast(self.p.thrust, self.p.drag, self.time(self.burn_steps()), time)
    }

    /// The ideal top speed, and the rule's.
    fn limits(&self) -> (f64, f64) {
        let Params { fps, drag, rule, thrust } = self.p;
        (exact::top_speed(thrust, drag), rule.limit(thrust, drag, 1.0 / fps))
    }

    /// The speed after `step`. It is negative if the ship is going backwards.
    fn speed(&self, step: usize) -> f64 {
        self.flights[1].states[step].velocity.x
    }

    /// Each ship leaves a mark every second, so the gaps between marks show its speed.
    fn draw_ships(&self, scene: &mut Scene) {
        let area = scene.stage(360.0, Role::Space);
        let (height, size) = (area.height() / self.flights.len() as f64, if area.width() < 500.0 { 0.5 } else { 0.7 });
        // The scale holds still from the usual drag up, so that more drag is seen to go less far.
        let least = self.p.thrust * BURN / (DRAG * DRAGS[0]);
        let furthest = self.flights[..YOURS]
            .iter()
            .map(|flight| flight.at(LENGTH).position.x)
            .filter(|&x| x < 1e6)
            .fold(least, f64::max);
        let is_burning = self.shown > 0 && self.shown <= self.burn_steps() && self.p.thrust > 0.0;
        scene.stars(area, Point::ZERO);
        for (index, flight) in self.flights.iter().enumerate() {
            let (top, drag) = (area.top + height * index as f64, self.p.drag * DRAGS[index]);
            let track = Rect::new(14.0 + 60.0 * size, top + 28.0, area.width() - 44.0 - 60.0 * size, height - 36.0);
            let lane = Lane::new(track, Axis::new("", 0.0, furthest));
            let place = |state: State| track.grown(14.0).clamp(lane.at(state.position.x));
            let seconds = self.time(self.shown) as u32;
            for (first, last, role) in [(0, BURN as u32, Role::Acceleration), (BURN as u32 + 1, seconds, Role::Muted)] {
                let marks = (first..=last.min(seconds)).map(|second| place(flight.at(second.into())));
                scene.circles(marks.collect(), 3.5 * size, role.fill());
            }
            let (now, role) =
                (flight.states[self.shown], [Role::Muted, Role::Velocity, Role::Muted, Yours::ROLE][index]);
            if is_burning {
                scene.racing_flame(place(now), size);
            }
            scene.racing_ship(place(now), size, role);

            let limit = self.p.rule.limit(self.p.thrust, drag, 1.0 / self.p.fps);
            let (name, outcome) = match self.yours(self.shown.min(self.burn_steps())) {
                Some(speed) if index == YOURS => ("Yours, drag", format!("reaches {} px/s", fixed(speed, 0))),
                _ if limit.is_finite() => ("Drag", format!("top speed {} px/s", fixed(limit, 0))),
                _ => ("Drag", "no top speed".into()),
            };
            let name = Text::new(&format!("{name} {}", short(drag, 3)), pt(14.0, top + 18.0), role).bold();
            scene.result(Text::new(&outcome, name.at + pt(name.width() + 10.0, 0.0), Role::Ink));
            scene.label(name);
            let speed = format!("{} px/s", fixed(now.velocity.x, 0));
            if self.next_frame().is_some() {
                scene.result(
                    Text::new(&speed, place(now) + pt(-20.0 * size, 19.0 * size + 11.0), role).small().centered(),
                );
            }
        }
        scene.label(
            Text::new("a dot each second", pt(area.right - 14.0, area.bottom - 16.0), Role::Muted).small().right(),
        );
    }

    fn draw_graph(&self, scene: &mut Scene, height: f64) {
        let ((ideal, actual), burn) = (self.limits(), self.time(self.burn_steps()));
        // A limit far beyond what the run reaches would flatten the curve, so it is left off the top.
        let peak = self.truth(burn);
        let in_reach = |limit: f64| if limit.abs() < 8.0 * peak { limit } else { 0.0 };
        let top = peak.max(in_reach(ideal)).max(in_reach(actual));
        let speed = Axis::covering("speed (px/s)", &[top * 1.17, in_reach(actual) * 1.1]);
        let panel = scene.row(height);
        let plot = scene.plot(panel, Axis::new("time (s)", 0.0, LENGTH), speed);

        let [foot, head] = plot.upright(burn);
        scene.rect(Rect::between(plot.area.top_left(), foot), Role::Acceleration.fill().alpha(0.06));
        scene.text(Text::new("thrust", head + pt(-6.0, -16.0), Role::Acceleration).right());
        scene.text(Text::new("coast", head + pt(6.0, -16.0), Role::Muted));

        let truth = plot.curve(&|time| self.truth(time));
        let points: Vec<_> = (0..=self.shown).map(|step| plot.at(self.time(step), self.speed(step))).collect();
        let yours: Vec<_> =
            (0..self.shown + 1).map_while(|step| Some(plot.at(self.time(step), self.yours(step)?))).collect();
        let series = Series::new(Role::Velocity, Dash::Solid, Marker::Circle);
        let shows_results = scene.shows_results;
        let limits = [(ideal, Role::Exact.line(1.0)), (actual, Role::Velocity.line(1.5).dash(Dash::Dotted))];
        scene.clipped(plot.area.grown(4.0), |scene| {
            for (limit, style) in limits.into_iter().filter(|_| shows_results) {
                scene.line(&plot.level(limit), style);
            }
            scene.steps(&points, plot.area.width() / LENGTH / self.p.fps, series);
            scene.line(&truth, Style::EXACT);
            scene.circle(points[points.len() - 1], 4.0, Role::Velocity.fill());
            scene.line(&yours, Yours::SERIES.style);
        });

        let [at_ideal, at_actual] = [ideal, actual].map(|limit| plot.at(burn - 1.0, limit));
        if let Some(inset) = Inset::on_gap(at_ideal, at_actual, plot.area, &truth)
            .filter(|_| shows_results && plot.area.contains(at_ideal))
        {
            scene.inset(inset, |scene| {
                for (limit, style) in limits {
                    scene.line(&inset.all(&plot.level(limit)), style);
                }
                scene.line(&inset.all(&points), series.style);
                scene.line(&inset.all(&truth), Style::EXACT);
                scene.line(&inset.all(&yours), Yours::SERIES.style);
                scene.measure(inset.at(at_ideal), inset.at(at_actual), Role::Ink);
                let gap = signed(actual - ideal, 2);
                scene.result(Text::new(&gap, inset.at(at_ideal.midpoint(at_actual)) + pt(8.0, 0.0), Role::Ink).small());
            });
        }

        let mut names = [
            (actual, format!("at {} fps: {}", short(self.p.fps, 2), short(actual, 2)), Role::Velocity),
            (ideal, format!("thrust / drag = {}", short(ideal, 2)), Role::Exact),
        ];
        if actual > ideal {
            names.reverse();
        }
        // Each name stands above its line, or above both when there is no room between them.
        // On a low screen there is room for only one above, and the other goes under both.
        let close = at_ideal.distance(at_actual) < 28.0;
        let rises = match at_ideal.y.min(at_actual.y) - plot.area.top {
            _ if !close => [16.0, 16.0],
            headroom if headroom < 42.0 => [-14.0 - at_ideal.distance(at_actual), 12.0],
            _ => [16.0, 32.0],
        };
        scene.clipped(plot.area, |scene| {
            for (&(limit, ref name, role), rise) in names.iter().zip(rises) {
                let line = plot.at(LENGTH, if close { ideal.max(actual) } else { limit });
                scene.result(Text::new(name, line - pt(2.0, rise), role).right());
            }
            if ideal.is_infinite() {
                scene.label(Text::new("No drag, no top speed", plot.area.top_left() + 12.0, Role::Exact));
            }
            if let Some(speed) = self.yours(self.shown.min(self.burn_steps())) {
                let at = plot.area.clamp(plot.at(self.time(self.shown).min(burn), speed));
                scene.label(Yours::text(scene, at + pt(-6.0, 14.0), speed, 2, "px/s").right());
            }
        });
        scene.legend(&[(self.p.rule.label(), series.style), ("exact curve", Style::EXACT)]);
    }
}

impl Widget for Run {
    fn adopt(&mut self, Yours(rule): &Yours) {
        rule.start(0, None);
        self.flights.push(self.p.flight(&|speed, thrust, dt| {
            let mut values = [speed, thrust, self.p.drag];
            rule.step(0, dt, &mut values);
            values[0]
        }));
    }

    fn next_frame(&self) -> Option<f64> {
        (self.shown + 1 < self.flights[1].states.len()).then(|| 1.0 / self.p.fps)
    }

    fn step(&mut self, _: Keys) {
        self.shown += 1;
    }

    fn draw(&self, scene: &mut Scene, view: Option<usize>) {
        match Shown::new(view) {
            Shown::Ships => self.draw_ships(scene),
            Shown::Graph => {
                self.draw_graph(scene, scene.room.min(384.0) - if scene.width < 320.0 { 44.0 } else { 22.0 })
            }
            Shown::All => self.draw_graph(scene, if scene.width < 500.0 { 300.0 } else { 340.0 }),
        }
    }

    fn report(&self) -> Report {
        let (Params { fps, drag, rule, thrust }, (ideal, actual)) = (self.p, self.limits());
        let step = match rule {
            DragRule::Lesson => "v += a * dt;\nv -= v * drag * dt;",
            DragRule::Physx => "v += a * dt;\nv *= max(0, 1 - drag * dt);",
            DragRule::Godot => "v *= max(0, 1 - drag * dt);\nv += a * dt;",
            DragRule::Box2d => "v /= 1 + drag * dt;\nv += a * dt;",
            DragRule::Rapier => "v += a * dt;\nv /= 1 + drag * dt;",
            DragRule::Exact if drag == 0.0 => "v += a * dt;\n// no drag to apply",
            DragRule::Exact => "top = a / drag;\nv = top + (v - top) * exp(-drag * dt);",
        };
        let warning = match drag / fps {
            _ if rule != DragRule::Lesson || thrust == 0.0 => "",
            2.0.. => "Drag × dt has reached 2: each step swings the speed wider than the last, and it blows up.",
            loss if loss > 1.0 => {
                "Drag × dt is over 1: each step takes away more speed than there is, and the ship goes backwards."
            }
            _ => "",
        };
        let outcome = match (ideal.is_finite(), actual.is_finite()) {
            (false, _) => "With no drag there is no top speed.".into(),
            (_, false) => "At this frame rate the speed never settles.".into(),
            _ => format!(
                "The top speed is ideally {} pixels a second, and {} with this rule.",
                short(ideal, 2),
                short(actual, 2)
            ),
        };
        let mut report = Report {
            readings: vec![
                Reading::new("speed", "Speed", Some(self.speed(self.shown)), 2, "px/s", Role::Velocity),
                Reading::new("ideal", "Ideal top speed", Some(ideal), 2, "px/s", Role::Exact)
                    .if_infinite("no top speed"),
                Reading::new("actual", "Actual top speed", Some(actual), 2, "px/s", Role::Velocity)
                    .if_infinite("no top speed"),
            ],
            code: format!("{step}\n// a = {}, drag = {}, dt = 1/{}", digits(thrust), digits(drag), digits(fps)),
            warning: warning.into(),
            description: format!("Speed during {} seconds of thrust, and then coasting. {outcome}", digits(BURN)),
            ..Report::default()
        };
        if let Some(speed) = self.yours(self.shown) {
            report.add_yours("Your speed", speed, 2, "px/s");
        }
        report
    }

    fn data(&self) -> Data {
        let row = |step| {
            let mut row = vec![self.time(step), self.speed(step), self.truth(self.time(step))];
            if let Some(yours) = self.yours(step) {
                row.push(yours);
            }
            row
        };
        Data::new(&["time (s)", "speed (px/s)", "exact (px/s)", "yours (px/s)"], (0..=self.shown).map(row).collect())
    }
}
