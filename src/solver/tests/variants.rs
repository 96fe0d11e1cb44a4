//! The other rules, and more pegs.

use super::{ADJACENT, CYCLIC, FIVE_PEGS, FOUR_PEGS};
use super::{distance_of, moments, play_route, random_puzzle, sum_of_all_routes};
use crate::oracle::{disks, variants};
use crate::play::Game;
use crate::puzzle::{Board, Peg, Puzzle, Rules};
use crate::solver::{Distance, Moment, SearchCache, StackFrame, most_disks_to_search};

#[test]
fn counts_are_the_published_ones() {
    let counts = |variant: usize, most| {
        (1..=most).map(|count| play_route(variants(count)[variant])).collect::<Vec<_>>()
    };
    assert_eq!(counts(ADJACENT, 8), [2, 8, 26, 80, 242, 728, 2186, 6560], "OEIS A024023");
    assert_eq!(counts(CYCLIC, 8), [2, 7, 21, 59, 163, 447, 1223, 3343], "OEIS A005666");
    assert_eq!(counts(FOUR_PEGS, 12), [1, 3, 5, 9, 13, 17, 25, 33, 41, 49, 65, 81], "OEIS A007664");
    assert_eq!(counts(FIVE_PEGS, 12), [1, 3, 5, 7, 11, 15, 19, 23, 27, 31, 39, 47], "OEIS A007665");
    let to_next_peg = (1..=8).map(|count| {
        play_route(Puzzle {
            goal: Board::tower(disks(count), Peg::Middle),
            ..variants(count)[CYCLIC]
        })
    });
    assert!(to_next_peg.eq([1, 5, 15, 43, 119, 327, 895, 2447]), "OEIS A005665");
    assert_eq!(
        variants(64)[FOUR_PEGS..].iter().map(|&puzzle| play_route(puzzle)).max(),
        Some(18_433)
    );
}

#[test]
fn the_disk_limit_is_what_a_move_number_can_count() {
    for puzzle in &variants(64)[ADJACENT..=CYCLIC] {
        let length = |count| puzzle.call(count, Peg::Left, Peg::Right).length();
        let most = puzzle.rules.most_disks();
        assert!(length(most) < u64::MAX);
        assert_eq!(length(most + 1), u64::MAX);
    }
    assert_eq!(variants(64)[ADJACENT].route().length(), 3u64.pow(40) - 1);
}

#[test]
fn routes_between_all_pairs_equal_breadth_first_search() {
    let sums = |rules| [1, 2, 3, 4].map(|count| sum_of_all_routes(count, 3, rules));
    assert_eq!(sums(Rules::Adjacent), [8, 240, 6552, 177120]);
    assert_eq!(sums(Rules::Cyclic), [9, 243, 6237, 154305]);
    for (count, pegs) in [(3, 4), (3, 5), (2, 6), (2, 7), (2, 8)] {
        assert!(sum_of_all_routes(count, pegs, Rules::Classic) > 0);
    }
}

#[test]
fn at_the_limit_each_move_of_a_route_is_legal_and_gets_closer() {
    let mut random = fastrand::Rng::with_seed(17);
    for rules in [Rules::Adjacent, Rules::Cyclic].repeat(100) {
        let puzzle = random_puzzle(&mut random, rules.most_disks(), rules);
        let route = puzzle.route();
        let Moment { done, board, next, .. } = route.moment(random.u64(..route.length()));
        assert_eq!(puzzle.starting_at(board).route().length(), route.length() - done);
        assert_eq!(next.map(|next| rules.legal_move(&board, next.from, next.to)), next.map(Ok));
    }
}

#[test]
fn each_call_takes_one_branch_of_its_pseudocode() {
    for route in variants(7).into_iter().map(Puzzle::route) {
        let frames = moments(&route, 0).into_iter().flat_map(|moment| moment.stack);
        for StackFrame { span, line } in frames {
            match span.call.branch() {
                Some(branch) => assert!(branch.lines.iter().any(|&(shown, _)| shown == line)),
                None => assert_eq!(span.call.disks, 1),
            }
        }
    }
}

#[test]
fn only_a_proved_count_is_called_the_fewest() {
    assert_eq!(distance_of(variants(20)[FOUR_PEGS]), Distance::Fewest(289));
    assert_eq!(distance_of(variants(20)[FIVE_PEGS]), Distance::BestKnown(111));
    assert_eq!(distance_of(variants(6)[FIVE_PEGS]), Distance::Fewest(15));
    assert_eq!([4, 5, 8].map(most_disks_to_search), [12, 10, 8]);

    let mut game = Game::new(variants(20)[FIVE_PEGS]);
    let first = game.puzzle().route().moves_after(0, 1)[0];
    game.play(Peg::Left, first.to).unwrap();
    assert_eq!(game.moves_left(), Distance::BestKnown(110));
    game.undo();
    game.play(Peg::Left, Peg::Fifth).unwrap();
    game.play(Peg::Left, Peg::Fourth).unwrap();
    game.play(Peg::Fifth, Peg::Middle).unwrap();
    assert_eq!(game.moves_left(), Distance::Unknown);
    assert!(game.route_from_here().is_none());
}

#[test]
fn a_kept_search_serves_only_goals_that_differ_in_the_order_of_their_pegs() {
    let searches = SearchCache::default();
    let start = "3/1//2".parse().unwrap();
    for goal in ["///3,2,1", "/3,2,1//", "3,2/1//", "1//3,2/", "2/3,1//"] {
        let puzzle = Puzzle::new(start, goal.parse().unwrap()).unwrap();
        let distance = searches.distances_to(puzzle.goal).distance(puzzle);
        assert_eq!(distance, distance_of(puzzle), "{goal}");
    }
}
