//! A student's own output, scrolled to the first wrong move.

use super::card;
use super::listing::{LineColours, ListingStyle};
use crate::draw::{Rect, to_drawable};
use crate::view::Sketch;
use crate::view::layout::PanelSize;
use crate::view::scene::BugReport;

pub fn measure<'a>(sketch: &Sketch, report: &BugReport) -> Option<PanelSize<'a>> {
    let line_count = report.transcript.lines.len() as i32;
    let row_height = card::get_row_height(sketch.style);
    let mut min = sketch.style.scale.ems(16, 0);
    min.height = row_height * line_count.min(3);
    let mut preferred = sketch.style.scale.ems(24, 0);
    preferred.height = row_height * 7;
    (line_count > 0).then(|| card::measure(sketch.style, min, preferred))
}

pub fn draw(sketch: &mut Sketch, bounds: Rect, report: &BugReport) {
    let transcript = report.transcript;
    let lines = &transcript.lines;
    let content = card::draw(sketch, bounds, "Your output", "");
    let rows = card::draw_rows(sketch, content);
    let focus_index = lines.partition_point(|line| line.number < transcript.focus_line);
    let max_first_index = lines.len().saturating_sub(rows.len());
    let first_index = focus_index.saturating_sub(rows.len() / 2).min(max_first_index);
    let shown = &lines[first_index..lines.len().min(first_index + rows.len())];
    let last_number = shown.last().map_or(0, |line| line.number);
    let style = ListingStyle::for_output(sketch, &last_number.to_string());
    for (line, row) in shown.iter().zip(rows) {
        let is_wrong = report.has_wrong_line && line.number == transcript.focus_line;
        let colours = is_wrong.then(|| LineColours::tinted(sketch.palette.bad, sketch.palette));
        let label = line.number.to_string();
        style.draw_line(sketch, row, &label, &to_drawable(&line.text), colours.unwrap_or_default());
    }
}
