//! Rasterized shapes and glyphs, ready to be painted in any colour.

use super::{Colour, Point, Rect, Size};

/// The coverage of a shape or a glyph, as runs of equal opacity.
///
/// Each is rasterized once and stamped wherever it is needed. A stamp is the same under any clip,
/// which is why repainting part of a frame gives the same pixels as repainting all of it.
#[derive(Default)]
pub struct Stencil {
    /// Relative to the point that it is stamped at.
    bounds: Rect,
    runs: Vec<Run>,
    /// Row `y` is `runs[row_starts[y]..row_starts[y + 1]]`.
    row_starts: Vec<usize>,
}

struct Run {
    left: i32,
    right: i32,
    opacity: u8,
}

impl Stencil {
    /// `coverage` has an opacity for each pixel, row after row.
    pub fn new(corner: Point, size: Size, coverage: &[u8]) -> Stencil {
        let mut runs = Vec::new();
        let mut row_starts = vec![0];
        for row in coverage.chunks(size.width().max(1)) {
            let mut left = 0;
            for equal in row.chunk_by(|a, b| a == b) {
                let right = left + equal.len() as i32;
                if equal[0] > 0 {
                    runs.push(Run { left, right, opacity: equal[0] });
                }
                left = right;
            }
            row_starts.push(runs.len());
        }
        let bounds = Rect::new(corner.x, corner.y, size.width, row_starts.len() as i32 - 1);
        Stencil { bounds, runs, row_starts }
    }

    /// Roughly the memory that it takes.
    pub fn bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(&self.runs[..]) + size_of_val(&self.row_starts[..])
    }

    #[cfg(test)]
    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    /// Paints the part inside `clip`, which must lie within the frame.
    pub fn stamp(&self, frame: &mut [u32], stride: usize, at: Point, clip: Rect, colour: Colour) {
        let placed = self.bounds.shifted(at.x, at.y);
        let clip = clip.intersection(placed);
        if clip.is_empty() {
            return;
        }
        for y in clip.y..clip.bottom() {
            let row = (y - placed.y) as usize;
            let frame_row = &mut frame[y as usize * stride..][..stride];
            for run in &self.runs[self.row_starts[row]..self.row_starts[row + 1]] {
                let left = (placed.x + run.left).clamp(clip.x, clip.right());
                let right = (placed.x + run.right).clamp(clip.x, clip.right());
                let pixels = &mut frame_row[left as usize..right as usize];
                if run.opacity == u8::MAX {
                    pixels.fill(colour.0);
                } else {
                    for pixel in pixels {
                        *pixel = Colour(*pixel).mix(colour, run.opacity).0;
                    }
                }
            }
        }
    }
}
