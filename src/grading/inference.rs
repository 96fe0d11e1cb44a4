//! Which puzzle a list of moves was meant for, where the user has not said.
//!
//! A puzzle is inferred only from a list that solves it. Any other list is held to the standard
//! puzzle, since nothing in a buggy list can be trusted to show another.

use std::sync::Arc;

use super::reader::{Problem, Section};
use crate::playback::{Attempt, Bug, BugPart, Replay};
use crate::puzzle::{Board, BoardSpec, DiskCount, Move, MoveNumber, Peg, Puzzle, PuzzleSpec};
use crate::solver::SearchCache;

/// Fewer moves than this are the end of the right solution by chance.
const MIN_SUFFIX_LENGTH: usize = 3;

/// The puzzle that a list is held to.
#[derive(Clone, Copy)]
pub struct InferredPuzzle {
    pub puzzle: Puzzle,
    /// Whether nothing shows the number of disks for certain.
    pub is_count_guessed: bool,
}

impl InferredPuzzle {
    fn certain(puzzle: Puzzle) -> InferredPuzzle {
        InferredPuzzle { puzzle, is_count_guessed: false }
    }
}

pub fn infer_puzzle(spec: PuzzleSpec, section: &Section) -> InferredPuzzle {
    let attempts = &section.list.attempts;
    // `Move disk 5 from B to A` is no solution for one disk.
    let is_plausible = |puzzle: &Puzzle| {
        let disks = puzzle.start.disks().get();
        disks >= 3 || largest_named(attempts).is_none_or(|largest| largest <= disks)
    };
    if let Some(solved) = solved_puzzle(spec, attempts).filter(is_plausible) {
        return InferredPuzzle::certain(solved);
    }
    let standard = standard_puzzle(spec, section);
    if has_cause(section, standard.puzzle) {
        return standard;
    }
    other_goal_with_cause(spec, section).map_or(standard, InferredPuzzle::certain)
}

/// Many programs aim at the middle peg. This is that puzzle, if nothing gives the goal and the list
/// is what a bug prints on the way there.
pub fn other_goal_with_cause(spec: PuzzleSpec, section: &Section) -> Option<Puzzle> {
    if spec.goal.is_some() {
        return None;
    }
    let goal = Some(BoardSpec::Tower(Peg::Middle));
    let puzzle = standard_puzzle(PuzzleSpec { goal, ..spec }, section).puzzle;
    has_cause(section, puzzle).then_some(puzzle)
}

/// A bug in the top call shows nothing, as its list is right for another puzzle.
fn has_cause(section: &Section, puzzle: Puzzle) -> bool {
    let bug = Bug::find(&section.list.attempts, puzzle);
    !section.list.is_unplaced && bug.is_some_and(|bug| bug.part() != BugPart::TopCall)
}

/// Why a list that solves a puzzle of this many disks may yet have been meant for another. One to
/// three legal moves are often a misreading, but a longer solution almost never is.
pub fn doubt_about(disks: u8, section: &Section) -> Option<Problem> {
    let names_disks = largest_named(&section.list.attempts) == Some(disks);
    match section.title.map(DiskCount::get) {
        Some(title) if title != disks => Some(Problem::TitleDiffers { solved: disks, title }),
        _ if disks >= 3 || (disks == 2 && names_disks) => None,
        _ => Some(Problem::TooShortToInfer(disks)),
    }
}

/// The puzzle that the moves solve, whatever disks they name. It starts on the first move's source.
pub fn solved_puzzle(spec: PuzzleSpec, attempts: &[Attempt]) -> Option<Puzzle> {
    let source =
        spec.start.and_then(BoardSpec::as_tower).or(attempts.first().map(|first| first.from))?;
    let taken = || {
        DiskCount::nearest(disks_taken_from(source, attempts).min(spec.rules.most_disks().into()))
    };
    let start = spec.start.or(Some(BoardSpec::Tower(source)));
    let puzzle = PuzzleSpec { start, ..spec }.puzzle(spec.disks.unwrap_or_else(taken));
    let mut board = puzzle.start;
    for attempt in attempts {
        board.make(puzzle.rules.legal_move(&board, attempt.from, attempt.to).ok()?);
    }
    let is_goal =
        if spec.goal.is_some() { board == puzzle.goal } else { board.as_tower().is_some() };
    // A start that is the goal would make any round trip a solution.
    let is_round_trip = board == puzzle.start && (spec.start.is_none() || spec.goal.is_none());
    (is_goal && !is_round_trip).then_some(Puzzle { goal: board, ..puzzle })
}

fn largest_named(attempts: &[Attempt]) -> Option<u8> {
    attempts.iter().filter_map(|attempt| attempt.named_disk).max().map(u8::from)
}

/// The most disks that are ever away from a peg at once.
fn disks_taken_from(peg: Peg, attempts: &[Attempt]) -> i64 {
    let mut away = 0;
    let mut most = 0;
    for attempt in attempts {
        away += i64::from(attempt.from == peg) - i64::from(attempt.to == peg);
        most = most.max(away);
    }
    most
}

/// From the first peg to the last. Where the user's start is the last, or the goal the first, the
/// other end is the other of the two.
fn standard_puzzle(mut spec: PuzzleSpec, section: &Section) -> InferredPuzzle {
    let last = Peg::at(spec.pegs - 1);
    if spec.start.is_none() && spec.goal.and_then(BoardSpec::as_tower) == Some(Peg::Left) {
        spec.start = Some(BoardSpec::Tower(last));
    }
    if spec.goal.is_none() && spec.start.and_then(BoardSpec::as_tower) == Some(last) {
        spec.goal = Some(BoardSpec::Tower(Peg::Left));
    }
    let attempts = &section.list.attempts;
    let most = spec.rules.most_disks();
    let puzzle = |disks: u8| spec.puzzle(DiskCount::nearest(disks.min(most).into()));
    if let Some(disks) = spec.disks.or(section.title) {
        return InferredPuzzle::certain(puzzle(disks.get()));
    }
    let move_count = attempts.len() as MoveNumber;
    let get_length = |disks: u8| puzzle(disks).distance_without_search().moves();
    let is_long_enough = |&disks: &u8| get_length(disks).is_some_and(|own| own >= move_count);
    let by_length = (1..=most).find(is_long_enough).unwrap_or(most);
    let named = largest_named(attempts).filter(|&disk| disk > 1);
    // Without its move a recursion prints half as much, and without a call one move for each disk.
    let largest = if attempts.len() <= most.into() { most } else { by_length + 1 };
    let mut candidates = named.into_iter().chain([by_length]).chain(1..=largest).map(puzzle);
    // A list that is exactly what a buggy recursion prints shows for how many disks it ran.
    if let Some(with_cause) = candidates.find(|&puzzle| has_cause(section, puzzle)) {
        return InferredPuzzle::certain(with_cause);
    }
    if by_length >= 3 && get_length(by_length) == Some(move_count) {
        return InferredPuzzle::certain(puzzle(by_length));
    }
    InferredPuzzle { puzzle: puzzle(named.unwrap_or(by_length)), is_count_guessed: true }
}

/// Whether the first illegal move of `replay` is also the first under any larger tower.
pub fn is_illegal_for_any_count(replay: &Replay) -> bool {
    let Puzzle { start, rules, .. } = replay.puzzle;
    let disks = DiskCount::nearest(rules.most_disks().into());
    let tower = Board::from_fn(disks, start.pegs().len(), |_| start.peg_of(1));
    let puzzle = Puzzle { start: tower, goal: tower, rules };
    let larger = Replay::new(puzzle, Arc::clone(&replay.list), &SearchCache::default());
    replay.fault.is_some() && larger.length() == replay.length()
}

/// Whether an illegal list is the end of the right solution, or its start and its end with an
/// unusual separator between them.
pub fn is_part_of_solution(replay: &Replay, section: &Section) -> bool {
    let attempts = &section.list.attempts;
    let Some((route, shared_count)) = replay.fault.and_then(|_| replay.solver()) else {
        return false;
    };
    let is_end_of_route = |start: usize| {
        let suffix = &attempts[start..];
        let is_same = |(expected, listed): (&Move, &Attempt)| {
            let is_same_disk = listed.named_disk.is_none_or(|disk| disk.get() == expected.disk);
            expected.from == listed.from && expected.to == listed.to && is_same_disk
        };
        let skipped_count = route.length() - suffix.len() as MoveNumber;
        let expected = route.moves_after(skipped_count, suffix.len());
        suffix.len() >= MIN_SUFFIX_LENGTH && expected.iter().zip(suffix).all(is_same)
    };
    let first_break =
        section.breaks.first().copied().filter(|&index| index as MoveNumber <= shared_count);
    replay.listed() < route.length() && [0].into_iter().chain(first_break).any(is_end_of_route)
}
