use std::ops::RangeInclusive;

use super::algorithm::Algorithm;
use crate::puzzle::{Disk, Move, MoveNumber, Peg, PegSet};

/// The arguments of one call of the solver: move a tower from one peg to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Call {
    /// The height of the tower to move.
    pub disks: u8,
    /// Where the tower stands.
    pub from: Peg,
    /// Where it has to go.
    pub to: Peg,
    /// Disk 1, except where Frame-Stewart has set smaller disks aside.
    pub(crate) smallest: Disk,
    /// The pegs that it may use.
    pub(crate) pegs: PegSet,
    pub(crate) algorithm: Algorithm,
}

impl Call {
    /// The disks of the tower.
    pub fn tower(self) -> RangeInclusive<Disk> {
        self.smallest..=self.largest()
    }

    pub(crate) fn largest(self) -> Disk {
        self.smallest + self.disks - 1
    }

    /// The spare peg, or the leftmost of several.
    pub fn via(self) -> Peg {
        self.spares().leftmost()
    }

    pub(crate) fn spares(self) -> PegSet {
        self.pegs.without(self.from).without(self.to)
    }

    /// How many moves the call makes, with all the calls inside it.
    pub fn length(self) -> MoveNumber {
        match self.algorithm {
            // A seek asks this at each level, and the formula is quicker than the table.
            Algorithm::Classic | Algorithm::ClassicToZero => {
                MoveNumber::MAX.unbounded_shr(64 - u32::from(self.disks))
            }
            _ => self.tally().moves,
        }
    }
}

/// A call, and when it runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Span {
    /// The call's arguments.
    pub call: Call,
    /// How many moves are made before the call begins.
    pub start: MoveNumber,
}

impl Span {
    /// How many moves are made by the time the call returns.
    pub fn end(self) -> MoveNumber {
        self.start + self.call.length()
    }

    /// The call's own legs, each with the number of moves made before it.
    pub(crate) fn legs(self) -> impl Iterator<Item = (MoveNumber, Leg)> {
        with_starts(self.start, self.call.body().into_iter().map(|(_, leg)| leg))
    }
}

/// One part of a route or of a call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leg {
    Call(Call),
    Move(Move),
}

impl Leg {
    pub fn length(self) -> MoveNumber {
        match self {
            Leg::Call(call) => call.length(),
            Leg::Move(_) => 1,
        }
    }

    /// The span of a call that begins after `start` moves. `None` for a move.
    pub fn span(self, start: MoveNumber) -> Option<Span> {
        match self {
            Leg::Call(call) => Some(Span { call, start }),
            Leg::Move(_) => None,
        }
    }
}

/// A binary search for the first count after `low` at which `holds` is true, given that it stays
/// true up to `high`. `None` if `holds` cannot tell.
pub(crate) fn first_where(
    mut low: MoveNumber,
    mut high: MoveNumber,
    holds: impl Fn(MoveNumber) -> Option<bool>,
) -> Option<MoveNumber> {
    while high - low > 1 {
        let middle = low.midpoint(high);
        if holds(middle)? {
            high = middle;
        } else {
            low = middle;
        }
    }
    Some(high)
}

/// Pairs each of a series of legs with the number of moves made before it.
pub(super) fn with_starts(
    start: MoveNumber,
    legs: impl Iterator<Item = Leg>,
) -> impl Iterator<Item = (MoveNumber, Leg)> {
    let mut done = start;
    legs.map(move |leg| {
        let before = done;
        done += leg.length();
        (before, leg)
    })
}
