//! Lines that tell of a program's crash.

use super::{Place, Problem, Unreadable};
use crate::notation::shortened;

/// An error names its variable or its types, so it is quoted at more length than other lines.
const MAX_ERROR_LENGTH: usize = 160;
const OVERFLOWS: [&str; 7] = [
    "RecursionError",
    "StackOverflow",
    "tack overflow",
    "Maximum call stack",
    "overflowed its stack",
    "stack level too deep",
    "Stack limit",
];
const CRASHES: [&str; 7] = [
    "Traceback (most",
    "Exception in thread",
    "Unhandled exception",
    "egmentation fault",
    "dumped core",
    "panicked at",
    ": error:",
];
/// What `timeout --verbose` prints.
const TIME_OUT: &str = "timeout: sending signal";

/// `TypeError:` tells of a crash. A plain `Error:` is the program's own complaint, and `Exception
/// handling demo` a title.
pub fn crash_in(line: &str) -> Option<Problem> {
    // Boards and drawings have few letters, and this spares them the rest.
    if line.bytes().filter(u8::is_ascii_lowercase).count() < 8 {
        return None;
    }
    let is_thrown =
        |kind| line.split_once(kind).is_some_and(|(name, _)| name.ends_with(char::is_alphabetic));
    if OVERFLOWS.iter().any(|sign| line.contains(sign)) {
        Some(Problem::StackOverflow)
    } else if CRASHES.iter().any(|sign| line.contains(sign))
        || is_thrown("Error:")
        || is_thrown("Exception:")
    {
        Some(Problem::Crash)
    } else {
        line.contains(TIME_OUT).then_some(Problem::TimedOut)
    }
}

pub fn is_crash_line(line: &str) -> bool {
    crash_in(line).is_some()
}

/// The line that says most about a crash, in a text that begins on `first_line`. Python names its
/// kind only at the end of a traceback.
pub fn crash_of(text: &str, first_line: u64) -> Option<Unreadable> {
    let lines = (first_line..).zip(text.lines());
    let crashes = lines.filter_map(|(number, line)| Some((crash_in(line)?, number, line)));
    let is_vague = |(problem, _, line): &(Problem, u64, &str)| {
        (*problem != Problem::StackOverflow, line.contains("Traceback"))
    };
    let (problem, number, line) = crashes.min_by_key(is_vague)?;
    let text = format!("\"{}\"", shortened(line.trim(), MAX_ERROR_LENGTH));
    Some(Unreadable { place: Some(Place { line: number, text }), ..problem.into() })
}
