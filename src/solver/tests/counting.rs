//! What the count view claims, against the solver.

use itertools::iproduct;

use super::{ADJACENT, CLASSIC, CYCLIC};
use crate::oracle::{classic, disks, variants};
use crate::puzzle::{Board, Disk, Move, MoveNumber, Peg, Puzzle, Rules};
use crate::solver::Counter;

#[test]
fn the_counter_and_its_gray_code_name_the_disk_that_moves() {
    let mut random = fastrand::Rng::with_seed(22);
    let mut counted = 0;
    for (count, rules) in iproduct!(1..=64, [Rules::Classic, Rules::Adjacent]) {
        let count = disks(rules.most_disks().min(count));
        for (from, to) in iproduct!(Peg::CLASSIC, Peg::CLASSIC) {
            let start = Board::tower(count, from);
            let goal = Board::tower(count, to);
            let puzzle = Puzzle { start, goal, rules };
            let route = puzzle.route();
            let Some(counter) = Counter::of(puzzle) else { continue };
            counted += 1;
            let last = route.length();
            for number in [1, random.u64(1..=last), random.u64(1..=last), last] {
                let before = route.moment(number - 1);
                let made = before.next.unwrap();
                assert_digits_name_the_disk(counter, count.get(), number, made.disk);
                if let Some(cycle) = counter.cycle_of_disk_one() {
                    assert_disk_one_alternates(cycle, before.board, number, made);
                }
            }
        }
    }
    assert_eq!(counted, 64 * (6 + 4));
    assert!(variants(5)[CYCLIC..].iter().all(|&puzzle| Counter::of(puzzle).is_none()));
}

fn assert_digits_name_the_disk(counter: Counter, count: u8, number: MoveNumber, moved: Disk) {
    assert_eq!(counter.moved_disk(number), Some(moved));
    assert_eq!(counter.digit(number, moved), counter.digit(number - 1, moved) + 1);
    let changes =
        |&disk: &Disk| counter.gray_digit(number, disk) != counter.gray_digit(number - 1, disk);
    assert!((1..=count).filter(changes).eq([moved]));
}

/// An odd move takes Disk 1 round its cycle. An even one is the only legal move of another disk.
fn assert_disk_one_alternates(cycle: [Peg; 3], before: Board, number: MoveNumber, made: Move) {
    if number % 2 == 1 {
        let turn = (number / 2 % 3) as usize;
        assert_eq!(made, Move { disk: 1, from: cycle[turn], to: cycle[(turn + 1) % 3] });
    } else {
        let legal = iproduct!(Peg::CLASSIC, Peg::CLASSIC)
            .filter_map(|(from, to)| before.legal_move(from, to).ok());
        assert!(legal.filter(|other| other.disk > 1).eq([made]));
    }
}

#[test]
fn the_closed_forms_give_the_solvers_counts() {
    let root = 3f64.sqrt();
    for count in 1..=64 {
        let length = |variant: usize| u128::from(variants(count)[variant].route().length());
        assert_eq!(length(CLASSIC), (1 << count) - 1);
        assert_eq!(length(ADJACENT), 3u128.pow(count.min(40).into()) - 1);
        let n = i32::from(count.min(44));
        let formula = ((1.0 + root).powi(n + 2) - (1.0 - root).powi(n + 2)) / (4.0 * root) - 1.0;
        assert!((formula / length(CYCLIC) as f64 - 1.0).abs() < 1e-12);
    }
}

#[test]
fn a_height_is_known_once_its_first_tower_has_been_moved() {
    let route = classic(64);
    for height in 1..=64 {
        let done = u64::MAX >> (64 - height);
        assert_eq!(route.tallest_moved(done - 1), height - 1);
        assert_eq!(route.tallest_moved(done), height);
    }
}
