//! The files being checked, with their functions and classes indexed by name.

use std::cell::OnceCell;
use std::ops::Range;

use super::builtins::axis;
use super::engines::{Knowledge, MILLISECONDS, SECONDS};
use super::index::Index;
use super::lexicon::Lexicon;
use super::options::{Options, Unit};
use super::silence::silenced_lines;
use super::table::Id;
use super::usage::Usage;
use super::vocabulary;
use crate::script::Language;
use crate::script::names::{has_word, is_any, is_capitalised};
use crate::script::tree::{Binary, Expr, Form, Function, Script, Span, mentions};

/// A function's place among those of all the files.
pub type FunctionId = usize;

/// The longest line of bases that is followed.
const MOST_BASES: usize = 8;
/// The most functions of one name that are told apart.
const MOST_NAMESAKES: usize = 64;

/// How much of a game is in sight.
#[derive(Clone, Copy, PartialEq)]
pub enum Sight {
    /// A file or a few lines. Other code may call any function in it.
    Paste,
    /// A file that is checked alone, in which nothing need move. Other code may call any function in it.
    OneFile,
    /// A function whose name is never called does not run, unless the engine runs it.
    WholeGame,
}

pub struct Project<'a> {
    pub sight: Sight,
    pub scripts: &'a [Script<'a>],
    pub options: &'a Options,
    pub knowledge: Knowledge,
    pub lexicon: Lexicon,
    pub functions: Vec<&'a Function<'a>>,
    /// For each function: it shows the frame, or waits for the next.
    pub ends_frame: Vec<bool>,
    /// For each function: a call in it may hand the engine a function to run.
    pub may_register: Vec<bool>,
    pub usage: Usage<'a>,
    /// The names of the functions that are called by their name alone.
    pub getters: Index,
    first_function: Vec<FunctionId>,
    /// All are in scope 0, and each is also in the scope of its file's number plus one.
    functions_by_name: Index,
    functions_by_owner: Index,
    /// Each class with its base.
    classes: Vec<(&'a str, &'a str)>,
    classes_by_name: Index,
    bases: Index,
    /// For each file, once it has a finding.
    silenced: Vec<OnceCell<Vec<usize>>>,
}

fn file_scope(file: usize) -> Id {
    file as Id + 1
}

impl<'a> Project<'a> {
    pub fn new(scripts: &'a [Script<'a>], options: &'a Options, sight: Sight) -> Self {
        let mut project = Self {
            sight,
            silenced: vec![OnceCell::new(); scripts.len()],
            scripts,
            options,
            knowledge: Knowledge::of(scripts),
            lexicon: Lexicon::default(),
            functions: Vec::new(),
            ends_frame: Vec::new(),
            may_register: Vec::new(),
            usage: Usage::default(),
            getters: Index::default(),
            first_function: Vec::new(),
            functions_by_name: Index::default(),
            functions_by_owner: Index::default(),
            classes: Vec::new(),
            classes_by_name: Index::default(),
            bases: Index::default(),
        };
        for script in scripts {
            project.first_function.push(project.functions.len());
            for function in &script.functions {
                project.functions_by_name.add(function.name, project.functions.len());
                project.functions_by_name.add_in(
                    file_scope(function.span.file()),
                    function.name,
                    project.functions.len(),
                );
                project.functions_by_owner.add(function.owner, project.functions.len());
                project.functions.push(function);
                if function.is_getter {
                    project.getters.mark(function.name);
                }
            }
            for class in &script.classes {
                project.classes_by_name.add(class.name, project.classes.len());
                project.classes.push((class.name, class.base));
                project.bases.mark(class.base);
            }
            if script.language == Language::GdScript {
                project.usage.note_class_name(script.source);
            }
            for block in std::iter::once(&script.top).chain(script.classes.iter().map(|it| &it.fields)) {
                project.usage.note_block(&project.knowledge, block);
            }
            for function in &script.functions {
                let (earlier, ends_frame) =
                    (project.usage.registrations, project.usage.note_block(&project.knowledge, &function.body));
                project.may_register.push(project.usage.registrations > earlier);
                project.ends_frame.push(ends_frame);
            }
        }
        for (name, _) in &options.values {
            let mut path = name.rsplit('.');
            if let (Some(Some(axis)), Some(vector)) = (path.next().map(axis), path.next()) {
                project.usage.vectors.mark(vector);
                project.usage.has_depth |= axis == 2;
            }
        }
        project
    }

    /// The one thing that is ever assigned to `name`, though each file may do so for itself.
    pub fn constant(&self, name: &str) -> Option<&'a Expr<'a>> {
        let all = Some(self.usage.assigned.get(name)).filter(|all| all.len() <= MOST_NAMESAKES)?;
        let mut values = all.iter().map(|&index| self.usage.values[index]);
        values.next().filter(|first| values.all(|it| self.text(it.span) == self.text(first.span)))
    }

    /// The value of arithmetic on numbers, and on names that are given just one.
    pub fn number(&self, expr: &Expr) -> Option<f64> {
        self.number_through(expr, 2)
    }

    fn number_through(&self, expr: &Expr, names: usize) -> Option<f64> {
        let of = |operand| self.number_through(operand, names);
        match &expr.form {
            Form::Binary(Binary::Divide, left, right) => Some(of(left)? / of(right)?),
            Form::Binary(Binary::Multiply, left, right) => Some(of(left)? * of(right)?),
            Form::Name(name) | Form::Member(_, name) => {
                self.number_through(self.constant(name)?, names.checked_sub(1)?)
            }
            _ => expr.literal(),
        }
    }

    /// Whether there is a fixed tick, on which a function that nothing calls may run.
    pub fn has_tick(&self) -> bool {
        self.usage.has_own_tick || self.knowledge.has_tick()
    }

    pub fn is_silenced(&self, file: usize, line: usize) -> bool {
        self.silenced[file].get_or_init(|| silenced_lines(&self.scripts[file])).binary_search(&line).is_ok()
    }

    pub fn language(&self, span: Span) -> Language {
        self.scripts[span.file()].language
    }

    pub fn text(&self, span: Span) -> &'a str {
        self.scripts[span.file()].text(span)
    }

    /// The function that is number `index` in the file of `span`.
    pub fn function_in(&self, span: Span, index: usize) -> FunctionId {
        self.first_function[span.file()] + index
    }

    /// The functions of the file that `function` is in.
    pub fn functions_beside(&self, function: FunctionId) -> Range<FunctionId> {
        let file = self.functions[function].span.file();
        self.first_function[file]..self.first_function[file] + self.scripts[file].functions.len()
    }

    pub fn parent(&self, function: FunctionId) -> Option<FunctionId> {
        let function = self.functions[function];
        function.parent.map(|parent| self.function_in(function.span, parent))
    }

    /// The class of a function, or of the method that it is written in.
    pub fn owner(&self, function: FunctionId) -> &'a str {
        let mut owners =
            std::iter::successors(Some(function), |&inner| self.parent(inner)).map(|it| self.functions[it].owner);
        owners.find(|owner| !owner.is_empty()).unwrap_or("")
    }

    /// Functions of exactly this name. Past a few dozen, the rest are left out.
    pub fn functions_named(&self, name: &str) -> impl Iterator<Item = FunctionId> {
        let all = if name.is_empty() { &[] } else { self.functions_by_name.get(name) };
        all.iter().copied().take(MOST_NAMESAKES).filter(move |&id| self.functions[id].name == name)
    }

    pub fn has_methods(&self, class: &str) -> bool {
        self.functions_by_owner.has(class)
    }

    /// The method `name` of exactly this class.
    pub fn method(&self, class: &str, name: &str) -> Option<FunctionId> {
        let all = self.functions_by_owner.get(class).iter().copied().take(4 * MOST_NAMESAKES);
        all.into_iter().find(|&id| self.functions[id].name == name && self.functions[id].owner == class)
    }

    /// The functions that a bare `name` means in `file`: the file's own, if it has any.
    pub fn functions_seen_from(&self, file: usize, name: &str) -> Vec<FunctionId> {
        let own = self.functions_by_name.get_in(file_scope(file), name).iter().copied().take(MOST_NAMESAKES);
        let own: Vec<FunctionId> = own.filter(|&id| self.functions[id].name == name && !name.is_empty()).collect();
        if own.is_empty() { self.functions_named(name).collect() } else { own }
    }

    /// The class of the new objects that are given to `name`, if it is given nothing else.
    pub fn class_made_for(&self, name: &str) -> Option<&'a str> {
        let values = self.usage.assigned.get(name).iter().take(MOST_NAMESAKES).map(|&index| self.usage.values[index]);
        let mut made = values.map(Expr::last_name).filter(|&it| it != name);
        made.next().filter(|&first| self.is_class(first) && made.all(|it| it == first))
    }

    /// Whether a function is a class in JavaScript's older style.
    pub fn is_constructor(&self, id: FunctionId) -> bool {
        let function = self.functions[id];
        self.language(function.span) == Language::JavaScript
            && function.owner.is_empty()
            && is_capitalised(function.name)
            && mentions(&function.body, &Expr::is_this)
    }

    pub fn is_class(&self, name: &str) -> bool {
        self.classes_by_name.get(name).iter().take(4).any(|&class| self.classes[class].0 == name)
    }

    /// A class, its base, and so on, as far as their names are known.
    pub fn lineage(&self, class: &'a str) -> impl Iterator<Item = &'a str> {
        let base = |class: &&'a str| {
            self.classes_by_name
                .get(class)
                .iter()
                .take(4)
                .map(|&index| self.classes[index].1)
                .find(|base| !base.is_empty())
        };
        std::iter::successors(Some(class), base).take(MOST_BASES)
    }

    /// A test for whether another class is `class`, one of its bases or one of its heirs.
    pub fn kin(&self, class: &'a str) -> impl Fn(&'a str) -> bool {
        let (lineage, has_heirs) = (self.lineage(class).collect::<Vec<_>>(), self.bases.has(class));
        move |other| lineage.contains(&other) || has_heirs && self.lineage(other).any(|it| it == class)
    }

    /// Whether `name` is something that is drawn on, by its name or by its use.
    pub fn is_surface(&self, name: &str) -> bool {
        vocabulary::is_surface(name) || !name.is_empty() && self.usage.surfaces.has(name)
    }

    /// How many of its unit a name that is dt has in a second.
    pub fn unit_of(&self, name: &str) -> f64 {
        let is_ms =
            self.options.unit == Unit::Milliseconds || self.usage.milliseconds.has(name) || has_word(name, &["ms"]);
        if is_ms { MILLISECONDS } else { SECONDS }
    }

    /// Whether `name` stands for dt, as one of its usual names that nothing gives a value.
    pub fn is_undefined_dt(&self, name: &str) -> bool {
        let is_given = || self.options.values.iter().any(|(given, _)| given == name);
        self.lexicon.of(name).is_dt && !self.usage.assigned.has(name) && !self.usage.vectors.has(name) && !is_given()
    }

    /// The same for a member or a method, of which fewer names say so.
    pub fn is_undefined_dt_member(&self, name: &str) -> bool {
        self.is_undefined_dt(name)
            && (vocabulary::is_surely_dt(name)
                || is_any(name, &["delta", "getDelta", "elapsed", "getElapsed", "getTickTime"]))
    }

    /// Whether `name` is a name for dt that is somewhere given more than a constant, or one over a rate.
    pub fn is_measured_dt(&self, name: &str) -> bool {
        let is_fixed = |value: &Expr| {
            self.number(value).is_some()
                || matches!(&value.form, Form::Binary(Binary::Divide, one, _) if one.literal().is_some())
        };
        let mut values =
            self.usage.assigned.get(name).iter().take(MOST_NAMESAKES).map(|&index| self.usage.values[index]);
        vocabulary::is_surely_dt(name) && !values.all(is_fixed)
    }
}
