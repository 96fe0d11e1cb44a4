//! The pixels that differ between one frame and the next.

use std::ops::Range;

use crate::draw::{Colour, DrawList, Painter, Rect};

/// No colour has its top byte set, so every pixel of the first frame differs from this.
const UNPAINTED: u32 = u32::MAX;

/// Paints frame after frame, and finds what each one changed.
#[derive(Default)]
pub struct Differ {
    painter: Painter,
    /// The frame before, but for the areas in `stale`.
    before: Vec<u32>,
    stale: Vec<Rect>,
}

pub struct Change<'a> {
    /// The smallest rectangle round the changed pixels. `None` if the frames are equal.
    pub bounds: Option<Rect>,
    differ: &'a Differ,
}

/// Changed pixels of one colour in one row. The place is within the change's area.
pub struct Run {
    pub x: usize,
    pub y: usize,
    pub length: usize,
    pub colour: Colour,
}

/// Part of a row, from its first changed pixel to its last.
struct ChangedRow<'a> {
    bounds: Rect,
    old: &'a [u32],
    new: &'a [u32],
}

impl Differ {
    /// Paints the next frame, and compares it with the last.
    pub fn advance(&mut self, frame: DrawList) -> Change<'_> {
        let stride = frame.size.width();
        self.before.resize(frame.size.area(), UNPAINTED);
        for row in self.stale.iter().flat_map(|area| area.rows_in(stride)) {
            self.before[row.clone()].copy_from_slice(&self.painter.image().pixels()[row]);
        }
        self.stale = self.painter.paint(frame);
        let bounds = self.changed_rows().map(|row| row.bounds).reduce(Rect::union);
        Change { bounds, differ: self }
    }

    fn changed_rows(&self) -> impl Iterator<Item = ChangedRow<'_>> {
        self.stale.iter().flat_map(move |&area| {
            (area.y..area.bottom()).filter_map(move |y| self.changed_row(area, y))
        })
    }

    fn changed_row(&self, area: Rect, y: i32) -> Option<ChangedRow<'_>> {
        let image = self.painter.image();
        let offset = y as usize * image.size().width() + area.x as usize;
        let old = &self.before[offset..][..area.width as usize];
        let new = &image.pixels()[offset..][..area.width as usize];
        if old == new {
            return None;
        }
        let differs = |(old, new)| old != new;
        let first = old.iter().zip(new).position(differs)?;
        let end = old.iter().zip(new).rposition(differs)? + 1;
        let bounds = Rect::new(area.x + first as i32, y, (end - first) as i32, 1);
        Some(ChangedRow { bounds, old: &old[first..end], new: &new[first..end] })
    }
}

impl Change<'_> {
    /// The rectangle to store. No format allows an empty one.
    pub fn area(&self) -> Rect {
        self.bounds.unwrap_or(Rect::new(0, 0, 1, 1))
    }

    /// The runs of one colour in the new frame, along a stretch of the area's rows laid end to end.
    pub fn colour_runs(&self, mut stretch: Range<usize>) -> impl Iterator<Item = (usize, Colour)> {
        let area = self.area();
        let image = self.differ.painter.image();
        let rest_of_row = move |stretch: &Range<usize>| {
            let y = stretch.start / area.width as usize;
            let x = stretch.start % area.width as usize;
            let first = (area.y as usize + y) * image.size().width() + area.x as usize + x;
            &image.pixels()[first..][..stretch.len().min(area.width as usize - x)]
        };
        std::iter::from_fn(move || {
            if stretch.is_empty() {
                return None;
            }
            let start = stretch.start;
            let colour = *rest_of_row(&stretch).first()?;
            while !stretch.is_empty() {
                let row = rest_of_row(&stretch);
                let equal = row.iter().take_while(|&&pixel| pixel == colour).count();
                stretch.start += equal;
                if equal < row.len() {
                    break;
                }
            }
            Some((stretch.start - start, Colour(colour)))
        })
    }

    pub fn for_each_run(&self, mut visit: impl FnMut(Run)) {
        let area = self.area();
        for ChangedRow { bounds, old, new } in self.differ.changed_rows() {
            let left = (bounds.x - area.x) as usize;
            let y = (bounds.y - area.y) as usize;
            let mut start = 0;
            while start < new.len() {
                let was = old[start];
                let is = new[start];
                let rest = old[start..].iter().zip(&new[start..]);
                let length = rest.take_while(|&(&old, &new)| old == was && new == is).count();
                if was != is {
                    visit(Run { x: left + start, y, length, colour: Colour(is) });
                }
                start += length;
            }
        }
    }
}
