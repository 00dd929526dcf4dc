//! Halve the step again and again. On a log-log plot each integrator's error falls along a line whose slope is its order.

use std::f64::consts::TAU;

use super::frame::*;
use crate::motion::convergence::{largest_error, largest_error_of, order};
use crate::motion::{Choice, Integrator, Spring, State, Vector, xy};

pub const SPEC: Spec = Spec {
    tag: "dt-convergence",
    title: "How fast the error shrinks",
    summary: "The largest error of five integrators on a spring, against the step and against the cost.",
    params: PARAMS,
    views: VIEWS,
    start: |values| Box::new(Study::new(Params::new(values))),
    endless: None,
    pace: 1.0,
    actions: &[],
};

params! {
    fps: f64 = Param { min: 20.0, ..Param::fps(60.0) }.help("The rate that is marked, and given in the table."),
    seconds: f64 = Param::duration(1.0, 1.0, 5.0, 0.25)
        .help("How long the spring runs. One swing there and back takes a second."),
}

views! {
    Steps = ViewSpec::new("steps", "The error against the step", &["fps"]),
    Cost = ViewSpec::new("cost", "The error against the work done", &["fps"]),
}

/// A spring with a period of one second, let go from 100 px.
const SPRING: Spring = Spring { stiffness: TAU * TAU, damping: 0.0 };
const START: State = State::new(xy(100.0, 0.0), Vector::ZERO);
/// Steps a second, in the order that they are tried.
const RATES: [f64; 8] = [8.0, 16.0, 32.0, 64.0, 128.0, 256.0, 512.0, 1024.0];

/// The errors of one of `RIVALS`.
struct Line {
    /// How many times a step works out the force.
    evaluations: f64,
    /// At each of `RATES`.
    errors: [f64; RATES.len()],
    /// At `fps` steps a second, and at `fps` force evaluations a second.
    marked: [f64; 2],
}

impl Line {
    /// `error` gives the largest error at so many steps a second.
    fn new(fps: f64, evaluations: f64, error: &dyn Fn(f64) -> f64) -> Self {
        // A step that costs more than a whole second's evaluations is never taken, and would seem to have no error.
        let by_cost = if evaluations <= fps { error(fps / evaluations) } else { f64::INFINITY };
        Self { evaluations, errors: RATES.map(error), marked: [error(fps), by_cost] }
    }
}

struct Study {
    p: Params,
    lines: Vec<Line>,
    /// The latest of `RATES` on show.
    shown: usize,
}

/// Three significant digits, however small the error.
fn digits(error: f64) -> String {
    fixed(error, (2.0 - libm::log10(error).floor()).min(12.0) as usize)
}

impl Study {
    fn new(p: Params) -> Self {
        let line = |&integrator: &Integrator| {
            Line::new(p.fps, integrator.evaluations(), &|fps| largest_error(integrator, START, SPRING, fps, p.seconds))
        };
        Self { p, lines: Integrator::ALL.iter().map(line).collect(), shown: 0 }
    }

    /// The slope between the two shortest steps so far.
    fn slope(&self, line: &Line) -> Option<f64> {
        (self.shown > 0).then(|| order(line.errors[self.shown - 1], line.errors[self.shown]))
    }

    fn draw_plot(&self, scene: &mut Scene, panel: Rect, by_cost: bool) {
        // The lines span 2.2 powers of ten. The axis runs on past them, by enough to hold their names.
        let spare = |pixels: f64| libm::pow(10.0, 2.2 * pixels / (panel.width() - 45.0 - pixels));
        let (title, x, mark) = if by_cost {
            ("By cost", Axis::log("force evaluations a second", 6.0, 1024.0 * spare(90.0)), self.p.fps)
        } else {
            ("By step, with slopes", Axis::log("dt (s)", 1.0 / 1024.0 / spare(110.0), 0.15), 1.0 / self.p.fps)
        };
        let worst = self.lines[Integrator::Explicit as usize].errors[0];
        let panel = scene.heading(panel, title, Role::Ink);
        let plot = scene.plot(panel, x, Axis::log("largest error (px)", 1e-9, worst * 5.0));

        // The mark waits until the lines have passed it, so that it never crosses their names.
        if RATES[self.shown] >= self.p.fps {
            let [foot, head] = plot.upright(mark);
            scene.line(&[foot, head], Role::Time.line(1.0));
            let rate = quantity(self.p.fps, 2, if by_cost { "a second" } else { "fps" });
            scene.label(Text::new(&rate, foot + pt(5.0, -10.0), Role::Time).small());
        }

        let mut names = Vec::new();
        for (line, &Rival { label, series, .. }) in self.lines.iter().zip(&RIVALS) {
            let mut points = Vec::new();
            for (&rate, &error) in RATES.iter().zip(&line.errors) {
                let spent = if by_cost { rate * line.evaluations } else { rate };
                if spent <= RATES[self.shown] {
                    // The reader's rule may be far worse than any other, or exact.
                    points.push(plot.area.clamp(plot.at(if by_cost { spent } else { 1.0 / rate }, error)));
                }
            }
            let Some(&end) = points.last() else { continue };
            scene.steps(&points, 12.0, series);
            let mut name = String::from(label);
            if let Some(slope) = self.slope(line).filter(|_| !by_cost && scene.shows_results) {
                name = format!("{name} {}", fixed(slope, 1));
            }
            let text = |side: f64| Text::new(&name, end + pt(side, 0.0), series.role()).small();
            names.push(if by_cost { text(9.0) } else { text(-9.0).right() });
        }
        scene.line_names(names, plot.area);

        // One method of each order has its error written at the mark, under its line.
        for integrator in [Integrator::SemiImplicit, Integrator::Verlet, Integrator::Rk4] {
            if RATES[self.shown] >= self.p.fps {
                let error = self.lines[integrator as usize].marked[usize::from(by_cost)];
                let (at, role) = (plot.at(mark, error), Series::of(integrator).role());
                let side = if by_cost { -8.0 } else { 8.0 };
                scene.circle(at, 5.0, role.line(1.5));
                scene.result(Text::new(&(digits(error) + " px"), at + pt(side, 8.0), role).bold().towards(side));
            }
        }
    }
}

impl Widget for Study {
    fn adopt(&mut self, yours: &Yours) {
        let swing = |fps| yours.swing(START.position.x, SPRING, fps, self.p.seconds);
        let error = |fps| largest_error_of(&swing(fps).0.states, SPRING, fps);
        self.lines.push(Line::new(self.p.fps, swing(self.p.fps).1, &error));
    }

    /// A frame here is one more halving of the step.
    fn next_frame(&self) -> Option<f64> {
        (self.shown + 1 < RATES.len()).then_some(0.5)
    }

    fn step(&mut self, _: Keys) {
        self.shown += 1;
    }

    fn draw(&self, scene: &mut Scene, view: Option<usize>) {
        let shown = Shown::new(view);
        if shown == Shown::All {
            let panels = scene.panels(2, 300.0, if scene.width < 624.0 { 275.0 } else { 400.0 });
            self.draw_plot(scene, panels[0], false);
            self.draw_plot(scene, panels[1], true);
        } else {
            let panel = scene.row(scene.room);
            self.draw_plot(scene, panel, shown == Shown::Cost);
        }
    }

    fn report(&self) -> Report {
        let mut report = Report {
            code: "// after every step of a run\nerror = max(error, abs(x - exact));\n\
                   // after a run with half the dt\nslope = log2(previous / error);"
                .into(),
            description: "The largest error on a spring, against dt, on logarithmic axes.".into(),
            ..Report::default()
        };
        let mut rows = Vec::new();
        for (line, rival) in self.lines.iter().zip(&RIVALS) {
            let slope = Reading::new(rival.key, &rival.whose("slope"), self.slope(line), 2, "", rival.series.role());
            if slope.value.is_some() {
                report.description += &format!(" {}: {}.", slope.label, slope.text);
            }
            report.readings.push(slope);
            rows.push(vec![rival.label.into(), digits(line.marked[0]), digits(line.marked[1])]);
        }
        report.tables.push(Table {
            title: format!(
                "Largest error (px) with {0} steps a second, and with {0} evaluations",
                short(self.p.fps, 2)
            ),
            columns: vec![("integrator", Role::Ink), ("by steps", Role::Time), ("by evaluations", Role::Time)],
            rows,
        });
        report
    }

    fn data(&self) -> Data {
        let row = |rate: usize| {
            let mut row: Vec<_> = self.lines.iter().map(|line| line.errors[rate]).collect();
            row.insert(0, 1.0 / RATES[rate]);
            row
        };
        let columns =
            ["dt (s)", "explicit (px)", "semi-implicit (px)", "implicit (px)", "Verlet (px)", "RK4 (px)", "yours (px)"];
        Data::new(&columns, (0..self.shown + 1).map(row).collect())
    }
}
