//! Reads and judges what the command line names, on all cores.

use std::collections::BTreeSet;
use std::io::{self, Read};

use dtlab::checker::{self, Options};
use dtlab::project::{CheckedFile, Game, Plan, Planned, Reason, Report, Skipped, games};
use dtlab::{Error, Result};
use rayon::prelude::*;

use super::arguments::Check;
use super::disk;
use super::repair::{Repairs, repair};
use super::walk::{Tree, trees};

pub struct Outcome {
    pub report: Report,
    pub repairs: Repairs,
}

pub fn run(arguments: &Check) -> Result<Outcome> {
    if arguments.paths.iter().any(|path| path.as_os_str() == "-") {
        return paste(arguments);
    }
    if arguments.language.is_some() {
        return Err(Error("--language is for standard input. The language of a file comes from its name.".into()));
    }
    let options = arguments.options();
    let (mut files, mut skipped, mut repairs) = (Vec::new(), Vec::new(), Repairs::default());
    let trees = trees(arguments)?;
    let is_one_tree = trees.len() == 1;
    for tree in trees {
        let (games, mut skips) = read(&tree, arguments.all);
        let is_only = is_one_tree && games.len() == 1;
        let judged: Vec<_> =
            games.into_par_iter().map(|game| judge(game, &tree, &options, arguments.fix, is_only)).collect();
        for (checked, unparsed, made) in judged {
            files.extend(checked.into_iter().filter(|file| tree.is_asked(&file.path)).map(|file| shown(file, &tree)));
            skips.extend(unparsed);
            repairs.add(made);
        }
        let skips = skips.into_iter().filter(|skip| tree.is_asked(&skip.path));
        skipped.extend(skips.map(|skip| Skipped { path: tree.show(&skip.path), ..skip }));
    }
    Ok(Outcome { report: Report::new(files, skipped), repairs })
}

/// The games that were asked about, whole.
fn read(tree: &Tree, takes_all: bool) -> (Vec<Game>, Vec<Skipped>) {
    let paths: Vec<&str> = tree.files.iter().map(|file| file.0.as_str()).collect();
    let Plan { wanted, mut skipped } = Plan::of(&paths, &tree.named(), takes_all);
    skipped.extend(tree.skipped.iter().cloned());
    let known: BTreeSet<&str> = wanted.iter().map(|it| &*it.path).chain(skipped.iter().map(|it| &*it.path)).collect();
    let others = tree.named().into_iter().filter(|path| !known.contains(path) && paths.binary_search(path).is_ok());
    let others: Vec<_> =
        others.map(|it| Skipped::new(it, Reason::Unreadable, "its name is not that of code")).collect();
    skipped.extend(others);

    let game = |file: &Planned| (file.game.clone(), file.language as usize);
    let asked: BTreeSet<_> = wanted.iter().filter(|file| tree.is_asked(&file.path)).map(game).collect();
    let needed = wanted.par_iter().filter(|file| asked.contains(&game(file)));
    let mut sources = Vec::new();
    for source in needed.map(|file| disk::read(file, &tree.files[file.index].1)).collect::<Vec<_>>() {
        match source {
            Ok(source) => sources.extend(source),
            Err(skip) => skipped.push(skip),
        }
    }
    (games(sources), skipped)
}

fn judge(
    mut game: Game,
    tree: &Tree,
    options: &Options,
    fixes: bool,
    is_only: bool,
) -> (Vec<CheckedFile>, Vec<Skipped>, Repairs) {
    let repairs = if fixes { repair(&mut game, tree, options) } else { Repairs::default() };
    let trees = game.sources.par_iter().enumerate().map(|(index, source)| source.parse(index)).collect();
    let mut skipped = Vec::new();
    let (checked, trees) = game.check_parsed(trees, options, &mut skipped);
    if is_only {
        // The command is about to end, which frees them all at once.
        std::mem::forget(trees);
    }
    (checked, skipped, repairs)
}

/// With its paths as they are printed.
fn shown(mut file: CheckedFile, tree: &Tree) -> CheckedFile {
    let changes = file.findings.iter_mut().flat_map(|note| &mut note.changes).flatten();
    changes.for_each(|change| change.path = tree.show(&change.path));
    CheckedFile { path: tree.show(&file.path), ..file }
}

/// Standard input is judged as a paste is: its language is inferred, and it is run for the numbers in its findings.
fn paste(arguments: &Check) -> Result<Outcome> {
    if arguments.paths.len() > 1 || arguments.fix {
        return Err(Error("Standard input is checked by itself: with no other path, and without --fix.".into()));
    }
    let mut bytes = Vec::new();
    // UTF-16 takes two bytes for each that counts against the limit.
    let most = 2 * checker::LONGEST + 2;
    let read = io::stdin().take(most as u64 + 1).read_to_end(&mut bytes);
    if read.map_err(|error| Error(format!("Standard input could not be read: {}.", disk::cause(&error))))? > most {
        return Err(Error(format!(
            "Standard input is over the limit of {} bytes. Give it as a file.",
            checker::LONGEST
        )));
    }
    let file = CheckedFile::of_paste("<stdin>", &disk::decode(&bytes), &arguments.options())?;
    Ok(Outcome { report: Report::new(vec![file], Vec::new()), repairs: Repairs::default() })
}
