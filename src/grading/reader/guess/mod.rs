//! The guessing half. It tries every simple reading, and lets the moves say which one is right.
//!
//! 1. `readings` lists the ways in which a `sample` might hold moves, and ranks none.
//! 2. A pass needs a proof: a reading that solves the puzzle. The longest counts.
//! 3. A failure needs `evidence` that the reading is right, and must leave nothing out.
//! 4. Anything else is refused, with the longest reading for the user to confirm.
//! 5. A proof must not hide a bug. The source comes first unless words or a `header` say otherwise,
//!    and a value that could be the disk must fit the moves.
//!
//! `choice` applies these rules. `wording` turns the chosen reading into a pattern, and `outcome`
//! hands that to the exact half, which reads the whole text by it.

mod choice;
mod evidence;
mod header;
mod outcome;
mod readings;
mod sample;
mod wording;

use self::choice::Candidates;
use self::evidence::Evidence;
pub use self::outcome::GuessedMoves;
use self::outcome::guessed_moves;
use self::readings::{groups, readings};
use self::sample::Sample;
use super::ReadOptions;
use super::boards::BoardReader;

/// With this many moves, later samples can show nothing better.
const PLENTY_OF_MOVES: usize = 30;
/// This ends the search in a long text that is full of what might be moves, and holds none.
const MOST_PAIRS_TRIED: usize = 1_000_000;

pub enum Guess {
    Moves(Box<GuessedMoves>),
    Boards(Box<BoardReader>),
}

/// Looks in ever later samples of the text, as a program may print much else first.
pub fn guess(text: &str, options: &ReadOptions) -> Option<Guess> {
    let tokenizer = options.expected_pegs().tokenizer;
    let mut best = None;
    let mut best_support = (false, 0);
    let mut rest = text;
    let mut pairs_tried = 0;
    while pairs_tried < MOST_PAIRS_TRIED {
        let sample = Sample::of(rest, &tokenizer);
        let groups = groups(&sample);
        pairs_tried += groups.iter().map(Vec::len).sum::<usize>();
        let readings = readings(&sample, &groups, options);
        let candidates = Candidates { sample: &sample, readings: &readings, options };
        let choice = candidates.choose();
        // Boards are read unless words say where the moves are, or a proof has far more of those.
        let is_worded = choice.as_ref().is_some_and(|own| own.evidence >= Some(Evidence::Link));
        let proved = choice.as_ref().filter(|own| own.is_proof).map_or(0, |own| own.reading.len());
        let fewest_boards = (proved / 2).max(1);
        if !is_worded
            && let Some(reader) = BoardReader::for_sample(sample.text, fewest_boards, options)
        {
            return Some(Guess::Boards(Box::new(reader)));
        }
        if let Some(choice) = choice {
            let support = (choice.is_proof || choice.evidence.is_some(), choice.reading.len());
            if choice.is_proof || support > best_support {
                best = guessed_moves(&candidates, &choice);
                best_support = support;
            }
            if choice.is_proof
                || choice.reading.len() >= PLENTY_OF_MOVES && choice.evidence.is_some()
            {
                break;
            }
        }
        if !sample.is_cut || sample.text.is_empty() {
            break;
        }
        rest = &rest[middle_of(&sample)..];
    }
    best.map(|moves| Guess::Moves(Box::new(moves)))
}

/// Where the next sample begins: at a line's start, unless the line is very long.
fn middle_of(sample: &Sample) -> usize {
    let middle = sample.tokens.len() / 2;
    let line_start = sample.line_at(middle).start;
    let place = if line_start > middle / 2 { line_start - 1 } else { middle };
    sample.tokens[place].end
}
