//! From a tree to the machine's code. This is where each language's rules of scope are applied, and where a name that
//! means nothing is found, whether or not its line ever runs.

mod assignments;
mod compiler;
mod doubts;
mod expressions;
mod frame;
mod functions;
mod methods;
mod names;
mod statements;
mod suggestions;
mod text;
mod types;

pub use compiler::Given;
pub use frame::compile;
