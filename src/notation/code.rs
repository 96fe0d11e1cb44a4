//! The course's own code: its language, its base case and its order of arguments.

use itertools::Itertools;

use super::{PegNames, Setting, Words};
use crate::puzzle::{Peg, Rules};
use crate::solver::{Base, Call};

/// How the classic recursion is written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Code {
    pub language: Language,
    pub base: Base,
    pub spare: Spare,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    Pseudo,
    Python,
    Java,
    C,
    JavaScript,
}

/// The spare peg's place among the arguments.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Spare {
    #[default]
    Last,
    Middle,
}

impl Setting for Language {
    const ALL: &[Self] = &[Self::Pseudo, Self::Python, Self::Java, Self::C, Self::JavaScript];

    fn words(self) -> Words {
        match self {
            Self::Pseudo => {
                Words::new(&["pseudo", "pseudocode"], "Pseudo", "The code is written in pseudocode")
            }
            Self::Python => {
                Words::new(&["python", "py"], "Python", "The code is written in Python")
            }
            Self::Java => Words::new(&["java"], "Java", "The code is written in Java"),
            Self::C => Words::new(&["c"], "C", "The code is written in C"),
            Self::JavaScript => {
                Words::new(&["javascript", "js"], "JavaScript", "The code is written in JavaScript")
            }
        }
    }
}

impl Setting for Base {
    const ALL: &[Self] = &[Self::One, Self::Zero];

    fn words(self) -> Words {
        match self {
            Self::One => {
                Words::new(&["1"], "n = 1", "The recursion stops at one disk, and moves it")
            }
            Self::Zero => Words::new(
                &["0"],
                "n = 0",
                "The recursion stops at no disks, and does nothing there",
            ),
        }
    }
}

impl Setting for Spare {
    const ALL: &[Self] = &[Self::Last, Self::Middle];

    fn words(self) -> Words {
        match self {
            Self::Last => Words::new(
                &["last"],
                "Last argument",
                "The function is hanoi(n, from, to, via), where via is the spare peg",
            ),
            Self::Middle => Words::new(
                &["middle"],
                "Middle argument",
                "The function is hanoi(n, from, via, to), where via is the spare peg",
            ),
        }
    }
}

impl Spare {
    /// Puts a source, a target and a spare in the order of the arguments.
    pub fn arrange<T>(self, [from, to, via]: [T; 3]) -> [T; 3] {
        match self {
            Spare::Last => [from, to, via],
            Spare::Middle => [from, via, to],
        }
    }
}

impl Language {
    /// The parameters for the source, the target and the spare. Python keeps `from` for itself.
    pub fn parameters(self) -> [&'static str; 3] {
        match self {
            Language::Python => ["source", "target", "spare"],
            _ => ["from", "to", "via"],
        }
    }

    /// What the pegs are called unless someone names them.
    pub fn peg_names(self) -> PegNames {
        if self == Language::Pseudo { PegNames::default() } else { PegNames::letters() }
    }

    /// A peg's name as a value in a program.
    pub(super) fn literal(self, peg: Peg, names: &PegNames) -> String {
        let has_char_type = matches!(self, Language::Java | Language::C);
        let quote = if has_char_type && !names.are_chars() { '"' } else { '\'' };
        let escaped = names.of(peg).replace('\\', r"\\").replace(quote, &format!("\\{quote}"));
        format!("{quote}{escaped}{quote}")
    }
}

/// The ways to write a call, from the longest to the shortest.
#[derive(Clone, Copy, PartialEq)]
pub enum CallForm {
    /// `hanoi(3, A→C, via B)` or `hanoi(3, 'A', 'C', 'B')`
    Whole,
    /// `hanoi(3, A→C)` or `(3, A, C, B)`
    Pegs,
    /// `3`
    Disks,
}

impl Code {
    /// The other rules and more pegs have recursions of their own, in pseudocode alone.
    pub fn suits(rules: Rules, pegs: usize) -> bool {
        rules == Rules::Classic && pegs == 3
    }

    pub fn call(self, call: Call, form: CallForm, names: &PegNames) -> String {
        let disks = call.disks;
        let pegs = || self.spare.arrange([call.from, call.to, call.via()]).into_iter();
        let is_pseudo = self.language == Language::Pseudo;
        let arrow = || names.arrow(call.from, call.to);
        match form {
            CallForm::Whole if !is_pseudo => {
                let pegs = pegs().map(|peg| self.language.literal(peg, names)).join(", ");
                format!("hanoi({disks}, {pegs})")
            }
            CallForm::Whole if self.spare == Spare::Middle => {
                let [from, via, to] = [call.from, call.via(), call.to].map(|peg| names.of(peg));
                format!("hanoi({disks}, {from}, via {via}, to {to})")
            }
            CallForm::Whole => {
                let spares = call.spares().iter().map(|peg| names.of(peg)).join(" ");
                format!("hanoi({disks}, {}, via {spares})", arrow())
            }
            CallForm::Pegs if is_pseudo => format!("hanoi({disks}, {})", arrow()),
            CallForm::Pegs => format!("({disks}, {})", pegs().map(|peg| names.of(peg)).join(", ")),
            CallForm::Disks => disks.to_string(),
        }
    }
}
