//! The separator rule: no verdict unless the text between the moves is accounted for.

use super::*;
use crate::grading::reader::Problem;
use crate::puzzle::{BoardSpec, Peg};

const SENTENCE: &str = "Move disk $d from $f to $t";

fn build_spec(disk_count: u8) -> PuzzleSpec {
    PuzzleSpec { goal: Some(BoardSpec::Tower(Peg::Right)), ..for_disks(disk_count) }
}

fn format_solution(form: &str, disk_count: u8) -> String {
    lines(form, NAMES[2], disk_count).join("\n") + "\n"
}

#[track_caller]
fn get_refusal(text: &str, disk_count: u8) -> Unreadable {
    check(text, build_spec(disk_count)).map(|facts| facts.verdict).unwrap_err()
}

#[test]
fn a_line_that_differs_is_refused_with_its_number() {
    let mut with_stray = lines(SENTENCE, NAMES[2], 4);
    with_stray.insert(5, "Shift disk 3 from B to A".into());
    let with_summary = lines("$f to $t", NAMES[2], 3)[..6].join("\n") + "\nAll went from A to C.";
    let in_lower_case = format_solution(SENTENCE, 3) + "move disk 3 from b to a";
    let base_case = |line: &String| line.replace("Disk 1: ", "Top disk from ").replace("->", "to");
    let without_return = lines("Disk $d: $f -> $t", NAMES[0], 3).into_iter().map(|line| {
        if line.starts_with("Disk 1") {
            format!("{}\n{line}\n", base_case(&line))
        } else {
            line + "\n"
        }
    });
    for (text, disk_count, line) in [
        (with_stray.join("\n"), 4, 6),
        (with_summary, 3, 7),
        (in_lower_case, 3, 8),
        (without_return.collect(), 3, 4),
    ] {
        assert_eq!(get_refusal(&text, disk_count).place.unwrap().line, line, "{text}");
    }
}

#[test]
fn no_pattern_is_offered_that_would_take_a_summary_for_a_move() {
    let text = lines("$f to $t", NAMES[2], 3)[..6].join("\n") + "\nAll went from A to C.";
    assert!(get_refusal(&text, 3).proposal.is_none());
}

#[test]
fn moves_after_a_crash_are_read() {
    let crash = "Traceback (most recent call last):\nValueError: x\n";
    let solution = format_solution(SENTENCE, 3);
    let with_strays = format!("{solution}{crash}Move disk 1 from B to A\nMove disk 3 from C to A");
    assert_eq!(get_refusal(&with_strays, 3).problem, Problem::Crash);
    assert_eq!(get_refusal(&format!("{crash}{solution}"), 3).problem, Problem::Crash);
    assert_reads_as_solution(format!("{solution}{crash}{solution}"), 3);
}

#[test]
fn a_part_of_the_right_solution_is_refused_as_such() {
    let moves = lines(SENTENCE, NAMES[2], 5);
    let without_middle = [&moves[..20], &["...".into()], &moves[24..]].concat();
    for text in [without_middle.join("\n"), moves[11..].join("\n")] {
        let refusal = get_refusal(&text, 5);
        assert!(refusal.problem == Problem::PartOfSolution && refusal.proposal.is_none(), "{text}");
    }
}

#[test]
fn text_that_only_looks_like_wrong_moves_does_not_fail() {
    let tuples = format!("[{}]", lines("('$f', '$t')", NAMES[2], 3).join(", "));
    let (first_line, second_line) = tuples.split_at(tuples.len() - 4);
    for text in [
        &format!("{first_line}\n{second_line}"),
        &lines("pon $d a $t", NAMES[3], 3).join("\n"),
        "D:\\tools\\python.exe D:\\work\\towers.py",
        "Rods[0] : 2 1\nRods[1] :\nRods[2] :\nRods[0] : 2\nRods[1] : 1\nRods[2] :\nRods[0] :\n\
         Rods[1] : 1\nRods[2] : 2",
        "1R 2L 1R 3R 1R 2L 1R",
    ] {
        for spec in [for_disks(3), build_spec(3)] {
            assert_eq!(grade(text, spec), Verdict::Unreadable, "{text}");
        }
    }
}

#[test]
fn a_list_is_not_split_where_nothing_stands_between_its_moves() {
    let mut moves = lines(SENTENCE, NAMES[2], 5);
    moves[7] = "Move disk 4 from A to C".into();
    assert_eq!(check(moves.join("\n"), build_spec(5)).unwrap().line, Some(8));
    let after_prompt = "How many?A -> B\nA -> B\nA -> C\nB -> C";
    assert_eq!(check(after_prompt, build_spec(3)).unwrap().line, Some(2));
    for form in [SENTENCE, "$f -> $t", "#. $f $t"] {
        for counts in [[3, 3], [3, 4], [3, 2], [9, 10]] {
            let text = counts.map(|count| format_solution(form, count)).concat();
            assert_eq!(get_refusal(&text, counts[0]).problem, Problem::SeveralRuns, "{text}");
        }
    }
}

#[test]
fn a_field_that_fits_the_disks_for_7_moves_is_the_disk() {
    let mut moves = lines("[$d, $f, $t]", NAMES[1], 4);
    moves[9] = moves[9].replacen('2', "3", 1);
    let facts = check(format!("[{}]", moves.join(", ")), build_spec(4)).unwrap();
    assert_eq!((facts.verdict, facts.legal_moves), (Verdict::Illegal, 9));
}

#[test]
fn a_first_wrong_move_is_named_only_for_a_certain_number_of_disks() {
    let illegal = "Disk 1 from A to C\nDisk 2 from A to B\nDisk 1 from C to A\nDisk 2 from C to B";
    let facts = read(illegal).unwrap();
    assert_eq!((facts.verdict, facts.line), (Verdict::Illegal, Some(4)));
    assert!(facts.mistake.is_none() && facts.is_count_guessed);
    for certain in [check(illegal, for_disks(3)), read(format!("For 3 disks:\n{illegal}"))] {
        assert_eq!(certain.unwrap().mistake.unwrap().number, 3);
    }
    let unfinished = lines("$f -> $t", NAMES[2], 4)[..5].join("\n");
    assert_eq!(read(unfinished).unwrap_err().problem, Problem::UnknownDiskCount);
}

#[test]
fn the_counter_of_the_first_move_is_no_title() {
    let numbered = format_solution("#. Move disk $d from $f to $t", 3);
    let text = format!("Enter number of disks: {numbered}");
    let patterns = vec!["Move disk {disk} from {from} to {to}".parse().unwrap()];
    for options in [ReadOptions::default(), ReadOptions { patterns, ..ReadOptions::default() }] {
        assert_eq!(check_with(&text, &options).unwrap().verdict, Verdict::Optimal);
        let wrong = check_with(text.replace("C to B", "C to A"), &options).unwrap();
        assert_eq!(wrong.mistake.unwrap().number, 3);
    }
}

#[test]
fn a_value_that_may_be_the_disk_is_offered_in_both_readings() {
    let text = format_solution("Shift 1 from $f to $t", 3);
    let proposal = get_refusal(&text, 3).proposal.unwrap();
    let grade_with = |patterns: &[String]| {
        let patterns = patterns.iter().map(|pattern| pattern.parse().unwrap()).collect();
        check_with(&text, &ReadOptions { patterns, ..ReadOptions::default() }).unwrap().verdict
    };
    assert_eq!(grade_with(&proposal.patterns), Verdict::Optimal);
    assert_eq!(grade_with(&proposal.patterns_with_disk.unwrap()), Verdict::Illegal);
}

#[test]
fn equal_moves_have_two_causes() {
    let lines =
        Report { file: "-".into(), disks: None, outcome: read("A -> C\n".repeat(7)) }.lines();
    assert!(lines[1].contains("Either the print statement") && lines[1].contains("both recursive"));
}
