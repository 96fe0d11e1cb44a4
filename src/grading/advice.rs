//! What a student is told to do. It names no option, as the window and the tables show it too.

use super::reader::{Placeholder, Problem, Unreadable};

const CALL_QUESTION: &str =
    "Does your program call its function? A function that is only defined prints nothing.";
const ACCEPTED: &str = "Each move must name both of its pegs, as in \"Move disk 1 from A to C\". \
    A board after each move will do too, if it is written as [3, 2] [] [1] and not drawn.";
const COPY_OUTPUT: &str = "Run your program, and copy all that it prints.";

/// A part of an error's text, and what beginners have usually done to get it.
const CRASH_HINTS: [(&str, &str); 8] = [
    (
        "'str' and 'int'",
        "A number is still a string. If it comes from input(), write int(input()).",
    ),
    (
        "UnboundLocalError",
        "A function that changes a variable from outside it must first name that variable in a \
         line such as \"global count\".",
    ),
    ("NoneType", "A call has returned nothing. Check that each path through it ends in a return."),
    ("is not defined", "Check the spelling of that name, and that it is defined before its use."),
    ("positional argument", "Each call must pass one value for each parameter of the function."),
    (
        "from empty list",
        "A move starts from an empty peg. Check the order of the pegs in each call.",
    ),
    ("EmptyStack", "A move starts from an empty peg. Check the order of the pegs in each call."),
    (
        "egmentation fault",
        "Often this means that the recursion never stops. Check that there is a base case, that \
         it returns, and that each call passes n - 1.",
    ),
];

pub struct Advice {
    /// A heading for the window.
    pub title: &'static str,
    pub text: String,
}

impl Advice {
    pub fn for_unclear_moves() -> Advice {
        let text = format!(
            "Let your program print only its moves, and take out any lines for debugging. \
             {ACCEPTED}"
        );
        Advice { title: "The moves are not clear", text }
    }
}

impl Unreadable {
    fn get_crash_hint(&self) -> &'static str {
        let error = self.place.as_ref().map_or("", |place| &place.text);
        let known = CRASH_HINTS.iter().find(|(part, _)| error.contains(part));
        known.map_or("Fix that error, and run it again.", |(_, hint)| hint)
    }

    #[expect(clippy::too_many_lines, reason = "a flat table of sentences")]
    pub fn get_advice(&self) -> Advice {
        let (title, text): (_, &[&str]) = match &self.problem {
            Problem::EmptyClipboard => (
                "There is no text to check",
                &[COPY_OUTPUT, "If it prints nothing, check that it calls its function."],
            ),
            Problem::Clipboard(_) => {
                ("The clipboard could not be read", &["Copy your program's output again, as text."])
            }
            Problem::Empty => (
                "Your program printed nothing",
                &[CALL_QUESTION, "If it is called, check that it prints each move."],
            ),
            Problem::NoMoves => ("There are no moves to check", &[CALL_QUESTION, ACCEPTED]),
            Problem::Placeholder(kind) => ("The values are not filled in", &[kind.get_advice()]),
            Problem::Source => ("This is your program, not its output", &[COPY_OUTPUT]),
            Problem::StackOverflow => (
                "Your program crashed",
                &["The recursion never stops. Check that there is a base case, that it returns, \
                   and that each call passes n - 1."],
            ),
            Problem::Crash => ("Your program crashed", &[self.get_crash_hint()]),
            Problem::TimedOut
            | Problem::TooLarge
            | Problem::TooLongWithoutMove
            | Problem::Looping
            | Problem::TooManySolutions => (
                "Your program may never stop",
                &["Run your program with 3 disks, and check that it ends."],
            ),
            Problem::Io(_)
            | Problem::EmptyFolder
            | Problem::LinkLoop
            | Problem::NotAFile
            | Problem::Archive
            | Problem::Document
            | Problem::NotText
            | Problem::NoMatchInOtherEncoding => {
                ("This cannot be checked", &["Save what your program prints as a plain text file."])
            }
            Problem::SeveralRuns | Problem::UnexplainedRun => (
                "There is more than one run",
                &["Clear the console, run your program once, and copy that run alone."],
            ),
            Problem::PartOfSolution | Problem::CutOff => (
                "A part of the output is missing",
                &["Run your program with 3 disks, and copy all that it prints."],
            ),
            Problem::TooShortToInfer(_)
            | Problem::TitleDiffers { .. }
            | Problem::UnknownDiskCount => (
                "The number of disks is not clear",
                &["Run your program with 3 disks. It must print 7 moves, so check that each call \
                   moves one disk fewer, and that the base case prints its move."],
            ),
            Problem::Unplaced(..) | Problem::UnknownPeg(_) => {
                ("The pegs are not clear", &["Call your pegs A, B and C, and run it again."])
            }
            Problem::NoMatch
            | Problem::BrokenMove
            | Problem::BrokenBoard
            | Problem::Doubtful
            | Problem::UnusualSeparator
            | Problem::Leaps
            | Problem::UnsolvedBoards
            | Problem::MayLackSource
            | Problem::LoneMove
            | Problem::Unconfirmed
            | Problem::MayBeBackwards
            | Problem::MayNameDisk => return Advice::for_unclear_moves(),
        };
        Advice { title, text: text.join(" ") }
    }
}

impl Placeholder {
    fn get_advice(self) -> &'static str {
        match self {
            Placeholder::Braces => {
                "In Python, put an f before the string, as in print(f\"{source} -> {target}\"). \
                 In other languages, join the values to the text with +."
            }
            Placeholder::Dollar => {
                "In JavaScript, put the string between backticks and not quotes, as in \
                 `${source} -> ${target}`."
            }
            Placeholder::Percent => {
                "Only printf fills in signs such as %c and %s, and it needs a value for each. In \
                 Python, put a % and not a comma between the string and its values."
            }
        }
    }
}
