//! An integrator of the student's own, whose order is measured.

use std::f64::consts::TAU;
use std::rc::Rc;

use crate::exercises::code::*;
use crate::exercises::draw::Draw;
use crate::motion::convergence::order;
use crate::motion::{Forces, Integrator, Planet, Spring, State, xy};
use crate::number::fixed;
use crate::scene::{Axis, Rect, Role, Scene, Series, Style, Text, pt};
use crate::script::Given::{self, Function, Number};
use crate::script::{Fault, Program, Run};

const QUESTION: &str = "This step is first order: halve dt, and its error halves. Write one of second order or better, \
    whose error falls to a quarter. `accel(x, v)` gives the acceleration anywhere, and you may call it up to 12 times \
    in a step. `a` is its value as the step begins.\n\n\
    The slope is measured on a spring and on a fall towards a planet, and must be at least 1.8 on both. Then the \
    spring gets drag, where a slope of 1 will do. Can you keep 2 there as well?";

const LISTING: &str = "\
@ javascript
-v += accel(x, v) * dt;
-x += v * dt;
+// Use the rates at the middle.
+const midX = x + v * dt / 2;
+const midV = v + accel(x, v) * dt / 2;
+x += midV * dt;
+v += accel(midX, midV) * dt;
@ c csharp
-v += accel(x, v) * dt;
-x += v * dt;
+// Use the rates at the middle.
+float midX = x + v * dt / 2;
+float midV = v + accel(x, v) * dt / 2;
+x += midV * dt;
+v += accel(midX, midV) * dt;
@ gdscript
-v += accel(x, v) * delta
-x += v * delta
+# Use the rates at the middle.
+var mid_x = x + v * delta / 2.0
+var mid_v = v + accel(x, v) * delta / 2.0
+x += mid_v * delta
+v += accel(mid_x, mid_v) * delta
@ lua
-v = v + accel(x, v) * dt
-x = x + v * dt
+-- Use the rates at the middle.
+local midX = x + v * dt / 2
+local midV = v + accel(x, v) * dt / 2
+x = x + midV * dt
+v = v + accel(midX, midV) * dt
@ python
-v += accel(x, v) * dt
-x += v * dt
+# Use the rates at the middle.
+mid_x = x + v * dt / 2
+mid_v = v + accel(x, v) * dt / 2
+x += mid_v * dt
+v += accel(mid_x, mid_v) * dt
@ rust
-v += accel(x, v) * dt;
-x += v * dt;
+// Use the rates at the middle.
+let mid_x = x + v * dt / 2.0;
+let mid_v = v + accel(x, v) * dt / 2.0;
+x += mid_v * dt;
+v += accel(mid_x, mid_v) * dt;";

const GIVEN: &[Given] = &[Number("x"), Number("v"), Number("a"), Function("accel", 2)];

/// Steps in the one second that a run lasts. The slope is between the last two.
const RATES: [usize; 6] = [8, 16, 32, 64, 128, 256];
const FINEST: usize = RATES[RATES.len() - 1];
/// With no limit, Euler could buy any slope with more and more sub-steps.
const MOST_CALLS: usize = 12;
/// An error under this many px is as small as the truth's own.
const EXACT: f64 = 1e-8;

pub fn pose(_: &mut Draw) -> Task {
    Task::new(QUESTION, GIVEN, Listing::new(LISTING, &[]), SecondOrder)
}

struct SecondOrder;

struct Test {
    /// To open a sentence with, and to stand in a legend.
    setting: &'static str,
    name: &'static str,
    forces: Forces,
    start: State,
    least_slope: f64,
}

fn tests() -> [Test; 3] {
    let spring = |damping| Forces { spring: Spring { stiffness: TAU * TAU, damping }, ..Forces::default() };
    let planet = Forces { planets: vec![Planet { position: xy(-200.0, 0.0), strength: 2.4e7 }], ..Forces::default() };
    let test = |setting, name, forces, speed, least_slope| Test {
        setting,
        name,
        forces,
        start: State::new(xy(100.0, 0.0), xy(speed, 0.0)),
        least_slope,
    };
    [
        test("On the spring", "spring", spring(0.0), 0.0, 1.8),
        test("Falling towards the planet", "planet", planet, 40.0, 1.8),
        test("With drag", "drag", spring(2.0), -150.0, 0.8),
    ]
}

impl Test {
    /// Takes one step of the code, and returns how often it called `accel`.
    fn step(&self, run: &mut Run, state: &mut State, dt: f64) -> Result<usize, Fault> {
        let accel = |x, v| self.forces.total(State::new(xy(x, 0.0), xy(v, 0.0))).x;
        let (x, v, mut calls) = (state.position.x, state.velocity.x, 0);
        let mut values = [x, v, accel(x, v)];
        let mut host = |_, at: &[f64]| {
            calls += 1;
            accel(at[0], at.get(1).copied().unwrap_or(v))
        };
        run.frame_with(dt, &mut values, &mut host)?;
        *state = State::new(xy(values[0], 0.0), xy(values[1], 0.0));
        Ok(calls)
    }

    /// Whether one step is good enough for second order in `x`, and in `v`: its error must fall as dt³.
    fn sound_parts(&self, program: &Program) -> Option<[bool; 2]> {
        // From rest, the acceleration would hardly change within a step.
        let start = State::new(self.start.position, xy(-150.0, 0.0));
        let errors = |dt: f64| {
            let (mut state, truth) = (start, Integrator::Rk4.run(start, &self.forces, dt / 4.0, 4));
            self.step(&mut program.start(), &mut state, dt).ok()?;
            Some([state.position.distance(truth.position), state.velocity.distance(truth.velocity)])
        };
        let (long, short) = (errors(1.0 / FINEST as f64)?, errors(0.5 / FINEST as f64)?);
        Some([0, 1].map(|part| short[part] < EXACT || order(long[part], short[part]) > 2.5))
    }
}

/// How the code did on one test.
struct Study {
    test: Test,
    /// The true positions, at the finest of the rates.
    truth: Vec<f64>,
    /// The positions at each rate, up to any at which the code stopped.
    runs: Vec<Vec<f64>>,
    most_calls: usize,
    stop: Option<Fault>,
}

impl Study {
    fn new(test: Test, program: Option<&Program>) -> Self {
        let next = |&state: &State| Some(Integrator::Rk4.run(state, &test.forces, 0.25 / FINEST as f64, 4));
        let truth = std::iter::successors(Some(test.start), next).take(FINEST + 1).map(|state| state.position.x);
        let mut study = Self { truth: truth.collect(), test, runs: Vec::new(), most_calls: 0, stop: None };
        study.stop = program.and_then(|program| RATES.iter().try_for_each(|&rate| study.run(program, rate)).err());
        study
    }

    fn run(&mut self, program: &Program, rate: usize) -> Result<(), Fault> {
        let (mut run, mut state) = (program.start(), self.test.start);
        let mut positions = vec![state.position.x];
        for _ in 0..rate {
            let calls = self.test.step(&mut run, &mut state, 1.0 / rate as f64)?;
            self.most_calls = self.most_calls.max(calls);
            positions.push(state.position.x);
        }
        self.runs.push(positions);
        Ok(())
    }

    /// The furthest that each run strays.
    fn errors(&self) -> Vec<f64> {
        let error = |run: &Vec<f64>| {
            let truth = self.truth.iter().step_by(FINEST / (run.len() - 1));
            run.iter().zip(truth).map(|(x, truth)| (x - truth).abs()).fold(0.0, f64::max)
        };
        self.runs.iter().map(error).collect()
    }

    /// Between the two shortest steps whose errors can be measured.
    fn slope(&self) -> Option<f64> {
        let errors = self.errors();
        let pair = errors.windows(2).rfind(|pair| pair[1] > EXACT)?;
        Some(order(pair[0], pair[1])).filter(|slope| slope.is_finite())
    }

    /// A slope that is not steep enough.
    fn poor_slope(&self) -> Option<f64> {
        self.slope().filter(|&slope| slope < self.test.least_slope && self.errors().last() > Some(&EXACT))
    }

    /// What is wrong, if anything is.
    fn complaint(&self) -> Option<String> {
        let (setting, calls) = (self.test.setting, self.most_calls);
        let [.., before, last] = self.errors()[..] else { return None };
        if last > 1e4 {
            return Some(format!("{setting}, it runs away, even with {FINEST} steps a second."));
        }
        if let Some(slope) = self.poor_slope() {
            let ([before, last], slope) = (apart(before, last, "px"), fixed(slope, 1));
            return Some(format!("{setting}, halving dt takes the error from {before} to {last}: a slope of {slope}."));
        }
        (calls > MOST_CALLS).then(|| format!("It calls `accel` {calls} times in a step, and may call it {MOST_CALLS}."))
    }

    /// Why the slope is poor, in words that hold for whichever method was meant.
    fn advice(&self, program: &Program) -> Option<&'static str> {
        Some(match self.poor_slope()? {
            ..0.5 if self.test.least_slope < 1.0 => "It does not come near the truth. Does `accel` get the velocity?",
            ..0.5 => "It does not come near the truth, so the step is wrong, and not only rough.",
            _ => match self.test.sound_parts(program)? {
                [true, true] => return None,
                [true, false] => {
                    "`x` is stepped well, but `v` only to first order. It needs the acceleration at the middle of the \
                     step, or the mean of those at its two ends. Look at where each of yours is taken."
                }
                [false, true] => {
                    "`v` is stepped well, but `x` only to first order. It needs the mean velocity of the step, which is \
                     about `v + a * dt / 2` as the step begins."
                }
                _ if self.most_calls > 4 => "More sub-steps lower the line, but do not make it steeper.",
                _ => {
                    "That is first order. Both `x` and `v` need their rates at the middle of the step, or the mean of \
                     those at its two ends."
                }
            },
        })
    }
}

fn studies(program: Option<&Program>) -> Vec<Study> {
    let mut program = program;
    let study = |test| {
        let study = Study::new(test, program);
        program = program.filter(|_| study.stop.is_none());
        study
    };
    tests().into_iter().map(study).collect()
}

impl Marker for SecondOrder {
    fn mark(&self, program: &Program) -> Verdict {
        let studies = Rc::new(studies(Some(program)));
        let failed = studies.iter().position(|study| study.stop.is_some() || study.complaint().is_some());
        let stop = failed.and_then(|index| studies[index].stop.clone());
        let message = match failed {
            Some(_) if stop.is_some() => String::new(),
            Some(index) => studies[index].complaint().unwrap_or_default(),
            None => {
                let [spring, planet, drag] = [0, 1, 2].map(|index| studies[index].slope().unwrap_or(f64::INFINITY));
                let slopes = [spring, planet, drag].map(|slope| fixed(slope, 1));
                let remark =
                    if drag < 1.8 { " To keep 2 there, `accel` needs a better guess at the velocity." } else { "" };
                format!(
                    "Right: a slope of {} on the spring, {} at the planet and {} with drag.{remark}",
                    slopes[0], slopes[1], slopes[2]
                )
            }
        };
        let advice = failed.filter(|_| stop.is_none()).and_then(|index| studies[index].advice(program));
        let advice = advice.unwrap_or_default().into();
        let picture = Box::new(move || picture(studies.clone(), failed.unwrap_or(0)));
        Verdict { correct: failed.is_none(), message, advice, stop, picture: Some(picture), ..Verdict::default() }
    }

    fn preview(&self, program: Option<&Program>) -> Picture {
        picture(Rc::new(studies(program)), 0)
    }
}

/// Each second of the picture halves the step once more.
fn picture(studies: Rc<Vec<Study>>, shown: usize) -> Picture {
    let draw = move |scene: &mut Scene, time: f64| {
        let count = (time as usize + 1).min(RATES.len());
        let panels = scene.panels(2, 280.0, 240.0);
        draw_steps(scene, panels[0], &studies[shown], shown);
        draw_slopes(scene, panels[1], &studies, count);
    };
    Picture { seconds: RATES.len() as f64, draw: Box::new(draw) }
}

fn series(index: usize) -> Series {
    let series = Series::RATES[index];
    Series { style: series.role().line(2.0), ..series }
}

fn draw_steps(scene: &mut Scene, panel: Rect, study: &Study, index: usize) {
    let panel = scene.heading(panel, &format!("{}, in {} steps", study.test.setting, RATES[1]), Role::Ink);
    let range: Vec<_> = study.truth.iter().map(|x| x * 1.25).collect();
    let plot = scene.plot(panel, Axis::new("time (s)", 0.0, 1.0), Axis::covering("x (px)", &range));
    let points = |run: &[f64]| {
        let at = |(step, &x)| plot.at(step as f64 / (run.len() - 1) as f64, x);
        run.iter().enumerate().map(at).collect::<Vec<_>>()
    };
    scene.clipped(plot.area.grown(5.0), |scene| {
        if let Some(run) = study.runs.get(1) {
            scene.steps(&points(run), 12.0, series(index));
        }
        scene.line(&points(&study.truth), Style::EXACT);
    });
}

fn draw_slopes(scene: &mut Scene, panel: Rect, studies: &[Study], count: usize) {
    let panel = scene.heading(panel, "The error as the step is halved", Role::Ink);
    let errors: Vec<_> = studies.iter().map(Study::errors).collect();
    let least = errors.iter().flatten().fold(1e-3_f64, |least, &error| least.min(error)).max(EXACT);
    // The axis runs on past the shortest step, by enough to hold the lines' names.
    let spare = libm::pow(32.0, 76.0 / (panel.width() - 125.0));
    let steps = Axis::log("dt (s)", 1.0 / FINEST as f64 / spare, 1.15 / RATES[0] as f64);
    let plot = scene.plot(panel, steps, Axis::log("largest error (px)", least / 2.0, 300.0));
    let at = |rate: usize, error: f64| plot.area.clamp(plot.at(1.0 / rate as f64, error.max(EXACT)));

    // What a slope of 2 looks like, from the spring's first error.
    let first = errors[0].first().map_or(30.0, |error| error.clamp(1.1, 300.0));
    let ends = [at(RATES[0], first), at(FINEST, first / ((FINEST / RATES[0]) as f64).powi(2))];
    let mut names = vec![Text::new("slope 2", ends[1] - pt(8.0, 0.0), Role::Exact).small().right()];
    for (index, (study, errors)) in studies.iter().zip(&errors).enumerate() {
        let points: Vec<_> = RATES.iter().zip(errors).take(count).map(|(&rate, &error)| at(rate, error)).collect();
        scene.steps(&points, 12.0, series(index));
        if let Some((end, slope)) = points.get(RATES.len() - 1).zip(study.slope()) {
            let name = format!("{} {}", study.test.name, fixed(slope, 1));
            names.push(Text::new(&name, *end - pt(8.0, 0.0), series(index).role()).small().bold().right());
        }
    }
    scene.line(&ends, Style::EXACT);
    scene.line_names(names, plot.area);
}
