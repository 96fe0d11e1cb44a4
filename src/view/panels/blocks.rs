//! The moves for each height of tower, as one block for each move.
//!
//! Each row is the row above, one move, and the row above again. The sums are the lengths of a
//! call's own legs, so they hold under every rule.

use super::card;
use super::formulas::{counted_tower, format_sum, format_total, note};
use crate::draw::{Font, Rect, Size, TextStyle};
use crate::notation::grouped;
use crate::puzzle::{Disk, MoveNumber};
use crate::solver::{Call, Leg, Route};
use crate::view::layout::{Growth, PanelSize};
use crate::view::palette::DiskColours;
use crate::view::style::get_line_height;
use crate::view::{Scene, Sketch, Text};

const MAX_PREFERRED_ROW_COUNT: u8 = 5;
const MAX_BLOCK_COUNT: MoveNumber = 255;
/// In body sizes.
const MIN_BLOCKS_WIDTH: i32 = 8;

pub fn measure<'a>(sketch: &Sketch, scene: &'a Scene) -> Option<PanelSize<'a>> {
    let (route, _) = scene.solution()?;
    let tower = counted_tower(route.puzzle);
    let scale = sketch.style.scale;
    let label_width = TextStyle::bold(scale.small).width(&format_total(tower));
    let get_size = |blocks_width: i32, max_row_count: u8, row_height: i32| {
        let height = i32::from(tower.disks.min(max_row_count)) * row_height;
        card::add_border(
            sketch.style,
            Size { width: label_width + blocks_width * scale.body, height },
        )
    };
    let min = get_size(MIN_BLOCKS_WIDTH, 3, get_line_height(scale.body));
    let preferred = get_size(40, MAX_PREFERRED_ROW_COUNT, scale.body * 3);
    Some(PanelSize::new(min, preferred, Growth::Text))
}

pub fn draw(sketch: &mut Sketch, bounds: Rect, scene: &Scene) {
    let Some((route, done)) = scene.solution() else { return };
    let scale = sketch.style.scale;
    let content = card::draw(sketch, bounds, "Each move, in order", "");
    let tower = counted_tower(route.puzzle);
    let row_count = (content.height / get_line_height(scale.body)).min(tower.disks.into()) as u8;
    if row_count == 0 {
        return;
    }
    let known_height = route.tallest_moved(done).min(tower.disks);
    // The rows scroll, so that the one under way is in view.
    let last = Call { disks: (known_height + 1).clamp(row_count, tower.disks), ..tower };
    let row_height = (content.height / i32::from(row_count)).min(scale.body * 4);
    let labels = LabelStyle::new(sketch, route, tower, content.width, row_height);
    let mut block = content.centred(content.width, row_height * i32::from(row_count));
    for height in last.disks - row_count + 1..=last.disks {
        let mut row = block.cut_top(row_height);
        let call = Call { disks: height, ..tower };
        if height == known_height {
            let highlight = card::get_highlight_bounds(sketch.style, row);
            sketch.list.rounded(highlight, scale.body / 3, sketch.palette.accent_wash);
        }
        labels.draw(sketch, row.cut_left(labels.width), route, call, known_height);
        let made_count = match height.checked_sub(known_height + 1) {
            None => call.length(),
            Some(0) => count_moves_so_far(route, done, call),
            Some(_) => 0,
        };
        let track = row.inset(0, row_height / 7);
        let unit = (f64::from(track.width) / last.length() as f64).min(f64::from(scale.body * 4));
        draw_moves(sketch, track, unit, call, made_count);
    }
}

/// The moves that the running call of this height has made, if it is like `call`.
fn count_moves_so_far(route: &Route, done: MoveNumber, call: Call) -> MoveNumber {
    let stack = route.moment(done).stack;
    let is_alike = |own: Call| own.tower() == call.tower() && own.length() == call.length();
    stack.iter().find(|frame| is_alike(frame.span.call)).map_or(0, |frame| done - frame.span.start)
}

/// The one form and size of the rows' labels.
#[derive(Clone, Copy)]
struct LabelStyle {
    format_label: fn(Call) -> String,
    font_size: i32,
    width: i32,
}

impl LabelStyle {
    /// The labels take at most half of `max_width`, unless even the shortest need more.
    fn new(
        sketch: &Sketch,
        route: &Route,
        tower: Call,
        max_width: i32,
        row_height: i32,
    ) -> LabelStyle {
        let scale = sketch.style.scale;
        let note = note(route.puzzle, tower).filter(|_| max_width > scale.body * 40);
        let note_width =
            note.map_or(0, |own| TextStyle::plain(scale.small).width(&own) + 3 * scale.body);
        let create_style = |format_label: fn(Call) -> String, font_size| {
            let label_width = TextStyle::bold(font_size).width(&format_label(tower));
            LabelStyle { format_label, font_size, width: label_width + note_width + scale.body }
        };
        let styles = [
            create_style(format_sum, scale.large),
            create_style(format_sum, scale.body),
            create_style(format_total, scale.body),
        ];
        let fits = |style: &LabelStyle| {
            style.width * 2 <= max_width && style.font_size * 3 <= row_height * 5 / 2
        };
        styles.into_iter().find(fits).unwrap_or(create_style(format_total, scale.small))
    }

    /// A total appears once the run has moved a tower of its height.
    fn draw(
        self,
        sketch: &mut Sketch,
        mut bounds: Rect,
        route: &Route,
        call: Call,
        known_height: u8,
    ) {
        let muted = sketch.palette.muted;
        if call.disks > known_height {
            let unknown = format!("T({}) = ?", call.disks);
            sketch.text(bounds, Text::plain(self.font_size, unknown).colour(muted));
            return;
        }
        let style =
            TextStyle { size: self.font_size, font: Font::bold_if(call.disks == known_height) };
        let label = Text::new(style, (self.format_label)(call));
        sketch.text(bounds.cut_left(label.get_width()), label);
        let scale = sketch.style.scale;
        let note = Text::plain(scale.small, note(route.puzzle, call).unwrap_or_default());
        let note = note.right_aligned().indented(scale.small / 2).colour(muted);
        if note.get_width() <= bounds.width {
            sketch.text(bounds, note);
        }
    }
}

/// Draws the first `made_count` moves of a call, where a move is `unit` pixels wide. If that is too
/// narrow to see, each inner call merges into one bar.
fn draw_moves(sketch: &mut Sketch, track: Rect, unit: f64, call: Call, made_count: MoveNumber) {
    let em = sketch.style.scale.body;
    let get_x = |count: MoveNumber| track.x + (count as f64 * unit) as i32;
    if unit * 7.0 >= f64::from(em) && call.length() <= MAX_BLOCK_COUNT {
        let mut count = 0;
        visit_moves(call, &mut |disk| {
            let bounds = Rect::from_edges(get_x(count), track.y, get_x(count + 1), track.bottom());
            count += 1;
            if count <= made_count {
                draw_block(sketch, bounds, disk, &disk.to_string());
            }
            count < made_count
        });
        return;
    }
    let legs = call.body();
    let move_width = em * 3 / 2;
    let move_count = legs.iter().filter(|(_, leg)| matches!(leg, Leg::Move(_))).count() as i32;
    let bars_width = f64::from(get_x(call.length()) - track.x - move_count * move_width);
    let mut rest = track;
    let mut left_count = made_count;
    for (_, leg) in legs {
        let (disk, width, label) = match leg {
            Leg::Move(single) => (single.disk, move_width, single.disk.to_string()),
            Leg::Call(inner) if inner.disks == 0 => continue,
            Leg::Call(inner) => {
                let width = bars_width * inner.length() as f64 / call.length() as f64;
                (
                    inner.largest(),
                    (width as i32).max(em / 2),
                    format!("{} moves", grouped(inner.length())),
                )
            }
        };
        let fraction = left_count.min(leg.length()) as f64 / leg.length() as f64;
        let bounds = rest.cut_left(width).cut_left((f64::from(width) * fraction) as i32);
        draw_block(sketch, bounds, disk, if left_count >= leg.length() { &label } else { "" });
        left_count = left_count.saturating_sub(leg.length());
    }
}

/// Gives the disk of each move of a call to `visit`, for as long as that returns true.
fn visit_moves(call: Call, visit: &mut dyn FnMut(Disk) -> bool) -> bool {
    call.body().into_iter().all(|(_, leg)| match leg {
        Leg::Move(single) => visit(single.disk),
        Leg::Call(inner) => visit_moves(inner, visit),
    })
}

/// It has its label if that fits.
fn draw_block(sketch: &mut Sketch, mut bounds: Rect, disk: Disk, label: &str) {
    let scale = sketch.style.scale;
    let colours = DiskColours::in_theme(disk, sketch.look.theme);
    bounds.cut_right((bounds.width / 9).min(scale.body / 4));
    let radius = (bounds.width / 8).min(scale.body / 4);
    match colours.rim(sketch.look.theme).filter(|_| bounds.width >= scale.small / 2) {
        Some(rim) => sketch.list.boxed(bounds, radius, (1, rim), colours.body),
        None => sketch.list.rounded(bounds, radius, colours.body),
    }
    let fits = |size| {
        size <= scale.body.min(bounds.height)
            && TextStyle::bold(size).width(label) + 2 <= bounds.width
    };
    if let Some(size) = scale.find_size(fits) {
        sketch.text(bounds, Text::bold(size, label).centred().colour(colours.number));
    }
}
