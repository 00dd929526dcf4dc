//! Calls of the script's own functions, and of those that it is given.

use super::code::{Member, Node, Routine, Work};
use super::state::{Machine, Outcome, Stop, TOO_MUCH};
use super::value::Value;
use crate::script::Language::*;

/// The most levels of nodes under way at once, which keeps the stack small.
const DEEPEST: usize = 800;

fn values(count: usize) -> String {
    format!("{count} value{}", if count == 1 { "" } else { "s" })
}

impl Machine<'_> {
    /// The routine at `index`, as a value that is made now.
    pub(super) fn routine(&mut self, index: usize) -> Value {
        let routine = &self.code.routines[index];
        for &(from, to) in &routine.captures {
            self.memory.slots[to] = self.memory.slots[self.target(from)];
        }
        Value::Routine(index as u32, routine.borrows_from.map_or(0, |outer| self.memory.calls[outer].current))
    }

    /// Adds the values of `nodes` to the operands, and returns where they start.
    pub(super) fn gather(&mut self, nodes: &[Node], line: usize) -> Outcome<usize> {
        let first = self.memory.operands.len();
        for node in nodes {
            let value = self.evaluate(node)?;
            match self.tuple(value).filter(|_| self.language == Lua).map(<[Value]>::to_vec) {
                Some(several) => self.memory.operands.extend(several),
                None => self.memory.operands.push(value),
            }
        }
        self.line = line;
        Ok(first)
    }

    pub(super) fn call(&mut self, callee: Value, operands: &[Node], line: usize) -> Outcome {
        let first = self.gather(operands, line)?;
        let parameters = if let Value::Routine(index, _) = callee {
            &self.code.routines[index as usize].parameters[..]
        } else {
            &[]
        };
        for (position, (node, &(_, is_reference))) in operands.iter().zip(parameters).enumerate() {
            match node.work {
                Work::Variable(slot) if is_reference && self.language != Lua => {
                    self.memory.operands[first + position] = Value::Alias(self.target(slot))
                }
                Work::Member(..) | Work::Item(_) if is_reference => {
                    return self.refuse("a reference to a part of a value");
                }
                _ => {}
            }
        }
        self.invoke(callee, first)
    }

    /// Calls `callee` on the operands from `first` on.
    pub(super) fn invoke(&mut self, callee: Value, first: usize) -> Outcome {
        match callee {
            Value::Library(entry) => self.library(entry, first),
            Value::Given(function, count) => self.call_host(function as usize, count as usize, first),
            Value::Routine(index, made_in) => match self.code.routines[index as usize].borrows_from {
                Some(outer) if self.memory.calls[outer].current != made_in => {
                    self.refuse("a function that keeps the variables of an earlier call")
                }
                _ => self.enter(index as usize, first),
            },
            _ => self.fail(format!("This calls {}, which is no function. Is a `*` missing?", callee.noun())),
        }
    }

    pub(super) fn method(&mut self, member: &Member, operands: &[Node], line: usize) -> Outcome {
        let object = self.operand(&operands[0], line)?;
        match (object, member.entry) {
            (Value::Record(at), _) if self.memory.heap.records[at].field(member.name).is_some() => {
                let callee = self.member(object, member)?;
                if !member.has_colon {
                    return self.call(callee, &operands[1..], line);
                }
                self.memory.operands.push(object);
                self.gather(&operands[1..], line).and_then(|first| self.invoke(callee, first - 1))
            }
            (_, Some(entry)) => {
                self.memory.operands.push(object);
                self.gather(&operands[1..], line).and_then(|first| self.library(entry, first - 1))
            }
            _ => self.lacks(object, member.name),
        }
    }

    fn call_host(&mut self, function: usize, count: usize, first: usize) -> Outcome {
        let mut numbers = [0.0; 8];
        let operands = &self.memory.operands[first..];
        let given = operands.len();
        if !(count.min(1)..=count).contains(&given) || operands.iter().any(|&operand| self.number(operand).is_none()) {
            return self.fail(format!("This function takes {}, which must be numbers.", values(count)));
        }
        numbers.iter_mut().zip(operands).for_each(|(number, &operand)| *number = self.number(operand).unwrap_or(0.0));
        self.memory.operands.truncate(first);
        let result = (self.host)(function, &numbers[..given]);
        Ok(Value::Fraction(if result.is_nan() {
            self.nan(&numbers, "the function has no answer here")
        } else {
            result
        }))
    }

    fn enter(&mut self, index: usize, first: usize) -> Outcome {
        let (routine, outer) = (&self.code.routines[index], self.memory.calls[index]);
        if self.depth + routine.depth > DEEPEST {
            return self
                .fail(format!("`{}` is called too many levels deep. Does it call itself with no end?", routine.name));
        }
        self.spend(routine.cost + routine.locals.len(), TOO_MUCH)?;
        let memory = &mut *self.memory;
        let put_aside: Vec<Value> =
            routine.locals.iter().filter(|_| outer.is_running).map(|&slot| memory.slots[slot]).collect();
        routine.locals.iter().for_each(|&slot| memory.slots[slot] = Value::Unset);
        let calls = &mut memory.calls[index];
        calls.begun = calls.begun.wrapping_add(1);
        (calls.current, calls.is_running) = (calls.begun, true);
        self.depth += routine.depth;

        let outcome = self.bind(routine, first).and_then(|()| self.evaluate(&routine.body));

        self.depth -= routine.depth;
        let memory = &mut *self.memory;
        memory.operands.truncate(first);
        memory.calls[index].is_running = outer.is_running;
        if outer.is_running {
            memory.calls[index].current = outer.current;
            routine.locals.iter().zip(put_aside).for_each(|(&slot, value)| memory.slots[slot] = value);
        }
        match outcome {
            Err(Stop::Return) if !matches!(self.returned, Value::Null) => {
                self.convert(self.returned, routine.returns, false)
            }
            Err(Stop::Fault | Stop::Raised(_)) => outcome,
            _ => Ok(Value::Null),
        }
    }

    /// Gives the parameters the operands from `first` on.
    fn bind(&mut self, routine: &Routine, first: usize) -> Outcome<()> {
        let (given, most) = (self.memory.operands.len() - first, routine.parameters.len());
        let least = most.saturating_sub(routine.defaults.len());
        if !(least..=most).contains(&given) && !matches!(self.language, JavaScript | Lua) {
            return self.fail(format!("`{}` takes {}, and is given {given}.", routine.name, values(most)));
        }
        for (position, &(slot, is_reference)) in routine.parameters.iter().enumerate() {
            let value = match position.checked_sub(least) {
                _ if position < given => self.memory.operands[first + position],
                Some(default) => self.evaluate(&routine.defaults[default])?,
                None => Value::Null,
            };
            // A recursive call hands a reference on, and must not make it refer to itself.
            if is_reference && matches!(value, Value::Alias(target) if routine.locals.contains(&target)) {
                return self.refuse("a function that hands itself a reference to its own variable");
            }
            self.declare(slot, value)?;
        }
        Ok(())
    }
}
