//! The nodes of the call tree: a call is round, and a move has the shape and colour of its disk.

use super::plan::{Node, NodeStyle};
use crate::draw::{Colour, Point, Rect};
use crate::input::Command;
use crate::puzzle::{Move, MoveNumber};
use crate::solver::{Leg, Span};
use crate::view::calls::{Calls, State, Transition};
use crate::view::palette::DiskColours;
use crate::view::{Sketch, Text};

const EDGE_ARRIVAL_PHASE: f32 = 0.8;

/// Draws nodes and edges in one style.
pub struct TreePainter<'a> {
    pub calls: &'a Calls<'a>,
    pub style: NodeStyle,
    pub row_height: i32,
}

impl TreePainter<'_> {
    /// The root is drawn at the top of `bounds`.
    pub fn draw_subtree(&self, sketch: &mut Sketch, node: &Node, bounds: Rect) {
        let height = self.style.height;
        let centre = Point { x: bounds.centre().x, y: bounds.y + height / 2 };
        let foot = Point { y: bounds.y + height, ..centre };
        for (child, child_bounds) in node.list_children(bounds.shifted(0, self.row_height)) {
            let head = Point { x: child_bounds.centre().x, y: child_bounds.y };
            match self.calls.transition.filter(|own| Some(own.span) == child.leg.span(child.start))
            {
                Some(transition) => self.draw_growing_edge(sketch, foot, head, transition),
                None => self.draw_edge(sketch, foot, head, self.get_state(child.start, child.leg)),
            }
            self.draw_subtree(sketch, child, child_bounds);
        }
        let has_hidden_calls = |span: &Span| {
            node.children.is_empty() && span.call.tally().calls > 1 && !self.calls.is_by_leap
        };
        if let Some(span) = node.leg.span(node.start).filter(has_hidden_calls) {
            // Stubs say that the tree goes on.
            for dx in [-height / 2, height / 2] {
                let end = Point { x: foot.x + dx, y: foot.y + height / 4 };
                self.draw_edge(sketch, foot, end, self.calls.state(span));
            }
        }
        self.draw_node(sketch, node.start, node.leg, centre);
    }

    pub fn draw_node(&self, sketch: &mut Sketch, start: MoveNumber, leg: Leg, centre: Point) {
        let label = Text::plain(self.style.font_size, self.style.format_label(sketch, leg));
        // A label with a wide letter may need a little more than the style's width.
        let width = self.style.get_width(leg).max(label.get_width() + 2);
        let bounds = Rect::around(centre, width, self.style.height);
        let foreground = match leg {
            Leg::Call(call) => self.draw_call(sketch, Span { call, start }, bounds),
            Leg::Move(single) => self.draw_move(sketch, start, single, bounds),
        };
        sketch.text(bounds, label.centred().colour(foreground));
    }

    /// The state of the edge that leads to a node.
    fn get_state(&self, start: MoveNumber, leg: Leg) -> State {
        // Only a leg that touches the latest move can be the current one.
        let is_near = (start..=start + leg.length()).contains(&self.calls.done);
        if is_near && self.calls.is_current(start, leg) {
            return State::Active;
        }
        match leg.span(start) {
            Some(span) => self.calls.state(span),
            None if start < self.calls.done => State::Finished,
            None => State::Future,
        }
    }

    fn draw_edge(&self, sketch: &mut Sketch, from: Point, to: Point, state: State) {
        let thickness = get_line_weight(self.style.height);
        match state {
            State::Waiting | State::Active => {
                sketch.list.curve(from, to, thickness * 2 + 1, sketch.palette.accent);
            }
            _ => sketch.list.curve(from, to, thickness, sketch.palette.get_connector()),
        }
    }

    /// The highlight grows down the edge as a call begins, and shrinks back as it returns.
    fn draw_growing_edge(
        &self,
        sketch: &mut Sketch,
        from: Point,
        to: Point,
        transition: Transition,
    ) {
        self.draw_edge(sketch, from, to, State::Future);
        let thickness = get_line_weight(self.style.height) * 2 + 1;
        let fraction = transition.get_presence(0.0..EDGE_ARRIVAL_PHASE);
        sketch.list.add_partial_curve([from, to], fraction, thickness, sketch.palette.accent);
    }

    /// Returns the colour for its label.
    fn draw_call(&self, sketch: &mut Sketch, span: Span, bounds: Rect) -> Colour {
        if sketch.add_call_hotspot(bounds, span) {
            sketch.list.rounded(bounds.inset(-2, -2), bounds.height, sketch.palette.ink);
        }
        let is_awaited =
            |own: Transition| own.span == span && !own.is_return && own.phase < EDGE_ARRIVAL_PHASE;
        let is_future = self.calls.transition.is_some_and(is_awaited);
        draw_call_shape(
            sketch,
            bounds,
            if is_future { State::Future } else { self.calls.state(span) },
        )
    }

    /// Returns the colour for its label.
    fn draw_move(
        &self,
        sketch: &mut Sketch,
        start: MoveNumber,
        single: Move,
        bounds: Rect,
    ) -> Colour {
        if sketch.hotspot(bounds, Command::Seek(start)) {
            sketch.tip(bounds, format!("Move {}", sketch.names.disk_move(single)));
        }
        let palette = sketch.palette;
        let colours = DiskColours::in_theme(single.disk, sketch.look.theme);
        let radius = bounds.height / 8;
        let border = get_line_weight(bounds.height);
        if self.get_state(start, Leg::Move(single)) == State::Active {
            let ring = bounds.inset(-border * 2 - 1, -border * 2 - 1);
            sketch.list.boxed(ring, radius * 2, (border + 1, palette.accent), palette.panel);
        }
        if start >= self.calls.done {
            sketch.list.boxed(bounds, radius, (border, palette.get_connector()), palette.panel);
            return palette.ink;
        }
        let edge = colours.rim(sketch.look.theme).unwrap_or(colours.body);
        sketch.list.boxed(bounds, radius, (border, edge), colours.body);
        colours.number
    }
}

/// The one weight of the edges and the borders, for nodes of `node_height`.
fn get_line_weight(node_height: i32) -> i32 {
    ((node_height + 4) / 16).max(1)
}

/// Returns the colour for the call's label.
pub fn draw_call_shape(sketch: &mut Sketch, bounds: Rect, state: State) -> Colour {
    let palette = sketch.palette;
    let (active_fill, active_foreground) = sketch.get_highlight();
    let (edge, fill, foreground) = match state {
        State::Finished => (palette.edge, palette.edge, palette.ink),
        State::Waiting => (palette.accent, palette.accent_wash, palette.accent),
        State::Active => (palette.accent, active_fill, active_foreground),
        State::Future => (palette.get_connector(), palette.panel, palette.ink),
    };
    sketch.list.boxed(bounds, bounds.height / 2, (get_line_weight(bounds.height), edge), fill);
    foreground
}
