//! What each view needs in order to be shown, and how its caption is worded.

use crate::appearance::View;
use crate::input::Activity;
use crate::notation::Setting;
use crate::playback::Script;
use crate::puzzle::{MoveNumber, Puzzle};
use crate::solver::Counter;

pub struct ViewInfo {
    needs: Needs,
    pub tense: Tense,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Needs {
    Nothing,
    /// The solver's stack, which play by hand lacks. A list has it as far as it follows the solver.
    Calls,
    /// The solver's own moves.
    Solution,
    /// The same, where their number is a counter with a digit for each disk.
    Counter,
    ThreePegs,
    /// Someone's list of moves.
    List,
}

/// Which move the caption names while no disk is in the air.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tense {
    /// The last, in the Java version's words.
    Java,
    /// The next, as a debugger does.
    Next,
    /// The last, as "Moved".
    Past,
}

impl View {
    pub(super) fn info(self) -> ViewInfo {
        let (needs, tense) = match self {
            View::Board => (Needs::Nothing, Tense::Java),
            View::Recursion | View::Tree => (Needs::Calls, Tense::Next),
            View::Count => (Needs::Solution, Tense::Past),
            View::Binary => (Needs::Counter, Tense::Past),
            View::Graph => (Needs::ThreePegs, Tense::Past),
            View::Bug => (Needs::List, Tense::Past),
        };
        ViewInfo { needs, tense }
    }

    /// The views that can be shown.
    pub(crate) fn available(
        activity: Activity,
        puzzle: Puzzle,
    ) -> impl Iterator<Item = View> + Clone {
        View::ALL.iter().copied().filter(move |view| view.obstacle(activity, puzzle).is_none())
    }

    /// Why the view cannot be shown, if it cannot.
    pub(crate) fn obstacle(self, activity: Activity, puzzle: Puzzle) -> Option<&'static str> {
        match self.info().needs {
            Needs::Calls if activity == Activity::Play => Some("only the solver has calls to show"),
            Needs::Solution | Needs::Counter if activity != Activity::Solver => {
                Some("it counts the solver's own moves")
            }
            Needs::Counter if Counter::of(puzzle).is_none() => Some(
                "the moves follow a counter only for a whole tower on three pegs, by the classic \
                 or the adjacent rules",
            ),
            Needs::ThreePegs if puzzle.pegs() > 3 => Some(
                "on more than three pegs the positions form no triangle, \
                 and their moves would cross everywhere",
            ),
            Needs::List if activity != Activity::Replay => {
                Some("it shows a program's output, which `hanoi replay` or --replay reads")
            }
            _ => None,
        }
    }

    pub(crate) fn needs_calls(self) -> bool {
        self.info().needs == Needs::Calls
    }

    /// How many of a script's moves it can show.
    pub(crate) fn last_move(self, script: &Script) -> MoveNumber {
        let Script::Replay(replay) = script else { return script.length() };
        match self.info().needs {
            Needs::Calls => replay.solver().map_or(replay.length(), |(_, shared)| shared),
            Needs::List => replay.count_right_moves(),
            _ => replay.length(),
        }
    }

    /// This view if it can be shown, or else the board.
    pub(crate) fn or_board(self, activity: Activity, puzzle: Puzzle) -> View {
        if self.obstacle(activity, puzzle).is_none() { self } else { View::Board }
    }
}
