//! The course's own code, and the sentences of a lecture.

use super::*;
use crate::appearance::View;
use crate::notation::{Code, Language, Spare};
use crate::playback::{By, Pace};
use crate::puzzle::{BoardSpec, Rules};
use crate::solver::Base;

fn in_view(view: View, count: u8, at: u64) -> Options {
    let mut options = Options { at, ..paused(count) };
    options.appearance.look.view = view;
    options
}

fn in_python(count: u8) -> Options {
    let mut options = in_view(View::Recursion, count, 0);
    options.pace = Pace { by: By::Call, ..Pace::default() };
    options.appearance.code =
        Code { language: Language::Python, base: Base::Zero, spare: Spare::Middle };
    options.appearance.names = Language::Python.peg_names();
    options
}

#[test]
fn the_stack_the_caption_and_the_pegs_speak_the_codes_language() {
    scripted()
        .expect("hanoi(n, source, spare, target):")
        .keys(">>>")
        .wait(1.0)
        .expect("This call has no disks to move")
        .check(|frame| assert_eq!(frame.list_stack_rows().last().unwrap(), "0 A C B runs"))
        .check(|frame| assert!(frame.place("source").x < frame.place("target").x))
        .run(in_python(3));
}

#[test]
fn calls_for_no_disks_are_found_at_once_among_64() {
    scripted()
        .keys("g9223372036854775808\n")
        .expect("Moved Disk 64 from Peg A to Peg C")
        .keys("<<")
        .wait(1.0)
        .expect_move(u128::from(u64::MAX / 2))
        .run(in_python(64));
}

#[test]
fn the_menu_changes_the_code_only_where_there_is_a_choice() {
    scripted()
        .click("Menu")
        .click("Java")
        .click("n = 0")
        .click("Middle argument")
        .click("Menu")
        .check(|frame| assert!(frame.list_stack_rows()[0].starts_with("3 A B C")))
        .expect("(n == ")
        .run(in_view(View::Recursion, 3, 0));
    let cyclic = PuzzleSpec { rules: Rules::Cyclic, ..PuzzleSpec::default() };
    for options in [paused(3), in_view(View::Recursion, 3, 0).with_spec(cyclic)] {
        let has_no_choice = |frame: &DrawList| assert!(!frame.says("Base case"));
        scripted().click("Menu").expect("Theme").check(has_no_choice).run(options);
    }
}

#[test]
fn the_output_gives_way_before_the_code_and_the_tree() {
    for height in (200..=800).step_by(20) {
        let check = |frame: &DrawList| {
            assert!(!frame.says("Output") || (frame.says("Python") && frame.says("Call tree")));
        };
        scripted().resize(1024, height).check(check).run(in_python(3));
    }
}

#[test]
fn the_count_view_counts_this_puzzle() {
    let count = |disks, at, spec| in_view(View::Count, disks, at).with_spec(spec);
    let classic = PuzzleSpec::default();
    scripted()
        .expect("its binary digit turns to 1. In the Gray code, no other digit changes")
        .check(|frame| assert!(!frame.says("Estimated")))
        .run(in_view(View::Binary, 4, 11));
    scripted().expect("2(2ⁿ⁻¹ − 1) + 1").run(count(4, 15, classic));

    let four_pegs = PuzzleSpec { pegs: 4, ..classic };
    scripted().expect("T(4) = min(9,  9,  11)").expect("k = 1 or 2").run(count(4, 9, four_pegs));

    let goal = Some(BoardSpec::Tower(Peg::Middle));
    let one_peg_on = PuzzleSpec { rules: Rules::Cyclic, goal, ..classic };
    scripted().expect("T(3) = 7 + 1 + 7 = 15").expect("ⁿ⁺¹").run(count(3, 15, one_peg_on));

    let start = Some(BoardSpec::Stacks("4,1/3/2".parse().unwrap()));
    scripted().expect("This puzzle takes 10 moves").run(count(
        4,
        10,
        PuzzleSpec { start, ..classic },
    ));
}

#[test]
fn a_new_puzzle_keeps_the_chosen_step() {
    scripted()
        .keys("b\x1b")
        .keys("2\n")
        .expect("This call must move 2 disks")
        .run(Options { paused: false, ..in_view(View::Recursion, 3, 0) });
}

#[test]
fn other_rules_leave_the_classic_code_behind() {
    scripted().keys("\x1b").keys("\t>\n3\n").wait(0.1).expect("Algorithm").run(in_python(3));
}
