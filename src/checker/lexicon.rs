//! What each name is, worked out once: reading asks about the same few names again and again.

use std::cell::RefCell;

use super::builtins::{self, Builtin};
use super::engines::Signal;
use super::index::Index;
use super::vocabulary::{self, Purpose};

/// The most names that differ only in style and are all remembered.
const MOST_STYLES: usize = 8;

/// What [`vocabulary`] and [`builtins`] say of one name.
#[derive(Clone, Copy, Debug, Default)]
pub struct Name {
    pub is_dt: bool,
    pub is_frame_rate: bool,
    pub is_text: bool,
    pub is_colour: bool,
    pub is_key: bool,
    pub is_mouse_motion: bool,
    pub is_module: bool,
    pub runs_each_frame: bool,
    pub purpose: Purpose,
    pub signal: Option<Signal>,
    pub vector_width: Option<usize>,
    pub builtin: Option<Builtin>,
}

#[derive(Default)]
pub struct Lexicon(RefCell<Known>);

#[derive(Default)]
struct Known {
    by_name: Index,
    names: Vec<(Box<str>, Name)>,
}

impl Lexicon {
    pub fn of(&self, text: &str) -> Name {
        if text.is_empty() {
            return Name::default();
        }
        let Known { by_name, names } = &mut *self.0.borrow_mut();
        if let Some(&index) = by_name.get(text).iter().take(MOST_STYLES).find(|&&it| *names[it].0 == *text) {
            return names[index].1;
        }
        let name = Name {
            is_dt: vocabulary::is_dt(text),
            is_frame_rate: vocabulary::is_frame_rate(text),
            is_text: vocabulary::is_text(text),
            is_colour: vocabulary::is_colour(text),
            is_key: vocabulary::is_key(text),
            is_mouse_motion: vocabulary::is_mouse_motion(text),
            is_module: builtins::is_module(text),
            runs_each_frame: vocabulary::runs_each_frame(text),
            purpose: vocabulary::purpose(text),
            signal: vocabulary::signal(text),
            vector_width: builtins::vector_width(text),
            builtin: Builtin::named("", text),
        };
        by_name.add(text, names.len());
        names.push((text.into(), name));
        name
    }

    /// The built-in function that `module.name` is.
    pub fn builtin(&self, module: &str, name: &str) -> Option<Builtin> {
        if self.of(module).vector_width.is_some() { Builtin::named(module, name) } else { self.of(name).builtin }
    }
}
