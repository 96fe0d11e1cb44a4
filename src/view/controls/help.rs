//! The rules, what the picture means, and the key table. Each key is also a button.

use super::button::Button;
use crate::appearance::Panel;
use crate::draw::{Rect, Shape};
use crate::input::{Activity, Command};
use crate::notation::Setting;
use crate::view::style::get_line_height;
use crate::view::{Scene, Sketch, Text};

/// In font sizes.
const MAX_WIDTH: i32 = 62;
const KEY_COLUMN_WIDTH: i32 = 19;
const TERM_WIDTH: i32 = 7;

/// A word and what it means.
struct Term {
    word: &'static str,
    meaning: String,
}

/// The keys come first in a small window, and as many terms as there is room for.
pub fn draw_help(sketch: &mut Sketch, activity: Activity, scene: &Scene) {
    let size = sketch.style.scale.small;
    let frame = sketch.area();
    let width = frame.width.min(size * MAX_WIDTH) - 2 * size;
    let column_count = (width / (size * KEY_COLUMN_WIDTH)).max(1) as usize;
    let row_count = activity.bindings().count().div_ceil(column_count);
    let row_height = ((frame.height - 2 * size) / (row_count as i32 + 1)).clamp(size, size * 7 / 4);
    let keys_height = (row_count as i32 + 1) * row_height;
    let mut height = keys_height + 2 * size;
    let mut terms = Vec::new();
    for Term { word, meaning } in list_terms(sketch, activity, scene) {
        let meaning = Text::plain(size, meaning);
        let term_height = meaning.get_wrapped_height(width - size * TERM_WIDTH);
        if height + term_height <= frame.height {
            height += term_height;
            terms.push((Text::bold(size, word), meaning));
        }
    }

    let card = frame.centred(width + 2 * size, height);
    sketch.fade();
    sketch.hotspot(sketch.area(), Command::CloseOverlay);
    sketch.overlay(card, size * 2 / 3);
    let mut content = card.inset(size, size * 3 / 4);
    let mut words = content.cut_top(content.height - keys_height - size / 2);
    let mut meanings = words.cut_right(width - size * TERM_WIDTH);
    for (word, meaning) in terms {
        sketch.text(Rect { y: meanings.y, height: get_line_height(size), ..words }, word);
        sketch.draw_paragraph(&mut meanings, meaning);
    }
    let divider = content.cut_top(size / 2).cut_bottom(1);
    sketch.list.fill(divider, Shape::Block, sketch.palette.edge);
    draw_key_table(sketch, content, activity, column_count);
}

fn draw_key_table(sketch: &mut Sketch, mut bounds: Rect, activity: Activity, column_count: usize) {
    let size = sketch.style.scale.small;
    let row_count = activity.bindings().count().div_ceil(column_count);
    let row_height = bounds.height / (row_count as i32 + 1);
    let title = Text::plain(size, "Press a key, or click it").colour(sketch.palette.muted);
    sketch.text(bounds.cut_top(row_height), title);
    for (index, binding) in activity.bindings().enumerate() {
        let mut column = bounds.column(index / row_count, column_count);
        column.cut_top((index % row_count) as i32 * row_height);
        let mut row = column.cut_top(row_height);
        sketch.hotspot(row, binding.command);
        let key = row.cut_left(size * 4).inset(0, size / 8);
        Button::new(binding.key.name(), binding.command).draw(sketch, key, size);
        sketch.text(row, Text::plain(size, binding.help).indented(size / 2));
    }
}

fn list_terms(sketch: &Sketch, activity: Activity, scene: &Scene) -> Vec<Term> {
    let puzzle = scene.puzzle;
    let goal = puzzle.goal.as_tower().map_or("their goal".into(), |peg| sketch.names.peg(peg));
    let rules = format!(
        "Get all the disks to {goal}. Move one top disk at a time, and never onto a smaller one"
    );
    let mut terms = vec![Term { word: "The rules", meaning: rules }];
    if let Some(rule) = sketch.names.rule(puzzle.rules) {
        terms.push(Term { word: "", meaning: rule });
    }
    let view = scene.contents.view.words();
    let purpose = format!("{}. Press V for the other views", view.help);
    terms.push(Term { word: "The view", meaning: purpose });

    if scene.marked.is_some() && scene.contents.shows(Panel::Board) {
        let outline = if activity == Activity::Solver && scene.calls.is_some() {
            "The outlined disks are the ones that the current call must move"
        } else {
            "The outlined disk is the one that the sentence under the board is about"
        };
        terms.push(Term { word: "Outline", meaning: outline.into() });
    }
    // The board needs no explaining.
    for panel in scene.contents.main_panels().filter(|&panel| panel != Panel::Board) {
        let words = panel.words();
        terms.push(Term { word: words.label, meaning: words.help.into() });
    }
    terms
}
