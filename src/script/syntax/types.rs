//! Types, patterns, and the words and attributes that come before a declaration.

use super::lexer::Class;
use super::parser::Parser;
use crate::script::Language::*;
use crate::script::names::is_capitalised;
use crate::script::tree::{Declared, Type};

#[rustfmt::skip]
const MODIFIERS: &[&str] = &[
    "public", "private", "protected", "internal", "static", "readonly", "override", "virtual", "inline", "constexpr",
    "export", "default", "pub", "async", "partial", "sealed", "abstract", "typedef", "onready", "unsafe", "event",
    "explicit", "implicit", "friend", "mutable", "volatile", "extern", "declare", "remote", "remotesync", "puppet",
    "master", "FORCEINLINE", "thread_local",
];
const TYPE_PREFIXES: &[&str] = &[
    "&", "&&", "*", "mut", "const", "dyn", "impl", "ref", "out", "in", "struct", "class", "enum", "typename", "params",
    "this", "typeof", "keyof", "readonly",
];
const SIZES: &[&str] = &["unsigned", "signed", "long", "short"];
/// Words that can stand before a name and are no type.
const NOT_TYPES: &[&str] = &["new", "await", "delete", "else", "return", "throw", "yield", "case", "not"];
/// The most tokens between `<` and `>`.
const LONGEST_ARGUMENTS: usize = 120;

impl<'a> Parser<'a> {
    /// Skips attributes and words such as `public`. Returns what they say of a variable, and whether
    /// `@property` was among them.
    pub fn skip_modifiers(&mut self) -> (Declared<'a>, bool) {
        let (mut common, mut is_property) = (Declared::default(), false);
        loop {
            let is_label = self.text(1) == ":" && self.language == C;
            let leads = self.is_name(1) || is_label || self.text(1) == "~" || self.is_tuple_type(1);
            if self.eat("@") {
                is_property |= self.next().text == "property";
                while !self.starts_line() && self.sees_any(&[".", "("]) {
                    self.skip(if self.sees(".") { 2 } else { self.past(0) });
                }
            } else if self.sees("[") && self.language.types_first() && self.text(self.past(0)) != "(" {
                self.skip_group();
            } else if self.sees("#") && self.language == Rust {
                self.skip(1 + usize::from(self.text(1) == "!"));
                self.skip_group();
            } else if self.sees("extern") && self.ahead(1).class == Class::Text {
                self.skip(2);
            } else if self.sees("extern") && self.text(1) == "crate" {
                self.skip_to(&[";"]);
            } else if self.sees("new") && !self.within.class.is_empty() {
                self.skip(1);
            } else if self.sees("template") && self.text(1) == "<" {
                self.skip(1 + self.type_arguments_length(1).unwrap_or(0));
            } else if self.sees_any(&[
                "pub",
                "export",
                "UPROPERTY",
                "UFUNCTION",
                "UCLASS",
                "USTRUCT",
                "UENUM",
                "GENERATED_BODY",
            ]) && self.text(1) == "("
            {
                self.skip(self.past(1));
            } else if leads && self.sees_any(MODIFIERS) && (self.ahead(1).indent.is_none() || self.language.is_braced())
                || self.sees("const") && (self.language.types_first() || self.text(1) == "fn")
            {
                common.is_constant |= self.sees_any(&["const", "constexpr"]);
                common.is_static |= self.next().text == "static";
                self.skip(usize::from(is_label));
            } else {
                return (common, is_property);
            }
        }
    }

    /// Whether C#'s `(int x, int y)` stands at `count`, as the type of what follows it.
    fn is_tuple_type(&self, count: usize) -> bool {
        let after = self.past(count);
        self.language == CSharp
            && !self.is_strict
            && self.text(count) == "("
            && (self.is_name(after) || self.text(after) == "[")
    }

    /// How far ahead the token is that follows the name at `count` and any `<…>` after it.
    pub fn past_name(&self, count: usize) -> usize {
        count + 1 + self.type_arguments_length(count + 1).unwrap_or(0)
    }

    /// How many tokens the `<…>` at `from` has, if it can be the arguments of a type.
    pub fn type_arguments_length(&self, from: usize) -> Option<usize> {
        let (mut open, mut count) = (0, from);
        while count < from + LONGEST_ARGUMENTS {
            match self.text(count) {
                "<" => open += 1,
                _ if open == 0 => return None,
                ">" if open == 1 => return Some(count + 1 - from),
                ">" => open -= 1,
                "," | "." | "::" | "*" | "&" | "?" | "(" | "[" | "'" | "..." => {}
                "|" | "{" | "=>" if self.language == JavaScript => {}
                ":" | "+" | "=" | "->" if self.language == Rust => {}
                _ if matches!(self.ahead(count).class, Class::Mark | Class::End) => return None,
                _ => {}
            }
            count = self.past(count);
        }
        None
    }

    pub fn skip_type_arguments(&mut self) {
        self.skip(self.type_arguments_length(0).unwrap_or(0));
    }

    pub fn type_name(&mut self) -> Option<Type<'a>> {
        let (start, mut is_reference) = (self.peek().span, false);
        for _ in 0..8 {
            let is_sized = self.sees_any(SIZES) && matches!(self.text(1), "int" | "long" | "short" | "char" | "double");
            is_reference |= self.sees_any(&["&", "*", "ref", "out", "this"]);
            match self.text(0) {
                "'" => self.skip(2),
                _ if is_sized || self.sees_any(TYPE_PREFIXES) && self.text(1) != "." => self.skip(1),
                _ => break,
            }
        }
        let mut name = self.text(0);
        let is_literal = self.language == JavaScript && (self.sees("{") || self.peek().class != Class::Mark);
        if !(self.is_name(0)
            || is_literal
            || self.sees_any(&["(", "["]) && self.language != C
            || self.peek().class == Class::Text)
        {
            return None;
        }
        self.skip_group();
        for _ in 0..16 {
            match self.text(0) {
                "::" | "." if self.is_name(1) => {
                    name = self.text(1);
                    self.skip(2);
                }
                "<" => self.skip(self.type_arguments_length(0)?),
                "[" if self.language.is_indented() || matches!(self.text(1), "]" | ",") => self.skip_group(),
                "[" if self.language == JavaScript && self.ahead(1).class == Class::Text => self.skip_group(),
                "(" if self.language == Rust => self.skip_group(),
                "*" | "**" | "&" | "&&" | "const" if self.language == C => is_reference |= self.next().text != "const",
                "*" if self.language == CSharp && !self.is_strict => self.skip(1),
                "?" if self.language == CSharp && self.text(2) != ":" || self.language == Lua => self.skip(1),
                "|" | "&" if matches!(self.language, JavaScript | Python) => self.skip(self.past(1)),
                "=>" | "->" if name == "(" && self.language == JavaScript || name.starts_with("Fn") || name == "fn" => {
                    self.skip(self.past(1))
                }
                _ => break,
            }
        }
        Some(Type { name, span: self.since(start), is_reference })
    }

    /// A type that comes before its name, if that is what stands next. Otherwise nothing is read.
    pub fn leading_type(&mut self) -> Option<Type<'a>> {
        let (start, is_word) = (self.at, self.sees_any(NOT_TYPES));
        let found = self.type_name().filter(|_| {
            let is_field = !self.within.class.is_empty() && !self.is_strict && self.language == CSharp;
            let is_apart = self.starts_line() && !is_field && !matches!(self.text(1), "(" | "::");
            let is_operator = self.language == CSharp && self.sees_any(&["is", "as", "switch", "in"]);
            !is_word && self.is_name(0) && !is_apart && !is_operator
        });
        if found.is_none() {
            self.at = start;
        }
        found
    }

    /// Whether the name that comes next is one of Rust's, with no `mut` before it.
    pub fn is_immutable(&self) -> bool {
        self.language == Rust && self.last().text != "mut"
    }

    /// The names that a pattern binds, up to one of `ends` outside brackets.
    pub fn pattern(&mut self, ends: &[&str]) -> Vec<Declared<'a>> {
        let (mut names, mut closes_at) = (Vec::new(), 0);
        while !self.is_done() && (self.at < closes_at || !self.sees_any(ends) && !self.sees_any(&[";", ")", "}"])) {
            let was_inside = self.at < closes_at;
            closes_at = closes_at.max(self.at + self.past(0));
            let (is_constant, before) = (self.is_immutable(), *self.last());
            let field = (was_inside && before.text == ":").then(|| self.tokens[self.at - 2].text);
            let (token, is_inside) = (self.next(), self.at < closes_at);
            let is_nested = matches!(token.text, "(" | "[" | "{") && was_inside;
            let is_gap = token.text == "," && matches!(before.text, "[" | ",");
            self.leaves_out(is_nested || is_gap || matches!(token.text, "=" | ".."), "this pattern");
            let is_last_word = self.sees_any(ends)
                || self.starts_line()
                || !self.is_name(0) && !self.sees_any(&["(", "{", "&", "*", "::", ".", "<", ">", "["]);
            let is_variant = self.language == Rust && is_capitalised(token.text);
            if token.class == Class::Name && is_last_word && !is_variant && !(is_inside && self.sees(":")) {
                // C#'s `(float a, float b)`.
                let is_typed = self.language == CSharp && is_inside && before.class == Class::Name;
                let of_type = Type { name: if is_typed { before.text } else { "" }, ..Type::default() };
                names.push(Declared { name: token.text, of_type, field, is_constant, ..Declared::default() });
            }
            if self.starts_line() && !is_inside && !self.language.is_braced() && token.text != "," {
                break;
            }
        }
        names
    }
}
