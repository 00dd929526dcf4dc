//! Blocks and statements.

use super::branches::Flow;
use super::reader::Reader;
use crate::checker::arithmetic::{Arithmetic, Op};
use crate::checker::model::*;
use crate::checker::vocabulary;
use crate::script::tree::{Act, Binding, Declared, Expr, Form, Span, Statement};

/// The most early exits in one block that become guards of what follows them.
const MOST_EXITS: usize = 24;

impl<'a> Reader<'a> {
    /// Reads statements. What follows an early exit is guarded by its not having been taken.
    pub fn block(&mut self, block: &'a [Statement<'a>]) -> Flow {
        let (Some(first), Some(last)) = (block.first(), block.last()) else { return Flow::ONWARD };
        let outer = (self.at.block, self.at.line);
        self.at.block = first.span.ending_at(last.span.end());
        let (mut flow, mut rests) = (Flow::ONWARD, Vec::new());
        for (index, statement) in block.iter().enumerate() {
            self.at.line = statement.span.line();
            let next = self.nested(statement.span, Flow::ONWARD, |reader| reader.statement(statement));
            let is_certain = next.returns == ONE && flow.breaks == ZERO;
            let returns = if is_certain { ONE } else { self.apply(Op::Or, &[flow.returns, next.returns]) };
            flow = Flow { returns, breaks: self.apply(Op::Or, &[flow.breaks, next.breaks]), value: next.value };
            let leaves = self.apply(Op::Or, &[next.returns, next.breaks]);
            if leaves == ONE {
                break;
            } else if leaves != ZERO && rests.len() < MOST_EXITS && index + 1 < block.len() {
                let stays = self.apply(Op::Not, &[leaves]);
                rests.push(self.open(stays, false));
            }
        }
        while let Some(rest) = rests.pop() {
            let closed = self.close(rest);
            self.merge(&[closed], false);
        }
        (self.at.block, self.at.line) = outer;
        flow
    }

    fn statement(&mut self, statement: &'a Statement<'a>) -> Flow {
        self.locate_plainly(statement.span);
        if let Act::Evaluate(answer) | Act::Return(Some(answer)) = &statement.act
            && matches!(answer.form, Form::Bool(false))
            && self.sieve.is_some_and(|it| self.at.function == Some(it))
        {
            self.act(Action::Leaves);
        }
        match &statement.act {
            Act::Evaluate(expr) => return Flow { value: self.perform(expr), ..Flow::ONWARD },
            Act::Declare(names, binding, value) => self.declaration(names, *binding, value.as_ref(), statement.span),
            Act::If(arms) => return self.conditional(arms),
            Act::While { .. } | Act::Each { .. } => return self.repetition(statement),
            Act::Block(block) => return self.block(block),
            Act::Switch(block) => return Flow { breaks: ZERO, ..self.block(block) },
            Act::Return(value) => {
                if let Some(value) = value {
                    let value = self.perform(value);
                    self.bind_undeclared(RESULT, value);
                }
                return Flow { returns: ONE, ..Flow::ONWARD };
            }
            Act::Break | Act::Continue => return Flow { breaks: ONE, ..Flow::ONWARD },
            Act::Outer(names) => {
                for declared in names {
                    let outer = self.variable(declared.name);
                    self.share(declared.name, outer);
                }
            }
            Act::Unreadable => self.act(Action::Unreadable),
        }
        Flow::ONWARD
    }

    pub fn declaration(&mut self, names: &'a [Declared<'a>], binding: Binding, expr: Option<&'a Expr<'a>>, span: Span) {
        let value = expr.map(|expr| self.evaluate(expr));
        self.locate(span, [None, expr, None], None);
        for (index, declared) in names.iter().enumerate() {
            let part = value.zip(expr).map(|(value, expr)| match binding {
                Binding::Whole => value,
                Binding::ByPosition => self.item(value, index, declared.name),
                Binding::ByField => self.read_member(value, expr, declared.field.unwrap_or(declared.name)),
            });
            // A call may give a reference, but `translation()` gives a copy.
            let lends = |it: &Expr| matches!(it.form, Form::Call(..)) && !vocabulary::is_position(it.last_name());
            let is_pattern = binding != Binding::Whole || expr.is_some_and(lends);
            self.declare(declared, part, expr, is_pattern);
        }
    }
}
