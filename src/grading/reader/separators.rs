//! The text between consecutive moves.
//!
//! A loop or a recursion prints the same separator every time. So any other text there is a sign
//! of a misreading, a second run or lost output.

use std::cmp::Reverse;

use itertools::Itertools;

use super::remark::{Remark, Resemblance};

/// Separators of further classes share this index, and none of them is the usual one.
const OVERFLOW_INDEX: u8 = u8::MAX;

/// What equal separators have in common. Numbers and peg names may differ.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Signature {
    previous_pattern: usize,
    next_pattern: usize,
    word_hash: u64,
    /// The lines that have no move. A line break alone counts for nothing, as lists are wrapped.
    line_count: u32,
    has_value: bool,
    has_title: bool,
}

/// A remark, with the number of its line.
#[derive(Clone, Copy)]
pub struct Occurrence {
    pub line: u64,
    pub remark: Remark,
}

/// The text before a move, or after the last one.
#[derive(Clone, Copy, Default)]
pub struct Gap {
    signature: Signature,
    /// A bit for each peg that it names.
    pub peg_mask: u8,
    pub first: Option<Occurrence>,
    pub last: Option<Occurrence>,
    /// The remark that most resembles a move, if any does.
    pub suspect: Option<Occurrence>,
    pub suspect_count: u32,
}

/// All the separators that have one signature.
pub struct SeparatorClass {
    /// The first of them that has a suspect, or else the first of all.
    pub example: Gap,
    /// The line of the move that follows the example.
    pub next_line: u64,
    /// The fewest pegs that any of them names.
    pub min_peg_count: u32,
    count: usize,
    is_usual: bool,
}

#[derive(Default)]
pub struct Separators {
    /// The text before the first move.
    pub leading: Gap,
    /// The text since the last move.
    pub trailing: Gap,
    /// Whether only `^` or `$` has kept a remark from being a move.
    pub need_anchors: bool,
    classes: Vec<SeparatorClass>,
    /// For each move, the class of the separator before it. That of the first move is unused.
    class_indices: Vec<u8>,
}

impl Separators {
    pub fn add_remark(&mut self, remark: Remark, line: u64) {
        let gap = &mut self.trailing;
        let occurrence = Occurrence { line, remark };
        if remark.word_hash != 0 {
            gap.signature.word_hash = gap.signature.word_hash.wrapping_mul(31) ^ remark.word_hash;
        }
        gap.signature.has_value |= remark.has_value;
        gap.peg_mask |= remark.peg_mask;
        gap.first.get_or_insert(occurrence);
        gap.last = Some(occurrence);
        gap.suspect_count += u32::from(remark.resemblance != Resemblance::None);
        let closest = gap.suspect.map(|suspect| suspect.remark.resemblance).unwrap_or_default();
        if remark.resemblance > closest {
            gap.suspect = Some(occurrence);
        }
        self.need_anchors |= remark.needs_anchors;
    }

    pub fn add_line(&mut self) {
        self.trailing.signature.line_count += 1;
    }

    pub fn add_title(&mut self) {
        self.trailing.signature.has_title = true;
    }

    /// Ends the current gap at a move on `line`.
    #[inline]
    pub fn add_move(&mut self, pattern_index: usize, line: u64) {
        self.trailing.signature.next_pattern = pattern_index;
        if self.class_indices.is_empty() {
            self.leading = self.trailing;
            self.class_indices.push(OVERFLOW_INDEX);
        } else {
            let index = self.count_separator(line);
            self.class_indices.push(index);
        }
        self.trailing = Gap::default();
        self.trailing.signature.previous_pattern = pattern_index;
    }

    /// Returns the index of the current gap's class.
    #[inline]
    fn count_separator(&mut self, next_line: u64) -> u8 {
        let gap = &self.trailing;
        let is_equal = |class: &SeparatorClass| class.example.signature == gap.signature;
        let index = self.classes.iter().position(is_equal).unwrap_or(self.classes.len());
        let index = index.min(OVERFLOW_INDEX.into());
        if index == self.classes.len() {
            self.classes.push(SeparatorClass {
                example: *gap,
                next_line,
                min_peg_count: u32::MAX,
                count: 0,
                is_usual: false,
            });
        }
        let class = &mut self.classes[index];
        class.count += 1;
        class.min_peg_count = class.min_peg_count.min(gap.peg_mask.count_ones());
        if gap.suspect_count > class.example.suspect_count {
            class.example = Gap { signature: class.example.signature, ..*gap };
        }
        index as u8
    }

    /// Marks the most common separator after each pattern as the usual one. Of two that are equally
    /// common, that is the shorter.
    pub fn finish(&mut self) {
        let classes = self.classes.iter_mut().take(OVERFLOW_INDEX.into());
        let groups = classes.into_group_map_by(|class| class.example.signature.previous_pattern);
        for group in groups.into_values() {
            let usual = group.into_iter().min_by_key(|class| {
                let Signature { line_count, word_hash, .. } = class.example.signature;
                (Reverse(class.count), line_count, word_hash != 0)
            });
            if let Some(usual) = usual {
                usual.is_usual = true;
            }
        }
    }

    pub fn iter_usual(&self) -> impl Iterator<Item = &SeparatorClass> {
        self.classes.iter().filter(|class| class.is_usual)
    }

    /// Whether a separator differs from a usual one only by lines with no word and no value.
    pub fn has_usual_text(&self, class: &SeparatorClass) -> bool {
        let get_text = |own: &SeparatorClass| Signature { line_count: 0, ..own.example.signature };
        self.iter_usual().any(|usual| get_text(usual) == get_text(class))
    }

    /// Each separator that differs from the usual one, with the index of the move after it.
    pub fn iter_unusual(&self) -> impl Iterator<Item = (usize, &SeparatorClass)> {
        let has_unusual = self.classes.iter().any(|class| !class.is_usual);
        let move_count = if has_unusual { self.class_indices.len() } else { 0 };
        (1..move_count).filter_map(|index| Some((index, self.get_unusual(index)?)))
    }

    /// The separator before the move at `index`, if it differs from the usual one.
    pub fn get_unusual(&self, index: usize) -> Option<&SeparatorClass> {
        let class_index = *self.class_indices.get(index).filter(|_| index > 0)?;
        Some(&self.classes[usize::from(class_index)]).filter(|class| !class.is_usual)
    }
}
