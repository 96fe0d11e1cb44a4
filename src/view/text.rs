//! A line of text that is aligned in a rectangle. It is never scaled.

use super::style::get_line_height;
use crate::draw::{Colour, DrawList, Point, Rect, TextStyle};

/// By default it is left-aligned, in the palette's foreground colour.
#[derive(Clone)]
pub struct Text {
    pub(super) string: String,
    pub(super) style: TextStyle,
    align: Align,
    colour: Option<Colour>,
    /// The margin at each side of its bounds.
    indent: i32,
}

#[derive(Clone, Copy)]
enum Align {
    Left,
    Centre,
    Right,
}

impl Text {
    pub fn new(style: TextStyle, string: impl Into<String>) -> Text {
        Text { string: string.into(), style, align: Align::Left, colour: None, indent: 0 }
    }

    pub fn plain(size: i32, string: impl Into<String>) -> Text {
        Text::new(TextStyle::plain(size), string)
    }

    pub fn bold(size: i32, string: impl Into<String>) -> Text {
        Text::new(TextStyle::bold(size), string)
    }

    pub fn centred(self) -> Text {
        Text { align: Align::Centre, ..self }
    }

    pub fn right_aligned(self) -> Text {
        Text { align: Align::Right, ..self }
    }

    pub fn colour(self, colour: Colour) -> Text {
        Text { colour: Some(colour), ..self }
    }

    pub fn indented(self, indent: i32) -> Text {
        Text { indent, ..self }
    }

    pub fn get_width(&self) -> i32 {
        self.style.width(&self.string) + 2 * self.indent
    }

    /// Its lines within `width`.
    pub(super) fn wrap(&self, width: i32) -> Vec<Text> {
        let lines = self.style.wrap(&self.string, width - 2 * self.indent);
        lines.into_iter().map(|string| Text { string, ..*self }).collect()
    }

    pub(super) fn get_wrapped_height(&self, width: i32) -> i32 {
        self.wrap(width).len() as i32 * get_line_height(self.style.size)
    }

    /// Centres its capitals in the height of `bounds`. If it is too wide, it ends in an ellipsis.
    pub(super) fn draw(self, list: &mut DrawList, bounds: Rect, foreground: Colour) {
        let Text { style, mut string, .. } = self;
        let bounds = bounds.inset(self.indent, 0);
        let mut width = style.width(&string);
        if width > bounds.width {
            string = style.truncate(&string, bounds.width);
            width = style.width(&string);
        }
        if string.is_empty() || bounds.height < style.cap_height() {
            return;
        }
        let x = match self.align {
            Align::Left => bounds.x,
            Align::Centre => bounds.x + (bounds.width - width + 1) / 2,
            Align::Right => bounds.right() - width,
        };
        let baseline = bounds.y + (bounds.height + style.cap_height()) / 2;
        list.text(Point { x, y: baseline }, style, self.colour.unwrap_or(foreground), string);
    }
}
