use super::{Focus, Item, Menu};
use crate::draw::Rect;
use crate::input::Command;
use crate::view::controls::button::{Button, ButtonState};
use crate::view::{Sketch, Text};

/// In font sizes.
const WIDTH: i32 = 35;
const TITLE_WIDTH: i32 = 8;

impl Menu {
    /// Draws it at the bottom right of `bounds`, over its button. The rows that come and go are at
    /// the top, so that the others stay under the pointer.
    pub fn draw(&self, sketch: &mut Sketch, bounds: Rect, focus: Option<Focus>) {
        let size = sketch.style.scale.small;
        let mut bounds = bounds.inset(size / 2, size / 2);
        let row_count = self.rows.len() as i32 + 1;
        let row_height = ((bounds.height - size) / row_count).min(size * 9 / 4);
        let card = bounds.cut_right(size * WIDTH).cut_bottom(row_height * row_count + size);
        sketch.hotspot(sketch.area(), Command::CloseOverlay);
        sketch.overlay(card, size * 2 / 3);
        let mut content = card.inset(size, size / 2);
        let focus = focus.map(|focus| self.clamped(self.flip(focus)));
        let mut explained = focus.map(|focus| &self.rows[focus.row].items[focus.item]);
        for (row_index, row) in self.rows.iter().enumerate() {
            let mut row_bounds = content.cut_top(row_height);
            let mut heading = row_bounds.cut_left(size * TITLE_WIDTH);
            let key = Text::plain(size, row.key.map(|key| key.name()).unwrap_or_default());
            sketch.text(heading.cut_right(size * 2), key.colour(sketch.palette.muted));
            sketch.text(heading, Text::bold(size, row.title));
            for (index, item) in row.items.iter().enumerate() {
                let has_focus = focus == Some(Focus { row: row_index, item: index });
                if item.draw(sketch, &mut row_bounds, has_focus) {
                    explained = Some(item);
                }
            }
        }
        let help = explained.map_or("Point at a choice to see what it does", |item| item.help);
        sketch.text(content, Text::plain(size, help).centred().colour(sketch.palette.muted));
    }
}

impl Item {
    /// Takes its bounds from the left of `row`, and returns whether the pointer is on it.
    fn draw(&self, sketch: &mut Sketch, row: &mut Rect, has_focus: bool) -> bool {
        let size = sketch.style.scale.small;
        let button = Button { has_focus, ..Button::new(&self.label, self.command) };
        let button = button.with_state_if(self.is_on, ButtonState::Selected);
        let width = button.get_width(size).clamp(size * 7 / 2, size * 16);
        let bounds = row.cut_left(width).inset(0, row.height / 9);
        row.cut_left(size / 3);
        button.draw(sketch, bounds, size)
    }
}
