//! What the last picture of a solution or a replay says.

use super::{Caption, ILLEGAL, Scene, solved};
use crate::notation::{PegNames, counted, grouped};
use crate::playback::{Attempt, Fault, Playback, Replay, Script};
use crate::view::palette::Tone;

impl Scene<'_> {
    pub(super) fn show_ending(&mut self, playback: &Playback, names: &PegNames) {
        let moves_before = self.game.moves_made();
        let length = playback.script().length();
        let ending = match playback.script() {
            Script::Replay(replay) => self.replay_ending(replay, names),
            Script::Route(_) if moves_before > 0 || length == 0 => {
                solved(moves_before + u128::from(length), self.game.distance())
            }
            Script::Route(_) => {
                Caption::new(None, format!("Solved in {}", counted(length, "move")))
            }
        };
        if !self.purpose.is_small() {
            self.caption = ending;
            return;
        }
        // A cell of a sheet keeps the caption of its own move.
        if matches!(ending.badge, Some((_, Tone::Bad))) {
            self.footnotes.push(ending);
        }
    }

    fn replay_ending(&mut self, replay: &Replay, names: &PegNames) -> Caption {
        match replay.fault {
            None if replay.end == replay.puzzle.goal => {
                solved(replay.length().into(), replay.distance())
            }
            None => {
                let goal =
                    self.puzzle.goal.as_tower().map_or("the goal".into(), |peg| names.peg(peg));
                let text = match replay.moves_left().fewest() {
                    Some(left) => {
                        format!("The list ends {} short of {goal}", counted(left, "move"))
                    }
                    None => format!("The list ends short of {goal}"),
                };
                Caption::new(Some(("Unfinished", Tone::Bad)), text)
            }
            Some(Fault { index, reason }) => {
                let Attempt { from, to, .. } = replay.list.attempts[index];
                self.point_out(from, to, Tone::Bad);
                let number = grouped(replay.length() + 1);
                let from = names.peg(from);
                let to = names.peg(to);
                // A cell has no room to spell out what the arrow shows.
                let lead = if self.purpose.is_small() {
                    format!("Move {number}: ")
                } else {
                    format!("Move {number}, {from} to {to}: ")
                };
                Caption::new(ILLEGAL, lead + &names.explain(reason))
            }
        }
    }
}
