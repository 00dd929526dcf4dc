//! A script as the machine runs it. It borrows nothing from the text.

use super::value::{Name, Shape, Slot, Value};
use crate::script::Language;
use crate::script::preludes::Entry;
use crate::script::tree::{Binary, Unary};

#[derive(Default)]
pub struct Code {
    pub language: Language,
    /// One for each slot. The first are those that the caller gives.
    pub variables: Vec<Variable>,
    pub given: usize,
    /// The variables that hold dt, under each of its names.
    pub dt: Vec<Slot>,
    /// Its vectors are NumPy's, where `a * b` goes part by part. In pygame it is their dot product.
    pub has_arrays: bool,
    pub names: Vec<String>,
    pub routines: Vec<Routine>,
    /// The fields of each struct.
    pub structs: Vec<Vec<(Name, Kind)>>,
    /// What runs before the first frame, and what runs in each.
    pub start: Node,
    pub frame: Node,
}

pub struct Variable {
    pub name: String,
    /// A variable further out has the same name.
    pub hides: bool,
    pub kind: Kind,
}

/// A type, as far as it changes a value.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Kind {
    #[default]
    Any,
    Truth,
    Integer,
    Unsigned,
    Fraction,
    /// Whatever it is, any integers in it are fractions. `pair<float, float>` is one.
    Widened,
    /// With how many axes.
    Vector(usize),
    /// By its place in [`Code::structs`].
    Struct(usize),
}

/// A function. Its variables have slots of their own, which are put aside only when it calls itself.
#[derive(Default)]
pub struct Routine {
    pub name: String,
    /// Each with whether it is a reference.
    pub parameters: Vec<(Slot, bool)>,
    /// For the last parameters.
    pub defaults: Vec<Node>,
    pub locals: Vec<Slot>,
    pub body: Node,
    pub returns: Kind,
    /// The routine around it, if it uses that one's variables.
    pub borrows_from: Option<usize>,
    /// The variables that it captures by value: from where, and to where.
    pub captures: Vec<(Slot, Slot)>,
    /// How many nodes it has, and how deep they go.
    pub cost: usize,
    pub depth: usize,
}

#[derive(Default)]
pub struct Node {
    pub work: Work,
    pub line: usize,
}

type Pair = Box<[Node; 2]>;

#[derive(Default)]
pub enum Work {
    #[default]
    Nothing,
    Constant(Value),
    Variable(Slot),
    Address(Slot),
    Routine(usize),
    Unary(Unary, Box<Node>),
    Binary(Binary, Pair),
    /// `&&`, `||` and `??`, which may leave their right side alone.
    Logic(Binary, Pair),
    /// JavaScript's `===`.
    Identical(Pair),
    Cast(Kind, Box<Node>),
    Record(Shape, Vec<Node>, Vec<(Name, Node)>),
    Member(Box<Node>, Member),
    Item(Pair),
    Call(Box<Node>, Vec<Node>),
    /// The first operand is the object.
    Method(Member, Vec<Node>),
    /// The first of the values that a call gives in Lua.
    First(Box<Node>),
    Assign(Box<Assignment>),
    /// Has the value of the last.
    Sequence(Vec<Node>),
    /// Each condition, and what is done if it is the first that holds.
    If(Vec<[Node; 2]>),
    Loop(Box<Loop>),
    Breakable(Box<Node>),
    /// The second is done if the first raises one of these.
    Try(Pair, Vec<Raised>),
    /// Is done only while the variable is unset, as for C's `static`.
    Once(Slot, Box<Node>),
    Return(Box<Node>),
    Break,
    Continue,
}

/// The errors that Python code can catch.
#[derive(Clone, Copy, PartialEq)]
pub enum Raised {
    ZeroDivision,
    Value,
}

/// What the name after a dot may mean, as that depends on the value before it.
pub struct Member {
    pub name: Name,
    pub axis: Option<usize>,
    /// In a tuple.
    pub position: Option<usize>,
    pub entry: Option<&'static Entry>,
    /// It is called with Lua's `:`, which hands a field's function its table.
    pub has_colon: bool,
}

pub struct Assignment {
    pub place: Place,
    pub operator: Option<Binary>,
    pub value: Node,
    /// As `x++` does.
    pub gives_old: bool,
}

pub enum Place {
    /// A variable that is being declared.
    New(Slot),
    /// A variable, and whether it keeps the type of what it holds.
    Variable(Slot, bool),
    Member(Node, Member),
    Item([Node; 2]),
    ByPosition(Vec<Place>),
    ByField(Vec<(Member, Place)>),
}

pub struct Loop {
    pub passes: Passes,
    pub body: Node,
    /// The nodes in one pass.
    pub cost: usize,
}

pub enum Passes {
    /// `step` runs after each pass.
    While { condition: Node, step: Node },
    /// `bounds` are the start, the end and the step.
    Count { counter: Place, bounds: [Node; 3], includes_end: bool },
    /// `index` counts from the language's first.
    Each { index: Option<Place>, item: Place, over: Node },
}
