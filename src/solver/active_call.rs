//! An algorithm is a function that passes each of its calls and moves, in order, to a [`Visitor`].
//!
//! The solver's visitor recurses. That of [`Call::body`] only collects them, for the call tree and
//! the pseudocode. So each recursion is written once.

use std::ops::ControlFlow;

use super::{Call, CodeLine, Leg};
use crate::puzzle::{Move, Peg};

/// A closure that is given each leg of a call, with the line that it comes from.
pub(super) trait Visitor<B>: FnMut(CodeLine, Leg) -> ControlFlow<B> {}

impl<B, F: FnMut(CodeLine, Leg) -> ControlFlow<B>> Visitor<B> for F {}

/// One call under way, as its algorithm sees it.
pub(super) struct ActiveCall<F> {
    call: Call,
    /// Whether it has made its first inner call, which clears the way for the largest disk.
    has_cleared: bool,
    visitor: F,
}

impl<F> ActiveCall<F> {
    pub fn new(call: Call, visitor: F) -> ActiveCall<F> {
        ActiveCall { call, has_cleared: false, visitor }
    }

    /// The height of the tower, its peg, its target and a spare peg.
    pub fn arguments(&self) -> (u8, Peg, Peg, Peg) {
        (self.call.disks, self.call.from, self.call.to, self.call.via())
    }

    pub fn stops_at_one(&self) -> bool {
        self.call.algorithm.fewest_disks() == 1
    }

    pub fn pegs(&self) -> usize {
        self.call.pegs.count()
    }

    /// Moves the tower's smallest disks by a call of their own.
    #[inline(always)]
    pub fn call<B>(&mut self, disks: u8, from: Peg, to: Peg) -> ControlFlow<B>
    where
        F: Visitor<B>,
    {
        let line = if !self.has_cleared {
            CodeLine::Clear
        } else if to == self.call.from {
            CodeLine::CarryBack
        } else {
            CodeLine::Rebuild
        };
        self.has_cleared = true;
        (self.visitor)(line, Leg::Call(Call { disks, from, to, ..self.call }))
    }

    /// Moves the rest of the tower to its target, while the `k` smallest disks wait on a peg.
    pub fn call_rest<B>(&mut self, k: u8, occupied: Peg) -> ControlFlow<B>
    where
        F: Visitor<B>,
    {
        let Call { disks, smallest, .. } = self.call;
        let pegs = self.call.pegs.without(occupied);
        let rest = Call { disks: disks - k, smallest: smallest + k, pegs, ..self.call };
        (self.visitor)(CodeLine::MoveRest, Leg::Call(rest))
    }

    /// Moves the tower's largest disk.
    #[inline(always)]
    pub fn move_disk<B>(&mut self, from: Peg, to: Peg) -> ControlFlow<B>
    where
        F: Visitor<B>,
    {
        let line = if from == self.call.from { CodeLine::Move } else { CodeLine::MoveOn };
        (self.visitor)(line, Leg::Move(Move { disk: self.call.largest(), from, to }))
    }
}
