//! The report on a paste: reading's findings, with the numbers that running gives.

use super::analysis::{Analysis, Case, Often, Trait};
use super::engines::Clock;
use super::evidence::Evidence;
use super::findings::{Found, worst};
use super::index::sorted;
use super::model::{Action, PlaceId};
use super::report::{Kind, Path, Report, VariableReport, Verdict};
use super::rules::breaks_below;
use crate::number::short;

/// The places in [`VariableReport::paths`] of the two runs that messages compare.
const AT_30: usize = 0;
const AT_144: usize = 2;
/// Paths that the code's own constants put further apart than this share of the motion are not the same game.
const WIDEST_GAP: f64 = 0.25;

struct Variable {
    place: PlaceId,
    report: VariableReport,
    /// The line of its first step.
    line: usize,
    /// The variable that it drives, as a velocity does a position.
    drives: Option<usize>,
}

pub fn report(analysis: &Analysis, cases: &[Case], evidence: &Evidence, mut found: Vec<Found>) -> Report {
    let model = analysis.model;
    let (mut assumed, mut inputs) = (Vec::new(), Vec::new());
    for (place, value) in evidence.assumed() {
        match value {
            _ if model.name(place).is_empty() => {}
            Ok(number) => assumed.push((model.name(place), number)),
            Err(kind) => inputs.push((model.name(place), kind)),
        }
    }
    let mut variables = variables(analysis, cases, evidence);
    let index = |place| evidence.watched.binary_search(&place).ok();
    let assumes = assumed.iter().any(|(_, value)| *value != 0.0);
    for each in &mut found {
        let (verdict, own) = (each.finding.kind.verdict(), each.fault.and_then(|fault| index(fault.step?.place)));
        let shown = own.map(|own| variables[own].drives.filter(|&it| differs(&variables[it].report)).unwrap_or(own));
        for &variable in own.iter().chain(&shown) {
            variables[variable].report.verdict = variables[variable].report.verdict.max(verdict);
        }
        if let Some(shown) =
            shown.map(|it| &variables[it].report).filter(|it| verdict == Verdict::Dependent && differs(it))
        {
            each.finding.message += &format!(" {}", comparison(shown, analysis.project.options.seconds, assumes));
        }
    }
    if worst(found.iter().map(|it| &it.finding)) == Verdict::Independent {
        found.extend(of_runs(analysis, &mut variables, assumes || !inputs.is_empty()));
    }
    let findings = sorted(found.into_iter().map(|it| it.finding).collect(), &|it| [it.line, 0, 0]);
    let variables: Vec<_> = variables.into_iter().map(|it| it.report).collect();
    Report {
        verdict: variables.iter().map(|it| it.verdict).fold(worst(findings.iter()), Verdict::max),
        language: analysis.project.scripts[0].language,
        breaks_below: cases.iter().filter_map(|case| breaks_below(analysis, case)).reduce(f64::max),
        ignored: ignored(analysis, &findings.iter().map(|it| it.line).collect::<Vec<_>>()),
        variables,
        findings,
        fix: None,
        assumed,
        inputs,
    }
}

fn variables(analysis: &Analysis, cases: &[Case], evidence: &Evidence) -> Vec<Variable> {
    let (model, mut variables) = (analysis.model, Vec::new());
    for (((&place, paths), means), is_exact) in
        evidence.watched.iter().zip(evidence.all_paths()).zip(evidence.means()).zip(evidence.are_exact())
    {
        let verdict = if is_exact { Verdict::Independent } else { Verdict::Converges };
        variables.push(Variable {
            place,
            report: VariableReport { name: model.name(place), verdict, paths, means },
            line: 0,
            drives: None,
        });
    }
    let mut is_integrated = vec![false; variables.len()];
    for case in cases {
        let Ok(own) = evidence.watched.binary_search(&case.step.place) else { continue };
        if case.is_each_frame()
            && case.effect.has_dt()
            && !case.size.has(Trait::Random)
            && !case.size.has(Trait::Trusted)
            && !analysis.project.is_silenced(0, model.site(case.step.term).line)
        {
            (is_integrated[own], variables[own].line) = (true, model.site(case.step.term).line);
        }
        for source in analysis
            .history
            .places_in(model, case.step.size())
            .into_iter()
            .filter(|&it| it != case.step.place && case.step.adds())
        {
            if let Ok(source) = evidence.watched.binary_search(&source) {
                variables[source].drives.get_or_insert(own);
            }
        }
    }
    // Only a step with dt has an error of integration.
    for (variable, _) in variables.iter_mut().zip(is_integrated).filter(|(_, is_integrated)| !is_integrated) {
        variable.report.verdict = Verdict::Independent;
    }
    variables
}

fn differs(variable: &VariableReport) -> bool {
    let (slow, fast) = (variable.last(AT_30), variable.last(AT_144));
    (slow - fast).abs() > 0.005 * slow.abs().max(fast.abs())
}

/// To three figures.
fn figure(value: f64) -> String {
    short(
        value,
        if value.abs() >= 100.0 {
            0
        } else if value.abs() >= 10.0 {
            1
        } else if value.abs() >= 1.0 {
            2
        } else {
            3
        },
    )
}

fn comparison(variable: &VariableReport, seconds: f64, assumes: bool) -> String {
    let opening = if assumes { "With the assumed values, after" } else { "After" };
    let (name, slow, fast) = (&variable.name, figure(variable.last(AT_30)), figure(variable.last(AT_144)));
    format!("{opening} {} s, {name} is {slow} at 30 fps and {fast} at 144.", short(seconds, 2))
}

/// How far apart two paths get at instants when both end a frame, as a share of the whole motion.
fn gap(slow: &Path, fast: &Path) -> f64 {
    let (least, most) = slow
        .iter()
        .chain(fast)
        .fold((f64::MAX, f64::MIN), |(least, most), point| (least.min(point.1), most.max(point.1)));
    // Five frames at 30 fps are 24 at 144.
    let pairs = slow.iter().step_by(5).zip(fast.iter().step_by(24)).filter(|(a, b)| (a.0 - b.0).abs() < 1e-6);
    pairs.map(|(a, b)| (a.1 - b.1).abs() / (most - least)).fold(0.0, f64::max)
}

/// What only running can show about code that reading finds sound.
fn of_runs(analysis: &Analysis, variables: &mut [Variable], assumes: bool) -> Option<Found> {
    let seconds = analysis.project.options.seconds;
    let is_plain = |variable: &Variable| {
        let steps = || analysis.history.steps_of(variable.place);
        !assumes
            && analysis.history.records[variable.place].resets.is_empty()
            && steps().all(|step| analysis.often[analysis.guard_of(step.term)] == Often::Always)
    };
    let are_plain = variables.iter().all(is_plain);
    if let Some(lost) = variables.iter_mut().find(|it| are_plain && it.report.last(1).is_nan()) {
        lost.report.verdict = Verdict::Unknown;
        return Some(Found::new(Kind::NotANumber, 0, lost.line.max(1), &format!("This is {}. ", lost.report.name)));
    }
    let gap = |variable: &Variable| gap(&variable.report.paths[AT_30], &variable.report.paths[AT_144]);
    let inexact = variables.iter_mut().filter(|it| it.report.verdict == Verdict::Converges);
    let (size, widest) =
        inexact.map(|it| (gap(it), it)).reduce(|one, other| if other.0 > one.0 { other } else { one })?;
    let mut found = Found::new(Kind::IntegrationError, 0, widest.line, "");
    if size > WIDEST_GAP && are_plain {
        (widest.report.verdict, found.finding.kind) = (Verdict::Dependent, Kind::Diverges);
        found.finding.message =
            "The steps are too long for so fast a motion. Take several short ones in each frame, or a fixed one."
                .into();
    }
    let percent = if size < 0.001 { "under 0.1".into() } else { short(100.0 * size, 1) };
    found.finding.message += &format!(
        " 30 and 144 fps are {percent}% of the motion apart. {}",
        comparison(&widest.report, seconds, assumes)
    );
    Some(found)
}

/// The lines of calls that run in every frame and were taken to have no bearing on motion.
fn ignored(analysis: &Analysis, blamed: &[usize]) -> Vec<usize> {
    let model = analysis.model;
    let is_skipped = |action: &Action| matches!(action, Action::Calls { .. } | Action::Unreadable);
    let sites = model.actions.iter().filter(|(action, _)| is_skipped(action)).map(|&(_, site)| &model.sites[site]);
    let lines: Vec<usize> = sites
        .filter(|site| model.clock(site.guard) != Clock::Setup && blamed.binary_search(&site.line).is_err())
        .map(|site| site.line)
        .collect();
    let mut lines = sorted(lines, &|&line| [line, 0, 0]);
    lines.dedup();
    lines
}
