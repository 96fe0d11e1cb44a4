//! The moves of a whole text, with what stands between them.

use super::format::ListedMove;
use super::problem::MOST_SOLUTIONS;
use super::separators::Separators;
use super::titles::{Title, Titles};
use super::{Problem, Result, Unreadable};
use crate::playback::{Attempt, Fault};
use crate::puzzle::{DiskCount, Illegal};

/// A shortest way never repeats a move at once or takes it back, but most endless loops do.
const MOST_FUTILE_MOVES: u32 = 1_000_000;
const MOST_LINES_WITHOUT_MOVE: u64 = 50_000;

#[derive(Default)]
pub struct Found {
    pub attempts: Vec<Attempt>,
    pub separators: Separators,
    pub lines: Lines,
    pub titles: Titles,
    /// The moves that are illegal by the way they are listed, whatever the board.
    pub faults: Vec<Fault>,
    /// The first line that tells of a crash.
    pub crash: Option<Unreadable>,
    pub skipped_lines: u64,
    /// How many lines have ended.
    lines_ended: u64,
    bytes_without_move: usize,
    futile_moves: u32,
    last_number: Option<u64>,
}

impl Found {
    pub fn is_empty(&self) -> bool {
        self.attempts.is_empty()
    }

    /// The line that is being read, from 1.
    pub fn line(&self) -> u64 {
        self.lines_ended + 1
    }

    #[inline]
    pub fn add_move(&mut self, listed: ListedMove, pattern_index: usize) -> Result<()> {
        let Attempt { from, to, .. } = listed.attempt;
        if let Some(last) = self.attempts.last()
            && ([last.from, last.to] == [from, to] || [last.to, last.from] == [from, to])
        {
            self.futile_moves += 1;
            if self.futile_moves > MOST_FUTILE_MOVES {
                return Err(Problem::Looping.into());
            }
        }
        if let (Some(last), Some(next)) = (self.last_number, listed.number)
            && next.wrapping_sub(last) != 1
        {
            self.add_fault(Illegal::Misnumbered);
        }
        if listed.is_disk_zero {
            self.add_fault(Illegal::DiskZero);
        }
        self.last_number = listed.number;
        self.attempts.push(listed.attempt);
        self.separators.add_move(pattern_index, self.line());
        self.lines.push(self.line());
        self.bytes_without_move = 0;
        Ok(())
    }

    /// The next move is wrong. Only the first such move of each solution matters.
    pub fn add_fault(&mut self, reason: Illegal) {
        if self.faults.len() <= 2 * MOST_SOLUTIONS {
            self.faults.push(Fault { index: self.attempts.len(), reason });
        }
    }

    pub fn add_title(&mut self, disks: DiskCount) {
        self.separators.add_title();
        self.titles.add(Title { index: self.attempts.len(), disks });
    }

    #[inline]
    pub fn end_lines(&mut self, count: u64) {
        self.lines_ended += count;
    }

    /// Counts text that holds no move, and refuses too much of it in a row.
    #[inline]
    pub fn pass_over(&mut self, bytes: usize) -> Result<()> {
        self.bytes_without_move += bytes;
        let lines = self.lines_ended.saturating_sub(self.lines.last);
        if is_too_long_without_move(lines, self.bytes_without_move) {
            return Err(Problem::TooLongWithoutMove.into());
        }
        Ok(())
    }
}

#[inline]
pub fn is_too_long_without_move(lines: u64, bytes: usize) -> bool {
    lines > MOST_LINES_WITHOUT_MOVE || bytes > super::text::HEAD_BYTES
}

/// The line of each move, in about a byte a move.
#[derive(Default)]
pub struct Lines {
    /// The lines from each move to the next. 255 adds to the byte after it.
    distances: Vec<u8>,
    last: u64,
}

impl Lines {
    #[inline]
    fn push(&mut self, line: u64) {
        let mut distance = line - self.last;
        while distance >= 255 {
            self.distances.push(255);
            distance -= 255;
        }
        self.distances.push(distance as u8);
        self.last = line;
    }

    pub fn get_last(&self) -> u64 {
        self.last
    }

    pub fn line_of(&self, index: usize) -> u64 {
        let distances = self.distances.split_inclusive(|&byte| byte < 255).take(index + 1);
        distances.flatten().map(|&byte| u64::from(byte)).sum()
    }
}
