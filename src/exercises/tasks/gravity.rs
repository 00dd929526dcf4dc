//! A planet's pull.

use crate::exercises::code::*;
use crate::exercises::draw::Draw;
use crate::motion::{Forces, Integrator, Planet, State, Vector, xy};
use crate::scene::{Point, Rect, Role, Scene, View};
use crate::script::Given::{self, Number};

const QUESTION: &str = "A planet stands at (`planetX`, `planetY`). Accelerate the ship towards it by `strength` / \
    distance², so that it flies a circle and does not spiral away, even at 30 fps. Other planets and other starts are \
    tried too, where the same pull gives an ellipse.";

const LISTING: &str = "\
@ javascript
-// Change vx and vy here.
-
+const dx = planetX - x;
+const dy = planetY - y;
+const r = Math.hypot(dx, dy);
+const a = strength / (r * r);
+vx += dx / r * a * dt;
+vy += dy / r * a * dt;
 x += vx * dt;
 y += vy * dt;
@ c
-// Change vx and vy here.
-
+float dx = planetX - x;
+float dy = planetY - y;
+float r = hypotf(dx, dy);
+float a = strength / (r * r);
+vx += dx / r * a * dt;
+vy += dy / r * a * dt;
 x += vx * dt;
 y += vy * dt;
@ csharp
-// Change vx and vy here.
-
+float dx = planetX - x;
+float dy = planetY - y;
+float r = MathF.Sqrt(dx * dx + dy * dy);
+float a = strength / (r * r);
+vx += dx / r * a * dt;
+vy += dy / r * a * dt;
 x += vx * dt;
 y += vy * dt;
@ gdscript
-# Change vx and vy here.
-
+var arrow = Vector2(planetX - x, planetY - y)
+var a = strength / arrow.length_squared()
+vx += arrow.normalized().x * a * delta
+vy += arrow.normalized().y * a * delta
 x += vx * delta
 y += vy * delta
@ lua
--- Change vx and vy here.
-
+local dx, dy = planetX - x, planetY - y
+local r = math.sqrt(dx ^ 2 + dy ^ 2)
+local a = strength / r ^ 2
+vx = vx + dx / r * a * dt
+vy = vy + dy / r * a * dt
 x = x + vx * dt
 y = y + vy * dt
@ python
-# Change vx and vy here.
-
+dx, dy = planetX - x, planetY - y
+r = math.hypot(dx, dy)
+a = strength / r ** 2
+vx += dx / r * a * dt
+vy += dy / r * a * dt
 x += vx * dt
 y += vy * dt
@ rust
-// Change vx and vy here.
-
+let (dx, dy) = (planetX - x, planetY - y);
+let r = dx.hypot(dy);
+let a = strength / (r * r);
+vx += dx / r * a * dt;
+vy += dy / r * a * dt;
 x += vx * dt;
 y += vy * dt;";

const GIVEN: &[Given] =
    &[Number("x"), Number("y"), Number("vx"), Number("vy"), Number("planetX"), Number("planetY"), Number("strength")];

const DISTANCE: Quantity = Quantity {
    name: "the distance from the planet",
    unit: "px",
    read: |values| xy(values[0], values[1]).distance(planet(values).position),
};

pub fn pose(_: &mut Draw) -> Task {
    Task::on(Gravity, QUESTION, GIVEN, Listing::new(LISTING, &[]))
}

struct Gravity;

fn planet(values: &Values) -> Planet {
    Planet { position: xy(values[4], values[5]), strength: values[6] }
}

impl Subject for Gravity {
    fn scenarios(&self) -> Vec<Scenario> {
        let start = |vy| values(&[700.0, 350.0, 0.0, vy, 500.0, 350.0, 4.5e6]);
        let elsewhere = values(&[-100.0, -70.0, -190.0, 0.0, -100.0, 80.0, 4e6]);
        vec![
            Scenario::new("", start(-150.0), 6.0, &[Pace::Fps(30.0), Pace::Fps(60.0)]),
            Scenario::new("Starting slower, on an ellipse", start(-128.0), 3.0, Pace::ODD),
            Scenario::new("Around another planet", elsewhere, 3.0, &[Pace::Fps(144.0)]),
        ]
    }

    fn judge(&self, trace: &Trace, lag: f64) -> Result<(), Miss> {
        let planet = planet(&trace.start);
        let forces = Forces { planets: vec![planet], ..Forces::default() };
        let mut state = State::new(self.position(&trace.start), xy(trace.start[2], trace.start[3]));
        let mut step = |frame: &Frame| {
            state = Integrator::Rk4.step(state, &forces, frame.dt);
            state
        };
        let truth: Vec<State> = trace.frames.iter().map(&mut step).collect();
        // Semi-implicit Euler starts half a step's pull out, and so strays by a few steps' flight and comes back.
        let flight = truth.iter().map(|state| state.speed()).fold(0.0, f64::max) * trace.pace.longest().max(lag);
        let compare = |quantity: Quantity, part: &dyn Fn(Vector) -> f64, margin: f64| {
            let mut wanted = truth.iter().map(|state| part(state.position));
            quantity.within(trace, |_| wanted.next().map_or(Band::ANY, |wanted| Band::around(wanted, margin)))
        };
        compare(DISTANCE, &|at| at.distance(planet.position), 1.5 * flight + 0.5)?;
        compare(Quantity::X, &|at| at.x, 4.0 * flight + 1.0)?;
        compare(Quantity::Y, &|at| at.y, 4.0 * flight + 1.0)
    }

    fn mistakes(&self) -> &'static [(&'static str, &'static str)] {
        &[
            ("x += vx * dt; y += vy * dt;", "It flies straight on. Start with the arrow from the ship to the planet."),
            (
                "let dx = planetX - x, dy = planetY - y, k = strength / (dx * dx + dy * dy) * dt; vx += dx * k; vy += dy * k; x += vx * dt; y += vy * dt;",
                "The pull is far too strong. Divide the arrow by its length, so that it gives only the direction.",
            ),
            (
                "let dx = planetX - x, dy = planetY - y, k = strength / hypot(dx, dy) ** 3 * dt; vx -= dx * k; vy -= dy * k; x += vx * dt; y += vy * dt;",
                "The planet pushes. The arrow should go from the ship to the planet.",
            ),
            (
                "let dx = planetX - x, dy = planetY - y, k = strength / hypot(dx, dy) ** 3 * dt; if (dx < 0) k = -k; vx += dx * k; vy += dy * k; x += vx * dt; y += vy * dt;",
                "The planet pulls a ship on its left, and pushes one on its right. `atan(dy / dx)` does that, since it cannot tell opposite directions apart. `atan2(dy, dx)` can.",
            ),
            (
                "let dx = planetX - x, dy = planetY - y, k = strength / hypot(dx, dy) ** 3; vx += dx * k; vy += dy * k; x += vx * dt; y += vy * dt;",
                "An acceleration takes dt.",
            ),
            (
                "let dx = planetX - x, dy = planetY - y, k = strength / hypot(dx, dy) ** 3 * dt; x += vx * dt; y += vy * dt; vx += dx * k; vy += dy * k;",
                "That is explicit Euler, and it spirals out. Change the velocity before the position.",
            ),
            (
                "let dx = 500 - x, dy = 350 - y, k = strength / hypot(dx, dy) ** 3 * dt; vx += dx * k; vy += dy * k; x += vx * dt; y += vy * dt;",
                "It is still pulled to where the first planet was.",
            ),
            (
                "vx += (planetX - x) * 0.5625 * dt; vy += (planetY - y) * 0.5625 * dt; x += vx * dt; y += vy * dt;",
                "That is a spring, which pulls harder from further away. Gravity pulls less.",
            ),
        ]
    }

    fn plotted(&self) -> Quantity {
        DISTANCE
    }

    fn stage(&self) -> Stage {
        Stage::Field(Role::Space)
    }

    fn bounds(&self, start: &Values) -> [Vector; 2] {
        let reach = (DISTANCE.read)(start);
        [-reach, reach].map(|side| planet(start).position + xy(side, side))
    }

    fn scenery(&self, scene: &mut Scene, area: Rect, view: View, start: &Values, _: &[Frame]) {
        scene.stars(area, Point::ZERO);
        scene.planet(view.at(planet(start).position), 45.0 * view.scale, Role::Stone);
    }

    fn body(&self, scene: &mut Scene, view: View, frame: &Frame, role: Role) {
        scene.ship(view.at(self.position(&frame.after)), libm::atan2(frame.after[3], frame.after[2]), 0.42, role);
    }
}
