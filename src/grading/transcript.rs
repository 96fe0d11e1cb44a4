//! Keeping, with a replay, the part of its output that the bug view shows.

use super::reader::{Output, Unreadable};
use super::submission::Judged;
use crate::playback::{Crash, OutputLine, Replay, Transcript};
use crate::puzzle::PuzzleSpec;

/// The lines that are kept on each side of the first wrong move. No panel has more rows.
const CONTEXT_LINE_COUNT: u64 = 100;
const MAX_LINE_LENGTH: usize = 200;

impl Judged<'_> {
    /// `spec` is what the user has said about the puzzle.
    pub fn into_replay(self, output: &Output, spec: PuzzleSpec) -> Replay {
        let Judged { section, mut replay, .. } = self;
        let usual_puzzle = spec.puzzle(replay.end.disks());
        let is_inferred = spec.start.is_none() && spec.goal.is_none() && !replay.list.is_unplaced;
        let is_unusual = is_inferred && replay.is_solution() && usual_puzzle != replay.puzzle;
        let mut transcript = Transcript {
            crash: output.cut_short.as_ref().map(describe_crash),
            usual_puzzle: is_unusual.then_some(usual_puzzle),
            ..Transcript::default()
        };
        let number = replay.get_wrong_move_number().unwrap_or(replay.listed());
        if number > 0 {
            let place = output.place_of(section, number);
            transcript.focus_line = place.line;
            transcript.lines = list_lines(output, place.line);
            // Only the start of a long output is kept as text.
            if transcript.lines.last().is_none_or(|last| last.number < place.line) {
                let text = output.format.write(replay.list.attempts[number as usize - 1]);
                transcript.lines = vec![OutputLine { number: place.line, text }];
            }
        }
        replay.transcript = transcript;
        replay
    }
}

fn describe_crash(crash: &Unreadable) -> Crash {
    let advice = crash.get_advice();
    Crash { title: advice.title, reason: crash.reason(), advice: advice.text }
}

fn list_lines(output: &Output, focus_line: u64) -> Vec<OutputLine> {
    let lines = (1..=focus_line + CONTEXT_LINE_COUNT).zip(output.get_head().lines());
    let near = lines.filter(|(number, _)| number + CONTEXT_LINE_COUNT >= focus_line);
    let create_line = |(number, text): (u64, &str)| OutputLine {
        number,
        text: text.chars().take(MAX_LINE_LENGTH).collect(),
    };
    near.map(create_line).collect()
}
