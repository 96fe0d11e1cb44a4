//! The text that a format skips, and whether a move may hide in it.

use std::hash::{Hash, Hasher};

use itertools::Itertools;
use rustc_hash::FxHasher;

use super::format::{Format, Line};
use super::pattern::{Part, Pattern};
use super::token::Token;
use super::words::{self, TO};

/// How much a remark resembles a move, from least to most.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Resemblance {
    #[default]
    None,
    /// It names two pegs as a move would, or ends in a part of a move.
    Pegs,
    /// It matches a pattern, but for `^` and `$`.
    Pattern,
    /// It matches only the start of a pattern.
    PatternPrefix,
}

/// A line, or a part of one, that has a word or a number and is not a move.
#[derive(Clone, Copy, Default)]
pub struct Remark {
    /// The hash of its words, without numbers and peg names. It is 0 if there are none.
    pub word_hash: u64,
    /// Whether it has a number or a peg name.
    pub has_value: bool,
    /// A bit for each peg that it names.
    pub peg_mask: u8,
    pub resemblance: Resemblance,
    /// Whether only `^` or `$` keeps it from being a move.
    pub needs_anchors: bool,
}

/// Reads the remarks of one format.
pub struct RemarkReader<'a> {
    format: &'a Format,
    unanchored: Format,
    /// With `$` alone.
    end_anchored: Format,
}

impl<'a> RemarkReader<'a> {
    pub fn new(format: &'a Format) -> RemarkReader<'a> {
        let with_anchors = |anchors| {
            let patterns = format.patterns.iter().map(|own| own.clone().held_to_line(anchors));
            Format { patterns: patterns.collect(), ..format.clone() }
        };
        RemarkReader {
            format,
            unanchored: with_anchors([false, false]),
            end_anchored: with_anchors([false, true]),
        }
    }

    pub fn read(&self, text: &str) -> Remark {
        let pegs = &self.format.pegs;
        let tokens = pegs.tokenizer.tokens(text).collect_vec();
        let needs_anchors = self.unanchored.find(text, Line::at(text, 0, true)).is_some();
        let mut remark = Remark { needs_anchors, ..Remark::default() };
        let mut hasher = FxHasher::default();
        for token in tokens.iter().filter(|token| !token.is_sign()) {
            let peg = pegs.find_exact(token.text);
            if peg.is_none() && token.is_word() {
                token.text.hash(&mut hasher);
                remark.word_hash = hasher.finish();
            } else {
                remark.has_value = true;
            }
            remark.peg_mask |= peg.map_or(0, |peg| 1 << peg.index());
        }
        // The names in `A: [3, 2]` are those of a board.
        let is_board = text.contains('[') && text.contains(']') && !needs_anchors;
        if is_board && !self.has_linked_pegs(&tokens) {
            remark.peg_mask = 0;
        }
        remark.resemblance = self.get_resemblance(text, &tokens, remark);
        remark
    }

    fn get_resemblance(&self, text: &str, tokens: &[Token], remark: Remark) -> Resemblance {
        let pegs = &self.format.pegs;
        let peg_count = remark.peg_mask.count_ones();
        let is_peg_word = |token: &Token| token.is_word() && pegs.find_exact(token.text).is_some();
        let has_peg_word = tokens.iter().any(is_peg_word);
        let names_move = self.has_linked_pegs(tokens) || (peg_count == 2 && has_peg_word);
        // A prompt with no space after it swallows a first peg that is a word.
        let may_end_in_move = names_move || peg_count == 2 || has_peg_word;
        let move_start = may_end_in_move.then(|| self.end_anchored.loose_match(text)).flatten();
        let has_prefix = self.format.patterns.iter().any(|own| self.matches_prefix(text, own));
        let resemblance = if has_prefix && !remark.needs_anchors {
            Resemblance::PatternPrefix
        } else if (names_move && remark.needs_anchors) || (move_start.is_some() && peg_count == 2) {
            Resemblance::Pattern
        } else if names_move || has_prefix || move_start.is_some() {
            Resemblance::Pegs
        } else {
            return Resemblance::None;
        };
        // A peg called `source` does not make a title.
        let prompt = tokens.iter().filter(|token| token.start < move_start.unwrap_or(text.len()));
        let prompt = prompt.filter(|token| !is_peg_word(token)).map(|token| token.text).join(" ");
        if words::is_title(&prompt) { Resemblance::None } else { resemblance }
    }

    /// `Move disk 2 from A`, `Move disk %d from %c to %c`, `None -> None`
    fn matches_prefix(&self, text: &str, pattern: &Pattern) -> bool {
        let prefix = &pattern.parts()[..pattern.parts_fitting(text, &self.format.pegs)];
        let is_sign =
            |part: &Part| matches!(part, Part::Text(own) if !own.contains(char::is_alphabetic));
        let literals = prefix.iter().filter(|part| matches!(part, Part::Text(_)));
        literals.count() >= 2 && !prefix.iter().all(is_sign)
    }

    /// Whether two different pegs, in upper or lower case, have "to" or an arrow between them.
    fn has_linked_pegs(&self, tokens: &[Token]) -> bool {
        let find_peg = |index: usize| self.format.pegs.find(tokens[index].text);
        let is_value = |&index: &usize| tokens[index].is_number() || find_peg(index).is_some();
        (0..tokens.len()).filter(is_value).tuple_windows().any(|(first, second)| {
            let pegs = find_peg(first).zip(find_peg(second));
            let has_link = tokens[first + 1..second].iter().any(|token| token.is_one_of(TO));
            has_link && pegs.is_some_and(|(source, target)| source != target)
        })
    }
}
