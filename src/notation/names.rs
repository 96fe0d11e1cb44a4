//! What the pegs are called, and the sentences that name them.

use std::str::FromStr;
use std::sync::{Arc, LazyLock};

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

use super::{ParseError, Setting, counted, parse_whole, quoted};
use crate::puzzle::{Board, Illegal, Move, Peg, Puzzle, Rules};
use crate::solver::Call;

pub const LONGEST_NAME: usize = 20;

/// A name for each peg, from the left. Those beyond the last name go by their numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PegNames(Arc<[String]>);

impl Default for PegNames {
    fn default() -> Self {
        static NUMBERS: LazyLock<PegNames> = LazyLock::new(|| PegNames::new(1..=Peg::MOST));
        NUMBERS.clone()
    }
}

impl PegNames {
    pub fn new(names: impl IntoIterator<Item = impl ToString>) -> PegNames {
        let mut names: Vec<_> = names.into_iter().map(|name| name.to_string()).collect();
        names.extend((names.len() + 1..=Peg::MOST).map(|number| number.to_string()));
        PegNames(names.into())
    }

    pub fn letters() -> PegNames {
        PegNames::new('A'..='H')
    }

    /// `A`
    pub fn of(&self, peg: Peg) -> &str {
        &self.0[peg.index()]
    }

    /// Whether each name would fit the `char` of C.
    pub fn are_chars(&self) -> bool {
        self.0.iter().all(|name| name.len() == 1)
    }

    pub fn are_single_signs(&self) -> bool {
        self.0.iter().all(|name| name.chars().count() == 1)
    }

    /// The peg of this name among the first `pegs`, in upper or lower case.
    pub fn find(&self, name: &str, pegs: usize) -> Option<Peg> {
        let is_named = |own: &str| {
            own.eq_ignore_ascii_case(name)
                || (!name.is_ascii() && own.to_lowercase() == name.to_lowercase())
        };
        self.0[..pegs].iter().position(|own| is_named(own)).map(Peg::at)
    }

    /// `Peg A`
    pub fn peg(&self, peg: Peg) -> String {
        format!("Peg {}", self.of(peg))
    }

    /// `Peg A` for a tower, or else the stacks.
    pub fn board(&self, board: Board) -> String {
        board.as_tower().map_or_else(|| board.to_string(), |peg| self.peg(peg))
    }

    /// `Disk 1 from Peg A to Peg C`
    pub fn disk_move(&self, Move { disk, from, to }: Move) -> String {
        format!("Disk {disk} from Peg {} to Peg {}", self.of(from), self.of(to))
    }

    /// `Disk 1: A→C`
    pub fn short_move(&self, Move { disk, from, to }: Move) -> String {
        format!("Disk {disk}: {}", self.arrow(from, to))
    }

    /// `Peg A holds 3, 1; Peg B is empty; Peg C holds 2`
    pub fn contents(&self, board: &Board) -> String {
        let describe = |peg| {
            let name = self.peg(peg);
            let disks = board.stack(peg).join(", ");
            if disks.is_empty() {
                format!("{name} is empty")
            } else {
                format!("{name} holds {disks}")
            }
        };
        board.pegs().map(describe).join("; ")
    }

    /// `the top 5 disks from Peg A to Peg C`
    pub fn tower_move(&self, call: Call) -> String {
        let (smallest, largest) = call.tower().into_inner();
        let from = self.of(call.from);
        let to = self.of(call.to);
        if smallest == largest {
            self.disk_move(Move { disk: largest, from: call.from, to: call.to })
        } else {
            let height = call.disks;
            format!("the top {height} disks from Peg {from} to Peg {to}")
        }
    }

    /// `A→C`
    pub fn arrow(&self, from: Peg, to: Peg) -> String {
        format!("{}→{}", self.of(from), self.of(to))
    }

    /// `5 disks from Peg A to Peg C`, with the rules and the pegs unless they are the classic ones.
    pub fn puzzle(&self, puzzle: Puzzle) -> String {
        let variant = match (puzzle.rules, puzzle.pegs()) {
            (Rules::Classic, 3) => String::new(),
            (Rules::Classic, pegs) => format!(" on {pegs} pegs"),
            (rules, _) => format!(" by {} rules", rules.name()),
        };
        let disks = counted(puzzle.start.disks().get(), "disk");
        format!("{disks} from {} to {}{variant}", self.board(puzzle.start), self.board(puzzle.goal))
    }

    /// What the rules add to the classic ones.
    pub fn rule(&self, rules: Rules) -> Option<String> {
        let [left, middle, right] = Peg::CLASSIC.map(|peg| self.of(peg));
        match rules {
            Rules::Classic => None,
            Rules::Adjacent => Some("A disk may move only to an adjacent peg".into()),
            Rules::Cyclic => Some(format!(
                "A disk may move only in the cycle {left} → {middle} → {right} → {left}"
            )),
        }
    }

    pub fn explain(&self, reason: Illegal) -> String {
        match reason {
            Illegal::EmptyPeg(peg) => format!("{} is empty", self.peg(peg)),
            Illegal::SamePeg(peg) => format!("The disk is already on {}", self.peg(peg)),
            Illegal::LargerOnSmaller { larger, smaller } => {
                format!("The larger Disk {larger} cannot go on the smaller Disk {smaller}")
            }
            Illegal::NotOnTop { named, top, peg } => {
                format!("Disk {named} is not on top of {}; Disk {top} is", self.peg(peg))
            }
            Illegal::Misnumbered => {
                "Its number does not follow from the last; numbering goes up by one".into()
            }
            Illegal::DiskZero => "There is no Disk 0, as this list counts from Disk 1".into(),
            Illegal::NotOneMove => "The step from the board before is not one move".into(),
            Illegal::Forbidden(rules) => self.rule(rules).unwrap_or_default(),
        }
    }
}

/// The value of `--pegs`: a count, or names, which also give the count.
#[derive(Clone, Debug)]
pub struct Pegs {
    pub count: usize,
    pub names: Option<PegNames>,
}

impl FromStr for Pegs {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Pegs, ParseError> {
        // Some keyboards and clipboards give an accent apart from its letter.
        read_pegs(&text.nfc().collect::<String>()).map_err(|cause| {
            ParseError(format!("{cause}; give 3 to 8, or that many names, as in A,B,C"))
        })
    }
}

fn read_pegs(text: &str) -> Result<Pegs, String> {
    let words: Vec<_> = if text.contains([',', ';']) {
        text.split([',', ';']).map(str::trim).collect()
    } else {
        text.split_whitespace().collect()
    };
    let pegs = match parse_whole(text) {
        // The cap keeps a huge count from wrapping round to a valid one.
        Ok(count) if words.len() == 1 => Pegs { count: count.min(999) as usize, names: None },
        _ => Pegs { count: words.len(), names: Some(PegNames::new(&words)) },
    };
    if !Peg::COUNTS.contains(&pegs.count) {
        return Err(format!("that is {}", counted(pegs.count as u64, "peg")));
    }
    check_names(&words)?;
    Ok(pegs)
}

fn check_names(names: &[&str]) -> Result<(), String> {
    for (index, name) in names.iter().enumerate() {
        let has_valid_length = (1..=LONGEST_NAME).contains(&name.chars().count());
        if !has_valid_length || name.contains(char::is_control) {
            let name = quoted(name);
            return Err(format!("{name} is not a name of 1 to {LONGEST_NAME} characters"));
        }
        if names[..index].iter().any(|other| other.to_lowercase() == name.to_lowercase()) {
            return Err(format!("two pegs are called {}", quoted(name)));
        }
    }
    Ok(())
}
