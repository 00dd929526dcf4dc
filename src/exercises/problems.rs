//! Exercises whose answers are numbers.

use super::answer::{Part, Problem, Tolerance};
use super::draw::{Draw, Pool};
use crate::motion::{Accumulator, Explosion, Forces, Integrator, State, Vector, exact, xy};
use crate::number::short;

type Pose = fn(&mut Draw) -> Problem;

/// Each name and title, and how to pose it.
pub const PROBLEMS: [(&str, &str, Pose); 7] = [
    ("euler-steps", "Three steps by hand", euler_steps),
    ("top-speed", "Top speed", top_speed),
    ("coasting", "Coasting", coasting),
    ("orbit-strength", "A circular orbit", orbit_strength),
    ("accumulator-steps", "Steps and leftover", accumulator_steps),
    ("impulse-speed", "Speed from an impulse", impulse_speed),
    ("falloff", "Falloff", falloff),
];

/// A student gets only numbers that show which mistake was made.
pub fn deal(pose: Pose, draw: &mut Draw) -> Problem {
    if !draw.is_for_student() {
        return pose(draw);
    }
    draw.until(pose, |problem| problem.parts.iter().all(Part::tells_mistakes_apart))
}

/// `template` with each `#` replaced by the next of `values`.
fn say(template: &str, values: &[f64]) -> String {
    let mut text = String::new();
    for (index, piece) in template.split('#').enumerate() {
        text += piece;
        text += &values.get(index).map_or(String::new(), |&value| short(value, 4));
    }
    text
}

fn euler_steps(draw: &mut Draw) -> Problem {
    let a =
        draw.pick("acceleration", &[200.0, 100.0, 300.0, 400.0, 500.0, 600.0, 800.0], Pool::steps(30.0, 1500.0, 10.0));
    let dt = draw.pick("dt", &[0.2, 0.1, 0.25, 0.4, 0.5], Pool::steps(0.1, 0.9, 0.1));
    let forces = Forces::constant(xy(a, 0.0), 0.0);
    let [explicit, semi] = [Integrator::Explicit, Integrator::SemiImplicit]
        .map(|method| method.run(State::default(), &forces, dt, 3).position.x);
    let truth = exact::accelerated(State::default(), forces.acceleration, 3.0 * dt);
    let (exact, v) = (truth.position.x, a * dt);
    let mistakes = [
        (explicit, "That is the explicit result: it moves with the old velocity."),
        (semi, "That is the semi-implicit result: it moves with the new velocity."),
        (exact, "That is the exact answer, which Euler’s method misses."),
        (6.0 * v, "Each velocity must be multiplied by dt before it is added."),
        (2.0 * exact, "The formula has a half in it: ½ · a · t²."),
    ];
    let position = |label, answer: f64| {
        let others: Vec<_> = mistakes.into_iter().filter(|mistake| mistake.0 != answer).collect();
        Part::new(label, "px", answer, &others)
    };
    Problem {
        question: say("A body starts at rest and accelerates at # px/s². Take three steps of # s.", &[a, dt]),
        parts: vec![
            Part::new(
                "Velocity",
                "px/s",
                truth.velocity.x,
                &[(v, "That is after one step. Take three."), (3.0 * a, "Each step adds a × dt, not a.")],
            ),
            position("Semi-implicit position", semi),
            position("Explicit position", explicit),
            position("Exact position", exact),
        ],
        working: vec![
            say("Each step adds # × # = # px/s, so the velocities are #, # and #.", &[a, dt, v, v, 2.0 * v, 3.0 * v]),
            say(
                "Semi-implicit Euler moves with the new ones: (# + # + #) × # = # px.",
                &[v, 2.0 * v, 3.0 * v, dt, semi],
            ),
            say("Explicit Euler moves with the old ones: (0 + # + #) × # = # px.", &[v, 2.0 * v, dt, explicit]),
            say("The exact answer is ½ × # × #² = # px, halfway between them.", &[a, 3.0 * dt, exact]),
        ],
    }
}

fn top_speed(draw: &mut Draw) -> Problem {
    let thrust =
        draw.pick("thrust", &[450.0, 120.0, 180.0, 240.0, 360.0, 600.0, 720.0, 900.0], Pool::steps(120.0, 1800.0, 6.0));
    // Any multiple of 6 divides by these and leaves at most two decimals.
    let drags = Pool::list(&[0.5, 0.6, 0.75, 0.8, 1.2, 1.5, 2.0, 2.5, 3.0]);
    let drag = draw.pick("drag", &[0.6, 0.2, 0.3, 0.75, 1.2, 1.5], drags);
    let top = exact::top_speed(thrust, drag);
    let mistakes = [
        (thrust * drag, "That is thrust × drag. More drag should give less speed."),
        (drag / thrust, "That is upside down."),
        (top - thrust / 60.0, "That is what our rule reaches at 60 fps. The ideal is one frame’s thrust more."),
    ];
    Problem {
        question: say(
            "A ship has a thrust of # px/s² and a drag of # a second. What is its ideal top speed?",
            &[thrust, drag],
        ),
        parts: vec![Part::new("Top speed", "px/s", top, &mistakes).within(Tolerance::Share(0.003))],
        working: vec![
            say("The speed stops rising when drag takes all that thrust adds: v × # = #.", &[drag, thrust]),
            say("So v = # / # = # px/s.", &[thrust, drag, top]),
        ],
    }
}

fn coasting(draw: &mut Draw) -> Problem {
    let speed = draw.pick("speed", &[800.0, 400.0, 500.0, 600.0, 900.0], Pool::steps(100.0, 2000.0, 20.0));
    // The exponential differs by drag² × time / 120, which these keep to 0.6%.
    let drag = draw.pick("drag", &[0.4, 0.2, 0.3, 0.5], Pool::steps(0.2, 0.45, 0.05));
    let time = draw.pick("time", &[2.0, 1.5, 3.0], Pool::steps(1.5, 3.5, 0.5));
    let (start, frames) = (State::new(Vector::ZERO, xy(speed, 0.0)), time * 60.0);
    let left = Integrator::SemiImplicit
        .run(start, &Forces::constant(Vector::ZERO, drag), 1.0 / 60.0, frames as u32)
        .velocity
        .x;
    let smooth = exact::velocity_with_drag(start.velocity, Vector::ZERO, drag, time).x;
    let mistakes = [
        (
            speed * (1.0 - drag * time),
            "That takes the whole time as one long frame. Each frame takes its share of what is left.",
        ),
        (speed * libm::pow(1.0 - drag, time), "That takes one step a second. Take sixty."),
        (speed - left, "That is the speed lost. How much is left?"),
    ];
    Problem {
        question: say(
            "A ship at # px/s coasts for # s with a drag of #, at 60 fps. How fast is it going then?",
            &[speed, time, drag],
        ),
        // Wide enough to take the exponential too.
        parts: vec![Part::new("Speed", "px/s", left, &mistakes).within(Tolerance::Share(0.01))],
        working: vec![
            say("Each frame keeps 1 − #/60 of the speed, and there are # frames.", &[drag, frames]),
            say("# × (1 − #/60)^# ≈ # px/s.", &[speed, drag, frames, (left * 10.0).round() / 10.0]),
            say(
                "The exponential gives nearly the same: # × exp(−# × #) ≈ #.",
                &[speed, drag, time, (smooth * 10.0).round() / 10.0],
            ),
        ],
    }
}

fn orbit_strength(draw: &mut Draw) -> Problem {
    let radius = draw.pick("radius", &[250.0, 100.0, 150.0, 300.0, 400.0], Pool::steps(100.0, 600.0, 10.0));
    let speed = draw.pick("speed", &[120.0, 80.0, 90.0, 140.0, 160.0, 200.0], Pool::steps(40.0, 300.0, 10.0));
    let strength = speed * speed * radius;
    let mistakes = [
        (speed * speed / radius, "That is the acceleration needed. The strength is that times r²."),
        (speed * radius, "The speed is squared."),
        (strength * radius, "One r too many: v² / r = strength / r²."),
    ];
    Problem {
        question: say(
            "What strength must a planet have to hold a ship on a circle of radius # px at # px/s?",
            &[radius, speed],
        ),
        parts: vec![Part::new("Strength", "px³/s²", strength, &mistakes)],
        working: vec![
            "The circle takes an acceleration of v² / r, and the planet gives strength / r².".into(),
            say("So strength = v² × r = #² × # = #.", &[speed, radius, strength]),
        ],
    }
}

fn accumulator_steps(draw: &mut Draw) -> Problem {
    let step = draw.pick("step", &[20.0, 10.0, 16.0, 25.0], Pool::list(&[8.0, 10.0, 12.0, 15.0, 16.0, 20.0, 25.0]));
    let frames = [
        draw.pick("frame1", &[12.0, 6.0, 9.0, 14.0], Pool::steps(5.0, 19.0, 1.0)),
        draw.pick("frame2", &[35.0, 28.0, 43.0], Pool::steps(21.0, 59.0, 1.0)),
        draw.pick("frame3", &[7.0, 5.0, 11.0], Pool::steps(3.0, 14.0, 1.0)),
        draw.pick("frame4", &[53.0, 37.0, 46.0, 61.0], Pool::steps(31.0, 99.0, 1.0)),
    ];
    let (mut accumulator, mut steps, mut alone, mut working) = (Accumulator::default(), 0.0, 0.0, Vec::new());
    for frame in frames {
        accumulator.add(frame / 1000.0);
        let (held, before) = (accumulator.leftover() * 1000.0, steps);
        while accumulator.take(step / 1000.0) {
            steps += 1.0;
        }
        alone += (frame / step).floor();
        working.push(say(
            "Adding # makes # ms. That pays for # and leaves #.",
            &[frame, held, steps - before, accumulator.leftover() * 1000.0],
        ));
    }
    let leftover = accumulator.leftover() * 1000.0;
    working.push(say("In all: # steps, and # ms over.", &[steps, leftover]));
    let counts = [
        (alone, "That throws each frame’s leftover away. It should carry into the next frame."),
        (4.0, "That is one step a frame. A frame may run none, or several."),
        (steps + 1.0, "A step runs only when a whole one is there."),
    ];
    let leftovers = [
        (frames[3] % step, "That is the last frame alone. Add what the others left."),
        (step - leftover, "That is how much more the next step needs."),
    ];
    Problem {
        question: say(
            "The fixed step is # ms. Four frames take #, #, # and # ms. How many steps run, and what is left in the accumulator?",
            &[step, frames[0], frames[1], frames[2], frames[3]],
        ),
        parts: vec![Part::new("Steps", "steps", steps, &counts), Part::new("Leftover", "ms", leftover, &leftovers)],
        working,
    }
}

fn impulse_speed(draw: &mut Draw) -> Problem {
    let impulses = [15_000.0, 6000.0, 9000.0, 12_000.0, 18_000.0, 24_000.0];
    let impulse = draw.pick("impulse", &impulses, Pool::steps(1200.0, 36_000.0, 300.0));
    // Any multiple of 300 divides by these and leaves at most a half.
    let masses = Pool::list(&[8.0, 10.0, 12.0, 15.0, 20.0, 24.0, 25.0, 30.0, 40.0, 50.0, 75.0, 120.0, 150.0]);
    let mass = draw.pick("mass", &[50.0, 25.0, 30.0, 40.0, 75.0], masses);
    let speed = State::default().pushed(xy(impulse, 0.0), mass).speed();
    let mistakes = [
        (speed / 60.0, "That multiplies by dt. An impulse happens once, and takes none."),
        (speed * 60.0, "The frame rate does not come into it."),
        (impulse * mass, "Divide by the mass: a heavier body gains less speed."),
    ];
    Problem {
        question: say(
            "A body of # kg is at rest in a game running at 60 fps. It gets an impulse of # kg·px/s. How fast does it leave?",
            &[mass, impulse],
        ),
        parts: vec![Part::new("Speed", "px/s", speed, &mistakes)],
        working: vec![say("Δv = J / m = # / # = # px/s, at any frame rate.", &[impulse, mass, speed])],
    }
}

fn falloff(draw: &mut Draw) -> Problem {
    let magnitude = draw.pick("magnitude", &[1000.0, 500.0, 800.0, 1500.0, 2000.0], Pool::steps(300.0, 9000.0, 50.0));
    // With the offset, each is a distance that is easy to square.
    let distances = Pool::list(&[20.0, 35.0, 55.0, 70.0, 75.0, 95.0, 120.0, 145.0, 170.0, 195.0]);
    let pixels = draw.pick("distance", &[95.0, 70.0, 120.0, 145.0, 195.0], distances);
    let blast = Explosion::new(Vector::ZERO, magnitude);
    let meters = pixels / blast.pixels_per_meter;
    let mistakes = [
        (Explosion { offset: 0.0, ..blast }.strength(meters), "That leaves out the offset."),
        (magnitude / (meters + blast.offset), "The distance is squared."),
        (blast.strength(pixels), "Turn the distance into metres first."),
        (magnitude / (meters * meters + blast.offset), "Add the offset before squaring."),
    ];
    Problem {
        question: say(
            "A blast has a magnitude of # kg·px/s and an offset of 0.1 m. At 50 px to the metre, what impulse does it give a body # px away?",
            &[magnitude, pixels],
        ),
        parts: vec![Part::new("Impulse", "kg·px/s", blast.strength(meters), &mistakes)],
        working: vec![
            say("# px is # m, and with the offset # m.", &[pixels, meters, meters + blast.offset]),
            say("# / #² = # kg·px/s.", &[magnitude, meters + blast.offset, blast.strength(meters)]),
        ],
    }
}
