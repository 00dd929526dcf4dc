//! The passes: the setup, the frame, the tick, and then every function that those did not reach.

use super::functions::is_product_with;
use super::guesses::Stage;
use super::reader::{Position, Reader, Sort, Value};
use crate::checker::builtins::vector_width;
use crate::checker::engines::{Clock, Given, MILLISECONDS, Meaning, Mention};
use crate::checker::model::*;
use crate::checker::project::{FunctionId, Sight};
use crate::checker::schedule::is_main_loop;
use crate::checker::vocabulary;
use crate::script::names::{is_capitalised, is_float_type, is_integer_type};
use crate::script::tree::{Act, Binary, Declared, Expr, Form, Span, Statement, each_expr};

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
                    if let Some(pass) = self.model.passes.last_mut() {
                        pass.is_guessed = true;
                    }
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
                reader.at =
                    Position { guard, update_guard: guard, purpose: Purpose::Unsaid, calls_deep: 1, ..position };
                let pass = reader.pass();
                reader.model.passes[pass].is_passing = !is_main_loop(reader.project, statement);
                // The function that holds the loop is still running, and keeps its variables if the loop calls it.
                if let Some(id) = position.function {
                    let scope = reader.scope(id);
                    (reader.progress[id].is_open, reader.memory.cells[scope].has_returned) = (true, false);
                }
                reader.deferred_pass(statement);
                position.function.inspect(|&id| reader.progress[id].is_open = false);
            });
            *done += 1;
        }
    }

    fn pass_of(&mut self, clock: Clock, read: &mut dyn FnMut(&mut Self)) {
        let (start, pass) = (self.model.formulas.end(), self.model.passes.end());
        self.model.passes.push(Pass {
            clock,
            is_passing: false,
            is_in_tick: false,
            is_guessed: false,
            terms: start..start,
            results: Vec::new(),
        });
        let guard = self.model.guards.end();
        self.at = Position { guard, update_guard: guard, ..Position::default() };
        self.model.guards.push(Guard {
            parent: None,
            condition: ONE,
            holds: ONE,
            pass,
            is_loop: false,
            is_momentary: false,
        });
        read(self);
        for (place, terms) in self.take_back(0) {
            for (axis, &term) in terms.parts().iter().enumerate() {
                let part = if terms.width == 1 { place } else { self.component(place, axis) };
                if !self.is_local(place) && self.model.node(term) != Node::Old(part) {
                    self.model.passes[pass].results.push((part, term));
                }
            }
        }
        self.model.passes[pass].terms.end = self.model.formulas.end();
    }

    /// Reads the fields of every class, and those statements at the top of each file that pass `test`.
    fn tops(&mut self, test: &dyn Fn(&Statement) -> bool) {
        for (file, script) in self.project.scripts.iter().enumerate() {
            self.at.block = Span::new(file, 0..0, 0);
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
            // With no engine that has a tick, it is the game's own call that says when such a function runs.
            let is_by_custom =
                clock == Clock::Tick && self.project.sight == Sight::WholeGame && !self.project.has_tick();
            if !(waits && (is_by_custom || self.has_namesake(id)) || is_read && !entry.is_registered) {
                self.entry(id);
            }
        }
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
        let pass = self.pass();
        self.model.passes[pass].is_in_tick = given == Given::TickLength;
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
                None => match self.project.knowledge.meaning(Mention::bare(parameter.of_type.name)) {
                    Some(Meaning::Input(signal)) => Value::single(self.add(Node::Input(signal))),
                    _ => self.unknown_argument(parameter.name, id),
                },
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
