//! The border and the heading that most panels have, and the rows inside them.

use crate::draw::{Rect, Shape, Size};
use crate::view::layout::{Growth, PanelSize};
use crate::view::style::{PanelStyle, get_line_height};
use crate::view::{Sketch, Text};

fn get_padding(style: PanelStyle) -> i32 {
    style.scale.body * 4 / 5
}

fn get_heading_height(style: PanelStyle) -> i32 {
    if style.has_border { style.scale.small * 9 / 4 } else { 0 }
}

/// The size of a card round some content.
pub fn add_border(style: PanelStyle, content: Size) -> Size {
    let padding = get_padding(style);
    let height = content.height + get_heading_height(style) + padding / 2;
    Size { width: content.width + 2 * padding, height }
}

/// The size of a card of text, from the sizes of its content.
pub fn measure<'a>(style: PanelStyle, min: Size, preferred: Size) -> PanelSize<'a> {
    PanelSize::new(add_border(style, min), add_border(style, preferred), Growth::Text)
}

/// The width of the content in a card that is `width` wide.
pub fn get_content_width(style: PanelStyle, width: i32) -> i32 {
    width - 2 * get_padding(style)
}

/// Draws a card, and returns the bounds of its content. `note` is left out unless it fits.
pub fn draw(sketch: &mut Sketch, bounds: Rect, heading: &str, note: &str) -> Rect {
    let style = sketch.style;
    let palette = sketch.palette;
    let mut content = bounds.inset(get_padding(style), 0);
    content.cut_bottom(get_padding(style) / 2);
    if style.has_border {
        sketch.list.boxed(bounds, style.scale.body / 2, (1, palette.edge), palette.panel);
        let mut row = content.cut_top(get_heading_height(style));
        row.cut_top(style.scale.small / 4);
        let heading = Text::bold(style.scale.small, heading).colour(palette.muted);
        let heading_bounds = row.cut_left(heading.get_width() + style.scale.body);
        sketch.text(heading_bounds, heading);
        let note = Text::plain(style.scale.small, note).right_aligned().colour(palette.muted);
        if note.get_width() <= row.width {
            sketch.text(row, note);
        }
    }
    content
}

/// The bounds of a row's highlight, which reaches into the card's padding.
pub fn get_highlight_bounds(style: PanelStyle, row: Rect) -> Rect {
    row.inset(-get_padding(style) * 5 / 8, 0)
}

/// The height of a row of a list. On a page it is a line to write on.
pub fn get_row_height(style: PanelStyle) -> i32 {
    if style.is_exercise() { style.scale.large * 3 / 2 } else { get_line_height(style.scale.body) }
}

/// The rows of a list that fit in `content`. On a page, each is ruled.
pub fn draw_rows(sketch: &mut Sketch, mut content: Rect) -> Vec<Rect> {
    let height = get_row_height(sketch.style);
    let rows: Vec<_> = (0..content.height / height).map(|_| content.cut_top(height)).collect();
    for mut row in rows.iter().copied().filter(|_| sketch.style.is_exercise()) {
        let line = row.cut_bottom(sketch.list.thinnest);
        sketch.list.fill(line, Shape::Block, sketch.palette.spent);
    }
    rows
}
