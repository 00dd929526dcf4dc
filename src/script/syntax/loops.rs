//! Loops, which all become a `While` or an `Each`.

use super::parser::Parser;
use crate::script::Language::*;
use crate::script::tree::{Act, Binary, Binding, Block, Declared, Expr, Form, Span, Statement, Unary};

/// The numbers that a loop counts through.
struct Range<'a> {
    from: Expr<'a>,
    to: Expr<'a>,
    by: Expr<'a>,
    includes_end: bool,
}

impl<'a> Parser<'a> {
    /// `while`, `loop`, `do` and `repeat`.
    pub fn repeat(&mut self, indent: usize) -> Option<Act<'a>> {
        let word = self.next();
        let condition = if word.text == "while" { self.head()? } else { Expr::new(Form::Bool(true), word.span) };
        if word.text == "while" {
            self.check_word("do");
        }
        let mut step = Vec::new();
        let mut body = if word.text == "repeat" { self.body(indent)? } else { self.closed_body(indent)? };
        if word.text == "do" && self.language == Lua {
            return Some(Act::Block(body));
        }
        if matches!(word.text, "do" | "repeat") {
            let is_until = self.next().text == "until";
            let test = self.head()?;
            let span = test.span;
            let stop = if is_until { test } else { Expr::new(Form::Unary(Unary::Not, Box::new(test)), span) };
            // `continue` comes to the test of a `do`, and that of a `repeat` sees the body's variables.
            let block = if self.is_strict && !is_until { &mut step } else { &mut body };
            block.push(Statement { act: Act::If(vec![(Some(stop), vec![Statement { act: Act::Break, span }])]), span });
        }
        Some(Act::While { condition, body, step })
    }

    pub fn for_loop(&mut self, indent: usize) -> Option<Act<'a>> {
        let span = self.next().span;
        self.eat("await");
        let is_bracketed = matches!(self.language, C | CSharp | JavaScript) && self.sees("(");
        let mut divider = 1;
        while is_bracketed && divider < self.peek().closes_in && self.text(divider) != ";" {
            divider = self.past(divider);
        }
        if is_bracketed && self.text(divider) == ";" {
            return self.three_part_loop(indent, span);
        }
        self.skip(usize::from(is_bracketed));
        self.skip(usize::from(self.sees_any(&["const", "let", "var"])));
        let of_type = if self.language.types_first() { self.leading_type() } else { None }.unwrap_or_default();
        let mut names = self.pattern(&["=", "in", "of", ":"]);
        names.iter_mut().for_each(|declared| declared.of_type = of_type);
        if self.language == GdScript && self.eat(":") {
            self.type_name()?;
        }
        let is_count = self.next().text == "=";
        self.leaves_out(self.language == JavaScript && self.last().text == "in", "`for … in`");
        let over = if is_bracketed { self.expression()? } else { self.head()? };
        self.skip(usize::from(is_bracketed));
        self.check_word("do");
        let body = self.closed_body(indent)?;
        Some(match (range(&over, is_count).filter(|_| !self.is_strict), names.first()) {
            (Some(range), Some(&counter)) => counted(counter, range, body, span),
            _ => Act::Each { names, over, body },
        })
    }

    /// C's `for (start; condition; step)`.
    fn three_part_loop(&mut self, indent: usize, span: Span) -> Option<Act<'a>> {
        let (outer, mut start, mut step) = (self.within, Vec::with_capacity(2), Vec::with_capacity(1));
        self.skip(1);
        self.within.brackets = true;
        if !self.eat(";") {
            self.statement_into(&mut start);
        }
        let condition = if self.sees(";") { Expr::new(Form::Bool(true), span) } else { self.expression()? };
        self.skip_to(&[";"]);
        self.expect(";")?;
        while !self.eat(")") {
            let expr = self.expression()?;
            step.push(Statement { span: expr.span, act: Act::Evaluate(expr) });
            self.eat(",");
        }
        self.within = outer;
        let body = self.body(indent)?;
        start.push(Statement { act: Act::While { condition, body, step }, span: self.since(span) });
        Some(Act::Block(start))
    }
}

/// What `over` counts through, if it is `a..b`, `range(a, b)`, a number, or Lua's `a, b` after `=`.
fn range<'a>(over: &Expr<'a>, is_count: bool) -> Option<Range<'a>> {
    let number = |value| Expr::new(Form::Number { value, is_integer: true }, over.span);
    let (bounds, includes_end) = match &over.form {
        Form::Binary(kind @ (Binary::Until | Binary::Through), from, to) => {
            (vec![(**from).clone(), (**to).clone()], *kind == Binary::Through)
        }
        Form::List(_, bounds) if is_count => (bounds.clone(), true),
        Form::Call(_, bounds) if over.last_name() == "range" => (bounds.clone(), false),
        Form::Number { .. } => (vec![over.clone()], false),
        _ => return None,
    };
    let mut bounds = bounds.into_iter();
    let (from, to) = if bounds.len() == 1 { (number(0.0), bounds.next()?) } else { (bounds.next()?, bounds.next()?) };
    Some(Range { from, to, by: bounds.next().unwrap_or(number(1.0)), includes_end })
}

fn counted<'a>(counter: Declared<'a>, range: Range<'a>, body: Block<'a>, span: Span) -> Act<'a> {
    let name = || Box::new(Expr::new(Form::Name(counter.name), span));
    let test = match (range.by.literal().is_some_and(|by| by < 0.0), range.includes_end) {
        (false, false) => Binary::Less,
        (false, true) => Binary::AtMost,
        (true, false) => Binary::Greater,
        (true, true) => Binary::AtLeast,
    };
    let condition = Expr::new(Form::Binary(test, name(), Box::new(range.to)), span);
    let advance = Expr::new(Form::Assign(name(), Some(Binary::Add), Box::new(range.by)), span);
    let step = vec![Statement { act: Act::Evaluate(advance), span }];
    let start = Statement { act: Act::Declare(vec![counter], Binding::Whole, Some(range.from)), span };
    Act::Block(vec![start, Statement { act: Act::While { condition, body, step }, span }])
}
