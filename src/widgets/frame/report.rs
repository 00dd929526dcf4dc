//! The words and numbers that stand around a picture.

use serde::Serialize;

use crate::number;
use crate::scene::Role;

/// One number on show.
#[derive(Clone, Debug, Serialize)]
pub struct Reading {
    /// Its key in the element's `readout`.
    pub name: &'static str,
    pub label: String,
    /// Unrounded, or `None` while there is none yet.
    pub value: Option<f64>,
    /// As it is shown, with its unit.
    pub text: String,
    pub role: Role,
}

impl Reading {
    pub fn new(name: &'static str, label: &str, value: Option<f64>, decimals: usize, unit: &str, role: Role) -> Self {
        let mut text = value.map_or("–".into(), |value| number::fixed(value, decimals));
        if text.ends_with(|last: char| last.is_ascii_digit()) && !unit.is_empty() {
            text = format!("{text}{}{unit}", if matches!(unit, "°" | "%") { "" } else { " " });
        }
        Self { name, label: label.into(), value, text, role }
    }

    /// Shows `words` in place of a value that is infinite.
    pub fn if_infinite(self, words: &str) -> Self {
        if self.value.is_some_and(f64::is_infinite) { Self { text: words.into(), ..self } } else { self }
    }
}

/// A small table under the picture. Keep its number of rows steady while the figure plays.
#[derive(Clone, Debug, Serialize)]
pub struct Table {
    pub title: String,
    pub columns: Vec<(&'static str, Role)>,
    pub rows: Vec<Vec<String>>,
}

impl Table {
    /// Columns past the end of the rows are left out, so the last may be for the reader's rule.
    pub fn new(title: &str, columns: &[(&'static str, Role)], rows: Vec<Vec<String>>) -> Self {
        Self { title: title.into(), columns: columns[..rows[0].len()].to_vec(), rows }
    }
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct Report {
    pub readings: Vec<Reading>,
    pub tables: Vec<Table>,
    /// The lines of code that the figure is running, of at most 41 characters each.
    pub code: String,
    /// Says that the simulation is in trouble. It is shown even while results are hidden.
    pub warning: String,
    /// What the picture shows now, for those who cannot see it.
    pub description: String,
}

impl Report {
    /// Adds the number that the reader's rule comes to, as a reading and to the description.
    pub fn add_yours(&mut self, label: &str, value: f64, decimals: usize, unit: &str) {
        let reading = Reading::new("yours", label, Some(value), decimals, unit, Role::Ink);
        self.description += &format!(" {label}: {}.", reading.text);
        self.readings.push(reading);
    }
}

/// The price of the cap: a warning if frames at `fps` are longer than `cap`, and otherwise nothing.
pub fn cap_warning(fps: f64, cap: Option<f64>) -> String {
    match cap {
        Some(cap) if cap * fps < 1.0 - 1e-9 => format!(
            "Below {} fps the cap cuts every frame short, so the game runs slow: {}% of real time.",
            number::short(1.0 / cap, 1),
            number::short(100.0 * cap * fps, 1)
        ),
        _ => String::new(),
    }
}

/// The numbers behind a picture. Column titles carry the units.
#[derive(Clone, Debug, Default)]
pub struct Data {
    pub columns: Vec<String>,
    pub rows: Vec<Vec<f64>>,
}

impl Data {
    /// Titles past the end of the rows are left out, so the last may be for the reader's rule.
    pub fn new(columns: &[&str], rows: Vec<Vec<f64>>) -> Self {
        let count = rows.first().map_or(columns.len(), Vec::len);
        Self { columns: columns[..count].iter().map(|&column| column.into()).collect(), rows }
    }

    /// The titles and then the rows, with every digit. A number that has blown up is left empty.
    pub fn cells(&self) -> Vec<Vec<String>> {
        let cell = |&value: &f64| if value.is_finite() { number::exact(value + 0.0) } else { String::new() };
        let mut cells: Vec<_> = self.rows.iter().map(|row| row.iter().map(cell).collect()).collect();
        cells.insert(0, self.columns.clone());
        cells
    }
}
