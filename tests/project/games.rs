use dtlab::checker::Verdict;
use dtlab::project::{Reason, check};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{FAULTY_LUA, faults, paths, sorted_into_games};

const ROCK: &str = "function nudge(rock)\n  rock.y = rock.y + 5\nend\n";
const EACH_FRAME: &str = "local rock = { y = 0 }\nfunction love.update(dt)\n  nudge(rock)\nend\n";
const ON_A_PRESS: &str = "local rock = { y = 0 }\nfunction love.keypressed(key)\n  nudge(rock)\nend\n";

#[test]
fn a_file_is_judged_by_the_one_that_calls_it() {
    assert_eq!(faults(&check(&[("main.lua", EACH_FRAME), ("rock.lua", ROCK)])), ["rock.lua:2"]);
    assert_eq!(check(&[("main.lua", ON_A_PRESS), ("rock.lua", ROCK)]).summary.sound, 2);
}

#[test]
fn games_in_one_repository_are_kept_apart() {
    let files = [("a/main.lua", ON_A_PRESS), ("a/rock.lua", ROCK), ("b/main.lua", EACH_FRAME), ("b/rock.lua", ROCK)];
    assert_eq!(faults(&check(&files)), ["b/rock.lua:2"]);
}

#[test]
fn programs_in_one_folder_are_kept_apart_unless_one_imports_another() {
    let sizes = |files: &[(&str, &str)]| sorted_into_games(files).iter().map(|it| it.sources.len()).collect::<Vec<_>>();
    let (game, main) = ("import pygame\nwhile True:\n    pygame.display.flip()\n", "int main() {}");
    assert_eq!(sizes(&[("one.py", game), ("two.py", game)]), [1, 1]);
    assert_eq!(sizes(&[("menu.py", game), ("one.py", &format!("import menu\n{game}")), ("two.py", game)]), [1, 2]);
    assert_eq!(sizes(&[("a.c", main), ("b.c", &format!("#include \"ship.h\"\n{main}")), ("ship.h", "")]), [1, 2]);
    assert_eq!(sizes(&[("a.c", main), ("ship.c", "")]), [2]);
}

#[test]
fn one_game_may_spread_beyond_and_below_its_entry() {
    assert_eq!(faults(&check(&[("src/main.lua", EACH_FRAME), ("engine/rock.lua", ROCK)])), ["engine/rock.lua:2"]);
    assert_eq!(faults(&check(&[("main.lua", EACH_FRAME), ("states/main.lua", ROCK)])), ["states/main.lua:2"]);
}

#[test]
fn a_file_in_which_nothing_moves_is_sound() {
    let report = check(&[("tools/pack.py", "import os\nprint(os.getcwd())\n")]);
    assert_eq!((report.files[0].verdict, report.files[0].findings.len()), (Verdict::Independent, 0));
}

#[test]
fn a_few_lines_by_themselves_are_one_frame() {
    assert_eq!(faults(&check(&[("step.js", "x += 5;")])), ["step.js:1"]);
}

#[test]
fn the_scripts_of_a_page_are_judged_on_their_own_lines() {
    let page = "<!doctype html><p>Café: x += 1</p>\n<!-- <script>y += 2</script> -->\n\
        <script type=\"x-shader/x-vertex\">void main() { z += 1.0; }</script>\n\
        <SCRIPT>let x = 0;\nfunction frame() { x += 5; requestAnimationFrame(frame); }\nframe();</SCRIPT>";
    let report = check(&[("index.html", page), ("about.html", "<script src=\"a.js\"></script>")]);
    assert_eq!((faults(&report), paths(&report)), (vec!["index.html:5".into()], vec!["index.html"]));
}

#[test]
fn a_cartridge_is_read_without_its_pictures() {
    let cartridge = "pico-8 cartridge\nversion 41\n__lua__\nx=0\nfunction _update()\n if btn(1) then x+=1 end\nend\n__gfx__\n00a0(((";
    assert_eq!(check(&[("game.p8", cartridge)]).summary.sound, 1);
}

#[test]
fn a_finding_has_its_line_and_its_repair_with_any_line_ends() {
    for end in ["\n", "\r\n", "\r"] {
        let report = check(&[("main.lua", &FAULTY_LUA.replace('\n', end))]);
        let note = &report.files[0].findings[0];
        let change = &note.changes.as_ref().unwrap()[0];
        assert_eq!((note.line, note.code.as_deref()), (3, Some("  x = x + 5")));
        assert_eq!((change.line, &*change.before, &*change.after), (3, "  x = x + 5", "  x = x + 300 * dt"));
    }
}

#[test]
fn a_repair_names_each_file_that_it_changes() {
    let main = "let rock = { y: 0 }, last = 0;\nfunction frame(now) {\n  const dt = (now - last) / 1000;\n  last = now;\n  \
        nudge(rock);\n  requestAnimationFrame(frame);\n}\nrequestAnimationFrame(frame);\n";
    let report = check(&[("main.js", main), ("rock.js", "function nudge(rock) {\n  rock.y += 5;\n}\n")]);
    let changes = report.files[0].findings[0].changes.iter().flatten();
    assert_eq!(
        changes.map(|it| format!("{}:{} {}", it.path, it.line, it.after.trim())).collect::<Vec<_>>(),
        ["main.js:5 nudge(rock, dt);", "rock.js:1 function nudge(rock, dt) {", "rock.js:2 rock.y += 300 * dt;"]
    );
}

#[test]
fn a_silenced_file_is_skipped_and_still_calls_the_others() {
    let report = check(&[("main.lua", &format!("-- dtlab: ignore-file\n{EACH_FRAME}")), ("rock.lua", ROCK)]);
    assert_eq!((faults(&report), report.skipped[0].reason), (vec!["rock.lua:2".into()], Reason::Silenced));
}

#[test]
fn the_worst_file_comes_first() {
    let two = "local x, y = 0, 0\nfunction love.update(dt)\n  x = x + 5\n  y = y + 5\nend\n";
    let report =
        check(&[("a/main.lua", ""), ("b/main.lua", FAULTY_LUA), ("c/main.lua", two), ("d/main.lua", FAULTY_LUA)]);
    assert_eq!(report.files.iter().map(|file| &file.path[..1]).collect::<String>(), "cbda");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(15), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_order_of_the_files_changes_nothing(
        files in Just(vec![("a/main.lua", EACH_FRAME), ("a/rock.lua", ROCK), ("a/stone.lua", ROCK), ("b/main.lua", FAULTY_LUA), ("vendor/a.lua", ""), ("vendor/b.lua", "")]).prop_shuffle()
    ) {
        let mut sorted = files.clone();
        sorted.sort();
        prop_assert_eq!(check(&files), check(&sorted));
    }

    #[test]
    fn any_path_and_any_text_gives_a_report(
        path in "[a./\\\\é]{0,8}\\.(lua|html|p8)",
        parts in prop::collection::vec(prop::sample::select(vec!["<script", ">", "</script>", "<!--", "é", "\r", "\n", "\u{fffd}", "__lua__", "x = x + 1", " type="]), 0..12)
    ) {
        let report = check(&[(&path, &parts.concat())]);
        prop_assert!(report.files.len() + report.skipped.len() <= 1);
    }
}
