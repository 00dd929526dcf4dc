//! Godot 3 and 4, in GDScript and C#.
//!
//! Checked against `doc/classes/CharacterBody2D.xml`: `move_and_slide` multiplies `velocity` by the dt of whichever
//! clock calls it. `npm run test:repairs` runs Godot 3.

use super::facts::{Meaning::*, *};
use crate::script::Language;

#[rustfmt::skip]
pub const ENGINE: Engine = Engine {
    languages: &[Language::GdScript, Language::CSharp],
    signs: &["using Godot", "_Process(", "_PhysicsProcess("],
    is_usual: true,
    callbacks: &[
        Callback(&["_init", "_enter_tree", "_ready"], Clock::Setup, Given::Unsaid),
        Callback(&["_process"], Clock::Frame, Given::Dt(0, SECONDS)),
        Callback(&["_physics_process", "_fixed_process", "physics_update", "update_physics", "physics_process", "process_physics"],
            Clock::Tick, Given::Dt(0, SECONDS)),
        Callback(&["_integrate_forces"], Clock::Tick, Given::Unsaid),
        Callback(&["_input", "_unhandled_input", "_unhandled_key_input", "_gui_input"], Clock::Input, Given::Unsaid),
        Callback(&["_draw"], Clock::Event, Given::Unsaid),
    ],
    registrations: &[
        Callback(&["process_frame.connect", "idle_frame"], Clock::Frame, Given::Unsaid),
        Callback(&["physics_frame.connect", "physics_frame"], Clock::Tick, Given::Unsaid),
    ],
    facts: &[
        (&["get_process_delta_time"], Dt(SECONDS)),
        (&["get_physics_process_delta_time"], TickLength),
        (&["get_ticks_msec", "get_system_time_msecs"], Now(MILLISECONDS)),
        (&["get_frames_drawn", "get_process_frames", "get_idle_frames"], FrameCount),
        (&["get_frames_per_second"], FrameRate),
        (&[
            "is_action_pressed", "is_key_pressed", "is_physical_key_pressed", "is_mouse_button_pressed", "get_axis",
            "get_vector", "get_action_strength", "get_joy_axis",
        ], Input(Signal::Held)),
        (&[".relative", ".screen_relative"], Input(Signal::Mouse)),
        (&["get_slide_collision", "get_slide_count", "get_slide_collision_count"], Input(Signal::Contact)),
        (&["randf", "randi", "randf_range", "randi_range", "rand_range"], Random),
        (&["randfn"], Noise),
        (&["global_position", "translation", "rect_position"], Synonym("position")),
        (&["rotation_degrees", "global_rotation", "global_rotation_degrees"], Synonym("rotation")),
        (&["global_transform"], Synonym("transform")),
        (&[
            "translate", "global_translate", "translate_object_local", "move_and_collide", "move_local_x",
            "move_local_y",
        ], Moves("position", Amount::At(0), Times::One)),
        (&[
            "rotate", "rotate_x", "rotate_y", "rotate_z", "rotate_object_local", "global_rotate",
        ], Moves("rotation", Amount::Angle, Times::One)),
        (&[".rotated"], Rotation(Amount::Angle)),
        (&["apply_force", "apply_central_force"], Moves("linear_velocity", Amount::At(0), Times::Tick)),
        (&["apply_central_impulse", "add_central_force"], Moves("linear_velocity", Amount::At(0), Times::One)),
        (&["apply_torque"], Moves("angular_velocity", Amount::At(0), Times::Tick)),
        (&["apply_impulse"], Moves("linear_velocity", Amount::Leading, Times::One)),
        (&["apply_torque_impulse"], Moves("angular_velocity", Amount::At(0), Times::One)),
        (&["move_and_slide", "move_and_slide_with_snap"], Slides),
        (&["look_at"], Aims("rotation")),
        (&["linear_velocity", "angular_velocity"], Rate),
        (&[".advance"], Advances),
        (&[".instantiate", ".instance"], Spawns),
        (&[
            "queue_free", "free", "change_scene", "change_scene_to_file", "change_scene_to_packed",
            "reload_current_scene", "set_process",
        ], Leaves),
        (&["create_timer"], Waits(SECONDS)),
        (&["process_frame", "idle_frame"], Resumes(Clock::Frame)),
        (&["physics_frame"], Resumes(Clock::Tick)),
    ],
    dt: &[("get_process_delta_time()", SECONDS), ("(float)GetProcessDeltaTime()", SECONDS)],
    math: "Mathf",
    ..Engine::PLAIN
};
