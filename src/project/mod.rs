//! Checking a whole game. The `dtlab` command and the page share all of this, and only find and show files themselves.
//!
//! 1. A [`Plan`] looks at paths: which files are code, which are the author's, and which game each belongs to.
//! 2. Each file that it wants is read into a [`Source`], unless its text shows that it is a library or is generated.
//! 3. The sources of one game in one language go to the checker together, and a [`Report`] lists them worst first.
//!
//! ```
//! use dtlab::checker::Verdict;
//!
//! let report = dtlab::project::check(&[
//!     ("main.lua", "function love.update(dt) fall(rock) end"),
//!     ("rock.lua", "function fall(it) it.y = it.y + 5 end"),
//! ]);
//! assert_eq!((report.files[0].path.as_str(), report.files[0].verdict), ("rock.lua", Verdict::Dependent));
//! ```

mod authorship;
mod embedded;
mod fix;
mod format;
mod game;
mod gitignore;
mod lines;
mod listing;
mod plan;
mod report;
mod roots;
mod skip;
mod source;

pub use fix::{Fixed, fix};
pub use game::{Game, games};
pub use gitignore::Gitignore;
pub use listing::{is_hidden, is_within};
pub use plan::{Plan, Planned};
pub use report::{Change, CheckedFile, Note, Report, Summary};
pub use roots::{Sign, sign_of};
pub use skip::{Reason, Skipped};
pub use source::{LARGEST_FILE, Source, UNDECODED};

use crate::checker::Options;

/// Judges the files of a folder, each given as its path and its text. Any `.gitignore` among them is honoured.
pub fn check(files: &[(&str, &str)]) -> Report {
    let mut gitignore = Gitignore::default();
    files.iter().for_each(|(path, text)| gitignore.add(path, text));
    let files: Vec<_> = files.iter().filter(|(path, _)| !gitignore.excludes(path, false)).collect();
    let Plan { wanted, mut skipped } = Plan::of(&files.iter().map(|file| file.0).collect::<Vec<_>>(), &[], false);
    let mut sources = Vec::new();
    for planned in &wanted {
        match Source::new(planned, files[planned.index].1.into()) {
            Ok(source) => sources.extend(source),
            Err(skip) => skipped.push(skip),
        }
    }
    let mut checked = Vec::new();
    for game in games(sources) {
        checked.extend(game.check(&Options::default(), &mut skipped, &mut |_| {}));
    }
    Report::new(checked, skipped)
}
