//! The exercises that are answered in code.

use std::collections::BTreeSet;

use dtlab::exercises::{Exercise, Task, Variant, exercise, names};
use dtlab::motion::Choice;
use dtlab::scene::Scene;
use dtlab::script::Language::{self, *};

mod classes;

fn posed(name: &str, variant: Variant) -> Option<Task> {
    if let Exercise::Code(task) = exercise(name, variant).unwrap().exercise { Some(task) } else { None }
}

fn task(name: &str) -> Task {
    posed(name, 0.into()).unwrap()
}

fn tasks() -> impl Iterator<Item = (&'static str, Task)> {
    names().into_iter().filter_map(|(name, _)| Some((name, posed(name, 0.into())?)))
}

struct Case {
    exercise: String,
    language: Language,
    correct: bool,
    words: String,
    code: String,
}

fn cases_in(text: &str) -> Vec<Case> {
    let case = |entry: &str| {
        let (heading, code) = entry.split_once('\n').unwrap();
        let (heading, words) = heading.split_once(": ").unwrap_or((heading, ""));
        let [exercise, language, mark] = heading.split(' ').collect::<Vec<_>>()[..] else { panic!("{heading}") };
        let language = Language::named("language", language).unwrap();
        Case { exercise: exercise.into(), language, correct: mark == "right", words: words.into(), code: code.into() }
    };
    text.split("\n=== ").skip(1).map(case).collect()
}

/// Each case is marked in its language, and with none, where text that is right in another language may pass.
fn assert_marks(cases: &[Case]) {
    let mut faults = Vec::new();
    for Case { exercise, language, correct, words, code } in cases {
        let task = task(exercise);
        let [firm, loose] = [Some(*language), None].map(|language| task.attempt(code, language));
        println!("{exercise}, {}: {}", language.name(), firm.message);
        if firm.correct != *correct {
            faults.push(format!("MARK {exercise}: {}\n{code}", firm.message));
        } else if !firm.message.contains(words) {
            faults.push(format!("WORDS {exercise}: {}\n{code}", firm.message));
        } else if loose.correct != *correct && (*correct || firm.doubts.is_empty() && firm.offer.is_none()) {
            faults.push(format!("NO LANGUAGE {exercise}, as {:?}: {}\n{code}", loose.language, loose.message));
        }
    }
    assert!(faults.is_empty(), "{} of {}\n\n{}", faults.len(), cases.len(), faults.join("\n\n"));
}

#[test]
fn the_sample_answers_get_their_marks() {
    let file: serde_json::Value = serde_json::from_str(include_str!("cases/answers.json")).unwrap();
    let case = |case: &serde_json::Value| {
        let text = |key: &str| case[key].as_str().unwrap().to_string();
        let (language, correct) = (Language::named("language", &text("language")).unwrap(), case["correct"] == true);
        assert_eq!(task(&text("exercise")).attempt(&text("code"), None).correct, correct, "{}", text("code"));
        Case { exercise: text("exercise"), language, correct, words: String::new(), code: text("code") }
    };
    assert_marks(&file["cases"].as_array().unwrap().iter().map(case).collect::<Vec<_>>());
}

#[test]
fn a_first_batch_of_answers_get_their_marks_and_hints() {
    assert_marks(&cases_in(include_str!("cases/answers/first.txt")));
}

#[test]
fn a_second_batch_of_answers_get_their_marks_and_hints() {
    assert_marks(&cases_in(include_str!("cases/answers/second.txt")));
}

#[test]
fn a_near_miss_gets_the_hint_of_its_own_mistake() {
    assert_marks(&cases_in(include_str!("cases/answers/near.txt")));
}

#[test]
fn a_doubt_leads_and_takes_the_place_of_a_hint() {
    let attempt = task("friction").attempt("vx *= pow(0.95, dt / (1 / 60)); x += vx * dt;", Some(C));
    assert!(attempt.message.starts_with(&attempt.doubts[0].to_string()), "{}", attempt.message);
    assert!(attempt.message.ends_with("px/s."), "{}", attempt.message);
}

#[test]
fn a_constant_that_is_a_little_off_is_not_put_down_to_the_frame_rate() {
    for drag in [2.85, 2.88, 3.12, 3.15] {
        let attempt = task("brakes").attempt(&format!("if (braking) vx *= exp(-{drag} * dt); x += vx * dt;"), Some(C));
        assert!(!attempt.correct && !attempt.message.contains("length of a frame"), "{}", attempt.message);
    }
}

#[test]
fn in_every_language_the_solution_passes_and_the_starter_runs_and_fails() {
    for ((name, task), &language) in tasks().flat_map(|it| Language::ALL.iter().map(move |to| (it.clone(), to))) {
        let (starter, solution) = (task.listing.starter(language), task.listing.solution(language));
        for stated in [Some(language), None] {
            let attempt = task.attempt(&solution, stated);
            assert!(attempt.correct, "{name}: {}\n{solution}", attempt.message);
            let attempt = task.attempt(&starter, stated);
            assert!(!attempt.correct && attempt.fault.is_none(), "{name}: {}\n{starter}", attempt.message);
        }
        for code in [starter, solution] {
            assert_eq!(task.read(&code, Some(language)).unwrap().doubts(), [], "{name}\n{code}");
        }
    }
}

/// `code` with one line left out, one operator changed, or one number a third greater.
fn mutations(code: &str) -> Vec<String> {
    const SWAPS: [(&str, &str); 10] = [
        (" += ", " -= "),
        (" -= ", " += "),
        (" += ", " = "),
        (" *= ", " /= "),
        (" + ", " - "),
        (" - ", " + "),
        (" * ", " / "),
        (" / ", " * "),
        (" > ", " < "),
        (" * dt", ""),
    ];
    let replaced = |at: usize, length: usize, text: &str| [&code[..at], text, &code[at + length..]].concat();
    let mut all = Vec::new();
    for (from, to) in SWAPS {
        all.extend(code.match_indices(from).map(|(at, _)| replaced(at, from.len(), to)));
    }
    let place = |part: &str| part.as_ptr() as usize - code.as_ptr() as usize;
    for word in code.split(|letter: char| !letter.is_alphanumeric() && letter != '.') {
        let number = word.parse::<f64>().ok().filter(|&number| number != 0.0);
        all.extend(number.map(|number| replaced(place(word), word.len(), &(number * 4.0 / 3.0).to_string())));
    }
    all.extend(code.lines().filter(|line| line.ends_with(';')).map(|line| replaced(place(line), line.len(), "")));
    all
}

#[test]
fn small_mutations_of_each_solution_fail() {
    let (mut count, mut passed) = (0, Vec::new());
    for (name, task) in tasks() {
        let solution = task.listing.solution(JavaScript);
        for code in mutations(&solution) {
            count += 1;
            if task.attempt(&code, Some(JavaScript)).correct {
                let (before, after) = solution.lines().zip(code.lines()).find(|(a, b)| a != b).unwrap_or_default();
                passed.push(format!("{name}: {} => {}", before.trim(), after.trim()));
            }
        }
    }
    println!("{count} mutations");
    // One moves the barrel's turn a little further off the screen, and one the player's reach 5 px up.
    let is_harmless = |mutation: &String| ["barrel < -26.6", "y - 20 - coinY"].iter().any(|it| mutation.contains(it));
    assert!(count > 250 && passed.iter().all(is_harmless), "{passed:#?}");
}

#[test]
fn a_fault_has_its_line_and_a_doubt_is_offered() {
    let brakes = |code| task("brakes").attempt(code, Some(JavaScript));
    let attempt = brakes("x += vx * dt;\nif (breaking) vx = 0;");
    assert_eq!(attempt.message, "Line 2: `breaking` has no value. Did you mean `braking`?");
    assert_eq!(attempt.fault.unwrap().line, 2);
    let attempt = brakes("x += vx * dt;\nif (braking = true) vx *= exp(-3 * dt);");
    assert_eq!((attempt.fault, attempt.doubts[0].line), (None, 2));
    assert!(brakes("while (true) {}").message.contains("never ends"));
}

#[test]
fn a_message_has_the_numbers_that_the_code_makes() {
    // 600·t − ½·1800·t·(t + dt) at t = ⅓ is 90, and 500·e^(−1.5) is 111.6.
    let message = |name| task(name).attempt(&task(name).listing.starter(Lua), Some(Lua)).message;
    assert!(message("jump").starts_with("At 30 fps, the jump is 90 px high, and should be 100 px."));
    assert!(message("brakes").starts_with("At 30 fps, `vx` is 500 px/s after 0.7 s, and should be 112 px/s."));
}

#[test]
fn valid_code_under_the_wrong_menu_is_offered_its_language() {
    let attempt =
        task("brakes").attempt("// Brake here.\nif braking:\n    vx -= 3 * vx * dt\nx += vx * dt", Some(JavaScript));
    assert_eq!(attempt.message, "This is Python, and the menu says JavaScript.");
    assert_eq!((attempt.correct, attempt.offer, attempt.fault), (false, Some(Python), None));
    let attempt = task("brakes").attempt("if (braking) vx -= 3 * vx * dt\nx += vx * dt;", Some(CSharp));
    assert_eq!((attempt.correct, attempt.fault.unwrap().line), (false, 1));
}

#[test]
fn a_picture_keeps_its_height_and_its_text_apart_whatever_the_code_does() {
    let cases = cases_in(concat!(include_str!("cases/answers/first.txt"), include_str!("cases/answers/second.txt")));
    for ((name, task), width) in tasks().flat_map(|it| [(it.clone(), 288.0), (it, 720.0)]) {
        let own = cases.iter().filter(|case| case.exercise == name).map(|case| case.code.as_str());
        let mut heights = BTreeSet::new();
        for code in own.chain(["x = 1e308 * 10;", "x = 0 / 0;", "(", ""]) {
            let mut scene = Scene::new(width, true);
            (task.attempt(code, None).picture().draw)(&mut scene, 99.0);
            heights.insert(scene.height as u32);
            let texts: Vec<_> = scene.texts().collect();
            for (index, text) in texts.iter().enumerate() {
                assert!(text.bounds().width() <= width, "{name}: {}", text.content);
                let other = texts[..index].iter().find(|other| other.bounds().overlaps(text.bounds()));
                assert_eq!(other, None, "{name}: {}", text.content);
            }
        }
        assert_eq!(heights.len(), 1, "{name}");
    }
}

const DRAWN: [&str; 3] = ["friction", "brakes", "speed-limit"];

fn for_student(name: &str, student: &str) -> Task {
    posed(name, Variant { seed: 0, student }).unwrap()
}

#[test]
fn a_seed_gives_the_lessons_constants_and_an_id_keeps_its_own() {
    let constant = |name, variant: Variant| exercise(name, variant).unwrap().values[0].1;
    for seed in [0, 1, 77, u32::MAX] {
        assert_eq!(DRAWN.map(|name| constant(name, seed.into())), [0.95, 3.0, 500.0]);
    }
    // A hand-in holds only the id, so it can be marked only while the id gives the same numbers.
    let sums = DRAWN.map(|name| {
        let ids = (0..1000).map(|number| format!("s{number}"));
        ids.map(|id| (constant(name, Variant { seed: 0, student: &id }) * 1e4).round() as u64).sum::<u64>()
    });
    assert_eq!(sums, [9356063, 57302700, 7603530000]);
}

#[test]
fn in_a_class_of_120_at_least_100_differ_and_a_friends_code_seldom_passes() {
    for name in DRAWN {
        let (mut fewest, mut passed, mut copied) = (120, 0, 0);
        for class in classes::all() {
            let all: Vec<Task> = class.iter().map(|id| for_student(name, id)).collect();
            fewest = fewest.min(all.iter().map(|task| &task.question).collect::<BTreeSet<_>>().len());
            for (mine, friends) in all.iter().zip(&all[1..]) {
                copied += 1;
                passed += usize::from(mine.attempt(&friends.listing.solution(C), Some(C)).correct);
            }
        }
        println!("{name}: at least {fewest} differ, and {passed} of {copied} copies pass");
        assert!(fewest >= 100 && passed * 60 < copied, "{name}");
    }
}

#[test]
fn a_students_own_constant_passes_in_every_sound_form() {
    let forms: [&[&str]; 3] = [
        &[
            "vx -= vx * (1 - K) * 60 * dt; x += vx * dt;",
            "x += vx * dt; vx /= 1 + (1 / K - 1) * 60 * dt;",
            "let t = 0; function update(dt) { for (t += dt; t >= 1 / 60; t -= 1 / 60) { vx *= K; x += vx / 60; } }",
        ],
        &[
            "if (braking) vx -= K * vx * dt; x += vx * dt;",
            "x += vx * dt; if (braking) vx /= 1 + K * dt;",
            "let t = 0; function update(dt) { for (t += dt; t >= 0.02; t -= 0.02) { vx -= braking * K * vx * 0.02; x += vx * 0.02; } }",
        ],
        &[
            "let k = min(1, K / hypot(vx, vy)); vx = vx * k + ax * dt; vy = vy * k + ay * dt; x += vx * dt; y += vy * dt;",
        ],
    ];
    for (seat, id) in classes::all().next().unwrap().iter().enumerate() {
        for (name, forms) in DRAWN.into_iter().zip(forms) {
            let constant = exercise(name, Variant { seed: 0, student: id }).unwrap().values[0].1.to_string();
            let (task, language) = (for_student(name, id), Language::ALL[seat % 7]);
            let own = forms.iter().map(|form| (form.replace('K', &constant), JavaScript));
            for (code, language) in own.chain([(task.listing.solution(language), language)]) {
                let attempt = task.attempt(&code, Some(language));
                assert!(attempt.correct, "{name}: {}\n{code}", attempt.message);
            }
        }
    }
}
