//! The shapes of a draw list, and their coverage by tiny-skia.

use std::ops::Range;

use tiny_skia::{FillRule, LineCap, Mask, Path, PathBuilder, Stroke, Transform};

use super::stencil::Stencil;
use super::{Icon, Point, Size};

/// A shape that fills the rectangle it is drawn in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    Block,
    Rounded {
        radius: i32,
    },
    Ellipse,
    /// The outline of an upright cylinder, whose ends are ellipses `2 * bulge` high.
    Cylinder {
        bulge: i32,
    },
    /// A rectangle whose corners are quarters of an ellipse.
    Oblong {
        radius_x: i32,
        radius_y: i32,
    },
    /// An upright strip of a cylinder's side, from the middle of its top down.
    CylinderBand {
        bulge: i32,
        start_percent: u8,
        end_percent: u8,
    },
    /// Like a diagonal, but it leaves the top and reaches the bottom vertically.
    Curve {
        rising: bool,
        thickness: i32,
        /// How much of it is drawn, from the top.
        percent: u8,
    },
    /// A line from corner to corner, inset by its thickness.
    Diagonal {
        rising: bool,
        thickness: i32,
    },
    /// Sierpinski's triangle, divided this many times.
    Gasket {
        levels: u8,
    },
    Icon(Icon),
}

impl Shape {
    pub(super) fn stencil(self, size: Size) -> Stencil {
        self.rasterize(size).unwrap_or_default()
    }

    fn rasterize(self, size: Size) -> Option<Stencil> {
        let path = self.path(size.width as f32, size.height as f32)?;
        let mut mask = Mask::new(size.width as u32, size.height as u32)?;
        let anti_alias = true;
        mask.fill_path(&path, FillRule::Winding, anti_alias, Transform::identity());
        Some(Stencil::new(Point::default(), size, mask.data()))
    }

    pub fn path(self, width: f32, height: f32) -> Option<Path> {
        match self {
            Shape::Block => rounded(width, height, 0.0, 0.0),
            Shape::Rounded { radius } => {
                let radius = (radius as f32).min(width / 2.0).min(height / 2.0);
                rounded(width, height, radius, radius)
            }
            Shape::Ellipse => rounded(width, height, width / 2.0, height / 2.0),
            Shape::Cylinder { bulge } => rounded(width, height, width / 2.0, bulge as f32),
            Shape::Oblong { radius_x, radius_y } => {
                rounded(width, height, radius_x as f32, radius_y as f32)
            }
            Shape::CylinderBand { bulge, start_percent, end_percent } => {
                let [start, end] = [start_percent, end_percent].map(|own| f32::from(own) / 100.0);
                build_band(width, height, bulge as f32, start..end)
            }
            Shape::Diagonal { rising, thickness } => {
                let [top, bottom] = get_stroke_ends(width, height, rising, thickness);
                build_stroke(&[top, bottom], thickness)
            }
            Shape::Curve { rising, thickness, percent } => {
                const SEGMENT_COUNT: u8 = 24;
                let [top, bottom] = get_stroke_ends(width, height, rising, thickness);
                let step = f32::from(percent) / 100.0 / f32::from(SEGMENT_COUNT);
                let get_point = |index| interpolate_curve(top, bottom, f32::from(index) * step);
                build_stroke(&(0..=SEGMENT_COUNT).map(get_point).collect::<Vec<_>>(), thickness)
            }
            Shape::Gasket { levels } => {
                let mut path = PathBuilder::new();
                gasket(&mut path, 0.0, height, width, height, levels);
                path.finish()
            }
            Shape::Icon(icon) => icon.path(width.min(height)),
        }
    }
}

/// The upper end and the lower end of a stroke that fills a rectangle.
fn get_stroke_ends(width: f32, height: f32, rising: bool, thickness: i32) -> [[f32; 2]; 2] {
    let inset = thickness as f32;
    let [top_x, bottom_x] = if rising { [width - inset, inset] } else { [inset, width - inset] };
    [[top_x, inset], [bottom_x, height - inset]]
}

fn build_stroke(points: &[[f32; 2]], thickness: i32) -> Option<Path> {
    let (&[x, y], rest) = points.split_first()?;
    let mut line = PathBuilder::new();
    line.move_to(x, y);
    for &[x, y] in rest {
        line.line_to(x, y);
    }
    let stroke = Stroke { width: thickness as f32, line_cap: LineCap::Round, ..Stroke::default() };
    line.finish()?.stroke(&stroke, 1.0)
}

/// A point of the cubic whose control points are at half height, under `top` and over `bottom`.
fn interpolate_curve(top: [f32; 2], bottom: [f32; 2], fraction: f32) -> [f32; 2] {
    let across = fraction * fraction * (3.0 - 2.0 * fraction);
    let down = 1.5 * fraction * (1.0 - fraction) + fraction.powi(3);
    [top[0] + (bottom[0] - top[0]) * across, top[1] + (bottom[1] - top[1]) * down]
}

/// The point at a fraction of the way along a `Shape::Curve`.
pub fn get_curve_point(top: Point, bottom: Point, fraction: f32) -> Point {
    let [top, bottom] = [top, bottom].map(|point| [point.x as f32, point.y as f32]);
    let [x, y] = interpolate_curve(top, bottom, fraction).map(|value| value.round() as i32);
    Point { x, y }
}

/// `span` is a part of the width, from 0 to 1. The lower edge follows the ellipse of the bottom.
fn build_band(width: f32, height: f32, bulge: f32, span: Range<f32>) -> Option<Path> {
    const SEGMENT_COUNT: u8 = 8;
    let mut path = PathBuilder::new();
    path.move_to(width * span.end, 0.0);
    path.line_to(width * span.start, 0.0);
    for index in 0..=SEGMENT_COUNT {
        let x = span.start + (span.end - span.start) * f32::from(index) / f32::from(SEGMENT_COUNT);
        let depth = (1.0 - (2.0 * x - 1.0).powi(2)).max(0.0).sqrt();
        path.line_to(width * x, height - bulge * (1.0 - depth));
    }
    path.close();
    path.finish()
}

fn gasket(path: &mut PathBuilder, left: f32, bottom: f32, width: f32, height: f32, levels: u8) {
    if levels == 0 {
        path.move_to(left, bottom);
        path.line_to(left + width / 2.0, bottom - height);
        path.line_to(left + width, bottom);
        path.close();
        return;
    }
    for (right, up) in [(0.0, 0.0), (0.25, 0.5), (0.5, 0.0)] {
        let part_left = left + right * width;
        let part_bottom = bottom - up * height;
        gasket(path, part_left, part_bottom, width / 2.0, height / 2.0, levels - 1);
    }
}

/// A rectangle whose corners are quarters of an ellipse with radii `rx` and `ry`.
fn rounded(width: f32, height: f32, rx: f32, ry: f32) -> Option<Path> {
    // A cubic is closest to a quarter circle with its control points this far from the corner.
    let cx = rx * 0.4477;
    let cy = ry * 0.4477;
    let mut path = PathBuilder::new();
    path.move_to(rx, 0.0);
    path.line_to(width - rx, 0.0);
    path.cubic_to(width - cx, 0.0, width, cy, width, ry);
    path.line_to(width, height - ry);
    path.cubic_to(width, height - cy, width - cx, height, width - rx, height);
    path.line_to(rx, height);
    path.cubic_to(cx, height, 0.0, height - cy, 0.0, height - ry);
    path.line_to(0.0, ry);
    path.cubic_to(0.0, cy, cx, 0.0, rx, 0.0);
    path.close();
    path.finish()
}
