//! Which peg a list means by each of its names.

use itertools::Itertools;

use super::token::{Token, Tokenizer};
use crate::notation::{LONGEST_NAME, PegNames};
use crate::puzzle::Peg;

/// Words for the first peg, a middle one and the last.
const ROLES: [&str; 3] = [
    "source src start origin left first i",
    "aux auxiliary spare helper temp tmp via buffer middle mid center centre second ii",
    "dest destination dst target goal end right third iii",
];

/// What a list calls the pegs.
#[derive(Clone)]
pub struct PegWords {
    pub names: PegNames,
    pub count: usize,
    /// Whether nothing tells which peg is which, so that the names stand in no true order.
    pub is_unplaced: bool,
    pub tokenizer: Tokenizer,
    /// The names in the case that the moves use.
    spellings: PegNames,
}

impl Default for PegWords {
    fn default() -> PegWords {
        PegWords::new(PegNames::default(), 3)
    }
}

impl PegWords {
    pub fn new(names: PegNames, count: usize) -> PegWords {
        let tokenizer = Tokenizer::knowing(Peg::first(count).map(|peg| names.of(peg)));
        PegWords { spellings: names.clone(), names, count, is_unplaced: false, tokenizer }
    }

    /// Puts in order the names that the moves use, source and target by turns. Of too many, the
    /// rarest are left out, to be errors where they stand.
    pub fn placing(used: &[&str], given: Option<PegNames>, count: usize) -> PegWords {
        let uses = used.iter().copied().counts();
        let mut names = used.iter().copied().unique().collect_vec();
        names.sort_by_key(|name| std::cmp::Reverse(uses[name]));
        names.truncate(count);

        let standard = [PegNames::default(), PegNames::new(0..Peg::MOST), PegNames::letters()];
        let has_all = |all: &PegNames| names.iter().all(|name| all.find(name, Peg::MOST).is_some());
        if let Some(known) = given.into_iter().chain(standard).find(has_all) {
            return PegWords::new(known, count).with_spellings(used);
        }

        names.sort_unstable();
        names.resize(count, "?");
        let is_placed = is_run(&names) || sort_by_role(&mut names);
        if !is_placed {
            // With nothing to go by, the tower starts on the first peg and ends on the last.
            names.sort_by_key(|name| (Some(name) != used.first(), Some(name) == used.last()));
        }
        PegWords { is_unplaced: !is_placed, ..PegWords::new(PegNames::new(names), count) }
    }

    fn with_spellings(self, used: &[&str]) -> PegWords {
        let is_lower_case = used.first().is_some_and(|name| name.starts_with(char::is_lowercase));
        let get_spelling = |peg| match used.iter().find(|name| self.find(name) == Some(peg)) {
            Some(&name) => name.into(),
            None if is_lower_case => self.names.of(peg).to_lowercase(),
            None => self.names.of(peg).to_owned(),
        };
        PegWords { spellings: PegNames::new(Peg::first(self.count).map(get_spelling)), ..self }
    }

    /// The peg that the moves spell as `name`, so that the `a` of a sentence is not Peg A.
    pub fn find_exact(&self, name: &str) -> Option<Peg> {
        Peg::first(self.count).find(|&peg| self.spellings.of(peg) == name)
    }

    #[inline]
    pub fn find(&self, name: &str) -> Option<Peg> {
        self.names.find(name, self.count)
    }

    /// A name that is not known takes in what is joined to it, as in `T1` or `stackA`.
    #[inline]
    pub fn whole_name<'a>(&self, text: &'a str, token: Token<'a>) -> Token<'a> {
        let is_joined = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_';
        let joined = text[token.end..].bytes().take(LONGEST_NAME).take_while(is_joined).count();
        if joined == 0 || token.is_number() || self.find(token.text).is_some() {
            return token;
        }
        let end = token.end + joined;
        Token { text: &text[token.start..end], end, ..token }
    }
}

/// Whether sorted names count up, as `T1, T2, T3` and `α, β, γ` do. `S, T, U` may well stand for
/// a source, a target and a spare peg.
fn is_run(names: &[&str]) -> bool {
    let ends = names.iter().filter_map(|name| name.chars().last()).collect_vec();
    let begins_row = ends[0].is_ascii_digit() || "AaАаΑα".contains(ends[0]);
    begins_row && ends.iter().tuple_windows().all(|(&last, &next)| last as u32 + 1 == next as u32)
}

/// Two roles are enough to place three names, as in `Start, Other, End`. Returns whether they did.
fn sort_by_role(names: &mut [&str]) -> bool {
    let roles = names.iter().filter_map(|name| role(name)).unique().collect_vec();
    if names.len() != 3 || roles.len() < 2 {
        return false;
    }
    let missing_role = 3 - roles[0] - roles[1];
    names.sort_by_key(|name| role(name).unwrap_or(missing_role));
    true
}

fn role(name: &str) -> Option<usize> {
    ROLES.iter().position(|words| words.split(' ').any(|word| word.eq_ignore_ascii_case(name)))
}

/// Whether two names are both digits, both capitals, both small letters or both roles.
pub fn are_named_alike(one: &str, other: &str) -> bool {
    if let (&[one], &[other]) = (one.as_bytes(), other.as_bytes()) {
        let kinds = [u8::is_ascii_digit, u8::is_ascii_uppercase, u8::is_ascii_lowercase];
        return kinds.iter().any(|is_of_kind| is_of_kind(&one) && is_of_kind(&other));
    }
    role(one).is_some() && role(other).is_some()
}
