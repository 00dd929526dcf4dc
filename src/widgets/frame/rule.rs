//! The reader's own code, which a figure knows only as numbers in and numbers out.

use std::rc::Rc;

use super::Trace;
use crate::motion::ship::{Helm, Ship};
use crate::motion::{Integrator, Spring, State, xy};
use crate::number::quantity;
use crate::scene::{Marker, Point, Role, Scene, Series, Text};

/// What moves a body in one frame. Each figure hands over its own list of values, and takes back those before the `;`.
///
/// | Figure | Values |
/// | --- | --- |
/// | `dt-euler`, `dt-spring`, `dt-convergence` | x, v, the times that the step worked out the acceleration; pull, stiffness, damping |
/// | `dt-race` | x; speed |
/// | `dt-jump` | y, vy; gravity |
/// | `dt-drag` | v; thrust, drag |
/// | `dt-smoothing` | x; target, rate |
/// | `dt-ship` | x, y, vx, vy, heading; turn, thrusting, thrust, drag |
/// | `dt-orbit` | x, y, vx, vy, heading; turn, thrusting, thrust, the planet's x and y, its strength |
///
/// In the first row the acceleration is pull − stiffness · x − damping · v.
pub trait Rule {
    /// Runs one frame for the body with this number. It leaves alone the values after the `;`.
    fn step(&self, body: usize, dt: f64, values: &mut [f64]);

    /// Code may have variables of its own that last. This gives `body` a copy of those that `like` has, or new ones.
    fn start(&self, _body: usize, _like: Option<usize>) {}
}

/// A rule with nothing that lasts.
impl<F: Fn(f64, &mut [f64])> Rule for F {
    fn step(&self, _: usize, dt: f64, values: &mut [f64]) {
        self(dt, values);
    }
}

/// How one of the runs that a figure compares is shown, and the name of its reading.
#[derive(Clone, Copy)]
pub struct Rival {
    pub label: &'static str,
    pub key: &'static str,
    pub series: Series,
}

impl Rival {
    /// The label of one of its readings, such as "Verlet slope".
    pub fn whose(self, quantity: &str) -> String {
        format!("{} {quantity}", if self.label == Yours::NAME { "Your" } else { self.label })
    }
}

/// Each integrator, and then the reader's rule.
pub const RIVALS: [Rival; 6] = {
    const fn of(integrator: Integrator) -> Rival {
        Rival { label: integrator.short_label(), key: integrator.key(), series: Series::of(integrator) }
    }
    use Integrator::*;
    let yours = Rival { label: Yours::NAME, key: "yours", series: Yours::SERIES };
    [of(Explicit), of(SemiImplicit), of(Implicit), of(Verlet), of(Rk4), yours]
};

/// A rule as the figures hold it.
#[derive(Clone)]
pub struct Yours(pub Rc<dyn Rule>);

impl Yours {
    pub const NAME: &str = "Yours";
    pub const ROLE: Role = Role::Ink;
    /// Thin, so that a rival which lies under it still shows.
    pub const SERIES: Series = Series { style: Self::ROLE.line(1.25), marker: Marker::Star };
    /// The body on which a frame is tried without being taken.
    pub const TRIAL: usize = 3;

    /// Its name, and its number unless results are hidden.
    pub fn text(scene: &Scene, at: Point, value: f64, decimals: usize, unit: &str) -> Text {
        let mut text = Text::new(Self::NAME, at, Self::ROLE).bold();
        if scene.shows_results {
            text.content += " ";
            text.content += &quantity(value, decimals, unit);
        }
        text
    }

    /// Writes its name over a ship of this size.
    pub fn name_ship(scene: &mut Scene, at: Point, size: f64) {
        scene.label(Text::new(Self::NAME, at.with_y(at.y - 30.0 * size - 10.0), Self::ROLE).bold().centered());
    }

    /// A run from `values`, of which the first is a position and the second its velocity.
    pub fn trace(&self, fps: f64, seconds: f64, values: &mut [f64]) -> Trace<State> {
        let state = |values: &[f64]| State::new(xy(values[0], 0.0), xy(values[1], 0.0));
        self.0.start(0, None);
        Trace::record(fps, seconds, state(values), &mut |_, dt| {
            self.0.step(0, dt, values);
            state(values)
        })
    }

    /// A run on `spring` from rest at `x`, and how many times its last step worked out the acceleration.
    pub fn swing(&self, x: f64, spring: Spring, fps: f64, seconds: f64) -> (Trace<State>, f64) {
        let mut values = [x, 0.0, 1.0, 0.0, spring.stiffness, spring.damping];
        (self.trace(fps, seconds, &mut values), values[2])
    }

    /// The ship one frame later. `given` is the thrust and what follows it.
    pub fn fly(&self, body: usize, ship: Ship, helm: Helm, given: &[f64], dt: f64) -> Ship {
        let State { position, velocity } = ship.state;
        let mut values =
            vec![position.x, position.y, velocity.x, velocity.y, ship.heading, helm.turn, helm.thrust.into()];
        values.extend_from_slice(given);
        self.0.step(body, dt, &mut values);
        Ship { state: State::new(xy(values[0], values[1]), xy(values[2], values[3])), heading: values[4] }
    }
}
