//! Files that are checked together are one assignment.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::notation::{PegNames, counted};
use crate::puzzle::{BoardSpec, DiskCount, Peg, Puzzle, PuzzleSpec};

/// Which parts of the puzzle the class decides.
#[derive(Clone, Copy)]
pub struct Open {
    pub disks: bool,
    pub start: bool,
    pub goal: bool,
}

/// The puzzle that one file solves.
#[derive(Clone, Copy)]
pub struct SolvedPuzzle {
    pub puzzle: Puzzle,
    /// A list whose pegs have no order agrees with any start and any goal.
    pub has_peg_order: bool,
}

/// The puzzle on which the solved files of a class agree.
pub struct Assignment {
    pub spec: PuzzleSpec,
    /// With none, nothing was decided.
    pub solved_file_count: usize,
}

/// The solved files differ. Each value comes with its number of files, the most common first.
#[derive(Debug, thiserror::Error)]
pub enum Disagreement {
    #[error("{}", describe_disk_counts(.0))]
    Disks(Vec<(usize, u8)>),
    #[error("{}", describe_goals(.0))]
    Goal(Vec<(usize, Peg)>),
}

impl Assignment {
    /// Where no file solves a puzzle, what is open stays open.
    pub fn new(
        mut solved: Vec<SolvedPuzzle>,
        mut spec: PuzzleSpec,
        open: Open,
    ) -> Result<Assignment, Disagreement> {
        let get_start = |own: &SolvedPuzzle| own.get_ordered()?.start.as_tower();
        let starts = solved.iter().filter_map(get_start).unique().collect_vec();
        if open.start && !starts.is_empty() {
            let start = if let [only] = starts[..] { only } else { Peg::Left };
            solved.retain(|own| get_start(own).is_none_or(|own| own == start));
            spec.start = Some(BoardSpec::Tower(start));
        }
        if open.disks {
            let counts = solved.iter().map(|own| own.puzzle.start.disks().get());
            spec.disks = find_common(counts).map_err(Disagreement::Disks)?.and_then(DiskCount::new);
        }
        if open.goal {
            let goals = solved.iter().filter_map(|own| own.get_ordered()?.goal.as_tower());
            spec.goal = find_common(goals).map_err(Disagreement::Goal)?.map(BoardSpec::Tower);
        }
        Ok(Assignment { spec, solved_file_count: solved.len() })
    }
}

impl SolvedPuzzle {
    fn get_ordered(&self) -> Option<Puzzle> {
        self.has_peg_order.then_some(self.puzzle)
    }
}

/// The value that all items have, or else each value with its count.
fn find_common<T: Copy + Ord>(
    values: impl Iterator<Item = T>,
) -> Result<Option<T>, Vec<(usize, T)>> {
    let counts = values.sorted().dedup_with_count();
    let counts = counts.sorted_by_key(|&(count, _)| Reverse(count)).collect_vec();
    if counts.len() > 1 { Err(counts) } else { Ok(counts.first().map(|&(_, value)| value)) }
}

/// `27 files end on Peg C and 3 on Peg B`
fn describe_counts<T: Copy>(
    counts: &[(usize, T)],
    verb: &str,
    format_value: impl Fn(T) -> String,
) -> String {
    let format_count = |(index, &(count, value)): (usize, &(usize, T))| match (index, count) {
        (0, 1) => format!("1 file {verb}s {}", format_value(value)),
        (0, _) => format!("{count} files {verb} {}", format_value(value)),
        _ => format!("{count} {}", format_value(value)),
    };
    counts.iter().enumerate().map(format_count).join(" and ")
}

fn describe_disk_counts(counts: &[(usize, u8)]) -> String {
    let files = describe_counts(counts, "run", |disks| format!("with {}", counted(disks, "disk")));
    format!("{files}: give --disks and the number that you set, or --disks any")
}

/// It suggests the last of the pegs, as the most common one may be that of the wrong programs.
fn describe_goals(counts: &[(usize, Peg)]) -> String {
    let names = PegNames::letters();
    let files = describe_counts(counts, "end", |peg| format!("on {}", names.peg(peg)));
    let last = counts.iter().map(|&(_, peg)| peg).max().unwrap_or_default();
    format!("{files}: give --goal {}, or --goal any", names.of(last))
}
