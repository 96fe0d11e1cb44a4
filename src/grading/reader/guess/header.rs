//! A table's header, which says what its columns are.

use std::ops::Range;

use itertools::Itertools;

use crate::grading::reader::token::{PLAIN, says};
use crate::grading::reader::words::{FROM, ONE_DISK, TO};

/// A header stands among this many first lines.
const MOST_LINES_ABOVE: usize = 16;
const SEPARATORS: [char; 4] = [',', ';', '|', '\t'];

#[derive(Clone, Copy, PartialEq)]
pub enum Label {
    From,
    To,
    Disk,
}

impl Label {
    pub fn of(title: &str) -> Option<Label> {
        let labels = [(FROM, Label::From), (TO, Label::To), (ONE_DISK, Label::Disk)];
        let is_word = title.contains(char::is_alphabetic);
        labels.into_iter().find(|(words, _)| is_word && says(title, words)).map(|(_, label)| label)
    }
}

pub struct Header {
    /// Counted from 1.
    pub line: u64,
    /// The bytes of each cell under a label, in order.
    cells: Vec<(Range<usize>, Label)>,
}

impl Header {
    /// `disk,from,to` above `1,A,C`.
    pub fn find(text: &str) -> Option<Header> {
        let lines = (1..).zip(text.lines().take(MOST_LINES_ABOVE));
        lines.into_iter().find_map(|(line, titles)| Header::at(line, titles, text))
    }

    fn at(line: u64, titles: &str, text: &str) -> Option<Header> {
        if titles.contains(|sign: char| sign.is_numeric() || sign == ':') {
            return None;
        }
        let separator = titles.chars().find(|sign| SEPARATORS.contains(sign)).unwrap_or(' ');
        let title_cells = cells(titles, separator).into_iter().map(|cell| &titles[cell]);
        let labels = title_cells.clone().map(Label::of).collect_vec();
        let count = |label| labels.iter().filter(|&&own| own == Some(label)).count();
        if count(Label::From) != 1 || count(Label::To) != 1 {
            return None;
        }
        let mut header = Header { line, cells: Vec::new() };
        let mut offset = 0;
        for (number, row) in (1..).zip(text.split_inclusive('\n')) {
            let cells = cells(row, separator);
            // Between spaces, the numbering of the rows may lack a title.
            let untitled = usize::from(separator == ' ' && cells.len() == labels.len() + 1);
            let is_row =
                number != line && (separator != ' ' || cells.len() - untitled == labels.len());
            let columns = cells[untitled..].iter().zip(&labels).zip(title_cells.clone());
            for ((cell, label), title) in columns.filter(|_| is_row) {
                let Some(label) = *label else { continue };
                // `source,target` beside `source,spare` is a move.
                if words_of(&row[cell.clone()]) == words_of(title) {
                    return None;
                }
                if number > line {
                    header.cells.push((offset + cell.start..offset + cell.end, label));
                }
            }
            offset += row.len();
        }
        let lines_below = text.lines().skip(line as usize).filter(|row| !row.trim().is_empty());
        (header.cells.len() > lines_below.count()).then_some(header)
    }

    pub fn label_at(&self, offset: usize) -> Option<Label> {
        let index = self.cells.partition_point(|(bytes, _)| bytes.end <= offset);
        self.cells.get(index).filter(|(bytes, _)| bytes.contains(&offset)).map(|(_, label)| *label)
    }
}

fn words_of(cell: &str) -> Vec<&str> {
    PLAIN.words(cell).map(|word| word.text).collect()
}

fn cells(line: &str, separator: char) -> Vec<Range<usize>> {
    let mut is_quoted = false;
    let mut cells = Vec::new();
    let mut start = 0;
    for (at, sign) in line.trim_end_matches('\n').char_indices().chain([(line.len(), separator)]) {
        is_quoted ^= sign == '"';
        if sign == separator && !is_quoted {
            cells.push(start..at);
            start = at + 1;
        }
    }
    cells.retain(|cell| separator != ' ' || !line[cell.clone()].trim().is_empty());
    cells
}
