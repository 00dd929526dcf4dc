//! The reader's code, run by the figures as it is in a page.

use std::cell::RefCell;
use std::rc::Rc;

use dtlab::motion::Choice;
use dtlab::rules::{Code, Kind};
use dtlab::script::{Fault, Language};
use dtlab::widgets::{Player, Rule, TAKE_CODE};

struct Shared(RefCell<Code>);

impl Rule for Shared {
    fn step(&self, body: usize, dt: f64, values: &mut [f64]) {
        self.0.borrow_mut().step(body, dt, values);
    }

    fn start(&self, body: usize, like: Option<usize>) {
        self.0.borrow_mut().start(body, like);
    }
}

/// The figure at its telling frame, or the first fault on the way there.
fn run(tag: &str, text: &str, language: Option<Language>) -> Result<Player, Fault> {
    let code = Rc::new(Shared(RefCell::new(Code::new(Kind::of(tag).unwrap(), text, language)?)));
    let mut player = Player::new(tag).unwrap();
    if tag == "dt-ship" {
        player.set("autopilot", Some("true")).unwrap();
    }
    player.set_rule(Some(code.clone()));
    player.show_telling_frame();
    let fault = code.0.borrow().fault().cloned();
    fault.map_or(Ok(player), Err)
}

#[track_caller]
fn assert_yours(tag: &str, text: &str, expected: f64, tolerance: f64) {
    let yours = run(tag, text, None).unwrap().reading("yours").unwrap();
    assert!((yours - expected).abs() <= tolerance, "{text} gives {yours}, not {expected}");
}

#[test]
fn every_starter_does_in_every_language_what_the_figures_own_rule_does() {
    let rivals = ["x", "perFrame", "explicit", "explicit", "explicit", "fast", "speed", "fixedApart", "distance"];
    for (tag, rival) in TAKE_CODE.iter().zip(rivals) {
        let mut plain = Player::new(tag).unwrap();
        plain.set("autopilot", Some("true")).ok();
        plain.show_telling_frame();
        for &language in Language::ALL {
            let (kind, what) = (Kind::of(tag).unwrap(), format!("{tag} in {}", language.label()));
            let player = run(tag, kind.starter(language), Some(language)).expect(&what);
            let yours = player.reading("yours").or(player.reading(rival)).unwrap();
            assert!((yours - plain.reading(rival).unwrap()).abs() < 1e-6, "{what}");
            assert_eq!(
                Code::new(kind, kind.starter(language), Some(language)).unwrap().program().doubts(),
                [],
                "{what}"
            );
        }
    }
    assert!(Kind::of("dt-timer").is_err());
}

#[test]
fn what_the_course_invites_the_reader_to_type_does_what_it_says() {
    assert_yours("dt-race", "x += speed * dt;", 600.0, 1e-9);
    assert_yours("dt-euler", "v += a * dt;\nx += v * dt;", 200.0, 1e-9);
    assert_yours("dt-euler", "x += (v + a * dt / 2) * dt;\nv += a * dt;", 160.0, 1e-9);
    let lesson = std::fs::read_to_string("www/lessons/52-orders.md").unwrap();
    let listing = |title: &str| lesson.split(title).nth(1).unwrap().split("```").next().unwrap();
    let verlet = listing("// velocity Verlet\n");
    assert_yours("dt-convergence", verlet, 2.0, 0.01);
    assert_yours("dt-convergence", listing("// RK4\n"), 4.0, 0.01);
    let (start, end) = verlet.rsplit_once("accel(x, v)").unwrap();
    assert_yours("dt-convergence", &format!("{start}a{end}"), 1.0, 0.02);
}

#[test]
fn a_step_pays_for_each_call_and_for_using_a() {
    let evaluations = |text| {
        let mut values = [100.0, 0.0, 0.0, 0.0, 36.0, 0.0];
        Code::new(Kind::of("dt-spring").unwrap(), text, None).unwrap().step(0, 0.1, &mut values);
        values[2]
    };
    assert_eq!(evaluations("v += a * dt;"), 1.0);
    assert_eq!(evaluations("v += (a + accel(x, v)) * dt / 2;"), 2.0);
    assert_eq!(evaluations("a = accel(x, v); v += a * dt;"), 1.0);
    assert_eq!(evaluations("x += v * dt;"), 1.0);
}

#[test]
fn what_the_code_only_reads_is_given_afresh_in_each_frame() {
    assert_yours("dt-race", "speed *= 2; x += speed * dt;", 1200.0, 1e-9);
}

#[test]
fn each_run_has_lasting_variables_of_its_own() {
    let fixed_step = "let owed = 0;
        function update(dt) {
          for (owed += dt; owed > 0.99 / 60; owed -= 1 / 60) { vy += gravity / 60; y += vy / 60; }
        }";
    assert_yours("dt-jump", fixed_step, 100.0 - 0.5 * 600.0 / 60.0, 1e-9);
    assert_yours("dt-race", "let frames = 0;\nfunction update(dt) { frames += 1; x = frames; }", 288.0, 0.0);
}

#[test]
fn a_fault_has_its_line_however_late_it_comes() {
    let line = |tag, text| run(tag, text, Some(Language::JavaScript)).err().map(|fault| fault.line);
    assert_eq!(line("dt-race", "x += 1;\nx += sped * dt;"), Some(2));
    assert_eq!(line("dt-race", "x += 1;\nwhile (x > 200) {}"), Some(2));
    assert_eq!(line("dt-drag", "v += thrust * dt;\n\nv += 0 / thrust;"), Some(3));
    let ship = Code::new(Kind::of("dt-ship").unwrap(), "x += 1;\nwhile (turn < 0) {}", None);
    assert_eq!(ship.err().map(|fault| fault.line), Some(2));
}

#[test]
fn code_that_is_slow_in_every_frame_is_stopped_and_a_hundred_substeps_are_not() {
    let substeps = |count: u32| {
        format!("for (let i = 0; i < {count}; i++) {{ v += accel(x, v) * dt / {count}; x += v * dt / {count}; }}")
    };
    assert_yours("dt-convergence", &substeps(100), 1.0, 0.02);
    assert!(run("dt-convergence", &substeps(400), None).err().unwrap().message.contains("too long"));
}
