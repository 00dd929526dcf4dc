//! What runs, and when, as far as names and registrations say. Reading finds the rest by following calls.

use super::accumulator::is_accumulator;
use super::builtins::DT_NAMES;
use super::engines::{Callback, Clock, Given, LISTENERS, Meaning, Mention, Signal};
use super::project::{FunctionId, Project, Sight};
use super::vocabulary;
use crate::script::names::{has_part, is_any};
use crate::script::tree::{Act, Binary, Expr, Form, Function, Statement, each_expr, each_statement, mentions};

/// A wait that is shorter than this takes a third longer at 30 fps, where it lasts a whole frame, than at a high rate.
pub const SHORTEST_WAIT: f64 = 0.025;

#[derive(Clone, Copy)]
pub struct Entry {
    pub clock: Clock,
    pub given: Given,
    /// A call hands it to the engine, so it runs whoever else calls it.
    pub is_registered: bool,
}

pub struct Schedule {
    /// For each function, how the engine runs it.
    pub entries: Vec<Option<Entry>>,
    /// The rate of a timer that drives the frames.
    pub timer_fps: Option<f64>,
    /// The top of the file is itself one frame: a few lines with no function or loop around them.
    pub is_snippet: bool,
    /// What a snippet calls dt, if it uses it.
    pub dt_name: Option<&'static str>,
    /// The one function that is handed over to run in every frame, if there is just one.
    pub only_frame: Option<FunctionId>,
    /// When an update runs that is on a fixed tick unless the game turns that off.
    pub update_clock: Clock,
}

impl Schedule {
    pub fn of(project: &Project) -> Self {
        let update_clock = update_clock(project);
        let mut schedule = Self {
            entries: Vec::new(),
            timer_fps: None,
            is_snippet: false,
            dt_name: None,
            only_frame: None,
            update_clock,
        };
        for function in &project.functions {
            let object = (!function.owner.is_empty()).then_some(function.owner);
            let is_constructor = !function.name.is_empty() && function.name == function.owner;
            let found = project.knowledge.callback(Mention { name: function.name, object }).map(|it| (it.1, it.2));
            schedule.entries.push(found.or(is_constructor.then_some((Clock::Setup, Given::Unsaid))).map(
                |(clock, given)| Entry {
                    clock: if clock == Clock::FrameOrTick { update_clock } else { clock },
                    given,
                    is_registered: false,
                },
            ));
        }
        for script in project.scripts {
            each_expr(&script.top, &mut |expr| schedule.note_registration(project, expr, None));
        }
        for (id, function) in project.functions.iter().enumerate().filter(|&(id, _)| project.may_register[id]) {
            each_expr(&function.body, &mut |expr| schedule.note_registration(project, expr, Some(id)));
        }
        for (entry, function) in schedule.entries.iter_mut().zip(&project.functions) {
            if queries_events(project, function) {
                *entry = Some(Entry { clock: Clock::Event, given: Given::Unsaid, is_registered: true });
            }
        }
        let is_frame =
            |id: &FunctionId| schedule.entries[*id].is_some_and(|it| it.is_registered && it.clock == Clock::Frame);
        let mut frames = (0..project.functions.len()).filter(is_frame);
        schedule.only_frame = frames.next().filter(|_| frames.next().is_none());
        schedule.is_snippet = schedule.has_bare_top(project);
        let is_used = |name: &&str| {
            project
                .scripts
                .iter()
                .any(|it| mentions(&it.top, &|expr| matches!(expr.form, Form::Name(other) if other == *name)))
        };
        schedule.dt_name = DT_NAMES.iter().copied().filter(|name| project.is_undefined_dt(name)).find(is_used);
        schedule
    }

    fn note_registration(&mut self, project: &Project, call: &Expr, caller: Option<FunctionId>) {
        let arguments = call.arguments();
        let Some(first) = arguments.first() else { return };
        if let Some(Meaning::Runs(clocks)) = project.knowledge.meaning_of(call) {
            for (argument, &clock) in arguments.iter().zip(clocks) {
                let mut handed = Vec::new();
                functions_in(project, argument, false, &mut handed);
                let entry = Some(Entry { clock, given: Given::Unsaid, is_registered: true });
                handed.into_iter().for_each(|(function, _)| self.entries[function] = entry);
            }
            return;
        }
        let event = if let Form::Text(text) = first.form { text } else { first.last_name() };
        let listens = is_any(call.last_name(), LISTENERS);
        let registration = project.knowledge.registration(if listens && arguments.len() > 1 {
            Mention::bare(event)
        } else {
            Mention::of(call)
        });
        // An event's name, such as `update`, is no registration when it is called.
        let registration = registration.filter(|_| {
            listens || !vocabulary::runs_each_frame(call.last_name()) || matches!(first.form, Form::Function(_))
        });
        let period = if let Some(Meaning::Repeats(at, unit)) = project.knowledge.meaning_of(call) {
            Some((at, unit))
        } else {
            None
        };
        if registration.is_none() && period.is_none() {
            return;
        }
        let mut handed = Vec::new();
        // `on_enter(…).with_system(f)` says when earlier in its chain.
        let is_rare = call.last_name() == "with_system"
            && call.object().is_some_and(|chain| chain.has(&|it| names_event(project, it)));
        arguments[usize::from(listens && arguments.len() > 1)..]
            .iter()
            .for_each(|argument| functions_in(project, argument, is_rare, &mut handed));
        for (function, is_rare) in handed {
            let (clock, given) = match (registration, period) {
                _ if is_rare || waits_one_frame(project, call, function, caller) => (Clock::Event, Given::Unsaid),
                (Some(&Callback(_, clock, given)), _) => (clock, given),
                (_, Some((at, unit))) => {
                    let seconds =
                        arguments.get(at).map_or(Some(0.0), |period| project.number(period)).map(|it| it / unit);
                    (self.timer_clock(project, call, function, caller, seconds), Given::Unsaid)
                }
                _ => continue,
            };
            let entry = &mut self.entries[function];
            if !entry.is_some_and(|entry| entry.clock.repeats() && !clock.repeats()) {
                *entry = Some(Entry { clock, given, is_registered: true });
            }
        }
    }

    /// A timer with a period of a frame or less is a frame loop.
    fn timer_clock(
        &mut self,
        project: &Project,
        call: &Expr,
        function: FunctionId,
        caller: Option<FunctionId>,
        seconds: Option<f64>,
    ) -> Clock {
        let (called, caller_name) = (project.functions[function], caller.map_or("", |it| project.functions[it].name));
        let calls_caller = !caller_name.is_empty() && mentions(&called.body, &|expr| expr.last_name() == caller_name);
        let repeats = call.last_name() != "setTimeout" || caller == Some(function) || calls_caller;
        let is_short = seconds.map_or(vocabulary::runs_each_frame(called.name), |seconds| seconds <= 1.0 / 30.0 + 1e-9);
        if !(repeats && is_short) {
            return Clock::Event;
        }
        self.timer_fps = seconds.filter(|&seconds| seconds >= 0.004).map(f64::recip).or(self.timer_fps);
        Clock::Frame
    }

    fn has_bare_top(&self, project: &Project) -> bool {
        let [script] = project.scripts else { return false };
        let has_frame = self.entries.iter().flatten().any(|entry| entry.clock.repeats());
        let has_functions = script.functions.iter().any(|function| !function.name.is_empty());
        let mut has_loop = false;
        each_statement(&script.top, &mut |statement| has_loop |= is_main_loop(project, statement));
        let has_dt = mentions(&script.top, &|expr| {
            matches!(expr.form, Form::Name(name) if project.is_undefined_dt(name))
                || matches!(project.knowledge.meaning_of(expr), Some(Meaning::Dt(_)))
        });
        // A tool or a file of settings also has no functions, but brings in other code.
        let is_tool =
            project.sight == Sight::OneFile && ["import ", "require"].iter().any(|it| script.source.contains(it));
        let is_bare = !is_tool && !has_functions && script.classes.is_empty();
        !has_frame && !has_loop && (has_dt || is_bare)
    }
}

fn update_clock(project: &Project) -> Clock {
    let mut clock = Clock::FrameOrTick;
    if project.knowledge.callback(Mention::bare("Update")).is_none_or(|it| it.1 != clock) {
        return clock;
    }
    for script in project.scripts {
        let turns_off = |expr: &Expr| {
            let Form::Assign(target, None, value) = &expr.form else { return false };
            target.last_name() == "IsFixedTimeStep" && matches!(value.form, Form::Bool(false))
        };
        if script.blocks().any(|block| mentions(block, &turns_off)) {
            return Clock::Frame;
        } else if script.classes.iter().any(|class| class.base == "Game") {
            clock = Clock::Tick;
        }
    }
    clock
}

/// Whether a call hands `requestAnimationFrame` a lambda that neither asks for another frame nor steps the game.
fn waits_one_frame(project: &Project, call: &Expr, handed: FunctionId, caller: Option<FunctionId>) -> bool {
    let (lambda, Some(caller)) = (project.functions[handed], caller) else { return false };
    let is_caller = |expr: &Expr| expr.last_name() == project.functions[caller].name;
    let is_long = |id: FunctionId| project.text(project.functions[id].span).len() > 4000;
    let goes_on = |expr: &Expr| {
        let name = expr.last_name();
        is_caller(expr)
            || has_part(name, &["frame", "loop", "update", "tick", "anim", "step", "draw", "render", "run"])
            || project
                .functions_named(name)
                .take(4)
                .any(|it| is_long(it) || mentions(&project.functions[it].body, &is_caller))
    };
    call.last_name() == "requestAnimationFrame"
        && lambda.name.is_empty()
        && lambda.parameters.is_empty()
        && !mentions(&lambda.body, &goes_on)
}

/// Whether a system's first query, in Bevy, is empty but in the frame of some event.
fn queries_events(project: &Project, function: &Function) -> bool {
    let query = function.parameters.iter().find(|it| matches!(it.of_type.name, "Query" | "Single"));
    query.is_some_and(|it| {
        ["Added<", "Changed<Interaction>"].iter().any(|filter| project.text(it.of_type.span).contains(filter))
    })
}

/// Whether `expr` is the engine's name for some event.
fn names_event(project: &Project, expr: &Expr) -> bool {
    project.knowledge.registration(Mention::bare(expr.last_name())).is_some_and(|it| it.1 == Clock::Event)
}

/// The functions that an argument hands over: `f`, `this.f.bind(this)`, `"f"`, a lambda, or a tuple of those.
///
/// With each is whether it waits for an event, as `f.run_if(on_timer(…))` does.
fn functions_in(project: &Project, argument: &Expr, is_rare: bool, found: &mut Vec<(FunctionId, bool)>) {
    match &argument.form {
        Form::Function(index) => found.push((project.function_in(argument.span, *index), is_rare)),
        Form::Name(name) | Form::Member(_, name) | Form::Text(name) => {
            found.extend(project.functions_seen_from(argument.span.file(), name).into_iter().map(|it| (it, is_rare)))
        }
        Form::Call(callee, arguments) => match callee.object() {
            None => arguments.iter().for_each(|it| functions_in(project, it, is_rare, found)),
            Some(object) => {
                let waits = arguments.iter().any(|it| it.has(&|part| names_event(project, part)));
                functions_in(project, object, is_rare || waits, found)
            }
        },
        Form::List(..) | Form::Unary(..) => argument.each_part(&mut |part| functions_in(project, part, is_rare, found)),
        _ => {}
    }
}

/// Whether a statement is a loop that shows a frame, or waits for the next, in each pass.
pub fn shows_frames(project: &Project, statement: &Statement) -> bool {
    let Act::While { condition, body, step } = &statement.act else { return false };
    let ends_frame = |expr: &Expr| {
        matches!(expr.form, Form::Call(..))
            && !expr.object().is_some_and(|it| has_part(it.last_name(), &["texture"]))
            && matches!(project.knowledge.meaning_of(expr), Some(Meaning::EndsFrame | Meaning::CapsRate))
    };
    // A loop through a list shows none of its own, though it may play some animation for one of its things.
    let is_over_list = !step.is_empty() && condition.has(&|it| vocabulary::is_length(it.last_name()));
    let is_direct = || body.iter().any(|it| matches!(&it.act, Act::Evaluate(call) if call.has(&ends_frame)));
    condition.has(&ends_frame) || if is_over_list { is_direct() } else { mentions(body, &ends_frame) }
}

/// Whether a statement is a loop that makes one pass a frame, for as long as the game runs.
pub fn is_main_loop(project: &Project, statement: &Statement) -> bool {
    let Act::While { condition, body, step } = &statement.act else { return false };
    let is_frame_work = |expr: &Expr| {
        let name = expr.last_name();
        matches!(expr.form, Form::Call(..))
            && (vocabulary::runs_each_frame(name)
                || has_part(name, &["render", "pollevent", "handleevent"])
                || project.functions_named(name).any(|it| project.ends_frame[it]))
    };
    let is_comparison =
        matches!(condition.form, Form::Binary(Binary::Less | Binary::AtMost | Binary::Greater | Binary::AtLeast, ..));
    let owes_tick = condition.has(&|it| project.knowledge.meaning_of(it) == Some(Meaning::TickIsDue));
    // `i--` and `it != list.end()` go through a list.
    let counts = condition.has(&|it| {
        matches!(it.form, Form::Assign(_, Some(_), _))
            || matches!(it.form, Form::Call(..)) && is_any(it.last_name(), &["end", "rend", "hasNext", "MoveNext"])
    });
    let polls = condition.has(&|it| project.knowledge.meaning_of(it) == Some(Meaning::Input(Signal::Queued)));
    let is_open_ended =
        !polls && step.is_empty() && !is_comparison && !owes_tick && !counts && !is_accumulator(statement);
    // A loop that only searches may have such a flag too, but it does nothing with what it finds until it has ended.
    let has_game_flag = || {
        let mut acts = false;
        each_statement(body, &mut |it| acts |= matches!(it.act, Act::Evaluate(Expr { form: Form::Call(..), .. })));
        (acts || project.sight != Sight::WholeGame)
            && condition.has(&|it| has_part(it.last_name(), &["running", "quit"]))
    };
    shows_frames(project, statement) || is_open_ended && (mentions(body, &is_frame_work) || has_game_flag())
}
