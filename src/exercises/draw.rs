//! Deals the numbers of an exercise.
//!
//! What is dealt is a stored format: hand-ins, work and printed keys hold only the seed and the id.

use crate::motion::Random;

/// Which numbers are wanted. The default gives the lesson's.
#[derive(Clone, Copy, Debug, Default)]
pub struct Variant<'a> {
    /// With a student, it chooses among that student's sets of numbers.
    pub seed: u32,
    /// An id in lower case and without spaces, or nothing.
    pub student: &'a str,
}

impl From<u32> for Variant<'_> {
    fn from(seed: u32) -> Self {
        Self { seed, student: "" }
    }
}

/// The values that one number may take.
#[derive(Clone, Debug, PartialEq)]
pub enum Pool {
    List(Vec<f64>),
    Steps { first: f64, last: f64, step: f64 },
}

impl Pool {
    pub fn list(values: &[f64]) -> Self {
        Self::List(values.to_vec())
    }

    pub fn steps(first: f64, last: f64, step: f64) -> Self {
        Self::Steps { first, last, step }
    }

    pub fn count(&self) -> u64 {
        match *self {
            Self::List(ref values) => values.len() as u64,
            Self::Steps { first, last, step } => (((last - first) / step + 1e-7) as u64).saturating_add(1),
        }
    }

    pub fn get(&self, index: u64) -> f64 {
        match *self {
            Self::List(ref values) => values[index as usize],
            // Rounded to twelve digits of the largest value, so that three steps of 0.1 are 0.3.
            Self::Steps { first, last, step } => {
                let largest = first.abs().max(last.abs()).max(step.abs());
                let scale = libm::pow(10.0, (11.0 - libm::log10(largest).floor()).clamp(0.0, 300.0));
                ((first + index as f64 * step) * scale).round() / scale
            }
        }
    }
}

/// The most sets of numbers that are dealt in search of a good one.
const MOST_DEALS: usize = 1000;

pub struct Draw {
    random: Random,
    /// Every number is the first of its kind, as in the lesson.
    takes_first: bool,
    is_for_student: bool,
    /// What has been dealt, by name.
    pub values: Vec<(String, f64)>,
}

impl Draw {
    /// A student's numbers depend on the exercise's `name` too, so two who share one exercise's share no other's.
    pub fn new(name: &str, Variant { seed, student }: Variant) -> Self {
        let is_for_student = !student.is_empty();
        let mut state = u64::from(seed);
        if is_for_student {
            for byte in name.bytes().chain([0]).chain(student.bytes()) {
                state = Random::new(state).bits() ^ u64::from(byte);
            }
        }
        let takes_first = seed == 0 && !is_for_student;
        Self { random: Random::new(state), takes_first, is_for_student, values: Vec::new() }
    }

    /// A place among `count`.
    pub fn index(&mut self, count: u64) -> u64 {
        if self.takes_first { 0 } else { self.random.bits() % count }
    }

    /// A number for a built-in exercise: for a student one of `many`, and otherwise one of `few`, of which the
    /// first is the lesson's. For 100 students in 120 to differ, an exercise needs 1,000 sets of numbers.
    pub fn pick(&mut self, name: &str, few: &[f64], many: Pool) -> f64 {
        let pool = if self.is_for_student { many } else { Pool::list(few) };
        let value = pool.get(self.index(pool.count()));
        self.values.push((name.into(), value));
        value
    }

    pub fn is_for_student(&self) -> bool {
        self.is_for_student
    }

    /// Deals until what `pose` makes of the numbers `is_good`. If it never is, this gives the last.
    pub fn until<T>(&mut self, pose: impl Fn(&mut Self) -> T, is_good: impl Fn(&T) -> bool) -> T {
        let mut posed = pose(self);
        for _ in 1..MOST_DEALS {
            if is_good(&posed) {
                break;
            }
            self.takes_first = false;
            self.values.clear();
            posed = pose(self);
        }
        posed
    }
}
