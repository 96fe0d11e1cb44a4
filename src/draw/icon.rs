//! Symbols that the font lacks, as polygons on a grid of 16 by 16.

use tiny_skia::{Path, PathBuilder};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Icon {
    PointRight,
    PointLeft,
    Pause,
    Forward,
    Back,
    End,
    Start,
}

const GRID: u8 = 16;

type Polygon = &'static [(u8, u8)];

impl Icon {
    pub(super) fn path(self, side: f32) -> Option<Path> {
        let polygons: &[Polygon] = match self {
            Icon::PointRight | Icon::PointLeft => &[&[(3, 1), (15, 8), (3, 15)]],
            Icon::Pause => {
                &[&[(3, 2), (7, 2), (7, 14), (3, 14)], &[(10, 2), (14, 2), (14, 14), (10, 14)]]
            }
            Icon::Forward | Icon::Back => &[&[(6, 1), (13, 8), (6, 15), (4, 13), (9, 8), (4, 3)]],
            Icon::End | Icon::Start => {
                &[&[(2, 2), (11, 8), (2, 14)], &[(11, 2), (14, 2), (14, 14), (11, 14)]]
            }
        };
        let mirrored = matches!(self, Icon::PointLeft | Icon::Back | Icon::Start);
        let scaled = |units: u8| f32::from(units) * side / f32::from(GRID);
        let mut path = PathBuilder::new();
        for polygon in polygons {
            for (index, &(x, y)) in polygon.iter().enumerate() {
                let x = scaled(if mirrored { GRID - x } else { x });
                let y = scaled(y);
                if index == 0 {
                    path.move_to(x, y);
                } else {
                    path.line_to(x, y);
                }
            }
            path.close();
        }
        path.finish()
    }
}
