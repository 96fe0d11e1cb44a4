use std::ops::RangeInclusive;

use super::{Peg, Rules};

/// A disk, by size: 1 is the smallest.
pub type Disk = u8;

/// A count of moves. The 2^64 − 1 moves of 64 disks just fit.
pub type MoveNumber = u64;

/// How many disks a puzzle has: 1 to 64.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DiskCount(u8);

impl DiskCount {
    /// The most disks whose moves a [`MoveNumber`] can count.
    pub const MAX: u8 = 64;

    /// `None` unless `count` is from 1 to 64.
    pub fn new(count: u8) -> Option<Self> {
        (1..=Self::MAX).contains(&count).then_some(Self(count))
    }

    /// `count`, clamped to the range from 1 to 64.
    pub(crate) fn nearest(count: i64) -> Self {
        Self(count.clamp(1, Self::MAX.into()) as u8)
    }

    /// The count, which is also the largest disk.
    pub fn get(self) -> u8 {
        self.0
    }
}

/// One disk going from one peg to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// The disk that moves.
    pub disk: Disk,
    /// The peg that it leaves.
    pub from: Peg,
    /// The peg that it lands on.
    pub to: Peg,
}

impl Move {
    pub(crate) fn reversed(self) -> Move {
        Move { from: self.to, to: self.from, ..self }
    }
}

/// Why a move breaks the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    EmptyPeg(Peg),
    SamePeg(Peg),
    LargerOnSmaller { larger: Disk, smaller: Disk },
    NotOnTop { named: Disk, top: Disk, peg: Peg },
    Forbidden(Rules),
    Misnumbered,
    DiskZero,
    NotOneMove,
}

/// Where every disk is. A board is always legal: no disk lies on a smaller one.
///
/// As text it is a stack for each peg, from bottom to top:
///
/// ```
/// use hanoi::{Board, Peg};
///
/// let board: Board = "3//2,1".parse()?;
/// assert_eq!(board.stack(Peg::Right).collect::<Vec<_>>(), [2, 1]);
/// assert!("1,2//".parse::<Board>().is_err());
/// # Ok::<(), hanoi::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    /// For each peg, bit `d - 1` is set when disk `d` is on it.
    stacks: [u64; Peg::MOST],
    peg_count: u8,
}

fn bit(disk: Disk) -> u64 {
    1 << (disk - 1)
}

fn bits(disks: &RangeInclusive<Disk>) -> u64 {
    // A `u64` cannot be shifted by 64.
    let up_to_largest = ((1u128 << disks.end()) - 1) as u64;
    let from_smallest = u64::MAX << (disks.start() - 1);
    up_to_largest & from_smallest
}

impl Board {
    /// All the disks on one peg. The board has three pegs, or as many as it takes to include it.
    pub fn tower(disks: DiskCount, peg: Peg) -> Board {
        let pegs = usize::from(peg.number()).max(3);
        Board::from_fn(disks, pegs, |_| peg)
    }

    pub(crate) fn from_fn(
        disks: DiskCount,
        pegs: usize,
        mut peg_of: impl FnMut(Disk) -> Peg,
    ) -> Board {
        let mut stacks = [0; Peg::MOST];
        for disk in 1..=disks.get() {
            stacks[peg_of(disk).index()] |= bit(disk);
        }
        Board { stacks, peg_count: pegs as u8 }
    }

    /// The same disks and pegs, with all the disks on one.
    pub(crate) fn gathered_on(&self, peg: Peg) -> Board {
        Board::from_fn(self.disks(), self.pegs().len(), |_| peg)
    }

    /// How many disks there are on all pegs together.
    pub fn disks(&self) -> DiskCount {
        let all_disks = self.stacks.iter().fold(0, |all, stack| all | stack);
        DiskCount(all_disks.count_ones() as u8)
    }

    /// The pegs, from left to right.
    pub fn pegs(&self) -> impl DoubleEndedIterator<Item = Peg> + ExactSizeIterator + Clone + use<> {
        Peg::first(self.peg_count.into())
    }

    /// The disks on a peg, from bottom to top.
    pub fn stack(&self, peg: Peg) -> impl Iterator<Item = Disk> + use<> {
        let stack = self.stacks[peg.index()];
        (1..=self.disks().get()).rev().filter(move |&disk| stack & bit(disk) != 0)
    }

    /// The smallest disk on a peg.
    pub fn top(&self, peg: Peg) -> Option<Disk> {
        self.stacks[peg.index()].lowest_one().map(|bit| bit as Disk + 1)
    }

    pub(crate) fn peg_of(&self, disk: Disk) -> Peg {
        let holders = self.stacks.iter().enumerate().filter(|(_, stack)| *stack & bit(disk) != 0);
        // A sum has no branch to mispredict, and the graph asks thousands of times a frame.
        Peg::at(holders.map(|(index, _)| index).sum())
    }

    /// The peg of disks 1 to `height`, if they stand together.
    pub(crate) fn peg_of_tower(&self, height: u8) -> Option<Peg> {
        let tower = bits(&(1..=height));
        self.pegs().find(|peg| self.stacks[peg.index()] & tower == tower)
    }

    /// The peg that holds every disk, if one does.
    pub(crate) fn as_tower(&self) -> Option<Peg> {
        self.peg_of_tower(self.disks().get())
    }

    /// The classic rule: the move from one peg to another, or why there is none.
    pub(crate) fn legal_move(&self, from: Peg, to: Peg) -> Result<Move, Illegal> {
        let disk = self.top(from).ok_or(Illegal::EmptyPeg(from))?;
        match self.top(to) {
            Some(top) if top == disk => Err(Illegal::SamePeg(from)),
            Some(top) if top < disk => Err(Illegal::LargerOnSmaller { larger: disk, smaller: top }),
            _ => Ok(Move { disk, from, to }),
        }
    }

    pub(crate) fn make(&mut self, legal: Move) {
        debug_assert_eq!(self.legal_move(legal.from, legal.to), Ok(legal));
        self.stacks[legal.from.index()] ^= bit(legal.disk);
        self.stacks[legal.to.index()] ^= bit(legal.disk);
    }

    pub(crate) fn after(mut self, legal: Move) -> Board {
        self.make(legal);
        self
    }

    /// The board with some disks on another peg, whatever lies in their way.
    pub(crate) fn with(mut self, disks: RangeInclusive<Disk>, peg: Peg) -> Board {
        self.stacks = self.stacks.map(|stack| stack & !bits(&disks));
        self.stacks[peg.index()] |= bits(&disks);
        self
    }

    /// Moves a range of disks that stand together, all at once.
    pub(crate) fn carry(&mut self, disks: RangeInclusive<Disk>, from: Peg, to: Peg) {
        self.stacks[from.index()] ^= bits(&disks);
        self.stacks[to.index()] ^= bits(&disks);
    }
}
