//! What a picture shows of the output that a list was read from.

use crate::puzzle::Puzzle;

#[derive(Debug, Default)]
pub struct Transcript {
    /// The lines round `focus_line`.
    pub lines: Vec<OutputLine>,
    /// The number of the line with the first wrong move, or else with the last move.
    pub focus_line: u64,
    pub crash: Option<Crash>,
    /// The number of runs in the paste, of which this is the last.
    pub run_count: usize,
    /// What most tasks ask for, if the list solves another puzzle and the user has named none.
    pub usual_puzzle: Option<Puzzle>,
}

#[derive(Debug)]
pub struct OutputLine {
    pub number: u64,
    pub text: String,
}

/// Why the output ends early.
#[derive(Debug)]
pub struct Crash {
    pub title: &'static str,
    /// The problem, with the line that says most about it.
    pub reason: String,
    pub advice: String,
}
