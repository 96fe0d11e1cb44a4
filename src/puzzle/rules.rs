use super::{Board, DiskCount, Illegal, Move, Peg};

/// Which moves are allowed. Under all of them, no disk may go on a smaller one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// From any peg to any other.
    #[default]
    Classic,
    /// On three pegs, only to or from the middle one.
    Adjacent,
    /// On three pegs, only from 1 to 2, from 2 to 3 and from 3 to 1.
    Cyclic,
}

impl Rules {
    /// The most disks whose moves a [`MoveNumber`](super::MoveNumber) can count.
    pub fn most_disks(self) -> u8 {
        match self {
            Rules::Classic => DiskCount::MAX,
            Rules::Adjacent => 40,
            Rules::Cyclic => 44,
        }
    }

    /// Whether these rules can be played on this many pegs.
    pub(crate) fn suit(self, pegs: usize) -> bool {
        self == Rules::Classic || pegs == 3
    }

    /// Whether a disk may go from one peg to the other, whatever disks they hold.
    pub(crate) fn allow(self, from: Peg, to: Peg) -> bool {
        match self {
            Rules::Classic => true,
            Rules::Adjacent => from.index().abs_diff(to.index()) == 1,
            Rules::Cyclic => (from.index() + 1) % 3 == to.index(),
        }
    }

    /// The move from one peg to another, or why there is none.
    #[inline(always)]
    pub(crate) fn legal_move(self, board: &Board, from: Peg, to: Peg) -> Result<Move, Illegal> {
        // A forbidden direction is reported before a wrong size, but after an empty or same peg.
        match board.legal_move(from, to) {
            Ok(_) | Err(Illegal::LargerOnSmaller { .. }) if !self.allow(from, to) => {
                Err(Illegal::Forbidden(self))
            }
            outcome => outcome,
        }
    }
}
