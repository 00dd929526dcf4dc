//! An impulse that falls off with distance.

use crate::exercises::code::*;
use crate::exercises::draw::Draw;
use crate::motion::{Vector, xy};
use crate::number::{quantity, short};
use crate::scene::{Point, Rect, Role, Scene, View};
use crate::script::Given::{self, Flag, Number};

const QUESTION: &str = "In the frame when `blast` is true, push the body away from (`blastX`, `blastY`) with an \
    impulse of `magnitude` / (d + 0.1)², where d is the distance in metres of 50 px. The body has a `mass`, and may be \
    moving already. One blast is exactly on top of it: that one need not push it, but must not break its numbers.";

const LISTING: &str = "\
@ javascript
 if (blast) {
-  // Change vx and vy here.
-
+  const dx = x - blastX;
+  const dy = y - blastY;
+  const r = Math.hypot(dx, dy);
+  if (r > 0) {
+    const impulse = magnitude / (r / 50 + 0.1) ** 2;
+    vx += dx / r * impulse / mass;
+    vy += dy / r * impulse / mass;
+  }
 }
 x += vx * dt;
 y += vy * dt;
@ c
 if (blast) {
-    // Change vx and vy here.
-
+    float dx = x - blastX;
+    float dy = y - blastY;
+    float r = hypotf(dx, dy);
+    if (r > 0) {
+        float impulse = magnitude / powf(r / 50 + 0.1f, 2);
+        vx += dx / r * impulse / mass;
+        vy += dy / r * impulse / mass;
+    }
 }
 x += vx * dt;
 y += vy * dt;
@ csharp
 if (blast)
 {
-    // Change vx and vy here.
-
+    float dx = x - blastX;
+    float dy = y - blastY;
+    float r = MathF.Sqrt(dx * dx + dy * dy);
+    if (r > 0f)
+    {
+        float impulse = magnitude / MathF.Pow(r / 50f + 0.1f, 2f);
+        vx += dx / r * impulse / mass;
+        vy += dy / r * impulse / mass;
+    }
 }
 x += vx * dt;
 y += vy * dt;
@ gdscript
 if blast:
-\t# Change vx and vy here.
-\tpass
+\tvar away = Vector2(x - blastX, y - blastY)
+\tvar impulse = magnitude / pow(away.length() / 50.0 + 0.1, 2)
+\tvx += away.normalized().x * impulse / mass
+\tvy += away.normalized().y * impulse / mass
 x += vx * delta
 y += vy * delta
@ lua
 if blast then
-  -- Change vx and vy here.
-
+  local dx, dy = x - blastX, y - blastY
+  local r = math.sqrt(dx ^ 2 + dy ^ 2)
+  if r > 0 then
+    local impulse = magnitude / (r / 50 + 0.1) ^ 2
+    vx = vx + dx / r * impulse / mass
+    vy = vy + dy / r * impulse / mass
+  end
 end
 x = x + vx * dt
 y = y + vy * dt
@ python
 if blast:
-    # Change vx and vy here.
-    pass
+    dx, dy = x - blastX, y - blastY
+    r = math.hypot(dx, dy)
+    if r > 0:
+        impulse = magnitude / (r / 50 + 0.1) ** 2
+        vx += dx / r * impulse / mass
+        vy += dy / r * impulse / mass
 x += vx * dt
 y += vy * dt
@ rust
 if blast {
-    // Change vx and vy here.
-
+    let (dx, dy) = (x - blastX, y - blastY);
+    let r = dx.hypot(dy);
+    if r > 0.0 {
+        let impulse = magnitude / (r / 50.0 + 0.1).powi(2);
+        vx += dx / r * impulse / mass;
+        vy += dy / r * impulse / mass;
+    }
 }
 x += vx * dt;
 y += vy * dt;";

#[rustfmt::skip]
const GIVEN: &[Given] = &[
    Number("x"), Number("y"), Number("vx"), Number("vy"), Number("mass"), Number("magnitude"),
    Flag("blast"), Number("blastX"), Number("blastY"),
];
const MASS: usize = 4;
const MAGNITUDE: usize = 5;
const BLAST: usize = 6;

const SPEED: Quantity = Quantity { name: "the speed", unit: "px/s", read: |values| velocity(values).length() };
const VX: Quantity = Quantity { name: "`vx`", unit: "px/s", read: |values| values[2] };
const VY: Quantity = Quantity { name: "`vy`", unit: "px/s", read: |values| values[3] };

pub fn pose(_: &mut Draw) -> Task {
    Task::on(Explosion, QUESTION, GIVEN, Listing::new(LISTING, &[]))
}

struct Explosion;

fn velocity(values: &Values) -> Vector {
    xy(values[2], values[3])
}

fn centre(values: &Values) -> Vector {
    xy(values[BLAST + 1], values[BLAST + 2])
}

/// Each of `blasts` is a moment, and how far across and down it is from the body.
fn set_off(frame: &mut Frame, blasts: &[[f64; 3]]) {
    frame.before[BLAST] = 0.0;
    if let Some([_, across, down]) = blasts.iter().find(|blast| frame.holds(blast[0])) {
        let [x, y, ..] = frame.before;
        frame.before[BLAST..BLAST + 3].copy_from_slice(&[1.0, x + across, y + down]);
    }
}

impl Explosion {
    /// Whether `frame` changed the velocity as it should.
    fn judge_push(&self, frame: &Frame, start: &Values) -> Result<(), Miss> {
        let (before, is_blast) = (velocity(&frame.before), frame.before[BLAST] == 1.0);
        let away = self.position(&frame.before) - centre(&frame.before);
        let push = |away: Vector| {
            let size = start[MAGNITUDE] / (away.length() / 50.0 + 0.1).powi(2) / start[MASS];
            if is_blast { away.normalize_or_zero() * size } else { Vector::ZERO }
        };
        let (change, wanted) = (velocity(&frame.after) - before, push(away));
        // The body may be moved before it is pushed, by half a step or a whole one.
        let is_right =
            |moved: f64| change.distance(push(away + before * moved * frame.dt)) <= 0.01 * wanted.length() + 1e-9;
        let is_on_top = is_blast && away == Vector::ZERO;
        if [0.0, 0.5, 1.0].into_iter().any(is_right) || is_on_top && change.is_finite() {
            return Ok(());
        }
        let (part, name) = if (change - wanted).x.abs() >= (change - wanted).y.abs() { (0, VX) } else { (1, VY) };
        let [is, should] = apart(change[part], wanted[part], "px/s");
        let words = if is_blast {
            let distance = quantity(away.length(), 0, "px");
            format!("a blast {distance} away changes {} by {is}, and should change it by {should}.", name.name)
        } else {
            format!("{} changes by {is} after {} s, when there is no blast.", name.name, short(frame.time, 2))
        };
        Err(name.miss(frame, (before + wanted)[part], words))
    }
}

impl Subject for Explosion {
    fn scenarios(&self) -> Vec<Scenario> {
        let start = |state: [f64; 4], mass, magnitude| {
            values(&[state[0], state[1], state[2], state[3], mass, magnitude, 0.0, -300.0, 200.0])
        };
        vec![
            Scenario::new("", start([0.0; 4], 20.0, 1e4), 1.5, Pace::USUAL)
                .driven(|frame| set_off(frame, &[[1.0 / 6.0, -40.0, 30.0], [5.0 / 6.0, 0.0, -45.0]])),
            Scenario::new(
                "With `mass` 7 and `magnitude` 4000",
                start([90.0, 40.0, 60.0, -20.0], 7.0, 4000.0),
                1.2,
                Pace::ODD,
            )
            .driven(|frame| set_off(frame, &[[0.2, 120.0, 90.0], [0.5, 36.0, -15.0], [0.9, -60.0, 0.0]])),
            Scenario::new(
                "With a blast exactly on top of it",
                start([30.0, 20.0, 0.0, 0.0], 20.0, 1e4),
                0.5,
                Pace::USUAL,
            )
            .driven(|frame| set_off(frame, &[[0.2, 0.0, 0.0]])),
        ]
    }

    fn judge(&self, trace: &Trace, lag: f64) -> Result<(), Miss> {
        trace.frames.iter().try_for_each(|frame| self.judge_push(frame, &trace.start))?;
        for (part, quantity) in [Quantity::X, Quantity::Y].into_iter().enumerate() {
            let (mut wanted, mut margin) = (trace.start[part], 0.5 + velocity(&trace.start).length() * lag);
            quantity.within(trace, |frame| {
                // A move may use the velocity from before the push.
                margin += velocity(&frame.after).distance(velocity(&frame.before)) * (frame.dt + lag);
                wanted += velocity(&frame.after)[part] * frame.dt;
                Band::around(wanted, margin)
            })?;
        }
        Ok(())
    }

    fn mistakes(&self) -> &'static [(&'static str, &'static str)] {
        macro_rules! pushing {
            ($size:literal, $how:literal) => {
                concat!(
                    "let r = hypot(x - blastX, y - blastY), k = magnitude / ",
                    $size,
                    "; if (blast && r > 0) { vx ",
                    $how,
                    " (x - blastX) / r * k; vy ",
                    $how,
                    " (y - blastY) / r * k; } x += vx * dt; y += vy * dt;"
                )
            };
        }
        &[
            ("x += vx * dt; y += vy * dt;", "Start with the arrow from the blast to the body."),
            (pushing!("(r / 50 + 0.1) ** 2 / mass * dt", "+="), "An impulse happens once, so it takes no dt."),
            (pushing!("(r + 0.1) ** 2 / mass", "+="), "The push is far too weak. Turn the distance into metres first."),
            (pushing!("(r / 50 + 0.1) ** 2", "+="), "That is the impulse. Divide it by the mass."),
            (pushing!("(r / 50) ** 2 / mass", "+="), "Add the 0.1 to the distance before squaring it."),
            (pushing!("(r / 50 + 0.1) / mass", "+="), "The divisor should be squared."),
            (
                pushing!("(r / 50 + 0.1) ** 2 / mass * r", "+="),
                "Divide the arrow by its length, to keep only its direction.",
            ),
            (
                pushing!("(r / 50 + 0.1) ** 3 / mass * r / 50", "+="),
                "The 0.1 has got into the direction too. Divide the arrow by its own length, with nothing added.",
            ),
            (pushing!("(r / 50 + 0.1) ** 2 / mass", "-="), "It pulls. The arrow should go from the blast to the body."),
            (pushing!("(r / 50 + 0.1) ** 2 / mass", "="), "The push takes the place of the velocity. Add it instead."),
        ]
    }

    fn plotted(&self) -> Quantity {
        SPEED
    }

    fn stage(&self) -> Stage {
        Stage::Field(Role::Space)
    }

    fn bounds(&self, start: &Values) -> [Vector; 2] {
        [-45.0, 45.0].map(|side| self.position(start) + xy(side, side))
    }

    fn scenery(&self, scene: &mut Scene, area: Rect, view: View, _: &Values, frames: &[Frame]) {
        scene.stars(area, Point::ZERO);
        let now = frames.last().map_or(0.0, |frame| frame.time);
        for frame in frames.iter().filter(|frame| frame.before[BLAST] == 1.0) {
            let (at, age) = (view.at(centre(&frame.before)), ((now - frame.time) / 0.3).min(1.0));
            scene.circle(at, 8.0 + 24.0 * age, Role::Flame.fill().alpha(0.8 * (1.0 - age)));
            scene.circle(at, 4.0, Role::Acceleration.fill());
        }
    }

    fn body(&self, scene: &mut Scene, view: View, frame: &Frame, role: Role) {
        scene.ball(view.at(self.position(&frame.after)), 7.0, role);
    }
}
