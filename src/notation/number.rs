//! Numbers as people type and read them.

use std::num::IntErrorKind;
use std::str::FromStr;

use super::{ParseError, quoted};
use crate::puzzle::{DiskCount, MoveNumber, Rules};

/// `1234567` as `1,234,567`.
pub fn grouped(number: impl Into<u128>) -> String {
    let mut text = number.into().to_string();
    for at in (1..text.len()).rev().skip(2).step_by(3) {
        text.insert(at, ',');
    }
    text
}

/// `…234,567`: the part of a long count that changes.
pub fn last_groups(number: MoveNumber, groups: usize) -> String {
    let mut text = grouped(number);
    // Three digits for each group, and the commas between them.
    let kept = 4 * groups - 1;
    let cut = text.len().saturating_sub(kept);
    // Cutting off only a digit and its comma would gain nothing.
    if cut >= 3 {
        text.replace_range(..cut, "…");
    }
    text
}

/// `1 move`, `1,023 moves`.
pub fn counted(number: impl Into<u128>, noun: &str) -> String {
    let number = number.into();
    let plural = if number == 1 { "" } else { "s" };
    format!("{} {noun}{plural}", grouped(number))
}

/// Drops the marks between groups of three digits. `1,5` keeps its comma: it may be a fraction.
fn ungrouped(text: &str) -> String {
    let text = text.trim().replace('_', "");
    let groups: Vec<&str> = text.split([',', '\'', ' ', '\u{a0}', '\u{202f}']).collect();
    let is_three_digits = |group: &&str| group.bytes().take_while(u8::is_ascii_digit).count() == 3;
    let has_valid_start = (1..=3).contains(&groups[0].len()) && !groups[0].starts_with('0');
    let is_grouped = has_valid_start && groups[1..].iter().all(is_three_digits);
    if is_grouped { groups.concat() } else { text }
}

/// A whole number. One too large for the type reads as its maximum, which no caller accepts.
pub fn parse_whole(text: &str) -> Result<u128, ParseError> {
    match ungrouped(text).parse() {
        Ok(number) => Ok(number),
        Err(error) => match error.kind() {
            IntErrorKind::PosOverflow => Ok(u128::MAX),
            IntErrorKind::Empty => Err(ParseError("no number was given".into())),
            _ if text.trim().starts_with('-') => {
                Err(ParseError(format!("{} is below zero", quoted(text))))
            }
            _ => Err(ParseError(format!("{} is not a whole number", quoted(text)))),
        },
    }
}

/// A number of things a second, within limits.
pub fn parse_rate(text: &str, least: f64, most: f64) -> Result<f64, ParseError> {
    let cause = match ungrouped(text).parse::<f64>() {
        Ok(rate) if (least..=most).contains(&rate) => return Ok(rate),
        Ok(rate) if !rate.is_nan() => "is out of range",
        _ if text.contains(',') => "needs a point for its fraction, as in 1.5",
        _ => "is not a number",
    };
    let most = if most < 1e6 { most.to_string() } else { format!("{most:e}") };
    Err(ParseError(format!("{} {cause}; give a number from {least} to {most}", quoted(text))))
}

pub fn parse_move_number(text: &str) -> Result<MoveNumber, ParseError> {
    MoveNumber::try_from(parse_whole(text)?).map_err(|_| {
        let most = grouped(MoveNumber::MAX);
        ParseError(format!("that is past the end: even 64 disks take only {most} moves"))
    })
}

/// The move number, if a solution of this length has it.
pub fn within(number: MoveNumber, length: MoveNumber) -> Result<MoveNumber, ParseError> {
    if number <= length {
        return Ok(number);
    }
    let number = grouped(number);
    let last = grouped(length);
    Err(ParseError(format!("move {number} is past the end; the last move is {last}")))
}

impl FromStr for DiskCount {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<DiskCount, ParseError> {
        parse_disks(text, Rules::Classic)
    }
}

pub fn parse_disks(text: &str, rules: Rules) -> Result<DiskCount, ParseError> {
    let most = rules.most_disks();
    let error = |cause: String| ParseError(format!("{cause}; enter 1 to {most}"));
    let count = parse_whole(text).map_err(|cause| error(cause.to_string()))?;
    if count > u128::from(most) {
        return Err(error(format!("{} is too many disks", quoted(text))));
    }
    DiskCount::new(count as u8).ok_or_else(|| error(format!("{} is too few disks", quoted(text))))
}

/// Moves `A..B`, counted from 1, both included. Either end may be left out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MoveRange {
    first: Option<MoveNumber>,
    last: Option<MoveNumber>,
}

impl MoveRange {
    /// How many moves are done before the range, and after it.
    pub fn positions(self, length: MoveNumber) -> Result<(MoveNumber, MoveNumber), ParseError> {
        let before = match self.first {
            Some(first) => within(first, length)? - 1,
            None => 0,
        };
        let after = within(self.last.unwrap_or(length), length)?;
        Ok((before, after))
    }
}

/// The text of a range's two ends. A single number is both.
fn split_range(text: &str) -> (&str, &str) {
    for separator in ["..=", "...", "..", "…", "–", ":"] {
        if let Some(ends) = text.split_once(separator) {
            return ends;
        }
    }
    match text.split_once('-') {
        // A hyphen with nothing before it is a minus sign.
        Some((first, last)) if !first.trim().is_empty() => (first, last),
        _ => (text, text),
    }
}

impl FromStr for MoveRange {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<MoveRange, ParseError> {
        let parse_end = |end: &str| {
            let is_left_out = end.trim().is_empty() && !text.trim().is_empty();
            if is_left_out {
                return Ok(None);
            }
            match parse_move_number(end.trim()) {
                Ok(number) => Ok(Some(number)),
                Err(cause) => Err(ParseError(format!("{cause}; a range looks like 5..12"))),
            }
        };
        let (first, last) = split_range(text);
        match (parse_end(first)?, parse_end(last)?) {
            (Some(0), _) | (_, Some(0)) => {
                Err(ParseError("moves are counted from 1; a range looks like 1..12".into()))
            }
            (Some(first), Some(last)) if first > last => {
                Err(ParseError(format!("the range runs backwards; try {last}..{first}")))
            }
            (first, last) => Ok(MoveRange { first, last }),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_are_exact_and_grouped() {
        let texts = [0, 999, 1000, 123_456, u64::MAX].map(grouped);
        assert_eq!(texts, ["0", "999", "1,000", "123,456", "18,446,744,073,709,551,615"]);
    }

    #[test]
    fn numbers_read_as_people_type_them() {
        for text in ["1000", " 1000\n", "1,000", "1_000", "1 000", "1'000", "+1000", "01000"] {
            assert_eq!(parse_whole(text), Ok(1000), "{text}");
        }
        for text in ["", "1,5", "1.000", "10,00", "0,100", "-1", "1e3", "ten", "1 2", ",000"] {
            assert!(parse_whole(text).is_err(), "{text}");
        }
    }

    #[test]
    fn ranges_include_both_ends() {
        let positions = |text: &str| text.parse::<MoveRange>()?.positions(7);
        for text in ["2..5", " 2 .. 5 ", "2..=5", "2-5"] {
            assert_eq!(positions(text), Ok((1, 5)), "{text}");
        }
        assert_eq!(["..3", "6..", "4"].map(positions), [Ok((0, 3)), Ok((5, 7)), Ok((3, 4))]);
        for text in ["", "0..3", "5..2", "1..8", "8..", "a..b", "-3"] {
            assert!(positions(text).is_err(), "{text}");
        }
    }
}
