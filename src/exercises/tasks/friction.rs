//! A share that is kept in each frame, made to hold at any frame rate.

use super::slowing::{self, ROUGHLY, VX, explicit, implicit};
use crate::exercises::code::*;
use crate::exercises::draw::{Draw, Pool};
use crate::motion::{Vector, xy};
use crate::scene::{Role, Scene, View};
use crate::script::Given::{self, Number};

const QUESTION: &str = "This puck keeps $keep of its speed in each frame. It feels right at 60 fps, but slides twice \
    as far at 30. Keep how it slows and slides at 60, and make that hold at every frame rate, from any speed and in \
    either direction.";

const LISTING: &str = "\
@ javascript
-vx *= $keep;
+vx *= Math.pow($keep, 60 * dt);
 x += vx * dt;
@ c
-vx *= $keepf;
+vx *= powf($keepf, 60 * dt);
 x += vx * dt;
@ csharp
-vx *= $keepf;
+vx *= MathF.Pow($keepf, 60f * dt);
 x += vx * dt;
@ gdscript
-vx *= $keep
+vx *= pow($keep, 60.0 * delta)
 x += vx * delta
@ lua
-vx = vx * $keep
+vx = vx * $keep ^ (60 * dt)
 x = x + vx * dt
@ python
-vx *= $keep
+vx *= $keep ** (60 * dt)
 x += vx * dt
@ rust
-vx *= $keep;
+vx *= $keep_f32.powf(60.0 * dt);
 x += vx * dt;";

const GIVEN: &[Given] = &[Number("x"), Number("vx")];

pub fn pose(draw: &mut Draw) -> Task {
    let keep = draw.pick("keep", &[0.95], Pool::steps(0.88, 0.9899, 0.0001));
    // A student may round the rate to three figures, and no further, or a friend's would pass.
    let friction = Friction { keep, closeness: if draw.is_for_student() { 0.005 } else { ROUGHLY } };
    Task::on(friction, QUESTION, GIVEN, Listing::new(LISTING, &[("keep", keep)]))
}

struct Friction {
    keep: f64,
    closeness: f64,
}

impl Subject for Friction {
    fn scenarios(&self) -> Vec<Scenario> {
        vec![
            Scenario::new("", values(&[0.0, 900.0]), 1.5, Pace::USUAL),
            Scenario::new("From 350 px/s", values(&[120.0, 350.0]), 1.0, Pace::ODD),
            Scenario::new("Sliding left at 600 px/s", values(&[400.0, -600.0]), 0.5, &[Pace::Fps(60.0), Pace::FINE]),
        ]
    }

    /// Any of the three forms of drag will do, if it is tuned to keep the same share at 60 fps.
    fn judge(&self, trace: &Trace, lag: f64) -> Result<(), Miss> {
        let Self { keep, closeness } = *self;
        let (rate, taken, divided) = (-60.0 * libm::log(keep), 60.0 * (1.0 - keep), 60.0 * (1.0 / keep - 1.0));
        let step = trace.pace.longest().max(lag);
        let mut rates = vec![explicit(taken, step), implicit(divided, step)];
        if trace.pace != Pace::Fps(60.0) {
            rates.extend([taken, divided]);
        }
        let margin = closeness * rate;
        let rates = rates.into_iter().fold(Band::around(rate, margin), |band, rate| band.or(rate, margin));
        slowing::judge(trace, lag, rates, |_| true)
    }

    fn mistakes(&self) -> &'static [(&'static str, &'static str)] {
        &[
            (
                "vx *= $keep; x += vx * dt;",
                "It keeps $keep in every frame, however long. A share takes dt in the exponent.",
            ),
            (
                "vx *= $keep * dt; x += vx * dt;",
                "That keeps almost nothing, and the puck stops dead. Work out your share for a dt of 1/60: it should be $keep.",
            ),
            (
                "vx *= pow($keep, dt); x += vx * dt;",
                "It keeps about $keep in a second, and should keep that much in a sixtieth of one.",
            ),
            (
                "vx *= $keep * 60 * dt; x += vx * dt;",
                "That is right only at exactly 60 fps. 60 × dt belongs in the exponent.",
            ),
            (
                "x += vx * dt;",
                "It hardly slows at all. It should keep only $keep of its speed in each sixtieth of a second.",
            ),
            (
                "vx *= pow($keep, floor(60 * dt)); x += vx * dt;",
                "Only whole sixtieths of a second count, so a shorter frame takes nothing. Let 60 × dt keep its fraction.",
            ),
            (
                "vx = max(0, vx * pow($keep, 60 * dt)); x += vx * dt;",
                "It slides to the right, but stops dead going left. A negative `vx` must keep its share too.",
            ),
            ("vx *= pow($keep, 60 * dt); x += vx;", "The speed is right, but the move has lost its dt."),
            ("vx *= pow($keep, 60 * dt);", "The speed is right. Keep the line that moves the puck."),
        ]
    }

    fn plotted(&self) -> Quantity {
        VX
    }

    fn stage(&self) -> Stage {
        Stage::Lanes
    }

    /// There is room for the slide at 30 fps.
    fn bounds(&self, start: &Values) -> [Vector; 2] {
        [xy(start[0], 0.0), xy(start[0] + start[1] * (1.0 / 30.0 / (1.0 - self.keep)).min(1.5), 0.0)]
    }

    fn body(&self, scene: &mut Scene, view: View, frame: &Frame, role: Role) {
        scene.ball(view.at(self.position(&frame.after)), 10.0, role);
    }
}
