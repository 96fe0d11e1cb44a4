//! Titles that name a number of disks. Each begins a solution.

use itertools::Itertools;

use super::problem::MOST_SOLUTIONS;
use super::token::PLAIN;
use crate::puzzle::DiskCount;

pub const SEVERAL_DISKS: &str = "disks discs discos dischi disques scheiben rings дисков диска";

/// The number of disks that a text plainly names: `Solution for 3 disks`, `n = 3` or `Disks: 3`,
/// but not `up to 8 disks`, `n: 2^3` or `move 1 disk at a time`.
pub fn disks_named(text: &str) -> Option<DiskCount> {
    // Most lines that are no moves are boards, and this spares them the rest.
    if !text.contains(['n', 'N', 's', 'S', 'k', 'c', 'д']) {
        return None;
    }
    let tokens = PLAIN.tokens(text).collect_vec();
    tokens.iter().positions(|token| token.is_number()).find_map(|index| {
        let is = |distance: isize, words| {
            let neighbour = index.checked_add_signed(distance).and_then(|at| tokens.get(at));
            neighbour.is_some_and(|token| token.is_one_of(words))
        };
        let is_limit = is(-1, "to and or - max maximum most least than") || is(1, "- to");
        let is_in_formula = is(1, "^ + /");
        let is_counted = is(1, SEVERAL_DISKS) || (is(1, "disk disc") && is(-1, "for with"));
        let is_assigned =
            (is(-1, "= :") && (is(-2, "n") || is(-2, SEVERAL_DISKS))) || is(-1, "size height");
        // In `Number of disks: 1. Move`, a prompt is joined to the counter of the first move.
        let is_counter = tokens[index].text == "1" && is(1, ". ) :") && is(-1, ":");
        // In `Moves for 3 disks: 7`, the 7 comes too late to be taken.
        if !is_limit && !is_in_formula && !is_counter && (is_counted || is_assigned) {
            DiskCount::new(tokens[index].text.parse().ok()?)
        } else {
            None
        }
    })
}

#[derive(Clone, Copy)]
pub struct Title {
    /// The index of the move that follows it.
    pub index: usize,
    pub disks: DiskCount,
}

#[derive(Default)]
pub struct Titles {
    all: Vec<Title>,
    is_trace: bool,
}

impl Titles {
    /// A trace also names numbers of disks. It shows itself by counting down with no move between,
    /// as in `n=3`, `n=2`, or by having more lines than there can be solutions.
    pub fn add(&mut self, title: Title) {
        if let Some(last) = self.all.pop_if(|last| last.index == title.index) {
            self.is_trace |= last.disks.get() == title.disks.get() + 1;
        }
        self.is_trace |= self.all.len() > MOST_SOLUTIONS;
        if !self.is_trace {
            self.all.push(title);
        }
    }

    pub fn get_all(&self) -> &[Title] {
        if self.is_trace { &[] } else { &self.all }
    }
}
