//! Marks code on one scenario after another, and stops at the first that it fails.

use std::cell::LazyCell;
use std::rc::Rc;

use super::listing::Listing;
use super::marker::{Marker, Picture, Verdict};
use super::picture::Showing;
use super::scenario::{Miss, Scenario, Subject};
use super::trace::{Pace, Trace};
use crate::script::{Given, Language, Program};

/// How long code is watched for, to find whether it takes fixed steps.
const PROBE_SECONDS: f64 = 0.35;
/// Code behaves as a usual mistake does if they differ by less than this share of its miss.
const LIKENESS: f64 = 0.08;

type Trial<'a> = (&'a Scenario, Pace);

#[derive(Clone)]
pub struct Trials {
    subject: Rc<dyn Subject>,
    given: &'static [Given<'static>],
    listing: Listing,
}

impl Trials {
    pub fn new(subject: impl Subject + 'static, given: &'static [Given<'static>], listing: Listing) -> Self {
        Self { subject: Rc::new(subject), given, listing }
    }

    fn own(&self, code: &str) -> Option<Program> {
        Program::new(&self.listing.fill(code), Language::JavaScript, self.given).ok()
    }

    fn passes(&self, program: &Program, scenario: &Scenario, pace: Pace) -> bool {
        let trace = scenario.run(program, pace);
        trace.stop.is_none() && self.subject.judge(&trace, 0.0).is_ok()
    }

    /// What to say if the code behaves as one of the usual mistakes does: alike where it failed, alike at another pace,
    /// and wrong in none of the runs that it has `passed`. Of several such, it is the nearest over all the scenarios.
    fn hint(
        &self,
        program: &Program,
        passed: &[Trial],
        scenario: &Scenario,
        trace: &Trace,
        miss: &Miss,
    ) -> Option<String> {
        let quantities = [miss.quantity, self.subject.plotted()];
        let distance = |scenario: &Scenario, ours: &Trace, mistake: &Program| {
            let theirs = scenario.run(mistake, ours.pace);
            let pairs = ours.frames.iter().zip(&theirs.frames);
            let gaps = pairs.flat_map(|(a, b)| quantities.map(|it| ((it.read)(&a.after) - (it.read)(&b.after)).abs()));
            if theirs.frames.len() == ours.frames.len() { gaps.fold(0.0, f64::max) } else { f64::INFINITY }
        };
        let second =
            LazyCell::new(|| scenario.run(program, Pace::Fps(if trace.pace.longest() > 0.02 { 75.0 } else { 40.0 })));
        let near = LIKENESS * (miss.value - miss.wanted).abs();
        let is_alike = |mistake: &Program| {
            distance(scenario, trace, mistake) < near
                && distance(scenario, &second, mistake) < near
                && passed.iter().all(|&(scenario, pace)| self.passes(mistake, scenario, pace))
        };
        let mistakes = self.subject.mistakes().iter().filter_map(|&(code, advice)| Some((self.own(code)?, advice)));
        let mut alike: Vec<_> = mistakes.filter(|(mistake, _)| is_alike(mistake)).collect();
        if alike.len() > 1 {
            let scenarios = self.subject.scenarios();
            let runs = scenarios.iter().map(|it| (it, it.run(program, trace.pace)));
            let runs: Vec<_> = runs.filter(|(_, ours)| ours.stop.is_none()).collect();
            let overall = |mistake| runs.iter().map(|(it, ours)| distance(it, ours, mistake)).sum::<f64>();
            let nearest = (0..alike.len()).min_by(|&a, &b| overall(&alike[a].0).total_cmp(&overall(&alike[b].0)))?;
            alike.swap(0, nearest);
        }
        alike.first().map(|(_, advice)| self.listing.fill(advice))
    }

    /// Where to look when it is no usual mistake, from the nearest run that is right.
    fn direction(&self, program: &Program, scenario: &Scenario, pace: Pace, miss: &Miss) -> &'static str {
        // A constant that is a little off also passes in longer frames, which have more room for error, but is no nearer.
        let usual = scenario.run(program, Pace::Fps(60.0));
        let error = (miss.quantity.read)(&usual.at(miss.time).after) - miss.wanted;
        if error.abs() < (miss.value - miss.wanted).abs() / 4.0 && self.passes(program, scenario, usual.pace) {
            "It passes at 60 fps, so look for what depends on the length of a frame."
        } else if !scenario.setting.is_empty() && self.passes(program, &self.subject.scenarios()[0], pace) {
            "It passes from the first start that was tried, so look at what is different in this one."
        } else {
            ""
        }
    }

    /// `failed` is a run that has been made already.
    fn picture(
        &self,
        program: Option<&Program>,
        scenario: &Scenario,
        failed: Option<(&Trace, Option<&Miss>)>,
    ) -> Picture {
        let mut traces: Vec<Trace> = failed.iter().map(|failed| failed.0.clone()).collect();
        for &pace in scenario.paces {
            if !traces.iter().any(|trace| trace.pace == pace || trace.stop.is_some()) {
                traces.extend(program.map(|program| scenario.run(program, pace)));
            }
        }
        traces.sort_by_key(|trace| scenario.paces.iter().position(|&pace| pace == trace.pace));
        let solution = self.own(&self.listing.solution(Language::JavaScript)).expect("the solution is valid");
        Showing {
            subject: self.subject.clone(),
            scenario: scenario.clone(),
            target: scenario.run(&solution, Pace::FINE),
            traces,
            miss: failed.and_then(|(trace, miss)| Some((trace.pace, miss?.clone()))),
        }
        .into_picture()
    }

    fn failure(
        &self,
        program: &Program,
        passed: &[Trial],
        scenario: Scenario,
        trace: Trace,
        miss: Option<Miss>,
    ) -> Verdict {
        let advice = miss.as_ref().map_or(String::new(), |miss| {
            let hint = self.hint(program, passed, &scenario, &trace, miss);
            hint.unwrap_or_else(|| self.direction(program, &scenario, trace.pace, miss).into())
        });
        let message = match &miss {
            Some(miss) => format!("{}, {}", trace.pace.after(&scenario.setting), miss.words),
            None if scenario.setting.is_empty() => String::new(),
            None => format!("{}, the code stops.", scenario.setting),
        };
        let (stop, trials, program) = (trace.stop.clone(), self.clone(), program.clone());
        let picture = move || trials.picture(Some(&program), &scenario, Some((&trace, miss.as_ref())));
        Verdict { message, advice, stop, picture: Some(Box::new(picture)), ..Verdict::default() }
    }
}

impl Marker for Trials {
    fn mark(&self, program: &Program) -> Verdict {
        let scenarios = self.subject.scenarios();
        let probe = Scenario { seconds: PROBE_SECONDS, ..scenarios[0].clone() };
        // Few answers take fixed steps, so that is looked into only once a run seems to be wrong.
        let mut lag = None;
        let mut passed = Vec::new();
        for scenario in &scenarios {
            for &pace in scenario.paces {
                let trace = scenario.run(program, pace);
                if trace.stop.is_some() {
                    return self.failure(program, &passed, scenario.clone(), trace, None);
                }
                let mut judged = self.subject.judge(&trace, lag.unwrap_or(0.0));
                if judged.is_err() && lag.is_none() {
                    let step = probe.run(program, Pace::FINE).longest_step();
                    judged = self.subject.judge(&trace, *lag.insert(step));
                }
                if let Err(miss) = judged {
                    return self.failure(program, &passed, scenario.clone(), trace, Some(miss));
                }
                passed.push((scenario, pace));
            }
        }
        let message = "Right, at every frame rate and from every start that was tried.".into();
        Verdict { correct: true, message, ..Verdict::default() }
    }

    fn preview(&self, program: Option<&Program>) -> Picture {
        self.picture(program, &self.subject.scenarios()[0], None)
    }
}
