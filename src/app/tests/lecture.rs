//! The controls of a lecture, and what the recursion and count views show during one.

use super::*;
use crate::appearance::View;
use crate::draw::{Colour, Painter};
use crate::notation::Language;
use crate::playback::{By, Pace};

const ACCENT: Colour = Colour(0x1D58D8);

fn create_lecture(view: View, by: By, disk_count: u8) -> Options {
    let mut options = Options { pace: Pace { by, ..Pace::default() }, ..paused(disk_count) };
    options.appearance.look.view = view;
    options.appearance.code.language = Language::Python;
    options.appearance.names = Language::Python.peg_names();
    options
}

#[test]
fn the_stack_says_where_each_call_waits_and_the_output_hides_the_future() {
    scripted()
        .expect("Nothing is printed yet")
        .keys(">>>>>>")
        .wait(1.0)
        .expect("This call must move 1 disk from Peg C to Peg B")
        .check(|frame| {
            assert_eq!(
                frame.list_stack_rows(),
                ["3 A C B waits at line 5", "2 A B C waits at line 7", "1 C B A runs"]
            );
            assert!(frame.says("Output 1 A -> C 2 A -> B") && !frame.says("C -> B"));
        })
        .run(create_lecture(View::Recursion, By::Call, 3));
}

#[test]
fn a_deep_stack_folds() {
    let has_all_calls = |frame: &DrawList| {
        let hidden_count = 64 - frame.list_stack_rows().len();
        assert!(frame.says(&format!("{hidden_count} more calls")), "{:?}", frame.words());
    };
    scripted().check(has_all_calls).run(create_lecture(View::Recursion, By::Move, 64));
}

#[test]
fn during_a_call_the_labels_slide_to_their_new_pegs_and_never_meet() {
    let host = scripted().keys(" ").wait(8.0).run(create_lecture(View::Recursion, By::Call, 3));
    let get_labels = |frame: &DrawList| ["source", "target", "spare"].map(|word| frame.place(word));
    let labels: Vec<_> = host.frames.iter().map(get_labels).collect();
    assert!(labels.iter().any(|[source, ..]| source.x > 400), "the source never moved");
    for [before, after] in labels.array_windows() {
        for (index, label) in after.iter().enumerate() {
            assert!(label.centre().distance(before[index].centre()) < 30.0, "{label:?} jumps");
            assert!(!after[..index].iter().any(|other| other.overlaps(*label)), "{after:?}");
        }
    }
}

#[test]
fn by_leap_the_tree_has_three_children_and_the_counter_rests_on_the_total() {
    let options = create_lecture(View::Tree, By::Leap, 5);
    let frames = scripted().keys(" ").wait(3.0).run(options).frames;
    let call_count = frames[0].words().iter().filter(|word| word.starts_with("hanoi(")).count();
    assert_eq!(call_count, 3);
    let is_at_total = |frame: &&DrawList| frame.count("Current Move Number") == Some(15);
    assert!(frames.iter().filter(is_at_total).count() >= 20);
}

#[test]
fn the_count_view_gives_the_formula_only_at_the_end() {
    scripted()
        .check(|frame| {
            assert!(!frame.says("2ⁿ") && !frame.says("Number Of Moves") && !frame.says("Gray"));
        })
        .keys("$")
        .expect("T(n) = 2ⁿ − 1")
        .run(create_lecture(View::Count, By::Move, 3));
}

#[test]
fn another_disk_count_starts_paused_with_all_else_kept() {
    scripted()
        .resize(1024, 768)
        .click("Count")
        .keys("+ ")
        .wait(1.0)
        .keys("↑")
        .wait(2.0)
        .expect("T(4) = ?")
        .expect("2 steps/s")
        .expect_move(0)
        .click("−")
        .expect("3 disks")
        .keys("↓↓↓↓")
        .expect("1 disk")
        .run(create_lecture(View::Recursion, By::Call, 3));
}

#[test]
fn esc_on_the_prompt_returns_to_the_run() {
    let host = scripted().keys(">>").wait(1.0).keys("\x1b").expect("Enter number").keys("\x1b");
    host.expect_move(2).run(paused(3));
}

#[test]
fn in_full_screen_the_bar_hides_and_the_picture_stays() {
    let frames = scripted()
        .keys("f")
        .events(0.0, vec![Event::Pointer(Point { x: 5, y: 5 })])
        .expect("Menu")
        .wait(2.5)
        .check(|frame| assert!(!frame.says("Menu")))
        .run(paused(3))
        .frames;
    assert!(frames[2].items.starts_with(&frames.last().unwrap().items));
}

#[test]
fn the_bar_offers_only_what_applies() {
    scripted()
        .check(|frame| assert!(!frame.says("Over") && !frame.says("left")))
        .keys("b")
        .expect("Each call, each move and each return is a step")
        .expect("Over Out")
        .keys("bb")
        .keys(&"+".repeat(30))
        .expect("1 million/s")
        .resize(420, 700)
        .click("Next view")
        .expect("Call stack")
        .run(paused(20));
}

#[test]
fn above_the_default_speed_no_large_highlight_is_solid() {
    let get_solid_area = |frame: &DrawList| {
        let mut painter = Painter::default();
        painter.paint(frame.clone());
        painter.image().pixels().iter().filter(|&&pixel| pixel & 0xFF_FFFF == ACCENT.0).count()
    };
    let options = create_lecture(View::Recursion, By::Move, 3);
    let saved = scripted().keys("s").keys("++++").expect("7 moves/s").keys("s").run(options).saved;
    assert!(get_solid_area(&saved[1]) * 3 < get_solid_area(&saved[0]));
}
