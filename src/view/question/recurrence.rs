//! The task of a question that asks for the number of moves.

use crate::appearance::Panel;
use crate::draw::{Rect, Size};
use crate::puzzle::Puzzle;
use crate::solver::{Call, Route};
use crate::view::layout::PanelSize;
use crate::view::panels::card;
use crate::view::panels::formulas::{
    Statement, closed_form, counted_tower, format_sum, format_total, get_heading, list_definitions,
    note,
};
use crate::view::{Sketch, Text};

/// Where not all heights fit, the smallest are asked for, and the tallest.
fn list_heights(tallest: u8, row_count: usize) -> Vec<u8> {
    let smaller = (1..tallest).take(row_count.saturating_sub(1));
    smaller.chain([tallest]).take(row_count.min(tallest.into())).collect()
}

/// A row has its sum, and then its note, as far as they fit.
fn draw_total(sketch: &mut Sketch, mut row: Rect, puzzle: Puzzle, height: u8) {
    let call = Call { disks: height, ..counted_tower(puzzle) };
    let scale = sketch.style.scale;
    let sum = Text::plain(scale.body, format_sum(call));
    let text = if sum.get_width() <= row.width {
        sum
    } else {
        Text::plain(scale.body, format_total(call))
    };
    sketch.text(row.cut_left(text.get_width() + scale.body), text);
    let note = Text::plain(scale.small, note(puzzle, call).unwrap_or_default());
    if note.get_width() <= row.width {
        sketch.text(row, note.right_aligned().colour(sketch.palette.muted));
    }
}

/// The lines of a question about the count, apart from those of the heights.
struct Form {
    definitions: Vec<Text>,
    height_count: u8,
    /// The line that asks for the closed form.
    formula: Option<Text>,
}

impl Form {
    fn new(sketch: &Sketch, route: &Route) -> Form {
        let font_size = sketch.style.scale.body;
        let to_text = |statement| match statement {
            Statement::Formula(text) => Text::bold(font_size, text),
            Statement::Remark(text) => Text::plain(font_size, text).colour(sketch.palette.muted),
        };
        let mut form = Form { definitions: Vec::new(), height_count: 0, formula: None };
        if sketch.shows(Panel::Recurrence) {
            form.definitions = list_definitions(route).into_iter().map(to_text).collect();
            form.height_count = counted_tower(route.puzzle).disks;
        }
        if let Some(Statement::Formula(answer)) = closed_form(route.puzzle).into_iter().next() {
            let text = if sketch.style.is_blank() { "T(n) =".into() } else { answer };
            form.formula = sketch.shows(Panel::Formula).then(|| Text::bold(font_size, text));
        }
        form
    }
}

/// The size of a question's panel, which has a line for each height as far as the page allows.
pub fn measure_form<'a>(sketch: &Sketch, route: &Route) -> PanelSize<'a> {
    let form = Form::new(sketch, route);
    let other_count = (form.definitions.len() + usize::from(form.formula.is_some())) as i32;
    let total = Text::plain(sketch.style.scale.body, format_total(counted_tower(route.puzzle)));
    let get_size = |height_count: u8| Size {
        width: total.get_width().max(sketch.style.scale.body * 28),
        height: (other_count + i32::from(height_count)) * card::get_row_height(sketch.style),
    };
    card::measure(sketch.style, get_size(form.height_count.min(4)), get_size(form.height_count))
}

pub fn draw_form(sketch: &mut Sketch, bounds: Rect, route: &Route) {
    let Form { definitions, height_count, formula } = Form::new(sketch, route);
    let mut content = card::draw(sketch, bounds, get_heading(route.puzzle), "");
    for text in definitions {
        sketch.text(content.cut_top(card::get_row_height(sketch.style)), text);
    }
    let mut rows = card::draw_rows(sketch, content);
    if let Some((text, row)) = formula.and_then(|text| Some((text, rows.pop()?))) {
        sketch.text(row, text);
    }
    for (height, row) in list_heights(height_count, rows.len()).into_iter().zip(rows) {
        if sketch.style.is_blank() {
            sketch.text(row, Text::plain(sketch.style.scale.body, format!("T({height}) =")));
        } else {
            draw_total(sketch, row, route.puzzle, height);
        }
    }
}
