//! The value of each kind of node, with branches and loops.

use super::code::{Loop, Node, Passes, Work};
use super::state::{Machine, Outcome, Stop};
use super::value::{Record, Shape, Slot, Value};
use crate::script::Fault;
use crate::script::Language::*;
use crate::script::tree::Binary;

const ENDLESS: &str = "This loop never ends, or has far too many passes.";

impl Machine<'_> {
    pub fn run(&mut self, node: &Node) -> Result<Value, Fault> {
        let value = self.evaluate(node).unwrap_or(Value::Null);
        self.fault.take().map_or(Ok(value), Err)
    }

    /// Most nodes are numbers and sums of them, which need none of the rest.
    pub(super) fn evaluate(&mut self, node: &Node) -> Outcome {
        match &node.work {
            Work::Constant(value) => Ok(*value),
            Work::Variable(slot) => self.read(*slot, node.line),
            Work::Binary(operator, sides) => {
                let (left, right) = (self.evaluate(&sides[0])?, self.evaluate(&sides[1])?);
                self.line = node.line;
                self.binary(*operator, left, right)
            }
            _ => self.perform(node),
        }
    }

    /// Evaluates `node`, as an operand of what is done on `line`.
    pub(super) fn operand(&mut self, node: &Node, line: usize) -> Outcome {
        let value = self.evaluate(node)?;
        self.line = line;
        Ok(value)
    }

    fn perform(&mut self, node: &Node) -> Outcome {
        let line = node.line;
        match &node.work {
            Work::Constant(_) | Work::Variable(_) | Work::Binary(..) => self.evaluate(node),
            Work::Nothing => Ok(Value::Null),
            Work::Address(slot) => Ok(Value::Alias(self.target(*slot))),
            Work::Routine(index) => Ok(self.routine(*index)),
            Work::Unary(operator, operand) => self.operand(operand, line).and_then(|it| self.unary(*operator, it)),
            Work::Logic(operator, sides) => self.logic(*operator, sides, line),
            Work::Identical(sides) => {
                let (left, right) = (self.evaluate(&sides[0])?, self.operand(&sides[1], line)?);
                Ok(Value::Truth(left.noun() == right.noun() && self.are_equal(left, right)?))
            }
            Work::Cast(kind, operand) => self.operand(operand, line).and_then(|it| self.convert(it, *kind, true)),
            Work::Record(shape, items, named) => {
                let first = self.gather(items, line)?;
                let mut record = Record { shape: *shape, items: self.memory.operands.split_off(first), fields: vec![] };
                for (name, node) in named {
                    record.fields.push((*name, self.operand(node, line)?));
                }
                self.store(record)
            }
            Work::Member(object, member) => self.operand(object, line).and_then(|it| self.member(it, member)),
            Work::Item(sides) => {
                let (whole, index) = (self.evaluate(&sides[0])?, self.operand(&sides[1], line)?);
                self.item(whole, index)
            }
            Work::Call(callee, operands) => self.evaluate(callee).and_then(|it| self.call(it, operands, line)),
            Work::Method(member, operands) => self.method(member, operands, line),
            Work::First(call) => {
                let values = self.evaluate(call)?;
                Ok(self.tuple(values).map_or(values, |items| items.first().copied().unwrap_or(Value::Null)))
            }
            Work::Assign(assignment) => self.assignment(assignment, line),
            Work::Sequence(nodes) => nodes.iter().try_fold(Value::Null, |_, node| self.evaluate(node)),
            Work::If(arms) => {
                for [condition, body] in arms {
                    if self.test(condition)? {
                        return self.evaluate(body);
                    }
                }
                Ok(Value::Null)
            }
            Work::Loop(repeated) => unless_broken(self.repeat(repeated, line).map(|()| Value::Null)),
            Work::Try(sides, caught) => {
                let operands = self.memory.operands.len();
                match self.evaluate(&sides[0]) {
                    Err(Stop::Raised(raised)) if caught.contains(&raised) => {
                        self.memory.operands.truncate(operands);
                        self.fault = None;
                        self.evaluate(&sides[1])
                    }
                    outcome => outcome,
                }
            }
            Work::Breakable(body) => unless_broken(self.evaluate(body)),
            Work::Once(slot, body) if matches!(self.memory.slots[*slot], Value::Unset) => self.evaluate(body),
            Work::Once(..) => Ok(Value::Null),
            Work::Return(value) => {
                self.returned = self.operand(value, line)?;
                Err(Stop::Return)
            }
            Work::Break => Err(Stop::Break),
            Work::Continue => Err(Stop::Continue),
        }
    }

    pub(super) fn read(&mut self, slot: Slot, line: usize) -> Outcome {
        match self.memory.slots[slot] {
            Value::Alias(target) => Ok(self.memory.slots[target]),
            Value::Unset => self.unset(slot, line),
            value => Ok(value),
        }
    }

    #[cold]
    fn unset(&mut self, slot: Slot, line: usize) -> Outcome {
        let (variable, name) = (&self.code.variables[slot], &self.code.variables[slot].name);
        self.line = line;
        match self.language {
            Lua => Ok(Value::Null),
            Python if variable.hides => self.fail(format!(
                "This function assigns to `{name}`, so Python takes it for a new variable. Start it with `global {name}`."
            )),
            _ if variable.hides => {
                self.fail(format!("`{name}` is declared again in this block, and the new one has no value yet."))
            }
            _ => self.fail(format!("`{name}` is used before it has a value.")),
        }
    }

    /// The items of `value`, if it is a tuple.
    pub(super) fn tuple(&self, value: Value) -> Option<&[Value]> {
        let Value::Record(at) = value else { return None };
        Some(&self.memory.heap.records[at]).filter(|record| record.shape == Shape::Tuple).map(|it| &it.items[..])
    }

    fn test(&mut self, condition: &Node) -> Outcome<bool> {
        self.operand(condition, condition.line).and_then(|value| self.holds(value))
    }

    fn logic(&mut self, operator: Binary, [left, right]: &[Node; 2], line: usize) -> Outcome {
        let left = self.operand(left, line)?;
        let is_settled = match operator {
            Binary::OrElse => !matches!(left, Value::Null),
            _ => self.holds(left)? == (operator == Binary::Or),
        };
        let last = if is_settled { left } else { self.operand(right, line)? };
        let gives_operand = operator == Binary::OrElse || matches!(self.language, JavaScript | Lua | Python);
        if gives_operand { Ok(last) } else { self.holds(last).map(Value::Truth) }
    }

    fn repeat(&mut self, repeated: &Loop, line: usize) -> Outcome<()> {
        let pass = |machine: &mut Self| {
            machine.line = line;
            machine.spend(repeated.cost, ENDLESS)?;
            machine
                .evaluate(&repeated.body)
                .map(drop)
                .or_else(|stop| (stop == Stop::Continue).then_some(()).ok_or(stop))
        };
        match &repeated.passes {
            Passes::While { condition, step } => {
                while self.test(condition)? {
                    pass(self)?;
                    self.evaluate(step)?;
                }
            }
            Passes::Count { counter, bounds, includes_end } => {
                let bounds = [self.bound(&bounds[0])?, self.bound(&bounds[1])?, self.bound(&bounds[2])?];
                let [mut count, end, step] = bounds.map(Value::to_number);
                let is_unsigned = bounds.iter().any(|bound| matches!(bound, Value::Unsigned(_)));
                while (end - count) * step > 0.0 || *includes_end && count == end {
                    let value = match self.language.has_integers() {
                        true if is_unsigned => Value::Unsigned(count as i64),
                        true => Value::Integer(count as i64),
                        false => Value::Fraction(count),
                    };
                    self.put(counter, value)?;
                    pass(self)?;
                    count += step;
                }
            }
            Passes::Each { index, item, over } => {
                let over = self.operand(over, line)?;
                for at in 0.. {
                    let next = match over {
                        Value::Record(list)
                            if self.language == Lua || self.memory.heap.records[list].fields.is_empty() =>
                        {
                            self.memory.heap.records[list].items.get(at).copied()
                        }
                        Value::Record(_) => return self.refuse("a loop over keys"),
                        Value::Integer(_) | Value::Fraction(_) if self.language == GdScript => {
                            let count =
                                if let Value::Integer(_) = over { self.whole(at) } else { Value::Fraction(at as f64) };
                            Some(count).filter(|_| (at as f64) < over.to_number())
                        }
                        _ => return self.fail(format!("This loop needs a list or a range, not {}.", over.noun())),
                    };
                    let Some(next) = next else { break };
                    if let Some(index) = index {
                        self.put(index, self.whole(at + self.language.first_index()))?;
                    }
                    self.put(item, next)?;
                    pass(self)?;
                }
            }
        }
        Ok(())
    }

    fn bound(&mut self, node: &Node) -> Outcome {
        match (self.operand(node, node.line)?, self.language) {
            (value @ (Value::Integer(_) | Value::Unsigned(_)), _) | (value @ Value::Fraction(_), Lua) => Ok(value),
            (Value::Fraction(number), GdScript) => Ok(Value::Fraction(number.trunc())),
            (Value::Fraction(_), Python) => self.fail("`range` needs an integer. Put `int( )` around this number."),
            (Value::Fraction(_), _) => self.fail("A range needs an integer. Put `as i32` after this number."),
            (other, _) => self.fail(format!("A loop cannot count with {}.", other.noun())),
        }
    }
}

fn unless_broken(outcome: Outcome) -> Outcome {
    outcome.or_else(|stop| if stop == Stop::Break { Ok(Value::Null) } else { Err(stop) })
}
