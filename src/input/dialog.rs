//! The state of the two kinds of prompt: a typed number, and a choice.

use std::ops::RangeInclusive;

use super::Key;
use crate::notation::{ParseError, Setting, grouped, parse_move_number};
use crate::playback::Mode;
use crate::puzzle::{PuzzleSpec, Rules};

/// Room for the last move of 64 disks, grouped.
const FIELD_LENGTH: usize = 28;

/// A field for a number. Until something is typed, it holds a default, which Up and Down change.
#[derive(Debug)]
pub struct Field {
    typed: String,
    default: u64,
    range: RangeInclusive<u64>,
    /// What was wrong with the text that was last entered.
    pub complaint: Option<ParseError>,
}

impl Field {
    pub fn new(default: u64, range: RangeInclusive<u64>) -> Field {
        let default = default.min(*range.end()).max(*range.start());
        Field { typed: String::new(), default, range, complaint: None }
    }

    /// A field for a number of disks.
    pub fn for_disks(default: u8, rules: Rules) -> Field {
        Field::new(default.into(), 1..=rules.most_disks().into())
    }

    pub fn shows_default(&self) -> bool {
        self.typed.is_empty()
    }

    pub fn get_text(&self) -> String {
        if self.shows_default() { grouped(self.default) } else { self.typed.clone() }
    }

    /// Takes a key. Enter gives the value, or a complaint and the default for another try.
    pub fn press<T>(
        &mut self,
        key: Key,
        parse: impl Fn(&str) -> Result<T, ParseError>,
    ) -> Option<T> {
        self.complaint = None;
        match key {
            // A French keyboard has accented letters where the digits are.
            Key::Char(typed) if typed.is_ascii() && self.typed.len() < FIELD_LENGTH => {
                self.typed.push(typed);
            }
            Key::Backspace => {
                self.typed.pop();
            }
            Key::Up | Key::Down => {
                let value = parse_move_number(&self.get_text()).unwrap_or(self.default);
                let stepped = value.saturating_add_signed(if key == Key::Up { 1 } else { -1 });
                *self = Field::new(stepped, self.range.clone());
            }
            Key::Escape => self.typed.clear(),
            Key::Enter => {
                let outcome = parse(&self.get_text());
                self.typed.clear();
                self.complaint = outcome.as_ref().err().cloned();
                return outcome.ok();
            }
            _ => {}
        }
        None
    }
}

/// The spec after an arrow key: Left and Right choose the rules, Up and Down the number of pegs.
pub fn vary(spec: PuzzleSpec, key: Key) -> Option<PuzzleSpec> {
    let next_rules = spec.rules.following();
    // Of three, the one after the next is the one before.
    let previous_rules = next_rules.following();
    let varied = match key {
        Key::Right => PuzzleSpec { rules: next_rules, pegs: 3, ..spec },
        Key::Left => PuzzleSpec { rules: previous_rules, pegs: 3, ..spec },
        Key::Up => PuzzleSpec { rules: Rules::Classic, pegs: spec.pegs + 1, ..spec },
        Key::Down => PuzzleSpec { pegs: spec.pegs - 1, ..spec },
        _ => return None,
    };
    varied.is_possible().then_some(varied)
}

/// An answer to "Show Animation?".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Watch(Mode),
    Play,
}

/// Which answer to "Show Animation?" is selected.
#[derive(Debug, Default)]
pub struct Choice {
    pub selected: usize,
}

impl Choice {
    /// Each answer with its key, its word and what it leads to.
    pub const OPTIONS: [(Answer, Key, &str, &str); 3] = [
        (Answer::Watch(Mode::Animated), Key::Char('y'), "Yes", "Each disk flies to its peg"),
        (Answer::Watch(Mode::StepOnly), Key::Char('n'), "No", "One position after another"),
        (Answer::Play, Key::Char('p'), "Play by hand", "Move the disks yourself"),
    ];

    pub fn press(&mut self, key: Key) -> Option<Answer> {
        let count = Self::OPTIONS.len();
        match key {
            Key::Enter | Key::Char(' ') => {
                let (answer, ..) = Self::OPTIONS[self.selected];
                return Some(answer);
            }
            Key::Right | Key::Down | Key::Tab => self.selected = (self.selected + 1) % count,
            Key::Left | Key::Up => self.selected = (self.selected + count - 1) % count,
            _ => {}
        }
        let (answer, ..) = Self::OPTIONS.into_iter().find(|&(_, shortcut, ..)| shortcut == key)?;
        Some(answer)
    }
}
