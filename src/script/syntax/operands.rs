//! What operators work on: names, literals and lists, with their members, indices and calls.

use super::lexer::{Class, number, unquoted};
use super::parser::{Parser, Within};
use crate::script::Language::*;
use crate::script::names::is_capitalised;
use crate::script::tree::{Act, Expr, Form, Statement};

impl<'a> Parser<'a> {
    pub fn postfix(&mut self) -> Option<Expr<'a>> {
        let first = self.at;
        let mut expr = self.primary()?;
        let (start, language) = (expr.span, self.language);
        while !self.ends_line() || self.at == first {
            let continues = !self.starts_line() || self.within.brackets || language.types_first();
            let is_callable = matches!(expr.form, Form::Name(_) | Form::Member(..));
            let form = match self.text(0) {
                "?." if matches!(self.text(1), "(" | "[") => {
                    self.skip(1);
                    continue;
                }
                "::" if language == Lua => break,
                "." | "?." | "::" => self.member(expr)?,
                "->" if language == C => self.member(expr)?,
                ":" if language == Lua => self.member(expr)?,
                "(" if continues => Form::Call(Box::new(expr), self.items()?),
                "[" if continues => self.index(expr)?,
                _ if language == Lua
                    && continues
                    && is_callable
                    && (self.sees("{") || self.peek().class == Class::Text) =>
                {
                    Form::Call(Box::new(expr), vec![self.nested(Self::primary)?])
                }
                "{" if self.starts_fields(&expr) => {
                    let items = self.items()?;
                    self.leaves_out(!expr.arguments().is_empty(), "an initialiser after a constructor");
                    // `new float[] { 1, 2 }`
                    let name = if let Form::Index(item, _) = &expr.form { item.last_name() } else { expr.last_name() };
                    if expr.arguments().is_empty() { Form::List(name, items) } else { expr.form }
                }
                "++" | "--" if !self.starts_line() => {
                    let mark = self.next().text;
                    self.increment(expr, mark, start, true)?.form
                }
                "as" | "satisfies" if language != Python && continues => {
                    self.skip(1);
                    let name = if self.eat("const") { "const" } else { self.type_name()?.name };
                    Form::Cast(name, Box::new(expr))
                }
                "switch" if language == CSharp && self.text(1) == "{" => {
                    let act = self.nested(|parser| parser.cases(expr, usize::MAX))?;
                    Form::Block(vec![Statement { act, span: self.since(start) }])
                }
                "!" if language == Rust && matches!(self.text(1), "(" | "[" | "{") => self.macro_call(expr)?,
                "with" if language == CSharp && self.text(1) == "{" && !self.is_strict => {
                    self.skip(self.past(1));
                    continue;
                }
                "!" | "?" | "..." if self.is_suffix() => {
                    self.skip(1);
                    continue;
                }
                "<" if is_callable && self.sees_type_arguments() => {
                    // The last word of a path, as in `<std::chrono::milliseconds>`.
                    let argument = self.text((1..).step_by(2).find(|&count| self.text(count + 1) != "::")?);
                    self.skip_type_arguments();
                    // `GetComponent<Body>()` is read as `GetComponent(Body)`.
                    if self.is_strict || !(self.sees("(") && self.text(1) == ")") {
                        if expr.last_name().ends_with("_cast") {
                            expr = Expr::new(Form::Name(argument), start);
                        }
                        continue;
                    }
                    self.skip(2);
                    Form::Call(Box::new(expr), vec![Expr::new(Form::Text(argument), start)])
                }
                _ => break,
            };
            expr = self.finish(form, start)?;
        }
        Some(expr)
    }

    /// Whether the next `!`, `?` or `...` only says something about null, errors or a template's arguments.
    fn is_suffix(&self) -> bool {
        match self.language {
            _ if self.sees("...") => self.language == C,
            Rust => self.sees("?"),
            CSharp | JavaScript => {
                self.sees("!") && !self.starts_line()
                    || self.text(1) == "[" && self.touches(0) && self.language == CSharp
            }
            _ => false,
        }
    }

    fn sees_type_arguments(&self) -> bool {
        let length = self.type_arguments_length(0).filter(|_| !self.language.is_indented() && self.language != Rust);
        length.is_some_and(|length| matches!(self.text(length), "(" | "::" | "{" | "." | "[" | ")" | "," | ";"))
    }

    /// Whether the next brace holds the fields of a new object of the type `expr`.
    fn starts_fields(&self, expr: &Expr<'a>) -> bool {
        let is_type = is_capitalised(expr.last_name()) || expr.last_name().starts_with("vec");
        !self.within.head
            && match self.language {
                CSharp => true,
                C => (!self.starts_line() || self.within.brackets) && !matches!(expr.form, Form::Call(..)),
                Rust => is_type && !matches!(expr.form, Form::Call(..)),
                _ => false,
            }
    }

    fn member(&mut self, object: Expr<'a>) -> Option<Form<'a>> {
        self.skip(1);
        if self.sees("<") {
            self.skip(self.type_arguments_length(0)?);
            return Some(object.form);
        }
        if self.language == Rust && self.eat("await") {
            return Some(Form::Pause(Box::new(object)));
        }
        self.eat_any(&["#", "~", "*"]);
        matches!(self.peek().class, Class::Name | Class::Number)
            .then(|| Form::Member(Box::new(object), self.next().text))
    }

    fn index(&mut self, object: Expr<'a>) -> Option<Form<'a>> {
        let span = self.peek().span;
        let index = self.items()?.pop().unwrap_or(Expr::new(Form::Null, span));
        Some(Form::Index(Box::new(object), Box::new(index)))
    }

    /// A macro's arguments need not be Rust, so only those of `vec!` are read.
    fn macro_call(&mut self, name: Expr<'a>) -> Option<Form<'a>> {
        self.skip(1);
        if name.last_name() == "vec" {
            return Some(Form::List("", self.items()?));
        }
        self.leaves_out(!matches!(name.last_name(), "print" | "println" | "info" | "debug"), "this macro");
        let subject = Expr::new(Form::Name(self.text(1)), name.span);
        self.skip_group();
        Some(if name.last_name() == "matches" { Form::Matches(Box::new(subject), Vec::new()) } else { Form::Null })
    }

    /// The items between the next bracket and the one that closes it.
    pub fn items(&mut self) -> Option<Vec<Expr<'a>>> {
        let close = match self.next().text {
            "(" => ")",
            "[" => "]",
            _ => "}",
        };
        let outer = self.within;
        self.within = Within { brackets: true, head: false, class: "", ..outer };
        let mut items = Vec::new();
        while !self.eat(close) {
            // An empty place, as in Python's `a[:2]` and JavaScript's `[, b]`.
            if self.eat_any(&[":", "::", ","]) {
                self.object_if(self.last().text == ",", "Something is missing before this comma.");
                self.leaves_out(true, "a slice");
                continue;
            }
            items.push(self.item(close)?);
            if self.sees("for") {
                // A comprehension, of which one item stands for all.
                self.leaves_out(true, "a comprehension");
                self.skip_to(&[close]);
            }
            self.leaves_out(close == "]" && self.sees_any(&[";", ":", "::"]), "a slice or a repeated item");
            (!self.is_strict || self.sees_any(&[",", close])).then_some(())?;
            (self.eat_any(&[",", ";", ":", "::", "="]) || self.sees(close)).then_some(())?;
        }
        self.within = outer;
        items.shrink_to_fit();
        Some(items)
    }

    fn item(&mut self, close: &str) -> Option<Expr<'a>> {
        while self.language == Rust && !self.is_strict && self.eat("#") {
            self.skip_group();
        }
        let start = self.peek().span;
        if close == "}" && self.language == JavaScript {
            self.skip(usize::from(self.sees_any(&["get", "set", "async"]) && self.is_name(1)));
            if self.sees_method() && !self.sees("function") {
                let name = self.text(0);
                let method = self.lambda()?;
                return self.finish(Form::Named(name, Box::new(method)), start);
            }
        }
        self.skip(usize::from(self.sees(".")));
        let is_named = match self.text(1) {
            ":" => self.language != Lua && close != "]",
            "=" => close == "}" || !self.language.is_braced(),
            _ => false,
        };
        let is_computed = self.sees("[") && close == "}" && matches!(self.text(self.past(0)), "=" | ":");
        if !(is_named && self.peek().class != Class::Mark || is_computed) {
            return self.expression();
        }
        self.leaves_out(
            self.ahead(usize::from(is_computed)).class != Class::Text && !self.is_name(0),
            "this kind of key",
        );
        let name = if self.is_name(0) { self.text(0) } else { unquoted(self.text(usize::from(is_computed))) };
        self.skip(self.past(0) + 1);
        let value = self.expression()?;
        self.name_functions(&value, "", name);
        self.finish(Form::Named(name, Box::new(value)), start)
    }

    fn primary(&mut self) -> Option<Expr<'a>> {
        let (token, is_rust) = (*self.peek(), self.language == Rust);
        let form = match token.text {
            _ if self.sees_lambda() => return self.lambda(),
            "(" => match self.items()? {
                mut items if items.len() == 1 => items.pop()?.form,
                items => Form::List("", items),
            },
            "{" | "if" | "match" | "loop" | "unsafe" | "return" | "continue" | "break" | "for" | "while" if is_rust => {
                if self.eat("unsafe") && !self.sees("{") {
                    return None;
                }
                let mut acts = Vec::new();
                self.nested(|parser| parser.statement(&mut acts))?;
                let (act, span) = (acts.pop()?, self.since(token.span));
                Form::Block(if let Act::Block(block) = act { block } else { vec![Statement { act, span }] })
            }
            "let" if is_rust => {
                self.skip(1);
                let names = self.pattern(&["="]);
                self.expect("=")?;
                Form::Matches(Box::new(self.nested(|parser| parser.binary(3))?), names)
            }
            "class" if self.language == JavaScript && !self.is_strict && (self.is_name(1) || self.text(1) == "{") => {
                self.nested(|parser| parser.class(usize::MAX))?;
                Form::Null
            }
            // What is between its brackets is a type.
            "sizeof" | "typeof" if self.language.types_first() && !self.is_strict && self.text(1) == "(" => {
                self.skip(self.past(1));
                Form::Call(Box::new(Expr::new(Form::Name(token.text), token.span)), Vec::new())
            }
            "[" | "{" => Form::List("", self.items()?),
            // Godot 3's `.update()`, which calls the base.
            "." if self.language == GdScript => Form::Name("super"),
            "..." | ".." => self.eat_any(&["...", ".."]).then_some(Form::Null)?,
            _ if matches!(token.class, Class::Mark | Class::End) => return None,
            _ => self.word()?,
        };
        self.finish(form, token.span)
    }

    fn word(&mut self) -> Option<Form<'a>> {
        // A prefix such as that of `f"…"`.
        let is_prefix =
            self.is_name(0) && self.touches(0) && self.ahead(1).class == Class::Text && self.language != Lua;
        self.skip(usize::from(is_prefix));
        let token = self.next();
        Some(match (token.class, token.text) {
            (Class::Number, text) => number(text).map(|(value, is_integer)| Form::Number { value, is_integer })?,
            (Class::Text, text) => {
                // Strings that stand side by side are one.
                while self.language != Lua
                    && !self.ends_line()
                    && (self.peek().class == Class::Text || self.sees("f") && self.touches(0))
                {
                    self.skip(1);
                }
                Form::Text(unquoted(text))
            }
            (_, "true" | "True") => Form::Bool(true),
            (_, "false" | "False") => Form::Bool(false),
            (_, "null" | "nullptr" | "NULL" | "nil" | "None" | "undefined") => Form::Null,
            (_, name) => Form::Name(name),
        })
    }
}
