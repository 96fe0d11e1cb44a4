//! The recursive solver.

use std::ops::ControlFlow::{self, Continue};

use super::active_call::{ActiveCall, Visitor};
use super::pseudocode::{Branch, Pseudocode};
use super::{Call, CodeLine, Leg, Moment, Span, StackFrame};
use crate::puzzle::{Board, Move, MoveNumber};

/// Moves a tower of `n` disks. `this.call` recurses, and each `?` lets the visualizer unwind.
pub(super) fn hanoi<B>(this: &mut ActiveCall<impl Visitor<B>>) -> ControlFlow<B> {
    let (n, from, to, via) = this.arguments();
    if n == 0 {
        return Continue(());
    }
    if n == 1 && this.stops_at_one() {
        return this.move_disk(from, to);
    }
    this.call(n - 1, from, via)?;
    this.move_disk(from, to)?;
    this.call(n - 1, via, to)
}

pub const HANOI: Pseudocode = Pseudocode {
    heading: "hanoi(n, from, to, via)",
    base_case: "if n = 1: move disk 1 and return",
    branches: &[Branch { condition: None, lines: THREE_LINES }],
};

pub(super) const HANOI_TO_ZERO: Pseudocode = Pseudocode { base_case: "if n = 0: return", ..HANOI };

pub(super) const THREE_LINES: &[(CodeLine, &str)] = &[
    (CodeLine::Clear, "hanoi(n − 1, from, via, to)"),
    (CodeLine::Move, "move disk n: from → to"),
    (CodeLine::Rebuild, "hanoi(n − 1, via, to, from)"),
];

/// Runs an algorithm by recursing into each call and showing each move.
///
/// It adds one rule: a call that ends within the first `skip` moves puts its tower in place and
/// returns. Entering at any move therefore takes a few calls for each disk, and pause, seek and
/// reverse need no second solver.
struct Solver<V> {
    /// How many moves to make before the visualizer is first called.
    skip: MoveNumber,
    now: Moment,
    visualizer: V,
}

impl<B, V: FnMut(&Moment) -> ControlFlow<B>> Solver<V> {
    #[inline(always)]
    fn run_leg(&mut self, leg: Leg) -> ControlFlow<B> {
        match leg {
            Leg::Call(call) => self.call(call),
            Leg::Move(next) => self.move_disk(next),
        }
    }

    fn call(&mut self, call: Call) -> ControlFlow<B> {
        let span = Span { call, start: self.now.done };
        // The first test saves working out the length of each call after the skipped moves.
        if span.start < self.skip && span.end() <= self.skip {
            self.now.board.carry(call.tower(), call.from, call.to);
            self.now.done = span.end();
            return Continue(());
        }
        let depth = self.now.stack.len();
        self.now.stack.push(StackFrame { span, line: CodeLine::Clear });
        call.visit_body(|line, leg| {
            self.now.stack[depth].line = line;
            self.run_leg(leg)
        })?;
        self.now.stack.pop();
        Continue(())
    }

    #[inline(always)]
    fn move_disk(&mut self, next: Move) -> ControlFlow<B> {
        if self.now.done >= self.skip {
            self.now.next = Some(next);
            (self.visualizer)(&self.now)?;
        }
        self.now.board.make(next);
        self.now.done += 1;
        Continue(())
    }
}

/// Runs each leg of a route, and shows the last position too.
pub(super) fn solve<B>(
    start: Board,
    legs: &[Leg],
    skip: MoveNumber,
    visualizer: impl FnMut(&Moment) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let mut solver = Solver { skip, now: Moment::at_rest(0, start), visualizer };
    for &leg in legs {
        solver.run_leg(leg)?;
    }
    solver.now.next = None;
    (solver.visualizer)(&solver.now)
}
