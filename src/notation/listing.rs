//! The recursive function as lines of text, in pseudocode or in a language.

use super::function::Function;
use super::{Code, Language, PegNames, Spare};
use crate::solver::{Branch, CodeLine, Pseudocode};

#[derive(Clone, PartialEq)]
pub struct ListingLine {
    pub text: String,
    pub kind: LineKind,
}

#[derive(Clone, Copy, PartialEq)]
pub enum LineKind {
    Heading,
    BaseCase,
    Condition(&'static Branch),
    /// A call or a move, with its number in its branch.
    Numbered {
        branch: &'static Branch,
        line: CodeLine,
        number: usize,
    },
    /// A closing brace, or the call that starts the recursion.
    End,
}

impl ListingLine {
    pub fn new(kind: LineKind, text: impl Into<String>) -> ListingLine {
        ListingLine { text: text.into(), kind }
    }

    pub fn branch(&self) -> Option<&'static Branch> {
        match self.kind {
            LineKind::Condition(branch) | LineKind::Numbered { branch, .. } => Some(branch),
            LineKind::Heading | LineKind::BaseCase | LineKind::End => None,
        }
    }
}

impl Code {
    /// An algorithm in this code. Only the classic one can be written in a language.
    pub fn listing(self, algorithm: &'static Pseudocode, names: &PegNames) -> Vec<ListingLine> {
        if self.language == Language::Pseudo {
            pseudocode(algorithm, self.spare)
        } else {
            self.program(&Function::textbook(self.base), &algorithm.branches[0], names)
        }
    }
}

fn numbered(branch: &'static Branch) -> impl Iterator<Item = LineKind> {
    (1..).zip(branch.lines).map(move |(number, &(line, _))| LineKind::Numbered {
        branch,
        line,
        number,
    })
}

fn pseudocode(algorithm: &'static Pseudocode, spare: Spare) -> Vec<ListingLine> {
    let mut lines = vec![
        ListingLine::new(LineKind::Heading, arranged(algorithm.heading, spare)),
        ListingLine::new(LineKind::BaseCase, algorithm.base_case),
    ];
    for branch in algorithm.branches {
        if let Some(condition) = branch.condition {
            lines.push(ListingLine::new(LineKind::Condition(branch), condition));
        }
        for (kind, (_, text)) in numbered(branch).zip(branch.lines) {
            lines.push(ListingLine::new(kind, arranged(text, spare)));
        }
    }
    lines
}

/// A line of pseudocode, with the pegs of its call in order. It is written with the spare last.
fn arranged(text: &str, spare: Spare) -> String {
    let parts: Vec<_> = text.trim_end_matches(')').split(", ").collect();
    match parts[..] {
        [start, from, to, via] => {
            format!("{start}, {})", spare.arrange([from, to, via]).join(", "))
        }
        _ => text.into(),
    }
}
