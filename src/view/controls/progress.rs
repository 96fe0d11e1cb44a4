//! How far an export has got, with a button to cancel it.

use super::button::Button;
use crate::draw::{Point, Rect};
use crate::input::Command;
use crate::view::{Sketch, Target, Text};

pub fn draw_export_progress(sketch: &mut Sketch, fraction: f32) {
    let palette = sketch.palette;
    let size = sketch.style.scale.small;
    let frame = sketch.area();
    let centre = Point { x: frame.centre().x, y: frame.height / 5 };
    let card = Rect::around(centre, size * 26, size * 3).intersection(frame);
    sketch.hotspot(card, Target::Inert);
    sketch.list.boxed(card, size / 2, (1, palette.muted), palette.panel);

    let mut row = card.inset(size, size * 5 / 8);
    sketch.text(row.cut_left(size * 6), Text::bold(size, "Exporting"));
    let button = Button::new("Cancel", Command::CancelExport);
    button.draw(sketch, row.cut_right(button.get_width(size)), size);
    row.cut_right(size);
    let track = row.centred(row.width, size / 2);
    let done = Rect { width: (track.width as f32 * fraction) as i32, ..track };
    sketch.list.rounded(track, size / 4, palette.edge);
    sketch.list.rounded(done, size / 4, palette.accent);
}
