//! `--fix`: puts a game's safe repairs on the disk.

use dtlab::checker::Options;
use dtlab::project::{Game, Source, fix};

use super::disk::{cause, protection, stage};
use super::walk::Tree;

#[derive(Default)]
pub struct Repairs {
    pub made: usize,
    pub files: usize,
    /// What could not be written, and why.
    pub failures: Vec<String>,
}

impl Repairs {
    pub fn add(&mut self, other: Self) {
        self.made += other.made;
        self.files += other.files;
        self.failures.extend(other.failures);
    }

    pub fn fail(&mut self, path: &str, cause: &str) {
        self.failures.push(format!("{path} was not repaired: {cause}."));
    }
}

/// Leaves `game` as it is on the disk.
///
/// A repair may change several files, so none takes the place of its original until all have been written beside
/// theirs. If one cannot be, the repairs are worked out again without it.
pub fn repair(game: &mut Game, tree: &Tree, options: &Options) -> Repairs {
    let path = |source: &Source| &tree.files[source.file.index].1;
    let (mut repairs, mut closed) = (Repairs::default(), Vec::new());
    loop {
        let mut mended = Game { sources: game.sources.clone() };
        let fixed = fix(&mut mended, options, &|it| tree.is_asked(&it.file.path) && !closed.contains(&it.file.index));
        let mut staged = Vec::new();
        for &index in &fixed.sources {
            let source = &game.sources[index];
            let write = || stage(path(source), &source.code, &mended.sources[index].code).map_err(|it| cause(&it));
            match protection(path(source)).map_or_else(write, |reason| Err(reason.into())) {
                Ok(file) => staged.push((index, file.into_temp_path())),
                Err(cause) => {
                    repairs.fail(&tree.show(&source.file.path), &cause);
                    closed.push(source.file.index);
                }
            }
        }
        if staged.len() < fixed.sources.len() {
            continue;
        }
        for (index, file) in staged {
            let source = &mut game.sources[index];
            match file.persist(path(source)) {
                Ok(()) => (*source, repairs.files) = (mended.sources[index].clone(), repairs.files + 1),
                Err(failure) => repairs.fail(&tree.show(&source.file.path), &cause(&failure.error)),
            }
        }
        return Repairs { made: fixed.repairs, ..repairs };
    }
}
