//! The graph of all positions, with an enlargement where its points are too small to see.

mod chart;
#[cfg(test)]
mod tests;
mod web;

use self::chart::Chart;
pub use self::chart::MAX_DISKS_AS_POINTS;
pub use self::web::MAX_DISKS_WITH_LABELS;
use self::web::web;
use super::{board, card};
use crate::appearance::Panel;
use crate::draw::{Colour, Point, Rect, Shape, TextStyle};
use crate::notation::grouped;
use crate::playback::Script;
use crate::puzzle::{Board, MoveNumber, Peg};
use crate::view::disks::towers;
use crate::view::layout::{Growth, PanelSize};
use crate::view::stage::Stage;
use crate::view::style::get_line_height;
use crate::view::{Scene, Sketch, Text};

const ENLARGED_DISKS: u8 = 3;
const USUAL_ENTRY_COUNT: usize = 4;

/// The first move of a game or a replay that is on no shortest way.
#[derive(Clone, Copy)]
struct WastedMove {
    number: MoveNumber,
    board_after: Board,
}

pub fn measure<'a>(sketch: &Sketch, _scene: &'a Scene) -> Option<PanelSize<'a>> {
    let scale = sketch.style.scale;
    Some(PanelSize::new(scale.ems(13, 12), scale.ems(36, 33), Growth::Drawing))
}

pub fn draw(sketch: &mut Sketch, area: Rect, scene: &Scene) {
    let size = sketch.style.scale.small;
    if sketch.style.is_cell && sketch.shows(Panel::Board) {
        // The triangle leaves this corner free.
        let corner = Rect { width: area.width * 3 / 10, height: area.height * 3 / 10, ..area };
        board::draw(sketch, corner, scene);
    }
    let disks = scene.board.disks().get();
    let has_labels = disks <= MAX_DISKS_WITH_LABELS;
    let wasted = first_wasted_move(scene);
    let note = if has_labels {
        "A label is each disk's peg, largest disk first"
    } else {
        "A line is a legal move"
    };
    let mut inside = card::draw(sketch, area, "All positions", note);
    // A cell of a sheet has no room for a legend.
    if sketch.shows(Panel::Legend) && !sketch.style.is_cell {
        let entries = legend_entries(sketch, scene, wasted);
        draw_legend(sketch, &mut inside, entries, !is_watching_solver(scene));
    }

    let margin = if has_labels { size * 9 / 4 } else { size * 3 / 2 };
    let whole = Chart::new(inside.inset(margin, margin + size / 2), scene.board, disks);
    let wasted_board = wasted.map(|wasted| wasted.board_after);
    let current = web(sketch, &whole, size, scene, wasted_board);
    corner_labels(sketch, &whole, inside, size, margin);

    let shows_zoom = !whole.has_points() && disks > ENLARGED_DISKS && sketch.shows(Panel::Zoom);
    let mut enlarged = None;
    if shows_zoom && let Some(current) = current {
        let room = zoom_box(sketch, inside, size, current);
        let chart = Chart::new(room, scene.board, ENLARGED_DISKS);
        web(sketch, &chart, size * 3 / 4, scene, wasted_board);
        enlarged = Some(chart);
    }

    if let Some(pointer) = sketch.pointer
        && area.contains(pointer)
    {
        let in_enlarged = enlarged.and_then(|chart| position_under(pointer, &chart, size));
        if let Some(board) = in_enlarged.or_else(|| position_under(pointer, &whole, size)) {
            preview(sketch, pointer, size, &board);
        }
    }
}

/// `None` until the trail has got that far.
fn first_wasted_move(scene: &Scene) -> Option<WastedMove> {
    if let Some((script @ Script::Replay(replay), done)) = scene.watched {
        let number = replay.first_wasted_move().filter(|&number| number <= done)?;
        return Some(WastedMove { number, board_after: script.moment(number).board });
    }
    let (number, board_after) = scene.game.first_wasted_move()?;
    Some(WastedMove { number, board_after })
}

fn is_watching_solver(scene: &Scene) -> bool {
    scene.watched.is_some_and(|(script, _)| script.route().is_some())
}

/// Names the three towers, each `margin` above or below its corner.
fn corner_labels(sketch: &mut Sketch, chart: &Chart, inside: Rect, size: i32, margin: i32) {
    let style = TextStyle::plain(size);
    for peg in Peg::CLASSIC {
        let corner = chart.place(&chart.region.centre.gathered_on(peg));
        let text = format!("all on {}", sketch.names.of(peg));
        let y = if peg == Peg::Middle { corner.y - margin } else { corner.y + margin };
        let width = style.width(&text).min(inside.width / 2).min(chart.area.width * 9 / 10);
        let room = Rect::around(Point { y, ..corner }, width, size).kept_within(inside);
        sketch.text(room, Text::new(style, text).centred().colour(sketch.palette.muted));
    }
}

/// Draws the enlargement's box with a line from the current point, and returns the room in it.
fn zoom_box(sketch: &mut Sketch, inside: Rect, size: i32, current: Point) -> Rect {
    let palette = sketch.palette;
    // The triangle leaves the panel's upper corners free.
    let side = (inside.width * 3 / 10).min(inside.height * 2 / 5);
    let mut row = inside.inset(size / 3, 0).cut_top(side);
    // Near the board, all that moves is close together. A cell has its board in the left corner.
    let area = if sketch.style.is_cell { row.cut_right(side) } else { row.cut_left(side) };
    let foot = Point { x: area.centre().x, y: area.bottom() };
    sketch.list.line(current, foot, 1, palette.muted);
    sketch.list.boxed(area, size / 2, (1, palette.muted), palette.panel);
    area.inset(size, size)
}

fn position_under(pointer: Point, chart: &Chart, size: i32) -> Option<Board> {
    let board = chart.position_at(pointer);
    let reach = (chart.spacing() / 2).clamp(6, size.max(3) * 2);
    let is_near = chart.place(&board).distance(pointer) <= reach as f32;
    is_near.then_some(board)
}

struct LegendEntry {
    symbol: Symbol,
    colour: Colour,
    text: String,
}

enum Symbol {
    Ring,
    Line,
}

fn legend_entries(sketch: &Sketch, scene: &Scene, wasted: Option<WastedMove>) -> Vec<LegendEntry> {
    let palette = sketch.palette;
    let entry = |symbol, colour, text: &str| LegendEntry { symbol, colour, text: text.into() };
    let shortest = if is_watching_solver(scene) { "shortest way ahead" } else { "shortest" };
    let mut entries = vec![
        entry(Symbol::Ring, palette.ink, "start"),
        entry(Symbol::Ring, palette.good, "goal"),
        entry(Symbol::Line, palette.accent, "so far"),
        entry(Symbol::Line, palette.way_ahead(), shortest),
    ];
    if let Some(wasted) = wasted {
        let text = format!("first wasted move: {}", grouped(wasted.number));
        entries.push(entry(Symbol::Ring, palette.bad, &text));
    }
    entries
}

/// Takes its rows from the bottom of `bounds`. A wasted move has a row of its own, which stays free
/// until there is one.
fn draw_legend(
    sketch: &mut Sketch,
    bounds: &mut Rect,
    mut entries: Vec<LegendEntry>,
    has_extra_row: bool,
) {
    let row_height = get_line_height(sketch.style.scale.small);
    if has_extra_row {
        let extra = entries.split_off(USUAL_ENTRY_COUNT);
        draw_legend_row(sketch, bounds.cut_bottom(row_height), extra);
    }
    draw_legend_row(sketch, bounds.cut_bottom(row_height), entries);
}

/// Leaves out the last entries where the row is too short.
fn draw_legend_row(sketch: &mut Sketch, bounds: Rect, mut entries: Vec<LegendEntry>) {
    let palette = sketch.palette;
    let size = sketch.style.scale.small;
    let style = TextStyle::plain(size);
    let get_width = |entries: &[LegendEntry]| -> i32 {
        entries.iter().map(|entry| style.width(&entry.text) + size * 5 / 2).sum()
    };
    while get_width(&entries) > bounds.width {
        entries.pop();
    }
    let mut row = bounds.centred(get_width(&entries), bounds.height);
    for LegendEntry { symbol, colour, text } in entries {
        let symbol_room = row.cut_left(size * 3 / 2);
        match symbol {
            Symbol::Ring => {
                let border = ((size / 5).max(1), colour);
                sketch.list.boxed(symbol_room.centred(size, size), size, border, palette.panel);
            }
            Symbol::Line => {
                sketch.list.fill(symbol_room.centred(size, size / 4), Shape::Block, colour);
            }
        }
        let text_room = row.cut_left(style.width(&text) + size);
        sketch.text(text_room, Text::new(style, text).colour(palette.muted));
    }
}

/// A position's board, on a card beside the pointer.
fn preview(sketch: &mut Sketch, pointer: Point, size: i32, board: &Board) {
    let y = if pointer.y > size * 10 { pointer.y - size * 5 } else { pointer.y + size * 5 };
    let card = Rect::around(Point { y, ..pointer }, size * 14, size * 7).kept_within(sketch.area());
    sketch.list.boxed(card, size / 2, (1, sketch.palette.muted), sketch.palette.ground);
    let stage = Stage::new(
        card.inset(size / 2, size / 2),
        board,
        board.disks().get().into(),
        0,
        sketch.look.style,
    );
    towers(sketch, &stage, board, None, &None);
}
