use super::*;
use crate::appearance::{Appearance, Look, View};
use crate::draw::Painter;
use crate::input::Activity;
use crate::oracle::{formula_board, variants};
use crate::playback::Pace;
use crate::puzzle::BoardSpec;

fn move_number(frame: &DrawList) -> u128 {
    frame.count("Current Move Number").unwrap()
}

fn viewing(view: View, options: Options) -> Options {
    Options {
        appearance: Appearance { look: Look { view, ..Look::default() }, ..Appearance::default() },
        ..options
    }
}

#[test]
fn step_mode_shows_a_position_every_200_ms_and_nothing_between() {
    let host = scripted().wait(3.1).run(watching(4, Mode::StepOnly));
    let runs: Vec<_> = host.frames.chunk_by(|a, b| move_number(a) == move_number(b)).collect();
    assert_eq!(runs.len(), 16);
    for (done, run) in runs.iter().enumerate() {
        assert!(done == 15 || run.len().abs_diff(12) <= 1);
        assert!(run.iter().all(|frame| frame.board(4) == Some(formula_board(4, done as u64))));
    }
}

#[test]
fn space_freezes_a_disk_in_mid_flight_and_lets_it_go_on() {
    let host = scripted()
        .wait(0.85)
        .keys(" ")
        .wait(5.0)
        .check(|frame| assert_eq!(frame.board(3), None))
        .keys(" ")
        .wait(0.5)
        .expect_move(2)
        .run(watching(3, Mode::Animated));
    assert_eq!(host.frames[60], host.frames[300]);
}

#[test]
fn quick_taps_all_count_and_then_it_stays_paused() {
    scripted()
        .keys(">>>>>")
        .wait(0.1)
        .keys(">><")
        .wait(5.0)
        .expect_move(6)
        .keys("<<")
        .wait(5.0)
        .expect_move(4)
        .keys("a>><")
        .wait(FRAME)
        .expect_move(5)
        .run(paused(5));
}

#[test]
fn opening_a_dialog_loses_no_step_and_each_random_puzzle_is_new() {
    scripted().keys(">>>g\x1b").wait(1.0).expect_move(3).run(paused(5));
    let spec = PuzzleSpec { start: Some(BoardSpec::Random), ..PuzzleSpec::default() };
    let frames = scripted().keys("\x1b9\n").wait(FRAME).run(paused(9).with_spec(spec)).frames;
    assert_ne!(frames[0].board(9).unwrap(), frames[2].board(9).unwrap());
}

#[test]
fn back_plays_the_flight_in_reverse() {
    let frames = scripted().keys(">").wait(1.0).keys("<").wait(1.0).run(paused(3)).frames;
    let disk_x = |frame: &DrawList| {
        // The last "1" is the peg's, and the one before it the disk's.
        let ones: Vec<_> = frame.texts().filter(|(text, _)| *text == "1").collect();
        let (_, area) = ones[ones.len() - 2];
        area.x
    };
    let back: Vec<i32> = frames[62..].iter().map(disk_x).collect();
    assert!(back.is_sorted_by(|a, b| a >= b));
    let frames_between_pegs = back.iter().filter(|x| (400..880).contains(*x)).count();
    assert!(frames_between_pegs > 4);
    assert_eq!(frames.last(), frames.first());
}

#[test]
fn back_at_the_start_and_forward_at_the_end_do_nothing() {
    for (at, keys) in [(0, "<<"), (u64::MAX, ">no>")] {
        let frames = scripted().keys(keys).wait(1.0).run(Options { at, ..paused(64) }).frames;
        assert!(frames.iter().all(|frame| *frame == frames[0]));
    }
}

#[test]
fn stepping_over_shows_the_three_legs_of_the_first_call() {
    scripted()
        .keys("n")
        .wait(0.6)
        .expect("Move the top 63 disks from Peg 1 to Peg 2")
        .wait(1.0)
        .expect_move((1 << 63) - 1)
        .keys("nn")
        .wait(2.0)
        .expect("Solved")
        .run(paused(64));
}

#[test]
fn stepping_out_finishes_the_innermost_call() {
    scripted()
        .keys("g8\no")
        .wait(1.0)
        .expect_move(9)
        .keys("o")
        .wait(1.0)
        .expect_move(11)
        .keys("oo")
        .wait(1.0)
        .expect_move(31)
        .run(paused(5));
}

#[test]
fn home_end_and_go_to_leave_it_paused() {
    scripted()
        .keys("g18,446,744,073,709,551,000\n")
        .wait(1.0)
        .expect_move(18_446_744_073_709_551_000)
        .keys(" $")
        .expect_move(u64::MAX.into())
        .keys("^")
        .wait(2.0)
        .expect_move(0)
        .keys("g99999999999999999999\n")
        .expect("past the end")
        .keys("\x1b")
        .check(|frame| assert!(!frame.says("Go to move")))
        .run(watching(64, Mode::Animated));
}

#[test]
fn the_speeds_run_from_a_tenth_to_64_disks_in_seconds() {
    scripted()
        .keys("-")
        .resize(1920, 720)
        .expect("585 billion years")
        .keys("-----")
        .expect("0.1 moves/s")
        .keys(&"+".repeat(30))
        .expect("5 quintillion/s")
        .wait(5.0)
        .expect("Solved")
        .keys("\x1b4\n")
        .wait(FRAME)
        .expect("1.5 moves/s")
        .run(watching(64, Mode::Animated));
}

#[test]
fn at_top_speed_pause_and_close_answer_in_the_next_frame() {
    let options = Options {
        pace: Pace { chosen_speed: Some(5e18), ..Pace::default() },
        ..watching(64, Mode::Animated)
    };
    let frames = scripted().wait(1.0).keys(" ").wait(1.0).run(options.clone()).frames;
    assert!(move_number(&frames[59]) < move_number(&frames[60]));
    assert_eq!(move_number(&frames[60]), move_number(&frames[121]));
    assert_eq!(scripted().wait(1.0).run(options).frames.len(), 61);
}

#[test]
fn a_restart_with_a_disk_in_the_air_plays_again_properly() {
    let fresh = scripted().wait(6.0).run(watching(3, Mode::Animated)).frames;
    let again = scripted()
        .wait(1.5)
        .check(|frame| assert_eq!(frame.board(3), None))
        .keys("r")
        .wait(6.0)
        .run(watching(3, Mode::Animated))
        .frames;
    assert!(again.ends_with(&fresh));
}

#[test]
fn after_a_resize_in_mid_flight_clicks_land_where_things_are_drawn() {
    scripted()
        .wait(0.8)
        .resize(1900, 1000)
        .point_at("hanoi(3, 2→3)", &[])
        .expect("It moves the top 3 disks from Peg 2 to Peg 3 · moves 9–15")
        .click("hanoi(3, 2→3)")
        .expect_move(8)
        .resize(700, 500)
        .click("Out")
        .wait(1.0)
        .expect_move(9)
        .run(viewing(View::Tree, watching(4, Mode::Animated)));
}

#[test]
fn the_timeline_scrubs_exactly_from_end_to_end() {
    let to = |x| Event::Pointer(Point { x, y: 678 });
    scripted()
        .events(0.0, vec![to(500), Event::Press])
        .check(|frame| assert!((1 << 62..1 << 63).contains(&move_number(frame))))
        .events(0.0, vec![to(5000)])
        .expect_move(u64::MAX.into())
        .events(0.0, vec![to(-9), Event::Release, to(500)])
        .expect_move(0)
        .run(paused(64));
}

#[test]
fn the_help_lists_every_key_and_its_lines_are_buttons() {
    let lists_all = |frame: &DrawList| {
        assert!(Activity::Solver.bindings().all(|binding| frame.says(binding.help)));
    };
    scripted()
        .resize(320, 200)
        .click("Help")
        .check(lists_all)
        .click("Go to the end")
        .expect("Solved")
        .keys("?")
        .click("Open or close the help")
        .check(|frame| assert!(!frame.says("Press a key")))
        .keys("?\x1b")
        .expect("Solved")
        .keys("?")
        .click("Choose a new puzzle")
        .expect("Enter number")
        .run(paused(3));
}

#[test]
fn a_saved_picture_has_no_controls_and_its_name_shows_for_a_moment() {
    let host = scripted()
        .keys("s")
        .wait(0.1)
        .expect("Saved it")
        .wait(4.0)
        .check(|frame| assert!(!frame.says("Saved")))
        .keys("s$")
        .wait(0.1)
        .check(|frame| assert!(!frame.says("Saved"), "it stays while the user steps on"))
        .run(paused(3));
    assert_eq!(host.saved.len(), 2);
    assert!(move_number(&host.saved[1]) == 0 && !host.saved[0].says("Help"));
}

#[test]
fn seeking_to_a_move_gives_the_same_pixels_as_playing_to_it() {
    for view in [View::Board, View::Recursion, View::Tree, View::Count, View::Binary, View::Graph] {
        let pixels = |host: Scripted| {
            let mut painter = Painter::default();
            for frame in host.run(viewing(view, paused(4))).frames {
                painter.paint(frame);
            }
            painter.image().clone()
        };
        let played = pixels(scripted().keys(" ").wait(7.0).keys(">").wait(1.0).expect_move(11));
        let sought = pixels(scripted().keys("g11\n"));
        assert!(played == sought);
    }
}

#[test]
fn a_minute_of_late_frames_drifts_by_less_than_a_frame() {
    let mut random = fastrand::Rng::with_seed(11);
    let mut host = scripted();
    let mut left = 60.0 - FRAME / 2.0;
    while left > 0.0 {
        let lateness = random.f64() * 0.5f64.powi(random.i32(1..8));
        let seconds = (FRAME + lateness).min(left);
        host = host.events(seconds, vec![]);
        left -= seconds;
    }
    host.expect_move(299).wait(FRAME).expect_move(300).run(watching(10, Mode::StepOnly));
}

impl Scripted {
    /// Closes any dialog, comes to rest, and turns to the board view at a legible size.
    fn rest_in_board_view(self) -> Self {
        let choose_board = |frame: &DrawList, _: &mut Size| {
            let events = match frame.texts().find(|(text, _)| *text == "Board") {
                Some((_, area)) => {
                    vec![Event::Pointer(area.centre()), Event::Press, Event::Release]
                }
                None => vec![],
            };
            Input { seconds: 0.0, events }
        };
        self.events(0.0, vec![Event::Release])
            .keys("g\x1b")
            .resize(1920, 1080)
            .keys(">")
            .events(9.0, vec![])
            .wait(FRAME)
            .cue(choose_board)
            .events(9.0, vec![Event::Pointer(Point::default())])
            .events(9.0, vec![])
    }
}

#[test]
fn any_commands_leave_the_board_of_the_playhead() {
    let mut random = fastrand::Rng::with_seed(12);
    let mut checked = 0;
    for round in 0..192 {
        let most_disks = [1, 2, 3, 7, 20, 64][round % 6];
        let variant = round / 6 % 8;
        let is_classic = variant == 0;
        let puzzle = variants(most_disks)[variant];
        let count = puzzle.start.disks().get();
        let route = puzzle.route();
        let spec = PuzzleSpec { rules: puzzle.rules, pegs: puzzle.pegs(), ..PuzzleSpec::default() };
        let mut host = scripted()
            .random_input(&mut random, "  <<>>>no^$g15\n++-ravdtb?s", 60)
            .rest_in_board_view();
        run(&mut host, watching(count, Mode::Animated).with_spec(spec)).unwrap();
        // A stray click may have left the solution, for play or the prompt.
        let last = host.frames.last().unwrap();
        if host.cues.is_empty()
            && last.count("Estimated Number Of Moves") == Some(route.length().into())
            && !last.says("In All")
        {
            let done = move_number(last) as u64;
            let expected =
                if is_classic { formula_board(count, done) } else { route.moment(done).board };
            assert_eq!(last.board_of(count, puzzle.pegs()), Some(expected));
            checked += 1;
        }
    }
    assert!(checked > 153, "only {checked} rounds stayed in the solution");
}

#[test]
fn f_fills_the_screen_and_esc_only_leaves_it() {
    assert!(scripted().keys("f").run(paused(3)).is_full_screen);
    let lecture = scripted().keys("f$\x1b").expect_move(7).run(paused(3));
    assert!(!lecture.is_full_screen);
    let question = scripted().keys("3\nf\x1b").expect("Show Animation?").run(Options::default());
    assert!(!question.is_full_screen);
}

#[test]
fn in_full_screen_esc_first_closes_what_is_open() {
    for keys in ["fm\x1b", "f?\x1b", "fg\x1b", "fp1\x1b"] {
        assert!(scripted().keys(keys).run(paused(3)).is_full_screen, "{keys}");
    }
}
