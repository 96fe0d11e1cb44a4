use crate::puzzle::{Disk, Move, Peg};
use crate::solver::{Call, Span};

/// A place for a disk, independent of the size of the window.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Spot {
    /// On top of whatever the peg holds.
    On(Peg),
    /// In the air, clear of the peg.
    Above(Peg),
    /// Wherever it was dragged to, as fractions of the frame's width and height.
    Free(f32, f32),
}

/// Disks on their way from one spot to another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Flight {
    pub smallest: Disk,
    pub largest: Disk,
    pub from: Spot,
    pub to: Spot,
    /// From 0 to 1.
    pub phase: f64,
}

impl Flight {
    pub fn of_disk(disk: Disk, from: Spot, to: Spot) -> Flight {
        Flight { smallest: disk, largest: disk, from, to, phase: 0.0 }
    }

    pub fn of_move(made: Move, phase: f64) -> Flight {
        Flight { phase, ..Flight::of_disk(made.disk, Spot::On(made.from), Spot::On(made.to)) }
    }

    /// A call's whole tower, as one block.
    pub fn of_call(span: Span, phase: f64) -> Flight {
        let Call { from, to, .. } = span.call;
        let (smallest, largest) = span.call.tower().into_inner();
        Flight { smallest, largest, from: Spot::On(from), to: Spot::On(to), phase }
    }

    pub fn carries(&self, disk: Disk) -> bool {
        (self.smallest..=self.largest).contains(&disk)
    }
}
