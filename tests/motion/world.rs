use dtlab::motion::{Body, Forces, Settings, Simulator, Vector, World, xy};
use proptest::prelude::*;

use crate::{assert_near, seeded};

fn moving(velocity: Vector) -> Option<Body> {
    Some(Body { velocity, ..Body::default() })
}

fn vector() -> impl Strategy<Value = Vector> {
    (-1e3..1e3, -1e3..1e3, prop_oneof![Just(0.0), -1e3..1e3]).prop_map(|(x, y, z)| Vector::new(x, y, z))
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_world_gives_the_same_bits_as_a_simulator_for_each_body(
        entities in prop::collection::vec((vector(), vector(), vector(), 0.0..30.0, any::<bool>()), 1..12),
        shared_drag in prop::option::of(0.0..30.0),
        dt in 0.001..0.1,
        count in 0..50_u32,
    ) {
        let (mut world, mut expected) = (World::default(), Vec::new());
        for (position, velocity, acceleration, drag, moves) in entities {
            let drag = shared_drag.unwrap_or(drag);
            world.spawn(position, moves.then_some(Body { velocity, acceleration, drag, mass: 3.0 })).unwrap();
            let forces = Forces::constant(acceleration, drag);
            let mut alone = Simulator::new(Settings { position, velocity, forces, ..Settings::default() }).unwrap();
            expected.push(if moves { alone.step(dt, count + 1).unwrap().position } else { position });
        }
        world.step(dt, count).unwrap();
        world.step(dt, 1).unwrap();
        for (actual, expected) in world.positions().zip(expected) {
            prop_assert_eq!(actual.to_array().map(f64::to_bits), expected.to_array().map(f64::to_bits));
        }
    }
}

#[test]
fn every_body_of_a_large_world_is_stepped() {
    let mut world = World::default();
    for id in 0..2503 {
        assert_eq!(world.spawn(xy(0.0, 0.0), moving(xy(id as f64, 1.0))), Ok(id));
    }
    world.step(0.25, 8).unwrap();
    assert!(world.positions().enumerate().all(|(id, position)| position == xy(2.0 * id as f64, 2.0)));
}

#[test]
fn a_late_body_can_bring_the_third_axis_into_use() {
    let mut world = World::default();
    world.spawn(Vector::new(0.0, 0.0, -5.0), moving(xy(1.0, 0.0))).unwrap();
    world.step(1.0, 1).unwrap();
    world.spawn(Vector::ZERO, moving(Vector::Z)).unwrap();
    world.step(1.0, 2).unwrap();
    assert_eq!(world.positions().collect::<Vec<_>>(), [Vector::new(3.0, 0.0, -5.0), Vector::new(0.0, 0.0, 2.0)]);
}

#[test]
fn each_body_keeps_its_own_drag_as_dt_changes_and_bodies_come() {
    let slowed = |drag| Some(Body { velocity: xy(16.0, 0.0), drag, ..Body::default() });
    let mut world = World::default();
    world.spawn(Vector::ZERO, slowed(0.0)).unwrap();
    world.spawn(Vector::ZERO, slowed(1.0)).unwrap();
    world.step(0.5, 1).unwrap();
    world.step(0.25, 1).unwrap();
    world.spawn(Vector::ZERO, slowed(2.0)).unwrap();
    world.step(0.25, 1).unwrap();
    assert_eq!([0, 1, 2].map(|id| world.velocity(id).unwrap().x), [16.0, 16.0 * 0.5 * 0.75 * 0.75, 16.0 * 0.5]);
}

#[test]
fn many_bodies_are_spawned_all_or_none() {
    let (mut world, body) = (World::default(), Body { acceleration: xy(0.0, 8.0), drag: 1.0, ..Body::default() });
    world.spawn(Vector::ZERO, moving(Vector::X)).unwrap();
    assert!(world.spawn_many(Vector::ZERO, body, &[Vector::X, Vector::NAN]).is_err());
    let speeds = [4.0, 8.0, 12.0, 16.0, 20.0];
    world.spawn_many(xy(10.0, 0.0), body, &speeds.map(|speed| xy(speed, 0.0))).unwrap();
    world.step(0.5, 1).unwrap();
    let positions: Vec<_> = world.positions().collect();
    assert_eq!(positions[0], xy(0.5, 0.0));
    assert_eq!(positions[1..], speeds.map(|speed| xy(10.0 + speed / 4.0, 1.0)));
}

#[test]
fn a_refused_call_changes_nothing() {
    let mut world = World::default();
    world.spawn(Vector::ZERO, moving(xy(1.0, 0.0))).unwrap();
    world.spawn(Vector::ZERO, Some(Body { velocity: xy(1.0, 0.0), drag: 4.0, ..Body::default() })).unwrap();
    assert!(world.spawn(xy(f64::NAN, 0.0), None).is_err());
    assert!(world.spawn(Vector::ZERO, Some(Body { mass: 0.0, ..Body::default() })).is_err());
    assert!(world.step(-1.0, 1).is_err());
    // Each step multiplies the second velocity by −3.
    assert!(world.step(1.0, 1000).unwrap_err().0.contains("blew up"));
    world.step(1.0, 2).unwrap();
    assert_eq!(world.positions().collect::<Vec<_>>(), [xy(2.0, 0.0), xy(-3.0 + 9.0, 0.0)]);
}

#[test]
fn overflow_is_refused_only_when_it_happens() {
    let mut world = World::default();
    world.spawn(Vector::ZERO, moving(xy(1e305, 0.0))).unwrap();
    // The largest f64 is 1.797 × 10³⁰⁸.
    assert_eq!((0..2000).take_while(|_| world.step(1.0, 1).is_ok()).count(), 1797);
    assert_near(world.position(0).unwrap().x, 1.797e308, 1e297);
}

#[test]
fn too_much_work_and_too_many_entities_are_refused() {
    let mut world = World::default();
    for id in 0..World::MAX_ENTITIES {
        world.spawn(Vector::ZERO, moving(Vector::X).filter(|_| id < 101)).unwrap();
    }
    assert_eq!(
        world.spawn(Vector::ZERO, None).unwrap_err().0,
        "A world holds at most 2\u{202f}000\u{202f}000 entities."
    );
    assert!(
        world
            .step(0.01, 10_000_000)
            .unwrap_err()
            .0
            .starts_with("bodies × count must be at most 1\u{202f}000\u{202f}000\u{202f}000")
    );
}
