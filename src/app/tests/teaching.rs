//! Stepping by call and by leap, names, hidden panels and the menu.

use super::*;
use crate::appearance::{Panel, View};
use crate::notation::PegNames;
use crate::oracle::variants;
use crate::playback::{By, Pace};

fn tracing(count: u8, by: By) -> Options {
    let mut options = Options { pace: Pace { by, ..Pace::default() }, ..paused(count) };
    options.appearance.look.view = View::Recursion;
    options
}

impl DrawList {
    /// The name of the peg that is marked `from`, `to` or `via`: the nearest text above that word.
    fn peg_marked(&self, role: &str) -> &str {
        let mark = self.place(role);
        let is_above =
            |area: &Rect| area.centre().x.abs_diff(mark.centre().x) <= 2 && area.y < mark.y;
        let above = self.texts().filter(|(_, area)| is_above(area));
        let (name, _) = above.max_by_key(|(_, area)| area.y).unwrap();
        name
    }

    /// The rest of the first text that starts so.
    fn text_after(&self, prefix: &str) -> Option<&str> {
        self.texts().find_map(|(text, _)| text.strip_prefix(prefix))
    }
}

#[test]
fn by_call_the_arrows_go_through_each_call_move_and_return_both_ways() {
    let frames = scripted()
        .check(|frame| assert_eq!(frame.list_stack_rows(), ["3 1 3 2 runs"]))
        .keys(">>")
        .wait(1.0)
        .expect("This call must move 1 disk from Peg 1 to Peg 3")
        .keys(">")
        .wait(1.0)
        .expect("Moved Disk 1 from Peg 1 to Peg 3")
        .keys(">")
        .wait(1.0)
        .expect("The call for 1 disk is done, so it returns")
        .keys(&">".repeat(15))
        .wait(1.0)
        .check(|frame| assert!(!frame.says("Solved")))
        .keys(">")
        .wait(1.0)
        .expect("Solved")
        .check(|frame| assert!(frame.list_stack_rows().is_empty()))
        .keys(&"<".repeat(25))
        .wait(1.0)
        .run(tracing(3, By::Call))
        .frames;
    assert_eq!(frames.first(), frames.last());
}

#[test]
fn by_call_a_call_is_stepped_over_and_out_of() {
    scripted()
        .keys("n")
        .wait(2.0)
        .expect("The call for 2 disks is done")
        .expect_move(3)
        .keys(">>>o")
        .wait(1.0)
        .expect("The call for 1 disk is done")
        .expect_move(5)
        .run(tracing(3, By::Call));
}

#[test]
fn after_a_leap_the_caption_names_the_leap() {
    scripted()
        .keys("n")
        .wait(2.0)
        .expect("Moved the top 5 disks from Peg 1 to Peg 2")
        .run(paused(6));
    scripted()
        .keys("bb>")
        .wait(3.0)
        .expect("Moved the top 63 disks from Peg 1 to Peg 2")
        .keys(">>")
        .wait(3.0)
        .expect("Solved")
        .keys("b")
        .expect_move(u64::MAX.into())
        .run(paused(64));
}

#[test]
fn every_panel_describes_the_same_call_at_every_moment() {
    let mut random = fastrand::Rng::with_seed(20);
    let mut checked = 0;
    for puzzle in variants(4)[..3].repeat(12) {
        let mut host = scripted().resize(1920, 1080).wait(FRAME);
        for _ in 0..60 {
            let seconds = random.f64() * 0.4;
            let typed = random.choice([' ', '>', '>', '<', 'n', 'o', 'b', '#']).unwrap();
            host = host.events(seconds, vec![key(typed)]);
        }
        let spec = PuzzleSpec { rules: puzzle.rules, ..PuzzleSpec::default() };
        for frame in host.run(tracing(4, By::Move).with_spec(spec)).frames.iter().skip(2) {
            // The values of a call or a return are on their way.
            if frame.says("This call") || frame.says("The call") {
                continue;
            }
            let Some(innermost) = frame.list_stack_rows().pop() else { continue };
            let height = frame.text_after("n = ").unwrap();
            let [from, to, via] = ["from", "to", "via"].map(|role| frame.peg_marked(role));
            assert_eq!(innermost, format!("{height} {from} {to} {via} runs"));
            // A tower in flight is one of that call's legs.
            if let Some(tower) = frame.text_after("Move the top ") {
                let tower_height = height.parse::<u8>().unwrap() - 1;
                assert!(tower.starts_with(&format!("{tower_height} ")), "{tower} in {innermost}");
                checked += 1;
            }
        }
    }
    assert!(checked > 50, "only {checked} frames had a tower in flight");
}

#[test]
fn the_menu_is_worked_by_mouse_alone_and_by_keys_alone() {
    let by_mouse = scripted()
        .click("Recursion")
        .click("Menu")
        .click("Call")
        .click("A, B, C")
        .click("Code")
        .click("Menu");
    let by_keys = scripted().keys("vm↓↓↓↓>>>\n↓↓<\n↓↓\nm");
    for host in [by_mouse, by_keys] {
        let host = host.expect("This call must move 3 disks from Peg A to Peg C");
        host.check(|frame| assert!(!frame.says("Algorithm") && !frame.says("Peg names")))
            .run(paused(3));
    }
}

#[test]
fn the_menu_explains_the_choice_that_is_reached() {
    let host = scripted().keys("m").expect("Point at a choice");
    host.keys("↓↓>>").expect("Each inner call is one step").run(paused(3));
}

#[test]
fn the_help_says_what_the_view_is_for_and_explains_only_its_panels() {
    scripted()
        .keys("?")
        .expect("This view shows the puzzle")
        .check(|frame| assert!(!frame.says("have not returned")))
        .keys("?v?")
        .expect("This view shows how the code runs")
        .expect("These calls have not returned yet")
        .run(paused(3));
}

#[test]
fn a_shown_letter_is_typed_in_play_and_a_second_hint_gives_the_reason() {
    let mut options = Options { answer: Some(Answer::Play), ..paused(3) };
    options.appearance.hidden = vec![Panel::Counters];
    scripted()
        .check(|frame| assert!(!frame.says("Fewest")))
        .keys("lac")
        .expect("Moved Disk 1 from Peg A to Peg C")
        .keys("hh")
        .expect("Disk 3 must reach Peg C, so Disk 2 must get out of its way, to Peg B")
        .keys("?")
        .expect("Get all the disks to Peg C")
        .run(options.clone());
    options.appearance.names = PegNames::new(["S", "Q", "D"]);
    assert!(scripted().keys("sq").expect("from Peg S to Peg Q").run(options).saved.is_empty());
}

#[test]
fn a_restart_keeps_a_paused_trace_paused() {
    scripted().keys(">>").wait(1.0).keys("r").wait(3.0).expect_move(0).run(paused(3));
}

#[test]
fn hidden_panels_leave_their_room_to_the_others() {
    let get_peg_distance = |hidden: &[Panel]| {
        let mut options = tracing(3, By::Call);
        options.appearance.hidden = hidden.into();
        let frames = scripted().resize(1024, 768).wait(FRAME).run(options).frames;
        assert!(frames[1].says("Algorithm"));
        frames[1].place("to").x - frames[1].place("from").x
    };
    assert!(get_peg_distance(&[Panel::Tree, Panel::Output, Panel::Stack]) > get_peg_distance(&[]));
}

#[test]
fn a_row_of_the_recurrence_fills_in_with_each_leap() {
    let mut options = tracing(4, By::Leap);
    options.appearance.look.view = View::Count;
    scripted()
        .expect("T(3) = ?")
        .keys(">")
        .wait(3.0)
        .expect("T(3) = 3 + 1 + 3 = 7")
        .expect("T(4) = ?")
        .keys(">>")
        .wait(3.0)
        .expect("T(4) = 7 + 1 + 7 = 15")
        .run(options);
}

#[test]
fn the_graph_shows_a_points_board_seeks_on_a_click_and_marks_a_wasted_move() {
    let mut options = paused(3);
    options.appearance.look.view = View::Graph;
    let has_boards = |count: usize| {
        move |frame: &DrawList| {
            // Each board has a Disk 2, and one peg is called 2.
            let twos = frame.texts().filter(|(text, _)| *text == "2").count();
            assert_eq!(twos, 1 + count);
        }
    };
    scripted()
        .check(has_boards(1))
        .point_at("222", &[])
        .check(has_boards(2))
        .click("222")
        .expect_move(0)
        .click("322")
        .expect_move(4)
        .keys("p2123")
        .expect("shortest")
        .check(|frame| assert!(!frame.says("wasted")))
        .keys("3213")
        .expect("first wasted move: 7")
        .run(options);
}

#[test]
fn a_new_puzzle_keeps_to_paused() {
    scripted().keys("\x1b4\n").wait(3.0).expect_move(0).run(paused(3));
}
