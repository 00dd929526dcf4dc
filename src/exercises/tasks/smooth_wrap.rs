//! A second ship, drawn where the first sticks out of the screen.

use crate::exercises::code::*;
use crate::exercises::draw::Draw;
use crate::motion::{Vector, xy};
use crate::number::short;
use crate::scene::{Rect, Role, Scene, View};
use crate::script::Given::{self, Number};

const QUESTION: &str = "The screen is `width` wide, and the ship sticks out by `radius` on each side of `x`. Set \
    `copy` to the x at which to draw it a second time, so that what leaves by one edge shows at the other. Where no \
    copy is needed, put it on the ship or wholly off the screen. Leave `x` as it is. Other widths and radii are tried \
    too.";

const LISTING: &str = "\
@ javascript c csharp
 copy = x;
+if (x < radius) copy = x + width;
+if (x > width - radius) copy = x - width;
@ gdscript
 copy = x
+if x < radius:
+\tcopy = x + width
+elif x > width - radius:
+\tcopy = x - width
@ lua
 copy = x
+if x < radius then copy = x + width end
+if x > width - radius then copy = x - width end
@ python
 copy = x
+if x < radius:
+    copy = x + width
+elif x > width - radius:
+    copy = x - width
@ rust
 copy = x;
+if x < radius {
+    copy = x + width;
+} else if x > width - radius {
+    copy = x - width;
+}";

const GIVEN: &[Given] = &[Number("x"), Number("copy"), Number("width"), Number("radius")];
const WIDTH: usize = 2;
const RADIUS: usize = 3;

const COPY: Quantity = Quantity { name: "`copy`", unit: "px", read: |values| values[1] };
/// Nobody sees less than this many pixels.
const SPECK: f64 = 0.05;

pub fn pose(_: &mut Draw) -> Task {
    Task::on(SmoothWrap, QUESTION, GIVEN, Listing::new(LISTING, &[]))
}

struct SmoothWrap;

/// Flies the ship at `speed`, from `from`.
fn fly(frame: &mut Frame, from: f64, speed: f64) {
    frame.before[0] = (from + speed * frame.time).rem_euclid(frame.before[WIDTH]);
}

/// What is wrong with the copy after `frame`, and where it belongs.
fn fault(frame: &Frame) -> Option<(f64, String)> {
    let [x, _, width, radius, ..] = frame.before;
    let copy = frame.after[1];
    let (over, edge, wanted) =
        if x < width / 2.0 { (radius - x, "left", x + width) } else { (x + radius - width, "right", x - width) };
    let is_unseen = (copy - x).abs() < SPECK || !(SPECK - radius..width + radius - SPECK).contains(&copy);
    if (copy - wanted).abs() < SPECK || over < SPECK && is_unseen {
        return None;
    }
    let [x, is, should] = [x, copy, wanted].map(|value| short(value, 1));
    Some(if over > 0.0 {
        (
            wanted,
            format!("the ship is over the {edge} edge when `x` is {x}. `copy` is then {is}, and should be {should}."),
        )
    } else {
        (frame.before[0], format!("no copy is needed when `x` is {x}. But `copy` is then {is}, where it shows."))
    })
}

impl Subject for SmoothWrap {
    fn scenarios(&self) -> Vec<Scenario> {
        vec![
            Scenario::new("", values(&[320.3, 0.0, 400.0, 30.0]), 2.0, Pace::USUAL).driven(|it| fly(it, 320.3, 80.0)),
            Scenario::new("With `width` 640 and `radius` 45", values(&[400.0, 0.0, 640.0, 45.0]), 2.5, Pace::ODD)
                .driven(|frame| fly(frame, 400.0, -270.0)),
            Scenario::new(
                "With `width` 300 and `radius` 18",
                values(&[25.0, 0.0, 300.0, 18.0]),
                1.0,
                &[Pace::Fps(144.0)],
            )
            .driven(|frame| fly(frame, 25.0, -50.0)),
        ]
    }

    fn judge(&self, trace: &Trace, _: f64) -> Result<(), Miss> {
        Quantity::X.within(trace, |frame| Band::around(frame.before[0], SPECK))?;
        // The middle of the first stretch that is wrong shows it best.
        let mut stretches = trace.frames.chunk_by(|a, b| fault(a).is_some() == fault(b).is_some());
        let Some(wrong) = stretches.find(|stretch| fault(&stretch[0]).is_some()) else { return Ok(()) };
        let frame = &wrong[wrong.len() / 3];
        fault(frame).map_or(Ok(()), |(wanted, words)| Err(COPY.miss(frame, wanted, words)))
    }

    fn mistakes(&self) -> &'static [(&'static str, &'static str)] {
        &[
            ("copy = x;", "Near an edge, put it one whole width away."),
            ("copy = x - width;", "The right edge works. Now the left."),
            ("copy = x + width;", "The left edge works. Now the right."),
            ("copy = x; if (x > width - radius) copy = x - width;", "The right edge works. Now the left."),
            ("copy = x; if (x < radius) copy = x + width;", "The left edge works. Now the right."),
            (
                "copy = x; if (x < radius || x > width - radius) copy = width - x;",
                "That is a mirror image, and it slides the wrong way. Add or take away the width.",
            ),
            (
                "if (x < radius) copy = x + width; if (x > width - radius) copy = x - width;",
                "`copy` keeps its value from frame to frame, so set it in every one.",
            ),
        ]
    }

    fn plotted(&self) -> Quantity {
        COPY
    }

    fn stage(&self) -> Stage {
        Stage::Lanes
    }

    fn bounds(&self, start: &Values) -> [Vector; 2] {
        [xy(-0.6 * start[RADIUS], 0.0), xy(start[WIDTH] + 0.6 * start[RADIUS], 0.0)]
    }

    /// Shades what is off the screen.
    fn scenery(&self, scene: &mut Scene, area: Rect, view: View, start: &Values, _: &[Frame]) {
        let [left, right] = [0.0, start[WIDTH]].map(|x| view.at(xy(x, 0.0)).x);
        for side in [Rect { right: left, ..area }, Rect { left: right, ..area }] {
            scene.rect(side, Role::Stone.fill().alpha(0.45));
        }
    }

    fn body(&self, scene: &mut Scene, view: View, frame: &Frame, role: Role) {
        let size = (view.scale * frame.before[RADIUS] / 30.0).min(0.8);
        let copy = if frame.dt > 0.0 { frame.after[1] } else { frame.after[0] };
        for x in [copy, frame.after[0]] {
            scene.ship(view.at(xy(x, 0.0)), 0.0, size, role);
        }
    }
}
