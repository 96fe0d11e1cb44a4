//! A guess may cause a refusal, never a verdict.

use std::assert_matches;

use super::*;
use crate::grading::reader::Problem;
use crate::puzzle::{BoardSpec, Peg};

fn right(form: &str) -> Vec<String> {
    lines(form, NAMES[2], 3)
}

fn with_line(mut all: Vec<String>, index: usize, line: &str) -> String {
    all[index] = line.into();
    all.join("\n")
}

#[test]
fn these_wrong_lists_are_illegal() {
    let always_one = right("Move disk 1 from $f to $t").join("\n");
    let text = format!("Solving Hanoi from A to C\n{always_one}");
    assert_eq!(grade(text, PuzzleSpec::default()), Verdict::Illegal);
    let arrows = right("$f -> $t");
    let text = format!("{}\nn = 3\n{}", arrows.join("\n"), with_line(arrows.clone(), 4, "A -> B"));
    assert_eq!(grade(text, for_disks(3)), Verdict::Illegal);
}

#[test]
fn these_do_not_pass() {
    let sizes = |disk: &str| {
        let text =
            with_line(right("Move $d from $f to $t"), 2, &format!("Move {disk} from C to B"));
        text.replace('1', "small").replace('2', "medium").replace('3', "large")
    };
    assert_reads_as_solution(sizes("1"), 3);
    let mut stray = right("$f -> $t");
    stray.insert(3, "move A B".into());
    let mut two_strays = right("move($d, $f, $t)");
    two_strays.insert(1, "A B C".into());
    two_strays.insert(3, "move A C".into());
    for text in [
        sizes("3"),
        sizes("3").replace("small", "red").replace("medium", "green").replace("large", "blue"),
        stray.join("\n"),
        two_strays.join("\n"),
        "// move n-1 from A to B\n// move disk from A to C\n// move n-1 from B to C".into(),
        "Move  Peg Contents\nA  B  C\ninit  321".into(),
        "[1 1 2][2 1 3]".into(),
        "Move disk 1 from A to C".into(),
        "[3, 2, 1] [] []\n[2, 3] [] [1]\n[3] [2] [1]\n[3] [2, 1] []\n[] [2, 1] [3]\n[1] [2] [3]\n\
         [1] [] [3, 2]\n[] [] [3, 2, 1]"
            .into(),
        format!("A -> B\n\n{}", right("$f -> $t").join("\n")),
    ] {
        assert!(!grade(&text, PuzzleSpec::default()).passes(), "{text}");
    }
}

#[test]
fn right_lists_are_optimal_or_refused() {
    let arrows = right("$f -> $t").join("\n");
    for text in [
        right("$f -> $t (0 ms)").join("\n"),
        right("$f -> $t (0 ticks)").join("\n"),
        right("Peg $t gets disk $d from peg $f").join("\n"),
        right("$t <= $f").join("\n"),
        right("Looking at $t and $f\n$f -> $t").join("\n"),
        right("About to go from $f to $t\nMove disk $d: $f $t").join("\n"),
        format!("{arrows}\nA -> B: 1 moves\nA -> C: 3 moves\nB -> A: 1 moves\nB -> C: 1 moves"),
        format!("Moves for you: {arrows}"),
        "1 - -\n2 - -\n3 - -\n\n2 - -\n3 - 1\n\n3 2 1\n\n- 1 -\n3 2 -\n\n- 1 -\n- 2 3\n\n1 2 3"
            .into(),
    ] {
        let verdict = grade(&text, for_disks(3));
        assert_matches!(verdict, Verdict::Optimal | Verdict::Unreadable, "{text}");
    }
    assert_reads_as_solution(format!("Exception handling demo\n{arrows}"), 3);
}

#[test]
fn from_stacks_a_disk_may_move_twice_in_a_row() {
    let start = Some(BoardSpec::Stacks("/3,2/1".parse().unwrap()));
    let spec = PuzzleSpec { start, goal: Some(BoardSpec::Tower(Peg::Middle)), ..for_disks(3) };
    let text = "Move disk 2 from 2 to 1\nMove disk 2 from 1 to 2\nMove disk 1 from 3 to 2";
    assert_eq!(grade(text, spec), Verdict::Solved);
}

#[test]
fn a_puzzle_is_inferred_only_from_enough_moves_that_solve_it() {
    let problem = |text: String| read(text).err().map(|unreadable| unreadable.problem);
    let of = |form, count| lines(form, NAMES[2], count).join("\n");
    assert_eq!(problem(of("Disk $d: $f $t", 1)), Some(Problem::TooShortToInfer(1)));
    assert_eq!(problem(of("$f $t", 2)), Some(Problem::TooShortToInfer(2)));
    assert_eq!(problem(of("Disk $d: $f $t", 2)), None);
    let titled = format!("Solving 4 disks\n{}", of("$f $t", 3));
    assert_eq!(problem(titled.clone()), Some(Problem::TitleDiffers { solved: 3, title: 4 }));
    assert_eq!(grade(titled, for_disks(3)), Verdict::Optimal);
    assert_eq!(problem(format!("Up to 8 disks, 1 disk at a time\n{}", of("$f $t", 3))), None);
}

#[test]
fn any_other_list_is_held_to_the_standard_puzzle() {
    for (text, count) in [
        ("A -> C\n".repeat(7), 3),
        ("C -> B\n".repeat(8), 4),
        ("Move disk 5 from B to A\n".repeat(4), 5),
        ("A C\nA C\nA B\nC B\nC B\nA C\nB A\nB A\nB C\nA C\nA C".into(), 3),
    ] {
        assert_eq!(read(&text).unwrap().puzzle, classic(count).puzzle, "{text}");
    }
}
