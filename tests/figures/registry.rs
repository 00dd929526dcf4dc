//! Registering a figure is enough to put it under these tests.

use dtlab::number::THIN_SPACE;
use dtlab::scene::{Rect, Scene};
use dtlab::widgets::{Kind, Player, REGISTRY, Spec};

use crate::{figure, finished};

/// The defaults, each control at each of its ends, and all of them at one end together.
pub fn extremes(spec: &Spec) -> Vec<String> {
    let mut settings = vec![String::new(); 3];
    for param in spec.params {
        let attribute = |value| format!("{}={} ", param.name(), param.write(value));
        settings[1] += &attribute(param.min);
        settings[2] += &attribute(param.max);
        match param.kind {
            Kind::Number => {
                settings.extend([param.min, param.max].into_iter().chain(param.optional.then_some(0.0)).map(attribute))
            }
            _ => settings.extend((0..=param.max as u32).map(f64::from).map(attribute)),
        }
    }
    settings
}

fn faults(scene: &Scene) -> Vec<String> {
    let picture = Rect::new(0.0, 0.0, scene.width, scene.height).grown(0.01);
    let texts: Vec<_> = scene.texts().collect();
    let mut faults = Vec::new();
    for (index, text) in texts.iter().enumerate() {
        if text.size < 12.0 || !text.bounds().corners().iter().all(|&corner| picture.contains(corner)) {
            faults.push(format!("\"{}\" is too small or cut off", text.content));
        }
        let covered = texts[..index].iter().filter(|other| other.bounds().overlaps(text.bounds()));
        faults.extend(covered.map(|other| format!("\"{}\" overlaps \"{}\"", text.content, other.content)));
    }
    faults
}

fn non_numbers(player: &Player) -> bool {
    let report = serde_json::to_string(&player.report()).unwrap();
    [report, player.svg(400.0)]
        .iter()
        .any(|text| text.split(|mark: char| !mark.is_alphabetic()).any(|word| matches!(word, "NaN" | "inf")))
}

/// Each view's name, and then nothing, for all the panels.
fn views(spec: &Spec) -> impl Iterator<Item = Option<&'static str>> {
    spec.views.iter().map(|view| Some(view.name)).chain([None])
}

#[test]
fn every_figure_draws_its_snapshot() {
    for spec in REGISTRY {
        let mut player = finished(spec.tag, "");
        for view in views(spec) {
            player.set("view", view).unwrap();
            insta::assert_snapshot!(
                [Some(spec.tag), view].into_iter().flatten().collect::<Vec<_>>().join("-"),
                player.svg(640.0)
            );
        }
    }
}

/// The width of a picture, and the room for a view, on phones, phones on their sides, and laptops.
const SCREENS: [(f64, f64); 7] =
    [(288.0, 380.0), (358.0, 420.0), (500.0, 420.0), (608.0, 240.0), (600.0, 420.0), (800.0, 268.0), (800.0, 420.0)];

/// What is amiss in each view on each screen, at the start, under way and at the telling frame of a figure from `make`.
pub fn illegible(what: &str, make: &dyn Fn() -> Player) -> Vec<String> {
    let (mut moments, mut found) = ([make(), make(), make()], Vec::new());
    moments[1].advance(0.6).unwrap();
    moments[1].paused = true;
    moments[2].show_telling_frame();
    assert!(!moments[0].report().code.contains(THIN_SPACE), "{what}groups digits in code");
    for view in views(moments[0].spec) {
        let what = format!("{what}{view:?}");
        moments.iter_mut().for_each(|player| player.set("view", view).unwrap());
        assert!(!moments.iter().any(non_numbers), "{what}");
        for (width, room) in SCREENS {
            moments.iter_mut().for_each(|player| player.room = room);
            let scenes = moments.each_ref().map(|player| player.live_scene(width));
            assert!(scenes.iter().all(|scene| scene.height == scenes[0].height), "{what}");
            assert!(view.is_none() || scenes[0].height <= room, "{what} is too tall for {width} × {room}");
            found.extend(scenes.iter().flat_map(faults).map(|fault| format!("{what} at {width} × {room}: {fault}")));
        }
    }
    found.dedup();
    found
}

#[test]
fn every_figure_is_legible_and_keeps_its_height_at_the_ends_of_its_controls() {
    let mut found = Vec::new();
    for spec in REGISTRY {
        for attributes in extremes(spec) {
            found.extend(illegible(&format!("{} {attributes}", spec.tag), &|| figure(spec.tag, &attributes)));
        }
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn every_view_has_a_short_row_of_its_figures_controls() {
    for spec in REGISTRY {
        for view in spec.views {
            let params = view.controls.iter().map(|name| spec.params.iter().find(|param| param.name() == *name));
            let kinds: Vec<_> = params.map(|param| param.expect(view.name).kind).collect();
            assert!(
                kinds.len() <= 3 && kinds.iter().filter(|&&kind| kind == Kind::Number).count() <= 2,
                "{}",
                spec.tag
            );
        }
    }
}

#[test]
fn every_figure_is_fully_declared() {
    // An attribute is also a property, so it must not hide one that every element has.
    let taken = [
        "view", "controls", "readouts", "paused", "scale", "step", "play", "reset", "ready", "hidden", "title",
        "style", "dir", "slot", "part", "id", "focus", "scroll", "animate",
    ];
    for spec in REGISTRY {
        for param in spec.params {
            assert_eq!(param.read(&param.write(param.default)), Ok(param.default), "{} {}", spec.tag, param.field);
            assert!(param.help.ends_with('.') && !taken.contains(&param.field), "{} {}", spec.tag, param.field);
        }
        assert!(
            spec.params.iter().filter(|param| !param.more).count() <= 3,
            "{} has too many controls in sight",
            spec.tag
        );
        let player = finished(spec.tag, "");
        let (report, data) = (player.report(), player.data());
        assert!(spec.endless.is_some() != player.ended(), "{}", spec.tag);
        assert!(!report.description.is_empty() && !report.readings.is_empty(), "{}", spec.tag);
        assert!(report.code.lines().all(|line| line.chars().count() <= 41), "{} has long lines of code", spec.tag);
        assert!(!data.rows.is_empty() && data.rows.iter().all(|row| row.len() == data.columns.len()), "{}", spec.tag);
    }
}

/// The page gives the verdict of such a figure after a fixed time.
#[test]
fn a_figure_with_no_end_that_follows_a_guess_has_its_outcome_within_five_seconds() {
    for lesson in std::fs::read_dir("www/lessons").unwrap() {
        let text = std::fs::read_to_string(lesson.unwrap().path()).unwrap();
        for guess in text.split("::: guess").skip(1) {
            let tag = guess.split_once("\n<").unwrap().1.split([' ', '>']).next().unwrap();
            let spec = REGISTRY.iter().find(|spec| spec.tag == tag).unwrap();
            assert!(spec.endless.is_none_or(|seconds| seconds / spec.pace <= 5.0), "{tag}");
        }
    }
}
