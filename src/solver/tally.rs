//! How large a call is, from a table that is filled by running each algorithm's own function.

use std::sync::OnceLock;

use itertools::iproduct;

use super::algorithm::Algorithm;
use super::{Call, Leg};
use crate::puzzle::{DiskCount, MoveNumber, Peg, PegSet};

/// A call with all the calls inside it.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub moves: MoveNumber,
    pub calls: u128,
    /// The calls for no disks.
    pub empty_calls: u128,
    /// The most calls that are on the stack at once.
    pub depth: u8,
}

/// Calls of one height differ in size only by their two pegs, or by how many pegs they may use.
const KINDS: usize = 9;

/// One table for each `Algorithm`, filled on first use.
static TABLES: [OnceLock<Vec<Tally>>; 5] = [const { OnceLock::new() }; 5];

impl Call {
    pub(crate) fn tally(self) -> Tally {
        let table = TABLES[self.algorithm as usize].get_or_init(|| build_table(self.algorithm));
        table[self.row()]
    }

    fn row(self) -> usize {
        let kind = match self.algorithm {
            Algorithm::FrameStewart => self.pegs.count(),
            _ => 3 * self.from.index() + self.to.index(),
        };
        usize::from(self.disks) * KINDS + kind
    }
}

fn build_table(algorithm: Algorithm) -> Vec<Tally> {
    let kinds = one_call_of_each_kind(algorithm);
    let mut table = vec![Tally::default(); (usize::from(DiskCount::MAX) + 1) * KINDS];
    for disks in algorithm.fewest_disks()..=DiskCount::MAX {
        for &kind in &kinds {
            let call = Call { disks, ..kind };
            table[call.row()] = sum_of_legs(call, &table);
        }
    }
    table
}

fn one_call_of_each_kind(algorithm: Algorithm) -> Vec<Call> {
    let call = |pegs, from, to| Call {
        disks: 1,
        from,
        to,
        smallest: 1,
        pegs: PegSet::first(pegs),
        algorithm,
    };
    match algorithm {
        Algorithm::FrameStewart => {
            Peg::COUNTS.map(|pegs| call(pegs, Peg::Left, Peg::Middle)).collect()
        }
        _ => iproduct!(Peg::CLASSIC, Peg::CLASSIC)
            .filter(|(from, to)| from != to)
            .map(|(from, to)| call(3, from, to))
            .collect(),
    }
}

/// The table must already hold the calls of fewer disks.
fn sum_of_legs(call: Call, table: &[Tally]) -> Tally {
    let mut sum = Tally { moves: 0, calls: 1, empty_calls: (call.disks == 0).into(), depth: 1 };
    for (_, leg) in call.body() {
        let part = match leg {
            Leg::Call(inner) => table[inner.row()],
            Leg::Move(_) => Tally { moves: 1, ..Tally::default() },
        };
        // Only towers that the rules refuse can overflow.
        sum.moves = sum.moves.saturating_add(part.moves);
        sum.calls += part.calls;
        sum.empty_calls += part.empty_calls;
        sum.depth = sum.depth.max(part.depth + 1);
    }
    sum
}
