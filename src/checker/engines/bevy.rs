//! Bevy.
//!
//! Checked against `crates/bevy_time/src/fixed.rs`: the tick is 64 Hz, and a frame may have none or several.

use super::facts::{Meaning::*, *};
use crate::script::Language;

#[rustfmt::skip]
pub const ENGINE: Engine = Engine {
    languages: &[Language::Rust],
    signs: &["bevy", "Query<", "Res<", "ResMut<", "add_systems", "EventReader<"],
    registrations: &[
        Callback(&["Startup", "PostStartup", "add_startup_system"], Clock::Setup, Given::Unsaid),
        Callback(&["Update", "PreUpdate", "PostUpdate", "Last", "add_system", "add_systems", "with_system"],
            Clock::Frame, Given::Unsaid),
        Callback(&["FixedUpdate", "FixedPreUpdate", "FixedPostUpdate"], Clock::Tick, Given::Unsaid),
        Callback(&["OnEnter", "OnExit", "add_observer", "observe", "on_timer", "on_event", "input_just_pressed",
            "resource_changed", "resource_added", "run_once", "action_just_pressed", "FixedTimestep"], Clock::Event, Given::Unsaid),
    ],
    facts: &[
        (&["delta_secs", "delta_seconds", "delta_secs_f64", "delta_seconds_f64", "time.delta"], Dt(SECONDS)),
        (&["Res<Time>"], DtType(".delta_secs()")),
        (&["elapsed_secs", "elapsed_seconds", "seconds_since_startup", "time.elapsed"], Now(SECONDS)),
        (&[".pressed", ".any_pressed"], Input(Signal::Held)),
        (&[".just_finished", ".finished", ".is_finished", ".read"], Input(Signal::Queued)),
        (&["^EventReader", "^MessageReader", "^RemovedComponents"], Input(Signal::Queued)),
        (&[".delta"], Input(Signal::Mouse)),
        (&[".gen_range", ".random_range", ".gen"], Random),
        (&[
            ".rotate_x", ".rotate_y", ".rotate_z", ".rotate_local_x", ".rotate_local_y", ".rotate_local_z", ".rotate",
            ".rotate_local", ".rotate_axis", ".rotate_around",
        ], Moves("rotation", Amount::Angle, Times::One)),
        (&["from_rotation_x", "from_rotation_y", "from_rotation_z", "from_axis_angle"], Rotation(Amount::Angle)),
        (&[".extend", ".truncate", ".xy"], Scaled(1.0)),
        (&[".gen_bool", ".random_bool"], Chance),
        (&[".linvel", ".angvel"], Rate),
        (&[".look_at", ".look_to"], Aims("rotation")),
        (&[".smooth_nudge"], Eases(2)),
        (&[".tick"], Advances),
        (&[".spawn"], Spawns),
        (&[".despawn", ".despawn_recursive", ".try_despawn"], Leaves),
        (&["entity.insert"], Marks),
    ],
    tick: Tick { seconds: 1.0 / 64.0, loses_presses: true },
    ..Engine::PLAIN
};
