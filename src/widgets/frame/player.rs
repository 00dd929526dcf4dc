//! Play, pause, step, slow motion and reset, written once for every figure.

use std::rc::Rc;

use super::{Data, Key, Keys, Param, Report, Rule, Spec, ViewSpec, Widget, Yours};
use crate::error::within;
use crate::motion::{Accumulator, choice};
use crate::scene::{Role, Scene, Text, pt, svg};
use crate::widgets::REGISTRY;
use crate::{Error, Result};

/// The most of one real frame that is played, so that a hidden tab does not become a huge frame.
const LONGEST_REAL_FRAME: f64 = 0.1;
/// The most that [`Player::advance`] runs at once, in seconds.
const LONGEST_ADVANCE: f64 = 3600.0;
const SLOW_MOTION: f64 = 0.2;
const WIDTHS: std::ops::RangeInclusive<f64> = 240.0..=4000.0;

/// One figure with its settings and its clock.
///
/// ```
/// let mut player = dtlab::widgets::Player::new("dt-euler")?;
/// player.set("fps", Some("4"))?;
/// player.advance(1.0)?;
/// assert_eq!(player.reading("semiImplicit"), Some(200.0));
/// # Ok::<(), dtlab::Error>(())
/// ```
pub struct Player {
    pub spec: &'static Spec,
    pub paused: bool,
    pub slow: bool,
    /// The names of the only readings to show, while a teacher has hidden the rest of the results.
    pub only: Option<Vec<String>>,
    /// The most height that a view may take.
    pub room: f64,
    view: Option<usize>,
    values: Vec<f64>,
    widget: Box<dyn Widget>,
    yours: Option<Yours>,
    keys: Keys,
    owed: Accumulator,
    time: f64,
    /// Real time not yet handed to `owed`. See [`Self::frame`].
    drift: f64,
}

impl Player {
    /// The figure with this tag, at its defaults.
    pub fn new(tag: &str) -> Result<Self> {
        let spec = REGISTRY.iter().find(|spec| spec.tag == tag);
        let spec = spec.ok_or_else(|| {
            Error::must_be_one_of("The widget", &REGISTRY.iter().map(|spec| spec.tag).collect::<Vec<_>>(), tag)
        })?;
        let values: Vec<_> = spec.params.iter().map(|param| param.default).collect();
        let widget = (spec.start)(&values);
        let (keys, owed) = Default::default();
        Ok(Self {
            spec,
            paused: false,
            slow: false,
            only: None,
            room: Scene::ROOMS[1],
            view: None,
            values,
            widget,
            yours: None,
            keys,
            owed,
            time: 0.0,
            drift: 0.0,
        })
    }

    /// Sets a parameter or `view` from `text`, or to its default. After an error, nothing has changed.
    ///
    /// A figure that cannot carry on is run again to the same moment, or to its end if it was there,
    /// so that dragging a slider shows the outcome directly.
    pub fn set(&mut self, name: &str, text: Option<&str>) -> Result<()> {
        if name == "view" {
            let names: Vec<_> = self.spec.views.iter().map(|view| (view.name, view.label)).collect();
            self.view =
                text.filter(|text| !text.trim().is_empty()).map(|text| choice::find(name, &names, text)).transpose()?;
            return Ok(());
        }
        let index = self.index_of(name)?;
        let param = &self.spec.params[index];
        let value = text.map_or(Ok(param.default), |text| param.read(text))?;
        if std::mem::replace(&mut self.values[index], value) == value {
            return Ok(());
        }
        if self.widget.tune(&self.values) {
            self.owed = Accumulator::default();
            return Ok(());
        }
        self.run_again();
        Ok(())
    }

    /// Gives it the reader's rule, or takes that away. It carries on or is run again, as for a parameter.
    ///
    /// One that is paused would show nothing by carrying on, so it is run again if it can be.
    pub fn set_rule(&mut self, rule: Option<Rc<dyn Rule>>) {
        self.yours = rule.map(Yours);
        let may_carry_on = !self.paused || self.widget.is_steered();
        match &self.yours {
            Some(yours) if may_carry_on && self.widget.tune(&self.values) => self.widget.adopt(yours),
            _ => self.run_again(),
        }
    }

    fn run_again(&mut self) {
        let moment = if self.ended() { LONGEST_ADVANCE } else { self.time };
        self.reset();
        self.run(moment.min(self.spec.endless.unwrap_or(LONGEST_ADVANCE)));
    }

    /// Like [`set`](Self::set), for text from a control: an error calls the parameter by its label.
    pub fn enter(&mut self, name: &str, text: &str) -> Result<()> {
        let param = &self.spec.params[self.index_of(name)?];
        param.read_as(param.label, text)?;
        self.set(name, Some(text))
    }

    /// Each parameter and its value.
    pub fn settings(&self) -> impl Iterator<Item = (&'static Param, f64)> {
        self.spec.params.iter().zip(self.values.iter().copied())
    }

    pub fn view(&self) -> Option<&'static ViewSpec> {
        self.view.map(|index| &self.spec.views[index])
    }

    /// Simulated seconds since the run began.
    pub fn time(&self) -> f64 {
        self.time
    }

    pub fn ended(&self) -> bool {
        self.widget.next_frame().is_none()
    }

    /// True while real time moves it on.
    pub fn running(&self) -> bool {
        !self.paused && !self.ended()
    }

    /// Plays, from the start if the run has ended.
    pub fn play(&mut self) {
        if self.ended() {
            self.reset();
        }
        self.paused = false;
    }

    /// Goes back to the start, and keeps the parameters.
    pub fn reset(&mut self) {
        if !self.widget.restart() {
            self.widget = (self.spec.start)(&self.values);
        }
        if let Some(yours) = &self.yours {
            self.widget.adopt(yours);
        }
        self.keys.end_frame();
        (self.owed, self.time, self.drift) = Default::default();
    }

    /// Pauses, and simulates one frame.
    pub fn step(&mut self) {
        self.paused = true;
        self.owed = Accumulator::default();
        if let Some(seconds) = self.widget.next_frame() {
            self.run(seconds);
        }
    }

    /// Runs `seconds` of simulated time at once, or as much as the run has left.
    pub fn advance(&mut self, seconds: f64) -> Result<()> {
        self.run(within("seconds", seconds, 0.0..=LONGEST_ADVANCE)?);
        Ok(())
    }

    /// Goes to the frame that shows the figure's point.
    pub fn show_telling_frame(&mut self) {
        self.reset();
        self.run(self.spec.endless.unwrap_or(LONGEST_ADVANCE));
    }

    /// Plays `seconds` of real time, and returns how many frames that simulated.
    ///
    /// When the screen runs at about the simulated rate, timing noise would give it now no frame and
    /// now two. So it gets exactly one, until the difference has built up to half a frame.
    pub fn frame(&mut self, seconds: f64) -> u32 {
        let Some(frame) = self.widget.next_frame().filter(|_| !self.paused && seconds > 0.0) else { return 0 };
        let seconds = seconds.min(LONGEST_REAL_FRAME) * self.spec.pace * if self.slow { SLOW_MOTION } else { 1.0 };
        let due = seconds + self.drift;
        let in_step = (seconds - frame).abs() < frame / 4.0 && (due - frame).abs() < frame / 2.0;
        let played = if in_step { frame } else { due.max(0.0) };
        self.drift = due - played;
        self.run(played)
    }

    /// Presses one of the figure's buttons. While paused, what comes of it is shown at once.
    pub fn press(&mut self, name: &str) {
        let Some(action) = self.spec.actions.iter().find(|action| action.name == name) else { return };
        if action.restarts {
            self.reset();
        } else {
            self.widget.press(name);
        }
        match self.spec.endless {
            _ if !self.paused => {}
            Some(_) => self.step(),
            None => drop(self.run(LONGEST_ADVANCE)),
        }
    }

    pub fn keys(&self) -> &'static [Key] {
        if self.view().is_none_or(|view| view.keys) { self.widget.keys() } else { &[] }
    }

    pub fn world(&self) -> Option<&crate::motion::World> {
        self.widget.world()
    }

    /// A key that goes down starts a paused figure. One that stays down does not, so it can be held while stepping.
    pub fn hold(&mut self, key: Key, down: bool) {
        let down = down && self.keys().contains(&key);
        self.paused &= !down || self.keys.is_down(key);
        self.keys.set(key, down);
    }

    /// The picture at `width`, which is kept within what can be laid out.
    pub fn scene(&self, width: f64) -> Scene {
        let mut scene = Scene::new(width.max(*WIDTHS.start()).min(*WIDTHS.end()).floor(), self.only.is_none());
        scene.room = self.room.clamp(Scene::ROOMS[0], Scene::ROOMS[1]).floor();
        self.widget.draw(&mut scene, self.view);
        scene
    }

    /// The picture for a screen, where one that stands still must say why.
    pub fn live_scene(&self, width: f64) -> Scene {
        let mut scene = self.scene(width);
        if self.paused && !self.ended() {
            // It shares the line of a heading at the very top, and otherwise keeps clear of the corner.
            let heading = scene.texts().map(|text| text.at.y).find(|&y| y < 12.0);
            let at = heading.map_or(pt(scene.width - 14.0, 18.0), |y| pt(scene.width, y));
            scene.label(Text::new("Paused", at, Role::Muted).bold().right());
        }
        scene
    }

    /// The report, without what is hidden.
    pub fn report(&self) -> Report {
        let mut report = self.widget.report();
        if let Some(only) = &self.only {
            report.readings.retain(|reading| only.iter().any(|name| name.eq_ignore_ascii_case(reading.name)));
            report.tables.clear();
            report.description = format!("{}. The results are hidden.", self.spec.title);
        }
        report
    }

    /// Every reading and its unrounded value, hidden or not.
    pub fn readout(&self) -> Vec<(&'static str, Option<f64>)> {
        self.widget.report().readings.iter().map(|reading| (reading.name, reading.value)).collect()
    }

    pub fn reading(&self, name: &str) -> Option<f64> {
        self.readout().into_iter().find(|reading| reading.0 == name)?.1
    }

    /// The data, or none while results are hidden.
    pub fn data(&self) -> Data {
        if self.only.is_some() { Data::default() } else { self.widget.data() }
    }

    pub fn svg(&self, width: f64) -> String {
        svg::write(&self.scene(width), self.spec.title, &self.report().description)
    }

    /// The parameters with their units, an empty line, and the data.
    pub fn csv(&self) -> String {
        let mut csv = String::from("parameter,value,unit\r\n");
        for (param, value) in self.settings() {
            csv += &csv_line(&[param.name(), param.write(value), param.unit.into()]);
        }
        csv += "\r\n";
        for row in &self.data().cells() {
            csv += &csv_line(row);
        }
        csv
    }

    fn index_of(&self, name: &str) -> Result<usize> {
        let index = self.spec.params.iter().position(|param| param.name() == name);
        index.ok_or_else(|| Error(format!("{} has no parameter \"{name}\".", self.spec.tag)))
    }

    fn run(&mut self, seconds: f64) -> u32 {
        self.owed.add(seconds);
        let mut frames = 0;
        while let Some(frame) = self.widget.next_frame() {
            if !self.owed.take(frame) {
                return frames;
            }
            self.widget.step(self.keys);
            self.keys.end_frame();
            self.time += frame;
            frames += 1;
        }
        // Time left over at the end must not spill into a run that a button prolongs.
        self.owed = Accumulator::default();
        frames
    }
}

fn csv_line(cells: &[String]) -> String {
    cells
        .iter()
        .map(|cell| if cell.contains(',') { format!("\"{cell}\"") } else { cell.clone() })
        .collect::<Vec<_>>()
        .join(",")
        + "\r\n"
}
