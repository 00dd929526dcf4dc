//! `if`, and `switch` and `match`, which become chains of `if`.

use super::expressions::LABEL;
use super::parser::Parser;
use crate::script::Language::*;
use crate::script::tree::{Act, Binary, Binding, Block, Declared, Expr, Form, Span, Statement};

/// The variable that holds what a `switch` is about. No code can spell it.
const SUBJECT: &str = "#subject";

impl<'a> Parser<'a> {
    /// The expression at the head of an `if`, a loop or a `switch`.
    pub fn head(&mut self) -> Option<Expr<'a>> {
        let (outer, start) = (self.within, self.peek().span);
        let head = if matches!(self.language, C | CSharp | JavaScript) && self.eat("(") {
            self.within.brackets = true;
            // C++'s `if (auto hit = cast())`.
            let before = self.at;
            if self.language == C && self.leading_type().is_some() && !self.text(1).eq("=") {
                self.at = before;
            }
            let mut head = self.expression()?;
            while self.eat_any(&[";", ","]) {
                self.object_if(self.last().text == ",", "A condition has no comma in it. A fraction is written `0.5`.");
                self.leaves_out(true, "a statement inside a condition");
                head = self.expression()?;
            }
            self.expect(")")?;
            Expr { span: self.since(start), ..head }
        } else {
            let needs_brackets = matches!(self.language, C | CSharp | JavaScript);
            self.object_if(needs_brackets, "The condition needs parentheses `( )` around it.");
            self.within.head = self.language.is_braced();
            self.expressions()?
        };
        self.within = outer;
        Some(head)
    }

    pub fn conditional(&mut self, indent: usize) -> Option<Act<'a>> {
        let mut arms = Vec::with_capacity(1);
        let (line, mut has_condition) = (self.peek().span.line(), self.eat("if"));
        loop {
            self.eat("constexpr");
            let condition = if has_condition { Some(self.head()?) } else { None };
            if self.language == Lua && has_condition && !self.sees("then") {
                self.check_word("then");
                // PICO-8's `if (a) b = 1`, which ends with its line.
                return Some(Act::If(vec![(condition, self.statements(&Self::starts_line))]));
            }
            arms.push((condition, self.body(indent)?));
            let is_ours = !self.language.is_indented() || self.peek().indent.is_none_or(|column| column >= indent);
            if !(has_condition && is_ours && self.sees_any(&["else", "elif", "elseif"])) {
                break;
            }
            self.object_if(
                self.language.is_indented() && self.sees("else") && self.text(1) == "if",
                "After this block, write `elif` for `else if`.",
            );
            has_condition = self.next().text != "else" || self.language != Lua && self.eat("if");
        }
        self.close_block(line);
        Some(Act::If(arms))
    }

    /// The cases of a `switch` or `match` on `subject`.
    pub fn cases(&mut self, subject: Expr<'a>, indent: usize) -> Option<Act<'a>> {
        self.eat("switch");
        let (span, outer) = (subject.span, self.within);
        let is_braced = self.next().text == "{";
        let (mut arms, mut otherwise, mut labels) = (Vec::new(), None, Vec::new());
        let mut indent_of_case = usize::MAX;
        // C lets the variables of the cases be declared before the first. A colon shows a case that a macro spells.
        if self.language == C && !self.is_strict {
            self.skip_to(&["case", "default", ":", "}"]);
        }
        while !(if is_braced {
            self.eat("}")
        } else {
            labels.is_empty() && self.peek().indent.is_none_or(|column| column <= indent)
        }) {
            let start = self.peek().span;
            indent_of_case = self.peek().indent.unwrap_or(indent_of_case);
            (!self.is_done()).then_some(())?;
            self.eat_any(&["case", "|"]);
            self.within.head = true;
            let is_default = matches!(self.text(1), ":" | "=>") && self.eat_any(&["default", "_"]);
            if !is_default {
                labels.push(self.label(start)?);
            }
            if self.eat_any(&[",", "|", "or"]) || is_braced && self.sees(":") && self.text(1) == "case" && self.eat(":")
            {
                continue;
            }
            let mut test = any_of(std::mem::take(&mut labels));
            if self.eat_any(&["if", "when"]) {
                test = Some(Expr::new(Form::Binary(Binary::And, Box::new(test?), Box::new(self.binary(1)?)), start));
            }
            self.within = outer;
            let body = self.case_body(indent_of_case, is_braced)?;
            match test.filter(|_| !is_default) {
                Some(test) => arms.push((Some(test), body)),
                None => otherwise = Some((None, body)),
            }
        }
        arms.extend(otherwise);
        let declaration =
            Act::Declare(vec![Declared { name: SUBJECT, ..Declared::default() }], Binding::Whole, Some(subject));
        Some(Act::Switch(vec![Statement { act: declaration, span }, Statement { act: Act::If(arms), span }]))
    }

    /// The test that one label of a case stands for.
    fn label(&mut self, start: Span) -> Option<Expr<'a>> {
        const ENDS: &[&str] = &[":", "=>", ",", "|", "or", "if", "when"];
        if ENDS.contains(&self.text(1)) && self.eat("_") {
            return self.finish(Form::Bool(true), start);
        }
        let subject = Box::new(Expr::new(Form::Name(SUBJECT), start));
        let mut length = 1 + usize::from(self.sees("-"));
        while matches!(self.text(length), "." | "::") {
            length += 2;
        }
        let is_binding = self.language == Rust
            && length == 1
            && self.text(0).starts_with(char::is_lowercase)
            && !self.sees_any(&["true", "false"]);
        let form = match ENDS.contains(&self.text(length)) && !is_binding {
            true => {
                let value = if self.language == Rust || self.language.is_indented() {
                    self.binary(10)
                } else {
                    self.binary(LABEL)
                };
                Form::Binary(Binary::Equal, subject, Box::new(value?))
            }
            false => Form::Matches(subject, self.pattern(ENDS)),
        };
        self.finish(form, start)
    }

    fn case_body(&mut self, indent: usize, is_braced: bool) -> Option<Block<'a>> {
        let mut body = if !is_braced {
            self.body(indent)?
        } else if !self.eat("=>") {
            self.expect(":")?;
            let body = self.statements(&|parser| parser.sees_any(&["case", "default", "}"]));
            self.leaves_out(!self.sees("}") && !jumps(&body), "a `case` that has no `break`");
            body
        } else if self.sees("{") {
            self.body(indent)?
        } else {
            let value = self.expression()?;
            vec![Statement { span: value.span, act: Act::Evaluate(value) }]
        };
        self.eat(",");
        body.pop_if(|last| matches!(last.act, Act::Break));
        if let [Statement { act: Act::Block(inner), .. }] = &mut body[..] {
            body = std::mem::take(inner);
            body.pop_if(|last| matches!(last.act, Act::Break));
        }
        Some(body)
    }
}

fn jumps(block: &Block) -> bool {
    block.last().is_some_and(|last| match &last.act {
        Act::Block(inner) => jumps(inner),
        act => matches!(act, Act::Break | Act::Continue | Act::Return(_)),
    })
}

/// The tests joined by `or`, as a balanced tree, since there may be hundreds.
fn any_of(mut tests: Vec<Expr<'_>>) -> Option<Expr<'_>> {
    if tests.len() < 2 {
        return tests.pop();
    }
    let right = any_of(tests.split_off(tests.len() / 2))?;
    let left = any_of(tests)?;
    let span = left.span;
    Some(Expr::new(Form::Binary(Binary::Or, Box::new(left), Box::new(right)), span))
}
