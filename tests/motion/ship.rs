use std::f64::consts::PI;

use dtlab::motion::ship::*;
use dtlab::motion::{State, xy};
use proptest::prelude::*;

use crate::{assert_near, seeded};

#[test]
fn a_ship_in_a_corner_is_drawn_four_times() {
    let ship = Ship { state: State::new(xy(10.0, 690.0), xy(0.0, 0.0)), heading: 0.0 };
    let copies: Vec<_> = ship.copies(42.0).collect();
    assert_eq!(copies, [xy(10.0, 690.0), xy(10.0, -10.0), xy(1010.0, 690.0), xy(1010.0, -10.0)]);
    assert_eq!(Ship::default().copies(42.0).count(), 1);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn turning_changes_only_the_heading_and_the_edges_wrap_however_far(dt in 0.0..50.0, vx in -9e3..9e3) {
        let mut ship = Ship { state: State::new(xy(500.0, 350.0), xy(vx, 0.0)), heading: 0.0 };
        ship.fly(Helm { turn: 1.0, ..Helm::default() }, 320.0, 0.0, None, dt);
        ship.wrap();
        prop_assert_eq!(ship.state.velocity, xy(vx, 0.0));
        prop_assert!(ship.heading.abs() <= PI && (0.0..=1000.0).contains(&ship.state.position.x));
        assert_near(ship.heading.sin(), (3.2 * dt).sin(), 1e-9);
        let laps: f64 = (500.0 + vx * dt - ship.state.position.x) / 1000.0;
        assert_near(laps, laps.round(), 1e-9);
    }
}

#[test]
fn a_ghost_without_dt_goes_by_its_frames_and_with_dt_by_the_clock() {
    use dtlab::motion::{ghost::Ghost, ship::Engine, ship::Ship, xy};
    let engine = Engine { acceleration: xy(320.0, 0.0), drag: 0.0, brake: false, speed_limit: None };
    for (fps, times_dt) in [(30.0, false), (144.0, false), (30.0, true), (144.0, true)] {
        let (mut ghost, mut gone) = (Ghost::new(fps, Ship::default()), 0.0);
        let step: f64 = if times_dt { 1.0 / fps } else { 1.0 / 60.0 };
        let fly = |ship: Ship, _| Ship { state: engine.step(ship.state, step), ..ship };
        (0..50).for_each(|_| ghost.follow(0.02, &fly, &mut |moved| gone += moved.x));
        // After n steps of h, semi-implicit Euler is at a·h²·n(n + 1)/2.
        assert!((gone - 320.0 * step * step * fps * (fps + 1.0) / 2.0).abs() < 1e-6);
    }
}
