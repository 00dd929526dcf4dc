//! What a program promises to those who run it.

use dtlab::motion::{Choice, Random};
use dtlab::script::Language::{self, *};
use dtlab::script::{Given, LONGEST, Program};

use crate::languages::{GIVEN, cases, result};

#[test]
fn a_given_function_is_answered_by_the_host() {
    let given = [Given::Number("x"), Given::Function("zero", 0), Given::Function("accel", 2), Given::Number("v")];
    let mut run = Program::new("v += accel(x, v) * dt + zero()", Python, &given).unwrap().start();
    let mut values = [2.0, 1.0];
    run.frame_with(0.5, &mut values, &mut |function, at| if function == 1 { -4.0 * at[0] - at[1] } else { 0.0 })
        .unwrap();
    assert_eq!(values, [2.0, -3.5]);
}

#[test]
fn a_clone_of_a_run_goes_its_own_way() {
    let code = "const state = { n: 0 };\nfunction update() { x = ++state.n; }";
    let (mut run, mut values) = (Program::new(code, JavaScript, &GIVEN).unwrap().start(), [0.0; 3]);
    run.frame(1.0, &mut values).unwrap();
    run.clone().frame(1.0, &mut values).unwrap();
    run.frame(1.0, &mut values).unwrap();
    assert_eq!(values[0], 2.0);
}

#[test]
fn a_fault_leaves_the_values_alone() {
    let mut values = [3.0, 4.0, 1.0];
    let fault = Program::new("v = 9;\nx = sqrt(-1);", C, &GIVEN).unwrap().start().frame(1.0, &mut values).unwrap_err();
    assert_eq!((fault.line, values), (2, [3.0, 4.0, 1.0]));
}

#[test]
fn what_lasts_survives_the_clearing_of_what_does_not() {
    let code = "const trail = [], last = { at: createVector(0, 0) };
        function update() { const step = [createVector(1, 2)]; last.at.add(step[0]); trail.push({ last }); x = trail[0].last.at.y + trail.length; }";
    let (mut run, mut values) = (Program::new(code, JavaScript, &GIVEN).unwrap().start(), [0.0; 3]);
    (0..5000).for_each(|_| run.frame(1.0, &mut values).unwrap());
    assert_eq!(values[0], 15_000.0);
}

#[test]
fn heavy_work_is_allowed_for_a_while_and_not_in_every_frame() {
    let program = Program::new("for (let i = 0; i < 10000; i++) x += 1;", JavaScript, &GIVEN).unwrap();
    let (mut run, mut values) = (program.start(), [0.0; 3]);
    let frames = (0..1000).take_while(|_| run.frame(1.0, &mut values).is_ok()).count();
    assert!((10..100).contains(&frames), "{frames}");
    assert!(Program::new(&" ".repeat(LONGEST + 1), C, &GIVEN).is_err_and(|fault| fault.message.contains("limit")));
}

#[test]
fn a_fault_says_whether_the_code_ran_out_of_work() {
    let is_endless = |code| result(JavaScript, code).unwrap_err().is_endless();
    assert!(is_endless("while (on) x += 1;"));
    assert!(!is_endless("for (let i = 0; i < 50000; i++) x += 1;\nx = 0 / 0;"));
}

#[test]
fn a_nan_keeps_its_line_through_a_given_function() {
    let given = [Given::Number("x"), Given::Function("accel", 1)];
    let mut run = Program::new("x = 1;\nconst bad = 0 / 0;\nx = accel(bad);", JavaScript, &given).unwrap().start();
    assert_eq!(run.frame_with(1.0, &mut [0.0], &mut |_, _| f64::NAN).unwrap_err().line, 2);
}

#[test]
fn valid_code_that_is_unlikely_to_be_meant_raises_a_doubt() {
    let cases = [
        (JavaScript, "x = v ^ 2;", "no power"),
        (C, "x += 1 / 2 * v;", "`1 / 2` divides integers"),
        (JavaScript, "let x = 0;", "a new `x` in each frame"),
        (Python, "def update(dt):\n    x = 1", "`global x`"),
        (Lua, "V = v * 2", "Did you mean `v`?"),
        (JavaScript, "if (on = true) x = 1;", "`==`"),
        (C, "if (on); x = 1;", "governs nothing"),
        (JavaScript, "x *= 0,95;", "with a point"),
        (CSharp, "Mathf.Clamp(x, 0, 1);", "keeps it nowhere"),
        (Python, "x * 0.95", "keeps it nowhere"),
        (GdScript, "func step(delta):\n\tx += delta", "Nothing calls `step`"),
    ];
    for (language, code, words) in cases {
        let program = Program::new(code, language, &GIVEN).unwrap();
        assert!(
            program.doubts().first().is_some_and(|it| it.message.contains(words)),
            "{code}: {:?}",
            program.doubts()
        );
    }
    for (language, code) in
        [(JavaScript, "const f = (x) => x;\nx = Math.max(0,1) * f(v);"), (Rust, "x = if on { x * 2.0 } else { v };")]
    {
        assert_eq!(Program::new(code, language, &GIVEN).unwrap().doubts(), [], "{code}");
    }
}

#[test]
fn code_with_no_language_is_read_in_one_where_it_is_valid() {
    for (code, language) in [("x *= 0.5f;", CSharp), ("x = x // 2", Python), ("var k = 1\nif on: x = k", GdScript)] {
        let found = Program::in_any_language(code, &GIVEN).unwrap().language();
        assert!(found == language || found == C, "{code}: {found:?}");
    }
}

/// Set `ROUNDS` for a longer search.
#[test]
fn no_damage_to_code_makes_the_machine_panic() {
    let (cases, mut random) = (cases(), Random::new(std::env::var("SEED").map_or(1, |it| it.parse().unwrap())));
    let mut below = |count: usize| random.bits() as usize % count.max(1);
    let pieces = |code: &str| {
        code.split_inclusive(|letter: char| !letter.is_alphanumeric()).map(String::from).collect::<Vec<_>>()
    };
    let mut ran = 0;
    for _ in 0..std::env::var("ROUNDS").map_or(20_000, |it| it.parse().unwrap()) {
        let (language, _, code) = &cases[below(cases.len())];
        let (mut own, other) = (pieces(code), pieces(&cases[below(cases.len())].2));
        for _ in 0..=below(3) {
            let (at, from) = (below(own.len()), below(own.len()));
            match below(4) {
                0 if own.len() > 1 => drop(own.remove(at)),
                1 => own.swap(at, from),
                2 => own[at] = own[from].clone(),
                _ => own.insert(at, other[below(other.len())].clone()),
            }
        }
        let (code, language) = (own.concat(), if below(8) == 0 { Language::ALL[below(7)] } else { *language });
        let outcome =
            std::panic::catch_unwind(|| result(language, &code)).unwrap_or_else(|_| panic!("{language:?}\n{code}"));
        assert!(outcome.as_ref().err().is_none_or(|fault| fault.line <= code.lines().count() + 1), "{code}");
        ran += usize::from(outcome.is_ok());
    }
    assert!(ran > 500, "{ran}");
}

#[test]
fn deep_code_is_refused_or_run_and_never_overflows_the_stack() {
    let chain: String = (0..3000).map(|n| format!("function f{n}() {{ return f{}(); }}\n", n + 1)).take(2500).collect();
    let texts = [
        format!("x = {}1{};", "(".repeat(5000), ")".repeat(5000)),
        format!("x = 1{};", " + 1".repeat(20_000)),
        format!("{}x = 1;", "if (on) ".repeat(5000)),
        format!("{chain}function f2500() {{ return 1; }}\nx = f0();"),
        format!("function f() {{ return 1{}; }}\nx = f();", " + f()".repeat(190)),
    ];
    for text in texts {
        assert!(result(JavaScript, &text).is_err(), "{}", &text[..40]);
    }
    assert_eq!(result(JavaScript, "let a = [];\nfor (let i = 0; i < 50000; i++) a = [a];\nx = a.length;"), Ok(1.0));
}
