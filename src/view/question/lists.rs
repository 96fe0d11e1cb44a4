//! The tasks of a question that are lines to write on: the call stack, and the next moves.

use crate::draw::Rect;
use crate::notation::CallForm;
use crate::view::calls::Calls;
use crate::view::panels::card;
use crate::view::{Sketch, Text};

/// A key has the innermost calls, as many as there are lines.
pub fn draw_stack(sketch: &mut Sketch, bounds: Rect, calls: &Calls, line_count: usize) {
    let frames = &calls.stack[calls.stack.len().saturating_sub(line_count)..];
    let format_call = |call| sketch.code.call(call, CallForm::Whole, &sketch.names);
    let answers = frames.iter().map(|frame| format_call(frame.span.call)).collect();
    draw_lines(sketch, bounds, "Call stack", answers);
}

pub fn draw_next_moves(sketch: &mut Sketch, bounds: Rect, calls: &Calls, line_count: usize) {
    let moves = calls.route.moves_after(calls.done, line_count);
    let answers = moves.into_iter().map(|next| sketch.names.short_move(next)).collect();
    draw_lines(sketch, bounds, "Next moves", answers);
}

fn draw_lines(sketch: &mut Sketch, bounds: Rect, heading: &str, answers: Vec<String>) {
    let content = card::draw(sketch, bounds, heading, "");
    let rows = card::draw_rows(sketch, content);
    if sketch.style.is_blank() {
        return;
    }
    for (answer, row) in answers.into_iter().zip(rows) {
        sketch.text(row, Text::plain(sketch.style.scale.body, answer));
    }
}
