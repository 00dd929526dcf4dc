//! What a file's name says is in it.

use super::listing::{fits, split};
use crate::script::Language;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Format {
    Code(Language),
    /// JavaScript between `<script>` tags.
    Page,
    /// A PICO-8 cartridge, with Lua in one of its sections.
    Cartridge,
    /// A language that games are written in and dtlab does not read, by name.
    Unread(&'static str),
}

const FORMATS: &[(&str, Format)] = &[
    ("cs", Format::Code(Language::CSharp)),
    ("gd", Format::Code(Language::GdScript)),
    ("js mjs cjs jsx ts mts cts tsx", Format::Code(Language::JavaScript)),
    ("c h cc cpp cxx c++ hh hpp hxx inl ino", Format::Code(Language::C)),
    ("lua luau", Format::Code(Language::Lua)),
    ("py pyw", Format::Code(Language::Python)),
    ("rs", Format::Code(Language::Rust)),
    ("html htm vue svelte", Format::Page),
    ("p8", Format::Cartridge),
    ("java", Format::Unread("Java")),
    ("pde", Format::Unread("Processing")),
    ("kt", Format::Unread("Kotlin")),
    ("gml", Format::Unread("GML")),
    ("hx", Format::Unread("Haxe")),
    ("swift", Format::Unread("Swift")),
    ("go", Format::Unread("Go")),
    ("dart", Format::Unread("Dart")),
    ("zig", Format::Unread("Zig")),
    ("odin", Format::Unread("Odin")),
    ("rb", Format::Unread("Ruby")),
    ("coffee", Format::Unread("CoffeeScript")),
];

impl Format {
    /// `None` for what holds no code. That includes TypeScript's declarations, and macOS's `._` twins of files.
    pub fn of(path: &str) -> Option<Self> {
        let name = split(path).1;
        let (_, extension) = name.rsplit_once('.').filter(|_| !fits(name, ".* *.d.ts *.d.mts *.d.cts"))?;
        FORMATS.iter().find(|(extensions, _)| fits(extension, extensions)).map(|&(_, format)| format)
    }

    pub fn language(self) -> Option<Language> {
        match self {
            Self::Code(language) => Some(language),
            Self::Page => Some(Language::JavaScript),
            Self::Cartridge => Some(Language::Lua),
            Self::Unread(_) => None,
        }
    }
}
