//! Placing text, so that it stays in the picture and clear of other text.

use super::{Form, Rect, Scene, Text, pt};

impl Scene {
    /// Text at a place that the layout has kept clear for it.
    pub fn text(&mut self, text: Text) {
        if text.at.is_finite() && !text.content.is_empty() {
            let text = text.moved_into(self.visible());
            let style = text.role.fill();
            self.add(Form::Text(text), style);
        }
    }

    /// Text that names something in the picture. It has a halo, and moves up or down to clear other text.
    pub fn label(&mut self, text: Text) {
        if text.at.is_finite() {
            self.text(self.placed(text));
        }
    }

    /// A [`label`](Self::label) on a patch of the backdrop. Where it lies along a trail, a halo would let that show between the words.
    pub fn patched_label(&mut self, text: Text) {
        if text.at.is_finite() {
            let text = self.placed(text);
            let bounds = text.bounds();
            self.rect(Rect { left: bounds.left - 2.0, right: bounds.right + 4.0, ..bounds }, self.backdrop.fill());
            self.text(text);
        }
    }

    fn placed(&self, text: Text) -> Text {
        let area = self.visible().grown(-2.0);
        let taken: Vec<Rect> = self.texts().map(|other| other.bounds().grown(0.5)).collect();
        let mut text = Text { halo: Some(self.backdrop), at: area.clamp(text.at), ..text }.moved_into(area);
        let wanted = text.at;
        for attempt in 0..60 {
            let shift = f64::from((attempt + 1) / 2) * if attempt % 2 == 0 { -4.0 } else { 4.0 };
            text.at = wanted + pt(0.0, shift);
            text = text.moved_into(area);
            if !taken.iter().any(|other| other.overlaps(text.bounds())) {
                break;
            }
        }
        text
    }

    /// A [`label`](Self::label) that gives away a result, and so is left out while results are hidden.
    pub fn result(&mut self, text: Text) {
        if self.shows_results {
            self.label(text);
        }
    }

    pub fn texts(&self) -> impl Iterator<Item = &Text> {
        self.shapes.iter().filter_map(|shape| if let Form::Text(text) = &shape.form { Some(text) } else { None })
    }
}
