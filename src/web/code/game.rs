//! The bug hunt's game, as it is played.

use std::cell::RefCell;
use std::rc::Rc;

use wasm_bindgen::prelude::*;

use super::drawing::Drawing;
use crate::exercises::{Arcade, Key};
use crate::motion::Choice;
use crate::web::to_js;

#[wasm_bindgen]
pub struct Game(Rc<RefCell<Arcade>>);

impl Game {
    pub(super) fn new(arcade: Arcade) -> Self {
        Self(Rc::new(RefCell::new(arcade)))
    }
}

#[wasm_bindgen]
impl Game {
    #[wasm_bindgen(unchecked_return_type = "[name: string, label: string][]")]
    pub fn keys() -> JsValue {
        to_js(&Key::NAMES)
    }

    /// It shows the game as that is whenever it is painted.
    pub fn drawing(&self) -> Drawing {
        let arcade = self.0.clone();
        Drawing::new(0.0, Box::new(move |scene, _| arcade.borrow().draw(scene)))
    }

    /// Begins again, to play itself until a key is touched.
    pub fn demonstrate(&self) {
        self.0.borrow_mut().demonstrate();
    }

    pub fn hold(&self, key: &str, is_down: bool) -> crate::Result<()> {
        self.0.borrow_mut().hold(Key::named("key", key)?, is_down);
        Ok(())
    }

    /// Plays on, and returns whether there is more to play.
    pub fn advance(&self, seconds: f64) -> bool {
        self.0.borrow_mut().advance(seconds)
    }

    /// Why the code could not be read, or stopped as it was played.
    pub fn fault(&self) -> Option<String> {
        self.0.borrow().fault().map(ToString::to_string)
    }
}
