//! Lists that print the board after each move, in place of the moves.

use std::num::NonZeroU8;

use itertools::Itertools;

use super::crashes::{crash_in, crash_of};
use super::format::ListedMove;
use super::found::Found;
use super::{Problem, ReadOptions, Result};
use crate::playback::Attempt;
use crate::puzzle::{Board, BoardSpec, Disk, DiskCount, Illegal, Peg, PuzzleSpec};

#[derive(Clone, Copy)]
enum StackStyle {
    /// `[3, 2]` or `(3 2)`
    Brackets,
    /// `A: 3 2`
    Labels,
}

impl StackStyle {
    fn stacks(self, text: &str) -> impl Iterator<Item = Vec<Disk>> {
        let openers: &[char] = match self {
            StackStyle::Brackets => &['[', '('],
            StackStyle::Labels => &[':'],
        };
        text.match_indices(openers).filter_map(move |(at, _)| self.stack_at(text, at))
    }

    fn stack_at(self, text: &str, opener: usize) -> Option<Vec<Disk>> {
        let rest = &text[opener + 1..];
        let length = rest.find(|sign| !matches!(sign, '0'..='9' | ',' | ' ')).unwrap_or(rest.len());
        let is_whole = match self {
            StackStyle::Brackets => rest[length..].starts_with([']', ')']),
            StackStyle::Labels => {
                text[..opener].chars().nth_back(1).is_none_or(char::is_whitespace)
            }
        };
        if !is_whole {
            return None;
        }
        // A 0 is an empty place.
        let disks = rest[..length].split([',', ' ']).filter(|number| !["", "0"].contains(number));
        disks.map(str::parse::<Disk>).try_collect().ok()
    }
}

/// The board, if the stacks hold each disk once.
fn board_of(stacks: &[Vec<Disk>]) -> Option<Board> {
    let count = DiskCount::new(stacks.iter().map(Vec::len).sum::<usize>().try_into().ok()?)?;
    let peg_of = |disk| stacks.iter().position(|stack| stack.contains(&disk));
    let is_whole = (1..=count.get()).all(|disk| peg_of(disk).is_some());
    is_whole.then(|| Board::from_fn(count, stacks.len(), |disk| Peg::at(peg_of(disk).unwrap_or(0))))
}

pub struct BoardReader {
    style: StackStyle,
    spec: PuzzleSpec,
    /// Those of the board that is being read.
    stacks: Vec<Vec<Disk>>,
    /// The first stack of two disks shows from which end stacks are written.
    is_top_first: Option<bool>,
    last: Option<Board>,
}

impl BoardReader {
    /// A reader for the boards of a sample, if it begins with more than `fewest` whole ones.
    pub fn for_sample(sample: &str, fewest: usize, options: &ReadOptions) -> Option<BoardReader> {
        let spec = options.spec;
        let style = [StackStyle::Brackets, StackStyle::Labels].into_iter().find(|style| {
            let stacks = style.stacks(sample).collect_vec();
            stacks.chunks_exact(spec.pegs).map_while(board_of).count() > fewest
        })?;
        Some(BoardReader { style, spec, stacks: Vec::new(), is_top_first: None, last: None })
    }

    /// A text that ends in the middle of a board has lost its end.
    pub fn finish(self) -> Result<()> {
        let is_solved = self.last.is_some_and(|last| last.as_tower().is_some());
        if self.stacks.is_empty() || is_solved { Ok(()) } else { Err(Problem::CutOff.into()) }
    }

    /// Returns how much of the block it has read.
    pub fn read(&mut self, block: &str, is_last: bool, found: &mut Found) -> Result<usize> {
        let last_end = block.rfind(['\n', ']']).map_or(block.len(), |end| end + 1);
        let end = if is_last { block.len() } else { last_end };
        let mut offset = 0;
        for line in block[..end].split_inclusive('\n') {
            found.pass_over(line.len())?;
            if crash_in(line).is_some()
                && let Some(crash) = crash_of(&block[offset..], found.line())
            {
                return Err(crash);
            }
            offset += line.len();
            for stack in self.style.stacks(line) {
                self.stacks.push(stack);
                if self.stacks.len() == self.spec.pegs {
                    let board = board_of(&self.stacks);
                    let board = board.ok_or_else(|| Problem::BrokenBoard.at(found.line(), line))?;
                    self.add(board, found)?;
                    self.stacks.clear();
                }
            }
            found.end_lines(line.ends_with('\n').into());
        }
        Ok(end)
    }

    fn add(&mut self, board: Board, found: &mut Found) -> Result<()> {
        let last = self.board_before(board, found);
        self.last = Some(board);
        if !self.stacks_are_in_order() {
            found.add_fault(Illegal::NotOneMove);
        }
        let disks = 1..=board.disks().get();
        let mut moved = disks.filter(|&disk| last.peg_of(disk) != board.peg_of(disk));
        let Some(disk) = moved.next() else { return Ok(()) };
        if moved.next().is_some() {
            found.add_fault(Illegal::NotOneMove);
        }
        let named_disk = NonZeroU8::new(disk);
        let attempt = Attempt { from: last.peg_of(disk), to: board.peg_of(disk), named_disk };
        found.add_move(ListedMove { attempt, number: None, is_disk_zero: false }, 0)
    }

    /// Another number of disks, or a tower straight after a tower, begins a solution. Its first
    /// board may be the one after its first move.
    fn board_before(&self, board: Board, found: &mut Found) -> Board {
        let disks = board.disks();
        let is_tower = |board: Board| board.as_tower().is_some() && disks.get() > 1;
        if let Some(last) = self.last
            && last.disks() == disks
            && (last == board || !(is_tower(last) && is_tower(board)))
        {
            return last;
        }
        found.add_title(disks);
        match self.spec.start {
            Some(BoardSpec::Stacks(start)) => start,
            _ => board.gathered_on(board.peg_of(disks.get())),
        }
    }

    /// Whether no disk lies on a smaller one, as one does in `[2, 3] [] [1]` after `[3, 2, 1] []
    /// []`.
    fn stacks_are_in_order(&mut self) -> bool {
        let mut pairs = self.stacks.iter().flat_map(|stack| stack.iter().tuple_windows());
        pairs.all(|(first, second)| {
            *self.is_top_first.get_or_insert(first < second) == (first < second)
        })
    }
}
