//! What the listing has printed so far. In the bug view, `transcript` takes its place.

use super::listing::{LineColours, ListingStyle};
use super::{card, transcript};
use crate::draw::{Rect, Size};
use crate::input::Command;
use crate::notation::{Language, last_groups};
use crate::puzzle::{Move, MoveNumber};
use crate::view::layout::PanelSize;
use crate::view::{Scene, Sketch, Text};

/// A longer line number keeps only its last groups of three digits.
const MAX_DIGIT_GROUP_COUNT: usize = 3;

fn get_listing_style(sketch: &Sketch, line_count: MoveNumber) -> ListingStyle {
    ListingStyle::for_output(sketch, &last_groups(line_count, MAX_DIGIT_GROUP_COUNT))
}

fn format_line(sketch: &Sketch, printed: Move) -> String {
    let pegs = format!("{} -> {}", sketch.names.of(printed.from), sketch.names.of(printed.to));
    if sketch.code.language == Language::Pseudo {
        format!("disk {}: {pegs}", printed.disk)
    } else {
        pegs
    }
}

pub fn measure<'a>(sketch: &Sketch, scene: &'a Scene) -> Option<PanelSize<'a>> {
    if let Some(report) = &scene.bug_report {
        return transcript::measure(sketch, report);
    }
    let style = get_listing_style(sketch, scene.calls.as_ref()?.route.length());
    let longest = format_line(sketch, scene.get_longest_move(&sketch.names));
    let width = style.gutter_width + style.get_text_width(&longest) + style.text_style.size;
    let row_height = card::get_row_height(sketch.style);
    let min = Size { width, height: 2 * row_height };
    Some(card::measure(sketch.style, min, Size { width, height: 3 * row_height }))
}

/// It scrolls, so that the last line is in view.
pub fn draw(sketch: &mut Sketch, bounds: Rect, scene: &Scene) {
    if let Some(report) = &scene.bug_report {
        transcript::draw(sketch, bounds, report);
    }
    let Some(calls) = &scene.calls else { return };
    let content = card::draw(sketch, bounds, "Output", "");
    let rows = card::draw_rows(sketch, content);
    if calls.done == 0 {
        let text = Text::plain(sketch.style.scale.small, "Nothing is printed yet");
        let row = rows.first().copied().unwrap_or_default();
        sketch.text(row, text.colour(sketch.palette.muted));
    }
    let style = get_listing_style(sketch, calls.route.length());
    let skipped_count = calls.done.saturating_sub(rows.len() as MoveNumber);
    let moves = calls.route.moves_after(skipped_count, (calls.done - skipped_count) as usize);
    for ((printed, row), index) in moves.into_iter().zip(rows).zip(skipped_count..calls.done) {
        sketch.hotspot(row, Command::Seek(index + 1));
        let label = last_groups(index + 1, MAX_DIGIT_GROUP_COUNT);
        let text = format_line(sketch, printed);
        style.draw_line(sketch, row, &label, &text, LineColours::default());
    }
}
