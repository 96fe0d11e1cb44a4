use super::*;

#[test]
fn the_two_questions_lead_to_a_solved_board_and_esc_leads_back() {
    scripted()
        .expect("Enter number of disks (1-64)")
        .keys("64")
        .expect("18,446,744,073,709,551,615 moves")
        .keys("\x08\x08 3 \n")
        .expect("Show Animation?")
        .keys("\n")
        .expect_move(0)
        .wait(6.0)
        .expect("Solved")
        .check(|frame| assert_eq!(frame.board(3), "//3,2,1".parse().ok()))
        .wait(60.0)
        .expect("Solved")
        .keys("\x1b")
        .expect("Enter number of disks")
        .run(Options::default());
}

#[test]
fn a_wrong_number_gets_a_message_and_another_try() {
    let tries = [("0\n", "too few"), ("65\n", "too many"), ("x\n", "not a whole")];
    let mut host = scripted();
    for (typed, cause) in tries {
        host = host.keys(typed).expect(cause);
    }
    host.keys("4\n").expect("Show Animation?").run(Options::default());
}

#[test]
fn enter_takes_the_count_that_is_shown_and_up_adds_a_disk() {
    for (typed, move_count) in [("\n", 31), ("↑\n", 63), ("3↓\n", 3), ("64↑\n", u64::MAX)] {
        let host = scripted().keys(typed).keys("y").wait(FRAME);
        host.expect_count("Estimated Number Of Moves", move_count.into()).run(Options::default());
    }
}

#[test]
fn the_mouse_alone_answers_both_questions() {
    scripted()
        .click("+")
        .click("+")
        .click("−")
        .click("OK")
        .click("No")
        .expect("5 moves/s")
        .check(|frame| assert!(!frame.says("1.5")))
        .expect_count("Estimated Number Of Moves", 63)
        .run(Options::default());
}

#[test]
fn the_second_question_takes_letters_and_arrows() {
    for (typed, expected) in
        [("y", "1.5 moves/s"), ("n", " 5 moves/s"), (">\n", " 5 moves/s"), ("<\n", "Moves Made")]
    {
        scripted()
            .keys(&format!("3\n{typed}"))
            .wait(FRAME)
            .expect(expected)
            .run(Options::default());
    }
}

#[test]
fn each_option_skips_its_question() {
    let options = watching(3, Mode::StepOnly);
    scripted().expect("Show Animation?").run(Options { answer: None, ..options.clone() });
    scripted().keys("3\n").expect_move(0).run(Options { spec: PuzzleSpec::default(), ..options });
}

#[test]
fn too_few_disks_for_the_starting_move_is_a_wrong_number() {
    let options = Options { at: 9, paused: true, ..Options::default() };
    scripted()
        .keys("3\n")
        .expect("past the end")
        .keys("4\ny")
        .wait(1.0)
        .expect_move(9)
        .run(options);
}

#[test]
fn q_quits_at_once_from_every_screen() {
    for typed in ["", "3\n", "3\ny", "3\nyg", "3\ny?", "3\np", "3\np1"] {
        let mut host = scripted().keys(typed).wait(0.1).keys("q").wait(1.0);
        run(&mut host, Options::default()).unwrap();
        assert_eq!(host.cues.len(), 60, "after {typed:?}");
    }
}
