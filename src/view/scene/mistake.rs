//! What a replay says of its list: that it is right, or where it first goes wrong.

use super::{Arrow, Caption, Scene};
use crate::appearance::Purpose;
use crate::notation::{PegNames, counted, grouped};
use crate::playback::{Mistake, Replay};
use crate::view::palette::Tone;

const WRONG: Option<(&str, Tone)> = Some(("First wrong move", Tone::Bad));

impl Scene<'_> {
    /// On the board, a wrong move is pointed out when it comes, and named from then on. The window
    /// says from the start that a list is right.
    pub(super) fn show_verdict(&mut self, replay: &Replay, done: u64, names: &PegNames) {
        let mistake = replay.mistake();
        if let Some(mistake) = mistake.filter(|mistake| done + 1 == mistake.number) {
            self.point_out_both(mistake);
        }
        if self.purpose.is_small() {
            return;
        }
        self.has_labelled_arrows = mistake.is_some();
        if let Some(mistake) = mistake {
            let is_hidden = done + 1 < mistake.number;
            self.footnotes.push(Caption { is_hidden, ..caption(mistake, names) });
        }
        if self.purpose == Purpose::Window && replay.is_solution() {
            self.footnotes.push(praise(replay, names));
        }
    }

    /// Beside the solver's calls, a replay stops where the list leaves the solver's route.
    pub(super) fn show_parting(&mut self, replay: &Replay, done: u64, names: &PegNames) {
        let Some((route, shared)) = replay.solver() else { return };
        let mistake = replay.mistake().filter(|mistake| mistake.number == shared + 1);
        let has_parted = done == shared;
        let Some(mistake) = mistake else {
            if has_parted && shared < route.length() {
                let text = "From here on, your moves take another way than the solver's";
                self.caption = Caption::new(None, text);
            }
            return;
        };
        self.has_labelled_arrows = true;
        if has_parted {
            self.point_out_both(mistake);
            self.caption = caption(mistake, names);
        }
    }

    /// The move that was made, and over it the one that was due.
    pub(super) fn point_out_both(&mut self, mistake: &Mistake) {
        self.arrows.clear();
        if let Some(made) = mistake.made {
            self.point_out(made.from, made.to, Tone::Bad);
            self.arrows[0].label = "your move";
        }
        if let Some(due) = mistake.due {
            self.arrows.push(Arrow {
                from: due.from,
                to: due.to,
                tone: Tone::Good,
                label: "correct move",
            });
        }
    }
}

fn praise(replay: &Replay, names: &PegNames) -> Caption {
    let puzzle = names.puzzle(replay.puzzle);
    let text = match replay.distance().fewest().map(|fewest| replay.length() - fewest) {
        Some(0) => format!("Your moves take {puzzle}, and no way is shorter"),
        Some(extra) => {
            format!("Your moves take {puzzle}, with {} too many", counted(extra, "move"))
        }
        None => format!("Your moves take {puzzle}"),
    };
    let transcript = &replay.transcript;
    let text = match transcript.run_count {
        ..2 => text,
        run_count => format!("{text}. This is the last of {run_count} runs"),
    };
    // A tower on another peg than the usual one is right only if that was the task.
    Caption::new(transcript.usual_puzzle.is_none().then_some(("Right", Tone::Good)), text)
}

fn caption(mistake: &Mistake, names: &PegNames) -> Caption {
    let correction = mistake.correction(names);
    let Some(made) = mistake.made else {
        return Caption::new(
            Some(("Stops early", Tone::Bad)),
            format!("So far the list is right; {correction}"),
        );
    };
    let number = grouped(mistake.number);
    let pegs = format!("from {} to {}", names.of(made.from), names.of(made.to));
    Caption::new(WRONG, format!("Move {number} goes {pegs}; {correction}"))
}
