use crate::notation::{Setting, Words};

with_variants! {
    /// A part of a view that can be hidden.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Panel {
        Counters,
        Headline,
        Caption,
        Board,
        Code,
        Stack,
        Cause,
        Output,
        Tree,
        Recurrence,
        Formula,
        Binary,
        Pattern,
        Graph,
        Zoom,
        Legend,
    }
}

impl Setting for Panel {
    const ALL: &[Self] = Self::VARIANTS;

    #[expect(clippy::too_many_lines, reason = "a flat table")]
    fn words(self) -> Words {
        match self {
            Self::Counters => Words::new(
                &["counters", "counter"],
                "Counters",
                "The counters show how many moves are needed, and how many are made",
            ),
            Self::Caption => Words::new(
                &["caption", "captions"],
                "Caption",
                "The caption says in words what happens",
            ),
            Self::Headline => {
                Words::new(&["headline"], "Headline", "The headline names the first wrong move")
            }
            Self::Cause => Words::new(
                &["cause"],
                "Cause",
                "A red line is the likely bug, and a green line corrects it",
            ),
            Self::Board => Words::new(&["board"], "Board", "The board is the pegs and the disks"),
            Self::Legend => {
                Words::new(&["legend"], "Legend", "The legend says what the colours mean")
            }
            Self::Code => Words::new(
                &["code", "algorithm"],
                "Code",
                "The highlighted line is the one that the current call is running",
            ),
            Self::Stack => Words::new(
                &["stack"],
                "Stack",
                "These calls have not returned yet. The lines show how each passes its pegs on",
            ),
            Self::Output => Words::new(
                &["output", "next"],
                "Output",
                "These are the lines that the program has printed",
            ),
            Self::Recurrence => Words::new(
                &["recurrence"],
                "Recurrence",
                "Each block is one move. A row is made from the row above it",
            ),
            Self::Formula => Words::new(
                &["formula"],
                "Formula",
                "The formula gives the number of moves directly",
            ),
            Self::Binary => Words::new(
                &["binary"],
                "Binary",
                "Each disk has a digit in the move number, which shows when it moves",
            ),
            Self::Pattern => Words::new(
                &["pattern"],
                "Pattern",
                "Two simple rules give the same moves without recursion",
            ),
            Self::Graph => Words::new(
                &["graph"],
                "Graph",
                "Each point is a position, and each line is a legal move",
            ),
            Self::Zoom => Words::new(
                &["zoom"],
                "Zoom",
                "The part of the graph round the current position is enlarged",
            ),
            Self::Tree => Words::new(
                &["tree"],
                "Tree",
                "Under each call are the calls and the moves that it makes",
            ),
        }
    }
}
