use std::fs;

use super::{FAULTY, Folder, SOUND};

fn names(folder: &Folder) -> Vec<String> {
    let mut names: Vec<_> =
        fs::read_dir(folder.path("")).unwrap().map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn a_file_keeps_its_encoding_its_mark_and_its_line_ends() {
    let encodings: [fn(&str) -> Vec<u8>; 6] = [
        |text| text.into(),
        |text| format!("\u{feff}{text}").into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
        // Latin-1, and then a file that has been saved both ways and has the scars.
        |text| text.chars().map(|letter| letter as u8).collect(),
        |text| [b"-- \xe9\xef\xbf\xbd\xe2\x82\n", text.as_bytes(), b" -- \xff"].concat(),
    ];
    let text = "-- Déjà vu: 5° ± 1\nlocal höhe = 0\nfunction love.update(dt)\n  höhe = höhe + STEP -- für Zoë\nend";
    for encode in encodings {
        for end in ["\n", "\r\n", "\r"] {
            // One line ends differently from the rest.
            let file = |step: &str| encode(&(text.replace("STEP", step).replace('\n', end) + "\n-- ¡fin!"));
            let folder = Folder::with(&[]);
            folder.write("main.lua", &file("5"));
            let run = folder.check(&["--fix"]);
            assert_eq!(fs::read(folder.path("main.lua")).unwrap(), file("300 * dt"), "{}{}", run.out, run.errors);
            assert_eq!((run.status, names(&folder)), (0, vec!["main.lua".into()]));
        }
    }
}

#[test]
fn it_says_what_it_did_and_reports_what_is_left() {
    let left = "let x = 0;\nfunction frame() {\n  x += 5;\n  requestAnimationFrame(frame);\n}\nframe();\n";
    let folder = Folder::with(&[("main.lua", FAULTY), ("step.js", left), ("vendor/a.lua", FAULTY)]);
    let run = folder.check(&["--fix"]);
    assert!(
        run.out.ends_with(
            "Made 1 repair in 1 file.\n1 fault left.\n3 files: 1 sound, 1 faulty, 0 undecided, 1 skipped.\n"
        ),
        "{}",
        run.out
    );
    assert_eq!(["main.lua", "step.js", "vendor/a.lua"].map(|path| folder.read(path)), [SOUND, left, FAULTY]);
    assert_eq!(run.status, 1);
}

#[test]
fn nothing_is_written_without_fix_or_outside_the_paths() {
    let other = "local y = 0\nfunction love.draw()\n  y = y + 5\nend\n";
    let folder = Folder::with(&[("main.lua", FAULTY), ("other.lua", other)]);
    folder.check(&[]);
    assert_eq!(folder.read("main.lua"), FAULTY);
    folder.check(&["--fix", "main.lua"]);
    assert_eq!([folder.read("main.lua"), folder.read("other.lua")], [SOUND, other]);
}

#[test]
fn a_file_that_may_not_be_written_is_named_and_the_rest_are_repaired() {
    let folder = Folder::with(&[("a/main.lua", FAULTY), ("b/main.lua", FAULTY)]);
    let mut permissions = fs::metadata(folder.path("a/main.lua")).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(folder.path("a/main.lua"), permissions).unwrap();
    let run = folder.check(&["--fix"]);
    assert_eq!((run.status, &*run.errors), (2, "error: a/main.lua was not repaired: it is read-only.\n"));
    assert_eq!([folder.read("a/main.lua"), folder.read("b/main.lua")], [FAULTY, SOUND]);
}

#[test]
fn damaged_utf_16_is_left_as_it_is() {
    let units = format!("\u{feff}{FAULTY}-- ").encode_utf16().chain([0xd800]).collect::<Vec<_>>();
    let (folder, bytes) = (Folder::with(&[]), units.into_iter().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    folder.write("main.lua", &bytes);
    assert!(folder.check(&["--fix"]).errors.contains("its text is damaged"));
    assert_eq!(fs::read(folder.path("main.lua")).unwrap(), bytes);
}

#[cfg(unix)]
#[test]
fn permissions_and_links_are_kept() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let (folder, shared) = (Folder::with(&[]), Folder::with(&[("main.lua", FAULTY)]));
    fs::set_permissions(shared.path("main.lua"), fs::Permissions::from_mode(0o751)).unwrap();
    symlink(shared.path("main.lua"), folder.path("main.lua")).unwrap();

    assert!(folder.check(&["--fix"]).errors.contains("it is a link to a file outside the project"));
    assert_eq!(shared.read("main.lua"), FAULTY);
    assert_eq!(folder.check(&["--fix", "main.lua"]).status, 0);
    assert!(folder.path("main.lua").is_symlink() && shared.read("main.lua") == SOUND);
    assert_eq!(fs::metadata(shared.path("main.lua")).unwrap().permissions().mode() & 0o777, 0o751);
}

/// A limit on the size of files makes the write fail part of the way through, as a full disk would.
#[cfg(unix)]
#[test]
fn a_write_that_fails_leaves_the_file_whole() {
    let code = format!("{FAULTY}{}", "-- padding\n".repeat(1000));
    let folder = Folder::with(&[("main.lua", &code)]);
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", "trap '' XFSZ; ulimit -f 1; exec \"$0\" check --fix", env!("CARGO_BIN_EXE_dtlab")]);
    let run = super::Run::of(shell.current_dir(folder.path("")));
    assert_eq!((run.status, &*run.errors), (2, "error: main.lua was not repaired: file too large.\n"));
    assert_eq!((folder.read("main.lua"), names(&folder)), (code, vec!["main.lua".into()]));
}
