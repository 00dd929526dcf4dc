//! What differs between the languages.

use crate::motion::choice::choice;

choice! {
    #[derive(Default)]
    pub enum Language {
        #[default]
        JavaScript = ("javascript", "JavaScript"),
        C = ("c", "C or C++"),
        CSharp = ("csharp", "C#"),
        GdScript = ("gdscript", "GDScript"),
        Lua = ("lua", "Lua"),
        Python = ("python", "Python"),
        Rust = ("rust", "Rust"),
    }
}

use Language::*;

impl Language {
    pub fn line_comment(self) -> &'static str {
        match self {
            Python | GdScript => "#",
            Lua => "--",
            _ => "//",
        }
    }

    /// A line's end is a statement's end, and indentation makes blocks.
    pub fn is_indented(self) -> bool {
        matches!(self, Python | GdScript)
    }

    /// Braces make blocks.
    pub fn is_braced(self) -> bool {
        matches!(self, JavaScript | C | CSharp | Rust)
    }

    /// Declarations start with the type.
    pub fn types_first(self) -> bool {
        matches!(self, C | CSharp)
    }

    /// `1 / 60` is 0.
    pub fn integers_divide(self) -> bool {
        matches!(self, C | CSharp | GdScript | Rust)
    }

    /// Integers are a kind of value apart. Lua 5.4 has them, but they give the same numbers as its floats.
    pub fn has_integers(self) -> bool {
        !matches!(self, JavaScript | Lua)
    }

    /// `true + 1` is 2.
    pub fn counts_booleans(self) -> bool {
        matches!(self, JavaScript | C | Python)
    }

    pub fn first_index(self) -> usize {
        usize::from(self == Lua)
    }

    /// What to say to someone who writes `^` for a power.
    pub fn caret_advice(self) -> String {
        let power = match self {
            JavaScript | GdScript | Python => "a ** b",
            CSharp => "Math.Pow(a, b)",
            Rust => "a.powf(b)",
            C | Lua => "pow(a, b)",
        };
        format!("`^` works on bits here, and is no power. Write `{power}`.")
    }

    /// Giving a vector a second name shares it, and does not copy it.
    pub fn shares_vectors(self) -> bool {
        matches!(self, JavaScript | Lua | Python)
    }

    /// A method names the fields of its object without `this`.
    pub fn implies_this(self) -> bool {
        matches!(self, C | CSharp | GdScript)
    }
}
