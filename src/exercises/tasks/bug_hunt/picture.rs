//! Draws the game. The code moves everything, and this adds only what is for show.

use std::f64::consts::TAU;

use super::game::*;
use crate::exercises::code::Values;
use crate::number::{quantity, short};
use crate::scene::{Point, Rect, Role, Scene, THREE_RATES, Text, pt};

/// How much of the world is in sight above the ground, and the room that the ground takes.
const SKY: f64 = 132.0;
const GROUND: f64 = 14.0;
const LARGEST_SCALE: f64 = 1.0;
/// How long a catch or a spill is shown for, and the player's trail.
const BURST_SECONDS: f64 = 0.6;
const TRAIL_SECONDS: f64 = 0.35;

/// Coins that were caught, or spilt if `count` is negative.
struct Burst {
    time: f64,
    at: Point,
    count: f64,
}

/// What one computer shows.
pub struct Screen {
    pub values: Values,
    time: f64,
    best: f64,
    bursts: Vec<Burst>,
    trail: Vec<(f64, Point)>,
}

impl Screen {
    pub fn new(values: Values) -> Self {
        Self { values, time: 0.0, best: 0.0, bursts: Vec::new(), trail: Vec::new() }
    }

    pub fn show(&mut self, values: Values, time: f64) {
        let (count, at) = (values[SCORE] - self.values[SCORE], pt(values[X], values[Y] - 15.0));
        self.bursts.retain(|burst| time - burst.time < BURST_SECONDS);
        if count != 0.0 && self.bursts.len() < 4 {
            self.bursts.push(Burst { time, at, count });
        }
        self.trail.retain(|&(then, _)| time - then < TRAIL_SECONDS);
        self.trail.push((time, at));
        (self.values, self.time, self.best) = (values, time, self.best.max(values[SCORE]));
    }
}

/// Where the world falls in one computer's part of the picture.
#[derive(Clone, Copy)]
struct Place {
    origin: Point,
    /// Across the world is fitted to the width. Things keep their shape, at the scale that is used upwards.
    scale: Point,
}

impl Place {
    fn at(self, x: f64, y: f64) -> Point {
        self.origin + pt(x, y) * self.scale
    }

    fn size(self, size: f64) -> f64 {
        size * self.scale.y
    }
}

pub fn draw(scene: &mut Scene, screens: [&Screen; 3], is_stopped: bool) {
    let across = scene.width / WIDTH;
    let scale = pt(across, (1.25 * across).min(LARGEST_SCALE));
    for (index, (screen, (fps, role))) in screens.into_iter().zip(THREE_RATES).enumerate() {
        scene.row(if index == 0 { 0.0 } else { 6.0 });
        let area = scene.row(SKY * scale.y + GROUND);
        let place = Place { origin: pt(0.0, area.bottom - GROUND), scale };
        scene.rect(area, Role::Sky.fill());
        scene.backdrop = Role::Sky;
        scene.clipped(area, |scene| {
            draw_scenery(scene, area, place);
            draw_things(scene, place, screen);
            draw_player(scene, area, place, screen, role);
            screen.bursts.iter().for_each(|burst| draw_burst(scene, place, burst, screen.time));
            scene.label(Text::new(&quantity(fps, 0, "fps"), pt(8.0, area.top + 13.0), role).bold());
            draw_score(scene, area, screen);
            if is_stopped {
                scene.rect(area, Role::Paper.fill().alpha(0.6));
            }
        });
    }
}

fn draw_scenery(scene: &mut Scene, area: Rect, place: Place) {
    for (height, length, phase, alpha) in [(34.0, 310.0, 1.0, 0.14), (19.0, 190.0, 4.0, 0.2)] {
        let top = |x: f64| place.at(x, -height * (1.0 + 0.55 * libm::sin(x / length * TAU + phase)));
        let ridge = (0..=70).map(|part| top(f64::from(part) * WIDTH / 70.0));
        let outline: Vec<_> = ridge.chain([place.at(WIDTH, 0.0), place.at(0.0, 0.0)]).collect();
        scene.polygon(&outline, Role::Grass.fill().alpha(alpha));
    }
    scene.ground(Rect { top: place.origin.y, ..area });
}

fn draw_coin(scene: &mut Scene, at: Point, radius: f64, turn: f64, alpha: f64) {
    let size = pt(libm::cos(turn).abs().max(0.25), 1.0) * radius;
    let disc = |share: f64| {
        let rim = |part: u32| f64::from(part) * TAU / 16.0;
        (0..16).map(|part| at + pt(libm::cos(rim(part)), libm::sin(rim(part))) * size * share).collect::<Vec<_>>()
    };
    scene.polygon(&disc(1.0), Role::Wood.fill().alpha(alpha));
    scene.polygon(&disc(0.78), Role::Flame.fill().alpha(alpha));
}

fn draw_things(scene: &mut Scene, place: Place, screen: &Screen) {
    let values = &screen.values;
    if values[COIN_Y] < -4.0 {
        draw_coin(scene, place.at(values[COIN_X], values[COIN_Y]), place.size(9.0), values[COIN_Y] / 14.0, 1.0);
    }

    let cloud = place.at(values[CLOUD], -110.0);
    let part = |x: f64, y: f64| cloud + pt(x, y) * place.size(1.0);
    for (grown, style) in [(1.0, Role::Stone.fill().alpha(0.6)), (0.0, Role::Cloud.fill())] {
        let base = Rect::around(part(0.0, 3.0), pt(62.0, 18.0) * place.size(1.0)).grown(grown);
        scene.rounded(base, place.size(10.0), style);
        scene.circle(part(-9.0, -5.0), place.size(13.0) + grown, style);
        scene.circle(part(10.0, -2.0), place.size(11.0) + grown, style);
    }
    scene.circles(vec![part(-6.0, 0.0), part(6.0, 0.0)], place.size(1.7), Role::Muted.fill());
    scene.line(&[part(-3.0, 5.0), part(0.0, 6.5), part(3.0, 5.0)], Role::Muted.line(1.0));

    let (radius, turn) = (place.size(12.0), values[BARREL] / 12.0);
    let middle = place.at(values[BARREL], -12.0);
    let along = pt(libm::cos(turn), libm::sin(turn)) * radius;
    let plank = |side: f64| [-0.8, 0.8].map(|end| middle + along * end + along.perp() * side);
    scene.circle(middle, radius, Role::Wood.fill());
    scene.segments(&[plank(-0.3), plank(0.3)], Role::Shade.line(1.0).alpha(0.35));
    scene.circle(middle, radius * 0.9, Role::Shade.line(place.size(2.5)).alpha(0.5));
}

fn draw_player(scene: &mut Scene, area: Rect, place: Place, screen: &Screen, role: Role) {
    let [x, y, vx, vy, ..] = screen.values;
    let (feet, size) = (place.at(x, y), place.size(28.0));
    // A dot for each frame, so that the frame rate can be seen.
    let trail: Vec<_> = screen.trail.iter().map(|(_, at)| place.at(at.x, at.y)).collect();
    scene.trail(&trail, 2.0, role);
    let shadow = Rect::around(place.at(x, 0.0) + pt(0.0, 2.0), pt(size / (1.0 + y.abs() / 120.0), 4.0));
    scene.rounded(shadow, 2.0, Role::Shade.fill().alpha(0.2));
    if feet.y > area.top {
        let gaze = pt(vx / 150.0, vy / 250.0 - 0.3).clamp(Point::NEG_ONE, Point::ONE);
        scene.character(feet, size, gaze, role);
    } else {
        let tip = pt(feet.x, area.top + 3.0);
        scene.arrow(tip + pt(0.0, 16.0), tip, role.line(2.5));
        scene.label(Text::new(&quantity(-y, 0, "px up"), tip + pt(10.0, 28.0), role).small());
    }
}

fn draw_burst(scene: &mut Scene, place: Place, burst: &Burst, time: f64) {
    let (age, from) = ((time - burst.time) / BURST_SECONDS, place.at(burst.at.x, burst.at.y));
    if burst.count > 0.0 {
        let ray = |part: u32| {
            let along = pt(libm::cos(f64::from(part) * TAU / 8.0), libm::sin(f64::from(part) * TAU / 8.0));
            [20.0, 27.0].map(|reach| from + along * place.size(reach + 22.0 * age))
        };
        scene.segments(&(0..8).map(ray).collect::<Vec<_>>(), Role::Flame.line(3.0).alpha(1.0 - age));
        return;
    }
    for coin in 0..(-burst.count).clamp(1.0, 9.0) as u32 {
        let side = f64::from(coin / 2 + 1) * if coin % 2 == 0 { 26.0 } else { -26.0 };
        let at = from + pt(side * age, 190.0 * age * (age - 1.0)) * place.size(1.0);
        draw_coin(scene, at, place.size(7.0), 12.0 * age + side, 1.0 - age * age);
    }
}

fn draw_score(scene: &mut Scene, area: Rect, screen: &Screen) {
    let at = pt(area.right - 14.0, area.top + 13.0);
    let score = Text::new(&short(screen.values[SCORE], 0), at - pt(12.0, 0.0), Role::Ink).bold().right();
    let best =
        Text::new(&format!("best {}", short(screen.best, 0)), score.at - pt(score.width() + 10.0, 0.0), Role::Muted);
    draw_coin(scene, at, 7.0, 0.0, 1.0);
    scene.label(score);
    if screen.best > screen.values[SCORE] {
        scene.label(best.small().right());
    }
}
