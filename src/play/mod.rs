//! Playing by hand: the game with its undo, and the hand that holds a disk.

mod flight;
mod game;
mod hand;

pub use flight::{Flight, Spot};
pub use game::Game;
pub use hand::{Hand, Remark};
