//! The script's own functions.

use super::compiler::{CLOCKS, Compiler, Made, Scope, Within};
use crate::script::Language::*;
use crate::script::tree::Declared;

impl<'a> Compiler<'a> {
    /// Compiles the function at `index`, now or, if it `waits`, when the innermost scope ends.
    pub(super) fn compile_function(&mut self, index: usize, waits: bool) -> Made<()> {
        let innermost = self.innermost();
        if waits {
            self.scopes[innermost].waiting.push(index)
        } else {
            self.function(index)?
        }
        Ok(())
    }

    pub(super) fn function(&mut self, index: usize) -> Made<()> {
        let (function, outer) = (&self.script.functions[index], self.within);
        let (span, text) = (function.span, self.script.text(function.span));
        let before = self.script.source[..span.start].trim_end();
        let captures_by_value = match self.language {
            C => before.ends_with(']') && !before.ends_with("[&]"),
            GdScript => text["func".len()..].trim_start().starts_with('('),
            Rust => before.ends_with("move"),
            _ => false,
        };
        self.scopes.push(Scope::default());
        self.within = Within { routine: index, scope: self.innermost(), captures_by_value, ..Within::default() };
        let mut parameters = Vec::new();
        for parameter in &function.parameters {
            let is_clock = CLOCKS.contains(&parameter.of_type.name);
            let declared = if is_clock { Declared { name: "_", ..Declared::default() } } else { *parameter };
            if !declared.of_type.is_reference {
                self.doubt_declared(declared.name, span);
            }
            parameters.push((self.declare(&declared, span)?.slot, declared.of_type.is_reference));
        }
        let defaults = function.defaults.iter().map(|default| self.value(default)).collect::<Made<_>>()?;
        let statements: Vec<_> = function.body.iter().collect();
        self.declare_throughout(&statements)?;
        let (body, returns) =
            (self.nested(|compiler| compiler.statements(&statements))?, self.kind(function.returns, span)?);
        self.end_scope()?;
        self.within = outer;
        let routine = &mut self.code.routines[index];
        routine.name = if function.name.is_empty() { "This function" } else { function.name }.into();
        (routine.parameters, routine.defaults, routine.body, routine.returns) = (parameters, defaults, body, returns);
        Ok(())
    }
}
