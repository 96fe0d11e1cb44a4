//! The call tree, with each call's own moves between its children.

pub mod boxes;
mod node;
mod plan;

use self::node::{TreePainter, draw_call_shape};
use self::plan::{NodeStyle, Plan, plan_tree};
use super::card;
use crate::appearance::Panel;
use crate::draw::{Rect, Shape, Size};
use crate::notation::counted;
use crate::view::calls::{Calls, State};
use crate::view::layout::{Growth, PanelSize};
use crate::view::style::get_line_height;
use crate::view::{Scene, Sketch, Text};

const HEADING: &str = "Call tree";
const LEGEND: [(State, &str); 4] = [
    (State::Finished, "finished"),
    (State::Waiting, "waiting"),
    (State::Active, "active"),
    (State::Future, "to come"),
];
const SHAPES: &str = "Calls are round, and moves are square";

fn has_route_row(calls: &Calls) -> bool {
    calls.route.legs().nth(1).is_some()
}

pub fn measure<'a>(sketch: &Sketch, scene: &'a Scene) -> Option<PanelSize<'a>> {
    let calls = scene.calls.as_ref()?;
    let scale = sketch.style.scale;
    let get_size = |width: i32, row_count: usize, row_height: i32| {
        let row_count = row_count + usize::from(has_route_row(calls));
        let size = Size { width: width * scale.body, height: row_count as i32 * row_height };
        card::add_border(sketch.style, size)
    };
    let row_count = if calls.is_by_leap { 2 } else { calls.depth + 1 };
    let min = get_size(16, row_count.min(4), scale.small * 2);
    let preferred = get_size(31, row_count.clamp(3, 5), scale.small * 11 / 4);
    Some(PanelSize::new(min, preferred, Growth::Drawing))
}

pub fn draw(sketch: &mut Sketch, bounds: Rect, scene: &Scene) {
    let Some(calls) = &scene.calls else { return };
    let scale = sketch.style.scale;
    let mut content = card::draw(sketch, bounds, HEADING, "");
    if sketch.shows(Panel::Legend) {
        let mut row =
            Rect::from_edges(content.x, bounds.y + scale.small / 4, content.right(), content.y);
        if sketch.style.has_border {
            row.cut_left(Text::bold(scale.small, HEADING).get_width());
        } else {
            row = content.cut_top(get_line_height(scale.body));
        }
        draw_legend(sketch, row);
    }
    let Some(outermost) = calls.outermost() else {
        let text = Text::plain(scale.body, "This route makes no calls");
        sketch.text(content, text.centred().colour(sketch.palette.muted));
        return;
    };
    let route_row = content.cut_top(if has_route_row(calls) { scale.large * 2 } else { 0 });
    // The outermost labels may reach into the card's padding.
    let content = card::get_highlight_bounds(sketch.style, content).inset(0, scale.small / 8);
    let Some(plan) = plan_tree(sketch, content.size(), calls, outermost) else { return };
    if has_route_row(calls) {
        draw_route_row(sketch, route_row, calls, plan.style);
    }
    draw_plan(sketch, content, calls, &plan);
}

fn draw_plan(sketch: &mut Sketch, bounds: Rect, calls: &Calls, plan: &Plan) {
    let Plan { root, style, ancestor_count } = plan;
    let stub_height = style.height / 4;
    let edge_count = (root.row_count - 1).max(1);
    let row_height = (bounds.height - style.height - stub_height) / edge_count;
    let row_height = row_height.min(style.height * 7);
    let height = (root.row_count - 1) * row_height + style.height + stub_height;
    let bounds = bounds.centred(bounds.width.min(root.width * 3), height);
    if *ancestor_count > 0 {
        let mut row = Rect { height: style.height, ..bounds };
        let note_bounds = row.cut_left((bounds.width - style.call_width) / 2 - style.font_size / 2);
        let text = format!("inside {}", counted(*ancestor_count as u64, "call"));
        let note = Text::plain(sketch.style.scale.small, text).colour(sketch.palette.muted);
        sketch.text(note_bounds, note.right_aligned());
    }
    TreePainter { calls, style: *style, row_height }.draw_subtree(sketch, root, bounds);
}

/// What the colours mean, and then the shapes, as far as they fit.
fn draw_legend(sketch: &mut Sketch, mut row: Rect) {
    let size = sketch.style.scale.small;
    let muted = sketch.palette.muted;
    let entries = LEGEND.map(|(state, word)| (state, Text::plain(size, word).colour(muted)));
    let get_width = |text: &Text| text.get_width() + size * 2;
    if entries.iter().map(|(_, text)| get_width(text)).sum::<i32>() <= row.width {
        for (state, text) in entries.into_iter().rev() {
            let mut entry = row.cut_right(get_width(&text));
            sketch.text(entry.cut_right(text.get_width()), text);
            draw_call_shape(
                sketch,
                entry.cut_right(size * 5 / 4).centred(size * 3 / 4, size * 3 / 4),
                state,
            );
        }
    }
    let shapes = Text::plain(size, SHAPES).right_aligned().colour(muted).indented(size / 2);
    if shapes.get_width() <= row.width {
        sketch.text(row, shapes);
    }
}

/// The calls and single moves of a route, as many as fit round the current one.
fn draw_route_row(sketch: &mut Sketch, mut row: Rect, calls: &Calls, style: NodeStyle) {
    let underline = row.cut_bottom(style.font_size / 2).cut_top(1);
    sketch.list.fill(underline, Shape::Block, sketch.palette.edge);
    let label = match calls.route.puzzle.goal.as_tower() {
        Some(peg) => format!("To get all disks to {}:", sketch.names.peg(peg)),
        None => "To reach the goal:".into(),
    };
    let label = Text::plain(sketch.style.scale.small, label).colour(sketch.palette.muted);
    if label.get_width() * 2 < row.width {
        sketch.text(row.cut_left(label.get_width() + style.font_size / 2), label);
    }

    let slot_width = style.call_width.max(style.move_width) + style.font_size;
    let slot_count = (row.width / slot_width) as usize;
    let leg_count = calls.route.legs().count();
    let begun_count = calls.route.legs().filter(|&(start, _)| start <= calls.done).count();
    let first = (begun_count - 1).saturating_sub(slot_count / 2);
    let first = first.min(leg_count.saturating_sub(slot_count));
    let painter = TreePainter { calls, style, row_height: row.height };
    for (start, leg) in calls.route.legs().skip(first).take(slot_count) {
        painter.draw_node(sketch, start, leg, row.cut_left(slot_width).centre());
    }
}
