//! Where one game ends and the next begins, since a repository often holds several that share their names.

use super::listing::{Listing, fits, folders_of};
use crate::script::Language::{self, *};

/// What a file or a folder says about the folder that it is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sign {
    /// A program may start here, as with `main.py` or `index.html`.
    Entry,
    /// It is the top of a project, as with `project.godot` or `Cargo.toml`.
    Manifest,
}

const SIGNS: &[(&str, Sign, &[Language])] = &[
    ("project.godot engine.cfg", Sign::Manifest, &[GdScript, CSharp]),
    ("projectsettings", Sign::Manifest, &[CSharp]),
    ("*.sln", Sign::Manifest, &[CSharp, C]),
    ("*.uproject", Sign::Manifest, &[C]),
    ("cargo.toml", Sign::Manifest, &[Rust]),
    ("package.json", Sign::Manifest, &[JavaScript]),
    ("pyproject.toml", Sign::Manifest, &[Python]),
    ("conf.lua default.project.json", Sign::Manifest, &[Lua]),
    ("*.csproj", Sign::Entry, &[CSharp]),
    ("cmakelists.txt makefile main.c main.cpp", Sign::Entry, &[C]),
    ("index.html", Sign::Entry, &[JavaScript]),
    ("main.py __main__.py", Sign::Entry, &[Python]),
    ("main.lua", Sign::Entry, &[Lua]),
];

/// What a file or a folder of this name says, in any language.
pub fn sign_of(name: &str) -> Option<Sign> {
    SIGNS.iter().find(|(patterns, ..)| fits(name, patterns)).map(|it| it.1)
}

/// The folders in which a game starts, in order.
pub(super) struct Roots<'a>(Vec<(&'a str, Sign, &'static [Language])>);

impl<'a> Roots<'a> {
    pub fn of(listing: &Listing<'a>) -> Self {
        let mut roots = Vec::new();
        for (folder, names) in listing.folders() {
            let signs = SIGNS.iter().filter(|(patterns, ..)| names.iter().any(|name| fits(name, patterns)));
            roots.extend(signs.map(|&(_, sign, languages)| (folder, sign, languages)));
        }
        Self(roots)
    }

    fn sign(&self, folder: &str, language: Language) -> Option<Sign> {
        let here = self.0[self.0.partition_point(|root| root.0 < folder)..].iter().take_while(|root| root.0 == folder);
        here.filter(|root| root.2.contains(&language)).map(|root| root.1).max()
    }

    /// The folder of the game that a file belongs to, if anything above the file shows one.
    ///
    /// That is the nearest project, but for Cargo's workspaces. Failing that it is the outermost entry, since a game may
    /// have a `states/main.lua`. Pages are apart, since one `index.html` often links to several games.
    pub fn game_of<'p>(&self, path: &'p str, language: Language) -> Option<&'p str> {
        let marked = |sign| folders_of(path).filter(move |folder| self.sign(folder, language) == Some(sign));
        let (mut projects, mut entries) = (marked(Sign::Manifest), marked(Sign::Entry));
        let project = if language == Rust { projects.next() } else { projects.next_back() };
        project.or_else(|| if language == JavaScript { entries.next_back() } else { entries.next() })
    }
}
