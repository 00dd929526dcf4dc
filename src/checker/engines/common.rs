//! Names that mean the same in most code, whatever its engine. They rest on custom and not on a manual.

use super::facts::{Meaning::*, *};
use crate::checker::arithmetic::Op;
use crate::script::Language;

#[rustfmt::skip]
pub const ENGINE: Engine = Engine {
    languages: &[Language::JavaScript, Language::C, Language::CSharp, Language::GdScript,
        Language::Lua, Language::Python, Language::Rust],
    callbacks: &[
        Callback(&["constructor", "__init__", "init", "initialize", "new", "setup", "load", "create", "main"],
            Clock::Setup, Given::Unsaid),
        Callback(&["fixedUpdate", "physicsProcess", "physicsTick"], Clock::Tick, Given::Unsaid),
    ],
    facts: &[
        (&["time.time", "perf_counter", "monotonic", ".now", "os.clock", "std.clock"], Now(SECONDS)),
        (&[".elapsed"], Stopwatch(false)),
        (&["Duration", "TimeSpan"], DtType(".as_secs_f32()")),
        (&["^frameCount"], FrameCount),
        (&["getFrameRate", "getFps"], FrameRate),
        (&[
            ".TotalSeconds", ".asSeconds", ".as_secs_f32", ".as_secs_f64", ".count", ".clone", ".copy", ".cpy",
            ".unwrap", ".is_some", ".into", "duration", "duration_to_f64", "wrap", "wrapf", "wrapi", ".Value",
        ], Scaled(1.0)),
        (&[".TotalMilliseconds", ".asMilliseconds", ".as_millis"], Scaled(1000.0)),
        // What C++ casts a duration to.
        (&["^milliseconds"], Scaled(1000.0)),
        (&["^microseconds"], Scaled(1e6)),
        (&["^nanoseconds"], Scaled(1e9)),
        (&["from_millis", "FromMilliseconds"], Scaled(0.001)),
        (&["from_secs_f32", "from_secs_f64", "FromSeconds"], Scaled(1.0)),
        (&[".asMicroseconds", ".as_micros"], Scaled(1e6)),
        (&[
            "random", "rand", "randint", "randrange", "uniform", "NextDouble", "random.Next", "rand.Next", "rnd.Next",
            "rng.Next",
        ], Random),
        (&["FromAngleAxis", "angleAxis"], Rotation(Amount::At(0))),
        (&["reflect", ".bounce"], Scaled(-1.0)),
        (&["gauss", "normalvariate"], Noise),
        (&["isKeyDown", "isKeyHeld", "isDown"], Input(Signal::Held)),
        (&["getKeyDown", "getKeyUp", "getButtonDown", "getMouseButtonDown"], Input(Signal::Press)),
        (&["imgui.button", "GUI.Button", "GUILayout.Button"], Input(Signal::Queued)),
        (&[".add", ".addSelf", ".addInPlace", ".vectorAddInPlace"], InPlace(Op::Add, "")),
        (&[".sub", ".subtract"], InPlace(Op::Subtract, "")),
        (&[".mult", ".mul", ".multiply", ".multiplyScalar", ".multScalar", ".scale", ".scl"], InPlace(Op::Multiply, "")),
        (&[".div", ".divide", ".divideScalar"], InPlace(Op::Divide, "")),
        (&[".addScaledVector"], Moves("", Amount::Product, Times::One)),
        (&[".setLength", ".setMag", ".scale_to_length"], SetsLength),
        (&[".set"], Sets("")),
        (&[".translate", ".moveBy"], Moves("position", Amount::Leading, Times::One)),
        (&["world.step", "world.update", "space.step", "mixer.update", "stepSimulation"], Advances),
        (&["destroy", "kill", "remove", "erase", "die", "despawn", "exit", "quit"], Leaves),
        // A state hands over to another.
        (&["transitioned.emit"], Leaves),
        (&[".start", ".restart", ".reset", ".stop"], Restarts),
        (&["sleep"], Waits(SECONDS)),
        (&["print", "printf", "println", "log"], Silent),
    ],
    ..Engine::PLAIN
};
