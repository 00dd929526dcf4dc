//! What the names that authors choose suggest, where no engine says. Every guess from a name is here.

use super::engines::Signal;
use crate::script::names::{ends_with_word, has_part, has_word, is_any, starts_with_word};

/// A name that is dt if nothing gives it a value.
pub fn is_dt(name: &str) -> bool {
    let is_constant = !name.contains(char::is_lowercase);
    is_surely_dt(name) && !is_constant
        || is_any(
            name.strip_prefix("m_").unwrap_or(name),
            &[
                "delta",
                "getDelta",
                "elapsed",
                "getElapsed",
                "frameTime",
                "getTickTime",
                "timeStep",
                "elapsedTime",
                "elapsedSeconds",
                "elapsedMs",
                "timePassed",
                "timeElapsed",
                "secondsPassed",
                "fElapsedTime",
            ],
        )
}

/// A name that is dt even if an unseen call gives it its value.
pub fn is_surely_dt(name: &str) -> bool {
    let is_fixed = has_word(name, &["fixed", "max", "min", "target"]);
    !is_fixed
        && (has_word(name, &["dt", "dts"])
            || has_part(name, &["deltatime", "timedelta", "deltasec", "deltams", "framedelta", "elapsedframetime"])
            || starts_with_word(name, &["delta"])
                && ends_with_word(name, &["time", "factor", "coefficient", "multiplier"])
            || is_any(name, &["dtime", "deltaT"]))
}

/// A parameter that is about time, if it is the only number that a frame is given.
pub fn is_time(name: &str) -> bool {
    is_dt(name)
        || has_word(name, &["t", "d", "time", "step", "seconds", "secs", "ms", "elapsed", "delta", "tick", "span"])
}

/// The same for a variable. A name in capitals is a constant.
pub fn is_passing_time(name: &str) -> bool {
    is_time(name) && name.contains(char::is_lowercase)
}

pub fn is_timestamp(name: &str) -> bool {
    is_any(name, &["now", "timestamp", "currentTime"])
}

/// A function that runs in every frame, though nothing in sight calls it.
pub fn runs_each_frame(name: &str) -> bool {
    let is_loop = is_any(
        name,
        &[
            "tick", "onTick", "step", "frame", "onFrame", "loop", "gameLoop", "mainLoop", "animate", "draw", "render",
            "display", "process", "act", "think",
        ],
    );
    is_loop
        || ends_with_word(name, &["update"]) && !has_word(name, &["on", "force", "need", "needs"])
        || is_any(name, &["onUpdate"])
        || starts_with_word(name, &["on"]) && ends_with_word(name, &["processing"]) && has_word(name, &["state"])
}

/// A function that is called when something happens, or to ask or set something.
pub fn is_handler(name: &str) -> bool {
    starts_with_word(name, &["on", "set", "get", "reset", "restart", "init", "start", "stop", "add", "can", "is"])
        && !has_word(name, &["input", "inputs", "keys"])
}

/// A function that may well do so.
#[rustfmt::skip]
pub fn may_run_each_frame(name: &str) -> bool {
    !is_handler(name) && has_word(name, &[
        "update", "move", "movement", "draw", "render", "show", "animate", "physics", "gravity", "friction", "follow",
        "chase", "fall", "scroll", "tick", "accelerate",
    ])
}

/// What the name of a function says that it is for.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Purpose {
    #[default]
    Unsaid,
    /// It deals with something that has just happened, and so does whatever it calls.
    Event,
    /// It brings a value back within its range.
    Bound,
    /// It measures the frame rate.
    Meter,
}

#[rustfmt::skip]
pub fn purpose(name: &str) -> Purpose {
    let is_event = starts_with_word(name, &[
        "on", "init", "initialize", "start", "begin", "enter", "exit", "activate", "take", "give", "load", "create", "generate",
    ]) || has_word(name, &[
        "reset", "restart", "respawn", "spawn", "hit", "hurt", "damage", "die", "died", "kill", "pickup", "collect",
        "upgrade", "shoot", "toggle", "crouch", "eat", "gain", "bounce", "explode",
    ]);
    if has_word(name, &["fps"]) {
        Purpose::Meter
    } else if has_word(name, &["wrap", "normalize", "normalise", "clamp", "overflow"]) {
        Purpose::Bound
    } else if is_event && !may_run_each_frame(name) && !has_word(name, &["update", "frame", "stay", "input"]) {
        Purpose::Event
    } else {
        Purpose::Unsaid
    }
}

/// The input that a call or a flag of this name stands for.
pub fn signal(name: &str) -> Option<Signal> {
    let is_edge = has_word(name, &["just", "was"]) || has_part(name, &["thisframe"]);
    if is_edge && has_part(name, &["press", "releas", "down", "click", "perform"])
        || has_word(name, &["clicked", "released"])
    {
        Some(Signal::Press)
    } else if has_part(name, &["collid", "collision", "overlap", "intersect", "penetrat"])
        || has_word(name, &["hit", "hits", "touches", "contact"])
    {
        Some(Signal::Contact)
    } else {
        None
    }
}

/// A table or a flag of keys that are down.
pub fn is_key(name: &str) -> bool {
    has_word(name, &["key", "keys", "keyboard", "pressed", "held", "input", "cursors"])
}

/// The state of something in the frame before.
pub fn is_previous(name: &str) -> bool {
    has_word(name, &["prev", "previous", "last", "old", "was", "before"])
}

#[rustfmt::skip]
pub fn is_motion(name: &str) -> bool {
    has_word(name, &[
        "x", "y", "z", "dx", "dy", "vx", "vy", "v", "pos", "position", "location", "vel", "velocity", "speed", "angle",
        "rot", "rotation", "heading", "yaw", "pitch", "scale", "zoom", "alpha", "opacity", "offset", "scroll", "radius",
        "centerx", "centery", "size", "width", "height", "volume", "force",
    ]) || is_any(name, &["left", "right", "top", "bottom", "CFrame"]) || is_axis_speed(name)
}

/// Where something is, and not how fast it goes.
pub fn is_position(name: &str) -> bool {
    is_any(name, &["position", "pos", "offset", "translation", "rotation"])
}

/// A property that every engine keeps as a fraction.
pub fn is_fractional(name: &str) -> bool {
    is_position(name) || is_speed(name) || is_any(name, &["x", "y", "z", "angle", "progress"])
}

pub fn is_speed(name: &str) -> bool {
    has_word(name, &["speed", "velocity", "vel", "gravity", "acceleration", "direction", "forward"])
        || name.ends_with("speed")
        || is_axis_speed(name)
}

/// Which way something goes, as a vector of length one.
pub fn is_direction(name: &str) -> bool {
    ends_with_word(name, &["direction", "dir", "normal", "normalized"]) || has_part(name, &["directionto", "dirto"])
}

/// A speed along one axis, in one word: `vx`, `xvel` or `speedy`.
fn is_axis_speed(name: &str) -> bool {
    let stem = name.trim_matches(['x', 'y', 'z', 'X', 'Y', 'Z', '_']);
    stem.len() < name.len() && is_any(stem, &["v", "vel", "velocit", "velocity", "speed", "spd"])
}

/// An amount for each second, or for each frame.
pub fn is_rate(name: &str) -> bool {
    is_speed(name)
        || has_word(
            name,
            &[
                "rate", "per", "step", "accel", "acc", "friction", "drag", "regen", "decay", "fade", "dx", "dy", "fps",
                "dps", "thrust",
            ],
        )
}

pub fn is_timer(name: &str) -> bool {
    has_part(
        name,
        &["time", "tick", "frame", "counter", "countdown", "cooldown", "delay", "clock", "wait", "duration", "anim"],
    ) && !has_word(name, &["times"])
        && !counts_events(name)
        || has_word(name, &["age", "fuse", "tic", "progress"])
}

fn counts_events(name: &str) -> bool {
    has_word(name, &["counter"]) && has_word(name, &["kill", "score", "coin", "death", "loop", "wave", "level"])
}

/// Something that is won or lost in single events.
#[rustfmt::skip]
pub fn is_tally(name: &str) -> bool {
    has_word(name, &[
        "score", "points", "lives", "life", "level", "wave", "round", "stage", "index", "idx", "id", "coins", "gold",
        "money", "kills", "jumps", "ammo", "health", "hp", "state", "phase", "num", "number", "count", "selected", "selection", "xp", "collected", "remaining", "page",
        "mode", "option", "choice", "bounces",
    ]) || counts_events(name)
}

/// The size of a thing, as by which a position wraps round.
pub fn is_extent(name: &str) -> bool {
    has_part(name, &["width", "height", "size", "length", "bound", "spacing", "distance", "period", "interval"])
        || is_any(name, &["w", "h", "len"])
}

/// How many things a list holds.
pub fn is_length(name: &str) -> bool {
    is_any(name, &["length", "len", "count", "size"])
}

pub fn is_colour(name: &str) -> bool {
    has_word(name, &["color", "colour", "modulate", "tint"])
}

/// Something that is drawn on. To move or turn it moves only the pen.
pub fn is_surface(name: &str) -> bool {
    ends_with_word(name, &["context", "ctx"]) || matches!(name, "p5" | "gl")
}

/// A call whose result is a new object, with no past.
pub fn makes_object(name: &str) -> bool {
    starts_with_word(name, &["new", "create", "make", "spawn", "duplicate", "load", "build"])
        || has_word(name, &["bounds"])
        || matches!(name, "get_rect" | "get_frect" | "inflate")
}

/// How far one thing is inside another.
pub fn is_overlap(name: &str) -> bool {
    has_word(name, &["overlap", "penetration", "mtv"])
}

/// A flag that has `value` while the game is being played, and so keeps it for a long time.
pub fn means_play(name: &str, value: bool) -> bool {
    let names: &[&str] = match value {
        true => &["alive", "playing", "running", "started", "gameStarted", "gameActive"],
        false => &["gameOver", "dead", "paused", "gamePaused"],
    };
    ["", "is", "_is", "b", "m_"].iter().any(|prefix| name.strip_prefix(prefix).is_some_and(|rest| is_any(rest, names)))
}

/// Time that has yet to be paid out in fixed steps.
pub fn is_owed_time(name: &str) -> bool {
    is_time(name) || is_timer(name) || has_part(name, &["acc", "lag", "remain", "left", "buffer", "process", "debt"])
}

/// A call that says whether a fixed step is owed.
pub fn asks_for_tick(name: &str) -> bool {
    starts_with_word(name, &["has", "should", "needs", "consume"])
        && has_word(name, &["time", "tick", "step", "update"])
}

/// A mark that is moved on each time that it is passed.
pub fn is_threshold(name: &str) -> bool {
    let is_goal =
        has_word(name, &["target", "goal"]) && is_tally(name) || is_any(name, &["maxXp", "xpMax", "maxExp", "expMax"]);
    (is_goal || has_word(name, &["next", "threshold", "milestone", "required", "needed"])) && !is_motion(name)
}

/// Whether setting a flag of this name to `value` takes its object out of the game.
pub fn marks_for_removal(name: &str, value: bool) -> bool {
    if value {
        has_word(name, &["dead", "destroyed", "deletion", "delete", "remove", "removed"])
    } else {
        is_any(name, &["alive", "isAlive"])
    }
}

/// A test for standing on something.
pub fn is_ground(name: &str) -> bool {
    has_word(name, &["ground", "grounded", "floor", "landed"])
}

/// An amount that is given all at once.
pub fn is_impulse(name: &str) -> bool {
    has_word(name, &["jump", "impulse"])
}

/// How fast or how hard something is moved. The speed of the whole game only scales its time.
pub fn is_drive(name: &str) -> bool {
    has_word(name, &["speed", "velocity", "force", "power", "thrust", "jump", "impulse", "strength"])
        && !has_word(name, &["game", "time"])
}

pub fn is_gravity(name: &str) -> bool {
    has_word(name, &["gravity"])
}

/// What a queue of events hands out.
pub fn is_event(name: &str) -> bool {
    ends_with_word(name, &["event", "evt", "ev"]) || is_any(name, &["EventType"])
}

/// A list of the things that are to be taken out of the game, which is empty in most frames.
pub fn is_doomed(name: &str) -> bool {
    has_word(name, &["remove", "removal", "delete", "destroy"])
}

/// A list that holds no things of the game's world: its screens, or work to be done.
pub fn is_bookkeeping(name: &str) -> bool {
    is_key(name)
        || has_word(
            name,
            &[
                "state", "states", "scenes", "screens", "stack", "queue", "commands", "actions", "events", "map",
                "cache",
            ],
        )
}

pub fn is_chance(name: &str) -> bool {
    has_word(name, &["chance", "probability", "prob"])
}

/// Things that are made in a steady stream.
pub fn is_particles(name: &str) -> bool {
    has_word(name, &["particles", "particle", "trail", "trails", "rain", "raindrops", "smoke", "sparks", "dust"])
        && !is_doomed(name)
}

/// A list of where something has been.
pub fn is_trail(name: &str) -> bool {
    has_word(name, &["trail", "trails", "trace", "positions"])
}

/// A tally that may also drain for as long as something lasts.
pub fn drains(name: &str) -> bool {
    has_word(name, &["health", "hp", "life"])
}

/// A call that keeps a value within bounds, or changes only its form.
pub fn is_bound(name: &str) -> bool {
    has_part(name, &["clamp", "clip", "wrap", "limit", "bound", "normal", "snap", "slide", "project", "constrain"])
        || is_any(name, &["min", "max"])
}

/// A call that may move the thing that it is called on.
pub fn is_manoeuvre(name: &str) -> bool {
    has_word(name, &["move", "rotate", "turn", "swing", "spin", "orbit", "accelerate"]) && !has_word(name, &["to"])
}

/// A method that lists, tables and other types of a library have.
#[rustfmt::skip]
pub fn is_library_method(name: &str) -> bool {
    is_any(name, &[
        "add", "remove", "get", "set", "next", "push", "pop", "insert", "append", "clear", "contains", "find", "copy",
        "clone", "enqueue", "dequeue", "resize", "size", "length", "toString", "equals", "sort", "play", "stop",
    ])
}

/// A type that says nothing of the class of what it holds.
pub fn may_hold_anything(type_name: &str) -> bool {
    matches!(type_name, "" | "var" | "auto" | "any" | "Option" | "Box" | "Res" | "ResMut" | "Mut")
        || type_name.ends_with("ptr")
        || type_name.starts_with("Node")
}

/// A variable or a type that holds text.
pub fn is_text(name: &str) -> bool {
    ends_with_word(name, &["text", "string", "str", "html"])
}

/// A class that measures the frame rate. An `FpsCamera` is for a first-person shooter.
pub fn is_meter(name: &str) -> bool {
    has_word(name, &["fps", "framerate", "performance"])
        && has_word(name, &["counter", "meter", "display", "monitor", "stats"])
        || has_word(name, &["perf", "profiler", "benchmark"])
}

/// A variable that measures the frame rate, or the length of a frame.
pub fn is_frame_rate(name: &str) -> bool {
    has_part(name, &["fps", "framerate", "thissecond", "samplebuffer"]) || is_any(name, &["deltaTime"])
}

/// The function by which an object is stepped.
pub fn is_update(name: &str) -> bool {
    is_any(name, &["update", "onUpdate", "tick"])
}

/// A function that moves the whole game on, or one of its objects.
pub fn steps_game(name: &str) -> bool {
    has_word(name, &["update", "tick"])
}

pub fn is_fixed_update(name: &str) -> bool {
    has_word(name, &["fixed"]) && steps_game(name) || has_part(name, &["physicsprocess"])
}

/// A count of frames.
pub fn is_frame_count(name: &str) -> bool {
    has_word(name, &["frame", "frames", "update", "tick"]) && has_word(name, &["count", "counter"])
        || is_any(name, &["frames", "ticks"])
}

pub fn draws(name: &str) -> bool {
    is_any(name, &["draw", "render"])
}

pub fn updates(name: &str) -> bool {
    starts_with_word(name, &["update"])
}

/// Part of an amount by which the mouse turns a view.
pub fn is_mouse_look(name: &str) -> bool {
    has_word(name, &["sensitivity", "sens", "rel"])
        || is_any(name, &["look", "lookInput"])
        || is_mouse_motion(name)
        || is_any(name, &["mouseX", "mouseY"])
}

/// Which way something faces.
pub fn is_turn(name: &str) -> bool {
    has_word(name, &["yaw", "pitch", "rotation", "rot", "angle", "offset"])
}

/// How far the mouse has moved since the last frame.
pub fn is_mouse_motion(name: &str) -> bool {
    has_word(name, &["mouse"])
        && has_word(name, &["delta", "rel", "relative", "motion", "movement", "dx", "dy"])
        && !is_speed(name)
}
