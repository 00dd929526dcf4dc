//! Lists what the checker makes of each write in a file, or in the files of a game: `cargo run --example steps -- FILE…`.

use dtlab::checker::{Options, dump_steps};
use dtlab::script::{clean, infer_language, parse};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let paths: Vec<String> = std::env::args().skip(1).collect();
    let read = |path| std::fs::read(path).map(|bytes| clean(&String::from_utf8_lossy(&bytes)));
    let sources = paths.iter().map(read).collect::<Result<Vec<_>, _>>()?;
    let language = infer_language(sources.first().ok_or("Give a file.")?);
    let scripts = sources.iter().zip(0..).map(|(source, file)| parse(source, language, file));
    for (path, steps) in paths.iter().zip(dump_steps(&scripts.collect::<Result<Vec<_>, _>>()?, &Options::default())) {
        steps.lines().for_each(|step| println!("{path}:{step}"));
    }
    Ok(())
}
