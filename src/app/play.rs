//! The screen of play by hand.

use std::ops::ControlFlow::{Break, Continue};

use super::commands::Context;
use super::session::{Ending, Exit, Flow, Session, go_to};
use super::{Screen, Start};
use crate::input::{Activity, Command};
use crate::play::Hand;
use crate::solver::BackgroundSearch;
use crate::view::Scene;

impl Session<'_> {
    pub(super) fn play(&mut self, hand: &mut Hand) -> Ending {
        let context = Context::Puzzle { activity: Activity::Play, puzzle: hand.game.puzzle() };
        let mut search = BackgroundSearch::default();
        loop {
            hand.game.poll(&mut search);
            let scene = Scene::playing(hand, &self.appearance);
            let seconds = self.show(&scene, None, None)?;
            hand.advance(seconds);
            while let Some(command) = self.next_command(context)? {
                self.carry_out_in_play(hand, command)?;
            }
        }
    }

    fn carry_out_in_play(&mut self, hand: &mut Hand, command: Command) -> Flow {
        match command {
            Command::ChoosePeg(peg) if peg.index() < hand.game.puzzle().pegs() => hand.choose(peg),
            Command::Drag(to) => hand.drag(to),
            Command::Drop(over) => hand.release(over),
            Command::Undo => hand.undo(),
            Command::Redo => hand.redo(),
            Command::Hint => hand.hint(),
            Command::HandOver => return go_to(Screen::Solve(hand.game.clone(), Start::default())),
            Command::Restart => *hand = Hand::new(hand.game.restarted()),
            Command::AddDisk | Command::RemoveDisk => {
                if let Some(disks) = self.step_disks(command, Activity::Play, hand.game.puzzle())
                    && hand.ask_to_leave()
                {
                    return go_to(Screen::Play(Box::new(Hand::new(self.create_game(disks)))));
                }
            }
            Command::Escape if hand.held.is_none() && self.leave_full_screen() => {}
            Command::Escape | Command::NewPuzzle => {
                // Asking puts a held disk back, or warns that a game is under way.
                let ask_to_leave = hand.ask_to_leave();
                if ask_to_leave {
                    return Break(Exit::Suspend);
                }
            }
            _ => {}
        }
        Continue(())
    }
}
