//! The tree to fill in below its root call. It is the same at every point of the run.

use super::HEADING;
use super::plan::{Node, NodeStyle};
use crate::draw::{Point, Rect, Size};
use crate::notation::CallForm;
use crate::solver::{Leg, Route, Span};
use crate::view::layout::{Growth, PanelSize};
use crate::view::panels::card;
use crate::view::{Sketch, Text};

/// The least width of a call's box and of a move's that handwriting needs, in body sizes.
const MIN_CALL_WIDTH: i32 = 9;
const MIN_MOVE_WIDTH: i32 = 5;

fn get_root(route: &Route) -> Option<Span> {
    let (start, leg) = route.legs().next()?;
    leg.span(start)
}

fn get_node_style(sketch: &Sketch, root: Span) -> NodeStyle {
    let scale = sketch.style.scale;
    let typed = NodeStyle::new(sketch, root, CallForm::Whole, scale.small);
    NodeStyle {
        call_width: typed.call_width.max(MIN_CALL_WIDTH * scale.body) + scale.body,
        move_width: typed.move_width.max(MIN_MOVE_WIDTH * scale.body) + scale.body / 2,
        height: scale.body * 2,
        ..typed
    }
}

/// It needs the root and its children.
pub fn measure<'a>(sketch: &Sketch, route: &Route) -> Option<PanelSize<'a>> {
    let root = get_root(route)?;
    let style = get_node_style(sketch, root);
    let unbounded = Size { width: i32::MAX, height: 2 * style.get_min_row_height() };
    let width = Node::build_top(root, style, unbounded, 2)?.width;
    let min = card::add_border(sketch.style, Size { width, height: unbounded.height * 3 / 2 });
    Some(PanelSize::new(min, Size { height: min.height * 2, ..min }, Growth::Drawing))
}

pub fn draw(sketch: &mut Sketch, bounds: Rect, route: &Route) {
    let Some(root) = get_root(route) else { return };
    let content = card::draw(sketch, bounds, HEADING, "");
    let style = get_node_style(sketch, root);
    let Some(tree) = Node::build_top(root, style, content.size(), 2) else { return };
    let row_height = (content.height / tree.row_count).min(style.height * 4);
    // The boxes grow into the room that the tree leaves.
    let widen = |width: i32| (width * content.width / tree.width).min(width * 3 / 2);
    let style = NodeStyle {
        call_width: widen(style.call_width),
        move_width: widen(style.move_width),
        height: (row_height * 3 / 4).clamp(style.height, style.height * 3 / 2),
        ..style
    };
    let bounds = content.centred(content.width, (tree.row_count - 1) * row_height + style.height);
    BoxPainter { style, row_height }.draw_subtree(sketch, &tree, bounds, true);
}

struct BoxPainter {
    style: NodeStyle,
    row_height: i32,
}

impl BoxPainter {
    /// The root's call is given, even on a blank page.
    fn draw_subtree(&self, sketch: &mut Sketch, node: &Node, bounds: Rect, is_given: bool) {
        let palette = sketch.palette;
        let scale = sketch.style.scale;
        let stroke = (scale.body / 9).max(1);
        let own_box = Rect { height: self.style.height, ..bounds };
        let own_box =
            Rect::around(own_box.centre(), self.style.get_width(node.leg), own_box.height);
        let foot = Point { x: own_box.centre().x, y: own_box.bottom() };
        for (child, child_bounds) in node.list_children(bounds.shifted(0, self.row_height)) {
            let head = Point { x: child_bounds.centre().x, y: child_bounds.y };
            sketch.list.curve(foot, head, stroke, palette.muted);
            self.draw_subtree(sketch, child, child_bounds, false);
        }
        let radius = if let Leg::Call(_) = node.leg { own_box.height / 2 } else { 0 };
        sketch.list.boxed(own_box, radius, (stroke, palette.muted), palette.panel);
        if is_given || !sketch.style.is_blank() {
            let label = self.style.format_label(sketch, node.leg);
            let text = Text::plain(scale.body, &label).indented(scale.body / 2);
            let is_too_wide = text.get_width() > own_box.width;
            let text = if is_too_wide { Text::plain(scale.small, label) } else { text };
            sketch.text(own_box, text.centred());
        }
    }
}
