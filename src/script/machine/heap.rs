//! Where vectors and records live. What no variable reaches is cleared away between frames.

use super::value::{Record, Value, Vector};

#[derive(Clone, Default)]
pub struct Heap {
    pub vectors: Vec<Vector>,
    pub records: Vec<Record>,
    /// How many values it has been given to hold, and how many of them the last clearing kept.
    pub size: usize,
    kept: usize,
}

impl Heap {
    pub fn vector(&mut self, vector: Vector) -> Value {
        self.size += 1;
        self.vectors.push(vector);
        Value::Vector(self.vectors.len() - 1)
    }

    pub fn record(&mut self, record: Record) -> Value {
        self.size += 1 + record.size();
        self.records.push(record);
        Value::Record(self.records.len() - 1)
    }

    /// Keeps only what `roots` reach, if the heap has doubled. Returns how many values were last kept.
    pub fn clear(&mut self, roots: &mut [Value]) -> usize {
        if self.size > 2 * self.kept + roots.len() + 1000 {
            let mut old = std::mem::take(self);
            let (mut vectors, mut records) = (vec![None; old.vectors.len()], vec![None; old.records.len()]);
            let mut moved = |new: &mut Self, value: Value| match value {
                Value::Vector(at) => *vectors[at].get_or_insert_with(|| new.vector(old.vectors[at])),
                Value::Record(at) => {
                    *records[at].get_or_insert_with(|| new.record(std::mem::take(&mut old.records[at])))
                }
                _ => value,
            };
            roots.iter_mut().for_each(|root| *root = moved(self, *root));
            let mut next = 0;
            while next < self.records.len() {
                for index in 0..self.records[next].size() {
                    let part = *self.records[next].part(index);
                    *self.records[next].part(index) = moved(self, part);
                }
                next += 1;
            }
            self.kept = self.size;
        }
        self.kept
    }
}
