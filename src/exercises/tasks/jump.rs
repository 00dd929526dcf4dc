//! A jump that is as high at every frame rate.

use crate::exercises::code::*;
use crate::exercises::draw::Draw;
use crate::motion::{Vector, exact, xy};
use crate::scene::{Rect, Role, Scene, View, pt};
use crate::script::Given::{self, Flag, Number};

const QUESTION: &str = "This jump should be 100 px high, and falls short by more the lower the frame rate is. \
    Make it follow the true arc to within 1 px of that height at every frame rate, and when frames are uneven.\n\n\
    Keep the 600, and the 300 px/s across. Use `gravity` as it is given: other values of it are tried too.";

const LISTING: &str = "\
@ javascript c
 if (jump) vy = -600;
-vy += gravity * dt;
+vy += 0.5 * gravity * dt;
 y += vy * dt;
+vy += 0.5 * gravity * dt;
 x += 300 * dt;
@ csharp
 if (jump) vy = -600f;
-vy += gravity * dt;
+vy += 0.5f * gravity * dt;
 y += vy * dt;
+vy += 0.5f * gravity * dt;
 x += 300f * dt;
@ gdscript
 if jump:
 \tvy = -600.0
-vy += gravity * delta
+vy += 0.5 * gravity * delta
 y += vy * delta
+vy += 0.5 * gravity * delta
 x += 300.0 * delta
@ lua
 if jump then vy = -600 end
-vy = vy + gravity * dt
+vy = vy + 0.5 * gravity * dt
 y = y + vy * dt
+vy = vy + 0.5 * gravity * dt
 x = x + 300 * dt
@ python
 if jump:
     vy = -600
-vy += gravity * dt
+vy += 0.5 * gravity * dt
 y += vy * dt
+vy += 0.5 * gravity * dt
 x += 300 * dt
@ rust
 if jump {
     vy = -600.0;
 }
-vy += gravity * dt;
+vy += 0.5 * gravity * dt;
 y += vy * dt;
+vy += 0.5 * gravity * dt;
 x += 300.0 * dt;";

const GIVEN: &[Given] = &[Number("x"), Number("y"), Number("vy"), Number("gravity"), Flag("jump")];
const GRAVITY: usize = 3;
const JUMP: usize = 4;

const TAKE_OFF: f64 = 600.0;
const ACROSS: f64 = 300.0;
const HEIGHT: Quantity = Quantity { name: "the height", unit: "px", read: |values| -values[1] };

pub fn pose(_: &mut Draw) -> Task {
    Task::on(Jump, QUESTION, GIVEN, Listing::new(LISTING, &[]))
}

struct Jump;

impl Subject for Jump {
    fn scenarios(&self) -> Vec<Scenario> {
        // Each ends as the jump lands, so that code with a floor is as good as code with none.
        let jump = |setting, x, gravity: f64, paces| {
            Scenario::new(setting, values(&[x, 0.0, 0.0, gravity]), 2.0 * TAKE_OFF / gravity, paces)
                .driven(|frame| frame.before[JUMP] = frame.holds(0.0).into())
        };
        vec![
            jump("", 0.0, 1800.0, Pace::USUAL),
            jump("", 0.0, 1800.0, Pace::ODD),
            jump("With a `gravity` of 1200", 0.0, 1200.0, Pace::USUAL),
            jump("With a `gravity` of 2500", 0.0, 2500.0, Pace::ODD),
        ]
    }

    fn judge(&self, trace: &Trace, lag: f64) -> Result<(), Miss> {
        let gravity = trace.start[GRAVITY];
        let (rising, apex) = exact::apex(TAKE_OFF, gravity);
        let height = |time: f64| TAKE_OFF * time - 0.5 * gravity * time * time;
        // An error of 1% at the top has grown to 2% by the landing.
        let band = |frame: &Frame| {
            let margin = 0.0101 * apex * (frame.time / rising).max(1.0);
            Band::around(height(frame.time), margin).or(height((frame.time - lag).max(0.0)), margin)
        };

        // The top is what the question is about, so a miss there is told first. Frames may fall on either side of it.
        let top = trace.frames.iter().min_by(|a, b| a.after[1].total_cmp(&b.after[1]));
        let unseen = 0.5 * gravity * (trace.pace.longest().max(lag) / 2.0 + lag).powi(2);
        if let Some(top) = top.filter(|top| !(0.9899 * apex - unseen..=1.0101 * apex).contains(&-top.after[1])) {
            let [is, should] = apart(-top.after[1], apex, "px");
            let words = if top.after[1] < 0.0 {
                format!("the jump is {is} high, and should be {should}.")
            } else {
                "it never leaves the ground. Up is negative `y`.".into()
            };
            return Err(HEIGHT.miss(top, apex, words));
        }
        HEIGHT.within(trace, band)?;
        Quantity::X.within(trace, |frame| Band::around(ACROSS * frame.time, 0.5).or(ACROSS * (frame.time - lag), 0.5))
    }

    fn mistakes(&self) -> &'static [(&'static str, &'static str)] {
        &[
            (
                "if (jump) vy = -600; vy += gravity * dt; y += vy * dt; x += 300 * dt;",
                "It moves with the velocity at the end of the step. Try half of gravity on each side of the move.",
            ),
            (
                "if (jump) vy = -600; y += vy * dt; vy += gravity * dt; x += 300 * dt;",
                "It moves with the velocity at the start of the step, and goes too high. It needs the one in the middle.",
            ),
            (
                "if (jump) vy = -600; vy += 0.5 * gravity * dt; y += vy * dt; x += 300 * dt;",
                "That is half of gravity. The other half goes after the move.",
            ),
            (
                "if (jump) vy = -600; vy += gravity * dt; y += vy * dt + 0.5 * gravity * dt * dt; x += 300 * dt;",
                "The ½·a·dt² goes with the old velocity, so move before `vy` changes.",
            ),
            (
                "if (jump) vy = -600; y += vy * dt + 900 * dt * dt; vy += 1800 * dt; x += 300 * dt;",
                "It still falls as if `gravity` were 1800.",
            ),
            (
                "if (jump) vy = -600 - gravity * dt / 2; vy += gravity * dt; y += vy * dt; x += 300 * dt;",
                "Half a step at take-off holds only while every frame is as long as the first.",
            ),
            (
                "if (jump) vy = -600; y += vy * dt + gravity * dt * dt / 2; vy += gravity * dt;",
                "Keep the line that moves it across.",
            ),
            (
                "if (jump) vy = -600; y += vy * dt + gravity * dt * dt / 2; vy += gravity * dt; x += 5;",
                "It goes the same distance across in every frame, however long. That move needs dt too.",
            ),
        ]
    }

    fn plotted(&self) -> Quantity {
        HEIGHT
    }

    fn stage(&self) -> Stage {
        Stage::Field(Role::Sky)
    }

    fn bounds(&self, start: &Values) -> [Vector; 2] {
        [Vector::ZERO, xy(0.0, -1.15 * exact::apex(TAKE_OFF, start[GRAVITY]).1)]
    }

    fn scenery(&self, scene: &mut Scene, area: Rect, view: View, _: &Values, _: &[Frame]) {
        scene.ground(Rect { top: view.origin.y, ..area });
    }

    fn body(&self, scene: &mut Scene, view: View, frame: &Frame, role: Role) {
        scene.character(view.at(self.position(&frame.after)), 20.0, pt(1.0, 0.0), role);
    }
}
