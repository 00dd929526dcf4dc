//! The reader's state, and how it makes formulas.

use crate::checker::arithmetic::{Arithmetic, Op, Vector};
use crate::checker::engines::Clock;
use crate::checker::index::Index;
use crate::checker::model::*;
use crate::checker::project::{FunctionId, Project};
use crate::checker::schedule::Schedule;
use crate::script::Language;
use crate::script::tree::{Expr, Span, Statement};

/// The most levels of expressions, blocks and calls together, which keeps the stack small.
const DEEPEST: usize = 220;
/// The most bytes of code for which room is made ahead. So much may be mostly data, which needs none.
const MOST_FORESEEN: usize = 4_000_000;

pub type Terms = Vector<Term>;

/// What an expression gives.
#[derive(Clone, Copy)]
pub struct Value {
    pub terms: Terms,
    /// Where it is kept, if it is kept anywhere.
    pub place: Option<PlaceId>,
    pub function: Option<FunctionId>,
    pub sort: Sort,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Sort {
    #[default]
    Plain,
    Integer,
    Rotation,
    Text,
    /// `&x`, through which `x` can be changed.
    Reference,
    /// A new object, whose fields are the members of its place.
    Record,
}

impl Value {
    pub const NOTHING: Self = Self { terms: Vector::single(ZERO), place: None, function: None, sort: Sort::Plain };

    pub fn of(terms: Terms) -> Self {
        Self { terms, ..Self::NOTHING }
    }

    pub fn single(term: Term) -> Self {
        Self::of(Vector::single(term))
    }
}

/// How much a local variable shares with the place that it was given.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Sharing {
    /// Its members, but not its components: a vector is copied.
    Members,
    Components,
    /// Assigning to it assigns to that place.
    Everything,
}

/// What is known of one place while reading.
#[derive(Clone, Default)]
pub struct Cell {
    /// What this pass has written to it, and how many writes there had been by then.
    pub written: Option<(Terms, u32)>,
    /// What it held when a pass began, and which pass that is.
    pub old: Option<(Terms, PassId)>,
    /// The pass that declared it, within which it is a local variable.
    pub declared_in: Option<PassId>,
    pub shares: Option<(PlaceId, Sharing)>,
    /// What it held when it was last given a new object.
    pub new_object: Option<Term>,
    pub functions: Vec<FunctionId>,
    pub members: Vec<PlaceId>,
    pub sort: Sort,
    /// It is a rectangle of integers.
    pub is_box: bool,
    pub is_colour: bool,
    /// It holds the variables of a function whose last call is over.
    pub has_returned: bool,
}

#[derive(Default)]
pub struct Memory {
    pub cells: Table<Cell>,
    /// Each write of this pass with what it replaced, so that a branch can be taken back.
    pub journal: Vec<(PlaceId, Option<(Terms, u32)>)>,
    pub writes: u32,
    /// For each file that is a class, the place of its fields.
    pub files: Vec<Option<PlaceId>>,
    pub vectors: Index,
    /// A name showed itself to be a vector after it had been read as a number.
    pub has_widened: bool,
    pub open_loop: Option<OpenLoop>,
}

/// The outermost loop that is being read.
pub struct OpenLoop {
    /// How many writes there had been when it began.
    pub writes: u32,
    pub carried: Vec<(PlaceId, Terms)>,
}

/// Where in the code the reader is.
#[derive(Clone, Copy, Default)]
pub struct Position {
    pub function: Option<FunctionId>,
    pub this: PlaceId,
    pub guard: GuardId,
    /// As in [`Site`].
    pub update_guard: GuardId,
    pub calls_deep: u8,
    pub is_guessed: bool,
    pub purpose: Purpose,
    pub line: usize,
    /// The block being read.
    pub block: Span,
}

/// A loop that makes one pass a frame or a tick, which is read as a pass of its own.
pub struct Deferred<'a> {
    pub statement: &'a Statement<'a>,
    pub position: Position,
    pub clock: Clock,
}

/// When the code that is being read runs. A function has an allowance of readings for each, so that calls on a press
/// do not use up those for the call in every frame.
#[derive(Clone, Copy, PartialEq)]
pub enum Occasion {
    /// In the setup, or on an event.
    Outside,
    /// In the frame of a press or a collision.
    Moment,
    Frame,
}

#[derive(Clone, Copy, Default)]
pub struct Progress {
    /// How often it has been read on each [`Occasion`].
    pub readings: [usize; 3],
    pub is_open: bool,
    /// When it was last read, it gave an object that it had made.
    pub gives_new: bool,
    /// When it was taken to run, while no call of it had been found.
    pub guessed: Option<Clock>,
    /// The place that holds its variables.
    pub scope: Option<PlaceId>,
}

impl Progress {
    pub fn is_read(self) -> bool {
        self.readings != [0; 3]
    }

    pub fn has_repeated(self) -> bool {
        self.readings[Occasion::Moment as usize] + self.readings[Occasion::Frame as usize] > 0
    }
}

pub struct Reader<'a> {
    pub project: &'a Project<'a>,
    pub schedule: &'a Schedule,
    pub model: Model<'a>,
    pub memory: Memory,
    pub at: Position,
    /// The site of the formulas being made. The next site takes its slot unless `is_site_used`, so whatever keeps
    /// this index must set that.
    pub site: SiteId,
    /// Something refers to the newest site. Otherwise the next one takes its place.
    is_site_used: bool,
    pub deferred: Vec<Deferred<'a>>,
    /// The function that is being asked which things of a list to keep.
    pub sieve: Option<FunctionId>,
    /// For each function.
    pub progress: Vec<Progress>,
    depth: usize,
}

impl<'a> Reader<'a> {
    pub fn new(project: &'a Project<'a>, schedule: &'a Schedule, vectors: Index) -> Self {
        let mut model = Model {
            formulas: [0.0, 1.0]
                .map(|value| Formula { node: Node::Constant(value), site: 0, is_timed: false })
                .into_iter()
                .collect(),
            sites: Table::from_iter([Site::default()]),
            places: Table::from_iter([Place { kind: PlaceKind::Scope, ..Place::default() }]),
            calls: vec![Vec::new(); project.functions.len()],
            ..Model::default()
        };
        let mut memory = Memory {
            cells: Table::from_iter([Cell::default()]),
            files: vec![None; project.scripts.len()],
            vectors,
            ..Memory::default()
        };
        // Room for what most games come to, since a list that grows is copied.
        let bytes = project.scripts.iter().map(|script| script.source.len()).sum::<usize>().min(MOST_FORESEEN);
        model.formulas.reserve(bytes / 8);
        model.sites.reserve(bytes / 14);
        model.places.reserve(bytes / 24);
        model.members.reserve(bytes / 40);
        memory.cells.reserve(bytes / 24);
        let progress = vec![Progress::default(); project.functions.len()];
        Self {
            project,
            schedule,
            model,
            memory,
            at: Position::default(),
            site: 0,
            is_site_used: true,
            deferred: Vec::new(),
            sieve: None,
            progress,
            depth: 0,
        }
    }

    pub fn language(&self) -> Language {
        self.project.language(self.at.block)
    }

    pub fn pass(&self) -> PassId {
        self.model.passes.end() - 1
    }

    pub fn clock(&self) -> Clock {
        self.model.passes[self.pass()].clock
    }

    pub fn occasion(&self) -> Occasion {
        match self.clock().repeats() {
            false => Occasion::Outside,
            true if self.model.guards[self.at.guard].is_momentary => Occasion::Moment,
            true => Occasion::Frame,
        }
    }

    /// Makes `span` the source of the formulas that follow.
    pub fn locate(&mut self, span: Span, operands: [Option<&'a Expr<'a>>; 3], call: Option<&'a Expr<'a>>) {
        let (Position { line, guard, update_guard, calls_deep, is_guessed, purpose, function, .. }, made) =
            (self.at, self.model.formulas.end());
        if !std::mem::replace(&mut self.is_site_used, call.is_some()) {
            self.model.sites.pop();
        }
        self.model.has_frame_function = self.model.has_frame_function
            || function.is_some() && matches!(self.model.clock(guard), Clock::Frame | Clock::Tick);
        self.site = self.model.sites.end();
        self.model.sites.push(Site {
            span,
            line,
            guard,
            update_guard,
            calls_deep,
            is_guessed,
            is_deferred: false,
            purpose,
            function,
            operands,
            call,
            made,
        });
    }

    pub fn locate_plainly(&mut self, span: Span) {
        self.locate(span, [None; 3], None);
    }

    pub fn add(&mut self, node: Node) -> Term {
        let is_timed =
            matches!(node, Node::Dt | Node::Now) || node.operands().iter().any(|&it| self.model.formulas[it].is_timed);
        self.is_site_used = true;
        self.model.formulas.add(Formula { node, site: self.site, is_timed })
    }

    pub fn act(&mut self, action: Action) {
        self.model.actions.push((action, self.site));
        self.is_site_used = true;
    }

    pub fn is_timed(&self, terms: Terms) -> bool {
        terms.parts().iter().any(|&term| self.model.formulas[term].is_timed)
    }

    pub fn scaled(&mut self, terms: Terms, factor: f64) -> Terms {
        let factor = self.number(factor);
        self.each(Op::Multiply, &[terms, factor])
    }

    /// dt or the time, in a unit of which `unit` make a second.
    pub fn time(&mut self, node: Node, unit: f64) -> Terms {
        let seconds = Vector::single(self.add(node));
        self.scaled(seconds, unit)
    }

    /// The result of unseen code that is given all of `inputs`.
    pub fn unseen(&mut self, inputs: &[Term]) -> Term {
        let mut operands = [ZERO; 3];
        for (count, &input) in inputs.iter().filter(|&&input| input > ONE).enumerate() {
            if count >= 3 {
                operands = [self.add(Node::Unseen(operands)), ZERO, ZERO];
            }
            operands[if count >= 3 { 1 } else { count }] = input;
        }
        self.add(Node::Unseen(operands))
    }

    /// Whether a value counts as true.
    pub fn truth(&mut self, value: Value) -> Term {
        value.terms.parts()[1..].iter().fold(value.terms.first(), |any, &part| self.apply(Op::Or, &[any, part]))
    }

    /// Runs `read` one level deeper. Past the limit the code at `span` is unreadable.
    pub fn nested<T>(&mut self, span: Span, otherwise: T, read: impl FnOnce(&mut Self) -> T) -> T {
        if self.depth >= DEEPEST {
            self.locate_plainly(span);
            self.act(Action::Unreadable);
            return otherwise;
        }
        self.depth += 1;
        let result = read(self);
        self.depth -= 1;
        result
    }

    /// Whether there is room on the stack to read another function.
    pub fn has_room(&self) -> bool {
        self.depth < DEEPEST * 3 / 4
    }
}

impl Arithmetic for Reader<'_> {
    type Number = Term;

    fn constant(&mut self, value: f64) -> Term {
        if value == 0.0 || value == 1.0 { value as Term } else { self.add(Node::Constant(value)) }
    }

    fn apply(&mut self, op: Op, operands: &[Term]) -> Term {
        let terms = [0, 1, 2].map(|index| operands.get(index).copied().unwrap_or(ZERO));
        let constants =
            terms.map(|term| if let Node::Constant(value) = self.model.node(term) { Some(value) } else { None });
        match (op, terms, constants) {
            (_, _, [Some(a), Some(b), Some(c)]) => self.constant(op.apply(a, b, c)),
            (Op::Add | Op::Subtract | Op::Or, [same, ZERO, _], _) | (Op::Add | Op::Or, [ZERO, same, _], _) => same,
            (Op::Multiply | Op::Divide | Op::And, [same, ONE, _], _) | (Op::Multiply | Op::And, [ONE, same, _], _) => {
                same
            }
            (Op::Multiply | Op::And, [ZERO, _, _] | [_, ZERO, _], _)
            | (Op::Divide | Op::Direction, [ZERO, _, _], _) => ZERO,
            (Op::Select, [_, then, otherwise], [Some(test), ..]) => {
                if test != 0.0 {
                    then
                } else {
                    otherwise
                }
            }
            (Op::Select, [_, then, otherwise], _) if then == otherwise => then,
            (Op::Lerp | Op::Toward, [from, to, _], _) if from == to && !self.model.is_element(from) => from,
            // The way to a point that is a step ahead is that step.
            (Op::Subtract, [to, from, _], _) if !self.model.is_element(from) => match self.model.node(to) {
                Node::Apply(Op::Add, [start, step, _]) if start == from => step,
                _ => self.add(Node::Apply(op, terms)),
            },
            // A share of the way to a point that is a step ahead is that share of the step.
            (Op::Lerp, [from, to, weight], _) => match self.model.node(to) {
                Node::Apply(Op::Add, [start, step, _])
                    if start == from && [step, weight].iter().any(|&it| self.model.formulas[it].is_timed) =>
                {
                    let part = self.apply(Op::Multiply, &[step, weight]);
                    self.apply(Op::Add, &[from, part])
                }
                _ => self.add(Node::Apply(op, terms)),
            },
            _ => self.add(Node::Apply(op, terms)),
        }
    }
}
