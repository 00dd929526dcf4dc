use dtlab::exercises::{Exercise, Mark, Problem, Task, exercise, names};
use dtlab::scene::Scene;

fn problem(name: &str, seed: u32) -> Problem {
    let Exercise::Number(problem) = exercise(name, seed.into()).unwrap().exercise else { panic!("{name} takes code") };
    problem
}

fn task(name: &str) -> &'static Task {
    let Exercise::Code(task) = exercise(name, 0.into()).unwrap().exercise else { panic!("{name} takes numbers") };
    task
}

#[test]
fn the_lessons_numbers_take_the_answers_worked_by_hand() {
    let answers: [(&str, &[&str]); 7] = [
        ("euler-steps", &["120 px/s", " 48 ", "24,0", "36PX"]),
        ("top-speed", &["450/0,6"]),
        ("coasting", &["358"]),
        ("orbit-strength", &["3,600,000"]),
        ("accumulator-steps", &["5", "0.007 s"]),
        ("impulse-speed", &["3e2"]),
        ("falloff", &["250"]),
    ];
    for (name, typed) in answers {
        let parts = problem(name, 0).parts;
        assert_eq!(parts.len(), typed.len());
        assert!(parts.iter().zip(typed).all(|(part, text)| part.mark(text).correct), "{name}");
    }
    assert!(problem("coasting", 0).parts[0].mark("359.5").correct, "800 × exp(−0.8) is as good");
}

#[test]
fn the_usual_mistakes_are_recognised() {
    let cases = [
        ("euler-steps", 1, "24", "explicit result"),
        ("euler-steps", 2, "48", "semi-implicit result"),
        ("top-speed", 0, "270", "thrust × drag"),
        ("coasting", 0, "160", "one long frame"),
        ("coasting", 0, "288", "one step a second"),
        ("orbit-strength", 0, "57.6", "acceleration needed"),
        ("orbit-strength", 0, "3,600", "comma could mean"),
        ("accumulator-steps", 0, "3", "leftover away"),
        ("impulse-speed", 0, "5", "multiplies by dt"),
        ("impulse-speed", 0, "−300", "wrong sign"),
        ("falloff", 0, "277", "offset"),
    ];
    for (name, part, text, words) in cases {
        let Mark { correct, message } = problem(name, 0).parts[part].mark(text);
        assert!(!correct && message.contains(words), "{name} {text}: {message}");
    }
}

#[test]
fn new_numbers_follow_the_seed_and_the_answer_follows_them() {
    let mut questions = std::collections::BTreeSet::new();
    for seed in 1..200 {
        let Problem { question, parts, .. } = problem("top-speed", seed);
        assert_eq!(question, problem("top-speed", seed).question);
        let numbers: Vec<f64> = question.split(' ').filter_map(|word| word.parse().ok()).collect();
        assert!(parts[0].mark(&(numbers[0] / numbers[1]).to_string()).correct);
        questions.insert(question);
    }
    assert!(questions.len() > 40);
}

/// For each task: two right answers unlike the solution, and wrong ones with words from their hints.
type Answers = (&'static str, [&'static str; 2], &'static [(&'static str, &'static str)]);

const ANSWERS: [Answers; 8] = [
    (
        "jump",
        [
            "if jump:\n    vy = -600\ny += vy * dt + gravity * dt ** 2 / 2\nvy += gravity * dt",
            "if (jump) vy = -600;\nfloat old = vy;\nvy += gravity * dt;\ny += (old + vy) / 2 * dt;",
        ],
        &[
            ("if (jump) { vy = -600 }\ny = y + vy*dt\nvy = vy + 1800*dt", "too high"),
            ("if (jump) vy = -630;\nvy += gravity * dt;\ny += vy * dt;", "should be"),
        ],
    ),
    (
        "friction",
        ["vx = vx * math.exp(-3.08 * dt)\nx = x + vx * dt", "x += vx * dt;\nvx -= vx * 3 * dt;"],
        &[
            ("vx = vx * dt * 0.95; x += vx * dt;", "stops dead"),
            ("vx *= Math.pow(0.95, dt); x += vx * dt;", "in a second"),
        ],
    ),
    (
        "brakes",
        [
            "vx -= vx * 3 * dt * braking\nx += vx * dt",
            "// Brake here.\nx = x + vx * dt\nif braking then vx = vx / (1 + 3 * dt) end",
        ],
        &[
            ("if (braking) { vx = vx * 0.95; }\nx += vx * dt;", "every frame"),
            ("vx -= 3 * vx * dt; x += vx * dt;", "always on"),
        ],
    ),
    (
        "speed-limit",
        [
            "vx += ax * dt; vy += ay * dt;\nconst k = Math.min(1, 500 / Math.hypot(vx, vy));\nvx *= k; vy *= k;\nx += vx * dt; y += vy * dt;",
            "var v = Vector2(vx + ax * dt, vy + ay * dt).limit_length(500)\nvx = v.x\nvy = v.y\nx += vx * dt\ny += vy * dt",
        ],
        &[(
            "vx += ax * dt; vy += ay * dt;\nif (vx > 500) vx = 500;\nif (vy > 500) vy = 500;\nx += vx * dt; y += vy * dt;",
            "diagonal",
        )],
    ),
    (
        "smooth-wrap",
        [
            "copy = x < width / 2 ? x + width : x - width;",
            "if x + radius > width:\n    copy = x - width\nelif x - radius < 0:\n    copy = x + width\nelse:\n    copy = -999",
        ],
        &[("copy = x - width;", "Now the left"), ("copy = width - x;", "should be")],
    ),
    (
        "gravity",
        [
            "let angle = atan2(planetY - y, planetX - x);\nlet a = strength / ((planetX - x) ** 2 + (planetY - y) ** 2);\nvx += cos(angle) * a * dt; vy += sin(angle) * a * dt;\nx += vx * dt; y += vy * dt;",
            "x += vx * dt / 2; y += vy * dt / 2;\nfloat k = strength * dt / powf(hypot(x - planetX, y - planetY), 3);\nvx -= (x - planetX) * k; vy -= (y - planetY) * k;\nx += vx * dt / 2; y += vy * dt / 2;",
        ],
        &[(
            "let k = strength * dt / pow(hypot(x - planetX, y - planetY), 3);\nvx += (x - planetX) * k; vy += (y - planetY) * k;\nx += vx * dt; y += vy * dt;",
            "pushes",
        )],
    ),
    (
        "accumulator-loop",
        [
            "for (accumulator += dt; accumulator > h; accumulator -= h) x += speed * h;",
            "accumulator += dt\nn = math.floor(accumulator / h)\nx += n * speed * h\naccumulator -= n * h",
        ],
        &[
            ("accumulator += dt;\nif (accumulator >= h) { accumulator -= h; x += h * speed; }", "Use a loop"),
            ("accumulator += dt;\nwhile (accumulator >= h) x += speed * h;", "never ends"),
        ],
    ),
    (
        "explosion",
        [
            "if (blast) {\n let d = hypot(x - blastX, y - blastY);\n if (d == 0) return;\n let dv = magnitude / mass / pow(d / 50 + 0.1, 2);\n vx += dv * (x - blastX) / d; vy += dv * (y - blastY) / d;\n}\nx += vx * dt; y += vy * dt;",
            "var away = Vector2(x - blastX, y - blastY)\nif blast:\n\tvar kick = away.normalized() * magnitude / pow(away.length() / 50.0 + 0.1, 2) / mass\n\tvx += kick.x\n\tvy += kick.y\nx += vx * dt\ny += vy * dt",
        ],
        &[
            (
                "let d = hypot(x - blastX, y - blastY);\nif (blast) { let dv = magnitude / mass / pow(d / 50 + 0.1, 2); vx += dv * (x - blastX) / d; vy += dv * (y - blastY) / d; }\nx += vx * dt;",
                "divides zero by zero",
            ),
            (
                "let d = hypot(x - blastX, y - blastY);\nif (blast && d > 0) { let dv = dt * magnitude / mass / pow(d / 50 + 0.1, 2); vx += dv * (x - blastX) / d; vy += dv * (y - blastY) / d; }\nx += vx * dt;",
                "no dt",
            ),
        ],
    ),
];

#[test]
fn code_is_marked_by_what_it_does() {
    assert_eq!(names().len(), 7 + ANSWERS.len());
    for (name, right, wrong) in ANSWERS {
        let task = task(name);
        for code in right.into_iter().chain([task.solution]) {
            let mark = task.attempt(code).mark();
            assert!(mark.correct, "{name}: {}\n{code}", mark.message);
        }
        for &(code, words) in wrong.iter().chain(&[(task.starter, "")]) {
            let mark = task.attempt(code).mark();
            assert!(!mark.correct && mark.message.contains(words), "{name}: {}\n{code}", mark.message);
        }
    }
}

#[test]
fn a_misspelt_name_or_an_unreadable_line_is_pointed_out() {
    let message = |code| task("brakes").attempt(code).mark().message;
    assert_eq!(message("if (breaking) vx = 0;"), "Line 1: `breaking` has no value. Did you mean `braking`?");
    assert_eq!(message("x += vx * dt;\nvx *= * ;"), "Line 2: `*` cannot come after `*=`.");
}

#[test]
fn an_attempts_picture_keeps_its_height_whatever_the_code_does() {
    for (name, ..) in ANSWERS {
        let heights = [task(name).solution, "x = 1e308 * 10; vx = x - x;", "("].map(|code| {
            let mut scene = Scene::new(288.0, true);
            task(name).attempt(code).draw(&mut scene, 99.0);
            scene.height
        });
        assert_eq!(heights, [heights[0]; 3]);
    }
}
