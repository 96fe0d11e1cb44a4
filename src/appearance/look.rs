use crate::notation::{Setting, Words};

/// How a position is drawn. The default is the flat board on a light ground.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Look {
    /// What is shown.
    pub view: View,
    /// The shape of the disks.
    pub style: Style,
    /// The colours round the disks.
    pub theme: Theme,
}

with_variants! {
    /// What a picture shows.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    #[non_exhaustive]
    pub enum View {
        /// The pegs, the disks and the counters
        #[default]
        Board,
        /// The board with the algorithm, the call stack, the output and the call tree
        Recursion,
        /// The call tree alone
        Tree,
        /// The board with the recurrence, and a block for each move
        Count,
        /// The board with the move number as a binary counter
        Binary,
        /// The board with the graph of all its positions
        Graph,
        /// The first wrong move of a list, with its likely cause and the program's output
        Bug,
    }
}

/// The shape of the disks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Style {
    /// Seen from the side
    #[default]
    Flat,
    /// Solid, seen slightly from above
    Solid,
}

/// The colours round the disks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Theme {
    /// Dark on light
    #[default]
    Light,
    /// Light on dark
    Dark,
    /// Black on white, with outlined disks
    Print,
}

impl Setting for View {
    const ALL: &[Self] = Self::VARIANTS;

    fn words(self) -> Words {
        match self {
            Self::Board => {
                Words::new(&["board"], "Board", "This view shows the puzzle and counts the moves")
            }
            Self::Recursion => Words::new(
                &["recursion"],
                "Recursion",
                "This view shows how the code runs, with its call stack and its call tree",
            ),
            Self::Tree => Words::new(
                &["tree"],
                "Tree",
                "This view shows how each call splits into smaller calls",
            ),
            Self::Count => Words::new(
                &["count"],
                "Count",
                "This view shows why a tower takes as many moves as it does",
            ),
            Self::Binary => Words::new(
                &["binary"],
                "Binary",
                "This view shows that the move number tells which disk moves next",
            ),
            Self::Graph => Words::new(
                &["graph"],
                "Graph",
                "This view shows the solution as a path through all possible positions",
            ),
            Self::Bug => Words::new(
                &["bug"],
                "Bug",
                "This view shows the first wrong move of a program's output, and its likely cause",
            ),
        }
    }
}

impl Setting for Style {
    const ALL: &[Self] = &[Self::Flat, Self::Solid];

    fn words(self) -> Words {
        match self {
            Self::Flat => Words::new(&["flat"], "Flat", "The disks are seen from the side"),
            Self::Solid => {
                Words::new(&["3d", "3-d"], "3-D", "The disks are seen slightly from above")
            }
        }
    }
}

impl Setting for Theme {
    const ALL: &[Self] = &[Self::Light, Self::Dark, Self::Print];

    fn words(self) -> Words {
        match self {
            Self::Light => Words::new(&["light"], "Light", "The background is light"),
            Self::Dark => Words::new(&["dark"], "Dark", "The background is dark"),
            Self::Print => {
                Words::new(&["print"], "Print", "Everything is black on white, for paper")
            }
        }
    }
}
