//! The classic moves without recursion.

use super::card;
use crate::draw::{Point, Rect, Size, TextStyle};
use crate::puzzle::Peg;
use crate::solver::Counter;
use crate::view::layout::PanelSize;
use crate::view::style::TypeScale;
use crate::view::{Scene, Sketch, Text};

/// In body sizes.
const DIAGRAM_WIDTH: i32 = 6;

/// The order in which Disk 1 visits the pegs.
fn get_cycle(scene: &Scene) -> Option<[Peg; 3]> {
    Counter::of(scene.script_puzzle())?.cycle_of_disk_one()
}

/// The rules for the odd moves and for the even ones.
fn list_rules(sketch: &Sketch, cycle: [Peg; 3]) -> [Text; 2] {
    let order = [0, 1, 2, 0].map(|index| sketch.names.of(cycle[index])).join(" → ");
    let odd = format!("Odd moves: Disk 1 goes round {order}.");
    let even = "Even moves: make the only legal move without Disk 1.".into();
    [odd, even].map(|text| Text::plain(sketch.style.scale.body, text))
}

fn get_row_height(rules: &[Text; 2], scale: TypeScale, content_width: i32) -> i32 {
    let width = content_width - DIAGRAM_WIDTH * scale.body;
    let heights = rules.iter().map(|rule| rule.get_wrapped_height(width));
    heights.max().unwrap_or(0).max(scale.body * 3 / 2) + scale.body / 2
}

pub fn measure<'a>(sketch: &Sketch, scene: &'a Scene) -> Option<PanelSize<'a>> {
    let rules = list_rules(sketch, get_cycle(scene)?);
    let style = sketch.style;
    let preferred = Size { height: style.scale.body, ..style.scale.ems(DIAGRAM_WIDTH + 16, 0) };
    let get_height =
        move |width| 2 * get_row_height(&rules, style.scale, card::get_content_width(style, width));
    Some(
        card::measure(style, style.scale.ems(DIAGRAM_WIDTH + 11, 0), preferred)
            .with_text(get_height),
    )
}

/// The rule that applies to the current move is highlighted.
pub fn draw(sketch: &mut Sketch, bounds: Rect, scene: &Scene) {
    let Some(cycle) = get_cycle(scene) else { return };
    let scale = sketch.style.scale;
    let rules = list_rules(sketch, cycle);
    let content = card::draw(sketch, bounds, "Without recursion", "");
    let row_height = get_row_height(&rules, scale, content.width);
    let mut block = content.centred(content.width, 2 * row_height);
    let mut diagram = block.cut_right(DIAGRAM_WIDTH * scale.body);
    diagram.cut_left(scale.body);
    draw_cycle(sketch, diagram.centred(diagram.width, diagram.width * 9 / 10), cycle);
    let number = scene.move_number();
    for (rule, remainder) in rules.into_iter().zip([1, 0]) {
        let row = block.cut_top(row_height);
        if number > 0 && number % 2 == remainder {
            let highlight = card::get_highlight_bounds(sketch.style, row);
            sketch.list.rounded(highlight, scale.body / 3, sketch.palette.accent_wash);
        }
        let mut text_bounds = row.centred(row.width, rule.get_wrapped_height(row.width));
        sketch.draw_paragraph(&mut text_bounds, rule);
    }
}

/// The pegs as the corners of a triangle, with arrows the way that Disk 1 goes.
fn draw_cycle(sketch: &mut Sketch, bounds: Rect, cycle: [Peg; 3]) {
    let palette = sketch.palette;
    let size = sketch.style.scale.small;
    let diameter = size * 3 / 2;
    if bounds.height < 2 * diameter {
        return;
    }
    let triangle = bounds.inset(diameter / 2, diameter / 2);
    let get_corner = |peg: Peg| match peg {
        Peg::Left => Point { x: triangle.x, y: triangle.bottom() },
        Peg::Middle => Point { x: triangle.centre().x, y: triangle.y },
        _ => Point { x: triangle.right(), y: triangle.bottom() },
    };
    for index in 0..3 {
        let from = get_corner(cycle[index]);
        let to = get_corner(cycle[(index + 1) % 3]);
        sketch.list.line(from, to, (size / 8).max(1), palette.accent);
        sketch.list.arrowhead([from, to], 0.6, size / 2, palette.accent);
    }
    for peg in cycle {
        let initial: String = sketch.names.of(peg).chars().take(1).collect();
        let circle = Rect::around(get_corner(peg), diameter, diameter);
        sketch.pill(circle, TextStyle::bold(size), palette.accent, palette.panel, &initial);
    }
}
