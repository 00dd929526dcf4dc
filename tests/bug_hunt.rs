//! The bug hunt: counting its bugs, and playing it.

use dtlab::exercises::{Arcade, Attempt, Exercise, Key, Task, exercise};
use dtlab::scene::Scene;
use dtlab::script::Language::JavaScript;

fn hunt() -> Task {
    let Exercise::Code(task) = exercise("bug-hunt", 0.into()).unwrap().exercise else { panic!("it takes code") };
    task
}

const TIMER: &str = "timer += 1;\nif (timer >= 72) {\n  timer = 0;";

/// Each bug, its sound cures, and changes that are no cure.
#[rustfmt::skip]
const BUGS: [(&str, &[&str], &[&str]); 5] = [
    (
        "vx *= 0.92;",
        &["vx *= 0.92 ** (dt * 60);", "vx *= Math.exp(-5 * dt);", "vx -= vx * 4.8 * dt;", "vx /= 1 + 5.22 * dt;",
            "vx = lerp(vx, 0, 1 - Math.pow(0.92, 60 * dt));"],
        &["", "vx *= 0.92 * dt;", "vx *= 0.92 ** dt;", "vx *= 0.92 * 60 * dt;", "vx *= Math.exp(-4 * dt);", "vx = 0;"],
    ),
    (
        "vy = -27000 * dt;",
        &["vy = -450;", "vy -= 27000 / 60;", "vy = -Math.sqrt(2 * 1400 * 69);"],
        &["vy = 0;", "vy = -27000;", "vy = -500;", "vy = -400;", "vy = -7.5 / dt;", "y = -69;"],
    ),
    (
        "barrel -= 3;",
        &["barrel -= 180 * dt;", "barrel = barrel - 3 * dt / (1 / 60);"],
        &["", "barrel -= 3 * dt;", "barrel -= 200 * dt;", "barrel += 180 * dt;", "barrel -= Math.round(180 * dt);"],
    ),
    (
        "cloud = Math.round(cloud + 60 * dt);",
        &["cloud += 60 * dt;"],
        &["", "cloud += 1;", "cloud = Math.ceil(cloud + 60 * dt);", "cloud += 70 * dt;"],
    ),
    (
        TIMER,
        &["timer += dt;\nwhile (timer >= 1.2) {\n timer -= 1.2;", "timer += 60 * dt;\nif (timer >= 72) {\n timer -= 72;",
            "timer += dt;\nif (timer >= 72 / 60) {\n timer = 0;", "timer -= dt;\nif (timer <= 0) {\n timer += 1.2;"],
        &["if (false) {", "timer += dt;\nif (timer >= 72) {\n timer = 0;", "timer += dt;\nif (timer >= 1) {\n timer -= 1;",
            "timer += dt;\nif (timer >= 1.2) {"],
    ),
];

/// The game with each bug's line as `choose` has it.
fn with(choose: impl Fn(usize) -> &'static str) -> String {
    BUGS.iter().enumerate().fold(hunt().listing.starter(JavaScript), |code, (index, bug)| {
        assert!(code.contains(bug.0));
        code.replace(bug.0, choose(index))
    })
}

fn attempt(code: &str) -> Attempt {
    hunt().attempt(code, Some(JavaScript))
}

fn left(attempt: &Attempt) -> usize {
    assert_eq!((attempt.bugs.len(), &attempt.fault), (5, &None));
    attempt.bugs.iter().filter(|(_, is_mended)| !is_mended).count()
}

#[test]
fn the_count_is_right_whichever_bugs_are_mended() {
    for mended in 0..32_usize {
        let attempt = attempt(&with(|bug| if mended >> bug & 1 == 1 { BUGS[bug].1[0] } else { BUGS[bug].0 }));
        let count = 5 - mended.count_ones() as usize;
        let said = ["No bugs are left. All", "1 bug is left."]
            .get(count)
            .map_or(format!("{count} bugs are left."), |it| it.to_string());
        assert!(attempt.message.starts_with(&said) && (count == 0 || attempt.message == said), "{}", attempt.message);
        assert_eq!((left(&attempt), attempt.correct, attempt.hints.is_empty()), (count, count == 0, count == 0));
    }
}

#[test]
fn any_sound_cure_counts_and_nothing_else_does() {
    let mut faults = Vec::new();
    for (index, (_, sound, unsound)) in BUGS.iter().enumerate() {
        for line in sound.iter().chain(*unsound) {
            let attempt = attempt(&with(|bug| if bug == index { line } else { BUGS[bug].1[0] }));
            println!("{line:?}: {} {:?}", attempt.message, attempt.hints.first());
            if (attempt.correct, left(&attempt)) != if sound.contains(line) { (true, 0) } else { (false, 1) } {
                faults.push(line);
            }
        }
    }
    assert!(faults.is_empty(), "{faults:?}");
}

#[test]
fn other_integrators_and_orders_of_lines_are_as_good() {
    let changes = [
        ("vy += 1400 * dt;\ny += vy * dt;", "y += vy * dt + 700 * dt * dt;\nvy += 1400 * dt;"),
        ("vy += 1400 * dt;\ny += vy * dt;", "y += vy * dt;\nvy += 1400 * dt;"),
        ("vx *= Math.pow(0.92, 60 * dt);\nx += vx * dt;", "x += vx * dt;\nvx *= Math.pow(0.92, 60 * dt);"),
        (
            "if (left) vx -= 1500 * dt;\nif (right) vx += 1500 * dt;\nvx *= Math.pow(0.92, 60 * dt);",
            "vx += (1500 * (right - left) - 5.2 * vx) * dt;",
        ),
    ];
    for (from, to) in changes {
        let code = hunt().listing.solution(JavaScript);
        let attempt = attempt(&code.replace(from, to));
        assert!(code.contains(from) && attempt.correct, "{to}: {} {:?}", attempt.message, attempt.hints.first());
    }
}

#[test]
fn a_fixed_step_cures_them_all_if_it_loses_no_press() {
    let step = hunt().listing.starter(JavaScript).replace("dt", "h").replace("jump &&", "pressed &&");
    let game = |keep: &str| {
        format!(
            "const h = 1 / 60; let owed = 0, pressed = false;
            function update(dt) {{ pressed = {keep}; for (owed += dt; owed >= h; owed -= h) {{\n{step}\npressed = false; }} }}"
        )
    };
    let kept = attempt(&game("pressed || jump"));
    assert!(kept.correct, "{} {:?}", kept.message, kept.hints);
    assert_eq!(attempt(&game("jump")).message, "1 bug is left.");
}

#[test]
fn deleting_any_line_is_no_cure() {
    let solution = hunt().listing.solution(JavaScript);
    for line in solution.lines().filter(|line| line.ends_with([';', '}']) && line.len() > 1) {
        assert!(!attempt(&solution.replacen(&format!("\n{line}"), "", 1)).correct, "{line}");
    }
    let changed = attempt(&solution.replace("jump && y === 0", "jump"));
    assert_eq!(changed.message, "The game no longer plays as it did. At 60 fps, the player can jump in mid-air.");
}

#[test]
fn what_never_happens_is_told_with_its_target() {
    let message = attempt(&hunt().listing.solution(JavaScript).replace("timer >= 1.2", "timer >= 72")).message;
    assert!(message.ends_with("As it was tuned, a coin is dropped every 1.2 s."), "{message}");
}

fn arcade(code: &str) -> Arcade {
    Arcade::of(hunt().read(code, Some(JavaScript)))
}

fn play(arcade: &mut Arcade, seconds: f64) -> [[f64; 3]; 3] {
    for _ in 0..(seconds * 100.0).round() as u32 {
        arcade.advance(0.01);
    }
    arcade.players()
}

#[test]
fn the_briefest_press_reaches_all_three_and_only_the_mended_game_jumps_alike() {
    // After t, a take-off at v has risen by v·t − 700·t·(t + dt).
    let heights = |code: String| {
        let mut arcade = arcade(&code);
        arcade.hold(Key::Jump, true);
        arcade.hold(Key::Jump, false);
        play(&mut arcade, 0.17).map(|[_, y, _]| -y.round())
    };
    assert_eq!(heights(hunt().listing.starter(JavaScript)), [127.0, 54.0, 11.0]);
    assert_eq!(heights(hunt().listing.solution(JavaScript)), [52.0, 54.0, 55.0]);
}

#[test]
fn the_mended_game_plays_itself_to_the_same_score_on_all_three() {
    let scores = |code: String| {
        let mut arcade = arcade(&code);
        arcade.demonstrate();
        play(&mut arcade, 6.0).map(|[.., score]| score)
    };
    assert_eq!(scores(hunt().listing.solution(JavaScript)), [4.0; 3]);
    let [slow, tuned, fast] = scores(hunt().listing.starter(JavaScript));
    assert!(tuned == 4.0 && slow < tuned && fast < tuned);
}

#[test]
fn code_that_stops_or_runs_wild_can_still_be_drawn() {
    for code in ["(", "while (right) {}", "x = 1e308 * 10; y = -x; score = -x; cloud = x; coinY = -x; barrel = x;"] {
        let mut arcade = arcade(code);
        arcade.hold(Key::Right, true);
        assert_eq!(arcade.advance(1e9), arcade.fault().is_none());
        assert_eq!(arcade.fault().is_none(), code.starts_with('x'));
        arcade.draw(&mut Scene::new(288.0, true));
    }
}
