//! Playing by hand.
//!
//! Input changes the game at once, and the flight only shows what has already happened. New input
//! replaces the flight, so nothing waits for an animation and nothing can be lost to one.

use super::{Flight, Game, Spot};
use crate::puzzle::{Illegal, Move, Peg};

/// Flights a second. Quicker than the solver's, since the player knows what is coming.
const FLIGHT_SPEED: f64 = 3.5;

/// What the caption says about the last command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    Refused(Illegal),
    Hint(Move),
    /// The hint again, with the chain that leads to it.
    Reason(Move),
    Made(Move),
    Undone(Move),
    NothingTo(&'static str),
    AboutToLeave,
    /// A hint was asked for, and the search is still running.
    Searching,
    BeyondSearch,
}

/// A game, with the disk that the player holds or has just let go of.
#[derive(Debug)]
pub struct Hand {
    pub game: Game,
    /// The peg whose top disk is held.
    pub held: Option<Peg>,
    pub flight: Option<Flight>,
    pub remark: Option<Remark>,
    /// For a [`Remark::Reason`]. Each move clears the way for the one before it.
    pub chain: Vec<Move>,
}

impl Hand {
    pub fn new(game: Game) -> Hand {
        Hand { game, held: None, flight: None, remark: None, chain: Vec::new() }
    }

    pub fn advance(&mut self, seconds: f64) {
        if self.remark == Some(Remark::Searching) {
            self.hint();
        }
        if let Some(flight) = &mut self.flight {
            flight.phase = (flight.phase + seconds * FLIGHT_SPEED).min(1.0);
            if flight.phase >= 1.0 && self.held.is_none() {
                self.flight = None;
            }
        }
    }

    /// Picks up the peg's top disk, or puts the held one there.
    pub fn choose(&mut self, peg: Peg) {
        match self.held {
            None => self.pick_up(peg),
            Some(from) if from == peg => self.put_back(),
            Some(from) => self.put_down(from, peg),
        }
    }

    fn pick_up(&mut self, peg: Peg) {
        let Some(disk) = self.game.board().top(peg) else {
            self.remark = Some(Remark::Refused(Illegal::EmptyPeg(peg)));
            return;
        };
        self.held = Some(peg);
        self.flight = Some(Flight::of_disk(disk, Spot::On(peg), Spot::Above(peg)));
        let follows_hint = matches!(self.remark, Some(Remark::Hint(hint)) if hint.from == peg);
        if !follows_hint {
            self.remark = None;
        }
    }

    fn put_down(&mut self, from: Peg, to: Peg) {
        match self.game.play(from, to) {
            Ok(made) => {
                self.let_go(to);
                self.remark = Some(Remark::Made(made));
            }
            Err(reason) => {
                self.let_go(from);
                self.remark = Some(Remark::Refused(reason));
            }
        }
    }

    pub fn drag(&mut self, to: Spot) {
        if self.held.is_some()
            && let Some(flight) = &mut self.flight
        {
            *flight = Flight { from: to, to, phase: 1.0, ..*flight };
        }
    }

    /// The mouse button comes up, over a peg or elsewhere. After a plain click the disk stays held.
    pub fn release(&mut self, over: Option<Peg>) {
        let dragged = self.flight.is_some_and(|flight| matches!(flight.to, Spot::Free(..)));
        if self.held.is_none() || !dragged {
            return;
        }
        match over {
            Some(peg) => self.choose(peg),
            None => self.put_back(),
        }
    }

    fn put_back(&mut self) {
        if let Some(peg) = self.held {
            self.let_go(peg);
        }
    }

    /// Asked to leave, it first puts a held disk back, and warns once if a game would be lost.
    pub fn ask_to_leave(&mut self) -> bool {
        if self.held.is_some() {
            self.put_back();
            return false;
        }
        let is_under_way = self.game.moves_made() > 0 && !self.game.is_solved();
        if !is_under_way || self.remark == Some(Remark::AboutToLeave) {
            return true;
        }
        self.remark = Some(Remark::AboutToLeave);
        false
    }

    pub fn undo(&mut self) {
        self.put_back();
        let Some(back) = self.game.undo() else {
            self.remark = Some(Remark::NothingTo("undo"));
            return;
        };
        self.flight = Some(Flight::of_move(back, 0.0));
        self.remark = Some(Remark::Undone(back.reversed()));
    }

    pub fn redo(&mut self) {
        self.put_back();
        let Some(again) = self.game.redo() else {
            self.remark = Some(Remark::NothingTo("redo"));
            return;
        };
        self.flight = Some(Flight::of_move(again, 0.0));
        self.remark = Some(Remark::Made(again));
    }

    /// Shows the best move. Asked again, it gives the reason.
    pub fn hint(&mut self) {
        self.put_back();
        self.remark = if let Some(Remark::Hint(hint)) = self.remark {
            self.chain = self.game.chain_to_next_move().unwrap_or_default();
            Some(Remark::Reason(hint))
        } else if self.game.needs_search() {
            Some(Remark::Searching)
        } else if let Some((route, done)) = self.game.route_from_here() {
            route.moment(done).next.map(Remark::Hint)
        } else {
            Some(Remark::BeyondSearch)
        };
    }

    /// Sends the held disk to a peg, from whichever end of its flight it is nearer to.
    fn let_go(&mut self, peg: Peg) {
        self.held = None;
        if let Some(flight) = self.flight {
            let from = if flight.phase < 0.5 { flight.from } else { flight.to };
            self.flight = Some(Flight::of_disk(flight.largest, from, Spot::On(peg)));
        }
    }
}
