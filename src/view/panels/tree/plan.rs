//! Which part of the call tree fits. Only that part is visited, so the cost never depends on 2^n.

use crate::draw::{Rect, Size, TextStyle};
use crate::notation::CallForm;
use crate::puzzle::{Move, MoveNumber};
use crate::solver::{Leg, Span, StackFrame};
use crate::view::Sketch;
use crate::view::calls::Calls;

/// The one notation and the one size of all the nodes of a tree.
#[derive(Clone, Copy)]
pub struct NodeStyle {
    pub form: CallForm,
    pub font_size: i32,
    pub call_width: i32,
    pub move_width: i32,
    pub height: i32,
}

impl NodeStyle {
    /// The nodes are as wide as the labels of `root` and of its moves need.
    pub fn new(sketch: &Sketch, root: Span, form: CallForm, font_size: i32) -> NodeStyle {
        let height = font_size * 3 / 2;
        let mut style =
            NodeStyle { form, font_size, call_width: height, move_width: height, height };
        let call = root.call;
        let peg_pairs = [[call.from, call.to], [call.from, call.via()], [call.via(), call.to]];
        let moves = peg_pairs.map(|[from, to]| Leg::Move(Move { disk: call.largest(), from, to }));
        for leg in root.legs().map(|(_, leg)| leg).chain(moves).chain([Leg::Call(call)]) {
            let text_width = TextStyle::plain(font_size).width(&style.format_label(sketch, leg));
            match leg {
                Leg::Call(_) => {
                    style.call_width = style.call_width.max(text_width + font_size * 3 / 4);
                }
                Leg::Move(_) => style.move_width = style.move_width.max(text_width + font_size / 2),
            }
        }
        style
    }

    pub fn format_label(self, sketch: &Sketch, leg: Leg) -> String {
        match (leg, self.form) {
            (Leg::Call(call), form) => sketch.code.call(call, form, &sketch.names),
            (Leg::Move(single), CallForm::Whole) => sketch.names.short_move(single),
            (Leg::Move(single), CallForm::Disks) => single.disk.to_string(),
            (Leg::Move(single), _) => sketch.names.arrow(single.from, single.to),
        }
    }

    pub fn get_width(self, leg: Leg) -> i32 {
        if let Leg::Call(_) = leg { self.call_width } else { self.move_width }
    }

    /// A row has room for the edges that lead to it.
    pub fn get_min_row_height(self) -> i32 {
        self.height * 4 / 3
    }

    /// The width of a node with the space round it.
    fn get_slot_width(self, leg: Leg) -> i32 {
        self.get_width(leg) + self.font_size / 4
    }
}

/// A call with as many of its legs as are shown, or a move.
pub struct Node {
    pub start: MoveNumber,
    pub leg: Leg,
    pub children: Vec<Node>,
    /// The width of its subtree. A move's is less than its own where its neighbours leave room.
    pub width: i32,
    pub row_count: i32,
}

impl Node {
    /// `None` if the subtree is wider than `max_width`.
    fn grow(start: MoveNumber, leg: Leg, row_count: i32, limit: (NodeStyle, i32)) -> Option<Node> {
        let (style, max_width) = limit;
        let mut children = Vec::new();
        for (start, leg) in
            leg.span(start).filter(|_| row_count > 1).into_iter().flat_map(Span::legs)
        {
            children.push(Node::grow(start, leg, row_count - 1, limit)?);
        }
        let calls = children.iter().filter(|child| matches!(child.leg, Leg::Call(_)));
        let slack =
            calls.map(|call| call.width - style.get_slot_width(call.leg)).min().unwrap_or(0);
        for child in children.iter_mut().filter(|child| matches!(child.leg, Leg::Move(_))) {
            child.width = (child.width - slack).max(0);
        }
        let width = children.iter().map(|child| child.width).sum::<i32>();
        let width = width.max(style.get_slot_width(leg));
        let row_count = 1 + children.iter().map(|child| child.row_count).max().unwrap_or(0);
        (width <= max_width).then_some(Node { start, leg, children, width, row_count })
    }

    /// The whole tree of a call, if it fits in `size`.
    pub fn build_whole(span: Span, style: NodeStyle, size: Size) -> Option<Node> {
        let tally = span.call.tally();
        let row_count = i32::from(tally.depth) + i32::from(tally.empty_calls == 0);
        let is_plausible = tally.calls <= (2 * size.width / style.call_width).max(0) as u128 + 8;
        let fits_height =
            (row_count - 1) * style.get_min_row_height() + style.height <= size.height;
        let limit = (style, size.width);
        (is_plausible && fits_height)
            .then(|| Node::grow(span.start, Leg::Call(span.call), row_count, limit))?
    }

    /// As many rows of a call's tree as fit in `size`, if at least `min_row_count` do.
    pub fn build_top(span: Span, style: NodeStyle, size: Size, min_row_count: i32) -> Option<Node> {
        let max_row_count = (size.height / style.get_min_row_height()).min(MAX_ROW_COUNT);
        let grow = |row_count| {
            Node::grow(span.start, Leg::Call(span.call), row_count, (style, size.width))
        };
        (min_row_count..=max_row_count).map_while(grow).last()
    }

    /// Each child with its part of `bounds`, which are those of this subtree.
    pub fn list_children(&self, bounds: Rect) -> impl Iterator<Item = (&Node, Rect)> {
        let total_width: i32 = self.children.iter().map(|child| child.width).sum();
        let get_x = move |offset: i32| bounds.x + bounds.width * offset / total_width.max(1);
        let mut offset = 0;
        self.children.iter().map(move |child| {
            let left = get_x(offset);
            offset += child.width;
            (child, Rect::from_edges(left, bounds.y, get_x(offset), bounds.bottom()))
        })
    }
}

/// No frame is wide enough for more rows than this.
const MAX_ROW_COUNT: i32 = 9;

/// The part of the tree to show.
pub struct Plan {
    pub root: Node,
    pub style: NodeStyle,
    /// How many calls on the stack lie above the root.
    pub ancestor_count: usize,
}

/// Chooses the whole tree in the longest notation that fits. If none does, it is the largest
/// subtree round the active call, which stays put for many moves, or the top rows of its caller.
pub fn plan_tree(sketch: &Sketch, size: Size, calls: &Calls, outermost: Span) -> Option<Plan> {
    let scale = sketch.style.scale;
    // Beside other panels, the tree must not outshout them.
    let is_high = size.height >= (calls.depth as i32 + 1) * scale.body * 3;
    let font_sizes = [scale.large, scale.body, scale.small];
    let font_sizes = &font_sizes[usize::from(sketch.style.has_border) + usize::from(!is_high)..];
    let list_styles = |form| {
        font_sizes.iter().map(move |&font_size| NodeStyle::new(sketch, outermost, form, font_size))
    };
    let plan_whole = |style| {
        Some(Plan { root: Node::build_whole(outermost, style, size)?, style, ancestor_count: 0 })
    };
    let plan_part = |style: NodeStyle| {
        let subtrees = calls.stack.iter().enumerate();
        let mut subtrees = subtrees.filter(|(_, frame)| frame.span.call.disks > 1);
        let build_subtree = |(ancestor_count, frame): (usize, &StackFrame)| {
            Some(Plan { root: Node::build_whole(frame.span, style, size)?, style, ancestor_count })
        };
        subtrees.find_map(build_subtree).or_else(|| {
            let ancestor_count = calls.stack.len().saturating_sub(2);
            let top = calls.stack.get(ancestor_count).map_or(outermost, |frame| frame.span);
            Some(Plan { root: Node::build_top(top, style, size, 2)?, style, ancestor_count })
        })
    };
    let plan_leap = |style: NodeStyle| {
        let ancestor_count = calls.stack.len().saturating_sub(1);
        let span = calls.stack.last().map_or(outermost, |frame| frame.span);
        let root = Node::grow(span.start, Leg::Call(span.call), 2, (style, size.width))?;
        (2 * style.get_min_row_height() <= size.height).then_some(Plan {
            root,
            style,
            ancestor_count,
        })
    };
    let whole_forms = [CallForm::Whole, CallForm::Pegs, CallForm::Disks];
    if calls.is_by_leap {
        return whole_forms.into_iter().flat_map(list_styles).find_map(plan_leap);
    }
    whole_forms.into_iter().flat_map(list_styles).find_map(plan_whole).or_else(|| {
        let small = |form| NodeStyle::new(sketch, outermost, form, scale.small);
        plan_part(small(CallForm::Pegs)).or_else(|| plan_part(small(CallForm::Disks)))
    })
}
