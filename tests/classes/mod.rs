/// Classes of 120 whose ids are consecutive, scattered, or made of names.
pub fn all() -> impl Iterator<Item = Vec<String>> {
    let first = ["ann", "bo", "chen", "dana", "emil", "fay", "gus", "hana", "ivo", "josé"];
    let last = ["lee", "li", "ng", "rao", "kim", "cruz", "berg", "diaz", "roth", "shah", "wolf", "öz"];
    (0..30).map(move |class: usize| {
        let id = |seat: usize| match class % 3 {
            0 => format!("s{}", 1_234_000 + 120 * class + seat),
            1 => format!("{:08}", (class * 120 + seat) * 7_654_321 % 99_999_989),
            _ => format!("{}.{}{class}@example.edu", first[seat % 10], last[seat / 10]),
        };
        (0..120).map(id).collect()
    })
}
