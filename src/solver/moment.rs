//! What the solver shows its visualizer.

use super::Span;
use crate::puzzle::{Board, Move, MoveNumber};

/// Which line of its algorithm a call is at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CodeLine {
    /// Moving the smaller disks out of the way.
    Clear,
    /// Moving its largest disk.
    Move,
    /// Moving the smaller disks to where they began, as the largest has stopped on the way.
    CarryBack,
    /// Moving the largest disk on from that stop.
    MoveOn,
    /// On more than three pegs, moving all but the smaller disks.
    MoveRest,
    /// Moving the smaller disks back on top.
    Rebuild,
}

/// A call on the solver's stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StackFrame {
    /// The call and its moves.
    pub span: Span,
    /// What it is doing now.
    pub line: CodeLine,
}

/// The solver's state at one position, just before its next move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moment {
    /// How many moves have been made.
    pub done: MoveNumber,
    /// The board after those moves.
    pub board: Board,
    /// The move that follows. `None` at the last position.
    pub next: Option<Move>,
    /// The calls in progress, outermost first.
    pub stack: Vec<StackFrame>,
}

impl Moment {
    /// A moment with no next move and no call in progress.
    pub(crate) fn at_rest(done: MoveNumber, board: Board) -> Moment {
        Moment { done, board, next: None, stack: Vec::new() }
    }
}
