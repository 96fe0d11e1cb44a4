//! The puzzle itself: pegs, boards, rules, and how people specify one. Nothing here solves it.

mod board;
mod java_random;
mod peg;
mod rules;
mod spec;

pub use board::{Board, Disk, DiskCount, Illegal, Move, MoveNumber};
pub use java_random::JavaRandom;
pub use peg::{Peg, PegSet};
pub use rules::Rules;
pub use spec::{BoardSpec, PuzzleSpec};

/// A start and a goal with the same disks and pegs, and the rules between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(crate) start: Board,
    pub(crate) goal: Board,
    pub(crate) rules: Rules,
}

impl Puzzle {
    /// The whole tower, from peg 1 to peg 3.
    pub fn classic(disks: DiskCount) -> Puzzle {
        let start = Board::tower(disks, Peg::Left);
        Puzzle { start, goal: start.gathered_on(Peg::Right), rules: Rules::Classic }
    }

    /// The same boards under other rules. `None` if they have too many pegs or disks for those.
    pub fn with_rules(self, rules: Rules) -> Option<Puzzle> {
        let fits = rules.suit(self.pegs()) && self.start.disks().get() <= rules.most_disks();
        fits.then_some(Puzzle { rules, ..self })
    }

    /// The board before the first move.
    pub fn start(self) -> Board {
        self.start
    }

    /// The board to reach.
    pub fn goal(self) -> Board {
        self.goal
    }

    /// Which moves are allowed.
    pub fn rules(self) -> Rules {
        self.rules
    }

    /// The same goal from another board.
    pub(crate) fn starting_at(self, start: Board) -> Puzzle {
        Puzzle { start, ..self }
    }

    pub(crate) fn pegs(self) -> usize {
        self.start.pegs().len()
    }

    /// The largest disk that is not on its goal peg. No larger disk ever has to move.
    pub(crate) fn largest_misplaced(self) -> Option<Disk> {
        (1..=self.start.disks().get())
            .rfind(|&disk| self.start.peg_of(disk) != self.goal.peg_of(disk))
    }
}
