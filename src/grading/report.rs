//! All that is said about one file.

use std::path::Path;

use super::reader::{DiskNames, Output, Place, Problem, Unreadable};
use super::submission::Judged;
use super::{Submission, Verdict, inference};
use crate::notation::{PegNames, counted, grouped, search_limit};
use crate::playback::{Attempt, Bug, Mistake, Replay};
use crate::puzzle::{Board, DiskCount, MoveNumber, Peg, Puzzle, PuzzleSpec};
use crate::solver::{Distance, SearchCache};

pub const UNPLACED: &str = "the peg names have no known order, so any other peg counts as the goal";

pub struct Report {
    pub file: String,
    /// Those of the assignment, for the row of a file that is unreadable.
    pub disks: Option<DiskCount>,
    pub outcome: Result<Facts, Unreadable>,
}

/// What is known of a list that could be judged.
#[derive(Debug)]
pub struct Facts {
    pub verdict: Verdict,
    pub puzzle: Puzzle,
    pub names: PegNames,
    pub moves: MoveNumber,
    pub legal_moves: MoveNumber,
    pub fewest: Option<MoveNumber>,
    pub moves_left: Option<MoveNumber>,
    /// The board after the last legal move.
    pub end: Board,
    /// Why it is not optimal.
    pub reason: Option<String>,
    /// The line of the illegal move, or else of the first wasted one in a solution.
    pub line: Option<u64>,
    /// The illegal move's pegs, in words.
    pub illegal_move: Option<String>,
    pub mistake: Option<Mistake>,
    /// Where the mistake stands in the output. `None` where the list only stops early.
    pub mistake_place: Option<Place>,
    pub format: String,
    pub solutions_found: usize,
    pub solutions_judged: usize,
    pub assumed: Vec<String>,
    pub is_unplaced: bool,
    pub skipped_lines: u64,
    /// Why the output was not read to its end.
    pub cut_short: Option<Unreadable>,
    /// A goal for which the list has another cause.
    pub other_goal: Option<Peg>,
    /// Whether the goal is not the last peg only because the list has a cause for this one.
    pub is_goal_from_cause: bool,
    /// Whether the first wrong move is not named, as the number of disks is a guess.
    pub is_count_guessed: bool,
}

impl Report {
    pub fn new(
        file: &Path,
        spec: PuzzleSpec,
        submission: &Result<Submission, Unreadable>,
        searches: &SearchCache,
    ) -> Report {
        let outcome = submission.as_ref().map_err(Clone::clone).and_then(|submission| {
            Ok(Facts::new(&submission.output, &submission.judge(spec, searches)?, spec))
        });
        Report { file: file.to_string_lossy().into(), disks: spec.disks, outcome }
    }

    pub fn verdict(&self) -> Verdict {
        self.outcome.as_ref().map_or(Verdict::Unreadable, |facts| facts.verdict)
    }

    pub fn mistake(&self) -> Option<&Mistake> {
        self.outcome.as_ref().ok()?.mistake.as_ref()
    }

    pub fn bug(&self) -> Option<Bug> {
        self.mistake()?.bug
    }

    /// The word for the likely cause in a table.
    pub fn get_cause(&self) -> Option<&'static str> {
        match &self.outcome {
            Err(Unreadable { problem: Problem::Placeholder(_), .. }) => Some("placeholder"),
            _ => self.bug().map(Bug::cause),
        }
    }
}

impl Facts {
    fn new(output: &Output, judged: &Judged, spec: PuzzleSpec) -> Facts {
        let replay = &judged.replay;
        let names = &output.format.pegs.names;
        let verdict = Verdict::of(replay);
        let place_of = |number| output.place_of(judged.section, number);
        let line = match verdict {
            Verdict::Illegal => Some(place_of(replay.length() + 1).line),
            Verdict::Solved => replay.first_wasted_move().map(|number| place_of(number).line),
            _ => None,
        };
        let reason = match verdict {
            Verdict::Solved => Some(surplus(replay, line)),
            Verdict::Unfinished => Some(shortfall(replay, names)),
            _ => replay.fault.map(|fault| names.explain(fault.reason)),
        };
        let reason = more_disks(replay, spec).or(reason);
        let goal = replay.puzzle.goal.as_tower();
        let other_goal = (!verdict.passes())
            .then(|| inference::other_goal_with_cause(spec, judged.section)?.goal.as_tower())
            .flatten();
        let illegal_move = replay.fault.map(|fault| {
            let Attempt { from, to, .. } = replay.list.attempts[fault.index];
            format!("from {} to {}", names.peg(from), names.peg(to))
        });
        let wrong_move = replay.mistake().filter(|mistake| mistake.made.is_some());
        Facts {
            verdict,
            puzzle: replay.puzzle,
            names: names.clone(),
            moves: replay.listed(),
            legal_moves: replay.length(),
            fewest: replay.distance().fewest(),
            moves_left: replay.moves_left().fewest(),
            end: replay.end,
            reason,
            line,
            illegal_move,
            mistake: replay.mistake().cloned(),
            mistake_place: wrong_move.map(|mistake| place_of(mistake.number)),
            format: description(output),
            solutions_found: output.sections.len(),
            solutions_judged: judged.solutions_judged,
            assumed: assumptions(output, replay.puzzle, spec),
            is_unplaced: output.format.pegs.is_unplaced,
            skipped_lines: output.skipped_lines,
            cut_short: output.cut_short.clone(),
            other_goal: other_goal.filter(|_| other_goal != goal),
            is_goal_from_cause: other_goal.is_some() && other_goal == goal,
            is_count_guessed: judged.is_count_guessed,
        }
    }
}

fn description(output: &Output) -> String {
    let is_of_boards = output.patterns.is_empty() && !output.sections[0].list.attempts.is_empty();
    if is_of_boards { "a board after each move".into() } else { output.patterns.join(" | ") }
}

/// Says so, if a list is a right solution for a larger tower.
fn more_disks(replay: &Replay, spec: PuzzleSpec) -> Option<String> {
    let asked = replay.puzzle.start.disks().get();
    replay.fault?;
    let open = PuzzleSpec { disks: spec.disks_in_stacks(), goal: None, ..spec };
    let solved = inference::solved_puzzle(open, &replay.list.attempts)?.start.disks().get();
    (solved > asked).then(|| format!("it solves {solved} disks, but the puzzle has {asked}"))
}

/// How a solution that is not proved shortest compares. `line` is that of its first wasted move.
fn surplus(replay: &Replay, line: Option<u64>) -> String {
    let limit = search_limit(replay.puzzle.pegs());
    let extra = match replay.distance() {
        Distance::Fewest(fewest) => grouped(replay.length() - fewest),
        Distance::BestKnown(best) => {
            return format!("the best known is {}, which is not proved: {limit}", grouped(best));
        }
        Distance::Unknown => return format!("the fewest is not known: {limit}"),
    };
    match replay.first_wasted_move().zip(line) {
        Some((first, line)) => {
            format!(
                "{extra} too many; the first wasted one is move {}, on output line {line}",
                grouped(first)
            )
        }
        None => format!("{extra} too many; the first wasted one is not known, as {limit}"),
    }
}

/// How an unfinished list falls short.
fn shortfall(replay: &Replay, names: &PegNames) -> String {
    if let Some(peg) = replay.wrong_peg() {
        let goal = names.board(replay.puzzle.goal);
        return format!("the tower ended on the wrong peg: {}, not {goal}", names.peg(peg));
    }
    let Some(left) = replay.moves_left().fewest() else {
        let limit = search_limit(replay.puzzle.pegs());
        return format!("the list ends short of the goal; how far is not known, as {limit}");
    };
    let ending = format!("the list ends with at least {} left", counted(left, "move"));
    match replay.smaller_tower() {
        Some(disks) => format!("only a tower of {disks} disks has moved; {ending}"),
        None => ending,
    }
}

fn assumptions(output: &Output, puzzle: Puzzle, spec: PuzzleSpec) -> Vec<String> {
    let pegs = &output.format.pegs;
    let mut assumed = Vec::new();
    if spec.disks.is_none() {
        assumed.push(counted(puzzle.start.disks().get(), "disk"));
    }
    if spec.start.is_none() || pegs.is_unplaced {
        assumed.push(format!("start on {}", pegs.names.board(puzzle.start)));
    }
    if spec.goal.is_none() || pegs.is_unplaced {
        assumed.push(format!("goal {}", pegs.names.board(puzzle.goal)));
    }
    if pegs.is_unplaced {
        assumed.push(UNPLACED.into());
    }
    match output.format.disk_names {
        DiskNames::FromOne => {}
        DiskNames::FromZero => assumed.push("the list's disk 0 is Disk 1, the smallest".into()),
        DiskNames::InOrderOfUse => {
            assumed
                .push("the list's disks are numbered in the order in which they first move".into());
        }
    }
    assumed
}
