//! Someone else's list of moves, played as far as it is legal.

mod advice;
mod bug;
mod mend;
mod mistake;
#[cfg(test)]
pub mod tests;
mod transcript;

use std::num::NonZeroU8;
use std::ops::ControlFlow;
use std::sync::{Arc, OnceLock};

pub use self::bug::{Bug, BugPart};
pub use self::mistake::Mistake;
pub use self::transcript::{Crash, OutputLine, Transcript};
use super::Hop;
use crate::puzzle::{Board, Illegal, Move, MoveNumber, Peg, Puzzle, Rules};
use crate::solver::{Distance, Distances, Moment, Route, SearchCache};

/// A board is kept after this many moves, so that a seek replays no more.
const CHECKPOINT_EVERY: usize = 1024;

/// A move as a list gives it, legal or not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Attempt {
    pub from: Peg,
    pub to: Peg,
    pub named_disk: Option<NonZeroU8>,
}

impl Attempt {
    pub fn reversed(self) -> Attempt {
        Attempt { from: self.to, to: self.from, ..self }
    }

    #[inline(always)]
    fn on(self, board: &Board, rules: Rules) -> Result<Move, Illegal> {
        match (self.named_disk.map(NonZeroU8::get), board.top(self.from)) {
            (Some(named), Some(top)) if named != top => {
                Err(Illegal::NotOnTop { named, top, peg: self.from })
            }
            _ => rules.legal_move(board, self.from, self.to),
        }
    }
}

/// The moves of a list.
#[derive(Debug, Default)]
pub struct MoveList {
    pub attempts: Vec<Attempt>,
    /// The first move that is illegal by the way it is listed, whatever the board.
    pub fault: Option<Fault>,
    /// Whether nothing tells which of its pegs is which. Then only a solution shows its goal.
    pub is_unplaced: bool,
}

impl FromIterator<Attempt> for MoveList {
    fn from_iter<T: IntoIterator<Item = Attempt>>(attempts: T) -> MoveList {
        MoveList { attempts: attempts.into_iter().collect(), ..MoveList::default() }
    }
}

/// An illegal move of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fault {
    /// How many moves of the list come before it.
    pub index: usize,
    pub reason: Illegal,
}

#[derive(Debug)]
pub struct Replay {
    pub puzzle: Puzzle,
    /// The first illegal move.
    pub fault: Option<Fault>,
    /// The board after the last legal move.
    pub end: Board,
    distances: Distances,
    pub list: Arc<MoveList>,
    pub transcript: Transcript,
    legal_moves: usize,
    checkpoints: Vec<Board>,
    pub(crate) outline: OnceLock<Vec<Hop>>,
    first_wasted: OnceLock<Option<MoveNumber>>,
    mistake: OnceLock<Option<Mistake>>,
    solver: OnceLock<Option<(Route, MoveNumber)>>,
}

impl Replay {
    pub fn new(puzzle: Puzzle, list: Arc<MoveList>, searches: &SearchCache) -> Replay {
        let mut board = puzzle.start;
        let mut checkpoints = vec![board];
        let mut legal_moves = 0;
        let mut fault = None;
        for &attempt in &list.attempts {
            let outcome = match list.fault {
                Some(Fault { index, reason }) if index == legal_moves => Err(reason),
                _ => attempt.on(&board, puzzle.rules),
            };
            match outcome {
                Ok(legal) => board.make(legal),
                Err(reason) => {
                    fault = Some(Fault { index: legal_moves, reason });
                    break;
                }
            }
            legal_moves += 1;
            if legal_moves % CHECKPOINT_EVERY == 0 {
                checkpoints.push(board);
            }
        }
        let fewest = puzzle.distance_without_search().fewest();
        let is_optimal = board == puzzle.goal && fewest == Some(legal_moves as MoveNumber);
        let distances = if puzzle.is_searchable() && !is_optimal {
            searches.distances_to(puzzle.goal)
        } else {
            Distances::default()
        };
        Replay {
            puzzle,
            distances,
            fault,
            end: board,
            list,
            transcript: Transcript::default(),
            legal_moves,
            checkpoints,
            outline: OnceLock::new(),
            first_wasted: OnceLock::new(),
            mistake: OnceLock::new(),
            solver: OnceLock::new(),
        }
    }

    pub fn is_solution(&self) -> bool {
        self.fault.is_none() && self.end == self.puzzle.goal
    }

    /// The first move that leaves all shortest ways, if there is one and it can be told.
    pub fn mistake(&self) -> Option<&Mistake> {
        self.mistake.get_or_init(|| Mistake::find(self)).as_ref()
    }

    /// The number of moves before the first wrong one, or else before the first illegal one.
    pub fn count_right_moves(&self) -> MoveNumber {
        self.mistake().map_or(self.length(), |mistake| mistake.number - 1)
    }

    /// The number of the move after those, unless the list ends there.
    pub fn get_wrong_move_number(&self) -> Option<MoveNumber> {
        Some(self.count_right_moves() + 1).filter(|&number| number <= self.listed())
    }

    /// Where the puzzle is only a guess, so is the first wrong move.
    pub fn hide_mistake(&mut self) {
        self.mistake = OnceLock::from(None);
    }

    /// The solver's route, and how many of its first moves the list also makes.
    pub fn solver(&self) -> Option<(&Route, MoveNumber)> {
        let find = || {
            let route = self.distances.route(self.puzzle)?;
            let mut listed = self.list.attempts[..self.legal_moves].iter();
            let parting = route.solve(0, |moment| match (moment.next, listed.next()) {
                (Some(next), Some(own)) if next.from == own.from && next.to == own.to => {
                    ControlFlow::Continue(())
                }
                _ => ControlFlow::Break(moment.done),
            });
            Some((route, parting.break_value()?))
        };
        self.solver.get_or_init(find).as_ref().map(|(route, shared)| (route, *shared))
    }

    /// The number of moves before the first illegal one.
    pub fn length(&self) -> MoveNumber {
        self.legal_moves as MoveNumber
    }

    /// The height of the top part of the tower, if that part has moved whole and nothing else has.
    pub fn smaller_tower(&self) -> Option<u8> {
        let source = self.puzzle.start.as_tower()?;
        let height = (2..=self.end.disks().get()).rfind(|&disk| self.end.peg_of(disk) != source)?;
        self.end.peg_of_tower(height).map(|_| height)
    }

    /// The first move that gets no closer to the goal, if there is one and it can be told.
    pub fn first_wasted_move(&self) -> Option<MoveNumber> {
        *self.first_wasted.get_or_init(|| {
            self.distances
                .first_wasted_move(self.puzzle, self.length(), |done| self.moment(done).board)
        })
    }

    /// How many moves its puzzle takes.
    pub fn distance(&self) -> Distance {
        self.distances.distance(self.puzzle)
    }

    /// How far the last board is from the goal.
    pub fn moves_left(&self) -> Distance {
        self.distances.distance(self.puzzle.starting_at(self.end))
    }

    /// The peg that the whole tower has gone to, if the goal is another.
    pub fn wrong_peg(&self) -> Option<Peg> {
        let is_elsewhere = self.end != self.puzzle.start && self.end != self.puzzle.goal;
        self.end.as_tower().filter(|_| is_elsewhere && self.puzzle.goal.as_tower().is_some())
    }

    /// The number of moves in the list, legal or not.
    pub fn listed(&self) -> MoveNumber {
        self.list.attempts.len() as MoveNumber
    }

    /// Calls the visualizer at each position from the one after `skip` moves on, as the solver
    /// does.
    pub fn run<B>(
        &self,
        skip: MoveNumber,
        mut visualizer: impl FnMut(&Moment) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let checkpoint = skip.min(self.length()) as usize / CHECKPOINT_EVERY;
        let first = checkpoint * CHECKPOINT_EVERY;
        let mut now = Moment::at_rest(first as MoveNumber, self.checkpoints[checkpoint]);
        for attempt in &self.list.attempts[first..self.legal_moves] {
            let Ok(next) = attempt.on(&now.board, self.puzzle.rules) else { break };
            if now.done >= skip {
                now.next = Some(next);
                visualizer(&now)?;
            }
            now.board.make(next);
            now.done += 1;
        }
        now.next = None;
        visualizer(&now)
    }

    pub(crate) fn moment(&self, done: MoveNumber) -> Moment {
        let entered = self.run(done, |moment| ControlFlow::Break(moment.clone()));
        entered.break_value().unwrap_or_else(|| Moment::at_rest(self.length(), self.end))
    }
}
