//! Prompts, titles and other lines round the moves.

use super::*;

#[test]
fn prose_round_the_list_is_skipped_and_counted_whatever_the_line_ends() {
    let mut random = fastrand::Rng::with_seed(6);
    for _ in 0..1000 {
        let form = random.choice(LINE_FORMS).unwrap();
        let names = random.choice(NAMES).unwrap();
        let before = random.usize(..3);
        let after = random.usize(..3);
        let mut prose = |count| -> Vec<String> {
            (0..count).map(|_| random.choice(TITLES_AND_COUNTS).unwrap().to_string()).collect()
        };
        let all = [prose(before), lines(form, names, 3), prose(after)].concat();
        let text = all.join(random.choice(["\n", "\r\n", "\r", " \n\n"]).unwrap());
        assert_eq!(assert_reads_as_solution(&text, 3), (before + after) as u64, "{text}");
    }
}

#[test]
fn a_prompt_left_in_front_of_the_first_move_does_not_hide_it() {
    for form in ["$f -> $t", "$f $t", "Move disk $d from $f to $t"] {
        for prompt in [
            "Enter the number of disks: ",
            "How many disks? ",
            "Number of disks: ",
            "n = ",
            "Enter n ",
        ] {
            assert_reads_as_solution(format!("{prompt}{}", lines(form, NAMES[0], 3).join("\n")), 3);
        }
    }
}

#[test]
fn a_title_or_closing_line_that_reads_as_a_move_is_told_from_one() {
    let titles = [
        "Task: A -> C",
        "Source: A, Destination: C",
        "Source: A",
        "Tower moved from A to C",
        "The solution from A to C",
    ];
    for (form, count) in [("$f -> $t", 2), ("$f -> $t", 3), ("Move disk $d from $f to $t", 4)] {
        for (title, names) in titles.into_iter().flat_map(|title| NAMES.map(|names| (title, names)))
        {
            let moves = lines(form, names, count).join("\n");
            assert_eq!(
                assert_reads_as_solution(format!("{title}\n{moves}\n{title}"), count),
                2,
                "{title}"
            );
        }
    }
    // After the moves, a line that may be a move is refused.
    let moves = lines("$f -> $t", NAMES[2], 3).join("\n");
    assert_reads_as_solution(format!("Moving from A to C:\n{moves}"), 3);
    assert_reads_as_solution(format!("Moves for 3 disks: {moves}"), 3);
    assert_eq!(grade(format!("{moves}\nMoving from A to C:"), for_disks(3)), Verdict::Unreadable);
    for heading in ["1 2 3", "3 2 1", "[3, 2, 1]"] {
        assert_reads_as_solution(
            format!("{heading}\n{}", lines("$f $t", NAMES[0], 3).join("\n")),
            3,
        );
    }
    for repeated in [
        "Then: A -> B\nThen: A -> B\nThen: A -> C\nThen: B -> C",
        "A B\nA C\nB C\nA -> C",
        "Enter n: B -> C\nA -> B\nA -> C\nB -> C",
        "A -> B\nA -> C\nB -> C\nThen B -> A",
        "A -> B\nA -> C\nB -> C\nMove the largest disk from A to C",
    ] {
        assert!(!grade(repeated, PuzzleSpec::default()).passes(), "{repeated}");
    }
}

#[test]
fn a_complaint_about_the_input_is_no_crash() {
    let complaint = "n? Error: not a number, try again\n";
    let moves = "A -> B\nA -> C\nB -> C\n";
    assert_reads_as_solution([complaint, moves, complaint].concat(), 2);
    assert_eq!(
        grade([moves, "TypeError: not a number"].concat(), PuzzleSpec::default()),
        Verdict::Unreadable
    );
}
