use dtlab::exercises::{Exercise, Mark, Problem, exercise};

fn problem(name: &str, seed: u32) -> Problem {
    let Exercise::Number(problem) = exercise(name, seed.into()).unwrap().exercise else { panic!("{name} takes code") };
    problem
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
