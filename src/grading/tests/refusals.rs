//! Wrong lists, and outputs that are refused with their cause.

use std::io;

use super::*;
use crate::grading::reader::{self, Problem};
use crate::puzzle::{BoardSpec, Peg, PuzzleSpec};

#[test]
fn a_wrong_list_is_illegal_unless_only_a_guess_makes_it_so() {
    let goal = Some(BoardSpec::Tower(Peg::Right));
    let to_c = PuzzleSpec { disks: Some(crate::oracle::disks(5)), goal, ..PuzzleSpec::default() };
    assert_eq!(grade("C -> A\nA -> C\nA -> B", to_c), Verdict::Illegal);
    for text in [
        "1: a -> c\n2: a -> c\n1: b -> c".into(),
        "1. Scheibe 1 von A auf C\n2. Scheibe 2 von A auf C\n3. Scheibe 1 von B auf C".into(),
        "A -> C\nA -> C\nB -> C\nAll 2 disks moved from A to C".into(),
        lines("Move disk # from $f to $t", NAMES[2], 3).join("\n"),
        lines("$f -> $t", NAMES[2], 3).join("\n") + "\nC -> C",
    ] {
        assert_eq!(grade(&text, PuzzleSpec::default()), Verdict::Illegal, "{text}");
    }
    assert_reads_as_solution(lines("#,$f,$t", NAMES[2], 4).join("\n").replace("\n9,", "\n19,"), 4);
    // Each of these would be right, were it not for a column that nothing labels.
    for text in [
        lines("1 : $f -> $t", NAMES[0], 3).join("\n"),
        lines("Move disk <b>1</b> from $f to $t", NAMES[2], 3).join("\n"),
        lines("$f->1->$t", NAMES[2], 3).join("\n"),
        lines("No.1 disk: $f->$t", NAMES[2], 3).join("\n"),
        lines("Move 1 disk from $f to $t", NAMES[2], 3).join("\n"),
        lines("$t $f", NAMES[2], 3).join("\n"),
    ] {
        assert!(read(&text).err().is_some_and(|refusal| refusal.proposal.is_some()), "{text}");
    }
}

#[test]
fn each_refusal_names_its_true_cause() {
    let moves = lines("Move disk $d from $f to $t", NAMES[2], 3).join("\n");
    let json = format!("[\n{}", lines(r#"{"disk":$d,"from":$f,"to":$t},"#, NAMES[0], 3).join("\n"));
    for (text, cause) in [
        ("", "empty"),
        (" \n\n", "empty"),
        ("Hello, world\n", "no moves"),
        (
            "Traceback (most recent call last):\n  File \"a.py\", line 3\nRecursionError: too deep",
            "crashed",
        ),
        (&format!("{}\nException in thread \"main\"", &moves[..4 * 24]), "crashed"),
        (&json, "cut off"),
        (&format!("{moves}\nMove disks from A to B"), "a move or a remark"),
        (&moves.replace("disk 3", "2 disks"), "could be the disk"),
        ("Move disk 1 to C", "no moves"),
        (&lines("Move disk $d to $t", NAMES[0], 3).join("\n"), "no moves"),
        (
            &format!("Task: A -> C\n{}", lines("Move disk $d to $t", NAMES[2], 3).join("\n")),
            "no moves",
        ),
        (&lines("把$d从$f柱移到$t柱", ["源", "辅助", "目标"], 3).join("\n"), "give --pegs"),
        (&lines("$f -> $t", ["左", "中央", "右"], 6).join("\n"), "give --pegs"),
        ("1 left\n2 right\n1 left", "no moves"),
        ("1 left", "no moves"),
        (&"  -|-    |     |\n --|--   |     |\n=================\n".repeat(8), "no moves"),
        (
            "(move d1 d2 peg3)\n(move d2 d3 peg2)\n(move d1 peg3 d2)\n(move d3 peg1 \
             peg3)\n(move d1 d2 peg1)",
            "no moves",
        ),
        ("A C\nA B\nA D", "give --pegs"),
        ("0 2\n0 1\n2 3", "not one of the 3 pegs"),
    ] {
        let problem = read(text).err().map(|unreadable| unreadable.lines().join(" "));
        assert!(
            problem.as_ref().is_some_and(|problem| problem.contains(cause)),
            "{problem:?} for\n{text}"
        );
    }
}

#[test]
fn a_broken_move_is_refused_on_its_line_and_never_skipped() {
    for (form, broken) in [
        ("Move disk $d from $f to $t", "Move disk 2 from 1 to 4"),
        ("Move disk $d from $f to $t", "Move disk 2 from 1"),
        ("Move disk $d from $f to $t", "Move disk 2 from None to None"),
        ("Move disk $d from $f to $t", "Move disk -1 from 1 to 2"),
        ("Move disk $d from $f to $t", "Move disk %d from %c to %c"),
        ("$f -> $t", "1 ->"),
        ("$f -> $t", "None -> None"),
        ("$f -> $t", "1 -> 2 -> 3"),
        ("($f, $t)", "(1, None)"),
        ("$d,$f,$t", "2,1,"),
        ("$f $t", "1 x"),
        ("$f $t", "2"),
    ] {
        let mut all = lines(form, NAMES[0], 4);
        all.insert(5, broken.into());
        assert_eq!(
            read(all.join("\n")).err().and_then(|error| error.place).map(|place| place.line),
            Some(6),
            "{broken}"
        );
    }
}

#[test]
fn endless_and_binary_input_is_refused() {
    let problem =
        |byte| Submission::read(io::repeat(byte), &ReadOptions::default()).err().unwrap().problem;
    assert_eq!(problem(b'\n'), Problem::TooLongWithoutMove);
    assert_eq!(problem(b'x'), Problem::TooLongWithoutMove);
    assert_eq!(problem(0), Problem::NotText);
}

#[test]
fn endless_output_is_illegal_at_its_first_illegal_move_or_else_refused() {
    let limit = 1 << 16;
    let judge = |moves: &str| {
        let endless = moves.repeat(limit);
        let output =
            reader::read(endless.as_bytes(), limit as u64, &ReadOptions::default()).unwrap();
        Report::new(
            "-".as_ref(),
            PuzzleSpec::default(),
            &Ok(Submission { output }),
            &Default::default(),
        )
        .outcome
    };
    assert_eq!(judge("A -> C\n").unwrap().line, Some(2));
    assert_eq!(judge("A -> C\nC -> A\n").err().unwrap().problem, Problem::TooLarge);
    assert_eq!(
        read("Move disk 1 from A to C\n".repeat(9) + "Move disk 1 from A").unwrap().line,
        Some(2)
    );
}

#[test]
fn moves_are_found_after_many_other_lines_but_not_after_too_many() {
    let moves = lines("Move disk $d from $f to $t", NAMES[2], 3).join("\n");
    let after =
        |count| (0..count).map(|line| format!("debug {line}\n")).collect::<String>() + &moves;
    for count in [998, 1998, 30_000] {
        assert_eq!(assert_reads_as_solution(after(count), 3), count);
    }
    assert_eq!(read(after(50_001)).err().unwrap().problem, Problem::TooLongWithoutMove);
}

#[test]
fn the_end_of_a_long_list_is_judged_as_that_of_a_short_one() {
    for count in [3, 14] {
        let moves = lines("Move disk $d from $f to $t", NAMES[2], count).join("\n");
        for (last, expected) in [
            ("Move disks from A to B", Verdict::Unreadable),
            ("Then move C -> B", Verdict::Unreadable),
            ("Oops, C -> B", Verdict::Unreadable),
            ("Task: A -> C", Verdict::Optimal),
        ] {
            assert_eq!(
                grade(format!("{moves}\n{last}"), PuzzleSpec::default()),
                expected,
                "{last}"
            );
        }
    }
}
