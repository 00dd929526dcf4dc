use serde::Serialize;

use super::{Data, Key, Keys, Param, Report, ViewSpec, Yours};
use crate::motion::World;
use crate::scene::Scene;

/// A figure that is running. It knows nothing of the DOM or of real time.
pub trait Widget {
    /// The length of the next simulated frame in seconds, or `None` once the run has ended.
    fn next_frame(&self) -> Option<f64>;

    /// Simulates that frame.
    fn step(&mut self, keys: Keys);

    /// Draws the present state, in the one of [`Spec::views`] at `view` or else with all its panels.
    ///
    /// The height taken may depend on the width, the room and the parameters only. A view takes no more than the room.
    fn draw(&self, scene: &mut Scene, view: Option<usize>);

    /// What stands in words and numbers around the picture.
    fn report(&self) -> Report;

    /// The numbers behind the picture, for export.
    fn data(&self) -> Data;

    /// Takes new parameters and carries on, or returns false to be started again with them.
    fn tune(&mut self, _values: &[f64]) -> bool {
        false
    }

    /// Goes back to the start but keeps something of the reader's, or returns false to be started afresh.
    fn restart(&mut self) -> bool {
        false
    }

    /// Takes the reader's rule. This comes straight after a start, a restart, or a `tune` that carried on.
    fn adopt(&mut self, _yours: &Yours) {}

    /// The reader's keys have had a part in this run, so that running it again would lose their flight.
    fn is_steered(&self) -> bool {
        false
    }

    /// Answers one of the [`Spec::actions`].
    fn press(&mut self, _action: &str) {}

    /// The keys that it answers to at present.
    fn keys(&self) -> &'static [Key] {
        &[]
    }

    /// A world whose step the page should time. That depends on the machine, so it is no part of the report.
    fn world(&self) -> Option<&World> {
        None
    }
}

/// A button of one figure's own.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Action {
    pub name: &'static str,
    pub label: &'static str,
    /// It starts the run again. Otherwise it goes to [`Widget::press`].
    pub restarts: bool,
}

/// All that is known of a figure before it runs.
#[derive(Clone, Copy, Debug)]
pub struct Spec {
    pub tag: &'static str,
    pub title: &'static str,
    /// One sentence on what it shows.
    pub summary: &'static str,
    pub params: &'static [Param],
    pub views: &'static [ViewSpec],
    /// Starts a run from one value for each of `params`.
    pub start: fn(&[f64]) -> Box<dyn Widget>,
    /// `None` if every run comes to an end, which is then its telling frame. A figure that runs for
    /// ever gives the number of seconds after which it shows its point.
    pub endless: Option<f64>,
    /// Simulated seconds for each real one.
    pub pace: f64,
    pub actions: &'static [Action],
}
