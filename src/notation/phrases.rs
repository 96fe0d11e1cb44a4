//! The sentences that the picture and the terminal share.

use std::fmt;

use super::{ParseError, PegNames, Setting};
use crate::puzzle::{DiskCount, Move, Peg, Rules};
use crate::solver::most_disks_to_search;

impl fmt::Display for Peg {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "Peg {}", self.number())
    }
}

impl fmt::Display for Move {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "Move {}", PegNames::default().disk_move(*self))
    }
}

/// The count, if the rules can take it.
pub fn within_rules(disks: DiskCount, rules: Rules) -> Result<DiskCount, ParseError> {
    let count = disks.get();
    let most = rules.most_disks();
    if count <= most {
        return Ok(disks);
    }
    let name = rules.name();
    Err(ParseError(format!("{count} is too many disks for {name} rules; enter 1 to {most}")))
}

/// Why nothing exact can be said of a board on this many pegs.
pub fn search_limit(pegs: usize) -> String {
    format!("on {pegs} pegs the search stops at {} disks", most_disks_to_search(pegs))
}

pub fn beyond_search(pegs: usize) -> ParseError {
    ParseError(format!(
        "{}; with more disks, the start and the goal must each be a whole tower",
        search_limit(pegs)
    ))
}

/// The text with a capital first letter, to begin a sentence.
pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    match letters.next() {
        Some(first) => format!("{}{}", first.to_ascii_uppercase(), letters.as_str()),
        None => String::new(),
    }
}
