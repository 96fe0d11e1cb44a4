//! Facts about the solver's moves that need no solver. The binary view shows them.

use super::Call;
use crate::puzzle::{Disk, MoveNumber, Peg, Puzzle, Rules};

/// The move number as a counter with a digit for each disk.
#[derive(Clone, Copy)]
pub struct Counter {
    pub base: u64,
    pub call: Call,
}

impl Counter {
    /// `None` if the solver's moves do not follow a counter.
    pub fn of(puzzle: Puzzle) -> Option<Counter> {
        let call = puzzle.as_call()?;
        if call.disks != puzzle.start.disks().get() {
            return None;
        }
        match (puzzle.rules, puzzle.pegs()) {
            (Rules::Classic, 3) => Some(Counter { base: 2, call }),
            (Rules::Adjacent, _) if call.from != Peg::Middle => Some(Counter { base: 3, call }),
            _ => None,
        }
    }

    /// The number that the digits of the larger disks make.
    fn above(self, number: MoveNumber, disk: Disk) -> u64 {
        self.base.checked_pow(disk.into()).map_or(0, |unit| number / unit)
    }

    pub fn digit(self, number: MoveNumber, disk: Disk) -> u64 {
        self.above(number, disk - 1) % self.base
    }

    /// In the reflected Gray code, a digit runs backwards whenever the number above it is odd.
    pub fn gray_digit(self, number: MoveNumber, disk: Disk) -> u64 {
        let digit = self.digit(number, disk);
        if self.above(number, disk).is_multiple_of(2) { digit } else { self.base - 1 - digit }
    }

    /// The disk whose digit has just gone up.
    pub fn moved_disk(self, number: MoveNumber) -> Option<Disk> {
        (1..=self.call.disks).find(|&disk| self.digit(number, disk) > 0)
    }

    /// Under the classic rules, the pegs that Disk 1 goes round on the odd moves.
    pub fn cycle_of_disk_one(self) -> Option<[Peg; 3]> {
        if self.base != 2 {
            return None;
        }
        let Call { disks, from, to, .. } = self.call;
        let via = self.call.via();
        if disks % 2 == 1 { Some([from, to, via]) } else { Some([from, via, to]) }
    }
}
