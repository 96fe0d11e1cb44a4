//! The move number with a digit for each disk, and its Gray code.

use super::card;
use crate::draw::{Rect, Size, TextStyle};
use crate::puzzle::Disk;
use crate::solver::Counter;
use crate::view::layout::PanelSize;
use crate::view::palette::DiskColours;
use crate::view::style::{PanelStyle, get_line_height};
use crate::view::{Scene, Sketch, Text};

/// In body sizes.
const LABEL_WIDTH: i32 = 6;
const MAX_COLUMN_WIDTH: i32 = 3;

/// The size of the table, without its note.
pub fn measure_table<'a>(style: PanelStyle, counter: Counter) -> PanelSize<'a> {
    let scale = style.scale;
    let get_size = |column_width: i32, row_height: i32| Size {
        width: LABEL_WIDTH * scale.body + i32::from(counter.call.disks) * column_width,
        height: get_line_height(scale.small) + 2 * row_height,
    };
    let min = if style.is_exercise() {
        get_size(scale.large * 4 / 3, scale.large * 2)
    } else {
        get_size(scale.small * 2 / 3 + 1, get_line_height(scale.small))
    };
    let width =
        (scale.body * 48 / i32::from(counter.call.disks)).min(MAX_COLUMN_WIDTH * scale.body);
    card::measure(style, min, get_size(width, width.max(scale.body * 2)))
}

pub fn measure<'a>(sketch: &Sketch, scene: &'a Scene) -> Option<PanelSize<'a>> {
    let counter = Counter::of(scene.script_puzzle())?;
    let style = sketch.style;
    let note = Text::plain(style.scale.small, format_note(counter, Some(counter.call.disks)));
    let get_height = move |width| note.get_wrapped_height(card::get_content_width(style, width));
    Some(measure_table(style, counter).with_text(get_height))
}

pub fn draw(sketch: &mut Sketch, bounds: Rect, scene: &Scene) {
    let Some(counter) = Counter::of(scene.script_puzzle()) else { return };
    let scale = sketch.style.scale;
    let number = scene.move_number();
    let is_exercise = sketch.style.is_exercise();
    let moved = if is_exercise || scene.is_leap { None } else { counter.moved_disk(number) };
    let mut content = card::draw(sketch, bounds, "The move number", "");
    let disks = counter.call.disks;
    if !is_exercise {
        let longest = Text::plain(scale.small, format_note(counter, Some(disks)));
        let mut note_bounds = content.cut_bottom(longest.get_wrapped_height(content.width));
        let note = Text::plain(scale.small, format_note(counter, moved));
        sketch.draw_paragraph(&mut note_bounds, note.colour(sketch.palette.muted));
    }

    let label_width = LABEL_WIDTH * scale.body;
    let column_width = (content.width - label_width) / i32::from(disks);
    let column_width = column_width.min(MAX_COLUMN_WIDTH * scale.body);
    let heading_height = get_line_height(scale.small);
    let row_height = ((content.height - heading_height) / 2).min(column_width.max(scale.body * 2));
    let width = label_width + column_width * i32::from(disks);
    let mut block = content.centred(width, heading_height + 2 * row_height);
    let table = Table { label_width, column_width, disks, moved };
    let label = if counter.base == 2 { "Binary" } else { "Base 3" };
    table.draw_heading(sketch, block.cut_top(heading_height));
    table.draw_row(sketch, block.cut_top(row_height), label, |disk| counter.digit(number, disk));
    table.draw_row(sketch, block, "Gray code", |disk| counter.gray_digit(number, disk));
}

fn format_note(counter: Counter, moved: Option<Disk>) -> String {
    let change = if counter.base == 2 { "binary digit turns to 1" } else { "base 3 digit goes up" };
    let disk = moved.map_or("a disk".into(), |disk| format!("Disk {disk}"));
    format!("When {disk} moves, its {change}. In the Gray code, no other digit changes.")
}

/// A column of labels, and then a column for each disk, with Disk 1 on the right.
struct Table {
    label_width: i32,
    column_width: i32,
    disks: u8,
    /// The disk whose column is highlighted.
    moved: Option<Disk>,
}

impl Table {
    fn get_cell(&self, row: Rect, disk: Disk) -> Rect {
        let x = row.right() - self.column_width * i32::from(disk);
        Rect { x, width: self.column_width, ..row }
    }

    /// The disks' numbers. Over narrow columns, every fourth is shown, and overhangs its own.
    fn draw_heading(&self, sketch: &mut Sketch, row: Rect) {
        let style = TextStyle::plain(sketch.style.scale.small);
        let muted = sketch.palette.muted;
        sketch
            .text(Rect { width: self.label_width, ..row }, Text::new(style, "Disk").colour(muted));
        let all_fit = style.width(&self.disks.to_string()) + style.size / 4 < self.column_width;
        let interval = if all_fit { 1 } else { 4 };
        let overhang = if all_fit { 0 } else { self.column_width };
        for disk in (1..=self.disks).step_by(interval) {
            let bounds = self.get_cell(row, disk).inset(-overhang, 0);
            sketch.text(bounds, Text::new(style, disk.to_string()).centred().colour(muted));
        }
    }

    fn draw_row(
        &self,
        sketch: &mut Sketch,
        row: Rect,
        label: &str,
        get_digit: impl Fn(Disk) -> u64,
    ) {
        let label_bounds = Rect { width: self.label_width, ..row };
        sketch.text(label_bounds, Text::plain(sketch.style.scale.body, label));
        if let Some(disk) = self.moved.filter(|_| !sketch.style.is_pale) {
            sketch.list.rounded(
                self.get_cell(row, disk),
                self.column_width / 5,
                sketch.palette.ink,
            );
        }
        for disk in 1..=self.disks {
            let digit = (!sketch.style.is_blank()).then(|| get_digit(disk));
            self.draw_digit(sketch, self.get_cell(row, disk), disk, digit);
        }
    }

    /// A box, filled with the disk's colour if its digit is above 0. A question leaves it empty.
    fn draw_digit(&self, sketch: &mut Sketch, cell: Rect, disk: Disk, digit: Option<u64>) {
        let colours = DiskColours::in_theme(disk, sketch.look.theme);
        let is_filled = digit.is_some_and(|digit| digit > 0);
        let palette = sketch.palette;
        let (fill, foreground) = match (is_filled, sketch.style.is_pale) {
            (true, false) => (colours.body, colours.number),
            (true, true) => (palette.panel.mix(colours.body, 60), palette.ink),
            (false, _) => (palette.panel, palette.ink),
        };
        let edge = colours.rim(sketch.look.theme).unwrap_or(colours.body);
        let border = (cell.width / 18).max(1);
        let side_gap = if cell.width > sketch.style.scale.body { border } else { 0 };
        let bounds = cell.inset(side_gap, border);
        sketch.list.boxed(bounds, cell.width / 7, (border, edge), fill);
        let fits = |size| TextStyle::bold(size).width("0") <= bounds.width && size <= bounds.height;
        if let Some((digit, size)) = digit.zip(sketch.style.scale.find_size(fits)) {
            sketch.text(bounds, Text::bold(size, digit.to_string()).centred().colour(foreground));
        }
    }
}
