//! All that it takes to read a move: the patterns, and what the pegs and the disks are called.

use std::num::NonZeroU8;

use itertools::Itertools;

use super::pattern::{Match, Part, Pattern};
use super::pegs::{PegWords, are_named_alike};
use super::{Problem, ReadOptions};
use crate::playback::Attempt;
use crate::puzzle::DiskCount;

/// The names of the pegs and of the disks are learnt from this many moves.
const SAMPLE_MOVES: usize = 300;

/// The default, with no pattern, is that of a list of boards.
#[derive(Clone, Default)]
pub struct Format {
    /// The main one comes first.
    pub patterns: Vec<Pattern>,
    pub pegs: PegWords,
    pub disk_names: DiskNames,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum DiskNames {
    #[default]
    FromOne,
    FromZero,
    /// Words such as `small`, or numbers that count down. From a tower, the disks first move in
    /// the order of their sizes, so each new name is that of the next disk.
    InOrderOfUse,
}

/// A move as a text gives it.
#[derive(Clone, Copy)]
pub struct ListedMove {
    pub attempt: Attempt,
    pub number: Option<u64>,
    /// It names disk 0 in a list that counts from 1.
    pub is_disk_zero: bool,
}

impl Format {
    /// The format of the user's patterns.
    pub fn given(sample: &str, options: &ReadOptions) -> Format {
        let patterns = options.patterns.clone();
        let unlearnt = Format { patterns, pegs: options.expected_pegs(), ..Format::default() };
        let list_names = |accepts: fn(&Pattern, &Match) -> bool| {
            let matches = unlearnt.matches_in(sample, accepts).take(SAMPLE_MOVES);
            matches.flat_map(|found| [found.from, found.to]).collect_vec()
        };
        // `{from} {to}` also matches any two words of a title.
        let mut used = list_names(|pattern, found| {
            pattern.parts().len() > 2 || are_named_alike(found.from, found.to)
        });
        if used.is_empty() {
            used = list_names(|_, _| true);
        }
        Format::new(options.patterns.clone(), options.placed_pegs(&used), sample, options)
    }

    pub fn new(
        patterns: Vec<Pattern>,
        pegs: PegWords,
        sample: &str,
        options: &ReadOptions,
    ) -> Format {
        let mut format = Format { patterns, pegs, disk_names: DiskNames::InOrderOfUse };
        let matches = format.moves_in(sample).take(SAMPLE_MOVES);
        let disks = matches.filter_map(|found| found.disk).collect_vec();
        format.disk_names = DiskNames::of(&disks, options);
        format
    }

    /// The first move that begins within `line`, which is a range of the text, and its pattern.
    #[inline]
    pub fn find<'a>(&self, text: &'a str, line: Line) -> Option<(usize, Match<'a>)> {
        self.find_where(text, line, |pattern, found| self.is_move(pattern, found))
    }

    fn find_where<'a>(
        &self,
        text: &'a str,
        line: Line,
        accepts: impl Fn(&Pattern, &Match) -> bool,
    ) -> Option<(usize, Match<'a>)> {
        let mut offset = line.start;
        let mut is_first_word = line.is_at_start;
        while let Some(token) = self.pegs.tokenizer.token_at(text, offset)
            && token.start < line.end
            && token.text != "\n"
        {
            for (index, pattern) in self.patterns.iter().enumerate() {
                if (is_first_word || !pattern.starts_line())
                    && let Some(found) = pattern.match_at(text, token.start, &self.pegs)
                    && accepts(pattern, &found)
                {
                    return Some((index, found));
                }
            }
            is_first_word &= token.is_sign() && token.text != "]";
            if !is_first_word && self.patterns.iter().all(Pattern::starts_line) {
                break;
            }
            offset = token.end;
        }
        None
    }

    /// `{from} to {to}` also fits "Welcome to Hanoi". So a match with a name that is no peg's is a
    /// move only if the pattern has words enough, or the name is like a peg's, as in `A to D`.
    #[inline]
    fn is_move(&self, pattern: &Pattern, found: &Match) -> bool {
        match (self.pegs.find(found.from), self.pegs.find(found.to)) {
            (Some(_), Some(_)) => self.may_be_disk(found.disk) || pattern.word_count() >= 2,
            (None, None) => pattern.word_count() >= 2,
            _ => pattern.word_count() >= 2 || are_named_alike(found.from, found.to),
        }
    }

    /// Where disks have numbers, the title `A B C` is not `{disk} {from} {to}`.
    #[inline]
    fn may_be_disk(&self, name: Option<&str>) -> bool {
        self.disk_names == DiskNames::InOrderOfUse
            || name.is_none_or(|name| name.starts_with(char::is_numeric))
    }

    /// Where a pattern first fits a text, with one of the pegs at least.
    pub fn loose_match(&self, text: &str) -> Option<usize> {
        let is_peg = |name: &str| self.pegs.find(name).is_some();
        let mut matches = self.matches_in(text, |_, found| is_peg(found.from) || is_peg(found.to));
        matches.next().map(|found| found.start)
    }

    pub fn moves_in<'a>(&self, text: &'a str) -> impl Iterator<Item = Match<'a>> {
        self.matches_in(text, |pattern, found| self.is_move(pattern, found))
    }

    fn matches_in<'a>(
        &self,
        text: &'a str,
        accepts: impl Fn(&Pattern, &Match) -> bool,
    ) -> impl Iterator<Item = Match<'a>> {
        let mut line = Line::at(text, 0, true);
        std::iter::from_fn(move || {
            while line.start < text.len() {
                if let Some((_, found)) = self.find_where(text, line, &accepts) {
                    let rest = Line { start: found.end, is_at_start: false, ..line };
                    line =
                        if found.end < line.end { rest } else { Line::at(text, found.end, false) };
                    return Some(found);
                }
                line = Line::at(text, line.end, true);
            }
            None
        })
    }

    /// The move that a match stands for. `words` are the names of disks that have been met.
    #[inline]
    pub fn interpret(&self, found: &Match, words: &mut Vec<String>) -> Result<ListedMove, Problem> {
        let peg = |name| self.pegs.find(name).ok_or(Problem::UnknownPeg(self.pegs.count));
        let disk = |name| self.disk_names.disk(name, words).ok_or(Problem::BrokenMove);
        let is_disk_zero = self.disk_names == DiskNames::FromOne && found.disk == Some("0");
        let attempt = Attempt {
            from: peg(found.from)?,
            to: peg(found.to)?,
            named_disk: found.disk.filter(|_| !is_disk_zero).map(disk).transpose()?,
        };
        let count = |text: &str| text.parse().or_else(|_| text.replace(',', "").parse());
        let number = found.number.map(count).transpose().map_err(|_| Problem::BrokenMove)?;
        Ok(ListedMove { attempt, number, is_disk_zero })
    }

    /// Whether a line holds one move and no more. Any line of a list of boards does.
    pub fn is_whole_move(&self, text: &str) -> bool {
        let Some((_, first)) = self.find(text, Line::at(text, 0, true)) else {
            return self.patterns.is_empty();
        };
        self.find(text, Line::at(text, first.end, false)).is_none()
    }

    /// A move in the words of the list.
    pub fn write(&self, attempt: Attempt) -> String {
        let from = self.pegs.names.of(attempt.from);
        let to = self.pegs.names.of(attempt.to);
        let disk = match (attempt.named_disk, self.disk_names) {
            (Some(disk), DiskNames::FromOne) => disk.to_string(),
            (Some(disk), DiskNames::FromZero) => (disk.get() - 1).to_string(),
            _ => "…".into(),
        };
        let names_disk = attempt.named_disk.is_some();
        let suits = |pattern: &&Pattern| pattern.parts().contains(&Part::Disk) == names_disk;
        let pattern = self.patterns.iter().find(suits);
        pattern.map_or(format!("{from} -> {to}"), |pattern| pattern.filled(from, to, &disk))
    }
}

/// What is left of a line, as offsets in a text.
#[derive(Clone, Copy)]
pub struct Line {
    pub start: usize,
    /// Just after its `\n`.
    pub end: usize,
    pub is_at_start: bool,
}

impl Line {
    #[inline]
    pub fn at(text: &str, start: usize, is_at_start: bool) -> Line {
        let length = memchr::memchr(b'\n', &text.as_bytes()[start..]);
        Line { start, end: length.map_or(text.len(), |length| start + length + 1), is_at_start }
    }
}

impl DiskNames {
    fn of(names: &[&str], options: &ReadOptions) -> DiskNames {
        let numbers: Vec<u32> = names.iter().filter_map(|name| name.parse().ok()).collect();
        if numbers.len() * 2 < names.len() {
            return DiskNames::InOrderOfUse;
        }
        // The smallest disk makes every other move, as in `3 2 3 1 3 2 3`.
        let counts_down = numbers.len() > 2
            && numbers.iter().step_by(2).all(|&number| number == numbers[0])
            && numbers.iter().skip(1).step_by(2).all(|&number| number < numbers[0]);
        // So a list from a tower that counts from 0 has many zeros, and a stray one is a mistake.
        let zeros = numbers.iter().filter(|&&number| number == 0).count();
        let has_zero = zeros * 6 > numbers.len();
        if counts_down && options.starts_from_tower() {
            DiskNames::InOrderOfUse
        } else if has_zero || (zeros > 0 && !options.starts_from_tower()) {
            DiskNames::FromZero
        } else {
            DiskNames::FromOne
        }
    }

    #[inline]
    fn disk(self, name: &str, words: &mut Vec<String>) -> Option<NonZeroU8> {
        let disk = match self {
            DiskNames::FromOne => name.parse().ok()?,
            DiskNames::FromZero => name.parse::<u8>().ok()?.checked_add(1)?,
            DiskNames::InOrderOfUse => {
                if !words.iter().any(|word| word == name) && words.len() < DiskCount::MAX.into() {
                    words.push(name.into());
                }
                words.iter().position(|word| word == name)? as u8 + 1
            }
        };
        NonZeroU8::new(disk)
    }
}
