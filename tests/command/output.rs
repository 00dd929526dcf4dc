use std::fs::File;
use std::process::Stdio;

use dtlab::checker::Kind;
use serde_json::json;

use super::{FAULTY, Folder, Run, SOUND};

#[test]
fn a_finding_has_its_place_its_code_its_reason_and_its_repair() {
    let run = Folder::with(&[("main.lua", FAULTY), ("menu.lua", ""), ("vendor/a.lua", FAULTY)]).check(&[]);
    assert!(
        run.out.starts_with("error[missing-dt]: dt is missing\n --> main.lua:3:3\n  |\n3 |   x = x + 5\n"),
        "{}",
        run.out
    );
    assert!(run.out.contains(&Kind::MissingDt.rule().explanation[..40]));
    assert!(run.out.contains("\n3 -   x = x + 5\n3 +   x = x + 300 * dt\n"));
    assert!(run.out.ends_with(
        "Skipped vendor/: a library or an add-on\nFound 1 fault. `--fix` can repair 1.\n3 files: 1 sound, 1 faulty, 0 undecided, 1 skipped.\n"
    ));
    assert_eq!((run.status, &*run.errors), (1, ""));
}

#[test]
fn the_status_is_0_with_no_fault_1_with_one_and_2_if_it_could_not_run() {
    let doubt = "local v = 0\nfunction love.update(dt)\n  v = applyFriction(v)\n  x = x + v * dt\nend\n";
    let folder =
        Folder::with(&[("a/main.lua", SOUND), ("b/main.lua", FAULTY), ("c/main.lua", doubt), ("d/notes.txt", "")]);
    let cases: [(&[&str], i32); 9] = [
        (&["a"], 0),
        (&["b"], 1),
        (&["c"], 0),
        (&["d"], 0),
        (&["d/notes.txt"], 2),
        (&["b", "missing"], 2),
        (&["--format", "xml"], 2),
        (&["--exclude", "[z-a]"], 2),
        (&["--fix", "-"], 2),
    ];
    for (arguments, status) in cases {
        let run = folder.check(arguments);
        assert_eq!(run.status, status, "{arguments:?}");
        assert!(status != 2 || run.errors.contains("error"));
    }
    assert!(folder.check(&["c"]).out.ends_with("0 sound, 0 faulty, 1 undecided, 0 skipped.\n"));
    assert!(folder.check(&["d"]).errors.starts_with("warning: Nothing was checked"));
    assert!(folder.check(&["missing"]).errors.starts_with("error: missing: "));
}

#[test]
fn json_has_every_file_and_nothing_else_on_standard_output() {
    let run = Folder::with(&[("main.lua", FAULTY), ("menu.lua", ""), ("film.ts", "\0")]).check(&["--format", "json"]);
    let report = run.json();
    let finding = json!({
        "line": 3, "kind": "missing-dt", "title": "dt is missing", "message": Kind::MissingDt.rule().explanation,
        "verdict": "dependent", "related": [], "repair": "safe", "code": "  x = x + 5",
        "changes": [{ "path": "main.lua", "line": 3, "before": "  x = x + 5", "after": "  x = x + 300 * dt" }],
    });
    assert_eq!(report["files"][0], json!({ "path": "main.lua", "verdict": "dependent", "findings": [finding] }));
    assert_eq!(report["files"][1], json!({ "path": "menu.lua", "verdict": "independent", "findings": [] }));
    assert_eq!(report["summary"], json!({ "sound": 1, "faulty": 1, "undecided": 0, "skipped": 1 }));
    assert!(run.errors.starts_with("warning: skipped film.ts: could not be read"));
}

#[test]
fn the_short_formats_give_one_line_for_a_finding() {
    let folder = Folder::with(&[("50%, a/main.lua", FAULTY)]);
    let first = |format| folder.check(&["--format", format]).out.lines().next().unwrap().to_string();
    assert_eq!(first("concise"), "50%, a/main.lua:3:3: error[missing-dt]: dt is missing: x = x + 5");
    assert!(first("github").starts_with("::error file=50%25%2C a/main.lua,line=3,title=dt is missing (missing-dt)::"));
    assert!(first("github").ends_with("%0A- x = x + 5%0A+ x = x + 300 * dt"));
}

#[test]
fn a_comment_silences_its_line_or_the_next() {
    let code = "local a, b, c, d = 0, 0, 0, 0\nfunction love.update(dt)\n  a = a + 1 -- dtlab: ignore\n  b = b + 1\n  \
        -- DTLAB: ignore, since it counts frames\n  c = c + 1\n  d = d + 1; print(\"-- dtlab: ignore\")\nend\n";
    let folder = Folder::with(&[("main.lua", code)]);
    let lines = |run: Run| {
        run.json()["files"][0]["findings"].as_array().unwrap().iter().map(|it| it["line"].clone()).collect::<Vec<_>>()
    };
    assert_eq!(lines(folder.check(&["--format", "json"])), [4, 7]);
    let pasted = File::open(folder.path("main.lua")).unwrap();
    assert_eq!(lines(Run::of(folder.command(&["check", "-", "--format", "json"]).stdin(pasted))), [4, 7]);
    folder.check(&["--fix"]);
    assert!(["a = a + 1 --", "c = c + 1\n"].iter().all(|line| folder.read("main.lua").contains(line)));
}

#[test]
fn standard_input_is_run_with_the_values_given() {
    let folder = Folder::with(&[("paste", "x += speed;")]);
    let mut command = folder.command(&["check", "-", "--language", "C", "--value", "speed = 2,5"]);
    let run = Run::of(command.stdin(File::open(folder.path("paste")).unwrap()));
    // 2.5 in each of 30 frames, and of 144.
    assert!(run.out.contains("<stdin>:1:1") && run.out.contains(" 75") && run.out.contains(" 360"), "{}", run.out);
    assert_eq!(run.status, 1);
}

#[test]
fn there_is_colour_only_where_it_is_asked_for() {
    let folder = Folder::with(&[("main.lua", FAULTY)]);
    let has_colour = |arguments: &[&str], variables: &[&str]| {
        Run::of(folder.command(arguments).envs(variables.iter().map(|name| (name, "1")))).out.contains('\x1b')
    };
    assert!(!has_colour(&["check"], &[]));
    assert!(has_colour(&["check", "--color", "always"], &[]) && has_colour(&["check"], &["CLICOLOR_FORCE"]));
    assert!(!has_colour(&["check"], &["CLICOLOR_FORCE", "NO_COLOR"]));
    assert!(!has_colour(&["check", "--color", "always", "--format", "json"], &[]));
}

#[cfg(unix)]
#[test]
fn control_characters_in_paths_and_code_are_shown_as_escapes() {
    let code = FAULTY.replace("+ 5", "+ 5 -- \x1b[2J\x07\u{9b}\u{202e}");
    let folder = Folder::with(&[("a\x1b[2J\n::b.lua", &code), ("vendor\r/../c\x07.ts", "\0")]);
    for format in ["text", "concise", "github"] {
        let run = folder.check(&["--format", format, "--color", "always"]);
        assert!(run.out.contains(r"a\u{1b}[2J\n") && run.out.contains(r"\u{1b}[2J\u{7}\u{9b}\u{202e}"), "{}", run.out);
        assert!(!["\x1b[2J", "\x07", "\u{9b}", "\u{202e}", "\n::b"].iter().any(|it| run.out.contains(it)));
    }
    assert_eq!(folder.judged(&[]), ["a\x1b[2J\n::b.lua"]);
}

#[test]
fn a_reader_that_stops_early_changes_nothing() {
    let lines: String = (0..500).map(|n| format!("  x{n} = x{n} + 5\n")).collect();
    let folder = Folder::with(&[("main.lua", &format!("function love.update(dt)\n{lines}end\n"))]);
    let mut child = folder.command(&["check"]).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(1), &b""[..]));
}

#[test]
fn the_number_of_threads_changes_nothing() {
    let folder = Folder::with(&[]);
    (0..40).for_each(|n| folder.write(&format!("{n}/main.lua"), [FAULTY, SOUND, "\0"][n % 3].as_bytes()));
    assert_eq!(folder.check(&["--jobs", "1"]).out, folder.check(&["--jobs", "7"]).out);
}

#[test]
fn a_kind_of_finding_is_explained() {
    let explain = |arguments: &[&str]| Run::of(Folder::with(&[]).command(&["explain"]).args(arguments));
    assert!(explain(&["Missing_dt"]).out.contains(Kind::MissingDt.rule().example.lines().next().unwrap()));
    assert!(explain(&[]).out.contains("share-a-frame"));
    let run = explain(&["nonsense"]);
    assert!(run.status == 2 && run.errors.contains("missing-dt"));
}
