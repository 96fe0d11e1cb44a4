//! What moves prove by themselves, whatever words stand round them.
//!
//! Seven legal moves that carry a tower to another peg do not come about by a misreading.

use crate::playback::Attempt;
use crate::puzzle::{Board, DiskCount, Move, Peg};

/// The moves of a tower of three disks.
pub const CONVINCING_MOVES: usize = 7;

/// The moves with which a list begins, for as long as they are legal.
pub fn legal_moves(mut board: Board, attempts: &[Attempt]) -> impl Iterator<Item = Move> {
    attempts.iter().map_while(move |attempt| {
        let legal = board.legal_move(attempt.from, attempt.to).ok()?;
        board.make(legal);
        Some(legal)
    })
}

/// The same from a tower with disks to spare, on the peg that the first move leaves.
pub fn legal_moves_from_tower(attempts: &[Attempt]) -> impl Iterator<Item = Move> {
    let source = attempts.first().map_or(Peg::Left, |first| first.from);
    legal_moves(Board::from_fn(DiskCount::nearest(i64::MAX), Peg::MOST, |_| source), attempts)
}

/// Each number of moves after which all the disks that have moved stand together on a new peg.
pub fn tower_ends(attempts: &[Attempt]) -> impl Iterator<Item = usize> {
    let mut gained = [0i16; Peg::MOST];
    let mut largest = 0;
    legal_moves_from_tower(attempts).zip(1..).filter_map(move |(made, count)| {
        gained[made.from.index()] -= 1;
        gained[made.to.index()] += 1;
        largest = largest.max(made.disk);
        (gained[made.to.index()] == i16::from(largest)).then_some(count)
    })
}

/// The lengths of the solutions with which a list begins, one after the other from the same peg.
///
/// Any move solves one disk. So it counts only alone or beside a solution for two disks, as in a
/// run of 1, 2 and 3 disks.
pub fn solutions(attempts: &[Attempt]) -> Vec<usize> {
    let mut lengths = Vec::new();
    let mut start = 0;
    // Moves that could all have followed the last solution are no new one.
    let mut legal_until = 0;
    while let Some(length) = tower_ends(&attempts[start..]).last()
        && attempts[start].from == attempts[0].from
        && start + length > legal_until
        && (lengths.last() != Some(&1) || length == 3)
    {
        lengths.push(length);
        if start + length == attempts.len() {
            break;
        }
        legal_until = start + legal_moves_from_tower(&attempts[start..]).count();
        start += length;
    }
    if matches!(lengths[..], [.., before, 1] if before != 3) {
        lengths.pop();
    }
    lengths
}

/// Whether a list is one solution, or several in a row.
pub fn is_solved(attempts: &[Attempt]) -> bool {
    solutions(attempts).iter().sum::<usize>() == attempts.len()
}

/// How many of its first moves are solutions, if one of them has the three disks that convince.
pub fn proved_moves(attempts: &[Attempt]) -> usize {
    let mut proved = 0;
    let mut convinces = false;
    for length in solutions(attempts) {
        let solution = &attempts[proved..proved + length];
        convinces |= legal_moves_from_tower(solution).any(|made| made.disk == 3);
        proved += length;
    }
    if convinces { proved } else { 0 }
}
