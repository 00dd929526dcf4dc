//! A limit on the length of a velocity.

use crate::exercises::code::*;
use crate::exercises::draw::{Draw, Pool};
use crate::motion::{State, Vector, xy};
use crate::scene::{Point, Rect, Role, Scene, View};
use crate::script::Given::{self, Number};

const QUESTION: &str = "Hold this ship to $limit px/s in any direction, without changing which way it is going. Below \
    the limit, leave it alone. At the limit, its thrust must still steer it. Other thrusts and starts are tried too, \
    and one start is over the limit.";

const LISTING: &str = "\
@ javascript
 vx += ax * dt;
 vy += ay * dt;
-// Limit the speed here.
-
+const speed = Math.hypot(vx, vy);
+if (speed > $limit) {
+  vx *= $limit / speed;
+  vy *= $limit / speed;
+}
 x += vx * dt;
 y += vy * dt;
@ c
 vx += ax * dt;
 vy += ay * dt;
-// Limit the speed here.
-
+float speed = hypotf(vx, vy);
+if (speed > $limit.0f) {
+    vx *= $limit.0f / speed;
+    vy *= $limit.0f / speed;
+}
 x += vx * dt;
 y += vy * dt;
@ csharp
 vx += ax * dt;
 vy += ay * dt;
-// Limit the speed here.
-
+float speed = MathF.Sqrt(vx * vx + vy * vy);
+if (speed > $limitf)
+{
+    vx *= $limitf / speed;
+    vy *= $limitf / speed;
+}
 x += vx * dt;
 y += vy * dt;
@ gdscript
 vx += ax * delta
 vy += ay * delta
-# Limit the speed here.
-
+var limited = Vector2(vx, vy).limit_length($limit.0)
+vx = limited.x
+vy = limited.y
 x += vx * delta
 y += vy * delta
@ lua
 vx = vx + ax * dt
 vy = vy + ay * dt
--- Limit the speed here.
-
+local speed = math.sqrt(vx ^ 2 + vy ^ 2)
+if speed > $limit then
+  vx = vx * $limit / speed
+  vy = vy * $limit / speed
+end
 x = x + vx * dt
 y = y + vy * dt
@ python
 vx += ax * dt
 vy += ay * dt
-# Limit the speed here.
-
+speed = math.hypot(vx, vy)
+if speed > $limit:
+    vx *= $limit / speed
+    vy *= $limit / speed
 x += vx * dt
 y += vy * dt
@ rust
 vx += ax * dt;
 vy += ay * dt;
-// Limit the speed here.
-
+let speed = vx.hypot(vy);
+if speed > $limit.0 {
+    vx *= $limit.0 / speed;
+    vy *= $limit.0 / speed;
+}
 x += vx * dt;
 y += vy * dt;";

const GIVEN: &[Given] = &[Number("x"), Number("y"), Number("vx"), Number("vy"), Number("ax"), Number("ay")];

const SPEED: Quantity = Quantity { name: "the speed", unit: "px/s", read: |values| libm::hypot(values[2], values[3]) };
const VX: Quantity = Quantity { name: "`vx`", unit: "px/s", read: |values| values[2] };
const VY: Quantity = Quantity { name: "`vy`", unit: "px/s", read: |values| values[3] };

pub fn pose(draw: &mut Draw) -> Task {
    let limit = draw.pick("limit", &[500.0], Pool::steps(200.0, 1299.0, 1.0));
    Task::on(SpeedLimit { limit }, QUESTION, GIVEN, Listing::new(LISTING, &[("limit", limit)]))
}

struct SpeedLimit {
    limit: f64,
}

impl Subject for SpeedLimit {
    fn scenarios(&self) -> Vec<Scenario> {
        // Speeds and thrusts are in fifths of the limit.
        let flight = |setting, rates: [f64; 4], seconds, paces| {
            let [vx, vy, ax, ay] = rates.map(|rate| rate * self.limit / 5.0);
            Scenario::new(setting, values(&[0.0, 0.0, vx, vy, ax, ay]), seconds, paces)
        };
        vec![
            flight("", [1.0, -2.0, 4.0, 3.0], 2.5, Pace::USUAL),
            flight("Thrusting up and to the left", [-1.0, 3.0, -6.0, -5.0], 2.0, Pace::ODD),
            flight("Starting too fast, and slowing", [0.0, -9.0, 0.0, 3.0], 1.0, &[Pace::Fps(60.0)]),
            flight("Thrusting gently past the limit", [-3.9, 2.9, -0.3, 0.6], 0.6, &[Pace::FINE]),
        ]
    }

    fn judge(&self, trace: &Trace, lag: f64) -> Result<(), Miss> {
        let (velocity, thrust) = (xy(trace.start[2], trace.start[3]), xy(trace.start[4], trace.start[5]));
        let mut state = State::new(Vector::ZERO, velocity);
        let mut step = |frame: &Frame| {
            state.velocity = (state.velocity + thrust * frame.dt).clamp_length_max(self.limit);
            state.position += state.velocity * frame.dt;
            state
        };
        let truth: Vec<State> = trace.frames.iter().map(&mut step).collect();
        let compare = |quantity: Quantity, part: fn(&State) -> f64, margin: f64| {
            let mut wanted = truth.iter().map(part);
            quantity.within(trace, |frame| match wanted.next() {
                Some(wanted) if frame.time > lag => Band::around(wanted, margin),
                _ => Band::ANY,
            })
        };
        // The order of the lines is worth up to a step's thrust, and a step's flight.
        let slip = trace.pace.longest() + lag;
        let (gain, flight) = (thrust.length() * slip + 0.2, 2.5 * self.limit.max(velocity.length()) * slip + 0.5);
        compare(SPEED, |state| state.speed(), 1.1 * gain)?;
        compare(VX, |state| state.velocity.x, 1.5 * gain)?;
        compare(VY, |state| state.velocity.y, 1.5 * gain)?;
        compare(Quantity::X, |state| state.position.x, flight)?;
        compare(Quantity::Y, |state| state.position.y, flight)
    }

    fn mistakes(&self) -> &'static [(&'static str, &'static str)] {
        &[
            ("vx += ax * dt; vy += ay * dt;", "Nothing holds it back. The speed is the length of (`vx`, `vy`)."),
            (
                "vx = clamp(vx + ax * dt, -$limit, $limit); vy = clamp(vy + ay * dt, -$limit, $limit);",
                "Each axis has a limit of its own, so a diagonal is too fast. Limit the length.",
            ),
            (
                "vx += ax * dt; vy += ay * dt; let k = $limit / hypot(vx, vy); vx *= k; vy *= k;",
                "That sets the speed to $limit even when it was lower. Scale it only when it is over.",
            ),
            (
                "if (hypot(vx, vy) < $limit) { vx += ax * dt; vy += ay * dt; }",
                "At the limit the thrust is cut off, so it cannot steer. Add the thrust, and then scale the result.",
            ),
            (
                "vx += ax * dt; vy += ay * dt; if (hypot(vx, vy) > $limit) { vx *= $limit / hypot(vx, vy); vy *= $limit / hypot(vx, vy); }",
                "`vy` is scaled by a speed that has already changed. Work the speed out once.",
            ),
        ]
    }

    fn plotted(&self) -> Quantity {
        SPEED
    }

    fn stage(&self) -> Stage {
        Stage::Field(Role::Space)
    }

    fn scenery(&self, scene: &mut Scene, area: Rect, _: View, _: &Values, _: &[Frame]) {
        scene.stars(area, Point::ZERO);
    }

    fn body(&self, scene: &mut Scene, view: View, frame: &Frame, role: Role) {
        let (at, heading) = (view.at(self.position(&frame.after)), libm::atan2(frame.after[5], frame.after[4]));
        scene.flame(at, heading, 0.5);
        scene.ship(at, heading, 0.5, role);
    }
}
