//! Which recursive function solves a puzzle.

use crate::puzzle::Rules;

/// The number of disks at which the classic recursion stops.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Base {
    #[default]
    One,
    Zero,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Algorithm {
    Classic,
    /// The classic one, with calls for no disks.
    ClassicToZero,
    Adjacent,
    Cyclic,
    FrameStewart,
}

impl Algorithm {
    pub fn of(rules: Rules, pegs: usize) -> Algorithm {
        match rules {
            Rules::Classic if pegs > 3 => Algorithm::FrameStewart,
            Rules::Classic => Algorithm::Classic,
            Rules::Adjacent => Algorithm::Adjacent,
            Rules::Cyclic => Algorithm::Cyclic,
        }
    }

    /// Only the classic algorithm has a choice.
    pub fn with_base(self, base: Base) -> Algorithm {
        match (self, base) {
            (Algorithm::Classic, Base::Zero) => Algorithm::ClassicToZero,
            (Algorithm::ClassicToZero, Base::One) => Algorithm::Classic,
            _ => self,
        }
    }

    /// The disks of its base case.
    pub fn fewest_disks(self) -> u8 {
        u8::from(self != Algorithm::ClassicToZero)
    }
}
