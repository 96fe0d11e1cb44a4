//! The recursive functions for the other rules and for more pegs, beside their pseudocode.

use std::ops::ControlFlow;
use std::sync::LazyLock;

use super::CodeLine;
use super::active_call::{ActiveCall, Visitor};
use super::pseudocode::{Branch, Pseudocode};
use super::recursion::{HANOI, THREE_LINES, hanoi};
use crate::puzzle::{DiskCount, Peg, Rules};

/// Moves a tower on three pegs, under rules that forbid the moves between some of them.
#[inline(always)]
pub(super) fn restricted<B>(
    this: &mut ActiveCall<impl Visitor<B>>,
    rules: Rules,
) -> ControlFlow<B> {
    let (_, from, to, _) = this.arguments();
    if rules.allow(from, to) { hanoi(this) } else { detour(this) }
}

pub(super) const ADJACENT: Pseudocode = Pseudocode {
    base_case: "if n = 1: make just the moves below",
    branches: &[
        Branch { condition: Some("if from and to are neighbours:"), lines: THREE_LINES },
        Branch { condition: Some("if via lies between them:"), lines: DETOUR },
    ],
    ..HANOI
};

pub(super) const CYCLIC: Pseudocode = Pseudocode {
    branches: &[
        Branch { condition: Some("if to comes right after from:"), lines: THREE_LINES },
        Branch { condition: Some("if via comes between them:"), lines: DETOUR },
    ],
    ..ADJACENT
};

/// The largest disk may not go straight to its target, so it stops on the way.
fn detour<B>(this: &mut ActiveCall<impl Visitor<B>>) -> ControlFlow<B> {
    let (n, from, to, via) = this.arguments();
    if n == 1 {
        this.move_disk(from, via)?;
        return this.move_disk(via, to);
    }
    this.call(n - 1, from, to)?;
    this.move_disk(from, via)?;
    this.call(n - 1, to, from)?;
    this.move_disk(via, to)?;
    this.call(n - 1, from, to)
}

const DETOUR: &[(CodeLine, &str)] = &[
    (CodeLine::Clear, "hanoi(n − 1, from, to, via)"),
    (CodeLine::Move, "move disk n: from → via"),
    (CodeLine::CarryBack, "hanoi(n − 1, to, from, via)"),
    (CodeLine::MoveOn, "move disk n: via → to"),
    (CodeLine::Rebuild, "hanoi(n − 1, from, to, via)"),
];

/// Sets the `k` smallest disks aside, moves the rest without that peg, and puts them back on top.
pub(super) fn frame_stewart<B>(this: &mut ActiveCall<impl Visitor<B>>) -> ControlFlow<B> {
    let (n, from, to, via) = this.arguments();
    if n == 1 || this.pegs() == 3 {
        return hanoi(this);
    }
    let k = BEST_SPLITS[this.pegs()][usize::from(n)].k;
    this.call(k, from, via)?;
    this.call_rest(k, via)?;
    this.call(k, via, to)
}

pub(super) const FRAME_STEWART: Pseudocode = Pseudocode {
    heading: "hanoi(n, from, to, via, …)",
    base_case: "if n = 1: move the disk and return",
    branches: &[
        Branch {
            condition: Some("with more spares, for the best k:"),
            lines: &[
                (CodeLine::Clear, "hanoi(k, from, via, to, …)"),
                (CodeLine::MoveRest, "hanoi(n − k, from, to, …)"),
                (CodeLine::Rebuild, "hanoi(k, via, to, from, …)"),
            ],
        },
        Branch {
            condition: Some("with via as the only spare:"),
            lines: &[
                THREE_LINES[0],
                (CodeLine::Move, "move the largest: from → to"),
                THREE_LINES[2],
            ],
        },
    ],
};

/// Ordered by fewest moves, then by smallest `k`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Split {
    pub moves: u128,
    /// How many disks to set aside.
    pub k: u8,
}

/// Each way to split a tower, from `k` = 1 up.
pub fn splits(pegs: usize, disks: u8) -> impl Iterator<Item = Split> {
    splits_by(&BEST_SPLITS, pegs, disks.into())
}

/// `best` must already hold the smaller towers.
fn splits_by(best: &[Vec<Split>], pegs: usize, n: usize) -> impl Iterator<Item = Split> {
    (1..n).map(move |k| Split {
        moves: 2 * best[pegs][k].moves + best[pegs - 1][n - k].moves,
        k: k as u8,
    })
}

/// By the number of pegs, then of disks. Two pegs can move one disk and no more.
static BEST_SPLITS: LazyLock<Vec<Vec<Split>>> = LazyLock::new(|| {
    let most_disks = usize::from(DiskCount::MAX);
    // More than any real count, but small enough to add up without overflow.
    let impossible = Split { moves: u128::MAX / 4, k: 0 };
    let one_move = Split { moves: 1, k: 0 };
    let mut best = vec![vec![impossible; most_disks + 1]; Peg::MOST + 1];
    best[2][1] = one_move;
    for pegs in Peg::COUNTS {
        best[pegs][1] = one_move;
        for n in 2..=most_disks {
            let fewest = splits_by(&best, pegs, n).min();
            best[pegs][n] = fewest.unwrap_or(impossible);
        }
    }
    best
});
