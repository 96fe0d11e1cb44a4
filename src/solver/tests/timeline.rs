//! Steps by call and by leap.

use std::sync::Arc;

use super::random_puzzle;
use crate::oracle::{classic, variants};
use crate::playback::{By, Script, StepKind, Timeline};
use crate::puzzle::{MoveNumber, Puzzle, Rules};
use crate::solver::Route;

fn timeline(route: Route, by: By, stops: &[MoveNumber]) -> Timeline {
    Timeline::new(Arc::new(Script::Route(route)), by, stops)
}

fn routes() -> impl Iterator<Item = Route> {
    let mut random = fastrand::Rng::with_seed(18);
    let mut puzzles = variants(1);
    puzzles.extend(variants(5));
    for rules in [Rules::Classic, Rules::Cyclic].repeat(5) {
        puzzles.push(random_puzzle(&mut random, 5, rules));
    }
    puzzles.into_iter().map(Puzzle::route)
}

#[test]
fn by_call_each_step_agrees_with_the_solver_and_the_calls_nest() {
    assert_eq!(timeline(classic(3), By::Call, &[]).length(), 21);
    for route in routes() {
        let steps = timeline(route.clone(), By::Call, &[]);
        let mut open = Vec::new();
        let mut done = 0;
        for index in 0..steps.length() {
            let step = steps.step(index).unwrap();
            assert_eq!(step.moves_before, done);
            match step.kind {
                StepKind::Call(span) => open.push(span),
                StepKind::Return(span) => {
                    assert_eq!(open.pop(), Some(span));
                    assert_eq!(span.end(), done);
                }
                kind => {
                    let moment = route.moment(done);
                    assert_eq!(Some(kind), moment.next.map(StepKind::Move));
                    assert_eq!(step.stack, moment.stack);
                    done += 1;
                    assert!(done == route.length() || steps.steps_to(done) == index + 1);
                }
            }
            assert!(step.stack.iter().map(|frame| frame.span).eq(open.iter().copied()));
        }
        assert!(open.is_empty());
        assert_eq!(done, route.length());
        assert_eq!(steps.step(steps.length()), None);
    }
}

#[test]
fn any_move_of_the_tallest_towers_is_found_by_call() {
    let mut random = fastrand::Rng::with_seed(19);
    assert_eq!(timeline(classic(64), By::Call, &[]).length(), 3 * u128::from(u64::MAX));
    for route in variants(64).into_iter().map(Puzzle::route) {
        let steps = timeline(route.clone(), By::Call, &[]);
        for done in (0..50).map(|_| random.u64(1..route.length())) {
            let step = steps.step(steps.steps_to(done) - 1).unwrap();
            assert_eq!(Some(step.kind), route.moment(done - 1).next.map(StepKind::Move));
        }
    }
}

#[test]
fn leaps_are_the_top_calls_own_legs_and_stop_where_they_are_told() {
    let lengths =
        variants(64).into_iter().map(|puzzle| timeline(puzzle.route(), By::Leap, &[]).length());
    assert!(lengths.eq([3, 5, 5, 3, 3, 3, 3, 3]));
    for route in routes() {
        for stop in 0..=route.length() {
            let steps = timeline(route.clone(), By::Leap, &[stop]);
            assert_eq!(steps.moves_in(steps.steps_to(stop)), stop);
            for index in 0..steps.length() {
                let moves = steps.moves_in(index + 1) - steps.moves_in(index);
                let expected = match steps.step(index).unwrap().kind {
                    StepKind::Leap(span) => span.call.length(),
                    _ => 1,
                };
                assert_eq!(moves, expected);
            }
        }
    }
}
