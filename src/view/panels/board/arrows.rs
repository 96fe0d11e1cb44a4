//! Arrows between the pegs: the moves that the rules allow, and those that are pointed out.

use crate::draw::{Colour, Icon, Point, Rect, Shape, TextStyle};
use crate::puzzle::{Peg, Rules};
use crate::view::palette::Tone;
use crate::view::scene::Arrow;
use crate::view::stage::Stage;
use crate::view::style::{TypeScale, get_line_height};
use crate::view::{Scene, Sketch, Text};

/// The height of an arrow with its label.
pub fn get_arrow_row_height(scale: TypeScale) -> i32 {
    get_line_height(scale.body) + scale.body * 3 / 4
}

/// Muted arrows between the pegs' names. The cycle's way back runs beneath them.
pub fn draw_allowed_moves(
    sketch: &mut Sketch,
    stage: &Stage,
    row: Rect,
    name_style: TextStyle,
    rules: Rules,
) {
    if rules == Rules::Classic {
        return;
    }
    let em = name_style.size;
    let pen =
        Pen { thickness: (em / 14).max(1), head_size: em * 3 / 5, colour: sketch.palette.muted };
    let name_widths = Peg::CLASSIC.map(|peg| name_style.width(sketch.names.of(peg)));
    let widest_name = name_widths.into_iter().max().unwrap_or(0);
    let clearance = (widest_name / 2 + em).max(stage.column(Peg::Left).width / 4);
    let y = row.centre().y + em / 10;
    let [left, middle, right] = Peg::CLASSIC.map(|peg| stage.peg_x(peg));
    for (from, to) in [(left, middle), (middle, right)] {
        let reach = ((to - from) / 2 - clearance).max(pen.head_size / 2);
        let tail = Point { x: from.midpoint(to) - reach, y };
        let tip = Point { x: from.midpoint(to) + reach, y };
        pen.draw_arrow(sketch, tail, tip);
        if rules == Rules::Adjacent {
            pen.draw_arrow(sketch, tip, tail);
        }
    }
    if rules == Rules::Cyclic {
        // Long names in a small picture would push the way back over the board's edge.
        let outer_left = (left - clearance - pen.head_size).max(stage.area.x);
        let outer_right = (right + clearance + pen.head_size).min(stage.area.right());
        let low = row.bottom() + em / 5;
        let corners = [
            Point { x: outer_right - pen.head_size, y },
            Point { x: outer_right, y },
            Point { x: outer_right, y: low },
            Point { x: outer_left, y: low },
            Point { x: outer_left, y },
        ];
        for &[start, end] in corners.array_windows() {
            sketch.list.line(start, end, pen.thickness, pen.colour);
        }
        pen.draw_arrow(sketch, corners[4], Point { x: outer_left + pen.head_size, y });
    }
}

/// Moves that are not made, over the pegs and within `bounds`.
pub fn draw_proposed_moves(sketch: &mut Sketch, stage: &Stage, bounds: Rect, scene: &Scene) {
    let scale = sketch.style.scale;
    let lowest = (stage.peg_top - scale.body * 3 / 2).max(stage.area.y.midpoint(stage.peg_top));
    for (level, &arrow) in (0..).zip(&scene.arrows) {
        let row_height =
            if scene.has_labelled_arrows { get_arrow_row_height(scale) } else { scale.body };
        let y = (lowest - level * row_height).max(bounds.y);
        draw_proposed_move(sketch, stage, y, arrow);
        if scene.has_labelled_arrows {
            let label = Text::bold(scale.body, arrow.label).colour(sketch.palette.tone(arrow.tone));
            let x = stage.peg_x(arrow.from).midpoint(stage.peg_x(arrow.to));
            let centre = Point { x, y: y - scale.body * 19 / 20 };
            let label_bounds = Rect::around(centre, label.get_width(), scale.body);
            sketch.text(label_bounds.kept_within(bounds), label);
        }
    }
}

fn draw_proposed_move(sketch: &mut Sketch, stage: &Stage, y: i32, arrow: Arrow) {
    let em = sketch.style.scale.body;
    let colour = sketch.palette.tone(arrow.tone);
    let pen = Pen { thickness: (em / 5).max(2), head_size: em * 6 / 5, colour };
    let tail = Point { x: stage.peg_x(arrow.from), y };
    let tip = Point { x: stage.peg_x(arrow.to), y };
    sketch.list.fill(Rect::around(tail, em * 2 / 3, em * 2 / 3), Shape::Ellipse, colour);
    // A wrong move is dashed, so that it differs by more than its colour.
    let dash_count = if arrow.tone == Tone::Bad { (tip.x - tail.x).abs() / em } else { 0 };
    let get_point = |dash: f32| tail.toward(tip, dash / (dash_count + 1) as f32);
    for dash in 0..dash_count {
        let start = get_point(dash as f32);
        sketch.list.line(start, get_point(dash as f32 + 0.45), pen.thickness, colour);
    }
    if arrow.from != arrow.to {
        pen.draw_arrow(sketch, get_point(dash_count as f32), tip);
    }
}

#[derive(Clone, Copy)]
struct Pen {
    thickness: i32,
    head_size: i32,
    colour: Colour,
}

impl Pen {
    /// A horizontal arrow.
    fn draw_arrow(self, sketch: &mut Sketch, tail: Point, tip: Point) {
        let icon = if tail.x < tip.x { Icon::PointRight } else { Icon::PointLeft };
        let head = Rect::around(tip, self.head_size, self.head_size);
        sketch.list.line(tail, tip, self.thickness, self.colour);
        sketch.list.fill(head, Shape::Icon(icon), self.colour);
    }
}
