//! One chart, drawn: the positions and their moves, the way through them, and the marks.

use super::chart::{Chart, MIN_SPACING};
use super::is_watching_solver;
use crate::draw::{Colour, Point, Rect, Shape, Size, TextStyle};
use crate::input::Command;
use crate::notation::PegNames;
use crate::play::Spot;
use crate::playback::{Hop, Script};
use crate::puzzle::{Board, Peg, Rules};
use crate::view::{Scene, Sketch, Text};

pub const MAX_DISKS_WITH_LABELS: u8 = 3;

/// Returns where the current point is, unless a question leaves it to fill in.
pub fn web(
    sketch: &mut Sketch,
    chart: &Chart,
    size: i32,
    scene: &Scene,
    wasted: Option<Board>,
) -> Option<Point> {
    let palette = sketch.palette;
    let spacing = chart.spacing();
    let rules = scene.puzzle.rules;
    let positions = if chart.has_points() { chart.positions() } else { Vec::new() };

    let edges = edges(chart, &positions, rules);
    let thin = (spacing / 24).clamp(1, (size / 8).max(1));
    for &[from, to] in &edges {
        sketch.list.line(from, to, thin, palette.spent);
    }
    if !chart.has_points() {
        let visible_levels = (chart.area.width / 3).max(1).ilog2() as u8;
        let levels = visible_levels.min(chart.region.largest).min(8);
        sketch.list.fill(chart.area, Shape::Gasket { levels }, palette.spent);
    }

    let thick = if chart.has_points() {
        (thin * 2 + 1).min(spacing / 4)
    } else if rules == Rules::Classic {
        (size / 5).max(2)
    } else {
        // A way that fills the triangle must be thin to be seen as a line.
        2
    };
    if !sketch.style.is_blank() {
        ways(sketch, chart, thick, scene);
    }
    if rules == Rules::Cyclic && spacing >= 2 * MIN_SPACING {
        let length = (spacing / 7).clamp(4, size.max(8) * 2 / 3);
        for &edge in &edges {
            sketch.list.arrowhead(edge, 0.6, length, palette.muted);
        }
    }
    points(sketch, chart, &positions, size, scene, wasted)
}

/// The ends of each legal move. A move that can be taken back is there only once.
fn edges(chart: &Chart, positions: &[Board], rules: Rules) -> Vec<[Point; 2]> {
    let mut edges = Vec::new();
    for board in positions {
        for from in Peg::CLASSIC {
            for to in Peg::CLASSIC {
                let is_drawn = rules == Rules::Cyclic || from.index() < to.index();
                if is_drawn
                    && let Ok(next) = rules.legal_move(board, from, to)
                    && next.disk <= chart.region.largest
                {
                    edges.push([chart.place(board), chart.place(&board.after(next))]);
                }
            }
        }
    }
    edges
}

/// The positions as dots or labels, with rings round the special ones. Returns the current point.
fn points(
    sketch: &mut Sketch,
    chart: &Chart,
    positions: &[Board],
    size: i32,
    scene: &Scene,
    wasted: Option<Board>,
) -> Option<Point> {
    let palette = sketch.palette;
    let spacing = chart.spacing();
    // Handwriting needs larger labels than type does.
    let min_spacing_percent = if sketch.style.is_exercise() { 330 } else { 440 };
    let scale = sketch.style.scale;
    let font_size = scale.find_size(|size| size * min_spacing_percent <= spacing * 100);
    let is_labelled =
        scene.board.disks().get() <= MAX_DISKS_WITH_LABELS && spacing >= 3 * scale.small;
    let style = TextStyle::plain(font_size.unwrap_or(scale.small));
    let dot = (spacing / 4).clamp(3, size.max(5) * 3 / 5);
    let point_size = if is_labelled {
        label_size(chart, style, &sketch.names)
    } else {
        let side = dot.max(size / 2);
        Size { width: side, height: side }
    };

    if !is_labelled {
        for board in positions {
            let area = Rect::around(chart.place(board), dot, dot);
            sketch.list.fill(area, Shape::Ellipse, palette.muted);
        }
    }
    rings(sketch, chart, point_size, size, scene, wasted);
    // The current point passes under the labels, and highlights the one that it rests on.
    let current = (scene.has_disks && !scene.is_idle).then(|| current_point(chart, scene));
    if let Some(current) = current {
        let side = point_size.height.max(size);
        sketch.list.rounded(Rect::around(current, side, side), side, palette.accent);
    }
    if is_labelled {
        labels(sketch, chart, positions, style, current);
    }
    current
}

/// Marks the start, the goal and the board after the first wasted move.
fn rings(
    sketch: &mut Sketch,
    chart: &Chart,
    point_size: Size,
    size: i32,
    scene: &Scene,
    wasted: Option<Board>,
) {
    let palette = sketch.palette;
    let Size { width, height } = point_size;
    let border = (size / 6).max(2);
    let mut ring = |board: Board, colour: Colour| {
        if chart.region.contains(&board) {
            let area = Rect::around(chart.place(&board), width + 2 * border, height + 2 * border);
            sketch.list.boxed(area, height, (border, colour), palette.panel);
        }
    };
    ring(scene.puzzle.start, palette.ink);
    ring(scene.puzzle.goal, palette.good);
    if let Some(board) = wasted {
        ring(board, palette.bad);
    }
}

fn labels(
    sketch: &mut Sketch,
    chart: &Chart,
    positions: &[Board],
    style: TextStyle,
    current: Option<Point>,
) {
    let palette = sketch.palette;
    let Size { width, height } = label_size(chart, style, &sketch.names);
    for board in positions {
        let centre = chart.place(board);
        let (edge, fill, ink) = if Some(centre) == current {
            (palette.accent, palette.accent, palette.panel)
        } else {
            (palette.spent, palette.panel, palette.ink)
        };
        sketch.list.boxed(Rect::around(centre, width, height), height / 2, (1, edge), fill);
        if sketch.style.is_blank() {
            continue;
        }
        let text = Text::new(style, label_text(&sketch.names, board));
        sketch.text(Rect::around(centre, width - 2, height), text.centred().colour(ink));
    }
}

fn label_size(chart: &Chart, style: TextStyle, names: &PegNames) -> Size {
    let height = style.size * 3 / 2;
    let towers = Peg::CLASSIC.map(|peg| chart.region.centre.gathered_on(peg));
    let widest = towers.iter().map(|tower| style.width(&label_text(names, tower))).max();
    Size { width: (widest.unwrap_or(0) + style.size * 3 / 4).max(height), height }
}

/// Each disk's peg, from the largest: by name if all names are one character, or else by number.
fn label_text(names: &PegNames, board: &Board) -> String {
    let has_short_names = names.are_single_signs();
    let name = |peg: Peg| {
        if has_short_names { names.of(peg).into() } else { peg.number().to_string() }
    };
    (1..=board.disks().get()).rev().map(|disk| name(board.peg_of(disk))).collect()
}

/// The shortest way in a pale colour, and the way so far over it.
fn ways(sketch: &mut Sketch, chart: &Chart, thickness: i32, scene: &Scene) {
    let so_far = sketch.palette.accent;
    let ahead = sketch.palette.way_ahead();
    let region = &chart.region;
    // Most hops begin where the last one ended, which saves placing that board again.
    let mut last_board = scene.board;
    let mut last_point = chart.place(&scene.board);
    let mut draw_hop = |sketch: &mut Sketch, hop: Hop, colour: Colour| -> Point {
        let from = if hop.from == last_board { last_point } else { chart.place(&hop.from) };
        let to = chart.place(&hop.to);
        last_board = hop.to;
        last_point = to;
        if from != to {
            sketch.list.line(from, to, thickness, colour);
        }
        to
    };

    // The solver's own route from the start is the shortest way, and is drawn below.
    let is_solver_alone = scene.game.moves_made() == 0 && is_watching_solver(scene);
    if !is_solver_alone && let Some(shortest) = scene.puzzle.solution() {
        Script::Route(shortest).hops(region, 0, &mut |hop| {
            draw_hop(sketch, hop, ahead);
        });
    }
    scene.game.hops(region, &mut |hop| {
        draw_hop(sketch, hop, so_far);
    });

    let Some((script, done)) = scene.watched else { return };
    let reach = chart.spacing().max(8);
    let start = script.puzzle().start;
    if region.contains(&start) {
        sketch.hotspot(Rect::around(chart.place(&start), reach, reach), Command::Seek(0));
    }
    script.hops(region, done, &mut |hop| {
        let colour = if hop.end <= done { so_far } else { ahead };
        let end = draw_hop(sketch, hop, colour);
        sketch.hotspot(Rect::around(end, reach, reach), Command::Seek(hop.end));
    });
}

/// It travels along an edge as the disk flies.
fn current_point(chart: &Chart, scene: &Scene) -> Point {
    let Some(flight) = scene.flight else { return chart.place(&scene.board) };
    let board_at = |spot| match spot {
        Spot::On(peg) | Spot::Above(peg) => scene.board.with(flight.smallest..=flight.largest, peg),
        _ => scene.board,
    };
    let from = chart.place(&board_at(flight.from));
    let to = chart.place(&board_at(flight.to));
    from.toward(to, flight.phase.clamp(0.0, 1.0) as f32)
}
