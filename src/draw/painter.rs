//! Draw list to pixels.

use rustc_hash::FxHashMap;

use super::damage;
use super::font::Glyph;
use super::list::{Content, Item};
use super::stencil::Stencil;
use super::{Colour, DrawList, Point, Rect, Shape, Size};

/// Resizing keeps making new sizes, so the stencils are dropped when they take this much.
const MAX_STENCIL_BYTES: usize = 3 << 20;

/// A painted picture.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Image {
    size: Size,
    pixels: Vec<u32>,
}

impl Image {
    /// Its width and height.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Row after row from the top, each pixel as `0x00RRGGBB`.
    pub fn pixels(&self) -> &[u32] {
        &self.pixels
    }
}

/// Keeps a framebuffer, and repaints only what differs from the last draw list.
#[derive(Default)]
pub struct Painter {
    image: Image,
    shown: DrawList,
    stencils: StencilCache,
}

impl Painter {
    pub fn image(&self) -> &Image {
        &self.image
    }

    /// Brings the image up to date, and returns the parts that it repainted.
    pub fn paint(&mut self, list: DrawList) -> Vec<Rect> {
        if self.image.size != list.size {
            self.image = Image { size: list.size, pixels: vec![0; list.size.area()] };
        }
        let damage = damage::between(&self.shown, &list);
        for &area in &damage {
            self.fill(area, list.ground);
            for item in list.items.iter().filter(|item| item.bounds.overlaps(area)) {
                self.draw(item, item.bounds.intersection(area));
            }
        }
        self.shown = list;
        damage
    }

    fn fill(&mut self, area: Rect, colour: Colour) {
        for row in area.rows_in(self.image.size.width()) {
            self.image.pixels[row].fill(colour.0);
        }
    }

    fn draw(&mut self, item: &Item, clip: Rect) {
        let origin = item.origin();
        let frame = &mut self.image.pixels;
        let stride = self.image.size.width();
        match &item.content {
            Content::Shape(Shape::Block) => self.fill(clip, item.colour),
            Content::Shape(shape) => {
                let stencil = self.stencils.get(Outline::Shape(*shape, item.bounds.size()));
                stencil.stamp(frame, stride, origin, clip, item.colour);
            }
            Content::Text(style, text) => {
                for (offset, glyph) in style.layout(text) {
                    let stencil = self.stencils.get(Outline::Glyph(glyph));
                    let pen = Point { x: origin.x + offset, ..origin };
                    stencil.stamp(frame, stride, pen, clip, item.colour);
                }
            }
        }
    }
}

/// What a stencil is made from.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Outline {
    Shape(Shape, Size),
    Glyph(Glyph),
}

#[derive(Default)]
struct StencilCache {
    by_outline: FxHashMap<Outline, Stencil>,
    bytes: usize,
}

impl StencilCache {
    fn get(&mut self, outline: Outline) -> &Stencil {
        if self.bytes > MAX_STENCIL_BYTES {
            *self = StencilCache::default();
        }
        self.by_outline.entry(outline).or_insert_with(|| {
            let stencil = match outline {
                Outline::Shape(shape, size) => shape.stencil(size),
                Outline::Glyph(glyph) => glyph.stencil(),
            };
            self.bytes += stencil.bytes();
            stencil
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::draw::TextStyle;

    fn add_random_item(list: &mut DrawList, random: &mut fastrand::Rng) {
        let mut within = |low, high| random.i32(low..high);
        let bounds = Rect::new(within(-20, 100), within(-20, 80), within(1, 60), within(1, 40));
        let colour = Colour(random.u32(..1 << 24));
        match random.u8(..4) {
            0 => list.fill(bounds, Shape::Block, colour),
            1 => list.fill(bounds, Shape::Ellipse, colour),
            2 => list.line(bounds.centre(), Point { x: 50, y: 9 }, 2, colour),
            _ => list.text(bounds.centre(), TextStyle::bold(17), colour, "Peg 1".into()),
        }
    }

    #[test]
    fn a_partial_repaint_equals_a_full_one() {
        let mut random = fastrand::Rng::with_seed(4);
        let mut list = DrawList::new(Size::clamped(120, 90), Colour::WHITE);
        let mut painter = Painter::default();
        for _ in 0..1000 {
            add_random_item(&mut list, &mut random);
            let last = list.items.len().saturating_sub(1);
            if last > 0 {
                list.items.swap(random.usize(..=last), last);
                if random.usize(..60) < last {
                    list.items.remove(random.usize(..last));
                }
            }
            painter.paint(list.clone());
            let mut fresh = Painter::default();
            fresh.paint(list.clone());
            assert!(painter.image() == fresh.image());
        }
        assert_eq!(painter.paint(list), []);
    }

    #[test]
    fn no_glyph_reaches_outside_its_text() {
        let sizes = (3..150).step_by(7);
        for style in sizes.flat_map(|size| [TextStyle::plain(size), TextStyle::bold(size)]) {
            for text in (' '..='~').chain("·×–−…←→".chars()).map(String::from) {
                let room =
                    Rect::from_edges(0, -style.ascent(), style.width(&text), style.descent());
                for (_, glyph) in style.layout(&text) {
                    let ink = glyph.stencil().bounds();
                    let bounds = room.inset(-style.overhang(), 0);
                    assert_eq!(bounds.union(ink), bounds, "{text} in {style:?}");
                }
            }
        }
    }

    #[test]
    fn digits_are_all_of_one_width() {
        for style in [TextStyle::plain(100), TextStyle::bold(100)] {
            assert!((1..10).all(|digit| style.width(&digit.to_string()) == style.width("0")));
        }
    }
}
