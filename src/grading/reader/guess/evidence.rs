//! What shows that a reading is right, although it solves no puzzle.

use itertools::{Itertools, iproduct};

use super::header::Label;
use super::readings::{Pair, Reading, are_alike};
use super::sample::Sample;
use crate::grading::reader::ReadOptions;
use crate::grading::reader::proof::{self, CONVINCING_MOVES};
use crate::grading::reader::titles::SEVERAL_DISKS;
use crate::grading::reader::token::{Token, says};
use crate::grading::reader::words::{self, BACK_ARROWS, FROM, ONE_DISK, TO};
use crate::playback::{Attempt, Bug};
use crate::puzzle::{Board, DiskCount, Peg, Puzzle, Rules};

/// A sample is too short to hold all the moves of more disks.
const MOST_DISKS: u8 = 9;

/// From weak to strong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Evidence {
    /// The values themselves: they begin with a solution, are what a known bug prints, or stand
    /// alone on their lines.
    Values,
    /// `A -> C`
    Link,
    /// `from A to C`, a table's header or the keys of JSON.
    Labels,
}

/// Two print statements take turns, so the weaker of two consecutive moves counts.
pub fn evidence(sample: &Sample, reading: &Reading, options: &ReadOptions) -> Option<Evidence> {
    let pairs = reading.pairs[reading.len() / 2..].iter().take(2);
    pairs.map(|&pair| find_evidence(sample, reading, pair, options)).min()?
}

fn find_evidence(
    sample: &Sample,
    reading: &Reading,
    pair: Pair,
    options: &ReadOptions,
) -> Option<Evidence> {
    if has_titles(sample, pair) {
        return Some(Evidence::Labels);
    }
    if has_other_lines(sample, reading) || begins_with_disks(sample, reading) {
        return None;
    }
    // `Move 1 to 1` may be a disk and its target.
    let has_equal_numbers = sample.tokens[pair.first].is_number()
        && reading.moves.iter().any(|attempt| attempt.from == attempt.to);
    let has_plain_names = are_alike(&reading.names, options) && !has_equal_numbers;
    let words_between = sample.tokens[pair.between()].iter().filter(|own| !own.is_sign()).count();
    if has_link(sample, pair) && has_lead(sample, pair) {
        Some(Evidence::Labels)
    } else if has_link(sample, pair) && has_plain_names && words_between <= 2 {
        Some(Evidence::Link)
    } else {
        let is_evident = proof::proved_moves(&reading.moves) > 0
            || is_known_bug(sample, reading)
            || (has_plain_names && has_plain_form(sample, reading, options));
        is_evident.then_some(Evidence::Values)
    }
}

/// Whether words say which peg is the source.
pub fn has_direction(sample: &Sample, pair: Pair) -> bool {
    has_titles(sample, pair) || has_link(sample, pair) || has_lead(sample, pair)
}

pub fn has_titles(sample: &Sample, pair: Pair) -> bool {
    let labels = [pair.first, pair.second].map(|place| sample.label(place));
    labels.contains(&Some(Label::From)) && labels.contains(&Some(Label::To))
}

/// "To" or an arrow between the pegs, or "from" where the target comes first.
fn has_link(sample: &Sample, pair: Pair) -> bool {
    let between = &sample.tokens[pair.between()];
    let says = |words| between.iter().any(|token| token.is_one_of(words));
    let is_reversed = says(BACK_ARROWS) || (says("from") && has_lead(sample, pair));
    let first = &sample.tokens[pair.first];
    let is_disk = first.is_number() && sample.tokens[pair.first - 1].is_one_of(ONE_DISK);
    let has_rival = first.is_number() && between.iter().any(Token::is_number);
    (says(TO) || is_reversed) && !is_disk && !has_rival
}

/// "From" shortly before the first peg, or "to" where the target comes first.
fn has_lead(sample: &Sample, pair: Pair) -> bool {
    let lead = if pair.is_reversed(sample) { TO } else { FROM };
    let before = sample.words_before(pair.first).take(3).take_while(|word| !word.is_number());
    before.into_iter().any(|word| word.is_one_of(lead))
}

/// Whether it takes a title for its first or last move, or calls for moves.
fn has_other_lines(sample: &Sample, reading: &Reading) -> bool {
    let lead = |index: usize| sample.text_before(reading.pairs[index].first);
    let last = reading.len() - 1;
    let usual = if last > 0 { lead(reading.len() / 2) } else { "" };
    let is_title = |index| words::is_title(lead(index)) && !words::is_title(usual);
    let is_call = |index| lead(index) != lead(0) && says(lead(index), SEVERAL_DISKS);
    is_title(0) || is_title(last) || (1..last.min(4)).any(is_call)
}

/// Whether the first values run as the disks of a solution do: 1, 2, 1, 3.
pub fn begins_with_disks(sample: &Sample, reading: &Reading) -> bool {
    let is_disk = |(count, pair): (usize, &Pair)| {
        sample.tokens[pair.first].text.parse() == Ok(count.trailing_zeros() + 1)
    };
    let is_labelled = has_lead(sample, reading.pairs[0]);
    reading.len() >= 3 && !is_labelled && (1..).zip(&reading.pairs).all(is_disk)
}

pub fn is_known_bug(sample: &Sample, reading: &Reading) -> bool {
    if sample.is_cut || reading.len() < CONVINCING_MOVES || reading.names.len() != 3 {
        return false;
    }
    // A list of calls would pass for a recursion that prints its move first.
    let line = &sample.tokens[sample.line_at(reading.pairs[1].first)];
    let names_all = reading.names.iter().all(|name| line.iter().any(|token| token.text == *name));
    if names_all && line.iter().any(|token| token.text == "(") && line.len() < 20 {
        return false;
    }
    iproduct!(3..=MOST_DISKS, Peg::CLASSIC, Peg::CLASSIC).any(|(disks, source, target)| {
        let start = Board::tower(DiskCount::nearest(disks.into()), source);
        let puzzle = Puzzle { start, goal: start.gathered_on(target), rules: Rules::Classic };
        Bug::find(&reading.moves, puzzle).is_some()
    })
}

/// Whether the moves would solve a puzzle if each named its target first.
pub fn is_solved_backwards(sample: &Sample, reading: &Reading) -> bool {
    let reversed = reading.moves.iter().copied().map(Attempt::reversed).collect_vec();
    let is_solved = !sample.is_cut && reversed.len() > 1 && proof::is_solved(&reversed);
    is_solved || proof::proved_moves(&reversed) > 0
}

/// Whether one name is the source of every move, as the `a` of `lleve 1 a c` is, and the targets
/// are those of a solution.
pub fn is_solved_by_targets(reading: &Reading) -> bool {
    if !reading.moves.iter().map(|attempt| attempt.from).all_equal() {
        return false;
    }
    Peg::CLASSIC.into_iter().any(|start| {
        let mut disk_pegs = [start; usize::BITS as usize];
        let complete_move = |(number, attempt): (usize, &Attempt)| {
            let disk_peg = &mut disk_pegs[number.trailing_zeros() as usize];
            Attempt { from: std::mem::replace(disk_peg, attempt.to), ..*attempt }
        };
        let moves = (1..).zip(&reading.moves).map(complete_move).collect_vec();
        proof::proved_moves(&moves) > 0
    })
}

/// Whether the lines hold nothing but the pairs. Capitals and the user's own names may have words
/// round them, but no third of their kind. The first line may have a prompt.
fn has_plain_form(sample: &Sample, reading: &Reading, options: &ReadOptions) -> bool {
    let stands_out = |token: &Token| {
        let is_given = token.is_word() && options.is_given_name(token.text);
        is_given || matches!(token.text.as_bytes(), [b'A'..=b'Z'])
    };
    let pegs_stand_out = stands_out(&sample.tokens[reading.pairs[0].first]);
    let is_in_pair = |place: usize| {
        let index = reading.pairs.partition_point(|pair| pair.second < place);
        reading.pairs.get(index).is_some_and(|pair| [pair.first, pair.second].contains(&place))
    };
    let is_stray = |place: usize| {
        let token = &sample.tokens[place];
        !is_in_pair(place) && if pegs_stand_out { stands_out(token) } else { !token.is_sign() }
    };
    let first = if reading.len() > 1 { reading.pairs[0].first } else { 0 };
    let lines = reading.pairs.iter().map(|pair| sample.line_at(pair.first)).dedup();
    // Two of the many numbers of a drawn board are no move.
    let uses = sample.tokens.iter().filter(|token| reading.names.contains(&token.text)).count();
    let has_most_uses = pegs_stand_out || reading.len() * 3 >= uses;
    has_most_uses && !lines.flatten().filter(|&place| place >= first).any(is_stray)
}
