//! Whole-pixel geometry. No cut gives a negative size, so a layout survives any window.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    /// The point some share of the way to another.
    pub fn toward(self, other: Point, share: f32) -> Point {
        let between = |a: i32, b: i32| a + ((b - a) as f32 * share).round() as i32;
        Point { x: between(self.x, other.x), y: between(self.y, other.y) }
    }

    pub fn distance(self, other: Point) -> f32 {
        let across = (self.x - other.x) as f32;
        let down = (self.y - other.y) as f32;
        (across * across + down * down).sqrt()
    }
}

/// The size of a picture in pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Size {
    pub(crate) width: i32,
    pub(crate) height: i32,
}

impl Size {
    /// The longest side that is drawn. It keeps a frame under 300 MB.
    pub const MAX_SIDE: u32 = 8192;

    pub(crate) const DEFAULT: Size = Size { width: 1280, height: 720 };

    /// A size, with each side brought within 1 and [`Size::MAX_SIDE`].
    pub fn clamped(width: usize, height: usize) -> Size {
        let side = |length: usize| length.clamp(1, Size::MAX_SIDE as usize) as i32;
        Size { width: side(width), height: side(height) }
    }

    /// The width in pixels.
    pub fn width(self) -> usize {
        self.width as usize
    }

    /// The height in pixels.
    pub fn height(self) -> usize {
        self.height as usize
    }

    pub(crate) fn area(self) -> usize {
        self.width() * self.height()
    }

    pub(crate) fn rect(self) -> Rect {
        Rect::new(0, 0, self.width, self.height)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    pub fn new(x: i32, y: i32, width: i32, height: i32) -> Rect {
        Rect { x, y, width: width.max(0), height: height.max(0) }
    }

    pub fn from_edges(left: i32, top: i32, right: i32, bottom: i32) -> Rect {
        Rect::new(left, top, right - left, bottom - top)
    }

    pub fn around(centre: Point, width: i32, height: i32) -> Rect {
        Rect::new(centre.x - width / 2, centre.y - height / 2, width, height)
    }

    pub fn right(self) -> i32 {
        self.x + self.width
    }

    pub fn bottom(self) -> i32 {
        self.y + self.height
    }

    pub fn centre(self) -> Point {
        Point { x: self.x + self.width / 2, y: self.y + self.height / 2 }
    }

    pub fn size(self) -> Size {
        Size { width: self.width, height: self.height }
    }

    pub fn is_empty(self) -> bool {
        self.width == 0 || self.height == 0
    }

    pub fn contains(self, point: Point) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }

    pub fn overlaps(self, other: Rect) -> bool {
        !self.intersection(other).is_empty()
    }

    pub fn intersection(self, other: Rect) -> Rect {
        let right = self.right().min(other.right());
        let bottom = self.bottom().min(other.bottom());
        Rect::from_edges(self.x.max(other.x), self.y.max(other.y), right, bottom)
    }

    pub fn union(self, other: Rect) -> Rect {
        let right = self.right().max(other.right());
        let bottom = self.bottom().max(other.bottom());
        Rect::from_edges(self.x.min(other.x), self.y.min(other.y), right, bottom)
    }

    pub fn shifted(self, dx: i32, dy: i32) -> Rect {
        Rect { x: self.x + dx, y: self.y + dy, ..self }
    }

    /// Smaller by a margin on each side, or larger if the margin is negative.
    pub fn inset(self, dx: i32, dy: i32) -> Rect {
        Rect::new(self.x + dx, self.y + dy, self.width - 2 * dx, self.height - 2 * dy)
    }

    /// A rectangle of this size, or as much of it as fits, in the middle.
    pub fn centred(self, width: i32, height: i32) -> Rect {
        Rect::around(self.centre(), width.min(self.width), height.min(self.height))
    }

    /// The nearest rectangle of the same size that lies within `outer`.
    pub fn kept_within(self, outer: Rect) -> Rect {
        let x = self.x.min(outer.right() - self.width).max(outer.x);
        let y = self.y.min(outer.bottom() - self.height).max(outer.y);
        Rect { x, y, ..self }
    }

    /// Removes a strip from this rectangle and returns it, as do the other cuts.
    pub fn cut_top(&mut self, height: i32) -> Rect {
        let strip = Rect { height: height.clamp(0, self.height), ..*self };
        *self = Rect::from_edges(self.x, strip.bottom(), self.right(), self.bottom());
        strip
    }

    pub fn cut_bottom(&mut self, height: i32) -> Rect {
        let mut strip = *self;
        *self = strip.cut_top(self.height - height);
        strip
    }

    pub fn cut_left(&mut self, width: i32) -> Rect {
        let strip = Rect { width: width.clamp(0, self.width), ..*self };
        *self = Rect::from_edges(strip.right(), self.y, self.right(), self.bottom());
        strip
    }

    pub fn cut_right(&mut self, width: i32) -> Rect {
        let mut strip = *self;
        *self = strip.cut_left(self.width - width);
        strip
    }

    /// One of `count` equal columns.
    pub fn column(self, index: usize, count: usize) -> Rect {
        let edge = |index: usize| self.x + self.width * index as i32 / count as i32;
        Rect::from_edges(edge(index), self.y, edge(index + 1), self.bottom())
    }

    /// For each row, where its pixels are in a buffer whose rows are `stride` long.
    pub fn rows_in(self, stride: usize) -> impl Iterator<Item = std::ops::Range<usize>> {
        (self.y..self.bottom()).map(move |y| {
            let start = y as usize * stride + self.x as usize;
            start..start + self.width as usize
        })
    }
}
