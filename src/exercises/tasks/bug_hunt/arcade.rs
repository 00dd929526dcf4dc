//! The game, played on three computers with the same keys.

use super::game::*;
use super::picture::{Screen, draw};
use crate::exercises::code::Values;
use crate::motion::choice::choice;
use crate::scene::{Scene, THREE_RATES};
use crate::script::{Fault, Program, Run};

choice! {
    pub enum Key {
        Left = ("left", "Run left"),
        Right = ("right", "Run right"),
        Jump = ("hop", "Jump"),
    }
}

/// The most time that is played at once, so that a page which was hidden does not have to catch up.
const LONGEST_WAIT: f64 = 0.1;
/// A key goes down or up at each of these moments, while the game plays itself. At 60 fps it plays well.
#[rustfmt::skip]
const DEMO: &[(f64, Key, bool)] = &[
    (0.21, Key::Right, true), (0.76, Key::Right, false), (1.51, Key::Jump, true), (1.56, Key::Jump, false),
    (2.36, Key::Right, true), (2.61, Key::Right, false), (3.56, Key::Right, true), (3.81, Key::Right, false),
    (4.06, Key::Jump, true), (4.11, Key::Jump, false), (4.81, Key::Right, true), (5.06, Key::Right, false),
];
const DEMO_SECONDS: f64 = 6.0;
/// The moment of that which stands for it in a still picture.
const TELLING_MOMENT: f64 = 1.62;

struct Computer {
    fps: f64,
    run: Option<Run>,
    frames: u32,
    /// A press waits for the next frame, however soon the key is let go.
    pressed: [bool; 3],
    screen: Screen,
}

pub struct Arcade {
    program: Option<Program>,
    computers: [Computer; 3],
    time: f64,
    held: [bool; 3],
    /// Nobody has touched a key.
    is_demo: bool,
    fault: Option<Fault>,
}

impl Computer {
    fn step(&mut self, held: [bool; 3]) -> Result<(), Fault> {
        let [left, right, jump] = std::mem::take(&mut self.pressed);
        let mut values: Values = self.screen.values;
        values[LEFT..=JUMP].copy_from_slice(&[left || held[0], right || held[1], jump].map(f64::from));
        self.frames += 1;
        if let Some(run) = &mut self.run {
            run.frame(1.0 / self.fps, &mut values)?;
        }
        self.screen.show(values, f64::from(self.frames) / self.fps);
        Ok(())
    }
}

impl Arcade {
    fn new(program: Option<&Program>, is_demo: bool) -> Self {
        let computer = |(fps, _)| {
            let run = program.map(Program::start);
            Computer { fps, run, frames: 0, pressed: [false; 3], screen: Screen::new(start(&[])) }
        };
        let computers = THREE_RATES.map(computer);
        Self { program: program.cloned(), computers, time: 0.0, held: [false; 3], is_demo, fault: None }
    }

    /// The game some way into playing itself.
    pub(super) fn still(program: Option<&Program>) -> Self {
        let mut arcade = Self::new(program, true);
        arcade.play_to(TELLING_MOMENT);
        arcade
    }

    /// A still of the game, or of why its code cannot be read.
    pub fn of(read: Result<Program, Fault>) -> Self {
        read.map_or_else(|fault| Self { fault: Some(fault), ..Self::new(None, true) }, |it| Self::still(Some(&it)))
    }

    /// Begins again, to play itself until a key is touched.
    pub fn demonstrate(&mut self) {
        self.restart(true);
    }

    /// The first key begins a game of the player's own.
    pub fn hold(&mut self, key: Key, is_down: bool) {
        if self.is_demo && is_down {
            self.restart(false);
        }
        if !self.is_demo {
            self.set(key, is_down);
        }
    }

    /// Plays on, and returns whether there is more to play.
    pub fn advance(&mut self, seconds: f64) -> bool {
        self.play_to(self.time + seconds.clamp(0.0, LONGEST_WAIT));
        self.program.is_some() && self.fault.is_none() && !(self.is_demo && self.time >= DEMO_SECONDS)
    }

    /// Why the code could not be read, or stopped as it was played.
    pub fn fault(&self) -> Option<&Fault> {
        self.fault.as_ref()
    }

    /// For each computer, the player's x and y, and the score.
    pub fn players(&self) -> [[f64; 3]; 3] {
        self.computers.each_ref().map(|computer| [X, Y, SCORE].map(|index| computer.screen.values[index]))
    }

    pub fn draw(&self, scene: &mut Scene) {
        let is_stopped = self.program.is_none() || self.fault.is_some();
        draw(scene, self.computers.each_ref().map(|computer| &computer.screen), is_stopped);
    }

    fn restart(&mut self, is_demo: bool) {
        if let Some(program) = &self.program {
            *self = Self::new(Some(program), is_demo);
        }
    }

    fn set(&mut self, key: Key, is_down: bool) {
        let was_down = std::mem::replace(&mut self.held[key as usize], is_down);
        for computer in &mut self.computers {
            computer.pressed[key as usize] |= is_down && !was_down;
        }
    }

    fn play_to(&mut self, time: f64) {
        let (from, is_demo) = (self.time, self.is_demo);
        for &(moment, key, is_down) in DEMO.iter().filter(|event| is_demo && (from..time).contains(&event.0)) {
            self.run_to(moment);
            self.set(key, is_down);
        }
        self.run_to(time);
    }

    fn run_to(&mut self, time: f64) {
        for computer in &mut self.computers {
            while self.fault.is_none() && f64::from(computer.frames + 1) / computer.fps <= time + 1e-9 {
                self.fault = computer.step(self.held).err();
            }
        }
        self.time = time;
    }
}
