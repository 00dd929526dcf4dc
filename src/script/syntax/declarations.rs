//! Variables, classes and enums.

use super::lexer::Class::Number;
use super::parser::{Parser, Within};
use crate::script::Language::*;
use crate::script::names::is_capitalised;
use crate::script::tree::{Act, Binding, Class, Declared, Expr, Form, Type};

impl<'a> Parser<'a> {
    /// Reads a declaration, or returns false and reads nothing if none comes next.
    pub fn declaration(&mut self, indent: usize, common: Declared<'a>, acts: &mut Vec<Act<'a>>) -> Option<bool> {
        let is_field = !self.within.class.is_empty() && matches!(self.language, JavaScript | Rust);
        let is_named = self.is_name(1);
        // In C, `struct Ball ball;` declares a variable.
        let is_definition = !(self.language == C
            && (self.text(2) == "*" || self.is_name(2) && matches!(self.text(3), ";" | "=" | "[" | "(")));
        match self.text(0) {
            "class" | "struct" | "union" | "impl" | "namespace" | "interface" | "trait" | "mod" | "record"
                if (is_named || matches!(self.text(1), "{" | "<")) && is_definition && self.language != Lua =>
            {
                self.class(indent)?
            }
            "module" | "global" if self.language == JavaScript && !self.is_strict && self.opens_module() => {
                self.class(indent)?
            }
            "enum" if (is_named || matches!(self.text(1), "{" | ":")) && is_definition => self.enumeration(acts)?,
            "const" if self.text(1) == "enum" => self.skip(1),
            "namespace" => self.skip_rest(),
            "#" if self.text(1) == "define" => self.definition(acts),
            "local" if self.text(1) == "function" => {
                self.skip(1);
                self.function(indent)?;
            }
            "function" | "func" | "def" | "fn" if is_named || self.text(1) == "*" => drop(self.function(indent)?),
            "let" | "var" | "const" | "local" if is_named || matches!(self.text(1), "(" | "[" | "{") => {
                let word = self.next().text;
                let is_hoisted = word == "var" && self.language == JavaScript;
                self.variables(Declared { is_constant: word == "const", is_hoisted, ..common }, acts)?;
            }
            "auto" if self.language == C && self.text(1 + usize::from(self.text(1) == "&")) == "[" => {
                self.skip(1);
                self.eat("&");
                self.variables(common, acts)?;
            }
            "(" if self.language == CSharp && is_named && self.is_name(2) && self.text(self.past(0)) == "=" => {
                self.variables(common, acts)?
            }
            "get" | "set" if is_named && self.language == JavaScript => {
                let is_getter = self.next().text == "get";
                let index = self.function(indent)?;
                self.script.functions[index].is_getter = is_getter;
            }
            _ if self.sees_method() => drop(self.function(indent)?),
            // The declaration of a constructor.
            name if self.language == C && name == self.within.class && self.text(1) == "(" => self.skip_to(&[";", "}"]),
            _ if self.language.types_first() => return self.typed(indent, common, acts),
            _ if common.is_static && self.language == Rust => self.variables(common, acts)?,
            _ if is_field && matches!(self.text(self.past(0)), "(" | "<") => self.skip_rest(),
            _ if is_field && (self.is_name(0) || self.eat("#")) => self.variables(common, acts)?,
            _ => return Some(false),
        }
        Some(true)
    }

    /// TypeScript's `module Game.Client {` and `declare global {`.
    fn opens_module(&self) -> bool {
        self.ahead(1).indent.is_none() && (self.is_name(1) || self.last().text == "declare")
    }

    /// C's `#define NAME value`. A macro with parameters is passed over.
    fn definition(&mut self, acts: &mut Vec<Act<'a>>) {
        let has_parameters = self.text(3) == "(" && self.touches(2);
        let length = (3..).find(|&count| self.ahead(count).indent.is_some()).unwrap_or(3);
        let (name, end) = (self.text(2), self.at + length);
        let is_arithmetic = (3..length).all(|count| !matches!(self.text(count), "{" | "[" | "=>" | "function"));
        self.skip(3);
        self.leaves_out(!is_arithmetic, "this macro");
        if has_parameters && self.is_strict {
            self.macro_as_function(name, end);
        }
        if !has_parameters && is_arithmetic && length > 3 {
            let (within, value) = (self.within, self.expression().filter(|_| self.at == end));
            self.within = within;
            // Its text would take the place of its name, and mix with the operators around that.
            let is_open =
                |it: &Expr| matches!(&it.form, Form::Binary(_, left, _) if left.span.start() == it.span.start());
            self.leaves_out(value.as_ref().is_some_and(is_open), "a macro whose value has no parentheses around it");
            let is_variable = |it: &Expr| matches!(it.form, Form::Name(name) if !is_capitalised(name));
            self.leaves_out(value.as_ref().is_none_or(|it| it.has(&is_variable)), "a macro that is no plain constant");
            acts.push(Act::Declare(vec![Declared { name, ..Declared::default() }], Binding::Whole, value));
        }
        self.skip(end.saturating_sub(self.at));
    }

    /// C's and C#'s `float x = 1` and `void Update() {}`.
    fn typed(&mut self, indent: usize, common: Declared<'a>, acts: &mut Vec<Act<'a>>) -> Option<bool> {
        let Some(of_type) = self.leading_type() else { return Some(false) };
        // The interface that a member belongs to.
        while self.language == CSharp && self.within.function.is_none() && self.text(self.past_name(0)) == "." {
            self.skip(self.past_name(0) + 1);
        }
        let has_accessors = self.language == CSharp && matches!(self.text(1), "{" | "=>");
        if self.sees_method() {
            let index = self.function(indent)?;
            self.script.functions[index].returns = of_type;
        } else if self.sees_any(&["operator", "this"]) || self.text(2) == "operator" {
            self.leaves_out(true, "an operator of your own");
            self.skip_to(&["{", ";"]);
            self.skip_group();
        } else if has_accessors && self.property(indent)? {
        } else if self.text(1) == "("
            && self.within.function.is_none()
            && (of_type.name == "void"
                || !self.within.class.is_empty()
                || self.is_name(2) && (self.is_name(3) || !self.is_strict)
                || self.text(2) == ")")
        {
            self.skip_to(&[";", "}"]);
        } else {
            while self.text(1) == "::" {
                self.skip(2);
            }
            self.variables(Declared { of_type, ..common }, acts)?;
        }
        Some(true)
    }

    /// The names, types and values after `let` or a leading type.
    fn variables(&mut self, common: Declared<'a>, acts: &mut Vec<Act<'a>>) -> Option<()> {
        loop {
            while self.eat_any(&["mut", "*", "&"]) {}
            let is_variant = self.language == Rust && matches!(self.text(1), "(" | "::" | "{");
            let binding = match self.text(0) {
                "{" => Binding::ByField,
                "(" | "[" => Binding::ByPosition,
                _ if self.language == Lua && self.text(1) == "," => Binding::ByPosition,
                _ if is_variant && self.text(1) == "(" && self.text(2) == "(" => Binding::ByPosition,
                _ if is_variant && self.text(1) != "(" => Binding::ByField,
                _ => Binding::Whole,
            };
            let is_constant = common.is_constant || self.is_immutable();
            let mut names = match binding {
                Binding::Whole if !is_variant => vec![Declared { name: self.name()?, is_constant, ..common }],
                _ => self.pattern(&["=", ":"]),
            };
            (!names.is_empty() || !self.is_strict).then_some(())?;
            names.iter_mut().for_each(|declared| declared.is_constant |= common.is_constant);
            self.eat_any(&["?", "!"]);
            if self.language == Lua && self.eat("<") {
                names.iter_mut().for_each(|declared| declared.is_constant = true);
                self.skip(2);
            }
            if self.language == C && !self.is_strict && self.sees(":") && self.ahead(1).class == Number {
                // The width of a bit-field.
                self.skip(2);
            }
            let is_inferred = self.sees(":=") || self.sees(":") && self.text(1) == "=";
            if self.eat(":") && !self.starts_line() || is_inferred {
                let of_type = if is_inferred { Type { name: "auto", ..Type::default() } } else { self.type_name()? };
                names.iter_mut().for_each(|declared| declared.of_type = of_type);
            }
            let value = self.initialiser(names.first().copied().unwrap_or_default())?;
            acts.push(Act::Declare(names, binding, value));
            if !self.eat(",") || self.sees("}") || self.language == Rust {
                return Some(());
            }
        }
    }

    /// What follows a variable's name and type.
    fn initialiser(&mut self, declared: Declared<'a>) -> Option<Option<Expr<'a>>> {
        let (start, mut value) = (self.peek().span, None);
        while self.sees("[") && self.language == C || self.sees("{") && self.language == CSharp {
            // An array's size, or a property's accessors.
            self.skip_group();
            self.leaves_out(self.language == C && !self.sees_any(&["=", "{"]), "an array that is given no values");
        }
        if self.sees_any(&["(", "{"]) && self.language == C {
            let mut items = self.items()?;
            value = if items.len() == 1 {
                items.pop()
            } else {
                self.finish(Form::List(declared.of_type.name, items), start)
            };
        }
        if self.eat_any(&["=", ":="]) {
            let expr = self.expressions()?;
            self.name_functions(&expr, "", declared.name);
            value = Some(expr);
        }
        if self.language == Rust && self.eat("else") {
            self.skip_group();
        }
        if self.language == GdScript && (self.sees("setget") || self.eat(":") || self.sees_any(&["set", "get"])) {
            // A property's `set` and `get`.
            self.leaves_out(true, "a property of your own");
            let column = self.peek().indent.unwrap_or(usize::MAX).max(1);
            while self.peek().indent.is_none_or(|own| own >= column) {
                self.skip_group();
            }
        }
        Some(value)
    }

    pub fn class(&mut self, indent: usize) -> Option<()> {
        let word = self.next().text;
        self.skip_type_arguments();
        self.skip(usize::from(self.text(0).ends_with("_API")));
        let mut name = if self.sees("extends") { "" } else { self.name().unwrap_or("") };
        self.skip_type_arguments();
        let mut base = "";
        if self.sees_any(&["extends", "("]) || self.sees(":") && self.language.is_braced() {
            let start = self.at;
            self.skip(1 + usize::from(self.text(1) == "public"));
            base = self.type_name().map_or("", |it| it.name);
            self.at = start;
        }
        self.skip_to(&[if self.language.is_indented() { ":" } else { "{" }, ";", "for"]);
        if self.eat("for") {
            name = self.type_name()?.name;
            self.skip_to(&["{"]);
        }
        if self.sees(";") || word == "interface" {
            self.skip_group();
            return Some(());
        }
        let (outer, is_module) = (self.within, matches!(word, "namespace" | "mod" | "module" | "global"));
        let alias = self.past(0);
        if self.language == C && !is_module && name.is_empty() && self.is_name(alias) {
            name = self.text(alias);
        }
        self.within = Within {
            class: if is_module {
                ""
            } else if name.is_empty() {
                "class"
            } else {
                name
            },
            ..outer
        };
        let (name, body) = (self.within.class, self.body(indent));
        self.within = outer;
        if is_module {
            self.members = body?;
        } else {
            self.script.classes.push(Class { name, base, fields: body?, is_struct: word == "struct" });
            self.skip_rest_of_definition();
        }
        Some(())
    }

    /// The names after the brace of C's `struct { … } ball;`.
    fn skip_rest_of_definition(&mut self) {
        if self.language == C {
            self.skip_rest();
        }
    }

    /// Declares each variant as a number, alone and as a member of the enum.
    fn enumeration(&mut self, acts: &mut Vec<Act<'a>>) -> Option<()> {
        self.skip(1 + usize::from(self.text(1) == "class"));
        let (span, name) = (self.peek().span, self.name().unwrap_or(""));
        self.skip_to(&["{", ";"]);
        let end = self.at + self.peek().closes_in;
        self.skip(1);
        let mut declare = |name, value| {
            acts.push(Act::Declare(vec![Declared { name, ..Declared::default() }], Binding::Whole, Some(value)));
        };
        let mut variants = Vec::new();
        while self.at < end && !self.is_done() {
            self.skip_modifiers();
            let variant = self.text(0);
            let number = Expr::new(Form::Number { value: variants.len() as f64, is_integer: true }, span);
            if self.language == C || name.is_empty() {
                declare(variant, number.clone());
            }
            variants.push(Expr::new(Form::Named(variant, Box::new(number)), span));
            self.skip_to(&[",", "}"]);
            self.skip(usize::from(self.at < end));
        }
        self.eat("}");
        declare(name, Expr::new(Form::List("", variants), span));
        self.skip_rest_of_definition();
        Some(())
    }
}
