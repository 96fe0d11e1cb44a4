//! The draw list, and the ways to add to it.

use super::{Colour, Point, Rect, Shape, Size, TextStyle};

/// A whole frame as plain data, from back to front. Equal lists give equal pixels.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct DrawList {
    pub size: Size,
    /// The background.
    pub ground: Colour,
    pub items: Vec<Item>,
    /// No border or line is drawn thinner than this, so that a printer keeps it.
    pub thinnest: i32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    /// Nothing is painted outside these.
    pub bounds: Rect,
    pub colour: Colour,
    pub content: Content,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Content {
    Shape(Shape),
    Text(TextStyle, String),
}

impl Item {
    /// Where a shape's corner is, or where a text's baseline begins.
    pub fn origin(&self) -> Point {
        let Rect { x, y, .. } = self.bounds;
        match self.content {
            Content::Text(style, _) => Point { x: x + style.overhang(), y: y + style.ascent() },
            Content::Shape(_) => Point { x, y },
        }
    }

    pub fn is_anti_aliased(&self) -> bool {
        self.content != Content::Shape(Shape::Block)
    }
}

impl DrawList {
    pub fn new(size: Size, ground: Colour) -> DrawList {
        DrawList { size, ground, items: Vec::with_capacity(64), thinnest: 0 }
    }

    pub fn fill(&mut self, bounds: Rect, shape: Shape, colour: Colour) {
        if !bounds.is_empty() {
            self.items.push(Item { bounds, colour, content: Content::Shape(shape) });
        }
    }

    pub fn rounded(&mut self, bounds: Rect, radius: i32, colour: Colour) {
        let shape = if radius > 0 { Shape::Rounded { radius } } else { Shape::Block };
        self.fill(bounds, shape, colour);
    }

    /// A rounded rectangle with a border of some thickness and colour.
    pub fn boxed(&mut self, bounds: Rect, radius: i32, border: (i32, Colour), inside: Colour) {
        let (thickness, edge) = border;
        let thickness = thickness.max(self.thinnest);
        self.rounded(bounds, radius, edge);
        self.rounded(bounds.inset(thickness, thickness), radius - thickness, inside);
    }

    pub fn line(&mut self, from: Point, to: Point, thickness: i32, colour: Colour) {
        let (bounds, rising, thickness) = self.measure_stroke(from, to, thickness);
        self.fill(bounds, Shape::Diagonal { rising, thickness }, colour);
    }

    /// A line that is vertical at both ends.
    pub fn curve(&mut self, from: Point, to: Point, thickness: i32, colour: Colour) {
        self.add_partial_curve([from, to], 1.0, thickness, colour);
    }

    /// The part of a curve from its top to a fraction of the way.
    pub fn add_partial_curve(
        &mut self,
        [from, to]: [Point; 2],
        fraction: f32,
        thickness: i32,
        colour: Colour,
    ) {
        let (bounds, rising, thickness) = self.measure_stroke(from, to, thickness);
        let percent = (fraction * 100.0) as u8;
        if percent > 0 {
            self.fill(bounds, Shape::Curve { rising, thickness, percent }, colour);
        }
    }

    /// The bounds of a stroke, whether it rises to the right, and its thickness in this list.
    fn measure_stroke(&self, from: Point, to: Point, thickness: i32) -> (Rect, bool, i32) {
        let thickness = thickness.max(self.thinnest);
        let ends = Rect::around(from, 0, 0).union(Rect::around(to, 0, 0));
        (ends.inset(-thickness, -thickness), (from.x < to.x) != (from.y < to.y), thickness)
    }

    /// The head of an arrow, some share of the way along a line.
    pub fn arrowhead(&mut self, [from, to]: [Point; 2], share: f32, length: i32, colour: Colour) {
        let dx = (to.x - from.x) as f32;
        let dy = (to.y - from.y) as f32;
        let tip = from.toward(to, share);
        let scale = length as f32 / from.distance(to).max(1.0);
        // Each barb points back from the tip, and this far aside for each pixel back.
        for side in [-0.6, 0.6] {
            let x = (dx + side * dy) * scale;
            let y = (dy - side * dx) * scale;
            let barb = Point { x: tip.x - x.round() as i32, y: tip.y - y.round() as i32 };
            self.line(tip, barb, (length / 4).max(1), colour);
        }
    }

    /// One line of text, whose baseline begins at `origin`.
    pub fn text(&mut self, origin: Point, style: TextStyle, colour: Colour, text: String) {
        let left = origin.x - style.overhang();
        let right = origin.x + style.width(&text) + style.overhang();
        let top = origin.y - style.ascent();
        let bounds = Rect::from_edges(left, top, right, origin.y + style.descent());
        self.items.push(Item { bounds, colour, content: Content::Text(style, text) });
    }

    /// Adds another picture, with its corner at a point.
    pub fn paste(&mut self, other: DrawList, corner: Point) {
        let moved = |item: Item| Item { bounds: item.bounds.shifted(corner.x, corner.y), ..item };
        self.items.extend(other.items.into_iter().map(moved));
    }

    /// The picture cut to what is drawn in it, with a margin.
    pub fn cropped(self, margin: i32) -> DrawList {
        let drawn = self.items.iter().map(|item| item.bounds).reduce(Rect::union);
        let kept = drawn.unwrap_or(self.size.rect()).inset(-margin, -margin);
        let mut cropped = DrawList::new(kept.size(), self.ground);
        cropped.paste(self, Point { x: -kept.x, y: -kept.y });
        cropped
    }

    /// Each text, with the box of its capitals.
    #[cfg(test)]
    pub fn texts(&self) -> impl Iterator<Item = (&str, Rect)> {
        self.items.iter().filter_map(|item| match &item.content {
            Content::Text(style, text) => {
                let mut above_baseline = item.bounds.inset(style.overhang(), 0);
                above_baseline.cut_bottom(style.descent());
                let capitals = above_baseline.cut_bottom(style.cap_height());
                Some((text.as_str(), capitals))
            }
            Content::Shape(_) => None,
        })
    }
}
