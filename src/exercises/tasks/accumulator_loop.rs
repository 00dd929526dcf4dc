//! The loop of the fixed timestep.

use crate::exercises::code::*;
use crate::exercises::draw::Draw;
use crate::motion::xy;
use crate::number::{quantity, short};
use crate::scene::{Rect, Role, Scene, View};
use crate::script::Given::{self, Number};

const QUESTION: &str = "Move the body in fixed steps. Keep the time that is owed in `accumulator`, which lasts from \
    frame to frame, and add `speed * h` to `x` once for each whole step `h` in it. Other speeds and steps are tried \
    too.";

const LISTING: &str = "\
@ javascript
-x += speed * dt;
+accumulator += dt;
+while (accumulator >= h) {
+  x += speed * h;
+  accumulator -= h;
+}
@ c
-x += speed * dt;
+accumulator += dt;
+while (accumulator >= h) {
+    x += speed * h;
+    accumulator -= h;
+}
@ csharp
-x += speed * dt;
+accumulator += dt;
+while (accumulator >= h)
+{
+    x += speed * h;
+    accumulator -= h;
+}
@ gdscript
-x += speed * delta
+accumulator += delta
+while accumulator >= h:
+\tx += speed * h
+\taccumulator -= h
@ lua
-x = x + speed * dt
+accumulator = accumulator + dt
+while accumulator >= h do
+  x = x + speed * h
+  accumulator = accumulator - h
+end
@ python
-x += speed * dt
+accumulator += dt
+while accumulator >= h:
+    x += speed * h
+    accumulator -= h
@ rust
-x += speed * dt;
+accumulator += dt;
+while accumulator >= h {
+    x += speed * h;
+    accumulator -= h;
+}";

const GIVEN: &[Given] = &[Number("x"), Number("speed"), Number("h"), Number("accumulator")];

/// Rounding, or an allowance that code makes for it, may put a step on either side of a frame's end this near.
const ROUNDING: f64 = 1e-4;

pub fn pose(_: &mut Draw) -> Task {
    Task::on(AccumulatorLoop, QUESTION, GIVEN, Listing::new(LISTING, &[]))
}

struct AccumulatorLoop;

impl Subject for AccumulatorLoop {
    fn scenarios(&self) -> Vec<Scenario> {
        vec![
            Scenario::new("", values(&[0.0, 300.0, 0.02]), 0.305, Pace::USUAL),
            Scenario::new("With `h` 0.009 and `speed` −140", values(&[50.0, -140.0, 0.009]), 0.5, Pace::ODD),
            Scenario::new("With `h` 0.045 and `speed` 80", values(&[-7.0, 80.0, 0.045]), 1.0, Pace::USUAL),
        ]
    }

    fn judge(&self, trace: &Trace, _: f64) -> Result<(), Miss> {
        let [from, speed, h, ..] = trace.start;
        let steps = |time: f64| (time / h).floor();
        let place = |time: f64| from + speed * h * steps(time);
        let is_right = |frame: &Frame| {
            [-ROUNDING, ROUNDING].iter().any(|nudge| (frame.after[0] - place(frame.time + nudge)).abs() < 1e-6)
        };
        let Some(frame) = trace.frames.iter().find(|frame| !is_right(frame)) else { return Ok(()) };
        let time = frame.time + 1e-9;
        let ([is, should], count) = (apart(frame.after[0], place(time), "px"), steps(time));
        let owed = match count {
            0.0 => "no whole step".into(),
            1.0 => "one whole step".into(),
            _ => quantity(count, 0, "whole steps"),
        };
        let (time, h) = (short(time, 3), short(h, 3));
        let words = format!("`x` is {is} after {time} s. That time holds {owed} of {h} s, so it should be {should}.");
        Err(Quantity::X.miss(frame, place(frame.time + 1e-9), words))
    }

    fn mistakes(&self) -> &'static [(&'static str, &'static str)] {
        &[
            ("x += speed * dt;", "That is a variable step. Add dt to the accumulator, and move only by whole steps."),
            ("x += speed * h;", "It takes one step in every frame, so faster computers go further."),
            (
                "accumulator += dt; if (accumulator >= h) { x += speed * h; accumulator -= h; }",
                "It falls behind, because a frame can owe more than one step. Use a loop.",
            ),
            (
                "accumulator += dt; while (accumulator >= h) { x += speed * h; accumulator = 0; }",
                "Emptying the accumulator loses the leftover. Take away just one step.",
            ),
            (
                "accumulator = dt; while (accumulator >= h) { x += speed * h; accumulator -= h; }",
                "The accumulator starts afresh in each frame, so the leftover is lost.",
            ),
            (
                "accumulator += dt; while (accumulator >= h) { x += speed * dt; accumulator -= h; }",
                "Inside the loop, a step lasts `h` and not dt.",
            ),
            (
                "accumulator += dt; while (accumulator > 0) { x += speed * h; accumulator -= h; }",
                "It takes a step before all of it is owed. Wait for a whole one.",
            ),
            (
                "while (accumulator >= h) { x += speed * h; accumulator -= h; } accumulator += dt;",
                "It is a frame behind. Add dt before the loop.",
            ),
        ]
    }

    fn plotted(&self) -> Quantity {
        Quantity::X
    }

    fn stage(&self) -> Stage {
        Stage::Lanes
    }

    /// A tick at each place where a whole step ends.
    fn scenery(&self, scene: &mut Scene, area: Rect, view: View, start: &Values, _: &[Frame]) {
        let at = |step: u32| view.at(xy(start[0] + start[1] * start[2] * f64::from(step), 0.0));
        let ticks: Vec<_> = (0..60).map(|step| [at(step).with_y(area.top), at(step).with_y(area.bottom)]).collect();
        scene.segments(&ticks, Role::Grid.line(1.0));
    }

    fn body(&self, scene: &mut Scene, view: View, frame: &Frame, role: Role) {
        scene.ball(view.at(self.position(&frame.after)), 9.0, role);
    }
}
