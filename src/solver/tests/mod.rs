//! The solver against closed formulas, breadth-first search and published values.

mod counting;
mod timeline;
mod variants;

use std::collections::{HashMap, VecDeque};
use std::ops::ControlFlow::Continue;
use std::sync::Arc;

use super::{CodeLine, Distance, Moment, Route, SearchCache, StackFrame};
use crate::oracle::{classic, disks, formula_board, formula_move, random_board, variants};
use crate::play::Game;
use crate::playback::Script;
use crate::puzzle::{Board, BoardSpec, Disk, MoveNumber, Peg, Puzzle, PuzzleSpec, Rules};

// Indices into `variants`.
const CLASSIC: usize = 0;
const ADJACENT: usize = 1;
const CYCLIC: usize = 2;
const FOUR_PEGS: usize = 3;
const FIVE_PEGS: usize = 4;

fn random_puzzle(random: &mut fastrand::Rng, count: u8, rules: Rules) -> Puzzle {
    let start = random_board(random, count);
    let goal = random_board(random, count);
    Puzzle { start, goal, rules }
}

fn moments(route: &Route, skip: MoveNumber) -> Vec<Moment> {
    let mut all = Vec::new();
    let _ = route.solve::<()>(skip, |moment| {
        all.push(moment.clone());
        Continue(())
    });
    all
}

fn all_boards(count: u8, pegs: usize) -> Vec<Board> {
    let board = |code: usize| {
        Board::from_fn(disks(count), pegs, |disk| {
            Peg::at(code / pegs.pow(u32::from(disk) - 1) % pegs)
        })
    };
    (0..pegs.pow(count.into())).map(board).collect()
}

/// Breadth-first search, with its own statement of the rules.
fn distances_from(start: Board, rules: Rules) -> HashMap<Board, MoveNumber> {
    let mut distances = HashMap::from([(start, 0)]);
    let mut queue = VecDeque::from([start]);
    while let Some(board) = queue.pop_front() {
        for disk in 1..=board.disks().get() {
            for to in board.pegs() {
                let pegs = [board.peg_of(disk), to];
                let is_allowed = match rules {
                    Rules::Classic => true,
                    Rules::Adjacent => pegs.contains(&Peg::Middle),
                    Rules::Cyclic => [[1, 2], [2, 3], [3, 1]].contains(&pegs.map(Peg::number)),
                };
                if !is_allowed || (1..disk).any(|smaller| pegs.contains(&board.peg_of(smaller))) {
                    continue;
                }
                let peg_of = |other| if other == disk { to } else { board.peg_of(other) };
                let next = Board::from_fn(board.disks(), board.pegs().len(), peg_of);
                if !distances.contains_key(&next) {
                    distances.insert(next, distances[&board] + 1);
                    queue.push_back(next);
                }
            }
        }
    }
    distances
}

/// With a search, where it needs one.
fn distance_of(puzzle: Puzzle) -> Distance {
    if puzzle.needs_search() {
        SearchCache::default().distances_to(puzzle.goal).distance(puzzle)
    } else {
        puzzle.distance_without_search()
    }
}

/// Plays a puzzle's route by the rules, and returns its length.
fn play_route(puzzle: Puzzle) -> MoveNumber {
    let mut game = Game::new(puzzle);
    let route = puzzle.route();
    for next in route.moves_after(0, 1 << 20) {
        assert_eq!(game.play(next.from, next.to), Ok(next));
    }
    assert!(game.is_solved());
    assert_eq!(game.moves_made(), u128::from(route.length()));
    route.length()
}

/// Checks the route between each pair of boards, and returns the sum of their lengths.
fn sum_of_all_routes(count: u8, pegs: usize, rules: Rules) -> MoveNumber {
    let mut sum = 0;
    for start in all_boards(count, pegs) {
        for (goal, distance) in distances_from(start, rules) {
            let puzzle = Puzzle { start, goal, rules };
            assert_eq!(play_route(puzzle), distance);
            assert_eq!(distance_of(puzzle), Distance::Fewest(distance));
            sum += distance;
        }
    }
    sum
}

#[test]
fn lengths_are_oeis_a000225() {
    let lengths = [1, 2, 3, 4, 5, 20, 64].map(|count| classic(count).length());
    assert_eq!(lengths, [1, 3, 7, 15, 31, 1_048_575, 18_446_744_073_709_551_615]);
}

#[test]
fn disks_move_in_the_order_of_oeis_a001511() {
    let moved: Vec<Disk> = classic(5).moves_after(0, 16).iter().map(|next| next.disk).collect();
    assert_eq!(moved, [1, 2, 1, 3, 1, 2, 1, 4, 1, 2, 1, 3, 1, 2, 1, 5]);
}

#[test]
fn any_move_of_any_tower_matches_the_closed_formulas() {
    let mut random = fastrand::Rng::with_seed(1);
    for count in 1..=64 {
        let route = classic(count);
        let length = route.length();
        for done in (0..40).map(|_| random.u64(..length)).chain([0, length / 2, length - 1]) {
            let moment = route.moment(done);
            assert_eq!(moment.board, formula_board(count, done));
            assert_eq!(moment.next, Some(formula_move(count, done + 1)));
        }
        assert_eq!(route.moment(length).board, Board::tower(disks(count), Peg::Right));
    }
}

#[test]
fn entering_at_a_move_equals_playing_up_to_it() {
    let mut random = fastrand::Rng::with_seed(2);
    let mut routes: Vec<Route> = (1..=10).map(classic).collect();
    routes.extend((0..20).map(|_| random_puzzle(&mut random, 7, Rules::Classic).route()));
    routes.extend(variants(6).into_iter().map(Puzzle::route));
    for route in routes {
        let played = moments(&route, 0);
        for (done, moment) in played.iter().enumerate() {
            assert_eq!(&route.moment(done as MoveNumber), moment);
        }
        assert_eq!(moments(&route, route.length() / 3), played[route.length() as usize / 3..]);
    }
}

#[test]
fn the_stack_holds_each_call_with_its_line() {
    let stack = classic(3).moment(4).stack;
    let frames: Vec<_> = stack
        .iter()
        .map(|StackFrame { span, line }| (span.call.disks, span.call.from, span.call.to, *line))
        .collect();
    let expected = [
        (3, Peg::Left, Peg::Right, CodeLine::Rebuild),
        (2, Peg::Middle, Peg::Right, CodeLine::Clear),
        (1, Peg::Middle, Peg::Left, CodeLine::Move),
    ];
    assert_eq!(frames, expected);
}

#[test]
fn routes_between_all_pairs_are_legal_and_as_short_as_breadth_first_search() {
    let sums = [1, 2, 3, 4, 5].map(|count| sum_of_all_routes(count, 3, Rules::Classic));
    assert_eq!(sums, [6, 144, 2838, 53160, 975678]);
}

#[test]
fn distances_to_a_tower_sum_to_oeis_a060589() {
    let sums = (1..=8).map(|count| {
        let puzzle = Puzzle::classic(disks(count));
        all_boards(count, 3)
            .into_iter()
            .map(|board| puzzle.starting_at(board).route().length())
            .sum()
    });
    assert_eq!(sums.collect::<Vec<u64>>(), [2, 18, 126, 810, 5022, 30618, 185166, 1115370]);
}

#[test]
fn routes_of_64_disks_do_not_overflow_and_every_move_gets_closer() {
    let mut random = fastrand::Rng::with_seed(3);
    for _ in 0..200 {
        let puzzle = random_puzzle(&mut random, 64, Rules::Classic);
        let route = puzzle.route();
        let backwards = Puzzle { start: puzzle.goal, goal: puzzle.start, ..puzzle };
        assert_eq!(route.length(), backwards.route().length());
        let done = random.u64(..=route.length());
        let rest = puzzle.starting_at(route.moment(done).board);
        assert_eq!(rest.route().length(), route.length() - done);
        assert_eq!(route.moment(route.length()).board, puzzle.goal);
    }
}

#[test]
fn a_seed_repeats_its_position_and_never_draws_the_goal() {
    let drawn = |seed, count| {
        PuzzleSpec { start: Some(BoardSpec::Random), seed, ..PuzzleSpec::default() }
            .puzzle(disks(count))
    };
    assert_eq!(drawn(7, 20), drawn(7, 20));
    assert_ne!(drawn(7, 20), drawn(8, 20));
    assert!((0..50).all(|seed| drawn(seed, 1).route().length() == 1));
}

#[test]
fn undo_reaches_back_through_watched_moves() {
    let mut game = Game::new(Puzzle::classic(disks(64)));
    game.play(Peg::Left, Peg::Right).unwrap();
    let by_hand = game.board();
    let script = Arc::new(Script::Route(game.rest().route()));
    game.follow(script, 2);
    let watched = game.board();
    assert_eq!(game.moves_made(), 3);
    assert!(game.undo().is_some());
    assert!(game.undo().is_some());
    assert_eq!(game.board(), by_hand);
    assert_eq!(game.moves_made(), 1);
    assert!(game.redo().is_some());
    assert!(game.redo().is_some());
    assert_eq!(game.board(), watched);
    assert_eq!(game.redo(), None);
}
