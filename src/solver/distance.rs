use crate::puzzle::MoveNumber;

/// How many moves a puzzle takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Distance {
    Fewest(MoveNumber),
    /// Frame-Stewart is proved shortest only for four pegs.
    BestKnown(MoveNumber),
    Unknown,
}

impl Distance {
    pub fn fewest(self) -> Option<MoveNumber> {
        match self {
            Distance::Fewest(moves) => Some(moves),
            Distance::BestKnown(_) | Distance::Unknown => None,
        }
    }

    pub fn moves(self) -> Option<MoveNumber> {
        match self {
            Distance::Fewest(moves) | Distance::BestKnown(moves) => Some(moves),
            Distance::Unknown => None,
        }
    }
}
