//! Loops: over things, over steps within a frame, and over frames.

use super::branches::Flow;
use super::reader::{Deferred, OpenLoop, Reader, Sharing, Value};
use crate::checker::arithmetic::{Arithmetic, Op};
use crate::checker::engines::{Clock, Meaning, Mention, Signal};
use crate::checker::index::Index;
use crate::checker::model::*;
use crate::checker::schedule::{self, SHORTEST_WAIT};
use crate::checker::vocabulary;
use crate::script::Language;
use crate::script::names::ends_with_word;
use crate::script::tree::{Act, Declared, Expr, Form, Statement, each_expr, each_statement, mentions};

/// A wait of so many frames is too short for a player to notice its length.
const MOST_IDLE_FRAMES: f64 = 10.0;

impl<'a> Reader<'a> {
    pub fn repetition(&mut self, statement: &'a Statement<'a>) -> Flow {
        if let Some(clock) = self.own_clock(statement) {
            let is_new = !self.deferred.iter().rev().take(64).any(|it| it.statement.span == statement.span);
            if is_new {
                self.deferred.push(Deferred { statement, position: self.at, clock });
                self.capture();
            }
            // The engine starts this function again in the next frame, however long the last call is still waiting.
            if let Act::While { condition, body, .. } = &statement.act
                && clock == Clock::Event
                && self.clock() == Clock::Frame
                && self.at.calls_deep == 1
                && self.at.function.is_some_and(|it| self.schedule.entries[it].is_some())
            {
                let holds = self.condition(condition);
                self.branches(1, &mut |_, _| holds, &mut |reader, _| reader.block(body));
            }
            return Flow::ONWARD;
        }
        let flow = match &statement.act {
            Act::Each { names, over, body } => self.each_element(names, over, body),
            Act::While { condition, body, step } => self.passes(condition, body, step),
            _ => Flow::ONWARD,
        };
        // A loop may make no pass at all.
        Flow { returns: if flow.returns == ONE { self.unseen(&[]) } else { flow.returns }, ..Flow::ONWARD }
    }

    fn capture(&mut self) {
        let Some(scope) = self.at.function.map(|function| self.scope(function)) else { return };
        let cells = &self.memory.cells;
        let numbers = cells[scope].members.iter().take(64).filter_map(|&place| Some((place, cells[place].written?.0)));
        self.model
            .captured
            .extend(numbers.filter(|(_, terms)| terms.width == 1).map(|(place, terms)| (place, terms.first())));
    }

    /// The clock of a loop that does not finish within the frame: a main loop, or one that pauses in each pass.
    fn own_clock(&self, statement: &'a Statement<'a>) -> Option<Clock> {
        let (Act::While { body, .. } | Act::Each { body, .. }) = &statement.act else { return None };
        let project = self.project;
        if let Act::While { condition, .. } = &statement.act
            && condition.has(&|it| project.knowledge.meaning_of(it) == Some(Meaning::TickIsDue))
        {
            return Some(Clock::Tick);
        }
        if self.is_short_wait(statement) {
            return Some(Clock::Event);
        }
        // The longest of its own pauses sets its pace. One in a branch counts only if it has no other.
        let (mut direct, mut inner, mut yields) = (None, None, false);
        for statement in body {
            each_expr(std::slice::from_ref(statement), &mut |expr| match statement.act {
                Act::Evaluate(_) | Act::Declare(..) => {
                    direct = direct.max(self.pause(expr));
                    yields |= matches!(expr.form, Form::Pause(_)) && self.language().implies_this();
                }
                Act::While { .. } | Act::Each { .. } => direct = direct.max(self.pause(expr).map(|_| Clock::Event)),
                Act::If(_) => inner = inner.max(self.pause(expr)),
                _ => inner = inner.max(self.pause(expr).map(|_| Clock::Event)),
            });
        }
        // A counted loop that pauses only now and then is sharing out some work, and is no motion.
        let is_open_ended = matches!(&statement.act, Act::While { step, .. } if step.is_empty());
        let inner = inner.map(|clock| if is_open_ended { clock } else { Clock::Event });
        // In an engine that calls for each frame, a loop within one must show frames itself to be a main loop.
        let is_within_frame = self.clock().repeats() && project.knowledge.has_tick();
        let is_main = if is_within_frame { schedule::shows_frames } else { schedule::is_main_loop };
        if !yields && is_main(project, statement) { Some(Clock::Frame) } else { direct.or(inner) }
    }

    /// Whether a loop only waits for a few frames, to let the engine catch up.
    fn is_short_wait(&self, statement: &Statement) -> bool {
        let Act::While { condition, body, step } = &statement.act else { return false };
        let is_few = matches!(&condition.form, Form::Binary(_, _, bound) if bound.literal().is_some_and(|it| (1.0..=MOST_IDLE_FRAMES).contains(&it)));
        let is_idle = matches!(&body[..], [Statement { act: Act::Evaluate(only), .. }] if self.pause(only).is_some());
        is_few && is_idle && !step.is_empty()
    }

    /// When the code goes on after `expr`, if that is a pause.
    pub fn pause(&self, expr: &Expr) -> Option<Clock> {
        let knowledge = &self.project.knowledge;
        let mut clock = None;
        let is_pause = matches!(expr.form, Form::Pause(_));
        if !is_pause && !matches!((&expr.form, knowledge.meaning_of(expr)), (Form::Call(..), Some(Meaning::Waits(_)))) {
            return None;
        }
        expr.walk(&mut |part| {
            let meaning = if let Form::Text(signal) = part.form {
                knowledge.meaning(Mention::bare(signal))
            } else {
                knowledge.meaning_of(part)
            };
            match (meaning, &part.form) {
                (Some(Meaning::Resumes(own)), _) => clock = Some(own),
                (Some(Meaning::Waits(unit)), Form::Call(_, arguments)) => {
                    let is_dt = |it: &Expr| matches!(knowledge.meaning_of(it), Some(Meaning::Dt(_)));
                    let wait = arguments
                        .first()
                        .map_or(Some(0.0), |it| if is_dt(it) { Some(0.0) } else { self.project.number(it) });
                    clock = Some(if wait.is_some_and(|wait| wait / unit < SHORTEST_WAIT) {
                        Clock::Frame
                    } else {
                        Clock::Event
                    });
                }
                _ => {}
            }
        });
        let is_bare =
            matches!(&expr.form, Form::Pause(inner) if matches!(inner.form, Form::Null | Form::Number { .. }));
        clock.or(Some(if is_bare && self.language().types_first() { Clock::Frame } else { Clock::Event }))
    }

    /// One pass of a loop that was put off, as a whole frame or tick.
    pub fn deferred_pass(&mut self, statement: &'a Statement<'a>) {
        self.locate_plainly(statement.span);
        match &statement.act {
            Act::While { condition, body, step } => {
                self.condition(condition);
                self.block(body);
                if !deals_with_things(condition, body) {
                    self.block(step);
                }
            }
            Act::Each { names, over, body } => drop(self.each_element(names, over, body)),
            _ => {}
        }
    }

    /// One element stands for them all.
    fn each_element(&mut self, names: &'a [Declared<'a>], over: &'a Expr<'a>, body: &'a [Statement<'a>]) -> Flow {
        let list = self.evaluate(over);
        let is_queue = matches!(names, [only] if vocabulary::is_event(only.name))
            || over
                .has(&|it| matches!(it.form, Form::Name(name) | Form::Member(_, name) if vocabulary::is_doomed(name)))
            || over.has(&|it| ends_with_word(it.last_name(), &["events"])) && self.language() == Language::Rust;
        let first = if is_queue { self.add(Node::Input(Signal::Queued)) } else { list.terms.first() };
        self.for_any_of(first, &|reader| {
            let list = list.place.unwrap_or_else(|| reader.unseen_place());
            let element = reader.element_of(list);
            for declared in names {
                let is_whole = names.len() == 1
                    || reader.language().shares_vectors() && declared.name == names[names.len() - 1].name;
                let place = if is_whole { element } else { reader.place(element, declared.name, PlaceKind::Variable) };
                let value = reader.value_at(place);
                reader.bind(
                    declared,
                    value,
                    if reader.language().shares_vectors() { Sharing::Components } else { Sharing::Everything },
                );
            }
            reader.block(body)
        })
    }

    /// Reads what is done for each element of `list`. For events or collisions, that is only when there is one.
    pub fn for_any_of(&mut self, list: Term, read: &dyn Fn(&mut Self) -> Flow) -> Flow {
        let list = self.model.bare(list);
        match self.model.node(list) {
            Node::Input(Signal::Queued | Signal::Contact | Signal::Press) => {
                self.branches(1, &mut |_, _| list, &mut |reader, _| read(reader))
            }
            _ => read(self),
        }
    }

    fn passes(&mut self, condition: &'a Expr<'a>, body: &'a [Statement<'a>], step: &'a [Statement<'a>]) -> Flow {
        let mut counter = "";
        each_expr(step, &mut |expr| {
            if let (Form::Assign(target, ..), "") = (&expr.form, counter) {
                counter = target.last_name();
            }
        });
        if counter.is_empty() {
            counter = index_in(condition, body).filter(|&name| self.local(name).is_some()).unwrap_or("");
        }
        let is_counter = |expr: &Expr| matches!(expr.form, Form::Name(name) if name == counter);
        if mentions(body, &is_counter) {
            // A counter that the body uses goes over things, of which one stands for all.
            let bound = self.condition(condition);
            let mut is_contact = false;
            self.model.search_values(bound, &mut |_, node| {
                is_contact |= node == Node::Input(Signal::Contact);
                true
            });
            let (place, any) = (self.variable(counter), Value::single(self.unseen(&[])));
            self.put(place, any);
            let guard = if is_contact { self.add(Node::Input(Signal::Contact)) } else { ONE };
            return self.branches(1, &mut |_, _| guard, &mut |reader, _| reader.block(body));
        }
        if step.is_empty() && !can_leave(condition, body) {
            self.act(Action::LoopsForEver);
        }
        let (start, is_outermost) = (self.model.formulas.end(), self.memory.open_loop.is_none());
        if is_outermost {
            self.memory.open_loop = Some(OpenLoop { writes: self.memory.writes, carried: Vec::new() });
        }
        let holds = self.condition(condition);
        let open = self.open(holds, true);
        let (guard, flow) = (open.guard, self.block(body));
        self.block(step);
        let closed = self.close(open);
        self.merge(&[closed], false);
        let leaves = self.apply(Op::Or, &[flow.returns, flow.breaks]);
        let stays = self.apply(Op::Not, &[leaves]);
        let condition = self.apply(Op::And, &[self.model.guards[guard].holds, stays]);
        if let Some(open) = self.memory.open_loop.take_if(|_| is_outermost) {
            let mut carried = Vec::new();
            for (place, looped) in open.carried {
                let next = self.memory.cells[place].written.filter(|(_, writes)| *writes > open.writes);
                carried.extend(
                    next.iter().flat_map(|(next, _)| looped.parts().iter().copied().zip(next.parts().iter().copied())),
                );
            }
            self.model.loops.push(Loop { terms: start..self.model.formulas.end(), condition, carried });
        }
        Flow { returns: self.apply(Op::And, &[holds, flow.returns]), ..flow }
    }
}

/// Whether a loop only tells each thing of a list to do something. It then pauses just to share out that work.
fn deals_with_things(condition: &Expr, body: &[Statement]) -> bool {
    if !condition.has(&|it| vocabulary::is_length(it.last_name())) {
        return false;
    }
    let is_pick = |it: &Expr| matches!(it.form, Form::Index(..));
    let (mut picks, mut orders) = (0, 0);
    each_expr(body, &mut |it| picks += usize::from(is_pick(it)));
    each_statement(body, &mut |it| {
        orders += usize::from(matches!(&it.act, Act::Evaluate(call) if call.object().is_some_and(is_pick)))
    });
    picks > 0 && picks == orders
}

/// The variable that a loop tests, and by which its body picks from a list.
fn index_in<'a>(condition: &Expr<'a>, body: &[Statement<'a>]) -> Option<&'a str> {
    let mut first = condition;
    while let Form::Binary(_, left, _) | Form::Increment { assignment: left, .. } | Form::Assign(left, ..) = &first.form
    {
        first = left;
    }
    let Form::Name(name) = first.form else { return None };
    let picks = |expr: &Expr| match &expr.form {
        Form::Index(_, index) => index.last_name() == name,
        _ => expr.last_name() == "at" && matches!(expr.arguments(), [index] if index.last_name() == name),
    };
    mentions(body, &picks).then_some(name)
}

/// Whether anything could end a loop: a `break`, a `return`, a call, or a write to what it tests.
fn can_leave(condition: &Expr, body: &[Statement]) -> bool {
    let mut tested: Index = Index::default();
    condition.walk(&mut |part| tested.mark(part.last_name()));
    let acts = |expr: &Expr| match &expr.form {
        Form::Assign(target, ..) => tested.has(target.last_name()),
        form => matches!(form, Form::Call(..) | Form::Pause(_)),
    };
    let mut found = condition.has(&acts) || mentions(body, &acts);
    each_statement(body, &mut |statement| {
        found |= matches!(statement.act, Act::Break | Act::Return(_) | Act::Unreadable)
    });
    found
}
