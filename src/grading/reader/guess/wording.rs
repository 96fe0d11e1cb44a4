//! From a reading to a pattern: all that its moves have in common, and which value is the disk.

use itertools::Itertools;

use super::readings::Pair;
use super::sample::Sample;
use crate::grading::reader::pattern::Pattern;
use crate::grading::reader::proof::CONVINCING_MOVES;
use crate::puzzle::{Disk, DiskCount};

/// A move's wording reaches this far beyond its pegs.
const MOST_TOKENS: usize = 40;

/// One move of a print statement.
#[derive(Clone, Copy)]
pub struct Row {
    pub pair: Pair,
    /// `None` from the first illegal move on.
    pub disk: Option<Disk>,
    /// The places that its wording may take without reaching another move's pegs.
    pub room: (usize, usize),
}

/// The token at one offset from the first peg, in every row.
struct Column<'a> {
    offset: isize,
    values: Vec<&'a str>,
    /// How many of the values are numbers.
    numbers: usize,
}

/// What one print statement prints.
pub struct Wording {
    pub pattern: Pattern,
    /// The same with `{disk}` for a value that could be the disk, but does not fit the moves.
    pub pattern_with_disk: Option<Pattern>,
    /// Whether it skips words that differ from move to move.
    pub has_varying_words: bool,
}

impl Wording {
    /// `None` unless the same stands between the pegs of all rows. A list that `fails` by its pegs
    /// alone loses nothing if a likely number is taken for its disk.
    pub fn of(sample: &Sample, rows: &[Row], names: &[&str], fails: bool) -> Option<Wording> {
        let link = |row: &Row| &sample.shapes[row.pair.between()];
        if rows.is_empty() || !rows.iter().map(link).all_equal() {
            return None;
        }
        let statement = Statement { sample, rows, names };
        let columns = statement.columns();
        let values = columns.iter().filter(|column| statement.is_other_value(column)).collect_vec();
        let is_labelled = |column: &Column| sample.is_called_disk(statement.example(column.offset));
        let fitting = values.iter().filter(|column| statement.fits_disks(column));
        let fitting = fitting.min_by_key(|column| !is_labelled(column));
        let labelled =
            values.iter().find(|column| is_labelled(column) && statement.is_numbered(column));
        let likely = values.iter().find(|column| {
            let varies = !column.values.iter().all_equal();
            fails && varies && column.numbers == rows.len() && statement.could_be_disk(column)
        });
        let has_title =
            |column: &&&Column| sample.label(statement.example(column.offset)).is_some();
        let disk = labelled.filter(has_title).or(fitting).or(labelled).or(likely);
        let could_be_disk =
            |column: &&&Column| is_labelled(column) || statement.could_be_disk(column);
        let misfit = values.iter().find(could_be_disk).filter(|_| disk.is_none());
        let disk_offset = disk.map(|column| column.offset);
        let mut skipped = values.iter().filter(|column| Some(column.offset) != disk_offset);
        Some(Wording {
            pattern: statement.pattern(&columns, disk_offset),
            pattern_with_disk: misfit.map(|own| statement.pattern(&columns, Some(own.offset))),
            has_varying_words: skipped.any(|column| statement.has_varying_words(column)),
        })
    }
}

struct Statement<'a> {
    sample: &'a Sample<'a>,
    rows: &'a [Row],
    names: &'a [&'a str],
}

impl<'a> Statement<'a> {
    /// A place in the row that is least likely to have a prompt or to be cut off.
    fn example(&self, offset: isize) -> usize {
        self.rows[self.rows.len() / 2].pair.first.saturating_add_signed(offset)
    }

    /// The offset of the second peg.
    fn second(&self) -> isize {
        (self.rows[0].pair.second - self.rows[0].pair.first) as isize
    }

    /// The columns round the pegs, for as long as the rows have the same sign or each a value.
    fn columns(&self) -> Vec<Column<'a>> {
        let before = (1..=MOST_TOKENS).map_while(|reach| self.column(-(reach as isize), 0));
        let mut columns = before.collect_vec();
        columns.reverse();
        let taken = columns.len();
        let reach = self.second() + MOST_TOKENS as isize;
        columns.extend((0..reach).map_while(|offset| self.column(offset, taken)));
        columns
    }

    /// `taken` places at the end of a row's room belong to the next row.
    fn column(&self, offset: isize, taken: usize) -> Option<Column<'a>> {
        let mut tokens = Vec::new();
        for Row { pair, room: (start, end), .. } in self.rows {
            let place = pair.first.checked_add_signed(offset)?;
            let is_shared = *end < self.sample.tokens.len() && offset > self.second();
            let end = if is_shared { end.saturating_sub(taken) } else { *end };
            if !(*start..end).contains(&place) || self.sample.is_line_end(place) {
                return None;
            }
            tokens.push(self.sample.tokens[place]);
        }
        let values = tokens.iter().map(|token| token.text).collect_vec();
        let numbers = tokens.iter().filter(|token| token.is_number()).count();
        let is_common = values.iter().all_equal() || !tokens.iter().any(|token| token.is_sign());
        is_common.then_some(Column { offset, values, numbers })
    }

    fn is_other_value(&self, column: &Column) -> bool {
        let is_peg = column.offset == 0 || column.offset == self.second();
        !is_peg && (column.numbers > 0 || !column.values.iter().all_equal())
    }

    /// A prompt may be joined to a word of the first row, so that row does not count.
    fn has_varying_words(&self, column: &Column) -> bool {
        let is_peg = |value: &&str| self.names.contains(value);
        column.numbers < column.values.len()
            && !column.values[1..].iter().all_equal()
            && !column.values.iter().all(is_peg)
    }

    /// Each value with the disk that moves in its row, for as long as that is known.
    fn with_disks(&self, column: &Column<'a>) -> Vec<(&'a str, Disk)> {
        column.values.iter().copied().zip(self.rows.iter().map_while(|row| row.disk)).collect()
    }

    /// Whether each disk has a value of its own.
    fn tells_disks_apart(&self, column: &Column<'a>) -> bool {
        let known = self.with_disks(column).into_iter().unique().collect_vec();
        known.iter().map(|(value, _)| value).all_unique()
            && known.iter().map(|(_, disk)| disk).all_unique()
    }

    /// Numbers may count the disks from 1 or from 0, or from the largest. Words must be three. A
    /// column of numbers that fits the first 7 moves is the disk, whatever it holds after them.
    fn fits_disks(&self, column: &Column<'a>) -> bool {
        let known = self.with_disks(column);
        let is_legal = known.len() == self.rows.len();
        if column.numbers == 0 {
            return is_legal
                && self.tells_disks_apart(column)
                && column.values.iter().unique().count() >= 3;
        }
        let known = &known[..known.len().min(CONVINCING_MOVES)];
        let number = |value: &str| value.parse::<i64>().ok();
        let excess = known.iter().map(|&(value, disk)| Some(number(value)? - i64::from(disk)));
        let sums = known.iter().map(|&(value, disk)| Some(number(value)? + i64::from(disk)));
        let counts_up = matches!(excess.dedup().exactly_one(), Ok(Some(0 | -1)));
        let counts_down = known.len() >= 3
            && !known.iter().map(|(_, disk)| disk).all_equal()
            && matches!(sums.dedup().exactly_one(), Ok(Some(_)));
        let varies = !column.values.iter().all_equal();
        (counts_up || counts_down) && (is_legal || (varies && !counts(column)))
    }

    /// Whether it has numbers that a list could mean as those of the disks. Widths such as 1, 3
    /// and 5 are none.
    fn is_numbered(&self, column: &Column<'a>) -> bool {
        let known = self.with_disks(column);
        let largest = known.iter().map(|&(_, disk)| disk).max().unwrap_or(0);
        let is_wide = |&(value, _): &(&str, Disk)| value.parse().is_ok_and(|n: u8| n > largest + 1);
        let are_widths =
            largest >= 3 && self.tells_disks_apart(column) && known.iter().any(is_wide);
        column.numbers * 2 > column.values.len() && !are_widths
    }

    /// A counter, the spare peg and the words of a base case are not the disk. Nor is a prompt
    /// that is joined to the first word, or a column that a header calls something else.
    fn could_be_disk(&self, column: &Column<'a>) -> bool {
        let is_spare = |(value, row): (&&str, &Row)| {
            let pegs = [row.pair.first, row.pair.second].map(|at| self.sample.tokens[at].text);
            self.names.contains(value) && !pegs.contains(value)
        };
        if self.sample.header.is_some() || column.values.iter().zip(self.rows).all(is_spare) {
            return false;
        }
        if column.numbers < column.values.len() {
            let later = &column.values[1..];
            return later.iter().zip(later.iter().skip(2)).any(|(one, other)| one != other);
        }
        let largest =
            if self.sample.is_cut { DiskCount::MAX.into() } else { self.rows.len().ilog2() + 3 };
        let is_small = |value: &&str| value.parse().is_ok_and(|number: u32| number <= largest);
        column.values.iter().all(is_small) && !counts(column)
    }

    fn pattern(&self, columns: &[Column<'a>], disk: Option<isize>) -> Pattern {
        let fills_line_to = |edge: isize, step: isize| {
            self.rows.iter().all(|row| {
                let beyond = (1..).map(|n| row.pair.first.saturating_add_signed(edge + n * step));
                let mut tokens = beyond.map(|place| &self.sample.tokens[place]);
                tokens
                    .find(|token| !token.is_sign() || token.is_one_of("\n [ ]"))
                    .is_some_and(|token| token.text == "\n")
            })
        };
        let starts_line = fills_line_to(columns[0].offset, -1);
        let ends_line = fills_line_to(columns[columns.len() - 1].offset, 1);
        // What follows in a shared line may be a separator, or a board that changes later on.
        let last_value = self.second().max(disk.unwrap_or(0));
        let is_own = |column: &&Column| {
            ends_line || column.offset <= last_value || ")]}\"'".contains(column.values[0])
        };
        let is_prompt = |column: &&Column| {
            let is_word = column.numbers < column.values.len();
            !starts_line && is_word && Some(column.offset) != disk && self.is_other_value(column)
        };
        let is_counter = |column: &&Column| {
            column.values.len() > 3 && self.is_other_value(column) && counts(column)
        };
        let counter = columns.iter().find(is_counter).map(|column| column.offset);
        let is_reversed = self.rows[0].pair.is_reversed(self.sample);
        let mut text = String::new();
        for column in columns.iter().skip_while(is_prompt).take_while(is_own) {
            let place = self.example(column.offset);
            let token = &self.sample.tokens[place];
            if token.start > self.sample.tokens[place - 1].end {
                text.push(' ');
            }
            text += match column.offset {
                offset if Some(offset) == disk => "{disk}",
                offset if Some(offset) == counter => "{number}",
                _ if self.is_other_value(column) => "{other}",
                0 if is_reversed => "{to}",
                0 => "{from}",
                offset if offset != self.second() => token.text,
                _ if is_reversed => "{from}",
                _ => "{to}",
            };
        }
        Pattern::new(&text).held_to_line([starts_line, ends_line])
    }
}

/// Whether its numbers go up by one, but for where they start again.
fn counts(column: &Column) -> bool {
    let numbers = column.values.iter().map(|value| value.parse::<u64>().ok());
    numbers.tuple_windows().all(|pair| match pair {
        (Some(last), Some(next)) => next == last + 1 || (next <= 1 && last > 2),
        _ => false,
    })
}
