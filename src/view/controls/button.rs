//! The one button widget.

use crate::draw::{Icon, Rect, Shape};
use crate::input::Command;
use crate::view::{Sketch, Text};

#[derive(Clone)]
pub enum Face {
    Label(String),
    Icon(Icon),
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum ButtonState {
    #[default]
    Normal,
    /// It is the current choice, or the one that Enter presses.
    Selected,
    /// It has a border and no fill, as it is seldom needed.
    Quiet,
    Disabled,
}

#[derive(Clone)]
pub struct Button {
    pub face: Face,
    pub command: Command,
    pub state: ButtonState,
    /// Whether the arrow keys have reached it.
    pub has_focus: bool,
}

impl Button {
    pub fn new(label: impl Into<String>, command: Command) -> Button {
        let face = Face::Label(label.into());
        Button { face, command, state: ButtonState::Normal, has_focus: false }
    }

    pub fn with_state_if(self, condition: bool, state: ButtonState) -> Button {
        if condition { Button { state, ..self } } else { self }
    }

    pub fn get_height(font_size: i32) -> i32 {
        font_size * 7 / 4
    }

    pub fn get_width(&self, font_size: i32) -> i32 {
        let label_width = match &self.face {
            Face::Label(label) => Text::plain(font_size, label).get_width() + font_size * 9 / 8,
            Face::Icon(_) => 0,
        };
        label_width.max(Button::get_height(font_size))
    }

    /// Returns whether the pointer is on it.
    pub fn draw(&self, sketch: &mut Sketch, bounds: Rect, font_size: i32) -> bool {
        let palette = sketch.palette;
        let is_enabled = self.state != ButtonState::Disabled;
        let is_pointed_at = is_enabled && sketch.hotspot(bounds, self.command);
        let (fill, foreground) = match self.state {
            ButtonState::Selected => (palette.accent, palette.panel),
            _ if is_pointed_at => (palette.accent_wash, palette.ink),
            ButtonState::Normal => (palette.ground, palette.ink),
            ButtonState::Quiet => (palette.ground, palette.muted),
            ButtonState::Disabled => (palette.ground, palette.spent),
        };
        let radius = font_size / 3;
        if self.has_focus {
            let border = (font_size / 10).max(1);
            let ring = bounds.inset(-2 * border, -2 * border);
            sketch.list.boxed(ring, radius + 2 * border, (border, palette.ink), palette.panel);
        }
        if self.state == ButtonState::Quiet {
            sketch.list.boxed(bounds, radius, (1, palette.spent), fill);
        } else {
            sketch.list.rounded(bounds, radius, fill);
        }
        match &self.face {
            Face::Label(label) => {
                sketch.text(bounds, Text::plain(font_size, label).centred().colour(foreground));
            }
            Face::Icon(icon) => {
                let side = font_size * 7 / 8;
                sketch.list.fill(bounds.centred(side, side), Shape::Icon(*icon), foreground);
            }
        }
        is_pointed_at
    }
}
