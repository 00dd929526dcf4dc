//! Which of the project's functions a call may mean, and which of those are still worth reading.

use super::reader::{Occasion, Reader, Sharing, Value};
use crate::checker::builtins::vector_width;
use crate::checker::model::PlaceId;
use crate::checker::project::FunctionId;
use crate::checker::vocabulary;
use crate::script::Language;
use crate::script::names::is_capitalised;
use crate::script::tree::{Act, Declared, Expr, Form, Function, Statement};

/// In the frame, a function is read for each call of it until this many bytes of it have been, and at least
/// `FEWEST_READINGS` times. So the cost of reading is at most a fixed multiple of the length of the code.
const BYTES_A_FUNCTION: usize = 3000;
const FEWEST_READINGS: usize = 2;
const MOST_READINGS: usize = 24;
/// The same for the setup and for events, in which a second reading seldom shows more.
const BYTES_OUTSIDE_FRAMES: usize = 400;
/// And for a function that is only one of several that a call may mean.
const MOST_GUESSED_READINGS: usize = 2;

/// What is known of the object that a call is made on.
struct Receiver<'a> {
    /// As it is written, without any `.prototype`. A bare call has none.
    written: Option<&'a Expr<'a>>,
    class: Option<&'a str>,
    declared: Option<&'a Declared<'a>>,
}

impl Receiver<'_> {
    fn is_this(&self) -> bool {
        self.written.is_some_and(Expr::is_this)
    }

    fn is_other(&self) -> bool {
        self.written.is_some() && !self.is_this()
    }
}

impl<'a> Reader<'a> {
    /// The functions that a call of `callee` with `count` arguments may run. `object` is the value of what it is called on.
    pub fn candidates(&mut self, callee: &'a Expr<'a>, object: Option<Value>, count: usize) -> Vec<FunctionId> {
        let name = callee.last_name();
        let holder = match object {
            Some(object) => object.place.and_then(|it| self.model.member(self.shared(it, Sharing::Members), name)),
            None => self.known(name),
        };
        let held = holder.map(|holder| self.memory.cells[holder].functions.clone()).unwrap_or_default();
        if !held.is_empty() || self.project.functions_named(name).next().is_none() {
            return held;
        }
        let receiver = self.receiver(callee, object);
        let mut found = self.in_reach(callee, &receiver);
        self.add_hidden_kin(&mut found, name, &receiver, count);
        self.keep_fitting(&mut found, &receiver, count);
        found
    }

    /// The class whose method is being read, or nothing.
    pub fn own_class(&self) -> &'a str {
        self.at.function.map_or("", |function| self.project.owner(function))
    }

    /// The class of the object in `place`. A `method` with a library's name is followed only if that is known, so then
    /// what some class puts in a field will do for each instance's copy of it.
    fn class_at(&self, place: PlaceId, method: &str) -> Option<PlaceId> {
        let (model, place) = (&self.model, self.shared(place, Sharing::Members));
        let field = || model.field(place).filter(|_| vocabulary::is_library_method(method));
        model.places[place].class.or_else(|| model.places[field()?].class)
    }

    fn receiver(&self, callee: &'a Expr<'a>, object: Option<Value>) -> Receiver<'a> {
        let (project, places) = (self.project, &self.model.places);
        let written =
            callee.object().map(|it| if it.last_name() == "prototype" { it.object().unwrap_or(it) } else { it });
        let place = object.and_then(|it| it.place);
        let names = place.map(|it| [&places[it], &places[self.shared(it, Sharing::Members)]]);
        let declared = names.and_then(|[own, other]| own.declared.or(other.declared));
        // A class shares its place with its bases, but an object of it has no method of their other heirs.
        let class = place.and_then(|it| self.class_at(it, callee.last_name())).map(|class| {
            let (base, stated) = (places[class].name, declared.map(|it| it.of_type.name));
            let exact =
                stated.filter(|it| project.is_class(it)).or_else(|| project.class_made_for(written?.last_name()));
            exact.filter(|exact| project.lineage(exact).any(|it| it == base)).unwrap_or(base)
        });
        Receiver { written, class, declared }
    }

    /// Whether a call is of some library's method: `list.Add(…)` is not the `Add` of whichever class has one.
    fn is_foreign(&self, name: &str, receiver: &Receiver) -> bool {
        let is_type = |name: &str| {
            self.project.lexicon.of(name).is_module || self.language() == Language::Rust && is_capitalised(name)
        };
        let is_outside =
            |it: &Expr| matches!(it.form, Form::Name(name) if is_type(name)) || self.project.is_surface(it.last_name());
        receiver.written.is_some_and(is_outside)
            || vocabulary::is_library_method(name)
            || receiver.declared.is_some_and(|it| {
                !vocabulary::may_hold_anything(it.of_type.name)
                    && !self.project.usage.named_scripts.has(it.of_type.name)
            })
    }

    /// The functions of the callee's name that the rules of scope, and what is known of its object, allow.
    fn in_reach(&self, callee: &Expr, receiver: &Receiver<'a>) -> Vec<FunctionId> {
        let (project, name, own, file) = (self.project, callee.last_name(), self.own_class(), callee.span.file());
        let (is_foreign, object) = (self.is_foreign(name, receiver), receiver.written.map(Expr::last_name));
        let needs_method =
            receiver.declared.is_some() && matches!(self.language(), Language::Rust | Language::Python | Language::C);
        let (is_own_kin, is_its_kin) = (project.kin(own), receiver.class.map(|class| project.kin(class)));
        let is_meant = |id: &FunctionId| {
            let Function { owner, span, .. } = *project.functions[*id];
            let is_here = !owner.is_empty() || span.file() == file || project.language(span) != Language::GdScript;
            match object {
                None => is_here && (owner.is_empty() || is_own_kin(owner) && self.language().implies_this()),
                Some(_) if receiver.is_this() => is_here && is_own_kin(owner),
                Some("super" | "base" | "Super") => project.lineage(own).skip(1).any(|it| it == owner),
                Some(name) if name == owner && !owner.is_empty() => true,
                Some(_) => match &is_its_kin {
                    Some(is_kin) => is_kin(owner),
                    None if is_foreign || needs_method && owner.is_empty() => false,
                    None => span.file() != file || owner != own && !owner.is_empty(),
                },
            }
        };
        let mut found = Vec::new();
        if object.is_none() || receiver.is_this() && own.is_empty() {
            found.extend(project.functions_seen_from(file, name).into_iter().filter(is_meant));
        }
        // A method may be overridden in another file.
        if found.iter().all(|&it| !project.functions[it].owner.is_empty()) {
            found.clear();
            found.extend(project.functions_named(name).filter(is_meant));
        }
        // `Base::update()` and `Clouds.update()` say whose it is.
        let is_named = |id: &FunctionId| Some(project.functions[*id].owner) == object.filter(|it| !it.is_empty());
        if receiver.declared.is_none() && found.iter().any(is_named) {
            found.retain(is_named);
        }
        found
    }

    /// Brings in the methods of heirs and bases that no declaration shows.
    fn add_hidden_kin(&self, found: &mut Vec<FunctionId>, name: &str, receiver: &Receiver, count: usize) {
        let (project, language) = (self.project, self.language());
        let namesakes = project.functions_named(name);
        match found[..] {
            // In GDScript, a function that does nothing is there for other files to override.
            [only] if language == Language::GdScript && project.functions[only].body.is_empty() => {
                *found = namesakes.filter(|&it| project.functions[it].parameters.len() == count).collect();
            }
            // Prototypes and metatables give a class its bases as it runs.
            [] if matches!(language, Language::JavaScript | Language::Lua)
                && receiver.is_this()
                && !project.is_class(self.own_class()) =>
            {
                found.extend(namesakes.filter(|&it| !project.functions[it].owner.is_empty()));
            }
            _ => {}
        }
    }

    /// Keeps the overloads that take `count` arguments. The method of an object of no known class must, too.
    fn keep_fitting(&self, found: &mut Vec<FunctionId>, receiver: &Receiver, count: usize) {
        let (functions, own) = (&self.project.functions, self.own_class());
        let fits = |id: FunctionId| functions[id].parameters.len() == count;
        if found.iter().any(|&it| fits(it)) {
            found.retain(|&it| fits(it) || functions[it].owner != own);
        }
        if receiver.is_other() {
            found.retain(|&it| (receiver.class.is_some() || fits(it)) && vector_width(functions[it].owner).is_none());
        }
    }

    /// Those of the functions that a call may mean that are still worth reading.
    pub fn unspent(&self, mut functions: Vec<FunctionId>) -> Vec<FunctionId> {
        let (is_only, occasion) = (functions.len() == 1, self.occasion() as usize);
        functions.retain(|&it| {
            !self.is_spent(it) && (is_only || self.progress[it].readings[occasion] < MOST_GUESSED_READINGS)
        });
        functions
    }

    /// Whether a function has been read as often as it may be, in passes like this one.
    pub fn is_spent(&self, id: FunctionId) -> bool {
        let (span, occasion) = (self.project.functions[id].span, self.occasion());
        let (bytes, fewest) =
            if occasion == Occasion::Outside { (BYTES_OUTSIDE_FRAMES, 1) } else { (BYTES_A_FUNCTION, FEWEST_READINGS) };
        let most = (bytes / (span.end() - span.start() + 1)).clamp(fewest, MOST_READINGS);
        // Accessors that call one another could double the work at each level.
        let is_free = || self.is_accessor(id) && self.at.function.is_none_or(|it| !self.is_accessor(it));
        self.progress[id].readings[occasion as usize] >= most && !is_free()
    }

    /// Whether a function only gives or sets a field, and so costs no more to read than its call does.
    fn is_accessor(&self, id: FunctionId) -> bool {
        let is_path =
            |it: &Expr| it.height <= 3 && !it.has(&|part| !matches!(part.form, Form::Name(_) | Form::Member(..)));
        let function = self.project.functions[id];
        match &function.body[..] {
            _ if function.parameters.len() > 2 => false,
            [Statement { act: Act::Return(Some(field)), .. }] => is_path(field),
            [Statement { act: Act::Evaluate(Expr { form: Form::Assign(field, _, value), .. }), .. }] => {
                is_path(field) && is_path(value)
            }
            _ => false,
        }
    }
}
