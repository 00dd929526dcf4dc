use dtlab::motion::{Forces, Integrator, Spring, State, xy};
use dtlab::script::{Given, Language, Program};

use crate::{assert_reads, finished, shows};

#[test]
fn the_measured_slopes_are_1_1_1_2_and_4() {
    for (attributes, tolerance) in [("", 0.02), ("seconds=2.25", 0.04), ("seconds=5", 0.08)] {
        let study = finished("dt-convergence", attributes);
        for (name, order) in
            [("explicit", 1.0), ("semiImplicit", 1.0), ("implicit", 1.0), ("verlet", 2.0), ("rk4", 4.0)]
        {
            assert_reads(&study, name, order, tolerance);
        }
    }
}

#[test]
fn rk4_gets_a_quarter_of_the_steps_for_the_same_cost() {
    let rows = |attributes| finished("dt-convergence", attributes).report().tables.remove(0).rows;
    let (at_60, at_240) = (rows(""), rows("fps=240"));
    // Explicit Euler's swing grows by √(1 + ω²·dt²) a step: 100 · (1.010966³⁰ − 1) = 38.7.
    assert_eq!(at_60[0], ["Explicit", "38.7", "38.7"]);
    assert_eq!(at_240[4][2], at_60[4][1]);
}

#[test]
fn hidden_results_keep_the_slopes_out_of_the_picture() {
    let mut study = finished("dt-convergence", "");
    assert!(shows(&study, "RK4 4.0"));
    study.only = Some(Vec::new());
    assert!(shows(&study, "RK4") && !shows(&study, "4.0"));
}

#[test]
fn the_lessons_listings_are_the_integrators_to_the_last_bit() {
    let lesson = include_str!("../../www/lessons/52-orders.md");
    let listings: Vec<_> = lesson.split("```c\n").skip(1).map(|rest| rest.split_once("```").unwrap().0).collect();
    assert_eq!(listings.len(), 3);
    let forces = Forces { spring: Spring { stiffness: 36.0, damping: 0.0 }, ..Forces::default() };
    for (listing, integrator) in listings.iter().zip([Integrator::Verlet, Integrator::Rk4, Integrator::Implicit]) {
        let code = format!("function accel(at) {{ return -k * at; }}\nfunction update(dt) {{\n{listing}}}");
        let mut state = State::new(xy(100.0, 0.0), xy(-70.0, 0.0));
        let mut run = Program::new(&code, Language::JavaScript, &["x", "v", "k"].map(Given::Number)).unwrap().start();
        let mut values = [100.0, -70.0, 36.0];
        for dt in [1.0 / 60.0, 1.0 / 144.0, 0.3].repeat(20) {
            run.frame(dt, &mut values).unwrap();
            state = integrator.step(state, &forces, dt);
            assert_eq!(values[..2], [state.position.x, state.velocity.x], "{listing}");
        }
    }
}

#[test]
fn verlet_beats_rk4_on_few_evaluations_and_loses_on_many() {
    for (fps, verlet_is_ahead) in [(20, true), (60, false), (120, false)] {
        let rows = finished("dt-convergence", &format!("fps={fps}")).report().tables.remove(0).rows;
        let error = |row: usize| rows[row][2].parse::<f64>().unwrap();
        assert_eq!(error(3) < error(4), verlet_is_ahead);
    }
}
