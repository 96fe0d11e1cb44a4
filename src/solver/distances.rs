//! What is known of the way to a goal, and the two ways to learn more: a search that blocks, and
//! one in the background. Looking something up never starts a search.

use std::cell::RefCell;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};

use itertools::iproduct;

use super::call::first_where;
use super::search::Table;
use super::{Distance, Leg, Route};
use crate::puzzle::{Board, MoveNumber, Puzzle};

/// The distances to one goal. The default knows only what needs no search.
#[derive(Clone, Debug, Default)]
pub struct Distances {
    table: Option<Table>,
}

impl Distances {
    /// Whether a search would tell more about this puzzle.
    pub fn needs_search_for(&self, puzzle: Puzzle) -> bool {
        self.table.is_none() && puzzle.needs_search()
    }

    pub fn distance(&self, puzzle: Puzzle) -> Distance {
        match &self.table {
            Some(table) => Distance::Fewest(table.distance_from(&puzzle.start).into()),
            None => puzzle.distance_without_search(),
        }
    }

    /// The number of the first of `moves` moves that got no closer to the goal.
    ///
    /// No later move can make up for a wasted one, so a binary search finds the first.
    pub fn first_wasted_move(
        &self,
        puzzle: Puzzle,
        moves: MoveNumber,
        board_after: impl Fn(MoveNumber) -> Board,
    ) -> Option<MoveNumber> {
        let fewest = self.distance(puzzle).fewest()?;
        let is_on_course = |done| {
            let left = self.distance(puzzle.starting_at(board_after(done))).fewest()?;
            Some(fewest.checked_sub(done) == Some(left))
        };
        if is_on_course(moves)? {
            return None;
        }
        first_where(0, moves, |done| Some(!is_on_course(done)?))
    }

    pub fn route(&self, puzzle: Puzzle) -> Option<Route> {
        let legs = match puzzle.legs_without_search() {
            Some(legs) => legs,
            None => legs_by_table(self.table.as_ref()?, puzzle),
        };
        Some(Route::new(puzzle, legs))
    }
}

/// Single moves that each get closer, until one call can do the rest.
fn legs_by_table(table: &Table, mut puzzle: Puzzle) -> Vec<Leg> {
    let mut legs = Vec::new();
    loop {
        let board = puzzle.start;
        let left = table.distance_from(&board);
        if let Some(call) = puzzle.as_call()
            && call.length() == u64::from(left)
        {
            legs.push(Leg::Call(call));
            return legs;
        }
        let closer = iproduct!(board.pegs(), board.pegs())
            .filter_map(|(from, to)| board.legal_move(from, to).ok())
            .find(|&next| table.distance_from(&board.after(next)) < left);
        let Some(next) = closer else { return legs };
        puzzle.start.make(next);
        legs.push(Leg::Move(next));
    }
}

/// Searches on the calling thread, and keeps the results, so grading a class needs only one.
#[derive(Default)]
pub struct SearchCache {
    tables: RefCell<Vec<Table>>,
}

impl SearchCache {
    /// The distances to a goal that is within the limit of the search.
    pub fn distances_to(&self, goal: Board) -> Distances {
        let mut tables = self.tables.borrow_mut();
        if let Some(table) = tables.iter().find_map(|table| table.reused_for(goal)) {
            return Distances { table: Some(table) };
        }
        let never_stop = AtomicBool::new(false);
        let table = Table::search(goal, &never_stop);
        if let Some(table) = &table {
            tables.push(table.clone());
        }
        Distances { table }
    }
}

/// A search on a thread of its own. It stops when it is dropped.
#[derive(Default)]
pub struct BackgroundSearch {
    thread: Option<JoinHandle<Option<Table>>>,
    stop: Arc<AtomicBool>,
}

impl BackgroundSearch {
    /// The first call starts the search, and a later one returns its result.
    pub fn poll(&mut self, goal: Board) -> Option<Distances> {
        let Some(thread) = &self.thread else {
            let stop = Arc::clone(&self.stop);
            self.thread = Some(thread::spawn(move || Table::search(goal, &stop)));
            return None;
        };
        if !thread.is_finished() {
            return None;
        }
        let table = self.thread.take()?.join().ok()?;
        Some(Distances { table })
    }
}

impl Drop for BackgroundSearch {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}
