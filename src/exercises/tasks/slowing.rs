//! What friction and brakes share: a speed that loses a share of itself.

use crate::exercises::code::{Band, Frame, Miss, Quantity, Trace};

pub const VX: Quantity = Quantity { name: "`vx`", unit: "px/s", read: |values| values[1] };

/// Below this many px/s, code may stop the body altogether.
const CRAWL: f64 = 10.0;

/// The share by which the lesson's rate may be off, which lets 3 stand for 3.08.
pub const ROUGHLY: f64 = 0.03;

/// The true rate of loss in steps of `v *= 1 - rate * step`.
pub fn explicit(rate: f64, step: f64) -> f64 {
    -libm::log1p(-rate * step) / step
}

/// The true rate of loss in steps of `v /= 1 + rate * step`.
pub fn implicit(rate: f64, step: f64) -> f64 {
    libm::log1p(rate * step) / step
}

/// Whether `vx` dies away at one of `rates` in the frames that `is_on`, and `x` follows it.
pub fn judge(trace: &Trace, lag: f64, rates: Band, is_on: fn(&Frame) -> bool) -> Result<(), Miss> {
    let (from, speed) = (trace.start[0], trace.start[1]);
    let (mut on_for, mut was_on, mut doubt) = (0.0, false, 0.0);
    let (mut distance, mut share) = (Band::around(0.0, 0.0), Band::around(1.0, 0.0));
    // For each frame, the share of the speed that is left, and the distance as a multiple of the speed.
    let mut bands = Vec::new();
    for frame in &trace.frames {
        // A fixed step may straddle the moment at which the loss starts or ends.
        doubt += if is_on(frame) == was_on { 0.0 } else { lag };
        was_on = is_on(frame);
        on_for += if was_on { frame.dt } else { 0.0 };
        let before = share;
        share = Band {
            low: libm::exp(-rates.high * (on_for + doubt)),
            wanted: libm::exp(-rates.wanted * on_for),
            high: libm::exp(-rates.low * (on_for - doubt).max(0.0)),
        };
        if share.low * speed.abs() < CRAWL {
            share.low = 0.0;
        }
        // The move may use the speed at either end of the frame.
        distance.low += share.low * frame.dt;
        distance.wanted += if was_on { (before.wanted - share.wanted) / rates.wanted } else { share.wanted * frame.dt };
        distance.high += before.high * frame.dt;
        bands.push((share, distance));
    }
    let scaled = |band: Band, offset: f64, margin: f64| {
        let [low, wanted, high] = [band.low, band.wanted, band.high].map(|value| offset + value * speed);
        Band::around(wanted, margin).or(low, margin).or(high, margin)
    };
    let (mut shares, mut distances) = (bands.iter().map(|it| it.0), bands.iter().map(|it| it.1));
    VX.within(trace, |_| shares.next().map_or(Band::ANY, |band| scaled(band, 0.0, 0.01)))?;
    Quantity::X
        .within(trace, |_| distances.next().map_or(Band::ANY, |band| scaled(band, from, 0.5 + speed.abs() * lag)))
}
