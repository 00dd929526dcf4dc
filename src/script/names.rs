//! Comparing names whatever their style: `move_toward`, `MoveToward` and `moveToward` are one name.

fn letters(name: &str) -> impl Iterator<Item = u8> {
    name.bytes().filter(|&byte| byte != b'_').map(|byte| byte.to_ascii_lowercase())
}

/// Whether two names differ only in letter case and underscores.
pub fn same(one: &str, other: &str) -> bool {
    // Nearly all pairs differ in their first letter.
    let differs =
        one.bytes().zip(other.bytes()).next().is_some_and(|(a, b)| a | 32 != b | 32 && a != b'_' && b != b'_');
    !differs && letters(one).eq(letters(other))
}

pub fn is_any(name: &str, names: &[&str]) -> bool {
    names.iter().any(|other| same(name, other))
}

/// In lower case and without underscores.
pub fn plain(name: &str) -> String {
    name.chars().filter(|&letter| letter != '_').map(|letter| letter.to_ascii_lowercase()).collect()
}

/// Whether any of `parts`, which are in lower case, is somewhere in `name`.
pub fn has_part(name: &str, parts: &[&str]) -> bool {
    let name = plain(name);
    parts.iter().any(|part| name.contains(part))
}

/// A hash that is equal for names that are the [`same`]: FNV-1a.
pub fn key(name: &str) -> u64 {
    letters(name).fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

/// The words of a name: `m`, `Top` and `Speed` for `m_TopSpeed2`.
pub fn words(name: &str) -> impl Iterator<Item = &str> {
    let mut rest = name;
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(|letter: char| !letter.is_ascii_alphabetic());
        let capitals = rest.bytes().take_while(u8::is_ascii_uppercase).count();
        let small = rest.bytes().skip(capitals).take_while(u8::is_ascii_lowercase).count();
        let (word, tail) = rest.split_at(if capitals > 1 && small > 0 { capitals - 1 } else { capitals + small });
        rest = tail;
        (!word.is_empty()).then_some(word)
    })
}

pub fn has_word(name: &str, wanted: &[&str]) -> bool {
    words(name).any(|word| wanted.iter().any(|other| word.eq_ignore_ascii_case(other)))
}

pub fn starts_with_word(name: &str, wanted: &[&str]) -> bool {
    words(name).next().is_some_and(|word| is_any(word, wanted))
}

pub fn ends_with_word(name: &str, wanted: &[&str]) -> bool {
    words(name).last().is_some_and(|word| is_any(word, wanted))
}

pub fn is_capitalised(name: &str) -> bool {
    name.starts_with(|first: char| first.is_ascii_uppercase())
}

pub fn is_integer_type(name: &str) -> bool {
    #[rustfmt::skip]
    const TYPES: &[&str] = &[
        "int", "long", "short", "uint", "unsigned", "size_t", "int32", "int32_t", "uint32_t", "Uint32", "i16", "i32",
        "i64", "u8", "u16", "u32", "u64", "usize", "Vector2i", "Vector2Int", "Vector3i", "Vector3Int",
    ];
    TYPES.contains(&name)
}

pub fn is_float_type(name: &str) -> bool {
    matches!(name, "float" | "double" | "f32" | "f64" | "number" | "real_t")
}
