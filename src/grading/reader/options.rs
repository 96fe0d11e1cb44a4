//! What the user has said about an output.

use super::pattern::Pattern;
use super::pegs::PegWords;
use crate::notation::PegNames;
use crate::puzzle::{BoardSpec, PuzzleSpec};

#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    pub spec: PuzzleSpec,
    pub names: Option<PegNames>,
    /// With any, nothing about the format is guessed.
    pub patterns: Vec<Pattern>,
}

impl ReadOptions {
    /// The pegs to go by before anything has been read.
    pub(super) fn expected_pegs(&self) -> PegWords {
        PegWords::new(self.names.clone().unwrap_or_else(PegNames::letters), self.spec.pegs)
    }

    /// The pegs of a list whose moves use these names.
    pub(super) fn placed_pegs(&self, used: &[&str]) -> PegWords {
        PegWords::placing(used, self.names.clone(), self.spec.pegs)
    }

    pub(super) fn is_given_name(&self, name: &str) -> bool {
        self.names.as_ref().is_some_and(|names| names.find(name, self.spec.pegs).is_some())
    }

    pub(super) fn starts_from_tower(&self) -> bool {
        self.spec.start.is_none_or(|start| BoardSpec::as_tower(start).is_some())
    }
}
