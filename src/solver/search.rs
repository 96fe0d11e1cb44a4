//! Exact distances on more than three pegs, where no formula is known: a breadth-first search from
//! the goal, with a byte for each position.
//!
//! A position's index has a digit for each disk: its peg. The pegs are renumbered in the order in
//! which the goal uses them, so that all towers of one size share a table.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use itertools::Itertools;

use crate::puzzle::{Board, Peg};

const MOST_POSITIONS: u64 = 1 << 24;
const UNREACHED: u8 = u8::MAX;

/// The most disks that the search takes on this many pegs.
pub fn most_disks_to_search(pegs: usize) -> u8 {
    MOST_POSITIONS.ilog(pegs as u64) as u8
}

pub(super) fn can_search(goal: Board) -> bool {
    goal.disks().get() <= most_disks_to_search(goal.pegs().len())
}

/// The distance from each position to one goal.
#[derive(Clone, Debug)]
pub(super) struct Table {
    numbering: Numbering,
    distances: Arc<Vec<u8>>,
}

impl Table {
    /// Searches from a goal within the limit. `None` if `stop` is set before it is done.
    pub fn search(goal: Board, stop: &AtomicBool) -> Option<Table> {
        let numbering = Numbering::for_goal(goal);
        let pegs = goal.pegs().len();
        let positions = pegs.pow(goal.disks().get().into());
        let mut distances = vec![UNREACHED; positions];
        distances[numbering.index_of(&goal)] = 0;
        // Each round sweeps the table for the positions at one distance, so it needs no queue.
        for distance in 0..UNREACHED {
            let mut next = 0;
            while let Some(skipped) = memchr::memchr(distance, &distances[next..]) {
                if stop.load(Ordering::Relaxed) {
                    return None;
                }
                let index = next + skipped;
                reach_neighbours(&mut distances, index, pegs as u32);
                next = index + 1;
            }
            // No position is this far away, so none is further.
            if next == 0 {
                break;
            }
        }
        Some(Table { numbering, distances: Arc::new(distances) })
    }

    /// The table of another goal, if the two differ only in the order of their pegs.
    pub fn reused_for(&self, goal: Board) -> Option<Table> {
        let table = Table { numbering: Numbering::for_goal(goal), ..self.clone() };
        let is_same_size = self.numbering.disks == table.numbering.disks
            && self.numbering.pegs == table.numbering.pegs;
        (is_same_size && table.distance_from(&goal) == 0).then_some(table)
    }

    pub fn distance_from(&self, board: &Board) -> u8 {
        self.distances[self.numbering.index_of(board)]
    }
}

/// Gives each position its index in a table.
#[derive(Clone, Copy, Debug)]
struct Numbering {
    disks: u8,
    pegs: usize,
    digit_of_peg: [u8; Peg::MOST],
}

impl Numbering {
    fn for_goal(goal: Board) -> Numbering {
        let disks = goal.disks().get();
        let used_pegs = (1..=disks).rev().map(|disk| goal.peg_of(disk));
        let mut digit_of_peg = [0; Peg::MOST];
        for (digit, peg) in used_pegs.chain(goal.pegs()).unique().enumerate() {
            digit_of_peg[peg.index()] = digit as u8;
        }
        Numbering { disks, pegs: goal.pegs().len(), digit_of_peg }
    }

    fn index_of(&self, board: &Board) -> usize {
        let digits =
            (1..=self.disks).rev().map(|disk| self.digit_of_peg[board.peg_of(disk).index()]);
        digits.fold(0, |index, digit| index * self.pegs + usize::from(digit))
    }
}

/// Marks each position that is one move from this one.
#[inline(always)]
fn reach_neighbours(distances: &mut [u8], index: usize, pegs: u32) {
    let distance = distances[index] + 1;
    // Disks are taken from the smallest. One can move between pegs that hold no smaller disk.
    let mut free_pegs = (1u32 << pegs) - 1;
    let mut digits = index as u32;
    let mut weight = 1;
    // `x & (x - 1)` clears the lowest bit, so this goes on while two pegs or more are free.
    while weight < distances.len() && free_pegs & (free_pegs - 1) != 0 {
        let from = digits % pegs;
        let can_move = free_pegs & (1 << from) != 0;
        free_pegs &= !(1 << from);
        let mut targets = if can_move { free_pegs } else { 0 };
        while targets != 0 {
            let to = targets.trailing_zeros() as usize;
            let neighbour = &mut distances[index + to * weight - from as usize * weight];
            *neighbour = (*neighbour).min(distance);
            targets &= targets - 1;
        }
        digits /= pegs;
        weight *= pegs as usize;
    }
}
