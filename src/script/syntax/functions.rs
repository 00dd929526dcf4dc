//! Functions, methods and lambdas, which are lifted out into the script.

use super::parser::{Parser, Within};
use crate::script::Language::*;
use crate::script::tree::{Act, Block, Declared, Expr, Form, Function, Span, Statement, Type};

const AFTER_SIGNATURE: &[&str] = &["{", "=>", ":", "const", "override", "noexcept", "final", "where"];

impl<'a> Parser<'a> {
    /// `update(dt) {` or `Player::Update(float dt) {`, with no word before it.
    pub fn sees_method(&self) -> bool {
        let mut name = usize::from(matches!(self.text(0), "~" | "*" | "#"));
        while name < 8 && self.text(name + 1) == "::" {
            name += 2 + usize::from(self.text(name + 2) == "~");
        }
        let opening = name + 1 + self.type_arguments_length(name + 1).unwrap_or(0);
        let after = self.past(opening);
        matches!(self.language, C | CSharp | JavaScript)
            && self.is_name(name)
            && self.text(opening) == "("
            && AFTER_SIGNATURE.contains(&self.text(after))
    }

    pub fn sees_lambda(&self) -> bool {
        let after = self.past(0);
        match (self.text(0), self.language) {
            ("function", JavaScript | Lua) | ("func", GdScript) | ("lambda", Python) | ("|" | "||", Rust) => true,
            ("delegate", CSharp) | ("[", C) => true,
            (_, JavaScript) if self.sees("(") && self.text(after) == ":" => {
                (after + 2..after + 10)
                    .map(|count| self.text(count))
                    .find(|text| matches!(*text, "=>" | ";" | "," | ")" | "("))
                    == Some("=>")
            }
            (_, JavaScript | CSharp) => {
                (self.sees("(") || self.is_name(0)) && self.text(after) == "=>" && !self.within.head
            }
            _ => false,
        }
    }

    pub fn lambda(&mut self) -> Option<Expr<'a>> {
        let start = self.peek().span;
        if self.sees_any(&["[", "delegate"]) {
            self.skip_group();
        }
        let index = self.nested(|parser| parser.function(usize::MAX))?;
        self.finish(Form::Function(index), start)
    }

    /// Reads C#'s `Step => …` or `Step { get { … } }`, or returns false for a property that has no code.
    pub fn property(&mut self, indent: usize) -> Option<bool> {
        let (name, end) = (*self.peek(), self.at + self.past(1));
        let is_braced = self.text(1) == "{";
        let mut getter = 0;
        if is_braced {
            getter = 2;
            while self.at + getter < end && self.text(getter) != "get" {
                getter = self.past(getter);
            }
            if self.at + getter >= end || self.text(getter + 1) == ";" {
                return Some(false);
            }
        }
        self.skip(getter + 1);
        self.lift(
            Function {
                name: name.text,
                owner: self.within.class,
                is_getter: true,
                span: name.span,
                ..Function::default()
            },
            indent,
        )?;
        self.skip(end.saturating_sub(self.at));
        Some(true)
    }

    /// Gives a function with no name the one that it is assigned to, and the methods of an object that owner.
    pub fn name_functions(&mut self, value: &Expr<'a>, owner: &'a str, name: &'a str) {
        match &value.form {
            Form::Function(index) => {
                let function = &mut self.script.functions[*index];
                function.name = name;
                function.owner = if owner.is_empty() { function.owner } else { owner };
            }
            Form::List(_, items) => {
                for item in items {
                    if let Form::Named(key, inner) = &item.form
                        && matches!(inner.form, Form::Function(_))
                    {
                        self.name_functions(inner, if name == "prototype" { owner } else { name }, key);
                    }
                }
            }
            _ => {}
        }
    }

    /// Reads a function into the script, and returns its index there.
    pub fn function(&mut self, indent: usize) -> Option<usize> {
        let span = self.peek().span;
        let is_lambda = self.language == Python && self.eat("lambda");
        if self.text(1) != "=>" {
            self.eat_any(&["function", "func", "def", "fn"]);
        }
        self.eat_any(&["*", "~", "#"]);
        let (mut owner, mut name) = (self.within.class, "");
        if self.text(1) != "=>" && !is_lambda {
            name = self.name().unwrap_or("");
            while self.eat_any(&[".", ":", "::"]) {
                (owner, name) = (name, if self.eat("~") { self.name().map(|_| "destructor")? } else { self.name()? });
            }
        }
        self.skip_type_arguments();
        if self.sees("[") {
            self.skip_group();
        }
        let opening = self.peek().span;
        let (mut defaults, mut returns) = (Vec::new(), Type::default());
        let parameters = if is_lambda { self.pattern(&[":"]) } else { self.parameters(&mut defaults)? };
        let signature = self.since(opening);
        if self.eat("->") || matches!(self.language, JavaScript | Lua) && !self.starts_line() && self.eat(":") {
            returns = self.type_name()?;
            self.skip(if self.sees("is") { 2 } else { 0 });
        }
        // A constructor's initialisers, and words such as `const` and `where`.
        if self.language.types_first() || self.sees("where") {
            let has_initialisers = self.language == C && self.sees(":");
            self.skip_to(&["{", "=>", ";"]);
            while has_initialisers && matches!(self.text(self.past(0)), "," | "{") {
                self.skip_group();
                self.skip_to(&["{", ";"]);
            }
        }
        self.lift(
            Function { name, owner, parameters, defaults, returns, signature, span, ..Function::default() },
            if is_lambda { usize::MAX } else { indent },
        )
    }

    /// Reads the body of `function`, and adds it to the script.
    fn lift(&mut self, function: Function<'a>, indent: usize) -> Option<usize> {
        let (outer, index, start) = (self.within, self.script.functions.len(), function.span);
        let is_lambda = function.name.is_empty() && self.language == Python && self.eat(":");
        self.script.functions.push(Function { parent: outer.function, ..function });
        self.within = Within { class: "", function: Some(index), ..outer };
        let is_expression = is_lambda || (self.eat("=>") || self.language == Rust) && !self.sees_any(&["{", ";"]);
        let body = match is_expression {
            true => self.expression().map(|value| vec![Statement { span: value.span, act: Act::Return(Some(value)) }]),
            false if self.sees(";") && self.language != Lua => Some(Vec::new()),
            false => self.closed_body(indent),
        };
        self.within = outer;
        let (mut body, span): (Block, Span) = (body?, self.since(start));
        if self.language == Rust
            && let Some(Statement { act: Act::Evaluate(_) | Act::If(_) | Act::Switch(_), span }) = body.last()
        {
            let (span, last) = (*span, body.split_off(body.len() - 1));
            body.push(Statement { act: Act::Return(Some(self.finish(Form::Block(last), span)?)), span });
        }
        let function = &mut self.script.functions[index];
        (function.body, function.span) = (body, span);
        Some(index)
    }

    fn parameters(&mut self, defaults: &mut Vec<Expr<'a>>) -> Option<Vec<Declared<'a>>> {
        let close = match self.text(0) {
            "(" => ")",
            "|" => "|",
            "{" => return Some(Vec::new()),
            "||" => return self.expect("||").map(|()| Vec::new()),
            _ => return Some(vec![Declared { name: self.name()?, ..Declared::default() }]),
        };
        self.skip(1);
        let mut parameters = Vec::new();
        while !self.eat(close) {
            self.skip_modifiers();
            let mut of_type = if self.language.types_first() { self.leading_type() } else { None }.unwrap_or_default();
            while self.eat_any(&["&", "*", "**", "mut", "..."]) {}
            self.leaves_out(
                !self.is_name(0) || self.language == Python && self.last().text == "*",
                "this kind of parameter",
            );
            let (is_constant, name) = (self.is_immutable(), self.name().unwrap_or("_"));
            self.skip_to(&[":", ",", "=", close]);
            if self.eat(":") {
                of_type = self.type_name().unwrap_or_default();
            }
            if self.is_strict && self.eat_any(&["=", ":="]) {
                defaults.push(self.expression()?);
            }
            self.skip_to(&[",", close]);
            (self.eat(",") || self.sees(close)).then_some(())?;
            if !matches!(name, "self" | "void") {
                parameters.push(Declared { name, of_type, is_constant, ..Declared::default() });
            }
        }
        Some(parameters)
    }
}
