//! Why an output is refused.

use super::Placeholder;
use crate::notation::{QuotedLine, counted, quoted};

pub const MOST_SOLUTIONS: usize = 1000;

/// Its text names no option, as the window shows it too. What to do next is said elsewhere.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Problem {
    #[error("{0}")]
    Io(String),
    #[error("the folder holds no file")]
    EmptyFolder,
    #[error("its links lead round in a circle")]
    LinkLoop,
    #[error("this is a pipe, a socket or a device, not a file")]
    NotAFile,
    #[error("this is a program's source; run it, and check what it prints")]
    Source,
    #[error("this is an archive; unpack it, and check what its programs print")]
    Archive,
    #[error("this is a PDF or another document; save the program's output as text")]
    Document,
    #[error("this is not text; save the list as UTF-8, or as UTF-16 with a byte-order mark")]
    NotText,
    #[error("the clipboard is empty")]
    EmptyClipboard,
    #[error("{0}")]
    Clipboard(&'static str),

    #[error("the input is over the limit of 1 GiB; does the program ever stop?")]
    TooLarge,
    #[error("over 50,000 lines or 4 MiB in a row hold no move; does the program ever stop?")]
    TooLongWithoutMove,
    #[error("over 1,000,000 moves repeat the last or take it back; does the program ever stop?")]
    Looping,
    #[error("there are over 1,000 solutions; does the program ever stop?")]
    TooManySolutions,
    #[error("the list is cut off before its end")]
    CutOff,

    #[error("the output is empty")]
    Empty,
    #[error("the program crashed")]
    Crash,
    #[error("the program crashed, as its calls went too deep")]
    StackOverflow,
    #[error("the program timed out")]
    TimedOut,
    #[error("no moves were found")]
    NoMoves,
    #[error("no text matches the pattern")]
    NoMatch,
    #[error("no text matches the pattern, and the file is not UTF-8; save it as UTF-8")]
    NoMatchInOtherEncoding,

    #[error("this line has placeholders where the values should be")]
    Placeholder(Placeholder),
    #[error("this line is worded like the moves, but it is not a whole move")]
    BrokenMove,
    #[error("this line ends a board that does not hold each disk once")]
    BrokenBoard,
    #[error("this line names a peg, and it could be a move or a remark")]
    Doubtful,
    #[error("this line differs from what stands between the other moves")]
    UnusualSeparator,
    #[error(
        "the moves begin or end with a whole solution, so they may be several runs of the program"
    )]
    SeveralRuns,
    #[error("the moves are neither a solution nor those of a known bug")]
    UnexplainedRun,
    #[error("the moves are part of the right solution, so output may be missing")]
    PartOfSolution,
    #[error("this lists leaps of whole towers, and not single moves")]
    Leaps,
    #[error("the boards do not show a solution, but they may have been misread")]
    UnsolvedBoards,
    #[error("the moves are wrong, but they are right if each names only a disk and its target")]
    MayLackSource,
    #[error("the moves solve no puzzle, and nothing shows how many disks the program ran with")]
    UnknownDiskCount,
    #[error("this line names a peg that is not one of the {0} pegs")]
    UnknownPeg(usize),
    #[error("this move could be a stray, or a whole solution for 1 disk")]
    LoneMove,
    #[error("nothing in the output shows for certain where its moves are")]
    Unconfirmed,
    #[error("the moves are wrong if each names its source first, but right the other way round")]
    MayBeBackwards,
    #[error("the pegs are right, but a value that could be the disk does not fit them")]
    MayNameDisk,

    #[error("nothing tells which peg is which, and the {0} on that")]
    Unplaced(&'static str, Vec<String>),
    #[error("it solves {}, but so few moves may be only part of the output", counted(*.0, "disk"))]
    TooShortToInfer(u8),
    #[error("it solves {}, but its title names {title}", counted(*solved, "disk"))]
    TitleDiffers { solved: u8, title: u8 },
}

impl Problem {
    pub fn at(self, line: u64, text: &str) -> Unreadable {
        let place = Place { line, text: quoted(text.lines().next().unwrap_or("")) };
        Unreadable { place: Some(place), ..self.into() }
    }

    /// Whether the program stopped of itself or was stopped. A solution before that still counts.
    pub fn is_crash(&self) -> bool {
        matches!(self, Problem::Crash | Problem::StackOverflow | Problem::TimedOut)
    }

    /// Whether it only ends the moves early, and casts no doubt on those before it.
    pub fn cuts_short(&self) -> bool {
        use Problem::{CutOff, Looping, TooLarge, TooLongWithoutMove};
        self.is_crash() || matches!(self, TooLarge | Looping | TooLongWithoutMove | CutOff)
    }
}

#[derive(Clone, Debug)]
pub struct Unreadable {
    pub problem: Problem,
    pub place: Option<Place>,
    /// The reading that would give a verdict, if the user confirmed it.
    pub proposal: Option<Box<Proposal>>,
}

#[derive(Clone, Debug)]
pub struct Place {
    pub line: u64,
    /// In quotes, and safe for a terminal. It is `""` for a line that was not kept.
    pub text: String,
}

/// A reading, shown by its first move.
#[derive(Clone, Debug)]
pub struct Proposal {
    pub example: Place,
    pub from: String,
    pub to: String,
    /// The first lines with moves, and those between them.
    pub lines: Vec<QuotedLine>,
    pub patterns: Vec<String>,
    /// The same, if a value that does not fit the moves is taken for the disk.
    pub patterns_with_disk: Option<Vec<String>>,
}

impl From<Problem> for Unreadable {
    fn from(problem: Problem) -> Unreadable {
        Unreadable { problem, place: None, proposal: None }
    }
}

impl From<std::io::Error> for Unreadable {
    fn from(error: std::io::Error) -> Unreadable {
        Problem::Io(error.to_string()).into()
    }
}
