//! Where the pegs and the disks go, and the path of a flight. Both styles share it.

use std::f64::consts::PI;

use crate::appearance::Style;
use crate::draw::{Point, Rect, Size};
use crate::play::{Flight, Spot};
use crate::puzzle::{Board, Disk, Peg};

/// The last share of a move's time, in which the disk has landed and rests.
const REST: f64 = 0.08;
const MAX_SHADED_DISK_COUNT: u8 = 16;

#[derive(Clone, Copy)]
pub struct Stage {
    pub area: Rect,
    /// The height at which the lowest disks stand.
    pub floor: i32,
    pub peg_top: i32,
    pub peg_width: i32,
    /// Where the underside of a disk is as it crosses over the pegs.
    pub lane: i32,
    /// The thickness of a disk.
    pub pitch: f32,
    /// How round a circle looks to the viewer: 0 from the side, 1 from above.
    tilt: f32,
    /// The width of the largest disk.
    widest: f32,
    disks: u8,
    peg_count: i32,
}

/// One disk in its place. `body` is its side as if seen level.
#[derive(Clone, Copy, Debug)]
pub struct Slab {
    pub disk: Disk,
    pub body: Rect,
}

/// Even widths centre exactly on a peg.
fn even(width: f32) -> i32 {
    ((width / 2.0).round() as i32).max(1) * 2
}

impl Stage {
    /// A stage with pegs tall enough for `row_count` disks, and room over them for a tower of
    /// `lane_disk_count` disks.
    pub fn new(
        area: Rect,
        board: &Board,
        row_count: usize,
        lane_disk_count: usize,
        style: Style,
    ) -> Stage {
        let height = area.height as f32;
        let rows = row_count as f32;
        let lane_rows = lane_disk_count as f32;
        let disks = board.disks().get();
        let peg_count = board.pegs().len() as i32;
        // A base in perspective shows round the disks.
        let width_fraction = if style == Style::Flat { 0.92 } else { 0.86 };
        let widest = area.width as f32 * width_fraction / peg_count as f32;
        let (tilt, peg_fraction) = match style {
            Style::Flat => (0.0, 0.04),
            Style::Solid => ((height * 0.11 / widest.max(1.0)).min(0.24), 0.062),
        };
        let bulge = widest / 2.0 * tilt;
        let base = (height * 0.018).max(2.0) + bulge * 1.6;
        // A disk in the lane bulges both up and down.
        let usable = (height - base - 2.0 * bulge).max(0.0);
        let thickest = widest * 0.22 * ((peg_count + 1) as f32 / 4.0).sqrt();
        // A narrow board in tall bounds has thicker disks and taller pegs, to fill them.
        let thickest = thickest.max((usable / 12.0).min(widest / 3.0));
        let min_headroom = usable * 0.08 * lane_rows.min(2.0);
        let pitch = (usable / (rows + lane_rows + 1.1)).min(thickest);
        let pitch = pitch.min((usable - min_headroom) / (rows + 1.0));
        // Thick disks are all equally thick. Thin ones differ by a pixel, to use the height.
        let pitch = if pitch >= 7.0 { pitch.floor() } else { pitch };
        let floor = area.bottom() - base as i32;
        let headroom = (pitch * (lane_rows + 0.5)).max(min_headroom);
        let tallest_peg = (pitch * rows + widest).max(usable * 0.6);
        let peg_top = floor - (usable - headroom).min(tallest_peg).ceil() as i32;
        let lane = peg_top - (bulge + pitch * 0.3).ceil() as i32;
        let peg_width = even((widest * peg_fraction).min(height * 0.04));
        Stage { area, floor, peg_top, peg_width, lane, pitch, tilt, widest, disks, peg_count }
    }

    /// Whether the tower of a flight is too tall for the lane, and so is compressed there.
    pub fn is_too_tall(&self, flight: &Flight) -> bool {
        self.get_flying_pitch(flight, self.lane) < self.pitch
    }

    /// The thickness of the disks of a flight whose underside is at `y`. A tower is compressed as
    /// it reaches the top of the stage, so that it can clear the pegs.
    fn get_flying_pitch(&self, flight: &Flight, y: i32) -> f32 {
        if flight.smallest == flight.largest {
            return self.pitch;
        }
        let top = self.area.y + self.bulge(self.width(flight.smallest));
        self.pitch.min((y - top).max(0) as f32 / f32::from(flight.largest - flight.smallest + 1))
    }

    /// Whether solid disks have shadows and shaded sides. More would not fit the palette of a GIF.
    pub fn has_shading(&self) -> bool {
        self.tilt > 0.0 && self.disks <= MAX_SHADED_DISK_COUNT
    }

    pub fn peg_x(&self, peg: Peg) -> i32 {
        self.area.x + self.area.width * (2 * i32::from(peg.number()) - 1) / (2 * self.peg_count)
    }

    pub fn has_peg_at(&self, x: i32) -> bool {
        Peg::first(self.peg_count as usize).any(|peg| self.peg_x(peg) == x)
    }

    /// The share of the width round a peg.
    pub fn column(&self, peg: Peg) -> Rect {
        let width = self.area.width / self.peg_count;
        Rect { x: self.peg_x(peg) - width / 2, width, ..self.area }
    }

    /// How far the ends of a cylinder of this width reach above and below its body.
    pub fn bulge(&self, width: i32) -> i32 {
        (width as f32 / 2.0 * self.tilt).round() as i32
    }

    /// In perspective, its upper face reaches as far behind the floor as in front of it.
    pub fn base(&self) -> Rect {
        let top = self.floor - self.bulge(self.widest as i32) * 5 / 4;
        Rect::from_edges(self.area.x, top, self.area.right(), self.area.bottom())
    }

    /// The disks that rest on a peg, from the bottom.
    pub fn resting(&self, board: &Board, peg: Peg, flight: Option<&Flight>) -> Vec<Slab> {
        let disks = board.stack(peg).filter(|&disk| flight.is_none_or(|f| !f.carries(disk)));
        self.pile(disks, Point { x: self.peg_x(peg), y: self.floor }, self.pitch)
    }

    /// The disks of a flight, from the bottom.
    pub fn flying(&self, board: &Board, flight: &Flight, frame: Size) -> Vec<Slab> {
        let foot = |spot| match spot {
            Spot::On(peg) => {
                let top = self.resting(board, peg, Some(flight)).pop();
                Point { x: self.peg_x(peg), y: top.map_or(self.floor, |slab| slab.body.y) }
            }
            Spot::Above(peg) => Point { x: self.peg_x(peg), y: self.lane },
            Spot::Free(x, y) => {
                let x = (x * frame.width as f32) as i32;
                let y = (y * frame.height as f32 + self.pitch / 2.0) as i32;
                Point { x, y: y.max(self.lane).min(self.floor) }
            }
        };
        let at = self.point_on_path(foot(flight.from), foot(flight.to), flight.phase);
        self.pile((flight.smallest..=flight.largest).rev(), at, self.get_flying_pitch(flight, at.y))
    }

    /// Up, across and down, each segment eased. A longer one takes longer, but not in proportion.
    fn point_on_path(&self, from: Point, to: Point, phase: f64) -> Point {
        let height = if from.x == to.x { to.y } else { self.lane };
        let corners = [from, Point { y: height, ..from }, Point { y: height, ..to }, to];
        let duration = |&[start, end]: &[Point; 2]| {
            let length = (start.x - end.x).abs() + (start.y - end.y).abs();
            f64::from(length).sqrt()
        };
        let total: f64 = corners.array_windows().map(duration).sum();
        let mut elapsed = total * phase / (1.0 - REST);
        for segment @ [start, end] in corners.array_windows() {
            let time = duration(segment);
            if elapsed < time {
                let eased = (1.0 - (PI * elapsed / time).cos()) / 2.0;
                return start.toward(*end, eased as f32);
            }
            elapsed -= time;
        }
        to
    }

    fn width(&self, disk: Disk) -> i32 {
        even(self.widest * (0.16 + 0.84 * f32::from(disk) / f32::from(self.disks)))
    }

    fn pile(&self, disks: impl Iterator<Item = Disk>, foot: Point, pitch: f32) -> Vec<Slab> {
        let level = |count: usize| foot.y - (count as f32 * pitch + 0.5) as i32;
        let slab = |(below, disk)| {
            let half = self.width(disk) / 2;
            let body =
                Rect::from_edges(foot.x - half, level(below + 1), foot.x + half, level(below));
            Slab { disk, body }
        };
        disks.enumerate().map(slab).collect()
    }
}
