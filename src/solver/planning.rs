//! The shortest way between any two boards of three pegs, under any of the rules.

use itertools::Itertools;

use super::{Call, Leg, Route};
use crate::puzzle::{Board, Disk, Move, Peg, Puzzle};

/// The largest misplaced disk goes straight to its goal or by way of the third peg, whichever is
/// allowed and shorter. The smaller disks keep out of its way.
pub(super) fn shortest(puzzle: Puzzle, disk: Disk) -> Vec<Leg> {
    shortest_ways(puzzle, disk).into_iter().next().unwrap_or_default()
}

impl Route {
    /// The other shortest way through a puzzle on three pegs, if there are two.
    pub(crate) fn rival(&self) -> Option<Route> {
        let disk = self.puzzle.largest_misplaced().filter(|_| self.puzzle.pegs() == 3)?;
        let legs = shortest_ways(self.puzzle, disk).into_iter().nth(1)?;
        Some(Route::new(self.puzzle, legs))
    }
}

fn shortest_ways(puzzle: Puzzle, disk: Disk) -> Vec<Vec<Leg>> {
    let Puzzle { start, goal, rules } = puzzle;
    let smaller = disk - 1;
    let from = start.peg_of(disk);
    let to = goal.peg_of(disk);
    let via = from.third(to);
    let forward = Planner { puzzle, is_reversed: false };
    let backward = Planner { puzzle, is_reversed: true };
    let gather = |peg| forward.gather(&start, smaller, peg);
    // Scattering a tower is gathering it with time running backwards.
    let scatter = |peg| {
        let gathering = backward.gather(&goal, smaller, peg);
        gathering.into_iter().rev().map(reversed).collect()
    };

    let can_go_straight = rules.allow(from, to);
    let can_detour = rules.allow(from, via) && rules.allow(via, to);
    let straight =
        can_go_straight.then(|| [gather(via), single(disk, from, to), scatter(via)].concat());
    let detour =
        can_detour.then(|| [gather(to), forward.detour(disk, from, to), scatter(from)].concat());
    // The longer candidate can exceed a `MoveNumber`.
    let length = |legs: &Vec<Leg>| legs.iter().map(|leg| u128::from(leg.length())).sum::<u128>();
    [straight, detour].into_iter().flatten().min_set_by_key(length)
}

#[derive(Clone, Copy)]
struct Planner {
    puzzle: Puzzle,
    /// Whether time runs backwards, so that the rules allow the opposite moves.
    is_reversed: bool,
}

impl Planner {
    /// The legs that bring disks 1 to `height` together on a peg.
    fn gather(self, board: &Board, height: u8, to: Peg) -> Vec<Leg> {
        if let Some(from) = board.peg_of_tower(height) {
            return self.tower(height, from, to);
        }
        let from = board.peg_of(height);
        let smaller = height - 1;
        if from == to {
            return self.gather(board, smaller, to);
        }
        let via = from.third(to);
        let mut legs;
        if self.allows(from, to) {
            legs = self.gather(board, smaller, via);
            legs.extend(single(height, from, to));
            legs.extend(self.tower(smaller, via, to));
        } else {
            legs = self.gather(board, smaller, to);
            legs.extend(self.detour(height, from, to));
            legs.extend(self.tower(smaller, from, to));
        }
        legs
    }

    fn allows(self, from: Peg, to: Peg) -> bool {
        let rules = self.puzzle.rules;
        if self.is_reversed { rules.allow(to, from) } else { rules.allow(from, to) }
    }

    /// Moves a disk by way of the third peg, while the smaller ones go from `to` to `from`.
    fn detour(self, disk: Disk, from: Peg, to: Peg) -> Vec<Leg> {
        let via = from.third(to);
        [single(disk, from, via), self.tower(disk - 1, to, from), single(disk, via, to)].concat()
    }

    /// The call that moves a tower, unless there is nothing to do.
    fn tower(self, disks: u8, from: Peg, to: Peg) -> Vec<Leg> {
        if disks == 0 || from == to {
            return Vec::new();
        }
        vec![Leg::Call(self.puzzle.call(disks, from, to))]
    }
}

fn single(disk: Disk, from: Peg, to: Peg) -> Vec<Leg> {
    vec![Leg::Move(Move { disk, from, to })]
}

fn reversed(leg: Leg) -> Leg {
    match leg {
        Leg::Call(call) => Leg::Call(Call { from: call.to, to: call.from, ..call }),
        Leg::Move(single) => Leg::Move(single.reversed()),
    }
}
