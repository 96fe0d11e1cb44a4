//! The scenes of pages to fill in, and of their keys, which are laid out alike.

use super::{Caption, Scene};
use crate::appearance::{Answers, Purpose};
use crate::notation::{counted, grouped};
use crate::playback::StepNumber;

impl Scene<'_> {
    /// Takes out whatever would give an answer away, after this many steps.
    pub(super) fn make_question(&mut self, steps: StepNumber, answers: Answers) {
        self.has_disks = answers == Answers::Filled;
        self.marked = None;
        self.roles = None;
        let Purpose::Worksheet { first, last, .. } = self.purpose else { return };
        self.has_disks |= steps == first || steps == last;
        let line = match (steps, answers) {
            (0, _) => "Start".into(),
            _ if steps == first => format!("After {}", counted(steps, "step")),
            (_, Answers::Blank) => format!("{}. {}", grouped(steps), "_".repeat(24)),
            (_, Answers::Filled) => format!("{}. {}", grouped(steps), self.caption.text),
        };
        self.caption = Caption::new(None, line);
    }
}
