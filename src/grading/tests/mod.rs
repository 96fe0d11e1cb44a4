//! Outputs of programs, from text to verdict.

mod advice;
mod boards;
mod forms;
mod fuzz;
mod guesses;
#[cfg(unix)]
mod listings;
mod lists;
mod patterns;
mod proofs;
mod refusals;
mod separators;
mod several;
mod text;
mod titles;
mod wordings;

use super::reader::{ReadOptions, Unreadable};
use super::report::Facts;
use super::{Report, Submission, Verdict};
use crate::oracle::{classic, disks};
use crate::puzzle::{Move, PuzzleSpec};
use crate::solver::SearchCache;

fn check_with(text: impl AsRef<[u8]>, options: &ReadOptions) -> Result<Facts, Unreadable> {
    let submission = Submission::read(text.as_ref(), options);
    Report::new("-".as_ref(), options.spec, &submission, &SearchCache::default()).outcome
}

fn check(text: impl AsRef<[u8]>, spec: PuzzleSpec) -> Result<Facts, Unreadable> {
    check_with(text, &ReadOptions { spec, ..ReadOptions::default() })
}

/// With no options.
fn read(text: impl AsRef<[u8]>) -> Result<Facts, Unreadable> {
    check(text, PuzzleSpec::default())
}

fn grade(text: impl AsRef<[u8]>, spec: PuzzleSpec) -> Verdict {
    check(text, spec).map_or(Verdict::Unreadable, |facts| facts.verdict)
}

fn for_disks(count: u8) -> PuzzleSpec {
    PuzzleSpec { disks: Some(disks(count)), ..PuzzleSpec::default() }
}

/// The line of a move of the first solution.
fn line_of(text: &str, number: u64) -> u64 {
    let output = Submission::read(text.as_bytes(), &ReadOptions::default()).unwrap().output;
    output.place_of(&output.sections[0], number).line
}

const NAMES: [[&str; 3]; 7] = [
    ["1", "2", "3"],
    ["0", "1", "2"],
    ["A", "B", "C"],
    ["a", "b", "c"],
    ["source", "aux", "dest"],
    ["Left", "Middle", "Right"],
    ["SOURCE", "AUXILIARY", "TARGET"],
];

/// `#` is the move's number, `$d` its disk, `$f` and `$t` its pegs.
fn lines(form: &str, names: [&str; 3], count: u8) -> Vec<String> {
    let line = |(index, next): (usize, &Move)| {
        form.replace('#', &(index + 1).to_string())
            .replace("$d", &next.disk.to_string())
            .replace("$f", names[next.from.index()])
            .replace("$t", names[next.to.index()])
    };
    classic(count).moves_after(0, usize::MAX >> 44).iter().enumerate().map(line).collect()
}

/// Returns the number of lines that were skipped. Under 3 disks, their number has to be given.
#[track_caller]
fn assert_reads_as_solution(text: impl AsRef<[u8]>, count: u8) -> u64 {
    let shown = String::from_utf8_lossy(text.as_ref()).chars().take(400).collect::<String>();
    let spec = if count < 3 { for_disks(count) } else { PuzzleSpec::default() };
    let facts = match check(text, spec) {
        Ok(facts) => facts,
        Err(error) => panic!("{error:?} in\n{shown}"),
    };
    assert_eq!(facts.verdict, Verdict::Optimal, "{} in\n{shown}", facts.format);
    assert_eq!(facts.puzzle, classic(count).puzzle, "{shown}");
    facts.skipped_lines
}

/// The verdict after the user has confirmed the pattern that a refusal offers.
#[track_caller]
fn grade_with_offered_pattern(text: &str, spec: PuzzleSpec) -> Verdict {
    let offered = check(text, spec).unwrap_err().proposal.expect(text).patterns;
    let patterns = offered.iter().map(|pattern| pattern.parse().unwrap()).collect();
    check_with(text, &ReadOptions { spec, patterns, names: None }).expect(text).verdict
}

const LINE_FORMS: [&str; 36] = [
    "Move Disk $d from Peg $f to Peg $t",
    "Move disk $d from rod $f to rod $t.",
    "#. move disc $d from $f to $t!",
    "Step #: Move the top disk from the $f tower to the $t tower",
    "Disk $d moved from '$f' to '$t'",
    "The disk moves from $f onto $t",
    "Move $d from $f to $t",
    "Move # from $f to $t",
    "Move disk $d to $t from $f",
    "Move disk of size $d from peg ($f) to peg ($t), 5 moves left",
    "[INFO] [12:00:01] take disk $d from $f -> $t",
    "\x1b[32mMove\x1b[0m \x1b[1m$f\x1b[0m to $t",
    "$f -> $t",
    "$f-->$t",
    "#) $f => $t;",
    "$f→$t",
    "$t <- $f",
    "Disk $d: $f >> $t",
    "Move disk: $f -> $t",
    "$f to $t",
    "$f $t",
    "$f-$t",
    "($f, $t)",
    "#: $f $t",
    "$d $f $t",
    "$d,$f,$t",
    "\"$d\";\"$f\";\"$t\";;",
    "#\t$d\t$f\t$t",
    "| # | $f | $t |",
    "move($d, $f, $t)",
    "Move $f $t",
    "Move(disk=$d, source='$f', target='$t')",
    "> $f --$d--> $t",
    "{\"to\": \"$t\", \"disk\": $d, \"from\": \"$f\"}",
    "{'src': '$f', 'dst': '$t'}",
    "Move disk $d from $f to $t   A: [3, 2] B: [] C: [1]",
];

const TITLES_AND_COUNTS: [&str; 16] = [
    "Towers of Hanoi",
    "Solving for 3 disks from A to C using B:",
    "Move the tower from peg 1 to peg 3",
    "Never move a disk to a smaller one.",
    "Enter a number from 1 to 64: 3",
    "The towers are called A to C",
    "=========",
    "7",
    "1,023",
    "n = 3",
    "Total moves: 7",
    "2^3 - 1 = 7",
    "2027-01-02",
    "A B C",
    "Peg 1: [3, 2]",
    "[[3, 2, 1], [], []]",
];
