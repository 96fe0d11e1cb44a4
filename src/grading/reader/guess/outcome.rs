//! From the chosen reading to a format for the exact half, and the doubts that remain.

use itertools::Itertools;

use super::choice::{Candidates, Choice};
use super::evidence;
use super::readings::Reading;
use super::sample::Sample;
use super::wording::{Row, Wording};
use crate::grading::reader::format::Format;
use crate::grading::reader::pegs::PegWords;
use crate::grading::reader::{Pattern, Problem, ReadOptions, proof};
use crate::playback::Attempt;
use crate::puzzle::{Disk, Peg};

const OWN_PATTERN: &str = "Move Disk {disk} from Peg {from} to Peg {to}";

pub struct GuessedMoves {
    pub format: Format,
    /// Its patterns, if a value that does not fit the moves is taken for the disk.
    pub patterns_with_disk: Option<Vec<Pattern>>,
    /// Whether the text says what it holds: by a header, JSON keys or the wording of `hanoi moves`.
    pub is_declared: bool,
    /// The line of a table's header.
    pub header: Option<u64>,
    /// Why the list must not pass, even if its moves solve the puzzle.
    pub doubt_of_pass: Option<Problem>,
    /// Why it must not fail.
    pub doubt_of_failure: Option<Problem>,
}

pub fn guessed_moves(candidates: &Candidates, choice: &Choice) -> Option<GuessedMoves> {
    let Candidates { sample, options, .. } = *candidates;
    let reading = choice.reading;
    let name = |peg: Peg| reading.names[peg.index()];
    let used = reading.moves.iter().flat_map(|own| [name(own.from), name(own.to)]).collect_vec();
    let pegs = options.placed_pegs(&used);

    // A program may solve the puzzle again in other words.
    let mut solutions = vec![reading];
    for other in candidates.proofs().filter(|_| choice.is_proof) {
        let is_apart = |own: &&Reading| {
            own.pairs[own.len() - 1] < other.pairs[0] || other.pairs[other.len() - 1] < own.pairs[0]
        };
        if solutions.iter().all(is_apart) && other.names.iter().all(|own| used.contains(own)) {
            solutions.push(other);
        }
    }
    let wordings = solutions.iter().map(|reading| wordings(sample, reading, &pegs, options));
    let wordings = wordings.collect::<Option<Vec<_>>>()?.into_iter().flatten().collect_vec();
    let patterns = wordings.iter().map(|wording| wording.pattern.clone()).collect();
    let format = Format::new(patterns, pegs, sample.text, options);

    let is_sure = choice.evidence.is_some() && finds_the_same(&format, sample, &solutions);
    let has_wrong_value = wordings.iter().any(|wording| wording.pattern_with_disk.is_some());
    let get_pattern_with_disk =
        |wording: &Wording| wording.pattern_with_disk.clone().unwrap_or(wording.pattern.clone());
    let is_too_short = !is_sure && reading.len() < 3;
    let has_varying_words = wordings.iter().any(|wording| wording.has_varying_words);
    let is_declared = evidence::has_titles(sample, reading.pairs[reading.len() / 2])
        || format.patterns[0].anywhere().to_string() == OWN_PATTERN;
    let is_unconfirmed = !is_sure || (has_varying_words && !is_declared);
    Some(GuessedMoves {
        format,
        patterns_with_disk: has_wrong_value
            .then(|| wordings.iter().map(get_pattern_with_disk).collect()),
        is_declared,
        header: sample.header.as_ref().map(|header| header.line),
        doubt_of_pass: if has_wrong_value {
            Some(Problem::MayNameDisk)
        } else {
            is_too_short.then_some(Problem::Unconfirmed)
        },
        doubt_of_failure: find_other_meaning(sample, choice)
            .or(is_unconfirmed.then_some(Problem::Unconfirmed)),
    })
}

/// Why the moves may be a solution in another notation, where no word gives their direction.
fn find_other_meaning(sample: &Sample, choice: &Choice) -> Option<Problem> {
    let reading = choice.reading;
    if choice.is_proof || evidence::has_direction(sample, reading.pairs[reading.len() / 2]) {
        None
    } else if evidence::is_solved_backwards(sample, reading) {
        Some(Problem::MayBeBackwards)
    } else {
        evidence::is_solved_by_targets(reading).then_some(Problem::MayLackSource)
    }
}

/// One wording for all the moves, or one each for a base case and the other statement.
fn wordings(
    sample: &Sample,
    reading: &Reading,
    pegs: &PegWords,
    options: &ReadOptions,
) -> Option<Vec<Wording>> {
    let disks = disks_moved(reading, pegs, options);
    let fails = disks.len() < reading.len() && proof::proved_moves(&reading.moves) == 0;
    let row = |index: usize| {
        let start = index.checked_sub(1).map_or(0, |last| reading.pairs[last].second + 1);
        let end = reading.pairs.get(index + 1).map_or(sample.tokens.len(), |next| next.first);
        Row { pair: reading.pairs[index], disk: disks.get(index).copied(), room: (start, end) }
    };
    // The sample may end in the middle of its last move.
    let whole_rows = reading.len() - usize::from(sample.is_cut && reading.len() > 3);
    let wording = |first: usize, step: usize| {
        let rows = (first..whole_rows).step_by(step).map(row).collect_vec();
        Wording::of(sample, &rows, &reading.names, fails)
    };
    let single = wording(0, 1);
    let are_on_own_lines =
        || !sample.line_at(reading.pairs[1].first).contains(&reading.pairs[2].first);
    let in_turns = wording(1, 2).zip(wording(0, 2)).filter(|(other, base)| {
        let has_more_words = |single: &Wording| {
            let is_longer = |own: &Wording| {
                own.pattern.word_count() > single.pattern.word_count()
                    && own.pattern.parts().len() > single.pattern.parts().len()
            };
            let is_constant = !other.has_varying_words && !base.has_varying_words;
            is_constant && (single.has_varying_words || is_longer(other) || is_longer(base))
        };
        single
            .as_ref()
            .is_none_or(|single| whole_rows > 3 && are_on_own_lines() && has_more_words(single))
    });
    in_turns.map(|(other, base)| vec![other, base]).or(single.map(|single| vec![single]))
}

/// The disk of each move, for as long as the moves are legal.
fn disks_moved(reading: &Reading, pegs: &PegWords, options: &ReadOptions) -> Vec<Disk> {
    let spec = options.spec;
    let Some(count) = spec.disks.filter(|_| !options.starts_from_tower()) else {
        return proof::legal_moves_from_tower(&reading.moves).map(|made| made.disk).collect();
    };
    let placed = |peg: Peg| pegs.find(reading.names[peg.index()]);
    let attempt =
        |own: &Attempt| Some(Attempt { from: placed(own.from)?, to: placed(own.to)?, ..*own });
    let attempts = reading.moves.iter().map_while(attempt).collect_vec();
    proof::legal_moves(spec.puzzle(count).start, &attempts).map(|made| made.disk).collect()
}

/// Whether the patterns find the moves of the readings in the sample, and no others.
fn finds_the_same(format: &Format, sample: &Sample, readings: &[&Reading]) -> bool {
    let pairs = readings.iter().flat_map(|reading| &reading.pairs).sorted().collect_vec();
    let matches = format.moves_in(sample.text).collect_vec();
    let is_same = pairs
        .iter()
        .zip(&matches)
        .all(|(pair, found)| (found.start..found.end).contains(&sample.tokens[pair.first].start));
    is_same && (sample.is_cut || pairs.len() == matches.len())
}
