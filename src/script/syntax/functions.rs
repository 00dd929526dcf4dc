//! Functions, methods and lambdas, which are lifted out into the script.

use super::parser::{Parser, Within};
use crate::script::Language::*;
use crate::script::tree::{Act, Binding, Block, Captures, Declared, Expr, Form, Function, Span, Statement};

/// Names for parameters that are patterns. No code can spell them.
const UNNAMED: [&str; 4] = ["#0", "#1", "#2", "#3"];
const AFTER_SIGNATURE: &[&str] = &["{", "=>", ":"];
/// Words that may follow one in C++ and C#. In JavaScript they start the statement after a call with no semicolon.
const QUALIFIERS: &[&str] = &["const", "override", "noexcept", "final", "where"];

impl<'a> Parser<'a> {
    /// `update(dt) {` or `Player::Update(float dt) {`, with no word before it.
    pub fn sees_method(&self) -> bool {
        let mut name = usize::from(matches!(self.text(0), "~" | "*" | "#"));
        let mut opening = self.past_name(name);
        while name < 24 && self.text(opening) == "::" {
            name = opening + 1 + usize::from(self.text(opening + 1) == "~");
            opening = self.past_name(name);
        }
        let after = self.past(opening);
        matches!(self.language, C | CSharp | JavaScript)
            && self.is_name(name)
            && self.text(opening) == "("
            && (AFTER_SIGNATURE.contains(&self.text(after))
                || self.language.types_first() && QUALIFIERS.contains(&self.text(after))
                || self.text(after) == "->" && self.last().text == "auto")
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
        let copies_all = self.language == GdScript || self.last().text == "move" || self.text(1) == "=";
        let mut captures = Captures { copies_all, named: Vec::new() };
        if self.sees_any(&["[", "delegate"]) {
            let named = (1..self.peek().closes_in).filter(|&count| self.is_name(count));
            captures.named = named.map(|count| (self.text(count), self.text(count - 1) != "&")).collect();
            self.skip_group();
        }
        let index = self.nested(|parser| parser.function(usize::MAX))?;
        self.script.functions[index].captures = captures;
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
            self.skip_type_arguments();
            while self.eat_any(&[".", ":", "::"]) {
                owner = if name == "prototype" { owner } else { name };
                name = if self.eat("~") { self.name().map(|_| "destructor")? } else { self.name()? };
                self.skip_type_arguments();
            }
        }
        self.skip_type_arguments();
        if self.sees("[") {
            self.skip_group();
        }
        let opening = self.peek().span;
        let mut function = Function { name, owner, span, ..Function::default() };
        if is_lambda {
            function.parameters = self.pattern(&[":"]);
        } else {
            self.parameters(&mut function)?;
        }
        function.signature = self.since(opening);
        if self.eat("->") || matches!(self.language, JavaScript | Lua) && !self.starts_line() && self.eat(":") {
            function.returns = self.type_name()?;
            if self.eat("is") {
                self.type_name()?;
            }
        }
        // Godot 3's `func _init(a).(a):`, which calls the base.
        if self.language == GdScript && !self.is_strict && self.sees(".") {
            self.skip(self.past(1));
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
        self.lift(function, if is_lambda { usize::MAX } else { indent })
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
            // An abstract function.
            false if self.language == GdScript && !self.is_strict && self.starts_line() => Some(Vec::new()),
            false => self.closed_body(indent),
        };
        self.within = outer;
        let (mut body, span): (Block, Span) = (body?, self.since(start));
        if self.language == Rust
            && let Some(Statement { act: Act::Evaluate(_) | Act::If(_) | Act::Switch(_), span }) = body.last()
        {
            let (span, last) = (*span, body.split_off(body.len() - 1));
            let has_semicolon = self.tokens[self.at.saturating_sub(2)].text == ";";
            let is_dropped = has_semicolon
                && matches!(last[0].act, Act::Evaluate(_))
                && self.script.functions[index].returns.name.len() > 1;
            self.object_if(is_dropped, "The last `;` of this function drops the value that it should give.");
            body.push(Statement { act: Act::Return(Some(self.finish(Form::Block(last), span)?)), span });
        }
        let function = &mut self.script.functions[index];
        function.body.reserve_exact(body.len());
        function.body.append(&mut body);
        function.parameters.shrink_to_fit();
        function.span = span;
        Some(index)
    }

    /// Gives `function` its parameters, with their defaults and the statements that take them apart.
    fn parameters(&mut self, function: &mut Function<'a>) -> Option<()> {
        let close = match self.text(0) {
            "(" => ")",
            "|" => "|",
            "{" => return Some(()),
            "||" => return self.expect("||"),
            _ => return self.name().map(|name| function.parameters.push(Declared { name, ..Declared::default() })),
        };
        self.skip(1);
        while !self.eat(close) {
            self.skip_modifiers();
            let mut of_type = if self.language.types_first() { self.leading_type() } else { None }.unwrap_or_default();
            while self.eat_any(&["&", "*", "**", "mut", "..."]) {}
            self.leaves_out(self.language == Python && self.last().text == "*", "this kind of parameter");
            let (is_constant, span) = (self.is_immutable(), self.peek().span);
            let takes_fields = self.language == JavaScript && self.sees("{") && self.is_name(1);
            let name = match UNNAMED.get(function.parameters.len()) {
                Some(whole) if self.is_strict && !self.is_name(0) || takes_fields => {
                    let binding = if self.sees("{") { Binding::ByField } else { Binding::ByPosition };
                    let names = self.pattern(&[":", ",", close]);
                    (!names.is_empty()).then_some(())?;
                    let act = Act::Declare(names, binding, Some(Expr::new(Form::Name(whole), span)));
                    function.body.push(Statement { act, span });
                    whole
                }
                _ => self.name().unwrap_or("_"),
            };
            // C hands an array on by reference.
            of_type.is_reference |= self.language == C && self.sees("[");
            self.skip_to(&[":", ",", "=", close]);
            if self.eat(":") {
                of_type = self.type_name().unwrap_or_default();
            }
            if self.is_strict && self.eat_any(&["=", ":="]) {
                function.defaults.push(self.expression()?);
            }
            self.skip_to(&[",", close]);
            (self.eat(",") || self.sees(close)).then_some(())?;
            if !matches!(name, "self" | "void") {
                function.parameters.push(Declared { name, of_type, is_constant, ..Declared::default() });
            }
        }
        Some(())
    }
}
