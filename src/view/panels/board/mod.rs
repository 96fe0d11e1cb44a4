//! The pegs and the disks, with what is written under and over them.

mod arrows;
mod roles;

use self::arrows::{draw_allowed_moves, draw_proposed_moves, get_arrow_row_height};
use crate::draw::{Rect, Size, TextStyle};
use crate::puzzle::{Board, Peg, Rules};
use crate::view::disks::{bare_pegs, towers};
use crate::view::layout::{Growth, PanelSize};
use crate::view::palette::Tone;
use crate::view::stage::Stage;
use crate::view::style::{PanelStyle, get_line_height};
use crate::view::{Scene, Sketch, Target, Text};

/// `label_height` is that of all but the pegs' names and the stage.
pub fn measure_board<'a>(style: PanelStyle, board: &Board, label_height: i32) -> PanelSize<'a> {
    let em = style.scale.body;
    let pegs = board.pegs().len() as i32;
    let disks = i32::from(board.disks().get());
    let label_height = label_height + get_line_height(em);
    // On a page to fill in, each disk has room for its number.
    let min_thickness = style.min_font_size * 5 / 4;
    let min = Size {
        width: pegs * (em * 3).max(style.min_font_size * 5),
        height: label_height + (em * 4 + disks).max(min_thickness * (disks + 3)),
    };
    let stage_height = (em * (disks + 3) * 3 / 2).clamp(em * 10, em * 22);
    let preferred = Size { width: em * (pegs * 5 + 15), height: label_height + stage_height };
    PanelSize::new(min, preferred, Growth::Drawing)
}

/// The arrow from the last peg back to the first runs under the names.
fn get_cycle_height(sketch: &Sketch, scene: &Scene) -> i32 {
    if scene.puzzle.rules == Rules::Cyclic { sketch.style.scale.body / 2 } else { 0 }
}

fn get_arrows_height(sketch: &Sketch, scene: &Scene) -> i32 {
    if scene.has_labelled_arrows { 2 * get_arrow_row_height(sketch.style.scale) } else { 0 }
}

pub fn measure<'a>(sketch: &Sketch, scene: &'a Scene) -> Option<PanelSize<'a>> {
    let heights = [roles::measure_height, get_cycle_height, get_arrows_height];
    let label_height = heights.iter().map(|get_height| get_height(sketch, scene)).sum();
    Some(measure_board(sketch.style, &scene.board, label_height))
}

pub fn draw(sketch: &mut Sketch, whole: Rect, scene: &Scene) {
    let scale = sketch.style.scale;
    let pegs = scene.board.pegs().len() as i32;
    // As in the Java version, the pegs of a wide board divide the frame equally.
    let mut bounds = whole.centred(sketch.area().width / (pegs + 1) * pegs, whole.height);
    let roles_row = bounds.cut_bottom(roles::measure_height(sketch, scene));
    bounds.cut_bottom(get_cycle_height(sketch, scene));
    let names_row = bounds.cut_bottom(get_line_height(scale.body) + scale.body / 5);
    bounds.cut_top(get_arrows_height(sketch, scene));
    let disks = scene.board.disks().get().into();
    let stage = Stage::new(bounds, &scene.board, disks, scene.lane_disk_count, sketch.look.style);
    if let Some(targets) = &scene.targets {
        draw_targets(sketch, &stage, whole, targets);
    }
    if scene.has_disks {
        let pointed_at = sketch.pointed_call.map(|span| (span.call.tower(), Tone::Plain));
        let mark = pointed_at.or(scene.marked.clone());
        towers(sketch, &stage, &scene.board, scene.flight.as_ref(), &mark);
    } else {
        bare_pegs(sketch, &stage, &scene.board);
    }
    let labels = roles::place_labels(sketch, &stage, roles_row, scene);
    let name_style = draw_names(sketch, &stage, names_row, &scene.board, &labels);
    draw_allowed_moves(sketch, &stage, names_row, name_style, scene.puzzle.rules);
    roles::draw_labels(sketch, &labels);
    draw_proposed_moves(sketch, &stage, whole, scene);
}

/// Returns their style. A name is left out while one of `labels` passes over it.
fn draw_names(
    sketch: &mut Sketch,
    stage: &Stage,
    mut row: Rect,
    board: &Board,
    labels: &[(&str, Rect)],
) -> TextStyle {
    let scale = sketch.style.scale;
    let column_width = stage.column(Peg::Left).width;
    let get_width = |peg| TextStyle::bold(scale.body).width(sketch.names.of(peg));
    let all_fit = board.pegs().all(|peg| get_width(peg) < column_width);
    let style = TextStyle::bold(if all_fit { scale.body } else { scale.small });
    row.cut_top(scale.body / 5);
    for peg in board.pegs() {
        let bounds = Rect { y: row.y, height: row.height, ..stage.column(peg) };
        let name = Text::new(style, sketch.names.of(peg)).centred();
        let capitals = bounds.centred(name.get_width(), style.cap_height());
        if !labels.iter().any(|(_, label)| label.overlaps(capitals)) {
            sketch.text(bounds.inset(1, 0), name);
        }
    }
    style
}

/// In play each peg owns its whole column, and the outer pegs the margins too.
fn draw_targets(sketch: &mut Sketch, stage: &Stage, whole: Rect, can_take: &[bool]) {
    let em = sketch.style.scale.body;
    for peg in Peg::first(can_take.len()) {
        let column = stage.column(peg);
        if can_take[peg.index()] {
            sketch.list.rounded(column.inset(em / 8, 0), em / 2, sketch.palette.accent_wash);
        }
        let left = if peg == Peg::Left { whole.x } else { column.x };
        let is_last = peg.index() + 1 == can_take.len();
        let right = if is_last { whole.right() } else { column.right() + 2 };
        sketch.hotspot(Rect::from_edges(left, 0, right, whole.bottom()), Target::Peg(peg));
    }
}
