//! Where positions lie in Sierpinski's triangle.
//!
//! The largest disk's peg picks a corner, the next disk's a corner of that, and so on. Each smaller
//! triangle has its two other corners swapped, which puts each move between neighbouring points.

use crate::draw::{Point, Rect};
use crate::playback::Region;
use crate::puzzle::{Board, Disk, Peg};

/// A hop is at least this many pixels long.
const SHORTEST_HOP: i32 = 7;
/// Closer points would run together, and more would cost more than they show.
pub const MIN_SPACING: i32 = 9;
pub const MAX_DISKS_AS_POINTS: u8 = 5;

pub struct Chart {
    pub area: Rect,
    pub region: Region,
    /// For each peg, the corner where the region's disks all stand on it: 0 is the left one,
    /// 1 the top and 2 the right.
    corners: [usize; 3],
}

/// Goes into the smaller triangle at a peg's corner.
fn descend(corners: &mut [usize; 3], peg: Peg) {
    corners.swap((peg.index() + 1) % 3, (peg.index() + 2) % 3);
}

impl Chart {
    /// The positions of disks 1 to `largest` round a board, in the largest triangle that fits.
    pub fn new(room: Rect, centre: Board, largest: Disk) -> Chart {
        // An equilateral triangle is 231 wide for 200 high.
        let width = room.width.min(room.height * 231 / 200);
        let levels = (width / SHORTEST_HOP).max(2).ilog2().min(7) as u8;
        let mut corners = [0, 1, 2];
        for disk in (largest + 1..=centre.disks().get()).rev() {
            descend(&mut corners, centre.peg_of(disk));
        }
        let region = Region { centre, largest, smallest: largest.saturating_sub(levels) + 1 };
        Chart { area: room.centred(width, width * 200 / 231), region, corners }
    }

    /// The pixels between neighbouring points.
    pub fn spacing(&self) -> i32 {
        self.area.width / ((1 << self.disks().len()) - 1)
    }

    /// Whether each position is drawn as a point. If not, a plain gasket stands for them.
    pub fn has_points(&self) -> bool {
        self.spacing() >= MIN_SPACING && self.region.largest <= MAX_DISKS_AS_POINTS
    }

    /// From the largest down to those that move a point by less than a pixel.
    fn disks(&self) -> impl ExactSizeIterator<Item = Disk> + use<> {
        let visible = self.area.width.max(1).ilog2() as usize + 1;
        (1..=self.region.largest).rev().take(visible)
    }

    /// A position's point: a mean of the corners, in which each disk weighs twice the next smaller.
    pub fn place(&self, board: &Board) -> Point {
        let mut corners = self.corners;
        let mut weights = [0; 3];
        for peg in self.disks().map(|disk| board.peg_of(disk)) {
            weights = weights.map(|weight| 2 * weight);
            weights[corners[peg.index()]] += 1;
            descend(&mut corners, peg);
        }
        let [left, top, right] = weights;
        let area = self.area;
        let total = left + top + right;
        Point {
            x: area.x + (area.width * (top + 2 * right) + total) / (2 * total),
            y: area.bottom() - (area.height * top + total / 2) / total,
        }
    }

    /// The position whose point is nearest, roughly.
    pub fn position_at(&self, point: Point) -> Board {
        let mut board = self.region.centre;
        for disk in self.disks() {
            // How far the point is from the corners of the triangle that has this disk on a peg.
            let distance = |peg: Peg| -> f32 {
                let corner = |rest| self.place(&board.with(1..=disk, rest).with(disk..=disk, peg));
                Peg::CLASSIC.into_iter().map(|rest| corner(rest).distance(point)).sum()
            };
            let nearest =
                Peg::CLASSIC.into_iter().min_by(|&a, &b| distance(a).total_cmp(&distance(b)));
            board = board.with(1..=disk, nearest.unwrap_or(Peg::Left));
        }
        board
    }

    /// Every position. Only for a chart whose points are far enough apart to draw.
    pub fn positions(&self) -> Vec<Board> {
        let mut boards = vec![self.region.centre];
        for disk in self.disks() {
            let on_each_peg = |board: &Board| Peg::CLASSIC.map(|peg| board.with(disk..=disk, peg));
            boards = boards.iter().flat_map(on_each_peg).collect();
        }
        boards
    }
}
