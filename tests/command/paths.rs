use dtlab::project::LARGEST_FILE;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{FAULTY, Folder, Run, SOUND};

const CALLER: &str = "local rock = { y = 0 }\nfunction love.update(dt)\n  nudge(rock)\n  rock.x = rock.x + 1\nend\n";
const CALLED: &str = "function nudge(rock)\n  rock.y = rock.y + 5\nend\n";

#[test]
fn one_file_is_judged_with_its_game_in_sight_and_is_all_that_is_reported() {
    let folder = Folder::with(&[("main.lua", CALLER), ("things/rock.lua", CALLED), ("vendor/a.lua", "")]);
    for path in ["things/rock.lua", "./things/../things/"] {
        let run = folder.check(&[path, "--format", "json"]);
        assert_eq!((run.status, run.paths()), (1, vec!["things/rock.lua".into()]));
        assert_eq!(run.json()["summary"]["skipped"], 0);
    }
    let inside = Run::of(folder.command(&["check", "--format", "json"]).current_dir(folder.path("things")));
    assert_eq!((inside.status, inside.paths()), (1, vec!["rock.lua".into()]));
}

#[test]
fn a_file_in_no_project_is_judged_alone() {
    let folder =
        Folder::with(&[("rock.lua", "function love.keypressed()\n  nudge(rock)\nend\n"), ("other.lua", CALLER)]);
    folder.write("rock.lua", (folder.read("rock.lua") + CALLED).as_bytes());
    assert_eq!((folder.check(&["rock.lua"]).status, folder.judged(&["rock.lua"])), (0, vec!["rock.lua".into()]));
    assert!(folder.check(&["--format", "concise"]).out.contains("rock.lua:5:"));
}

#[test]
fn a_path_is_printed_as_it_was_given_and_a_file_is_reported_once() {
    let (folder, elsewhere) = (Folder::with(&[("main.lua", FAULTY), ("a/b.lua", "")]), Folder::with(&[]));
    assert_eq!(folder.judged(&[".", "main.lua", "a", "a/"]), ["a/b.lua", "main.lua"]);
    let given = format!("../{}", folder.0.path().file_name().unwrap().to_str().unwrap());
    assert_eq!(elsewhere.judged(&[&given]), [format!("{given}/a/b.lua"), format!("{given}/main.lua")]);
}

#[test]
fn what_is_ignored_or_not_the_authors_is_checked_when_it_is_asked_for() {
    let files =
        [(".gitignore", "old/"), ("main.lua", SOUND), ("old/a.lua", ""), ("vendor/b.lua", ""), ("c.min.js", "")];
    let folder = Folder::with(&files);
    assert_eq!(folder.judged(&[]), ["main.lua"]);
    assert_eq!(folder.judged(&[".", "old", "vendor/b.lua", "c.min.js"]), ["main.lua", "old/a.lua", "vendor/b.lua"]);
    assert_eq!(folder.judged(&["--no-ignore"]), ["main.lua", "old/a.lua"]);
    assert_eq!(folder.judged(&["--all"]), ["c.min.js", "main.lua", "vendor/b.lua"]);
    assert_eq!(folder.judged(&["--all", "--exclude", "*.js", "--exclude", "./vendor"]), ["main.lua"]);
}

#[test]
fn ignore_rules_reach_down_from_the_top_of_the_repository_and_from_no_higher() {
    let folder = Folder::with(&[
        (".gitignore", "*.lua"),
        ("repo/.git/HEAD", ""),
        ("repo/.gitignore", "old.lua"),
        ("repo/game/conf.lua", ""),
        ("repo/game/old.lua", ""),
        ("zip/conf.lua", ""),
        ("zip/.gitignore", "old.lua"),
        ("zip/levels/old.lua", ""),
        ("zip/levels/new.lua", ""),
    ]);
    assert_eq!(folder.judged(&["repo/game"]), ["repo/game/conf.lua"]);
    assert_eq!(folder.judged(&["zip/levels"]), ["zip/levels/new.lua"]);
}

#[test]
fn a_huge_file_is_named_and_the_rest_are_checked() {
    let run = Folder::with(&[("main.lua", FAULTY), ("map.lua", &"\n".repeat(LARGEST_FILE + 1))]).check(&[]);
    assert!(run.out.contains("Skipped map.lua: too large: 2000001 bytes, and the limit is 2000000\n"), "{}", run.out);
    assert_eq!(run.status, 1);
}

#[cfg(unix)]
#[test]
fn links_lead_to_no_file_twice_and_round_no_circle() {
    use std::os::unix::fs::symlink;
    let folder = Folder::with(&[("main.lua", FAULTY)]);
    for (target, link) in [("main.lua", "copy.lua"), (".", "again"), ("nowhere", "broken.lua")] {
        symlink(target, folder.path(link)).unwrap();
    }
    let run = folder.check(&["--format", "json"]);
    assert_eq!((run.status, run.paths()), (1, vec!["main.lua".into()]));
    assert_eq!(run.errors, "warning: skipped broken.lua: could not be read: no such file or directory\n");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(15), failure_persistence: None, ..ProptestConfig::default() })]

    /// The command has the `ignore` crate, and the page has rules of its own.
    #[test]
    fn the_command_and_the_page_ignore_the_same_files(
        rules in prop::collection::vec(("(|a/|a/b/)\\.(git|git|dtlab)ignore", "(!?/?((a|b|\\*|\\*\\*|\\[ab\\])/){0,2}(a|b|\\*|\\*\\*|\\?\\.lua|\\*\\.lua|\\[!a\\]\\.lua)/?\n){1,3}"), 1..3)
    ) {
        let rules: std::collections::BTreeMap<_, _> = rules.into_iter().collect();
        let paths = ["a.lua", "b.lua", "a/a.lua", "a/b.lua", "b/a.lua", "a/b/a.lua", "a/b/b.lua", "a/a/b/a.lua", "b/a/b.lua"];
        let files: Vec<(&str, &str)> = rules.iter().map(|(path, text)| (&**path, &**text)).chain(paths.map(|path| (path, ""))).collect();
        let in_page: Vec<String> = dtlab::project::check(&files).files.into_iter().map(|file| file.path).collect();
        prop_assert_eq!(Folder::with(&files).judged(&[]), in_page);
    }
}
