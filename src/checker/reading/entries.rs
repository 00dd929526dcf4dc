//! The passes: the setup, the frame, the tick, and then every function that those did not reach.

use super::functions::is_product_with;
use super::reader::{Position, Reader, Sort, Value};
use crate::checker::builtins::vector_width;
use crate::checker::engines::{Clock, Given, MILLISECONDS, Meaning, Mention, Signal};
use crate::checker::model::*;
use crate::checker::project::{FunctionId, Sight};
use crate::checker::schedule::is_main_loop;
use crate::checker::vocabulary;
use crate::script::Language;
use crate::script::names::{is_capitalised, is_float_type, is_integer_type, starts_with_word};
use crate::script::tree::{Act, Binary, Declared, Expr, Form, Script, Span, Statement, each_expr, mentions};

/// The most functions of one file that are looked through for its callbacks.
const MOST_NEIGHBOURS: usize = 100;

impl<'a> Reader<'a> {
    pub fn read_all(&mut self) {
        let (project, is_snippet) = (self.project, self.schedule.is_snippet);
        self.pass_of(Clock::Setup, &mut |reader| {
            reader.tops(&|statement| !is_snippet || is_constant(statement));
            reader.entries(Clock::Setup);
        });
        if is_snippet {
            self.pass_of(Clock::Frame, &mut |reader| reader.snippet());
        }
        // A tick comes first, since what it calls is then not taken for a frame by its name.
        for clock in [Clock::Tick, Clock::FrameOrTick, Clock::Frame] {
            self.pass_of(clock, &mut |reader| reader.entries(clock));
        }
        let mut loops_read = 0;
        for stage in [Stage::Frames, Stage::CalledFrames, Stage::Uncalled, Stage::Rest] {
            for index in 0..project.functions.len() {
                // A subclass comes after its base, and calls it.
                let id = if stage == Stage::CalledFrames { project.functions.len() - 1 - index } else { index };
                self.read_deferred(&mut loops_read);
                if let Some(clock) = self.guess(id, stage) {
                    self.pass_of(clock, &mut |reader| reader.entry(id));
                }
            }
        }
        self.read_deferred(&mut loops_read);
    }

    fn read_deferred(&mut self, done: &mut usize) {
        while let Some(deferred) = self.deferred.get(*done) {
            let (statement, position) = (deferred.statement, deferred.position);
            self.pass_of(deferred.clock, &mut |reader| {
                let guard = reader.at.guard;
                reader.at = Position { guard, update_guard: guard, purpose: Purpose::Unsaid, ..position };
                let pass = reader.pass();
                reader.model.passes[pass].is_passing = !is_main_loop(reader.project, statement);
                // The function that holds the loop is still running, and keeps its variables if the loop calls it.
                position.function.inspect(|&id| reader.progress[id].is_open = true);
                reader.deferred_pass(statement);
                position.function.inspect(|&id| reader.progress[id].is_open = false);
            });
            *done += 1;
        }
    }

    fn pass_of(&mut self, clock: Clock, read: &mut dyn FnMut(&mut Self)) {
        let (start, pass) = (self.model.formulas.len(), self.model.passes.len());
        self.model.passes.push(Pass { clock, is_passing: false, terms: start..start, results: Vec::new() });
        let guard = self.model.guards.len();
        self.at = Position { guard, update_guard: guard, ..Position::default() };
        self.model.guards.push(Guard { parent: None, condition: ONE, holds: ONE, pass, is_loop: false });
        read(self);
        for (place, terms) in self.take_back(0) {
            for (axis, &term) in terms.parts().iter().enumerate() {
                let part = if terms.width == 1 { place } else { self.component(place, axis) };
                if !self.is_local(place) && self.model.node(term) != Node::Old(part) {
                    self.model.passes[pass].results.push((part, term));
                }
            }
        }
        self.model.passes[pass].terms.end = self.model.formulas.len();
    }

    /// Reads the fields of every class, and those statements at the top of each file that pass `test`.
    fn tops(&mut self, test: &dyn Fn(&Statement) -> bool) {
        for (file, script) in self.project.scripts.iter().enumerate() {
            self.at.block = Span { file, ..Span::default() };
            // Constants come first, since a class's fields may use them.
            self.at.this = self.instance("", file);
            for statement in script.top.iter().filter(|it| is_constant(it)) {
                self.block(std::slice::from_ref(statement));
            }
            for class in &script.classes {
                self.at.this = self.instance(class.name, file);
                for statement in &class.fields {
                    self.field(statement);
                }
            }
            self.at.this = self.instance("", file);
            for statement in script.top.iter().filter(|it| !is_constant(it) && test(it)) {
                self.block(std::slice::from_ref(statement));
            }
        }
    }

    /// In Python, a field is an assignment in the body of its class.
    fn field(&mut self, statement: &'a Statement<'a>) {
        if let Act::Evaluate(Expr { form: Form::Assign(target, None, value), .. }) = &statement.act {
            let (value, place) = (self.evaluate(value), self.member(self.at.this, target.last_name()));
            self.put(place, value);
        } else {
            self.block(std::slice::from_ref(statement));
        }
    }

    /// The top of a paste as one frame, without the constant declarations that it starts with.
    fn snippet(&mut self) {
        let top = &self.project.scripts[0].top;
        self.at.this = self.instance("", 0);
        for run in top.split(is_constant) {
            self.block(run);
        }
    }

    fn entries(&mut self, clock: Clock) {
        for id in 0..self.project.functions.len() {
            let Some(entry) = self.schedule.entries[id].filter(|entry| entry.clock == clock) else { continue };
            let function = self.project.functions[id];
            // One that the code calls itself is read where it is called, if it is.
            let waits = !entry.is_registered && self.project.usage.called.has(function.name) && clock != Clock::Setup;
            let is_read =
                if clock == Clock::Setup { self.progress[id].is_read() } else { self.progress[id].has_repeated() };
            if !(waits && self.has_namesake(id) || is_read && !entry.is_registered) {
                self.entry(id);
            }
        }
    }

    fn has_namesake(&self, id: FunctionId) -> bool {
        let function = self.project.functions[id];
        // LÖVE calls its callbacks itself, unless the game has a main loop of its own.
        if function.owner == "love" {
            return self.project.method("love", "run").is_some();
        }
        self.project.functions_named(function.name).any(|other| other != id) && !self.language_of(id).implies_this()
    }

    fn language_of(&self, id: FunctionId) -> Language {
        self.project.language(self.project.functions[id].span)
    }

    /// When a function runs that no pass so far has reached, if this is the stage at which to read it.
    fn guess(&mut self, id: FunctionId, stage: Stage) -> Option<Clock> {
        let (name, progress) = (self.project.functions[id].name, self.progress[id]);
        let entry = self.schedule.entries[id].map(|it| it.clock);
        // An update that the setup calls may be called from elsewhere too.
        if progress.has_repeated()
            || progress.is_read() && entry.map_or(!vocabulary::may_run_each_frame(name), |it| it == Clock::Setup)
        {
            return None;
        }
        let is_called = !name.is_empty() && self.project.usage.called.has(name);
        // The engine would have called it by now, so it is the game that does, from wherever it steps its objects.
        let entry = entry
            .map(|clock| if clock == Clock::Frame && self.project.has_own_tick { self.frame_clock(id) } else { clock });
        let clock = entry.or(progress.guessed).unwrap_or_else(|| self.clock_by_name(id, is_called));
        self.progress[id].guessed = Some(clock);
        let is_frame = clock.repeats() && clock != Clock::PerhapsFrame;
        let is_now = match stage {
            Stage::Frames => is_frame && (!is_called || vocabulary::updates(name) && !self.has_namesake(id)),
            Stage::CalledFrames => {
                is_frame
                    && vocabulary::runs_each_frame(name)
                    && (!progress.is_read() || entry.is_some() || vocabulary::is_update(name))
            }
            Stage::Uncalled => !is_called && !progress.is_read(),
            Stage::Rest => !progress.is_read() || is_frame && self.uses_dt(id),
        };
        is_now.then_some(clock)
    }

    /// When a function runs, by its name and by whether it uses dt.
    fn clock_by_name(&self, id: FunctionId, is_called: bool) -> Clock {
        let (project, function) = (self.project, self.project.functions[id]);
        let has_dt = self.uses_dt(id);
        let is_system = function.parameters.iter().any(|it| matches!(it.of_type.name, "Query" | "Single"));
        // A coroutine's dt is for its loop, and what comes before that happens once.
        let is_stepped = has_dt && !mentions(&function.body, &|it| matches!(it.form, Form::Pause(_)));
        let is_frame =
            vocabulary::runs_each_frame(function.name) || is_stepped && !vocabulary::is_handler(function.name);
        // The game's own calls say more than a name does, and reading has followed none of them here from a frame.
        let is_stray = project.sight == Sight::WholeGame && is_called && !vocabulary::is_update(function.name);
        let takes_orders = !has_dt
            && !function.parameters.is_empty()
            && !function.parameters.iter().any(|it| vocabulary::is_time(it.name))
            && !vocabulary::draws(function.name);
        // Such an engine calls only its own callbacks in each frame, and any other function on a signal.
        let is_signalled = project.sight == Sight::WholeGame
            && !is_called
            && !has_dt
            && project.knowledge.has_tick()
            && self.language_of(id).implies_this();
        if is_signalled {
            Clock::Event
        } else if is_frame && is_stray && (takes_orders || project.has_tick() && !function.parameters.is_empty()) {
            if self.schedule.update_clock == Clock::Tick || project.has_own_tick && !project.knowledge.has_tick() {
                Clock::Tick
            } else {
                Clock::PerhapsFrame
            }
        } else if is_frame || self.is_only_function(id) {
            self.frame_clock(id)
        } else if mentions(&function.body, &|it| project.knowledge.meaning_of(it) == Some(Meaning::TickLength)) {
            Clock::Tick
        } else if is_system {
            if mentions(&function.body, &|it| it.last_name() == "pressed") { Clock::Frame } else { Clock::PerhapsFrame }
        } else if project.sight == Sight::WholeGame && !is_called && !project.usage.passed.has(function.name) {
            Clock::Event
        } else if vocabulary::may_run_each_frame(function.name) {
            Clock::PerhapsFrame
        } else if function.name.is_empty() || starts_with_word(function.name, &["on", "handle"]) && !self.polls(id) {
            Clock::Event
        } else {
            Clock::Unplaced
        }
    }

    fn uses_dt(&self, id: FunctionId) -> bool {
        let (project, function) = (self.project, self.project.functions[id]);
        function.parameters.iter().any(|it| {
            vocabulary::is_dt(it.name)
                || self.is_dt_type(it)
                || project.knowledge.meaning(Mention::bare(it.of_type.name)) == Some(Meaning::FrameType)
        }) || mentions(&function.body, &|it| {
            matches!(project.knowledge.meaning_of(it), Some(Meaning::Dt(_)))
                || project.is_undefined_dt(it.last_name()) && vocabulary::is_surely_dt(it.last_name())
        })
    }

    /// Whether a function asks which keys are down, as only code that runs again and again need do.
    fn polls(&self, id: FunctionId) -> bool {
        let asks = |it: &Expr| self.project.knowledge.meaning_of(it) == Some(Meaning::Input(Signal::Held));
        mentions(&self.project.functions[id].body, &asks)
    }

    /// Where an engine's update may be on a fixed tick, so may any function that looks like a frame.
    fn frame_clock(&self, id: FunctionId) -> Clock {
        let name = self.project.functions[id].name;
        match self.project.knowledge.callback(Mention::bare("Update")) {
            Some(update) if update.1 == Clock::FrameOrTick => self.schedule.update_clock,
            _ if self.project.has_own_tick && !self.project.knowledge.has_tick() && vocabulary::steps_game(name) => {
                Clock::Tick
            }
            _ if vocabulary::is_fixed_update(name) || self.has_only_tick(id) => Clock::Tick,
            _ => Clock::Frame,
        }
    }

    /// Whether the engine calls a function's file on its fixed tick, and not in its frame.
    fn has_only_tick(&self, id: FunctionId) -> bool {
        let has = |clock| {
            self.project
                .functions_beside(id)
                .take(MOST_NEIGHBOURS)
                .any(|it| self.schedule.entries[it].is_some_and(|it| it.clock == clock))
        };
        self.language_of(id) == Language::GdScript
            && has(Clock::Tick)
            && !has(Clock::Frame)
            && !vocabulary::runs_each_frame(self.project.functions[id].name)
    }

    /// Whether the paste is this function and nothing else, which is then the code that its author asks about.
    fn is_only_function(&self, id: FunctionId) -> bool {
        let (project, name) = (self.project, self.project.functions[id].name);
        let is_class = |script: &Script| !script.classes.is_empty() || script.source.contains("extends ");
        project.sight != Sight::WholeGame
            && project.functions.len() == 1
            && !(name.is_empty() || vocabulary::is_handler(name) || project.scripts.iter().any(is_class))
    }

    pub fn is_dt_type(&self, parameter: &Declared) -> bool {
        let written = self.project.text(parameter.of_type.span);
        [parameter.of_type.name, written]
            .into_iter()
            .chain(written.split(['<', ' ', ':', '&']).filter(|_| !written.contains('<')))
            .any(|name| matches!(self.project.knowledge.meaning(Mention::bare(name)), Some(Meaning::DtType(_))))
    }

    /// Reads a function as the engine calls it.
    fn entry(&mut self, id: FunctionId) {
        let function = self.project.functions[id];
        let given = self.schedule.entries[id].map_or(Given::Unsaid, |entry| entry.given);
        (self.at.block, self.at.is_guessed) = (function.span, self.schedule.entries[id].is_none());
        self.locate_plainly(function.signature);
        let mut arguments = Vec::new();
        for (index, parameter) in function.parameters.iter().enumerate() {
            let time = match given {
                Given::Dt(at, unit) if at == index && (at == 0 || !vocabulary::is_dt(function.parameters[0].name)) => {
                    Some((Node::Dt, unit))
                }
                Given::Dt(at, unit)
                    if at == index + 1 && !vocabulary::is_dt(parameter.name) && vocabulary::is_time(parameter.name) =>
                {
                    Some((Node::Now, unit))
                }
                Given::Dt(_, unit) if vocabulary::is_dt(parameter.name) => Some((Node::Dt, unit)),
                Given::Timestamp if index == 0 => Some((Node::Now, MILLISECONDS)),
                _ if vocabulary::is_timestamp(parameter.name) => Some((Node::Now, MILLISECONDS)),
                _ => self.time_of(id, parameter).map(|node| (node, self.project.unit_of(parameter.name))),
            };
            arguments.push(match time {
                Some((node, _)) if is_integer_type(parameter.of_type.name) && given == Given::Unsaid => {
                    Value { sort: Sort::Integer, ..Value::of(self.time(node, MILLISECONDS)) }
                }
                Some((node, unit)) => Value::of(self.time(node, unit)),
                None => self.unknown_argument(parameter.name, id),
            });
        }
        self.read_function(id, None, &arguments);
    }

    /// What time a parameter is, if any: by its name or type, or as the one number that a frame is given.
    fn time_of(&self, id: FunctionId, parameter: &Declared) -> Option<Node> {
        let (function, name) = (self.project.functions[id], parameter.name);
        if vocabulary::is_dt(name) && !self.project.usage.vectors.has(name) || self.is_dt_type(parameter) {
            return Some(Node::Dt);
        }
        let type_name = parameter.of_type.name;
        let is_number =
            type_name.is_empty() || is_float_type(type_name) || is_integer_type(type_name) && vocabulary::is_time(name);
        if !is_number || !self.clock().repeats() || vocabulary::is_speed(name) {
            return None;
        }
        let is_it = |expr: &Expr| matches!(expr.form, Form::Name(other) if other == name);
        let (mut is_used, mut is_factor, mut is_object, mut is_instant) = (false, false, false, false);
        each_expr(&function.body, &mut |expr| match &expr.form {
            Form::Binary(Binary::Multiply, ..) => is_factor |= is_product_with(expr, name),
            Form::Binary(Binary::Subtract | Binary::Greater | Binary::AtLeast, left, _) => is_instant |= is_it(left),
            Form::Assign(timer, Some(Binary::Add | Binary::Subtract), amount) => {
                is_factor |= is_it(amount) && vocabulary::is_timer(timer.last_name())
            }
            Form::Member(object, _) | Form::Index(object, _) => is_object |= is_it(object),
            _ => is_used |= is_it(expr),
        });
        let is_alone = function.parameters.len() == 1 && vocabulary::runs_each_frame(function.name);
        let has_other = function.parameters.iter().any(|it| vocabulary::is_dt(it.name));
        let is_time = vocabulary::is_time(name) && !has_other || is_alone && (is_factor || !is_used);
        (is_time && !is_object).then_some(if is_instant && !is_factor { Node::Now } else { Node::Dt })
    }
}

/// Functions that no pass has reached are read in stages, so that a helper is read where it is called.
#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Frames,
    /// Frames whose name is called somewhere, though perhaps on some other object.
    CalledFrames,
    Uncalled,
    Rest,
}

/// Whether a statement declares a variable with a value that uses no other, but for constants such as `PI`.
fn is_constant(statement: &Statement) -> bool {
    let may_change = |expr: &Expr| match &expr.form {
        Form::Name(name) => !is_capitalised(name),
        Form::Member(object, _) => matches!(object.last_name(), "Time" | "Input" | "Math" | "Random" | "Date"),
        Form::Call(callee, _) => vector_width(callee.last_name()).is_none(),
        form => matches!(form, Form::Function(_)),
    };
    matches!(&statement.act, Act::Declare(_, _, value) if value.as_ref().is_none_or(|value| !value.has(&may_change)))
}
