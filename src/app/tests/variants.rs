//! The other rules and more pegs, in the window.

use super::*;
use crate::puzzle::{BoardSpec, Rules};

fn playing_variant(count: u8, rules: Rules, pegs: usize) -> Options {
    playing(count).with_spec(PuzzleSpec { rules, pegs, ..PuzzleSpec::default() })
}

#[test]
fn the_first_question_offers_the_rules_and_the_pegs() {
    scripted()
        .click("Rules and pegs (Tab)")
        .keys(">\n4")
        .expect("(1-40)")
        .expect("4 disks: 80 moves")
        .keys("\t")
        .click("→")
        .click("OK")
        .expect("(1-44)")
        .keys("45\n")
        .expect("enter 1 to 44")
        .keys("\t↑↑↓")
        .expect("Classic rules")
        .click("↑")
        .expect("5 pegs")
        .keys("\n4")
        .keys("\ny")
        .wait(FRAME)
        .expect_count("Estimated Number Of Moves", 7)
        .run(Options::default());
}

#[test]
fn a_forbidden_move_is_refused_with_its_rule_and_undo_runs_against_the_cycle() {
    scripted().keys("13").expect("only to an adjacent peg").run(playing_variant(
        2,
        Rules::Adjacent,
        3,
    ));
    scripted()
        .keys("1221")
        .expect("only in the cycle 1 → 2 → 3 → 1")
        .keys("u")
        .wait(0.5)
        .check(|frame| assert_eq!(frame.board(2), "2,1//".parse().ok()))
        .keys("\n>>><")
        .wait(2.0)
        .expect_move(2)
        .check(|frame| assert_eq!(frame.board(2), "2//1".parse().ok()))
        .run(playing_variant(2, Rules::Cyclic, 3));
}

#[test]
fn each_of_eight_pegs_is_reached_by_key_and_by_mouse() {
    let mut host = scripted().keys("1");
    for (index, name) in ["2", "3", "4", "5", "6", "7", "8"].into_iter().enumerate() {
        let is_there = move |frame: &DrawList| {
            assert_eq!(frame.board_of(1, 8).map(|board| board.peg_of(1).index()), Some(index + 1));
        };
        host = host.keys(name).wait(0.5).check(is_there).click(name);
    }
    host.run(playing_variant(1, Rules::Classic, 8));
    scripted().keys("18").expect("Choose a lit peg").run(playing_variant(1, Rules::Classic, 4));
}

#[test]
fn beyond_the_search_play_says_what_it_cannot_tell() {
    scripted()
        .expect_count("Best Known Moves Left", 111)
        .keys("h")
        .expect("Move Disk 1")
        .keys("151452h")
        .expect("unknown")
        .expect("the search stops at 10 disks")
        .keys("\n")
        .expect("The solver cannot go on from here")
        .run(playing_variant(20, Rules::Classic, 5));
}

#[test]
fn the_window_answers_while_the_search_runs() {
    let mut options = playing_variant(9, Rules::Classic, 5);
    options.spec.start = Some(BoardSpec::Random);
    options.answer = Some(Answer::Watch(Mode::StepOnly));
    // The first frame always comes before the search's result.
    let escape_while_searching = |frame: &DrawList, _: &mut Size| {
        assert!(frame.says("Searching"));
        Input { seconds: 0.0, events: vec![key('\x1b')] }
    };
    scripted().cue(escape_while_searching).expect("Enter number").run(options);
}
