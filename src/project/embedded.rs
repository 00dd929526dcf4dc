//! Code inside other text. The rest is blanked out, so that lines and offsets stay those of the file.

use std::ops::Range;

/// What stands between `<script>` and `</script>`, but for shaders, import maps and other data.
pub(super) fn scripts_of(page: &str) -> Vec<Range<usize>> {
    let page = page.to_ascii_lowercase();
    let find = |text: &str, from: usize| page[from..].find(text).map(|at| from + at);
    let (mut scripts, mut at) = (Vec::new(), 0);
    while let Some(open) = find("<", at) {
        at = open + 1;
        if page[open..].starts_with("<!--") {
            at = find("-->", open).unwrap_or(page.len());
        } else if page[open..].starts_with("<script") {
            let start = find(">", open).map_or(page.len(), |at| at + 1);
            at = find("</script", start).unwrap_or(page.len());
            let is_code = page[open..start].split_once("type=").is_none_or(|(_, kind)| {
                let kind = kind.trim_start_matches(['"', '\'']).trim_start_matches("text/");
                ["javascript", "application/javascript", "module", "babel"].iter().any(|it| kind.starts_with(it))
            });
            scripts.extend(is_code.then_some(start..at));
        }
    }
    scripts
}

/// The `__lua__` section of a PICO-8 cartridge.
pub(super) fn lua_of(cartridge: &str) -> Option<Range<usize>> {
    const OPENING: &str = "__lua__";
    let start = cartridge.find(OPENING)? + OPENING.len();
    let others = ["\n__gfx__", "\n__gff__", "\n__label__", "\n__map__", "\n__sfx__", "\n__music__"];
    let length = others.iter().filter_map(|section| cartridge[start..].find(section)).min();
    Some(start..length.map_or(cartridge.len(), |length| start + length))
}

/// `text` with a space for each byte outside `parts`, but for line ends.
pub(super) fn only(text: &str, parts: &[Range<usize>]) -> String {
    let mut kept = String::with_capacity(text.len());
    for part in parts.iter().chain([&(text.len()..text.len())]) {
        let outside = &text[kept.len()..part.start];
        kept.extend(outside.bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }));
        kept += &text[part.clone()];
    }
    kept
}
