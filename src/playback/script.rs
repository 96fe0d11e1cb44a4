use std::ops::ControlFlow;

use super::Replay;
use crate::puzzle::{Move, MoveNumber, Puzzle};
use crate::solver::{Moment, Route};

/// A source of moves for the visualizer: the solver's route, or the replay of a list.
#[derive(Debug)]
pub enum Script {
    Route(Route),
    Replay(Box<Replay>),
}

impl Script {
    pub fn puzzle(&self) -> Puzzle {
        match self {
            Script::Route(route) => route.puzzle,
            Script::Replay(replay) => replay.puzzle,
        }
    }

    pub fn length(&self) -> MoveNumber {
        match self {
            Script::Route(route) => route.length(),
            Script::Replay(replay) => replay.length(),
        }
    }

    /// Only a route has calls to show and to step over.
    pub fn route(&self) -> Option<&Route> {
        match self {
            Script::Route(route) => Some(route),
            Script::Replay(_) => None,
        }
    }

    /// Calls the visualizer at each position from the one after `skip` moves to the end.
    pub fn run<B>(
        &self,
        skip: MoveNumber,
        visualizer: impl FnMut(&Moment) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        match self {
            Script::Route(route) => route.solve(skip, visualizer),
            Script::Replay(replay) => replay.run(skip, visualizer),
        }
    }

    /// The position after `done` moves, or the last one if there are fewer.
    pub fn moment(&self, done: MoveNumber) -> Moment {
        match self {
            Script::Route(route) => route.moment(done),
            Script::Replay(replay) => replay.moment(done),
        }
    }

    /// The move of that number, counted from 1.
    pub fn nth_move(&self, number: MoveNumber) -> Option<Move> {
        self.moment(number.checked_sub(1)?).next
    }
}
