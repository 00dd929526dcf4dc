//! The form of a prelude.

use glam::DVec3;

pub struct Prelude {
    /// The first that has a name gives its meaning.
    pub modules: &'static [Module],
    /// What is called on a value, which is its first operand.
    pub methods: &'static [Entry],
    /// The same with no brackets, like Unity's `magnitude`.
    pub properties: &'static [Entry],
    /// The spellings of dt. Those that are calls end with `()`.
    pub dt: &'static [&'static str],
}

pub struct Module {
    /// What may stand before the last dot or `::` of its names. With `""` they need nothing.
    pub paths: &'static [&'static str],
    pub entries: &'static [Entry],
}

/// The names of one thing, and its meanings. A call takes the first meaning that fits its operands.
pub type Entry = (&'static [&'static str], &'static [Meaning]);

#[derive(Clone, Copy)]
pub enum Meaning {
    Constant(f64),
    /// A vector that is a constant, by its x and y.
    Direction(f64, f64),
    Of1(fn(f64) -> f64),
    /// The same, and takes a boolean too.
    Convert(fn(f64) -> f64),
    Of2(fn(f64, f64) -> f64),
    Of3(fn(f64, f64, f64) -> f64),
    /// Takes any count of numbers, or one list of them, two at a time.
    Fold(fn(f64, f64) -> f64),
    /// Is given its vectors in order, and its numbers in order. Those that it does not take are zero.
    Of(&'static [Takes], fn([DVec3; 2], [f64; 5]) -> Answer),
    /// Gives an integer.
    Whole(&'static Meaning),
    /// Gives an integer if all its operands are.
    Alike(&'static Meaning),
    /// Gives a vector of three dimensions, whatever its operands are.
    Spatial(&'static Meaning),
    /// Gives its first operand.
    Same,
    /// The number of items in a list.
    Count,
    /// Adds an item to the end of a list.
    Push,
    /// Calls a function on each item of a list, and gives a list of the results.
    Map,
    /// Prints, which shows nowhere.
    Print,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Takes {
    /// A number.
    N,
    /// A vector. One of two dimensions has a z of 0.
    V,
}

pub enum Answer {
    Nothing,
    Number(f64),
    Truth(bool),
    Pair(f64, f64),
    Vector(DVec3),
    /// The first operand becomes this.
    Changed(DVec3),
}

fn find(entries: &'static [Entry], name: &str) -> Option<&'static Entry> {
    entries.iter().find(|entry| entry.0.contains(&name))
}

impl Prelude {
    /// What `name` is in the module at `path`.
    pub fn entry(&self, path: &str, name: &str) -> Option<&'static Entry> {
        self.modules.iter().filter(|module| module.paths.contains(&path)).find_map(|module| find(module.entries, name))
    }

    pub fn method(&self, name: &str) -> Option<&'static Entry> {
        find(self.methods, name)
    }

    pub fn property(&self, name: &str) -> Option<&'static Entry> {
        find(self.properties, name)
    }

    pub fn has_module(&self, path: &str) -> bool {
        self.modules.iter().any(|module| module.paths.contains(&path))
    }

    /// Each name in a module, with each of that module's paths.
    pub fn names(&self) -> Vec<(&'static str, &'static str)> {
        let mut names = Vec::new();
        for module in self.modules {
            for path in module.paths {
                module.entries.iter().flat_map(|entry| entry.0).for_each(|name| names.push((*path, *name)));
            }
        }
        names
    }
}
