//! Answers for the tests that do not depend on the solver, and shorthands that they share.

use crate::puzzle::{Board, DiskCount, Move, MoveNumber, Peg, Puzzle, Rules};
use crate::solver::Route;

pub fn disks(count: u8) -> DiskCount {
    DiskCount::new(count).unwrap()
}

pub fn classic(count: u8) -> Route {
    Puzzle::classic(disks(count)).route()
}

/// The tower under the classic, adjacent and cyclic rules, then on 4 to 8 pegs. Each has `count`
/// disks, or as many as its rules allow.
pub fn variants(count: u8) -> Vec<Puzzle> {
    let mut puzzles = Vec::new();
    for rules in [Rules::Classic, Rules::Adjacent, Rules::Cyclic] {
        let height = disks(count.min(rules.most_disks()));
        puzzles.push(Puzzle::classic(height).with_rules(rules).unwrap());
    }
    for pegs in 4..=8 {
        puzzles.push(Puzzle::on_pegs(disks(count), pegs).unwrap());
    }
    puzzles
}

pub fn random_board(random: &mut fastrand::Rng, count: u8) -> Board {
    Board::from_fn(disks(count), 3, |_| Peg::CLASSIC[random.usize(..3)])
}

/// Disk `d` has moved `(done + 2^(d-1)) / 2^d` times, always the same way round the pegs.
pub fn formula_board(count: u8, done: MoveNumber) -> Board {
    Board::from_fn(disks(count), 3, |disk| {
        let times = (u128::from(done) + (1 << (disk - 1))) >> disk;
        let stride = if (count - disk).is_multiple_of(2) { 2 } else { 1 };
        Peg::CLASSIC[(times * stride % 3) as usize]
    })
}

/// The move with this number, from 1, is made by the disk of its lowest set bit.
pub fn formula_move(count: u8, number: MoveNumber) -> Move {
    let disk = number.trailing_zeros() as u8 + 1;
    let peg_after = |done| formula_board(count, done).peg_of(disk);
    Move { disk, from: peg_after(number - 1), to: peg_after(number) }
}
