//! Where each NaN came from. A NaN has spare bits, and carries in them the number of the fault that made it.

use crate::script::Fault;

/// The bits that hold that number, which counts from 1. NaNs that are made in yet more places have 0.
const NUMBER: u64 = 0xff;

/// The places that have made a NaN out of numbers, in the order that they first did.
#[derive(Clone, Default)]
pub struct Nans(Vec<Fault>);

/// The NaN among `numbers` that was made first.
pub(super) fn oldest(numbers: impl Iterator<Item = f64>) -> Option<f64> {
    numbers.filter(|number| number.is_nan()).min_by_key(|&nan| index(nan))
}

fn index(nan: f64) -> usize {
    ((nan.to_bits() & NUMBER) as usize).wrapping_sub(1)
}

impl Nans {
    /// A NaN that leads back to `fault`.
    pub(super) fn made_by(&mut self, fault: Fault) -> f64 {
        let index = self.0.iter().position(|known| *known == fault).unwrap_or(self.0.len());
        if index == NUMBER as usize {
            return f64::NAN;
        }
        self.0.extend((index == self.0.len()).then_some(fault));
        f64::from_bits(f64::NAN.to_bits() | (index as u64 + 1))
    }

    /// What made the first of the NaNs among `numbers`.
    pub fn first_behind(&self, numbers: impl Iterator<Item = f64>) -> Option<&Fault> {
        self.0.get(index(oldest(numbers)?))
    }
}
