//! Each figure's claims, and what holds for every figure in the registry.

mod accumulator;
mod aim;
mod bodies;
mod clock;
mod convergence;
mod drag;
mod euler;
mod explosion;
mod game_loop;
mod impulse;
mod interpolation;
mod jump;
mod long_frame;
mod mask;
mod noise;
mod orbit;
mod pixels;
mod player;
mod race;
mod registry;
mod replay;
mod scene;
mod ship;
mod smoothing;
mod spring;
mod timer;
mod tunnel;
mod vectors;
mod yours;

use dtlab::widgets::Player;

/// A figure at its start, with attributes written as `"fps=30 drag=0"`.
fn figure(tag: &str, attributes: &str) -> Player {
    let mut player = Player::new(tag).unwrap();
    for (name, value) in attributes.split_whitespace().map(|pair| pair.split_once('=').unwrap()) {
        player.set(name, Some(value)).unwrap();
    }
    player.reset();
    player
}

/// The same at its telling frame, which for most is the end of the run.
fn finished(tag: &str, attributes: &str) -> Player {
    let mut player = figure(tag, attributes);
    player.show_telling_frame();
    player
}

#[track_caller]
fn assert_reads(player: &Player, name: &str, expected: f64, tolerance: f64) {
    let actual = player.reading(name).unwrap_or_else(|| panic!("{name} has no value"));
    assert!((actual - expected).abs() <= tolerance, "{name} is {actual}, not within {tolerance} of {expected}");
}

/// True if the picture holds these words.
fn shows(player: &Player, words: &str) -> bool {
    player.scene(800.0).texts().any(|text| text.content.contains(words))
}
