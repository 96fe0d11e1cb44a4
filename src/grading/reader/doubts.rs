//! The separator rule: an inferred pattern gives a verdict only if it accounts for the text that it
//! skips.
//!
//! A pass needs every run to be a complete solution. A failure needs one run, or a title over each,
//! and must leave nothing out.

use super::found::{Found, Lines};
use super::remark::{Remark, Resemblance};
use super::separators::{Gap, Occurrence, SeparatorClass};
use super::{Problem, Section, proof};

/// Fewer moves than this can be found in any text, such as in a path.
const MIN_MOVE_COUNT: usize = 3;

/// Skipped text that could change the verdict.
#[derive(Clone)]
pub struct Doubt {
    pub problem: Problem,
    pub line: u64,
    /// Whether the text may be a move, or a part of one.
    pub may_hold_move: bool,
    /// Whether the pattern finds a move on that line too, which may be none.
    pub is_on_move_line: bool,
}

impl Doubt {
    fn from_remark(Occurrence { line, remark }: Occurrence) -> Doubt {
        let is_broken = remark.resemblance == Resemblance::PatternPrefix;
        let has_both_pegs = remark.peg_mask.count_ones() >= 2;
        let problem =
            if is_broken && !has_both_pegs { Problem::BrokenMove } else { Problem::Doubtful };
        Doubt { problem, line, may_hold_move: true, is_on_move_line: false }
    }

    fn from_separator(class: &SeparatorClass, peg_count: usize) -> Doubt {
        let gap = &class.example;
        let doubt = gap.suspect.map(Doubt::from_remark).unwrap_or(Doubt {
            problem: Problem::UnusualSeparator,
            line: gap.first.map_or(class.next_line, |first| first.line),
            may_hold_move: is_some_of(gap.peg_mask.count_ones(), peg_count),
            is_on_move_line: false,
        });
        Doubt { is_on_move_line: gap.first.is_some() && doubt.line == class.next_line, ..doubt }
    }
}

pub struct SeparatorRule<'a> {
    pub found: &'a Found,
    pub lines: &'a Lines,
    pub sections: &'a [Section],
    /// The line of a table's header. All that follows it is meant as a row.
    pub header_line: Option<u64>,
    pub peg_count: usize,
}

impl SeparatorRule<'_> {
    /// Why the list must neither pass nor fail.
    pub fn find_doubt(&self) -> Option<Doubt> {
        let is_leading_move = if self.has_short_run() { |_| true } else { is_worded_as_move };
        self.find_unusual_separator()
            .or_else(|| self.find_broken_row())
            .or_else(|| self.find_outer_move(is_leading_move))
            .or_else(|| self.find_second_statement())
    }

    /// Why it must not fail, although it could pass.
    pub fn find_doubt_of_failure(&self) -> Option<Doubt> {
        let naming_pegs = || self.get_usual_with_pegs()?.example.first.map(Doubt::from_remark);
        self.find_outer_move(|_| true).or_else(|| self.find_adjacent_peg()).or_else(naming_pegs)
    }

    /// Whether a run is too short to fail.
    pub fn has_short_run(&self) -> bool {
        self.sections.iter().map(|section| &section.list.attempts).any(|attempts| {
            let is_solution_among_others = self.sections.len() > 1 && proof::is_solved(attempts);
            attempts.len() < MIN_MOVE_COUNT && !is_solution_among_others
        })
    }

    /// Such a separator may stand only after a solution or before a title, and must hold no move.
    fn find_unusual_separator(&self) -> Option<Doubt> {
        self.found.separators.iter_unusual().next()?;
        let is_one_solution =
            matches!(self.sections, [only] if proof::is_solved(&only.list.attempts));
        let ends_run = |index| {
            let next = self.sections.binary_search_by_key(&index, |section| section.first_move);
            next.is_ok_and(|next| {
                let previous = &self.sections[next - 1];
                previous.title.is_some() || proof::is_solved(&previous.list.attempts)
            })
        };
        let separators = &self.found.separators;
        let (_, class) = separators.iter_unusual().find(|&(index, class)| {
            // An empty line may part two runs, but within a solution it can hide nothing.
            let is_empty_line = class.example.first.is_none() && separators.has_usual_text(class);
            let is_harmless = ends_run(index) || (is_empty_line && is_one_solution);
            class.example.suspect.is_some() || !is_harmless
        })?;
        Some(Doubt::from_separator(class, self.peg_count))
    }

    fn find_broken_row(&self) -> Option<Doubt> {
        let last = self.found.separators.leading.last?;
        let is_row = self.header_line? < last.line && last.line < self.lines.line_of(0);
        is_row.then_some(Doubt { problem: Problem::BrokenMove, ..Doubt::from_remark(last) })
    }

    /// A statement that runs once for each move prints as much before the first move and after the
    /// last, taken together, as it does between two moves. Any more may be a move. Titles often
    /// name two pegs, so a leading remark counts only if `is_leading_move` holds.
    fn find_outer_move(&self, is_leading_move: fn(Remark) -> bool) -> Option<Doubt> {
        let separators = &self.found.separators;
        let Gap { suspect: leading, suspect_count: leading_count, .. } = separators.leading;
        let Gap { suspect: trailing, suspect_count: trailing_count, .. } = separators.trailing;
        let usual_count = separators.iter_usual().map(|class| class.example.suspect_count).max();
        if leading_count + trailing_count <= usual_count.unwrap_or(0) {
            return None;
        }
        let leading = leading.filter(|suspect| {
            is_leading_move(suspect.remark) && Some(suspect.line) != self.header_line
        });
        leading.or(trailing).map(Doubt::from_remark)
    }

    /// A base case that is worded unlike the other moves stands before, between and after them.
    fn find_second_statement(&self) -> Option<Doubt> {
        let separators = &self.found.separators;
        let usual = self.get_usual_with_pegs()?;
        let is_at_both_ends = separators.leading.peg_mask != 0 && separators.trailing.peg_mask != 0;
        usual.example.first.filter(|_| is_at_both_ends).map(Doubt::from_remark)
    }

    fn get_usual_with_pegs(&self) -> Option<&SeparatorClass> {
        self.found
            .separators
            .iter_usual()
            .find(|class| is_some_of(class.min_peg_count, self.peg_count))
    }

    /// A peg name on the line of the first or the last move, where the other moves have none.
    fn find_adjacent_peg(&self) -> Option<Doubt> {
        let separators = &self.found.separators;
        let lines = self.lines;
        if separators.iter_usual().any(|class| class.example.first.is_some_and(has_value)) {
            return None;
        }
        let before = separators.leading.last.filter(|last| last.line == lines.line_of(0));
        let after = separators.trailing.first.filter(|first| first.line == lines.get_last());
        let mut adjacent = before.into_iter().chain(after);
        adjacent.find(|occurrence| occurrence.remark.peg_mask != 0).map(Doubt::from_remark)
    }
}

/// A move names some of the pegs, and a board all of them.
fn is_some_of(named_count: u32, peg_count: usize) -> bool {
    (1..peg_count).contains(&(named_count as usize))
}

fn is_worded_as_move(remark: Remark) -> bool {
    remark.resemblance >= Resemblance::Pattern && remark.peg_mask.count_ones() >= 2
}

fn has_value(occurrence: Occurrence) -> bool {
    occurrence.remark.has_value
}
