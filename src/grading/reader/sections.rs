//! Splitting the moves into runs, at separators that differ from the usual one.

use std::ops::Range;
use std::sync::Arc;

use itertools::Itertools;

use super::found::Found;
use super::problem::MOST_SOLUTIONS;
use super::proof::{self, CONVINCING_MOVES};
use super::titles::Title;
use super::{Problem, ReadOptions, Result};
use crate::playback::{Fault, MoveList};
use crate::puzzle::{DiskCount, Illegal};

/// The part of an output that holds one run of a program.
#[derive(Default)]
pub struct Section {
    pub list: Arc<MoveList>,
    /// The number of disks that its title names, or that its boards hold.
    pub title: Option<DiskCount>,
    /// The number of its moves before each unusual separator.
    pub breaks: Vec<usize>,
    /// Whether it is wrong as one run, but begins with a solution and may be several.
    pub may_be_several: bool,
    /// The index of its first move among all moves.
    pub(super) first_move: usize,
}

/// Takes the moves out of `found`. `is_unplaced` is that of their pegs.
pub fn split(found: &mut Found, is_unplaced: bool, options: &ReadOptions) -> Result<Vec<Section>> {
    let titles = find_titles(found);
    let mut runs = Vec::new();
    for range in split_at_titles(&titles, found.attempts.len()) {
        let solutions = options.starts_from_tower().then(|| split_solutions(found, &range));
        runs.extend(solutions.flatten().unwrap_or(vec![range]));
        if runs.len() > MOST_SOLUTIONS {
            return Err(Problem::TooManySolutions.into());
        }
    }

    let mut sections = Vec::new();
    for run in runs.iter().rev() {
        let may_be_several = options.starts_from_tower() && may_be_several(found, run);
        let is_break = |&index: &usize| found.separators.get_unusual(index).is_some();
        let breaks = (run.start + 1..run.end).filter(is_break).take(MOST_SOLUTIONS);
        let breaks = breaks.map(|index| index - run.start).collect();
        let attempts = match run.start {
            0 => std::mem::take(&mut found.attempts),
            start => found.attempts.split_off(start),
        };
        let list = MoveList { attempts, fault: first_fault(found, run.start), is_unplaced };
        sections.push(Section {
            list: Arc::new(list),
            title: titles.iter().find(|title| title.index == run.start).map(|title| title.disks),
            breaks,
            may_be_several,
            first_move: run.start,
        });
    }
    sections.reverse();
    refuse_lone_move(&sections, found)?;
    Ok(sections)
}

/// A line that names a number of disks is a title unless it is part of the usual separator, or
/// would cut one solution into pieces.
fn find_titles(found: &Found) -> Vec<Title> {
    let attempts = &found.attempts;
    let mut titles = found.titles.get_all().to_vec();
    titles.retain(|title| title.index == 0 || found.separators.get_unusual(title.index).is_some());
    let ranges = split_at_titles(&titles, attempts.len());
    if ranges.len() > 1
        && proof::solutions(attempts) == [attempts.len()]
        && !ranges.into_iter().all(|range| proof::is_solved(&attempts[range]))
    {
        titles.retain(|title| title.index == 0);
    }
    titles
}

/// The moves from each title to the next.
fn split_at_titles(titles: &[Title], move_count: usize) -> Vec<Range<usize>> {
    let indices = titles.iter().map(|title| title.index);
    let bounds = [0].into_iter().chain(indices).chain([move_count]);
    bounds.dedup().tuple_windows().map(|(start, end)| start..end).collect()
}

/// The runs of `range`, if each is a complete solution and an unusual separator parts them.
fn split_solutions(found: &Found, range: &Range<usize>) -> Option<Vec<Range<usize>>> {
    found.separators.iter_unusual().next()?;
    let mut runs = Vec::new();
    let mut start = range.start;
    for length in proof::solutions(&found.attempts[range.clone()]) {
        if start > range.start {
            found.separators.get_unusual(start)?;
        }
        runs.push(start..start + length);
        start += length;
    }
    (start == range.end).then_some(runs)
}

/// Whether `run` is solutions with nothing between them, or a solution and an unusual separator
/// before moves that cannot follow it.
fn may_be_several(found: &Found, run: &Range<usize>) -> bool {
    let attempts = &found.attempts[run.clone()];
    if proof::legal_moves_from_tower(attempts).count() == attempts.len() {
        return false;
    }
    let lengths = proof::solutions(attempts);
    // Any move solves one disk, so it proves nothing beside the three moves for two disks.
    let is_concatenation = attempts.len() > 4 && lengths.iter().sum::<usize>() == attempts.len();
    let is_parted = |&length: &usize| {
        length >= CONVINCING_MOVES && found.separators.get_unusual(run.start + length).is_some()
    };
    is_concatenation || lengths.first().is_some_and(is_parted)
}

/// The first fault from a section's start on, counted from there. Its numbering may start again.
fn first_fault(found: &Found, first_move: usize) -> Option<Fault> {
    let own = found.faults.iter().filter(|fault| fault.index >= first_move);
    let mut own = own.map(|&fault| Fault { index: fault.index - first_move, ..fault });
    own.find(|fault| fault.index > 0 || fault.reason != Illegal::Misnumbered)
}

/// One move before the first title may be a stray, or a title that reads as a move.
fn refuse_lone_move(sections: &[Section], found: &Found) -> Result<()> {
    if let [first, second, ..] = sections
        && first.title.is_none()
        && first.list.attempts.len() == 1
        && second.list.attempts.len() != 3
    {
        return Err(Problem::LoneMove.at(found.lines.line_of(0), ""));
    }
    Ok(())
}
