//! The player, as the element class sees it.

use std::rc::Rc;

use serde::Serialize;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use super::catalog;
use super::stopwatch::Stopwatch;
use crate::Result;
use crate::motion::Choice;
use crate::scene::{Role, Scene};
use crate::web::options::Given;
use crate::web::{canvas, to_js};
use crate::widgets::{self, Key, Param, Rule};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export interface Reading { name: string; label: string; value?: number; text: string; role: string }
export interface Table { title: string; columns: [title: string, role: string][]; rows: string[][] }
export interface Report { readings: Reading[]; tables: Table[]; code: string; warning: string; description: string }
export interface Binding { param: string; perPixel: number }
export interface Handle { label: string; at: [number, number]; x?: Binding; y?: Binding }
export interface Setting { text: string; value: ParamInfo["default"] }
export interface Rule {
  step(body: number, dt: number, values: Float64Array): void;
  start(body: number, like: number | undefined): void;
}
"#;

#[wasm_bindgen]
extern "C" {
    /// The reader's code, which runs in the other module.
    #[wasm_bindgen(typescript_type = "Rule")]
    pub type ScriptRule;

    #[wasm_bindgen(method, js_name = step)]
    fn step_body(this: &ScriptRule, body: usize, dt: f64, values: &mut [f64]);

    #[wasm_bindgen(method, js_name = start)]
    fn start_body(this: &ScriptRule, body: usize, like: Option<usize>);
}

impl Rule for ScriptRule {
    fn step(&self, body: usize, dt: f64, values: &mut [f64]) {
        self.step_body(body, dt, values);
    }

    fn start(&self, body: usize, like: Option<usize>) {
        self.start_body(body, like);
    }
}

#[derive(Serialize)]
struct Setting {
    text: String,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    value: JsValue,
}

/// The value of a figure's `scale` attribute.
#[wasm_bindgen(js_name = readScale)]
pub fn read_scale(text: &str) -> Result<f64> {
    const SCALE: Param = Param::number("Scale", 1.0, 1.0, 4.0, 0.25);
    SCALE.read_as("scale", text)
}

#[wasm_bindgen]
pub struct Player {
    inner: widgets::Player,
    colors: Vec<String>,
    laid_out: Option<Scene>,
    stopwatch: Stopwatch,
}

#[wasm_bindgen]
impl Player {
    #[wasm_bindgen(constructor)]
    pub fn new(tag: &str) -> Result<Player> {
        Ok(Self {
            inner: widgets::Player::new(tag)?,
            colors: Vec::new(),
            laid_out: None,
            stopwatch: Stopwatch::default(),
        })
    }

    pub fn set(&mut self, name: &str, text: Option<String>) -> Result<()> {
        self.inner.set(name, text.as_deref())
    }

    #[wasm_bindgen(js_name = setRule)]
    pub fn set_rule(&mut self, rule: Option<ScriptRule>) {
        self.inner.set_rule(rule.map(|rule| Rc::new(rule) as _));
    }

    pub fn enter(&mut self, name: &str, text: &str) -> Result<()> {
        self.inner.enter(name, text)
    }

    #[wasm_bindgen(unchecked_return_type = "Setting[]")]
    pub fn settings(&self) -> JsValue {
        let settings = self
            .inner
            .settings()
            .map(|(param, value)| Setting { text: param.write(value), value: catalog::typed(param, value) });
        to_js(&settings.collect::<Vec<_>>())
    }

    /// Hides every result but the named readings, or with no list shows them all.
    #[wasm_bindgen(js_name = showOnly)]
    pub fn show_only(&mut self, readings: Option<Vec<String>>) {
        self.inner.only = readings;
    }

    #[wasm_bindgen(js_name = setSlow)]
    pub fn set_slow(&mut self, slow: bool) {
        self.inner.slow = slow;
    }

    /// The name of its view, if it has one.
    pub fn view(&self) -> Option<String> {
        self.inner.view().map(|view| view.name.into())
    }

    pub fn running(&self) -> bool {
        self.inner.running()
    }

    pub fn paused(&self) -> bool {
        self.inner.paused
    }

    pub fn time(&self) -> f64 {
        self.inner.time()
    }

    pub fn ended(&self) -> bool {
        self.inner.ended()
    }

    pub fn play(&mut self) {
        self.inner.play();
    }

    pub fn pause(&mut self) {
        self.inner.paused = true;
    }

    pub fn step(&mut self) {
        self.inner.step();
    }

    pub fn reset(&mut self) {
        self.inner.reset();
    }

    pub fn advance(&mut self, #[wasm_bindgen(unchecked_param_type = "number")] seconds: JsValue) -> Result<()> {
        self.inner.advance(Given::new("seconds", seconds).number()?)
    }

    #[wasm_bindgen(js_name = showTellingFrame)]
    pub fn show_telling_frame(&mut self) {
        self.inner.show_telling_frame();
    }

    pub fn frame(&mut self, seconds: f64) -> u32 {
        self.inner.frame(seconds)
    }

    pub fn press(&mut self, action: &str) {
        self.inner.press(action);
    }

    #[wasm_bindgen(unchecked_return_type = "[name: string, label: string][]")]
    pub fn keys(&self) -> JsValue {
        to_js(&self.inner.keys().iter().map(|key| (key.name(), key.label())).collect::<Vec<_>>())
    }

    pub fn hold(&mut self, key: &str, down: bool) -> Result<()> {
        self.inner.hold(Key::named("key", key)?, down);
        Ok(())
    }

    #[wasm_bindgen(js_name = setColors)]
    pub fn set_colors(&mut self, colors: Vec<String>) {
        self.colors = colors;
    }

    /// Lays the picture out, for the `paint` that must come next, and returns its height.
    pub fn height(&mut self, width: f64, room: f64) -> f64 {
        self.inner.room = room;
        self.laid_out.insert(self.inner.live_scene(width)).height
    }

    /// The picture that was last laid out has a backdrop of its own, and not the page's.
    #[wasm_bindgen(js_name = hasBackdrop)]
    pub fn has_backdrop(&self) -> bool {
        self.laid_out.as_ref().is_some_and(|scene| scene.background().0.role != Role::Paper)
    }

    /// Paints the picture, and returns its handles if it has any.
    #[wasm_bindgen(unchecked_return_type = "Handle[] | undefined")]
    pub fn paint(
        &mut self,
        context: &CanvasRenderingContext2d,
        width: f64,
        scale: f64,
    ) -> std::result::Result<JsValue, JsValue> {
        let scene = self.laid_out.take().unwrap_or_else(|| self.inner.live_scene(width));
        canvas::paint(context, &scene, scale, &self.colors)?;
        Ok(if scene.handles.is_empty() { JsValue::UNDEFINED } else { to_js(&scene.handles) })
    }

    #[wasm_bindgen(unchecked_return_type = "Report")]
    pub fn report(&self) -> JsValue {
        to_js(&self.inner.report())
    }

    /// The real time that a step takes, if the figure shows that. It belongs to no readout or export.
    #[wasm_bindgen(unchecked_return_type = "Reading | undefined")]
    pub fn timing(&mut self) -> JsValue {
        let world = self.inner.world().filter(|_| self.inner.only.is_none());
        to_js(&world.map(|world| self.stopwatch.read(world)))
    }

    #[wasm_bindgen(unchecked_return_type = "[name: string, value: number | undefined][]")]
    pub fn readout(&self) -> JsValue {
        to_js(&self.inner.readout())
    }

    pub fn svg(&self, width: f64) -> String {
        self.inner.svg(width)
    }

    #[wasm_bindgen(unchecked_return_type = "string[][]")]
    pub fn data(&self) -> JsValue {
        to_js(&self.inner.data().cells())
    }

    pub fn csv(&self) -> String {
        self.inner.csv()
    }
}
