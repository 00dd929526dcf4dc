//! One spring under five integrators. Explicit Euler gains energy, implicit loses it, and semi-implicit only wobbles.

mod weights;

use std::f64::consts::TAU;

use super::frame::*;
use crate::motion::{Choice, Forces, Integrator, Spring, State, Vector, exact, xy};

pub const SPEC: Spec = Spec {
    tag: "dt-spring",
    title: "A spring under each integrator",
    summary: "Position, phase plot and energy of the same spring under five integrators.",
    params: PARAMS,
    views: VIEWS,
    start: |values| Box::new(Swing::new(Params::new(values))),
    endless: None,
    pace: 0.75,
    actions: &[Action { name: "release", label: "Let go", restarts: true }],
};

params! {
    fps: f64 = Param::low_fps(60.0),
    stiffness: f64 = Param::stops("Stiffness", 36.0, &[4.0, 9.0, 16.0, 25.0, 36.0, 64.0, 100.0, 144.0, 225.0, 400.0])
        .unit("/s²").role(Role::Acceleration).help("The acceleration for each pixel of stretch, which is ω²."),
    damping: f64 = Param::number("Damping", 0.0, 0.0, 4.0, 0.1)
        .unit("/s").role(Role::Velocity).more().help("The deceleration for each px/s of speed."),
    seconds: f64 = Param::duration(3.0, 1.0, 10.0, 1.0).more().help("How long the spring runs."),
}

views! {
    Weights = ViewSpec::new("weights", "Three weights, one for each Euler method", &["fps"]),
    Phase = ViewSpec::new("phase", "Velocity against position", &["fps", "stiffness"]).without_actions(),
    Accuracy = ViewSpec::new("accuracy", "Euler, Verlet and RK4 against the true swing", &["fps"]),
}

/// Places in `RIVALS`. The reader's rule is the last of each.
const EULERS: [usize; 4] = [0, 1, 2, YOURS];
const ORDERS: [usize; 4] = [1, 3, 4, YOURS];
const YOURS: usize = 5;
/// On a narrower picture the reader's rule takes the place of the third of those.
const FITS_FOUR: f64 = 420.0;

const START: State = State::new(xy(100.0, 0.0), Vector::ZERO);
/// The furthest position that the small plots show.
const REACH: f64 = 260.0;
/// An energy of this many times the start's has blown up.
const BLOWN: f64 = 100.0;

struct Swing {
    p: Params,
    spring: Spring,
    /// One run for each of `RIVALS` that there is, and the true spring at the same moments.
    runs: Vec<Trace<State>>,
    truth: Trace<State>,
    /// The true spring again, finely enough to draw as a curve.
    curve: Trace<State>,
    shown: usize,
}

impl Swing {
    fn new(p: Params) -> Self {
        let spring = Spring { stiffness: p.stiffness, damping: p.damping };
        let forces = Forces { spring, ..Forces::default() };
        let run = |integrator: &Integrator| {
            Trace::record(p.fps, p.seconds, START, &mut |state, dt| integrator.step(state, &forces, dt))
        };
        let truth = |fps| Trace::record(fps, p.seconds, START, &mut |state, dt| exact::spring(state, spring, 1.0, dt));
        let (runs, curve) = (Integrator::ALL.iter().map(run).collect(), truth((5.0 * p.stiffness.sqrt()).ceil()));
        Self { p, spring, runs, truth: truth(p.fps), curve, shown: 0 }
    }

    /// The energy after `step`, as a multiple of that at the start.
    fn energy(&self, run: &Trace<State>, step: usize) -> f64 {
        self.spring.energy(run.states[step]) / self.spring.energy(START)
    }

    /// Those of `rivals` that there are runs for, and room for if it is `wide`.
    fn chosen(&self, mut rivals: [usize; 4], wide: bool) -> Vec<usize> {
        let has_yours = self.runs.len() > YOURS;
        if has_yours && !wide {
            rivals[2] = YOURS;
        }
        rivals[..3 + usize::from(has_yours && wide)].to_vec()
    }

    /// A phase plot and perhaps, under it, position against time. The one with no rival names the axes for all.
    fn draw_card(&self, scene: &mut Scene, card: Rect, rival: Option<usize>, has_strip: bool) {
        let (label, role, run) = match rival {
            Some(rival) => (RIVALS[rival].label, RIVALS[rival].series.role(), &self.runs[rival]),
            None => ("Exact", Role::Exact, &self.truth),
        };
        let room = scene.heading(card, label, role);
        let square = Rect { bottom: (room.top + room.height() * if has_strip { 0.64 } else { 1.0 }).round(), ..room };
        let strip = Rect { top: square.bottom + 4.0, ..room };
        let plot = Plot { area: strip, x: Axis::new("", 0.0, self.p.seconds), y: Axis::new("", -REACH, REACH) };
        // Velocity is drawn over ω, which makes the true path a circle.
        let (omega, scale) = (self.p.stiffness.sqrt(), square.height().min(square.width()) / 2.0 / REACH);
        let place = |run: &Trace<State>, step: usize, area: Rect| {
            let State { position, velocity } = run.states[step];
            let phase = square.center() + pt(position.x, -velocity.x / omega) * scale;
            if area == square { phase } else { plot.at(run.time(step), position.x) }
        };
        // Dashes that went round the same circle twice would fill each other in.
        let lap = if self.p.damping == 0.0 { TAU / omega + 1.0 / self.curve.fps } else { self.p.seconds };

        let parts = [(square, lap, "x", "v"), (strip, self.p.seconds, "time", "x")];
        for &(area, seconds, across, up) in &parts[..1 + usize::from(has_strip)] {
            let path = |run: &Trace<State>, count| (0..count).map(|step| place(run, step, area)).collect::<Vec<_>>();
            let origin = if area == square { area.center() } else { plot.at(0.0, 0.0) };
            let (right, top) = (origin.with_x(area.right), origin.with_y(area.top));
            scene.rect(area, Role::Panel.fill());
            scene.backdrop = Role::Panel;
            scene.segments(
                &[[origin.with_x(area.left), right], [origin.with_y(area.bottom), top]],
                Role::Grid.line(1.0),
            );
            scene.clipped(area, |scene| {
                let truth = path(&self.curve, self.curve.until(seconds).len());
                scene.line(&truth, Style { width: 1.0, ..Style::EXACT });
                if rival.is_some() {
                    scene.line(&path(run, self.shown + 1), role.line(1.5));
                } else {
                    let drop = if area == square { 8.0 } else { area.height() };
                    scene.label(Text::new(across, right + pt(0.0, drop), Role::Muted).small().right());
                    scene.label(
                        Text::new(up, top + pt(if area == square { 4.0 } else { 14.0 }, 0.0), Role::Muted).small(),
                    );
                }
                scene.circle(place(run, self.shown, area), 3.0, role.fill());
            });
        }
    }

    /// The exact card and then those of `rivals`, `across` to a row.
    fn draw_cards(&self, scene: &mut Scene, rivals: &[usize], across: usize, height: f64) {
        let pitch = (scene.width + 8.0) / across as f64;
        for card in 0..rivals.len() + 1 {
            if card % across == 0 {
                scene.row(height + 8.0);
            }
            let area =
                Rect::new(((card % across) as f64 * pitch).round(), scene.height - height - 8.0, pitch - 8.0, height);
            self.draw_card(scene, area, card.checked_sub(1).map(|index| rivals[index]), rivals.len() > 4);
        }
    }

    /// The energy of every run or, close up, how far from the truth it is in those that stay near.
    fn draw_energy(&self, scene: &mut Scene, panel: Rect, close_up: bool) {
        let value = |run: &Trace<State>, step: usize| {
            let energy = self.energy(run, step);
            if close_up { 100.0 * (energy / self.energy(&self.truth, step) - 1.0) } else { energy }
        };
        let (last, mut most) = (self.truth.states.len() - 1, 1.0_f64);
        let widest = if close_up { Integrator::SemiImplicit } else { Integrator::Explicit };
        for step in 0..=last {
            most = most.max(value(&self.runs[widest as usize], step).abs());
        }
        let y = if close_up {
            Axis::new("close up: energy error (%)", -(most * 1.2).min(100.0), (most * 1.2).min(700.0))
        } else {
            Axis::new("energy (start = 1)", 0.0, (most * 1.05).min(8.0))
        };
        let plot =
            scene.plot(Rect { right: panel.right - 78.0, ..panel }, Axis::new("time (s)", 0.0, self.p.seconds), y);
        let path = |run: &Trace<State>, last: usize| {
            (0..=last).map(|step| plot.at(run.time(step), value(run, step))).collect::<Vec<_>>()
        };

        let mut names = Vec::new();
        scene.clipped(plot.area.grown(2.0), |scene| {
            scene.line(&path(&self.truth, last), Style::EXACT);
            for (run, &Rival { label, series, .. }) in self.runs.iter().zip(&RIVALS) {
                if !(close_up && matches!(series.role(), Role::Explicit | Role::Implicit)) {
                    let end = plot.at(self.p.seconds, value(run, last));
                    scene.steps(&path(run, self.shown), plot.area.width() / last as f64, series);
                    names.push(Text::new(label, end + pt(9.0, 0.0), series.role()).small());
                }
            }
        });
        scene.line_names(names, plot.area);
    }

    fn warning(&self) -> &'static str {
        let blown = |integrator| self.energy(&self.runs[integrator as usize], self.shown) > BLOWN;
        match (self.spring.is_stable(1.0 / self.p.fps), blown(Integrator::Rk4)) {
            (false, true) => "The step is far too long for this spring: all but implicit Euler blow up.",
            (false, _) if self.p.damping == 0.0 => "ω × dt has reached 2, so semi-implicit Euler blows up too.",
            (false, _) => "With damping the limit on ω × dt is under 2, and semi-implicit Euler blows up too.",
            _ if blown(Integrator::Explicit) => "Explicit Euler has blown up: its energy has grown over a hundredfold.",
            _ => "",
        }
    }
}

impl Widget for Swing {
    fn adopt(&mut self, yours: &Yours) {
        self.runs.push(yours.swing(START.position.x, self.spring, self.p.fps, self.p.seconds).0);
    }

    fn next_frame(&self) -> Option<f64> {
        (self.shown + 1 < self.truth.states.len()).then(|| 1.0 / self.p.fps)
    }

    fn step(&mut self, _: Keys) {
        self.shown += 1;
    }

    fn draw(&self, scene: &mut Scene, view: Option<usize>) {
        let (wide, count) = (scene.width >= 600.0, self.runs.len());
        let eulers = self.chosen(EULERS, wide);
        match Shown::new(view) {
            Shown::Weights => self.draw_weights(scene, EULERS, false),
            Shown::Accuracy => self.draw_weights(scene, ORDERS, true),
            Shown::Phase if wide => self.draw_cards(scene, &eulers, eulers.len() + 1, 220.0),
            Shown::Phase => self.draw_cards(scene, &eulers, 2, (scene.room / 2.0 - 8.0).min(190.0).floor()),
            Shown::All => {
                let (across, height) = if wide { (count + 1, 226.0) } else { (3, 146.0) };
                let across = if across > 6 && scene.width < 680.0 { 4 } else { across };
                self.draw_cards(scene, &[0, 1, 2, 3, 4, YOURS][..count], across, height);
                let panels = scene.panels(2, 288.0, if wide { 250.0 } else { 146.0 });
                self.draw_energy(scene, panels[0], false);
                self.draw_energy(scene, panels[1], true);
            }
        }
    }

    fn report(&self) -> Report {
        let Params { fps, stiffness, damping, .. } = self.p;
        let mut readings = vec![Reading::new("omegaDt", "ω × dt", Some(stiffness.sqrt() / fps), 2, "", Role::Time)];
        let mut description =
            String::from("A spring under five integrators, with energy as a multiple of the start’s.");
        for (run, rival) in self.runs.iter().zip(&RIVALS) {
            let energy = self.energy(run, self.shown);
            let mut reading =
                Reading::new(rival.key, &rival.whose("energy"), Some(energy), 3, "×", rival.series.role());
            if energy > BLOWN {
                reading.text = "over 100 ×".into();
            }
            description += &format!(" {}: {}.", reading.label, reading.text);
            readings.push(reading);
        }
        let k = short(stiffness, 3);
        let friction = if damping == 0.0 { String::new() } else { format!(" - {} * v", short(damping, 3)) };
        Report {
            readings,
            code: format!("a = -{k} * x{friction};\nenergy = (v * v + {k} * x * x) / 2;"),
            warning: self.warning().into(),
            description,
            ..Report::default()
        }
    }

    fn data(&self) -> Data {
        let mut data = Data::new(&["time (s)"], (0..self.shown + 1).map(|step| vec![self.truth.time(step)]).collect());
        for index in 0..self.runs.len() + 1 {
            let (name, run) = match index {
                ..YOURS => (Integrator::NAMES[index].0, &self.runs[index]),
                YOURS => ("exact", &self.truth),
                _ => ("yours", &self.runs[YOURS]),
            };
            for what in ["x (px)", "v (px/s)", "energy (start = 1)"] {
                data.columns.push(format!("{name} {what}"));
            }
            for (step, row) in data.rows.iter_mut().enumerate() {
                row.extend_from_slice(&[
                    run.states[step].position.x,
                    run.states[step].velocity.x,
                    self.energy(run, step),
                ]);
            }
        }
        data
    }
}
