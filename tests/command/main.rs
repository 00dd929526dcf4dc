//! The `dtlab` command, run as its users run it.

mod fixing;
mod output;
mod paths;

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

const FAULTY: &str = "local x = 0\nfunction love.update(dt)\n  x = x + 5\nend\n";
const SOUND: &str = "local x = 0\nfunction love.update(dt)\n  x = x + 300 * dt\nend\n";

/// A folder that lasts for one test.
struct Folder(TempDir);

struct Run {
    status: i32,
    out: String,
    errors: String,
}

impl Folder {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(tempfile::Builder::new().prefix("game").tempdir().unwrap());
        files.iter().for_each(|(path, text)| folder.write(path, text.as_bytes()));
        folder
    }

    fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    fn write(&self, path: &str, bytes: &[u8]) {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        fs::write(self.path(path), bytes).unwrap();
    }

    fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap()
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_dtlab"));
        command.current_dir(self.0.path()).args(arguments).env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR");
        command
    }

    fn check(&self, arguments: &[&str]) -> Run {
        Run::of(self.command(&["check"]).args(arguments))
    }

    /// The paths of the files that are judged, in order.
    fn judged(&self, arguments: &[&str]) -> Vec<String> {
        let mut paths = self.check(&[arguments, &["--format", "json"]].concat()).paths();
        paths.sort();
        paths
    }
}

impl Run {
    fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let [out, errors] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { status: output.status.code().unwrap(), out, errors }
    }

    fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap()
    }

    fn paths(&self) -> Vec<String> {
        self.json()["files"].as_array().unwrap().iter().map(|file| file["path"].as_str().unwrap().into()).collect()
    }
}
