use crate::playback::Replay;
use crate::solver::Distance;

/// What `check` says of a list of moves, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Optimal,
    /// With moves to spare, or where the fewest is not known.
    Solved,
    Unfinished,
    Illegal,
    Unreadable,
}

impl Verdict {
    pub fn of(replay: &Replay) -> Verdict {
        if replay.fault.is_some() {
            Verdict::Illegal
        } else if replay.end != replay.puzzle.goal {
            Verdict::Unfinished
        } else if replay.distance() == Distance::Fewest(replay.length()) {
            Verdict::Optimal
        } else {
            Verdict::Solved
        }
    }

    pub fn word(self) -> &'static str {
        match self {
            Verdict::Optimal => "optimal",
            Verdict::Solved => "solved",
            Verdict::Unfinished => "unfinished",
            Verdict::Illegal => "illegal",
            Verdict::Unreadable => "unreadable",
        }
    }

    pub fn passes(self) -> bool {
        self <= Verdict::Solved
    }
}
