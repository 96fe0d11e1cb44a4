use std::ops::ControlFlow::{self, Continue};

use super::call::with_starts;
use super::recursion;
use super::{Base, Leg, Moment, Pseudocode};
use crate::puzzle::{Board, Move, MoveNumber, Puzzle};

/// A solution of a [`Puzzle`]. It stores a few calls and single moves, and the solver
/// makes the rest on demand.
#[derive(Clone, Debug)]
pub struct Route {
    pub(crate) puzzle: Puzzle,
    pub(crate) base: Base,
    legs: Vec<Leg>,
    length: MoveNumber,
}

impl Route {
    pub(crate) fn new(puzzle: Puzzle, legs: Vec<Leg>) -> Route {
        let length = legs.iter().map(|leg| leg.length()).sum();
        Route { puzzle, base: Base::One, legs, length }
    }

    /// The same moves, made by a recursion that stops elsewhere.
    pub(crate) fn with_base(&self, base: Base) -> Route {
        let mut route = Route { base, ..self.clone() };
        for leg in &mut route.legs {
            if let Leg::Call(call) = leg {
                call.algorithm = call.algorithm.with_base(base);
            }
        }
        route
    }

    pub(crate) fn pseudocode(&self) -> &'static Pseudocode {
        self.puzzle.algorithm().with_base(self.base).pseudocode()
    }

    /// The number of moves.
    pub fn length(&self) -> MoveNumber {
        self.length
    }

    /// The board before the first move.
    pub fn start(&self) -> Board {
        self.puzzle.start
    }

    /// Each leg, with the number of moves before it.
    pub(crate) fn legs(&self) -> impl Iterator<Item = (MoveNumber, Leg)> {
        with_starts(0, self.legs.iter().copied())
    }

    /// The most calls that are ever on the stack.
    pub(crate) fn depth(&self) -> u8 {
        let depths = self.legs.iter().map(|leg| match leg {
            Leg::Call(call) => call.tally().depth,
            Leg::Move(_) => 0,
        });
        depths.max().unwrap_or(0)
    }

    /// Runs the solver, and calls `visualizer` at each position from the one after `skip`
    /// moves to the last. The visualizer may block for as long as it likes; a
    /// [`Break`](ControlFlow::Break) unwinds the recursion.
    ///
    /// ```
    /// use std::ops::ControlFlow;
    ///
    /// let route = hanoi::Puzzle::classic("3".parse()?).route();
    /// let mut depths = Vec::new();
    /// let _ = route.solve(0, |moment| {
    ///     depths.push(moment.stack.len());
    ///     ControlFlow::<()>::Continue(())
    /// });
    /// assert_eq!(depths, [3, 2, 3, 1, 3, 2, 3, 0]);
    /// # Ok::<(), hanoi::ParseError>(())
    /// ```
    pub fn solve<B>(
        &self,
        skip: MoveNumber,
        visualizer: impl FnMut(&Moment) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        recursion::solve(self.start(), &self.legs, skip, visualizer)
    }

    /// The solver's state after `done` moves, or at the end if there are fewer.
    pub fn moment(&self, done: MoveNumber) -> Moment {
        let entered = self.solve(done, |moment| ControlFlow::Break(moment.clone()));
        entered.break_value().unwrap_or_else(|| Moment::at_rest(self.length(), self.puzzle.goal))
    }

    /// Up to `count` moves that follow the first `done`.
    pub fn moves_after(&self, done: MoveNumber, count: usize) -> Vec<Move> {
        let mut moves = Vec::new();
        let _ = self.solve(done, |moment| {
            if moves.len() == count {
                return ControlFlow::Break(());
            }
            if let Some(next) = moment.next {
                moves.push(next);
            }
            Continue(())
        });
        moves
    }

    /// The height of the tallest tower from Disk 1 up that a call has moved within `done` moves.
    pub(crate) fn tallest_moved(&self, done: MoveNumber) -> u8 {
        let stack = self.moment(done).stack;
        let legs = self.legs().chain(stack.iter().flat_map(|frame| frame.span.legs()));
        let calls = legs.filter_map(|(start, leg)| leg.span(start));
        let finished = calls.filter(|span| span.end() <= done && span.call.smallest == 1);
        finished.map(|span| span.call.disks).max().unwrap_or(0)
    }
}
