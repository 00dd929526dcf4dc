//! Reads `vary`: `a: 200 to 400 by 20; fps: 4, 5, 10`.

use super::formula::{Value, is_name};
use crate::exercises::draw::Pool;
use crate::exercises::written::written_in_full;
use crate::{Error, Result, number};

const MOST_NAMES: usize = 26;
const MOST_VALUES: u64 = 1_000_000;

/// A number that differs from student to student.
pub struct Varied {
    pub name: String,
    pool: Pool,
    /// The entries of a list as they were typed, so that 1/60 is shown as that.
    entries: Vec<String>,
}

impl Varied {
    pub fn count(&self) -> u64 {
        self.pool.count()
    }

    pub fn value(&self, index: u64) -> Value<'_> {
        let number = self.pool.get(index);
        let fraction = self.entries.get(index as usize).filter(|entry| entry.contains('/'));
        Value { name: &self.name, number, text: fraction.cloned().unwrap_or_else(|| written_in_full(number)) }
    }
}

pub fn read(text: &str) -> Result<Vec<Varied>> {
    let mut all: Vec<Varied> = Vec::new();
    for clause in text.split([';', '\n']).map(str::trim).filter(|clause| !clause.is_empty()) {
        let varied = read_clause(clause).map_err(|Error(why)| Error(format!("In vary, \"{clause}\": {why}")))?;
        if all.iter().any(|other| other.name == varied.name) {
            return Err(Error(format!("vary gives {} twice.", varied.name)));
        }
        if all.len() == MOST_NAMES {
            return Err(Error(format!("vary takes at most {MOST_NAMES} names.")));
        }
        all.push(varied);
    }
    Ok(all)
}

fn refuse<T>(why: &str) -> Result<T> {
    Err(Error(why.into()))
}

fn read_clause(clause: &str) -> Result<Varied> {
    let Some((name, values)) = clause.split_once([':', '=']) else {
        return refuse("Write a name, a colon and its values, as in a: 200 to 400 by 20; fps: 4, 5, 10.");
    };
    let (name, values) = (name.trim().to_string(), values.trim().trim_end_matches(',').to_ascii_lowercase());
    if !is_name(&name) {
        return refuse("A name starts with a letter from a to z, and has only those, digits and _.");
    }
    if values.contains([':', '=']) {
        return refuse("Put a semicolon before the next name.");
    }
    if values.is_empty() {
        return refuse("Give its values, as in 200 to 400 by 20, or 4, 5, 10.");
    }
    if let Some((first, rest)) = values.split_once("to") {
        return Ok(Varied { name, pool: read_range(first, rest)?, entries: Vec::new() });
    }
    let entries = entries(&values)?;
    let pool = Pool::List(entries.iter().map(|entry| read_number(entry)).collect::<Result<_>>()?);
    Ok(Varied { name, pool, entries })
}

fn read_number(text: &str) -> Result<f64> {
    number::read(text, "").map_err(|Error(why)| Error(format!("\"{}\" cannot be read. {why}", text.trim())))
}

fn read_range(first: &str, rest: &str) -> Result<Pool> {
    let (last, step) = rest.split_once("by").map_or((rest, None), |(last, step)| (last, Some(step)));
    let advice = |Error(why)| Error(format!("{why} A range is written 200 to 400 by 20."));
    let (first, last) = (read_number(first).map_err(advice)?, read_number(last).map_err(advice)?);
    let step = match step {
        Some(step) => read_number(step).map_err(advice)?,
        None if first.fract() == 0.0 && last.fract() == 0.0 => 1.0,
        None => return refuse("Give the step, as in 0.5 to 2 by 0.1."),
    };
    let pool = Pool::steps(first, last, step.copysign(last - first));
    match pool.count() {
        _ if step == 0.0 => refuse("The step cannot be 0."),
        1 if first != last => refuse("The step is longer than the range."),
        count if count > MOST_VALUES => refuse("That is over a million values. Take a longer step."),
        _ => Ok(pool),
    }
}

/// A comma with a space beside it ends an entry. Any other is read only where the list shows what it means.
fn entries(list: &str) -> Result<Vec<String>> {
    let mut entries = vec![String::new()];
    for (at, letter) in list.char_indices() {
        let is_spaced = || list[..at].ends_with(char::is_whitespace) || list[at + 1..].starts_with(char::is_whitespace);
        match entries.last_mut() {
            Some(entry) if letter != ',' || !is_spaced() => entry.push(letter),
            _ => entries.push(String::new()),
        }
    }
    let mut entries: Vec<&str> = entries.iter().map(|entry| entry.trim()).collect();
    let with_commas = entries.iter().filter(|entry| entry.contains(',')).count();
    let is_clear = match entries[..] {
        [_] if list.contains(' ') && list.bytes().all(|byte| b"0123456789. ".contains(&byte)) => {
            return refuse("Put commas between the values, and no spaces within one.");
        }
        _ if with_commas == 0 => true,
        [_] => {
            entries = list.split(',').collect();
            are_whole_values(&entries)
        }
        // These are decimal commas, unless there is just one and a space may have been forgotten.
        _ => with_commas > 1 || entries.iter().any(|entry| entry.starts_with("0,")),
    };
    if !is_clear {
        return refuse(
            "A comma could be part of a number here. Put a space after one that ends a value, or use a decimal point.",
        );
    }
    Ok(entries.into_iter().map(String::from).collect())
}

/// `4,5,10` is three values, but `4,5` may be one, and `0,1,0,2` two.
fn are_whole_values(pieces: &[&str]) -> bool {
    let is_padded = |piece: &&str| piece.len() > 1 && piece.starts_with('0') && !piece.starts_with("0.");
    let is_repeated = (1..pieces.len()).any(|index| pieces[..index].contains(&pieces[index]));
    let has_point = pieces.iter().any(|piece| piece.contains(['.', '/']));
    !pieces.iter().any(is_padded) && (has_point || pieces.len() > 2 && !is_repeated)
}
