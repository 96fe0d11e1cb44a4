//! Naming the bug behind a list.
//!
//! The textbook recursion has few parts. So each recursion that differs in one part is run, under
//! both base cases, until it prints something else than the list. A list that none prints exactly
//! gets no bug: the nearest would often be wrong. From 3 disks on, two parts print the same only
//! where a base case acts as a call for one disk more or fewer.

use itertools::{Itertools, iproduct};

use super::Attempt;
use crate::notation::Code;
use crate::notation::function::PegRole::{self, Source, Spare, Target};
use crate::notation::function::{FIRST_CALL, MOVE, SECOND_CALL};
use crate::puzzle::{Peg, Puzzle};
use crate::solver::Base;
use crate::solver::CodeLine::{self, Clear, Move, Rebuild};

/// With fewer, some bugs print the right moves.
const FEWEST_DISKS: u8 = 3;

const ROLES: [PegRole; 3] = [Source, Target, Spare];

/// The one part in which a recursion differs from the textbook's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bug {
    WrongGoal,
    OneDiskMore,
    OneDiskFewer,
    FirstCall([PegRole; 3]),
    SecondCall([PegRole; 3]),
    /// Both calls pass the pegs' own names. The roles are those of the first call of all.
    FixedPegs {
        first: [PegRole; 3],
        second: [PegRole; 3],
    },
    Move([PegRole; 2]),
    BaseMove([PegRole; 2]),
    BasePrintsNothing,
    BaseDoesNotReturn,
    MoveFirst,
    MoveLast,
    CallsExchanged,
    Missing(CodeLine),
    AlwaysDiskOne,
    /// What is added to the disk's number in the base case, and in the other move.
    NumberOffByOne {
        base: i8,
        other: i8,
    },
}

/// Where a bug stands in the code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BugPart {
    TopCall,
    BaseCase,
    Line(CodeLine),
}

impl Bug {
    /// Only for the classic rules, from tower to tower.
    pub fn find(list: &[Attempt], puzzle: Puzzle) -> Option<Bug> {
        let names_disks = list.iter().any(|attempt| attempt.named_disk.is_some());
        let can_show = |bug: &Bug| {
            names_disks || !matches!(bug, Bug::AlwaysDiskOne | Bug::NumberOffByOne { .. })
        };
        let pegs = roles_of(puzzle)?;
        let disks = puzzle.start.disks().get();
        Bug::all().filter(can_show).find(|bug| {
            [Base::One, Base::Zero].into_iter().any(|base| bug.prints(list, disks, pegs, base))
        })
    }

    /// The base case with which it prints a list, unless it does so with both.
    pub(super) fn only_base(self, list: &[Attempt], puzzle: Puzzle) -> Option<Base> {
        let disks = puzzle.start.disks().get();
        let pegs = roles_of(puzzle)?;
        let bases = [Base::One, Base::Zero].into_iter();
        bases.filter(|&base| self.prints(list, disks, pegs, base)).exactly_one().ok()
    }

    fn prints(self, list: &[Attempt], disks: u8, pegs: [Peg; 3], base: Base) -> bool {
        let stops_at = u8::from(base == Base::One);
        (base == Base::One || self.can_stop_at_zero())
            && Recursion { bug: self, stops_at, pegs, rest: list }.prints_all(disks)
    }

    /// Those of the top call come first, as their advice covers a base case that prints the same.
    fn all() -> impl Iterator<Item = Bug> {
        let triples = || iproduct!(ROLES, ROLES, ROLES).map(<[PegRole; 3]>::from);
        let pairs =
            || iproduct!(ROLES, ROLES).map(<[PegRole; 2]>::from).filter(|&pegs| pegs != MOVE);
        let orders =
            || triples().filter(|pegs| pegs[0] != pegs[1] && !pegs[..2].contains(&pegs[2]));
        let fixed_pegs =
            iproduct!(orders(), orders()).map(|(first, second)| Bug::FixedPegs { first, second });
        let offsets = [(0, -1), (0, 1), (1, 0)];
        [Bug::WrongGoal, Bug::OneDiskMore, Bug::OneDiskFewer]
            .into_iter()
            .chain(triples().filter(|&pegs| pegs != FIRST_CALL).map(Bug::FirstCall))
            .chain(triples().filter(|&pegs| pegs != SECOND_CALL).map(Bug::SecondCall))
            .chain(pairs().map(Bug::Move))
            .chain(pairs().map(Bug::BaseMove))
            .chain([Bug::BasePrintsNothing, Bug::BaseDoesNotReturn])
            .chain([Bug::MoveFirst, Bug::MoveLast, Bug::CallsExchanged])
            .chain([Clear, Move, Rebuild].map(Bug::Missing))
            .chain([Bug::AlwaysDiskOne])
            .chain(offsets.map(|(base, other)| Bug::NumberOffByOne { base, other }))
            .chain(fixed_pegs)
    }

    /// The others need a base case that prints, or would print nothing at all without one.
    fn can_stop_at_zero(self) -> bool {
        self.part() != BugPart::BaseCase
            && !matches!(self, Bug::Missing(Move) | Bug::NumberOffByOne { .. })
    }

    pub fn part(self) -> BugPart {
        match self {
            Bug::WrongGoal | Bug::OneDiskMore | Bug::OneDiskFewer => BugPart::TopCall,
            Bug::BaseMove(_) | Bug::BasePrintsNothing | Bug::BaseDoesNotReturn => BugPart::BaseCase,
            Bug::NumberOffByOne { other: 0, .. } => BugPart::BaseCase,
            Bug::FirstCall(_) | Bug::FixedPegs { .. } | Bug::CallsExchanged => BugPart::Line(Clear),
            Bug::SecondCall(_) => BugPart::Line(Rebuild),
            Bug::Missing(line) => BugPart::Line(line),
            Bug::Move(_)
            | Bug::MoveFirst
            | Bug::MoveLast
            | Bug::AlwaysDiskOne
            | Bug::NumberOffByOne { .. } => BugPart::Line(Move),
        }
    }

    pub(super) fn lines(self) -> &'static [CodeLine] {
        match self {
            Bug::MoveFirst => &[Move, Clear, Rebuild],
            Bug::MoveLast => &[Clear, Rebuild, Move],
            Bug::CallsExchanged => &[Rebuild, Move, Clear],
            Bug::Missing(Clear) => &[Move, Rebuild],
            Bug::Missing(Move) => &[Clear, Rebuild],
            Bug::Missing(_) => &[Clear, Move],
            _ => &[Clear, Move, Rebuild],
        }
    }
}

/// The source, the target and the spare peg of a puzzle whose bugs can be named.
pub(super) fn roles_of(puzzle: Puzzle) -> Option<[Peg; 3]> {
    let source = puzzle.start.as_tower()?;
    let target = puzzle.goal.as_tower()?;
    let has_enough_disks = puzzle.start.disks().get() >= FEWEST_DISKS;
    (Code::suits(puzzle.rules, puzzle.pegs()) && has_enough_disks && source != target)
        .then(|| [source, target, source.third(target)])
}

/// A recursion with a bug. Its functions return `None` once it has printed something else than
/// what is left of the list.
struct Recursion<'a> {
    bug: Bug,
    stops_at: u8,
    /// The source, the target and the spare peg of the whole puzzle.
    pegs: [Peg; 3],
    rest: &'a [Attempt],
}

impl Recursion<'_> {
    fn prints_all(mut self, disks: u8) -> bool {
        let [source, target, spare] = self.pegs;
        let printed = match self.bug {
            Bug::WrongGoal => self.call(disks, [source, spare, target]),
            Bug::OneDiskMore => self.call(disks + 1, [source, target, spare]),
            Bug::OneDiskFewer => self.call(disks - 1, [source, target, spare]),
            _ => self.call(disks, [source, target, spare]),
        };
        printed.is_some() && self.rest.is_empty()
    }

    fn call(&mut self, n: u8, pegs: [Peg; 3]) -> Option<()> {
        let peg = |role: PegRole| pegs[role as usize];
        if n == 0 {
            return Some(());
        }
        if n == self.stops_at {
            match self.bug {
                Bug::BasePrintsNothing => {}
                Bug::BaseMove(roles) => self.print(1, roles.map(peg))?,
                Bug::NumberOffByOne { base, .. } => {
                    self.print(1u8.wrapping_add_signed(base), MOVE.map(peg))?;
                }
                _ => self.print(1, MOVE.map(peg))?,
            }
            if self.bug != Bug::BaseDoesNotReturn {
                return Some(());
            }
        }
        for line in self.bug.lines() {
            match (line, self.bug) {
                (Clear, Bug::FirstCall(roles)) | (Rebuild, Bug::SecondCall(roles)) => {
                    self.call(n - 1, roles.map(peg))?;
                }
                (Clear, Bug::FixedPegs { first: roles, .. })
                | (Rebuild, Bug::FixedPegs { second: roles, .. }) => {
                    self.call(n - 1, roles.map(|role| self.pegs[role as usize]))?;
                }
                (Clear, _) => self.call(n - 1, FIRST_CALL.map(peg))?,
                (Rebuild, _) => self.call(n - 1, SECOND_CALL.map(peg))?,
                (_, Bug::Move(roles)) => self.print(n, roles.map(peg))?,
                (_, Bug::AlwaysDiskOne) => self.print(1, MOVE.map(peg))?,
                (_, Bug::NumberOffByOne { other, .. }) => {
                    self.print(n.wrapping_add_signed(other), MOVE.map(peg))?;
                }
                _ => self.print(n, MOVE.map(peg))?,
            }
        }
        Some(())
    }

    fn print(&mut self, disk: u8, [from, to]: [Peg; 2]) -> Option<()> {
        let listed = self.rest.split_off_first()?;
        let is_same_disk = listed.named_disk.is_none_or(|named| named.get() == disk);
        (listed.from == from && listed.to == to && is_same_disk).then_some(())
    }
}
