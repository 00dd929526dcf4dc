//! Reads the code into a [`Model`].
//!
//! Every function is read, with the calls in it followed, and both sides of every branch. So nothing depends on a
//! run reaching a line.

mod assignments;
mod branches;
mod callees;
mod calls;
mod effects;
mod entries;
mod expressions;
mod functions;
mod guesses;
mod loops;
mod members;
mod memory;
mod reader;
mod statements;

use super::model::Model;
use super::project::{Project, Sight};
use super::schedule::Schedule;
use reader::Reader;

pub fn read<'a>(project: &'a Project<'a>, schedule: &'a Schedule) -> Model<'a> {
    let mut reader = Reader::new(project, schedule, project.usage.vectors.clone());
    reader.read_all();
    // A vector that was read as a number is still judged, but could not be run.
    if reader.memory.has_widened && project.sight == Sight::Paste {
        reader = Reader::new(project, schedule, reader.memory.vectors);
        reader.read_all();
    }
    reader.model
}
