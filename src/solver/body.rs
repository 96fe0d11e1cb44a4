//! The function and the pseudocode that belong to each algorithm.

use std::ops::ControlFlow::{self, Continue};

use super::active_call::{ActiveCall, Visitor};
use super::algorithm::Algorithm;
use super::recursion::{HANOI, HANOI_TO_ZERO, hanoi};
use super::variants::{ADJACENT, CYCLIC, FRAME_STEWART, frame_stewart, restricted};
use super::{Branch, Call, CodeLine, Leg, Pseudocode};
use crate::puzzle::Rules;

impl Algorithm {
    pub fn pseudocode(self) -> &'static Pseudocode {
        match self {
            Algorithm::Classic => &HANOI,
            Algorithm::ClassicToZero => &HANOI_TO_ZERO,
            Algorithm::Adjacent => &ADJACENT,
            Algorithm::Cyclic => &CYCLIC,
            Algorithm::FrameStewart => &FRAME_STEWART,
        }
    }
}

impl Call {
    /// Runs the algorithm's function once. Only the visitor can go into the inner calls.
    #[inline(always)]
    pub(super) fn visit_body<B>(self, visitor: impl Visitor<B>) -> ControlFlow<B> {
        let active = &mut ActiveCall::new(self, visitor);
        match self.algorithm {
            Algorithm::Classic | Algorithm::ClassicToZero => hanoi(active),
            Algorithm::Adjacent => restricted(active, Rules::Adjacent),
            Algorithm::Cyclic => restricted(active, Rules::Cyclic),
            Algorithm::FrameStewart => frame_stewart(active),
        }
    }

    /// The calls and the moves that this call makes itself.
    pub(crate) fn body(self) -> Vec<(CodeLine, Leg)> {
        let mut body = Vec::with_capacity(5);
        let _ = self.visit_body::<()>(|line, leg| {
            body.push((line, leg));
            Continue(())
        });
        body
    }

    /// The branch of the pseudocode that the call takes. `None` for the base case.
    pub(crate) fn branch(self) -> Option<&'static Branch> {
        let body = self.body();
        let is_taken = |branch: &&Branch| {
            let lines_shown = branch.lines.iter().map(|(line, _)| line);
            let lines_run = body.iter().map(|(line, _)| line);
            lines_shown.eq(lines_run)
        };
        self.algorithm.pseudocode().branches.iter().find(is_taken)
    }
}
