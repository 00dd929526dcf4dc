//! The reader's rule, as closures. `tests/rules.rs` has it as code.

use std::cell::RefCell;
use std::rc::Rc;

use dtlab::scene::{Form, Role};
use dtlab::widgets::{Key, Player, REGISTRY, Rule, TAKE_CODE};

use crate::registry::{extremes, illegible};
use crate::{assert_reads, figure, finished, shows};

type Step = fn(f64, &mut [f64]);

fn ruled(tag: &str, attributes: &str, step: Step) -> Player {
    let mut player = figure(tag, attributes);
    player.set_rule(Some(Rc::new(step)));
    player
}

fn ended(tag: &str, attributes: &str, step: Step) -> Player {
    let mut player = ruled(tag, attributes, step);
    player.show_telling_frame();
    player
}

fn accel(values: &[f64], x: f64, v: f64) -> f64 {
    values[3] - values[4] * x - values[5] * v
}

fn explicit(dt: f64, s: &mut [f64]) {
    (s[0], s[1]) = (s[0] + s[1] * dt, s[1] + accel(s, s[0], s[1]) * dt);
}

fn midpoint(dt: f64, s: &mut [f64]) {
    let (x, v) = (s[0] + s[1] * dt / 2.0, s[1] + accel(s, s[0], s[1]) * dt / 2.0);
    (s[0], s[1], s[2]) = (s[0] + v * dt, s[1] + accel(s, x, v) * dt, 2.0);
}

fn steer(dt: f64, s: &mut [f64]) {
    s[4] += s[5] * 3.2 * dt;
    s[2] += s[4].cos() * s[6] * s[7] * dt;
    s[3] += s[4].sin() * s[6] * s[7] * dt;
}

fn ship(dt: f64, s: &mut [f64]) {
    steer(dt, s);
    for axis in 0..2 {
        s[2 + axis] *= 1.0 - s[8] * dt;
        s[axis] += s[2 + axis] * dt;
    }
}

fn orbit(dt: f64, s: &mut [f64]) {
    steer(dt, s);
    let towards = [s[8] - s[0], s[9] - s[1]];
    for axis in 0..2 {
        s[2 + axis] += s[10] * towards[axis] / towards[0].hypot(towards[1]).powi(3) * dt;
        s[axis] += s[2 + axis] * dt;
    }
}

fn usual(tag: &str) -> Step {
    match tag {
        "dt-race" => |dt, s| s[0] += s[1] * dt,
        "dt-jump" => |dt, s| (s[0], s[1]) = (s[0] + s[1] * dt + s[2] * dt * dt / 2.0, s[1] + s[2] * dt),
        "dt-drag" => |dt, s| s[0] = (s[0] + s[1] * dt) / (1.0 + s[2] * dt),
        "dt-smoothing" => |dt, s| s[0] = s[1] + (s[0] - s[1]) * (-s[2] * dt).exp(),
        "dt-ship" => ship,
        "dt-orbit" => orbit,
        _ => midpoint,
    }
}

/// How far the ghosts are from the reader's ship, as their names say once they are out of sight.
fn lost_ghosts(player: &mut Player) -> usize {
    player.set("view", Some("ghosts")).unwrap();
    player.scene(800.0).texts().filter(|text| text.content.contains("px off")).count()
}

#[test]
fn a_fall_by_explicit_euler_is_short_by_half_a_dt_t_at_every_rate() {
    let player = ended("dt-euler", "", explicit);
    assert_reads(&player, "yours", 160.0 - 0.5 * 320.0 * 0.25, 1e-9);
    let errors: Vec<_> = player.report().tables[1].rows.iter().map(|row| row[4].clone()).collect();
    assert_eq!(errors, ["−40", "−5.33", "−2.67", "−1.11"]);
    assert_reads(&ended("dt-euler", "velocity=-100 fps=7 seconds=2", midpoint), "yours", 640.0 - 200.0, 1e-9);
}

#[test]
fn a_springs_energy_grows_by_the_factor_of_each_method() {
    assert_reads(&ended("dt-spring", "", explicit), "yours", 1.01_f64.powi(180), 1e-9);
    assert_reads(&ended("dt-spring", "fps=12", midpoint), "yours", (1.0 + 0.5_f64.powi(4) / 4.0).powi(36), 1e-9);
    let damped = ended("dt-spring", "damping=2", explicit);
    assert_reads(&damped, "yours", damped.reading("explicit").unwrap(), 1e-9);
}

#[test]
fn the_midpoint_method_is_measured_at_order_two_and_pays_for_two_evaluations() {
    assert_reads(&ended("dt-convergence", "", explicit), "yours", 1.0, 0.02);
    assert_reads(&ended("dt-convergence", "", midpoint), "yours", 2.0, 0.01);
    let row = |attributes| ended("dt-convergence", attributes, midpoint).report().tables[0].rows[5].clone();
    assert_eq!(row("fps=60")[2], row("fps=30")[1]);
}

#[test]
fn the_third_lane_runs_at_the_figures_frame_rate() {
    assert_reads(&ended("dt-race", "fps=90", |_, s| s[0] += 5.0), "yours", 5.0 * 180.0, 1e-9);
    assert_reads(&ended("dt-race", "speed=450", usual("dt-race")), "yours", 900.0, 1e-9);
}

#[test]
fn its_name_stands_beside_its_ball() {
    for (attributes, width) in [("view=fall", 800.0), ("view=fall fps=60", 800.0), ("view=fall", 360.0)] {
        let scene = ended("dt-euler", attributes, explicit).scene(width);
        let ring = scene.shapes.iter().rev().find_map(|shape| match &shape.form {
            Form::Circles { centers, .. } if shape.style == Role::Ink.line(2.0) => Some(centers[0]),
            _ => None,
        });
        let name = scene.texts().find(|text| text.content.starts_with("Yours")).unwrap();
        assert!(name.bounds().grown(25.0).contains(ring.unwrap()), "{attributes} at {width} px");
    }
}

#[test]
fn no_trail_shows_through_its_name_in_a_race() {
    let scene = ended("dt-race", "view=seconds", |dt, s| s[0] += s[1] * dt).scene(800.0);
    let is_patched = scene.shapes.windows(2).filter_map(|pair| match (&pair[0].form, &pair[1].form) {
        (Form::Path { runs, .. }, Form::Text(text)) if text.content == "Yours 600 px" => Some(
            pair[0].style == Role::Space.fill()
                && runs[0].iter().all(|corner| (corner.x - text.bounds().center().x).abs() > text.width() / 2.0),
        ),
        _ => None,
    });
    assert_eq!(is_patched.collect::<Vec<_>>(), [true; 3]);
}

#[test]
fn a_jump_on_the_true_parabola_peaks_at_v_squared_over_2g() {
    assert_reads(&ended("dt-jump", "", usual("dt-jump")), "yours", 100.0, 1e-9);
    let semi_implicit: Step = |dt, s| (s[0], s[1]) = (s[0] + (s[1] + s[2] * dt) * dt, s[1] + s[2] * dt);
    assert_reads(&ended("dt-jump", "fps=30", semi_implicit), "yours", 100.0 - 0.5 * 600.0 / 30.0, 1e-9);
}

#[test]
fn drag_has_thrust_for_twenty_seconds_and_then_none() {
    let mut player = ruled("dt-drag", "", usual("dt-drag"));
    let (kept, peak) = (1.0_f64 / (1.0 + 0.4 / 60.0), |kept: f64| 800.0 * (1.0 - kept.powi(1200)));
    player.advance(20.0).unwrap();
    assert_reads(&player, "yours", peak(kept), 1e-8);
    player.advance(10.0).unwrap();
    assert_reads(&player, "yours", peak(kept) * kept.powi(600), 1e-8);
}

#[test]
fn chasers_end_apart_unless_dt_is_in_the_exponent() {
    let apart = 400.0 * (0.8_f64.powi(5) - 0.8_f64.powi(72));
    assert_reads(&ended("dt-smoothing", "", |_, s| s[0] += (s[1] - s[0]) * 0.2), "yours", apart, 1e-9);
    assert_reads(&ended("dt-smoothing", "", usual("dt-smoothing")), "yours", 0.0, 1e-9);
}

#[test]
fn the_lessons_lines_fly_the_ship_and_the_orbit_as_the_figures_do() {
    for (tag, attributes, names) in [
        ("dt-ship", "autopilot=true fps=47", ["x", "heading"]),
        ("dt-orbit", "companion=moon speed=170", ["distance", "speed"]),
    ] {
        let (yours, built_in) = (ended(tag, attributes, usual(tag)), finished(tag, attributes));
        names.iter().for_each(|name| assert_reads(&yours, name, built_in.reading(name).unwrap(), 1e-6));
        assert!(!yours.readout().iter().any(|reading| reading.0 == "yours"));
    }
    assert_reads(&ended("dt-orbit", "", orbit), "miss", 0.0, 0.0);
}

#[test]
fn ghosts_keep_up_through_turns_and_taps_unless_a_dt_is_dropped() {
    let without_dt: Step = |dt, s| {
        steer(dt, s);
        (s[0], s[1]) = (s[0] + s[2] / 60.0, s[1] + s[3] / 60.0);
    };
    for (step, lost) in [(ship as Step, 0), (without_dt, 2)] {
        let mut player = ruled("dt-ship", "", step);
        player.hold(Key::Thrust, true);
        for tap in 0..200 {
            player.hold(Key::Left, tap % 20 == 0);
            player.advance(if tap % 20 == 0 { 1.0 / 60.0 } else { 0.25 }).unwrap();
        }
        assert_eq!(lost_ghosts(&mut player), lost);
    }
}

/// Each body adds up the time that it is given, in a variable of its own.
#[derive(Default)]
struct Clocks(RefCell<[(f64, f64); 4]>);

impl Rule for Clocks {
    fn step(&self, body: usize, dt: f64, values: &mut [f64]) {
        assert!([-1.0, 0.0, 1.0].contains(&values[5]) && [0.0, 1.0].contains(&values[6]));
        let clock = &mut self.0.borrow_mut()[body];
        *clock = (clock.0 + dt, clock.1 + 1.0);
    }

    fn start(&self, body: usize, like: Option<usize>) {
        let mut clocks = self.0.borrow_mut();
        clocks[body] = like.map_or((0.0, 0.0), |like| clocks[like]);
    }
}

#[test]
fn each_ghost_has_its_own_frames_and_variables_and_a_prediction_disturbs_none() {
    for (tag, attributes, frames) in
        [("dt-ship", "autopilot=true", &[120.0, 60.0, 288.0][..]), ("dt-orbit", "", &[120.0])]
    {
        let (mut player, clocks) = (figure(tag, attributes), Rc::new(Clocks::default()));
        player.set_rule(Some(clocks.clone()));
        player.advance(2.0).unwrap();
        player.scene(800.0);
        for (&(seconds, count), &frames) in clocks.0.borrow().iter().zip(frames) {
            assert!((seconds - 2.0).abs() < 1e-9 && count == frames, "{tag}: {count} frames in {seconds} s");
        }
    }
}

#[test]
fn a_new_rule_shows_at_the_same_moment_and_outlasts_parameters() {
    let mut player = figure("dt-race", "");
    player.advance(1.0).unwrap();
    player.set_rule(Some(Rc::new(usual("dt-race"))));
    assert_reads(&player, "yours", 300.0, 1e-9);
    player.set("speed", Some("600")).unwrap();
    assert_reads(&player, "yours", 600.0, 1e-9);
    player.set_rule(None);
    assert!(player.reading("yours").is_none() && !shows(&player, "Yours"));
}

#[test]
fn a_paused_ship_shows_a_new_rule_at_once_unless_the_reader_flew_it_there() {
    for (attributes, x) in [("autopilot=true", 620.0), ("", 500.0)] {
        let mut player = figure("dt-ship", attributes);
        player.advance(2.0).unwrap();
        player.paused = true;
        player.set_rule(Some(Rc::new(|dt: f64, s: &mut [f64]| s[0] += 60.0 * dt)));
        assert_reads(&player, "x", x, 1e-9);
    }
}

#[test]
fn every_view_and_export_has_yours_and_hides_its_results_on_request() {
    for tag in TAKE_CODE {
        let (mut player, plain) = (ended(tag, "", usual(tag)), finished(tag, ""));
        for view in player.spec.views.iter().map(|view| Some(view.name)).chain([None]) {
            player.set("view", view).unwrap();
            assert!(player.svg(320.0).contains(">Yours") && shows(&player, "Yours"), "{tag} {view:?}");
        }
        let (report, data) = (player.report(), player.data());
        assert!(report.description.to_lowercase().contains("your"), "{tag}");
        assert!(report.tables.iter().all(|table| table.rows.iter().all(|row| row.len() == table.columns.len())));
        if player.spec.endless.is_none() {
            // What programs read by its place stays where it was.
            let count = plain.data().columns.len();
            assert!(data.columns[..count] == plain.data().columns && data.columns[count].starts_with("yours"), "{tag}");
            assert!(player.reading("yours").is_some() && data.rows.iter().all(|row| row.len() == data.columns.len()));
        }
        player.only = Some(Vec::new());
        for view in player.spec.views {
            player.set("view", Some(view.name)).unwrap();
            let scene = player.scene(800.0);
            assert!(
                !scene.texts().any(|text| text.content.starts_with("Yours") && text.content.contains("px")),
                "{tag}"
            );
        }
    }
}

#[test]
fn figures_stay_legible_whatever_the_rule_does() {
    let wild: [Step; 4] = [|_, _| {}, |_, s| s[0] -= 1e4, |_, s| s[0] = (s[0] + 1.0) * 1e200, |_, s| s[0] = f64::NAN];
    let mut found = Vec::new();
    for spec in REGISTRY.iter().filter(|spec| TAKE_CODE.contains(&spec.tag)) {
        let ends = extremes(spec).into_iter().take(3).map(|attributes| (attributes, usual(spec.tag)));
        for (index, (attributes, step)) in ends.chain(wild.map(|step| (String::new(), step))).enumerate() {
            found.extend(illegible(&format!("{} case {index} ", spec.tag), &|| ruled(spec.tag, &attributes, step)));
        }
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}
