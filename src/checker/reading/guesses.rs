//! When a function runs that no call in sight has reached.

use super::reader::Reader;
use crate::checker::engines::{Clock, Meaning, Mention, Signal};
use crate::checker::project::{FunctionId, Sight};
use crate::checker::vocabulary;
use crate::script::Language;
use crate::script::names::{has_word, starts_with_word};
use crate::script::tree::{Act, Expr, Form, Script, Statement, mentions};

/// The most functions of one file that are looked through for its callbacks.
const MOST_NEIGHBOURS: usize = 100;

/// Functions that no pass has reached are read in stages, so that a helper is read where it is called.
#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    Frames,
    /// Frames whose name is called somewhere, though perhaps on some other object.
    CalledFrames,
    Uncalled,
    Rest,
}

impl<'a> Reader<'a> {
    /// When a function runs that no pass so far has reached, if this is the stage at which to read it.
    pub fn guess(&mut self, id: FunctionId, stage: Stage) -> Option<Clock> {
        let (name, progress) = (self.project.functions[id].name, self.progress[id]);
        let entry = self.schedule.entries[id].map(|it| it.clock);
        // An update that the setup calls may be called from elsewhere too.
        if progress.has_repeated()
            || progress.is_read() && entry.map_or(!vocabulary::may_run_each_frame(name), |it| it == Clock::Setup)
        {
            return None;
        }
        // A lambda is most often called by the function that it is written in.
        let waits = name.is_empty()
            && entry.is_none()
            && self.project.parent(id).is_some_and(|it| !self.progress[it].is_read());
        if waits && stage != Stage::Rest {
            return None;
        }
        let is_called = !name.is_empty() && self.project.usage.called.has(name);
        // The engine would have called it by now, so it is the game that does, from wherever it steps its objects.
        let entry = entry.map(|clock| {
            if clock == Clock::Frame && self.project.usage.has_own_tick { self.frame_clock(id) } else { clock }
        });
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
        let uses_tick = || names(&function.body, &|it| project.knowledge.meaning_of(it) == Some(Meaning::TickLength));
        let is_frame = vocabulary::runs_each_frame(function.name)
            || is_stepped && !vocabulary::is_handler(function.name) && !uses_tick();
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
        // Only a loose name such as `updateScore` speaks for the frame, and the way that the game uses it speaks against.
        let is_loosely_named =
            is_frame && !has_dt && !vocabulary::is_update(function.name) && !vocabulary::draws(function.name);
        let is_on_demand = || match is_called {
            true => function.parameters.is_empty(),
            false => takes_orders || project.usage.passed.has(function.name),
        };
        // An add-on, which is not read, may step a state on either of Godot's clocks.
        let is_for_addon = !is_called
            && self.language_of(id) == Language::GdScript
            && has_word(function.name, &["update"])
            && !vocabulary::is_fixed_update(function.name);
        if is_signalled {
            Clock::Event
        } else if project.sight == Sight::WholeGame
            && (is_for_addon || is_loosely_named && is_on_demand() && !project.has_tick())
        {
            Clock::PerhapsFrame
        } else if is_frame && is_stray && (takes_orders || project.has_tick() && !function.parameters.is_empty()) {
            if self.schedule.update_clock == Clock::Tick || project.usage.has_own_tick && !project.knowledge.has_tick()
            {
                Clock::Tick
            } else {
                Clock::PerhapsFrame
            }
        } else if is_frame || self.is_only_function(id) {
            self.frame_clock(id)
        } else if uses_tick() {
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
        }) || self.asks_for_dt(id)
    }

    /// Whether a function gets dt without being handed it.
    fn asks_for_dt(&self, id: FunctionId) -> bool {
        let project = self.project;
        names(&project.functions[id].body, &|it| {
            matches!(project.knowledge.meaning_of(it), Some(Meaning::Dt(_)))
                || project.is_undefined_dt(it.last_name()) && vocabulary::is_surely_dt(it.last_name())
        })
    }

    /// Whether a function is one short formula that asks for dt, itself or through another such.
    pub fn gives_share_of_dt(&self, id: FunctionId) -> bool {
        const LONGEST: usize = 300;
        let functions = &self.project.functions;
        let is_formula = |id: FunctionId| {
            matches!(functions[id].body[..], [Statement { act: Act::Return(Some(_)), .. }])
                && functions[id].span.bytes().len() < LONGEST
        };
        let calls_timed = |part: &Expr| {
            let mut called = self.project.functions_named(part.last_name()).take(2);
            matches!(part.form, Form::Call(..)) && called.any(|it| is_formula(it) && self.asks_for_dt(it))
        };
        is_formula(id) && (self.asks_for_dt(id) || mentions(&functions[id].body, &calls_timed))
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
            Some(update) if update.1 == Clock::Tick && vocabulary::steps_game(name) => Clock::Tick,
            _ if self.project.usage.has_own_tick
                && !self.project.knowledge.has_tick()
                && vocabulary::steps_game(name) =>
            {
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

    pub fn has_namesake(&self, id: FunctionId) -> bool {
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
}

/// Whether any name or member in `body` passes `test`.
fn names<'a>(body: &[Statement<'a>], test: &dyn Fn(&Expr<'a>) -> bool) -> bool {
    mentions(body, &|it| matches!(it.form, Form::Name(_) | Form::Member(..)) && test(it))
}
