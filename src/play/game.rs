use std::sync::Arc;

use crate::playback::{Hop, Region, Script};
use crate::puzzle::{Board, Illegal, Move, MoveNumber, Peg, Puzzle};
use crate::solver::{BackgroundSearch, Distance, Distances, Route, first_where};

/// A puzzle being worked on, by hand and by the solver in turns, with undo and redo.
#[derive(Clone, Debug)]
pub struct Game {
    puzzle: Puzzle,
    board: Board,
    past: Vec<Stretch>,
    undone: Vec<Move>,
    distances: Distances,
}

/// A part of the history of a game.
#[derive(Clone, Debug)]
enum Stretch {
    ByHand(Move),
    /// The first moves of a script, of which there may be too many to store.
    Watched {
        script: Arc<Script>,
        moves: MoveNumber,
    },
}

impl Stretch {
    fn length(&self) -> MoveNumber {
        match self {
            Stretch::ByHand(_) => 1,
            Stretch::Watched { moves, .. } => *moves,
        }
    }

    fn board_after(&self, before: Board, done: MoveNumber) -> Board {
        if done == 0 {
            return before;
        }
        match self {
            Stretch::ByHand(made) => before.after(*made),
            Stretch::Watched { script, .. } => script.moment(done).board,
        }
    }
}

impl Game {
    pub fn new(puzzle: Puzzle) -> Game {
        Game {
            puzzle,
            board: puzzle.start,
            past: Vec::new(),
            undone: Vec::new(),
            distances: Distances::default(),
        }
    }

    /// The same puzzle from its start. What a search has found is kept.
    pub fn restarted(&self) -> Game {
        Game { distances: self.distances.clone(), ..Game::new(self.puzzle) }
    }

    pub fn puzzle(&self) -> Puzzle {
        self.puzzle
    }

    pub fn board(&self) -> Board {
        self.board
    }

    /// Wider than a `MoveNumber`, since detours add to the longest solution.
    pub fn moves_made(&self) -> u128 {
        self.past.iter().map(|stretch| u128::from(stretch.length())).sum()
    }

    /// The puzzle that is left.
    pub fn rest(&self) -> Puzzle {
        self.puzzle.starting_at(self.board)
    }

    pub fn is_solved(&self) -> bool {
        self.board == self.puzzle.goal
    }

    /// Whether the distances and the route from here are waiting for a search.
    pub fn needs_search(&self) -> bool {
        self.distances.needs_search_for(self.puzzle) || self.distances.needs_search_for(self.rest())
    }

    /// Starts the search if the game needs it, and takes its result once it is done.
    pub fn poll(&mut self, search: &mut BackgroundSearch) {
        if self.needs_search()
            && let Some(distances) = search.poll(self.puzzle.goal)
        {
            self.distances = distances;
        }
    }

    /// How many moves the whole puzzle takes.
    pub fn distance(&self) -> Distance {
        self.distances.distance(self.puzzle)
    }

    /// A route through this board, and how many of its moves lead up to it. Beyond the limit of
    /// the search there is one only while the game has followed the solver.
    pub fn route_from_here(&self) -> Option<(Route, MoveNumber)> {
        if let Some(route) = self.distances.route(self.rest()) {
            return Some((route, 0));
        }
        let route = self.distances.route(self.puzzle)?;
        let done = self.moves_made().try_into().ok()?;
        let is_on_route = route.moment(done).board == self.board;
        is_on_route.then_some((route, done))
    }

    /// Why the next move is the best: the next move of the largest disk that is out of place, then
    /// the move that clears its way, and so on down to the next move itself.
    pub fn chain_to_next_move(&self) -> Option<Vec<Move>> {
        let (route, done) = self.route_from_here()?;
        let mut chain = Vec::new();
        let mut until = route.length();
        while let Some(disk) = self.rest_until(route.moment(until).board).largest_misplaced() {
            // Before a larger disk moves, this one never comes back. So a binary search will do.
            let peg = self.board.peg_of(disk);
            let has_left = |moves| Some(route.moment(moves).board.peg_of(disk) != peg);
            until = first_where(done, until, has_left)? - 1;
            chain.push(route.moment(until).next?);
        }
        Some(chain)
    }

    fn rest_until(&self, goal: Board) -> Puzzle {
        Puzzle { goal, ..self.rest() }
    }

    pub fn moves_left(&self) -> Distance {
        let left = self.distances.distance(self.rest());
        if left != Distance::Unknown {
            return left;
        }
        // A game that has followed the solver has the rest of the solver's route left.
        let Some((_, done)) = self.route_from_here() else { return Distance::Unknown };
        match self.puzzle.distance_without_search() {
            Distance::Fewest(all) => Distance::Fewest(all - done),
            Distance::BestKnown(all) => Distance::BestKnown(all - done),
            Distance::Unknown => Distance::Unknown,
        }
    }

    /// The way so far. A hop's `end` counts only within the script that it is from.
    pub fn hops(&self, region: &Region, visit: &mut dyn FnMut(Hop)) {
        for (from, stretch) in self.stretches() {
            match stretch {
                Stretch::ByHand(_) => {
                    let to = stretch.board_after(from, 1);
                    if region.contains(&from) && region.contains(&to) {
                        visit(Hop { from, to, end: 1 });
                    }
                }
                Stretch::Watched { script, moves } => script.hops(region, *moves, &mut |hop| {
                    if hop.end <= *moves {
                        visit(hop);
                    }
                }),
            }
        }
    }

    /// The first move that got no closer to the goal: its number, and the board after it.
    pub fn first_wasted_move(&self) -> Option<(MoveNumber, Board)> {
        let moves = self.moves_made().try_into().unwrap_or(MoveNumber::MAX);
        let board_after = |done| self.board_after(done);
        let number = self.distances.first_wasted_move(self.puzzle, moves, board_after)?;
        Some((number, self.board_after(number)))
    }

    /// The board after the game's first `done` moves.
    fn board_after(&self, mut done: MoveNumber) -> Board {
        for (before, stretch) in self.stretches() {
            if done <= stretch.length() {
                return stretch.board_after(before, done);
            }
            done -= stretch.length();
        }
        self.board
    }

    /// Each stretch, with the board before it.
    fn stretches(&self) -> impl Iterator<Item = (Board, &Stretch)> {
        let mut board = self.puzzle.start;
        self.past.iter().map(move |stretch| {
            let before = board;
            board = stretch.board_after(before, stretch.length());
            (before, stretch)
        })
    }

    pub fn legal_move(&self, from: Peg, to: Peg) -> Result<Move, Illegal> {
        self.puzzle.rules.legal_move(&self.board, from, to)
    }

    pub fn play(&mut self, from: Peg, to: Peg) -> Result<Move, Illegal> {
        let legal = self.legal_move(from, to)?;
        self.undone.clear();
        self.make(legal);
        Ok(legal)
    }

    /// Makes the first `moves` of a script that starts from this board.
    pub fn follow(&mut self, script: Arc<Script>, moves: MoveNumber) {
        if moves > 0 {
            self.board = script.moment(moves).board;
            self.undone.clear();
            self.past.push(Stretch::Watched { script, moves });
        }
    }

    /// Takes the last move back, and returns the move that does so.
    pub fn undo(&mut self) -> Option<Move> {
        let last = match self.past.pop()? {
            Stretch::ByHand(last) => last,
            Stretch::Watched { script, moves } => {
                let last = script.nth_move(moves)?;
                if moves > 1 {
                    self.past.push(Stretch::Watched { script, moves: moves - 1 });
                }
                last
            }
        };
        self.undone.push(last);
        self.board.make(last.reversed());
        Some(last.reversed())
    }

    pub fn redo(&mut self) -> Option<Move> {
        let again = self.undone.pop()?;
        self.make(again);
        Some(again)
    }

    fn make(&mut self, legal: Move) {
        self.board.make(legal);
        self.past.push(Stretch::ByHand(legal));
    }
}
