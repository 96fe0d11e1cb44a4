//! Running the whole text through a format. Text that matches is a move, and all else is skipped.

use std::io::Read;

use rustc_hash::FxHashMap;

use super::crashes::{crash_in, crash_of};
use super::format::{Format, Line, ListedMove};
use super::found::Found;
use super::guess::GuessedMoves;
use super::remark::{Remark, RemarkReader, Resemblance};
use super::text::Text;
use super::titles::disks_named;
use super::{Problem, Result, words};
use crate::puzzle::DiskCount;

/// The end of a block waits for the next block, as it may hold half a move. No move is longer.
const MARGIN: usize = 2000;
const MOST_KNOWN_LINES: usize = 4096;
const LONGEST_KNOWN_LINE: usize = 200;

/// What a line, or a part of one, is.
#[derive(Clone)]
enum Piece {
    Move {
        pattern: usize,
        listed: ListedMove,
    },
    /// Signs alone.
    Signs,
    /// A call or a return, as `hanoi moves --by call` prints it. It is no part of a separator.
    Call,
    Other {
        title: Option<DiskCount>,
        remark: Remark,
    },
}

impl Piece {
    fn is_pattern_prefix(&self) -> bool {
        let Piece::Other { remark, .. } = self else { return false };
        remark.resemblance == Resemblance::PatternPrefix
    }
}

pub struct Scanner<'a> {
    format: &'a Format,
    /// Whether the format was inferred, and not given by the user.
    is_inferred: bool,
    /// The other columns of a table with a header may hold any text.
    has_header: bool,
    remarks: RemarkReader<'a>,
    /// A solution repeats a few lines for ever. Looking them up is what keeps pace with `wc`.
    known_lines: FxHashMap<Box<str>, Piece>,
    disk_words: Vec<String>,
    is_at_line_start: bool,
    line_has_move: bool,
    line_has_call: bool,
    /// Whether a crash stands since the last move. A traceback quotes code, which is no move.
    is_in_traceback: bool,
    /// Whether a `[` stands right before the first move, and no `]` has closed it.
    is_list_open: bool,
}

impl<'a> Scanner<'a> {
    pub fn new(format: &'a Format, guessed: Option<&GuessedMoves>) -> Scanner<'a> {
        Scanner {
            format,
            is_inferred: guessed.is_some(),
            has_header: guessed.is_some_and(|guessed| guessed.header.is_some()),
            remarks: RemarkReader::new(format),
            known_lines: FxHashMap::default(),
            disk_words: Vec::new(),
            is_at_line_start: true,
            line_has_move: false,
            line_has_call: false,
            is_in_traceback: false,
            is_list_open: false,
        }
    }

    pub fn read(mut self, text: &mut Text<impl Read>, found: &mut Found) -> Result<()> {
        while !text.is_finished() {
            let block = text.unread();
            let margin = if text.is_last() { 0 } else { MARGIN };
            let stop = block.floor_char_boundary(block.len().saturating_sub(margin));
            let mut offset = 0;
            while offset < stop {
                offset = self.read_line(block, offset, stop, found)?;
            }
            text.advance(offset)?;
        }
        let is_cut_off = self.is_list_open && self.is_inferred;
        if is_cut_off { Err(Problem::CutOff.into()) } else { Ok(()) }
    }

    /// Reads what is left of a line, but begins no move after `stop`. Returns where it got to.
    #[inline]
    fn read_line(
        &mut self,
        block: &str,
        start: usize,
        stop: usize,
        found: &mut Found,
    ) -> Result<usize> {
        let line = Line::at(block, start, self.is_at_line_start);
        let text = &block[start..line.end];
        if line.is_at_start
            && let Some(piece) = self.known_lines.get(text).cloned()
        {
            self.add(piece, text, found)?;
            self.end_line(text, found);
            return Ok(line.end);
        }
        // A line that is longer than the margin is read in parts.
        let is_whole = text.ends_with('\n') || stop == block.len();
        let line = if is_whole { line } else { Line { end: stop, ..line } };
        self.read_new_line(block, line, found)
    }

    fn read_new_line(&mut self, block: &str, mut line: Line, found: &mut Found) -> Result<usize> {
        let whole = &block[line.start..line.end];
        let is_whole = line.is_at_start && whole.ends_with('\n');
        let mut pieces = 0;
        let mut is_numbered = false;
        let mut last_piece = Piece::Signs;
        while line.start < line.end {
            let next = self.format.find(block, line);
            let before = &block[line.start..next.map_or(line.end, |(_, found)| found.start)];
            let has_crash = self.is_inferred && crash_in(before).is_some();
            if has_crash {
                self.add_crash(&block[line.start..], found);
            }
            let is_cell = self.has_header && (next.is_some() || self.line_has_move);
            let other = if is_cell { Piece::Signs } else { self.classify(before) };
            let ends_text = next.is_none() && line.end == block.len() && !before.ends_with('\n');
            // A program that is killed stops in the middle of a move.
            if self.is_inferred && ends_text && other.is_pattern_prefix() {
                return Err(Problem::CutOff.at(found.line(), before));
            }
            if !matches!(other, Piece::Signs) || before.contains(['[', ']']) {
                pieces += 1 + usize::from(has_crash);
                last_piece = other.clone();
            }
            self.add(other, before, found)?;
            let Some((pattern, matched)) = next else { break };

            // An item that is spread over lines stands on that of its first word.
            let item = &block[matched.start..matched.end];
            let (brackets, text) = item.split_at(item.find(char::is_alphanumeric).unwrap_or(0));
            found.end_lines(brackets.matches('\n').count() as u64);
            let listed = self.format.interpret(&matched, &mut self.disk_words);
            let mut listed = listed.map_err(|problem| problem.at(found.line(), text))?;
            pieces += 1;
            is_numbered |= listed.number.is_some();
            // A counter that was only guessed must not fail the list.
            listed.number = listed.number.filter(|_| !self.is_inferred);
            last_piece = Piece::Move { pattern, listed };
            self.add(last_piece.clone(), text, found)?;
            line = Line { start: matched.end, is_at_start: false, ..line };
            if matched.end >= line.end && !block[..matched.end].ends_with('\n') {
                found.end_lines(text.matches('\n').count() as u64);
                self.is_at_line_start = false;
                return Ok(matched.end);
            }
        }
        // A numbered line never comes again.
        if is_whole && pieces <= 1 && !is_numbered {
            self.remember(whole, last_piece);
        }
        self.end_line(whole, found);
        Ok(line.end)
    }

    /// `text` begins with the first line of the crash.
    fn add_crash(&mut self, text: &str, found: &mut Found) {
        self.is_in_traceback = true;
        if found.crash.is_none() {
            found.crash = crash_of(text, found.line());
        }
    }

    fn remember(&mut self, line: &str, piece: Piece) {
        // An open bracket may begin a move that goes on in the next line.
        let may_go_on =
            line.trim_end().ends_with(['[', '{', '(', ',']) && !matches!(piece, Piece::Move { .. });
        if self.known_lines.len() < MOST_KNOWN_LINES
            && line.len() <= LONGEST_KNOWN_LINE
            && !may_go_on
        {
            self.known_lines.insert(line.into(), piece);
        }
    }

    /// What some text that is no move is.
    #[inline]
    fn classify(&self, text: &str) -> Piece {
        if !text.contains(char::is_alphanumeric) {
            Piece::Signs
        } else if words::is_call(text) {
            Piece::Call
        } else {
            Piece::Other { title: disks_named(text), remark: self.remarks.read(text) }
        }
    }

    #[inline]
    fn add(&mut self, piece: Piece, text: &str, found: &mut Found) -> Result<()> {
        match piece {
            Piece::Move { pattern, listed } => {
                self.line_has_move = true;
                self.is_in_traceback = false;
                return found.add_move(listed, pattern);
            }
            Piece::Signs => {}
            Piece::Call => self.line_has_call = true,
            Piece::Other { title, mut remark } => {
                if self.is_in_traceback {
                    remark = Remark { word_hash: remark.word_hash, ..Remark::default() };
                }
                if let Some(disks) = title {
                    found.add_title(disks);
                }
                found.separators.add_remark(remark, found.line());
            }
        }
        if found.is_empty() && !text.trim().is_empty() {
            self.is_list_open = text.trim_end().ends_with('[');
        } else if self.is_list_open {
            self.is_list_open = !text.contains(']');
        }
        found.pass_over(text.len())
    }

    #[inline]
    fn end_line(&mut self, text: &str, found: &mut Found) {
        if !self.line_has_move {
            found.skipped_lines += u64::from(!text.trim().is_empty());
        }
        self.is_at_line_start = text.ends_with('\n');
        if self.is_at_line_start {
            if !self.line_has_move && !self.line_has_call {
                found.separators.add_line();
            }
            self.line_has_move = false;
            self.line_has_call = false;
            found.end_lines(1);
        }
    }
}
