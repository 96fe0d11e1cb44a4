use std::sync::Arc;

use super::*;

use crate::playback::{Attempt, By, Replay, Script, Timeline};
use crate::puzzle::{BoardSpec, Puzzle};
use crate::solver::SearchCache;

impl Scripted {
    /// Lets every flight end, and reads the board.
    fn expect_board(self, board: &'static str) -> Self {
        let board: Board = board.parse().unwrap();
        self.wait(0.5).check(move |frame| assert_eq!(frame.board(board.disks().get()), Some(board)))
    }
}

#[test]
fn a_fast_typist_loses_no_move() {
    scripted()
        .keys("13123213212313")
        .expect("7 moves, the fewest possible")
        .expect_board("//3,2,1")
        .run(playing(3));
}

#[test]
fn the_mouse_clicks_and_drags_after_a_resize() {
    scripted()
        .click("1")
        .expect("Choose a lit peg for Disk 1")
        .click("2")
        .expect_board("2/1/")
        .point_at("1", &[Event::Press])
        .resize(700, 900)
        .point_at("3", &[Event::Release])
        .expect_board("/1/2")
        .click("Hint")
        .expect("Move Disk 1 from Peg 2 to Peg 3")
        .point_at("2", &[Event::Press])
        .point_at("Undo", &[Event::Release])
        .expect_board("/1/2")
        .click("Undo")
        .expect_board("2/1/")
        .run(playing(2));
}

#[test]
fn an_illegal_move_returns_says_why_and_leaves_nothing_selected() {
    scripted()
        .keys("2")
        .expect("Peg 2 is empty")
        .keys("1313")
        .expect("larger Disk 2 cannot go on the smaller Disk 1")
        .keys("32")
        .expect_board("3,2/1/")
        .expect_count("Moves Made", 2)
        .run(playing(3));
}

#[test]
fn a_disk_can_be_grabbed_while_another_slides_back() {
    scripted()
        .keys("13")
        .point_at("1", &[Event::Press])
        .point_at("3", &[Event::Release])
        .wait(0.1)
        .point_at("3", &[Event::Press])
        .wait(0.1)
        .point_at("2", &[Event::Release])
        .expect_board("3,2/1/")
        .run(playing(3));
}

#[test]
fn esc_puts_a_held_disk_back_and_warns_before_it_drops_a_game() {
    scripted()
        .keys("1")
        .wait(0.2)
        .keys("\x1b")
        .expect_board("3,2,1//")
        .keys("13\x1b")
        .expect("leave this game")
        .keys("\x1b")
        .expect("Enter number")
        .run(playing(3));
}

#[test]
fn a_held_key_acts_once_unless_it_steps_or_types() {
    let held = |key, times: usize| {
        let press = |index| Event::Key(KeyPress { key, digit: None, is_repeat: index > 0 });
        (0..times).map(press).collect::<Vec<_>>()
    };
    let host = scripted()
        .keys("1312")
        .events(0.0, held(Key::Escape, 9))
        .expect("leave this game")
        .events(0.0, held(Key::Char('s'), 9))
        .wait(0.3)
        .events(0.0, held(Key::Char('u'), 2))
        .expect_count("Moves Made", 0)
        .keys("\x1b")
        .events(0.0, held(Key::Char('1'), 2))
        .expect("11 disks");
    assert_eq!(host.run(playing(3)).saved.len(), 1);
}

#[test]
fn undo_redo_and_restart_keep_the_counts_exact() {
    scripted()
        .keys("1312uuuy")
        .expect_count("Moves Made", 1)
        .expect_count("Fewest Moves Left", u64::MAX.into())
        .keys("32y")
        .expect("There is nothing to redo")
        .expect_count("Fewest Moves Left", u128::from(u64::MAX) - 1)
        .keys("\n$")
        .wait(FRAME)
        .expect("18,446,744,073,709,551,616 moves; the fewest possible is")
        .keys("pr")
        .wait(FRAME)
        .expect_count("Moves Made", 0)
        .run(playing(64));
}

#[test]
fn the_solver_and_the_player_take_turns() {
    scripted()
        .keys("12\n")
        .expect_count("Estimated Number Of Moves", 7)
        .keys(">>p")
        .expect_count("Moves Made", 3)
        .expect_board("3/2/1")
        .keys("uu")
        .expect_board("3,2/1/")
        .keys("\n")
        .wait(6.0)
        .expect("8 moves; the fewest possible is 7")
        .run(playing(3));
}

#[test]
fn a_goal_that_is_no_tower_is_shown_and_reached() {
    let stacks = |text: &str| Some(BoardSpec::Stacks(text.parse().unwrap()));
    let spec =
        PuzzleSpec { start: stacks("3//2,1"), goal: stacks("2,1//3"), ..PuzzleSpec::default() };
    scripted()
        .expect("Goal")
        .expect_count("Fewest Moves Left", 5)
        .keys("1232312123")
        .expect("5 moves, the fewest possible")
        .run(playing(3).with_spec(spec));
}

#[test]
fn a_replay_stops_at_its_illegal_move_and_can_be_taken_over() {
    let attempt = |(from, to)| Attempt { from: Peg::at(from), to: Peg::at(to), named_disk: None };
    let list = [(0, 2), (0, 1), (2, 1), (0, 1), (1, 2)].into_iter().map(attempt).collect();
    let replay = Replay::new(Puzzle::classic(disks(3)), Arc::new(list), &SearchCache::default());
    let timeline = Timeline::new(Arc::new(Script::Replay(Box::new(replay))), By::Move, &[]);
    scripted()
        .wait(5.0)
        .expect("Move 4, Peg 1 to Peg 2: The larger Disk 3 cannot go on the smaller Disk 1")
        .keys("vvv")
        .check(|frame| assert!(!frame.says("Call") && frame.says("All positions")))
        .keys("v")
        .expect("Move 4 is the first wrong move")
        .keys("v")
        .keys("<")
        .wait(1.0)
        .expect_board("3/2/1")
        .keys("$p13")
        .expect_board("/2,1/3")
        .run(Options { timeline: Some(timeline), ..Options::default() });
}

#[test]
fn random_keys_do_what_they_would_on_paper_whatever_the_timing() {
    let mut random = fastrand::Rng::with_seed(13);
    for _ in 0..100 {
        let mut host = scripted();
        let mut stacks = [vec![4, 3, 2, 1], vec![], vec![]];
        let mut held: Option<usize> = None;
        let pegs: Vec<_> = (0..60).map(|_| random.usize(..3)).collect();
        for peg in pegs {
            host = host.events(random.f64() * 0.3, vec![key(['1', '2', '3'][peg])]);
            if let Some(from) = held.take() {
                let disk = *stacks[from].last().unwrap();
                if stacks[peg].last().is_none_or(|&top| top > disk) {
                    stacks[from].pop();
                    stacks[peg].push(disk);
                }
            } else if !stacks[peg].is_empty() {
                held = Some(peg);
            }
        }
        let peg_of =
            |disk| Peg::CLASSIC[stacks.iter().position(|stack| stack.contains(&disk)).unwrap()];
        let expected = Board::from_fn(disks(4), 3, peg_of);
        host.keys("h")
            .wait(0.5)
            .check(move |frame| assert_eq!(frame.board(4), Some(expected)))
            .run(playing(4));
    }
}

#[test]
fn after_any_input_undo_leads_back_to_the_start() {
    let mut random = fastrand::Rng::with_seed(14);
    let mut checked = 0;
    for _ in 0..100 {
        let mut host = scripted()
            .random_input(&mut random, "111222333uyhdt", 80)
            .resize(1280, 720)
            .keys("ph")
            .keys(&"u".repeat(300))
            .wait(0.5);
        run(&mut host, playing(5)).unwrap();
        let last = host.frames.last().unwrap();
        // In a small window a stray click may hit "New" or the help's "Quit".
        if host.cues.is_empty() && last.says("Moves Made") {
            assert_eq!(last.board(5), "5,4,3,2,1//".parse().ok());
            assert_eq!(last.count("Moves Made"), Some(0));
            checked += 1;
        }
    }
    assert!(checked > 80, "only {checked} rounds stayed in play");
}

#[test]
fn a_second_hint_shows_the_whole_chain_and_shortens_a_long_one() {
    scripted()
        .keys("13123213h")
        .expect("Ask again to see why")
        .keys("h")
        .expect(
            "Disk 4 must reach Peg 3, so Disk 3 must reach Peg 2, so Disk 2 must reach Peg 1, \
            so Disk 1 must get out of its way, to Peg 3",
        )
        .run(playing(4));
    scripted()
        .keys("hh")
        .expect(
            "Disk 58 must reach Peg 3, so Disk 57 must reach Peg 2, so …, so Disk 2 must reach \
            Peg 3, so Disk 1 must get out of its way, to Peg 2",
        )
        .run(playing(64));
}

#[test]
fn a_replay_marks_its_first_wrong_move_and_beside_the_code_it_stops_there() {
    // The second call has its target and its spare peg exchanged.
    let moves = [(0, 2), (0, 1), (2, 0), (0, 2), (1, 2), (1, 0), (2, 1)];
    let attempt = |(from, to)| Attempt { from: Peg::at(from), to: Peg::at(to), named_disk: None };
    let list = Arc::new(moves.into_iter().map(attempt).collect());
    let replay = Replay::new(Puzzle::classic(disks(3)), list, &SearchCache::default());
    let timeline = Some(Timeline::new(Arc::new(Script::Replay(Box::new(replay))), By::Move, &[]));
    scripted()
        .check(|frame| assert!(!frame.says("wrong")))
        .keys("$")
        .expect_move(4)
        .expect("Move 3 goes from 3 to 1; it should go from 3 to 2")
        .keys("v")
        .expect_move(2)
        .expect("Move 3 goes from 3 to 1")
        .check(|frame| assert!(!frame.says("The second recursive call")))
        .keys("$")
        .expect_move(2)
        .run(Options { timeline, paused: true, ..Options::default() });
}
