//! The spring itself: weights on coils, each drawing its trace on a paper that slides to the left.

use super::{BLOWN, FITS_FOUR, REACH, START, Swing};
use crate::motion::State;
use crate::motion::convergence::largest_error_of;
use crate::widgets::frame::*;

impl Swing {
    /// The band is as far as the true spring swings. `by_error` adds its trace, and gives errors in place of energies.
    pub(super) fn draw_weights(&self, scene: &mut Scene, rivals: [usize; 4], by_error: bool) {
        let area = scene.stage(380.0, Role::Panel);
        let rivals = self.chosen(rivals, area.width() >= FITS_FOUR);
        let (width, now) = (area.width() / rivals.len() as f64, self.truth.time(self.shown));
        let size = (width * 0.24).min(area.height() * 0.1);
        let reach = if by_error { REACH / 2.0 } else { REACH };
        for (column, &rival) in rivals.iter().enumerate() {
            let (run, role) = (&self.runs[rival], RIVALS[rival].series.role());
            let left = width * column as f64;
            let paper = Rect {
                left: left + width * 0.08,
                top: 44.0 + size,
                right: left + width * 0.94 - size * 0.85,
                bottom: area.bottom - 44.0 - size / 3.0,
            };
            let plot =
                Plot { area: paper, x: Axis::new("", now - self.p.seconds, now), y: Axis::new("", reach, -reach) };
            let band = Rect::between(plot.level(START.position.x)[0], plot.level(-START.position.x)[1]);
            scene.rect(Rect { right: band.right + size / 2.0, ..band }, Role::Grid.fill().alpha(0.7));
            scene.clipped(Rect { bottom: area.bottom - 44.0, ..area }, |scene| {
                let steps = trace(&plot, run, now);
                if by_error {
                    scene.line(&trace(&plot, &self.curve, now), Style::EXACT);
                }
                let spacing = paper.width() / run.states.len() as f64;
                scene.steps(&steps, spacing, Series::new(role, Dash::Solid, Marker::Circle));
                scene.weight_on_coil(pt(paper.right, 32.0), steps[self.shown], size, role);
            });

            let words = match self.energy(run, self.shown) {
                energy if energy > BLOWN => "blown up".into(),
                _ if by_error => match largest_error_of(run.until(now), self.spring, self.p.fps) {
                    error if error < 0.1 => "within 0.1 px".into(),
                    error => format!("off by {} px", short(error, 1)),
                },
                energy => format!("energy × {}", fixed(energy, 2)),
            };
            let foot = pt(left + width / 2.0, area.bottom - 33.0);
            scene.label(Text::new(RIVALS[rival].label, foot, role).bold().centered());
            scene.result(Text::new(&words, foot + pt(0.0, 17.0), Role::Ink).small().centered());
        }
    }
}

fn trace(plot: &Plot, run: &Trace<State>, now: f64) -> Vec<Point> {
    run.until(now).iter().enumerate().map(|(step, state)| plot.at(run.time(step), state.position.x)).collect()
}
