use dtlab::checker::Options;
use dtlab::project::fix;

/// The texts after the safe repairs, in order of path, and how many those were. The file `closed` must not change.
fn fixed(files: &[(&str, &str)], closed: &str) -> (Vec<String>, usize) {
    let mut game = super::sorted_into_games(files).remove(0);
    let made = fix(&mut game, &Options::default(), &|source| source.file.path != closed);
    (game.sources.into_iter().map(|source| source.code).collect(), made.repairs)
}

#[test]
fn every_safe_repair_is_made_and_a_second_run_makes_none() {
    let before = "local x, y = 0, 0\nfunction love.update(dt)\n  x = x + 5\n  y = y - 2\nend\n";
    let after = before.replace("+ 5", "+ 300 * dt").replace("- 2", "- 120 * dt");
    assert_eq!(fixed(&[("main.lua", before)], ""), (vec![after.clone()], 2));
    assert_eq!(fixed(&[("main.lua", &after)], ""), (vec![after], 0));
}

#[test]
fn a_repair_that_rests_on_a_guess_is_not_made() {
    let code = "let x = 0;\nfunction frame() {\n  x += 5;\n  requestAnimationFrame(frame);\n}\nframe();\n";
    assert_eq!(dtlab::project::check(&[("step.js", code)]).files[0].findings[0].repair, Some("unsafe"));
    assert_eq!(fixed(&[("step.js", code)], ""), (vec![code.into()], 0));
}

#[test]
fn a_file_that_may_not_change_is_left_and_the_rest_are_repaired() {
    let class = |name| format!("class {name} : MonoBehaviour {{ float x; void Update() {{ x += 5f; }} }}");
    let (texts, made) = fixed(&[("A.cs", &class("A")), ("B.cs", &class("B"))], "A.cs");
    assert_eq!((texts, made), (vec![class("A"), class("B").replace("5f", "300f * Time.deltaTime")], 1));
}

#[test]
fn a_silenced_file_is_not_repaired() {
    let code = format!("-- dtlab: ignore-file\n{}", super::FAULTY_LUA);
    assert_eq!(fixed(&[("main.lua", &code)], ""), (vec![code], 0));
}
