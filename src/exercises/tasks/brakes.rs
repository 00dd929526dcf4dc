//! Drag that a key turns on.

use super::slowing::{self, ROUGHLY, VX, explicit, implicit};
use crate::exercises::code::*;
use crate::exercises::draw::{Draw, Pool};
use crate::scene::{Rect, Role, Scene, View};
use crate::script::Given::{self, Flag, Number};

const QUESTION: &str = "This ship flies to the right. Give it brakes: while `braking` is true, they should act like a \
    drag of $drag a second, at any speed and any frame rate. They must never push it backwards, and while they are \
    off it coasts.";

const LISTING: &str = "\
@ javascript
-// Brake here.
-
+if (braking) vx *= Math.exp(-$drag * dt);
 x += vx * dt;
@ c
-// Brake here.
-
+if (braking) vx *= expf(-$drag.0f * dt);
 x += vx * dt;
@ csharp
-// Brake here.
-
+if (braking) vx *= MathF.Exp(-$drag.0f * dt);
 x += vx * dt;
@ gdscript
-# Brake here.
-
+if braking:
+\tvx *= exp(-$drag.0 * delta)
 x += vx * delta
@ lua
--- Brake here.
-
+if braking then
+  vx = vx * math.exp(-$drag * dt)
+end
 x = x + vx * dt
@ python
-# Brake here.
-
+if braking:
+    vx *= math.exp(-$drag * dt)
 x += vx * dt
@ rust
-// Brake here.
-
+if braking {
+    vx *= (-$drag.0 * dt).exp();
+}
 x += vx * dt;";

const GIVEN: &[Given] = &[Number("x"), Number("vx"), Flag("braking")];
const BRAKING: usize = 2;

pub fn pose(draw: &mut Draw) -> Task {
    let drag = draw.pick("drag", &[3.0], Pool::steps(0.5, 11.0, 0.01));
    let brakes = Brakes { drag, closeness: if draw.is_for_student() { 0.001 } else { ROUGHLY } };
    Task::on(brakes, QUESTION, GIVEN, Listing::new(LISTING, &[("drag", drag)]))
}

struct Brakes {
    drag: f64,
    closeness: f64,
}

/// Holds the brakes from each even one of `moments` to the next.
fn hold(frame: &mut Frame, moments: &[f64]) {
    let middle = frame.time - frame.dt / 2.0;
    frame.before[BRAKING] = (moments.iter().filter(|&&moment| moment < middle).count() % 2) as f64;
}

fn is_braking(frame: &Frame) -> bool {
    frame.before[BRAKING] == 1.0
}

impl Subject for Brakes {
    fn scenarios(&self) -> Vec<Scenario> {
        vec![
            Scenario::new("", values(&[0.0, 500.0]), 1.2, Pace::USUAL).driven(|frame| hold(frame, &[0.2, 0.7])),
            Scenario::new("Braking twice from 1200 px/s", values(&[80.0, 1200.0]), 1.2, Pace::ODD)
                .driven(|frame| hold(frame, &[0.0, 0.25, 0.6, 0.9])),
            Scenario::new("Braking from 180 px/s", values(&[0.0, 180.0]), 2.0, &[Pace::Fps(60.0)])
                .driven(|frame| hold(frame, &[0.1])),
            Scenario::new("Braking from 800 px/s", values(&[0.0, 800.0]), 0.6, &[Pace::FINE])
                .driven(|frame| hold(frame, &[0.0])),
        ]
    }

    fn judge(&self, trace: &Trace, lag: f64) -> Result<(), Miss> {
        let Self { drag, closeness } = *self;
        let (step, margin) = (trace.pace.longest().max(lag), closeness * drag);
        let rates = Band::around(drag, margin).or(explicit(drag, step), margin).or(implicit(drag, step), margin);
        slowing::judge(trace, lag, rates, is_braking)
    }

    fn mistakes(&self) -> &'static [(&'static str, &'static str)] {
        &[
            ("x += vx * dt;", "The ship does not slow down. Take a share of `vx` away while `braking` is true."),
            ("vx *= exp(-$drag * dt); x += vx * dt;", "The brakes are always on. Test `braking` first."),
            (
                "if (braking) vx -= $drag * dt; x += vx * dt;",
                "That takes $drag px/s each second. Drag takes a share, so `vx` comes into it.",
            ),
            (
                "if (braking) vx *= 1 - $drag / 60; x += vx * dt;",
                "That takes a share in every frame, so faster computers stop sooner. It needs dt.",
            ),
            ("if (braking) vx -= vx * $drag; x += vx * dt;", "$drag is a rate for a whole second. Multiply it by dt."),
            ("if (braking) vx = 0; x += vx * dt;", "It stops dead. Take only a share of the speed in each frame."),
            ("if (braking) vx *= exp($drag * dt); x += vx * dt;", "It speeds up, so a sign is wrong."),
            ("if (braking) vx *= exp(-$drag * dt);", "The speed is right. Keep the line that moves the ship."),
            (
                "if (braking) { vx -= $drag * vx * dt; x += vx * dt; }",
                "It moves only while it brakes. The line that moves the ship belongs outside the `if`.",
            ),
        ]
    }

    fn plotted(&self) -> Quantity {
        VX
    }

    fn stage(&self) -> Stage {
        Stage::Lanes
    }

    /// Shades the stretches in which the brakes were on.
    fn scenery(&self, scene: &mut Scene, area: Rect, view: View, _: &Values, frames: &[Frame]) {
        for stretch in frames.chunk_by(|a, b| is_braking(a) == is_braking(b)).filter(|it| is_braking(&it[0])) {
            let ends = [stretch[0].before, stretch[stretch.len() - 1].after];
            let [left, right] = ends.map(|values| view.at(self.position(&values)).x);
            scene.rect(Rect { left, right, ..area }, Role::Acceleration.fill().alpha(0.12));
        }
    }

    fn body(&self, scene: &mut Scene, view: View, frame: &Frame, role: Role) {
        scene.ship(view.at(self.position(&frame.after)), 0.0, 0.6, role);
    }
}
