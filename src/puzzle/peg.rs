use std::ops::RangeInclusive;

/// A peg, counted from the left. The first three have the names that they have on a board of three.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Peg {
    /// Peg 1.
    #[default]
    Left,
    /// Peg 2.
    Middle,
    /// Peg 3.
    Right,
    /// Peg 4.
    Fourth,
    /// Peg 5.
    Fifth,
    /// Peg 6.
    Sixth,
    /// Peg 7.
    Seventh,
    /// Peg 8.
    Eighth,
}

impl Peg {
    /// The pegs of the classic puzzle, from left to right.
    pub const CLASSIC: [Peg; 3] = [Peg::Left, Peg::Middle, Peg::Right];
    pub(crate) const MOST: usize = 8;
    /// How many pegs a board can have.
    pub(crate) const COUNTS: RangeInclusive<usize> = 3..=Peg::MOST;

    /// The number under the peg, from 1.
    pub fn number(self) -> u8 {
        self as u8 + 1
    }

    pub(crate) fn index(self) -> usize {
        self as usize
    }

    pub(crate) fn at(index: usize) -> Peg {
        use Peg::*;
        [Left, Middle, Right, Fourth, Fifth, Sixth, Seventh, Eighth][index % Peg::MOST]
    }

    /// The pegs of a board that has `count`.
    pub(crate) fn first(
        count: usize,
    ) -> impl DoubleEndedIterator<Item = Peg> + ExactSizeIterator + Clone {
        (0..count).map(Peg::at)
    }

    /// On a board of three, the peg that is neither of two different ones.
    pub(crate) fn third(self, other: Peg) -> Peg {
        Peg::CLASSIC[(6 - self.index() - other.index()) % 3]
    }
}

/// A set of pegs, with a bit for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PegSet(u8);

impl PegSet {
    pub fn first(count: usize) -> PegSet {
        PegSet(u8::MAX >> (Peg::MOST - count))
    }

    pub fn without(self, peg: Peg) -> PegSet {
        PegSet(self.0 & !(1 << peg.index()))
    }

    pub fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn leftmost(self) -> Peg {
        Peg::at(self.0.trailing_zeros() as usize)
    }

    pub fn iter(self) -> impl Iterator<Item = Peg> {
        Peg::first(Peg::MOST).filter(move |&peg| self.contains(peg))
    }

    fn contains(self, peg: Peg) -> bool {
        self.0 & (1 << peg.index()) != 0
    }
}
